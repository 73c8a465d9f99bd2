### How this language writes lists, numbers and places.

# For a page's `lang`.
language-tag = en
# "ltr", or "rtl" for a language that runs from right to left.
language-direction = ltr
# Whose way with lists to follow. British English has no comma before "and".
language-lists = en-GB
# "last two digits" for a language in which 103 takes the form that 3 does.
language-plurals = whole number
language-thousands = ,

quote-open = `
quote-close = `
between-sentences = {" "}
between-parts = {", "}

# A cell that is empty, where its text would stand.
blank = blank
# The last item of a list that is cut short.
list-more = { $count } more
nth = { $number }{ NUMBER($position, type: "ordinal") ->
    [one] st
    [two] nd
    [few] rd
   *[other] th
}

## The parts of a place.

place-sheet = sheet { $sheet }
place-line = line { $line }
place-column = column { $column }

## A row within a sentence, as after "on".

row-of-file = line { $line } of { $file }
row-of-sheet = line { $line } of sheet { $sheet } of { $file }
row-added = the empty row that was added for { $values }
rows-on-lines = { $count ->
    [one] line { $lines }
   *[other] lines { $lines }
}
rows-on-lines-and-more = lines { $lines } and { $more } more
