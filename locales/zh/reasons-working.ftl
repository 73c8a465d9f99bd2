### 某一列的计算过程，以及其中各部分的名称。

## 步骤。

work-none = 此项为空。
work-constant = 所有参赛者均为{ $value }。
work-same = 此项等于{ $value }。
work-so = 因此为{ $value }。
work-makes = { $sum }，得{ $value }。
work-from = { $name }为{ $value }，各项分别是{ $results }。
work-band = { $is_label ->
    [yes] { $tested }属于“{ $value }”。
   *[no] { $tested }所在的区间对应{ $value }。
}
work-count-matches = { $count ->
    [0] { $group }没有计入此项的比赛。
   *[other] { $group }有{ $count }场比赛计入此项。
}
work-count-entries = { $count ->
    [0] { $group }没有记录计入此项。
   *[other] { $group }有{ $count }条记录计入此项。
}

## 只计部分成绩时。

work-one-counts = 计入{ $which }：{ $result }。
work-added = 计入{ $which }：{ $results }，合计{ $value }。
work-averaged = 计入{ $which }：{ $results }，平均{ $value }。
work-dropped = 未计入：{ $results }。
kept-all = { $count ->
    [1] 唯一一项成绩
   *[other] 全部{ $count }项成绩
}
kept-highest = 最高{ $count }项成绩
kept-lowest = 最低{ $count }项成绩
kept-middle = 中间{ $count }项成绩

## 名词短语。

name-operation = { $operator ->
    [minus] { $left }减{ $right }
    [times] { $left }乘{ $right }
    [share] { $right }的{ $left }
    [divided] { $left }除以{ $right }
   *[plus] { $left }加{ $right }
}
name-and-so-on = { $sum }……
name-range = { $first }至{ $last }
name-result = 成绩
name-results = 成绩
name-result-in = { $value }（{ $label }）
name-stand-in = { $value }（无{ $name }）
name-qualifying = 符合条件的{ $name }
name-nth = 第{ $number }
name-count-all = 记录数
name-count-qualifying = 符合条件的记录数
name-count-with = 有{ $name }的记录数
name-count-equal = { $name }为“{ $value }”的记录数
name-count-within = { $name }{ $bound }的记录数

## 各函数的结果。

function-sum = { $values }之和
function-mean = { $across ->
    [yes] { $values }的平均值
   *[no] { $values }平均值
}
function-min = { $across ->
    [yes] { $values }中的最小值
   *[no] { $values }最小值
}
function-max = { $across ->
    [yes] { $values }中的最大值
   *[no] { $values }最大值
}
function-count = { $values }中有成绩的项数
function-sum-highest = { $values }中最高{ $count }项之和
function-sum-lowest = { $values }中最低{ $count }项之和
function-highest = { $values }中{ $nth }高的一项
function-lowest = { $values }中{ $nth }低的一项
function-first = { $values }中的第一项
function-countback = 逐项成绩
function-round = { $places ->
    [unknown] { $value }四舍五入后
    [0] { $value }四舍五入取整后
   *[other] { $value }四舍五入到{ $places }位小数后
}
function-floor = { $places ->
    [unknown] { $value }向下舍入后
    [0] { $value }向下取整后
   *[other] { $value }向下舍入到{ $places }位小数后
}
function-ceil = { $places ->
    [unknown] { $value }向上舍入后
    [0] { $value }向上取整后
   *[other] { $value }向上舍入到{ $places }位小数后
}
function-abs = { $value }的绝对值
function-contains = { $value }是否含有{ $part }
function-years = 从{ $from }到{ $to }的整年数
function-draw = 抽签号
function-band = { $value }所在的区间
function-choose = { $value }对应的值
function-by-place = { $value }对应的份额（并列者平分）
function-median = { $values }的中位数
function-deviation = { $values }的标准差
function-mean-trimmed = { $values }去掉最高和最低各{ $count }项后的平均值
function-list = { $values }的列表
function-opponent = 对手的{ $value }
function-head-to-head = 相互比赛的{ $value }
function-sqrt = { $value }的平方根
function-power = { $value }的{ $power }次方
function-ln = { $value }的自然对数
function-log10 = { $value }的常用对数
function-ordinal = { $value }写成名次后
function-piece = { $value }的第{ $number }段
function-to-number = { $value }转为数字后
function-to-time = { $value }转为时间后
function-join = { $values }连在一起后
function-negate = { $value }的相反数
