### A tie that a person settled, as a reason tells it.

decision-lost = تعادُل في { $level }، ثم خسارة أمام { $who } عن طريق { $why }.
decision-won = تعادُل في { $level }، ثم فوز على { $who } عن طريق { $why }.
decision-lots = القرعة
decision-organiser = قرار الجهة المنظِّمة
decision-shared = قررت الجهة المنظِّمة قبولهم جميعًا.
