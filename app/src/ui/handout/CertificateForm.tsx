// `[certificate]`, and the picture behind it.

import type { VNode } from "preact";

import type { Edit } from "../../engine/library";
import { named, printed } from "../../rules/formula";
import { each, type Found, get, set, textAt, whole } from "../../rules/outline";
import { Sentence } from "../../words/Sentence";
import { t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { known } from "../../work/facts";
import { kept } from "../../work/intake";
import { result } from "../../work/run";
import { change, outline, work } from "../../work/state";
import { Check, FileButton } from "../controls/basic";
import { type Choice, Pick } from "../controls/Pick";
import { gridColumns } from "../results/columns";
import { Line } from "../steps/Lines";
import { Text } from "../steps/values";

const PER_PAGE = [1, 2, 4, 6, 8, 10, 12];

const edit = (key: string, value?: Found): Edit => set(["certificate", key], value);
const spelled = (name: string): string => printed(named(name));

/** For the first list's entrants: those with a prize, or else all with a place. */
function ownWords(): Edit[] {
  const [root, view] = [outline.peek(), result.peek()?.views[0]];
  const find = (test: (column: ReturnType<typeof gridColumns>[number]) => boolean): string | undefined =>
    view && view.columns[gridColumns(view).findIndex(test)]?.name;
  const [award, place, name] = [
    find(({ kind }) => kind === "award"),
    find(({ part }) => part === "place"),
    find(({ part }) => part === "name") ?? find(({ kind }) => kind === "text"),
  ].map((own) => own && spelled(own));
  const title = textAt(root, ["title"]).replace(/[{}]/g, "$&$&");
  const lines = [
    title && `### ${title}`,
    award && `# {${award}}`,
    name && `## {${name}}`,
    place && t("certificate-came", { place: `{ordinal(${place})}` }),
  ];
  const only = award ?? place;
  return [
    edit("text", lines.filter(Boolean).join("\n") + "\n"),
    edit("only", only && `${only} is not blank`),
    edit("each", get(root, [...(each(root, ["output"])[0] ?? ["output"]), "each"])),
  ];
}

export function CertificateForm(): VNode {
  const [root, { background }] = [outline.value, work.value];
  const [text, perPage] = ["text", "per_page"].map((key) => textAt(root, ["certificate", key]));
  const columns = (): Choice[] =>
    known.value
      .filter(({ isVacant, isOfParts }) => !isVacant && !isOfParts)
      .map(({ name, label }) => ({ label, edits: () => [edit("text", `${text.trimEnd()}\n{${spelled(name)}}\n`)] }));
  const counts = (): Choice[] =>
    PER_PAGE.map((count) => ({
      label: String(count),
      isChosen: String(count) === (perPage || "1"),
      act: () => changeRules([edit("per_page", whole(count))]),
    }));
  return (
    <fieldset class="step-lines">
      <legend>{t("certificate-wording")}</legend>
      <Check
        name="wording"
        checked={!text}
        onChange={() => changeRules(["text", "only", "each", "order", "per_page"].map((key) => edit(key)))}
      >
        {t("certificate-usual")} <small>{t("certificate-usual-note")}</small>
      </Check>
      <Check name="wording" checked={Boolean(text)} onChange={() => changeRules(ownWords())}>
        {t("certificate-own")} <small>{t("certificate-own-note")}</small>
      </Check>
      {text && (
        <>
          <Text path={["certificate", "text"]} label={t("certificate-text")} isLong />
          <p class="soft">
            {t("certificate-text-note")}{" "}
            <Pick label={t("certificate-add-column")} look="add" choices={columns}>
              {t("certificate-add-column")}
            </Pick>
          </p>
          <Line section="certificate" path={["certificate"]} name="only" />
        </>
      )}
      <Line section="certificate" path={["certificate"]} name="paper" />
      <div class="line">
        <Sentence
          id="key-certificate-per-page"
          gaps={{
            value: (
              <Pick label={t("key-certificate-per-page", { value: "…" })} choices={counts}>
                {perPage || "1"}
              </Pick>
            ),
          }}
        />
      </div>
      <div class="row">
        <FileButton kind="one" accept="image/*" onPick={async ([file]) => change({ background: await kept(file) })}>
          {t(background ? "background-other" : "background")}
        </FileButton>
        {background && (
          <button class="link" onClick={() => change({ background: null })}>
            {t("remove-named", { name: background.name })}
          </button>
        )}
      </div>
    </fieldset>
  );
}
