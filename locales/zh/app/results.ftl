next-handout = 下一步：发布
stale = 尚未更新
lists = 名单
cutoffs = 分数线
no-cutoffs = 这条规则没有分数线，也没有可画的图。
find = 查找姓名或号码
filter = 筛选
filter-none = 不筛选
filter-value = 只显示
filter-any = 全部
filter-too-many = 这一列的取值太多，请直接查找。
list-count = 共{ $count }行。点击某一行查看原因。
list-found = { $count }行中的{ $found }行
list-part = 分组
reasons = 原因
reasons-none = 规则没有为这一行计算任何内容。
reasons-working = 计算过程
tier-got = { $tier }：是。
tier-missed = { $tier }：否。
checks-title = 有{ $count }处需要核对，可能影响名次或奖项
checks-all = 显示全部{ $count }处
accept = 没问题
accept-all = 这些都没问题
notes-title = 另有{ $count }条说明
more-faults = 另有{ $count }处错误。
same-person = 这是同一个吗？
show-step = 查看这一步
show-text = 规则第{ $line }行
show-row = 更正第{ $line }行
show-column = 查看“{ $column }”列
untaken = “{ $text }”无法用于：{ $label }。
untaken-drop = 恢复原来的值
uncounted = “{ $column }”是新增的列。它看起来是成绩，但规则没有把它算进去。
uncounted-count = 算进去
uncounted-leave = 不用算
tie-title = 并列：{ $names }
tie-decide = 裁定“{ $rank }”的并列
tie-order = 排定先后
tie-share = 全部获得
tie-lots = 抽签
tie-as-rule = 按规则处理
tie-who-next = { $done ->
    [0] 谁排在最前？
   *[other] 接下来是谁？
}
tie-why = 依据是什么？
tie-will-read = { $loser }会看到：“经{ $why }排在{ $winner }之后”。
tie-record = 记录裁定
tie-start-again = 重新选择
why-play-off = 加赛
why-jury = 评委投票
why-toss = 掷硬币
why-organiser = 主办方裁定
changes-title = 有什么变化
changes-count = { $count ->
    [0] 新表格没有改变任何人的名次或奖项。
   *[other] 新表格改变了{ $count }位的名次或奖项。
}
changes-who = 谁
changes-what = 前后对比
same-all = 把这{ $count }对名称都当作同一个
same-as = 这与名单中的另一位是同一个
same-as-who = 另一个名称
same-as-unknown = 没有别的参赛者叫{ $name }。
blank-as-zero = “{ $column }”为空时按0计
shared-first = { $names }并列榜首。处理这个并列
word-as-zero = “{ $column }”中的“{ $word }”按0计
