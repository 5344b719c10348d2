use super::*;
use crate::editor::Edit;
use crate::testing::assert_near;

#[test]
fn each_policy_stacks_eleven_and_twenty_four() {
    for (policy, multiplier, wasted) in [
        ("additive", 1.35, 0.0),
        ("additive_crossAxis", 1.35, 0.0),
        ("exclusive_onlyOne", 1.24, 11.0),
        ("additive_hardcap", 1.3, 5.0),
    ] {
        let cell = stacked(&changed(json!({"stats.attack.policy": policy, "stats.attack.cap": 30})), 1).cells[0];
        assert_eq!([cell.prestige, cell.affixes, cell.wasted], [11.0, 24.0, wasted]);
        assert_near(cell.multiplier, multiplier, 1e-12);
        assert_near(cell.naive, 1.3764, 1e-12);
    }
}

#[test]
fn different_stats_multiply_on_their_axis() {
    let axes = ["dps", "dps", "dps", "dps", "economy", "economy", "economy", "economy", "none"];
    let stats: Json = axes.iter().enumerate().map(|(id, axis)| json!({"id": id.to_string(), "axis": axis})).collect();
    let totals: Json =
        [18, 11, 36, 16, 30, 30, 40, 40, 900].iter().enumerate().map(|(id, total)| (id.to_string(), *total)).collect();
    let row = stacked(&project(json!({"stats": stats, "builds": [{"makeup": "totals", "affix_totals": totals}]})), 0);

    assert_near(row.axes[0], 2.06634, 5e-6);
    assert_near(row.axes[2], 3.3124, 1e-12);
    assert_eq!((row.axes[1], row.runaway), (1.0, [false; 3]));
}

#[test]
fn headroom_gives_the_clear_time_and_the_fate() {
    let wall = json!({"boss_hp": 11.4e9, "clear_time": 300, "base_dps": 1e6, "gear": 15});
    for (headroom, seconds, fate) in [
        (0.5, 600.0, Fate::Fails),
        (1.0, 300.0, Fate::Healthy),
        (1.09, 275.0, Fate::Healthy),
        (1.7, 176.0, Fate::Healthy),
        (2.0, 150.0, Fate::Healthy),
        (3.0, 100.0, Fate::Overflows),
        (0.0, f64::INFINITY, Fate::Fails),
    ] {
        let totals = json!({"attack": (headroom * 38.0 / 15.0 - 1.0) * 100.0 - 11.0});
        let matrix = Matrix::new(affixes(&changed(json!({"wall": wall, "builds.typed.affix_totals": totals}))));
        let row = &matrix.rows[1];

        assert_near(matrix.needed, 2.533, 5e-4);
        assert_near(row.headroom, headroom, 1e-12);
        assert_eq!((row.clear_time.round(), row.fate, row.runaway[0]), (seconds, fate, headroom >= 2.0));
    }
}

#[test]
fn a_loadout_is_explained_by_its_sources() {
    let project = changed(json!({"switches.set_bonuses": true}));
    let (row, sources) = (stacked(&project, 0), |build, stat| affixes(&project).sources(Key(build), Key(stat)));

    let might = Source::Prestige { key: Key(0), level: 10.0, amount: 7.5 };
    let fierce = Source::Affix { key: Key(0), count: 2, amount: 23.0 };
    assert_eq!(sources(0, 0), [might, fierce, Source::Set { pieces: 1, amount: 5.0 }]);
    assert_eq!(sources(0, 1), [Source::Affix { key: Key(2), count: 1, amount: 10.0 }]);
    assert_eq!(sources(1, 0), [Source::TypedPrestige(11.0), Source::TypedAffixes(24.0)]);
    assert_eq!([sources(7, 0), sources(0, 7)], [[], []]);

    let cells: Vec<_> = row.cells.iter().map(|cell| [cell.prestige, cell.affixes, cell.wasted]).collect();
    assert_eq!(cells, [[7.5, 28.0, 0.0], [0.0, 10.0, 0.0], [16.0, 20.0, 6.0], [0.0, -1.0, 0.0]]);
    assert_near(row.axes[0], 1.355 * 1.1 * 1.3, 1e-12);
    assert_near(row.naive[0], 1.075 * 1.28 * 1.1 * 1.16 * 1.2, 1e-12);
    assert_eq!((row.pp, row.is_legal), (5.0 + 25.0 + 16.0, true));
    assert_eq!(stacked(&changed(json!({})), 0).cells[0].affixes, 23.0);
}

#[test]
fn the_crit_pair_counts_once() {
    let crit = json!({"chance": "crit", "bonus": "attack", "base_chance": 0.1, "base_bonus": 0.5});
    let row = stacked(&changed(json!({"crit": crit})), 0);
    let want = (1.0 + 0.4 * 0.805) / 1.05;
    assert_near(row.crit.unwrap(), want, 1e-12);
    assert_near(row.axes[0], want * 1.1, 1e-12);
}

#[test]
fn a_loadout_scores_the_same_as_its_totals() {
    let before = changed(json!({"switches.set_bonuses": true}));
    let edits = affixes(&before).totals_of(Key(0)).into_iter().map(|(path, json)| Edit::Set(path, json));
    let after = Edit::Batch(edits.collect()).applied_to(&before).unwrap();

    assert_eq!(
        affixes(&after).builds[0].affix_totals.to_json(),
        json!({"attack": 28, "damage": 20, "crit": 20, "gold": -1})
    );
    assert_eq!(stacked(&after, 0), Stacked { pp: 0.0, ..stacked(&before, 0) });
}

#[test]
fn the_largest_values_stay_finite() {
    let stats: Json = (0..40).map(|id| json!({"id": id.to_string(), "flat_base": 1e-6})).collect();
    let totals: Json = (0..40).map(|id| (id.to_string(), 1e12)).collect();
    let builds = json!([{"makeup": "totals", "affix_totals": totals, "prestige_totals": totals}]);
    let row = stacked(&project(json!({"wall": {"gear": 1e30}, "stats": stats, "builds": builds})), 0);
    assert_eq!([row.axes[0], row.naive[0], row.headroom], [f64::MAX; 3]);
}
