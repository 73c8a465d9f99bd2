### Ties for an award, its caps, the organisers' decisions, and entrants' choices.

## An award and a cap, within a sentence.

prize-unnamed = tier { $number }
# Where the name of the tier is not enough.
prize-of-award = { $tier } in { $award }
prize-in-group = { $prize } in the group { $group }
prize-cap = the cap for { $column } { $value }

## Ties. `$who` lists the tied.

prize-tie = { $places ->
    [one] { CAPITAL($who) } tie for { $prize }, with 1 place left.
   *[other] { CAPITAL($who) } tie for { $prize }, with { $places } places left.
}
prize-tie-at-cap = { CAPITAL($who) } tie for { $prize }, and { $cap } has no room for them all.
prize-level-on = They are level on { $column }, at { $value }.
prize-none-gets-it = None of them gets it.
prize-all-get-it = All of them get it.
prize-first-get-it = { $count ->
    [one] The one who comes first in the table gets it.
   *[other] The { $count } who come first in the table get it.
}
prize-by-table-order = It goes by the order of the table.
prize-settle-help = The rules leave this tie for a person to settle.
prize-cure-tie-break = Add a tie-break, such as a drawing of lots
prize-cure-decide = Record your decision in a column of the table
prize-cure-ties = Choose whether all, none or the first of the tied get it
prize-cure-split = Go by the order of the table

## Numbers of places.

prize-places-empty = { $column } sets the number of places, but it is empty here.
prize-places-differ = { $column } sets the number of places, but it is { $value } here and { $other } on { $row }.
prize-places-group-help = Give every row of the group { $group } the same value.
prize-places-help = Give every row the same value.
prize-cure-places-table = Take the places from a table of the groups
prize-bare-fraction = This gives { $value }, which is neither a whole number of places nor a share.
prize-bare-fraction-help = Write a share with %, as in 10%. Or multiply it by { $field }, the size of the field.
prize-no-number = This gives no number of places for a field of { $size }.
prize-no-number-help = Give the { $call } a last value, such as 0, and divide by nothing that is zero.
prize-cap-not-whole = The cap on { $column } is { $value } here, which is not a whole number of places.
prize-cap-not-whole-help = Correct it, or round it in the rules.
prize-caps-differ = { CAPITAL($cap) } is { $value } on { $row } and { $other } on { $other_row }. Each row is held to its own.
prize-too-many = At most { $most } may have { $prize }, but { $count } would: { $who }.
prize-too-many-help = Correct those rows.
prize-cure-most = Allow more

## What the organisers decided, whatever the rank.

prize-unknown-decision = The decision must be { $values }, and not { $cell }.
prize-unknown-decision-help = Write one of those, or { $none } for no award. To go by rank, leave it empty.
prize-decisions-past-places = { $places ->
    [one] The organisers' decisions give { $prize } to { $count }, which is more than its 1 place.
   *[other] The organisers' decisions give { $prize } to { $count }, which is more than its { $places } places.
}
prize-decision-past-cap = The organisers' decision for { $who } passes { $cap }.

## Choices. `$choice` is what was chosen.

prize-a-place = a place
prize-chosen-again = { CAPITAL($who) } chooses { $choice } again on { $row }, which counts for nothing.
prize-no-chooser = This row has no { $column }, so it cannot be told whose choice it is.
prize-two-decisions = The organisers' decisions give { $who } both { $choice } and { $other }, and an entrant may hold only one.
prize-two-decisions-help = Keep just one of those decisions.
prize-cure-one-choice = Let a decision hold only for the choice that it names
prize-taken-back = { CAPITAL($who) } ({ $row }) was turned down for { $choice } and went on to another choice. But in the end there is a place for them there, so this result would not be fair.
prize-taken-back-help = This comes of how ties, caps and reserved places meet here. A person must settle it.
