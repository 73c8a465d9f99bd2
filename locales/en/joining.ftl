### Matching the rows of one table to those of another, and the entrants of one run to those of another.

## The other table, within a sentence.

joining-sheet = sheet { $sheet } of { $file }
joining-table = the table { $name }

## `$columns` are those that rows are matched by, and `$key` is what a row has in them.

joining-no-key = This row has no { $columns } to find it by in { $table }.
joining-no-key-help = Fill it in.
joining-no-match = No row of { $table } has the { $columns } { $key }.
joining-no-match-help = Correct it here, or add it there.
joining-repeated = The { $columns } { $key } is on { $rows }.
joining-repeated-help = Remove or correct all but one.
joining-repeat-used = { $last ->
    [yes] In { $table }, the { $columns } { $key } is on { $rows }. The last is used.
   *[no] In { $table }, the { $columns } { $key } is on { $rows }. The first is used.
}
joining-spare = No row of the results has the { $columns } { $key }.
joining-spare-help = Add its row to the results, or remove it here.
joining-spares = { $count ->
    [one] Nobody matched 1 row of { $table }, with the { $columns } { $keys }.
   *[other] Nobody matched { $count } rows of { $table }, with the { $columns } { $keys }.
}
joining-key-and-name = { $key } ({ $name })
joining-respelled = { $cell } here and { $other } on { $row } would both match one row of { $table }.
joining-respelled-help = If they are one entrant, spell them alike.
joining-not-in-rules = For any other cure, first add three lines at the end of the rules: { $lines }.
joining-cure-by-name = Once the rules have that join, do not ask for it again, but give the table by its name
joining-cure-missing = Keep such rows, with the other table's columns empty
joining-cure-first = Use the first of each
joining-cure-last = Use the last of each
joining-cure-spare = Pass over such rows
joining-cure-apart = Tell them apart by their spelling
joining-unknown-table = A table is given as { $name }, but the rules use no table of that name.
joining-unknown-table-help = Leave it out.
joining-cure-add = Use this table in the rules

## Comparing two runs.

joining-same-id = { CAPITAL($row) } has the id { $id } too, and another result.
joining-no-ids = Entrants are matched by their id, and no column is named as the id.
joining-no-id-column = There is no column { $column } to match entrants by.
joining-cure-ids = Choose the columns that tell entrants apart
