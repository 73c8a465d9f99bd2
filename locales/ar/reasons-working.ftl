### How a column was worked out, and what its parts are called.

## Steps.

work-none = لا توجد قيمة.
work-constant = القيمة { $value } للجميع.
work-same = القيمة هي نفسها قيمة { $value }.
work-so = فتكون القيمة { $value }.
work-makes = ناتج { $sum } هو { $value }.
work-from = { $name }: { $value }، بناءً على { $results }.
work-band = { $is_label ->
    [yes] تقع قيمة { $tested } ضمن «{ $value }».
   *[no] تقع قيمة { $tested } في الشريحة التي تعطي { $value }.
}
work-count-matches = { $count ->
    [zero] لا توجد مباراة من هذا النوع في سجل { $group }.
    [one] هناك مباراة واحدة من هذا النوع في سجل { $group }.
    [two] هناك مباراتان من هذا النوع في سجل { $group }.
    [few] هناك { $count } مباريات من هذا النوع في سجل { $group }.
    [many] هناك { $count } مباراة من هذا النوع في سجل { $group }.
   *[other] هناك { $count } مباراة من هذا النوع في سجل { $group }.
}
work-count-entries = { $count ->
    [zero] لا يُحتسب هنا أي سجل فيما يخص { $group }.
    [one] يُحتسب هنا سجل واحد فيما يخص { $group }.
    [two] يُحتسب هنا سجلان فيما يخص { $group }.
    [few] تُحتسب هنا { $count } سجلات فيما يخص { $group }.
    [many] يُحتسب هنا { $count } سجلًا فيما يخص { $group }.
   *[other] يُحتسب هنا { $count } سجل فيما يخص { $group }.
}

## Where only some results count. $which is one of the `kept-` names, which are feminine and in the nominative.

work-one-counts = تُحتسب { $which }: { $result }.
work-added = تُحتسب { $which }: { $results }، والمجموع { $value }.
work-averaged = تُحتسب { $which }: { $results }، والمتوسط { $value }.
work-dropped = ما لم يُحتسب: { $results }.
kept-all = { $count ->
    [one] النتيجة الوحيدة
    [two] كلتا النتيجتين
   *[other] جميع النتائج البالغ عددها { $count }
}
kept-highest = { $count ->
    [zero] { $count } من أعلى النتائج
    [one] أعلى نتيجة
    [two] أعلى نتيجتين
    [few] أعلى { $count } نتائج
    [many] أعلى { $count } نتيجة
   *[other] أعلى { $count } نتيجة
}
kept-lowest = { $count ->
    [zero] { $count } من أدنى النتائج
    [one] أدنى نتيجة
    [two] أدنى نتيجتين
    [few] أدنى { $count } نتائج
    [many] أدنى { $count } نتيجة
   *[other] أدنى { $count } نتيجة
}
kept-middle = { $count ->
    [one] النتيجة الوسطى
    [two] النتيجتان الوسطيان
   *[other] النتائج الوسطى البالغ عددها { $count }
}

## Noun phrases.

name-operation = { $operator ->
    [minus] { $left } ناقص { $right }
    [times] { $left } ضرب { $right }
    [share] { $left } من { $right }
    [divided] { $left } تقسيم { $right }
   *[plus] { $left } زائد { $right }
}
name-and-so-on = { $sum }، إلى آخر ذلك،
name-range = القيم من { $first } إلى { $last }
name-result = النتيجة
name-results = النتائج
name-result-in = { $value } ({ $label })
name-stand-in = { $value } (لخلوّ خانة { $name })
name-qualifying = ما يستوفي الشرط من { $name }
# The message round it has "رقم" already.
name-nth = { $number }
name-count-all = عدد السجلات
name-count-qualifying = عدد السجلات المستوفية للشرط
name-count-with = عدد السجلات التي فيها { $name }
name-count-equal = عدد السجلات التي قيمة { $name } فيها { $value }
name-count-within = عدد السجلات التي قيمة { $name } فيها { $bound }

## The result of each function. A $count here may be any expression, so it stands beside no noun.

