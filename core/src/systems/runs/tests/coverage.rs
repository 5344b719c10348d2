//! How often the 95% intervals of many small studies hold what a far larger one finds.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;

use super::*;
use crate::runs::testing::design;
use crate::stats::Figure;

const STUDIES: u32 = 300;

/// Each figure by its kind, and by what it is about.
type Figures = BTreeMap<(&'static str, String), Figure>;

/// Two short acts. A run meets one enemy again and again with a deck of its own, and a rare blow skews what it loses.
fn short_game() -> Arc<Model> {
    let enemy = |tier, hp, blow| {
        let intents = json!([{"value": blow, "weight": 12}, {"value": 5 * blow}]);
        json!({"tier": tier, "max_hp": hp, "intents": intents})
    };
    design(json!({
        "fights": {"energy": 2, "draw": 3},
        "maps": {"acts": 2, "rows": 4, "most_escorts": 1, "bands": [{"combat": 12, "elite": 1, "shop": 1, "rest": 1}]},
        "economy": {"reward_cards": 1},
        "classes": [
            {"id": "hero", "hp": 60, "deck": [{"card": "jab", "count": 3}, {"card": "guard", "count": 2}]},
            {"id": "knight", "parent": "hero", "hp": 5},
        ],
        "rarities": [{"id": "rare", "weight": 0.15}],
        "cards": [{"id": "jab", "damage": 6}, {"id": "guard", "block": 3}, {"id": "nova", "rarity": "rare", "damage": 30}],
        "enemies": [enemy("normal", 20, 4), enemy("elite", 30, 5), enemy("boss", 45, 5)],
        "unlocks": [{"id": "a", "price": 1, "effect": "hp", "value": 20}, {"id": "b", "price": 3, "effect": "hp"}],
    }))
}

fn figures(report: Report) -> Figures {
    let mut all = Figures::new();
    let mut add = |kind, about: &dyn std::fmt::Debug, figure: Option<Figure>| {
        all.extend(figure.map(|figure| ((kind, format!("{about:?}")), figure)));
    };
    match report {
        Report::Runs(report) => {
            RunMetric::ALL.iter().zip(report.metrics).for_each(|(metric, figure)| add(metric.name(), &(), figure));
            report.jobs.iter().for_each(|(job, won)| add("job", job, *won));
            report.rooms.iter().for_each(|(room, share)| add("room", room, Some(*share)));
            report.steps.iter().for_each(|step| add("ended", &(step.act, step.row), Some(step.ended)));
            for own in report.encounters {
                let about = (own.act, own.room, own.enemies);
                add("encounter's lethality", &about, Some(own.lethality));
                add("encounter's HP lost", &about, Some(own.hp_lost));
                add("encounter's turns", &about, Some(own.turns));
            }
        }
        Report::Worth(report) => {
            for own in report.cards {
                add("gain", &own.card, own.gain);
                add("reach", &own.card, Some(own.reach));
            }
        }
        Report::Fights(report) => {
            add("won", &(), Some(report.won));
            add("HP lost", &(), Some(report.hp_lost.mean));
            add("turns", &(), Some(report.turns.mean));
        }
        Report::Careers(report) => {
            for (at, run) in report.runs.iter().enumerate() {
                add("won", &at, run.won);
                add("souls", &at, Some(run.souls));
                add("unlocks", &at, Some(run.unlocks));
                add("ascension", &at, Some(run.ascension));
            }
            add("first victory", &(), report.first_victory.map(|own| own.reached));
            add("every unlock", &(), Some(report.every_unlock.reached));
        }
        Report::Maps(shares) => shares.iter().for_each(|(room, share)| add("room", room, Some(*share))),
    }
    all
}

/// Each figure's intervals must miss no more often than chance allows of 5%, in studies of each of these sizes.
#[track_caller]
fn assert_covered(question: &Question, truth_size: u32, sizes: &[u32]) {
    let runs = short_game().runs.clone();
    let study = |seed, size| {
        figures(RunsSurvey::new(runs.clone(), seed, vec![(question.clone(), size)]).finish().report(0).unwrap())
    };
    let (truth, mut narrow) = (study(0, truth_size), Vec::new());

    for &size in sizes {
        let mut counts = BTreeMap::<_, (f64, f64)>::new();
        for (name, figure) in (1..=STUDIES).flat_map(|seed| study(seed, size)) {
            let Some((truth, (low, high))) = truth.get(&name).zip(figure.interval()) else { continue };
            let (shown, missed) = counts.entry(name).or_default();
            *shown += 1.0;
            *missed += f64::from(!(low..=high).contains(&truth.mean));
        }
        for (name, (shown, missed)) in counts {
            println!("{size} {name:?} {shown} {:.3}", 1.0 - missed / shown);
            if missed > 0.05 * shown + 3.0 * (0.05 * 0.95 * shown).sqrt() {
                narrow.push(format!("{name:?} of {size}: {missed} of {shown} miss"));
            }
        }
    }
    assert!(narrow.is_empty(), "{narrow:#?}");
}

#[test]
fn intervals_of_runs_and_encounters_cover_95_percent() {
    assert_covered(&Question::Runs(Bot::Greedy, Setup::default()), 60_000, &[3, 25, 150]);
}

#[test]
fn intervals_of_careers_cover_95_percent() {
    let question = Question::Careers { bot: Bot::Greedy, class: 0, ascension: 0, length: 4, climbs: true };
    assert_covered(&question, 15_000, &[3, 20, 50]);
}

#[test]
fn intervals_of_fights_worths_and_maps_cover_95_percent() {
    let duel = Duel::of_starter(&short_game(), &Setup::default(), vec![1], 1);
    assert_covered(&Question::Fights(Bot::Greedy, duel), 60_000, &[3, 20, 200]);
    assert_covered(&Question::Worth(Bot::Greedy, Setup::default()), 8_000, &[3, 30]);
    assert_covered(&Question::Maps, 20_000, &[3, 50]);
}
