## The page


no-spawn = This project has no enemies yet
no-spawn-help = Bring in your own roster, or start from the sample and change it.
start-from-sample = Start from the sample
sample-spawn-added = The sample's spawn system was added.
player = Player
runs = Runs
runs-help = More runs give narrower intervals.
run-count = { $runs } runs
simulating = Simulating… { $runs }
seed = Seed
seed-help = The luck of all runs. The same seed always gives the same results.
tabs = Replay, tables and results
tab-replay = Replay
tab-results = Results
splitter = Drag to resize the lower panel
new-enemy = New enemy
new-phase = New phase
new-player = New player

## Inspector


run-settings = Run
derive-income = Derive income from the target
derive-income-help = Replaces the income curve with one that buys the target presence against this player.
income-derived = Income is derived for { $player }, up to what the checks can spend. Check survival too. Undo takes it back.
income-not-derived = Deriving income needs a target, a player and an enemy in the pool.
fit-to-roster = Fit both to the roster
    .help = Replaces the target with one that these enemies can follow against this player, and income with what buys it.
roster-fitted = The target and income now suit the roster. Survival is still yours to tune. Undo takes it back.
roster-not-fitted = Fitting needs a player and an enemy in the pool.
derive-dps = From a time to kill
derive-dps-help = Replaces this curve with the DPS that kills the pool's average enemy in this many seconds.
dps-not-derived = There is no enemy in the pool to kill.
stretch = Stretch all to
stretch-help = Makes the run this long, and moves every window, event, phase and curve key in proportion.

## Figures


headlines = Headline figures
figure-terms = Mean of { $runs } runs of { $player }. 95% interval: { $low } to { $high }. Standard deviation between runs: { $sd }.
rests-on = This figure rests on assumed values: { $names }. Enter your own to remove the mark.
metric-survived = Survive to the end
    .help = The share of runs in which the player is alive at the end.
metric-seconds = Time played
    .help = How long a run lasts.
metric-in_band = Time in target band
    .help = The share of the time played in which presence is within the band around the target.
metric-spawns = Director spawns
    .help = The enemies that the director spawns. Events do not count.
metric-starved = Checks that afford nothing
    .help = The share of checks that spawn nothing because nothing is affordable.
metric-peak_alive = Most enemies alive
    .help = The greatest number alive at one time.
metric-longest_gap = Longest gap
    .help = The longest time between the director's spawns.
metric-end_budget = Budget at the end
    .help = What is left unspent. Below zero it is a debt.
metric-forced = Forced checks
    .help = The share of checks that had to spawn because max idle had passed.
metric-idle_broken = Idle limit broken
    .help = How often max idle passed and the next check still spawned nothing.
metric-damage_taken = Damage taken
    .help = The damage that reaches the player in a second, after dodging and before regeneration.
by-player = By player
by-phase = By phase, { $player }
enemy-mix = Enemy mix, { $player }
per-run = A run
share-of-spawns = Share
by-event = Events, { $player }
time-to-kill = Spawn to last kill
cleared = Cleared
event-fired = When it fired
    .help = It follows the event before it. This is the mean time of its first firing in the runs.
    .never = Never
download-figures = Download as CSV
csv-metric = Figure
csv-mean = Mean
csv-low = 95% interval, low
csv-high = 95% interval, high
csv-sd = Standard deviation

## Timeline


timeline = Timeline
time-axis = Time axis
playhead = Playhead
time-handle-help = Drag, or use the arrow keys. Enter types a time.
presence = Presence
presence-help = The sum of the points of all living enemies. The values below are those under the pointer, or at the playhead.
presence-summary = Presence over { $runs } runs. The median peaks at { $peak } at { $time }. Time in the target band: { $share }.
fit-all = Peaks at { $peak }: show all
fit-target = Fit the target
legend-target = Target ±{ $band }
    .help = Drag its keys or its line. Double-click the chart to add a key.
legend-median = Median
    .help = Half of the runs still going are above this, and half below.
legend-spread = 5–95%
    .help = Nine in ten of the runs still going lie in here. It fades as runs end.
legend-replay = This replay
    .help = The one run that the replay shows. A ring marks the player's death.
