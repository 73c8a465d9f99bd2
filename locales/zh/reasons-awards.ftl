### 奖项的说明。每句话说的都是同一位参赛者，句中不出现其姓名。
### $tier 可能是奖项，也可能是等级、“录取”或“降级”，所以加引号，并且不说“获奖”。

## 不参加名额分配的情况。

award-fixed = 这一结果由主办方直接确定，与名次无关。
award-unranked = 没有名次，不参加评奖。
award-not-eligible = 不具备参评资格。

## 未能达到的奖项。

award-missed-by = { $way ->
    [slower] { $key }为{ $own }，比{ $line }（{ $other }）慢{ $gap }。
    [over] { $key }为{ $own }，比{ $line }（{ $other }）多{ $gap }。
   *[short] { $key }为{ $own }，距{ $line }（{ $other }）还差{ $gap }。
}
award-cut-off = { $is_plain ->
    [yes] “{ $tier }”的入围线
   *[no] “{ $tier }”可参评名额的入围线
}
award-needs = { $miss ->
    [short] “{ $tier }”要求{ $name }{ $bound }，实际为{ $value }，还差{ $gap }。
    [over] “{ $tier }”要求{ $name }{ $bound }，实际为{ $value }，超出{ $gap }。
   *[other] “{ $tier }”要求{ $name }{ $bound }，实际为{ $value }。
}
award-condition-unmet = 不符合“{ $tier }”的条件。
award-no-place-left = “{ $tier }”已没有剩余名额。
award-closed = “{ $tier }”的名额在更靠前的名次已经截止。
award-capped = { $kind }“{ $group }”的限额（{ $limit }名）已满，因此未能列入“{ $tier }”。
award-capped-by-tie = 限额内的最后一个名额给了成绩相同、在表格中排得更靠前的参赛者。
award-last-had = { $who }的{ $figure }。
award-listed-higher = 榜上列入“{ $tier }”者的名次都更靠前。
award-nothing-higher = 更高的各档也都未能达到。
award-otherwise = 以上各档均未列入，因此为“{ $value }”。

## 某一档的最后一名。

who-last = { $is_plain ->
    [yes] “{ $tier }”最后一名
   *[no] “{ $tier }”可参评名额中最后一名
}
who-last-clear = 免于“{ $tier }”的最后一名
who-last-in-tier = 最后一名入围者
who-last-listed = 榜上“{ $tier }”最后一名

## 已经达到的奖项。

award-took = 按名次取得{ $place }。
award-took-with = { $figure }，按名次取得{ $place }。
award-one-of-places = { $count ->
    [1] “{ $tier }”唯一的名额
   *[other] “{ $tier }”{ $count }个名额中的一个
}
award-open-place = “{ $tier }”的一个剩余名额
award-to-all = 未列入更高档次者都列入这一档。
award-listed-in-order = 榜上未达到“{ $tier }”者的名次都更靠后。

## 最后的名额出现并列。

award-tie = 有{ $size }名参赛者并列，而“{ $tier }”只剩{ $count }个名额。
award-tie-split = 名额按表格中的先后顺序分配。
award-tie-by-rule = { $is_given ->
    [yes] 按规则，并列者全部列入。
   *[no] 按规则，并列者都不列入。
}
award-tie-nearest = { $is_given ->
    [yes] 与目标名额（{ $quota }）相比，全部列入的偏差不大于都不列入，因此全部列入。
   *[no] 都不列入更接近目标名额（{ $quota }），因此都不列入。
}
award-tie-midrank = { $is_given ->
    [yes] 并列者的平均名次未超过{ $quota }，因此全部列入。
   *[no] 并列者的平均名次超过了{ $quota }，因此都不列入。
}

## 各档的列表。

award-verdict = { $is_held ->
    [yes] { $tier }：是。
   *[no] { $tier }：否。
}
award-next-round = 随后还有一轮分配。
award-nameless = 无
award-clear-of = 免于{ $tier }
award-the-rest = 排在末尾
award-overrides = 其中{ $count }个名额由主办方直接确定。

## 名额的由来。

quota-places = 本档有{ $count }个名额。
quota-top = 连同前面各档，共取前{ $count }名。
quota-entrants = { $count }名参赛者
quota-its-share = 规定比例
quota-share = { $rounding ->
    [down] 这是按{ $field }的{ $share }（{ $exact }）向下取整得出的。
    [up] 这是按{ $field }的{ $share }（{ $exact }）向上取整得出的。
    [nearest] 这是按{ $field }的{ $share }（{ $exact }）四舍五入得出的。
   *[exact] 这是按{ $field }的{ $share }得出的。
}
quota-by-field = { $rounding ->
    [down] 这是按{ $field }算出{ $exact }后向下取整得出的。
    [up] 这是按{ $field }算出{ $exact }后向上取整得出的。
    [nearest] 这是按{ $field }算出{ $exact }后四舍五入得出的。
   *[exact] 这是按{ $field }算出的。
}
quota-fraction = { $rounding ->
    [down] 这是由{ $exact }向下取整得出的。
    [up] 这是由{ $exact }向上取整得出的。
   *[nearest] 这是由{ $exact }四舍五入得出的。
}
quota-left = 前面各档已有{ $above }名，因此还剩{ $count }个名额。
quota-handed-down = 加上前面因并列而空出的{ $handed }个，共有{ $count }个名额。

## 志愿。

choice-this = 这个志愿
choice-nth = { $nth }志愿
choice-nth-named = { $nth }志愿（{ $group }）
choice-is-nth = 这是{ $nth }志愿。
choice-full = { $kind }“{ $group }”
choice-fate = { $fate ->
    [fixed] { $choice }的结果由主办方直接确定。
    [given] { $choice }已录取。
    [unranked] { $choice }未参加排名。
    [not-eligible] 不具备{ $choice }的资格。
    [repeat] { $choice }与前面的志愿重复。
    [not-needed] { $choice }无需再考虑。
    [condition] 不符合{ $choice }的条件。
    [capped] { $full }的限额已满，{ $choice }未录取。
    [lost-tie] { $choice }的最后一个名额出现并列，未能录取。
    [closed] { $choice }的名额因前面出现并列而截止。
    [below] 未达到{ $choice }的分数线。
   *[no-places] { $choice }没有名额。
}

## 志愿表。

choice-got = 被{ $choice }录取。
choice-got-none = 以下志愿均未录取。
choice-got-none-of-first = 前{ $count }个志愿均未录取。
choice-heading-choice = 志愿
choice-heading-cut-off = 分数线
choice-heading-outcome = 结果
choice-fate-label = { $fate ->
    [fixed] 由主办方确定
    [given] 已满足
    [unranked] 未参加排名
    [not-eligible] 不具备资格
    [repeat] 与前面的志愿重复
    [not-needed] 无需再考虑
    [condition] 不符合条件
    [capped] { $full }的限额已满
    [lost-tie] 最后一个名额出现并列，未能录取
    [closed] 因前面出现并列而截止
    [below] 未达到分数线
   *[no-places] 没有名额
}
choice-fate-with-value = { $fate }（{ $value }）
choice-note = 分数线是最后一名被录取者的成绩。志愿填在第几位，不影响在该志愿中的录取先后。
