# The name of a list to which the rules give none, as on the tab of a workbook's sheet.
view-usual-name = Results
