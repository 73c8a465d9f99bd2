### The reason for a rank. Each sentence is about one entrant, whom it does not name.
### $who is another entrant. $key is what parted them, $own and $other are their figures in it, and $gap is the
### distance between those. $level lists what they were level on, with `key-figure`.

rank-ahead-by = Ahead of { $who } by { $gap } on { $key }, { $own } to { $other }.
rank-behind-by = Behind { $who } by { $gap } on { $key }, { $own } to { $other }.
rank-ahead = { $how ->
    [figures] Ahead of { $who } on { $key }, { $own } to { $other }.
    [lottery] Ahead of { $who } in the lottery.
    [decision] Put ahead of { $who } by the organisers' decision.
   *[other] Ahead of { $who } on { $key }.
}
rank-behind = { $how ->
    [figures] Behind { $who } on { $key }, { $own } to { $other }.
    [lottery] Behind { $who } in the lottery.
    [decision] Put behind { $who } by the organisers' decision.
   *[other] Behind { $who } on { $key }.
}
rank-level-ahead = { $how ->
    [figures] Level with { $who } on { $level }, and ahead of them on { $key }, { $own } to { $other }.
    [lottery] Level with { $who } on { $level }, and ahead of them in the lottery.
    [decision] Level with { $who } on { $level }, and put ahead of them by the organisers' decision.
   *[other] Level with { $who } on { $level }, and ahead of them on { $key }.
}
rank-level-behind = { $how ->
    [figures] Level with { $who } on { $level }, and behind them on { $key }, { $own } to { $other }.
    [lottery] Level with { $who } on { $level }, and behind them in the lottery.
    [decision] Level with { $who } on { $level }, and put behind them by the organisers' decision.
   *[other] Level with { $who } on { $level }, and behind them on { $key }.
}
rank-level-not-shown = { $is_ahead ->
    [yes] Level with { $who } on { $level }, and ahead of them on a detail that is not shown here.
   *[no] Level with { $who } on { $level }, and behind them on a detail that is not shown here.
}
rank-tied-on = { $is_shared ->
    [yes] Level with { $who } on { $level }, so the place is shared.
   *[no] Level with { $who } on { $level }, so the order of the entries decided.
}
rank-tied = { $is_shared ->
    [yes] Level with { $who }, so the place is shared.
   *[no] Level with { $who }, so the order of the entries decided.
}
rank-none = Not ranked.
rank-alone = Nobody else is ranked here.
rank-by = It goes by { $keys }.
rank-order = The order is by { $keys }.
rank-group-not-shown = The rank is within a group that is not shown here.

## Other entrants. "Listed" is for a list that leaves some out.

who-above = { $is_listed ->
    [yes] the next listed above
   *[no] the next above
}
who-below = { $is_listed ->
    [yes] the next listed below
   *[no] the next below
}
who-another = another entrant
who-others = { $count } others
who-others-listed = { $count } others listed here

## What a ranking goes by.

# $is_unit is for an English name that can follow a figure, such as "points".
key-figure = { $is_unit ->
    [yes] { $value } { $name }
   *[no] { $name } ({ $value })
}
key-figure-had = { $is_unit ->
    [yes] { $value } { $name }
   *[no] { $name } { $value }
}
key-overall = the overall result
key-tie-break = a tie-break
key-head-to-head = head to head
key-lottery = the lottery
key-decision = the organisers' decision
key-best = the best result
key-nth-best = the { $nth } best result
key-one-by-one = the results taken one by one
key-others = others
key-then = { $first }, then { $second }
key-with-way = { $first ->
    [earliest] { $name } (earliest first)
    [latest] { $name } (latest first)
    [lowest] { $name } (lowest first)
   *[highest] { $name } (highest first)
}

## Head to head. The first four stand over a small table, and $who is `matches-these`.

matches-table = Head to head counts only the matches between { $who }.
matches-again = That left { $who } level, so it was done again with just their matches.
matches-incomplete = { $times ->
    [1] Head to head does not count, as { $who } have not all played each other.
    [2] Head to head does not count, as { $who } have not all played each other twice.
   *[other] Head to head does not count, as { $who } have not all played each other { $times } times.
}
matches-still-level = It does not separate them.
matches-these = { $count ->
    [2] these two
   *[other] these { $count }
}
matches-rows = Here are rows { $first } to { $last }.
matches-between = { $count ->
    [one] The match was { $results }.
   *[other] The matches were { $results }.
}
matches-all = Matches: { $results }.
matches-own = Own matches: { $results }.
matches-none = They have no match with each other.

## One match.

match-score = { $side } { $own }–{ $other } { $rival }
match-own-score = { $side } v { $rival } ({ $own })
match-unplayed = { $side } v { $rival } (no result)
match-sides = { $side } v { $rival }