function-sum = مجموع { $values }
function-mean = { $across ->
    [yes] متوسط { $values }
   *[no] متوسط قيم { $values }
}
function-min = { $across ->
    [yes] الأدنى من بين { $values }
   *[no] أدنى قيم { $values }
}
function-max = { $across ->
    [yes] الأعلى من بين { $values }
   *[no] أعلى قيم { $values }
}
function-count = عدد النتائج في { $values }
function-sum-highest = { $across ->
    [yes] مجموع أعلى { $count } من بين { $values }
   *[no] مجموع أعلى { $count } من قيم { $values }
}
function-sum-lowest = { $across ->
    [yes] مجموع أدنى { $count } من بين { $values }
   *[no] مجموع أدنى { $count } من قيم { $values }
}
function-highest = { $across ->
    [yes] القيمة رقم { $nth } تنازليًا من بين { $values }
   *[no] القيمة رقم { $nth } تنازليًا من قيم { $values }
}
function-lowest = { $across ->
    [yes] القيمة رقم { $nth } تصاعديًا من بين { $values }
   *[no] القيمة رقم { $nth } تصاعديًا من قيم { $values }
}
function-first = { $across ->
    [yes] أول قيمة من بين { $values }
   *[no] أول قيمة من قيم { $values }
}
function-countback = مقارنة النتائج بدءًا من الأفضل
function-round = { $places ->
    [unknown] ناتج تقريب { $value }
    [zero] ناتج تقريب { $value } إلى عدد صحيح
    [one] ناتج تقريب { $value } إلى منزلة عشرية واحدة
    [two] ناتج تقريب { $value } إلى منزلتين عشريتين
    [few] ناتج تقريب { $value } إلى { $places } منازل عشرية
    [many] ناتج تقريب { $value } إلى { $places } منزلة عشرية
   *[other] ناتج تقريب { $value } إلى { $places } منزلة عشرية
}
function-floor = { $places ->
    [unknown] ناتج تقريب { $value } نزولًا
    [zero] ناتج تقريب { $value } نزولًا إلى عدد صحيح
    [one] ناتج تقريب { $value } نزولًا إلى منزلة عشرية واحدة
    [two] ناتج تقريب { $value } نزولًا إلى منزلتين عشريتين
    [few] ناتج تقريب { $value } نزولًا إلى { $places } منازل عشرية
    [many] ناتج تقريب { $value } نزولًا إلى { $places } منزلة عشرية
   *[other] ناتج تقريب { $value } نزولًا إلى { $places } منزلة عشرية
}
function-ceil = { $places ->
    [unknown] ناتج تقريب { $value } صعودًا
    [zero] ناتج تقريب { $value } صعودًا إلى عدد صحيح
    [one] ناتج تقريب { $value } صعودًا إلى منزلة عشرية واحدة
    [two] ناتج تقريب { $value } صعودًا إلى منزلتين عشريتين
    [few] ناتج تقريب { $value } صعودًا إلى { $places } منازل عشرية
    [many] ناتج تقريب { $value } صعودًا إلى { $places } منزلة عشرية
   *[other] ناتج تقريب { $value } صعودًا إلى { $places } منزلة عشرية
}
function-abs = قيمة { $value } دون إشارتها
function-contains = احتواء { $value } على { $part }
function-years = عدد السنوات الكاملة من { $from } إلى { $to }
function-draw = رقم القرعة
function-band = شريحة { $value }
function-choose = القيمة التي تقابل { $value }
function-by-place = الحصة التي تقابل { $value } (تُقسم بالتساوي عند التعادل)
function-median = وسيط { $values }
function-deviation = الانحراف المعياري في { $values }
function-mean-trimmed = متوسط { $values } بعد حذف أعلى { $count } وأدنى { $count } من القيم
function-list = قائمة { $values }
function-opponent = { $value } لدى الخصم
function-head-to-head = { $value } في المواجهات المباشرة
function-sqrt = الجذر التربيعي لقيمة { $value }
function-power = { $value } أُسّ { $power }
function-ln = اللوغاريتم الطبيعي لقيمة { $value }
function-log10 = لوغاريتم { $value }
function-ordinal = { $value } بصيغة مركز
function-piece = الجزء رقم { $number } من { $value }
function-to-number = { $value } بصيغة عدد
function-to-time = { $value } بصيغة زمن
function-join = ناتج ضمّ { $values }
function-negate = سالب { $value }
