### 关联表中的同名者，以及几个函数在理由中的说法。

apart-on-row = { $name }（{ $row }）
apart-unmatched = 有几行的姓名相同，无法确定{ $table }中哪一行属于{ $who }，所以没有从该表为其取用任何内容。
apart-unmatched-help = 请在两张表中为其填写相同的{ $columns }。
apart-moved = { $who }在{ $table }中的{ $columns }与本表不同。由于没有同名者，仍按同一人处理。

function-row = 在表格中的序号
function-count-blank = { $values }中没有成绩的项数
function-standard = 按{ $mean }和{ $deviation }算出的{ $value }的标准分
function-without = 去掉某些词语后的{ $value }

apart-few-matches = { $all }人中有{ $count }人在{ $table }中找不到，所以没有从该表为他们取用任何内容。
apart-few-matches-help = 请检查是不是选错了表格，以及所有人是否都列在同一张表中。

## 合并读取的工作表。

aside-lacks = { $sheet }（找不到{ $columns }列）
aside-passed-over = { $file }中有{ $count }张工作表看起来不是成绩表，已略去：{ $sheets }。
aside-help = 如果其中确有成绩，请把它的表头改得和其他工作表一样。
titles-also = 工作表{ $sheets }中表头上方的内容也已略去。

## 解决办法，以及奖状上的一个名目。

asked-cure-give-table = 提供{ $name }表（{ $about }）
cell-zero-or-dash = 如果按零分计，请填 0；如果按缺考处理、不计入平均分，请填“缺考”或短横线。
certificate-result = 成绩
