// Made from the Rust by app/engine/src/types.rs.

export type Span = {
/**
 * The first byte.
 */
start: number,
/**
 * One past the last.
 */
end: number, };
export type Place = {
/**
 * The table or the rules file.
 */
file: string | null,
/**
 * The sheet of a workbook.
 */
sheet: string | null,
/**
 * The line as an editor or a spreadsheet shows it, from 1.
 */
line: number | null,
/**
 * The header of the table's column.
 */
column: string | null,
/**
 * The bytes, for a place in the rules.
 */
span: Span | null, };
export type Fix = { "action": "set_option",
/**
 * The field's name, such as `decimal`.
 */
option: string,
/**
 * Its value; `None` where the person must choose one.
 */
value: string | null, } | { "action": "clear_option",
/**
 * The field's name.
 */
option: string, } | { "action": "map_column",
/**
 * The name in the rules.
 */
name: string,
/**
 * The header in the table; `None` where the person must choose one.
 */
header: string | null, } | { "action": "give_table",
/**
 * The table's name in the rules.
 */
name: string, } | { "action": "add_rule",
/**
 * The section, such as `input`.
 */
section: string,
/**
 * The key as TOML, such as `types.time`.
 */
key: string,
/**
 * The value as TOML.
 */
value: string, } | { "action": "set_join",
/**
 * The join's `table`.
 */
table: string,
/**
 * The key, such as `repeats`.
 */
key: string,
/**
 * The value as TOML.
 */
value: string, } | { "action": "edit_rule",
/**
 * The section, such as `input`.
 */
section: string,
/**
 * The key, such as `id`.
 */
key: string, } | { "action": "replace",
/**
 * The bytes.
 */
span: Span,
/**
 * The new text.
 */
text: string, } | { "action": "set_cell",
/**
 * What it is to hold.
 */
value: string, };
export type Weight = "result" | "information";
export type Tie = {
/**
 * The ranking in which they are level.
 */
rank: string,
/**
 * The columns that tell them from all others.
 */
id: Array<string>,
/**
 * Each entrant's cells in those columns.
 */
entrants: Array<Array<string>>,
/**
 * What each entrant is called.
 */
names: Array<string>,
/**
 * Whether `share` would settle it. It would where they tie for a prize, and no cap stands in the way.
 */
may_share: boolean, };
export type FilledRole = {
/**
 * What the rules call it.
 */
name: string,
/**
 * What to ask a person for.
 */
about: string | null,
/**
 * Whether the rules run without it. So they do where the name of the file or sheet stands in.
 */
is_optional: boolean,
/**
 * Whether it takes several columns.
 */
is_many: boolean,
/**
 * Their headers, in the table's order. It is empty if the table has no such column.
 */
columns: Array<string>, };
export type Explanation = {
/**
 * The entrant's name, or else its id. A namesake has its id or its group after that, in brackets.
 */
entrant: string,
/**
 * The row's line in its file; 0 for a row that `input.complete` added.
 */
line: number,
/**
 * Its ranks and awards, in one line.
 */
summary: string,
/**
 * One for each formula, then each ranking, then each award.
 */
reasons: Array<Reason>,
/**
 * The columns whose reasons matter most, in the order in which to tell them. The others can be folded away.
 */
leading: Array<string>,
/**
 * For an entrant that is told once for all its rows: what differs from row to row.
 */
rows: ReasonTable | null,
/**
 * Where the row came from, and then each row that was joined to it. Empty where the run has just one table, and in
 * a published explanation.
 */
places: Array<Place>,
/**
 * A sentence for each of the rules' values that was changed for this run.
 */
settings: Array<string>, };
export type Reason = {
/**
 * The formula, ranking or award.
 */
column: string,
/**
 * The value as it is written; empty for a blank.
 */
value: string,
/**
 * The entrant's group, where the ranking has groups.
 */
group: string | null,
/**
 * For a ranking, how many it ranks in that group; for an award, the size of the field.
 */
out_of: number | null,
/**
 * The column and its value in words, such as `Rank: 2nd of 4` or `No medal`.
 */
outcome: string,
/**
 * The one thing that decided it.
 */
decided: string,
/**
 * The reason in words: `decided`, and then the rest.
 */
text: string,
/**
 * A condition that the entrant failed, as the rules have it. A published explanation has none.
 */
rule: string | null,
/**
 * For an award, each tier that the entrant was a candidate for, down to the one that it got. A
 * published explanation has the nearest few.
 */
tiers: Array<TierReason>,
/**
 * The small tables of head to head, or an entrant's choices.
 */
tables: Array<ReasonTable>, };
export type ReasonTable = {
/**
 * A sentence that says what it is.
 */
caption: string,
/**
 * One for each column.
 */
headings: Array<string>,
/**
 * The cells of each row.
 */
rows: Array<Array<string>>,
/**
 * What goes under it, such as the matches; it may be empty.
 */
note: string, };
export type TierReason = {
/**
 * The tier's name.
 */
tier: string,
/**
 * What happened.
 */
verdict: string,
/**
 * The quota and the cut-off, in words.
 */
text: string, };
export type Change = {
/**
 * The entrant's id; several columns are joined by `, `.
 */
id: string,
/**
 * The entrant's name, where that is not just its id.
 */
name: string | null,
/**
 * The award or ranking.
 */
column: string,
/**
 * Its value in the first run; empty for a blank.
 */
before: string,
/**
 * Its value in the second run.
 */
after: string,
/**
 * Which way it went.
 */
change: string, };
export type PathStep = number | string;
export type Edit = { "action": "set", path: Array<PathStep>, value: unknown, } | { "action": "remove", path: Array<PathStep>, } | { "action": "swap", path: Array<PathStep>, with: number, };
export type Formula = { "kind": "name", name: string, } | { "kind": "range", first: string, last: string | null, } | { "kind": "number", text: string, } | { "kind": "text", text: string, } | { "kind": "flag", value: boolean, } | { "kind": "blank" } | { "kind": "operation", operators: Array<string>, parts: Array<Formula>, } | { "kind": "call", function: string, parts: Array<Formula>, within: Array<string> | null, };
export type DraftPart = {
/**
 * A key at the top, and then a position or a key unless that is all.
 */
path: Array<PathStep>,
/**
 * The byte of the text at which it starts. It runs to the start of the next.
 */
start: number,
/**
 * The columns, roles and settings that it makes.
 */
makes: Array<string>,
/**
 * Those that it names.
 */
uses: Array<string>, };
export type Overview = {
/**
 * How many of the table's rows took part.
 */
rows_kept: number,
/**
 * How many rows there are once those are unfolded and completed.
 */
rows: number,
/**
 * The input's, and then the new ones.
 */
columns: Array<ColumnFacts>,
/**
 * One for each `each` of a ranking or a view.
 */
gatherings: Array<Gathering>, };
export type ColumnFacts = {
/**
 * What the rules call it.
 */
name: string,
/**
 * Its header.
 */
header: string,
/**
 * `number`, `time`, `date`, `flag`, `text`, `rank` or `award`.
 */
kind: string,
/**
 * The role of several columns that it is one of.
 */
role: string | null,
/**
 * Whether the rules made it.
 */
is_new: boolean,
/**
 * Whether a formula, a ranking, an award or a join uses it.
 */
is_used: boolean,
/**
 * Whether a missing optional role leaves it blank.
 */
is_vacant: boolean,
/**
 * Whether, under `unfold.keep`, only the rows' parts have it.
 */
is_of_parts: boolean,
/**
 * For a ranking or an award, how many entrants have a value. For a formula, how many rows do.
 */
filled: number,
/**
 * For a ranking, how many ties it has.
 */
ties: number,
/**
 * The values that some rows from all over the table have, unless they have very many.
 */
values: Array<string>, };
export type Gathering = {
/**
 * Those columns.
 */
each: Array<string>,
/**
 * How many entrants there are.
 */
count: number,
/**
 * The columns in which the rows of one entrant agree, by a sample of the entrants.
 */
agreeing: Array<string>, };
export type Publishable = {
/**
 * What `publish` must have for it.
 */
entries: Array<string>,
/**
 * Its headers.
 */
headers: Array<string>,
/**
 * Whether `publish` allows it now.
 */
is_published: boolean,
/**
 * Whether it seems to hold addresses, telephone numbers, dates of birth or the like.
 */
looks_personal: boolean, };
export type SurveyedColumn = {
/**
 * Its header.
 */
header: string,
/**
 * `number`, `time`, `date`, `flag` or `text`.
 */
kind: string,
/**
 * Whether it holds marks or times, and not an id, an age, a total or the like.
 */
is_result: boolean,
/**
 * Whether it is a total or a mean of others.
 */
is_total: boolean,
/**
 * Whether it is the entrant's name, or a part of that.
 */
is_name: boolean,
/**
 * Its first few values.
 */
examples: Array<string>, };
export type KeyMatch = {
/**
 * The header in the first table.
 */
ours: string,
/**
 * The header in the second.
 */
theirs: string,
/**
 * How many rows of the first find a row of the second.
 */
matched: number,
/**
 * How many rows the first has.
 */
rows: number, };
export type TableUse = { "use": "results", merge: Array<string>, } | { "use": "joined", key: KeyMatch, } | { "use": "asked", table: string, } | { "use": "version", of: number, } | { "use": "unused" };
export type Proposal = {
/**
 * Its name, for [`Rules::preset`].
 */
preset: string,
/**
 * One for each table.
 */
uses: Array<TableUse>, };
export type Preset = { name: string, title: string, topic: string, about: string, text: string, };
export type View = { name: string, count: number, columns: Array<Column>,
/**
 * The title of each, its first row, and the row after its last.
 */
sections: Array<[string, number, number]>, };
export type Column = { heading: string,
/**
 * What the rules call it.
 */
name: string, kind: string,
/**
 * Those of an award, best first.
 */
values: Array<string>, };
export type Row = { row: number, cells: Array<string>,
/**
 * The positions of the results that did not count.
 */
dropped: Array<number>, };
export type Action = "set" | "add" | "leave_out" | "bring_back";
export type Correction = {
/**
 * What it does.
 */
action: Action,
/**
 * In a workbook of several sheets.
 */
sheet?: string,
/**
 * A row of the file: columns, and the cells by which it is known there.
 */
entrant?: Array<[string, string]>,
/**
 * Which of several rows that are alike in every cell, from 0.
 */
twin?: number,
/**
 * A row that was added, by a number of its own.
 */
added?: number,
/**
 * The header that a column has in the file, or was added with. Renaming does not change it.
 */
column?: string,
/**
 * The column after which one is added.
 */
after?: string,
/**
 * What the cell showed before.
 */
old: string,
/**
 * What it shows after.
 */
new: string,
/**
 * What the file had, if that was not `old`.
 */
filed?: string,
/**
 * When, with the offset of the clock from UTC.
 */
at: string,
/**
 * The person's own words.
 */
why?: string, };
export type Kept = { format: string, version: number, rules: string, origin: string, preset: string | null, picked: Array<string>, sources: Array<SavedFile>, background: SavedFile | null, accepted: Array<string>, newColumns: Array<string>, seed: string | null, date: string | null, logo: SavedFile | null, lookup: KeptLookup, };
export type SavedFile = { id: string, name: string, isExample: boolean, isTyped: boolean, corrections: Array<Correction>, };
export type Logged = {
/**
 * Its position in the log.
 */
entry: number,
/**
 * What was done, in words.
 */
what: string,
/**
 * Whether it only filled in something new.
 */
is_new: boolean,
/**
 * Whether nothing later has changed the same thing, so that it can be taken back.
 */
holds: boolean, entrant: string, column: string, old: string, new: string, at: string, why: string, };
export type ColumnPart = "name" | "side" | "number" | "detail" | "occasion" | "result" | "other";
export type FormColumn = {
/**
 * As the table has it.
 */
header: string,
/**
 * The key of its role, or else of its header.
 */
key: string,
/**
 * What it is for.
 */
part: ColumnPart,
/**
 * Whether its role has several columns.
 */
is_many: boolean,
/**
 * Whether its cells must be numbers or times.
 */
holds_amounts: boolean, };
export type Form = {
/**
 * In the table's order.
 */
columns: Array<FormColumn>,
/**
 * What a table is, where the rules want one for each race or the like.
 */
each_table: string | null, };
export type SpareRole = {
/**
 * What it would be in a table.
 */
column: FormColumn,
/**
 * What to tell a person about it.
 */
about: string, };
export type Blank = {
/**
 * With one column for each role of several.
 */
form: Form,
/**
 * Those that could be added.
 */
spare: Array<SpareRole>, };
export type Digits = "plain" | "hundredths" | "tenths" | "seconds" | "first_time" | "first_measure";
export type Considered = {
/**
 * As it should be stored: with its column's decimal mark, or spelled as the same name already is.
 */
text: string,
/**
 * Why it does not fit its column.
 */
unfit: string | null,
/**
 * That it is far from the others.
 */
remark: string | null,
/**
 * A known name that a new one is near to.
 */
near: string | null, };
export type EntrantQuery = {
/**
 * With none, everybody is found.
 */
text: string,
/**
 * Columns, and the cells that say which event it is.
 */
occasion: Array<[number, string]>,
/**
 * The columns that are being filled.
 */
columns: Array<number>,
/**
 * The row whose turn it was last. Those after it come first.
 */
after: number | null,
/**
 * How many are wanted.
 */
most: number, };
export type Candidate = {
/**
 * `None` for one who is known, but has no row on this occasion.
 */
row: number | null,
/**
 * What such a row would start with, by column.
 */
cells: Array<[number, string]>,
/**
 * What to call the entrant.
 */
name: string,
/**
 * The number, the house and the like.
 */
note: string,
/**
 * What the columns that are being filled hold now.
 */
values: Array<string>, };
export type FoundEntrants = {
/**
 * The best match first; and among equals, those who have no result.
 */
candidates: Array<Candidate>,
/**
 * How many rows of the occasion have no result.
 */
waiting: number,
/**
 * How many have one.
 */
done: number, };
export type TableEdit = { "edit": "type", cells: Array<[number, number, string]>, } | { "edit": "leave_out_row", row: number, is_out: boolean, } | { "edit": "add_column", header: string, after: number | null, } | { "edit": "rename_column", column: number, header: string, } | { "edit": "leave_out_column", column: number, } | { "edit": "take_back", entry: number, };
export type SheetRow = { line: number, is_left_out: boolean, cells: Array<SheetCell>, };
export type SheetCell = { text: string, fits: boolean,
/**
 * Its entry in the log, if it was corrected.
 */
entry: number | null, };
export type KeptLookup = {
/**
 * As CSV; empty before the first edition.
 */
codes: string,
/**
 * That of the page.
 */
address: string,
/**
 * Whether entrants read their places.
 */
ranks: boolean, };
export type ShowWords = { language: string, direction: string, fonts: string, nobody: string, up: string, down: string, firstOf: string, fullScreen: string, close: string, prizeGiving: string, end: string, announcer: string, shared: string, };
export type Line = {
/**
 * The same from one result to the next.
 */
id: string, section: string, place: string, name: string,
/**
 * Its house, class or club.
 */
team: string,
/**
 * Whether it is itself a team or a house, and so has a colour of its own.
 */
isTeam: boolean, result: string, award: string,
/**
 * In a list with no ranking, its other cells.
 */
note: string, };
export type List = { name: string,
/**
 * What its results are.
 */
heading: string,
/**
 * Whether more is better, so that a longer bar is too.
 */
hasBars: boolean,
/**
 * Of all its rows, of which `lines` may be the first few.
 */
count: number, lines: Array<Line>, };
export type Show = { title: string, words: ShowWords, lists: Array<List>, };
export type Prize = { title: string,
/**
 * Counted from 1, with a gap after a tie.
 */
step: number, winners: Array<Line>, };
export type PrizeGroup = { title: string, prizes: Array<Prize>, };
export type Ceremony = {
/**
 * What the rules call that.
 */
id: string, name: string,
/**
 * Whether it is likely to be wanted.
 */
isUsual: boolean, groups: Array<PrizeGroup>, };
export type Holder = { name: string, group: string, number: string,
/**
 * In four groups of four.
 */
code: string, };
