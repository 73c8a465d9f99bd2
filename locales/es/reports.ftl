### The table of cut-offs.

report-cutoffs = Cortes

report-award = premio
report-group = grupo
report-tier = nivel
report-field = participantes
report-quota = cupo
report-places = plazas
report-awarded = otorgadas
report-last-in = último dentro
report-first-out = primero fuera
report-tied = empatados
report-if-excluded = sin ellos
report-if-included = con ellos
