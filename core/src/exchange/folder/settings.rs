//! `budget.json`: costs, curves, multipliers and archetypes.

use std::collections::BTreeSet;

use serde_json::json;

use super::Object;
use super::extras::Extras;
use super::record::{
    carry, into_object, into_rows, part, put, stored, stored_value, take, take_all, take_if, take_list, take_rows,
    within, written, written_value,
};
use crate::budget::{Budget, Ledger, Line, Lineage, Role, Side};
use crate::curve::{Curve, Spline};
use crate::math::tidy;
use crate::param::{Json, Refusal, json_number};

/// The key, in the file and in each side, of what only Ballast reads.
const OWN: &str = "ballast";

/// The fields of a ledger that are kept there as they are.
pub(super) const OWN_FIELDS: [&str; 4] = ["filters", "group", "rung", "price"];

/// A free curve's table has every whole x between its keys, if they are no more than this.
const MOST_STEPS: f64 = 200.0;

pub(super) fn read(file: &mut Object) -> Result<Object, Refusal> {
    let mut budget = Object::new();
    if let Some(settings) = part(file, "budget")? {
        carry(settings, &mut budget, &["tolerance"]);
        put(&mut budget, "provenance", take_if(settings, "provenance", Json::is_object).map(stored_value));
        for side in Side::NAMES {
            let ledger = part(settings, side).and_then(|own| own.map(read_side).transpose().map_err(within(side)));
            put(&mut budget, side, ledger.map_err(within("budget"))?);
        }
    }
    put(&mut budget, "archetypes", take_rows(file, "archetypes", |row| Ok(stored(row, &[])))?);
    carry(&mut take_own(file)?, &mut budget, &["log"]);
    Ok(budget)
}

fn take_own(object: &mut Object) -> Result<Object, Refusal> {
    part(object, OWN)?;
    Ok(into_object(take(object, OWN)))
}

fn read_side(side: &mut Object) -> Result<Object, Refusal> {
    let (mut ledger, mut own) = (Object::new(), take_own(side)?);
    carry(side, &mut ledger, &["tolerance"]);
    carry(&mut own, &mut ledger, &OWN_FIELDS);
    if part(side, "curve")?.is_some() {
        ledger.insert("curve".into(), read_curve(into_object(take(side, "curve")), take(&mut own, "free")).into());
    }

    // A cost that is no number stays in the file, and its stat has none.
    let costs = part(side, "costs")?.map(|costs| take_all(costs, |_, cost| cost.is_number())).unwrap_or_default();
    let mut stats: Object = costs.into_iter().map(|(id, cost)| (id.clone(), json!({"id": id, "cost": cost}))).collect();
    for (map, field) in [("roles", "role"), ("formulas", "formula")] {
        for (id, value) in part(&mut own, map).map_err(within(OWN))?.map(std::mem::take).unwrap_or_default() {
            stats.entry(&id).or_insert_with(|| json!({"id": id}))[field] = value;
        }
    }
    put(&mut ledger, "stats", stats.into_iter().map(|(_, stat)| stat).collect::<Json>());

    part(side, "multiplier")?;
    let (first, further) = (take(side, "multiplier"), take_list(side, "multipliers")?);
    if first.is_none() && !further.is_empty() {
        // The empty list reminds the writer that this file lists them all.
        side.insert("multipliers".into(), json!([]));
    }
    put(&mut ledger, "multipliers", first.into_iter().chain(further).map(stored_value).collect::<Json>());
    Ok(ledger)
}

/// A table that was made from a free curve is that curve again, unless it has been changed since.
fn read_curve(curve: Object, free: Option<Json>) -> Object {
    let mut curve = stored(curve, &["free"]);
    if curve.get("by") == Some(&Json::Null) {
        curve.insert("by".into(), "".into());
    }

    let spline = free.as_ref().and_then(|free| Curve::from_json(free).ok()).map(|free| free.spline());
    let table = curve.get("values").and_then(Json::as_object).filter(|_| curve.get("growth") == Some(&json!("table")));
    let agrees = |(spline, table): (Spline, &Object)| {
        table.iter().all(|(x, y)| x.parse().is_ok_and(|x| y.as_f64() == Some(tidy(spline.at(x)))))
    };
    if spline.zip(table).is_some_and(agrees) {
        take(&mut curve, "values");
        curve.insert("growth".into(), "free".into());
        put(&mut curve, "free", free);
    }
    curve
}

