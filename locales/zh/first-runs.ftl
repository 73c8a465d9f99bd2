### 初次使用时常遇到的情况。

## 网页或工作簿中的个人信息。

personal-shown = 这{ $count }列看起来是个人信息，拿到这份文件的人都能看到：{ $columns }。
personal-exceptions = 这{ $count }列能看出谁用了专项名额、谁是评审另行决定的，拿到这份文件的人都能看到：{ $columns }。
personal-cure = 如需隐去个人信息
personal-cure-each = 如需隐去个人信息，每份名单都要设置（已有隐藏列的，补在其后）

## 比分写在一格里。


## 多个文件。

needs-cure-source = 如果每个文件或工作表各对应一个{ $column }，可以直接用它的名称
stack-headers-differ = 各张表格的表头不完全相同。例如{ $has }有{ $column }列，而{ $lacks }没有。
stack-headers-differ-help = 如果两个表头指的是同一项，请把写法改成一致。如果其中一张只是参赛者名单，请改为按编号或姓名关联。
command-preset-near = 预设“{ $name }”与这张表最接近，但还不能直接运行。{ $about }
command-preset-near-help = 要知道还缺什么，请以“{ $command }”开头输入命令。
command-on-two-headers = --on 只接受一个表头，而表中没有“{ $typed }”这一列。
command-on-two-headers-help = 如果这一列在两张表中的表头不同，请改用 { $flags }。

## 作为设置填写的日期。`$dates` 是它的几种读法。

typed-date-help = 请按“年-月-日”填写：{ $dates }。
