// The tables, each with its part.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import type { KeyMatch } from "../../engine/library";
import { get, isAmong, pairs, set, textAt } from "../../rules/outline";
import {
  fullName,
  holdsResults,
  idOf,
  isOwnJoin,
  joinPath,
  keyValue,
  type UsedSheet,
  writtenColumns,
} from "../../rules/tables";
import { Sentence } from "../../words/Sentence";
import { t } from "../../words/words";
import { openExample, presets } from "../../work/begin";
import { changeRules } from "../../work/editing";
import { chosenTable } from "../../work/editor";
import { take } from "../../work/intake";
import { go } from "../../work/route";
import { attempt, isProposed, outline, sheets, work } from "../../work/state";
import { looks, plain } from "../../work/survey";
import { useAnswer } from "../answer";
import { FileButton, RemoveButton } from "../controls/basic";
import { type Choice, Pick } from "../controls/Pick";
import { Messages } from "../Messages";
import { jobName } from "../start/Start";
import { Lines } from "../steps/Lines";
import { AddTable } from "../typing/Columns";
import { Bring } from "./Bring";
import { changeSheet, moveUp, removeFile, splitWorkbook } from "./parts";
import { Preview } from "./Preview";
import { keyWords, offers, partWords } from "./uses";

/** So many tables show their rows without being asked to. */
const MOST_OPEN = 3;

export function PartPick({ sheet }: { sheet: UsedSheet }): VNode {
  const key = JSON.stringify(sheets.value.map((own) => [idOf(own), own.isUsed, own.join]));
  const { value = [] } = useAnswer(key, () => offers(sheet));
  const words = partWords(sheet);
  const choices = (): Choice[] =>
    value.map((own, at) => ({
      ...own,
      isChosen: own.label === words || (at === 0 && holdsResults(sheet)),
      act: () => changeSheet(sheet, { use: own.use }),
    }));
  return (
    <Pick label={t("arrived-what", { table: fullName(sheet) })} look={sheet.isUsed ? "" : "unset"} choices={choices}>
      {words}
    </Pick>
  );
}

function JoinKey({ sheet }: { sheet: UsedSheet }): VNode | null {
  const [root, lead] = [outline.value, sheets.value.find(holdsResults)];
  const path = sheet.join === null ? undefined : joinPath(root, sheet.join);
  const tables = lead ? [plain(lead), plain(sheet)] : [];
  const { value = [] } = useAnswer(`${lead && idOf(lead)} ${idOf(sheet)} ${tables.map(({ rules }) => rules)}`, () =>
    path && lead ? ask("keys", tables, 0, 1) : [],
  );
  if (!path || !isOwnJoin(root, path)) return null;
  const isChosen = (key: KeyMatch): boolean =>
    JSON.stringify(keyValue(key)) === JSON.stringify(get(root, [...path, "on"]));
  const choices = (): Choice[] =>
    value.map((key) => ({
      label: keyWords(key),
      isChosen: isChosen(key),
      act: () => changeRules([set([...path, "on"], keyValue(key))]),
    }));
  const chosen = value.find(isChosen);
  return (
    <p>
      <Pick label={t("join-ours")} choices={choices}>
        {chosen ? keyWords(chosen) : t("choose-column")}
      </Pick>
    </p>
  );
}

/** A workbook whose sheets the rule picks by itself. */
function WholeWorkbook({ sheet }: { sheet: UsedSheet }): VNode | null {
  const { value = [] } = useAnswer(sheet.source.id, () => ask("sheetNames", sheet.source));
  const split = async (): Promise<void> =>
    splitWorkbook(
      sheet,
      value,
      await ask(
        "arrange",
        value.map((name) => plain({ ...sheet, sheet: name })),
        work.peek().rules,
      ),
    );
  return value.length > 1 ? (
    <p>
      {t("whole-workbook", { count: value.length })}{" "}
      <button onClick={() => attempt(split)}>{t("choose-sheets")}</button>
    </p>
  ) : null;
}

