### 参赛者的称呼。

name-parts-unspaced = { $first }{ $second }
name-told-apart = { $name }（{ $details }）
name-against = 对{ $other }

name-guessed-on-page = 根据表头判断，网页上的名字取自{ $columns }列。
name-guessed-on-certificates = 根据表头判断，奖状上的名字取自{ $columns }列。
name-only-id = 从表头看不出哪一列是姓名，所以奖状上写的是{ $columns }。
name-in-hidden-column = 姓名或编号在隐藏的列中，奖状上不会打印。如需打印，请取消隐藏该列。
name-only-line = 从表头看不出哪一列是姓名，所以奖状上只写了获奖者在表格中的行号。
name-cure-choose = 指定名字所在的列

name-not-found = 没有名字或编号为{ $who }的参赛者。
name-heading = 名字
