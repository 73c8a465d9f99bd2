### Certificates and slips.

## Two settings, which the English file explains.

certificate-design = {"centred"}
certificate-fonts = {"Noto Naskh Arabic,Amiri,Geeza Pro,Traditional Arabic,serif"}

## The lines of the usual certificate.

certificate-heading = شهادة تقدير
certificate-occasion = { $title }
certificate-occasion-untitled = {""}
certificate-presented = مقدَّمة إلى
certificate-to-person = { $name }
certificate-to-other = { $name }
certificate-closing = مع أطيب التهاني.
certificate-signed = التوقيع
certificate-date = التاريخ

certificate-tier-of-award = { $award }: { $tier }
certificate-place = المركز { $tier }
certificate-place-overall = المركز { $tier } في الترتيب العام
certificate-took-part = للمشاركة
certificate-female = فئة الإناث
certificate-male = فئة الذكور
certificate-detail = { $heading }: { $value }
# Not a middle dot, which looks like the Arabic-Indic zero.
certificate-between-details = {" | "}

## On the screen, above the sheets.

certificate-file-title = الشهادات
certificate-file-title-slips = قسائم النتائج
certificate-count = { $count ->
    [zero] لا توجد شهادات.
    [one] هناك شهادة واحدة على { $sheets }.
    [two] هناك شهادتان على { $sheets }.
    [few] هناك { $count } شهادات على { $sheets }.
    [many] هناك { $count } شهادة على { $sheets }.
   *[other] هناك { $count } شهادة على { $sheets }.
}
certificate-count-slips = { $count ->
    [zero] لا توجد قسائم.
    [one] هناك قسيمة واحدة على { $sheets }.
    [two] هناك قسيمتان على { $sheets }.
    [few] هناك { $count } قسائم على { $sheets }.
    [many] هناك { $count } قسيمة على { $sheets }.
   *[other] هناك { $count } قسيمة على { $sheets }.
}
certificate-count-strips = { $count ->
    [zero] لا توجد قسائم.
    [one] هناك قسيمة واحدة.
    [two] هناك قسيمتان.
    [few] هناك { $count } قسائم.
    [many] هناك { $count } قسيمة.
   *[other] هناك { $count } قسيمة.
}
# It follows "على", so the dual is in the genitive.
certificate-sheets = { $count ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}
certificate-how-to-print = يُرجى الطباعة بمقياس 100%، أو اختيار «حفظ بتنسيق PDF».
certificate-print = طباعة
