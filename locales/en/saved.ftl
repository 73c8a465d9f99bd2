# Saved work, its corrections, and typing results in.

saved-damaged = This file is damaged, or is not work that placings saved.
saved-damaged-help = Try another copy of it.
saved-newer = This work was saved by a newer placings.
saved-newer-help = Open it with the newest one.
saved-swollen = This work unpacks to more than { $most } MB, which is past the limit.
saved-swollen-help = Leave out the tables that the ranking does not need, and save it again.
saved-too-many = This passes the limit of { $most } corrections.
saved-too-many-help = Save the corrected table as a workbook, and start again from that.
saved-no-rule = This work was saved before a job was chosen.
saved-no-rule-help = Open it in the app, choose the job, and save it again.
saved-alone = Saved work is a whole input. It cannot be stacked with other files, or be read in another way.
saved-alone-help = Give it by itself, or make the change in the app.
saved-no-header = A column needs a header.
saved-header-taken = There is already a column { $header }.
saved-nothing = nothing
saved-changed-cell = { $entrant } had { $old } under { $column }, which was corrected to { $typed }. The new version of the file has { $now }. The correction counts until you choose.
saved-cure-typed = Keep the correction, { $value }
saved-cure-filed = Take the file’s, { $value }
saved-lost-entrant = The correction of { $column } to { $typed } does not count, since the file no longer has just one row for { $entrant }.
saved-lost-column = The correction to { $typed } for { $entrant } does not count, since the file no longer has the column { $column }.
saved-lost-help = If it still holds, type it again in the right cell.
saved-lost-left-out = { $entrant } was left out, and the file no longer has just one such row.
saved-lost-left-out-help = If the entrant is there under another spelling, leave that row out.
saved-what = { $what ->
    [typed] Typed in
    [corrected] Corrected
    [renamed] Column renamed
    [row-added] Row added
    [column-added] Column added
    [row-out] Row left out
    [column-out] Column left out
   *[back] Brought back
}
saved-heading = { $heading ->
    [when] When
    [table] Table
    [entrant] Entrant
    [column] Column
    [what] Change
    [old] Before
    [new] After
   *[why] Why
}
typing-numbered = { $sort ->
    [rounds] Round { $number }
    [subjects] Subject { $number }
    [criteria] Criterion { $number }
    [judges] Judge { $number }
    [choices] Choice { $number }
    [race] Race { $number }
    [attempts] { $number ->
        [1] Result
       *[other] Attempt { $number }
    }
   *[other] { $name } { $number }
}
typing-unfit = “{ $typed }” is not a number or a time.
typing-far = { $typed } is far from the others, which run from { $low } to { $high }.
typing-below-zero = { $typed } is below zero. Each side’s score has a box of its own.
typing-number-among-words = { $typed } is a number, and the others here are words. Is it in the wrong box?
typing-in-seconds = { $typed } counts as that many seconds. For minutes, write a colon, as in { $other }.
