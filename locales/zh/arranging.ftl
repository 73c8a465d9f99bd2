read-no-results = 这些表格中没有一张被用作成绩表。
read-no-results-help = 请添加成绩表，或指明哪一张是成绩表。
read-unlisted-sheet = 工作表{ $sheet }没有用到，因为规则里没有列出它。
read-cure-list-sheet = 说明这张工作表的用途

merge-twice = 同一张表格里{ $who }出现了两次，无法确定哪一行与其他表格对应。
merge-twice-help = 请删去一行。如果是两个人，请在每张表格里用同样的方式加以区分。
merge-differs = { $who }的{ $column }在一张表格里是{ $one }，在另一张里是{ $another }。
merge-differs-help = 请改正其中一处。如果这是两项成绩，请给两列不同的表头。
merge-strays = { $who }只出现在一张表格里（共{ $count }位）。
merge-strays-help = 如果姓名在另一张表格里写法不同，同一个人会被算作两个人。
merge-cure-same = { $other }就是{ $kept }

typed-cure-use = 使用{ $value }
typed-not-a-number = { $typed }不是数字。
typed-not-a-number-help = 请输入12.5这样的数字、30%或1/3这样的比例，或1:05这样的时间。
typed-empty = 请输入一个值。
rename-taken = 已经有别的内容叫作{ $name }。
rename-empty = 请输入名称。
rename-replaces = { $name }取代了表格里的同名列，所以不能改名。可以另给它一个列标题。
typed-this-box = 此处
