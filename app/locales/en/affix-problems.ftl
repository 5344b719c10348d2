## Sheets


problem-column_missing = A column is missing
    .detail = The sheet has no “{ $name }” column.
    .remedy = Add it to the header row, or mend its spelling.
problem-cell_unreadable = A cell cannot be read
    .detail = “{ $text }” is not a value that this column takes.
    .remedy = Write a number such as 12.5, or in a tier's column a range such as 10-15.
problem-cell_blank = A cell is blank
    .detail = This column needs a value in every row.
    .remedy = Fill it in, or remove the row.
problem-cell_not_a_choice = A cell has an unknown word
    .detail = “{ $text }” is not one of: { $choices }.
    .remedy = Write one of those words.
problem-cell_not_whole = A cell is not a whole number
    .detail = This column takes only whole numbers.
    .remedy = Round it.
problem-cell_out_of_limits = A number is out of range
    .detail = It must be from { $min } to { $max }.
    .remedy = Check its sign and its unit.
problem-cell_too_long = A cell is too long
    .detail = It has more than { $most } characters.
    .remedy = Shorten it.
problem-row_too_long = A row has more cells than the header
    .detail = The header has { $most } columns.
    .remedy = Look for a stray tab in the row, or give the extra column a heading.
problem-sheet_too_large = A sheet is too large
    .detail = The limit is { $most } entries.
    .remedy = Remove those that you do not need to balance.
problem-row_skipped = A row was not read as data
    .detail = “{ $text }” was taken for a remark.
    .remedy = If it is data, fill in its other cells.
problem-range_is_date = A spreadsheet turned a range into a date
    .detail = “{ $text }” was probably { $likely }.
    .remedy = Format the column as text and type the range again, or write it with a tilde: 10~15.
problem-unknown_policy = A stack policy is unknown
    .detail = “{ $text }” is not a stack policy.
    .remedy = Use additive, additive_crossAxis, additive_hardcap or exclusive_onlyOne.
problem-policy_conflict = One stat is given two ways to stack
    .detail = { $name } has “{ $second }” here, and “{ $first }” in an earlier row.
    .remedy = Give every affix of a stat the same value in this column.
problem-prestige_overlap_unknown = An overlap names no prestige stat
    .detail = No prestige item raises “{ $text }”.
    .remedy = Write prestige: and a stat_key of the prestige sheet, or leave the cell blank.

## The design


problem-range_reversed = A range is reversed
    .detail = { $place }: “{ $text }” starts above its end.
    .remedy = Put the lower number first. Of two negative numbers, that is the one further from zero: -5--2.
problem-hardcap_missing = A capped stat has no cap
    .detail = { $name } has the Capped policy, but no cap.
    .remedy = Until it has one, it adds without limit. Give it a cap, or choose another policy.
problem-unknown_stat = A stat is unknown
    .detail = { $place }: no stat has the ID “{ $text }”.
    .remedy = It counts for nothing. Choose a stat that exists, or add this one.
problem-unknown_grade = A grade is unknown
    .detail = { $place }: no grade has the ID “{ $text }”.
    .remedy = Choose a grade that exists, or add this one.
problem-unknown_affix = An affix is unknown
    .detail = { $place }: no affix has the ID “{ $text }”.
    .remedy = It counts for nothing. Choose an affix from the pool, or remove this one.
problem-unknown_prestige = A prestige item is unknown
    .detail = { $place }: no prestige item has the ID “{ $text }”.
    .remedy = The level counts for nothing. Clear it, or add the prestige item.
problem-nothing_chosen = Something is yet to be chosen
    .detail = { $place }: nothing is chosen.
    .remedy = Choose one from its list. Until then it has no effect.
problem-amount_unreadable = A total or a level is not a number
    .detail = { $place } is “{ $text }”.
    .remedy = It counts as blank. Type a number.
problem-rolls_reversed = A grade's lowest roll is above its highest
    .detail = { $place }: the rolls run from { $min } down to { $max }.
    .remedy = Swap the two, or change one of them.
problem-crit_pair_same = The crit formula names one stat twice
    .detail = { $place } is also the chance stat.
    .remedy = The formula is not used. Choose two different stats.
problem-slots_unfillable = The pool cannot fill a grade's slots
    .detail = { $name }, { $class }: at most { $filled } of { $slots } { $position ->
         [suffix] suffix
        *[prefix] prefix
        } slots can be filled.
    .remedy = The rest stay empty. Allow more affixes on this class and grade, split a group, or remove a slot.
problem-fixed_affix_unusable = A fixed affix does not fit its grade
    .detail = { $place }: this grade has no slot for { $name }, or it has no range in the grade's tier.
    .remedy = The item rolls as if nothing were fixed. Add the slot or the range, or choose another affix.

