//! What comes of the tables that are used.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Intake, Occasion, Part};
use crate::editor::Edit;
use crate::exchange::import::{
    Destination, Effect, ImportRefusal, Mode, Plan, Proposal, Summary, project_for, propose,
};
use crate::exchange::link::{Comparison, Link, Linked, Renewal, Version};
use crate::exchange::{sheets, waves};
use crate::order::Order;
use crate::param::path;
use crate::project::{Project, System};

/// What one table does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub summary: Summary,
    /// For a newer version of a linked table.
    pub comparison: Option<Comparison>,
}

/// An import that has not happened yet. It may be made only if no part is refused.
pub struct Outcome {
    /// One undo step, which makes `result` of the project.
    pub edit: Edit,
    pub result: Project,
    pub is_new_project: bool,
    /// For each part that is used.
    pub reports: Vec<Option<Result<Report, ImportRefusal>>>,
    /// Each with the position of its part.
    pub links: Vec<(usize, Link)>,
}

impl Outcome {
    fn then(&mut self, edit: Edit, result: Project) {
        match (&mut self.edit, edit) {
            (Edit::Batch(edits), edit) if !matches!(edit, Edit::Replace(_)) => edits.push(edit),
            _ => self.edit = Edit::replace(&result),
        }
        self.result = result;
    }
}

impl Intake {
    /// The project is a new one if any part says so. Of several tables for one list, the later join the first.
    pub fn bring_in(&mut self, parts: &[Part], project: &Project, occasion: &Occasion) -> Outcome {
        let mut used: Vec<_> =
            parts.iter().enumerate().filter(|(_, part)| part.is_used).map(|(at, part)| (at, part.clone())).collect();
        used.order_by_key(|(_, part)| (part.plan.destination, part.earlier.is_none()));
        let is_new_project = used.iter().all(|(_, part)| part.earlier.is_none())
            && used.iter().any(|(_, part)| part.plan.mode == Mode::NewProject);
        let mut lists = BTreeSet::new();
        for (_, Part { plan, .. }) in &mut used {
            let is_first = lists.insert(plan.destination);
            if matches!(plan.mode, Mode::NewProject | Mode::Replace) {
                plan.mode = if is_first { Mode::Replace } else { Mode::Append };
            }
        }

        let mut outcome = Outcome {
            edit: Edit::Batch(Vec::new()),
            result: project.clone(),
            is_new_project,
            reports: vec![None; parts.len()],
            links: Vec::new(),
        };
        if is_new_project {
            let empty = project_for(&occasion.name);
            outcome.then(Edit::replace(&empty), empty);
        }
        let mut links: Vec<_> = occasion.linked.iter().filter_map(Linked::link).collect();
        let before = outcome.result.clone();
        let sheet_faults = self.read_sheets_together(&used, &mut outcome);
        for (at, part) in &used {
            let taken = match sheet_faults.iter().find(|(list, _)| *list == part.plan.destination) {
                Some((_, refusal)) => Err(refusal.clone()),
                None => self.take(part, &outcome.result, &occasion.linked, &links),
            };
            outcome.reports[*at] = Some(taken.map(|(Proposal { edit, result, mut summary, link }, comparison)| {
                if is_whole_sheet(part) {
                    sheets::describe(&mut summary, part.plan.destination, &before, &result);
                }
                let kept = if part.plan.destination == Destination::Roster {
                    hp_kept(&occasion.linked, &outcome.result, &result)
                } else {
                    None
                };
                outcome.then(edit, result);
                kept.into_iter().for_each(|(edit, result)| outcome.then(edit, result));
                links.push(link.clone());
                outcome.links.push((*at, link));
                Report { summary, comparison }
            }));
        }

        let dropped = self.drop_outdated(&used, &occasion.linked, &mut outcome);
        // What one table lacks, a later one may bring.
        let has_enemies = outcome.result.runs.as_ref().is_some_and(|runs| !runs.enemies.is_empty());
        let has_deck = lists.contains(&Destination::Deck);
        for Report { summary, .. } in outcome.reports.iter_mut().flatten().flatten() {
            summary.effects.retain(|(own, _)| {
                !(has_enemies && *own == Effect::EnemiesLacking || has_deck && *own == Effect::DecksMadeUp)
            });
        }
        if let Some(Report { summary, .. }) =
            used.first().and_then(|(at, _)| outcome.reports[*at].as_mut()?.as_mut().ok())
        {
            let is_replaced = is_new_project && *project != Project::empty();
            summary.note(Effect::ProjectReplaced, is_replaced.then(|| project.name.clone()));
            summary.note(Effect::SheetGone, dropped);
        }
        outcome
    }

