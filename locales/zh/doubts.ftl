### 虽然允许、但多半是弄错了的情况。

## 表格中的情况。

doubt-leading-time = { $who }的用时是{ $time }，在{ $ranking }中排在最前。
doubt-zero-time-help = 如果这表示没有完赛，请改填DNF。
doubt-midnight-help = 如果是过了午夜才完赛，请连同日期一起填写，或者把0:20:00写成24:20:00。
doubt-cure-above-zero = 只对大于零的用时排名
doubt-fewer-rows = { $ranking }以合计少者为先，但{ $who }只有{ $fewest }条记录，{ $other }却有{ $most }条。
doubt-fewer-rows-help = 请补上缺少的记录，否则缺赛的人反而可能领先。
doubt-cure-complete = 为缺少的记录补上空行
doubt-cure-only-complete = 只对记录齐全者排名
doubt-blank-side = { $row }的比赛缺少一方：{ $column }没有填写。
doubt-blank-side-help = 请补填，否则这场比赛只计入另一方的成绩。
doubt-cure-bye = 把这样的比赛当作轮空
doubt-nobody = { $name }不是队伍或参赛者，{ $row }已略去。
doubt-cure-somebody = 把{ $name }算作参赛者

## 规则中的情况。

doubt-divided-by-zero = 计算{ $who }的{ $formula }时除数为零，得不出数值，这影响了{ $column }的结果。
doubt-divided-by-zero-help = 没有数值的排在最后，也不满足任何条件。胜负比之类的比值可以改写成{ $ratio }，顺序不变；也可以写明除数为零时取什么值，例如{ $guarded }。
doubt-one-value = { $call }只用到了本行的一个值。
doubt-one-value-help = 要按整列计算，请写{ $whole }；要按组计算，请在{ $within }后写明分组的列。
doubt-cure-whole-column = 按整列计算
doubt-setting-hides = 规则的公式中，{ $name }指的是同名的设置，而不是表格中的列。
doubt-setting-hides-help = 如果要用表格中的列，请给这项设置改个名称。
doubt-replaced = 新算出的{ $new }列取代了表格原有的{ $old }列。
doubt-field-hides = { $hidden ->
    [setting] 计算名额时，{ $name }指的是参评人数，而不是同名的设置。
   *[column] 计算名额时，{ $name }指的是参评人数，而不是同名的列。
}
doubt-field-hides-help = 如果要用它，请先用{ $formula }这样的公式另起一个名称，再在这里使用新名称。

## 规则自带的提示，前后所加的标点。

doubt-asked = { $text }。
doubt-asked-on-rows = { $text }（{ $rows }）。
doubt-asked-help = { $text }。
