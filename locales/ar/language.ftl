### How Modern Standard Arabic writes lists, numbers and places.
###
### The Arabic is model-written, and no native speaker has reviewed it. It covers what entrants and parents read.
### The organiser's faults and notices, and the app's screens, are in English.
###
### The gender of an entrant or of a column's name is unknown, so nothing agrees with one. No prefix (ب، ل) is joined
### to an argument. Digits are Western. There are no direction marks, since placings isolates names and numbers itself.

language-tag = ar
language-direction = rtl
language-lists = ar
language-plurals = last two digits
language-thousands = ,

quote-open = «
quote-close = »
between-sentences = {" "}
between-parts = {"، "}

blank = فارغ
# The list may be of people or of things.
list-more = البقية (العدد: { $count })
# Just the figure. The message round it supplies the noun, as in "المركز 3".
nth = { $number }

## The parts of a place.

place-sheet = الورقة { $sheet }
place-line = السطر { $line }
place-column = العمود { $column }

## A row within a sentence, after a preposition.

row-of-file = السطر { $line } من { $file }
row-of-sheet = السطر { $line } من الورقة { $sheet } في { $file }
row-added = الصف الفارغ المضاف من أجل { $values }
rows-on-lines = { $count ->
    [one] السطر { $lines }
    [two] السطرين { $lines }
   *[other] الأسطر { $lines }
}
rows-on-lines-and-more = الأسطر { $lines } وغيرها (العدد: { $more })
