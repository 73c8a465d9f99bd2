### What stops the rules from being applied to a table.

## Columns that the rules need.

needs-column = There is no column { $column } in { $tables }.
needs-column-here = This table has no column { $column }.
needs-there-are = { $count ->
    [one] The only column is { $columns }.
   *[other] The columns are { $columns }.
}
needs-column-twice = The rules need { $column }, and the table has it more than once: { $twins }.
needs-twin = { $column } (column { $position })
needs-column-twice-help = Rename or remove all but the one to use.
needs-unfolded-help = That column is gone once each row is split into its parts. Use the column that it goes into.
needs-own-help = The rules make a column of that name, but here the name can only mean a column of the table.
needs-other-name-help = The table may call it something else.
needs-meant = Did you mean { $meant }?
needs-one-of = Use { $known }.
needs-cure-column = Use the column { $header } as { $column }
needs-cure-choose = Choose the column to use as { $column }

## Rows.

run-no-id = This row has no id.
run-id-empty = This row has nothing filled in for { $columns }.
run-fill-in = Fill it in, or remove the row.
run-cure-skip = Leave out such rows
run-repeated-id = The id { $id } is on { $rows }.
run-repeated-id-help = Remove the repeat, or correct its id.
run-cure-id = Tell entrants apart by more columns
run-unmet = This row does not meet the requirement { $requirement }.
run-unmet-values = Here { $values }.
# An item of that list.
run-column-is = { $column } is { $value }
run-correct-row = Correct the row.
run-cure-requirement = Change the requirement
run-plays-itself = { $side } is on both sides of this match.
run-plays-itself-help = Correct one of the two names.
run-entrant-disagrees = { $who } is one entrant, but { $column } is { $value } here and { $other } on { $row }.
run-entrant-disagrees-help = Correct the rows, so that they agree.
run-cure-one-value = Go by one value for all of an entrant's rows, such as their sum
run-list-disagrees = The list has only one row for { $who }, but { $column } is { $value } here and { $other } on { $row }.
run-cure-hide-column = Take that column out of the list
run-cure-fewer-rows = Leave some rows out of the list
run-one-cell = { $who } has a row for { $heading } on { $row } too, and the list has one cell for both.
run-one-cell-help = Remove one of the rows.
run-cure-two-entrants = Tell the two entrants apart by another column
run-all-hidden = Every column of the results is hidden in the workbook, so there is nothing to publish.
run-all-hidden-help = Show some of them in the workbook.
run-cure-name-columns = Choose the columns to publish

## Limits.

run-again-limit = Going head to head again for { $side } and those level with it passes the limit of { $most } matches.
run-cure-once = Go head to head only once
run-cure-earlier-key = Put another tie-break before head to head
run-sections-limit = This would split the list into { $count } sections, and pass the limit of { $most }.
run-sections-limit-help = Split it by a column that has fewer values, or just sort it by this one.
run-cells-limit = { $rows ->
    [one] This would make { $columns } columns for 1 row, and pass the limit of { $most_columns } columns or { $most_cells } cells.
   *[other] This would make { $columns } columns for { $rows } rows, and pass the limit of { $most_columns } columns or { $most_cells } cells.
}
run-cells-limit-help = Go across a column that has fewer values, such as the race and not the runner.

## A formula that cannot be worked out for this table.

run-on-row = This happens on { $row }.
run-long-number = A number in this calculation passes the limit of 1,000 digits.
run-long-number-help = Round a step of it, as in { $example }, or take a smaller power.
run-long-text = This text passes the limit of 1 MiB a cell, or of 4 GiB in all.
run-long-text-help = Join less of it, or take smaller groups.
run-not-whole = A count or a place here is { $value }, which is not a whole number.
run-not-whole-help = Round it with { $calls }.
run-trims-differ = The number of values to drop is not the same for the whole group.
run-trims-differ-help = Use one number for the whole group.
run-not-rising = The bounds of { $call } must rise, but { $later } follows { $earlier }.
run-not-rising-help = List the bands from the lowest up, each with the value at which it starts.
run-unreadable-help = Correct the cell, or let the formula pass such rows by with { $call }.

## A setting that was typed for one run.

# A setting within a sentence, with what the rules say of it.
typed-setting = { $name } ({ $about })
typed-twice = { $setting } is set twice.
typed-twice-help = Set it once.
typed-unknown = The rules have no setting { $setting }.
typed-none-help = They have no settings at all. Leave it out.
typed-not-usable = What was typed for { $setting } cannot be used.
typed-empty-list = The list for { $setting } is empty.
typed-empty-list-help = Give it at least one value.
typed-takes = { $kind ->
    [number] { $setting } takes a number, and { $typed } is not one.
    [share] { $setting } takes a share, and { $typed } is not one.
    [time] { $setting } takes a time, and { $typed } is not one.
    [date] { $setting } takes a date, and { $typed } is not one.
    [flag] { $setting } takes yes or no, and { $typed } is neither.
   *[other] { $setting } does not take { $typed }.
}
typed-like-help = Write it as the rules do: { $usual }.
typed-comma-help = If a value has a comma in it, put semicolons between the values.
typed-two-ways = For { $setting }, { $typed } could be read in two ways.
typed-two-ways-beside = Beside { $other }, { $typed } could be read in two ways.
typed-marks-help = Write thousands with no mark, as in 1500, and decimals with a point, as in 1.5.
typed-one-or-several = { $typed } could be one value or several.
typed-semicolons-help = Put semicolons between the values, as in 1000; 500; 7,5.
