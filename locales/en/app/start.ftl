start-title = What are you running?
start-lead = Give it your table, and it works out the places and the prizes. With no table, choose your job below and type the results in.
start-lead-with-tables = Choose the job that your tables are for.
jobs-fitting = These fit your table
jobs-everyday = Everyday jobs
job-own = My own rule
job-own-note = Start from a plain ranking, and add totals, groups, tie-breaks and prizes step by step.
example = Try an example
example-of = Try an example: { $job }
is-example = example
wanted-columns = It needs a column for each of these. Their headers can be your own.
job-exam = A school exam
job-sports-day = A sports day
job-quiz = A quiz
job-race = A road race
job-race-series = A series of races
job-matches = A league
job-fair = A judged fair
job-admissions = An intake by choices
job-league = A league, from wins and draws
job-series = A series, from each entrant’s points
looks-like = It looks like this job: { $job }
looks-like-nothing = None of the ready-made jobs fits this table
looks-like-nothing-note = So it is simply ranked. You can add totals, groups and prizes step by step, or choose a job yourself.
looks-like-exam = { $rows } pupils sat { $subjects } { $subjects ->
    [one] subject
   *[other] subjects
}.
looks-like-sports-day = There are { $rows } results, for { $house } houses or teams.
looks-like-quiz = { $team } teams played { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}.
looks-like-race = There are { $rows } runners.
looks-like-race-series = { $name } runners have { $rows } results between them.
looks-like-matches = { $team } teams have { $rows } matches between them.
looks-like-fair = { $judge } { $judge ->
    [one] judge
   *[other] judges
} marked { $entry } entries on { $criteria } { $criteria ->
    [one] criterion
   *[other] criteria
}.
looks-like-admissions = { $rows } applicants chose among { $programme } programmes.
proposal-yes = That’s right
proposal-own = Go on from here
proposal-no = It’s something else
update-ready = A new version of placings is ready. Your work stays as it is.
update-take = Use the new version
on-device = placings now opens on this device with no network.
on-device-install = For an icon, choose “Add to Home Screen” or “Install” in the browser’s menu. On an iPhone, do that before you type anything in.
