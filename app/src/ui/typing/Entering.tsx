// Fast entry, for one person with a pile of slips: choose the round, find the entrant, type the result.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Candidate } from "../../engine/library";
import { t } from "../../words/words";
import { roundInHand } from "../../work/board";
import { typeInto } from "../../work/correcting";
import { deskOf, entrantOn, find, type Occasion, type Open, reopened } from "../../work/editor";
import { QUICK_ROWS } from "../../work/run";
import { attempt, work } from "../../work/state";
import { Cells } from "./Cells";
import { AddRound } from "./Columns";
import { draftInSight, drafts, dropDraft, keepDraft, soughtDraft } from "./drafts";
import { isComposing } from "./keys";
import { NameForm } from "./NameForm";
import { type Entry, Slip } from "./Slip";
import { Station } from "./Station";
import { columnsWith, mayBeEmpty, moveTo, stationOf, usualStation, waitingIn } from "./stations";
import { type Last, Taken } from "./Taken";

const MOST_LISTED = 60;
const MOST_MATCHES = 8;
const PAUSE_MS = 150;

const isWaiting = ({ row, values }: Candidate): boolean => row !== null && !values.some(Boolean);

/** A search of very many rows would hold the next key up, so it `waits` until the typing stops. */
function useAfterPause(text: string, waits: boolean): string {
  const [paused, setPaused] = useState(text);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setPaused(text), waits ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [text]);
  return waits ? paused : text;
}

