## The roles of [expects]

# $about is the rules' own description of the column.
roles-about = The rules describe it as: { $about }.
roles-many-help = No column has its headers, and none seems to hold results.
roles-cure-choose = Choose the columns for { $role }, with commas between them
roles-cure-change = To take other columns, list them with commas
roles-cure-instead = To take { $column } instead

roles-chosen = The column { $column } was used as { $role }.
roles-chosen-in = In { $tables }, the column { $column } was used as { $role }.
roles-first-of-twins = Several columns have that header, and the first of them was taken.
roles-would-fit = { $count ->
    [one] { $columns } would fit too.
   *[other] The columns { $columns } would fit too.
}

roles-took = { $count ->
    [one] The column { $columns } was used as { $role }.
   *[other] These { $count } columns were used as { $role }: { $columns }.
}
roles-passed-over = { $count ->
    [one] This column was passed over: { $columns }.
   *[other] These were passed over: { $columns }.
}
# Each is one item in the list of the columns that were passed over.
roles-passed-words = { $column } (mostly words)
roles-passed-hidden = { $column } (hidden)
roles-passed-named = { $column } (the rules use that name for something else)

roles-columns-differ = The tables do not all have the same columns for { $role }.
roles-lacks = { $table } lacks { $columns }.
roles-more-lack = { $count ->
    [one] 1 more table lacks some.
   *[other] { $count } more tables lack some.
}
roles-columns-differ-help = Where a table lacks a column, its rows count as blank in it. If two headers mean the same, spell them alike.
roles-cure-read-as = Read { $old } as { $new }

## A name whose parts are in several columns.

roles-parts = The columns { $columns } were put together as { $role }.
roles-parts-in = In { $tables }, the columns { $columns } were put together as { $role }.
roles-half = That seems to be only a part of each name.
roles-half-merges = That seems to be only a part of each name, so entrants may be mixed up or counted apart.
roles-cure-parts = To put { $columns } together

# A join was asked to match by $key.
roles-other-key = There is no column { $key } in { $table }, so its rows were matched by { $column }.
