### What entrants are called.

# A surname and a given name in Chinese, Japanese or Korean writing.
name-parts-unspaced = { $first }{ $second }
# One of two entrants with the same name. $details is an id, a group or a line.
name-told-apart = { $name } ({ $details })
# One of a team's matches.
name-against = v { $other }

name-guessed-on-page = The page takes each entrant's name from { $columns }, going by the table's headers.
name-guessed-on-certificates = The certificates take each entrant's name from { $columns }, going by the table's headers.
name-only-id = No column is headed as a name, so the certificates are made out to each entrant's { $columns }.
name-in-hidden-column = The certificates leave out a name or a number that is in a hidden column. To have it printed, unhide that column.
name-only-line = No column is headed as a name, so each certificate has only its holder's line in the table.
name-cure-choose = Choose the columns that hold the names

name-not-found = No entrant has the name or the id { $who }.
# A heading in a list of changes.
name-heading = name
