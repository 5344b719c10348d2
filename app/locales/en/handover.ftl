## Projects

open-sample = New from the sample
open-of-site = New from this site's project
opened = Opened { $name } as a new project.
    .back = Go back
    .unsaved = Opened { $name }. The last project could not be saved: Undo brings it back.
save-of-site = This site's project
    .help = From your first change on, your own copy is saved in this browser.
site-project-changed = This site has a new version of its project. Yours stays as it is.
autosave-failed = This browser's storage is blocked or full, so changes are not saved.
autosave-unreadable = Your last project could not be opened. It is kept under All projects, with its earlier autosaves. { $cause }
tabs-followed = Another tab changed this project. You now see its version.
tabs-parted = Another tab saved { $name } first. Its version is kept, and yours goes on as { $copy }.
tabs-erased = Another tab erased { $name }. Yours goes on as { $copy }.
crash = Ballast has stopped because of a fault of its own. Download your project to be safe, and reload the page to go on from the last autosave.
    .download = Download the project
library = Projects in this browser
    .button = All projects…
    .help = Clearing the browser's site data removes them, so download those that matter.
library-empty = None is saved yet. The open one is, from its first change on.
library-facts = Saved { $time } · { $size } kB
    .made = Made { $time }
    .site = On { $site }
library-open = Open
library-is-open = Open now
library-earlier = Earlier autosaves
    .help = One opens as a project of its own, so your later work stays too.
    .none = There is none yet. One is kept at the first change of each visit, and then every five minutes.
library-delete = Delete
library-deleted = Deleted, and kept for { $days } days
library-deleted-one = Deleted { $name }.
library-bring-back = Bring back
library-erase = Erase for good
    .again = Press again to erase
library-unavailable = This browser's storage is blocked or full.
library-unreadable = It cannot be opened, and is kept as it is. Download it, or try an earlier autosave. { $cause }
library-unsaved = The open project is not saved. Save it to a file, or erase deleted projects to make room.

## Sharing

share = Share
    .title = Share this project
    .help = A link, a file, or a report of what has changed.
share-link = Link
    .help = It carries the whole project, with this page as you see it. Nothing is uploaded, and whoever opens it gets a copy of their own.
    .baseline = Baselines stay in this browser. To show the comparison, send the change report.
    .copy = Copy link
    .fits = { $number } characters: it fits a chat message.
    .long = At { $number } characters it is too long for a chat that takes { $most }. It still works in a document, or you can send the file.
    .none = This project is too large for a link. Send the file.
    .local = Ballast is running on this computer, so the link opens only here. For others, put the site on a host or send the file.
share-file = File
    .help = The whole project, to send or to keep in version control. It opens when dropped on the page.
link-failed = The link was not opened. { $cause }
    .damaged = It is cut short or changed, as a chat may do to a long one. Ask for the whole link, or for the file.
    .large = It holds more than { $megabytes } MB. Ask for the file.
    .newer = It was made by a newer version of Ballast. Reload the page while online, or ask for the file.

## The change report

change-report = Change report
    .help = What has changed since a baseline, why, and what it does to the figures. As Markdown, or as one HTML file with charts.
    .open = Write the report
    .absent = A report compares the project with a baseline. Pin one, make your changes, and come back.
    .form = Writing and saving
    .title = Balance changes: { $name }
    .against = As of { $now }, against “{ $name }” of { $pinned }.
report-part = Parts
    .changes = What changed
    .why = Why
    .effects = What it does
    .assumptions = Assumptions
    .open = Still open
report-no-reason = No reason has been given.
change-of-baseline = { $row } of the baseline
report-no-effects = No system that has figures has changed.
report-unmoved = Other headline figures with no detectable change: { $count }.
report-interval = Its 95% interval
report-wanted = Range
report-method = Simulated figures are means of { $runs } runs with seed { $seed }, ± their 95% margin. Both versions meet the same luck, and differences of shares are in percentage points.
report-model = Models
    .spawn = Spawn figures hold for the project's player models. The model has no positions or abilities.
    .budget = Budgets are arithmetic on the project's own curves and stat costs.
    .affixes = Affix figures follow from the stack policies and the wall. They model no skill in play.
    .runs = Runs are played by bots, which plan no combinations across turns.
report-defaults = { $system } has values that are assumed, since no file gave them: { $names }.
    .budget = Entries and settings of the budget that are assumed, or name no source for their values: { $count }.
report-curve-help = The curve as it is now, and dashed as the baseline has it.
report-note = Why did you make these changes?
    .help = What was wrong, and what you were aiming for. It is kept with the baseline.
report-html = Download HTML
    .help = The HTML file holds its charts, in this theme, and needs nothing else.
report-markdown = Download Markdown
report-measuring = Measuring both versions…

## The export

export = Export
    .title = Export for the game
    .help = The tuned JSON with its schema and C# for Unity, and your own data files.
export-whole = Everything
export-scope = What to export
    .whole = One tuned file holds every system but the budget, which your game reads from its data files.
    .spawn = The roster, the director, the events and the curves that they use.
    .budget = Each JSON file has the shape that it came in, with your own fields kept.
    .affixes = The TSV sheets are as they came. In a spreadsheet open the workbook, where ranges do not turn into dates. Only the tuned JSON has the target and the rules to try.
    .runs = The data files have the shape that they came in, with your own fields kept. Only the tuned JSON has the maps, the economy, ascension and the soul shop.
    .curves = The free-standing curves, as keys and as samples.
