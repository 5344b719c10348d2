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
findings-none = Nothing stands out for this player. Findings appear here as you tune.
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
    .detail = So many enemies stayed alive that a run hit the limit of 50 million enemy-ticks. No more runs were made.
    .remedy = Lower the max alive, raise the player's DPS, or lengthen the tick.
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
