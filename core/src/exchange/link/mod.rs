//! What ties a list to a file that it came from.
//!
//! Each destination has a `Writer`, which gives the cells that the project would put in a row. Where they differed
//! from the file when it was read or saved, as a default or a made-up id does, the link's `baseline` has them. So
//! whatever differs from both is the designer's: `edits` finds that, `save` makes a patch of it, and `reimport` sets it
//! against a newer file, whose columns and rows `pairing` finds.

mod baseline;
mod comparison;
mod data;
mod edits;
mod memory;
mod pairing;
mod reimport;
mod save;
mod saved;

mod stored;
#[cfg(test)]
mod tests;
mod verdict;
mod writer;

use std::collections::BTreeSet;

use baseline::Baseline;
pub use comparison::{Comparison, Difference, Settlement};
pub use memory::{Linked, Memory, links_in, save_with_links};
pub use reimport::{Renewal, Version};
pub use save::{Outgoing, Review, Unsaved};
use serde::{Deserialize, Serialize};
use serde_json::json;
pub(super) use writer::{Extra, RowPart, Writer, scalar_value, value_of};

use super::entries::Named;
use super::import::{Destination, ImportRefusal, Origin, Plan, Reader};
use super::table::{Options, Table};
use super::waves;
use crate::budget::Ledger;
use crate::editor::Edit;
use crate::param::{Key, path};
use crate::project::{Project, Source};

const LONGEST_NAME: usize = 255;

/// It is kept beside the file's bytes, and holds for as long as the project's [`Source`](crate::project::Source) has
/// its token.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    format: u32,
    token: String,
    pub file: String,
    /// What the bytes are to be read with.
    pub options: Options,
    pub plan: Plan,
    /// For each column of a budget.
    names: Vec<Option<Named>>,
    /// What each line became, in the file's order.
    rows: Vec<(usize, RowPart)>,
    /// The rows that the list had before a merge, and the file has not.
    others: BTreeSet<Key>,
    /// Whether the list had its rows in the file's order.
    is_in_order: bool,
    baseline: Baseline,
    /// As [`Plan::holdings`] gives them.
    #[serde(default)]
    holdings: BTreeSet<String>,
    /// The other files that the list is linked to.
    #[serde(skip)]
    neighbours: Vec<Neighbour>,
}

#[derive(Clone, Debug, PartialEq)]
struct Neighbour {
    rows: BTreeSet<Key>,
    holdings: BTreeSet<String>,
    /// Whether it has some of this file's rows.
    is_joined: bool,
}

/// The project's list is no longer the one that came from the file, or the table is not that file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("the list is not linked to this file")]
pub struct Stale;

impl Link {
    /// `origins` are positions in the list of `project`, and `names` what a budget calls the columns.
    pub(super) fn new(version: Version, names: &[Option<String>], project: &Project, origins: &[Origin]) -> Self {
        let Version { table, plan, name, options } = version;
        let list = project.at(&plan.destination.list());
        let part = |origin: &Origin| Some(RowPart { key: list?.row_at(origin.index)?.0, tier: origin.tier });
        let named = |(column, name): (usize, &Option<String>)| {
            Named::new(ledger(plan, project)?, name.as_ref()?, plan.used(column)?)
        };
        let mut link = Self {
            format: stored::FORMAT,
            token: String::new(),
            file: name.chars().take(LONGEST_NAME).collect(),
            options: options.clone(),
            plan: plan.clone(),
            names: names.iter().enumerate().map(named).collect(),
            rows: origins.iter().filter_map(|origin| Some((origin.line, part(origin)?))).collect(),
            others: BTreeSet::new(),
            is_in_order: true,
            baseline: Baseline::default(),
            holdings: BTreeSet::new(),
            neighbours: Vec::new(),
        };
        link.rows.sort_unstable();
        link.settle(table, project);
        let linked: BTreeSet<_> = link.rows.iter().map(|(_, part)| part.key).collect();
        link.others =
            list.iter().flat_map(|list| list.rows()).map(|(key, _)| key).filter(|key| !linked.contains(key)).collect();
        link
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    pub(crate) fn holds_in(&self, project: &Project) -> bool {
        project.sources.iter().any(|source| source.token == self.token)
    }

    /// Tells it of the project's other links, so that each value of a list is saved to one file.
    pub fn among<'a>(self, others: impl IntoIterator<Item = &'a Self>, project: &Project) -> Self {
        let mut seen = BTreeSet::from([self.token.clone()]);
        let others = others.into_iter().filter(|other| other.plan.destination == self.plan.destination);
        let others = others.filter(|other| other.holds_in(project) && seen.insert(other.token.clone()));
        let neighbour = |other: &Self| {
            let rows: BTreeSet<_> = other.rows.iter().map(|(_, part)| part.key).collect();
            let is_joined = self.rows.iter().any(|(_, part)| rows.contains(&part.key));
            Neighbour { rows, holdings: other.holdings().collect(), is_joined }
        };
        Self { neighbours: others.map(neighbour).collect(), ..self }
    }

