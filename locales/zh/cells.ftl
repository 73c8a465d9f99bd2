### 读不懂的单元格，以及有两种读法的单元格。

## 单元格与所在列不符。

cell-is-not = { $kind ->
    [number] { $cell }不是数字。
    [time] { $cell }不是时间。
    [date] { $cell }不是日期。
    [parts] { $cell }不符合规则为这一列指定的时间写法。
   *[other] { $cell }既不是数字，也不是时间或日期。
}
cell-nor-any-other = 这一列的其他单元格也都如此。
cell-too-long = { $cell }超过了{ $most }位数字的上限。
cell-sixty = { $cell }不是有效的时间，其中有一段数字太大，例如秒数达到了60。
cell-no-such-day = 日历上没有{ $cell }这一天。
cell-time-two-ways = { $cell }既可能是“时、分、秒”，也可能是“分、秒、秒的小数”。
cell-time-two-ways-help = 请写成1:02:35或1:02.35的形式。
cell-correct = 请改正这个单元格。
cell-write-its-worth = 如果它表示没有成绩，请留空或填短横线“-”。否则请改填它应当折算成的成绩。
cell-write-plainly = 请统一单位后只填数字，或者写成1:02:35这样的时间。
cell-words-have-no-order = 规则没有说明这些文字哪个在前。请改填数字，或者指定它们的先后顺序。
cell-uncalculated = 这个公式由程序写入，还没有计算过，所以没有数值。
cell-uncalculated-help = 请用表格软件打开工作簿，重新计算后保存（LibreOffice 中按 Ctrl+Shift+F9）。
cell-error = { $cell }是表格软件的错误提示，不是数值。
cell-error-help = 请改正公式，再保存工作簿。
cell-not-yes-or-no = 这一列要填表示“是”或“否”的内容，{ $cell }无法识别。
cell-not-yes-or-no-help = 表示“是”请填1、x、y、yes或true；表示“否”请填0、n、no或false，也可以不填。
cell-not-in-list = 这一列只能填{ $values }，不能填{ $cell }。
cell-write = 请改为{ $meant }。
cell-only-listed-count = 规则只规定了这几种内容如何计分。
cell-default-is-not = { $kind ->
    [time] 规则把{ $column }当作时间使用，但这个默认值不是时间。
    [date] 规则把{ $column }当作日期使用，但这个默认值不是日期。
    [flag] 规则把{ $column }当作“是”或“否”使用，但这个默认值两者都不是。
    [list] { $column }只能填规则列出的几种内容，但这个默认值不在其中。
   *[number] 规则把{ $column }当作数字使用，但这个默认值不是数字。
}
cell-default-help = 请按这一列单元格的写法来写。

## 格式有误的行。

cell-open-quote = 这里有一个单元格以引号开头，却没有结尾的引号。
cell-open-quote-help = 请补上或删去这个引号。单元格内容本身带引号时，要连写两个（""）。
cell-extra = 表格只有{ $width }列，这一行的第{ $position }格却填了{ $cell }。
cell-extra-help = 如果某个单元格里含有分隔符，请用引号把它括起来；如果确实多了一列，请补上表头。

## 同一列中无法比较的两个单元格。`$row` 是另一个单元格所在的行。

cell-mixed = { $how ->
    [percent] { $cell }是百分数，{ $row }的{ $other }却不是。
    [currency] { $cell }与{ $row }的{ $other }币种不同。
    [gap] { $cell }像是与第一名的差距，{ $row }的{ $other }却是完整的用时。
    [points] { $cell }用点号分隔时、分、秒，{ $row }的{ $other }却把点号用作小数点。
    [zone] { $cell }没有写时区，{ $row }的{ $other }却写了。
    [decimal] { $cell }用逗号作小数点，{ $row }的{ $other }却用点号。
   *[date] { $cell }是月在前，{ $row }的{ $other }却是日在前。
}
cell-mixed-help = { $how ->
    [percent] 请统一写法：整列都带%，或者都不带。
    [currency] 请换算成同一种货币。
    [gap] 请填写每个人的完整用时。如果整列都是差距，请把第一名写成+0:00。
    [points] 请在每个单元格中写全时、分、秒，并用冒号分隔。
    [zone] 请统一写法：都注明与 UTC 的时差，或者都不注明。
    [decimal] 请整列使用同一种小数点。
   *[date] 请统一日期的写法。
}
cell-unknown-zone = 从{ $zone }看不出与 UTC 的时差，所以{ $cell }无法与{ $row }的{ $other }比较。
cell-unknown-zone-help = 请把时区名称改成时差，例如+08:00或-06:00。
cell-out-of-other = { $cell }与{ $row }的{ $other }满分不同。
cell-out-of-other-help = 请把整列换算成同一个满分，或者都只填得分。
cell-half = { $cell }既可能是半分，也可能是满分2分得1分。
cell-half-help = 如果是半分，请写½或0.5。
cell-half-else-help = 如果是满分2分得1分，请写1。

