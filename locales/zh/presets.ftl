### 预设的中文。英文原文在 presets/ 中；这里只有文字，没有计算规则。
###
### Each preset has a message `preset-NAME`, with no value and these attributes:
###
###   .title          its title, as an organiser would print it
###   .about          what it does, for a list of presets
###   .topic-TEXT     the topic that it is listed under
###   .role-NAME      what to ask for, of a role under [expects]
###   .table-NAME     what a joined table holds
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
    .topic-classes_and_grades = 班级与成绩
    .topic-contests_and_prizes = 竞赛与评奖
    .topic-races_and_series = 赛跑与系列赛
    .topic-leagues_and_tournaments = 联赛与锦标赛
    .topic-admissions_and_scholarships = 招生与奖学金
    .topic-games = 游戏
    .role-name = 选手姓名
    .role-team = 队伍名称
    .role-score = 用来排名的成绩
    .role-time = 选手的完赛成绩
    .role-born = 选手的出生日期，可代替年龄
    .role-home = 主队名称
    .role-away = 客队名称
    .role-home_goals = 主队的进球数；还没有比的场次留空
    .role-away_goals = 客队的进球数；还没有比的场次留空
    .column-class = 班级
    .column-subject = 科目
    .column-born = 出生日期
    .setting-age_groups = 各年龄组的起始年龄和名称
    .label-under_20 = 20岁以下
    .label-20_29 = 20-29岁
    .label-30_39 = 30-39岁
    .label-40_49 = 40-49岁
    .label-50_59 = 50-59岁
    .label-60_69 = 60-69岁
    .label-70 = 70岁及以上
    .column-gender = 性别
    .column-age = 年龄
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
    .title = 帮派名册
    .about = 按帮贡分配职位，帮主和副帮主不变。
    .role-name = 成员的名字
    .role-position = 成员现在的职位，用英文填写，如 Boss 或 Elder
    .role-contribution = 成员的帮贡
    .role-level = 成员的等级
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
    .title = 魔法元素
    .about = 能量型从强到弱在前，治疗型从弱到强在后。
    .role-name = 元素的名称
    .role-type = 元素的类型，填 energy 或 healing
    .role-energy = 元素的能量值
    .role-healing = 元素的治疗值
    .column-name = 名称
    .column-type = 类型
    .column-energy = 能量值
    .column-healing = 治疗值
