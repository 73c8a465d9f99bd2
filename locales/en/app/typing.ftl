stop-enter = Enter
view-enter = Quick entry
view-cells = Whole table
view-log = Changes
type-it-in = Type it in
type-it-in-note = No spreadsheet yet? Type the names, and then each result as it comes.
type-in-of = Type it in: { $job }
typed-name = Name
typed-entrants = Entrants
part-names = A list of names to choose from
edit-table = Edit its cells
setup-highest = The highest total wins
setup-lowest = The lowest total wins, as with times
setup-many = Type how many, or their names with commas between. You can add more later.
setup-spare = Tick any other columns that you need
setup-names = Who takes part?
setup-names-note = One on each line: { $columns }. You can paste them from a spreadsheet, or add them as they turn up.
setup-columns = The table will have: { $columns }.
setup-start = Start entering results
setup-too-many = The line “{ $line }” has more than just { $columns }.
setup-too-many-help = Tick the further columns that you need, or take the rest out of the line.
setup-twice = Two columns would be called { $header }. Give each a name of its own.
add = Add
add-column = Add a column
add-entrant = New entrant
add-match = New match
add-named = Add “{ $name }” as a new entrant
add-match-of = A new match of “{ $name }”
its-name = Its name
further-file = Or choose its file
column-change = Rename this column, or leave it out
column-header = Its header
column-rename = Rename it
column-leave-out = Leave this column out
columns-spare = Or one that the rule has a use for
which-table = Table
which-column = What you are entering
all-results = All results of each entrant
find-entrant = Find by name or number
waiting = { $count } still to come
entered = { $count } entered
not-entered = Not in this one yet
choose-entrant = Find whose result it is, or choose a name below.
nobody-yet = Type a name above to add the next result.
all-done = Everybody has a result here. To change one, choose its name.
slip-has = now { $value }
slip-clear = Clear it
slip-note = Or press Enter. Left empty, it passes on.
overwrite-question = { $name } already has a result. Replace it?
overwrite-one = { $column }: { $old } → { $typed }
overwrite-yes = Replace it
overwrite-no = Keep the old one
unfit-retype = Type it again
unfit-keep = Keep it as typed
near-question = “{ $typed }” is new. Did you mean “{ $known }”?
near-yes = Yes, { $known }
near-no = No, { $typed } is new
keypad = Keypad
keypad-letters = Type letters
keypad-next = Next
keypad-erase = Erase
keypad-minus = Minus
keypad-absent = Absent
keypad-dnf = DNF
digits = How digits alone are read
digits-hundredths = 12345 is 1:23.45
digits-tenths = 1234 is 1:23.4
digits-seconds = 12345 is 1:23:45
digits-plain = 12345 stays 12345
digits-first-time = 2531 is 25:31, 12345 is 1:23.45
digits-first-measure = 1345 is 13.45, 12345 is 1:23.45
taken-kept = ✓ { $entry }
taken-saving = Keeping { $entry }…
taken-lost = Not kept: { $entry }
taken-held-up = The standings wait for something to be mended.
taken-change = Change
standings = Standings
standings-empty = They start with the first result.
checks-later = { $count } to check before handing out
cell-label = { $column }, { $row }
cell-corrected = Corrected from { $old } on { $when }.
cell-note-typed = Type over the cell to correct it. The correction is recorded.
row-correct = Correct it
row-new = New row
row-new-note = Type here to add a row, or paste several.
bring-line-back = Bring row { $line } back
take-back = Take it back
why = Why? (optional)
paste-too-wide = { $count ->
    [one] These cells need 1 more column than the table has here.
   *[other] These cells need { $count } more columns than the table has here.
}
paste-too-wide-help = Nothing was pasted. Add the columns first, or start further to the left.
log-with-new = Show results that were typed for the first time too
log-empty = Nothing has been changed in this table.
log-earlier = Show earlier ones
save-log = Save the record, for the jury
save-corrected = Save this table as a workbook
corrected = corrected
asked-earlier = Choose an earlier competition
add-further = { $sort ->
    [rounds] Add a round
    [round] Add a round
    [subjects] Add a subject
    [criteria] Add a criterion
    [criterion] Add a criterion
    [judges] Add a judge
    [judge] Add a judge
    [attempts] Add an attempt
    [choices] Add a choice
    [race] Add a race
    [event] Add an event
    [group] Add a group
   *[other] Add another
}
draft-left = Typed, but not recorded: { $entry }
draft-finish = Go back to it
draft-drop = Throw it away
match-note = Tap the two teams, or type a new one. A team is in the table once it has a match.
setup-occasions = You name each { $column } on the next screen, as its results come in.
setup-too-few = “{ $line }” has no { $column }, though others have.
setup-too-few-help = Put a comma after the name, and then what is missing. To leave that empty, end the line with the comma.
setup-bib = Bib
setup-bib-note = A number to find each entrant by
add-empty-column = There are no results yet: type them in
