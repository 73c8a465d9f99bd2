### The board, the prize-giving, and a picture of a list. Their scripts fill in the arguments, so no number stands beside a noun.

show-as-board = عرض على هيئة لوحة نتائج
show-nobody = لا توجد نتائج بعد
show-up = صعود بمقدار { $places }
show-down = نزول بمقدار { $places }
show-first-of = الأوائل: { $shown } من أصل { $all }
show-full-screen = ملء الشاشة
show-close = إغلاق
show-prize-giving = حفل توزيع الجوائز
show-place = المركز { $nth }
show-shared = بالاشتراك
show-end = تهانينا للجميع
show-announcer = لمقدّم الحفل
