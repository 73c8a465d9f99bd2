// One view, with its search, filter and sort.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import type { Row, View } from "../../engine/types";
import { counted, spaced, thousands } from "../../words";
import type { Job } from "../../work/work";
import type { Query } from "../../worker/browse";
import { useAnswer } from "../answer";
import { type Option, Select } from "../controls";
import { Grid, type GridColumn } from "../Grid";
import { Reasons } from "./Reasons";

const ANY = "\n";

export function List({ job, version, at, view }: { job: Job; version: string; at: number; view: View }): VNode {
  const [search, setSearch] = useState("");
  // Both go by the heading, which stays when the rule adds a column.
  const [filter, setFilter] = useState({ heading: ANY, value: ANY });
  const [sort, setSort] = useState({ heading: ANY, isDown: false });
  const [found, setFound] = useState(view.count);
  const [open, setOpen] = useState<number | null>(null);

  const [filtered, sorted] = [filter, sort].map(({ heading }) => view.columns.findIndex((column) => column.heading === heading));
  const { value: values } = useAnswer(`${filtered < 0 || version} ${filtered}`, () => (filtered < 0 ? [] : ask("values", job, at, filtered)));
  const query: Query = {
    view: at,
    search,
    filter: filtered < 0 || filter.value === ANY ? null : { column: filtered, value: filter.value },
    sort: sorted < 0 ? null : { column: sorted, isDown: sort.isDown },
  };

  // A list with a part for each group names that in a first column.
  const extra: GridColumn[] = view.sections.length ? [{ heading: "part", kind: "text", values: [] }] : [];
  const withPart = (row: Row): Row => {
    const part = view.sections.find(([, start, end]) => start <= row.row && row.row < end);
    return part ? { ...row, cells: [part[0], ...row.cells], dropped: row.dropped.map((column) => column + 1) } : row;
  };
  const fetch = async (start: number, most: number): Promise<{ count: number; rows: Row[] }> => {
    const { count, rows } = await ask("rows", job, query, start, most);
    return { count, rows: rows.map(withPart) };
  };
  const headings: Option[] = view.columns.map(({ heading }) => [heading, `Filter by ${spaced(heading)}`]);
  return (
    <>
      <div class="row find">
        <input type="search" dir="auto" aria-label="Find a name or number" placeholder="Find a name or number" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
        <Select label="Filter by" hidesLabel value={filtered < 0 ? ANY : filter.heading} options={[[ANY, "No filter"], ...headings]} onChange={(heading) => setFilter({ heading, value: ANY })} />
        {filtered >= 0 && values && (
          <Select label="Show only" hidesLabel value={filter.value} options={[[ANY, "Any"], ...values.map((value): Option => [value, value || "(empty)"])]} onChange={(value) => setFilter({ ...filter, value })} />
        )}
        {filtered >= 0 && values === null && <span class="soft">This column has too many values. Search for one.</span>}
      </div>
      <p class="soft" role="status">
        {query.filter || search.trim() ? `${thousands(found)} of ${counted(view.count, "row")}` : counted(view.count, "row")}. {found > 0 && "Choose one to see why."}
      </p>
      <Grid label={view.name} columns={[...extra, ...view.columns.map((column) => ({ ...column, heading: spaced(column.heading) }))]}
        version={version} order={JSON.stringify(query)} fetch={fetch} onCount={setFound} onOpen={({ row }) => setOpen(row)}
        sort={query.sort && { ...query.sort, column: sorted + extra.length }}
        onSort={(next) => setSort({ heading: (next && view.columns[next.column - extra.length]?.heading) ?? ANY, isDown: next?.isDown ?? false })} />
      {open !== null && <Reasons job={job} view={at} row={open} onClose={() => setOpen(null)} />}
    </>
  );
}
