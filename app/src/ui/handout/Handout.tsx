// Step 4: choosing what others see, and saving or printing it.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { ask } from "../../engine/client";
import { edited } from "../../rules/outline";
import { hide } from "../../rules/views";
import { isSameName } from "../../words";
import { attempt } from "../../work/intake";
import { isCurrent, result } from "../../work/run";
import { outline, work } from "../../work/state";
import { useAnswer } from "../answer";
import { download, type Option, Select, Tabs } from "../controls";
import { Problems } from "../results/Results";
import { Title } from "../rules/Form";
import { fileName } from "../WorkMenu";
import { CertificateForm } from "./CertificateForm";
import { ColumnChoice } from "./ColumnChoice";
import { Proof } from "./Proof";

const OTHER_FORMATS: [format: string, ending: string, label: string][] = [
  ["csv", "csv", "CSV"], ["tsv", "tsv", "TSV"], ["json", "json", "JSON"], ["markdown", "md", "Markdown"], ["plain", "txt", "Plain text"], ["line", "txt", "One line of text"],
];

/** Hides the personal columns that the person has not picked. Nothing may go out until this says so. */
function useGuard(): { isSafe: boolean; personal: string[] } {
  const [shown, { origin, picked }] = [result.value, work.value];
  const [personal, setPersonal] = useState<string[]>([]);
  const { value, isFresh } = useAnswer(shown?.key ?? "", () => (shown ? ask("personalColumns", shown.job) : []));
  const isKnown = isFresh && value !== undefined && isCurrent.value;
  const exposed = (value ?? []).map((names) => names.filter((name) => origin === "app" && !picked.some((own) => isSameName(own, name))));
  useLayoutEffect(() => {
    if (!isKnown) return;
    setPersonal((known) => [...new Set([...known, ...value.flat()])]);
    // It is no step of the history, or undo would show them again.
    if (exposed.flat().length) work.value = { ...work.value, rules: edited(work.value.rules, exposed.flatMap((names, at) => hide(outline.value, shown?.views[at].name ?? "", names))) };
  }, [isKnown, value, picked]);
  return { isSafe: isKnown && !exposed.flat().length, personal };
}

export function Handout(): VNode {
  const [shown, { isSafe, personal }] = [result.value, useGuard()];
  const [tab, setTab] = useState(0);
  const [listName, setListName] = useState("");
  const [other, setOther] = useState("csv");
  const views = shown?.views ?? [];
  const list = Math.max(0, views.findIndex(({ name }) => name === listName));
  const save = (format: string, ending: string, view: number | null = null): Promise<void> =>
    attempt(async () => download(await ask("write", work.value, format, view, format === "certificates" ? (work.value.background?.data ?? null) : null), fileName() + ending));
  const [, ending, label] = OTHER_FORMATS.find(([format]) => format === other) ?? OTHER_FORMATS[0];
  const formats = OTHER_FORMATS.map(([format, , label]): Option => [format, label]);
  return (
    <div class="split">
      <section class="column" aria-label="Hand out">
        <h1>Hand out</h1>
        <Tabs label="What to hand out" names={["Results", "Certificates"]} chosen={tab} onChange={setTab} />
        <Problems />
        <div class="form column">
          {outline.value && <Title />}
          {tab === 1 && outline.value && <CertificateForm />}
          {tab === 1 && <button class="primary" disabled={!isSafe} onClick={() => save("certificates", " certificates.html")}>Save the certificates</button>}
          {tab === 0 && views.length > 1 && <Select label="List" value={views[list].name} options={views.map(({ name }) => name)} onChange={setListName} />}
          {tab === 0 && outline.value && views.length > 0 && <ColumnChoice key={list} view={views[list]} personal={personal} />}
          {tab === 0 && (
            <fieldset disabled={!isSafe}>
              <legend>Save</legend>
              <button class="choice own" onClick={() => save("html", ".html")}>
                <strong>Save the results page</strong><span>One file to send or put on a web site. Entrants look themselves up and see why.</span>
              </button>
              <button class="choice" onClick={() => save("xlsx", ".xlsx")}>
                <strong>Save a workbook</strong><span>For Excel or LibreOffice, with a sheet for each list.</span>
              </button>
              <div class="line">
                <Select label="Another format" value={other} options={formats} onChange={setOther} />
                <button onClick={() => save(other, `${list ? ` ${views[list].name}` : ""}.${ending}`, list)}>Save as {label}</button>
              </div>
              <button class="link" onClick={() => download(new Blob([work.value.rules]), `${fileName()}.toml`)}>Save the rule, to use next time</button>
            </fieldset>
          )}
        </div>
      </section>
      <Proof key={tab} format={tab ? "certificates" : "html"} list={views[list]?.name} isSafe={isSafe} />
    </div>
  );
}
