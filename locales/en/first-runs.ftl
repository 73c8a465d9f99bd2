### What a first run is likely to meet.

## Personal details in a page or a workbook.

personal-shown = { $count ->
    [one] The column { $columns } looks personal, and whoever gets this file can read it.
   *[other] The columns { $columns } look personal, and whoever gets this file can read them.
}
personal-exceptions = { $count ->
    [one] The column { $columns } shows who had a reserved place or an override, and whoever gets this file can read it.
   *[other] The columns { $columns } show who had a reserved place or an override, and whoever gets this file can read them.
}
personal-cure = Leave out the personal details
personal-cure-each = Leave the personal details out of every list, adding to any that it already hides

## A score in one cell.


## Several files.

needs-cure-source = If each file or sheet is one { $column }, take its name for that
stack-headers-differ = The tables do not all have the same headers. For one, { $has } has { $column }, and { $lacks } does not.
stack-headers-differ-help = If two headers mean the same, spell them alike. If one table only says who the entrants are, join it to the other instead.
command-preset-near = The preset `{ $name }` comes nearest to this table, but does not run on it as it is. { $about }
command-preset-near-help = To see what it still needs, start your command with `{ $command }`.
command-on-two-headers = `--on` takes one header, and no column is headed `{ $typed }`.
command-on-two-headers-help = If the two tables head that column differently, use `{ $flags }`.

## A date that is given as a setting. `$dates` are its readings.

typed-date-help = Write it as year-month-day: { $dates }.
