### Rows that may not be entrants. $row and $rows name rows with their first words, as in: line 7 (`Total`).

# A row, a cell or a column, and something by which to know it.
rows-known-by = { $place } ({ $sign })
rows-above-header = { $count ->
    [one] { CAPITAL($rows) } is above the header, and was left out.
   *[other] { CAPITAL($rows) } are above the header, and were left out.
}
rows-above-header-help = If an entrant is there, move the header to the top of the table.
rows-short = { $count ->
    [one] { CAPITAL($rows) } has fewer cells than the table has columns. Its last cells were taken as blank.
   *[other] { CAPITAL($rows) } have fewer cells than the table has columns. Their last cells were taken as blank.
}
rows-short-help = Check that no cell is missing from the middle of a row.
rows-left-out = { $count ->
    [one] { CAPITAL($rows) } does not look like an entrant, and was left out.
   *[other] { CAPITAL($rows) } do not look like entrants, and were left out.
}
rows-repeated-header = { $count ->
    [one] { CAPITAL($rows) } repeats the header, and was left out.
   *[other] { CAPITAL($rows) } repeat the header, and were left out.
}
rows-left-out-help = Unless a real entrant was left out, there is nothing to do.
rows-cure-keep = Keep such rows as entrants
rows-doubtful = { $doubt ->
    [sum] { CAPITAL($row) } holds the sum of the other rows, but counts as an entrant.
    [mean] { CAPITAL($row) } holds the average of the other rows, but counts as an entrant.
    [highest] { CAPITAL($row) } holds the highest values of the other rows, but counts as an entrant.
    [lowest] { CAPITAL($row) } holds the lowest values of the other rows, but counts as an entrant.
    [full] { CAPITAL($row) } may hold the full marks, but counts as an entrant.
    [nameless] { CAPITAL($row) } has no name, but counts as an entrant.
   *[label] { CAPITAL($row) } is named like a row of totals or statistics, but counts as an entrant.
}
rows-doubtful-help = If it is not an entrant, delete the row.
rows-cure-skip = Say which rows to leave out

## Rows that are headings, such as an age group above its runners.

rows-headings = The rows were grouped under these headings: { $headings }.
rows-headings-help = If one of these is really an entrant, fill in another cell of that row, such as DNS for the result.
rows-no-heading = no heading
# A heading, a file or a sheet in a list.
rows-counted = { $count ->
    [one] { $name } (1 row)
   *[other] { $name } ({ $count } rows)
}

## Rules that add columns or rows, or that split a row into one for each subject, race or side.

rows-column-taken = The rules add a column { $column }, but the table has one of that name already.
rows-column-taken-help = Give one of the two another name.
rows-no-part = { CAPITAL($row) } has no { $column } at all, and was left out.
rows-uneven-parts = { $count ->
    [one] { $column } is filled from 1 column of the table, but { $other } is filled from { $parts }.
   *[other] { $column } is filled from { $count } columns of the table, but { $other } is filled from { $parts }.
}
rows-uneven-parts-help = Give both the same number of columns.
rows-too-many-parts = Splitting the rows would make { $rows } rows, and pass the limit of { $most } rows or 4 GiB.
rows-too-many-parts-help = Delete the columns that you do not need, as each is copied into every new row.
rows-too-many-added = A row for every combination of { $values } would pass the limit of { $most } added rows or 4 GiB.
rows-too-many-added-help = Name only columns whose values all go together, such as every runner with every race.
rows-values-of = { $count ->
    [one] 1 value of { $column }
   *[other] { $count } values of { $column }
}

## The score of a match in one cell.

rows-score-converted = { $date ->
    [yes] { $cell } is not a score. A spreadsheet seems to have turned the score into a date.
   *[no] { $cell } is not a score. A spreadsheet seems to have turned the score into a time.
}
rows-score-converted-help = Format the column as text and type the scores again, or give each side a column of its own.
rows-not-a-score = { $cell } is not a score with a number for each side.
rows-not-a-score-help = Write it like 2-1, or leave it empty if there is no score yet.
