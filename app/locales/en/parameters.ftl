## Project


project-name = Project name
    .help = It also names the files that you save and export.
project-sources = Linked files
    .help = The file that each list was imported from, and is saved back to.
source-numbered = File { $number }
source-destination = List
    .help = The list that the file was imported into.
    .roster = Roster
    .waves = Waves
    .items = Items
    .enemies = Enemies
    .pool = Affix pool
    .grades = Grades
    .prestige = Prestige
    .builds = Builds
    .cards = Cards
    .run_enemies = Run enemies
    .relics = Relics
    .classes = Classes
    .deck = Starter deck
    .players = Players
source-file = File name
    .help = What the file was called when it was imported.
source-token = Link
    .help = What this browser finds its copy of the file by.
source-next_key = Next row key
    .help = It keeps a new row from being taken for one that was removed.
project-spawn = Spawn
    .help = Enemies over time, from a director, a timetable or both.

## Curves


curve-keys = Keys
    .help = The points that the curve passes through.
key-numbered = Key { $number }
key-x = Position
    .help = Where the key lies. It must stay between its neighbours.
key-y = Value
    .help = The curve's value at this key.
key-shape = To next key
    .help = How the curve goes on from this key to the next.
    .linear = Linear
    .step = Step
    .exponential = Exponential
    .smooth = Smooth
    .bezier = Bézier
key-in_slope = Slope in
    .help = The slope with which the curve reaches this key.
key-out_slope = Slope out
    .help = The slope with which the curve leaves this key.
key-in_weight = Weight in
    .help = How far the incoming slope reaches, as a share of the span. Blank is a third.
key-out_weight = Weight out
    .help = How far the outgoing slope reaches, as a share of the span. Blank is a third.

## The run


spawn-kind = Run
spawn-duration = Duration
    .help = How long a run lasts if the player survives. Other times stay where they are.
spawn-tick = Tick
    .help = The step of the simulation.
spawn-clock = Clock
    .help = Whether times are shown and typed as elapsed or as remaining. Files always hold elapsed seconds.
    .up = Counts up
    .down = Counts down
spawn-max_alive = Max alive
    .help = With this many enemies alive, checks and repeating events spawn nothing.
spawn-phases = Phases
    .help = Named stretches of the run, each with figures of its own.
spawn-hp_scale = Enemy HP scale
    .help = An enemy's HP is multiplied by this at the time that it spawns.
spawn-enemies = Enemies
    .help = The roster.
spawn-director = Director
    .help = Buys enemies from a budget that grows with time. Without it, only events spawn.
spawn-events = Events
    .help = Bosses and waves, which spawn on a timetable and cost nothing.
spawn-players = Players
    .help = The player models that the design is tried against.

## Phases


phase-kind = Phase
phase-numbered = Phase { $number }
phase-add = Add phase
phase-name = Name
    .help = It is shown on the timeline and in the results.
phase-from = Starts
    .help = The phase lasts until the next one starts.

## Enemies


enemy-kind = Enemy
enemy-numbered = Enemy { $number }
enemy-add = Add enemy
enemy-id = ID
    .help = What your game calls it. Events follow when you change it.
enemy-name = Name
    .help = What Ballast shows. If it is blank, the ID is shown.
enemy-cost = Cost
    .help = What the director pays for one.
enemy-points = Points
    .help = What one adds to presence while it lives.
enemy-weight = Weight
    .help = Its odds among the affordable enemies. At 0 the director never draws it.
enemy-from = Window opens
    .short = From
    .help = When it joins the spawn pool.
enemy-to = Window closes
    .short = To
    .help = When it leaves the spawn pool.
enemy-hp = HP
    .help = Its hit points, before the HP scale.
enemy-damage = Damage
    .help = What it deals a second while in range, before dodging.
enemy-approach = Approach
    .help = The time from its spawn until it is in range, and can hit and be hit.
enemy-pack = Pack size
    .short = Pack
    .help = Up to this many spawn at once, as far as budget and caps allow.
enemy-max_alive = Own max alive
    .short = Max
    .help = It leaves the pool while this many of it live. Blank is no limit.

