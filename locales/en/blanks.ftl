### Results that are missing. A notice says what is missing, and then each thing that comes of it.

## Who is meant. `$row` is such as "line 3".

who-on-row = { $name } ({ $row })
who-with-cell = { $name } ({ $cell }, { $row })
who-row-with-cell = { $row } ({ $cell })

## What is missing. `$who` is a list of `$count` of those.

blank-typed = { $count ->
    [one] { CAPITAL($who) } has no result in { $columns }.
   *[other] { CAPITAL($who) } have no result in { $columns }.
}
blank-empty = { $count ->
    [one] { CAPITAL($who) } has nothing filled in for { $columns }.
   *[other] { CAPITAL($who) } have nothing filled in for { $columns }.
}
# Here `$count` is the number of columns.
blank-often-empty = { $count ->
    [one] { $columns } is empty for many entrants, as when not everyone takes a subject.
   *[other] { $columns } are empty for many entrants, as when not everyone takes every subject.
}
# `$who` is a list of such as "Race 2, Bo".
blank-no-row = The table has no row for { $who }.
blank-by-rules = { $count ->
    [one] By the rules, { $who } has no result that counts.
   *[other] By the rules, { $who } have no result that counts.
}
blank-unknown = No result can be worked out for { $who }.
blank-too-many = More results are missing, such as that on { $row }. There are too many to look into each one.

## What comes of it.

blank-unranked = { $count ->
    [one] So this entrant is not ranked.
   *[other] So they are not ranked.
}
blank-unranked-in = { $count ->
    [one] So this entrant is not ranked in { $columns }.
   *[other] So they are not ranked in { $columns }.
}
# Of their teams, or of others whose results depend on theirs.
blank-others-unranked = { $count ->
    [one] { CAPITAL($who) } is not ranked in { $column }.
   *[other] { CAPITAL($who) } are not ranked in { $column }.
}
blank-passed-over = Only the other values count towards { $columns }.
blank-none-left = Once the highest and the lowest are dropped, no value is left for { $columns }.
blank-falls-through = In { $columns }, a missing value meets none of the conditions, and so gets what is meant for all the rest.

## What to do.

blank-fill-in = Fill in what is missing.
blank-fill-in-if-due = If those results are still to come, the places may change.
# The words to type are the same in every language.
blank-type-no-result = Where there is no result, type DNF, absent or a dash.
blank-add-rows = Add any row that was left out by mistake.
blank-keep-blank = To leave it empty, start that formula with { $start }.
