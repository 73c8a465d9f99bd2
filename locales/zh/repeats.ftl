### 同一位参赛者出现了两次。

repeats-lines-of = { $table }{ $rows }

## 编号重复。这几句接在指出行号的那一句之后。

repeats-whose-id = 它对应的是{ $names }。
repeats-also-written = { $row }写作{ $other }。
repeats-kept = { $last ->
    [yes] 只计最后一条，即{ $row }。
   *[no] 只计第一条，即{ $row }。
}
repeats-merged = 编号{ $id }与{ $row }的{ $other }只有大小写、空格、撇号或连字符不同，规则会把这两行当作同一位参赛者。
repeats-merged-help = 如果是同一位参赛者，请删去其中一行；如果是两位，请改用明显不同的编号。

## 把另一张表中对应同一对象的几行相加。

repeats-cure-add = 重复时把各条相加
repeats-cannot-add = 这一行要与{ $row }相加，但{ $column }在这里是{ $cell }，在那一行是{ $other }。只有数字和时间可以相加。
repeats-cannot-add-help = 请把两格写成一样，或者把其中一格留空。
repeats-bad-sum = { $rows }的合计无法按这一列的格式写出。

## 规则没有指定编号。`$who` 是姓名，或下面两种说法之一。`$cells` 是某一行的内容。

repeats-name-and-number = { $name }（{ $number }）
repeats-entrant-with = { $number }的参赛者
repeats-number = { $column }为{ $number }

repeats-equal-rows-of = { $who }出现在{ $rows }，这几行的内容完全相同，每一行都已计入。
repeats-equal-rows = { $rows }的内容完全相同：{ $cells }。每一行都已计入。
repeats-equal-rows-help = 如果是重复录入，请只保留一行。
repeats-maybe-equal-help = 如果确实再次出现了同样的结果，则无需处理；如果是重复录入，请只保留一行。
repeats-two-places = { $who }在同一个排名中占了{ $count }个名次，见{ $rows }。
repeats-two-places-help = 如果是同一位参赛者，删去多余的那一行即可；如果不是，请用不同的姓名或编号加以区分。
repeats-keep-first-help = 如果想只计每人的第一行，请在规则的 [input] 下写{ $id }和{ $repeats }。
repeats-cure-stop = 如需一遇到重复就停止
repeats-cure-id = 指定用来区分参赛者的列
repeats-same-entrants = { $tables }中的参赛者大多相同，却放在一起排名，因此有{ $count }位参赛者占了不止一个名次，例如{ $who }。
repeats-same-results = { $tables }中的成绩大多相同，并且都已计入，因此有{ $count }条成绩重复计算，例如：{ $cells }。
repeats-same-entrants-help = 如果其中一份是更正版或副本，请把旧的那份移走。
