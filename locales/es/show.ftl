### The board, the prize-giving, and a picture of a list. None of the arguments can choose a plural.

show-as-board = Mostrar como marcador
show-nobody = Aún no hay resultados
show-up = sube { $places }
show-down = baja { $places }
show-first-of = Primeros puestos: { $shown } de { $all }
show-full-screen = Pantalla completa
show-close = Cerrar
show-prize-giving = Entrega de premios
show-place = Puesto { $nth }
show-shared = Premio compartido
show-end = ¡Felicidades a todos!
show-announcer = Para quien presenta
