## The page

no-budget = This project has no stat budget yet
no-budget-help = Bring your items and enemies, and see which are off their curve.
start-empty = Start empty
sample-budget-added = Added the sample's budget. Undo takes it back.
budget-views = What to show
budget-caveat = Curves and costs are your assumptions. This checks the arithmetic, not the fun.
combat = Combat
grade-over = ▲ Over
    .count = ▲ { $number } over
grade-under = ▼ Under
    .count = ▼ { $number } under
grade-unchecked = Unchecked
    .count = { $number } unchecked
grade-intended = Intended
    .count = { $number } intended
grade-within = Within
    .count = { $number } within
grade-excluded = Excluded
    .count = { $number } excluded
verdict-pass = Pass
    .help = Everything was checked, and there is no error. Warnings are yours to judge.
verdict-incomplete = Incomplete
    .help = There is no error, but something could not be checked. The findings say what.
verdict-fail = Fail
    .help = There is an error. The findings lead to it.
verdict-pending = Checking…
    .help = The checks are running.
verdict-broken = Not checked
findings-by = Beaten by { $name } ({ $count })

## The chart

budget-by = Budget by { $name }
budget-divided = ÷ the multiplier for { $names }
budget-summary = { $name }: { $over } over, { $under } under, { $within } within. The table below has every entry.
budget-no-entries = No entries yet. Add one below, paste from a spreadsheet, or drop your files.
budget-nothing-compared = Nothing can be compared yet. Ballast can propose costs and a curve from your entries.
all-entries = All
curve-at = Curve at { $x }
value-handle-help = Drag up or down, or use the arrow keys. Enter goes to its number.
tolerance-handle-help = Drag the band's edge to change the tolerance, or use the arrow keys.

## The tables

tab-entries = Entries
tab-stats = Stats
tab-fields = Fields
tab-archetypes = Archetypes
tab-exceptions = Exceptions
tab-log = Change log
tab-fights = Fights
tab-targets = Targets
tab-upgrades = Upgrades
standing = Standing
    .help = Where the entry stands against its curve. Sorted, the furthest off come first.
ratio = Ratio
    .help = Its budget over what is expected. The shaded stretch is the tolerance.
worth = Budget
    .help = The sum of each stat times its cost.
expected = Expected
    .help = The curve's value, times the multipliers.
stat-column-help = { $name }: a stat. Add, rename or remove stats in the Stats tab.
field-column-help = { $name }: a field, which has no cost. Add, rename or remove fields in the Fields tab.
inherited = Inherited from its base. Type a value to give it its own.
new-entry = New entry
only-problems = Only problems
no-entry-at-fault = No entry has a problem.
used-by = Entries
    .help = How many entries have a value in it.
field-values = Values
    .help = The values that entries have, where they are few.
make-field = Make it a field
    .help = A field describes an entry and has no cost: a tier, a slot, a price.
make-stat = Make it a stat
    .help = A stat has a cost, and counts towards the budget.
share-help = The share of the budget that goes to { $name }.
split-sum = Sum
    .help = The shares must add up to 100%.
no-archetypes = No archetypes yet. An archetype splits a budget among stats, such as 70% attack and 30% speed, and drafts are made from it.
log-entry = Entry
    .help = The entry whose stats changed.
log-stats = Change
    .help = Each stat before and after.
log-ratio = Ratio
    .help = Its ratio before and after.
no-changes = No changes yet. Every change to an entry's stats is logged here, with its ratio before and after.
no-exceptions = No exceptions. To keep a warning on purpose, select its entry and choose “Intended…”.
exceptions-help = Warnings that you have marked as intended. They do not count as findings.
exceptions-cut-short = These are the first { $count }. Each of the others shows beside its entry.
reason = Reason
withdraw = Withdraw
    .help = Makes it a warning again.

## The inspector

is-within = Within its band
is-over = ▲ { $by } over its budget
is-under = ▼ { $by } under its budget
is-cut = Excluded: it is cut.
is-template = Excluded: it is only a base for others.
is-unique = Excluded: it has a unique effect.
is-filtered = Excluded: a filter leaves it out.
is-without-stats = Set aside: it has no stats.
gap-base-missing = Unchecked: its base does not exist.
gap-base-cycle = Unchecked: its bases go round in a circle.
gap-no-curve = Unchecked: there is no curve to compare with.
gap-field = Unchecked: it has no number for { $name }.
gap-unreadable = Unchecked: { $name } is not a number.
gap-cost = Unchecked: { $name } has no cost.
gap-point = Unchecked: the curve's table has no value for its { $name }.
gap-multiplier = Unchecked: there is no multiplier for its { $name }.
gap-not-positive = Unchecked: the curve is not above zero there.
median-of = Median ({ $name })
entry-details = Status and details
provenance = Provenance
growth = Curve
growth-at-one = At { $name } 1
growth-per = Per { $name }
group-median = Nothing: the group's median
no-growth = There is no curve yet. “Fit to data” proposes one.
add-growth = Add a straight line
costs = Stat costs
no-stats = No stats yet. Add them in the Stats tab.
suggested = combat: { $range }
    .help = What the combat model suggests, over its stages. Click to see them.
    .differs = At some stage, your cost is over twice or under half what the combat model suggests. Click to see.
