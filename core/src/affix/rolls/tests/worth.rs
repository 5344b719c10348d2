use super::*;
use crate::affix::{Axis, Mark};
use crate::testing::{assert_near, quick};

proptest! {
    #![proptest_config(quick(100))]

    #[test]
    fn chances_agree_with_enumeration(affixes in small_designs()) {
        for (index, worth) in affixes.worth(None, grade(&affixes, 0)).iter().enumerate() {
            assert_near(worth.chance, enumerated(&affixes, &[index]), 1e-9);
        }
    }
}

#[test]
fn dead_and_mandatory_affixes_stand_out() {
    let affixes = design(json!({
        "stats": [
            {"id": "a"},
            {"id": "capped", "policy": "additive_hardcap", "cap": 30},
            {"id": "alone", "policy": "exclusive_onlyOne"},
            {"id": "hp", "axis": "toughness"},
            {"id": "wait", "axis": "none"},
        ],
        "prestige": [{"stat": "a", "per_level": 0.5}, {"stat": "alone", "per_level": 0.5}],
        "pool": [
            affix("plain", json!({})),
            affix("capped", json!({"stat": "capped"})),
            affix("great", json!({"tier_1": flat(50.0), "classes": "weapon"})),
            affix("beaten", json!({"stat": "alone"})),
            affix("saved", json!({"stat": "alone", "riders": [{"stat": "hp", "tier_1": flat(8.0)}]})),
            affix("quick", json!({"stat": "wait", "tier_1": flat(-5.0)})),
            affix("nowhere", json!({"classes": "hat"})),
            affix("later", json!({"min_grade": "epic"})),
        ],
        "grades": [{"id": "rare"}, {"id": "epic"}],
        "wearer": {"outfit": "weapon, armor, armor"},
        "builds": [{"makeup": "totals", "affix_totals": {"a": 50, "capped": 30}}],
    }));
    let bare = affixes.worth(None, grade(&affixes, 0));
    let built = affixes.worth(affixes.builds.key(0), grade(&affixes, 0));

    let marks: Vec<_> = bare.iter().map(|worth| worth.mark.name()).collect();
    assert_eq!(marks, ["usual", "usual", "mandatory", "dead", "usual", "usual", "dead", "usual"]);
    for (worth, gain) in bare.iter().zip([0.12, 0.15, 0.4, 0.0, 0.08, -0.05]) {
        assert_near(worth.gain, gain, 1e-12);
    }
    assert_eq!([bare[0].axis, bare[4].axis, bare[5].axis], [Axis::Dps, Axis::Toughness, Axis::None]);
    assert_near(bare[2].chance, 1.0 / 18.0, 1e-9);
    assert_near(built[0].gain, 0.1, 1e-12);
    assert_eq!((built[1].mark, built[3].mark), (Mark::Dead, Mark::Usual));
}

#[test]
fn a_flat_stat_adds_to_a_loadout_in_its_own_unit() {
    let affixes = design(json!({
        "stats": [{"id": "a", "flat_base": 40}],
        "pool": [affix("flat", json!({}))],
        "builds": [{"items": [{"grade": "rare", "affixes": [{"affix": "flat", "quality": 1}]}]}],
    }));
    assert_near(affixes.worth(affixes.builds.key(0), grade(&affixes, 0))[0].gain, 15.0 / 60.0, 1e-12);
}
