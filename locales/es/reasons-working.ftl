### How a column was worked out, and what its parts are called.
### Like a column's name, the name of a part has no article, so that either can stand in the same sentence.

## Steps.

work-none = No hay ningún valor.
work-constant = Es { $value } para todos.
work-same = Es igual a { $value }.
work-so = Por tanto, es { $value }.
work-makes = { CAPITAL($sum) } da { $value }.
work-from = { CAPITAL($name) }: { $value }, a partir de { $results }.
work-band = { $is_label ->
    [yes] A { $tested } le corresponde el tramo { $value }.
   *[no] A { $tested } le corresponde el tramo que da { $value }.
}
work-count-matches = { $count ->
    [0] No hay ningún partido de este tipo para { $group }.
    [one] Hay 1 partido de este tipo para { $group }.
   *[other] Hay { $count } partidos de este tipo para { $group }.
}
work-count-entries = { $count ->
    [0] Aquí no cuenta ningún registro para { $group }.
    [one] Aquí cuenta un registro para { $group }.
   *[other] Aquí cuentan { $count } registros para { $group }.
}

## Where only some results count.

work-one-counts = Cuenta { $which }: { $result }.
work-added = Cuentan { $which }: { $results }, que suman { $value }.
work-averaged = Cuentan { $which }: { $results }, cuyo promedio es { $value }.
work-dropped = Sin contar: { $results }.
kept-all = { $count ->
    [one] el único resultado
    [2] los dos resultados
   *[other] los { $count } resultados
}
kept-highest = { $count ->
    [one] el resultado más alto
   *[other] los { $count } resultados más altos
}
kept-lowest = { $count ->
    [one] el resultado más bajo
   *[other] los { $count } resultados más bajos
}
kept-middle = { $count ->
    [one] el resultado central
   *[other] los { $count } resultados centrales
}

## Noun phrases.

name-operation = { $operator ->
    [minus] { $left } menos { $right }
    [times] { $left } por { $right }
    [share] { $left } de { $right }
    [divided] { $left } entre { $right }
   *[plus] { $left } más { $right }
}
name-and-so-on = { $sum }, y así sucesivamente,
name-range = { $first } a { $last }
name-result = resultado
name-results = resultados
name-result-in = { $value } ({ $label })
name-stand-in = { $value } (sin { $name })
name-qualifying = { $name } (solo lo que cuenta)
name-nth = n.º { $number }
name-count-all = número de registros
name-count-qualifying = número de registros que cumplen la condición
name-count-with = número de registros con { $name }
name-count-equal = número de registros con { $name } igual a { $value }
name-count-within = número de registros con un valor de { $name } { $bound }

## The result of each function. Here $count is text, which may be "1", and cannot choose a plural.

function-sum = suma de { $values }
function-mean = { $across ->
    [yes] promedio de { $values }
   *[no] promedio de { $values }
}
function-min = { $across ->
    [yes] valor más bajo de { $values }
   *[no] valor más bajo de { $values }
}
function-max = { $across ->
    [yes] valor más alto de { $values }
   *[no] valor más alto de { $values }
}
function-count = número de resultados en { $values }
function-sum-highest = { $across ->
    [yes] suma de los valores más altos de { $values } (contando { $count })
   *[no] suma de los valores más altos de { $values } (contando { $count })
}
function-sum-lowest = { $across ->
    [yes] suma de los valores más bajos de { $values } (contando { $count })
   *[no] suma de los valores más bajos de { $values } (contando { $count })
}
function-highest = { $across ->
    [yes] valor { $nth }, de mayor a menor, de { $values }
   *[no] valor { $nth }, de mayor a menor, de { $values }
}
function-lowest = { $across ->
    [yes] valor { $nth }, de menor a mayor, de { $values }
   *[no] valor { $nth }, de menor a mayor, de { $values }
}
function-first = { $across ->
    [yes] primer valor de { $values }
   *[no] primer valor de { $values }
}
function-countback = comparación de los mejores resultados
function-round = { $places ->
    [unknown] { $value } con redondeo
    [0] { $value } con redondeo a un número entero
    [one] { $value } con redondeo a 1 decimal
   *[other] { $value } con redondeo a { $places } decimales
}
function-floor = { $places ->
    [unknown] { $value } con redondeo hacia abajo
    [0] { $value } con redondeo hacia abajo a un número entero
    [one] { $value } con redondeo hacia abajo a 1 decimal
   *[other] { $value } con redondeo hacia abajo a { $places } decimales
}
function-ceil = { $places ->
    [unknown] { $value } con redondeo hacia arriba
    [0] { $value } con redondeo hacia arriba a un número entero
    [one] { $value } con redondeo hacia arriba a 1 decimal
   *[other] { $value } con redondeo hacia arriba a { $places } decimales
}
function-abs = { $value } sin signo
function-contains = presencia de { $part } en { $value }
function-years = número de años cumplidos entre { $from } y { $to }
function-draw = número del sorteo
function-band = tramo de { $value }
function-choose = valor correspondiente a { $value }
function-by-place = parte correspondiente a { $value } (repartida si hay empate)
function-median = mediana de { $values }
function-deviation = desviación estándar de { $values }
function-mean-trimmed = promedio de { $values } (descartando { $count } en cada extremo)
function-list = lista de { $values }
function-opponent = { $value } del rival
function-head-to-head = { $value } en enfrentamientos directos
function-sqrt = raíz cuadrada de { $value }
function-power = { $value } a la potencia { $power }
function-ln = logaritmo natural de { $value }
function-log10 = logaritmo de { $value }
function-ordinal = { $value } como puesto
function-piece = parte { $number } de { $value }
function-to-number = { $value } como número
function-to-time = { $value } como tiempo
function-join = unión de { $values }
function-negate = menos { $value }
