### What is allowed, but is more often a mistake.

## In the table.

doubt-leading-time = { CAPITAL($who) } comes first in { $ranking } with a time of { $time }.
doubt-zero-time-help = If that means no finish, type DNF in its place.
doubt-midnight-help = If the finish was after midnight, give the times with their dates, or write 0:20:00 as 24:20:00.
doubt-cure-above-zero = Rank only the times that are above zero
doubt-fewer-rows = { $fewest ->
    [one] The lowest total comes first in { $ranking }, but { $who } has 1 row to add up and { $other } has { $most } rows.
   *[other] The lowest total comes first in { $ranking }, but { $who } has { $fewest } rows to add up and { $other } has { $most } rows.
}
doubt-fewer-rows-help = Add the missing rows, or someone may win by having missed a part.
doubt-cure-complete = Add an empty row for each one that is missing
doubt-cure-only-complete = Rank only those who have them all
doubt-blank-side = The match on { $row } has a blank side: { $column } is empty.
doubt-blank-side-help = Fill it in, or the match counts for the other side alone.
doubt-cure-bye = Count such a match as a bye
doubt-nobody = { CAPITAL($row) } is left out, as { $name } is no team or entrant.
doubt-cure-somebody = Count { $name } as an entrant

## In the rules.

doubt-divided-by-zero = For { $who }, { $formula } divides by zero. That gives no value, and it decides a place in { $column }.
doubt-divided-by-zero-help = A missing value ranks last and passes no test. For a ratio such as won to lost, write { $ratio }, which has the same order. Or say what it should be, as in { $guarded }.
doubt-one-value = { $call } looks at just one value of the same row.
doubt-one-value-help = For the whole column write { $whole }, or name a group after { $within }.
doubt-cure-whole-column = Use the whole column
doubt-setting-hides = In the rules' formulas, { $name } means the setting of that name, and not the table's column.
doubt-setting-hides-help = To use the column, give the setting another name.
doubt-replaced = The new column { $new } replaces the table's column { $old }.
doubt-field-hides = { $hidden ->
    [setting] In a number of places, { $name } means the size of the field, and not the setting of that name.
   *[column] In a number of places, { $name } means the size of the field, and not the column of that name.
}
doubt-field-hides-help = To use it, give it another name with a formula such as { $formula }, and write that name here.

## Round the words of a notice that the rules themselves give.

doubt-asked = { $text }.
doubt-asked-on-rows = { $text } ({ $rows }).
doubt-asked-help = { CAPITAL($text) }.
