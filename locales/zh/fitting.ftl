### 表格各列的用途，以及哪些规则适合这张表。

## 列举某一列，并注明它被当成了什么。

purpose-serial = { $column }（序号）
purpose-id = { $column }（编号）
purpose-age = { $column }（年龄）
purpose-class = { $column }（班级或分组）
purpose-date = { $column }（日期或时间）
purpose-detail = { $column }（人数或费用）
purpose-fact = { $column }（从表头看不是成绩）
purpose-share = { $column }（百分比，与其他列不同）
purpose-total = { $column }（合计）
purpose-mean = { $column }（平均分）
purpose-rank = { $column }（名次）

## 不设终点的列范围。

range-takes-in = 从{ $first }起的每一列都算作了成绩，其中{ $columns }这{ $count }列看起来不该算在内。
range-takes-in-help = 如果不应计入，请把这{ $count }列从表格中删去，或者移到{ $first }的左边。
range-cure-end = 给范围加上终点，写成{ $range }

## 表格自带的合计。

total-differs = 表格自带的{ $column }有{ $count }行与各项成绩对不上。
total-differs-for = { $who }填的是{ $typed }，按各项成绩算出的是{ $exact }。
total-differs-help = 排名依据的是各项成绩，而不是这一列。请检查是否有成绩漏填或填错。

## 因缺少可选的列而没有内容的榜单。

results-view-left-empty = 榜单{ $name }没有内容，因为表格里没有与{ $roles }对应的列。
results-view-left-empty-help = 请在表格中补上这一列，或者改选{ $names }。
results-cure-choose-column = 指明哪一列是{ $role }

## 命令行中关于预设的提示。

command-own-rules = 这份规则是预设。如需修改，请先用“placings presets { $name } --language zh > rules.toml”保存一份，再用“rules.toml”代替“{ $name }”。
command-preset-fits = 预设“{ $name }”适合这张表。{ $about }
command-preset-fits-help = 要用它代替这份规则，请以“{ $command }”开头输入命令。
