## Values that are refused


refused-not-a-number = It must be a number.
refused-not-a-flag = It must be true or false.
refused-not-text = It must be text.
refused-not-a-record = It must be an object.
refused-not-a-list = It must be a list.
refused-out-of-range = { $value } is out of range. It must be from { $min } to { $max }.
refused-not-whole = { $value } is not a whole number.
refused-not-a-choice = It must be one of: { $names }.
refused-too-long = It is longer than { $most } characters.
refused-too-many-rows = The list cannot have more than { $most } entries.
refused-no-such-place = It no longer exists.
refused-too-many-ticks = A run would take { $ticks } ticks, and the limit is { $most }. Shorten the run or lengthen the tick.
refused-shorter-than-tick = It must be at least one tick ({ $tick }).
refused-adjustment-too-large = Step times smoothing must be below 100%.
refused-no-keys = A curve needs at least one key.
refused-keys-out-of-order = Each key must come after the one before it.
refused-exponential-through-zero = An exponential span needs values above zero at both ends.

## The list


findings = Findings
findings-none = Nothing stands out. Findings appear here as you tune.
findings-judging = Checking the goals…
show-more = Show { $count } more
replay-one = Replay one

## Problems


problem-window_reversed = A window ends before it starts
    .detail = { $name } starts at { $opens } and ends at { $closes }.
    .remedy = It never spawns. Move one of the two times.
problem-enemy_missing = An event's enemy is gone
    .detail = { $place }: no enemy has the ID “{ $name }”.
    .remedy = The event spawns nothing. Choose another enemy, or remove the event.
problem-id_repeated = An ID is used twice
    .detail = { $place }: “{ $name }” is taken by an earlier row.
    .remedy = Only the first is found by its ID. Give each row its own.
problem-limits_reversed = A lower limit is above its upper limit
    .detail = { $place } is { $max }, below the lower limit of { $min }.
    .remedy = The upper limit is used for both. Change one of them.
problem-no_players = There is no player model
    .detail = Nothing can be simulated without one.
    .remedy = Add one in the Players tab.
problem-stalled = The simulation stalled
    .detail = One run has so many spawns and checks that it hit the limit of work, so there are no figures.
    .remedy = Lower the max alive or the counts, lengthen the intervals, or shorten the run.
problem-event_after_end = An event lies after the end
    .detail = { $place }: { $name } never spawns.
    .remedy = Move it into the run, or lengthen the run.
problem-repeat_without_every = A repeat has no interval
    .detail = { $place } is blank, so { $name } spawns once.
    .remedy = Give it an interval, or clear its end and its number of firings.
problem-curve_below_zero = A curve dips below zero
    .detail = { $place } is { $y } at { $x }.
    .remedy = The simulation counts that as zero. Flatten the slopes there.
problem-unknown_field = The file has fields that Ballast does not use
    .detail = “{ $name }” { $place }
    .remedy = They are kept when you save. If one is a misspelling, mend it in the file.

## Findings


problem-income_too_low = Income cannot afford any enemy within the idle limit
    .detail = From { $from } to { $to }. The cheapest, { $name }, costs { $cost }; { $income } over { $idle } falls short. It takes { $needed } at the start of that stretch.
    .remedy = Raise income or max idle, or keep a cheap enemy in the pool for longer.
problem-enemy_over_target = { $count ->
     [one] An enemy is worth more than the whole target
    *[other] { $count } enemies are worth more than the whole target
    }
    .detail = { $name } has { $points } points, and the target is { $target } when its window opens at { $from }.
    .remedy = One spawn overshoots the target. Raise the target, lower the points, or open the window later. “Fit both to the roster” derives a target and an income that suit these enemies.
problem-empty_pool = The spawn pool is empty
    .detail = No enemy's window is open from { $from } to { $to }.
    .remedy = Stretch a window over the gap, or add an enemy.
problem-no_overlap = Windows hand over with no overlap
    .detail = At { $to }, { $name } takes over from { $before } all at once.
    .remedy = Let the windows overlap, so that the change is gradual.
problem-wave_too_late = { $count ->
     [one] The run ends before a wave comes
    *[other] The run ends before { $count } waves come
    }
    .detail = { $place }: in { $share } of runs, { $name } is still waiting when time is up.
    .remedy = Surviving those runs does not mean beating these waves. Lengthen the run, or make earlier waves quicker to clear.
problem-wave_out_of_line = A wave is out of line with its neighbours
    .detail = { $name } from { $from } has { $hp } HP in all; the nearest waves have { $left } and { $right }.
    .remedy = Check its count and HP multiplier.
problem-target_too_high = The target is out of reach
    .detail = From { $from } to { $to } presence lags with income at its upper clamp: { $presence } against { $target } at { $time }.
    .remedy = Derive income from the target, lower the target, or make enemies last longer. “Fit both to the roster” derives a target and an income that suit these enemies.
problem-target_too_low = Presence cannot come down to the target
    .detail = From { $from } to { $to } presence overshoots with income at its lower clamp: { $presence } against { $target } at { $time }.
    .remedy = Raise the target or max idle, or lower income or the enemies' points and HP. “Fit both to the roster” derives a target and an income that suit these enemies.
