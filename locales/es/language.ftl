### How Spanish writes lists, numbers and places.
### The Spanish is model-written, and has not been reviewed by a native speaker.

language-tag = es
language-direction = ltr
language-lists = es
# A narrow no-break space, since cells keep their decimal point.
language-thousands = {"\u202F"}

quote-open = «
quote-close = »
between-sentences = {" "}
between-parts = {", "}

blank = en blanco
list-more = { $count } más
# It goes after a masculine noun, as in "puesto 1.º". Before one, it would have to be "1.er".
nth = { $number }.º

## The parts of a place.

place-sheet = hoja { $sheet }
place-line = línea { $line }
place-column = columna { $column }

## A row within a sentence.

row-of-file = la línea { $line } de { $file }
row-of-sheet = la línea { $line } de la hoja { $sheet } de { $file }
row-added = la fila vacía que se añadió para { $values }
rows-on-lines = { $count ->
    [one] la línea { $lines }
   *[other] las líneas { $lines }
}
rows-on-lines-and-more = las líneas { $lines } y { $more } más
