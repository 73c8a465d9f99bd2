### Some functions as reasons call them, and a detail of a certificate.

function-row = الموضع في الجدول
function-count-blank = عدد النتائج الناقصة في { $values }
function-standard = الدرجة المعيارية لقيمة { $value } على أساس { $mean } و{ $deviation }
function-without = { $value } بعد حذف بعض الكلمات

certificate-result = النتيجة
