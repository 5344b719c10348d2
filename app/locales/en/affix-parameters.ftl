## The system


project-affixes = Affixes
    .help = Random affixes on gear and permanent prestige upgrades, and how they stack.
affixes-wall = Target
    .help = The last wall, and the limits by which builds are judged.
affixes-stats = Stats
    .help = What affixes and prestige raise. Within a stat things add; different stats multiply.
affixes-crit = True crit formula
    .help = Counts two stats together as 1 + chance × bonus, instead of multiplying them.
affixes-pool = Pool
    .help = Every affix that an item can have.
affixes-grades = Grades
    .help = The grades of items, from the lowest to the highest.
affixes-prestige = Prestige
    .help = Permanent upgrades, bought level by level with PP.
affixes-builds = Builds
    .help = The characters that are tried against the target.
affixes-wearer = Character
    .help = What a player wears and has bought, for rolls and the strongest build.
affixes-switches = Rules to try
    .help = Rules that may tame the strongest builds.
affixes-acknowledged = Intended exceptions
    .help = Why the strongest build, or the rolls of a grade, may run away.
affixes-acknowledged_at = Intended at
    .help = The figure at which each warning was marked. One that gets over 10% worse is a finding again.
affixes-left_out = Left out of the import
    .help = Columns that Ballast does not model. With any, the odds are only partly modelled.
affixes-files = Imported sheets
    .help = The layout and the other columns of each sheet, which are written back as they came.

## The target


wall-name = Name
    .help = What the wall is called, such as Floor 200.
wall-boss_hp = Boss HP
    .help = The damage that must be dealt to pass the wall.
wall-clear_time = Clear time
    .help = The time within which the boss must fall.
wall-base_dps = Base DPS
    .help = The player's DPS before gear, affixes and prestige.
wall-gear = Gear
    .help = What gear multiplies DPS by, apart from its affixes.
wall-healthy = Healthy up to
    .help = A build with more headroom than this overflows.
wall-runaway = Runaway limit
    .help = A build is flagged if any axis is multiplied by more than this.
wall-tolerance = Tolerance
    .help = How far a build's DPS multiplier may be from its expected one.

## Stats


bonus-kind = Stat
bonus-numbered = Stat { $number }
bonus-add = Add stat
bonus-id = ID
    .help = The key by which sheets and the game name this stat.
bonus-name = Name
    .help = It heads the stat's column. Blank shows the ID.
bonus-axis = Counts towards
    .help = The product into which this stat is multiplied.
    .short = Axis
    .dps = DPS
    .toughness = Toughness
    .economy = Economy
    .none = None
bonus-policy = Stack policy
    .help = How prestige and affixes combine: added, added up to a cap, or only the greater of the two. Cross-axis also adds; it marks a stat that both raise.
    .short = Policy
    .additive = Additive
    .additive_crossAxis = Cross-axis
    .additive_hardcap = Capped
    .exclusive_onlyOne = Greater only
bonus-cap = Cap (%)
    .help = The most that prestige and affixes give together. It applies only under the Capped policy.
    .blank = No cap
bonus-flat_base = Flat base
    .help = For a stat whose affixes give a flat amount: the amount that counts as +100%.
    .blank = Percent
bonus-prestige_key = Key in the prestige sheet
    .help = How the prestige sheet spells this stat, if it differs from the ID.
    .short = Prestige key
    .blank = Same as ID
crit-chance = Chance stat
    .help = The stat that adds to the chance of a critical hit. The pair counts towards its axis.
crit-bonus = Bonus stat
    .help = The stat that adds to the extra damage of a critical hit.
crit-base_chance = Base chance
    .help = The chance with no affix or prestige.
crit-base_bonus = Base bonus
    .help = The extra damage with no affix or prestige. At 50%, a critical hit deals 1.5×.

## The pool


span-min = Min
    .help = The low end of the range, before the grade's roll factor.
span-max = Max
    .help = The high end of the range, before the grade's roll factor.
affix-kind = Affix
affix-numbered = Affix { $number }
affix-add = Add affix
affix-id = ID
    .help = The key by which sheets and the game name this affix.
affix-name = Name
    .help = What players see. Blank shows the ID.
affix-category = Category
    .help = It sorts the pool. On import it also gives a stat its axis, unless the sheet names one.
    .offensive = Offensive
    .defensive = Defensive
    .utility = Utility
