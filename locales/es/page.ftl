### The results page.

page-fonts = {"system-ui,sans-serif"}

page-heading-rank = puesto
page-heading-award = premio

page-views = Listas
page-entrants = { $count ->
    [one] 1 participante
   *[other] { $count } participantes
}
page-rows = { $count ->
    [one] 1 fila
   *[other] { $count } filas
}
page-entrants-in-rows = { $entrants ->
    [one] 1 participante en { $rows } filas
   *[other] { $entrants } participantes en { $rows } filas
}
page-search = Buscar un nombre o un número
page-show-more = Mostrar más
page-needs-script = Para ver el resto de esta lista se necesita JavaScript. Sus filas también están en la lista completa.
page-blank = (en blanco)

## What the page's script says. None of its arguments can choose a plural.

page-no-heading = (sin encabezado)
page-sort = Ordenar por
page-sort-usual = Orden habitual
page-sort-up = Por { $heading } ↑
page-sort-down = Por { $heading } ↓
page-sorted-up = La lista está ordenada por { $heading }, en orden ascendente.
page-sorted-down = La lista está ordenada por { $heading }, en orden descendente.
page-filter-any = Cualquier { $heading }
page-found = Coincidencias para { $terms }: { $found } de { $all }.
page-term-filter = { $heading } { $value }
page-term-search = «{ $text }»
page-first-shown = Se muestran los primeros { $count } resultados.
page-one-shown = Se muestra un resultado.
page-not-listed = Este enlace lleva a un resultado que ya no figura en la lista.
page-found-in = Aparece en { $list }
page-show-everyone = Mostrar toda la lista
page-choose-row = Elija una fila para ver la explicación.
page-reasons = Explicación
page-working = Cómo se calculó
page-copy-list = Copiar el enlace a esta lista
page-copy-result = Copiar el enlace a este resultado
page-copied = Enlace copiado
page-updated = Última actualización: { $time }

## Where each award ended.

page-cutoffs = Cortes y gráfico
page-group-ranked = { $count } en la clasificación
page-group-listed = { $count } en la lista
page-cutoff-award = Premio
page-cutoff-places = Plazas
page-cutoff-awarded = Otorgadas
page-cutoff-last-in = Último dentro
page-cutoff-first-out = Primero fuera
page-cutoff-tied = Empatados en el corte
page-cutoff-if-excluded = Otorgadas sin ellos
page-cutoff-if-included = Otorgadas con ellos
page-cutoff-field = { $count ->
    [one] Las plazas se calculan sobre un total de 1 participante.
   *[other] Las plazas se calculan sobre un total de { $count } participantes.
}
page-chart-mark = { $tier }: corte en { $value }
page-chart-caption = Número de participantes según { $key }. La barra más alta llega a { $count }.
