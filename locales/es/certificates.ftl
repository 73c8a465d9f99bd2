### Certificates and slips.

## Two settings.

certificate-design = {"centred"}
certificate-fonts = {"Iowan Old Style,Palatino Linotype,Palatino,Book Antiqua,Georgia,Noto Serif,serif"}

## The lines of the usual certificate.

certificate-heading = Diploma
certificate-occasion = { $title }
certificate-occasion-untitled = {""}
# It follows the prize, whose gender is unknown.
certificate-presented = se otorga a
certificate-to-person = { $name }
certificate-to-other = { $name }
certificate-closing = ¡Felicidades!
certificate-signed = Firma
certificate-date = Fecha

certificate-tier-of-award = { CAPITAL($award) }: { $tier }
certificate-place = Puesto { $tier }
certificate-place-overall = Puesto { $tier } en la clasificación general
certificate-took-part = Participación
certificate-female = Categoría femenina
certificate-male = Categoría masculina
certificate-detail = { CAPITAL($heading) }: { $value }
certificate-between-details = {" · "}

## On the screen, above the sheets.

certificate-file-title = Diplomas
certificate-file-title-slips = Fichas de resultados
certificate-count = { $count ->
    [one] Hay 1 diploma en { $sheets }.
   *[other] Hay { $count } diplomas en { $sheets }.
}
certificate-count-slips = { $count ->
    [one] Hay 1 ficha en { $sheets }.
   *[other] Hay { $count } fichas en { $sheets }.
}
certificate-count-strips = { $count ->
    [one] Hay 1 ficha.
   *[other] Hay { $count } fichas.
}
certificate-sheets = { $count ->
    [one] 1 hoja
   *[other] { $count } hojas
}
certificate-how-to-print = Imprima al 100% o elija «Guardar como PDF».
certificate-print = Imprimir
