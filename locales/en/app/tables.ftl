tables-title = Your tables
next-rule = Next: the rule
drop-first = Drop your workbook or table anywhere on this page
drop-more = Add another table, or a corrected one
drop-note = Excel, CSV and the like, just as they are. Nothing leaves this computer.
choose-files = Choose files
choose-folder = Choose a folder
paste = Paste cells
paste-here = Copy the cells in your spreadsheet, headers too, and paste them here.
paste-use = Use these cells
pasted-cells = Pasted cells
file-unreadable = { $name } could not be read.
file-unreadable-help = Close any program that is writing it, and try again.
too-many-files = The app takes up to { $most } files.
too-many-bytes = The app takes up to { $most } MB of tables, and this makes { $size } MB.
too-much-help = Leave out what the ranking does not need. The placings command takes much more.
folder-empty = This folder has no table directly in it.
folder-empty-help = Choose the folder that holds the files themselves.
arrived-title = { $count ->
    [one] What is this table?
   *[other] What are these tables?
}
arrived-what = What { $table } is
arrived-use = Use it so
arrived-new = Or is it a new competition?
arrived-same-rule = Yes, with the same rule
arrived-other-job = Yes, of another sort
sheet-unreadable = This cannot be read, and is not used.
use-version = A new version of { $table }
use-other-version = A new version of another table
use-rows = More rows of results
use-rows-note = Another class, race or event, or late entrants
use-merge = More results for the same entrants
use-merge-note = A further round or subject, which counts in the total
use-asked-note = A table that the rule asks for
part-results = Results
part-joined = More about the same entrants
part-unused = Not used
table-is = This table is: { $part }
key-matches = Matched by { $key }: { $matched } of { $rows } rows find theirs
new-version = Bring a new version
remove-file = Remove { $name }
remove-workbook = Remove { $name }, with all its sheets
whole-workbook = The rule chooses among the { $count } sheets of this workbook.
choose-sheets = Choose them myself
rows-shown = { $count ->
    [one] 1 row. Hide it
   *[other] { $count } rows. Choose one to leave it out, or to make it the header. Hide them
}
rows-hidden = { $count ->
    [one] Show its 1 row
   *[other] Show its { $count } rows
}
row-number = Row
row-title = Row { $line }
row-is-header = This row is the header
leave-row-out = Not an entrant: leave it out
row-note = Your file stays as it is.
cell-note = Type over the cell to correct it. Your file stays as it is, and the correction is recorded.
row-not-there = That row is not among those that were read.
no-heading = (no heading)
kind-number = numbers
kind-time = times
kind-date = dates
kind-flag = yes or no
kind-text = text
encoding-utf-8 = Unicode (UTF-8)
encoding-gbk = Chinese, simplified
encoding-big5 = Chinese, traditional
encoding-windows-1252 = Western European
encoding-windows-1250 = Central European
encoding-windows-1251 = Cyrillic
encoding-windows-1253 = Greek
encoding-windows-1254 = Turkish
encoding-windows-1255 = Hebrew
encoding-windows-1256 = Arabic
encoding-windows-1257 = Baltic
encoding-windows-874 = Thai
encoding-shift-jis = Japanese
encoding-euc-kr = Korean
encoding-macintosh = Older Mac
leave-line-out = Leave out row { $line }
