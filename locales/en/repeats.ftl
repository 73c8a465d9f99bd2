### The same entrant, twice.

repeats-lines-of = { $rows } of { $table }

## An id that is on several rows. These follow the sentence that says on which.

repeats-whose-id = { $count ->
    [one] It belongs to { $names }.
   *[other] It is given to { $names }.
}
repeats-also-written = On { $row } it is written { $other }.
repeats-kept = { $last ->
    [yes] Only the last counts, which is { $row }.
   *[no] Only the first counts, which is { $row }.
}
repeats-merged = The id { $id } differs from { $other } on { $row } only in capitals, spaces or the kind of apostrophe or hyphen. The rules would take the two rows for one entrant.
repeats-merged-help = If they are one entrant, remove one of the rows. If they are two, give them plainly different ids.

## Adding up the rows of one key in a joined table.

repeats-cure-add = Add up the rows of each
repeats-cannot-add = This row is to be added to { $row }, but its { $column } is { $cell } and that row's is { $other }. Only numbers and times can be added.
repeats-cannot-add-help = Write the same in both cells, or leave one empty.
repeats-bad-sum = The sum of { $rows } cannot be written as this column's other cells are.

## Rules with no id. `$who` is a name, or one of the next two. `$cells` are those of a row.

repeats-name-and-number = { $name } ({ $number })
repeats-entrant-with = the entrant with { $number }
repeats-number = { $column } { $number }

repeats-equal-rows-of = { CAPITAL($rows) }, for { $who }, are the same in every cell. Each of them counts.
repeats-equal-rows = { CAPITAL($rows) } are the same in every cell: { $cells }. Each of them counts.
repeats-equal-rows-help = If it was entered more than once, keep just one of the rows.
repeats-maybe-equal-help = If the same result really came about again, all is well. If it was entered more than once, keep just one of the rows.
repeats-two-places = { CAPITAL($who) } takes { $count } places in one ranking, on { $rows }.
repeats-two-places-help = If that is one entrant, just delete the spare row. If they are different entrants, give them different names or numbers.
repeats-keep-first-help = To count only the first row of each, write { $id } and { $repeats } in the rules, under [input].
repeats-cure-stop = To stop at every repeat
repeats-cure-id = Say which columns tell entrants apart
repeats-same-entrants = { CAPITAL($tables) } hold mostly the same entrants, and are ranked as one field. So { $count } entrants take more than one place, such as { $who }.
repeats-same-results = { CAPITAL($tables) } hold mostly the same results, and all of them count. So { $count } results count more than once, such as this: { $cells }.
repeats-same-entrants-help = If one of them corrects or repeats another, leave the older one out.
