### What entrants are called.

name-parts-unspaced = { $first }{ $second }
name-told-apart = { $name } ({ $details })
name-against = ضد { $other }

name-not-found = لا يوجد مشارك يحمل الاسم أو المعرّف { $who }.
