### The reason for a rank. Each sentence is about one entrant, whose gender is unknown, so it is built on a verbal noun.
### The vowel marks of تقدُّم, تأخُّر and تعادُل keep those from being read as masculine verbs.

rank-ahead-by = تقدُّم على { $who } بفارق { $gap } في { $key }، { $own } مقابل { $other }.
rank-behind-by = تأخُّر عن { $who } بفارق { $gap } في { $key }، { $own } مقابل { $other }.
rank-ahead = { $how ->
    [figures] تقدُّم على { $who } في { $key }، { $own } مقابل { $other }.
    [lottery] تقدُّم على { $who } بالقرعة.
    [decision] تقدُّم على { $who } بقرار من الجهة المنظِّمة.
   *[other] تقدُّم على { $who } في { $key }.
}
rank-behind = { $how ->
    [figures] تأخُّر عن { $who } في { $key }، { $own } مقابل { $other }.
    [lottery] تأخُّر عن { $who } بالقرعة.
    [decision] تأخُّر عن { $who } بقرار من الجهة المنظِّمة.
   *[other] تأخُّر عن { $who } في { $key }.
}
rank-level-ahead = { $how ->
    [figures] تعادُل مع { $who } في { $level }، ثم تقدُّم في { $key }، { $own } مقابل { $other }.
    [lottery] تعادُل مع { $who } في { $level }، ثم تقدُّم بالقرعة.
    [decision] تعادُل مع { $who } في { $level }، ثم تقدُّم بقرار من الجهة المنظِّمة.
   *[other] تعادُل مع { $who } في { $level }، ثم تقدُّم في { $key }.
}
rank-level-behind = { $how ->
    [figures] تعادُل مع { $who } في { $level }، ثم تأخُّر في { $key }، { $own } مقابل { $other }.
    [lottery] تعادُل مع { $who } في { $level }، ثم تأخُّر بالقرعة.
    [decision] تعادُل مع { $who } في { $level }، ثم تأخُّر بقرار من الجهة المنظِّمة.
   *[other] تعادُل مع { $who } في { $level }، ثم تأخُّر في { $key }.
}
rank-level-not-shown = { $is_ahead ->
    [yes] تعادُل مع { $who } في { $level }، ثم تقدُّم في معيار غير معروض هنا.
   *[no] تعادُل مع { $who } في { $level }، ثم تأخُّر في معيار غير معروض هنا.
}
rank-tied-on = { $is_shared ->
    [yes] تعادُل مع { $who } في { $level }، فالمركز مشترك.
   *[no] تعادُل مع { $who } في { $level }، فحُسم الأمر بأسبقية الورود في الجدول.
}
rank-tied = { $is_shared ->
    [yes] تعادُل مع { $who }، فالمركز مشترك.
   *[no] تعادُل مع { $who }، فحُسم الأمر بأسبقية الورود في الجدول.
}
rank-none = خارج الترتيب.
rank-alone = لا أحد آخر في هذا الترتيب.
rank-by = يستند المركز إلى { $keys }.
rank-order = الترتيب حسب { $keys }.
rank-group-not-shown = هذا المركز ضمن مجموعة غير معروضة هنا.

## Other entrants. Each follows a preposition, so a dual is in the genitive.

who-above = { $is_listed ->
    [yes] الاسم السابق في القائمة
   *[no] المركز السابق
}
who-below = { $is_listed ->
    [yes] الاسم التالي في القائمة
   *[no] المركز التالي
}
who-another = مشارك آخر
who-others = { $count ->
    [zero] { $count } من المشاركين الآخرين
    [one] مشارك آخر
    [two] مشاركَين آخرَين
    [few] { $count } مشاركين آخرين
    [many] { $count } مشاركًا آخر
   *[other] { $count } مشارك آخر
}
who-others-listed = { $count ->
    [zero] { $count } من المشاركين الآخرين في هذه القائمة
    [one] مشارك آخر من هذه القائمة
    [two] مشاركَين آخرَين من هذه القائمة
    [few] { $count } مشاركين آخرين من هذه القائمة
    [many] { $count } مشاركًا آخر من هذه القائمة
   *[other] { $count } مشارك آخر من هذه القائمة
}

## What a ranking goes by. A name cannot be inflected, so it never follows its figure.

key-figure = { $is_unit ->
    [yes] { $name } ({ $value })
   *[no] { $name } ({ $value })
}
key-figure-had = { $is_unit ->
    [yes] { $name } ({ $value })
   *[no] { $name } ({ $value })
}
key-overall = النتيجة الإجمالية
key-tie-break = معيار لكسر التعادل
key-head-to-head = المواجهات المباشرة
key-lottery = القرعة
key-decision = قرار الجهة المنظِّمة
key-best = أفضل نتيجة
key-nth-best = النتيجة رقم { $nth } بدءًا من الأفضل
key-one-by-one = مقارنة النتائج واحدة تلو الأخرى
key-others = معايير أخرى
key-then = { $first }، ثم { $second }
key-with-way = { $first ->
    [earliest] { $name } (الأقدم أولًا)
    [latest] { $name } (الأحدث أولًا)
    [lowest] { $name } (الأقل أولًا)
   *[highest] { $name } (الأعلى أولًا)
}

## Head to head. $who is `matches-these`, and always follows "بين".

matches-table = لا تُحتسب في المواجهات المباشرة إلا المباريات التي جرت بين { $who }.
matches-again = بقي التعادل قائمًا بين { $who }، فأُعيد الحساب بالمباريات التي جرت بين المتعادلين وحدها.
matches-incomplete = { $times ->
    [zero] لا تُحتسب المواجهات المباشرة، إذ لم تكتمل اللقاءات بين { $who }.
    [one] لا تُحتسب المواجهات المباشرة، إذ لم تكتمل اللقاءات بين { $who }.
    [two] لا تُحتسب المواجهات المباشرة، إذ لم تكتمل اللقاءات بين { $who } بواقع مرتين مع كل خصم.
    [few] لا تُحتسب المواجهات المباشرة، إذ لم تكتمل اللقاءات بين { $who } بواقع { $times } مرات مع كل خصم.
    [many] لا تُحتسب المواجهات المباشرة، إذ لم تكتمل اللقاءات بين { $who } بواقع { $times } مرة مع كل خصم.
   *[other] لا تُحتسب المواجهات المباشرة، إذ لم تكتمل اللقاءات بين { $who } بواقع { $times } مرة مع كل خصم.
}
matches-still-level = ولم يحسم ذلك التعادل.
matches-these = { $count ->
    [two] هذين الطرفين
   *[other] هذه الأطراف البالغ عددها { $count }
}
matches-rows = فيما يلي الصفوف من { $first } إلى { $last }.
matches-between = { $count ->
    [one] نتيجة المباراة: { $results }.
    [two] نتيجتا المباراتين: { $results }.
   *[other] نتائج المباريات: { $results }.
}
matches-all = المباريات: { $results }.
matches-own = مباريات هذا الطرف: { $results }.
matches-none = لم تجرِ أي مباراة بين المتعادلين.

## One match. Each score stands by its own side, since "2–1" can be read from either end.

match-score = { $side } ({ $own }) ضد { $rival } ({ $other })
match-own-score = { $side } ({ $own }) ضد { $rival }
match-unplayed = { $side } ضد { $rival } (بلا نتيجة)
match-sides = { $side } ضد { $rival }
