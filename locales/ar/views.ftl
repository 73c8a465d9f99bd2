view-usual-name = النتائج
