### How a column was worked out, and what its parts are called.
### An argument is a figure, a name, or a name with its figure, as in "round 1 (40)".

## Steps.

work-none = There is none.
work-constant = It is { $value } for everyone.
work-same = It is the same as { $value }.
# It follows a fact.
work-so = So it is { $value }.
work-makes = { CAPITAL($sum) } makes { $value }.
work-from = { CAPITAL($name) } is { $value }, from { $results }.
work-band = { $is_label ->
    [yes] { CAPITAL($tested) } belongs in { $value }.
   *[no] { CAPITAL($tested) } is in the band that gives { $value }.
}
work-count-matches = { $count ->
    [0] { CAPITAL($group) } has no such match.
    [one] { CAPITAL($group) } has 1 such match.
   *[other] { CAPITAL($group) } has { $count } such matches.
}
work-count-entries = { $count ->
    [0] No entry for { $group } counts towards this.
    [one] One entry for { $group } counts towards this.
   *[other] { $count } entries for { $group } count towards this.
}

## Where only some results count. $which is one of the `kept-` names.

work-one-counts = { CAPITAL($which) } counts: { $result }.
work-added = { CAPITAL($which) } count: { $results }, which add up to { $value }.
work-averaged = { CAPITAL($which) } count: { $results }, which average { $value }.
work-dropped = Not counted: { $results }.
kept-all = { $count ->
    [one] the only result
    [2] both results
   *[other] all { $count } results
}
kept-highest = { $count ->
    [one] the highest result
   *[other] the { $count } highest results
}
kept-lowest = { $count ->
    [one] the lowest result
   *[other] the { $count } lowest results
}
kept-middle = { $count ->
    [one] the middle result
   *[other] the { $count } middle results
}

## Noun phrases.

name-operation = { $operator ->
    [minus] { $left } minus { $right }
    [times] { $left } times { $right }
    [share] { $left } of { $right }
    [divided] { $left } divided by { $right }
   *[plus] { $left } plus { $right }
}
name-and-so-on = { $sum }, and so on,
name-range = { $first } to { $last }
name-result = result
name-results = results
# "9 (race 2)"
name-result-in = { $value } ({ $label })
# "0 (no homework)"
name-stand-in = { $value } (no { $name })
# Just those values that meet a condition.
name-qualifying = qualifying { $name }
# In place of an ordinal that differs from row to row.
name-nth = number { $number }
name-count-all = the number of entries
name-count-qualifying = the number of qualifying entries
name-count-with = the number of entries with { $name }
name-count-equal = the number of entries with { $name } { $value }
name-count-within = the number of entries with { $name } { $bound }

## The result of each function. Where $across is yes, $values lists columns; otherwise it is one column, down a group.

function-sum = the sum of { $values }
function-mean = { $across ->
    [yes] the average of { $values }
   *[no] the average { $values }
}
function-min = { $across ->
    [yes] the lowest of { $values }
   *[no] the lowest { $values }
}
function-max = { $across ->
    [yes] the highest of { $values }
   *[no] the highest { $values }
}
function-count = the number of results among { $values }
function-sum-highest = { $across ->
    [yes] the sum of the { $count } highest of { $values }
   *[no] the sum of the { $count } highest { $values }
}
function-sum-lowest = { $across ->
    [yes] the sum of the { $count } lowest of { $values }
   *[no] the sum of the { $count } lowest { $values }
}
function-highest = { $across ->
    [yes] the { $nth } highest of { $values }
   *[no] the { $nth } highest { $values }
}
function-lowest = { $across ->
    [yes] the { $nth } lowest of { $values }
   *[no] the { $nth } lowest { $values }
}
function-first = { $across ->
    [yes] the first of { $values }
   *[no] the first { $values }
}
function-countback = countback
function-round = { $places ->
    [unknown] { $value } rounded
    [0] { $value } rounded to a whole number
    [one] { $value } rounded to 1 decimal place
   *[other] { $value } rounded to { $places } decimal places
}
function-floor = { $places ->
    [unknown] { $value } rounded down
    [0] { $value } rounded down to a whole number
    [one] { $value } rounded down to 1 decimal place
   *[other] { $value } rounded down to { $places } decimal places
}
function-ceil = { $places ->
    [unknown] { $value } rounded up
    [0] { $value } rounded up to a whole number
    [one] { $value } rounded up to 1 decimal place
   *[other] { $value } rounded up to { $places } decimal places
}
function-abs = { $value } without its sign
function-contains = whether { $value } contains { $part }
function-years = the number of whole years from { $from } to { $to }
function-draw = the lottery number
function-band = the band of { $value }
function-choose = the value for { $value }
function-by-place = the share for { $value }, pooled among any who tie there,
function-median = the middle value of { $values }
function-deviation = the standard deviation of { $values }
function-mean-trimmed = the average, without the { $count } highest and lowest, of { $values }
function-list = the list of { $values }
function-opponent = the opponent's { $value }
function-head-to-head = { $value } head to head
function-sqrt = the square root of { $value }
function-power = { $value } to the power of { $power }
function-ln = the natural logarithm of { $value }
function-log10 = the logarithm of { $value }
function-ordinal = { $value } as a place
function-piece = part { $number } of { $value }
function-to-number = { $value } as a number
function-to-time = { $value } as a time
function-join = { $values } put together
function-negate = minus { $value }
