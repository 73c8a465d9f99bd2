view-usual-name = Resultados
