### 打开文件或文件夹，以及读取其中的文字。

files-not-found = 找不到这个文件。
files-not-found-help = 请检查文件名和所在的文件夹。
files-no-permission = { $folder ->
    [yes] 没有权限打开这个文件夹。
   *[no] 没有权限读取这个文件。
}
files-no-permission-help = 请让它的所有者开放权限，或者另给你一份。
files-locked = 这个文件正被其他程序占用。
files-locked-help = 请先在那个程序里关闭它，再试一次。
files-is-folder = 这是文件夹，不是文件。
files-is-folder-help = 请选择其中的文件。
# $cause 是系统给出的原文。
files-unreadable = { $folder ->
    [yes] 无法读取这个文件夹。系统提示：{ $cause }。
   *[no] 无法读取这个文件。系统提示：{ $cause }。
}
files-changing = 读取过程中，这个文件一直在变动。
files-changing-help = 请等它保存完毕再试，或者改用它的副本。
files-empty-folder = 这个文件夹里没有表格。
files-empty-folder-help = 请把表格直接放在这个文件夹里，格式可以是CSV、XLSX、ODS、HTML或JSON。
files-empty = 表格是空的。
files-empty-help = 表格需要一行表头，下面每位参赛者各占一行。
files-binary = 这个文件既不是文本，也不是工作簿，无法当作表格读取。
files-binary-help = 如果是压缩包，请先解压；否则请把表格另存为CSV、XLSX、ODS或JSON文件。
files-cure-find-format = 根据内容自动识别格式

## 编码。$encoding 是 GBK 之类的名称。

files-guessed-encoding = { $file }不是UTF-8编码，已按{ $encoding }编码读取。
files-guessed-encoding-help = 请看看姓名有没有乱码。
files-cure-encoding = 改用其他编码
files-unknown-encoding = 没有名为{ $name }的编码。
files-unknown-encoding-help = 常用的编码有{ $known }。
files-bad-utf32 = 这个文件标明是UTF-32编码，但有些内容无法按这种编码读取。
files-bad-utf32-help = 请用UTF-8编码重新保存。
files-bad-characters = 这一行有些字符无法按{ $encoding }编码读取。
files-bad-characters-help = 请重新输入这一行，或者用UTF-8编码重新保存整个文件。

## 关于怎样读取表格的选项。

files-bad-delimiter = { $mark }不能用作单元格之间的分隔符。
files-bad-delimiter-help = 请用制表符，或{ $example }这样的半角符号。
files-bad-decimal = { $mark }不能用作小数点。
files-bad-decimal-help = 请用{ $marks }。
# $name 是规则对某一列的叫法，$header 是表格对它的叫法。
files-unused-name = 你为{ $name }指定了一列，但规则用不到这个名称的列。
files-unused-name-help = 请先写规则里的名称，再写表格里的表头。
files-needed-names = 规则需要的是{ $names }。
files-no-needed-names = 这份规则不需要任何列，请去掉这项指定。
files-name-twice = 你为{ $name }指定了两次列。
files-name-twice-help = 请只保留一次。
files-no-such-header = 表格里没有{ $header }列，无法把它用作{ $name }。
files-did-you-mean = 是不是想写{ $name }？
files-headers = 表格里的列有{ $headers }。
files-two-names = { $header }列被同时指定给了规则里的两个名称。
files-two-names-help = 请只指定给其中一个。如果两处都要用，请把这一列复制一份。

## 用空格分隔单元格的文本。

files-too-many-cells = 这一行有{ $cells }项内容，但表格只有{ $columns }列。
files-too-many-cells-help = 在这个文件里，空格用来分隔单元格。请把姓名中间的空格删掉或换成{ $sign }，也可以把表格另存为CSV文件。
files-skipped-column = 这一行似乎空了一列，但光凭空格无法确定是哪一列。
files-skipped-column-help = 请在空着的位置写上{ $sign }，或者把表格另存为CSV文件。

## 带行数的文本：第一行是行数，后面是各行内容，没有表头。

files-counted-unnamed = 这个文件没有表头，规则里也没有写明各列是什么。
files-cure-name-columns = 按顺序写出各列的名称
files-no-count = 按所选的格式，文件的第一行应当是行数，但这里不是。
files-no-count-help = 请在最前面加一行，只写行数。
files-wrong-count = 这一行写的行数是{ $count }，但表格实际有{ $found }行。
files-wrong-count-help = 请改正这个数，或者检查是否漏了行、多了行。
files-cure-read-as-csv = 把这一行也当作数据，按CSV读取
files-one-cell-each = 这一行下面的每一行都只有一项内容，但规则需要{ $columns }列。
files-one-cell-each-help = 请用空格把各项隔开。如果已经用逗号隔开了，删掉这一行即可。

## JSON，以及由程序传入的列。

files-json-invalid = 这一行的第{ $position }个字符处不符合JSON格式。
files-json-cut = JSON内容不完整，中途就结束了。
files-json-help = 请使用由不含嵌套的对象组成的数组，或者每行写一个对象，例如{ $example }。
files-json-nested-row = 这一行是数组里的数组，超过了只能有一层的上限。
files-json-nested-value = 这个值本身又是数组或对象，超过了只能有一层的上限。
files-json-not-object = 这一行是{ $row }，不是对象。
files-json-key-twice = 这一行里{ $key }出现了两次。
files-json-key-twice-help = 请删掉其中一个。
files-uneven-columns = 这一列有{ $count }个单元格，而{ $first }列有{ $rows }个。
files-uneven-columns-help = 请让各列的行数相同，没有内容的地方留空。

files-rules-not-utf8 = 规则文件不是 UTF-8 编码的文本。
files-rules-not-utf8-help = 请把它另存为 UTF-8 编码。
