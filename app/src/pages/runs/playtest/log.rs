//! What happened in a fight, in words.

use ballast_core::runs::{Event, Side, Walk};

use crate::language::{t, tr};
use crate::pages::runs::words;

/// A class of the style sheet, and the text.
pub(super) type Line = (&'static str, String);

/// Only this many of the latest events are worded.
const MOST_EVENTS: usize = 250;

/// Turn by turn, the latest turn first.
pub(super) fn lines(walk: &Walk) -> Vec<Line> {
    let events = walk.log().0;
    let events = &events[events.len().saturating_sub(MOST_EVENTS)..];
    let turns = events.chunk_by(|_, next| !matches!(next, Event::Turn(_))).rev();
    turns.flatten().filter_map(|event| line(walk, *event)).collect()
}

fn line(walk: &Walk, event: Event) -> Option<Line> {
    let (runs, enemies) = (&walk.model.runs, walk.log().1);
    let who = |side: Side| match side {
        Side::Player => words::class(runs, walk.game().job.unwrap_or(walk.setup.class)),
        Side::Enemy(at) => enemies.get(at).map(|enemy| words::enemy(runs, *enemy)).unwrap_or_default(),
    };
    let loss = |side, lost: i32, blocked: i32, cause: Option<String>| {
        let text = tr!(
            if blocked > 0 { "fight-log.hit-blocked" } else { "fight-log.hit" },
            name = who(side),
            lost = lost,
            blocked = blocked
        );
        ("effect", cause.map_or_else(|| text.clone(), |cause| format!("{cause}: {text}")))
    };
    let change = |side, name: String, amount: i32| ("effect", format!("{}: {name} {amount:+}", who(side)));

    Some(match event {
        Event::Turn(number) => ("turn", tr!("turn-number", number = number)),
        Event::Played { card, target: Some(target) } => {
            ("own", format!("{} → {}", words::card(runs, card), who(Side::Enemy(target))))
        }
        Event::Played { card, target: None } => ("own", words::card(runs, card)),
        Event::Acted { enemy, intent } => {
            ("theirs", format!("{}: {}", who(Side::Enemy(enemy)), words::shown(runs, intent)))
        }
        Event::Relic(relic) => ("own", words::relic(runs, relic)),
        Event::Hit { on, lost, blocked } => loss(on, lost, blocked, None),
        Event::Thorns { on, lost, blocked } => loss(on, lost, blocked, Some(t("intent-effect.thorns"))),
        Event::Poisoned { on, lost } => loss(on, lost, 0, Some(t("intent-effect.poison"))),
        Event::Hurt { card, lost, blocked } => loss(Side::Player, lost, blocked, Some(words::card(runs, card))),
        Event::Blocked { on, amount } => change(on, t("card-block"), amount),
        Event::Healed(amount) => change(Side::Player, t("class-hp"), amount),
        Event::Energy(amount) => change(Side::Player, t("card-gain_energy"), amount.try_into().unwrap_or(i32::MAX)),
        Event::Changed { on, condition, amount } => change(on, words::condition(condition), amount),
        Event::Discarded(card) => ("effect", tr!("fight-log.discarded", name = words::card(runs, card))),
        Event::Exhausted(card) => ("effect", tr!("fight-log.exhausted", name = words::card(runs, card))),
        Event::Shuffled => ("effect", t("fight-log.shuffled")),
        Event::Died(enemy) => ("own", tr!("fight-log.died", name = who(Side::Enemy(enemy)))),
        Event::Drew(_) => return None,
    })
}
