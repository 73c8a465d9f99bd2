read-no-results = None of these tables is used as the results.
read-no-results-help = Add the table of results, or say which of these it is.
read-unlisted-sheet = The sheet { $sheet } is not used, since the rules do not list it.
read-cure-list-sheet = Say what the sheet is for

merge-twice = One table has { $who } twice, so it is not known which row goes with that of another table.
merge-twice-help = Take one out. If they are two entrants, tell them apart in the same way in every table.
merge-differs = For { $who }, one table has { $one } under { $column }, and another has { $another }.
merge-differs-help = Correct one of them. If these are two results, give each column a header of its own.
merge-strays = { $count ->
    [one] Only one of the tables has { $who }.
   *[other] Only one of the tables has each of { $who }.
}
merge-strays-help = If a name is spelt differently in another table, that entrant counts as two.
merge-cure-same = { $other } is { $kept }

typed-cure-use = Use { $value }
typed-not-a-number = { $typed } is not a number.
typed-not-a-number-help = Type a number such as 12.5, a share such as 30% or 1/3, or a time such as 1:05.
typed-empty = Type a value.
rename-taken = Something else is already called { $name }.
rename-empty = Type a name.
rename-replaces = { $name } takes the place of a column of the table, so it keeps that name. Give it a heading instead.
typed-this-box = this box
