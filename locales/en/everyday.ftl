### Namesakes in a joined table, and some functions as reasons call them.

apart-on-row = { $name } ({ $row })
apart-unmatched = It cannot be told which row of { $table } belongs to { $who }, since several rows have the same name. So nothing is taken from that table for them.
apart-unmatched-help = Give each of them the same { $columns } in both tables.
apart-moved = { CAPITAL($table) } has a different { $columns } for { $who }. Nobody else has the name, so each is taken to be the same entrant.

function-row = the position in the table
function-count-blank = the number of missing results among { $values }
function-standard = the standard score of { $value }, given { $mean } and { $deviation },
