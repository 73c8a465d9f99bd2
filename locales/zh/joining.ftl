### 两张表格之间的对应，以及前后两次结果之间的对应。

## 句子中提到的另一张表。

joining-sheet = { $file }的工作表{ $sheet }
joining-table = 表格{ $name }

## `$columns` 是用来对应的列，`$key` 是某一行在这些列中的内容。

joining-no-key = 这一行没有填{ $columns }，无法在{ $table }中查找。
joining-no-key-help = 请补填。
joining-no-match = { $table }中找不到{ $columns }为{ $key }的行。
joining-no-match-help = 请改正这一行，或者在那张表中补上。
joining-repeated = { $columns }为{ $key }的记录重复了，见{ $rows }。
joining-repeated-help = 请只保留一行，其余的删除或改正。
joining-repeat-used = { $last ->
    [yes] { $table }中{ $columns }为{ $key }的记录重复了，见{ $rows }。已采用最后一条。
   *[no] { $table }中{ $columns }为{ $key }的记录重复了，见{ $rows }。已采用第一条。
}
joining-spare = 成绩表中没有{ $columns }为{ $key }的行。
joining-spare-help = 请在成绩表中补上，或者删去这一行。
joining-spares = { $table }中有{ $count }行没有对应的成绩，其{ $columns }为{ $keys }。
joining-key-and-name = { $key }（{ $name }）
joining-respelled = 这里的{ $cell }和{ $row }的{ $other }会对应到{ $table }的同一行。
joining-respelled-help = 如果是同一位参赛者，请统一写法。
joining-not-in-rules = 如果要用其他办法，须先在规则末尾加上三行：{ $lines }。
joining-cure-by-name = 写进规则之后，不必再另外要求关联，改为按名称提供这张表
joining-cure-missing = 保留这些行，另一张表的各列留空
joining-cure-first = 重复时采用第一条
joining-cure-last = 重复时采用最后一条
joining-cure-spare = 忽略这些行
joining-cure-apart = 写法不同就算不同的人
joining-unknown-table = 提供了名为{ $name }的表格，但规则没有用到它。
joining-unknown-table-help = 请去掉这张表。
joining-cure-add = 在规则中使用这张表

## 比较前后两次结果。

joining-same-id = { $row }的编号也是{ $id }，成绩却不同。
joining-no-ids = 比较时要按编号对应参赛者，但还没有指定哪一列是编号。
joining-no-id-column = 没有{ $column }列，无法用它对应参赛者。
joining-cure-ids = 选择用来区分参赛者的列
