### The reason for an award. Each sentence is about one entrant, whom it does not name.
### $tier is a prize or a grade: "Gold", "grade B", or `award-clear-of`.

## Outside the competition for places. A fact may follow each.

award-fixed = The organisers set this, whatever the rank.
award-unranked = It goes only to those who are ranked.
award-not-eligible = Not eligible.

## A tier that was missed.

# $line is `award-cut-off`. $way says whether the entrant's figure was too low, too slow or too high.
award-missed-by = { $way ->
    [slower] Missed { $line } by { $gap } on { $key }, { $own } to { $other }.
   *[other] Missed { $line } by { $gap } on { $key }, { $own } to { $other }.
}
# It is not plain where somebody further down has the tier too, as by a reserved place.
award-cut-off = { $is_plain ->
    [yes] the cut-off for { $tier }
   *[no] the last open place for { $tier }
}
award-needs = { $miss ->
    [short] For { $tier }, { $name } must be { $bound }. It is { $value }, which is { $gap } short.
    [over] For { $tier }, { $name } must be { $bound }. It is { $value }, which is { $gap } over.
   *[other] For { $tier }, { $name } must be { $bound }. It is { $value }.
}
award-condition-unmet = The condition for { $tier } is not met.
award-no-place-left = There was no place left for { $tier }.
award-closed = The places for { $tier } ended further up.
# "…, as school Northfield had…"
award-capped = Passed over for { $tier }, as { $kind } { $group } had reached its limit of { $limit }.
award-capped-by-tie = Its last place went to a level entrant who comes earlier among the entries.
award-last-had = { CAPITAL($who) } had { $figure }.
award-listed-higher = All who are listed with { $tier } are ranked higher.
award-nothing-higher = Nothing higher than these was reached either.
award-otherwise = With none of these, it is { $value }.

## The last entrant that got a tier.

who-last = { $is_plain ->
    [yes] the last to get { $tier }
   *[no] the last to get an open place for { $tier }
}
who-last-clear = the last to stay clear of { $tier }
who-last-in-tier = the last to get it by rank
who-last-listed = the last listed with { $tier }

## A tier that was won. $place is one of the two after these.

award-took = Took { $place } by rank.
award-took-with = Took { $place } by rank, with { $figure }.
award-one-of-places = { $count ->
    [one] the one place for { $tier }
   *[other] one of the { $count } places for { $tier }
}
award-open-place = a remaining place for { $tier }
award-to-all = It goes to everyone who has nothing higher.
award-listed-in-order = Nobody listed with less than { $tier } is ranked as high.

## A tie for the last places. One of the other four follows the first.

award-tie = { $count ->
    [one] { $size } entrants were level at the last place for { $tier }.
   *[other] { $size } entrants were level at the last { $count } places for { $tier }.
}
award-tie-split = The order of the entries decided.
award-tie-by-rule = { $is_given ->
    [yes] The rules give it to them all.
   *[no] The rules give it to none of them.
}
award-tie-nearest = { $is_given ->
    [yes] All of them get it, as that comes at least as near to the aim of { $quota } as leaving them out.
   *[no] None of them gets it, as that comes nearer to the aim of { $quota } than taking them all.
}
award-tie-midrank = { $is_given ->
    [yes] All of them get it, as their average position is within { $quota }.
   *[no] None of them gets it, as their average position is past { $quota }.
}

## The list of tiers.

award-verdict = { $is_held ->
    [yes] { $tier }: yes.
   *[no] { $tier }: no.
}
# Between the reasons for two tiers of one name.
award-next-round = Then came a further round.
# A tier with no name, such as the middle of a league table.
award-nameless = None
award-clear-of = staying clear of { $tier }
award-the-rest = the bottom places
award-overrides = { $count ->
    [one] 1 place went by the organisers' decision.
   *[other] { $count } places went by the organisers' decision.
}

## How many places a tier has. $field is `quota-entrants`, and $exact is the number before it is rounded.

quota-places = { $count ->
    [one] It has 1 place.
   *[other] It has { $count } places.
}
quota-top = It reaches to the top { $count }.
quota-entrants = { $count ->
    [one] 1 entrant
   *[other] { $count } entrants
}
quota-its-share = its share
quota-share = { $rounding ->
    [down] That is { $share } of { $field } ({ $exact }), rounded down.
    [up] That is { $share } of { $field } ({ $exact }), rounded up.
    [nearest] That is { $share } of { $field } ({ $exact }), rounded.
   *[exact] That is { $share } of { $field }.
}
quota-by-field = { $rounding ->
    [down] That is the number for { $field } ({ $exact }), rounded down.
    [up] That is the number for { $field } ({ $exact }), rounded up.
    [nearest] That is the number for { $field } ({ $exact }), rounded.
   *[exact] That is the number for { $field }.
}
quota-fraction = { $rounding ->
    [down] That is { $exact }, rounded down.
    [up] That is { $exact }, rounded up.
   *[nearest] That is { $exact }, rounded.
}
quota-left = { $count ->
    [one] With { $above } placed already, that leaves 1 place.
   *[other] With { $above } placed already, that leaves { $count } places.
}
quota-handed-down = { $count ->
    [one] With { $handed } that a tie left empty above, that makes 1 place.
   *[other] With { $handed } that a tie left empty above, that makes { $count } places.
}

## An applicant's choices. $choice is one of the first three.

choice-this = this choice
choice-nth = the { $nth } choice
choice-nth-named = the { $nth } choice ({ $group })
choice-is-nth = This is the { $nth } choice.
# "school Northfield"
choice-full = { $kind } { $group }
choice-fate = { $fate ->
    [fixed] The organisers decided { $choice }.
    [given] { CAPITAL($choice) } was given.
    [unranked] The entrant is not ranked for { $choice }.
    [not-eligible] The entrant is not eligible for { $choice }.
    [repeat] { CAPITAL($choice) } repeats an earlier one.
    [not-needed] { CAPITAL($choice) } was not needed.
    [condition] The condition for { $choice } is not met.
    [capped] { CAPITAL($choice) } was turned down, as { $full } had reached its limit.
    [lost-tie] { CAPITAL($choice) } was lost in a tie for its last place.
    [closed] The places for { $choice } ended at a tie further up.
    [below] The entrant is below the cut-off for { $choice }.
   *[no-places] { CAPITAL($choice) } had no place to give.
}

## The table of choices.

choice-got = Got { $choice }.
choice-got-none = Got none of these choices.
choice-got-none-of-first = Got none of the first { $count } choices.
choice-heading-choice = choice
choice-heading-cut-off = cut-off
choice-heading-outcome = outcome
choice-fate-label = { $fate ->
    [fixed] set by the organisers
    [given] given
    [unranked] not ranked
    [not-eligible] not eligible
    [repeat] a repeat of an earlier one
    [not-needed] not needed
    [condition] its condition is not met
    [capped] { $full } had reached its limit
    [lost-tie] lost in a tie for the last place
    [closed] ended at a tie further up
    [below] below the cut-off
   *[no-places] no place to give
}
choice-fate-with-value = { $fate } ({ $value })
choice-note = The cut-off is the last who got in. How high anyone put a choice makes no difference to who gets it.
