## Classes and cards


problem-no_classes = There is no class to start as
    .detail = A run needs a class that is not a second job.
    .remedy = Add a class and give it a starter deck.
problem-deck_empty = A starter deck is empty
    .detail = { $name } starts with no cards.
    .remedy = Add cards to its deck, or make it a second job of another class.
problem-unknown_card = A card is unknown
    .detail = { $place }: no card has the ID “{ $text }”.
    .remedy = It is left out. Choose a card that exists, or add this one.
problem-unknown_class = A class is unknown
    .detail = { $place }: no class has the ID “{ $text }”.
    .remedy = Choose a class that exists, or add this one.
problem-job_of_job = A second job belongs to another job
    .detail = { $name } follows { $parent }, which is itself a second job.
    .remedy = It is never offered. Have it follow a starting class.
problem-card_pool_empty = A class has no cards to be offered
    .detail = No card that can be offered is in the pool of { $name }.
    .remedy = Rewards and shops offer it none. Give a card this class, or no class.
problem-endless_loop = A card may loop for ever
    .detail = { $name } pays for itself and draws.
    .remedy = A turn with 200 plays counts as a stall. Raise its cost, or have it exhaust.
problem-partly_modelled = Partly modelled
    .detail = { $name } has fields that Ballast does not simulate: { $fields }.
    .remedy = They are kept and exported. Its figures leave them out.
problem-open_question = Rests on a guess
    .detail = The files do not say this, so Ballast has guessed it.
    .remedy = Confirm it under Check these first, or type your own value.

## Acts and enemies


problem-act_without_boss = An act has no boss
    .detail = Acts with no boss in their roster: { $acts }.
    .remedy = Add a boss, widen the acts of one, or have fewer acts.
problem-act_without_normal = An act has no normal enemy
    .detail = Acts with no normal enemy in their roster: { $acts }.
    .remedy = Add normal enemies, widen their acts, or have fewer acts.
problem-act_without_elite = An act has no elite
    .detail = Acts with elite nodes and no elite in their roster: { $acts }.
    .remedy = Add an elite, widen the acts of one, or set the weight of elite nodes to 0.
problem-few_normals = The first act has few normal enemies
    .detail = It has { $count }, and should have at least { $least }.
    .remedy = The same fights come again and again. Add normal enemies to act 1.
problem-acts_reversed = An enemy's last act is before its first
    .detail = { $name }: from act { $first } to act { $last }.
    .remedy = It is never met. Change one of the two acts.
problem-counts_reversed = The most enemies at a node are fewer than the least
    .detail = { $place } is { $max }, and the least is { $min }.
    .remedy = The number is drawn between the two. Change one of them.
problem-weights_all_zero = Every weight is zero
    .detail = { $of ->
         [intents] Every intent of { $name } has a weight of 0.
         [pool] Every card in the pool of { $name } has a rarity with a weight of 0.
        *[band] { $place }: every node type of these rows has a weight of 0.
        }
    .remedy = There is nothing to draw from. Give at least one a weight above 0.
problem-no_intents = An enemy has no intent
    .detail = { $name } never acts.
    .remedy = Give it an intent, such as an attack.
problem-intent_without_effect = A buff or a debuff does nothing
    .detail = { $place }: it is blank or 0.
    .remedy = Choose what it gives, and an amount other than 0.

## Relics and unlocks


problem-unknown_relic = A relic is unknown
    .detail = { $place }: no relic has the ID “{ $text }”.
    .remedy = It is left out. Choose a relic that exists, or add this one.
problem-relic_cannot_act = A relic cannot act at its hook
    .detail = { $name } acts after the fight, when only money, healing and max HP have an effect.
    .remedy = Choose another hook, or one of those effects.
problem-unlock_gives_nothing = An unlock gives nothing
    .detail = { $place }: buying { $name } changes nothing.
    .remedy = Give it an amount, a relic or a card. A card that it replaces must be in a starter deck.

## Deck files, and cards from a table


file-deck_cards = Cards: { $number }
    .missing = Not given, so there is no deck to play.
file-deck_enemies = Enemies: { $number }
    .missing = Not given, so there is nothing to fight.
file-deck_relics = Relics: { $number }
    .missing = Not given. It is optional.
destination-cards = Cards
destination-run_enemies = Enemies of runs
destination-relics = Relics
destination-classes = Classes
destination-deck = Starter deck
destination-players = Spawn players
effect-fields_unmodelled = Kept but not simulated, so their rows are partly modelled: { $names }.
effect-kinds_unknown = Cards of these kinds are played like skills: { $names }.
effect-classes_added = These classes are added, with assumed HP: { $names }.
effect-decks_made_up = These classes get a guessed starter deck, for you to check: { $names }.
effect-cards_missed = Decks, intents or unlocks still name these cards, which will be gone: { $names }.
effect-enemies_lacking = There is nothing to fight until enemies come in, from a table or from { $names }.
