//! The C# curves and stacks against the library's.

use std::collections::BTreeSet;

use ballast_core::affix::{Affixes, Policy, Scorer};
use ballast_core::curve::{NamedCurve, Rounding, Shape, Tabulation, Wrap};
use ballast_core::param::Json;
use ballast_core::project::Project;
use serde_json::json;

use crate::random::Dice;
use crate::{dice, mono, sample, shaken, tuned, with};

#[track_caller]
fn assert_near(got: &Json, want: f64, what: &dyn std::fmt::Debug) {
    let got = got.as_f64().unwrap();
    assert!((got - want).abs() <= 1e-12 * want.abs(), "{what:?}: {got}, not {want}");
}

fn random_curve(dice: &mut Dice, index: usize) -> Json {
    let size = dice.pick(&[0.01, 1.0, 1.0, 1.0, 1e6, 1e25]);
    let values = [-3.0, 0.0, 0.5, 1.0, 2.5, 9.0, 10.0 / 3.0, 243.0];
    let ys: Vec<f64> = (0..dice.pick(&[1, 2, 3, 5, 9])).map(|_| size * dice.pick(&values)).collect();
    let mut x = dice.pick(&[-4.0, 0.0, 1.0]);
    let keys = ys.iter().enumerate().map(|(at, y)| {
        x += dice.pick(&[0.1, 1.0, 2.0, 5.0, 7.0 / 3.0]);
        let can_grow = ys[at..].iter().take(2).all(|y| *y > 0.0);
        let shape = Some(dice.pick(Shape::ALL)).filter(|shape| can_grow || *shape != Shape::Exponential);
        let [slope_in, slope_out] = [(); 2].map(|()| size.min(1e6) * dice.pick(&[-7.3, 0.0, 0.1, 20.0]));
        let [weight_in, weight_out] = [(); 2].map(|()| dice.pick(&[None, None, Some(0.0), Some(0.6), Some(1.34)]));
        json!({
            "x": x, "y": y, "shape": shape.unwrap_or(Shape::Smooth).name(),
            "in": slope_in, "out": slope_out, "in_weight": weight_in, "out_weight": weight_out,
        })
    });
    let keys: Json = keys.collect();
    let [before, after] =
        [(); 2].map(|()| if index.is_multiple_of(3) { dice.pick(Wrap::NAMES) } else { Wrap::Hold.name() });
    let curve = json!({"keys": keys, "wrap_before": before, "wrap_after": after});
    json!({"id": format!("c{index}"), "curve": curve, "step": 1, "rounding": dice.pick(Rounding::NAMES)})
}

#[test]
fn curves_have_the_same_values_and_are_rounded_as_their_tables_are() {
    let mut dice = dice(1);
    let tripling = json!({"keys": [{"x": 0, "y": 1, "shape": "exponential"}, {"x": 5, "y": 243}]});
    let mut curves: Vec<_> = (0..400).map(|index| random_curve(&mut dice, index)).collect();
    curves.extend(Rounding::NAMES.iter().map(|name| json!({"id": name, "curve": tripling, "rounding": name})));
    curves.extend(sample().root().to_json()["curves"].as_array().unwrap().clone());
    let project = Project::from_fields(&json!({"curves": curves})).unwrap();

    let table = |named: &NamedCurve| {
        let (from, to) = named.curve.x_range();
        let rows_over = |range| named.curve.values(Tabulation::new(range, Some(0.25), named.rounding)).rows;
        let mut rows = rows_over((from.floor() - 1.0, to + 1.0));
        rows.extend(named.curve.keys.iter().map(|key| rows_over((key.x, key.x))[0]));
        rows
    };
    let readings = project
        .curves
        .iter()
        .map(|named| json!({"id": named.id, "xs": Vec::from_iter(table(named).iter().map(|row| row.x))}));
    let answers =
        mono::run("curves", &[json!({"tuned": tuned(&project), "readings": readings.collect::<Json>()})]).remove(0);

    let mut shapes = BTreeSet::new();
    for (index, named) in project.curves.iter().enumerate() {
        shapes.extend(named.curve.keys.iter().rev().skip(1).map(|key| key.shape));
        let spline = named.curve.spline();
        for (at, row) in table(named).iter().enumerate() {
            let exact = spline.at(row.x);
            let rounded = if named.rounding == Rounding::None { exact } else { row.value };
            assert_near(&answers[index][at][0], exact, &(&named.id, row.x));
            assert_near(&answers[index][at][1], rounded, &(&named.id, row.x, named.rounding, exact));
        }
    }
    assert_eq!(Vec::from_iter(shapes), Shape::ALL);
}

/// The totals to send, and the axes, the stats' multipliers and the prestige items' totals that they make.
fn random_totals(affixes: &Affixes, dice: &mut Dice) -> (Json, Vec<f64>) {
    let amounts = [0.0, 0.0, 11.0, 24.0, 0.37, 100.0 / 7.0, 180.0, -8.0];
    let least = if dice.chance(0.2) { -150.0 } else { 3.0 };
    let mut totals =
        || Vec::from_iter(affixes.stats.iter().map(|_| if dice.chance(0.1) { least } else { dice.pick(&amounts) }));
    let (prestige, sums) = (totals(), totals());
    let level = dice.pick(&[0, 1, 5, 6, 50, 2_000_000]);

    let mut want = Scorer::new(affixes).axes(&prestige, &sums).to_vec();
    want.extend(affixes.stats.iter().enumerate().map(|(at, stat)| stat.multiplier(prestige[at], sums[at])));
    want.extend(affixes.prestige.iter().map(|item| item.total(level.into())));
    (json!({"prestige": prestige, "affixes": sums, "level": level}), want)
}

/// The shaken projects also show that the classes take every field and every legal value.
#[test]
fn stacks_have_the_same_values() {
    let sample = sample();
    let id = |index: usize| sample.affixes.as_ref().unwrap().stats[index].id.as_str();
    let crits = [
        json!(null),
        json!({"chance": id(0), "bonus": id(1)}),
        json!({"chance": id(2), "bonus": id(2)}),
        json!({"chance": id(2)}),
    ];
    let mut projects = crits.map(|crit| with(&sample, json!({"affixes.crit": crit}))).to_vec();
    projects.push(with(&sample, json!({"affixes.stats.0.policy": Policy::Capped.name(), "affixes.stats.0.cap": null})));
    projects.extend((0..6).map(shaken));

    let (mut dice, mut jobs, mut wanted, mut policies) = (dice(2), Vec::new(), Vec::new(), BTreeSet::new());
    for project in &projects {
        let affixes = project.affixes.as_ref().unwrap();
        let (totals, want): (Vec<_>, Vec<_>) = (0..40).map(|_| random_totals(affixes, &mut dice)).unzip();
        policies.extend(affixes.stats.iter().map(|stat| stat.policy));
        jobs.push(json!({"tuned": tuned(project), "totals": totals}));
        wanted.push(want);
    }
    for (project, (answers, wanted)) in mono::run("stacks", &jobs).iter().zip(wanted).enumerate() {
        for (build, want) in wanted.iter().enumerate() {
            want.iter()
                .enumerate()
                .for_each(|(at, want)| assert_near(&answers[build][at], *want, &(project, build, at)));
        }
    }
    assert_eq!(Vec::from_iter(policies), Policy::ALL);
}