export function Entering({ table }: { table: Open }): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState({ text: "", highlighted: 0 });
  /** An entrant who has a row is looked up afresh, since undo may have changed that. */
  const [picked, setPicked] = useState<{ entrant: Candidate; wasSought: boolean }>();
  const [after, setAfter] = useState<number | null>(null);
  /** The column of a new event; or, for a new entrant, what was typed to find them. */
  const [adding, setAdding] = useState<number | string>();
  const [last, setLast] = useState<Last>();
  /** Where the focus goes next, and a count of the slips. */
  const [turn, setTurn] = useState({ count: 1, isForSlip: true });

  const all = table.form.columns;
  const station = stationOf(table) ?? usualStation(table);
  const occasion = columnsWith(table, "occasion").map((at): Occasion[number] => [
    at,
    station.cells[all[at].header] ?? "",
  ]);
  const [results, one] = [columnsWith(table, "result"), all.findIndex(({ header }) => header === station.header)];
  const columns = one >= 0 ? [one] : results.length ? results : columnsWith(table, "other").slice(0, 1);
  const where = JSON.stringify([table.key, occasion, columns]);
  const query = (text: string, most: number): ReturnType<typeof find> =>
    find(table, { text, occasion, columns, after, most });
  const found = useMemo(() => query("", MOST_LISTED), [where, table.version, after, deskOf(table).join()]);
  const matching = (text: string): Candidate[] | undefined =>
    text.trim() ? query(text, MOST_MATCHES).candidates : undefined;
  const sought = useAfterPause(search.text, table.rows > QUICK_ROWS && search.text !== "");
  const matches = useMemo(() => matching(sought), [found, sought]);
  const row = picked?.entrant.row ?? null;
  const entrant = (row === null ? picked?.entrant : entrantOn(table, row, columns)) ?? found.candidates.find(isWaiting);

  const draftId = entrant
    ? JSON.stringify([work.value.id, table.key, occasion, station.header, entrant.name, entrant.note])
    : "";
  const labelOf = ({ name }: Candidate): string =>
    [name, ...occasion.map(([, cell]) => cell), one >= 0 && all[one].header].filter(Boolean).join(" · ");

  const reset = (isForSlip: boolean, next?: typeof picked): void => {
    setPicked(next);
    setSearch({ text: "", highlighted: 0 });
    setAdding(undefined);
    setTurn({ count: turn.count + 1, isForSlip });
  };
  const pick = (own: Candidate, wasSought: boolean): void => reset(true, { entrant: own, wasSought });
  const go = (next: Partial<typeof station>): void => {
    moveTo(table, { ...station, digits: undefined, ...next });
    setAfter(null);
    reset(true);
  };
  useLayoutEffect(() => void (stationOf(table) ?? moveTo(table, station)), []);
  useLayoutEffect(() => {
    const draft = soughtDraft.peek();
    if (draft?.table !== table.key) return;
    soughtDraft.value = null;
    moveTo(table, draft.station);
    pick(draft.entrant, false);
  }, [soughtDraft.value]);
  useLayoutEffect(() => {
    // On a phone the focus would bring up the keyboard, over the list of names.
    const isWanted = (!turn.isForSlip || !entrant) && matchMedia("(pointer: fine)").matches;
    if (isWanted) box.current?.focus({ preventScroll: true });
  }, [turn]);

  const take = (own: Candidate, entry: Entry, why: string): void => {
    const [at, typed] = [
      own.row ?? table.rows,
      columns.flatMap((column, at): Occasion => (entry[at] ? [[column, entry[at].text]] : [])),
    ];
    // A correction to an earlier round starts no new one.
    if (!own.values.some(Boolean)) roundInHand.value = columnsWith(table, "side").length ? `${where} ${at}` : where;
    const cells = own.row === null && typed.length ? [...occasion, ...own.cells, ...typed] : typed;
    typeInto(
      table,
      cells.map(([column, text]) => [at, column, text]),
      why,
    );
    dropDraft(draftId);
    const [now, words] = [reopened(table), typed.map(([, text]) => text || t("blank")).join(t("comma"))];
    const remark = entry.find((found) => found?.remark)?.remark ?? undefined;
    if (typed.length)
      setLast({
        version: now.version,
        words: labelOf(own) + t("colon") + words,
        remark,
        row: at,
        header: station.header,
      });
    setAfter(own.row);
    // Whoever completes a round goes on to the next, unless this only mended it.
    const isComplete = results.includes(one) && !occasion.length && isWaiting(own) && !waitingIn(now, [], [one]);
    const next = isComplete ? results.find((column) => column > one && waitingIn(now, [], [column])) : undefined;
    if (next !== undefined) go({ header: all[next].header });
    reset(!picked?.wasSought);
  };
  const addRow = (cells: Occasion): void => {
    typeInto(
      table,
      [...occasion, ...cells].map(([column, text]) => [table.rows, column, text]),
    );
    const added = entrantOn(reopened(table), table.rows, columns);
    if (added) pick(added, true);
  };
  const onSearchKey = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (isComposing(event) || !(step || event.key === "Enter")) return;
    event.preventDefault();
    const best = step ? undefined : matching(search.text)?.[search.highlighted];
    if (step)
      setSearch({ ...search, highlighted: Math.max(0, Math.min(matches?.length ?? 0, search.highlighted + step)) });
    else if (best) pick(best, true);
    else if (!search.text.trim() && entrant) reset(true, picked);
    else setAdding(search.text.trim());
  };

  const lacking = occasion.find(([column, cell]) => !cell && !mayBeEmpty(table, column))?.[0];
  const event = typeof adding === "number" ? adding : lacking;
  const [naming, isMatch] = [
    columnsWith(table, "name", "side", "number", "detail"),
    columnsWith(table, "side").length > 0,
  ];
  const firstBox = (text: string): number =>
    (/^\d+$/.test(text) ? columnsWith(table, "number")[0] : undefined) ??
    columnsWith(table, "name", "side")[0] ??
    naming[0];
  const listed = (own: Candidate, at: number): VNode => (
    <button
      key={`${own.row} ${own.name} ${own.note}`}
      class={matches && at === search.highlighted ? "highlighted" : ""}
      onClick={(click) => pick(own, Boolean(matches) && !click.detail)}
    >
      <bdi>{own.name}</bdi> <small>{own.note}</small> <b>{own.values.filter(Boolean).join(t("comma"))}</b>
    </button>
  );
  const group = (title: string, some: Candidate[]): VNode | false =>
    some.length > 0 && (
      <section class="column tight" aria-label={title}>
        <h3>{title}</h3>
        <div class="entrants">{some.map(listed)}</div>
      </section>
    );
  const hasSlip = event === undefined && adding === undefined && !matches;
  useLayoutEffect(() => {
    draftInSight.value = hasSlip ? draftId : "";
    return () => void (draftInSight.value = "");
  }, [hasSlip, draftId]);
  if (!columns.length) return <Cells table={table} />;
  // With no fixtures to choose from, each result begins with its two sides.
  const typedFirst = typeof adding === "string" ? adding : isMatch && !entrant && !search.text ? "" : undefined;
  return (
    <div class="column tight entering">
      <Station
        {...{ table, occasion, columns, header: one >= 0 ? station.header : undefined, onNew: setAdding }}
        onOccasion={(column, cell) => go({ cells: { ...station.cells, [all[column].header]: cell } })}
        onHeader={(header) => go({ header })}
      />
      {event !== undefined ? (
        <NameForm
          key={event}
          {...{ table, title: t("add-further", { sort: all[event].key }), columns: [event] }}
          onDone={([[, cell]]) => go({ cells: { ...station.cells, [all[event].header]: cell } })}
          onCancel={event === lacking ? undefined : () => reset(false)}
        />
      ) : typedFirst !== undefined ? (
        <NameForm
          key={turn.count}
          {...{
            table,
            title: t(isMatch ? "add-match" : "add-entrant"),
            columns: naming,
            start: [[firstBox(typedFirst), typedFirst]],
          }}
          onDone={(cells) => attempt(() => addRow(cells))}
          onKnown={(name) => query(name, 1).candidates.forEach((own) => pick(own, true))}
          onCancel={adding === undefined ? undefined : () => reset(false)}
        />
      ) : (
        <>
          <div class="row find">
            <input
              ref={box}
              type="search"
              {...{ dir: "auto", autocomplete: "off", value: search.text, onKeyDown: onSearchKey }}
              aria-label={t("find-entrant")}
              placeholder={t("find-entrant")}
              onInput={({ currentTarget }) => setSearch({ text: currentTarget.value, highlighted: 0 })}
            />
            <button class="add" onClick={() => setAdding(search.text.trim())}>
              {t(isMatch ? "add-match" : "add-entrant")}
            </button>
          </div>
          {matches ? (
            <div class="entrants matches">
              {matches.map(listed)}
              <button
                class={search.highlighted >= matches.length ? "highlighted" : ""}
                onClick={() => setAdding(search.text.trim())}
              >
                {t(isMatch ? "add-match-of" : "add-named", { name: search.text.trim() })}
              </button>
            </div>
          ) : entrant ? (
            <Slip
              key={`${where} ${turn.count} ${entrant.row}`}
              {...{ table, occasion, columns, entrant, digits: station.digits, onBack: () => reset(false) }}
              turn={turn.isForSlip ? turn.count : 0}
              onDigits={(digits) => moveTo(table, { ...station, digits })}
              draft={drafts.peek().find(({ id }) => id === draftId)?.texts}
              onDraft={(texts) =>
                keepDraft({
                  id: draftId,
                  work: work.peek().id,
                  table: table.key,
                  station,
                  entrant,
                  texts,
                  label: labelOf(entrant),
                })
              }
              onTake={(entry, why) => attempt(() => take(entrant, entry, why))}
            />
          ) : (
            <div class="card row">
              {t(
                occasion.length || !found.done
                  ? found.candidates.length
                    ? "choose-entrant"
                    : "nobody-yet"
                  : "all-done",
              )}
              {one >= 0 && found.done > 0 && !occasion.length && (
                <AddRound table={table} look="primary" onAdded={(header) => go({ header })} />
              )}
            </div>
          )}
        </>
      )}
      <Taken
        last={last?.version === table.version ? last : undefined}
        onChange={({ row, header }) => {
          moveTo(table, { ...station, header });
          [entrantOn(table, row, columns)].forEach((own) => own && pick(own, false));
        }}
      />
      {event === undefined && !matches && (
        <>
          {group(t("waiting", { count: found.waiting }), found.candidates.filter(isWaiting))}
          {group(
            t("not-entered"),
            found.candidates.filter(({ row }) => row === null),
          )}
          {group(
            t("entered", { count: found.done }),
            found.candidates.filter(({ values }) => values.some(Boolean)),
          )}
        </>
      )}
    </div>
  );
}