/// `stored` is the stored form of `budget`. The entries and their labels stay in it.
pub(super) fn write(budget: &Budget, stored: &mut Object, extras: &Extras) -> Object {
    let mut settings = Object::new();
    for side in Side::ALL {
        let rest = extras.rest.get("budget").map_or(&Json::Null, |rest| &rest[side.name()]);
        let ledger = stored.get_mut(side.name()).and_then(Json::as_object_mut);
        let lists_all = rest["multipliers"].is_array();
        put(&mut settings, side.name(), ledger.map(|ledger| write_side(budget.side(*side), ledger, lists_all)));
    }
    put(&mut settings, "tolerance", json_number(budget.tolerance));
    put(&mut settings, "provenance", take(stored, "provenance").map(written_value));

    let (mut file, mut own) = (Object::new(), Object::new());
    put(&mut file, "budget", settings);
    put(&mut file, "archetypes", write_rows(take(stored, "archetypes")));
    put(&mut own, "log", write_rows(take(stored, "log")));
    put(&mut file, OWN, own);
    file
}

fn write_rows(rows: Option<Json>) -> Vec<Json> {
    into_rows(rows).map(|row| written(row).into()).collect()
}

fn write_side(ledger: &Ledger, stored: &mut Object, lists_all: bool) -> Object {
    let (mut costs, mut roles, mut formulas) = (Object::new(), Object::new(), Object::new());
    let mut seen = BTreeSet::new();
    for stat in ledger.stats.iter().filter(|stat| seen.insert(&stat.id)) {
        put(&mut costs, &stat.id, stat.cost.map(json_number));
        put(&mut roles, &stat.id, Some(stat.role).filter(|role| *role != Role::Stat).map(Role::name));
        put(&mut formulas, &stat.id, Some(stat.formula.as_str()).filter(|formula| !formula.is_empty()));
    }
    let (mut side, mut own) = (Object::new(), Object::new());
    put(&mut side, "costs", costs);
    put(&mut own, "roles", roles);
    put(&mut own, "formulas", formulas);
    put(&mut own, "filters", write_rows(take(stored, "filters")));
    carry(stored, &mut own, &OWN_FIELDS);

    let mut curve = into_object(take(stored, "curve"));
    let free = take(&mut curve, "free");
    if let Some(table) = free_table(ledger) {
        curve.extend([("growth".into(), "table".into()), ("values".into(), table)]);
        put(&mut own, "free", free);
    }
    put(&mut side, "curve", written(curve));

    let mut multipliers = write_rows(take(stored, "multipliers")).into_iter();
    if !lists_all {
        put(&mut side, "multiplier", multipliers.next());
    }
    put(&mut side, "multipliers", multipliers.collect::<Json>());
    carry(stored, &mut side, &["tolerance"]);
    put(&mut side, OWN, own);
    side
}

/// A free curve's values at its keys, at the whole numbers between them, and at every entry's x.
fn free_table(ledger: &Ledger) -> Option<Json> {
    let curve = ledger.curve.as_ref()?;
    let Line::Free(spline) = Line::new(curve)? else { return None };
    let mut xs: Vec<_> = curve.free.as_ref()?.keys.iter().map(|key| key.x).collect();

    let (from, to) = (xs.first()?.ceil(), xs.last()?.floor());
    if (0.0..=MOST_STEPS).contains(&(to - from)) {
        xs.extend((0..=(to - from) as u32).map(|step| from + f64::from(step)));
    }
    let lineage = Lineage::new(&ledger.entries);
    let x_of = |entry| lineage.resolve(entry).ok()?.column(&curve.by)?.as_key().trim().parse::<f64>().ok();
    xs.extend(ledger.entries.iter().filter_map(x_of).filter(|x| x.is_finite()));

    xs.sort_unstable_by(f64::total_cmp);
    xs.dedup();
    Some(xs.into_iter().map(|x| (json_number(x).to_string(), json_number(tidy(spline.at(x))))).collect())
}
