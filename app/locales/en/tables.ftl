## Import

import-title-named = Import { $name }
choose-file = Choose a file…
try-example = Try an example
download-example = Download it as a template
drop-here = Drop a table, a data folder, a curve file or a project
import-reading = Reading { $name }…
pasted-table = Pasted table
table-empty = It is empty.
table-unclosed-quote = A quotation mark opens in row { $line } and is never closed.
table-too-many-rows = It has more than { $most } rows.
table-too-many-columns = It has more than { $most } columns.
table-too-many-cells = It has more than { $most } cells.
encoding-unicode = Unicode ({ $name })
encoding-korean = Korean (CP949)
encoding-japanese = Japanese ({ $name })
encoding-chinese = Chinese ({ $name })
encoding-western = Western ({ $name })
encoding-central = Central European ({ $name })
encoding-baltic = Baltic ({ $name })
encoding-cyrillic = Cyrillic ({ $name })
encoding-greek = Greek ({ $name })
encoding-turkish = Turkish ({ $name })
encoding-hebrew = Hebrew ({ $name })
encoding-arabic = Arabic ({ $name })
encoding-thai = Thai ({ $name })
encoding-vietnamese = Vietnamese ({ $name })
separator = Separator
separator-comma = Comma
separator-semicolon = Semicolon
separator-tab = Tab
separator-bar = Vertical bar
header = Column names
header-none = None
row = Row
row-numbered = Row { $number }
column-numbered = Column { $number }
rows-set-aside = Set aside { $count }: { $groups }.
aside-group = { $reason } (row { $lines })
aside-title = title
aside-header = further header
aside-blank = blank
aside-divider = divider
aside-comment = comment
aside-total = total
aside-ragged = too many cells
preview = Preview
column-unused = Not used
use-column-as = Use { $name } as
question-number = In { $column }, what does “{ $cell }” mean?
answer-seconds = { $seconds } seconds
import-destination = Bring it in as
minus-one-is-end = −1 means “until the end”
adopt-duration = Make the run { $duration } long, and rescale its curves
bosses-as-events = Make an event of each boss: { $names }
import-consequences = What will happen
import-orphaned = Events will be left without their enemy: { $names }.
import-renamed = Repeated IDs are told apart: { $names }.
import-assumed = Missing or blank, so assumed: { $names }.
import-spawn-title = Import a table
import-spawn-invitation = Drop a CSV, Excel, JSON, YAML, TOML or XML file here, or a folder of assets. Or paste a range from a spreadsheet.
import-spawn-expectation = One row for each enemy, or for each wave. A name and a cost are enough to start; whatever is missing gets a default. Your file stays on this computer.
import-reading-size = Reading { $name } ({ $megabytes } MB)…
import-working = Going through { $number } rows…
table-instead = Read it as a table instead
table-imported = { $count ->
     [one] Imported 1 row of { $name } ({ $list }). Undo takes it back.
    *[other] Imported { $count } rows of { $name } ({ $list }). Undo takes it back.
    }
tables-imported = { $count } tables of { $name } came in. Undo takes them all back.
tables = Tables
    .table = Table
    .rows = Rows
    .columns = Columns { $first } to { $last }
    .show = Show
    .show-named = Show { $name }
    .question = It has a question for you.
    .new-project = Start a new project with these
unfold = A row for each
    .none = Row of the file
    .groups = { $name } in a row
    .columns = Column from { $name } on

## Check these first

provisional = provisional
    .help = It rests on a guess. See Check these first, under Findings.
questions = Check these first
    .lead = { $count ->
        [one] The figures rest on a guess.
       *[other] The figures rest on { $count } guesses.
    }
    .help = Ballast did not find these in your files. Until you answer, the figures and findings are provisional.
    .done = Nothing that decides the figures is a guess any more.
    .answer = Answer
    .keep = That is right
    .times = × { $factor }
    .own = Type my own
    .close = Done