    /// What its columns hold. A link of format 1 has only its plan and its names to go by.
    pub(crate) fn holdings(&self) -> impl Iterator<Item = String> {
        let names = self.names.iter().flatten().map(|named| named.name().to_lowercase());
        let uses = self.plan.columns.iter().flatten().filter(|name| Reader::of(self.plan.destination).is_single(name));
        self.holdings.iter().chain(uses).cloned().chain(names)
    }

    /// Gives the link its token, and has an edit, which makes `result` of `before`, enter it among the sources, in the
    /// place of those of its list that it `replaces`.
    pub(super) fn enter(
        &mut self,
        table: &Table,
        edit: Edit,
        result: &Project,
        before: &Project,
        replaces: impl Fn(&Source) -> bool,
    ) -> Result<(Edit, Project), ImportRefusal> {
        self.token = token(self, table);
        let (path, destination) = (path!(Project.sources), self.plan.destination);
        let next_key = before.next_key(&destination.list()).0;
        let own =
            json!({"destination": destination.name(), "file": self.file, "token": self.token, "next_key": next_key});

        // The system's other lists keep their keys, and so their links.
        let kept = before.at(&path).into_iter().flat_map(|list| list.rows()).zip(before.sources.iter());
        let kept = kept
            .filter(|(_, source)| source.destination != destination || !replaces(source))
            .map(|((_, row), _)| row.to_json());
        let entry = Edit::Set(path, kept.chain([own]).collect());
        let result = entry.applied_to(result)?;
        let edit =
            if matches!(edit, Edit::Replace(_)) { Edit::replace(&result) } else { Edit::Batch(vec![edit, entry]) };
        Ok((edit, result))
    }

    /// The edits by which waves that give their HP keep it, where `after` has another for their enemies.
    pub(crate) fn hp_kept(&self, table: &Table, before: &Project, after: &Project) -> Vec<Edit> {
        let rows = self.rows.iter().filter_map(|(line, part)| Some((table.row(*line)?, part.key)));
        let Some((before, after)) = before.spawn.as_deref().zip(after.spawn.as_deref()) else { return Vec::new() };
        rows.filter_map(|(row, key)| waves::hp_kept(&self.plan, row, key, [before, after])).collect()
    }

    /// Whether the file has a row for each tier of an affix.
    fn has_tiers(&self) -> bool {
        self.rows.iter().any(|(_, part)| part.tier.is_some())
    }

    /// Whether the order of the rows is part of the design.
    fn is_ordered(&self) -> bool {
        matches!(self.plan.destination, Destination::Waves | Destination::Grades)
    }
}

/// The side of the budget that a plan is for, if it is for one.
fn ledger<'a>(plan: &Plan, project: &'a Project) -> Option<&'a Ledger> {
    let Reader::Entries(side) = Reader::of(plan.destination) else { return None };
    Some(project.budget.as_ref()?.side(side))
}

/// An FNV-1a hash of the link and the cells. Two imports with one token can share what is kept of them.
fn token(link: &Link, table: &Table) -> String {
    let stored = link.to_json();
    let texts = [&stored].into_iter().chain(table.rows.iter().flat_map(|row| &row.cells));
    let bytes = texts.flat_map(|text| text.bytes().chain([0]));
    let hash =
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
