// What a person can do about a fault or a notice, on the spot.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { DraftPart, Edit, Place } from "../engine/library";
import type { Cure, Message } from "../engine/types";
import { blankOf } from "../rules/blank";
import { cured, matched, sheetAt, withWay } from "../rules/cures";
import {
  appended,
  each,
  get,
  isAmong,
  isSameName,
  pairs,
  type Path,
  set,
  textAt,
  textsAt,
  whole,
} from "../rules/outline";
import { partAt, partOfSpan, restingOn } from "../rules/parts";
import { holdsResults, idOf, joinPath } from "../rules/tables";
import { t } from "../words/words";
import { withPublishFollowing } from "../rules/publish";
import { known } from "../work/facts";
import { go } from "../work/route";
import { report } from "../work/run";
import { setCell } from "../work/correcting";
import { attempt, change, outline, parts, sheets, work } from "../work/state";
import { looks, tableColumns } from "../work/survey";
import { addEmptyColumn } from "../work/typed";
import { type Choice, Pick } from "./controls/Pick";
import { AskedTable } from "./questions/AskedTable";
import { RolePick } from "./questions/Roles";
import { Setting } from "./questions/Setting";
import { WrittenTable } from "./questions/WrittenTable";
import { changeRules } from "../work/editing";
import { leaveOut } from "./tables/leaving";
import { Worded } from "./Worded";

const ENCODINGS = [
  "utf-8",
  "gbk",
  "big5",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "windows-874",
  "shift_jis",
  "euc-kr",
  "macintosh",
];
/** The faults and notices for which leaving the row out is a fair answer. */
const OF_ONE_ROW = ["doubtful_row", "no_match", "missing_id", "bad_cell", "unranked"];
const MOST_ROWS = 3;

/** For a fix that needs the person to pick something. */
function Picker({ fix, message }: { fix: Cure; message: Message }): VNode | null {
  const [root, label] = [outline.value, <Worded key="label" parts={fix.label_parts} />];
  if (fix.action === "set_cell")
    return <button onClick={() => attempt(() => setCell(message.places[0], fix.value, fix.label))}>{label}</button>;
  if (fix.action === "map_column") {
    if (get(root, ["expects", fix.name, "many"]) === true)
      return (
        <RolePick name={fix.name} look="button">
          {t("choose-columns")}
        </RolePick>
      );
    // Each of several tables takes the header that it has.
    const others =
      sheets.value.filter(({ isUsed }) => isUsed).length > 1
        ? textsAt(root, ["match", fix.name]).filter((header) =>
            isAmong(
              tableColumns.value.map((own) => own.header),
              header,
            ),
          )
        : [];
    const sheet = sheetAt(
      sheets.value,
      message.places.find(({ span }) => !span),
    );
    const lacking = sheet && sheets.value.filter(holdsResults).length > 1 && holdsResults(sheet);
    const columns = (lacking && looks.value.get(idOf(sheet))?.columns) || tableColumns.value;
    const choices = (): Choice[] =>
      columns.map(({ header, examples }) => ({
        label: header,
        note: examples.join(", "),
        act: () => changeRules(matched(root, fix.name, [...new Set([...others, header])])),
      }));
    return (
      <Pick label={fix.label} look="button" choices={choices}>
        {t("choose-column")}
      </Pick>
    );
  }
  if (fix.action === "set_option" && fix.option === "encoding") {
    const choices = (): Choice[] =>
      ENCODINGS.map((code) => ({
        label: t(`encoding-${code.replace("_", "-")}`),
        act: () => changeRules(withWay(root, sheets.value, message.places[0], "encoding", code)),
      }));
    return (
      <Pick label={fix.label} look="button" choices={choices}>
        {label}
      </Pick>
    );
  }
  const isAboutSheets =
    (fix.action === "set_option" && fix.option.startsWith("sheet")) ||
    (fix.action === "edit_rule" && fix.section === "read");
  if (isAboutSheets) return <button onClick={() => go("tables")}>{label}</button>;
  return fix.action === "edit_rule" ? (
    <button class="link" onClick={() => go("steps")}>
      {label}
    </button>
  ) : null;
}

/** The table, written in the rules, that lacks a row. */
function writtenJoin({ code, fixes }: Message): Path | undefined {
  const [path] = fixes.flatMap((fix) => (fix.action === "set_join" ? [joinPath(outline.value, fix.table)] : []));
  return code === "no_match" && path && get(outline.value, [...path, "rows"]) ? path : undefined;
}

/** What a message is about: its first quoted words, or else a header that it mentions. */
function subjectOf({ message_parts: all }: Message): string | undefined {
  const headers = tableColumns.value.map(({ header }) => header).filter((header) => all[0]?.text.includes(header));
  return (
    all.find(({ role }) => role === "cell" || role === "code")?.text ?? headers.sort((a, b) => b.length - a.length)[0]
  );
}

