### Presets for contests and prizes. See presets.ftl.

preset-awards =
    .title = جوائز المسابقة
    .about = أربع جوائز تذهب على التوالي إلى 5% و10% و20% و30% من المشاركين.
    .setting-first = نسبة من ينالون الجائزة الأولى
    .setting-second = نسبة من ينالون الجائزة الثانية
    .setting-third = نسبة من ينالون الجائزة الثالثة
    .setting-fourth = نسبة من ينالون الجائزة الرابعة
    .prize-1 = الجائزة الأولى
    .prize-2 = الجائزة الثانية
    .prize-3 = الجائزة الثالثة
    .prize-4 = الجائزة الرابعة
    .prize-0 = بلا جائزة

preset-icpc =
    .title = ترتيب مسابقة البرمجة
    .about = ترتيب حسب المسائل المحلولة ثم زمن الجزاء ثم آخر حل مقبول، وميداليات لأعلى 10% و30% و60%.
    .column-solved = المسائل المحلولة
    .column-penalty = زمن الجزاء
    .column-last_accepted = وقت آخر حل مقبول

preset-imo =
    .title = نتائج الأولمبياد
    .about = ميداليات لأقرب عدد إلى أعلى 1/12 و1/4 و1/2 من المشاركين، وتنويهات شرفية.
    .setting-full_mark = الدرجة الكاملة للمسألة
    .prize-honourable_mention = التنويه الشرفي
    .list-awards = الجوائز

preset-ioi =
    .title = نتائج أولمبياد المعلوماتية
    .about = الذهبية لما لا يقل عن 1/12، والفضية حتى 1/4 على الأقل، والبرونزية حتى 1/2 على الأكثر؛ وتسري الحدود نفسها على الضيوف.
    .column-among_all = المركز بين الجميع
    .column-official_medal = الميدالية الرسمية

preset-judged =
    .title = نتائج المسابقة
    .about = درجات لجنة التحكيم بعد حذف أعلاها وأدناها، مع وزن لكل معيار.
    .setting-trimmed = عدد الدرجات المحذوفة من كل طرف
    .column-criterion = المعيار
    .column-weight = الوزن
    .column-mark = درجة المعيار
    .list-marks = تفاصيل الدرجات

preset-panel =
    .title = نتائج لجنة التحكيم
    .about = درجة واحدة من كل محكّم: المتوسط بعد حذف أعلى درجة وأدناها، وثلاث فئات من الجوائز.
    .setting-trimmed = عدد الدرجات المحذوفة من كل طرف
    .setting-first_prizes = عدد من ينالون الجائزة الأولى
    .setting-second_prizes = عدد من ينالون الجائزة الثانية
    .setting-third_prizes = عدد من ينالون الجائزة الثالثة
    .column-score = الدرجة النهائية
    .column-prize = الجائزة
    .prize-first_prize = الجائزة الأولى
    .prize-second_prize = الجائزة الثانية
    .prize-third_prize = الجائزة الثالثة

preset-kaggle =
    .title = لوحة المتصدرين
    .about = ميداليات مسابقات علم البيانات، ويتوقف عددها على عدد الفرق.
    .column-score = النتيجة

preset-medal-table =
    .title = جدول الميداليات
    .about = ترتيب حسب عدد الميداليات الذهبية، ثم الفضية، ثم البرونزية.
    .column-gold = الذهبيات
    .column-silver = الفضيات
    .column-bronze = البرونزيات
    .column-total = مجموع الميداليات

preset-purse =
    .title = الجوائز المالية
    .about = جوائز مالية حسب المركز؛ يتقاسم المتعادلون حصص مراكزهم، ويُستثنى الهواة.
    .setting-purse = المبلغ المراد توزيعه
    .setting-shares = حصة كل مركز من المبلغ
    .column-strokes = الضربات
    .column-amateur = فئة الهواة
    .column-money_place = مركز الجائزة
    .column-prize = الجائزة المالية
    .list-prizes = الجوائز المالية
