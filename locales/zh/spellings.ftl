### 同一选手或同一分组的两种写法。

## `$name` 是较少见的写法。`$is_key` 表示其中一个在关联的表格里。

spelling-near = { $is_key ->
    [yes] { $column }列的{ $name }（{ $rows }）与{ $usual }（{ $usual_rows }）十分相近，但没有对应上。
   *[no] { $column }列的{ $name }（{ $rows }）与{ $usual }（{ $usual_rows }）十分相近，目前分开计算。
}
spelling-rows = { $row }等{ $count }行
spelling-with-rows = { $name }（{ $rows }）
spelling-also = 相近的写法还有{ $names }。
spelling-or-another = 也可能是{ $names }。
spelling-key-once = 规则中{ $key }只能写一次，请把各个列表写在一起。
spelling-cure-same = 视为相同，统一写作{ $name }
spelling-cure-different = 视为不同
spelling-cure-key = 把{ $typed }当作{ $row }的{ $meant }
