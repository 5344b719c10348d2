//! What follows when one of a budget's stats or fields is renamed, removed or turned into the other.

mod formula;

use std::sync::Arc;

use serde_json::json;

use crate::budget::{Archetype, Budget, Entry, Ledger, Roles, Side};
use crate::editor::Edit;
use crate::param::{List, Map, Path, Reason, Rows, Scalar, check_map_name, intern};
use crate::project::{EditEvent, Project};

/// The two kinds of column that a designer names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Column {
    Stat,
    Field,
}

impl Column {
    /// The list that declares a side's columns of this kind.
    pub fn list(self, side: Side) -> Path {
        side.path().field(self.name())
    }

    fn of_list(list: &Path) -> Option<(Side, Self)> {
        let mut all = Side::ALL.iter().flat_map(|side| [(*side, Self::Stat), (*side, Self::Field)]);
        all.find(|(side, column)| column.list(*side) == *list)
    }

    fn name(self) -> &'static str {
        if self == Self::Stat { Ledger::stats } else { Ledger::fields }
    }

    fn other(self) -> Self {
        if self == Self::Stat { Self::Field } else { Self::Stat }
    }

    fn is_listed(self, ledger: &Ledger, name: &str) -> bool {
        match self {
            Self::Stat => ledger.stats.iter().any(|stat| stat.id == name),
            Self::Field => ledger.fields.iter().any(|field| field.id == name),
        }
    }

    fn values(self, entry: &mut Entry) -> &mut Map {
        if self == Self::Stat { &mut entry.stats } else { &mut entry.fields }
    }

    fn is_in(self, entry: &Entry, name: &str) -> bool {
        match self {
            Self::Stat => entry.stats.has(name) || entry.growth.has(name),
            Self::Field => entry.fields.has(name),
        }
    }
}

type Outcome = Result<(), Reason>;

/// The edit that turns a field into a stat, which has no cost yet, or a stat into a field.
pub fn move_column(side: Side, name: &str, to: Column) -> Edit {
    Edit::Command { subject: side.entries(), command: json!((side, name, to)) }
}

pub(super) fn follow(budget: &mut Arc<Budget>, event: EditEvent) -> Outcome {
    match event {
        EditEvent::Renaming { list, old, new, is_first } => {
            let Some((side, column)) = Column::of_list(list) else { return Ok(()) };
            check_name(budget.side(side), new)?;
            if is_first { rename(Arc::make_mut(budget), side, column, old, new) } else { Ok(()) }
        }
        EditEvent::Removed { list, id } => {
            Column::of_list(list).map_or(Ok(()), |(side, column)| forget(Arc::make_mut(budget), side, column, id))
        }
        EditEvent::Command(command) => {
            let (side, name, to): (Side, String, Column) =
                serde_json::from_value(command.clone()).or(Err(Reason::NoSuchPlace))?;
            turn_into(Arc::make_mut(budget), side, to, &name)
        }
    }
}

fn taken(name: &str) -> Reason {
    Reason::NameTaken { name: name.into() }
}

/// A name that entries use but no list has is free: a new column adopts their values.
fn check_name(ledger: &Ledger, name: &str) -> Outcome {
    match name {
        _ if name.trim().is_empty() => Err(Reason::NameUnusable),
        _ if Column::Stat.is_listed(ledger, name) || Column::Field.is_listed(ledger, name) => Err(taken(name)),
        _ => check_map_name(name),
    }
}

/// Changes everything but the column's own row. The log keeps the names that it was written with.
fn rename(budget: &mut Budget, side: Side, column: Column, old: &str, new: &str) -> Outcome {
    let rename = |map: &mut Map| if map.rename(old, new) { Ok(()) } else { Err(taken(new)) };
    let ledger = ledger_mut(budget, side);
    if ledger.entries.iter().any(|entry| column.is_in(entry, old) && entry.column(new).is_some()) {
        return Err(taken(new));
    }
    // Where a stat and a field have one name, it means the field.
    if !old.is_empty() && (column == Column::Field || !Column::Field.is_listed(ledger, old)) {
        settings(ledger).filter(|name| *name == old).for_each(|name| *name = new.into());
        for stat in ledger.stats.iter_mut() {
            stat.formula = formula::renamed(&stat.formula, old, new)?;
        }
    }
    change_maps(budget, side, column, old, &rename)?;

    let Some(combat) = budget.combat.as_mut().filter(|_| column == Column::Stat && !old.is_empty()) else {
        return Ok(());
    };
    let Roles { hp, attack, defense, attack_rate, crit_chance, crit_multiplier, .. } =
        if side == Side::Items { &mut combat.player } else { &mut combat.enemy };
    let roles = [hp, attack, defense, attack_rate, crit_chance, crit_multiplier];
    roles.into_iter().filter(|name| *name == old).for_each(|name| *name = new.into());
    if side == Side::Items {
        combat.stages.change_where(|stage| stage.base.has(old), |stage| rename(&mut stage.base))?;
        change_entries(&mut combat.upgrades, column, old, &rename)?;
    }
    Ok(())
}