legend-reach = Reachable
    .help = The least and the most that feedback can make of this income. A target outside the dashed lines cannot be followed.
legend-runs = Runs going
    .help = The runs that have lasted this long.
tracks = Tracks { $shown }/{ $count }
track-summary = { $name } over the run, on a scale from { $least } to { $most }.
track-income = Income
    .help = The curve that you set, over what the replayed run earns after feedback. Click to enlarge.
track-budget = Budget
    .help = The spawn budget in the replayed run. Click to enlarge.
track-interval = Check interval
    .help = The time between checks in the replayed run. Click to enlarge.
track-max_idle = Max idle
    .help = The longest wait before a spawn is forced. Click to enlarge.
track-hp_scale = Enemy HP scale
    .help = What multiplies an enemy's HP when it spawns. Click to enlarge.
track-dps = Player DPS
    .help = This player's damage a second to each target. Click to enlarge.
track-health = Player health
    .help = The player's health in the replayed run. Click to enlarge.
track-survival = Survival
    .help = The share of runs in which this player is still alive. The dashed lines are the other players. Click to enlarge.
lanes-summary = The windows of { $count } enemies, with their spawns in the replayed run. The Enemies tab has the same as a table.
previous-lanes = Previous enemies
next-lanes = Next enemies
lane-page = Page { $page } of { $pages }
event-lane = Bosses and waves
marker-keeping = { $name }, up to { $count } alive
marker-unreached = { $name }: not in this run
events-summary = { $count } events, with their warnings. The Events tab has the same as a table.
timeline-csv-help = Download the timeline's numbers.
csv-seconds = Elapsed seconds
csv-p5 = 5% point
csv-p95 = 95% point
csv-reach-least = Reachable, least
csv-reach-most = Reachable, most

## Replay


play = Play (Space)
pause = Pause (Space)
step-back = Previous decision (,)
step-forward = Next decision (.)
speed = Speed
replayed-run = Replayed run
pick-typical = Typical
    .help = The run that is nearest to the median in length, time in the band and skill.
pick-worst = Worst
    .help = The earliest death or, if nobody dies, the least time in the band.
pick-best = Best
    .help = The longest run, with the most time in the band.
run-number = Run
run-number-help = Which run of this seed is replayed. It stays when you edit, so the same luck meets your change.
arena = A schematic of the battle.
arena-status = { $alive } alive · HP { $health }
    .unrecorded = Too many enemies to record · HP { $health }
arena-skill = Skill { $skill }
arena-skill-help = What multiplies the player's DPS in this run.
arena-warning = { $name } in { $seconds }{ "\u00A0" }s
arena-died = The player died at { $time }
arena-survived = The player survived
arena-stalled = Stalled at { $time }

## Decision log


log = Decisions, latest first
log-outcome = Decision
log-reason = Why
log-empty = Nothing has happened yet. Press Play.
log-cut-short = Why (only the first 200,000 are kept)
log-paused = Paused
    .reason = An enemy of a pausing event is alive.
log-capped = Capped
    .reason = The limit of { $cap } alive is reached.
log-empty_pool = Empty pool
    .reason = No enemy is in its window and under its own cap.
log-starved = Starved
    .reason = Has { $budget }, needs { $cost } for the cheapest, { $name }.
log-skipped = Skipped
    .reason = Rolled { $roll }, under the { $chance } chance.
log-spawned = Spawned { $name }
log-forced = Forced { $name }
log-drawn = { $share } of the affordable weight; paid { $paid }.
log-idle = Idle { $idle }, limit { $limit }.
log-free = The cost of { $cost } is waived.
log-borrowed = Paid { $cost } from { $budget }, on credit.
log-event = Event: { $name }
log-event-free = On the timetable, at no cost.
log-event-pausing = On the timetable. Checks pause while it lives.
log-event-short = { $count } of { $wanted }: enough are alive, or the enemy is gone.
log-steady = Held steady
log-stuck = At its clamp
log-sped-up = Sped up
log-slowed-down = Slowed down
log-under = { $gap } under target. Income { $factor }, interval { $interval }.
log-over = { $gap } over target. Income { $factor }, interval { $interval }.
