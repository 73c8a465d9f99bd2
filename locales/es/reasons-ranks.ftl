### The reason for a rank. Nothing agrees with the entrant, with $who or with $key.

rank-ahead-by = Por delante de { $who } por { $gap } en { $key }: { $own } frente a { $other }.
rank-behind-by = Por detrás de { $who } por { $gap } en { $key }: { $own } frente a { $other }.
rank-ahead = { $how ->
    [figures] Por delante de { $who } en { $key }: { $own } frente a { $other }.
    [lottery] Por delante de { $who } en el sorteo.
    [decision] Por delante de { $who } por decisión de la organización.
   *[other] Por delante de { $who } en { $key }.
}
rank-behind = { $how ->
    [figures] Por detrás de { $who } en { $key }: { $own } frente a { $other }.
    [lottery] Por detrás de { $who } en el sorteo.
    [decision] Por detrás de { $who } por decisión de la organización.
   *[other] Por detrás de { $who } en { $key }.
}
rank-level-ahead = { $how ->
    [figures] Empata con { $who } en { $level }, y queda por delante en { $key }: { $own } frente a { $other }.
    [lottery] Empata con { $who } en { $level }, y queda por delante en el sorteo.
    [decision] Empata con { $who } en { $level }, y queda por delante por decisión de la organización.
   *[other] Empata con { $who } en { $level }, y queda por delante en { $key }.
}
rank-level-behind = { $how ->
    [figures] Empata con { $who } en { $level }, y queda por detrás en { $key }: { $own } frente a { $other }.
    [lottery] Empata con { $who } en { $level }, y queda por detrás en el sorteo.
    [decision] Empata con { $who } en { $level }, y queda por detrás por decisión de la organización.
   *[other] Empata con { $who } en { $level }, y queda por detrás en { $key }.
}
rank-level-not-shown = { $is_ahead ->
    [yes] Empata con { $who } en { $level }, y queda por delante por un dato que no se muestra aquí.
   *[no] Empata con { $who } en { $level }, y queda por detrás por un dato que no se muestra aquí.
}
rank-tied-on = { $is_shared ->
    [yes] Empata con { $who } en { $level }, así que comparten el puesto.
   *[no] Empata con { $who } en { $level }, así que decidió el orden en que figuran en la tabla.
}
rank-tied = { $is_shared ->
    [yes] Empata con { $who }, así que comparten el puesto.
   *[no] Empata con { $who }, así que decidió el orden en que figuran en la tabla.
}
rank-none = No figura en la clasificación.
rank-alone = No hay nadie más en esta clasificación.
rank-by = Se decide por { $keys }.
rank-order = Se ordena por { $keys }.
rank-group-not-shown = El puesto corresponde a un grupo que no se muestra aquí.

## Other entrants.

who-above = { $is_listed ->
    [yes] quien figura justo antes en la lista
   *[no] quien ocupa el puesto anterior
}
who-below = { $is_listed ->
    [yes] quien figura justo después en la lista
   *[no] quien ocupa el puesto siguiente
}
who-another = otro participante
who-others = { $count } participantes más
who-others-listed = { $count } participantes más de esta lista

## What a ranking goes by. Like a column's name, each follows "en" or "por" with no article.

key-figure = { $is_unit ->
    [yes] { $value } { $name }
   *[no] { $name } ({ $value })
}
key-figure-had = { $is_unit ->
    [yes] { $value } { $name }
   *[no] { $value } en { $name }
}
key-overall = resultado global
key-tie-break = un criterio de desempate
key-head-to-head = enfrentamientos directos
key-lottery = sorteo
key-decision = decisión de la organización
key-best = mejor resultado
key-nth-best = resultado { $nth } entre los mejores
key-one-by-one = resultados comparados uno a uno
key-others = otros criterios
key-then = { $first }, luego por { $second }
key-with-way = { $first ->
    [earliest] { $name } (primero la fecha más antigua)
    [latest] { $name } (primero la fecha más reciente)
    [lowest] { $name } (de menor a mayor)
   *[highest] { $name } (de mayor a menor)
}

## Head to head.

matches-table = En los enfrentamientos directos solo cuentan los partidos entre { $who }.
matches-again = Como { $who } seguían empatados, se repitió el cálculo solo con los partidos entre ellos.
matches-incomplete = { $times ->
    [1] Los enfrentamientos directos no cuentan, porque { $who } no han jugado todos contra todos.
    [2] Los enfrentamientos directos no cuentan, porque { $who } no han jugado dos veces todos contra todos.
   *[other] Los enfrentamientos directos no cuentan, porque { $who } no han jugado { $times } veces todos contra todos.
}
matches-still-level = Esto no deshace el empate.
matches-these = { $count ->
    [2] estos dos participantes
   *[other] estos { $count } participantes
}
matches-rows = Se muestran las filas { $first } a { $last }.
matches-between = { $count ->
    [one] El partido terminó así: { $results }.
   *[other] Los partidos terminaron así: { $results }.
}
matches-all = Partidos: { $results }.
matches-own = Sus partidos: { $results }.
matches-none = No tienen ningún partido entre sí.

## One match.

match-score = { $side } { $own }–{ $other } { $rival }
match-own-score = { $side } contra { $rival } ({ $own })
match-unplayed = { $side } contra { $rival } (sin resultado)
match-sides = { $side } contra { $rival }
