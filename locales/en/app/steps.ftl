add-step = Add a step
steps-rest = Checks, certificates and the rest
step-input = The table
step-merge = Put tables side by side
step-skip = Leave out
step-require = Require
step-unfold = Turn columns into rows
step-complete = Fill in missing rows
step-join = Bring in a table
step-column = Work out a column
step-rank = Rank
step-award = Give prizes
step-decision = A tie that you decided
step-output = Make a list
step-setting = Setting
step-notice = Check
step-role = A column that the rule looks for
step-certificate = Certificates
step-top = The whole rule
remove-step = Remove this step
step-waits = This rests on a step that has a fault.
step-lacks = This needs { $names }, which is not there.
first-rows = Show the first rows
effect-vacant = Not needed for this table
effect-ranked = { $count } ranked, { $ties ->
    [0] no ties
    [one] 1 tie
   *[other] { $ties } ties
}
effect-awarded = { $count } given
effect-filled = { $count ->
    [one] 1 value
   *[other] { $count } values
}
effect-rows = { $before } rows → { $after }
column-is = { $name } is { $value }
new-name = Its name
formula = Formula
as-formula = Type it as a formula
a-formula = A formula…
as-usual = as usual
and = and
or = or
joint = And, or
add-and = and
add-or = or
add-condition = a condition
add-one = set it
add-entry = add
add-key = column
add-value = Add a value
add-term = Add something to this
add-branch = Add a case
add-band = Add a band
add-tier = Add a prize
add-tie-break = Add a tie-break
add-order = Order by…
remove-part = Remove this part
remove-tier = Remove this prize
reorder = Change the order
move-before = Put { $name } before { $other }
operator = Sign
verb = Comparison
verb-is = is
verb-is-not = is not
verb-at-least = is at least
verb-above = is above
verb-at-most = is at most
verb-below = is below
verb-is-blank = is empty
verb-is-not-blank = is filled in
verb-in = is one of
verb-not-in = is none of
verb-contains = contains
leaf-pick = Column or value
leaf-box = Value
leaf-value = A value that I type
leaf-column = a column
leaf-instead = Use a column or a setting instead
field-size = the size of the field
setting-is = a setting: { $value }
setting-with-value = { $name } ({ $value })
wrap-plus = Add something to it
wrap-times = Multiply it
wrap-round = Round it
wrap-zero = Count it as 0 where it is empty
wrap-most = Put a ceiling on it
way = How
way-sum = the sum
way-mean = the mean
way-median = the median
way-max = the highest
way-min = the lowest
way-count = the number
way-count-blank = the number empty
way-stdev = the standard deviation (sample)
way-stdevp = the standard deviation
way-first = the first
way-list = a list
way-countback = the best single results
way-standard = the standard score
way-sum-highest = the sum of the highest
way-sum-lowest = the sum of the lowest
way-mean-trimmed = the trimmed mean
way-highest = the nth highest
way-lowest = the nth lowest
way-by-place = share the points
way-choose = each get the higher points
gathered = { $way } of { $values }
gathered-sum-highest = { $way } { $count } of { $values }
gathered-sum-lowest = { $way } { $count } of { $values }
gathered-mean-trimmed = { $way } of { $values }, without the { $count } highest and lowest
gathered-highest = { $way } of { $values }, where n is { $count }
gathered-lowest = { $way } of { $values }, where n is { $count }
gathered-within = { $what }, for each { $groups }
gathered-over = { $what }, over { $groups }
which-columns = Which columns
which-groups = For each what
whole-table = the whole table
branch = if { $condition }, then { $value }
branch-otherwise = otherwise { $value }
bands = the band of { $value }:
band = from { $from }: { $value }
points = for each { $place }: { $values }. Those who tie { $way }
points-box = The points for each place, from the first
call = { $name }({ $first }{ $others ->
    [0] {""}
   *[other] , { $rest }
})
call-not = not so: { $first }
call-minus = minus { $first }
call-round = { $first } rounded{ $others ->
    [0] {""}
   *[other] {" "}to { $rest } decimals
}
call-floor = { $first } rounded down{ $others ->
    [0] {""}
   *[other] {" "}to { $rest } decimals
}
call-ceil = { $first } rounded up{ $others ->
    [0] {""}
   *[other] {" "}to { $rest } decimals
}
call-abs = the size of { $first }
call-coalesce = { $first }, or if that is empty { $rest }
call-years = the age in years from { $first } on the day { $rest }
call-draw = lots, drawn for each { $rest } with the seed { $first }
call-opponent = the opponent’s { $first }
call-head-to-head = { $first } in the matches between those who are level
call-row = the order of the table
call-sqrt = the square root of { $first }
call-power = { $first } to the power of { $rest }
order-way = Which comes first
order-desc = { $kind ->
    [time] longest first
    [date] latest first
    [text] Z to A
   *[other] highest first
}
order-asc = { $kind ->
    [time] shortest first
    [date] earliest first
    [text] A to Z
    [award] best first
    [rank] best first
   *[other] lowest first
}
order-key = { $key } { $way }
order-key-if = { $key } { $way } if { $condition }, and else the other way
then-by = then by { $key }
tie-break-countback = Best single results, in turn
tie-break-head-to-head = Head to head
tie-break-lottery = A lottery, for every tie
tier = { $name } to { $way } { $amount }
tier-name = The name of the prize
tier-way = Who gets it
tier-top = those in the top
tier-top-note = Counted with the prizes above: after two golds there is no silver
tier-count = the next
tier-count-note = A number, or a share such as 10%, whatever happened above
tier-when = all for whom
tier-when-note = From a mark, or by any other condition
tier-rest = all the rest
tier-rest-note = Everybody who is ranked and has nothing yet
join-ours = The column to match by
join-theirs = Its header in that table
join-pair = { $ours } = its { $theirs }
rank-by-it = Rank by it
ranked-by-nothing = No ranking or prize uses this yet.
way-weighted = a weighted sum
at-most = { $amount } but no more than { $limit }
