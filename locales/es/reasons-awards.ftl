### The reason for an award. Nothing agrees with the entrant or with $tier.
### $tier may be "evitar Descenso" or "la opción…", so it follows "para".

## Outside the competition for places.

award-fixed = Lo fijó la organización, con independencia del puesto.
award-unranked = Solo se otorga a quienes figuran en la clasificación.
award-not-eligible = No cumple los requisitos.

## A tier that was missed.

award-missed-by = { $way ->
    [slower] No alcanzó { $line } por { $gap } de más en { $key }: { $own } frente a { $other }.
   *[other] No alcanzó { $line } por { $gap } en { $key }: { $own } frente a { $other }.
}
award-cut-off = { $is_plain ->
    [yes] el corte para { $tier }
   *[no] la última plaza general para { $tier }
}
award-needs = { $miss ->
    [short] Para { $tier }, el valor de { $name } debe ser { $bound }. Es { $value }, así que queda { $gap } por debajo.
    [over] Para { $tier }, el valor de { $name } debe ser { $bound }. Es { $value }, así que queda { $gap } por encima.
   *[other] Para { $tier }, el valor de { $name } debe ser { $bound }. Es { $value }.
}
award-condition-unmet = No se cumple la condición para { $tier }.
award-no-place-left = No quedaba ninguna plaza para { $tier }.
award-closed = Las plazas para { $tier } se cerraron más arriba en la clasificación.
award-capped = No obtuvo plaza para { $tier }, porque ya se había alcanzado el límite de { $limit } para { $kind } { $group }.
award-capped-by-tie = La última plaza de ese cupo fue para otro participante con el mismo resultado que figura antes en la tabla.
award-last-had = { CAPITAL($who) } tenía { $figure }.
award-listed-higher = Todos los que figuran en la lista con plaza para { $tier } tienen un puesto mejor.
award-nothing-higher = Tampoco alcanzó ningún nivel superior a estos.
award-otherwise = Al no obtener nada de lo anterior, el resultado es { $value }.

## The last entrant that got a tier.

who-last = { $is_plain ->
    [yes] quien obtuvo la última plaza para { $tier }
   *[no] quien obtuvo la última plaza general para { $tier }
}
who-last-clear = quien obtuvo la última plaza para evitar { $tier }
who-last-in-tier = quien obtuvo la última plaza por clasificación
who-last-listed = quien figura en último lugar con plaza para { $tier }

## A tier that was won.

award-took = Obtuvo por clasificación { $place }.
award-took-with = Obtuvo por clasificación { $place }, con { $figure }.
award-one-of-places = { $count ->
    [one] la única plaza para { $tier }
   *[other] una de las { $count } plazas para { $tier }
}
award-open-place = una plaza que quedaba libre para { $tier }
award-to-all = Corresponde a quienes no obtienen nada superior.
award-listed-in-order = En la lista, nadie que no llegue a { $tier } tiene un puesto igual o mejor.

## A tie for the last places.

award-tie = { $count ->
    [one] { $size } participantes empataron por la última plaza para { $tier }.
   *[other] { $size } participantes empataron por las últimas { $count } plazas para { $tier }.
}
award-tie-split = Decidió el orden en que figuran en la tabla.
award-tie-by-rule = { $is_given ->
    [yes] Según las reglas, todos obtienen plaza.
   *[no] Según las reglas, ninguno obtiene plaza.
}
award-tie-nearest = { $is_given ->
    [yes] Todos obtienen plaza, porque incluirlos se acerca al objetivo de { $quota } al menos tanto como dejarlos fuera.
   *[no] Ninguno obtiene plaza, porque dejarlos fuera se acerca más al objetivo de { $quota } que incluirlos a todos.
}
award-tie-midrank = { $is_given ->
    [yes] Todos obtienen plaza, porque su posición media no pasa de { $quota }.
   *[no] Ninguno obtiene plaza, porque su posición media pasa de { $quota }.
}

## The list of tiers.

award-verdict = { $is_held ->
    [yes] { $tier }: sí.
   *[no] { $tier }: no.
}
award-next-round = Después hubo otra ronda.
award-nameless = Sin distinción
award-clear-of = evitar { $tier }
award-the-rest = los últimos puestos
award-overrides = { $count ->
    [one] Se asignó 1 plaza por decisión de la organización.
   *[other] Se asignaron { $count } plazas por decisión de la organización.
}