problem-budget_piles_up = Budget piles up unspent
    .detail = From { $from } to { $to } it grows to { $amount }.
    .remedy = Checks cannot spend it. Shorten the interval, add packs or dearer enemies, or lower income.
problem-debt_grows = Debt keeps growing
    .detail = From { $from } to { $to } forced spawns run up a debt of { $amount }.
    .remedy = In debt, only the cheapest enemy spawns. Raise income or max idle, or lower costs.
problem-cap_reached = The max alive is reached
    .detail = From { $from } to { $to }, up to { $share } of runs have { $cap } enemies alive.
    .remedy = Spawning stops there. Raise the cap, or spawn fewer or weaker enemies.
problem-never_affordable = { $count ->
     [one] An enemy is never affordable
    *[other] { $count } enemies are never affordable
    }
    .detail = { $name } costs { $cost }, and from { $from } to { $to } the budget never passes { $richest }.
    .remedy = Lower its cost, or raise income or max idle so that the director can save up.
problem-never_seen = { $count ->
     [one] An enemy is never seen
    *[other] { $count } enemies are never seen
    }
    .detail = { $name }: { $why ->
         [event] no event of its own spawns it.
         [unused] the director does not draw it, and no event names it.
         [outside] its window lies outside the run.
         [unreached] no run lasts until it is due.
        *[undrawn] it was never drawn from { $from } to { $to }.
        }
    .remedy = Bring it in earlier, give it a weight or an event, or remove it.
problem-nobody_survives = Almost no run survives
    .detail = Most runs end from { $from } to { $to }, and half of the deaths come by { $time }.
    .remedy = Lower the enemies' damage or HP, or check that the player model's DPS, health and dodge match your game.
problem-deaths_cluster = Most deaths follow one event
    .detail = { $share } of all runs end from { $from } to { $to }, after { $name } arrives.
    .remedy = If that is not the wall you want, weaken it or let it pause the director.

## Stat budgets


problem-word_unknown = A word is not one that Ballast knows
    .detail = { $place }: “{ $value }” is none of { $words }.
    .remedy = Choose one of these.
problem-not_a_number = A value is not a number
    .detail = { $place } is “{ $value }”.
    .remedy = Type a number, or clear it. If the column is not a stat, set it to be ignored.
problem-cost_not_positive = A cost is zero or less
    .detail = { $stat } costs { $cost }.
    .remedy = Give it a cost above zero. If it should not count, set it to be ignored; if less of it is better, say so in its role.
problem-formula_unreadable = A formula cannot be read
    .detail = { $stat }: it goes wrong at character { $position }.
    .remedy = No entry of this side is compared until it is mended. Use columns, numbers, + - * / ^ and brackets; a name with spaces goes in [ ].
problem-formula_column_unknown = A formula names a column that is not there
    .detail = { $stat }: no entry has “{ $field }”.
    .remedy = It counts as zero. Check its spelling. A formula cannot use another formula.
problem-curve_incomplete = A curve lacks a value
    .detail = { $place } is blank.
    .remedy = No entry of this side is compared until you fill it in.
problem-curve_missing_point = The curve's table lacks a point
    .detail = { $name }: the table has no value for { $field } { $value }.
    .remedy = Add that point to the table, or change the entry.
problem-curve_not_positive = The expected budget is not above zero
    .detail = { $name } cannot be compared with it.
    .remedy = Raise the curve or the multiplier there, or change the entry.
problem-base_missing = An entry's base is gone
    .detail = { $name }: “{ $base }”, or a base of that, is not in the list.
    .remedy = Choose another base, or give the entry stats of its own.
problem-base_cycle = Bases go round in a circle
    .detail = { $name }: the chain through “{ $base }” never ends.
    .remedy = Clear the base of one entry in the circle.
problem-split_not_one = An archetype's shares do not add up to 100%
    .detail = { $name }: they add up to { $sum }.
    .remedy = It cannot be drafted until they do.
problem-split_without_cost = An archetype has a share that buys nothing
    .detail = { $name }: { $why ->
         [formula] { $stat } is a formula, which a draft cannot set.
        *[cost] { $stat } has no cost.
        }
    .remedy = Move the share to a plain stat that has a cost, or give this one a cost.
problem-pick_missing = A stage names an entry that is gone
    .detail = { $stage }: nothing has the ID “{ $name }”.
    .remedy = The stage is not computed. Choose another entry, or remove it from the stage.
problem-acknowledgement_without_reason = An intended exception has no reason
    .detail = { $name }: { $code }.
    .remedy = The warning stands until you write why it is intended.
problem-acknowledgement_refused = Only a warning can be an intended exception
    .detail = { $name }: { $code } is not a warning.
    .remedy = Remove the exception, and mend the cause.
problem-over_budget = { $count ->
     [one] An entry is over budget
    *[other] { $count } entries are over budget
    }
    .detail = { $name } is worth { $budget }, which is { $ratio } of the expected { $expected }.
    .remedy = Lower its stats or bring it to the curve. If it is meant to stand out, mark it as intended.
