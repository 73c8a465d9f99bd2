### 打印错误或提示时，放在前后的文字。

error-word = 错误
error = { error-word }：{ $message }
help-word = 建议
help = { help-word }：{ $help }
notice = { $weighty ->
    [yes] 提示（可能影响名次或奖项）：{ $message }
   *[no] 提示：{ $message }
}
at-place = { $place }：{ $message }
more-faults = 另有{ $count }处错误。
more-notices = 另有{ $count }条同类提示。

## 每种办法先说明作用，再说明在这里怎么做。

cure = { $label }：{ $how }。
how-set-option = 把选项{ $option }设为{ $value }
how-choose-option = 设置选项{ $option }
how-clear-option = 去掉选项{ $option }
how-map-column = 在选项 columns 中把{ $name }对应到{ $header }
how-choose-column = 在选项 columns 中把{ $name }对应到它的表头
how-give-table = 以{ $name }为名加入这张表
how-add-rule = 在规则的 { $section } 下写 { $rule }
how-edit-rule = 查看规则中 { $section } 下的{ $key }
how-set-join = 在规则中{ $table }的 [[join]] 下写 { $rule }
cure-replace = 把{ $typed }改为{ $meant }
