stop-enter = 录入
view-enter = 快速录入
view-cells = 整张表格
view-log = 更改记录
type-it-in = 直接录入
type-it-in-note = 还没有表格？先输入名单，再随时录入每个成绩。
type-in-of = 直接录入：{ $job }
typed-name = 姓名
typed-entrants = 名单
part-names = 供录入时选择的名单
edit-table = 编辑单元格
setup-highest = 总分最高者获胜
setup-lowest = 总数最低者获胜，例如计时项目
setup-many = 输入个数，或者输入各自的名称并用逗号隔开。以后还可以添加。
setup-spare = 勾选你还需要的列
setup-names = 有谁参加？
setup-names-note = 每行一个：{ $columns }。可以从电子表格粘贴，也可以到时再添加。
setup-columns = 表格将包含：{ $columns }。
setup-start = 开始录入成绩
setup-too-many = “{ $line }”这一行的内容多于{ $columns }。
setup-too-many-help = 请勾选还需要的列，或者删去这一行中多余的内容。
setup-twice = 有两列都叫“{ $header }”。请给它们起不同的名称。
add = 添加
add-column = 添加一列
add-entrant = 添加到名单
add-match = 新增对阵
add-named = 把“{ $name }”添加到名单
add-match-of = 为“{ $name }”新增对阵
its-name = 名称
further-file = 或者选择它的文件
column-change = 给这一列改名，或者排除它
column-header = 表头
column-rename = 改名
column-leave-out = 排除这一列
columns-spare = 或者选择规则用得上的列
which-table = 表格
which-column = 正在录入的内容
all-results = 每人的全部成绩
find-entrant = 按姓名或号码查找
waiting = 还有 { $count } 个未录入
entered = 已录入 { $count } 个
not-entered = 尚未参加这一项
choose-entrant = 查找这是谁的成绩，或在下面点选姓名。
nobody-yet = 在上面输入名称，即可添加下一个成绩。
all-done = 这一项所有人都有成绩了。要修改，请点选姓名。
slip-has = 现为 { $value }
slip-clear = 清除成绩
slip-note = 也可以按回车键。留空则跳过。
overwrite-question = { $name }已经有成绩了。要替换吗？
overwrite-one = { $column }：{ $old } → { $typed }
overwrite-yes = 替换
overwrite-no = 保留原成绩
unfit-retype = 重新输入
unfit-keep = 照原样保留
near-question = “{ $typed }”是新出现的。你指的是“{ $known }”吗？
near-yes = 是{ $known }
near-no = 不是，{ $typed }是新的
keypad = 数字键盘
keypad-letters = 输入文字
keypad-next = 下一个
keypad-erase = 删除
keypad-minus = 负号
keypad-absent = 缺席
keypad-dnf = 未完赛
digits = 只输入数字时的读法
digits-hundredths = 12345 即 1:23.45
digits-tenths = 1234 即 1:23.4
digits-seconds = 12345 即 1:23:45
digits-plain = 12345 就是 12345
digits-first-time = 2531 即 25:31，12345 即 1:23.45
digits-first-measure = 1345 即 13.45，12345 即 1:23.45
taken-kept = ✓ { $entry }
taken-saving = 正在保存 { $entry }…
taken-lost = 未能保存：{ $entry }
taken-held-up = 排名正在等待一处问题得到处理。
taken-change = 修改
standings = 当前排名
standings-empty = 录入第一个成绩后就会显示。
checks-later = 发布前有 { $count } 处需要核对
cell-label = { $column }，{ $row }
cell-corrected = 原为 { $old }，于 { $when } 更正。
cell-note-typed = 直接输入即可更正单元格，更正会被记录下来。
row-correct = 更正
row-new = 新的一行
row-new-note = 在这里输入即可添加一行，也可以粘贴多行。
bring-line-back = 恢复第{ $line }行
take-back = 撤回
why = 原因（可不填）
paste-too-wide = 粘贴这些单元格还需要 { $count } 列。
paste-too-wide-help = 没有粘贴任何内容。请先添加列，或者从更靠左的位置开始。
log-with-new = 同时显示首次录入的成绩
log-empty = 这张表格还没有任何更改。
log-earlier = 显示更早的记录
save-log = 保存更改记录，以备查阅
save-corrected = 把这张表格保存为工作簿
corrected = 已更正
asked-earlier = 选择以前的一场比赛
add-further = { $sort ->
    [rounds] 添加一轮
    [round] 添加一轮
    [subjects] 添加科目
    [criteria] 添加评分项
    [criterion] 添加评分项
    [judges] 添加评委
    [judge] 添加评委
    [attempts] 添加一次试跳或试投
    [choices] 添加志愿
    [race] 添加一场比赛
    [event] 添加项目
    [group] 添加小组
   *[other] 再添加一个
}
draft-left = 已输入但还没有记入：{ $entry }
draft-finish = 回去录完
draft-drop = 不要了
match-note = 依次点选两支队伍，或者输入新的队名。队伍有了比赛才会出现在积分榜上。
setup-occasions = “{ $column }”不用在这里填，下一步录入成绩时再逐个添加。
setup-too-few = “{ $line }”没有填{ $column }，而其他人都填了。
setup-too-few-help = 请在名字后面加逗号，再补上所缺的内容。确实要留空的，在行末加一个逗号即可。
setup-bib = 号码
setup-bib-note = 用来查找参赛者的号码
add-empty-column = 还没有成绩，现在录入
