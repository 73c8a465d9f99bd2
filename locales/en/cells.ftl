### Cells that cannot be read, or could be read in two ways.

## A cell that does not fit its column.

cell-is-not = { $kind ->
    [number] { $cell } is not a number.
    [time] { $cell } is not a time.
    [date] { $cell } is not a date.
    [parts] { $cell } does not have the parts that the rules ask of a time in this column.
   *[other] { $cell } is not a number, a time or a date.
}
cell-nor-any-other = Nor is any other cell of this column.
cell-too-long = { $cell } passes the limit of { $most } digits.
cell-sixty = { $cell } has a part that is too large for a time, such as 60 or more seconds.
cell-no-such-day = { $cell } is not a day of the calendar.
cell-time-two-ways = { $cell } could be hours, minutes and seconds, or minutes, seconds and a fraction of a second.
cell-time-two-ways-help = Write it as 1:02:35 or as 1:02.35.
cell-correct = Correct the cell.
cell-write-its-worth = If it means that there is no result, leave the cell empty or type a dash. Otherwise put in what it counts as.
cell-write-plainly = Write each as a plain number in one unit, or as a time such as 1:02:35.
cell-words-have-no-order = The rules do not say which of these words is the best. Put numbers in their place, or give their order.
cell-uncalculated = This formula was written by a program and never calculated, so it has no value.
cell-uncalculated-help = Open the workbook in a spreadsheet program, recalculate it (Ctrl+Shift+F9 in LibreOffice) and save it.
cell-error = { $cell } is an error of the spreadsheet, not a value.
cell-error-help = Mend the formula, and save the workbook.
cell-not-yes-or-no = { $cell } is neither a yes nor a no, and the rules need one of those here.
# The words to type are the same in every language.
cell-not-yes-or-no-help = For yes, write yes, y, true, 1 or x. For no, write no, n, false or 0, or leave the cell empty.
cell-not-in-list = { $cell } is not one of { $values }.
cell-write = Write { $meant }.
cell-only-listed-count = The rules say what each of these values counts for, and know no other.
cell-default-is-not = { $kind ->
    [time] The rules use { $column } as a time, and this default is not one.
    [date] The rules use { $column } as a date, and this default is not one.
    [flag] The rules use { $column } as a yes or a no, and this default is neither.
    [list] The rules use { $column } as a value from a list, and this default is not one.
   *[number] The rules use { $column } as a number, and this default is not one.
}
cell-default-help = Write it as a cell of that column would be written.

## Rows that are broken.

cell-open-quote = A quote opens a cell here and is never closed.
cell-open-quote-help = Close it or remove it. A quote inside a quoted cell is written twice ("").
cell-extra = { $width ->
    [one] Cell { $position } of this row holds { $cell }, but the table has only 1 column.
   *[other] Cell { $position } of this row holds { $cell }, but the table has only { $width } columns.
}
cell-extra-help = If a cell has the separator in it, put quotes round that cell. If this is one more column, give it a header.

## Two cells of one column that cannot be compared. `$row` is where the other one is.

cell-mixed = { $how ->
    [percent] { $cell } is a percentage, but { $other } on { $row } is not.
    [currency] { $cell } is in one currency, but { $other } on { $row } is in another.
    [gap] { $cell } looks like a gap to the leader, but { $other } on { $row } is a whole time.
    [points] { $cell } has points between the parts of a time, but { $other } on { $row } has a point before a fraction.
    [zone] { $cell } has no time zone, but { $other } on { $row } has one.
    [decimal] { $cell } is written with a decimal comma, but { $other } on { $row } with a decimal point.
   *[date] { $cell } has the month first, but { $other } on { $row } has the day first.
}
cell-mixed-help = { $how ->
    [percent] Write every cell of the column with %, or none.
    [currency] Convert them to one currency.
    [gap] Write each entrant's whole time. If all are gaps, write the leader's as +0:00.
    [points] Write all the parts in every cell, with colons between them.
    [zone] Give every time of day an offset from UTC, or none.
    [decimal] Use one decimal mark for the whole column.
   *[date] Write all dates one way.
}
cell-unknown-zone = { $cell } cannot be compared with { $other } on { $row }, as the name { $zone } does not tell how far its zone is from UTC.
cell-unknown-zone-help = Write an offset in place of that name, such as +08:00 or -06:00.
cell-out-of-other = { $cell } is not out of the same number as { $other } on { $row }.
cell-out-of-other-help = Write every mark of the column out of one number, or all as plain numbers.
cell-half = { $cell } could be a half, or 1 out of 2.
cell-half-help = If it is a half, write ½ or 0.5.
cell-half-else-help = If it is 1 out of 2, write 1.