multipliers = Multipliers
scope = Groups and filters

## Combat

no-combat = No combat model yet
no-combat-help = It suggests stat costs from how fights go, and checks the time to kill and to die.
add-combat = Start from my stats
restart-combat = Start again from my stats
    .help = Makes the roles, the defence formula and the stages anew from your entries. Undo takes it back.
go-to-enemies = Go to the enemies
remove-combat = Remove the combat model
suggestions = Suggested costs
    .hint = ≠ marks a large difference. Click a number to use it.
    .help = How much a point of the stat helps in that stage's fights, against a point of attack. A large difference is over twice or under half. A stat outside the damage formula has no suggestion.
own-cost = Your cost
adopt = Click to make this the stat's cost.
    .differs = Your cost is over twice or under half of this. Click to make it the stat's cost.
stage = Stage
stage-choose = Shows this stage's fights, and its player in the inspector.
stage-on-target = all on target
stage-without-targets = no targets set
stage-partly-on-target = { $count } on target, { $rest } with none
stage-misses = { $count ->
        [one] 1 enemy off target
       *[other] { $count } enemies off target
    }
stage-broken = cannot be computed
stage-player = Player: { $stats }
no-stage = Add a stage: a typical player, and the zone whose enemies they meet.
no-fights = No fights.
no-target = Its rank has no target for this.
target-range = Target: { $range }
no-targets = No targets yet. Add one for each rank, such as normal enemies dying in 2 to 4 hits.
no-upgrades = No upgrades yet. A stage's player can have them on top of items.
measure-hits_to_kill = Hits to kill
    .help = The player's hits that this enemy takes to die, counting crits by their chance.
measure-time_to_kill = Time to kill
    .help = Those hits, over the player's attack rate.
measure-hits_to_die = Hits to die
    .help = This enemy's hits that the player takes to die.
measure-time_to_die = Time to die
    .help = Those hits, over the enemy's attack rate.
hit-flat = hit = max(least damage, attack − defence × factor)
hit-ratio = hit = attack × k / (k + defence)
hit-level_ratio = hit = attack × k / (k + defence), where k = a × level + b
hit-percent = hit = attack × (1 − min(defence, cap) / 100)
stage-fault-nobody_to_fight = There is no enemy with stats to fight yet. Add or import some.
stage-fault-role_missing = None of the player's stats is chosen as “{ $name }”.
    .enemy = The enemies have no stat that is chosen as “{ $name }”.
stage-fault-defense_form_unknown = “{ $name }” is not a defence formula that Ballast knows.
stage-fault-defense_number_invalid = The defence formula needs a usable number for “{ $name }”.
stage-fault-level_missing = The defence formula needs the stage's level.
stage-fault-zone_missing = The stage has neither a zone nor enemies of its own.
stage-fault-zone_rule_unknown = “{ $name }” is not a zone rule that Ballast knows.
stage-fault-no_enemies = The stage meets no enemy.
stage-fault-entry_missing = The stage names “{ $name }”, which does not exist.
stage-fault-entry_cut = The stage's player has “{ $name }”, which is cut.
stage-fault-base_broken = The base of “{ $name }” is missing, or goes round in a circle.
stage-fault-entry_stat_invalid = “{ $name }” lacks a usable number for a stat of the fight.
stage-fault-player_stat_invalid = The player lacks a usable number for “{ $name }”.

## Dialogs

intended = Intended…
    .outgrown = It was intended at { $figure }.
    .help = Keeps it as it is, and moves the warning to the exceptions with your reason. It comes back if its figure gets over 10% worse.
    .title = An intended exception
    .example = Such as: the reward for the secret boss
    .confirm = Mark as intended
    .done = Marked as intended. Its reason shows when it is selected.
mend = Bring to the curve…
    .help = Shows its stats scaled to what is expected, before anything changes.
    .title = Bring { $name } to the curve
    .logged = The change goes into the log with your reason.
    .example = Such as: a test value that was left in
    .confirm = Change the stats
    .done = { $name } is now at { $ratio }. Undo takes it back.
mend-before = Now
mend-after = After
lock = Lock
mend-fault-not_compared = This entry is not compared with a curve.
mend-fault-all_locked = Every stat is locked. Unlock at least one.
mend-fault-out_of_reach = The unlocked stats cannot get it there. Unlock another.
mend-fault-on_curve = It is already as near to the curve as round numbers come.
draft = Draft…
    .help = Previews new entries from an archetype: one, or a whole ladder.
    .title = Draft: { $name }
    .confirm = { $count ->
            [one] Add 1 draft
           *[other] Add { $count } drafts
        }
    .done = { $count ->
            [one] Added 1 draft, marked as proposed.
           *[other] Added { $count } drafts, marked as proposed.
        }
