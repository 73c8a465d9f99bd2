### Reading workbooks, and the tables of web pages.

workbook-damaged = This workbook cannot be read, as it is damaged or incomplete.
workbook-damaged-help = Save or download it again. A spreadsheet program may be able to repair it.
workbook-password = This file cannot be read, as it is protected by a password.
workbook-password-help = Open it in a spreadsheet program, and save a copy with no password.
workbook-xlsb = This file cannot be read, as it is a binary Excel workbook (XLSB).
workbook-xlsb-help = Open it in a spreadsheet program, and save it as XLSX or CSV.
workbook-archive = This file cannot be read, as it is a ZIP archive or a document, and not a workbook.
workbook-archive-help = If it is an archive, unpack it. If it is a document, copy its table into a spreadsheet.
workbook-document = This file cannot be read, as it is a document, and not a workbook.
workbook-document-help = Copy its table into a spreadsheet, and save that as XLSX, ODS or CSV.
workbook-page-cut = This web page stops short in the middle of a table, so rows may be missing.
workbook-page-cut-help = Save or download it again. If you are sure that no row is missing, add { $tag } at its end.
workbook-page-no-table = This file is a web page or XML, and has no HTML table in it.
workbook-page-no-table-help = Open it in a browser or a spreadsheet program, and save or paste its rows as XLSX or CSV.
workbook-not-one = This file was to be read as a workbook, but it is not one.

## Which sheet is read.

workbook-no-sheets = A sheet was chosen, but this file is not a workbook and has no sheets.
workbook-cure-no-sheet = Read the file without choosing a sheet
workbook-no-such-sheet = There is no sheet { $sheet }.
workbook-no-matching-sheet = No sheet with anything on it matches { $patterns }.
workbook-no-matching-sheet-help = Correct the name, or take it out.
workbook-sheets-help = Choose { $sheets }.
workbook-cure-result-sheets = Choose only the sheets that hold results
workbook-chosen-sheet = Only the sheet { $sheet }, one of { $count }, was read.
workbook-rival-sheet = Only the sheet { $sheet }, one of { $count }, was read. The sheet { $rival } may hold results too.
workbook-hidden-sheet = The sheet { $sheet }, which is hidden, was read, as no visible sheet has the columns that are needed.
workbook-joined-sheet-help = To use another sheet, rename that sheet to { $name }.
workbook-cure-sheet = Choose the sheet to read
workbook-cure-sheets = Read several sheets together

## Cells beside the table. $address is such as C3.

workbook-no-header = Cell { $address } holds { $cell }, but its column has no header.
workbook-no-header-help = Give the column a header. If the row has slipped to the right, move it back.
workbook-beside = { $count ->
    [one] Cell { $cells } lies beside the table, and was left out.
   *[other] Cells { $cells } lie beside the table, and were left out.
}

## Hidden rows and columns. $columns is a list such as: `phone` (E).

workbook-hidden-rows = { $count ->
    [one] { CAPITAL($rows) } is hidden or filtered out in the workbook, but was read like any other row.
   *[other] { CAPITAL($rows) } are hidden or filtered out in the workbook, but were read like any other rows.
}
workbook-hidden-rows-help = Unhide a row that should count, and delete one that should not.
workbook-hidden-columns = { $count ->
    [one] The column { $columns } is hidden in the workbook, but was read like any other.
   *[other] The columns { $columns } are hidden in the workbook, but were read like any others.
}
workbook-hidden-columns-count = A hidden column counts in any total or ranking that takes it in.
workbook-hidden-columns-unshown = Results pages, certificates and workbooks leave a hidden column out, unless you choose to show it.
workbook-cure-show-columns = Choose the columns to show
