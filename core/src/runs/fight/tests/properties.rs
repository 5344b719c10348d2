//! What holds in every fight.

use proptest::prelude::*;

use super::*;
use crate::runs::{Outcome, Side, Stall};
use crate::testing::quick;

/// Calls `check` with the fight before and after each step of aimless play.
fn each_step(seed: u32, wild: bool, mut check: impl FnMut(&Bout, &Bout)) {
    let mut dice = Stream::new(seed, 0, Purpose::Whim);
    let (hp, act, ascension) =
        ([50, i32::MAX][usize::from(wild) & seed as usize], 1 + dice.below(20) / 9, dice.below(6));
    let mut bout = Bout::with(&model(&any_design(seed, wild)), seed, |lineup| Lineup { hp, act, ascension, ..lineup });
    while bout.outcome().is_none() {
        let before = bout.clone();
        bout.wander(&mut dice);
        check(&before, &bout);
    }
}

fn all_cards(bout: &Bout) -> Vec<usize> {
    let piles = bout.piles();
    [bout.hand(), piles.draw, piles.discard, piles.gone].concat()
}

proptest! {
    #![proptest_config(quick(300))]

    #[test]
    fn cards_are_conserved(seed: u32, wild: bool) {
        each_step(seed, wild, |before, after| {
            let (mut expected, mut found) = (all_cards(before), all_cards(after));
            for event in &after.events {
                if let Event::Acted { intent, .. } = event {
                    expected.extend(intent.card.iter().cycle().take(intent.count as usize));
                }
            }
            assert_eq!(expected.len() >= 1000, after.outcome() == Some(Outcome::Stalled(Stall::Cards)));
            expected.truncate(1000);
            expected.sort_unstable();
            found.sort_unstable();
            assert_eq!(found, expected);
            assert!(after.hand().len() <= after.model.runs.fights.hand as usize);
        });
    }

    #[test]
    fn the_intent_shown_is_the_one_executed(seed: u32, wild: bool) {
        each_step(seed, wild, |before, after| {
            let mut shown = None;
            for (at, event) in after.events.iter().enumerate() {
                match *event {
                    Event::Acted { enemy, intent } => {
                        assert_eq!(intent, before.intent(&before.model, enemy));
                        shown = Some(intent);
                    }
                    Event::Hit { on: Side::Player, lost, blocked } => {
                        let is_fatal = at + 1 == after.events.len() && after.outcome() == Some(Outcome::Lost);
                        assert!(lost + blocked == shown.unwrap().value || is_fatal);
                    }
                    Event::Blocked { on: Side::Enemy(_), amount } => assert_eq!(amount, shown.unwrap().value),
                    _ => {}
                }
            }
        });
    }

    #[test]
    fn fighters_stay_in_range_and_the_outcome_fits_them(seed: u32) {
        each_step(seed, true, |_, after| {
            for fighter in after.enemies().iter().map(|enemy| enemy.fighter).chain([after.player()]) {
                assert!((0..=fighter.max_hp).contains(&fighter.hp) && fighter.block >= 0, "{fighter:?}");
                assert!(fighter.conditions[Condition::Thorns as usize..].iter().all(|level| *level >= 0));
            }
            assert_eq!(after.outcome() == Some(Outcome::Lost), after.player().hp == 0);
            assert_eq!(after.outcome() == Some(Outcome::Won), after.enemy_hps().iter().all(|hp| *hp == 0));
        });
    }
}

#[test]
fn conditions_saturate_in_both_directions() {
    let cards = json!([{"cost": 0, "strength": HUGE, "dex": -1e9, "block": 1}, {"damage": HUGE, "hits": 1000}]);
    let mut bout = Bout::of_deck(&model(&json!({"cards": cards, "enemies": [post(HUGE)]})), &[0, 0, 0, 0, 1], 0);

    bout.play(0, 0).play(0, 0).play(0, 0).play(0, 0).play(1, 0);
    assert_eq!(bout.player().conditions[..2], [i32::MAX, -i32::MAX]);
    assert_eq!(bout.outcome(), Some(Outcome::Won));
}
