### The results page.

page-fonts = {"system-ui,sans-serif"}

page-heading-rank = المركز
page-heading-award = الجائزة

page-views = القوائم
page-entrants = { $count ->
    [zero] لا يوجد مشاركون
    [one] مشارك واحد
    [two] مشاركان
    [few] { $count } مشاركين
    [many] { $count } مشاركًا
   *[other] { $count } مشارك
}
page-rows = { $count ->
    [zero] لا توجد صفوف
    [one] صف واحد
    [two] صفان
    [few] { $count } صفوف
    [many] { $count } صفًا
   *[other] { $count } صف
}
page-entrants-in-rows = عدد المشاركين: { $entrants }، وعدد الصفوف: { $rows }
page-search = البحث عن اسم أو رقم
page-show-more = عرض المزيد
page-needs-script = يلزم JavaScript لعرض بقية هذه القائمة. وصفوفها موجودة أيضًا في القائمة الكاملة.
page-blank = (فارغ)

## What the page's script says. It fills in the arguments itself, so no number stands beside a noun.

page-no-heading = (بلا عنوان)
page-sort = الفرز حسب
page-sort-usual = الترتيب المعتاد
page-sort-up = حسب { $heading } ↑
page-sort-down = حسب { $heading } ↓
page-sorted-up = القائمة مفروزة حسب { $heading }، من الأول إلى الأخير.
page-sorted-down = القائمة مفروزة حسب { $heading }، من الأخير إلى الأول.
page-filter-any = { $heading }: الكل
page-found = عدد النتائج { $found } من أصل { $all } عند البحث عن { $terms }.
page-term-filter = { $heading }: { $value }
page-term-search = «{ $text }»
page-first-shown = تُعرض النتائج الأولى فقط (العدد: { $count }).
page-one-shown = تُعرض نتيجة واحدة.
page-not-listed = يشير هذا الرابط إلى نتيجة لم تعد في القائمة.
page-found-in = موجود في { $list }
page-show-everyone = عرض الجميع
page-choose-row = يمكن اختيار أي صف لمعرفة أسباب نتيجته.
page-reasons = الأسباب
page-working = طريقة الحساب
page-copy-list = نسخ رابط هذه القائمة
page-copy-result = نسخ رابط هذه النتيجة
page-copied = نُسخ الرابط
page-updated = آخر تحديث: { $time }

## Where each award ended.

page-cutoffs = الحدود الفاصلة والرسم البياني
page-group-ranked = العدد في الترتيب: { $count }
page-group-listed = العدد في القائمة: { $count }
page-cutoff-award = الجائزة
page-cutoff-places = المقاعد
page-cutoff-awarded = عدد المستحقين
page-cutoff-last-in = آخر نتيجة داخل الحد
page-cutoff-first-out = أول نتيجة خارج الحد
page-cutoff-tied = المتعادلون عند الحد
page-cutoff-if-excluded = العدد من دونهم
page-cutoff-if-included = العدد معهم
page-cutoff-field = حُسبت المقاعد على أساس أن عدد المشاركين { $count }.
page-chart-mark = { $tier }: الحد الفاصل { $value }
page-chart-caption = توزيع المشاركين حسب { $key }، وعددهم في أطول عمود { $count }.
