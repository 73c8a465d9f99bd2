### Reasons: the outcome, the facts that any reason may give, and what stands round them when they are printed.
### A $name is a column's name or a short noun phrase, such as "the sum of p1 to p6". It has no article of its own.

reason-not-shown = This was decided by details that are not shown here.

## The outcome. $place is "2nd", or `outcome-figure`. $count is how many are ranked.

outcome-figure = { $value }
outcome-place = { $place }
outcome-place-of = { $place } of { $count }
outcome-place-in = { $place } in { $group }
outcome-place-of-in = { $place } of { $count } in { $group }
# $is_participle is for an English name such as "qualified".
outcome-none = { $is_participle ->
    [yes] not { $name }
   *[no] no { $name }
}
outcome-in-summary = { $name } { $value }
outcome-heading = { CAPITAL($name) }: { $value }
outcome-heading-none = { CAPITAL($lack) }
outcome-sentence = { CAPITAL($outcome) }.
outcome-nothing = these rules have no ranking and no award
outcome-nothing-shown = no ranking or award is shown

## Facts about one row. A $bound is one of `bound-by-size` and `bound-by-order`.

fact-is = { CAPITAL($name) } is { $value }.
fact-is-not = { CAPITAL($name) } is { $value }, not { $other }.
fact-compares = { CAPITAL($name) } is { $value }, which is { $bound }.
fact-too-few = There are too few { $things }: { $count }, where it takes { $least }.
fact-missing = There is no value for { $name }.
fact-opponent-missing = There is no value for the opponent's { $name }.
fact-no-results = There are no results.
fact-no-value = The rules give no value in this case.
fact-no-case = None of the special cases applies.
fact-more = Other conditions play a part too.
fact-marked = { $holds ->
    [yes] This entry is marked “{ $name }”.
   *[no] This entry is not marked “{ $name }”.
}
fact-applies = { $holds ->
    [yes] “{ CAPITAL($name) }” applies.
   *[no] “{ CAPITAL($name) }” does not apply.
}
fact-contains = { $holds ->
    [yes] { CAPITAL($text) } contains “{ $part }”.
   *[no] { CAPITAL($text) } does not contain “{ $part }”.
}
fact-condition = { $holds ->
    [yes] A condition of the rules is met.
   *[no] A condition of the rules is not met.
}

## What a value is, or must be.

bound-by-size = { $relation ->
    [less] under { $value }
    [more] over { $value }
    [not-less] not under { $value }
    [not-more] not over { $value }
    [at-most] at most { $value }
    [at-least] at least { $value }
    [different] not the same as { $value }
   *[same] the same as { $value }
}
# For dates and text.
bound-by-order = { $relation ->
    [less] before { $value }
    [more] after { $value }
    [not-less] not before { $value }
    [not-more] not after { $value }
    [at-most] no later than { $value }
    [at-least] no earlier than { $value }
    [different] not the same as { $value }
   *[same] the same as { $value }
}

## Values.

value-none = none
value-about = about { $value }
value-plus = +{ $value }
value-flag = { $holds ->
    [yes] yes
   *[no] no
}
# The end of a row of results that is cut short.
value-more = and { $count } more

## Names.

# A ranking and an award that the rules give no name.
name-rank = rank
name-award = award
# "grade A"
name-tier = { $award } { $tier }
# "bib 12"
name-numbered = { $kind } { $number }
# A name that is in two cells.
name-parts = { $first } { $second }
name-with-value = { $name } ({ $value })
name-place-within = the place within the { $groups }
name-worked-out = the calculated figure

## Groups, as in `name-for-group`.

name-for-group = { $what } for { $group }
group-all = all entrants
group-any = the { $columns }
# "Alder (A)", for a team in a pool.
group-within = { $inner } ({ $outer })
group-blank = those with no { $name }
group-flag = { $holds ->
    [yes] with “{ $name }”
   *[no] without “{ $name }”
}

## A printed explanation.

explain-title = { $entrant }: { $summary }
explain-from = from { $places }
explain-places = { $first }; and { $second }
explain-setting = { $name }: { $value } for this run, in place of { $usual }.
# For a setting that the rules leave empty.
explain-setting-given = { $name }: { $value }.
explain-in-detail = In detail:
# Whether the entrant has a tier.
explain-held = { $is_held ->
    [yes] yes
   *[no] no
}
explain-rule = The rules have it as: { $rule }
explain-row-by-row = Row by row:
explain-more-rows = { $count ->
    [one] There is 1 more row.
   *[other] There are { $count } more rows.
}

## When the entrant that is asked about is not found.

explain-no-id = No entrant has the id { $who }.
explain-no-cell = No cell of the table holds { $who }.
explain-spell-it = Write it as the table does.
explain-did-you-mean = Did you mean { $names }?
explain-matches = These are its matches.