## 小数点和日期顺序。

cell-other-mark = 已指定小数点为{ $mark }，{ $cell }与此不符。
cell-thousands-or-decimals = { $cell }既可能是三位小数，也可能带的是千位分隔符。
cell-none-settles = 从这一列的其他单元格也无法判断。
cell-other-order = { $month_first ->
    [yes] 规则指定月在前，{ $cell }却是日在前。
   *[no] 规则指定日在前，{ $cell }却是月在前。
}
cell-day-or-month = { $cell }既可能是日在前，也可能是月在前。

## 某一列是怎样读取的。

cell-read-with-point = { $column }列中，{ $cell }的点号按小数点处理，没有当作千位分隔符。
cell-digits-left = { $column }列中，{ $row }的{ $cell }不止一个数，只有第一个计入成绩。
cell-digits-left-help = 如果后面的数也是成绩的一部分，请合成一个数，或者另起一列。
cell-short-year = { $column }列中，{ $cell }的年份只有两位，按1930年至2029年处理。
cell-off-utc = { $column }列中，{ $cell }带有时差，整列统一换算成 UTC 后比较。
cell-local-zone = { $column }列中，{ $cell }写了时区名称但没有时差，整列按所写的时刻比较。
cell-odd-time = { $unit ->
    [seconds] { $column }列中，{ $row }的{ $cell }按秒计算，与{ $other_row }的{ $other }相差悬殊。
    [minutes] { $column }列中，{ $row }的{ $cell }按“分:秒”计算，与{ $other_row }的{ $other }相差悬殊。
    [hours] { $column }列中，{ $row }的{ $cell }按小时计算，与{ $other_row }的{ $other }相差悬殊。
   *[day] { $column }列中，{ $row }的{ $cell }算下来超过一天，{ $other_row }的{ $other }也按小时计算。
}
cell-lost-format-help = 这个单元格可能丢失了时间格式。请把它设成与其他单元格相同的格式。
cell-add-colons-help = 如果它指的是分钟或小时，请用冒号书写，例如58:40或1:01:15。
cell-taken-for-hours-help = 如果是表格软件把“分:秒”当成了“时:分”，请按0:23:45的形式输入。
cell-add-seconds-help = 如果它指的是“时:分”，请补上秒数，例如1:05:00。
cell-percent-as-marks = { $columns }中的百分数按百分制分数计算，85%即85分。
cell-percent-as-shares = { $columns }中的百分数按比例计算，85%即0.85，而不是85。
cell-out-of-as-marks = { $columns }只取得分，不看满分，8 / 10即8分。

## 解决办法，即按钮上的文字。

cell-cure-no-result = 把{ $cell }当作无成绩
cell-cure-decimal = 把1{ $mark }5读作一点五
cell-cure-any-decimal = 根据单元格判断小数点
cell-cure-order = 按先后顺序列出这一列的各种内容
cell-cure-add-to-list = 把{ $cell }按顺序加入这一列的可填内容
cell-cure-type = { $reading ->
    [number-in-text] 只取{ $column }列各单元格中的数字
    [time-in-text] 只取{ $column }列各单元格中的时间
    [time] 把{ $column }列按时间读取
    [hours] 把{ $column }列按“时、分、秒”读取
    [minutes] 把{ $column }列按“分、秒”读取
    [fraction] 把{ $column }列按“分、秒、秒的小数”读取
    [day-first] 把{ $column }列按日在前的日期读取
    [month-first] 把{ $column }列按月在前的日期读取
    [flag] 把{ $column }列按“是”或“否”读取
   *[text] 把{ $column }列按文字读取，依字典顺序排列
}
