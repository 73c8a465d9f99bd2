### 分数线表、变动情况表，以及写文件时的错误。

report-cutoffs = 分数线
report-changes = 变动情况

## 终端、Markdown、工作簿和网页中的表头。

report-award = 评奖项目
report-group = 组
report-tier = 奖项
report-field = 名额基数
report-quota = 取整前名额
report-places = 名额
report-awarded = 实际入选数
report-last-in = 分数线
report-first-out = 未入选最好成绩
report-tied = 压线并列数
report-if-excluded = 不含并列的入选数
report-if-included = 含并列的入选数

report-id = 编号
report-column = 项目
report-before = 变动前
report-after = 变动后
report-change = 变动

## 变动的方向。

report-up = 上升
report-down = 下降
report-added = 新增
report-removed = 移除

## 变动情况的小结。

report-no-change = { $all }名参赛者的结果均无变动。
report-changed = { $all }名参赛者中有{ $changed }名的结果有变动：上升{ $up }项，下降{ $down }项。
report-came-and-went = 新增{ $added }名参赛者，移除{ $removed }名。

## 错误。

report-cannot-write = 无法写出结果：{ $cause }。
report-workbook-rows = 榜单有{ $count }行，加上表头后超过了工作簿{ $limit }行的上限。
report-workbook-columns = 结果超过了工作簿{ $limit }列的上限。
report-workbook-cell = { $column }列的{ $text }太长，工作簿的每个单元格最多只能放{ $limit }个字符。
report-workbook-failed = 无法生成工作簿：{ $cause }。
report-workbook-help = 请改存为CSV，它没有这项限制。
report-workbook-no-room = 生成较大的工作簿需要临时文件，但临时文件无法写入：{ $cause }。
report-workbook-no-room-help = 请清理系统的临时文件夹，或改存为CSV。
