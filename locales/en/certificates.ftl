### Certificates and slips.

## Two settings. The braces and quotes mark them as not being sentences.

# "centred" is blue and gold on white, with every line centred:
#     heading, occasion, award, presented, recipient, details; signed and date side by side.
# "letter" is red and gold on cream, has no slanted type, and is addressed like a letter:
#     heading, recipient, occasion, award, details, closing; signed above date at the lower right.
certificate-design = {"centred"}
# As CSS lists them.
certificate-fonts = {"Iowan Old Style,Palatino Linotype,Palatino,Book Antiqua,Georgia,Noto Serif,serif"}

## The lines of the usual certificate. Each design leaves one of them out.

certificate-heading = Certificate
# $title is that of the contest.
certificate-occasion = { $title }
certificate-occasion-untitled = {""}
certificate-presented = presented to
certificate-to-person = { $name }
# For a team, and for whoever goes only by a number.
certificate-to-other = { $name }
certificate-closing = Congratulations.
# The labels of two lines that are filled in by hand. In the "letter" design, each _ is a gap to write in.
certificate-signed = Signed
certificate-date = Date

# Where the rules have several awards: "Team prize: Gold".
certificate-tier-of-award = { CAPITAL($award) }: { $tier }
# $tier is such as "1st".
certificate-place = { $tier } place
certificate-place-overall = { $tier } place overall
# In place of a prize, for everyone who took part.
certificate-took-part = Participation
certificate-female = Female
certificate-male = Male
# One of the details, such as "Class 9B" or "Total 247".
certificate-detail = { CAPITAL($heading) } { $value }
certificate-between-details = {" · "}

## On the screen, above the sheets.

certificate-file-title = Certificates
certificate-file-title-slips = Slips
# $sheets is a `certificate-sheets`.
certificate-count = { $count ->
    [one] There is 1 certificate on { $sheets }.
   *[other] There are { $count } certificates on { $sheets }.
}
certificate-count-slips = { $count ->
    [one] There is 1 slip on { $sheets }.
   *[other] There are { $count } slips on { $sheets }.
}
certificate-count-strips = { $count ->
    [one] There is 1 slip.
   *[other] There are { $count } slips.
}
certificate-sheets = { $count ->
    [one] 1 sheet
   *[other] { $count } sheets
}
certificate-how-to-print = Print at 100%, or choose “Save as PDF”.
certificate-print = Print

## Faults.

certificate-nobody-chosen = The rules choose nobody to get a certificate.
certificate-nobody-chosen-cure = Change who gets a certificate
certificate-no-awards = The results name nobody with an award, so there is no certificate to write.
certificate-no-awards-cure = Give everyone a certificate with a text of your own
certificate-too-many = This passes the limit of { $limit } certificates in one file.
certificate-too-many-cure = Write them for some entrants at a time
certificate-not-of-results = Certificates are made from results, and not from cut-offs or changes.
certificate-not-of-results-help = Choose another format.
certificate-large-picture = { $is_logo ->
    [yes] The logo
   *[no] The background picture
} passes the limit of { $limit } MiB.
certificate-large-picture-help = Save it as JPEG, about 3,500 pixels on its longer side.
certificate-not-a-picture = { $is_logo ->
    [yes] The logo
   *[no] The background
} is not a PNG, JPEG, GIF or WebP picture.
certificate-not-a-picture-help = Save it in one of those formats.
certificate-no-such-kind = The rules have no certificate called { $name }.
certificate-kinds = They have { $kinds }.
certificate-no-kinds = Leave the name out, to get the usual certificates.
