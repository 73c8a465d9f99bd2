### 缺少的成绩。一条提示先说明缺了什么，再逐一说明带来的影响。

## 指的是谁。`$row` 形如“第3行”。

who-on-row = { $name }（{ $row }）
who-with-cell = { $name }（{ $row }，{ $cell }）
who-row-with-cell = { $row }（{ $cell }）

## 缺了什么。`$who` 是由上面这些组成的列表。

blank-typed = { $who }的{ $columns }无成绩。
blank-empty = { $who }的{ $columns }没有填写。
blank-often-empty = { $columns }有许多人没有填写，可能是选考科目。
blank-no-row = 表格中没有{ $who }的记录。
blank-by-rules = 按照规则，{ $who }没有有效成绩。
blank-unknown = 无法算出{ $who }的成绩。
blank-too-many = 还有其他成绩缺失，例如{ $row }。因数量太多，未能逐一核对。

## 带来的影响。

blank-unranked = 因此不参加排名。
blank-unranked-in = 因此没有{ $columns }。
blank-others-unranked = { $who }没有{ $column }。
blank-passed-over = { $columns }只按其余各项计算。
blank-none-left = 去掉最高分和最低分后，已没有分数可以计算{ $columns }。
blank-falls-through = 计算{ $columns }时，空值不满足任何一个条件，被归入了最后一种情况。

## 怎么办。

blank-fill-in = 请补填缺少的内容。
blank-fill-in-if-due = 如果只是成绩还没有录入，名次可能还会变化。
blank-type-no-result = 确实没有成绩的，请填短横线“-”。
blank-add-rows = 如有漏录，请补上。
blank-keep-blank = 如果希望结果也留空，请让这个公式以{ $start }开头。