## How many places a tier has.

quota-places = { $count ->
    [one] Hay 1 plaza.
   *[other] Hay { $count } plazas.
}
quota-top = Llega hasta el puesto { $count }.
quota-entrants = { $count ->
    [one] 1 participante
   *[other] { $count } participantes
}
quota-its-share = su proporción
quota-share = { $rounding ->
    [down] Equivale a { $share } de { $field } ({ $exact }), con redondeo hacia abajo.
    [up] Equivale a { $share } de { $field } ({ $exact }), con redondeo hacia arriba.
    [nearest] Equivale a { $share } de { $field } ({ $exact }), con redondeo al entero más cercano.
   *[exact] Equivale a { $share } de { $field }.
}
quota-by-field = { $rounding ->
    [down] Es lo que corresponde a { $field } ({ $exact }), con redondeo hacia abajo.
    [up] Es lo que corresponde a { $field } ({ $exact }), con redondeo hacia arriba.
    [nearest] Es lo que corresponde a { $field } ({ $exact }), con redondeo al entero más cercano.
   *[exact] Es lo que corresponde a { $field }.
}
quota-fraction = { $rounding ->
    [down] Resulta de redondear { $exact } hacia abajo.
    [up] Resulta de redondear { $exact } hacia arriba.
   *[nearest] Resulta de redondear { $exact } al entero más cercano.
}
quota-left = { $count ->
    [one] Como ya hay { $above } con plaza, queda 1 plaza.
   *[other] Como ya hay { $above } con plaza, quedan { $count } plazas.
}
quota-handed-down = { $count ->
    [one] Al sumar { $handed } que un empate dejó sin cubrir más arriba, hay 1 plaza.
   *[other] Al sumar { $handed } que un empate dejó sin cubrir más arriba, hay { $count } plazas.
}

## An applicant's choices. $choice is always an "opción". $nth is masculine, so it goes with "lugar".

choice-this = esta opción
choice-nth = la opción pedida en el lugar { $nth }
choice-nth-named = la opción pedida en el lugar { $nth } ({ $group })
choice-is-nth = Esta es la opción pedida en el lugar { $nth }.
choice-full = { $kind } { $group }
choice-fate = { $fate ->
    [fixed] La organización decidió sobre { $choice }.
    [given] Se concedió { $choice }.
    [unranked] No figura en la clasificación para { $choice }.
    [not-eligible] No cumple los requisitos para { $choice }.
    [repeat] { CAPITAL($choice) } repite una anterior.
    [not-needed] No hizo falta recurrir a { $choice }.
    [condition] No se cumple la condición para { $choice }.
    [capped] Se denegó { $choice }, porque ya se había alcanzado el límite para { $full }.
    [lost-tie] Perdió { $choice } en un empate por la última plaza.
    [closed] Las plazas para { $choice } se cerraron en un empate más arriba en la clasificación.
    [below] No alcanza el corte para { $choice }.
   *[no-places] No había plazas disponibles para { $choice }.
}

## The table of choices.

choice-got = Obtuvo { $choice }.
choice-got-none = No obtuvo ninguna de estas opciones.
choice-got-none-of-first = No obtuvo ninguna de las primeras { $count } opciones.
choice-heading-choice = orden de preferencia
choice-heading-cut-off = corte
choice-heading-outcome = resultado
choice-fate-label = { $fate ->
    [fixed] fijada por la organización
    [given] concedida
    [unranked] fuera de la clasificación
    [not-eligible] no cumple los requisitos
    [repeat] repite una anterior
    [not-needed] no hizo falta
    [condition] no se cumple su condición
    [capped] límite alcanzado para { $full }
    [lost-tie] perdida en un empate por la última plaza
    [closed] cerrada en un empate más arriba
    [below] no alcanza el corte
   *[no-places] sin plazas disponibles
}
choice-fate-with-value = { $fate } ({ $value })
choice-note = El corte lo marca quien obtuvo la última plaza. Pedir una opción en un lugar más alto no da prioridad sobre los demás.
