### The tables of cut-offs and of changes, and what can go wrong in writing a file.

report-cutoffs = Cut-offs
report-changes = Changes

## Headings in a terminal, Markdown, a workbook and a page. In English they are those of a CSV, which never change.

report-award = award
report-group = group
report-tier = tier
# How many entrants the places are worked out for.
report-field = field
# The places before they are rounded.
report-quota = quota
report-places = places
report-awarded = awarded
report-last-in = last_in
report-first-out = first_out
report-tied = tied
report-if-excluded = if_excluded
report-if-included = if_included

report-id = id
# Which award or ranking has changed.
report-column = column
report-before = before
report-after = after
report-change = change

## Which way it went.

report-up = up
report-down = down
report-added = added
report-removed = removed

## Under the changes.

report-no-change = { $all ->
    [one] There is no change for the 1 entrant.
   *[other] There is no change for any of { $all } entrants.
}
# $up and $down count awards and ranks, of which one entrant may have several.
report-changed = { $all ->
    [one] There are changes for { $changed } of 1 entrant: { $up } up, { $down } down.
   *[other] There are changes for { $changed } of { $all } entrants: { $up } up, { $down } down.
}
report-came-and-went = { $added ->
    [one] The second run has 1 entrant added, { $removed } removed.
   *[other] The second run has { $added } entrants added, { $removed } removed.
}

## Faults. $cause is in the system's own words.

report-cannot-write = The results cannot be written: { $cause }.
report-workbook-rows = With its header, a list of { $count } rows passes a workbook's limit of { $limit } rows.
report-workbook-columns = The results pass a workbook's limit of { $limit } columns.
report-workbook-cell = The text { $text } in column { $column } passes a workbook's limit of { $limit } characters a cell.
report-workbook-failed = The workbook cannot be made: { $cause }.
report-workbook-help = Save the results as CSV, which has no such limit.
report-workbook-no-room = A large workbook needs a temporary file, and that cannot be written: { $cause }.
report-workbook-no-room-help = Make room in the system's folder for temporary files, or save the results as CSV.
