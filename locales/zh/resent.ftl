### 同一编号出现在几行中，只保留其中一行。

resent-same-key = { $rows }的{ $columns }相同：{ $key }。
resent-alike = 规则用到的各项在这几行中完全一致，因此不影响结果。
resent-newer = 但从{ $column }看，{ $row }提交得更晚，现在计入的是较早的一行。
resent-newer-help = 请按{ $column }从早到晚排序，或删去较早的那一行。
