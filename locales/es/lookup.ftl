### The private look-up.

## Its page.

lookup-ask = Escriba el código de su tarjeta.
lookup-show = Ver mis resultados
lookup-short = El código tiene 16 caracteres, entre letras y números. Compruebe que no falte ninguno.
lookup-wrong = Este código no abre nada aquí. Revise cada letra o consulte a quien le dio la tarjeta.
lookup-empty = No figura ningún resultado suyo.
lookup-again = Ocultar los resultados y escribir otro código
lookup-note = Su código abre solo sus resultados, no los de nadie más. No se envía a ninguna parte.
lookup-needs-script = Esta página necesita JavaScript. Si la ve dentro de un chat o de un visor de archivos, ábrala en un navegador.

## Its cards.

lookup-cards = { $count ->
    [one] Hay 1 tarjeta. Recórtela y entréguela solo a su titular.
   *[other] Hay { $count } tarjetas. Recórtelas y entregue cada una solo a su titular.
}
# The page's address follows.
lookup-card-scan = No comparta esta tarjeta. Escanee el QR o escriba el código en
lookup-card-type = No comparta esta tarjeta. Abra la página de resultados y escriba este código.
