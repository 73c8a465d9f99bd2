### The reason for an award. Each sentence is about one entrant, whom it does not name.
### A $tier is quoted, since the rules may name one by an adjective, such as "ممتاز". A place in a tier is a مقعد.

## Outside the competition for places.

award-fixed = حدّدت الجهة المنظِّمة هذه النتيجة بصرف النظر عن الترتيب.
award-unranked = يقتصر الاستحقاق على من لهم مركز في الترتيب.
award-not-eligible = شروط الأهلية غير مستوفاة.

## A tier that was missed.

award-missed-by = { $way ->
    [slower] النتيجة أبطأ من { $line } بفارق { $gap } في { $key }، { $own } مقابل { $other }.
   *[other] لم تبلغ النتيجة { $line }، والفارق { $gap } في { $key }، { $own } مقابل { $other }.
}
award-cut-off = { $is_plain ->
    [yes] الحد الفاصل لنيل «{ $tier }»
   *[no] حد آخر مقعد مفتوح لنيل «{ $tier }»
}
award-needs = { $miss ->
    [short] المطلوب في { $name } لنيل «{ $tier }»: { $bound }. والقيمة الفعلية { $value }، بنقص قدره { $gap }.
    [over] المطلوب في { $name } لنيل «{ $tier }»: { $bound }. والقيمة الفعلية { $value }، بزيادة قدرها { $gap }.
   *[other] المطلوب في { $name } لنيل «{ $tier }»: { $bound }. والقيمة الفعلية { $value }.
}
award-condition-unmet = لم يتحقق شرط نيل «{ $tier }».
award-no-place-left = لم يبقَ مقعد لنيل «{ $tier }».
award-closed = انتهت مقاعد «{ $tier }» عند مركز أعلى.
award-capped = تعذّر نيل «{ $tier }» لاكتمال الحد الأقصى ({ $limit }) المخصص لما يتبع { $kind } { $group }.
award-capped-by-tie = ذهب آخر مقعد ضمن هذا الحد إلى مشاركة لها النتيجة نفسها وردت في الجدول أولًا.
award-last-had = نتيجة { $who }: { $figure }.
award-listed-higher = كل من نالوا «{ $tier }» في القائمة أعلى ترتيبًا.
award-nothing-higher = ولم يتحقق كذلك ما هو أعلى من هذه المستويات.
award-otherwise = وإذ لم يتحقق شيء من ذلك، فالنتيجة «{ $value }».

## The last entrant that got a tier.

who-last = { $is_plain ->
    [yes] آخر من نال «{ $tier }»
   *[no] آخر من نال مقعدًا مفتوحًا من مقاعد «{ $tier }»
}
who-last-clear = آخر من تجنّب «{ $tier }»
who-last-in-tier = آخر من استحق ذلك بالترتيب
who-last-listed = آخر من نال «{ $tier }» في القائمة

## A tier that was won.

award-took = أتاح الترتيب نيل { $place }.
award-took-with = أتاح الترتيب نيل { $place }، بناءً على { $figure }.
award-one-of-places = { $count ->
    [zero] مقعد من مقاعد «{ $tier }»
    [one] مقعد «{ $tier }» الوحيد
    [two] أحد مقعدَي «{ $tier }»
   *[other] أحد مقاعد «{ $tier }» البالغ عددها { $count }
}
award-open-place = أحد مقاعد «{ $tier }» المتبقية
award-to-all = هذا نصيب كل من لم ينل ما هو أعلى.
award-listed-in-order = كل من نالوا في القائمة أقل من «{ $tier }» أدنى ترتيبًا.

## A tie for the last places.

award-tie = { $count ->
    [zero] وقع تعادل عند نهاية مقاعد «{ $tier }»، وعدد المتعادلين { $size }.
    [one] وقع تعادل على آخر مقعد لنيل «{ $tier }»، وعدد المتعادلين { $size }.
    [two] وقع تعادل على آخر مقعدين لنيل «{ $tier }»، وعدد المتعادلين { $size }.
    [few] وقع تعادل على آخر { $count } مقاعد لنيل «{ $tier }»، وعدد المتعادلين { $size }.
    [many] وقع تعادل على آخر { $count } مقعدًا لنيل «{ $tier }»، وعدد المتعادلين { $size }.
   *[other] وقع تعادل على آخر { $count } مقعد لنيل «{ $tier }»، وعدد المتعادلين { $size }.
}
award-tie-split = حُسم الأمر بأسبقية الورود في الجدول.
award-tie-by-rule = { $is_given ->
    [yes] تقضي القواعد بقبولهم جميعًا.
   *[no] تقضي القواعد بألا يُقبل أحد منهم.
}
award-tie-nearest = { $is_given ->
    [yes] يُقبلون جميعًا، لأن قبولهم ليس أبعد عن العدد المستهدف ({ $quota }) من استبعادهم.
   *[no] لا يُقبل أحد منهم، لأن استبعادهم أقرب إلى العدد المستهدف ({ $quota }) من قبولهم جميعًا.
}
award-tie-midrank = { $is_given ->
    [yes] يُقبلون جميعًا، لأن متوسط مراكزهم لا يتجاوز { $quota }.
   *[no] لا يُقبل أحد منهم، لأن متوسط مراكزهم يتجاوز { $quota }.
}

## The list of tiers.

award-verdict = { $is_held ->
    [yes] { $tier }: نعم.
   *[no] { $tier }: لا.
}
award-next-round = ثم جرت جولة أخرى.
award-nameless = لا شيء
award-clear-of = تجنُّب { $tier }
award-the-rest = المراكز الأخيرة
award-overrides = { $count ->
    [zero] لم يُمنح أي مقعد بقرار من الجهة المنظِّمة.
    [one] مُنح مقعد واحد بقرار من الجهة المنظِّمة.
    [two] مُنح مقعدان بقرار من الجهة المنظِّمة.
    [few] مُنحت { $count } مقاعد بقرار من الجهة المنظِّمة.
    [many] مُنح { $count } مقعدًا بقرار من الجهة المنظِّمة.
   *[other] مُنح { $count } مقعد بقرار من الجهة المنظِّمة.
}