question-run_length = How long is a run?
question-enemy_hp = How much HP do these enemies have?
question-enemy_damage = How hard do these enemies hit?
question-income = How much can the director spend each second?
question-wave_gap = How long is the pause between waves?
question-wave_size = How many enemies do these waves have?
question-player_power = How much damage does the player deal?
question-player_toughness = How much can the player take?
question-turn = How much energy, and how many cards, does a turn give?
question-map = How long is the map, and how do enemies grow along it?
question-class_hp = With how much HP does a run start?
question-card_cost = How much energy do these cards cost?
question-starter_deck = Which cards does a run start with?
question-wall = What is the last wall that a build must beat?
question-grade_tiers = Which tier does each grade roll?
question-grade_slots = How many prefixes and suffixes does an item have?
question-affix_weights = Are these affixes all as likely to roll?
question-outfit = Which items does a character wear?
question-stat_axis = Does each of these stats count towards DPS, toughness, economy or nothing?
question-flat_base = Which of these stats are flat, and to what base value are they added? One with no base is a percentage.
    .nothing = They are percentages
question-stat_costs = Is this what the stats are worth against each other?
question-compared_by = Should entries be compared along this field? With none, all of a group should be worth the same.
question-stat_role = Is less of this stat better?
    .stat = More is better
    .ignored = It does not count

## Why a table cannot be read

table-binary = It is not text, nor a workbook. A table comes in as CSV, TSV, XLSX, JSON, YAML, TOML or XML.
table-encrypted = It is locked with a password or by a company's protection. Save a copy without that, or copy its cells and paste them here.
table-other-workbook = Workbooks of the kind { $ending } are not read. Save it as .xlsx, or copy its cells and paste them here.
table-archive = It is a zip archive. Unpack it, and drop what is in it.
table-damaged = The workbook is damaged or incomplete. Open it in your spreadsheet, and save it again.
table-mistake = Its { $syntax } text has a mistake in line { $line }.
table-other-format = Files of the kind { $ending } are not read. Save the table as CSV, XLSX, JSON, YAML, TOML or XML.
table-no-records = It is not a Ballast project, and it holds no list or map of records.
table-unknown-sheet = It has no sheet named “{ $name }”.
table-too-large-unpacked = Unpacked, it is larger than the limit of { $megabytes } MB.
table-too-deep = It is nested more than { $most } levels deep.

## The preview

destination = The rows are
destination-roster = Spawn roster
destination-waves = Spawn waves
destination-items = Budget items
destination-enemies = Budget enemies
destination-pool = Affixes
destination-grades = Gear grades
destination-prestige = Prestige items
destination-builds = Builds
sheet = Sheet (of { $count })
records = List (of { $count })
encoding = If the text is garbled, try
    .help = Programs save letters in different ways. Choose the file's language, until its names below read well.
layout = Another layout
    .from = From
    .to = To
    .transposed = Each column is a row
    .filled = Blank cells at the left repeat those above
pivot = The file has a row for each stat. Give each stat a column instead
rows-read = Rows read: { $number }.
formulas-read = Formulas (ƒ), read by their stored values: { $count }.
formula-cell = A formula's stored value. Saving back never overwrites it.
preview-file = Your file
    .hint = Check what each column is used as.
preview-result = What it gives
    .hint = Values with a dotted line are assumed.
preview-differences = What differs
    .hint = The file's changes come in, and your other edits stay. Where both changed a cell, choose which to keep.
word-stat = Stat
word-field = Field (no cost)
word-wave = Wave
word-heads = Number of enemies
word-tier = Tier
word-range = Range
word-fraction = 0.05 is 5%
word-flat = Flat or percent
word-phrase = Stats and ranges, as text
word-window = Window (from–to)
word-seconds = Start, its seconds
mode-new_project = A new project
mode-replace = A replacement for this project's list
mode-add = A new part of this project
mode-add-to-new = A part of the new project
mode-merge = An update to it, matched by ID or name
mode-append = More rows for it, from a further file
mode-newer = A newer version of { $name }
import-interpretation = Times
times-elapsed = The file gives the time since the start
times-remaining = The file gives the time remaining
waits-for-clear = A wave waits until the one before it is dead

## What an import does

and-more = { $names } and { $number } more
at-cell = Row { $line }, { $column }
import-counts = { $added } added, { $changed } changed, { $removed } removed.
reimport-counts = Rows added: { $added }, removed: { $removed }. Cells changed: { $changed }. Conflicts: { $conflicts }. Rows that keep your edits: { $kept }.
import-more-faults = And { $count } more.
import-despite-faults = The rest still comes in.
import-placeholders = These enemies are unknown, and get assumed values: { $names }.
import-left-out = Not used, and kept as they are in your file: { $names }.
effect-project_replaced = It takes the place of { $names }, which Undo brings back.
    .beside = It opens as a new project. { $names } stays under All projects.
