### Tables and workbooks that are too large to read.

limit-table-bytes = The table passes the limit of 4 GiB of text.
limit-memory = The table passes the limit of this computer's memory.
limit-rows = The table passes the limit of { $most } rows.
limit-rows-help = Split it into smaller tables, and rank each by itself.
limit-columns = The table passes the limit of { $most } columns.
limit-remove-columns = Delete the columns that you do not need.
limit-tables = There are more files and sheets than the limit of { $most }.
limit-tables-help = Put the rows of several into one file.
limit-cell = A cell passes the limit of 1 MiB of text.
limit-cell-help = Shorten it, or delete its column.

## Workbooks and web pages.

limit-workbook-help = Save just the sheet with the results as CSV.
limit-workbook-list = { $things ->
    [styles] This file passes the limit of { $most } cell styles.
    [parts] This file passes the limit of { $most } inner parts.
    [tables] This file passes the limit of { $most } tables.
   *[sheets] This file passes the limit of { $most } sheets.
}
limit-workbook-unpacked = This workbook passes the limit of 2 GiB once it is unpacked.
limit-workbook-understated = This workbook is larger inside than it says, so it may pass the limit of 2 GiB.
limit-workbook-understated-help = Open it in a spreadsheet program, and save it again.
limit-workbook-copies = The repeated and merged cells of this file pass the limit of { $most } cells or 256 MiB.
limit-workbook-texts = This workbook passes the limit of { $most } different texts.
limit-workbook-first-rows = The first { $rows } rows of this sheet pass the limit of 64 MiB of text.
limit-workbook-area = The sheets of this workbook pass the limit of { $most } cells, counting the empty ones between the filled ones.
limit-workbook-nesting = This web page passes the limit of { $most } tables, one inside another.
