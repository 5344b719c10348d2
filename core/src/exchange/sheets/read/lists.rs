//! The grades, the prestige items and the builds.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::Records;
use super::sheet::Sheet;
use super::stats::Stats;
use crate::affix::{Affixes, Build, Makeup, TIERS};
use crate::exchange::import::Names;
use crate::exchange::sheets::Object;
use crate::exchange::sheets::roles::{Role, Source};
use crate::exchange::sheets::write::totals;
use crate::exchange::table::Row;
use crate::order::Order;
use crate::param::{ASSUMED_FIELD, Json, Key, Reason, Unit, check_map_name};
use crate::problem::Code;

fn each_row(sheet: &Sheet, mut finish: impl FnMut(&Row, &mut Object)) -> Records {
    let mut taken = Names::default();
    let records = sheet.rows.iter().map(|row| {
        let mut record = sheet.record(row);
        sheet.identify(row, &mut record, &mut taken);
        finish(row, &mut record);
        Json::from(record)
    });
    Records { records: records.collect(), origins: (0..sheet.rows.len()).map(|index| (index, None)).collect() }
}

/// `affixes` are the ids of the pool, if there is one. A fixed affix that names no class is for all of `outfit`.
pub(super) fn grades(sheet: &Sheet, affixes: Option<&BTreeSet<&str>>, outfit: &[&str]) -> Records {
    let mut tiers = 1..;
    each_row(sheet, |row, grade| {
        if let Some(tier) = tiers.next().filter(|_| !sheet.has(Role::Field("tier"))) {
            grade.insert("tier".into(), TIERS.len().min(tier).into());
            grade.insert(ASSUMED_FIELD.into(), json!(["tier"]));
        }
        for field in
            ["prefixes", "suffixes"].into_iter().filter(|field| sheet.filled(row, Role::Field(field)).is_none())
        {
            grade.insert(field.into(), 0.into());
        }
        let [min, max] = ["roll_min", "roll_max"].map(|field| grade.get(field).and_then(Json::as_f64));
        if let Some((min, max)) = min.zip(max).filter(|(min, max)| min > max) {
            let problem = sheet.problem(Code::RollsReversed).number("min", min, Unit::Share);
            sheet.fault(row.line, Role::Field("roll_min"), problem.number("max", max, Unit::Share));
        }

        let mut fixed = Object::new();
        for &role in sheet.columns.keys() {
            let (Role::Fixed(class), Some(cell)) = (role, sheet.filled(row, role)) else { continue };
            let entries = sheet.short(row, role, cell).into_iter().flat_map(|cell| cell.split([',', ';']));
            for entry in entries.map(str::trim).filter(|entry| !entry.is_empty()) {
                let pair = class.map(|class| (class, entry)).or_else(|| entry.split_once([':', '=']));
                let (classes, id) =
                    pair.map_or((outfit.to_vec(), entry), |(class, id)| (vec![class.trim()], id.trim()));
                if affixes.is_some_and(|affixes| !affixes.contains(id)) {
                    sheet.fault(row.line, role, sheet.problem(Code::UnknownAffix).text("text", id));
                } else if let Err(Reason::TooLong { most }) = classes.iter().try_for_each(|class| check_map_name(class))
                {
                    sheet.too_long::<()>(row, role, most);
                }
                fixed.extend(classes.into_iter().map(|class| (class.to_owned(), id.into())));
            }
        }
        if !fixed.is_empty() {
            grade.insert("fixed".into(), fixed.into());
        }
    })
}

pub(super) fn prestige(sheet: &Sheet, stats: &mut Stats) -> Records {
    each_row(sheet, |row, item| {
        sheet.needed(row, Role::Field("per_level"));
        let Some(key) = Stats::key(sheet, row, 0) else { return };
        let stat = stats.of_prestige(key).to_owned();
        stats.add(&stat);
        if !stats.is_of_affix(&stat) {
            stats.describe(&stat, sheet, row, 0);
        }
        item.insert("stat".into(), stat.into());
    })
}

/// `are_stats_known` is false while another sheet cannot be read, so that its stats are not missed here too.
pub(super) fn builds(sheet: &Sheet, stats: &mut Stats, are_stats_known: bool) -> Records {
    let mut totals = BTreeMap::new();
    for (&role, &column) in &sheet.columns {
        let Role::Total(source, key) = role else { continue };
        let stat = if source == Source::Prestige { stats.of_prestige(key) } else { key }.to_owned();
        if !stats.is_named(&stat) {
            if are_stats_known {
                sheet.fault(sheet.header_line, role, sheet.problem(Code::UnknownStat).text("text", key));
            }
        } else if totals.insert((source, stat), (column, role)).is_some() {
            sheet.fault(sheet.header_line, role, sheet.problem(Code::IdRepeated).text("name", key));
        }
    }
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.order_by_key(|(_, (column, _))| *column);

    each_row(sheet, |row, build| {
        build.insert("makeup".into(), Makeup::Totals.name().into());
        for ((source, stat), (_, role)) in &totals {
            if let Some(total) = sheet.value(row, *role) {
                build.entry(source.field()).or_insert(json!({}))[stat] = total;
            }
        }
    })
}

/// Gives each build what only the project knows of it: its reasons, and its loadout if the totals are still that
/// loadout's and `is_intact` says that its parts still exist.
pub(super) fn restore(builds: &mut [Json], present: &Affixes, before: &[Json], is_intact: impl Fn(&Build) -> bool) {
    let by_id: BTreeMap<_, _> =
        present.builds.keyed().zip(before).rev().map(|own| (own.0.1.id.as_str(), own)).collect();
    for build in builds {
        let Some(&((key, old), stored)) = build["id"].as_str().and_then(|id| by_id.get(id)) else { continue };
        let is_same = old.makeup == Makeup::Loadout && is_intact(old) && has_totals_of(build, present, key);
        let Some(build) = build.as_object_mut() else { continue };
        let loadout = ["makeup", "prestige_totals", "affix_totals", "level", "levels", "items"];
        for field in loadout.into_iter().filter(|_| is_same).chain(["acknowledged", "acknowledged_at"]) {
            match stored.get(field) {
                Some(value) => build.insert(field.into(), value.clone()),
                None => build.shift_remove(field),
            };
        }
        if is_same {
            build.insert("makeup".into(), Makeup::Loadout.name().into());
        }
    }
}

/// A spreadsheet saves numbers as it shows them, with about nine digits.
fn has_totals_of(build: &Json, present: &Affixes, key: Key) -> bool {
    [Source::Prestige, Source::Affix].into_iter().zip(totals(present, key)).all(|(source, before)| {
        let after = &build[source.field()];
        let mut stats = [&before, after].into_iter().filter_map(Json::as_object).flat_map(Object::keys);
        stats.all(|stat| {
            let [before, after] = [&before, after].map(|totals| totals[stat].as_f64().unwrap_or(0.0));
            (before - after).abs() <= 1e-7 * before.abs()
        })
    })
}
