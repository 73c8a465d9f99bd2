### The board, the prize-giving, and a picture of a list. Their scripts fill in the arguments, so none can choose a plural.

show-as-board = Show as a board
show-nobody = No results yet
# What a screen reader says for an arrow.
show-up = up { $places }
show-down = down { $places }
show-first-of = The first { $shown } of { $all }
show-full-screen = Full screen
show-close = Close
show-prize-giving = Prize-giving
show-place = { $nth } place
# Above several names that get one prize.
show-shared = Shared
show-end = Congratulations to all
show-announcer = For the announcer
show-too-many = A prize-giving can have at most { $limit } winners.
show-too-many-help = Leave the largest award out of the lists, or hand out certificates.
