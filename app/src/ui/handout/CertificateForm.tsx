// One kind of certificate: its words, and how it looks.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Edit } from "../../engine/library";
import { listedIn, sortOf, spelled, usualText, withListed } from "../../rules/certificates";
import { type Found, get, isAmong, type Path, set, textAt, whole } from "../../rules/outline";
import { Sentence } from "../../words/Sentence";
import { some, t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { known, knownAs, labelOf } from "../../work/facts";
import { kept } from "../../work/intake";
import { change, outline } from "../../work/state";
import { Check, RemoveButton } from "../controls/basic";
import { type Choice, Pick } from "../controls/Pick";
import { Line } from "../steps/Lines";
import { Text } from "../steps/values";
import { Logo, OwnPicture } from "./Layout";

const PER_PAGE = [1, 2, 4, 6, 8, 10, 12];
const PARTS = ["name", "prize", "title", "details"];
const USUAL_INK = "#1c2a45";

function Words({ path }: { path: Path }): VNode {
  const [root, box] = [outline.value, useRef<HTMLDivElement>(null)];
  const [textPath, text] = [[...path, "text"], textAt(root, [...path, "text"])];
  if (!text)
    return (
      <div class="row">
        <button onClick={() => changeRules([set(textPath, usualText(root, true))])}>{t("certificate-own")}</button>
      </div>
    );
  const putIn = (held: string): Edit[] => {
    const at = box.current?.querySelector("textarea")?.selectionEnd || text.length;
    // Within a pair of braces it joins the columns that are listed there.
    const end = text.lastIndexOf("{", at - 1) > text.lastIndexOf("}", at - 1) ? text.indexOf("}", at) : -1;
    const isListed = end >= 0 && !held.startsWith("@") && !text.slice(text.lastIndexOf("{", end), end).includes("@");
    const [position, words] = isListed ? [end, `, ${held}`] : [end >= 0 ? end + 1 : at, `{${held}}`];
    return [set(textPath, text.slice(0, position) + words + text.slice(position))];
  };
  const columns = (): Choice[] => [
    ...PARTS.map((part) => ({ label: t(`certificate-part-${part}`), edits: () => putIn(`@${part}`) })),
    ...known.value
      .filter(({ isVacant, isOfParts }) => !isVacant && !isOfParts)
      .map(({ name, label }) => ({ label, edits: () => putIn(spelled(name)) })),
  ];
  return (
    <div ref={box} class="column tight">
      <Text path={textPath} label={t("certificate-text")} isLong />
      <p class="soft">
        {t("certificate-text-note")}{" "}
        <Pick label={t("certificate-add-column")} look="add" choices={columns}>
          {t("certificate-add-column")}
        </Pick>
      </p>
    </div>
  );
}

/** The text has the rules' own names for these, which may be in another language than the screen. */
function SlipColumns({ path }: { path: Path }): VNode | null {
  const textPath = [...path, "text"];
  const text = textAt(outline.value, textPath);
  const [listed, bare] = [listedIn(text), (name: string): string => name.replaceAll("`", "")];
  if (!listed.length) return null;
  const edits = (names: string[]): Edit[] => [set(textPath, withListed(text, names))];
  const others = (): Choice[] =>
    known.value
      .filter(({ name, isVacant, isOfParts }) => !isVacant && !isOfParts && !isAmong(listed.map(bare), name))
      .map(({ name, label }) => ({ label, edits: () => edits([...listed, spelled(name)]) }));
  const label = (name: string): string =>
    some(
      known.value.filter(({ role }) => knownAs(bare(name))?.isMany && role === bare(name)).map(({ label }) => label),
      3,
    ) || labelOf(bare(name));
  const told = listed.filter((name) => !knownAs(bare(name))?.isVacant);
  return (
    <div class="row">
      {t("slip-columns")}
      {told.map((name) => (
        <span key={name} class="chip">
          <bdi>{label(name)}</bdi>
          {listed.length > 2 && (
            <RemoveButton
              label={t("remove-named", { name: label(name) })}
              onClick={() => changeRules(edits(listed.filter((own) => own !== name)))}
            />
          )}
        </span>
      ))}
      <Pick label={t("slip-add-column")} look="add" choices={others}>
        {t("slip-add-column")}
      </Pick>
    </div>
  );
}

export function CertificateForm({ path }: { path: Path }): VNode {
  const root = outline.value;
  const edit = (key: string, value?: Found): void =>
    changeRules([set([...path, key], value)], key === "colour" ? key : "");
  const [perPage, colour] = ["per_page", "colour"].map((key) => textAt(root, [...path, key]));
  const [isSlip, isStrip] = [sortOf(root, path) === "slips", get(root, [...path, "strip"]) === true];
  const counts = (): Choice[] =>
    PER_PAGE.map((count) => ({
      label: String(count),
      isChosen: String(count) === (perPage || "1"),
      act: () => edit("per_page", whole(count)),
    }));
  const line = (name: string): VNode => <Line key={name} section="certificate" path={path} name={name} />;
  const count = (
    <Pick label={t("key-certificate-per-page", { value: "…" })} choices={counts}>
      {perPage || "1"}
    </Pick>
  );
  const setStrip = (isOn: boolean): void =>
    changeRules([set([...path, "strip"], isOn || undefined), set([...path, "per_page"], isOn ? undefined : whole(10))]);
  return (
    <fieldset class="step-lines">
      <legend>{t("certificate-wording")}</legend>
      {isSlip && <SlipColumns path={path} />}
      <Words path={path} />
      {(isSlip ? ["only", "order", "paper"] : ["signer", "date", "only", "paper"]).map(line)}
      {isSlip && (
        <Check checked={isStrip} onChange={setStrip}>
          {t("key-certificate-strip")}
        </Check>
      )}
      {!isStrip && (
        <div class="line">
          <Sentence id="key-certificate-per-page" gaps={{ value: count }} />
        </div>
      )}
      <label class="row">
        {t("certificate-colour")}
        <input
          type="color"
          value={colour.length === 7 ? colour : USUAL_INK}
          onChange={({ currentTarget }) => edit("colour", currentTarget.value)}
        />
      </label>
      {!isSlip && (
        <Check
          checked={get(root, [...path, "frame"]) === false}
          onChange={(isOn) => edit("frame", isOn ? false : undefined)}
        >
          {t("certificate-bare")} <small>{t("certificate-bare-note")}</small>
        </Check>
      )}
      <Logo />
      {!isSlip && <OwnPicture name="background" onPick={async (file) => change({ background: await kept(file) })} />}
    </fieldset>
  );
}