/// Clears up after a column's row is removed, unless another row has its name. Fights keep it: the player has stats
/// that no item gives.
fn forget(budget: &mut Budget, side: Side, column: Column, name: &str) -> Outcome {
    let ledger = ledger_mut(budget, side);
    if column.is_listed(ledger, name) {
        return Ok(());
    }
    if !name.is_empty() && !column.other().is_listed(ledger, name) {
        ledger.multipliers.remove_where(|multiplier| multiplier.field == name);
        ledger.filters.remove_where(|filter| filter.column == name);
        settings(ledger).filter(|own| *own == name).for_each(String::clear);
    }
    drop_values(budget, side, column, name)
}

/// Moves a column's values, and its row. A stat's text that is a number becomes one.
fn turn_into(budget: &mut Budget, side: Side, to: Column, name: &str) -> Outcome {
    check_map_name(name)?;
    let (from, name, ledger) = (to.other(), intern(name), ledger_mut(budget, side));
    if !from.is_listed(ledger, name) && !ledger.entries.iter().any(|entry| from.is_in(entry, name)) {
        return Err(Reason::NoSuchPlace);
    }
    let entries = Project::declaration().at(&side.entries());
    let param = entries.and_then(|entries| entries.row()?.field(to.name())).ok_or(Reason::NoSuchPlace)?;

    let carry = |entry: &mut Entry| {
        let Some(value) = from.values(entry).get(name).cloned() else { return Ok(()) };
        let value = match value.text().filter(|_| to == Column::Stat).map(str::trim) {
            Some("") => return Ok(()),
            Some(text) => text.parse().ok().filter(|number: &f64| number.is_finite()).map_or(value, Scalar::Number),
            None => value,
        };
        if to.values(entry).get(name).is_some() {
            return Err(taken(name));
        }
        to.values(entry).set(param, name, &value.to_json()).map_err(|refusal| refusal.reason)
    };
    ledger.entries.change_where(|entry| from.is_in(entry, name), carry)?;
    match from {
        Column::Stat => ledger.stats.remove_where(|stat| stat.id == name),
        Column::Field => ledger.fields.remove_where(|field| field.id == name),
    }
    if !to.is_listed(ledger, name) {
        let rows: &mut dyn Rows = if to == Column::Stat { &mut ledger.stats } else { &mut ledger.fields };
        let list = Project::declaration().at(&to.list(side)).ok_or(Reason::NoSuchPlace)?;
        rows.insert_json(usize::MAX, list, &json!({"id": name})).map_err(|refusal| refusal.reason)?;
    }
    drop_values(budget, side, from, name)
}

fn ledger_mut(budget: &mut Budget, side: Side) -> &mut Ledger {
    if side == Side::Items { &mut budget.items } else { &mut budget.enemies }
}

/// The settings that name a column of either kind.
fn settings(ledger: &mut Ledger) -> impl Iterator<Item = &mut String> {
    [&mut ledger.group, &mut ledger.rung, &mut ledger.price, &mut ledger.effect]
        .into_iter()
        .chain(ledger.curve.iter_mut().map(|curve| &mut curve.by))
        .chain(ledger.multipliers.iter_mut().map(|multiplier| &mut multiplier.field))
        .chain(ledger.filters.iter_mut().map(|filter| &mut filter.column))
}

fn drop_values(budget: &mut Budget, side: Side, column: Column, name: &str) -> Outcome {
    change_maps(budget, side, column, name, &|map| {
        map.remove(name);
        Ok(())
    })
}

type MapChange<'a> = &'a dyn Fn(&mut Map) -> Outcome;

/// Changes a side's maps that may hold a value of this column.
fn change_maps(budget: &mut Budget, side: Side, column: Column, name: &str, change: MapChange) -> Outcome {
    let ledger = ledger_mut(budget, side);
    change_entries(&mut ledger.entries, column, name, change)?;
    if column == Column::Stat {
        change(&mut ledger.weights)?;
    }
    let change = |archetype: &mut Archetype| {
        change(if column == Column::Stat { &mut archetype.split } else { &mut archetype.fields })
    };
    budget.archetypes.change_where(|archetype| Side::parse(&archetype.side) == Some(side), change)
}

fn change_entries(entries: &mut List<Entry>, column: Column, name: &str, change: MapChange) -> Outcome {
    let change = |entry: &mut Entry| {
        change(column.values(entry))?;
        if column == Column::Stat { change(&mut entry.growth) } else { Ok(()) }
    };
    entries.change_where(|entry| column.is_in(entry, name), change)
}

#[cfg(test)]
mod tests;
