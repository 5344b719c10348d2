//! The numbers that nobody has worked out or measured.

use crate::budget::{Budget, Combat, Entry, Lineage, Provenance, Side};
use crate::param::{List, Path, path};

/// The provenance kind of everything that is assumed, or does not say where it came from. What is cut is left out.
pub fn assumptions(budget: &Budget) -> Vec<Path> {
    let root = path!(Budget);
    let mut owners = Vec::from_iter(is_assumed(&budget.provenance).then(|| root.clone()));
    for &side in Side::ALL {
        owners.extend(entries(&budget.side(side).entries, side.entries()));
    }
    owners.extend(rows(&budget.archetypes, root.field(Budget::archetypes), |row| {
        row.status != "cut" && is_assumed(&row.provenance)
    }));

    if let Some(combat) = &budget.combat {
        let path = root.field(Budget::combat);
        owners.extend(is_assumed(&combat.provenance).then(|| path.clone()));
        owners.extend(rows(&combat.stages, path.field(Combat::stages), |row| {
            row.status != "cut" && is_assumed(&row.provenance)
        }));
        owners.extend(entries(&combat.upgrades, path.field(Combat::upgrades)));
    }
    owners.into_iter().map(|owner| owner.field(Entry::provenance).field(Provenance::kind)).collect()
}

fn is_assumed(provenance: &Provenance) -> bool {
    matches!(provenance.known_kind(), None | Some("assumed"))
}

fn rows<T>(list: &List<T>, path: Path, counts: impl Fn(&T) -> bool) -> impl Iterator<Item = Path> {
    list.keyed().filter(move |(_, row)| counts(row)).map(move |(key, _)| path.row(key))
}

fn entries(list: &List<Entry>, path: Path) -> impl Iterator<Item = Path> {
    let lineage = Lineage::new(list);
    rows(list, path, move |entry| {
        !entry.is_cut() && is_assumed(&lineage.resolve(entry).as_deref().unwrap_or(entry).provenance)
    })
}
