### 说明：结果、各种说明都会用到的事实，以及打印时放在前后的文字。

reason-not-shown = 这一结果取决于未在此公布的信息。

## 结果。$place 形如“第2”。

outcome-figure = 第{ $value }
outcome-place = { $place }名
outcome-place-of = { $place }名（共{ $count }名）
outcome-place-in = { $place }名（{ $group }）
outcome-place-of-in = { $place }名（{ $group }，共{ $count }名）
outcome-none = 无{ $name }
outcome-in-summary = { $name } { $value }
outcome-heading = { $name }：{ $value }
outcome-heading-none = { $lack }
outcome-sentence = { $outcome }。
outcome-nothing = 本规则不排名，也不评奖
outcome-nothing-shown = 未公布名次或奖项

## 关于某一行的事实。

fact-is = { $name }：{ $value }。
fact-is-not = { $name }为{ $value }，不是{ $other }。
fact-compares = { $name }为{ $value }，{ $bound }。
fact-too-few = { $things }不足：只有{ $count }，至少需要{ $least }。
fact-missing = 没有{ $name }。
fact-opponent-missing = 没有对手的{ $name }。
fact-no-results = 没有任何成绩。
fact-no-value = 按规则，这种情况不计结果。
fact-no-case = 不属于任何一种特殊情况。
fact-more = 此外还涉及其他条件。
fact-marked = { $holds ->
    [yes] “{ $name }”一栏为“是”。
   *[no] “{ $name }”一栏不是“是”。
}
fact-applies = { $holds ->
    [yes] 属于“{ $name }”的情况。
   *[no] 不属于“{ $name }”的情况。
}
fact-contains = { $holds ->
    [yes] { $text }含有“{ $part }”。
   *[no] { $text }不含“{ $part }”。
}
fact-condition = { $holds ->
    [yes] 符合规则中的一项条件。
   *[no] 不符合规则中的一项条件。
}

## 数值所在或应在的范围。

bound-by-size = { $relation ->
    [less] 低于{ $value }
    [more] 高于{ $value }
    [not-less] 不低于{ $value }
    [not-more] 不高于{ $value }
    [at-most] 不超过{ $value }
    [at-least] 达到{ $value }
    [different] 不等于{ $value }
   *[same] 等于{ $value }
}
bound-by-order = { $relation ->
    [less] 在{ $value }之前
    [more] 在{ $value }之后
    [not-less] 不在{ $value }之前
    [not-more] 不在{ $value }之后
    [at-most] 不在{ $value }之后
    [at-least] 不在{ $value }之前
    [different] 与{ $value }不同
   *[same] 与{ $value }相同
}

## 数值。

value-none = 无
value-about = 约{ $value }
value-plus = +{ $value }
value-flag = { $holds ->
    [yes] 是
   *[no] 否
}
value-more = 及另外{ $count }个

## 名称。

name-rank = 名次
name-award = 奖项
name-tier = { $award }{ $tier }
name-numbered = { $kind }{ $number }
name-parts = { $first } { $second }
name-with-value = { $name }（{ $value }）
name-place-within = 同一{ $groups }内的名次
name-worked-out = 计算所得的数值

## 组。

name-for-group = { $group }的{ $what }
group-all = 全体参赛者
group-any = 同一{ $columns }
group-within = { $inner }（{ $outer }）
group-blank = 未填{ $name }者
group-flag = { $holds ->
    [yes] 属于“{ $name }”
   *[no] 不属于“{ $name }”
}

## 打印出来的说明。

explain-title = { $entrant }：{ $summary }
explain-from = 来源：{ $places }
explain-places = { $first }；{ $second }
explain-setting = { $name }：本次为{ $value }，原为{ $usual }。
explain-setting-given = { $name }：{ $value }。
explain-in-detail = 详细说明：
explain-held = { $is_held ->
    [yes] 是
   *[no] 否
}
explain-rule = 规则原文：{ $rule }
explain-row-by-row = 明细：
explain-more-rows = 另有{ $count }行。

## 找不到要查的参赛者时。

explain-no-id = 没有编号为{ $who }的参赛者。
explain-no-cell = 表格中没有内容为{ $who }的单元格。
explain-spell-it = 请按表格中的写法输入。
explain-did-you-mean = 要找的是不是{ $names }？
explain-matches = 各场比赛如下。
