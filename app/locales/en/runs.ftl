## The page

no-runs = This project has no runs yet
no-runs-help = Bring your cards, enemies and relics, and see where runs end and which cards are out of line.
sample-runs-added = Added the sample's runs. Undo takes it back.
import-runs-title = Import cards, enemies and relics
import-runs-invitation = Drop your data files or their folder here, or paste a table of cards.
import-runs-expectation = cards.json, enemies.json and relics.json; or a table with a row for each card. Export the sample's to see their shape.
runs-no-findings = Nothing is missing or at odds in the design.
runs-view = View
    .results = Results
    .maps = Maps
    .content = Content
    .lab = Fight lab
    .career = Career
    .playtest = Playtest
bot = Bot
    .random = Random bot
    .greedy = Greedy bot
    .search = Search bot
bot-about = Bots see only what a player sees.
    .random = plays any card that it can, and chooses paths and rewards by chance. It is the floor.
    .greedy = plays the card that looks best now, and looks one step along the map. It stands for a hasty player.
    .search = tries up to 2,000 ways to play each turn, and plans its whole path. It stands for a careful player.
ascension-level = Ascension { $number }
act-number = Act { $number }
place-row = Act { $act }, step { $row }
place-boss = Act { $act } boss
room = Node
    .combat = Combat
    .elite = Elite
    .shop = Shop
    .rest = Rest
    .treasure = Treasure
    .boss = Boss
card-count = { $count ->
     [one] 1 card
    *[other] { $count } cards
    }
soul-count = { $count ->
     [one] 1 soul
    *[other] { $count } souls
    }
note-count = { $count ->
     [one] 1 note
    *[other] { $count } notes
    }

## Figures and charts

interval-terms = { $basis }. 95% interval: { $low } to { $high }.
basis-runs = From { $number } runs
basis-job = From the { $number } runs that got as far as taking this job
basis-fights = From { $number } fights
basis-meetings = From the { $number } runs that met it
basis-pairs = From { $number } runs, each with and without the card
basis-careers = From { $number } careers
no-detectable-change = No detectable change
points = { $amount } pts
series-summary = { $name }. The highest is { $most }, at { $place }.
copy-data = Copy the data of { $name }
band-low = { $name } low
band-high = { $name } high

## Results

class-wins = { $name } wins
no-run-enemies = There is nothing to fight yet, so there are no win rates. Add enemies, or drop enemies.json here.
no-run-boss = No run is a victory, and there is no win rate, until every act has a boss. Acts with none: { $acts }.
no-classes = There is no class to start a run as.
runs-stalled = { $number } of { $all } runs stalled, and count as defeats. { $cause }
fights-stalled = Stalled fights, which count as lost: { $number }. { $cause }
stall = Stall
    .turns = A fight reached 100 turns.
    .cards = A fight reached 1,000 cards.
    .plays = A turn reached 200 plays.
    .effects = A turn reached 10,000 effects.
along-the-run = Along the run
where-runs-end = Where runs end
    .help = The share of all runs that are lost at each node. Click a bar to replay one of them.
nobody-ends-here = No run was lost there.
hp-along = HP
    .help = Of the runs that leave each node alive: the median, and the band from the 10th to the 90th percentile.
money-along = Money ({ $name })
median-and-spread = Median and 10–90%
run-metric-nodes = Nodes reached
    .help = The nodes that a run enters, on average.
run-metric-turns = Turns a fight
    .help = The turns that a fight takes, on average.
run-metric-hp_lost = HP lost a fight
    .help = The HP that a fight costs, on average.
run-metric-deck_size = Final deck
    .help = The cards in the deck when a run ends.
run-metric-souls = Souls a run
    .help = The souls that a run earns.
deadliest = Deadliest encounters
encounter = Encounter
    .help = The fights of one act with the same enemies. Click a name to edit the enemy.
encounter-ends = Runs ended
    .help = The share of all runs that end here.
encounter-lost = Fights lost
    .help = The share of these fights that are lost.
encounter-hp = HP lost
    .help = The HP that this fight costs, on average.
try-in-lab = Try it in the fight lab
win-rates = Win rate: { $name }
    .help = A second job's rate is among the runs that got as far as taking it. The levels that are not chosen rest on a quarter of the runs.
card-worth = Card worth
    .help = How the win rate changes when one copy of a card joins the deck, on the same seeds. A second job's card joins with the job. Cards that are far from the rest are marked.
worth-measure = Measure
runs-so-far = { $done } of { $all } runs
worth-reach = Nodes reached: { $amount }
worth-nodes = { $amount } nodes
worth-over = ▲ Too strong
worth-under = ▼ Too weak

## Maps

act-map = Map
node-label = { $name }, step { $row }, lane { $column }
map-run = Run
    .help = Which run of this seed. Each has its own maps and luck.
another-map = Next run's map
bands-hint = Node weights
node-shares = Share of nodes
nodes-drawn = On the maps
    .help = Among all the nodes of generated maps.