affix-position = Type
    .help = The kind of slot that it takes.
    .prefix = Prefix
    .suffix = Suffix
affix-stat = Stat
    .help = The stat that it raises.
affix-tier_1 = Tier 1
    .help = Its range on grades of tier 1, such as 10-15: in percent, or in a flat stat's own unit.
    .short = T1
affix-tier_2 = Tier 2
    .help = Its range on grades of tier 2, such as 10-15: in percent, or in a flat stat's own unit.
    .short = T2
affix-tier_3 = Tier 3
    .help = Its range on grades of tier 3, such as 10-15: in percent, or in a flat stat's own unit.
    .short = T3
affix-tier_4 = Tier 4
    .help = Its range on grades of tier 4, such as 10-15: in percent, or in a flat stat's own unit.
    .short = T4
affix-tier_5 = Tier 5
    .help = Its range on grades of tier 5, such as 10-15: in percent, or in a flat stat's own unit.
    .short = T5
affix-tier_6 = Tier 6
    .help = Its range on grades of tier 6, such as 10-15: in percent, or in a flat stat's own unit.
    .short = T6
affix-weight = Weight
    .help = How often it is drawn, against the other affixes that a slot allows. At 0 it never is.
affix-classes = Item classes
    .help = The classes that can have it, with commas between.
    .short = Classes
    .blank = All
affix-excluded = Excluded classes
    .help = The classes that can never have it, with commas between.
    .short = Excluded
affix-group = Group
    .help = An item has at most one affix of a group.
affix-min_grade = Lowest grade
    .help = It rolls only on this grade and those after it.
    .blank = Any
affix-only_grade = Only on grade
    .help = While “Pools for one grade” is on, it rolls on this grade alone.
    .blank = Any
affix-min_level = Lowest item level
    .help = It does not roll below this item level. This applies only if the character has an item level.
    .short = Min level
    .blank = Any
affix-max_level = Highest item level
    .help = It does not roll above this item level. This applies only if the character has an item level.
    .short = Max level
    .blank = Any
affix-can_roll = Can roll
    .help = When off, it is never drawn, but can still be a fixed affix.
affix-riders = Further stats
    .help = Other stats that the affix gives. They roll as well or as badly as the first.
rider-kind = Further stat
rider-numbered = Further stat { $number }
rider-add = Add further stat
rider-stat = Stat
    .help = The further stat that the affix raises.
rider-tier_1 = Tier 1
    .help = This stat's range on grades of tier 1.
    .short = T1
rider-tier_2 = Tier 2
    .help = This stat's range on grades of tier 2.
    .short = T2
rider-tier_3 = Tier 3
    .help = This stat's range on grades of tier 3.
    .short = T3
rider-tier_4 = Tier 4
    .help = This stat's range on grades of tier 4.
    .short = T4
rider-tier_5 = Tier 5
    .help = This stat's range on grades of tier 5.
    .short = T5
rider-tier_6 = Tier 6
    .help = This stat's range on grades of tier 6.
    .short = T6

## Grades


grade-kind = Grade
grade-numbered = Grade { $number }
grade-add = Add grade
grade-id = ID
    .help = The key by which sheets and the game name this grade.
grade-name = Name
    .help = What players see. Blank shows the ID.
grade-tier = Tier
    .help = Which of an affix's six ranges this grade rolls in.
grade-prefixes = Prefix slots
    .help = How many prefixes an item has.
    .short = Prefixes
grade-suffixes = Suffix slots
    .help = How many suffixes an item has.
    .short = Suffixes
grade-roll_min = Lowest roll
    .help = A value from the tier's range is multiplied by a random factor of at least this.
    .short = Roll min
grade-roll_max = Highest roll
    .help = A value from the tier's range is multiplied by a random factor of at most this.
    .short = Roll max
grade-reroll_pp = Reroll PP
    .help = The prestige points that one reroll costs.
grade-reroll_gold = Reroll gold
    .help = The gold that one reroll costs.
grade-drop_weight = Drop weight
    .help = How often this grade drops, against the others.
grade-fixed = Fixed affix
    .help = The affix that an item of each class always has, while “Fixed first affix” is on.

## Prestige


prestige-kind = Prestige item
prestige-numbered = Prestige item { $number }
prestige-add = Add prestige item
prestige-id = ID
    .help = The key by which sheets and the game name this upgrade.
