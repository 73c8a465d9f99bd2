// Saving the results as a page, a workbook or a plain list.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { get, listPaths, set } from "../../rules/outline";
import { t } from "../../words/words";
import { mayHandOut } from "../../work/checks";
import { changeRules } from "../../work/editing";
import { result } from "../../work/run";
import { outline } from "../../work/state";
import { Check } from "../controls/basic";
import { type Choice, Pick } from "../controls/Pick";
import { saveRules } from "../WorkMenu";
import { isSafe, Layout } from "./Layout";
import { HandoutNotices, Proof, save } from "./Proof";

const OTHER_FORMATS = { csv: "csv", tsv: "tsv", json: "json", markdown: "md", plain: "txt", line: "txt" };

function Saving({ list, onList }: { list: number; onList: (at: number) => void }): VNode {
  const views = result.value?.views ?? [];
  const lists = (): Choice[] =>
    views.map(({ name }, at) => ({ label: name, isChosen: at === list, act: () => onList(at) }));
  const formats = (): Choice[] =>
    Object.entries(OTHER_FORMATS).map(([format, ending]) => ({
      label: t(`format-${format}`),
      act: () => save({ format, view: list }, `${list ? ` ${views[list].name}` : ""}.${ending}`),
    }));
  return (
    <fieldset disabled={!isSafe.value}>
      <legend>{t("save-title")}</legend>
      <button class="choice own" onClick={() => save({ format: "html" }, ".html")}>
        <strong>{t("save-page")}</strong>
        <span>{t("save-page-note")}</span>
      </button>
      <button class="choice" onClick={() => save({ format: "xlsx" }, ` (${t("results")}).xlsx`)}>
        <strong>{t("save-workbook")}</strong>
        <span>{t("save-workbook-note")}</span>
      </button>
      <div class="row">
        {views.length > 1 && (
          <Pick label={t("save-which-list")} look="button" choices={lists}>
            {views[list]?.name}
          </Pick>
        )}
        <Pick label={t("save-format")} look="button" choices={formats}>
          {t("save-other")}
        </Pick>
      </div>
    </fieldset>
  );
}

export function ListsTab(): VNode {
  const [chosen, setList] = useState(0);
  const [root, shown] = [outline.value, result.value];
  const list = Math.min(chosen, Math.max(0, (shown?.views.length ?? 0) - 1));
  const views = listPaths(root);
  const setReasons = (isOn: boolean): void =>
    changeRules(views.map((view) => set([...view, "reasons"], isOn ? undefined : false)));
  const after = (
    <>
      {root && (
        <Check checked={views.some((view) => get(root, [...view, "reasons"]) !== false)} onChange={setReasons}>
          {t("reasons-on")}
        </Check>
      )}
      <HandoutNotices format="html" />
      <Saving list={list} onList={setList} />
      <fieldset>
        <legend>{t("own-title")}</legend>
        <button
          class="choice"
          disabled={!mayHandOut.value}
          onClick={() => save({ format: "xlsx", isOwn: true }, ` (${t("own-file")}).xlsx`)}
        >
          <strong>{t("own-workbook")}</strong>
          <span>{t("own-workbook-note")}</span>
        </button>
        <button class="link" onClick={saveRules}>
          {t("rules-save")}
        </button>
      </fieldset>
    </>
  );
  return <Layout after={after} beside={<Proof wanted={{ format: "html" }} list={shown?.views[list]?.name} />} />;
}
