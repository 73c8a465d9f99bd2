saved-damaged = 此文件已损坏，或者不是 placings 保存的工作。
saved-damaged-help = 请换一份副本再试。
saved-newer = 此工作由更新版本的 placings 保存。
saved-newer-help = 请用最新版本打开。
saved-swollen = 此工作解压后超过 { $most } MB，超出上限。
saved-swollen-help = 请去掉排名用不到的表格，再重新保存。
saved-too-many = 更正记录超过了 { $most } 条的上限。
saved-too-many-help = 请把更正后的表格保存为工作簿，再从它重新开始。
saved-no-rule = 保存此工作时还没有选择任务。
saved-no-rule-help = 请在应用中打开它，选择任务后重新保存。
saved-alone = 保存的工作本身就是完整的输入，不能与其他文件合并，也不能改用别的方式读取。
saved-alone-help = 请单独使用它，或在应用中修改。
saved-no-header = 列需要有表头。
saved-header-taken = 已经有{ $header }这一列。
saved-nothing = 空白
saved-changed-cell = { $entrant }的{ $column }原为{ $old }，已更正为{ $typed }，而新版文件中是{ $now }。在你选择之前，以更正为准。
saved-cure-typed = 保留更正：{ $value }
saved-cure-filed = 采用文件中的：{ $value }
saved-lost-entrant = 把{ $column }更正为{ $typed }的记录没有生效，因为文件中已找不到{ $entrant }唯一的一行。
saved-lost-column = 为{ $entrant }更正的{ $typed }没有生效，因为文件中已没有{ $column }这一列。
saved-lost-help = 如果仍需更正，请在正确的单元格中重新输入。
saved-lost-left-out = { $entrant }曾被排除，而文件中已找不到唯一对应的一行。
saved-lost-left-out-help = 如果此人以别的写法出现，请排除那一行。
saved-what = { $what ->
    [typed] 录入
    [corrected] 更正
    [renamed] 列改名
    [row-added] 添加行
    [column-added] 添加列
    [row-out] 排除行
    [column-out] 排除列
   *[back] 恢复
}
saved-heading = { $heading ->
    [when] 时间
    [table] 表格
    [entrant] 参赛者
    [column] 列
    [what] 操作
    [old] 原值
    [new] 新值
   *[why] 原因
}
typing-numbered = { $sort ->
    [rounds] 第{ $number }轮
    [subjects] 科目{ $number }
    [criteria] 评分项{ $number }
    [judges] 评委{ $number }
    [choices] 志愿{ $number }
    [race] 第{ $number }站
    [attempts] { $number ->
        [1] 成绩
       *[other] 第{ $number }次
    }
   *[other] { $name }{ $number }
}
typing-unfit = “{ $typed }”不是数字或时间。
typing-far = { $typed }与其他成绩（{ $low } 至 { $high }）相差很大。
typing-below-zero = { $typed }是负数。两队的得分要分别填在各自的格子里。
typing-number-among-words = { $typed }是数字，而这一栏其余的都是文字。是不是填错了格子？
typing-in-seconds = { $typed }会按秒计算。如果是分钟，请用冒号，例如{ $other }。
