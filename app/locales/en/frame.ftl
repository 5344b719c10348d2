## Top bar and rail


pages = Pages
untitled = Untitled
open-project = Open a project file…
save-project = Save to a file
new-project = New empty project
open-sample = Open the sample
undo = Undo
undo-help = Take back the last change (Ctrl+Z).
redo = Redo
redo-help = Make the change again (Ctrl+Shift+Z).
import = Import
import-help = Bring in a table, data files or curves. You can also drop or paste them anywhere on the page.
export = Export
export-help = Download the tuned JSON for your engine, or on the Budget and Affixes pages your own files.
other-language = 한국어
use-light = Use the light theme
use-dark = Use the dark theme
finding-count = { $count ->
     [one] 1 finding
    *[other] { $count } findings
    }

## Saving and opening


save-untouched = Sample
    .help = From your first change on, the project is saved in this browser.
save-saving = Saving…
    .help = The project is being saved in this browser.
save-saved = Saved
    .help = Saved in this browser. To share it or keep it safe, save it to a file from the project menu.
save-failed = Not saved
    .help = The browser's storage is blocked or full. Save to a file from the project menu.
autosave-failed = This browser's storage is blocked or full, so changes are not saved. Use “Save to a file” in the project menu.
autosave-unreadable = The autosave could not be opened. It has been kept aside, and the sample is open instead. { $cause }
opened = Opened { $name }. Undo brings back the project that was open.
open-failed = { $name } was not opened, and your project is unchanged. { $cause }
open-syntax = The JSON is broken at line { $line }, column { $column }.
open-cut-short = The file ends too soon, at line { $line }.
open-not-a-project = It is not a Ballast project file: it has no “format” number. Tables come in as CSV or TSV.
open-newer = Its “format” is { $found }, and this version of Ballast reads up to { $known }. Open it in a newer version.
file-too-large = It is larger than the limit of { $megabytes } MB.
file-unreadable = The browser could not read it. It may be a folder, or open in another program.
one-file-at-a-time = There is no JSON data file or affix sheet in it. Drop other files one at a time.
saved-file = Saved { $name }.
exported = Exported { $name }.
exported-errors = { $count ->
     [one] The project has 1 error: see Findings.
    *[other] The project has { $count } errors: see Findings.
    }
exported-assumed = { $count ->
     [one] 1 value in it is still assumed: the grids show it dotted.
    *[other] { $count } values in it are still assumed: the grids show them dotted.
    }
workers-outdated = Ballast has been updated. Reload the page with Shift held.
workers-broken = The background workers failed. Reload the page to try again.
crash = Ballast has stopped because of a fault of its own. Reload the page to go on from the last autosave.

## Common words


close = Close
dismiss = Dismiss
cancel = Cancel
yes = Yes
no = No
none = none
error = Error
time = Time
time-left = Time left
duplicate = Duplicate
remove = Remove
move-up = Move up
move-down = Move down
copy-of = { $name } copy
inspector = Inspector
deselect = Deselect
not-applicable = n/a
not-applicable-help = It does not apply to this design.
unit-seconds = { "\u00A0s" }
unit-per-second = /s

## Fields


assumed = assumed
assumed-help = Your file did not give this value, so it is a default. Type your own, or click here to confirm it.
assumed-cell = Assumed: your file did not give this value.
missing-option = { $name } (missing)
use-curve = Use { $name }
typed-empty = This needs a value. Escape brings back the old one.
typed-not-a-number = “{ $text }” is not a number.
typed-not-a-time = “{ $text }” is not a time. Type it as 9:30, or in seconds.
typed-not-a-flag = “{ $text }” is neither Yes nor No.
typed-not-whole = Type a whole number from { $min } to { $max }.
typed-not-seconds = Type a number of seconds above zero.
typed-not-an-adjustment = Type *1.1 or /2 to scale the curve, or +=5 or -=5 to shift it.
typed-nothing-to-adjust = There is no value here to change. Type a number.

## Curves


curve-key = { $name }, key { $number }
curve-key-help = Drag, or use the arrow keys. Enter types a value, Delete removes the key, and [ and ] go to its neighbours. Double-click the chart to add one.
key-position = { $number } of { $count }
key-count = { $count ->
     [one] 1 key
    *[other] { $count } keys
    }