function SheetCard({ sheet, at }: { sheet: UsedSheet; at: number }): VNode {
  const [all, look] = [sheets.value, looks.value.get(idOf(sheet))];
  const [isOpen, setOpen] = useState(sheet.isUsed && at < MOST_OPEN);
  const [canEdit, isFirstOfFile] = [
    Boolean(outline.value),
    all.find(({ source }) => source === sheet.source) === sheet,
  ];
  const isOnlyOfFile = all.filter(({ source }) => source === sheet.source).length === 1;
  return (
    <li class={sheet.isUsed ? "card column" : "card column unused"} data-table={fullName(sheet)}>
      <div class="spread">
        <h2>
          <bdi>{fullName(sheet)}</bdi> {sheet.source.isExample && <span class="chip">{t("is-example")}</span>}
        </h2>
        <div class="row">
          <button onClick={() => ((chosenTable.value = idOf(sheet)), go("cells"))}>{t("edit-table")}</button>
          {sheet.isUsed && (
            <FileButton kind="one" onPick={(files) => take(files, { use: "version", of: at })}>
              {t("new-version")}
            </FileButton>
          )}
          {canEdit && at > 0 && holdsResults(sheet) && (
            <button class="icon" aria-label={t("move-up")} title={t("move-up")} onClick={() => moveUp(sheet)}>
              ↑
            </button>
          )}
          {isFirstOfFile && (
            <RemoveButton
              label={t(isOnlyOfFile ? "remove-file" : "remove-workbook", { name: sheet.source.name })}
              onClick={() => attempt(() => removeFile(sheet.source))}
            />
          )}
        </div>
      </div>
      {canEdit && all.length > 1 && (
        <p>
          <Sentence id="table-is" gaps={{ part: <PartPick sheet={sheet} /> }} />
        </p>
      )}
      {canEdit && <JoinKey sheet={sheet} />}
      {canEdit && sheet.sheet === null && <WholeWorkbook sheet={sheet} />}
      <Messages messages={sheet.isUsed ? (look?.faults ?? []) : []} look="fault" />
      <Messages messages={isOpen ? (look?.notices ?? []) : []} look="note" />
      {look && !look.faults.length && (
        <button class="more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t(isOpen ? "rows-shown" : "rows-hidden", { count: look.count })}
        </button>
      )}
      {isOpen && <Preview sheet={sheet} />}
      {canEdit && !sheet.source.isTyped && (isOpen || look?.faults.length) ? (
        sheet.path ? (
          <div class="step-lines">
            <Lines
              section="read"
              path={sheet.path}
              elsewhere={[
                "file",
                "sheet",
                "table",
                "used",
                ...(get(outline.value, ["input", "source"]) ? [] : ["called"]),
                ...(sheet.keys.header ? [] : ["header"]),
              ]}
            />
          </div>
        ) : (
          <button class="more" onClick={() => changeSheet(sheet, {})}>
            {t("more-keys")}
          </button>
        )
      ) : null}
    </li>
  );
}

/** Before there is any table: what the job needs. */
function Wanted(): VNode {
  const [root, preset] = [outline.value, presets.value.find(({ name }) => name === work.value.preset)];
  const roles = pairs(get(root, ["expects"])).filter(
    ([name, role]) => !get(role, ["optional"]) && !isAmong(writtenColumns(root), name),
  );
  return (
    <div class="welcome">
      <h1>{preset ? jobName(preset) : t("job-own")}</h1>
      <p class="lead">{textAt(root, ["about"])}</p>
      <Bring isLarge />
      <button class="choice own" onClick={() => go("setup")}>
        <strong>{t("type-it-in")}</strong>
        <span>{t("type-it-in-note")}</span>
      </button>
      {roles.length > 0 && (
        <div class="card wanted">
          <h2>{t("wanted-columns")}</h2>
          <ul>
            {roles.map(([name, role]) => (
              <li key={name}>{textAt(role, ["about"]) || name}</li>
            ))}
          </ul>
        </div>
      )}
      {preset && (
        <p>
          <button class="link" onClick={() => openExample(preset)}>
            {t("example")}
          </button>
        </p>
      )}
    </div>
  );
}

export function Tables(): VNode {
  if (!sheets.value.length) return <Wanted />;
  return (
    <div class="column">
      <div class="spread">
        <h1>{t("tables-title")}</h1>
        <button class="primary" onClick={() => go("questions")}>
          {t(isProposed.value ? "back" : "next-rule")}
        </button>
      </div>
      <Bring />
      <div class="row">
        <AddTable />
      </div>
      <ul class="column plain">
        {sheets.value.map((sheet, at) => (
          <SheetCard key={idOf(sheet)} sheet={sheet} at={at} />
        ))}
      </ul>
    </div>
  );
}
