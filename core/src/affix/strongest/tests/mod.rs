mod designs;
mod oracle;

use std::collections::BTreeMap;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::json;

use self::designs::{large, open, small};
use self::oracle::truth;
use super::bound::Relaxation;
use super::climb::Best;
use super::node::Node;
use super::search::Work;
use super::*;
use crate::affix::{Affixes, Matrix};
use crate::editor::Edit;
use crate::param::path;
use crate::problem::Code;
use crate::project::Project;
use crate::testing::{assert_near, quick, starfall};

fn slack(value: f64) -> f64 {
    1e-8 * value.max(1.0)
}

fn edited(design: &Affixes, edit: Edit) -> Affixes {
    Affixes::clone(&edit.applied_to(&Project::of(Arc::new(design.clone()))).unwrap().affixes.unwrap())
}

fn with_build(design: &Affixes, found: &Strongest) -> Affixes {
    edited(design, Edit::Insert { list: path!(Affixes.builds), index: 0, row: found.row(design) })
}

fn sample() -> Affixes {
    Affixes::clone(&starfall().affixes.unwrap())
}

/// The greatest logarithm under a node, with no pruning. On the way it checks each bound, and that nodes with one
/// future gain alike.
fn walk<'a>(space: &'a Space, mut node: Node<'a>, guide: &Best, gains: &mut BTreeMap<Vec<u64>, f64>) -> f64 {
    let work = &mut Work::new(u32::MAX);
    let (openings, sums) = (node.openings(space, work), space.sums(&node.loadout));
    let future = (node.is_graded(space) && node.advance(&openings)).then(|| node.future(space, &openings, &sums));
    let below = node.children(space, &openings).into_iter().map(|child| walk(space, child, guide, gains));
    let most = below.reduce(f64::max).unwrap_or_else(|| space.objective.log(&sums));

    let bound = Relaxation::new(space, &node, &openings, sums).tighten(&mut guide.scales.clone(), guide, 8, work);
    assert!(bound >= most - 1e-9, "{bound} < {most}");
    if let Some((future, log)) = future {
        assert_near(*gains.entry(future).or_insert(most - log), most - log, 1e-9);
    }
    most
}

proptest! {
    #![proptest_config(quick(400))]

    #[test]
    fn it_agrees_with_brute_force_at_any_effort(seed: u64, effort in 0..20_000u32) {
        let design = small(seed);
        let truth = truth(&design, Axis::Dps);
        for effort in [0, effort / 10, effort, USUAL_EFFORT] {
            let found = design.strongest(Axis::Dps, effort);
            prop_assert!(found.value <= truth + slack(truth) && truth <= found.bound + slack(truth), "{truth} {found:?}");
            prop_assert!(!found.is_exact || found.bound == found.value);
            prop_assert!(found.is_exact || effort < USUAL_EFFORT);
            assert_is_a_legal_build(&design, &found);
        }
    }

    /// Local search alone solves most small pools, and would hide a fault in the tree.
    #[test]
    fn the_tree_holds_the_best_loadout_and_every_bound_is_true(seed: u64) {
        let design = small(seed);
        let (scorer, levels) = (Scorer::new(&design), design.best_levels());
        let prestige = scorer.prestige_totals(&design, |id| levels[id]);
        let space = Space::new(&design, &scorer, Objective::new(&scorer, &prestige, Axis::Dps));
        let bare = space.items.iter().map(|kinds| space.bare(kinds.end - 1)).collect();
        let guide = space.climb(bare, &mut Work::new(0));

        let truth = truth(&design, Axis::Dps);
        assert_near(libm::exp(walk(&space, Node::default(), &guide, &mut BTreeMap::new())), truth, slack(truth));
    }
}

#[track_caller]
fn assert_is_a_legal_build(design: &Affixes, found: &Strongest) {
    let stacked = Matrix::new(&with_build(design, found)).rows.swap_remove(0);
    assert!(stacked.is_legal, "{found:?}");
    assert_near(stacked.axes[found.axis as usize], found.value, slack(found.value));
}

/// Two rings of one prefix each. Greed takes `steady` twice, since one `burst` does not pass prestige.
fn rings() -> Json {
    json!({
        "stats": [{"id": "attack"}, {"id": "rage", "policy": "exclusive_onlyOne"}],
        "pool": [
            {"id": "steady", "stat": "attack", "tier_1": {"min": 5, "max": 10}},
            {"id": "burst", "stat": "rage", "tier_1": {"min": 10, "max": 50}},
        ],
        "grades": [{"id": "plain", "prefixes": 1, "suffixes": 0}],
        "prestige": [
            {"id": "fury", "stat": "rage", "per_level": 1, "max_level": 50},
            {"id": "curse", "stat": "attack", "per_level": -1, "max_level": 10},
        ],
        "wearer": {"outfit": "ring, ring"},
    })
}

