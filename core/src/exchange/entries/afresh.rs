//! A side whose entries are all the table's.

use std::borrow::Cow;

use std::sync::Arc;

use serde_json::json;

use super::guess;
use super::rows::Reading;
use crate::budget::{Budget, Ledger, Side};
use crate::editor::Edit;
use crate::exchange::import::{Effect, ImportRefusal, Keys, Origin, Place, Summary, Taken};
use crate::param::{Cursor, Json, Reason, Refusal, Rows, path};
use crate::project::Project;

pub(super) fn afresh(reading: &Reading, base: &Project) -> Result<Taken, ImportRefusal> {
    let (side, mut summary) = (reading.side, Summary::default());
    let old = base.budget.as_deref().map(|budget| budget.side(side));
    let settings = settings(reading, base.at(&side.path()).zip(old), &mut summary);
    let edit = match old {
        Some(_) => Edit::Set(side.path(), settings),
        None => Edit::Set(path!(Budget), json!({side.name(): settings})),
    };
    let mut result = edit.applied_to(base)?;

    let mut keys = Keys::of(base.at(&side.entries()));
    let mut rows = reading.task.places(None, &mut summary).into_iter().filter_map(|(row, place)| {
        let Place::New(id) = place else { return None };
        reading.report(row, &mut summary);
        Some(Cow::Owned(keys.given(reading.entry(row, &id))))
    });

    // The stored form of all entries at once would take many times their own size.
    let (Some(budget), Some(list)) = (&mut result.budget, Project::declaration().at(&side.entries())) else {
        return Err(Refusal::from(Reason::NoSuchPlace).into());
    };
    let budget = Arc::make_mut(budget);
    let entries = if side == Side::Items { &mut budget.items.entries } else { &mut budget.enemies.entries };
    entries.read(list, &mut rows)?;

    summary.count(entries, old.map(|old| &old.entries));
    let origins = reading.task.table.rows.iter().enumerate().map(|(index, row)| Origin::new(row.line, index));
    Ok(Taken { edit: Edit::replace(&result), result, origins: origins.collect(), names: Vec::new(), summary })
}

/// The stored form of the side, without entries. Columns that stay keep their costs and names. What entries are
/// compared with stays if the table has one of the side's stats, and the curve's field.
fn settings(reading: &Reading, old: Option<(Cursor, &Ledger)>, summary: &mut Summary) -> Json {
    let has = |name: &str| ["stats", "fields"].iter().any(|map| reading.names(map).any(|own| own == name));
    let stored = |field: &str| old.and_then(|(old, _)| old.field(field)).map_or(Json::Null, Cursor::to_json);
    let is_formula = |stat: &Json| !stat["formula"].is_null();

    let mut ledger = json!({"group": "", "rung": "", "price": "", "stats": [], "fields": []});
    for (setting, name) in guess::settings(reading) {
        ledger[setting] = name.into();
    }
    let is_same_game = old.is_some_and(|(_, old)| {
        old.stats.iter().any(|stat| has(&stat.id))
            && old.curve.as_ref().is_none_or(|curve| curve.by.is_empty() || has(&curve.by))
    });
    for list in ["stats", "fields"] {
        let before = stored(list);
        let before = before.as_array().map_or(&[][..], Vec::as_slice);
        let columns = reading
            .names(list)
            .map(|name| before.iter().find(|own| own["id"] == name).cloned().unwrap_or_else(|| json!({"id": name})));
        let is_left = |stat: &&Json| is_same_game && is_formula(stat) && !stat["id"].as_str().is_some_and(has);
        ledger[list] = columns.chain(before.iter().filter(is_left).cloned()).collect();
    }

    if let Some(stats) = ledger["stats"].as_array_mut().filter(|_| !is_same_game) {
        guess::roles(stats);
    }

    let Some((_, old)) = old else { return ledger };
    if is_same_game {
        for field in ["curve", "tolerance", "multipliers", "filters", "weights"] {
            ledger[field] = stored(field);
        }
        for (setting, name) in
            [("group", &old.group), ("rung", &old.rung), ("price", &old.price), ("effect", &old.effect)]
        {
            if has(name) {
                ledger[setting] = name.as_str().into();
            }
        }
    } else {
        summary.note(Effect::CurveDropped, old.curve.as_ref().map(|curve| curve.by.clone()));
    }
    let stays = |id: &str| ledger["stats"].as_array().is_some_and(|stats| stats.iter().any(|own| own["id"] == id));
    summary.note(Effect::StatsDropped, old.stats.iter().filter(|own| !stays(&own.id)).map(|own| own.title().into()));
    ledger
}
