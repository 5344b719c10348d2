//! The adapter of stat budgets, and their own rules for edits.

mod columns;
mod figures;
mod reasons;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use columns::{Column, move_column};
pub use figures::*;

use super::under;
use crate::budget::{Budget, Combat, Comparison, Ledger, Side, Standing};
use crate::param::{Path, Reason, Rows, path};
use crate::problem::Review;
use crate::project::{Adapter, Destination, EditEvent, Effort, FigureKind, FigureName, Project, Sampler, constant};

/// Of the entries that are over or under, so many are looked at before the others.
const MOST_SUSPECTS: usize = 200;

impl Adapter for Budget {
    const FIGURES: &[&FigureKind] = &[&BOTH_SIDES, &ONE_SIDE, &ENTRY, &MISSES, &DUEL];

    fn bindings() -> Vec<(Destination, Path)> {
        vec![(Destination::Items, Side::Items.entries()), (Destination::Enemies, Side::Enemies.entries())]
    }

    fn findings(self: &Arc<Self>) -> Review {
        self.review()
    }

    fn figures(&self) -> Box<dyn Iterator<Item = FigureName> + '_> {
        Box::new(listed(self))
    }

    fn subject(&self, figure: &FigureName, usual: Path) -> Option<Path> {
        Some(side(figure).filter(|_| figure.is(&ONE_SIDE)).map_or(usual, Side::path))
    }

    fn levers(&self, figure: &FigureName, rows: Vec<Path>) -> Vec<Path> {
        if figure.is(&MISSES) || figure.is(&DUEL) {
            let combat = under(&path!(Budget.combat), &[Combat::defense, Combat::upgrades, Combat::targets]);
            let picked = picked_items(self, &rows[0]).unwrap_or_default();
            return [rows, picked, combat, vec![Side::Enemies.entries()]].concat();
        }
        let fields = [Ledger::curve, Ledger::multipliers, Ledger::stats, Ledger::weights, Ledger::tolerance];
        let rules = sides(figure).flat_map(|side| under(&side.path(), &fields));
        if figure.is(&ENTRY) {
            return rows.into_iter().chain(rules).collect();
        }
        let suspects = sides(figure).flat_map(|side| {
            let rows = Comparison::new(self, side).rows.into_iter();
            let outside = rows.filter(|row| matches!(row.standing, Standing::Over | Standing::Under));
            outside.take(MOST_SUSPECTS).map(move |row| side.entries().row(row.key))
        });
        suspects.chain(rules).chain([path!(Budget.tolerance)]).chain(sides(figure).map(Side::entries)).collect()
    }

    fn effort(&self, _: &[FigureName]) -> Effort {
        Effort { setup: 0.0, run: 1.0 + (self.items.entries.len() + self.enemies.entries.len()) as f64 / 100.0 }
    }

    fn sampler(self: &Arc<Self>, _: &Project, figures: &[FigureName]) -> Option<Sampler> {
        Some(constant(values(self, figures)))
    }

    fn follow(self: &mut Arc<Self>, event: EditEvent) -> Result<(), Reason> {
        columns::follow(self, event)
    }

    fn logged(&self, stretches: &[[&Self; 2]], reason: &str) -> Option<Self> {
        let is_untouched = |[old, new]: &[&Self; 2]| {
            Side::ALL.iter().all(|side| old.side(*side).entries.shares_rows(&new.side(*side).entries))
        };
        let stretches = stretches.iter().filter(|stretch| !is_untouched(stretch));
        let lines: Vec<_> = stretches.clone().flat_map(|[old, new]| new.changes_since(old, reason)).collect();
        let mut logged = (!lines.is_empty()).then(|| self.clone())?;
        logged.append_to_log(lines);
        stretches.for_each(|[old, _]| logged.pin_marks(old));
        Some(logged)
    }

    fn with_log_of(&self, replaced: &Self, renames: &[[&str; 2]]) -> Option<Self> {
        // The renaming of a stat is not logged.
        let (mut lines, renamed) = (self.changes_since(replaced, ""), BTreeSet::from_iter(renames.iter().flatten()));
        lines.retain(|line| line.before.iter().chain(line.after.iter()).any(|(stat, _)| !renamed.contains(&stat)));
        let mut logged = Self { log: replaced.log.clone(), ..self.clone() };
        logged.append_to_log(lines);
        Some(logged)
    }

    fn reasons_since<'a>(&'a self, old: Option<&'a Self>) -> Vec<(&'a str, &'a str)> {
        reasons::standing(old, self)
    }
}

fn picked_items(budget: &Budget, stage: &Path) -> Option<Vec<Path>> {
    let stage = budget.combat.as_ref()?.stages.by_key(stage.row_in(&path!(Budget.combat.stages))?)?;
    let items = &budget.items.entries;
    let keys = stage.items.iter().filter_map(|pick| items.key(items.with_id(&pick.entry)[0]?));
    Some(keys.map(|key| path!(Budget.items.entries[key])).collect())
}