effect-link_dropped = The list is no longer saved back to { $names }.
effect-sheet_gone = { $names } does not come in with the newer file. Its rows stay here, and are no longer saved back.
effect-stats_dropped = These stats go, with their settings: { $names }.
effect-curve_dropped = The curve by { $names } goes, with its multipliers and filters.
effect-stats_unpriced = No cost yet: { $names }. Use “Fit to data” next.
effect-axes_lacking = With no category, these count towards nothing until you give each an axis under Stats: { $names }.
effect-builds_broken = These builds use something that will be gone: { $names }.
effect-loadouts_flattened = These loadouts become typed totals: { $names }.
effect-sets_dropped = The set bonuses of these grades go: { $names }.
obstacle-no-rows = The table has no rows of data. Check which row holds the column names.
obstacle-nothing-mapped = Choose a use for at least one column.
obstacle-no-class = There is no class to give this deck to. Bring in the cards with it, or first.
obstacle-too-many-rows = This list can have { $most } rows at most.
obstacle-faults = An affix sheet comes in only without errors, and this one has { $count }.

## A newer version

in-old-file = The file before
in-new-file = The file now
    .all = Take all from the file
in-project = In Ballast
    .all = Keep all of mine
whole-row = The whole row
every-row = Every row
column-gone = The column is gone
    .project = Its values stay
column-renamed = Renamed to { $name }
    .project = The same column
row-added = Added
row-removed = Removed
cell-blank = (blank)
no-differences = No value differs from the earlier file.

## Saving back

save-back = Save back
    .help = Writes your edits into the table that you imported, after showing which cells change.
    .title = Save back to your file
linked-files = Imported files
    .edited = With edits: { $names }
link-lost = This browser does not have { $name }. Drop it on the page, and then save back.
link-stale = The list no longer comes from this file. Import the file again.
link-not-kept = The browser could not store { $name }. Save back before you close or reload this page.
save-comparing = Comparing…
save-lead = Only this changes. Everything else in the file stays as it is.
save-unchanged = Nothing in the file changes.
save-changes = Cells that change
save-left-alone = Formulas that stay
in-file-now = In the file
save-formulas = These cells hold formulas, dice or ranges, so they are left alone. Change them in your file.
save-added = Rows added: { $names }.
save-removed = Rows removed: { $names }.
save-new-columns = Columns added: { $names }.
save-adrift = These columns keep their names, though you renamed or removed them here: { $names }.
save-reordered = You changed the order of the rows. The file keeps its own.
save-unlinked = Rows that did not come from this file, and are not written: { $count }.
save-no-column = Not saved, as the file has no column for { $field }: { $names }.
save-adds-columns = Add the missing columns to the file
save-as-utf8 = Save it as Unicode (UTF-8), which holds every character
a-new-row = A new row
save-unencodable = { $row }, { $column }: the way this file stores text has no “{ $character }”.
save-clash = { $row }: a record cannot have both a value and nested values under one name.
save-bad-key = { $row }: the key “{ $key }” is blank, or is that of another record.
save-unwritable = This change cannot be written on its own: the value may be shared with other rows, refer to a file, or have no place in its record. Undo it here, and make it in the file.
save-in-place = Save to the file
    .pick = Choose the file and save…
    .help = Overwrites your file, after checking that it has not changed since it was read.
save-copy = Copy, to paste over the text
save-blocks = A copied range has lost its formulas and hidden digits, so only the changed cells go back. Paste each part in its place, counting the range's first cell as A1. Then delete any removed rows.
    .copy = Copy { $address }
    .copied = Copied { $address }
save-copied = Copied. Paste it over the text that it came from.
save-downloaded = Downloaded { $name }. Put it in the place of your file.
    .folder = Downloaded { $name }, with the files that changed. Unpack it over yours.
    .removed = Delete these files yourself: { $names }.
save-written = Saved { $name }.
see-differences = See what differs
disk-declined = { $name } was not chosen, or the browser was not allowed to write to it. You can download it instead.
disk-gone = { $name } was moved or deleted. Save again to choose it, or download it.
disk-locked = { $name } is locked: it may be open in Excel, or read-only. Close it and try again, or download it.
disk-changed = { $name } has changed on disk since it was read, so nothing was written.
obstacle-reshaped = The file is now laid out too differently to be compared. Bring it in as a replacement.

## The players of a project that starts from a table

starter-novice = Novice
starter-average = Average
starter-expert = Expert
