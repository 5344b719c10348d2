//! A newer version of the linked file, as one edit and a new link.

use std::collections::BTreeSet;

use super::pairing::{earlier_columns, title};
use super::verdict::{Judge, Verdict};
use super::{Comparison, Link, RowPart, Settlement, ledger};
use crate::editor::Edit;
use crate::exchange::import::{
    Destination, Effect, ImportRefusal, Mode, Place, Plan, Summary, Take, Taken, Task, Update,
};
use crate::exchange::table::{Options, Table};
use crate::exchange::{roster, sheets};
use crate::param::Key;
use crate::project::Project;

/// A file as it was read and is planned to come in.
#[derive(Clone, Copy)]
pub struct Version<'a> {
    pub table: &'a Table,
    pub plan: &'a Plan,
    pub name: &'a str,
    pub options: &'a Options,
}

/// A re-import that has not happened yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Renewal {
    /// One undo step, which makes `result` of the project.
    pub edit: Edit,
    pub result: Project,
    pub comparison: Comparison,
    /// It has a token of its own, so that the earlier link holds again after an undo.
    pub link: Link,
}

impl Link {
    /// What taking in a newer version of `old`, the linked file, would do. Its plan starts as that of
    /// [`replan`](Self::replan).
    pub fn reimport(
        &self,
        old: &Table,
        new: Version,
        project: &Project,
        settlement: &Settlement,
    ) -> Result<Renewal, ImportRefusal> {
        let edits = self.edits(old, project).map_err(|_| ImportRefusal::Stale)?;
        let (table, destination) = (new.table, self.plan.destination);
        let mut plan =
            Plan { destination, mode: Mode::Merge, adopt_duration: false, ..new.plan.clone() }.fitted_to(table);
        let judge = Judge { link: self, edits: &edits, old, new: table, plan: &plan, settlement };
        let Verdict { mut comparison, mut takes, gained, removed, still_removed, held_elsewhere, still_edited } =
            judge.verdict();

        // A row that a joined file has brought already is this one's too.
        if self.neighbours.iter().any(|own| own.is_joined) && !gained.is_empty() {
            let own: BTreeSet<Key> = self.rows.iter().map(|(_, part)| part.key).collect();
            let task = Task { table, plan: &plan, project, name: new.name, update: None };
            for (row, place) in task.places(project.at(&destination.list()), &mut Summary::default()) {
                if let Place::Cells(key, columns) = place
                    && gained.contains(&row.line)
                    && self.is_neighbours(key)
                    && !own.contains(&key)
                {
                    takes.insert(row.line, Take::Cells(key, columns));
                }
            }
        }

        let update = Update { rows: takes, names: self.follow_columns(old, table, project, &mut plan) };
        let task = Task { table, plan: &plan, project, name: new.name, update: Some(&update) };
        let Taken { edit, result, origins, names, summary } = task.run()?;
        if !self.rows.is_empty() && origins.iter().any(|origin| origin.tier.is_some() != self.has_tiers()) {
            return Err(ImportRefusal::Reshaped);
        }
        let rows = origins.iter().filter(|origin| gained.contains(&origin.line));
        comparison.added = rows.filter_map(|origin| table.row(origin.line)).map(|row| title(&plan, row)).collect();
        comparison.summary = summary;
        comparison.summary.note(Effect::RowsHeldElsewhere, held_elsewhere);

        let mut link = Self::new(Version { plan: &plan, ..new }, &names, &result, &origins);
        let removals = Edit::Batch(link.removals(&removed, &result));
        let trimmed = removals.applied_to(&result)?;
        let follows_file = self.is_ordered() && self.is_in_order && !edits.is_reordered;
        let moves = Edit::Batch(if follows_file { link.moves(table, &trimmed) } else { Vec::new() });
        let result = moves.applied_to(&trimmed)?;
        if let Some((before, after)) = project.spawn.as_ref().zip(result.spawn.as_ref()) {
            comparison.summary.orphaned = roster::orphaned(after, &before.enemies);
        }

        link.settle(table, &result);
        link.keep_extras(self, &edits);
        still_edited.into_iter().for_each(|(line, column, value)| link.baseline.set_cell(line, column, value));
        link.rows.extend(still_removed);
        link.rows.sort_unstable();
        let keys: BTreeSet<_> = link.rows.iter().map(|(_, part)| part.key).collect();
        let had = self.rows.iter().map(|(_, part)| part.key).filter(|key| self.is_neighbours(*key));
        link.others = self.others.iter().copied().chain(had).filter(|key| !keys.contains(key)).collect();
        link.neighbours.clone_from(&self.neighbours);
        link.is_in_order |= edits.is_reordered;
        let (edit, result) =
            link.enter(table, Edit::Batch(vec![edit, removals, moves]), &result, project, |source| {
                source.token == self.token
            })?;
        Ok(Renewal { edit, result, comparison, link })
    }

    /// What a budget now calls the new table's columns. The plan follows those that the designer has removed, or has
    /// turned from fields into stats or back.
    fn follow_columns(&self, old: &Table, new: &Table, project: &Project, plan: &mut Plan) -> Vec<Option<String>> {
        let Some(ledger) = ledger(plan, project) else { return Vec::new() };
        let follow = |(column, earlier): (usize, Option<usize>)| {
            let earlier = earlier.filter(|earlier| self.plan.used(*earlier) == plan.used(column))?;
            let now = self.names.get(earlier)?.as_ref()?.now(ledger);
            plan.columns[column] = now.as_ref().map(|now| now.role().into());
            now.map(|now| now.name().to_owned())
        };
        earlier_columns(old, new).into_iter().enumerate().map(follow).collect()
    }

    /// An affix stays for as long as one of its tiers is linked.
    fn removals(&self, parts: &[RowPart], project: &Project) -> Vec<Edit> {
        let linked: BTreeSet<Key> = self.rows.iter().map(|(_, part)| part.key).collect();
        let (list, mut gone) = (self.plan.destination.list(), BTreeSet::new());
        let edits = parts.iter().flat_map(|part| match part.tier {
            Some(tier) if linked.contains(&part.key) => sheets::without_tier(project, part.key, tier),
            _ if !gone.insert(part.key) => Vec::new(),
            _ if self.plan.destination == Destination::Roster => roster::without(project, part.key),
            _ => vec![Edit::Remove(list.row(part.key))],
        });
        edits.collect()
    }

    /// Puts the linked rows in the file's order, in the places that they have between them.
    fn moves(&self, table: &Table, project: &Project) -> Vec<Edit> {
        let list = self.plan.destination.list();
        let mut keys: Vec<Key> = project.at(&list).iter().flat_map(|rows| rows.rows()).map(|(key, _)| key).collect();
        let linked: BTreeSet<Key> = self.rows.iter().map(|(_, part)| part.key).collect();
        let mut in_order = self.sequence(table).into_iter().map(|(_, part)| part.key);
        let wanted: Vec<Key> =
            keys.iter().filter_map(|key| if linked.contains(key) { in_order.next() } else { Some(*key) }).collect();

        let mut edits = Vec::new();
        for (to, key) in wanted.into_iter().enumerate() {
            if let Some(from) = keys[to..].iter().position(|own| *own == key).filter(|from| *from > 0) {
                keys[to..=to + from].rotate_right(1);
                edits.push(Edit::Move { row: list.row(key), to });
            }
        }
        edits
    }
}