prestige-name = Name
    .help = What players see. Blank shows the ID.
prestige-stat = Stat
    .help = The stat that it raises.
prestige-per_level = Gain per level (%)
    .help = The percent points that each level adds.
    .short = % per level
prestige-max_level = Max level
    .help = The last level that can be bought.
prestige-pp_per_level = PP per level
    .help = The prestige points that each level costs.
prestige-soft_cap = Soft cap level
    .help = Levels past this one use the gain and the cost past the soft cap.
    .short = Soft cap
prestige-soft_per_level = Gain past the soft cap (%)
    .help = The percent points that each level past the soft cap adds.
    .short = % past cap
    .blank = Same
prestige-soft_pp_per_level = PP past the soft cap
    .help = The prestige points that each level past the soft cap costs.
    .short = PP past cap
    .blank = Same

## Builds


build-kind = Build
build-numbered = Build { $number }
build-add = Add build
build-id = ID
    .help = The key by which sheets name this build.
build-name = Name
    .help = It heads the build's row. Blank shows the ID.
build-makeup = Made of
    .help = A loadout follows the pool and the prestige table. Typed totals stay as you type them.
    .loadout = Loadout
    .totals = Typed totals
build-prestige_totals = Prestige totals
    .help = What prestige gives each stat, in percent. Blank is 0.
    .blank = 0
build-affix_totals = Affix totals
    .help = What affixes give each stat: in percent, or in a flat stat's own unit. Blank is 0.
    .blank = 0
build-level = Prestige level
    .help = The level in every prestige item, as far as each goes.
build-levels = Own levels
    .help = The prestige items whose level differs from the build's.
    .blank = Build's level
build-items = Items
    .help = What the character wears.
build-expected_dps = Expected DPS
    .help = The DPS multiplier that you expect. A result beyond the tolerance is an error.
    .blank = Not checked
build-acknowledged_at = Intended at
    .help = The figure at which each warning was marked. One that gets over 10% worse is a finding again.
build-acknowledged = Intended exceptions
    .help = Why an overflow or a runaway of this build is intended.
gear-kind = Item
gear-numbered = Item { $number }
gear-add = Add item
gear-class = Class
    .help = One of the classes that the character wears.
gear-grade = Grade
    .help = It sets the item's slots, tier and roll range.
gear-affixes = Affixes
    .help = The affixes on this item. A slot may stay empty.
roll-kind = Affix
roll-numbered = Affix { $number }
roll-add = Add affix
roll-affix = Affix
    .help = The affix in this slot.
roll-quality = Roll
    .help = From the least value that this grade can roll, at 0%, to the greatest, at 100%.

## The character, and rules to try


wearer-outfit = Items worn
    .help = The class of each item, with commas between. Repeat a class for each item of it.
wearer-level = Prestige level
    .help = A rolled player's level in every prestige item, as far as each goes.
wearer-item_level = Item level
    .help = Affixes for other item levels do not roll.
    .blank = Any
switches-once_only = An affix on one item only
    .help = No two items of a loadout have the same affix. Fixed affixes are exempt.
switches-grade_cap = Cap on one grade
    .help = Limits how many items of one grade can be worn.
switches-capped_grade = Capped grade
    .help = The grade that the cap applies to.
switches-most_items = Most items
    .help = How many items of the capped grade can be worn.
switches-fixed_first = Fixed first affix
    .help = An item always has the affix that its grade names for its class. It takes a slot.
switches-grade_pools = Pools for one grade
    .help = An affix with “Only on grade” rolls on no other grade.
switches-set_bonuses = Set bonuses
    .help = Wearing enough items of one grade adds to a stat.
switches-sets = Sets
    .help = Each bonus, with the pieces that it needs. All that are reached add up.
set_bonus-kind = Set bonus
set_bonus-numbered = Set bonus { $number }
set_bonus-add = Add set bonus
set_bonus-grade = Grade
    .help = The grade whose items are the pieces.
set_bonus-pieces = Pieces
    .help = The bonus applies from this many items.
set_bonus-stat = Stat
    .help = The stat that it raises.
set_bonus-amount = Amount
    .help = It is added to the stat's affixes: in percent, or in a flat stat's own unit.

## Imports


omission-kind = Column
omission-numbered = Column { $number }
omission-add = Add column
omission-sheet = Sheet
    .help = The sheet that had the column.
omission-column = Column
    .help = The column that is not modelled.