## Decimal marks and the order of dates.

cell-other-mark = { $cell } does not fit the decimal mark { $mark } that was chosen.
cell-thousands-or-decimals = { $cell } could have three decimal places or be in the thousands.
cell-none-settles = No other cell of the column settles it.
cell-other-order = { $month_first ->
    [yes] { $cell } has the day first, but the rules say that the month comes first.
   *[no] { $cell } has the month first, but the rules say that the day comes first.
}
cell-day-or-month = { $cell } could have the day or the month first.

## How a column was read.

cell-read-with-point = In column { $column }, { $cell } is read with a decimal point, and not as thousands.
cell-digits-left = In column { $column }, { $cell } on { $row } has more than one number. Only the first counts.
cell-digits-left-help = If the rest is part of the result, write it all as one number, or put it in a column of its own.
cell-short-year = In column { $column }, { $cell } has a year of two digits. Such years are read as 1930 to 2029.
cell-off-utc = In column { $column }, { $cell } has an offset from UTC. The column is compared in UTC.
cell-local-zone = In column { $column }, { $cell } names a zone but not its offset from UTC. The column is compared as its clock showed.
cell-odd-time = { $unit ->
    [seconds] In column { $column }, { $cell } on { $row } is read as seconds, which is far from { $other } on { $other_row }.
    [minutes] In column { $column }, { $cell } on { $row } is read as minutes and seconds, which is far from { $other } on { $other_row }.
    [hours] In column { $column }, { $cell } on { $row } is read as hours, which is far from { $other } on { $other_row }.
   *[day] In column { $column }, { $cell } on { $row } is read as more than a day, and { $other } on { $other_row } as hours.
}
cell-lost-format-help = It may be a part of a day, in a cell that has lost its time format. Format it as the others are.
cell-add-colons-help = If it is minutes or hours, write it with colons, as 58:40 or 1:01:15.
cell-taken-for-hours-help = If a spreadsheet took minutes and seconds for hours and minutes, type such times as 0:23:45.
cell-add-seconds-help = If it is hours and minutes, add its seconds, as in 1:05:00.
cell-percent-as-marks = The percentages in { $columns } are taken for marks out of 100, so 85% is 85.
cell-percent-as-shares = The percentages in { $columns } are worked with as shares, so 85% is 0.85 and not 85.
cell-out-of-as-marks = The marks in { $columns } are taken without what they are out of, so 8 / 10 is 8.

## Cures, as a button would say them.

cell-cure-no-result = Count { $cell } as no result
cell-cure-decimal = Read 1{ $mark }5 as one and a half
cell-cure-any-decimal = Let the cells tell the decimal mark
cell-cure-order = List the values of this column from first to last
cell-cure-add-to-list = Put { $cell } at its place in this column's list
cell-cure-type = { $reading ->
    [number-in-text] Take just the number from each cell of { $column }
    [time-in-text] Take just the time from each cell of { $column }
    [time] Read { $column } as times
    [hours] Read { $column } as hours, minutes and seconds
    [minutes] Read { $column } as minutes and seconds
    [fraction] Read { $column } as minutes, seconds and a fraction
    [day-first] Read { $column } as dates with the day first
    [month-first] Read { $column } as dates with the month first
    [flag] Read { $column } as yes or no
   *[text] Read { $column } as text, which goes in the order of a dictionary
}
