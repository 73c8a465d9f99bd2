### 大屏、颁奖和榜单图片。

show-as-board = 大屏显示
show-nobody = 暂无成绩
show-up = 上升{ $places }位
show-down = 下降{ $places }位
show-first-of = 共{ $all }条，此处为前{ $shown }条
show-full-screen = 全屏
show-close = 关闭
show-prize-giving = 颁奖仪式
show-place = { $nth }名
show-shared = 并列
show-end = 祝贺所有获奖者
show-announcer = 主持人宣读单
show-too-many = 一场颁奖最多只能有{ $limit }位获奖者。
show-too-many-help = 请从名单里去掉人数最多的奖项，或改发奖状。
