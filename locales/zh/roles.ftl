## [expects] 中的各项

roles-about = 规则对它的说明是：{ $about }。
roles-many-help = 没有表头相符的列，也没有看起来像成绩的列。
roles-cure-choose = 选择用作{ $role }的各列，用逗号隔开
roles-cure-change = 如需改选其他列，请用逗号隔开
roles-cure-instead = 如需改用{ $column }列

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
roles-cure-read-as = 把{ $old }当作{ $new }

roles-parts = 已把{ $columns }这几列合起来用作{ $role }。
roles-parts-in = 在{ $tables }中，已把{ $columns }这几列合起来用作{ $role }。
roles-half = 这一列似乎只是姓名的一部分。
roles-half-merges = 这一列似乎只是姓名的一部分，可能把不同的人算作一人，或把一人算作两人。
roles-cure-parts = 如需把{ $columns }合起来

roles-other-key = { $table }中没有{ $key }列，因此改按{ $column }列匹配。
