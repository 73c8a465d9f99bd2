### 奖项的并列、限额、组织者的指定，以及志愿。

## 句子中提到的奖项和限额。

prize-unnamed = 第{ $number }档
prize-of-award = { $award }中的{ $tier }
prize-in-group = 分组“{ $group }”的{ $prize }
prize-cap = { $column }为{ $value }者的限额

## 并列。`$who` 是并列者的名单。

prize-tie = { $who }并列，而{ $prize }只剩{ $places }个名额。
prize-tie-at-cap = { $who }在评定{ $prize }时并列，而{ $cap }容不下所有人。
prize-level-on = { $column }同为{ $value }。
prize-none-gets-it = 并列者均不入选。
prize-all-get-it = 并列者全部入选。
prize-first-get-it = 按表格中的先后顺序，前{ $count }位入选。
prize-by-table-order = 已按表格中的先后顺序决定。
prize-settle-help = 按照规则，这次并列须由人来裁定。
prize-cure-tie-break = 增加同分排序的依据，例如抽签
prize-cure-decide = 在表格中用一列记下裁定结果
prize-cure-ties = 选择并列者全部入选、均不入选，还是按表格顺序入选
prize-cure-split = 按表格中的先后顺序决定

## 名额。

prize-places-empty = 名额由{ $column }决定，但这一行没有填。
prize-places-differ = 名额由{ $column }决定，但这一行是{ $value }，{ $row }却是{ $other }。
prize-places-group-help = 请给分组“{ $group }”的每一行填上相同的数值。
prize-places-help = 请给每一行填上相同的数值。
prize-cure-places-table = 从另一张按组列出名额的表中读取
prize-bare-fraction = 这里算出的是{ $value }，既不是整数名额，也不是比例。
prize-bare-fraction-help = 比例请带上%，例如10%；也可以乘以参评人数{ $field }。
prize-no-number = 参评人数为{ $size }时，这里算不出名额。
prize-no-number-help = 请给{ $call }补上最后一个值，例如0，并避免除以零。
prize-cap-not-whole = 这一行按{ $column }的限额是{ $value }，不是整数。
prize-cap-not-whole-help = 请改正，或者在规则中取整。
prize-caps-differ = { $cap }在{ $row }是{ $value }，在{ $other_row }却是{ $other }。各行按自己所填的限额处理。
prize-too-many = { $prize }最多{ $most }人，现在却有{ $count }人：{ $who }。
prize-too-many-help = 请改正这几行。
prize-cure-most = 放宽人数上限

## 不看名次、由组织者直接指定的结果。

prize-unknown-decision = 指定的结果只能是{ $values }，不能是{ $cell }。
prize-unknown-decision-help = 请填其中之一；不给奖项请填{ $none }；按名次评定请留空。
prize-decisions-past-places = { $prize }只有{ $places }个名额，组织者却指定了{ $count }人。
prize-decision-past-cap = 组织者指定{ $who }入选，超出了{ $cap }。

## 志愿。`$choice` 是所填的志愿。

prize-a-place = 名额
prize-chosen-again = { $who }在{ $row }重复填报了{ $choice }，重复的志愿无效。
prize-no-chooser = 这一行没有填{ $column }，看不出是谁的志愿。
prize-two-decisions = 组织者同时把{ $choice }和{ $other }指定给了{ $who }，但每人只能录取一个。
prize-two-decisions-help = 请只保留其中一项指定。
prize-cure-one-choice = 让指定只对它写明的那个志愿生效
prize-taken-back = { $who }（{ $row }）未被{ $choice }录取而转入了下一志愿，但那里最终仍有名额可以录取，这样的结果不公平。
prize-taken-back-help = 这是并列、限额和保留名额共同造成的，须由人来裁定。
