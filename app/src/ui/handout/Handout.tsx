// Choosing what others see, and saving or printing it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import { get, listPaths, set } from "../../rules/outline";
import { t } from "../../words/words";
import { mayHandOut } from "../../work/checks";
import { changeRules } from "../../work/editing";
import { key, result } from "../../work/run";
import { attempt, outline, work } from "../../work/state";
import { jobOf } from "../../work/work";
import type { Wanted } from "../../worker/handouts";
import { useAnswer } from "../answer";
import { Check, download, Tabs } from "../controls/basic";
import { type Choice, Pick } from "../controls/Pick";
import { Messages } from "../Messages";
import { Title } from "../questions/Questions";
import { Faults, OpenChecks } from "../results/Checks";
import { AddPrizes } from "../steps/AddStep";
import { Line } from "../steps/Lines";
import { fileName, saveRules } from "../WorkMenu";
import { CertificateForm } from "./CertificateForm";
import { Proof } from "./Proof";
import { lacksPublish, Ticks } from "./Ticks";

const OTHER_FORMATS = { csv: "csv", tsv: "tsv", json: "json", markdown: "md", plain: "txt", line: "txt" };

const save = (wanted: Wanted, ending: string): Promise<void> =>
  attempt(async () => download(await ask("write", jobOf(work.value), wanted), fileName() + ending));

function Saving({ isSafe, list, onList }: { isSafe: boolean; list: number; onList: (at: number) => void }): VNode {
  const views = result.value?.views ?? [];
  const lists = (): Choice[] =>
    views.map(({ name }, at) => ({ label: name, isChosen: at === list, act: () => onList(at) }));
  const formats = (): Choice[] =>
    Object.entries(OTHER_FORMATS).map(([format, ending]) => ({
      label: t(`format-${format}`),
      act: () => save({ format, view: list }, `${list ? ` ${views[list].name}` : ""}.${ending}`),
    }));
  return (
    <fieldset disabled={!isSafe}>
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

export function Handout(): VNode {
  const [tab, setTab] = useState(0);
  const [chosen, setList] = useState(0);
  const [root, shown, format] = [outline.value, result.value, tab ? "certificates" : "html"];
  const list = Math.min(chosen, Math.max(0, (shown?.views.length ?? 0) - 1));
  const isSafe = mayHandOut.value && !lacksPublish();
  const { value: notices = [] } = useAnswer(`${key.value} ${format} ${isSafe}`, () =>
    isSafe && shown && shown.rows < 20_000 ? ask("handoutNotices", shown.job, format) : [],
  );
  const views = listPaths(root);
  const setReasons = (isOn: boolean): void =>
    changeRules(views.map((view) => set([...view, "reasons"], isOn ? undefined : false)));
  return (
    <div class="split">
      <section class="column" aria-label={t("stop-handout")}>
        <h1 class="unseen">{t("stop-handout")}</h1>
        <h2 class="unseen">{t("handout-what")}</h2>
        <Tabs label={t("handout-what")} names={[t("results"), t("certificates")]} chosen={tab} onChange={setTab} />
        {root && (
          <div class="card column tight">
            <Title />
            <div class="step-lines">
              <Line section="top" path={[]} name="language" />
            </div>
          </div>
        )}
        {tab === 1 && <AddPrizes />}
        {root && tab === 1 && <CertificateForm />}
        {tab === 1 && (
          <button
            class="primary"
            disabled={!isSafe}
            onClick={() => save({ format, background: work.value.background }, ` ${t("certificates")}.html`)}
          >
            {t("save-certificates")}
          </button>
        )}
        {root && <Ticks />}
        {root && tab === 0 && (
          <Check checked={views.some((view) => get(root, [...view, "reasons"]) !== false)} onChange={setReasons}>
            {t("reasons-on")}
          </Check>
        )}
        <Messages messages={notices.filter(({ code }) => code !== "personal_column")} look="note" />
        {tab === 0 && <Saving isSafe={isSafe} list={list} onList={setList} />}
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
      </section>
      <div class="column outcome beside first">
        <Faults />
        <OpenChecks />
        <Proof key={tab} format={format} list={shown?.views[list]?.name} isSafe={isSafe} />
      </div>
    </div>
  );
}
