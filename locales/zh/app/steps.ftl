add-step = 添加步骤
steps-rest = 检查项、证书及其他
step-input = 表格
step-merge = 并排合并表格
step-skip = 排除
step-require = 必须满足
step-unfold = 把列转成行
step-complete = 补齐缺少的行
step-join = 引入表格
step-column = 计算一列
step-rank = 排名
step-award = 评奖
step-decision = 已裁定的并列
step-output = 生成名单
step-setting = 设置
step-notice = 检查
step-role = 规则要找的列
step-certificate = 证书
step-top = 整条规则
remove-step = 删除这一步
step-waits = 它依赖的步骤有错。
step-lacks = 它需要{ $names }，但现在没有。
first-rows = 查看前几行
effect-vacant = 这张表格用不到
effect-ranked = { $count }个有名次，{ $ties }处并列
effect-awarded = 评出{ $count }个
effect-filled = { $count }个值
effect-rows = { $before }行 → { $after }行
column-is = { $name }是{ $value }
new-name = 名称
formula = 公式
as-formula = 输入公式
a-formula = 公式……
as-usual = 默认
and = 并且
or = 或者
joint = 并且还是或者
add-and = 并且
add-or = 或者
add-condition = 条件
add-one = 设定
add-entry = 添加
add-key = 列
add-value = 添加一个值
add-term = 再加一项
add-branch = 添加一种情况
add-band = 添加一档
add-tier = 添加奖项
add-tie-break = 添加同分排序依据
add-order = 排序依据……
remove-part = 删除这一部分
remove-tier = 删除这个奖项
reorder = 调整顺序
move-before = 把{ $name }移到{ $other }之前
operator = 运算符
verb = 比较方式
verb-is = 是
verb-is-not = 不是
verb-at-least = 不低于
verb-above = 高于
verb-at-most = 不高于
verb-below = 低于
verb-is-blank = 为空
verb-is-not-blank = 不为空
verb-in = 属于
verb-not-in = 不属于
verb-contains = 包含
leaf-pick = 列或值
leaf-box = 值
leaf-value = 自己输入一个值
leaf-column = 列
leaf-instead = 改用某一列或某项设置
field-size = 参评人数
setting-is = 设置：{ $value }
setting-with-value = { $name }（{ $value }）
wrap-plus = 再加上……
wrap-times = 乘以……
wrap-round = 四舍五入
wrap-zero = 为空时按0计
wrap-most = 设一个上限
way = 方式
way-sum = 总和
way-mean = 平均值
way-median = 中位数
way-max = 最大值
way-min = 最小值
way-count = 个数
way-count-blank = 空缺个数
way-stdev = 样本标准差
way-stdevp = 标准差
way-first = 第一个值
way-list = 列举
way-countback = 单项最好成绩（依次比较）
way-standard = 标准分
way-sum-highest = 最高几项之和
way-sum-lowest = 最低几项之和
way-mean-trimmed = 去掉两端后的平均值
way-highest = 第几高
way-lowest = 第几低
way-by-place = 平分所占名次的分数
way-choose = 都得较高的分数
gathered = { $values }的{ $way }
gathered-sum-highest = { $values }的{ $way }，取{ $count }项
gathered-sum-lowest = { $values }的{ $way }，取{ $count }项
gathered-mean-trimmed = { $values }的{ $way }，最高和最低各去掉{ $count }项
gathered-highest = { $values }中的{ $way }，取第{ $count }位
gathered-lowest = { $values }中的{ $way }，取第{ $count }位
gathered-within = 每个{ $groups }的{ $what }
gathered-over = { $groups }的{ $what }
which-columns = 哪些列
which-groups = 按什么分组
whole-table = 整张表格
branch = 如果{ $condition }，则为{ $value }
branch-otherwise = 否则为{ $value }
bands = { $value }所在的档：
band = 从{ $from }起：{ $value }
points = 按{ $place }依次得{ $values }；并列者{ $way }
points-box = 各名次的分数，从第一名起
call = { $name }（{ $first }{ $others ->
    [0] {""}
   *[other] 、{ $rest }
}）
call-not = 并非{ $first }
call-minus = 负的{ $first }
call-round = { $first }四舍五入{ $others ->
    [0] {""}
   *[other] 到{ $rest }位小数
}
call-floor = { $first }向下取整{ $others ->
    [0] {""}
   *[other] 到{ $rest }位小数
}
call-ceil = { $first }向上取整{ $others ->
    [0] {""}
   *[other] 到{ $rest }位小数
}
call-abs = { $first }的绝对值
call-coalesce = { $first }，为空时用{ $rest }
call-years = 从{ $first }到{ $rest }的周岁
call-draw = 为每个{ $rest }抽签，种子为{ $first }
call-opponent = 对手的{ $first }
call-head-to-head = 同分者相互比赛的{ $first }
call-row = 表格中的顺序
call-sqrt = { $first }的平方根
call-power = { $first }的{ $rest }次方
order-way = 谁在前
order-desc = { $kind ->
    [time] 长者在前
    [date] 晚者在前
    [text] 倒序
   *[other] 高者在前
}
order-asc = { $kind ->
    [time] 短者在前
    [date] 早者在前
    [text] 正序
    [award] 好的在前
    [rank] 靠前者在前
   *[other] 低者在前
}
order-key = { $key }，{ $way }
order-key-if = { $key }，{ $condition }时{ $way }，否则相反
then-by = 再按{ $key }
tie-break-countback = 依次比较单项最好成绩
tie-break-head-to-head = 相互比赛的成绩
tie-break-lottery = 所有并列都抽签
tier = { $name }：{ $way }{ $amount }
tier-name = 奖项名称
tier-way = 给谁
tier-top = 累计前
tier-top-note = 连同上面的奖项一起计数：并列两个金奖就没有银奖
tier-count = 接下来的
tier-count-note = 人数或比例（如10%），不受上面奖项的影响
tier-when = 满足条件者：
tier-when-note = 按分数线或其他条件
tier-rest = 其余所有人
tier-rest-note = 有名次且尚未获奖的所有人
join-ours = 用来对应的列
join-theirs = 那张表格里的表头
join-pair = { $ours } = 它的{ $theirs }
rank-by-it = 按它排名
ranked-by-nothing = 还没有排名或奖项用到它。
way-weighted = 加权总和
at-most = { $amount }，但不超过{ $limit }
