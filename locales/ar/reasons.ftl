### Reasons: the outcome, the facts that any reason may give, and what stands round them when they are printed.
### A $name is a definite noun phrase of either gender, so a colon stands where English has "is".

reason-not-shown = حُسم هذا بتفاصيل غير معروضة هنا.

## The outcome. $place is a bare figure, which stands beside the ranking's name.

outcome-figure = { $value }
outcome-place = { $place }
outcome-place-of = { $place } من أصل { $count }
outcome-place-in = { $place } في { $group }
outcome-place-of-in = { $place } من أصل { $count } في { $group }
outcome-none = { $is_participle ->
    [yes] { $name }: لا
   *[no] { $name }: لا شيء
}
outcome-in-summary = { $name }: { $value }
outcome-heading = { $name }: { $value }
outcome-heading-none = { $lack }
outcome-sentence = { $outcome }.
outcome-nothing = ليس في هذه القواعد ترتيب ولا جائزة
outcome-nothing-shown = لا يُعرض ترتيب ولا جائزة

## Facts about one row.

fact-is = { $name }: { $value }.
fact-is-not = { $name }: { $value }، لا { $other }.
fact-compares = { $name }: { $value }، أي { $bound }.
fact-too-few = { $things }: العدد { $count }، وهو دون الحد الأدنى المطلوب ({ $least }).
fact-missing = لا توجد قيمة في خانة { $name }.
fact-opponent-missing = لا توجد قيمة في خانة { $name } لدى الخصم.
fact-no-results = لا توجد نتائج.
fact-no-value = لا تعطي القواعد قيمة في هذه الحالة.
fact-no-case = لا تنطبق أي من الحالات الخاصة.
fact-more = ولشروط أخرى أثر أيضًا.
fact-marked = { $holds ->
    [yes] تحمل هذه المشاركة علامة «{ $name }».
   *[no] لا تحمل هذه المشاركة علامة «{ $name }».
}
fact-applies = { $holds ->
    [yes] ينطبق الوصف «{ $name }».
   *[no] لا ينطبق الوصف «{ $name }».
}
fact-contains = { $holds ->
    [yes] يرد النص «{ $part }» في { $text }.
   *[no] لا يرد النص «{ $part }» في { $text }.
}
fact-condition = { $holds ->
    [yes] تحقق أحد شروط القواعد.
   *[no] لم يتحقق أحد شروط القواعد.
}

## What a value is, or must be.

bound-by-size = { $relation ->
    [less] أقل من { $value }
    [more] أكثر من { $value }
    [not-less] ما لا يقل عن { $value }
    [not-more] ما لا يزيد على { $value }
    [at-most] { $value } على الأكثر
    [at-least] { $value } على الأقل
    [different] ما يختلف عن { $value }
   *[same] ما يساوي { $value }
}
bound-by-order = { $relation ->
    [less] قبل { $value }
    [more] بعد { $value }
    [not-less] ما لا يسبق { $value }
    [not-more] ما لا يأتي بعد { $value }
    [at-most] { $value } أو قبل ذلك
    [at-least] { $value } أو بعد ذلك
    [different] ما يختلف عن { $value }
   *[same] ما يطابق { $value }
}

## Values.

value-none = لا شيء
value-about = نحو { $value }
value-plus = +{ $value }
value-flag = { $holds ->
    [yes] نعم
   *[no] لا
}
value-more = وغيرها (العدد: { $count })

## Names.

name-rank = المركز
name-award = الجائزة
name-tier = { $award } { $tier }
name-numbered = { $kind } { $number }
name-parts = { $first } { $second }
name-with-value = { $name } ({ $value })
name-place-within = المركز ضمن { $groups }
name-worked-out = القيمة المحسوبة

## Groups. One may be a person, a team or a subject.

name-for-group = { $what } فيما يخص { $group }
group-all = جميع المشاركين
group-any = { $columns }
group-within = { $inner } ({ $outer })
group-blank = من ليست لهم قيمة في خانة { $name }
group-flag = { $holds ->
    [yes] ما ينطبق عليه «{ $name }»
   *[no] ما لا ينطبق عليه «{ $name }»
}

## A printed explanation.

# The summary has colons of its own.
explain-title = { $entrant } — { $summary }
explain-from = المصدر: { $places }
explain-places = { $first }؛ وكذلك { $second }
explain-setting = { $name }: { $value } هذه المرة، بدلًا من { $usual }.
explain-setting-given = { $name }: { $value }.
explain-in-detail = بالتفصيل:
explain-held = { $is_held ->
    [yes] نعم
   *[no] لا
}
explain-rule = نص الشرط في القواعد: { $rule }
explain-row-by-row = تفصيل كل صف:
explain-more-rows = { $count ->
    [zero] لا توجد صفوف أخرى.
    [one] هناك صف واحد آخر.
    [two] هناك صفان آخران.
    [few] هناك { $count } صفوف أخرى.
    [many] هناك { $count } صفًا آخر.
   *[other] هناك { $count } صف آخر.
}

## When the entrant that is asked about is not found.

explain-no-id = لا يوجد مشارك يحمل المعرّف { $who }.
explain-no-cell = لا توجد في الجدول خلية تحتوي على { $who }.
explain-spell-it = يُرجى التقيّد بالكتابة الواردة في الجدول.
explain-did-you-mean = هل المقصود { $names }؟
explain-matches = فيما يلي المباريات.
