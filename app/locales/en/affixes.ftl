## The page

no-affixes = This project has no affixes yet
no-affixes-help = Bring your affix pool and prestige table, and see which builds clear the last wall and which run away.
sample-affixes-added = Added the sample's affixes. Undo takes it back.
affixes-matrix = Stack matrix
affixes-rolls = Rolls
affixes-strongest = Strongest
axis = Axis
    .help = The product whose stats and spread are shown.
axis-none = Other stats
partly-modelled = partly modelled
    .help = The import left out some columns, which the inspector lists. If they affect what rolls, the true odds differ.

## Headlines

the-wall = The wall
wall-needs = { $name } needs
    .help = Boss HP ÷ clear time ÷ base DPS ÷ gear: what affixes and prestige must multiply DPS by.
wall-terms = { $hp } HP in { $time }, after { $gear }× gear
builds-clearing = Builds that clear it
out-of = of { $count }
builds-overflow = Overflowing: { $count }. Intended: { $intended }.
strongest-on = Strongest legal build: { $axis }
see-strongest = See it
past-the-limit = ▲ past the { $limit } limit
    .intended = Past the { $limit } limit, as intended
maybe-past-the-limit = May pass the { $limit } limit
within-the-limit = Within the { $limit } limit

## The matrix

matrix-hint = Select a cell to see why. ⊤ marks waste.
no-builds = No builds yet. Add one: it starts as a rolled loadout.
new-build = New build
headroom = Headroom
    .help = Its DPS multiplier over what the wall needs. The shaded stretch is healthy.
fate-fails = Fails
fate-healthy = Healthy
fate-overflows = Overflows
fate-illegal = Illegal
clears-in = Clears in
    .help = How long it takes to kill the boss.
naive = Naive
    .help = What { $axis } would be if prestige and affixes multiplied, with no cap.
product-help = The product of this axis's stats.
runs-away = It is past the runaway limit.
cell-help = { $name }: its multiplier in each build.
cell-wastes = { $amount } points are lost to its cap or its exclusivity.
source-prestige = Prestige: { $name }, level { $level }
source-set = Set of { $count }
lost-to-cap = Lost to the cap
lost-to-exclusivity = Lost: only the greater counts
if-multiplied = Naive, if they multiplied
crit-pair = Both crit stats together
pp-spent = Prestige points spent
stacking = Stacking, in every build
edit-build = Edit this build
build-details = Name and expected DPS

## Builds and lists

totals-hint = Totals are in percent points, and a flat stat's affixes in its own unit. A blank is zero.
item-named = Item: { $name }
reroll = Reroll
pool-hint = Type a range as 10-15, or *1.1 to scale a selection
new-affix = New affix
affix-worth = Worth
    .help = How much one more average roll of it raises its axis, for the grade and the build chosen below. ★ marks a mandatory affix.
affix-chance = Chance
    .help = The chance that a rolled item of the chosen grade has it, averaged over the items worn.
mark-dead = ✕ Dead
    .help = It cannot roll, or one more roll adds almost nothing to the build chosen below, whose cap is reached or whose prestige is greater. Several rolls together may still count.
mark-mandatory = Mandatory: it is worth far more than the others of its axis and type.
worth-for = Worth and chance are for
no-gear = Prestige alone
stat-sources = Raised by
    .help = The affixes and prestige items that give it.
drop-share = Of drops
    .help = Its drop weight over that of all grades.
prestige-total = At max level
    .help = What it gives at its last level.
prestige-cost = Total PP
    .help = What all its levels cost.

## Rolls

ridges = { $axis } that players will roll
    .count = { $number } loadouts each
    .help = Every item worn is of that grade, and rolled once. The character is set in the inspector, under Rolls.
    .summary = { $name }. Medians: { $medians }. The Rolls view has a table.
as-dropped = As dropped
needed = Needed
    .help = Drag it, or use the arrow keys, to change the boss's HP. Enter goes to the number.