## Director


director-kind = Director
director-initial_budget = Initial budget
    .help = The spawn budget when the run starts.
director-income = Income
    .help = The budget gained a second, before feedback.
director-target = Target presence
    .help = The presence that the director steers towards.
director-max_idle = Max idle
    .help = After this long without a spawn, the next check must spawn.
director-interval = Check interval
    .help = The time between checks at the start. Each check may buy one enemy or pack.
director-interval_min = Shortest interval
    .help = Feedback cannot make checks more frequent than this.
director-interval_max = Longest interval
    .help = Feedback cannot make checks rarer than this.
director-skip = Skip chance
    .help = The chance that a check passes although it could buy.
director-skip_adjust = Skip adjustment
    .help = Added to the skip chance above the band or while saving up, and taken off below the band.
director-skip_min = Lowest skip chance
    .help = The adjusted skip chance never falls below this.
director-skip_max = Highest skip chance
    .help = The adjusted skip chance never rises above this.
director-when_broke = When broke
    .help = What an overdue check does when it can afford nothing: spawn the cheapest on credit, spawn it free, or wait.
    .borrow = Borrow
    .free = Spawn free
    .wait = Wait
director-feedback = Feedback
    .help = Nudges income and the check interval while presence is outside the band.

## Feedback


feedback-kind = Feedback
feedback-every = Adjust every
    .help = The time between adjustments.
feedback-band = Band
    .help = How far presence may stray from the target, either way, before the director reacts.
feedback-step = Step
    .help = Each adjustment aims this far above or below the present value.
feedback-lerp = Smoothing
    .help = The part of the step that each adjustment takes: 1 is all of it.
feedback-income_min = Lowest income
    .help = Feedback cannot take income below this multiple of its curve.
feedback-income_max = Highest income
    .help = Feedback cannot take income above this multiple of its curve.

## Events


event-kind = Event
event-numbered = Event { $number }
event-add = Add event
event-enemy = Enemy
    .help = What the event spawns.
event-start = Starts
    .help = At a fixed time, or a delay after the event before it in the list has ended, or after that event's whole wave is dead.
    .at = At a time
    .after_end = After previous
    .after_clear = After a clear
event-at = Time
    .help = When it first fires, if it starts at a time.
event-delay = Delay
    .help = The wait after the event before it, if it starts after that one.
event-count = Count
    .help = How many spawn at each firing.
event-hp_multiplier = HP multiplier
    .short = HP ×
    .help = It applies on top of the HP scale.
event-warning = Warning
    .help = How long before the event the player is warned.
event-pause = Pause the director
    .short = Pauses
    .help = Checks are paused while one of this event's enemies lives.
event-every = Repeat every
    .short = Every
    .help = Blank fires once. A repeating event obeys the max alive.
event-until = Repeat until
    .short = Until
    .help = The last time at which it may fire. Blank is the end of the run.
event-times = Number of firings
    .short = Times
    .help = It stops after this many. Blank is no limit.
event-keep = Keep alive
    .short = Keep
    .help = Each firing only tops this enemy up to this many alive.
event-same_wave = Same wave as previous
    .short = Same wave
    .help = It is one wave with the event before it. An event that starts after a clear waits for all of that wave.
enemy-unmodelled = Other columns
    .help = The cells of your table that have no use here. They are kept and exported.
event-unmodelled = Not modelled
    .help = Further enemies that your table names for this wave. They are kept and exported, but not spawned.

## Players


player-kind = Player
player-numbered = Player { $number }
player-add = Add player
player-id = ID
    .help = What the command line calls this player model.
player-name = Name
    .help = What Ballast shows. If it is blank, the ID is shown.
player-dps = DPS
    .help = The damage a second dealt to each target, over the run.
player-targets = Targets
    .help = How many enemies in range are hit at once, the oldest first.
player-spread = Skill spread
    .help = How much DPS varies from run to run. At 15%, two runs in three are within about 15% of the curve.
player-hp = HP
    .help = The player's full health.
player-regen = Regeneration
    .help = The health regained a second.
player-dodge = Dodge
    .help = The share of the enemies' damage that the player avoids.
