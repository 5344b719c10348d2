//! A table as the items or the enemies of a budget.

mod afresh;
mod guess;
mod merge;
mod rows;
#[cfg(test)]
mod tests;
mod write;

pub(super) use guess::guess;
pub(super) use write::{EntryWriter, Named};

use super::import::{Effect, ImportRefusal, Mode, Taken, Task, Term, Word};
use crate::budget::{Ledger, Role, Side};

const ID: &str = "id";
const NAME: &str = "name";
pub(super) const STAT: &str = "stat";
pub(super) const FIELD: &str = "field";
pub(super) const USES: [&str; 4] = [ID, NAME, STAT, FIELD];

pub(super) fn label(side: Side, name: &str) -> Option<Term> {
    match name {
        ID | NAME => Term::field(&side.entries(), name),
        STAT => Some(Term::Word(Word::Stat)),
        FIELD => Some(Term::Word(Word::Field)),
        _ => None,
    }
}

pub(super) fn take(task: Task, side: Side) -> Result<Taken, ImportRefusal> {
    let base = task.base();
    let ledger = base.budget.as_deref().map(|budget| budget.side(side));
    let reading = rows::Reading::new(task, side, ledger);
    let is_merge =
        |ledger: &&Ledger| task.update.is_some() || task.plan.mode == Mode::Merge && !ledger.entries.is_empty();
    let mut taken = match ledger.filter(is_merge) {
        Some(ledger) => merge::merge(&reading, ledger)?,
        None => afresh::afresh(&reading, &base)?,
    };

    let stats = taken.result.budget.iter().flat_map(|budget| budget.side(side).stats.iter());
    let unpriced = stats.filter(|stat| stat.cost.is_none() && stat.role != Role::Ignored);
    taken.summary.note(Effect::StatsUnpriced, unpriced.map(|stat| stat.title().to_owned()));
    taken.names = vec![None; task.table.columns.len()];
    reading.sources.into_iter().for_each(|source| taken.names[source.index] = Some(source.name.into()));
    Ok(taken)
}
