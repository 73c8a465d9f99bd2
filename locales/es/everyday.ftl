### The results of some functions, and a detail on a certificate.

function-row = posición en la tabla
function-count-blank = número de resultados que faltan en { $values }
function-standard = puntuación estándar de { $value }, según { $mean } y { $deviation }
function-without = { $value } sin algunas palabras

certificate-result = resultado
