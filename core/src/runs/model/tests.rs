use serde_json::json;

use crate::rng::{Purpose, Stream};
use crate::runs::Room;
use crate::runs::testing::design;
use crate::testing::assert_near;

const DRAWS: u32 = 6_000;

fn lucks() -> impl Iterator<Item = Stream> {
    (0..DRAWS).map(|run| Stream::new(1, run, Purpose::Loot))
}

fn share(hits: impl Iterator<Item = bool>) -> f64 {
    hits.filter(|hit| *hit).count() as f64 / f64::from(DRAWS)
}

#[test]
fn a_pool_has_the_class_its_job_and_the_classless() {
    let model = design(json!({
        "rarities": [{"id": "starter", "weight": 0}],
        "cards": [
            {"id": "classless"}, {"class": "hero"}, {"class": "knight"}, {"class": "monk"}, {"class": "nobody"},
            {"curse": true}, {"kind": "Status"}, {"rarity": "starter"},
        ],
    }));

    assert_eq!(model.pool(0, None), [0, 1]);
    assert_eq!(model.pool(0, Some(1)), [0, 1, 2]);
    assert_eq!(model.pool(0, Some(2)), [0, 1, 3]);
    assert_eq!(model.pool(9, Some(9)), [0]);
}

#[test]
fn offers_are_distinct_and_follow_the_rarities() {
    let model = design(json!({
        "rarities": [{"id": "common", "weight": 6}, {"id": "uncommon", "weight": 3}],
        "cards": [{"rarity": "common"}, {"rarity": "uncommon"}, {"rarity": "unlisted"}],
    }));
    let offers: Vec<_> = lucks().map(|luck| model.loot.cards(0, None, 2, luck)).collect();

    assert!(offers.iter().all(|offer| offer.len() == 2 && offer[0] != offer[1]));
    assert_near(share(offers.iter().map(|offer| offer[0] == 0)), 0.6, 0.02);
    // The rarest comes first, after the common one, or after the uncommon one.
    assert_near(share(offers.iter().map(|offer| offer.contains(&2))), 0.1 + 0.6 / 4.0 + 0.3 / 7.0, 0.02);
    assert!(lucks().take(50).all(|luck| model.loot.cards(0, None, 8, luck).len() == 3));
}

#[test]
fn holding_a_relic_changes_only_the_draws_that_gave_it() {
    let model = design(json!({"relics": [{}, {}, {}, {"in_pool": false}]}));

    for luck in lucks().take(200) {
        let (free, holding) = (model.loot.relic(&[], luck.clone()), model.loot.relic(&[1], luck.clone()));
        assert!(matches!(holding, Some(0 | 2)) && (free == holding || free == Some(1)));
        assert_eq!(model.loot.relic(&[2, 0, 1], luck), None);
    }
    assert_near(share(lucks().map(|luck| model.loot.relic(&[], luck) == Some(2))), 1.0 / 3.0, 0.02);
}

#[test]
fn encounters_have_uniform_counts_from_the_acts_roster() {
    let enemies = json!([{"last_act": 1}, {"first_act": 2}, {"tier": "elite"}, {"tier": "boss"}, {"tier": "odd"}]);
    let usual = json!({"least_normals": 1, "most_normals": 3, "least_escorts": 0, "most_escorts": 2});
    let reversed = json!({"least_normals": 3, "most_normals": 1, "least_escorts": 2, "most_escorts": 0});

    for (maps, act, normal) in [(usual, 1, 0), (reversed, 2, 1)] {
        let model = design(json!({"maps": maps, "enemies": enemies}));
        let model = &model;
        let met = |room| lucks().map(move |luck| model.roster(act).encounter(&model.runs.maps, room, luck));
        for count in 1..=3 {
            let escorted = [&[2][..], &vec![normal; count - 1]].concat();
            assert_near(share(met(Room::Combat).map(|met| met == vec![normal; count])), 1.0 / 3.0, 0.02);
            assert_near(share(met(Room::Elite).map(|met| met == escorted)), 1.0 / 3.0, 0.02);
        }
        assert!(met(Room::Boss).all(|met| met == [3]));
    }
}

#[test]
fn unlocks_add_and_replace_cards_in_the_order_of_the_list() {
    let model = design(json!({"unlocks": [
        {"effect": "card", "card": "lance", "value": 2, "replaces": "jab"},
        {"effect": "card", "card": "palm", "value": 9, "replaces": "lance"},
        {"effect": "card", "card": "stone", "value": 1},
        {"effect": "card", "card": "stone", "value": 1, "replaces": "nothing"},
        {"effect": "card", "card": "stone", "value": 1e9},
    ]}));
    let deck = |unlocks: &[usize]| model.start.outfit(0, unlocks).deck;

    assert_eq!(deck(&[]), [0; 5]);
    assert_eq!(deck(&[0, 0]), [1, 1, 0, 0, 0]);
    assert_eq!(deck(&[2, 1, 0]), [2, 2, 0, 0, 0, 3]);
    assert_eq!(deck(&[1, 3, 99]), [0; 5]);
    assert_eq!(deck(&[4]).len(), 1_000);
}

#[test]
fn the_pay_of_a_win_is_rounded_down_exactly() {
    let pay = |money: f64, penalty: f64| {
        let ascension = json!([{"effect": "win_money", "value": penalty}]);
        design(json!({"economy": {"win_money": money}, "ascension": ascension})).win_money(1)
    };

    assert_eq!([0, 4, 5, 9, 10, 99].map(|level| design(json!({})).win_money(level)), [15, 15, 11, 11, 7, 7]);
    assert_eq!([pay(10.0, -0.9), pay(45.0, 1.8), pay(15.0, -3.0), pay(1e9, 1e6)], [1, 126, 0, u32::MAX]);
}
