use proptest::collection::vec;
use proptest::sample::Index;

use super::*;
use crate::affix::rolls::quality::quality;
use crate::affix::{Grading, OddsRefusal, Roller, Wish};
use crate::rng::{Purpose, Stream};
use crate::testing::{assert_near, quick};

fn wish(affixes: &Affixes, wanted: &[usize], least_quality: f64) -> Wish {
    let wanted = wanted.iter().map(|index| affixes.pool.key(*index).unwrap()).collect();
    Wish { class: "weapon".into(), grade: grade(affixes, 0), wanted, least_quality }
}

fn some_of(affixes: &Affixes, picks: &[Index]) -> Vec<usize> {
    picks.iter().map(|pick| pick.index(affixes.pool.len())).collect()
}

proptest! {
    #![proptest_config(quick(500))]

    #[test]
    fn odds_agree_with_enumeration(affixes in small_designs(), picks in vec(any::<Index>(), 0..4)) {
        let wanted = some_of(&affixes, &picks);
        let want = enumerated(&affixes, &wanted);
        match affixes.odds(&wish(&affixes, &wanted, 0.0)) {
            Ok(odds) => prop_assert!(odds.is_exact && (odds.chance / want - 1.0).abs() < 1e-9, "{odds:?} for {want}"),
            Err(fault) => prop_assert!(want == 0.0, "{fault:?} for {want}"),
        }
    }
}

proptest! {
    #![proptest_config(quick(50))]

    #[test]
    fn odds_agree_with_rolling(affixes in small_designs(), picks in vec(any::<Index>(), 1..3), least in 0.0..0.7) {
        let wanted = some_of(&affixes, &picks);
        let (mut roller, mut stream) = (Roller::new(&affixes, &["weapon"]), Stream::new(1, 0, Purpose::Gear));
        let hits = (0..4000).filter(|_| {
            roller.roll(Grading::All(0), &mut stream);
            let (_, picks) = roller.items().next().unwrap();
            let is_good = |affix: usize, luck| quality(&affixes.pool[affix], &affixes.grades[0], luck) >= least;
            wanted.iter().all(|affix| picks.iter().any(|(own, luck)| own == affix && is_good(*own, *luck)))
        });
        let chance = affixes.odds(&wish(&affixes, &wanted, least)).map_or(0.0, |odds| odds.chance);
        assert_sampled(hits.count() as u32, 4000, chance);
    }
}

#[test]
fn the_costs_of_one_chance_in_eight() {
    let affixes = design(json!({
        "pool": [affix("one", json!({"weight": 1})), affix("other", json!({"weight": 3}))],
        "grades": [{"id": "rare", "reroll_pp": 50, "reroll_gold": 1000}],
        "prestige": [{"stat": "a", "pp_per_level": 1, "soft_cap": 5, "soft_pp_per_level": 5}],
        "left_out": [{"sheet": "pool", "column": "tags"}],
    }));
    let odds = affixes.odds(&wish(&affixes, &[0], 0.5)).unwrap();

    for (got, want) in
        [(odds.rerolls, 8.0), (odds.pp, 400.0), (odds.gold, 8000.0), (odds.levels_forgone.unwrap(), 80.0)]
    {
        assert_near(got / want, 1.0, 1e-9);
    }
    assert_eq!((odds.rerolls_for_half, odds.rerolls_for_nine_tenths, odds.is_partly_modelled), (6.0, 18.0, true));
    assert_eq!(affixes.odds(&wish(&affixes, &[0], 0.0)).unwrap().rerolls_for_half, 3.0);
    assert_eq!(affixes.odds(&wish(&affixes, &[], 0.5)).unwrap().rerolls_for_nine_tenths, 1.0);
}

#[test]
fn a_wish_that_cannot_come_true_says_why() {
    let affixes = design(json!({
        "pool": [
            affix("plain", json!({"group": "x"})),
            affix("armor", json!({"classes": "armor"})),
            affix("late", json!({"min_grade": "epic"})),
            affix("off", json!({"can_roll": false})),
            affix("twin", json!({"group": "x", "position": "suffix"})),
            affix("tail", json!({"position": "suffix"})),
            affix("end", json!({"position": "suffix"})),
        ],
        "grades": [{"id": "rare"}, {"id": "epic"}],
    }));
    let key = |index| affixes.pool.key(index).unwrap();
    let fault = |wanted: &[usize], least| affixes.odds(&wish(&affixes, wanted, least)).unwrap_err();

    assert_eq!(fault(&[1], 0.0), OddsRefusal::WrongClass(key(1)));
    assert_eq!(fault(&[2], 0.0), OddsRefusal::WrongGrade(key(2)));
    assert_eq!(fault(&[3], 0.0), OddsRefusal::CannotRoll(key(3)));
    assert_eq!(fault(&[0, 4], 0.0), OddsRefusal::SameGroup(key(4), key(0)));
    assert_eq!(fault(&[5, 6], 0.0), OddsRefusal::TooMany(key(6)));
    assert_eq!(fault(&[0], 1.0), OddsRefusal::PerfectQuality(key(0)));
    assert_eq!((fault(&[4], 0.0).name(), fault(&[4], 0.0).affix()), ("crowded_out", Some(key(4))));
    assert_eq!(affixes.odds(&Wish { grade: Key(99), ..wish(&affixes, &[], 0.0) }), Err(OddsRefusal::Unknown));
}

fn large(slots: u32, fields: impl Fn(u32) -> Json) -> Arc<Affixes> {
    let pool: Json = (0..1500).map(|index| affix(&format!("n{index}"), fields(index))).collect();
    design(json!({"pool": pool, "grades": [{"id": "rare", "prefixes": slots, "suffixes": slots}]}))
}

#[test]
fn a_large_pool_is_exact() {
    let even = large(8, |_| json!({}));
    let all_eight: f64 = (0..8).map(|drawn| f64::from(8 - drawn) / f64::from(1500 - drawn)).product();
    assert_near(even.odds(&wish(&even, &[0, 1, 2, 3, 4, 5, 6, 7], 0.0)).unwrap().chance / all_eight, 1.0, 1e-9);

    // Each affix's chance is worked out another way, and together they fill the slots.
    let uneven = large(8, |index| json!({"weight": 1 + index * index}));
    let worths = uneven.worth(None, grade(&uneven, 0));
    assert_near(worths.iter().map(|worth| worth.chance).sum(), 8.0, 1e-8);
    assert_near(uneven.odds(&wish(&uneven, &[700], 0.0)).unwrap().chance / worths[700].chance, 1.0, 1e-9);
}

#[test]
fn too_many_groups_on_both_sides_give_a_labelled_estimate() {
    let affixes = large(8, |index| {
        let position = Position::NAMES[index as usize % 2];
        let weight = [1e-9, 1e-9, 1e9].get(index as usize).unwrap_or(&1.0);
        json!({"position": position, "group": (index / 2).to_string(), "weight": weight})
    });
    let odds = affixes.odds(&wish(&affixes, &[1], 0.0)).unwrap();
    let exact: f64 = (0..8).map(|drawn| 1e-9 / f64::from(749 - 8 - drawn)).sum();

    assert!(!odds.is_exact);
    assert_near(odds.chance / exact, 1.0, 0.02);
}
