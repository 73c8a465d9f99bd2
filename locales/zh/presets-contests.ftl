### 竞赛和评奖的预设。各项的含义见 presets.ftl。

preset-awards =
    .title = 竞赛评奖：一至四等奖分别占参赛人数的5%、10%、20%和30%
    .needs = 表格需要 id（编号）和 score（成绩）两列。各奖项的人数向下取整。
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
    .title = 程序设计竞赛：依次比较解题数、罚时和最后通过时间，前10%、30%和60%获奖牌
    .needs = 表格需要这些列：official（是否正式参赛）、solved（解题数）、penalty（罚时）、last_accepted（最后一次通过在第几分钟）。
    .column-solved = 解题数
    .column-penalty = 罚时
    .column-last_accepted = 最后通过时间

preset-imo =
    .title = 数学奥林匹克：奖牌线取最接近前1/12、1/4和1/2处，另设荣誉奖
    .needs = 表格需要相邻的 p1 至 p6 六列，即各题得分，每题0至7分。
    .setting-full_mark = 每题的满分
    .prize-honourable_mention = 荣誉奖
    .list-awards = 获奖名单

preset-ioi =
    .title = 信息学奥林匹克：金牌不少于1/12，金银牌不少于1/4，奖牌不超过1/2；非正式选手按同一分数线评奖
    .needs = 表格需要 official（是否正式参赛）一列，以及相邻的 t1 至 t6 六列，即各题得分。
    .column-among_all = 全体排名
    .column-official_medal = 正式选手奖牌

preset-judged =
    .title = 评委打分：去掉最高分和最低分，各评分项加权求和
    .needs = 表格需要这些列：entrant（参赛者）、criterion（评分项）、judge1（第一位评委），其余评委紧接其后。每位参赛者的每个评分项占一行。评分项和权重在 [[join]] 下修改。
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
    .title = 数据科学竞赛：奖牌名额随参赛队数而定
    .needs = 表格需要 score（得分）一列。得分相同时，表格中靠前的队伍名次在前。
    .column-score = 得分

preset-medal-table =
    .title = 奖牌榜：依次比较金牌、银牌和铜牌数
    .needs = 表格需要 gold（金牌）、silver（银牌）、bronze（铜牌）三列，每队一行。空白按0计。
    .column-gold = 金牌
    .column-silver = 银牌
    .column-bronze = 铜牌
    .column-total = 奖牌总数

preset-purse =
    .title = 按名次分配奖金：并列者平分，业余选手不参与分配
    .needs = 表格需要 strokes（杆数）和 amateur（是否业余选手）两列。
    .setting-purse = 奖金总额
    .setting-shares = 各名次所得奖金的比例
    .column-strokes = 杆数
    .column-amateur = 业余选手
    .column-money_place = 奖金名次
    .column-prize = 奖金
    .list-prizes = 奖金名单
    .notice-1 = 各名次的比例加起来是奖金总额的$1%，不是100%。
    .help-1 = 如果不是有意这样发放，请调整设置“shares”。
