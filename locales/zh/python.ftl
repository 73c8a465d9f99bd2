### Python 包自己的文字。参数照原样输入，不翻译。

python-frame = 表格
python-no-format = 没有“{ $name }”这种格式。
python-no-format-help = format= 可以设为：{ $names }。
python-no-language = 没有“{ $name }”这种语言。
python-no-language-help = language= 可以设为：{ $names }。
python-decimal = decimal= 只适用于文件，不适用于数据框。
python-decimal-help = 请先把这一列转换成数字。
python-nested = 规则用到了“{ $column }”列，但它的单元格里是列表或记录。
python-nested-help = 请把其中的每一项单独放在一列或一行。
python-unreadable = 无法读取数据框：{ $cause }。
python-unreadable-help = 请让各列使用普通的类型，例如整数、浮点数、小数、字符串或日期。
python-interrupted = 运行已中断。
python-interrupted-help = 请重新运行。

## 显示在结果的下方。

python-rows = 共{ $count }行
python-first-rows = 共{ $count }行，这里是前{ $shown }行
