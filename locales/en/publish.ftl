publish-nothing-left = The list { $list } has no column that may be published.
publish-nothing-left-help = Let one of its columns be published, or take the list out.
publish-grouped-by = The list { $list } is divided by { $column }, which may not be published.
publish-grouped-by-help = Let that column be published, or do not divide the list by it.
publish-on-certificate = The certificate has { $column }, which may not be published.
publish-on-certificate-help = Let that column be published, or take it out of the certificate's text.
