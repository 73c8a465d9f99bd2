### The table of cut-offs.

report-cutoffs = الحدود الفاصلة

report-award = الجائزة
report-group = المجموعة
report-tier = المستوى
report-field = عدد المشاركين
report-quota = الحصة قبل التقريب
report-places = المقاعد
report-awarded = عدد المستحقين
report-last-in = آخر نتيجة داخل الحد
report-first-out = أول نتيجة خارج الحد
report-tied = المتعادلون
report-if-excluded = العدد من دونهم
report-if-included = العدد معهم