nodes-walked = Entered
    .help = Among the nodes that the bot enters with the chosen class.
act-multiplier = Multiplier
tier-hp = { $name } HP

## Content

shelf = Content
    .codex = Codex
    .cards = Card table
    .enemies = Enemies
    .relics = Relics
    .classes = Classes
    .economy = Economy and ascension
codex-hint = Click a card to edit it. Its text follows from its effects.
card-text = Text
    .help = Made from its effects.
class-pool = Pool
    .help = The cards that belong to it.
ascension-step = Level
    .help = Each level has the penalties above it too.
ascension-hint = Ascension
rarities-hint = Rarities
enemies-hint = Select an enemy to edit its intents
classes-hint = Select a class to edit its deck
new-card = New card
new-foe = New enemy
new-relic = New relic
new-class = New class
new-unlock = New unlock
hp-by-act = HP in { $list }
in-no-act = It is in no act.
not-modelled = Kept, but not simulated: { $names }

## The texts of cards, intents, relics and unlocks

costs-energy = Costs { $count }.
effect-damage = Damage
    .one = Deal { $amount } damage.
    .all = Deal { $amount } damage to all enemies.
effect-pierce = Piercing damage
    .one = Deal { $amount } damage through block.
    .all = Deal { $amount } damage to all enemies, through block.
effect-block = Gain { $amount } block.
effect-heal = Heal { $amount } HP.
effect-energy = Gain { $amount } energy.
effect-gain = Gain { $amount } { $name }.
effect-lose = Lose { $amount } { $name }.
effect-inflict = Inflict
    .one = Apply { $amount } { $name }.
    .all = Apply { $amount } { $name } to all enemies.
effect-draw = Draw { $amount }.
effect-discard = Discard { $amount } at random.
effect-curse = Curse.
effect-unplayable = Unplayable.
effect-exhaust = Exhaust.
effect-end-turn = In hand at the turn's end, take { $amount } damage.
effect-money = Gain { $amount }.
effect-max-hp = Maximum HP +{ $amount }.
block-means = Block: absorbs damage until its holder's next turn.
exhaust-means = Exhaust: once played, it is gone for this fight.
power-means = Power: it is played once, and lasts for the fight.
condition-means = Conditions
    .strength = adds to each hit.
    .dex = adds to the block that is gained.
    .thorns = hurts an attacker for each hit.
    .weak = deals { $weak }× damage. Falls by 1 after its holder's turn.
    .vuln = takes { $vulnerable }× damage. Falls by 1 after its holder's turn.
    .poison = hits at the start of its holder's turn, then falls by 1.
deed-attack = Attack { $amount }
deed-defend = Block { $amount }
deed-buff = Gain { $amount } { $name }
deed-debuff = Apply { $amount } { $name }
deed-add = Add { $name }
deed-none = Does nothing
boon-money = Start with an extra { $amount }.
boon-hp = Start with { $amount } more HP.
boon-relic = Start with { $name }.
boon-card = Add { $name } to the starter deck.
boon-swap = { $name } in place of { $old }.

## The fight lab

lab-lineup = The two sides
lab-add-enemy = Add an enemy…
lab-add-card = Add a card…
lab-add-relic = Add a relic…
lab-act = Act
    .help = The enemies get this act's multiplier.
lab-hp = HP
    .help = The player's HP as the fight begins, which is also the maximum. It follows the ascension's starting HP.
lab-starter = Use the starter deck of { $name }
lab-no-enemy = Add an enemy to fight.
lab-partly-modelled = A card of this deck is only partly modelled.
one-fewer = One fewer: { $name }
one-more = One more: { $name }
fights-won = Fights won
fight-hp-lost = HP lost
fight-turns = Turns
share-of-fights = Share of fights
distribution = { $name }: median { $median }, and { $low } to { $high } in 8 fights of 10
    .help = The share of fights with each value, lost ones included.

## Career

first-victory = First victory
    .when = in run { $number }
every-unlock = Every unlock
    .when = after run { $number }
milestone = When
    .later = not by run { $number }
    .free = at once
    .free-terms = What is free is taken before the first run.
milestone-terms = The median. A tenth of careers get there by run { $early }, and nine tenths by run { $late }. { $share } do within { $length } runs.
career-count = { $number } careers
    .help = Each plays the chosen class again and again, at the chosen ascension or up from it, and buys the cheapest unlock as soon as it can.
career-climbs = Go up a level after each victory
career-length = Runs in a career
    .help = How many runs each career plays, up to 200.
nth-run = Run { $number }
career-won = Win rate by run
    .help = The share of careers that win their nth run, with its 95% interval.
career-souls = Souls earned
    .help = All that have been earned by the end of each run, on average.
career-unlocks = Unlocks owned
    .help = After the purchases that follow each run, on average.
career-level = Ascension
    .help = The level at which each run is played, on average.