export function Cures({ message }: { message: Message }): VNode {
  const { rules } = work.value;
  const lines = message.places.filter(({ line, span }) => line && !span);
  const rows =
    OF_ONE_ROW.includes(message.code) || (message.code === "unmet_requirement" && lines.length === 1) ? lines : [];
  const leaving = (row: Place): VNode | undefined => {
    const [sheet, line] = [sheetAt(sheets.value, row), row.line ?? 0];
    if (sheet && !sheet.join)
      return (
        <button
          key={`${row.file} ${row.sheet} ${line}`}
          onClick={() => leaveOut({ ...sheet, sheet: sheet.sheet ?? row.sheet }, line)}
        >
          {["unranked", "unmet_requirement"].includes(message.code)
            ? t("leave-line-out", { line: String(line) })
            : t("leave-row-out")}
        </button>
      );
  };
  const gap =
    ["unranked", "bad_cell"].includes(message.code) &&
    known.value.find(
      ({ label, kind, isNew }) =>
        ["number", "text", ""].includes(kind) && !isNew && lines.some(({ column }) => isSameName(column ?? "", label)),
    );
  // A cell with a digit in it is a slip of the hand, and no word for a result of 0.
  const word = message.message_parts.find(({ role }) => role === "cell")?.text;
  const asZero = (name: string): Edit[] =>
    word
      ? appended(outline.value, ["input", "same", name], [["0", word]])
      : [set(["input", "default", name], whole(0))];
  const lacked = message.fixes.flatMap((fix) => (fix.action === "map_column" ? [fix.name] : []));
  const toType =
    message.code === "missing_column" &&
    blankOf(rules).form.columns.find(({ key, part }) => part === "result" && isAmong(lacked, key));
  const button = (fix: Cure, at: number): VNode => {
    const cure = cured(rules, sheets.value, fix, message.places[0]);
    return cure ? (
      <button key={at} onClick={() => change({ rules: withPublishFollowing(rules, cure()) })}>
        <Worded parts={fix.label_parts} />
      </button>
    ) : (
      <Picker key={at} fix={fix} message={message} />
    );
  };
  return (
    <>
      {message.fixes.map(button)}
      {toType && <button onClick={() => attempt(() => addEmptyColumn(toType))}>{t("add-empty-column")}</button>}
      {gap && !/[\d…]/.test(word ?? "") && (
        <button onClick={() => changeRules(asZero(gap.name))}>
          {word ? t("word-as-zero", { word, column: gap.label }) : t("blank-as-zero", { column: gap.label })}
        </button>
      )}
      {!writtenJoin(message) && rows.slice(0, message.code === "unranked" ? MOST_ROWS : 1).map(leaving)}
    </>
  );
}

/** The questions that would settle it: a table that is lacking, or the settings and small tables that a check of the rules rests on. */
export function Answers({ message }: { message: Message }): VNode | null {
  const [root, kept] = [outline.value, useRef<DraftPart>(undefined)];
  const lacking = message.fixes.flatMap((fix) => (fix.action === "give_table" ? [joinPath(root, fix.name)] : []))[0];
  if (lacking) return <AskedTable path={lacking} />;
  const written = writtenJoin(message);
  if (written) return <WrittenTable path={written} wanted={subjectOf(message)} />;
  const span = message.places.find((place) => place.span)?.span;
  // While an answer is being typed the span is of older rules, and the boxes must stay where they are.
  if (span && report.value?.job.rules === work.value.rules) kept.current = partOfSpan(parts.value, span);
  const check = kept.current && partAt(parts.value, kept.current.path);
  if (check?.path[0] !== "notice") return null;
  const said = message.help_parts
    .concat(message.message_parts)
    .map(({ text }) => text)
    .join(" ");
  const settings = pairs(get(root, ["values"]))
    .map(([name]) => name)
    .filter((name) => said.includes(name));
  // A check that stops the run for want of a value may be answered by a row in an empty table of the rule's own.
  const feeds = (name: string): boolean =>
    restingOn(
      parts.value,
      parts.value.filter(({ makes }) => isAmong(makes, name)),
    ).includes(check);
  const tables = each(root, ["join"]).filter((path) => {
    const [header, ...rows] = textAt(root, [...path, "rows"])
      .trim()
      .split("\n");
    return message.code === "unmet_requirement" && header && rows.length < 20 && header.split(",").slice(1).some(feeds);
  });
  return (
    <>
      {settings.map((name) => (
        <Setting key={name} name={name} />
      ))}
      {tables.map((path) => (
        <WrittenTable key={path.join()} path={path} wanted={subjectOf(message)} />
      ))}
    </>
  );
}
