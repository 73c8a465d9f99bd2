### The private look-up.

## Its page.

lookup-ask = Type the code from your card.
lookup-show = Show my results
lookup-short = A code has 16 letters and digits. Check that none is missing.
lookup-wrong = This code opens nothing here. Check each letter, or ask whoever gave you the card.
lookup-empty = No result is listed for you.
lookup-again = Hide these, and type another code
lookup-note = Your code opens your own results and nobody else’s. It is not sent anywhere.
lookup-needs-script = This page needs JavaScript. If you see it inside a chat or a file viewer, open it in a browser.

## Its cards.

lookup-cards = { $count ->
    [one] There is 1 card.
   *[other] There are { $count } cards.
} Cut them apart, and give each only to its owner.
# The page's address follows.
lookup-card-scan = Keep this private. Scan the square, or type the code at
lookup-card-type = Keep this private. Open the results page, and type this code.

## Faults.

lookup-nobody = No column says who each row is, so nobody can be given a code.
lookup-namesakes = Nothing tells apart the two entrants called { $name }, on { $rows }, so one could be given the other’s results.
lookup-namesakes-help = Give each a number in a column of its own, or add something to one name.
lookup-too-many = A private look-up can have at most { $limit } entrants.
lookup-too-large = The look-up would pass the limit of { $limit } MiB.
lookup-too-many-help = Make one for each class, year or school.
lookup-bad-address = The page’s address is not a web address of at most { $limit } characters.
lookup-bad-address-help = Write it as a browser shows it, such as https://school.example/results.html.
lookup-no-chance = This device gave no random numbers, which codes need: { $cause }
lookup-not-codes = This is not a table of codes, which has the columns `name` and `code`.
lookup-bad-code = The code on line { $line } is not one that placings made.
lookup-same-code = The code on line { $line } is also on an earlier line.
lookup-codes-help = Use the table of codes as it was saved. To give somebody a new code, empty their cell.
lookup-who = { $count ->
    [0] Nobody called { $who } has a code.
   *[other] There are { $count } codes for { $who }.
}
lookup-who-help = Give the name, the number or the old code, as the table of codes has it.
