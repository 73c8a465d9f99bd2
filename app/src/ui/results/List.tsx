// One list of the results, to search, filter and sort.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import type { Row, View } from "../../engine/library";
import { spaced } from "../../rules/scope";
import { t } from "../../words/words";
import type { Job } from "../../work/work";
import type { Query } from "../../worker/browse";
import { useAnswer } from "../answer";
import { type Choice, Pick } from "../controls/Pick";
import { Grid } from "../Grid";
import { gridColumns } from "./columns";
import { Reasons } from "./Reasons";

export function List({ job, version, at, view }: { job: Job; version: string; at: number; view: View }): VNode {
  const [search, setSearch] = useState("");
  // Both go by the heading, which stays when the rule adds a column.
  const [filter, setFilter] = useState<{ heading?: string; value?: string }>({});
  const [sort, setSort] = useState<{ heading?: string; isDown: boolean }>({ isDown: false });
  const [found, setFound] = useState(view.count);
  const [open, setOpen] = useState<number | null>(null);

  const [filtered, sorted] = [filter, sort].map(({ heading }) =>
    view.columns.findIndex((column) => column.heading === heading),
  );
  const { value: values } = useAnswer(`${filtered < 0 || version} ${filtered}`, () =>
    filtered < 0 ? [] : ask("values", job, at, filtered),
  );
  const query: Query = {
    view: at,
    search,
    filter: filtered < 0 || filter.value === undefined ? null : { column: filtered, value: filter.value },
    sort: sorted < 0 ? null : { column: sorted, isDown: sort.isDown },
  };

  // A list in parts names those in a last column, unless its own columns say as much.
  const partOf = (row: number): string => view.sections.find(([, start, end]) => start <= row && row < end)?.[0] ?? "";
  const { value: isNamed } = useAnswer(
    version,
    async () =>
      !view.sections.length ||
      (await ask("rows", job, { ...query, search: "", filter: null, sort: null }, 0, 1)).rows.every(({ cells }) =>
        cells.some((cell) => cell && partOf(0).startsWith(cell)),
      ),
  );
  const extra = isNamed === false ? [{ heading: t("list-part"), kind: "text", values: [] }] : [];
  const fetch = async (start: number, most: number): Promise<{ count: number; rows: Row[] }> => {
    const { count, rows } = await ask("rows", job, query, start, most);
    return { count, rows: rows.map((row) => ({ ...row, cells: [...row.cells, partOf(row.row)] })) };
  };
  const headings = (): Choice[] => [
    { label: t("filter-none"), isChosen: filtered < 0, act: () => setFilter({}) },
    ...view.columns.map(({ heading }, own) => ({
      label: spaced(heading),
      isChosen: own === filtered,
      act: () => setFilter({ heading }),
    })),
  ];
  const wanted = (): Choice[] =>
    [undefined, ...(values ?? [])].map((value) => ({
      label: value === undefined ? t("filter-any") : value || t("blank"),
      isChosen: value === filter.value,
      act: () => setFilter({ ...filter, value }),
    }));
  return (
    <>
      <div class="row find">
        <input
          type="search"
          dir="auto"
          aria-label={t("find")}
          placeholder={t("find")}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <Pick label={t("filter")} look="button" choices={headings}>
          {filtered < 0 ? t("filter") : spaced(filter.heading ?? "")}
        </Pick>
        {filtered >= 0 && values && (
          <Pick label={t("filter-value")} look="button" choices={wanted}>
            {filter.value === undefined ? t("filter-any") : filter.value || t("blank")}
          </Pick>
        )}
        {filtered >= 0 && values === null && <span class="soft">{t("filter-too-many")}</span>}
        <span class="soft" role="status">
          {query.filter || search.trim()
            ? t("list-found", { found, count: view.count })
            : t("list-count", { count: view.count })}
        </span>
      </div>
      <Grid
        label={view.name}
        columns={[...gridColumns(view), ...extra]}
        version={`${version} ${extra.length}`}
        order={JSON.stringify(query)}
        fetch={fetch}
        onCount={setFound}
        onOpen={({ row }) => setOpen(row)}
        sort={query.sort}
        onSort={(next) =>
          setSort({ heading: next ? view.columns[next.column]?.heading : undefined, isDown: next?.isDown ?? false })
        }
      />
      {open !== null && <Reasons job={job} view={at} row={open} onClose={() => setOpen(null)} />}
    </>
  );
}
