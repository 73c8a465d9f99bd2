### What the command says for itself. Flags and commands are typed as they stand, in any language.

## How to make a cure, after its label. Python says these too. $typed is a flag or an argument.

how-use = use `{ $typed }`
how-leave-out = leave out `{ $typed }`
# These stand in a flag for what the person must fill in. Each is one word.
command-any-header = HEADER
command-any-file = FILE

## Names, where that of a file would stand.

command-standard-input = standard input
command-standard-output = standard output
command-rules-of-flags = the rules made from the flags

## Progress.

command-progress = { $step }… { $seconds } s
command-reading = Reading
command-ranking = { $count ->
    [one] Ranking 1 row
   *[other] Ranking { $count } rows
}
command-writing = Writing
command-keyboard = Type or paste the table, and end it with Ctrl-D (on Windows, Ctrl-Z).

## Reading. $cause is the operating system's own words.

command-no-rules = There is no rules file { $file }.
command-no-rules-help = Check its name and its folder. `placings presets` lists the ready-made rules.
command-not-there = { $file } is not there.
command-read = { $file } cannot be read: { $cause }.
command-read-piped = Standard input cannot be read: { $cause }.
command-check-name = Check the names of the file and of its folder.
command-name-a-file = Name the table's file instead.
command-no-table = { $folder } has no table, apart from those that this run joins or writes.
command-no-table-help = Put the tables directly in that folder.
command-piped-and-files = Rows from standard input cannot be ranked together with those of files.
command-piped-and-files-help = Save them as a file, and name that file too.

## Writing. Python says some of these too, so only those with a flag in English may name one.

command-write = { $file } cannot be written: { $cause }.
command-write-no-folder = { $file } cannot be written, because its folder is not there.
command-write-denied = { $file } cannot be written, because the system does not allow it.
command-write-help = Close any program that has the file open, or write to another folder.
command-write-full = { $file } cannot be written, because the disk is full.
command-write-full-help = Make room on the disk, or write to another one.
command-read-only = { $file } is read-only.
command-read-only-help = Write to another file, or allow writing to this one.
command-is-input = { $file } is an input of this run, and would be overwritten.
command-write-elsewhere = Write to another file.
command-is-in-folder = { $file } is a table in a folder that this run reads, and would be overwritten.
command-is-in-folder-help = Write to a file outside that folder. If it is an old result, you can delete it first.
command-unknown-ending = notice: There is no format `.{ $ending }`, so the file gets CSV, or the format that the rules name. End its name in .csv, .tsv, .json, .md, .html or .xlsx, or choose with `--format`.
command-not-written = Results cannot be written as .{ $ending } files.
command-not-written-help = Write .xlsx for a spreadsheet, or .html for a page to print.
command-workbook-shown = A workbook cannot be shown on a terminal.
command-workbook-shown-help = Give it a file, as in `-o results.xlsx`.
command-background = A picture from `--background` goes only behind certificates.
command-background-help = Add `--format certificates`.
command-same-output = `-o` and `--save-rules` name the same file.
command-same-output-help = Give each a file of its own.

## `check`, `explain` and `diff`.

command-rules-sound = There are no faults in the rules. Name a table to check that too.
command-all-sound = { $count ->
    [one] There are no faults in the rules or in the table's 1 row.
   *[other] There are no faults in the rules or in the table's { $count } rows.
}
command-explain-whom = `explain` needs a table and an entrant.
command-explain-whom-help = Write it as `placings explain RULES FILE WHO`.
command-piped-twice = The old table and the new one cannot both come from standard input.
command-piped-twice-help = Name a file for one of them.
# Which of the two runs a notice is from.
command-before = before
command-after = after
command-side-notice = notice ({ $side }): { $message }
command-weighty-side-notice = notice ({ $side }; may change who wins): { $message }

## `--watch`.

command-watch-piped = `--watch` cannot watch standard input.
command-watch-no-folder = There is no folder { $folder } to watch.
command-watch-start = Press Ctrl-C to stop.
command-watching = Watching for the next save.
command-watch-wrote = Wrote { $file }. { command-watching }
command-watch-left = Left { $file } as it was. { command-watching }
command-waiting = Waiting for { $program } to finish saving { $file }.
command-empty = { $file } is empty.
command-save-again = Save it again.
command-save-so = Save it under that name.
command-half-saved-column = { $file } may be half-saved. It has lost a part, and would now publish the column `{ $column }`.
command-half-saved-rows = { $file } may be half-saved. It has lost a part, and would now publish more rows.
command-half-saved-help = If that is what you mean, save it once more.
command-pdf-help = Write .html, open that in a browser, and choose Print and then Save as PDF.
command-other-certificates = These are the rules' first kind of certificate. Give `--certificate` the name of another: { $kinds }.
command-lookup-same = The page, the codes and the cards each need a file of their own.
command-lookup-codes = { $count ->
    [0] Everyone keeps the code that { $file } has.
    [one] 1 entrant has a new code. Keep { $file } private, and use it again next time.
   *[other] { $count } entrants have new codes. Keep { $file } private, and use it again next time.
}
