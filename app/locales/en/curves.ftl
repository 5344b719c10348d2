## Parameters


project-curves = Curves
    .help = Curves that belong to no system, such as XP, prices and drop rates.
named_curve-numbered = Curve { $number }
named_curve-add = Add curve
named_curve-id = ID
    .help = What your game calls it. It names exported files too.
named_curve-name = Name
    .help = What Ballast shows. If it is blank, the ID is shown.
named_curve-curve = Curve
    .help = The keys that give it its shape.
named_curve-step = Step
    .help = The distance between the table's rows, and between the exported samples. Blank chooses a round one.
    .blank = auto
named_curve-rounding = Rounding
    .help = How your game makes whole numbers of the values. Differences, totals and exported samples are of the rounded values.
    .none = None
    .nearest = Nearest
    .nearest_even = Nearest, ties even
    .down = Down
    .up = Up
curve-wrap_before = Before its keys
    .help = What the curve does before its first key.
    .hold = Hold
    .repeat = Repeat
    .ping_pong = Ping-pong
curve-wrap_after = After its keys
    .help = What the curve does from its last key on. A repeat starts again at that key.
    .hold = Hold
    .repeat = Repeat
    .ping_pong = Ping-pong
key-broken = Broken handles
    .help = Whether the key's two handles turn apart.

## The page


no-curves = This project has no curves yet
no-curves-help = Add one for XP, prices or drop rates, or bring one from your engine.
new-curve = New curve
free-curves = Free-standing
open-or-paste = Open or paste…
open-in-editor = Open in the curve editor
curve-editor = Curve editor
curve-summary = { $name }, with { $count } keys: { $ends }. The table beside it has its values.
curve-hint = Double-click adds a key · drag selects · wheel zooms · right-drag pans
ghost = Before
curve-gestures = Drag a box to select keys, or press Ctrl+A on one for all. The wheel zooms: with Shift only across, with Alt only up and down. Drag with the right button or Alt to pan, and press F to frame all.
at-x = at { $x }
zoom-in = Zoom in (+)
zoom-out = Zoom out (−)
frame-all = Frame all
frame-all-help = Shows every key (F).
log-axis = Log axis
log-axis-help = Gives equal ratios equal room, so steady growth is a straight line. Values at or below zero lie on the bottom edge.
picture-help = Save this chart as a picture.
picture-failed = The browser could not make the picture.

## Keys


keys-selected = { $count } chosen
shared-value = Their value
    .help = A number sets every chosen key to it. *1.1 raises each by 10%, and +=5 adds 5.
remove-key = Remove key
type-at-key = The key's exact position
joined-handles = Joined handles
weighted-handles = Weighted
key-slope = Slope
tangent-help = Drag, or use the arrow keys. Alt breaks it from the other handle.
snap = Snap to round values
snap-help = Keys and handles move in steps. Holding Ctrl during a drag does the opposite.
snap-x = Step across
snap-y = Step up
snap-step-help = Blank follows the zoom.
automatic = auto
typed-not-positive = Type a number above zero.

## Table of values


values = Table of values
values-x = At
values-difference = Change
values-total = Total
values-grand-total = Total to { $x }: { $total }
    .levels = Total to { $x }, in steps of 1: { $total }
    .rows = Total of these rows: { $total }
values-ratio = Ratio
values-cut-short = The table stops at 10,000 rows. Choose a larger step.
copy-values = Copy for a spreadsheet
values-copied = The table is copied. Paste it into a spreadsheet.

## Formulas


formula = Formula
start-from = Start from
    .help = Replaces the keys with those of a formula between the curve's two ends. You can go on editing them.
choose-formula = Choose…
family-linear = Linear
family-exponential = Exponential
family-power = Power
    .bend = Exponent
family-logistic = Logistic
    .bend = Steepness
family-diminishing = Diminishing returns
    .bend = Half-way point
formula-from-x = Starts at
formula-from-y = First value
formula-to-x = Ends at
formula-to-y = Last value
formula-middle = Midpoint
formula-exact = Exact in every row
    .help = Adds keys until the table has the formula's own values. Without it there are a few keys to shape by hand, within 0.1% of the range.

## Comparing


compare = Compare
overlay = Overlay
    .help = Draws another curve behind this one.
