### The results page. Its reasons have files of their own.

# The page's fonts, as CSS lists them. The braces and quotes mark it as a setting, not a sentence.
page-fonts = {"system-ui,sans-serif"}

# For rules that do not name their ranking or their award.
page-heading-rank = rank
page-heading-award = award

page-views = Lists
page-entrants = { $count ->
    [one] 1 entrant
   *[other] { $count } entrants
}
page-rows = { $count ->
    [one] 1 row
   *[other] { $count } rows
}
# Where an entrant has several rows, so there are always two or more of those.
page-entrants-in-rows = { $entrants ->
    [one] 1 entrant in { $rows } rows
   *[other] { $entrants } entrants in { $rows } rows
}
page-search = Find a name or number
page-show-more = Show more
page-needs-script = The rest of this list needs JavaScript. Its rows are also in the full list.
# A group of those whose cell is empty.
page-blank = (blank)

## What the page's script says. It fills in the arguments itself, so none of them can choose a plural.

page-no-heading = (no heading)
page-sort = Sort by
page-sort-usual = Usual order
page-sort-up = By { $heading } ↑
page-sort-down = By { $heading } ↓
page-sorted-up = The list is sorted by { $heading }, first to last.
page-sorted-down = The list is sorted by { $heading }, last to first.
page-filter-any = Any { $heading }
# $terms lists a `page-term-filter` for each filter that is set, and then a `page-term-search`.
page-found = Found { $found } of { $all } for { $terms }.
page-term-filter = { $heading } { $value }
page-term-search = “{ $text }”
# There are a hundred or more.
page-first-shown = The first { $count } are shown.
page-one-shown = One result is shown.
page-not-listed = This link is to a result that is no longer listed.
page-found-in = Found in { $list }
page-show-everyone = Show everyone
page-choose-row = Choose a row to see why.
page-reasons = Reasons
page-working = How this was worked out
page-copy-list = Copy a link to this list
page-copy-result = Copy a link to this result
page-copied = Link copied
page-updated = Last updated { $time }

## Where each award ended.

page-cutoffs = Cut-offs and chart
# After a group's name. They are only "listed" where the page may leave some out.
page-group-ranked = { $count } ranked
page-group-listed = { $count } listed
page-cutoff-award = Award
page-cutoff-places = Places
page-cutoff-awarded = Awarded
# The result of the last who got the award, and of the best who did not.
page-cutoff-last-in = Last in
page-cutoff-first-out = First out
page-cutoff-tied = Tied at the cut-off
# How many get the award if those who tie are left out, or taken in.
page-cutoff-if-excluded = Awarded without them
page-cutoff-if-included = Awarded with them
page-cutoff-field = { $count ->
    [one] Places are worked out for a field of 1 entrant.
   *[other] Places are worked out for a field of { $count } entrants.
}
page-chart-mark = { $tier }: last in { $value }
page-chart-caption = Entrants are counted by { $key }, and the tallest bar holds { $count }.
