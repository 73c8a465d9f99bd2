## [expects] 中的各项

roles-about = 规则对它的说明是：{ $about }。
roles-many-help = 没有表头相符的列，也没有看起来像成绩的列。
roles-cure-choose = 选择用作{ $role }的各列，用逗号隔开
roles-cure-change = 改选其他列，用逗号隔开

roles-chosen = 已把{ $column }列用作{ $role }。
roles-chosen-in = 在{ $tables }中，已把{ $column }列用作{ $role }。
roles-first-of-twins = 有几列都是这个表头，用的是其中第一列。
roles-would-fit = 另有{ $count }列也符合：{ $columns }。

roles-took = 已把这{ $count }列用作{ $role }：{ $columns }。
roles-passed-over = 这{ $count }列没有计入：{ $columns }。
roles-passed-words = { $column }（多为文字）
roles-passed-hidden = { $column }（已隐藏）
roles-passed-named = { $column }（规则中这个名称另有用途）

roles-columns-differ = 各张表格中用作{ $role }的列不完全相同。
roles-lacks = { $table }缺少{ $columns }。
roles-more-lack = 另有{ $count }张表格也缺少一些列。
roles-columns-differ-help = 表格缺少某一列时，它的各行在这一列按空白处理。如果两个表头指的是同一项，请把写法改成一致。