    fn take(
        &mut self,
        part: &Part,
        project: &Project,
        linked: &[Linked],
        links: &[Link],
    ) -> Result<(Proposal, Option<Comparison>), ImportRefusal> {
        let Part { file, options, plan, earlier, settlement, .. } = part;
        let table = &self.table(*file, options).map_err(|_| ImportRefusal::NoRows)?;
        let name = &self.files[*file].name;
        let Some(earlier) = earlier else { return Ok((propose(table, plan, project, name, options)?, None)) };
        let old = linked.get(*earlier).and_then(|linked| linked.open(project)).ok_or(ImportRefusal::Stale)?;
        let Renewal { edit, result, comparison, link } = old.link.among(links, project).reimport(
            &old.table,
            Version { table, plan, name, options },
            project,
            settlement,
        )?;
        Ok((Proposal { edit, result, summary: comparison.summary.clone(), link }, Some(comparison)))
    }

    /// Affix sheets name each other's rows. Taking each in once more, alone, then changes nothing and gives its link.
    fn read_sheets_together(&mut self, used: &[(usize, Part)], outcome: &mut Outcome) -> Vec<sheets::Fault> {
        let parts = used.iter().map(|(_, part)| part).filter(|part| is_whole_sheet(part));
        let read: Vec<(_, &Plan)> =
            parts.filter_map(|part| Some((self.table(part.file, &part.options).ok()?, &part.plan))).collect();
        if read.len() < 2 {
            return Vec::new();
        }
        match sheets::together(read.iter().map(|(table, plan)| (&**table, *plan)), &outcome.result) {
            Ok(edit) => {
                edit.applied_to(&outcome.result).into_iter().for_each(|result| outcome.then(edit.clone(), result))
            }
            Err(faults) => return faults,
        }
        Vec::new()
    }

    /// Unlinks the tables of a file whose newer version comes in without them: a save would hand back the older file.
    fn drop_outdated(&self, used: &[(usize, Part)], linked: &[Linked], outcome: &mut Outcome) -> Vec<String> {
        let mut followed = BTreeSet::new();
        for (_, part) in used {
            let old = part.earlier.and_then(|earlier| linked.get(earlier)?.fingerprint());
            followed.extend(old.filter(|old| self.files.get(part.file).is_some_and(|new| *old != new.fingerprint())));
        }
        let renewed: BTreeSet<_> = used
            .iter()
            .filter_map(|(_, part)| linked.get(part.earlier?)?.link())
            .map(|link| link.token().to_owned())
            .collect();
        let outdated = linked
            .iter()
            .filter(|own| !followed.is_empty() && own.fingerprint().is_some_and(|own| followed.contains(&own)));
        let mut names = Vec::new();
        for link in outdated.filter_map(Linked::link).filter(|link| !renewed.contains(link.token())) {
            let Some((key, _)) = outcome.result.sources.keyed().find(|(_, source)| source.token == link.token()) else {
                continue;
            };
            let removal = Edit::Remove(path!(Project.sources).row(key));
            removal.applied_to(&outcome.result).into_iter().for_each(|result| outcome.then(removal.clone(), result));
            names.push(link.options.sheet.unwrap_or(link.file));
        }
        names
    }
}

/// The edit, and its result, by which waves keep the HP that their file gives them when a roster comes in.
fn hp_kept(linked: &[Linked], before: &Project, after: &Project) -> Option<(Edit, Project)> {
    let gives_hp = |link: Link| {
        link.plan.destination == Destination::Waves && link.plan.column_of(waves::HP).is_some() && link.holds_in(after)
    };
    let memories = linked.iter().filter(|own| own.link().is_some_and(gives_hp)).filter_map(|own| own.open(before));
    let edits: Vec<_> = memories.flat_map(|own| own.link.hp_kept(&own.table, before, after)).collect();
    let edit = (!edits.is_empty()).then_some(Edit::Batch(edits))?;
    edit.applied_to(after).ok().map(|result| (edit, result))
}

fn is_whole_sheet(part: &Part) -> bool {
    System::of(&part.plan.destination.list()) == Some(System::Affixes)
        && part.earlier.is_none()
        && part.plan.mode == Mode::Replace
}
