view-usual-name = 成绩表
