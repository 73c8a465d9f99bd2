### 列表、数字和位置的写法。

language-tag = zh-CN
language-direction = ltr
language-lists = zh
language-thousands = {""}

quote-open = “
quote-close = ”
between-sentences = {""}
between-parts = ，

blank = 空白
list-more = 另外{ $count }个
nth = 第{ $number }

## 位置的各个部分。

place-sheet = 工作表{ $sheet }
place-line = 第{ $line }行
place-column = { $column }列

## 句子中提到的行。

row-of-file = { $file }第{ $line }行
row-of-sheet = { $file }的工作表{ $sheet }第{ $line }行
row-added = 为{ $values }补上的空行
rows-on-lines = 第{ $lines }行
rows-on-lines-and-more = 第{ $lines }行以及另外{ $more }行
