### 按规则处理表格时遇到的错误。

## 规则要用到的列。

needs-column = { $tables }中没有{ $column }列。
needs-column-here = 这张表没有{ $column }列。
needs-there-are = 现有的列是{ $columns }。
needs-column-twice = 规则要用到{ $column }列，但表格中不止一个：{ $twins }。
needs-twin = { $column }（第{ $position }列）
needs-column-twice-help = 请只保留要用的那一列，其余的改名或删除。
needs-unfolded-help = 每一行拆成几部分之后，这一列就不存在了。请改用它并入的那一列。
needs-own-help = 规则会生成一个同名的列，但此处只能使用表格原有的列。
needs-other-name-help = 表格中这一列可能用了别的名称。
needs-meant = 是不是{ $meant }？
needs-one-of = 可用的有{ $known }。
needs-cure-column = 把{ $header }列用作{ $column }
needs-cure-choose = 选择用作{ $column }的列

## 行。

run-no-id = 这一行没有编号。
run-id-empty = 这一行的{ $columns }没有填写。
run-fill-in = 请补填，或者删去这一行。
run-cure-skip = 跳过这样的行
run-repeated-id = 编号{ $id }重复了，见{ $rows }。
run-repeated-id-help = 请删去重复的行，或者改正编号。
run-cure-id = 用更多的列来区分参赛者
run-unmet = 这一行不符合要求{ $requirement }。
run-unmet-values = 这一行的{ $values }。
run-column-is = { $column }是{ $value }
run-correct-row = 请改正这一行。
run-cure-requirement = 修改这项要求
run-plays-itself = 这场比赛的双方都是{ $side }。
run-plays-itself-help = 请改正其中一方的名称。
run-entrant-disagrees = 同是{ $who }，{ $column }在这一行是{ $value }，在{ $row }却是{ $other }。
run-entrant-disagrees-help = 请改正，使各行一致。
run-cure-one-value = 把同一参赛者的各行合成一个值，例如求和
run-list-disagrees = 榜单中{ $who }只占一行，但{ $column }在这一行是{ $value }，在{ $row }却是{ $other }。
run-cure-hide-column = 从榜单中去掉这一列
run-cure-fewer-rows = 让部分行不进入榜单
run-one-cell = { $who }在{ $row }已有{ $heading }的记录，而榜单中只有一格可填。
run-one-cell-help = 请删去其中一行。
run-cure-two-entrants = 如果是两位参赛者，再用一列加以区分
run-all-hidden = 结果中的各列在工作簿里都被隐藏了，没有可以公布的内容。
run-all-hidden-help = 请在工作簿中取消隐藏要公布的列。
run-cure-name-columns = 选择要公布的列

## 上限。

run-again-limit = 为{ $side }及与其同分者反复比较相互比赛成绩，超过了{ $most }场的上限。
run-cure-once = 相互比赛成绩只比较一次
run-cure-earlier-key = 先用其他依据排序，再看相互比赛成绩
run-sections-limit = 这样会把榜单分成{ $count }个部分，超过了{ $most }个的上限。
run-sections-limit-help = 请改按取值较少的列来分，或者只按这一列排序。
run-cells-limit = 这样会生成{ $rows }行、{ $columns }列，超过了{ $most_columns }列或{ $most_cells }个单元格的上限。
run-cells-limit-help = 请改按取值较少的列横向展开，例如按场次，而不是按选手。

## 公式在这张表上算不出来。

run-on-row = 问题出在{ $row }。
run-long-number = 计算中有一个数超过了1000位的上限。
run-long-number-help = 请对中间结果取舍位数，例如{ $example }，或者减小乘方的次数。
run-long-text = 这段文字超过了每格1 MiB或合计4 GiB的上限。
run-long-text-help = 请少连接一些文字，或者把组分得小一些。
run-not-whole = 这里的个数或名次是{ $value }，不是整数。
run-not-whole-help = 请用{ $calls }取整。
run-trims-differ = 同一组中，要去掉的分数个数不一致。
run-trims-differ-help = 请全组使用同一个数。
run-not-rising = { $call }的各档分界必须由低到高，但{ $later }排在了{ $earlier }之后。
run-not-rising-help = 请从最低一档起依次列出各档的起点。
run-unreadable-help = 请改正这个单元格，或者在公式中用{ $call }跳过这样的行。

## 为本次计算填写的设置。

typed-setting = { $name }（{ $about }）
typed-twice = { $setting }设置了两次。
typed-twice-help = 请只设置一次。
typed-unknown = 规则中没有{ $setting }这项设置。
typed-none-help = 这份规则没有任何设置项，请去掉它。
typed-not-usable = { $setting }所填的内容无法使用。
typed-empty-list = { $setting }的列表是空的。
typed-empty-list-help = 请至少填一个值。
typed-takes = { $kind ->
    [number] { $setting }应填数字，{ $typed }不是数字。
    [share] { $setting }应填比例，{ $typed }不是比例。
    [time] { $setting }应填时间，{ $typed }不是时间。
    [date] { $setting }应填日期，{ $typed }不是日期。
    [flag] { $setting }应填1（是）或0（否），不能填{ $typed }。
   *[other] { $setting }不能填{ $typed }。
}
typed-like-help = 请参照规则中的写法：{ $usual }。
typed-comma-help = 如果某个值本身带逗号，请用分号隔开各个值。
typed-two-ways = { $setting }所填的{ $typed }有两种读法。
typed-two-ways-beside = 与{ $other }写在一起时，{ $typed }有两种读法。
typed-marks-help = 请不要用千位分隔符，小数点用点号，例如1500、1.5。
typed-one-or-several = { $typed }既可能是一个值，也可能是几个值。
typed-semicolons-help = 请用分号隔开各个值，例如1000；500；7.5。
