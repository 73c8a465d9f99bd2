### Several tables in one run: put one under another, or joined side by side.

stack-nothing = There is no table to read.
stack-nothing-help = Choose a file.
# $tables is a list such as: 9A.csv (30 rows) and 9B.csv (28 rows).
stack-sheets = { $count ->
    [one] One sheet of { $file } was read: { $tables }.
   *[other] { $count } sheets of { $file } were read as one table: { $tables }.
}
stack-folder = { $count } tables in { $folder } were read as one: { $tables }.
stack-tables = { $count } tables were read as one: { $tables }.

## Tables that may count twice.

stack-same-file = This is the same file as { $earlier }, so its rows would count twice.
stack-same-file-help = Choose it only once.
stack-same-stem = This file and { $earlier } look like one table saved in two formats, so its rows may count twice.
stack-same-stem-help = Take one of them away. If they are different tables, rename one.
stack-same-rows = { $table } has just the same rows as { $earlier }, and both count.
stack-same-rows-help = If one is a copy, take it away.
stack-same-name = This table and { $earlier } would both be called { $name }, so they would count as one.
stack-same-name-help = Rename one of them.
stack-range-differs = The columns from { $first } to { $last } include { $column } in { $has }, but not in { $lacks }.
stack-range-differs-help = Give both tables the same columns between those two, or list the columns one by one in the rules.

## A table that the rules look things up in, such as a list of entries. $name is what the rules call it.

stack-join-missing = The rules need a second table called { $name }, but none was given.
stack-join-missing-help = If your results are in a workbook, you can add it there as a sheet of that name.
stack-cure-give-table = Choose the file for { $name }
stack-join-written = A table was given for { $name }, but the rules have that table's rows written in them already.
stack-join-written-help = Keep just one of the two.
stack-join-several = More than one table was given for { $name }.
stack-join-several-help = Give just one, or put them in one folder and give that.
stack-join-renamed = There is a column { $column } already, so the one from { $file } is called { $renamed }.