problem-under_budget = { $count ->
     [one] An entry is under budget
    *[other] { $count } entries are under budget
    }
    .detail = { $name } is worth { $budget }, which is { $ratio } of the expected { $expected }.
    .remedy = Raise its stats or bring it to the curve. If it is meant to be weak, mark it as intended.
problem-tier_inversion = A higher tier is weaker than a lower one
    .detail = { $why ->
         [entry] { $name }, of tier { $rung }, is worth { $budget }. Every lower tier's item in its slot is worth at least { $lower_budget }.
        *[mean] { $group } tier { $rung } averages { $budget }, below { $lower_budget } in tier { $lower }. See { $name }.
        }
    .remedy = The upgrade will feel like a loss. Strengthen it, or change its tier.
problem-zone_inversion = A later zone is weaker than the one before
    .detail = { $group } enemies average { $budget } in zone { $rung }, below { $lower_budget } in zone { $lower }. See { $name }.
    .remedy = Strengthen the later zone. If it is a breather, mark it as intended.
problem-rank_inversion = A higher rank is no stronger than a lower one
    .detail = Zone { $rung }: { $group } enemies average { $budget }, and { $lower } ones { $lower_budget }. See { $name }.
    .remedy = Strengthen the higher rank, or change the ranks.
problem-dominated = { $count ->
     [one] An item is dominated
    *[other] { $count } items are dominated
    }
    .detail = { $name }: { $by } is as good in every stat, and not known to cost more or come later.
    .remedy = Nobody has a reason to choose it. Give it an edge, lower its price, or cut it.
problem-target_missed = { $count ->
     [one] A fight misses its target
    *[other] { $count } enemies miss their fight's target
    }
    .detail = { $name } in { $stage }: { $figure ->
         [hits_to_kill] hits to kill
         [time_to_kill] time to kill
         [hits_to_die] hits to die
        *[time_to_die] time to die
        } { $why ->
         [below] { $value }, below the minimum of { $bound }.
         [never] without end, as no damage is done. The maximum is { $bound }.
        *[above] { $value }, above the maximum of { $bound }.
        }
    .remedy = Change the enemy, the stage's player or the target. Only an enemy's first miss is listed here.
problem-weights_ignored = The file's own weights disagree with the costs
    .detail = { $stat } has a weight of { $weight } and a cost of { $cost }, out of proportion with the rest.
    .remedy = Ballast uses the costs. Bring the weights into line, or remove them.
problem-curve_missing = There is no curve to compare with
    .detail = { $side ->
         [enemies] The enemies have no curve.
        *[items] The items have no curve.
        }
    .remedy = Fit one to the entries, or add your own.
problem-entries_missing = A curve has no entries
    .detail = { $side ->
         [enemies] No enemies were given.
        *[items] No items were given.
        }
    .remedy = Import or add some. If your game has none, remove that curve.
problem-stats_missing = No entry has a stat
    .detail = There is nothing to add up, so no entry was checked.
    .remedy = Import the table again, and choose Stat above the columns that count.
problem-curve_field_missing = { $count ->
     [one] An entry has no place on the curve
    *[other] { $count } entries have no place on the curve
    }
    .detail = { $name } has no number in “{ $field }”.
    .remedy = Fill it in, or let the curve go by another field.
problem-stat_without_cost = { $count ->
     [one] An entry has a stat with no cost
    *[other] { $count } entries have a stat with no cost
    }
    .detail = { $name }: { $stat }.
    .remedy = Give the stat a cost, or set it to be ignored.
problem-formula_undefined = { $count ->
     [one] A formula has no value for an entry
    *[other] { $count } entries have a formula with no value
    }
    .detail = { $name }: { $stat } cannot be worked out.
    .remedy = It may divide by a column that is blank or zero. Fill that in, or filter the entry out.
problem-multiplier_missing = { $count ->
     [one] An entry has no multiplier
    *[other] { $count } entries have no multiplier
    }
    .detail = { $name }: there is none for { $field } “{ $value }”.
    .remedy = Add a multiplier for that value, or change the entry.
problem-stage_not_computed = { $count ->
     [one] A stage cannot be computed
    *[other] { $count } stages cannot be computed
    }
    .detail = { $stage }: { $why ->
         [role_missing] no stat plays the role “{ $subject }”.
         [defense_form_unknown] “{ $subject }” is not a defence formula.
         [defense_number_invalid] the defence formula has no usable “{ $subject }”.
         [level_missing] the defence formula needs its level.
         [zone_missing] it has neither a zone nor enemies of its own.
         [zone_rule_unknown] “{ $subject }” is not a zone rule.
         [no_enemies] it meets no enemy.
         [entry_missing] the list that should hold “{ $subject }” is empty.
         [entry_cut] its player carries “{ $subject }”, which is cut.
         [base_broken] the base of “{ $subject }” is missing, or goes round in a circle.
         [entry_stat_invalid] “{ $subject }” has a combat stat that is missing or out of range.
        *[player_stat_invalid] its player's “{ $subject }” is missing or out of range.
        }
    .remedy = It has no fights and no suggested costs until that is mended.
