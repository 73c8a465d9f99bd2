### 太大而无法读取的表格和工作簿。

limit-table-bytes = 表格的文字量超过了4 GiB的上限。
limit-memory = 表格太大，这台电脑的内存不够用。
limit-rows = 表格超过了{ $most }行的上限。
limit-rows-help = 请拆成几张较小的表格，分别排名。
limit-columns = 表格超过了{ $most }列的上限。
limit-remove-columns = 请删掉用不到的列。
limit-tables = 文件和工作表的总数超过了{ $most }个的上限。
limit-tables-help = 请把其中几个的内容合并到一个文件里。
limit-cell = 有一个单元格的文字量超过了1 MiB的上限。
limit-cell-help = 请缩短其中的内容，或删掉这一列。

## 工作簿和网页。

limit-workbook-help = 请把有成绩的那张工作表单独另存为CSV文件。
limit-workbook-list = { $things ->
    [styles] 这个文件的单元格样式超过了{ $most }种的上限。
    [parts] 这个文件的内部组件超过了{ $most }个的上限。
    [tables] 这个文件的表格超过了{ $most }张的上限。
   *[sheets] 这个文件的工作表超过了{ $most }张的上限。
}
limit-workbook-unpacked = 这个工作簿解压后超过了2 GiB的上限。
limit-workbook-understated = 这个工作簿的实际内容比它标明的大，可能超过2 GiB的上限。
limit-workbook-understated-help = 请用Excel或WPS打开，重新保存一次。
limit-workbook-copies = 这个文件中重复和合并的单元格太多，超过了{ $most }个或256 MiB的上限。
limit-workbook-texts = 这个工作簿中不同的文字内容超过了{ $most }条的上限。
limit-workbook-first-rows = 这张工作表前{ $rows }行的文字量超过了64 MiB的上限。
limit-workbook-area = 这个工作簿各工作表的单元格总数（包括夹在中间的空单元格）超过了{ $most }个的上限。
limit-workbook-nesting = 这个网页的表格层层嵌套，超过了{ $most }层的上限。
