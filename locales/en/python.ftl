### What the Python package says for itself. Arguments are typed as they stand, in any language.

# What messages call a frame, which has no file's name.
python-frame = the table
python-no-format = There is no format `{ $name }`.
python-no-format-help = Set `format=` to one of these: { $names }.
python-no-language = There is no language `{ $name }`.
python-no-language-help = Set `language=` to one of these: { $names }.
python-decimal = `decimal=` is for files, and not for frames.
python-decimal-help = Turn the column into numbers first.
python-nested = The rules use the column `{ $column }`, whose cells hold lists or records.
python-nested-help = Put each of their parts in a column or a row of its own.
# $cause is Arrow's own words.
python-unreadable = The frame cannot be read: { $cause }.
python-unreadable-help = Give its columns plain types, such as integers, floats, decimals, strings and dates.
python-interrupted = The run was interrupted.
python-interrupted-help = Run it again.

## Under a result that is shown.

python-rows = { $count ->
    [one] 1 row
   *[other] { $count } rows
}
python-first-rows = the first { $shown } of { $count } rows
