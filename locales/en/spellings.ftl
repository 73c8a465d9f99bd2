### One entrant or group, spelt two ways.

## `$name` is the rarer spelling. With `$is_key`, one of the two is in a joined table.

spelling-near = { $is_key ->
    [yes] In the column { $column }, { $name } ({ $rows }) is nearly the same as { $usual } ({ $usual_rows }), but the two are not matched.
   *[no] In the column { $column }, { $name } ({ $rows }) is nearly the same as { $usual } ({ $usual_rows }), but they count as two.
}
spelling-rows = { $count } rows, from { $row }
spelling-with-rows = { $name } ({ $rows })
spelling-also = { $count ->
    [one] { $names } is another such spelling.
   *[other] { $names } are more such spellings.
}
spelling-or-another = It could also be { $names }.
spelling-key-once = Write { $key } only once in the rules, with all its lists.
spelling-cure-same = Take them as the same, written { $name }
spelling-cure-different = Take them as different
spelling-cure-key = Take { $typed } as the same as { $meant }, on { $row }
