### 成绩网页。名次和奖项的说明在另外的文件里。

page-fonts = {"PingFang SC,Microsoft YaHei,Noto Sans CJK SC,Source Han Sans SC,sans-serif"}

page-heading-rank = 名次
page-heading-award = 奖项

page-views = 榜单
page-entrants = 共{ $count }名参赛者
page-rows = 共{ $count }条记录
page-entrants-in-rows = 共{ $entrants }名参赛者，{ $rows }条记录
page-search = 输入姓名或编号查找
page-show-more = 显示更多
page-needs-script = 启用 JavaScript 后才能显示本榜单的其余部分。这些记录在总榜中也能查到。
page-blank = （空白）

## 网页脚本用到的文字。

page-no-heading = （无表头）
page-sort = 排序方式
page-sort-usual = 默认顺序
page-sort-up = 按{ $heading }升序
page-sort-down = 按{ $heading }降序
page-sorted-up = 已按{ $heading }升序排列。
page-sorted-down = 已按{ $heading }降序排列。
page-filter-any = 全部{ $heading }
page-found = 按{ $terms }查找，在{ $all }条记录中找到{ $found }条。
page-term-filter = { $heading }“{ $value }”
page-term-search = 关键词“{ $text }”
page-first-shown = 当前显示前{ $count }条。
page-one-shown = 当前只显示这一条成绩。
page-not-listed = 链接指向的成绩已不在榜单中。
page-found-in = 在“{ $list }”里找到了
page-show-everyone = 显示全部
page-choose-row = 点击任意一行可查看说明。
page-reasons = 说明
page-working = 查看计算过程
page-copy-list = 复制本榜单的链接
page-copy-result = 复制这条成绩的链接
page-copied = 链接已复制
page-updated = 更新时间：{ $time }

## 各奖项的分数线。

page-cutoffs = 分数线与成绩分布
page-group-ranked = 共{ $count }名参赛者
page-group-listed = 列出{ $count }名参赛者
page-cutoff-award = 奖项
page-cutoff-places = 名额
page-cutoff-awarded = 实际入选数
page-cutoff-last-in = 分数线
page-cutoff-first-out = 未入选最好成绩
page-cutoff-tied = 压线并列数
page-cutoff-if-excluded = 不含并列的入选数
page-cutoff-if-included = 含并列的入选数
page-cutoff-field = 名额按{ $count }名参赛者计算。
page-chart-mark = { $tier }分数线：{ $value }
page-chart-caption = 图为{ $key }的分布，最高的柱形代表{ $count }名参赛者。
