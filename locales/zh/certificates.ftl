### 奖状和成绩条。

## 两项设置，见英文文件中的说明。

certificate-design = {"letter"}
certificate-fonts = {"Kaiti SC,STKaiti,KaiTi,Noto Serif CJK SC,Source Han Serif SC,Songti SC,SimSun,serif"}

## 默认奖状的各行文字。

certificate-heading = 奖状
certificate-occasion = 在{ $title }中表现优异，荣获
certificate-occasion-untitled = 表现优异，荣获
certificate-presented = 授予
certificate-to-person = { $name }同学：
certificate-to-other = { $name }：
certificate-closing = 特发此状，以资鼓励。
certificate-signed = 颁奖单位：_
certificate-date = _年_月_日

certificate-tier-of-award = { $award }：{ $tier }
certificate-place = { $tier }
certificate-place-overall = 总排名{ $tier }
certificate-took-part = 参与奖
certificate-female = 女子组
certificate-male = 男子组
certificate-detail = { $heading }：{ $value }
certificate-between-details = {"\u3000"}

## 屏幕上方的文字，不会打印出来。

certificate-file-title = 奖状
certificate-file-title-slips = 成绩条
certificate-count = 共{ $count }张奖状，需要{ $sheets }。
certificate-count-slips = 共{ $count }张成绩条，需要{ $sheets }。
certificate-count-strips = 共{ $count }张成绩条。
certificate-sheets = { $count }张纸
certificate-how-to-print = 请按100%的比例打印，或选择“另存为PDF”。
certificate-print = 打印

## 错误。

certificate-nobody-chosen = 按现在的规则，没有人能得到奖状或成绩条。
certificate-nobody-chosen-cure = 修改发放范围
certificate-no-awards = 结果中没有列出获奖者，无法生成奖状。
certificate-no-awards-cure = 自己写正文，给每位参赛者各发一张
certificate-too-many = 一个文件最多只能放{ $limit }张奖状或成绩条，现已超出。
certificate-too-many-cure = 分批生成
certificate-not-of-results = 奖状只能根据成绩生成，不能根据分数线或变动情况生成。
certificate-not-of-results-help = 请换一种格式。
certificate-large-picture = { $is_logo ->
    [yes] 标志
   *[no] 背景
}图片超过了{ $limit } MiB的上限。
certificate-large-picture-help = 请另存为JPEG，长边3500像素左右即可。
certificate-not-a-picture = { $is_logo ->
    [yes] 标志
   *[no] 背景
}不是 PNG、JPEG、GIF 或 WebP 图片。
certificate-not-a-picture-help = 请另存为其中一种格式。
certificate-no-such-kind = 规则里没有名为{ $name }的奖状或成绩条。
certificate-kinds = 现有的是{ $kinds }。
certificate-no-kinds = 不写名称，即可得到默认的奖状。