bought-after = Bought after run
    .help = The median run after which it is bought.
unlock-text = Effect
    .help = Select the row to choose its relic or card.
unlocks-hint = The soul shop: change a price or an effect

## The lobby

lobby = Lobby
lobby-start = Start run
lobby-shop = Soul shop
lobby-board = Board
lobby-record = Runs: { $runs } · victories: { $victories }
playtest-about = Play your design by hand, on the engine that the figures come from. Souls, unlocks, notes and a run in progress are kept in this browser, and are not part of the project.
playtest-unreadable = The saved playtest could not be opened. It has been kept aside.
own-ascension = Ascension of this run
start-hint = A victory opens the next level.
starts-with = { $hp } HP · { $money }
starts-relics = Relics: { $names }
starts-jobs = Second jobs: { $names }
start-as = Start as { $name }
watch-hint = Or watch a simulated run ({ $name }), and take over at any point.
watch-run = Watch
shop-hint = Bosses give souls once you hold a second job. An unlock holds from the next run on.
shop-empty = The design has no unlocks. Add them under Career.
souls = Souls
    .help = Type a number to try a later point of a career.
profile-reset = Start as a new player
    .done = Your souls, unlocks and record are back at nothing.
owned = Owned
buy-for = Buy for { $price }
board-empty = No notes yet. A note that you leave during a run comes here with its place.
note-prompt = A note for the board
note-post = Post
note-posted = The note is on the board.
note-restore = Bring the note back

## A run

watching-run = Simulated run { $number }
close-replay = Close replay
give-up = Give up
walk-outdated = The design has changed since this run began.
walk-renew = Use my edits
    .help = Plays the same moves again under the present design, for as long as they are allowed.
walk-renewed = The run now has your edits. Moves kept: { $kept } of { $all }.
walk-class-gone = This run's class is no longer in the design.
choose-path = Choose your way
run-history = Moves of the run
run-play = Play
run-pause = Pause
previous-node = Previous node
next-node = Next node
move-back = One move back
move-forward = One move forward
next-move = Next: { $name }
    .help = Make a move of your own to take over from here.
move-go = go to { $name }
move-play = play { $name }
move-take = take { $name }
move-buy = buy { $name }
move-on = Move on
hand-over = Hand over to { $name }
    .help = The bot plays from here to the end. You can take over again at any point.
fight-won = The fight is won
reward-gains = You gain { $list }.
reward-choose = Take one card, or none.
take-none = Take none
found-relic = You find { $name }.
found-nothing = There is no relic left to find.
you-have = You have { $amount }.
rested = You rest, and heal { $amount } HP.
choose-job = Choose a second job
job-pool = Rewards and shops then also offer:
become = Become { $name }
run-won = Victory
run-lost = Defeat
run-stalled = The fight stalled
beaten-by = Beaten by { $names }.
souls-kept = Souls that you keep: { $count }
replay-earns-nothing = A simulated run earns no souls for your lobby.
back-to-lobby = Back to the lobby
held-deck = Deck

## A fight

hand = Hand
turn-number = Turn { $number }
energy-left = Energy { $left } / { $all }
end-turn = End turn
choose-target = Choose a target. Escape puts the card back.
fight-keys = Click a card, or press its number. E ends the turn, and Ctrl+Z takes a move back.
pile-draw = To draw
pile-discard = Discarded
pile-gone = Exhausted
fight-log = Fight log
    .hit = { $name } loses { $lost } HP
    .hit-blocked = { $name } loses { $lost } HP ({ $blocked } blocked)
    .discarded = { $name } is discarded
    .exhausted = { $name } is exhausted
    .shuffled = The discards are shuffled
    .died = { $name } is beaten
taken-over-run = Simulated run { $number }, taken over
all-hp-lost = All HP
worth-key = Percentage points of win rate. The line is the 95% interval, and a grey bar is no detectable change.
worth-outliers = Out of line: { $count }
worth-unranked = Not ranked, since their cost or all of their effect is not simulated: { $names }.
given-up = You gave the run up.
move-undone = Move taken back: { $name }
    .none = There is no move to take back.
move-redone = Move made again: { $name }
    .none = There is no move to make again.
run-through = The run is over

## Earlier states, and damage

take-back = Go back
    .help = Brings back the run, the souls and the unlocks as they were. The present ones then join this list.
    .last = Take it back
before = Before
    .gave_up = Before you gave up
    .finished = At the end of a run
    .closed = Before you closed the replay
    .redesigned = Before you used your edits
    .branched = Before you went another way
    .reset = Before you started as a new player
    .souls = Before you typed the souls
    .went_back = Before you went back
playtest-damaged = Part of the saved playtest could not be read: { $names }. It is kept as it was, and the rest is here.
    .seen = Got it
    .download = Download the damaged parts
damaged-part = Part
    .profile = the souls and unlocks
    .note = a note
    .run = a run
    .moves = the later moves of a run
    .earlier = an earlier state
    .other = another part