shares = Shares of players
share-median = Median
    .help = Half of the loadouts are below it.
share-clears = Clear
    .help = The share of players who clear the wall.
share-overflows = Overflow
    .help = The share whose headroom is above the healthy limit.
share-low = Low 5%
    .help = The 5th percentile: one loadout in twenty is below it.
share-high = Top 5%
    .help = The 95th percentile: one loadout in twenty is above it.
share-runaway = Run away
    .help = The share past the runaway limit on this axis.
share-terms = 95% interval: { $low } to { $high }, from { $number } loadouts.
spread-terms = Nine in ten lie between { $low } and { $high }. The best seen is { $most }.
shares-margin = Shares are within ± { $margin }
one-item = One item
roll-again = Roll again (roll { $number })
roll-quality-is = It rolled { $quality } of the way from its least value to its greatest.
slots-empty = { $count ->
        [one] 1 slot stays empty: no affix is left for it.
       *[other] { $count } slots stay empty: no affix is left for them.
    }
wanted-filter = Find the affixes that you want
least-quality = Least roll, of its range
    .help = How well each wanted affix must roll, from its least value (0%) to its greatest (100%).
odds-invitation = Tick the affixes that a player wants, to see the exact odds and what rerolling for them costs.
odds-chance = Chance of one roll
    .rough = Chance, approximately
one-in = 1 in { $number }
odds-rerolls = Rerolls, on average
odds-half = Rerolls for half of players
odds-nine_tenths = Rerolls for nine in ten
odds-pp = PP, on average
odds-levels = In prestige levels
odds-gold = Gold, on average
odds-fault-unknown = The grade or an affix no longer exists.
odds-fault-wrong_class = Never: { $name } does not roll on this class.
odds-fault-wrong_grade = Never: { $name } does not roll on this grade.
odds-fault-cannot_roll = Never: { $name } is switched off, has no weight or range, or is barred by the item level.
odds-fault-same_group = Never: { $name } shares a group with another affix that the item must have.
odds-fault-too_many = Never: no slot of its type is left for { $name }.
odds-fault-perfect_quality = Never: a perfect roll of { $name } has no chance. Ask for a little less.
odds-fault-crowded_out = Never: other affixes always take the place of { $name }.

## The strongest build

search-exact = Exact
    .help = No legal loadout has more, with every prestige item at its best.
search-bound = Best found, and a bound
    .help = The search was too large to finish. The first number is a build that it found, and no build passes the second.
strongest-items = Its items, every affix at its best
strongest-name = Strongest { $axis }
strongest-rarity = These affixes take { $rerolls } rerolls and { $pp } PP on average, at any value.
nothing-helps = Nothing that it can roll helps.
open-as-build = Open as a build
trials-hint = What each would make of the strongest { $axis }. Green is within the limit.
trial-on = With it: { $value } ({ $change })
trial-off = Without it: { $value } ({ $change })
no-change = no change
trial-once_only = There is nothing to try it on.
trial-grade_cap = It needs a grade.
trial-fixed_first = First give a grade a fixed affix, under Grades.
trial-grade_pools = First set “Only on grade” for an affix, under Pool.
trial-set_bonuses = First add a set in the inspector.

## Files

import-affixes-title = Import affix sheets
import-affixes-invitation = Drop your sheets or their folder here, or paste one from a spreadsheet.
import-affixes-expectation = affix_pool.tsv, affix_slot_rules.tsv, prestige_items.tsv and affix_stack_matrix.tsv. The pool alone is enough to start. Export the sample's to see their columns.
affixes-no-findings = No errors, and no build overflows or runs away unless you meant it to.
axis-unfed = No stat counts towards { $axis } yet, so every build is at 1×.
choose-axes = Choose the stats' axes
trial-too-weak = { $text }: nobody clears
pool-rolling = { $number } of { $all } are switched on and have a weight.
mark-never = ✕ Never rolls
    .help = It is switched off, its weight is 0, or no item that is worn can have it.
