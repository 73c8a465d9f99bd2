### 名次的说明。每句话说的都是同一位参赛者，句中不出现其姓名。

rank-ahead-by = { $key }为{ $own }，领先{ $who }（{ $other }），相差{ $gap }。
rank-behind-by = { $key }为{ $own }，落后于{ $who }（{ $other }），相差{ $gap }。
rank-ahead = { $how ->
    [figures] { $key }为{ $own }，对方为{ $other }，因此排在{ $who }之前。
    [lottery] 经抽签排在{ $who }之前。
    [decision] 经主办方决定，排在{ $who }之前。
   *[other] 按{ $key }排在{ $who }之前。
}
rank-behind = { $how ->
    [figures] { $key }为{ $own }，对方为{ $other }，因此排在{ $who }之后。
    [lottery] 经抽签排在{ $who }之后。
    [decision] 经主办方决定，排在{ $who }之后。
   *[other] 按{ $key }排在{ $who }之后。
}
rank-level-ahead = { $how ->
    [figures] 与{ $who }的{ $level }相同；{ $key }为{ $own }，对方为{ $other }，因此排在前面。
    [lottery] 与{ $who }的{ $level }相同，经抽签排在前面。
    [decision] 与{ $who }的{ $level }相同，经主办方决定排在前面。
   *[other] 与{ $who }的{ $level }相同，按{ $key }排在前面。
}
rank-level-behind = { $how ->
    [figures] 与{ $who }的{ $level }相同；{ $key }为{ $own }，对方为{ $other }，因此排在后面。
    [lottery] 与{ $who }的{ $level }相同，经抽签排在后面。
    [decision] 与{ $who }的{ $level }相同，经主办方决定排在后面。
   *[other] 与{ $who }的{ $level }相同，按{ $key }排在后面。
}
rank-level-not-shown = { $is_ahead ->
    [yes] 与{ $who }的{ $level }相同，按未在此公布的项目排在前面。
   *[no] 与{ $who }的{ $level }相同，按未在此公布的项目排在后面。
}
rank-tied-on = { $is_shared ->
    [yes] 与{ $who }的{ $level }相同，名次并列。
   *[no] 与{ $who }的{ $level }相同，按表格中的先后顺序排名。
}
rank-tied = { $is_shared ->
    [yes] 与{ $who }并列。
   *[no] 与{ $who }不分高下，按表格中的先后顺序排名。
}
rank-none = 不参加排名。
rank-alone = 没有其他参赛者参加这项排名。
rank-by = 名次按{ $keys }确定。
rank-order = 排名依据：{ $keys }。
rank-group-not-shown = 这是组内名次，分组未在此公布。

## 其他参赛者。

who-above = { $is_listed ->
    [yes] 榜上前一名
   *[no] 前一名
}
who-below = { $is_listed ->
    [yes] 榜上后一名
   *[no] 后一名
}
who-another = 另一名参赛者
who-others = 另外{ $count }名参赛者
who-others-listed = 榜上另外{ $count }名参赛者

## 排名依据。

key-figure = { $name }（{ $value }）
key-figure-had = { $name }为{ $value }
key-overall = 综合成绩
key-tie-break = 同分排序项
key-head-to-head = 相互比赛成绩
key-lottery = 抽签
key-decision = 主办方的决定
key-best = 最好成绩
key-nth-best = { $nth }好的成绩
key-one-by-one = 逐项比较的结果
key-others = 其他项目
key-then = { $first }，相同时看{ $second }
key-with-way = { $first ->
    [earliest] { $name }（早者在前）
    [latest] { $name }（晚者在前）
    [lowest] { $name }（从小到大）
   *[highest] { $name }（从高到低）
}

## 相互比赛成绩。

matches-table = 相互比赛成绩只计{ $who }之间的比赛。
matches-again = { $who }仍不分高下，于是只计他们之间的比赛，再比较一次。
matches-incomplete = { $who }之间尚未两两赛满{ $times }场，因此不比较相互比赛成绩。
matches-still-level = 比较后仍不分高下。
matches-these = { $count ->
    [2] 双方
   *[other] 这{ $count }方
}
matches-rows = 以下是第{ $first }至{ $last }行。
matches-between = 双方交手的结果是{ $results }。
matches-all = 比赛结果：{ $results }。
matches-own = 本方的比赛结果：{ $results }。
matches-none = 他们之间没有比赛。

## 一场比赛。

match-score = { $side } { $own }比{ $other } { $rival }
match-own-score = { $side }对{ $rival }（{ $own }）
match-unplayed = { $side }对{ $rival }（无成绩）
match-sides = { $side }对{ $rival }
