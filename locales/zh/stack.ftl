### 同时使用多张表格：上下合并，或左右关联。

stack-nothing = 没有可读取的表格。
stack-nothing-help = 请选择一个文件。
# $tables 形如：一班.csv（30行）和二班.csv（28行）。
stack-sheets = { $count ->
    [1] 读取了{ $file }的1张工作表：{ $tables }。
   *[other] 已合并{ $file }的{ $count }张工作表：{ $tables }。
}
stack-folder = 已合并{ $folder }里的{ $count }张表格：{ $tables }。
stack-tables = 已合并{ $count }张表格：{ $tables }。

## 可能重复计算的表格。

stack-same-file = 这个文件和{ $earlier }是同一个文件，其中各行会重复计算。
stack-same-file-help = 请只选一次。
stack-same-stem = 这个文件和{ $earlier }像是同一张表格存成了两种格式，其中各行可能重复计算。
stack-same-stem-help = 请移走其中一个。如果确实是两张不同的表格，请给其中一个改名。
stack-same-rows = { $table }和{ $earlier }的内容完全相同，两份都已计入。
stack-same-rows-help = 如果其中一份是副本，请把它移走。
stack-same-name = 这张表格和{ $earlier }都叫{ $name }，会被当成同一张。
stack-same-name-help = 请给其中一张改名。
stack-range-differs = 从{ $first }到{ $last }的各列，在{ $has }里包括{ $column }，在{ $lacks }里却不包括。
stack-range-differs-help = 请让两张表格在这两列之间的列保持一致，或者在规则里逐一列出各列。

## 供规则查找信息的表格，例如报名表。$name 是规则对它的叫法。

stack-join-missing = 规则还需要一张名为{ $name }的表格，但你没有提供。
stack-join-missing-help = 如果成绩在工作簿里，可以把它作为同名的工作表放进去。
stack-cure-give-table = 为{ $name }选择文件
stack-join-written = 你为{ $name }提供了表格，但规则里已经写有这张表格的内容。
stack-join-written-help = 两者请只保留一个。
stack-join-several = 你为{ $name }提供了不止一张表格。
stack-join-several-help = 请只提供一张，或者把它们放进一个文件夹，再提供这个文件夹。
stack-join-renamed = 已经有{ $column }列了，因此{ $file }里的同名列改称{ $renamed }。