## Illegal loadouts


problem-level_above_max = A prestige level is above the maximum
    .detail = { $place }: level { $level }, but { $name } ends at { $most }.
    .remedy = It counts as the max level. Lower it, or raise the max level.
problem-too_many_items = There is no room to wear an item
    .detail = { $place }: the character wears { $most } of the class “{ $class }”.
    .remedy = Remove the item, change its class, or add the class to the items worn.
problem-too_many_prefixes = An item has too many prefixes
    .detail = { $place }: its prefixes number { $count }, and { $grade } allows { $most }.
    .remedy = Remove a prefix, or choose a grade with more slots.
problem-too_many_suffixes = An item has too many suffixes
    .detail = { $place }: its suffixes number { $count }, and { $grade } allows { $most }.
    .remedy = Remove a suffix, or choose a grade with more slots.
problem-affix_cannot_roll = An item has an affix that never rolls
    .detail = { $place }: { $name } is switched off, or has no weight.
    .remedy = Choose another affix, or let this one roll.
problem-affix_wrong_class = An affix is not for its item's class
    .detail = { $place }: { $name } does not roll on “{ $class }”.
    .remedy = Choose another affix, or allow this class in the pool.
problem-affix_wrong_grade = An affix is not for its item's grade
    .detail = { $place }: { $name } does not roll on { $grade } items.
    .remedy = Change the affix or the item's grade, or the grades that the affix allows.
problem-affix_wrong_level = An affix is not for this item level
    .detail = { $place }: { $name } does not roll at item level { $level }.
    .remedy = Change the affix, its levels, or the character's item level.
problem-affix_wrong_tier = An affix has no range in its item's tier
    .detail = { $place }: { $grade } rolls in tier { $tier }, where { $name } has no range.
    .remedy = It gives nothing. Give it a range there, or choose another affix.
problem-affix_repeated = An item has the same affix twice
    .detail = { $place }: the item already has { $name }.
    .remedy = Choose another affix, or remove this one.
problem-group_repeated = An item has two affixes of one group
    .detail = { $place }: { $name } and { $other } are both in “{ $group }”.
    .remedy = Replace one of them, or put them in different groups.
problem-affix_on_two_items = An affix is on more than one item
    .detail = { $place }: an earlier item already has { $name }.
    .remedy = Choose another affix, or switch off “An affix on one item only”.
problem-grade_cap_passed = A loadout has too many items of one grade
    .detail = { $place }: the cap on { $grade } items is { $most }.
    .remedy = Change the item's grade, or raise or switch off the cap.
problem-fixed_affix_missing = An item lacks its fixed affix
    .detail = { $place }: every { $grade } item of the class “{ $class }” has { $name }.
    .remedy = Put it on the item, or switch off “Fixed first affix”.

## Results


problem-expected_mismatch = A build is not at its expected DPS
    .detail = { $name } comes to { $dps }, more than { $tolerance } from the expected { $expected }.
    .remedy = If the change is intended, update the expected DPS. Otherwise look through the build's cells for the stat that moved.
problem-overflow = A build overflows the target
    .detail = { $name } has a headroom of { $headroom }, above { $limit }, and clears in { $time }.
    .remedy = Cap or lower its largest stats, raise the target, or mark it as intended with a reason.
problem-runaway = A build runs away
    .detail = { $name } reaches { $multiplier } in { $axis ->
         [toughness] toughness
         [economy] economy
        *[dps] DPS
        }, above the limit of { $limit }.
    .remedy = Cap or lower the stats of that axis, try one of the rules, or mark it as intended with a reason.
problem-strongest_runaway = The strongest legal build runs away
    .detail = The best loadout reaches { $multiplier } in { $axis ->
         [toughness] toughness
         [economy] economy
        *[dps] DPS
        }, above the limit of { $limit }.
    .remedy = Cap the stats of that axis, try one of the rules under Strongest, or mark it as intended with a reason.
problem-rolls_runaway = Ordinary rolls run away
    .detail = About { $share } of { $gear ->
         [dropped] the loadouts that drop
        *[grade] { $name } loadouts
        } pass the limit of { $limit } in { $axis ->
         [toughness] toughness
         [economy] economy
        *[dps] DPS
        }.
    .remedy = Players get there with no reroll. Lower the grade's ranges or slots, cap the stats, or mark it as intended.
problem-strongest_undecided = The strongest legal build may run away
    .detail = In { $axis ->
         [toughness] toughness
         [economy] economy
        *[dps] DPS
        } it lies between { $multiplier } and { $bound }, and the limit is { $limit }.
    .remedy = The search was too large to finish. Caps, or fewer affixes on that axis, would settle it.
