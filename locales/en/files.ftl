### Opening a file or a folder, and reading its text.

files-not-found = This file was not found.
files-not-found-help = Check its name and its folder.
files-no-permission = { $folder ->
    [yes] You do not have permission to open this folder.
   *[no] You do not have permission to read this file.
}
files-no-permission-help = Ask its owner for access, or for a copy.
files-locked = Another program has locked this file.
files-locked-help = Close it in that program, and try again.
files-is-folder = This is a folder, and not a file.
files-is-folder-help = Choose a file in it.
# $cause is the system's own text, in the system's language.
files-unreadable = { $folder ->
    [yes] This folder cannot be read. The system says: { $cause }.
   *[no] This file cannot be read. The system says: { $cause }.
}
files-changing = The file kept changing while it was being read.
files-changing-help = Wait until it has been saved, or use a copy of it.
files-empty-folder = This folder has no table in it.
files-empty-folder-help = Put the tables directly in it, as CSV, XLSX, ODS, HTML or JSON files.
files-empty = The table is empty.
files-empty-help = It needs a header row, and then one row for each entrant.
files-binary = This file is neither text nor a workbook, so it cannot be read as a table.
files-binary-help = If it is compressed, unpack it. Otherwise save the table as CSV, XLSX, ODS or JSON.
files-cure-find-format = Find the format from the content

## Encodings. $encoding is a name such as GBK.

files-guessed-encoding = { $file } is not UTF-8 text, so it was read as { $encoding }.
files-guessed-encoding-help = Check that the names look right.
files-cure-encoding = Choose another encoding
files-unknown-encoding = There is no encoding called { $name }.
files-unknown-encoding-help = Use a name such as { $known }.
files-bad-utf32 = This file is marked as UTF-32 text, but some of it cannot be read that way.
files-bad-utf32-help = Save it again as UTF-8.
files-bad-characters = This line has characters that cannot be read as { $encoding }.
files-bad-characters-help = Type the line again, or save the whole file as UTF-8.

## Choices about how to read a table.

files-bad-delimiter = { $mark } cannot be the delimiter between cells.
files-bad-delimiter-help = Use a tab, or a plain sign such as { $example }.
files-bad-decimal = { $mark } cannot be the decimal mark.
files-bad-decimal-help = Use { $marks }.
# In these, $name is what the rules call a column, and $header is what the table calls it.
files-unused-name = A column was chosen for { $name }, but the rules need no column of that name.
files-unused-name-help = Give the name in the rules first, and then the table's header.
files-needed-names = The rules need { $names }.
files-no-needed-names = These rules need no column, so leave this choice out.
files-name-twice = A column was chosen for { $name } twice.
files-name-twice-help = Choose just one.
files-no-such-header = The table has no column { $header } to use for { $name }.
files-did-you-mean = Did you mean { $name }?
files-headers = { $count ->
    [one] The table's only column is { $headers }.
   *[other] The table's columns are { $headers }.
}
files-two-names = The column { $header } was chosen for two different names in the rules.
files-two-names-help = Choose it for just one. If both need it, make a copy of the column.

## Text with spaces between its cells.

files-too-many-cells = { $columns ->
    [one] This row has { $cells } cells, but the table has only 1 column.
   *[other] This row has { $cells } cells, but the table has only { $columns } columns.
}
files-too-many-cells-help = In this file a space starts a new cell. Join the words of a name with { $sign }, or save the table as CSV.
files-skipped-column = This row seems to leave a column empty, which spaces alone cannot show.
files-skipped-column-help = Write { $sign } in the empty cell, or save the table as CSV.

## Counted text: a line with the number of rows, and then the rows, with no header.

files-counted-unnamed = This file has no header, and the rules do not say what its columns are.
files-cure-name-columns = Name the columns in their order
files-no-count = This file was to start with its number of rows, but it does not.
files-no-count-help = Add a first line with just that number.
files-wrong-count = { $count ->
    [one] This line announces 1 row, but the table has { $found }.
   *[other] This line announces { $count } rows, but the table has { $found }.
}
files-wrong-count-help = Correct the number, or look for missing or extra rows.
files-cure-read-as-csv = Take this line as a row, and read the file as CSV
files-one-cell-each = Each row under this line has just one cell, but the rules expect { $columns } columns.
files-one-cell-each-help = Put spaces between the cells. If commas already part them, delete this line.

## JSON, and the columns that a program hands over.

files-json-invalid = This is not valid JSON at character { $position } of the line.
files-json-cut = This is not valid JSON, as it stops short.
files-json-help = Give an array of flat objects, or one object on each line, such as { $example }.
files-json-nested-row = This row is an array inside an array, which passes the limit of one level of nesting.
files-json-nested-value = This value is itself an array or an object, which passes the limit of one level of nesting.
files-json-not-object = This row is { $row }, which is not an object.
files-json-key-twice = This row has { $key } twice.
files-json-key-twice-help = Delete one of the two.
files-uneven-columns = { $count ->
    [one] This column has 1 cell, but { $first } has { $rows }.
   *[other] This column has { $count } cells, but { $first } has { $rows }.
}
files-uneven-columns-help = Give each column a value or a blank for every row.

files-rules-not-utf8 = The rules file is not UTF-8 text.
files-rules-not-utf8-help = Save it with the encoding UTF-8.
