// The kinds of certificate and slip, and the one that is in hand.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { kindPaths, nameOfKind, newKind, sortOf, SORTS } from "../../rules/certificates";
import { get, set } from "../../rules/outline";
import { t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { result } from "../../work/run";
import { outline, work } from "../../work/state";
import { Check } from "../controls/basic";
import { type Choice, Pick } from "../controls/Pick";
import { gridColumns } from "../results/columns";
import { AddPrizes } from "../steps/AddStep";
import { CertificateForm } from "./CertificateForm";
import { isSafe, Layout } from "./Layout";
import { HandoutNotices, Proof, save } from "./Proof";

export function CertificatesTab(): VNode {
  const [root, { background, logo }, [chosen, setChosen]] = [outline.value, work.value, useState(0)];
  const paths = kindPaths(root);
  const at = Math.min(chosen, paths.length - 1);
  const sort = sortOf(root, paths[at]);
  const wanted = {
    format: "certificates",
    certificate: at + 1,
    background: sort === "slips" ? null : background,
    logo,
  };
  const add = (own: (typeof SORTS)[number]): void => {
    // The longest list is that of the entrants, and not of their houses.
    const views = result.peek()?.views ?? [];
    const view =
      views.find(
        (own) => own.count >= (views[0]?.count ?? 0) * 2 && !own.sections.length && get(root, ["output", 0, "each"]),
      ) ?? views[0];
    const columns = view ? gridColumns(view) : [];
    const by = [columns.findIndex(({ groups }) => groups), columns.findIndex(({ part }) => part === "name")];
    const [edits, position] = newKind(
      root,
      own,
      view,
      by.flatMap((column) => view?.columns[column]?.name ?? []),
    );
    changeRules(edits);
    setChosen(position);
  };
  const sorts = (): Choice[] =>
    SORTS.map((own) => ({ label: t(`kind-${own}`), note: t(`kind-${own}-note`), act: () => add(own) }));
  return (
    <Layout beside={<Proof wanted={wanted} />}>
      {sort === "winners" && <AddPrizes />}
      {root && (
        <fieldset>
          <legend>{t("certificate-kinds")}</legend>
          {paths.map((path, own) => (
            <Check key={own} name="kind" checked={own === at} onChange={() => setChosen(own)}>
              <bdi>{nameOfKind(root, path)}</bdi>
            </Check>
          ))}
          <div class="row">
            <Pick label={t("certificate-add-kind")} look="add" choices={sorts}>
              {t("certificate-add-kind")}
            </Pick>
            {get(root, paths[at]) && (
              <button class="link" onClick={() => changeRules([set(paths[at], undefined)])}>
                {t("remove-named", { name: nameOfKind(root, paths[at]) })}
              </button>
            )}
          </div>
        </fieldset>
      )}
      {root && <CertificateForm key={at} path={paths[at]} />}
      <button
        class="primary"
        disabled={!isSafe.value}
        onClick={() =>
          save(wanted, ` ${paths.length > 1 ? nameOfKind(root, paths[at]) : t("handout-certificates")}.html`)
        }
      >
        {t("save-certificates")}
      </button>
      <p class="soft">{t("certificate-pdf")}</p>
      <HandoutNotices format="certificates" />
    </Layout>
  );
}
