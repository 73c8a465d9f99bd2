### Reasons: the outcome, the facts that any reason may give, and what stands round them when they are printed.
### The gender and the number of a $name are unknown, so nothing agrees with one: it takes a colon, or "el valor de".
### No phrase that may follow "de" or "a" starts with "el", since the two would have to become "del" or "al".

reason-not-shown = Esto se decidió por datos que no se muestran aquí.

## The outcome.

outcome-figure = { $value }
outcome-place = { $place }
outcome-place-of = { $place } de { $count }
outcome-place-in = { $place } en { $group }
outcome-place-of-in = { $place } de { $count } en { $group }
outcome-none = { $is_participle ->
    [yes] no { $name }
   *[no] sin { $name }
}
outcome-in-summary = { $name } { $value }
outcome-heading = { CAPITAL($name) }: { $value }
outcome-heading-none = { CAPITAL($lack) }
outcome-sentence = { CAPITAL($outcome) }.
outcome-nothing = estas reglas no tienen clasificación ni premios
outcome-nothing-shown = no se muestra ninguna clasificación ni ningún premio

## Facts about one row.

fact-is = { CAPITAL($name) }: { $value }.
fact-is-not = { CAPITAL($name) }: { $value }, y no { $other }.
fact-compares = { CAPITAL($name) }: { $value }, un valor { $bound }.
fact-too-few = No hay suficientes { $things }: hay { $count } y el mínimo es { $least }.
fact-missing = No hay ningún valor de { $name }.
fact-opponent-missing = El rival no tiene ningún valor de { $name }.
fact-no-results = No hay resultados.
fact-no-value = Las reglas no dan ningún valor en este caso.
fact-no-case = No se da ninguno de los casos especiales.
fact-more = También influyen otras condiciones.
fact-marked = { $holds ->
    [yes] Este registro lleva la marca «{ $name }».
   *[no] Este registro no lleva la marca «{ $name }».
}
fact-applies = { $holds ->
    [yes] Se cumple la condición «{ $name }».
   *[no] No se cumple la condición «{ $name }».
}
fact-contains = { $holds ->
    [yes] En { $text } aparece «{ $part }».
   *[no] En { $text } no aparece «{ $part }».
}
fact-condition = { $holds ->
    [yes] Se cumple una condición de las reglas.
   *[no] No se cumple una condición de las reglas.
}

## What a value is, or must be. Each agrees with "valor".

bound-by-size = { $relation ->
    [less] inferior a { $value }
    [more] superior a { $value }
    [not-less] no inferior a { $value }
    [not-more] no superior a { $value }
    [at-most] igual o inferior a { $value }
    [at-least] igual o superior a { $value }
    [different] distinto de { $value }
   *[same] igual a { $value }
}
bound-by-order = { $relation ->
    [less] anterior a { $value }
    [more] posterior a { $value }
    [not-less] no anterior a { $value }
    [not-more] no posterior a { $value }
    [at-most] igual o anterior a { $value }
    [at-least] igual o posterior a { $value }
    [different] distinto de { $value }
   *[same] igual a { $value }
}

## Values.

value-none = ninguno
value-about = aprox. { $value }
value-plus = +{ $value }
value-flag = { $holds ->
    [yes] sí
   *[no] no
}
value-more = y { $count } más

## Names.

name-rank = puesto
name-award = premio
name-tier = { $award } { $tier }
name-numbered = { $kind } { $number }
name-parts = { $first } { $second }
name-with-value = { $name } ({ $value })
name-place-within = puesto dentro de su { $groups }
name-worked-out = cifra calculada

## Groups.

name-for-group = { $what } para { $group }
group-all = todos los participantes
group-any = su { $columns }
group-within = { $inner } ({ $outer })
group-blank = los registros sin { $name }
group-flag = { $holds ->
    [yes] los registros con «{ $name }»
   *[no] los registros sin «{ $name }»
}

## A printed explanation.

explain-title = { $entrant }: { $summary }
explain-from = origen: { $places }
explain-places = { $first }; { $second }
explain-setting = { $name }: { $value } esta vez, en lugar de { $usual }.
explain-setting-given = { $name }: { $value }.
explain-in-detail = En detalle:
explain-held = { $is_held ->
    [yes] sí
   *[no] no
}
explain-rule = En las reglas figura así: { $rule }
explain-row-by-row = Fila por fila:
explain-more-rows = { $count ->
    [one] Hay 1 fila más.
   *[other] Hay { $count } filas más.
}

## When the entrant that is asked about is not found.

explain-no-id = Ningún participante tiene el identificador { $who }.
explain-no-cell = Ninguna celda de la tabla contiene { $who }.
explain-spell-it = Escríbalo tal como aparece en la tabla.
explain-did-you-mean = ¿Quiso decir { $names }?
explain-matches = Estos son sus partidos.
