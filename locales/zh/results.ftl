### 要查看的内容不在结果里。

results-no-view = 没有名为{ $name }的榜单。
results-near-view = 是不是想找{ $name }？
results-choose-view = 可以选择{ $names }。
results-no-row = 结果里没有第{ $row }行。
results-no-row-help = 行号从0算起。
results-no-source-row = 参与排名的表格里没有第{ $row }行。
results-no-source-row-help = 行号从0算起；被规则略去的行没有结果。
