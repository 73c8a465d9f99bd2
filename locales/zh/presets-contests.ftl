### 竞赛和评奖的预设。各项的含义见 presets.ftl。

preset-awards =
    .title = 竞赛获奖名单
    .about = 一至四等奖分别占参赛人数的5%、10%、20%和30%，人数向下取整。
    .role-id = 选手的编号；没有重名时也可以用姓名
    .setting-first = 一等奖的比例
    .setting-second = 二等奖的比例
    .setting-third = 三等奖的比例
    .setting-fourth = 四等奖的比例
    .prize-1 = 一等奖
    .prize-2 = 二等奖
    .prize-3 = 三等奖
    .prize-4 = 四等奖
    .prize-0 = 未获奖

preset-icpc =
    .title = 程序设计竞赛成绩
    .about = 依次比较解题数、罚时和最后通过时间，前10%、30%和60%获奖牌。
    .role-official = 正式参赛的队伍填“是”，打星队伍填“否”
    .role-solved = 解出的题数
    .role-penalty = 总罚时
    .role-last_accepted = 最后一次通过在第几分钟；一题未解的可以留空
    .column-solved = 解题数
    .column-penalty = 罚时
    .column-last_accepted = 最后通过时间

preset-imo =
    .title = 数学奥林匹克成绩
    .about = 奖牌线取最接近前1/12、1/4和1/2处，另设荣誉奖。
    .role-p1 = 第一题的得分。六道题要在相邻的六列
    .role-p6 = 最后一题的得分
    .setting-full_mark = 每题的满分
    .prize-honourable_mention = 荣誉奖
    .list-awards = 获奖名单

preset-ioi =
    .title = 信息学奥林匹克成绩
    .about = 金牌不少于1/12，金银牌不少于1/4，奖牌不超过1/2；非正式选手按同一分数线评奖。
    .role-official = 正式选手填“是”，非正式选手填“否”
    .role-t1 = 第一题的得分。六道题要在相邻的六列
    .role-t6 = 最后一题的得分
    .column-among_all = 全体排名
    .column-official_medal = 正式选手奖牌

preset-judged =
    .title = 比赛评分结果
    .about = 评委打分去掉最高分和最低分，各评分项加权求和。每位参赛者的每个评分项占一行。
    .role-entrant = 参赛的选手、节目或作品
    .role-criterion = 这一行分数所属的评分项
    .role-judges = 评委的打分，每位评委一列
    .role-weight = 评分项表中，该项占总分的比重
    .table-criteria = 评分项表：各评分项及其权重
    .setting-trimmed = 最高分和最低分各去掉几个
    .column-criterion = 评分项
    .column-weight = 权重
    .column-mark = 单项得分
    .list-marks = 评分明细
    .notice-1 = $1在“$2”一项的评委打分太少，因此没有总分和名次。
    .help-1 = 请补上缺少的分数，或者把设置“trimmed”调小，少去掉几个分数。
    .notice-2 = $1在“$2”一项缺少评委打分，该项得分按其余评委的打分计算。
    .notice-3 = 各评分项的权重加起来是$1%，不是100%。
    .help-3 = 请在规则的 [[join]] 下调整权重，否则总分的满分与评委打分的满分不一致。

preset-kaggle =
    .title = 竞赛排行榜
    .about = 数据科学竞赛的奖牌，名额随参赛队数而定。得分相同时，表格中靠前的队伍名次在前。
    .role-score = 队伍的得分
    .column-score = 得分

preset-medal-table =
    .title = 奖牌榜
    .about = 依次比较金牌、银牌和铜牌数。每队一行，空白按0计。
    .role-team = 代表队、班级或国家
    .role-gold = 金牌数
    .role-silver = 银牌数
    .role-bronze = 铜牌数
    .column-gold = 金牌
    .column-silver = 银牌
    .column-bronze = 铜牌
    .column-total = 奖牌总数

preset-purse =
    .title = 奖金分配表
    .about = 按名次分配奖金，并列者平分，业余选手不参与分配。
    .role-strokes = 选手的总杆数
    .role-amateur = 业余选手填“是”，其余留空
    .setting-purse = 奖金总额
    .setting-shares = 各名次所得奖金的比例
    .column-strokes = 杆数
    .column-amateur = 业余选手
    .column-money_place = 奖金名次
    .column-prize = 奖金
    .list-prizes = 奖金名单
    .notice-1 = 各名次的比例加起来是奖金总额的$1%，不是100%。
    .help-1 = 如果不是有意这样发放，请调整设置“shares”。
