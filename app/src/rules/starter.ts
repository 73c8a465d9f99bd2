// The rule that somebody starts from who wants one of their own.

import type { SurveyedColumn } from "../engine/library";
import { t } from "../words/words";
import { call, named, printed } from "./formula";
import { edited, set, unusedName } from "./outline";

/** It ranks by a time, by the table's own total, or by the sum of all that looks like a result. */
export function starter(columns: SurveyedColumn[]): string {
  const headers = (test: (column: SurveyedColumn) => boolean): string[] =>
    columns.filter((own) => own.header && test(own)).map(({ header }) => header);
  const [marks, times] = [
    headers((own) => own.is_result && own.kind === "number"),
    headers((own) => own.kind === "time"),
  ];
  const [names, totals] = [headers((own) => own.is_name), headers((own) => own.is_total)];
  const total =
    !times.length && !totals.length && marks.length > 1
      ? unusedName(
          t("new-total"),
          headers(() => true),
        )
      : undefined;
  const by = times.at(-1) ?? totals.at(-1) ?? total ?? marks[0] ?? headers((own) => own.kind === "number").at(-1);
  const key = by && printed(call(times.length ? "asc" : "desc", [named(by)]));
  const name = names.length ? names : headers((own) => own.kind === "text").slice(0, 1);
  return edited('title = ""\n', [
    set(["input", "name"], name.length ? name : undefined),
    ...(total ? [set(["columns", total], printed(call("sum", marks.map(named))))] : []),
    ...(key
      ? [
          set(
            ["rank", 0, "name"],
            unusedName(
              t("new-rank"),
              headers(() => true),
            ),
          ),
          set(["rank", 0, "by"], [key]),
        ]
      : []),
  ]);
}
