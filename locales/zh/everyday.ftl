### 关联表中的同名者，以及几个函数在理由中的说法。

apart-on-row = { $name }（{ $row }）
apart-unmatched = 有几行的姓名相同，无法确定{ $table }中哪一行属于{ $who }，所以没有从该表为其取用任何内容。
apart-unmatched-help = 请在两张表中为其填写相同的{ $columns }。
apart-moved = { $who }在{ $table }中的{ $columns }与本表不同。由于没有同名者，仍按同一人处理。

function-row = 在表格中的序号
function-count-blank = { $values }中没有成绩的项数
function-standard = 按{ $mean }和{ $deviation }算出的{ $value }的标准分