offers = Files
    .tuned = For the engine
    .own = Your data files
    .own-help = To put the changes into the tables that you brought in, use Save back in the top bar.
    .code-help = Copy these and the tuned JSON into Assets. SpawnDirector.cs begins with an example for your programmer.
    .code = Schema, and C# for Unity
offer-tuned = The tuned values
offer-workbook = The affix sheets, to open in a spreadsheet
offer-sheet = { $name }, as text for the game
offer-code = Code
    .tuned-schema-json = JSON Schema
    .Tuned-cs = Classes for the JSON
    .TunedCurves-cs = Curve evaluation
    .TunedStacking-cs = The affix stack formula
    .SpawnDirector-cs = The spawn director
    .SpawnEvents-cs = Its bosses and waves
    .PresenceLog-cs = Writes a playtest's log
export-tick = Include { $name }
export-preview = Preview
    .binary = This file is not text. Open it in a spreadsheet.
    .more = … and { $number } more lines
download-all = Download as a zip
export-names-clash = Two of the files have one name. Untick one, and download it alone.
folder-pick = Choose the game's folder…
    .other = Change folder…
    .help = This project remembers it. Nothing is written until you press Write.
folder-write = Write into { $name }
    .help = The ticked files replace those of the same names. A file that was edited there is not replaced without asking.
folder-written = Files written into { $name }: { $count }.
folder-failed = { $name } was not written. { $cause } Files written before it: { $count }.
    .declined = The browser was not given leave to write.
    .gone = The folder is gone: choose it again.
    .locked = It may be open in another program, or read-only.
export-taken = Taken from { $name }: { $systems }. Undo brings back what was there.
    .empty = { $name } holds no system, so nothing has changed.
    .passed-over = The export came in, but these files beside it cannot be read: { $names }.

## Playtest logs

tab-logs = Playtest logs
legend-logs = Playtests
    .help = The logs' presence. The dashed line is the mean with the fitted player.
logs-load = Load logs…
    .help = A log is a table of time and presence from one real run. The exported PresenceLog.cs writes one. It is drawn on the timeline, and Ballast finds the player's DPS that explains it.
logs-count = Logs: { $count }. They are not saved with the project.
logs-column = Columns
    .name = Log
    .scale = DPS in this run
logs-no-spawn = A playtest's log needs a spawn system to compare with. Open its project first.
logs-too-many = At most { $most } logs are fitted together.
log-failed = { $name } was not loaded. { $cause }
    .no-time = No column is named “time”.
    .no-presence = No column is named “presence”.
    .ragged = Row { $line } has more cells than there are columns.
    .not-a-number = Row { $line }: “{ $text }” is not a number.
    .out-of-range = Row { $line }: presence must be from 0 to 10¹⁸.
    .out-of-order = The time turns back at row { $line }. A log holds one run.
    .outside = Row { $line }, like most, lies outside the run of { $time }. Times are in seconds, unless the header says ms.
    .too-few = It has fewer than two moments.
fit-player = DPS against the model “{ $name }”:
    .help = How far the logs lie from the simulated presence, as a share of their mean. The 95% range also allows for skill that differs from run to run, so more logs narrow it.
    .misfit = The logs are { $before } off the simulation now, and { $after } off when fitted. Luck alone gives { $chance }.
    .good = That is as close as luck allows.
    .rough = DPS explains only a part of the difference.
    .busy = Fitting the player…
    .adopt = Give “{ $name }” this DPS
    .adopted = The DPS of “{ $name }” was scaled by { $factor }.
fit-none = No fit
    .player = Add a player model to fit.
    .short = The log is too short to fit: it needs five rows within the run.
    .heavy = This design takes too long to simulate for a fit.
    .mismatch = No DPS makes this design give the log's presence: the best is { $share } off. Is the log from another version?
    .loose = Presence depends too little on DPS for the log to determine it.
    .least = It is at least { $factor } the model's.
    .most = It is at most { $factor } the model's.

## Shortcuts

shortcuts = Keyboard shortcuts
    .button = Shortcuts
    .help = On a Mac, Cmd stands for Ctrl. Keys go by their position, so they work in a Hangul layout too.
keys-anywhere = Anywhere
    .lines = Ctrl+Z | Undo
        Ctrl+Shift+Z, Ctrl+Y | Redo
        Ctrl+S | Save the project to a file
        Ctrl+V | Import a copied table or curve
        Alt+G | Set a goal for the selected figure
        Ctrl+/ | This sheet
keys-fields = Fields and drags
    .lines = Enter | Commit
        Esc | Restore the value, or take the drag back
        ↑ ↓ | Step; ten steps with Shift
        Shift | Hold a drag to one axis
keys-curves = A curve's keys
    .lines = ← → ↑ ↓ | Move; ten steps with Shift
        { "[ ]" } | The neighbours; more with Shift
        Enter | Type exact values
        I, Delete | Add; remove
        Ctrl+C, X, V | Copy, cut, paste
        + −, F | Zoom; frame all
keys-grids = Grids
    .lines = ← → ↑ ↓ | Move; select a range with Shift
        Enter, F2 | Edit
        { "*1.1, +=5" } | Scale or shift the selection
        Delete | Clear
        Ctrl+C, Ctrl+V | Trade with a spreadsheet
        Ctrl+D | Fill down
keys-replay = The spawn replay
    .lines = Space | Play or pause
        Comma, full stop | Previous and next decision
keys-playtest = A fight in a playtest
    .lines = 1 – 0 | Choose a card, and then its target
        E | End the turn
        Esc | Put the card back
        Ctrl+Z | Take back a move
