// Faults and notices: each leads to its place, and has a button for each cure.

import type { ComponentChildren, VNode } from "preact";

import type { Place } from "../engine/library";
import { type Message, wasStopped } from "../engine/types";
import { sheetAt } from "../rules/cures";
import { partOfSpan } from "../rules/parts";
import { fullName } from "../rules/tables";
import { t } from "../words/words";
import { go } from "../work/route";
import { tries } from "../work/run";
import { parts, sheets, soughtCell, soughtSpan } from "../work/state";
import { Answers, Cures } from "./Cures";
import { SideBySide } from "./results/SideBySide";
import { showStep } from "./steps/reach";
import { Worded } from "./Worded";

/** Those that ask whether some rows are one entrant. */
const ABOUT_ROWS = ["similar_names", "same_entrants", "repeated_rows", "repeated_id", "two_places", "repeated_key"];
/** The rules speak for themselves in these, and the place in them is of no help. */
const FROM_RULES = ["from_rules", "unmet_requirement", "missing_table", "not_published"];
const MOST_PLACES = 3;

function Where({ place, isRulesOwn }: { place: Place; isRulesOwn: boolean }): VNode | null {
  const { span, line, column } = place;
  if (span) {
    const path = partOfSpan(parts.value, span)?.path.join(" ");
    const show = (): void => {
      soughtSpan.value = path ? null : span;
      if (path) showStep(path);
      else go("text");
    };
    return isRulesOwn ? null : (
      <button class="link" onClick={show}>
        {path ? t("show-step") : t("show-text", { line: String(line) })}
      </button>
    );
  }
  const sheet = sheetAt(sheets.value, place);
  if (!sheet || !(line || column)) return null;
  const table = sheets.value.length > 1 ? fullName({ ...sheet, sheet: place.sheet }) : "";
  return (
    <button class="link" onClick={() => (soughtCell.value = place)}>
      {t(line ? "show-row" : "show-column", { line: String(line), column: column ?? "" })} <bdi>{table}</bdi>
    </button>
  );
}

interface Props {
  messages: Message[];
  look: "fault" | "notice" | "note";
  omitted?: number;
  /** Whether they are about something other than the work in hand, so that its tables and rules have no cure for them. */
  isOutside?: boolean;
  /** Further buttons for each. */
  actions?: (message: Message) => ComponentChildren;
}

export function Messages({ messages, look, omitted = 0, isOutside, actions }: Props): VNode | null {
  const told = (message: Message, at: number): VNode => {
    const { code, message_parts, help_parts, places } = message;
    const isRulesOwn = FROM_RULES.includes(code) || (code === "missing_column" && message.fixes.length > 0);
    const isAboutRows = ABOUT_ROWS.includes(code) && !isOutside && look !== "note";
    const file = isOutside && places[0]?.file;
    return (
      <li key={at} class={look} data-code={code}>
        {code === "similar_names" && <strong>{t("same-person")}</strong>}
        <p>
          {file && (
            <>
              <bdi class="name">{file}</bdi>
              {t("colon")}
            </>
          )}
          <Worded parts={message_parts} />
        </p>
        {help_parts.length > 0 && !(code === "similar_names" && message.fixes.length > 0) && (
          <p class="soft">
            <Worded parts={help_parts} />
          </p>
        )}
        {isAboutRows && (
          <SideBySide
            places={
              code === "similar_names"
                ? places
                : places.toSorted((a, b) =>
                    a.file === b.file && a.sheet === b.sheet ? (a.line ?? 0) - (b.line ?? 0) : 0,
                  )
            }
          />
        )}
        {code === "bad_cell" && !isOutside && at === 0 && <SideBySide places={places.slice(0, 1)} />}
        {!isOutside && look !== "note" && at === 0 && <Answers message={message} />}
        <div class="row">
          {!isOutside && <Cures message={message} />}
          {wasStopped(message) && !isOutside && <button onClick={() => tries.value++}>{t("try-again")}</button>}
          {actions?.(message)}
          {!isOutside &&
            !isAboutRows &&
            places.slice(0, MOST_PLACES).map((place, at) => <Where key={at} place={place} isRulesOwn={isRulesOwn} />)}
        </div>
      </li>
    );
  };
  return messages.length ? (
    <ul class="messages">
      {messages.map(told)}
      {omitted > 0 && <li class="soft">{t("more-faults", { count: omitted })}</li>}
    </ul>
  ) : null;
}
