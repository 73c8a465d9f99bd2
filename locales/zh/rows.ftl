### 可能不是参赛者的行。$row 和 $rows 是行号加上这一行开头的文字，例如：第7行（“合计”）。

# 某一行、某个单元格或某一列，以及便于辨认它的内容。
rows-known-by = { $place }（{ $sign }）
rows-above-header = { $rows }在表头上方，已略去。
rows-above-header-help = 如果其中有参赛者，请把表头移到表格最上面。
rows-short = { $rows }的单元格比表格的列数少，末尾缺的几格已按空白处理。
rows-short-help = 请检查是不是中间漏填了一格，导致后面的内容错位。
rows-left-out = { $rows }看起来不是参赛者，已略去。
rows-repeated-header = { $rows }是重复的表头，已略去。
rows-left-out-help = 只要略去的不是真正的参赛者，就不用处理。
rows-cure-keep = 把这类行也算作参赛者
rows-doubtful = { $doubt ->
    [sum] { $row }正好是其余各行的合计，但目前仍算作参赛者。
    [mean] { $row }正好是其余各行的平均值，但目前仍算作参赛者。
    [highest] { $row }正好是其余各行的最高值，但目前仍算作参赛者。
    [lowest] { $row }正好是其余各行的最低值，但目前仍算作参赛者。
    [full] { $row }填的可能是满分，但目前仍算作参赛者。
    [nameless] { $row }没有姓名，但目前仍算作参赛者。
   *[label] { $row }从名称看像是合计或统计行，但目前仍算作参赛者。
}
rows-doubtful-help = 如果它不是参赛者，请删除这一行。
rows-cure-skip = 指定要略去的行

## 用作分组标题的行，例如写在一组选手上方的年龄组。

rows-headings = 已按这些标题给各行分组：{ $headings }。
rows-headings-help = 如果其中某个其实是参赛者，请在那一行再填一格，例如在成绩处写“缺考”。
rows-no-heading = 无标题
# 列表中的一个标题、文件或工作表。
rows-counted = { $name }（{ $count }行）

## 规则添加列或行，或者把一行按科目、场次或比赛双方拆成几行。

rows-column-taken = 规则要添加{ $column }列，但表格里已经有同名的列。
rows-column-taken-help = 请给其中一列换个名称。
rows-no-part = { $row }没有任何{ $column }，已略去。
rows-uneven-parts = { $column }取自表格的{ $count }列，而{ $other }取自{ $parts }列。
rows-uneven-parts-help = 请让两者的列数相同。
rows-too-many-parts = 拆分后将有{ $rows }行，超过了{ $most }行或4 GiB的上限。
rows-too-many-parts-help = 每一列都会复制到拆出的各行里，请删掉用不到的列。
rows-too-many-added = 如果为{ $values }的每种组合都补上一行，会超过{ $most }行或4 GiB的上限。
rows-too-many-added-help = 请只列出确实需要逐一搭配的列，例如每位选手和每场比赛。
rows-values-of = { $column }的{ $count }个值

## 写在一个单元格里的比分。

rows-score-converted = { $date ->
    [yes] { $cell }不是比分，可能是表格软件把比分自动变成了日期。
   *[no] { $cell }不是比分，可能是表格软件把比分自动变成了时间。
}
rows-score-converted-help = 请把这一列设为文本格式后重新输入比分，或者把双方的得分分成两列填写。
rows-not-a-score = { $cell }不是比分，比分要写出双方的得分。
rows-not-a-score-help = 请写成2-1这样的形式；还没有比分的请留空。
