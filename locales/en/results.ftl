### Asking results for something that they do not have.

results-no-view = There is no list { $name }.
results-near-view = Did you mean { $name }?
results-choose-view = Choose { $names }.
# Only a program can ask for these.
results-no-row = The result has no row { $row }.
results-no-row-help = Rows count from 0.
results-no-source-row = The ranked table has no row { $row }.
results-no-source-row-help = Rows count from 0, and a row that the rules leave out has no result.
