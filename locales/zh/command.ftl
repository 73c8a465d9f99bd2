### 命令行自己的文字。选项和命令照原样输入，不翻译。

## 接在办法的说明之后。Python 也用这两条。

how-use = 加上 { $typed } 即可
how-leave-out = 去掉 { $typed } 即可
command-any-header = 表头
command-any-file = 文件

## 代替文件名的名称。

command-standard-input = 标准输入
command-standard-output = 标准输出
command-rules-of-flags = 由命令行选项生成的规则

## 进度。

command-progress = { $step }……{ $seconds }秒
command-reading = 正在读取
command-ranking = 正在为{ $count }行排名
command-writing = 正在写入
command-keyboard = 请输入或粘贴表格，完成后按 Ctrl-D（Windows 上按 Ctrl-Z）。

## 读取。

command-no-rules = 找不到规则文件{ $file }。
command-no-rules-help = 请检查文件名和所在的文件夹。运行 placings presets 可以查看现成的预设。
command-not-there = 找不到{ $file }。
command-read = 无法读取{ $file }：{ $cause }。
command-read-piped = 无法读取标准输入：{ $cause }。
command-check-name = 请检查文件名和文件夹名是否正确。
command-name-a-file = 请改为指定表格文件。
command-no-table = 除了这次要关联或写入的文件，{ $folder }里没有别的表格。
command-no-table-help = 请把表格直接放在这个文件夹里。
command-piped-and-files = 标准输入的内容不能和文件合在一起排名。
command-piped-and-files-help = 请先把它存成文件，再和其他文件一起指定。

## 写入。

command-write = 无法写入{ $file }：{ $cause }。
command-write-no-folder = 无法写入{ $file }，因为它所在的文件夹不存在。
command-write-denied = 无法写入{ $file }，因为系统不允许。
command-write-help = 请关闭正在使用这个文件的程序，或者换一个文件夹保存。
command-write-full = 无法写入{ $file }，因为磁盘已满。
command-write-full-help = 请清理磁盘，或者保存到别的磁盘。
command-read-only = { $file }是只读文件。
command-read-only-help = 请另存为别的文件，或者取消它的只读属性。
command-is-input = { $file }是这次要读取的文件，写入会把它覆盖。
command-write-elsewhere = 请另存为别的文件。
command-is-in-folder = { $file }是这次要读取的文件夹里的表格，写入会把它覆盖。
command-is-in-folder-help = 请保存到这个文件夹之外。如果它只是以前的结果，也可以先把它删除。
command-unknown-ending = 提示：没有“.{ $ending }”这种格式，文件将按规则指定的格式保存，未指定则保存为 CSV。请让文件名以 .csv、.tsv、.json、.md、.html 或 .xlsx 结尾，或者用 --format 选择格式。
command-not-written = 结果不能保存为 .{ $ending } 文件。
command-not-written-help = 需要电子表格请用 .xlsx，需要打印请用 .html。
command-workbook-shown = 工作簿不能在终端里显示。
command-workbook-shown-help = 请指定一个文件，例如 -o results.xlsx。
command-background = --background 指定的图片只能用作奖状的背景。
command-background-help = 请加上 --format certificates。
command-same-output = -o 和 --save-rules 指定了同一个文件。
command-same-output-help = 请分别指定不同的文件。

## check、explain 和 diff。

command-rules-sound = 规则没有错误。指定表格后，还可以一并检查表格。
command-all-sound = 规则和表格的{ $count }行数据都没有错误。
command-explain-whom = explain 需要指定表格和参赛者。
command-explain-whom-help = 写法是：placings explain 规则 表格 参赛者。
command-piped-twice = 新旧两张表格不能都来自标准输入。
command-piped-twice-help = 请为其中一张指定文件。
command-before = 修改前
command-after = 修改后
command-side-notice = 提示（{ $side }）：{ $message }
command-weighty-side-notice = 提示（{ $side }，可能影响名次或奖项）：{ $message }

## --watch。

command-watch-piped = --watch 不能监视标准输入。
command-watch-no-folder = 找不到要监视的文件夹{ $folder }。
command-watch-start = 按 Ctrl-C 停止。
command-watching = 正在等待下一次保存。
command-watch-wrote = 已写入{ $file }。{ command-watching }
command-watch-left = { $file }保持原样。{ command-watching }
command-waiting = 正在等待{ $program }保存完{ $file }。
command-empty = { $file }是空的。
command-save-again = 请重新保存。
command-save-so = 请用这个文件名保存。
command-half-saved-column = { $file }可能只保存了一半：它少了一部分内容，照此会公布“{ $column }”列。
command-half-saved-rows = { $file }可能只保存了一半：它少了一部分内容，照此会公布更多的行。
command-half-saved-help = 如果确实要这样，请再保存一次。
command-pdf-help = 请先保存为 .html，用浏览器打开，再选择“打印”里的“另存为PDF”。
command-other-certificates = 这是规则里的第一种奖状。要生成其他几种，请用 --certificate 指定：{ $kinds }。
command-lookup-same = 查询页、查询码表和查询卡必须是三个不同的文件。
command-lookup-codes = { $count ->
    [0] 所有人沿用{ $file }里的查询码。
   *[other] 有{ $count }人得到了新的查询码。请妥善保管{ $file }，下次继续使用。
}
