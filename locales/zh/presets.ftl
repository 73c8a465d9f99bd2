### 预设的中文。英文原文在 presets/ 中；这里只有文字，没有计算规则。
###
### Each preset has a message `preset-NAME`, with no value and these attributes:
###
###   .title          its title
###   .needs          a comment for the top of a printed copy: which columns the table must have
###   .setting-NAME   what a setting under [values] is for
###   .label-TEXT     some text in a setting's value, such as the name of an age group
###   .column-NAME    a column's heading, which reasons call it by too. Columns that no list shows need one as well
###   .list-NAME      the name of a list
###   .prize-NAME     the name of a tier, or `otherwise`. Two of one award must not get the same words
###   .notice-N       the text of its Nth [[notice]]. $1 stands for the first braces of the English, $2 for the second
###   .help-N         the help of that notice
###
### NAME and TEXT are the English in small letters, with _ for a space or a hyphen, and no other signs.
### What a preset's message lacks is looked for under `presets`, and otherwise stays in English.

presets =
    .column-rank = 名次
    .column-place = 名次
    .column-id = 编号
    .column-name = 姓名
    .column-score = 成绩
    .column-time = 成绩
    .column-total = 总分
    .column-points = 积分
    .column-award = 奖项
    .column-medal = 奖牌
    .column-grade = 等级
    .column-entrant = 参赛者
    .column-official = 正式参赛
    .list-results = 成绩表
    .list-prizes = 获奖名单
    .list-medals = 获奖名单
    .list-standings = 总排名
    .prize-gold = 金牌
    .prize-silver = 银牌
    .prize-bronze = 铜牌
    .setting-gold_share = 获金牌的比例
    .setting-silver_share = 获金牌和银牌的合计比例
    .setting-bronze_share = 获奖牌的合计比例
    .setting-best = 取最好的几次成绩
    .setting-win = 胜一场的积分
    .setting-draw = 平一场的积分
    .column-team = 队伍
    .column-home = 主队
    .column-away = 客队
    .column-home_goals = 主队进球
    .column-away_goals = 客队进球
    .column-other_side = 所填对手
    .column-against = 对手
    .column-goals = 本场进球
    .column-conceded = 本场失球
    .column-margin = 本场净胜球
    .column-earned = 本场积分
    .column-played = 场次
    .column-won = 胜场
    .column-drawn = 平场
    .column-lost = 负场
    .column-goals_for = 进球
    .column-goals_against = 失球
    .column-difference = 净胜球
    .list-matches = 各场比赛

## 游戏

preset-gang =
    .title = 帮派职位：按帮贡分配，帮主和副帮主不变
    .needs = 表格需要这些列：name（名字）、position（职位，按下面 types.position 的英文填写）、contribution（帮贡）、level（等级）。
    .setting-protectors = 护法的人数
    .setting-elders = 长老的人数
    .setting-hall_masters = 堂主的人数
    .setting-elites = 精英的人数
    .column-name = 名字
    .column-position = 职位
    .column-contribution = 帮贡
    .column-level = 等级
    .column-rank = 帮贡排名
    .prize-boss = 帮主
    .prize-viceleader = 副帮主
    .prize-protector = 护法
    .prize-elder = 长老
    .prize-hallmaster = 堂主
    .prize-elite = 精英
    .prize-member = 帮众

preset-magic-filter =
    .title = 魔法元素：能量型从强到弱在前，治疗型从弱到强在后
    .needs = 表格需要这些列：name（名称）、type（类型，填 energy 或 healing）、energy（能量值）、healing（治疗值）。
    .column-name = 名称
    .column-type = 类型
    .column-energy = 能量值
    .column-healing = 治疗值