#[test]
fn it_sees_past_an_exclusive_prestige_total() {
    let design = open(rings());
    let found = design.strongest(Axis::Dps, USUAL_EFFORT);
    let ring = json!({"class": "ring", "grade": "plain", "affixes": [{"affix": "burst", "quality": 1}]});

    assert_eq!((found.value, found.bound, found.is_exact), (2.0, 2.0, true));
    assert_eq!(
        found.row(&design),
        json!({"id": "strongest_dps", "makeup": "loadout", "level": 50, "levels": {"curse": 0}, "items": [ring, ring]})
    );
    assert_eq!(found.row(&with_build(&design, &found))["id"], "strongest_dps_2");
    assert_near(design.trial(Switch::OnceOnly).unwrap().strongest(Axis::Dps, USUAL_EFFORT).value, 1.1 * 1.5, 1e-12);
}

#[test]
fn a_design_with_nothing_to_choose_is_exact() {
    let mut naked = rings();
    naked["wearer"]["outfit"] = "".into();
    for (design, axis, value) in [(json!({}), Axis::Dps, 1.0), (naked, Axis::Dps, 1.5), (rings(), Axis::None, 1.0)] {
        let found = open(design).strongest(axis, 0);
        assert_eq!((found.value, found.bound, found.is_exact), (value, value, true));
    }
}

#[test]
fn huge_values_stay_finite() {
    let stat = |index| json!({"id": format!("s{index}"), "flat_base": 1e-6});
    let affix = |index| json!({"id": format!("a{index}"), "stat": format!("s{index}"), "tier_1": {"max": 1e12}});
    let design = open(json!({
        "stats": (0..60).map(stat).collect::<Json>(),
        "pool": (0..60).map(affix).collect::<Json>(),
        "grades": [{"prefixes": 8, "roll_max": 100}],
    }));
    let found = design.strongest(Axis::Dps, 1_000_000);
    assert_eq!((found.value, found.bound), (f64::MAX, f64::MAX));
}

/// The values come from listing every sum that six Mythic items reach.
#[test]
fn the_sample_runs_away_on_every_axis() {
    let design = sample();
    for (axis, value) in Axis::SCORED.into_iter().zip([18.89823, 7.74257, 7.44010]) {
        let found = design.strongest(axis, USUAL_EFFORT);
        assert_near(found.value, value, 1e-5);

        let built = with_build(&design, &found);
        let row = path!(Affixes.builds).row(built.builds.key(0).unwrap());
        let problems = built.review().problems.into_iter().filter(|problem| problem.path.starts_with(&row));
        let codes: Vec<_> = problems.map(|problem| problem.code).filter(|code| *code != Code::Overflow).collect();
        assert!(!codes.is_empty() && codes.iter().all(|code| *code == Code::Runaway), "{codes:?}");
    }
}

#[test]
fn pools_of_thirteen_affixes_on_ten_stats_are_exact() {
    for seed in 0..4 {
        assert!(large(seed, 13, 10).strongest(Axis::Dps, USUAL_EFFORT / 4).is_exact, "{seed}");
    }
}

#[test]
fn the_sample_is_exact_with_any_switches() {
    for flags in 0..1 << Switch::ALL.len() {
        let flipped = Switch::ALL.iter().filter(|switch| flags >> **switch as u32 & 1 == 1);
        let design = flipped.fold(sample(), |design, switch| design.trial(*switch).unwrap());
        for axis in Axis::SCORED {
            let found = design.strongest(axis, USUAL_EFFORT / 4);
            assert!(found.is_exact, "{flags:b} {found:?}");
            assert_is_a_legal_build(&design, &found);
        }
    }
}

#[test]
fn a_search_that_cannot_finish_gives_a_near_bound() {
    let design = large(1, 1500, 40);
    let found = design.strongest(Axis::Dps, USUAL_EFFORT / 10);

    assert!(!found.is_exact && found.value < found.bound && found.bound < 1.2 * found.value, "{found:?}");
    assert_is_a_legal_build(&design, &found);
}

#[test]
fn the_edits_of_a_flip_make_its_trial() {
    let mut unnamed = sample();
    unnamed.switches.capped_grade.clear();
    for switch in Switch::ALL.iter().copied() {
        let edits = unnamed.flip(switch).into_iter().map(|(path, value)| Edit::Set(path, value));
        let (flipped, trial) = (edited(&unnamed, Edit::Batch(edits.collect())), unnamed.trial(switch).unwrap());

        assert_eq!(flipped, trial);
        assert!(Switch::ALL.iter().all(|other| trial.switches.is_on(*other) == (*other == switch)));
        assert!(!trial.trial(switch).unwrap().switches.is_on(switch));
        assert_eq!(trial.switches.capped_grade, if switch == Switch::GradeCap { "Mythic" } else { "" });
    }
}

#[test]
fn a_switch_with_nothing_to_work_with_has_no_trial() {
    let (rings, empty) = (open(rings()), open(json!({})));
    for switch in Switch::ALL.iter().copied() {
        assert_eq!(rings.trial(switch).is_some(), [Switch::OnceOnly, Switch::GradeCap].contains(&switch));
        assert!(empty.trial(switch).is_none() && empty.flip(switch).is_empty());
    }
}
