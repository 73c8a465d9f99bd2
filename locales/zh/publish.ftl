publish-nothing-left = 名单{ $list }里没有可以公布的列。
publish-nothing-left-help = 请允许公布其中的一列，或删除这份名单。
publish-grouped-by = 名单{ $list }按{ $column }分组，但这一列不可公布。
publish-grouped-by-help = 请允许公布这一列，或不要按它分组。
publish-on-certificate = 证书里用到了{ $column }，但这一列不可公布。
publish-on-certificate-help = 请允许公布这一列，或从证书文字里去掉它。
