## Top bar and rail

pages = Pages
untitled = Untitled
open-project = Open a project file…
save-project = Save to a file
new-project = New empty project
undo = Undo
undo-help = Take back the last change (Ctrl+Z).
redo = Redo
redo-help = Make the change again (Ctrl+Shift+Z).
undone = Undid the change to { $place }.
redone = Redid the change to { $place }.
whole-project = the whole project
import = Import
import-help = Bring in a table, data files or curves. You can also drop or paste them anywhere on the page.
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
unfiled = Not in a file
    .help = This browser may delete what a site stores: Safari does after a week without a visit. Click to save the project to a file.
uncopied = Copy by hand
    .help = The browser does not let this page use the clipboard. Press Ctrl+C to copy the text, or download it.
open-failed = { $name } was not opened, and your project is unchanged. { $cause }
open-syntax = The JSON is broken at line { $line }, column { $column }.
open-cut-short = The file ends too soon, at line { $line }.
open-not-a-project = It is not a Ballast project file: it has no “format” number. Tables come in as CSV or TSV.
open-newer = Its “format” is { $found }, and this version of Ballast reads up to { $known }. Open it in a newer version.
file-too-large = It is larger than the limit of { $megabytes } MB.
file-unreadable = The browser could not read it. It may be a folder, or open in another program.
no-tables = There is no table, data file, asset or resource in it.
too-many-files = There are more than { $most } files with tables in it. Drop the folder that has the game's data.
files-too-large = Together the files are larger than { $megabytes } MB. Drop the folder that has the game's data.
saved-file = Saved { $name }.
exported = Exported { $name }.
exported-errors = { $count ->
     [one] There is 1 error: see Findings. It is exported as it is.
    *[other] There are { $count } errors: see Findings. They are exported as they are.
    }
exported-assumed = { $count ->
     [one] 1 value in it is still assumed: the grids show it dotted.
    *[other] { $count } values in it are still assumed: the grids show them dotted.
    }
workers-broken = The background workers failed. Reload the page to try again.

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

unchecked = Unchecked
grid-derived = This column is worked out from the others, so it cannot be typed over.
paste-too-long = The pasted range has { $count } rows, and there is room for { $room } from here.
copy-markdown = Copy as Markdown

typed-not-a-span = “{ $text }” is not a range. Type it as 10-15, or one number.
typed-span-reversed = “{ $text }” starts above its end. Did you mean { $likely }?
typed-span-date = “{ $text }” is a range that a spreadsheet turned into a date. It was probably { $likely }.
