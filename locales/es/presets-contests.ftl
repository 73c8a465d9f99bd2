### The presets for contests and prizes. See presets.ftl.

preset-awards =
    .title = Premios del concurso
    .about = Premios del primero al cuarto para el 5%, el 10%, el 20% y el 30% de los participantes.
    .setting-first = La proporción de participantes que obtiene el primer premio
    .setting-second = La proporción de participantes que obtiene el segundo premio
    .setting-third = La proporción de participantes que obtiene el tercer premio
    .setting-fourth = La proporción de participantes que obtiene el cuarto premio
    .prize-1 = 1.er premio
    .prize-2 = 2.º premio
    .prize-3 = 3.er premio
    .prize-4 = 4.º premio
    .prize-0 = Sin premio

preset-icpc =
    .title = Clasificación del concurso de programación
    .about = Puestos por problemas resueltos, penalización y último envío aceptado, con medallas para el 10%, el 30% y el 60% superior.
    .column-solved = problemas resueltos
    .column-penalty = penalización
    .column-last_accepted = último envío aceptado

preset-imo =
    .title = Resultados de la olimpiada
    .about = Medallas con los cortes más cercanos a 1/12, 1/4 y 1/2 de los participantes, y menciones honoríficas.
    .setting-full_mark = La puntuación máxima de un problema
    .prize-honourable_mention = Mención honorífica
    .list-awards = Premios

preset-ioi =
    .title = Resultados de la olimpiada de informática
    .about = Oro para al menos 1/12, plata hasta al menos 1/4 y bronce hasta 1/2 como máximo; a los invitados se les aplican los mismos cortes.
    .column-among_all = puesto entre todos
    .column-official_medal = medalla oficial

preset-judged =
    .title = Resultados del concurso
    .about = Las notas de un jurado, sin la más alta ni la más baja, ponderadas por criterio.
    .setting-trimmed = Cuántas notas se descartan en cada extremo
    .column-criterion = criterio
    .column-weight = peso
    .column-mark = nota
    .list-marks = Notas

preset-panel =
    .title = Resultados del jurado
    .about = Una nota de cada juez: el promedio sin la más alta ni la más baja, y tres clases de premio.
    .setting-trimmed = Cuántas notas se descartan en cada extremo
    .setting-first_prizes = Cuántos primeros premios hay
    .setting-second_prizes = Cuántos segundos premios hay
    .setting-third_prizes = Cuántos terceros premios hay
    .column-score = puntuación
    .column-prize = premio
    .prize-first_prize = Primer premio
    .prize-second_prize = Segundo premio
    .prize-third_prize = Tercer premio

preset-kaggle =
    .title = Tabla de clasificación
    .about = Medallas de ciencia de datos, cuyo número depende de cuántos equipos hay.
    .column-score = puntuación

preset-medal-table =
    .title = Medallero
    .about = Puestos por medallas de oro, luego de plata y luego de bronce.
    .column-gold = oros
    .column-silver = platas
    .column-bronze = bronces
    .column-total = total

preset-purse =
    .title = Premios en efectivo
    .about = Premios en efectivo por puesto; quienes empatan suman los suyos y se los reparten, y los aficionados no cobran.
    .setting-purse = El dinero que se reparte
    .setting-shares = La parte que corresponde a cada puesto
    .column-strokes = golpes
    .column-amateur = amateur
    .column-money_place = puesto en el reparto
    .column-prize = premio
    .list-prizes = Premios
