### What entrants are called.

name-parts-unspaced = { $first }{ $second }
name-told-apart = { $name } ({ $details })
name-against = contra { $other }
name-not-found = Ningún participante tiene el nombre o el identificador { $who }.
