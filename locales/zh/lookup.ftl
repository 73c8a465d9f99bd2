### 成绩私密查询。

## 查询页面。

lookup-ask = 请输入查询卡上的查询码。
lookup-show = 查看我的成绩
lookup-short = 查询码由16位字母和数字组成，请检查有没有漏输。
lookup-wrong = 用这个查询码查不到成绩。请逐位核对，或联系发卡的人。
lookup-empty = 没有您的成绩记录。
lookup-again = 收起成绩，查另一个人
lookup-note = 查询码只能打开本人的成绩，不会被发送到任何地方。
lookup-needs-script = 本页需要 JavaScript。如果是在聊天软件或文件预览里看到的，请改用浏览器打开。

## 查询卡。

lookup-cards = 共{ $count }张查询卡。请裁开，分别交给本人。
lookup-card-scan = 请勿给他人看。扫描二维码，或打开下面的网址输入查询码：
lookup-card-type = 请勿给他人看。打开成绩查询页，输入这个查询码。

## 错误。

lookup-nobody = 没有哪一列说明每行是谁，无法发放查询码。
lookup-namesakes = { $rows }都叫{ $name }，无法区分，可能会把一个人的成绩发给另一个人。
lookup-namesakes-help = 请加一列学号或编号，或在其中一个名字后面加上标记。
lookup-too-many = 一份私密查询最多只能有{ $limit }人。
lookup-too-large = 查询页会超过{ $limit } MiB的上限。
lookup-too-many-help = 请按班级、年级或学校分开制作。
lookup-bad-address = 查询页的网址无效，或超过了{ $limit }个字符。
lookup-bad-address-help = 请照浏览器地址栏里的样子填写，例如 https://school.example/results.html。
lookup-no-chance = 这台设备无法提供生成查询码所需的随机数：{ $cause }
lookup-not-codes = 这不是查询码表，查询码表应有`name`和`code`两列。
lookup-bad-code = 第{ $line }行的查询码不是 placings 生成的。
lookup-same-code = 第{ $line }行的查询码在前面已经出现过。
lookup-codes-help = 请使用原先保存的查询码表。要给某人换新码，把他的那一格清空即可。
lookup-who = { $count ->
    [0] 查询码表里没有{ $who }。
   *[other] { $who }对应{ $count }个查询码。
}
lookup-who-help = 请照查询码表填写姓名、编号或原查询码。