choose-curve = Add a curve…
remove-overlay = Stop showing { $name }
divisor = Ratio to
    .help = Plots this curve divided by another, such as enemy HP over player DPS.
oddities = Cliffs and reversals
oddities-none = No jump or reversal stands out.
oddity-cliff = A cliff at { $x }: from { $from } to { $to }.
oddity-reversal = It turns back by { $by } from { $from } to { $to }.

## Bringing curves in


import-curves-title = Import curves
import-curves-invitation = Drop a file here, or press Ctrl+V to paste.
import-curves-expectation = Paste a curve copied in Unity's Inspector, or two columns from a spreadsheet. Files: Unity .asset and .prefab, Godot .tres and .tscn, Unreal CurveTable CSV and JSON.
pasted-curve = Pasted curve
curves-none = There is no curve in it.
curves-binary = It is a binary file. In Unity, set Asset Serialization to Force Text; in Godot, save it as .tres.
curves-too-large = It is over 50 MB, or has more than 2,000 curves.
curves-malformed = It is broken at line { $line }.
flaw-out-of-order = Its keys are out of order: key { $key } comes before the one ahead of it.
flaw-too-many-keys = It has more than { $most } keys.
flaw-bad-number = Line { $line }: “{ $text }” is not a usable number.
interpolation = Which interpolation does this table have in Unreal? Its file does not say.
    .linear = Linear
    .constant = Constant
    .cubic = Cubic
refused-name-disagrees = It is { $number }, which means “{ $meant }”, but its _name says “{ $name }”. Make them agree, or remove one.
choose-all = Choose all
replace-curve = Replace { $name }
stretch-to-range = When replacing, stretch to { $from }–{ $to }
curve-replaced = Replaced { $name }. Undo takes it back.
add-curves = { $count ->
     [one] Add as a new curve
    *[other] Add { $count } curves
    }
curves-added = { $count ->
     [one] Added 1 curve.
    *[other] Added { $count } curves.
    }

## Fitting


fit-title = A curve from values
fitting = Fitting…
points-read = { $count } points.
points-too-few = A curve needs at least two rows of numbers.
points-too-many-columns = It has { $count } columns. Copy just two: positions and values. A roster comes in on the Spawn page.
points-out-of-order = The positions are out of order at line { $line }: each must come after the one before.
tolerance = Tolerance
    .help = How far the fewest keys may stray from a point, as a share of the values' range.
of-range = % of range
every-value = Keep every value
    .help = A key on each point, joined by straight lines. Or choose a fit below.
fewest-keys = The fewest keys: { $count }
best-formula = { $name } (the best formula)
worst-error = Off by { $error } at most

## Sending curves out


export-curve = To an engine…
export-curve-title = Export { $name }
export-unrounded = These hold the values before rounding. Round them in your game as the table does.
copy = Copy
copied = Copied.
download = Download
written-rows = every row as in the table
    .missed = rows that may differ: { $count }, first { $given } for { $wanted } at { $x }
written-between = elsewhere within { $error } of the value
written-scaled = Its positions 0 to 1 stand for { $first } to { $last }.
written-unwrapped = It cannot repeat, and is flat outside { $first } to { $last }.
format-unity-clipboard = Unity, by the clipboard
    .help = Right-click a curve's label in the Inspector, and choose Paste.
format-unity-preset = Unity preset library
    .help = Put the file in an Editor folder. The curve editor then offers it as a preset.
format-godot = Godot 4.4 and later
    .help = A Curve resource with the curve's own range.
format-godot-unit = Godot 4.0 to 4.3
    .help = A Curve resource, to be read with sample().
format-godot-3 = Godot 3
    .help = A Curve resource, to be read with interpolate().
format-unreal-csv = Unreal CurveTable, CSV
    .help = Import it as a CurveTable with linear interpolation.
format-unreal-json = Unreal CurveTable, JSON
    .help = The same table, as JSON.
format-csv = CSV
    .help = Two columns, to be joined by straight lines.

## Files in the way of an export


folder-unseen = Nothing was written. { $count ->
     [one] { $names } in the folder holds something that Ballast has neither written nor imported. Import it first to keep that.
    *[other] These files in the folder hold something that Ballast has neither written nor imported: { $names }. Import them first to keep that.
    }
    .keep = Write only the others
    .replace = { $count ->
         [one] Replace it
        *[other] Replace them
        }