previous-key = Previous key
next-key = Next key
add-key = Add key
scale-curve = Scale or shift all
scale-curve-help = *1.1 raises every key by 10%, and +=5 adds 5 to each.

## Grid


filter = Filter
grid-hint = Type over a selection, or *1.1 to scale it
grid-help = Drag or use Shift to select a range. Type a value, *1.1 or +=5 to change it all. Ctrl+C and Ctrl+V trade with a spreadsheet, and Ctrl+D fills down.
grid-empty = No rows yet. Add one, or paste from a spreadsheet.
grid-no-match = No row matches the filter.
paste-too-wide = The pasted range has { $count } columns, and there is room for { $room } from here.

## Import


import-title = Import a roster
import-title-named = Import { $name }
import-invitation = Drop a CSV or TSV file here, or paste a range from a spreadsheet.
import-expectation = One row for each enemy. A name and a cost are enough to start; whatever is missing gets a default. Your file stays on this computer.
choose-file = Choose a file…
try-example = Try an example
download-example = Download it as a template
drop-here = Drop a table, a data folder, a curve file or a project
import-reading = Reading { $name }…
pasted-table = Pasted table
table-empty = It is empty.
table-workbook = It is a workbook or an archive. Save the sheet as CSV, or copy its cells and paste them here.
table-json = It is JSON. A roster comes in as CSV or TSV.
table-binary = It is not text. A roster comes in as CSV or TSV.
table-unclosed-quote = A quotation mark opens in row { $line } and is never closed.
table-too-many-rows = It has more than { $most } rows.
table-too-many-columns = It has more than { $most } columns.
table-too-many-cells = It has more than { $most } cells.
encoding = Text
encoding-utf-8 = Unicode (UTF-8)
encoding-utf-16le = Unicode (UTF-16)
encoding-utf-16be = Unicode (UTF-16 BE)
encoding-euc-kr = Korean (CP949)
encoding-shift-jis = Japanese (Shift-JIS)
encoding-gbk = Chinese (GBK)
encoding-windows-1252 = Western (1252)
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
rows-read = { $count ->
     [one] 1 row.
    *[other] { $count } rows.
    }
import-enemies = { $count ->
     [one] Import 1 enemy
    *[other] Import { $count } enemies
    }
imported = { $count ->
     [one] Imported 1 enemy. Undo takes it back.
    *[other] Imported { $count } enemies. Undo takes it back.
    }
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
preview-file = Your file
preview-result = The roster it gives
preview-file-hint = Check what each column is used as.
preview-result-hint = Values with a dotted line are assumed.
column-unused = Not used
use-column-as = Use { $name } as
question-number = In { $column }, what does “{ $cell }” mean?
answer-seconds = { $seconds } seconds
import-destination = Bring it in as
mode-new = A new project
mode-replace = A replacement for this project's enemies
mode-merge = An update to them, matched by ID
import-interpretation = Times in the file are
times-elapsed = Time since the start
times-remaining = Time remaining
minus-one-is-end = −1 means “until the end”
adopt-duration = Make the run { $duration } long, and rescale its curves
bosses-as-events = Make an event of each boss: { $names }
import-consequences = What will happen
import-counts = { $added } added, { $updated } changed, { $removed } removed.
import-orphaned = Events will be left without their enemy: { $names }.
import-fault = Row { $line }, { $column }: { $cause } The cell is left out.
import-more-faults = And { $count } more cells.
import-renamed = Repeated IDs are told apart: { $names }.
import-assumed = Missing or blank, so assumed: { $names }.
roster-no-rows = The table has no rows of data. Check which row holds the column names.
roster-nothing-mapped = Choose a use for at least one column.
import-new-project = It takes the open project's place (Undo brings that back), with the sample's director and players to start from.

unchecked = Unchecked
grid-derived = This column is worked out from the others, so it cannot be typed over.
paste-too-long = The pasted range has { $count } rows, and there is room for { $room } from here.
copy-markdown = Copy as Markdown

typed-not-a-span = “{ $text }” is not a range. Type it as 10-15, or one number.
typed-span-reversed = “{ $text }” starts above its end. Did you mean { $likely }?
typed-span-date = “{ $text }” is a range that a spreadsheet turned into a date. It was probably { $likely }.
