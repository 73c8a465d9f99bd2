### What the columns of a table are for, and which rules fit it.

## A column in a list, with what it was taken for.

purpose-serial = { $column } (a serial number)
purpose-id = { $column } (an id)
purpose-age = { $column } (an age)
purpose-class = { $column } (a class or group)
purpose-date = { $column } (a date or time)
purpose-detail = { $column } (a head count or a fee)
purpose-fact = { $column } (not a mark, by its header)
purpose-share = { $column } (in per cent, unlike the others)
purpose-total = { $column } (a total)
purpose-mean = { $column } (an average)
purpose-rank = { $column } (a rank)

## An open range.

range-takes-in = { $count ->
    [one] Every column from { $first } onward counts as a result. That takes in { $columns }, which does not look like one.
   *[other] Every column from { $first } onward counts as a result. That takes in { $columns }, which do not look like results.
}
range-takes-in-help = { $count ->
    [one] If it should not count, delete it from the table, or move it to the left of { $first }.
   *[other] If they should not count, delete them from the table, or move them to the left of { $first }.
}
range-cure-end = End the range sooner, as in { $range }

## The table's own total.

total-differs = { $count ->
    [one] The table's own { $column } does not add up in 1 row.
   *[other] The table's own { $column } does not add up in { $count } rows.
}
total-differs-for = For { $who } it says { $typed }, and the results come to { $exact }.
total-differs-help = The results were used, and not that column. Check that none is missing or mistyped.

## A list that is empty for want of an optional column.

results-view-left-empty = The list { $name } is empty, because the table has no column for { $roles }.
results-view-left-empty-help = Add the column to the table, or choose { $names }.
results-cure-choose-column = Say which column is { $role }

## Presets, in the command.

command-own-rules = These rules are a preset. To change them, save a copy with `placings presets { $name } > rules.toml`, and use `rules.toml` in place of `{ $name }`.
command-preset-fits = The preset `{ $name }` fits this table. { $about }
command-preset-fits-help = To use it in place of these rules, start your command with `{ $command }`.
