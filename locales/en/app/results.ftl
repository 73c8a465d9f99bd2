next-handout = Next: hand out
stale = Out of date
lists = Lists
cutoffs = Cut-offs
no-cutoffs = This rule has no cut-offs, and nothing to chart.
find = Find a name or number
filter = Filter
filter-none = No filter
filter-value = Show only
filter-any = Any
filter-too-many = This column has too many values. Search for one.
list-count = { $count ->
    [one] 1 row. Choose it to see why.
   *[other] { $count } rows. Choose one to see why.
}
list-found = { $found } of { $count } rows
list-part = part
reasons = Reasons
reasons-none = This rule works nothing out for this row.
reasons-working = How this was worked out
tier-got = { $tier }: yes.
tier-missed = { $tier }: no.
checks-title = { $count ->
    [one] 1 thing to check. It may change who wins
   *[other] { $count } things to check. They may change who wins
}
checks-all = Show all { $count }
accept = That’s fine
accept-all = These are all fine
notes-title = { $count ->
    [one] 1 other note
   *[other] { $count } other notes
}
more-faults = { $count ->
    [one] There is 1 more fault.
   *[other] There are { $count } more faults.
}
same-person = Are these the same?
show-step = Show the step
show-text = Line { $line } of the rule
show-row = Correct row { $line }
show-column = Show the column { $column }
untaken = “{ $text }” could not be used for: { $label }.
untaken-drop = Go back to the old value
uncounted = The column { $column } is new. It looks like a result, but the rule does not count it.
uncounted-count = Count it
uncounted-leave = Leave it out
tie-title = A tie: { $names }
tie-decide = Decide this tie in “{ $rank }”
tie-order = Put them in an order
tie-share = Let them all have it
tie-lots = Draw lots
tie-as-rule = Leave it to the rule
tie-who-next = { $done ->
    [0] Who comes first?
   *[other] Who comes next?
}
tie-why = What decided it?
tie-will-read = { $loser } will read: “lost { $why } to { $winner }”.
tie-record = Record this
tie-start-again = Choose again
why-play-off = the play-off
why-jury = the jury’s vote
why-toss = the toss
why-organiser = the organiser’s decision
changes-title = What has changed
changes-count = { $count ->
    [0] The new tables change nobody’s place or prize.
    [one] The new tables change the place or prize of 1 entrant.
   *[other] The new tables change the place or prize of { $count } entrants.
}
changes-who = Who
changes-what = Before and after
same-all = Take all { $count } pairs of names as the same
same-as = This is the same as someone else in the list
same-as-who = The other name
same-as-unknown = No other entrant is called { $name }.
blank-as-zero = Count an empty “{ $column }” as 0
shared-first = { $names } are level at the top. Decide this tie
word-as-zero = Count “{ $word }” in “{ $column }” as 0