## How many places a tier has.

quota-places = عدد المقاعد { $count }.
quota-top = { $count ->
    [zero] لا يشمل الاستحقاق أحدًا.
    [one] يشمل الاستحقاق أول مشارك فقط.
    [two] يشمل الاستحقاق أول مشاركَين.
    [few] يشمل الاستحقاق أول { $count } مشاركين.
    [many] يشمل الاستحقاق أول { $count } مشاركًا.
   *[other] يشمل الاستحقاق أول { $count } مشارك.
}
# It always follows "من", so the dual is in the genitive.
quota-entrants = { $count ->
    [zero] { $count } مشارك
    [one] مشارك واحد
    [two] مشاركَين اثنين
    [few] { $count } مشاركين
    [many] { $count } مشاركًا
   *[other] { $count } مشارك
}
quota-its-share = النسبة المقررة
quota-share = { $rounding ->
    [down] وهذا يمثّل { $share } من { $field } ({ $exact })، بعد التقريب نزولًا.
    [up] وهذا يمثّل { $share } من { $field } ({ $exact })، بعد التقريب صعودًا.
    [nearest] وهذا يمثّل { $share } من { $field } ({ $exact })، بعد التقريب.
   *[exact] وهذا يمثّل { $share } من { $field }.
}
quota-by-field = { $rounding ->
    [down] وهذا هو العدد المقرر لمنافسة من { $field } ({ $exact })، بعد التقريب نزولًا.
    [up] وهذا هو العدد المقرر لمنافسة من { $field } ({ $exact })، بعد التقريب صعودًا.
    [nearest] وهذا هو العدد المقرر لمنافسة من { $field } ({ $exact })، بعد التقريب.
   *[exact] وهذا هو العدد المقرر لمنافسة من { $field }.
}
quota-fraction = { $rounding ->
    [down] وهذا ناتج تقريب { $exact } نزولًا.
    [up] وهذا ناتج تقريب { $exact } صعودًا.
   *[nearest] وهذا ناتج تقريب { $exact }.
}
quota-left = { $count ->
    [zero] وبعد طرح ما سبق شغله ({ $above })، لا يبقى أي مقعد.
    [one] وبعد طرح ما سبق شغله ({ $above })، يبقى مقعد واحد.
    [two] وبعد طرح ما سبق شغله ({ $above })، يبقى مقعدان.
    [few] وبعد طرح ما سبق شغله ({ $above })، تبقى { $count } مقاعد.
    [many] وبعد طرح ما سبق شغله ({ $above })، يبقى { $count } مقعدًا.
   *[other] وبعد طرح ما سبق شغله ({ $above })، يبقى { $count } مقعد.
}
quota-handed-down = وبإضافة ما بقي شاغرًا بسبب تعادل في مستوى أعلى ({ $handed })، يصبح عدد المقاعد { $count }.

## An applicant's choices. $choice always starts with "رغبة", so it is feminine.

choice-this = هذه الرغبة
choice-nth = الرغبة رقم { $nth }
choice-nth-named = الرغبة رقم { $nth } ({ $group })
choice-is-nth = هذه هي الرغبة رقم { $nth }.
choice-full = { $kind } { $group }
choice-fate = { $fate ->
    [fixed] بتّت الجهة المنظِّمة في { $choice }.
    [given] لُبّيت { $choice }.
    [unranked] ليس لهذا الطلب مركز في ترتيب { $choice }.
    [not-eligible] شروط الأهلية غير مستوفاة في { $choice }.
    [repeat] { $choice } تكرار لرغبة سابقة.
    [not-needed] لم تدعُ الحاجة إلى { $choice }.
    [condition] لم يتحقق شرط { $choice }.
    [capped] رُفضت { $choice } لاكتمال الحد الأقصى المخصص لما يتبع { $full }.
    [lost-tie] فاتت { $choice } في تعادل على آخر مقاعدها.
    [closed] انتهت مقاعد { $choice } عند تعادل في مركز أعلى.
    [below] النتيجة دون الحد الفاصل في { $choice }.
   *[no-places] لم يكن في { $choice } مقعد متاح.
}

## The table of choices.

choice-got = تحققت { $choice }.
choice-got-none = لم تتحقق أي من هذه الرغبات.
choice-got-none-of-first = لم تتحقق أي من الرغبات الأولى البالغ عددها { $count }.
choice-heading-choice = الرغبة
choice-heading-cut-off = الحد الفاصل
choice-heading-outcome = الحالة
choice-fate-label = { $fate ->
    [fixed] بقرار من الجهة المنظِّمة
    [given] لُبّيت
    [unranked] خارج الترتيب
    [not-eligible] شروط الأهلية غير مستوفاة
    [repeat] تكرار لرغبة سابقة
    [not-needed] لا حاجة إليها
    [condition] لم يتحقق شرطها
    [capped] اكتمل الحد الأقصى لما يتبع { $full }
    [lost-tie] فاتت في تعادل على آخر مقعد
    [closed] انتهت مقاعدها عند تعادل في مركز أعلى
    [below] دون الحد الفاصل
   *[no-places] لا مقعد متاح
}
choice-fate-with-value = { $fate } ({ $value })
choice-note = الحد الفاصل هو نتيجة آخر المقبولين. ولا أثر لموضع الرغبة في قائمة أي متقدم على تحديد من ينالها.