archetype = Archetype
ladder = A ladder: every { $name }
go-to-archetypes = Go to the archetypes
draft-fault-side_unknown = The archetype is for neither items nor enemies.
draft-fault-split_not_one = The archetype's shares add up to { $name }, and not 100%. Mend them in the Archetypes tab.
draft-fault-stat_without_cost = { $name } needs a cost above zero.
draft-fault-formula_stat = { $name } is a formula, so it cannot have a share.
draft-fault-no_curve = There is no curve to draft from. “Fit to data” proposes one.
draft-fault-curve_missing_point = The curve has no value there.
draft-fault-multiplier_missing = There is no multiplier for this { $name }.
draft-fault-curve_not_positive = The curve is not above zero there.
draft-fault-id_taken = Another entry has this ID.
draft-fault-out_of_range = The numbers there are too large to store.
fit-budget = Fit to data
    .help = Proposes a curve, multipliers and a tolerance that pass through most entries, and any costs that are missing.
    .title = Fit to data: { $name }
    .confirm = Accept
    .done = The fit is in place. Undo takes it back.
fit-best = Whichever fits best
fit-costs-too = Propose all costs anew
fit-linear = Linear: { $base } at { $name } 1, and { $rate } more for each { $name }.
fit-exponential = Exponential: { $base } at { $name } 1, and { $rate } more for each { $name }.
fit-table = A table by { $name }: { $values }
fit-median = No curve: each entry is compared with the median of its group.
fit-multiplier = Multiplier for { $name }
fit-tolerance = ±{ $tolerance }, which holds { $within } of { $all } entries.
fit-costs-price = Assumed from the prices
fit-costs-typical_size = Assumed from the stat's typical size
fit-together = { $first } and { $second } move together, so the data cannot tell their effects apart.
fit-outliers = Outliers, in % of the expected
fit-no-outliers = No entry falls outside.
fit-fault-too_few_entries = A fit needs at least three entries with stats.
fit-fault-field_unusable = No curve can follow { $name }: too few entries have it, or its values are all the same, or too many words.
fit-fault-out_of_range = The numbers that would fit are too large or too small to store.

## The report

report = Report
    .help = The curves, outliers, changes and open questions, as Markdown.
    .title = Stat budgets: { $name }
report-verdict = Verdict: { $verdict }. { $meaning }
report-curve = Expected budget: { $formula }. Tolerance: ±{ $tolerance }.
report-provenance = Provenance of the curve and costs: { $source }
report-unsourced = not given
report-outliers = Outliers
report-drafts = Drafts
report-differences = Large differences from the combat model
report-exceptions = Intended exceptions
report-undecided = Still to decide
report-proposed = { $count ->
        [one] 1 entry is proposed, and not yet approved or cut.
       *[other] { $count } entries are proposed, and not yet approved or cut.
    }
report-assumed = Assumed, or without provenance ({ $count }): { $names }
report-nothing-open = Nothing.
report-more = And { $number } more.

## Files

import-budget-title = Import items and enemies
import-budget-invitation = Drop your data folder or its files here, or paste a range from a spreadsheet.
import-budget-expectation = budget.json, items.json and enemies.json, with combat.json and upgrades.json if you have them; or a CSV with a row for each entry. Your files stay on this computer.
choose-files = Choose files…
choose-folder = Choose a folder…
file-budget = Curves and costs. Archetypes: { $number }
    .missing = Not given. “Fit to data” can propose curves and costs.
file-items = Items: { $number }
    .missing = Not given, so no items are checked.
file-enemies = Enemies: { $number }
    .missing = Not given, so no enemies are checked.
file-combat = The combat model. Stages: { $number }
    .missing = Not given. It is optional.
file-upgrades = Upgrades: { $number }
    .missing = Not given. It is optional.
file-skipped = Left out: it is not a data file, or a second one of its kind.
files-none-budget = None of these has “budget”, “items”, “enemies”, “combat” or “upgrades” at its top.
files-none-runs = None of these has “cards”, “enemies” or “relics” at its top, with a record under each ID.
files-refused = Nothing was imported, and your project is unchanged. Mend the file, and drop it again.
files-replace-budget = Replace the whole budget with these files
files-replace-runs = Replace the whole design of runs with these files
files-join = Merge them into their parts, and keep the rest
files-merged = Changes from the files: { $taken }. Your edits that stay: { $kept }. Conflicts: { $conflicts }.
    .conflicts = Changed on both sides
    .unmerged = Replaces any edits of its part: the project does not have the version that was imported before.
files-imported = { $count ->
        [one] Imported 1 file. Undo takes it back.
       *[other] Imported { $count } files. Undo takes it back.
    }
entries-hint = A stat counts towards the budget. A field describes the entry: its tier, slot or price.
file-unchanged = As imported
file-changed = Changed since the import
file-written = Written from the project
verdict-warned = Pass, with warnings
fit-stats = Stats that count, and their costs
fit-only = only
    .named = Count only { $name }
reason-needed = Reason (needed)

## Findings

problem-combat_without_enemies = The combat model has no enemies
    .detail = No enemy in the game has any stats, so there are no fights.
    .remedy = Add or import some. If your game has none, remove the combat model.
