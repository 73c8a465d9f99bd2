### An id that is on several rows, of which one is kept.

# For headers that would not read well within a sentence, such as a form's questions.
resent-same-key = { CAPITAL($rows) } have the same { $columns }: { $key }.
resent-alike = The rows agree in all that the rules use, so no result depends on it.
resent-newer = But by { $column }, { $row } was sent later, so an older row is being counted.
resent-newer-help = Sort the table by { $column }, oldest first, or take the older row out.
