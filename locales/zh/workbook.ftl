### 读取工作簿和网页里的表格。

workbook-damaged = 这个工作簿已损坏或不完整，无法读取。
workbook-damaged-help = 请重新保存或下载，也可以试试用Excel或WPS修复。
workbook-password = 这个文件设有密码，无法读取。
workbook-password-help = 请用Excel或WPS打开，另存一份不带密码的副本。
workbook-xlsb = 这个文件是Excel二进制工作簿（XLSB），无法读取。
workbook-xlsb-help = 请用Excel或WPS打开，另存为XLSX或CSV文件。
workbook-archive = 这个文件是ZIP压缩包或文档，不是工作簿，无法读取。
workbook-archive-help = 如果是压缩包，请先解压；如果是文档，请把其中的表格复制到Excel或WPS表格里。
workbook-document = 这个文件是文档，不是工作簿，无法读取。
workbook-document-help = 请把其中的表格复制到Excel或WPS表格里，再保存为XLSX、ODS或CSV文件。
workbook-page-cut = 这个网页在表格中间就断了，可能缺少一些行。
workbook-page-cut-help = 请重新保存或下载。如果确定没有缺行，可以在文件末尾加上{ $tag }。
workbook-page-no-table = 这个文件是网页或XML，里面没有HTML表格。
workbook-page-no-table-help = 请用浏览器、Excel或WPS打开，把内容复制出来或另存为XLSX、CSV文件。
workbook-not-one = 你选择了按工作簿读取，但这个文件不是工作簿。

## 读取哪张工作表。

workbook-no-sheets = 你指定了工作表，但这个文件不是工作簿，没有工作表。
workbook-cure-no-sheet = 不指定工作表，直接读取
workbook-no-such-sheet = 没有名为{ $sheet }的工作表。
workbook-no-matching-sheet = 没有哪张有内容的工作表与{ $patterns }相符。
workbook-no-matching-sheet-help = 请改正这个名称，或者把它删掉。
workbook-sheets-help = 可以选择{ $sheets }。
workbook-cure-result-sheets = 只选择有成绩的工作表
workbook-chosen-sheet = 共有{ $count }张工作表，只读取了{ $sheet }。
workbook-rival-sheet = 共有{ $count }张工作表，只读取了{ $sheet }。工作表{ $rival }里可能也有成绩。
workbook-hidden-sheet = 可见的工作表里都没有所需的列，因此读取了隐藏的工作表{ $sheet }。
workbook-joined-sheet-help = 如果要用另一张工作表，请把它改名为{ $name }。
workbook-cure-sheet = 选择要读取的工作表
workbook-cure-sheets = 合并读取多张工作表

## 表格旁边的单元格。$address 形如 C3。

workbook-no-header = 单元格{ $address }里填了{ $cell }，但这一列没有表头。
workbook-no-header-help = 请给这一列加上表头。如果是整行向右错位了，请把它移回去。
workbook-beside = 单元格{ $cells }在表格之外，已略去。

## 隐藏的行和列。$columns 形如：“电话”（E）。

workbook-hidden-rows = { $rows }在工作簿里被隐藏或筛选掉了，但仍照常读取。
workbook-hidden-rows-help = 应当计入的行请取消隐藏，不应计入的请删除。
workbook-hidden-columns = 工作簿里隐藏的列{ $columns }仍照常读取。
workbook-hidden-columns-count = 只要在计算或排名的范围内，隐藏的列同样计入。
workbook-hidden-columns-unshown = 除非特意选择显示，成绩网页、奖状和导出的工作簿里都不会出现隐藏的列。
workbook-cure-show-columns = 选择要显示的列
