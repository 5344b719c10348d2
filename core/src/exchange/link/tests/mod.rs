mod cards;
mod properties;
mod reimport;
mod saving;
mod sources;
mod versions;

use serde_json::json;

use super::*;
use crate::editor::Editor;
use crate::exchange::import::Destination::{Builds, Grades, Items, Pool, Prestige, Roster, Waves};
use crate::exchange::import::tests::{stored, table, try_bring};
use crate::exchange::import::{Mode, Term};
use crate::exchange::table::save_back;
use crate::param::Json;
use crate::testing::{path, starfall, with};

const ROSTER: &str = "id,name,cost,from,to,hp\nmite,Mite,8,0,300,30\nwisp,Wisp,12,60,-1,\nogre,Ogre,40,300,840,lots\n";
const WAVES: &str = "Wave,Enemy,Count,Interval,HpMultiplier\n1,rat,10,3.0,1.0\n2,rat,12,3.0,1.2\n3,king,1,1.0,5.0\n";
const ITEMS: &str = "Name,Slot,Level,Attack,Armor\nPick,hand,1,4,\nAxe,hand,2,7,1\nHood,head,2,0,3\n";
const POOL: &str = include_str!("../../../../tests/fixtures/affix-sheets/affix_pool.tsv");
const GRADES: &str = include_str!("../../../../tests/fixtures/affix-sheets/affix_slot_rules.tsv");
const PRESTIGE: &str = include_str!("../../../../tests/fixtures/affix-sheets/prestige_items.tsv");
const BUILDS: &str = include_str!("../../../../tests/fixtures/affix-sheets/affix_stack_matrix.tsv");

/// A project, and one of its files with its link.
#[derive(Clone, Debug)]
struct LinkedProject {
    project: Project,
    link: Link,
    text: String,
}

impl LinkedProject {
    #[track_caller]
    fn new(destination: Destination, text: &str) -> Self {
        Self::within(&Project::empty(), destination, text, |_| {})
    }

    /// The edit and the link have been through their text forms.
    #[track_caller]
    fn within(project: &Project, destination: Destination, text: &str, change: impl FnOnce(&mut Plan)) -> Self {
        let proposal = try_bring(project, destination, text, change).unwrap();
        let project = Edit::from_text(&proposal.edit.to_text()).unwrap().applied_to(project).unwrap();
        assert_eq!(project, proposal.result);
        Self { project, link: Link::from_json(&proposal.link.to_json()).unwrap(), text: text.into() }
    }

    #[track_caller]
    fn set(&self, values: Json) -> Self {
        Self { project: with(&self.project, values), ..self.clone() }
    }

    #[track_caller]
    fn edit(&self, edit: Edit) -> Self {
        Self { project: edit.applied_to(&self.project).unwrap(), ..self.clone() }
    }

    #[track_caller]
    fn remove(&self, dotted: &str) -> Self {
        self.edit(Edit::Remove(path(&self.project, dotted)))
    }

    #[track_caller]
    fn add(&self, row: Json) -> Self {
        self.edit(Edit::Insert { list: self.link.plan.destination.list(), index: usize::MAX, row })
    }

    #[track_caller]
    fn outgoing(&self) -> Outgoing {
        self.link.patch(&table(&self.text), &self.project, false).unwrap()
    }

    /// Saving once more changes nothing.
    #[track_caller]
    fn save_with(&self, adds_columns: bool) -> Self {
        let old = table(&self.text);
        let outgoing = self.link.patch(&old, &self.project, adds_columns).unwrap();
        let saved = save_back(self.text.as_bytes(), &self.link.options, &outgoing.patch, false).unwrap();
        let (link, new) = self.link.after_save(&old, &self.project, &outgoing, &saved).unwrap();
        assert_eq!(link.patch(&new, &self.project, adds_columns).unwrap().patch, Default::default());
        Self { link, text: String::from_utf8(saved.bytes).unwrap(), project: self.project.clone() }
    }

    #[track_caller]
    fn saved(&self) -> String {
        self.save_with(false).text
    }

    /// Each field or column that is left unsaved, with its rows.
    fn unsaved(&self) -> Vec<String> {
        let name = |term: &Term| match term {
            Term::Text(text) => text.clone(),
            Term::Word(word) => word.name().into(),
            Term::Declared(_) => term.param().unwrap().name.into(),
        };
        let unsaved = self.outgoing().review.unsaved.first;
        unsaved.iter().map(|own| format!("{}: {}", name(&own.label[0]), own.rows.first.join(", "))).collect()
    }

    #[track_caller]
    fn reimport(&self, text: &str, settlement: &Settlement) -> (Self, Comparison) {
        let (old, new) = (table(&self.text), table(text));
        let version =
            Version { table: &new, plan: &self.link.replan(&old, &new), name: "New.csv", options: &self.link.options };
        let renewal = self.link.reimport(&old, version, &self.project, settlement).unwrap();
        assert_eq!(renewal.edit.applied_to(&self.project).as_ref(), Ok(&renewal.result));
        (Self { project: renewal.result, link: renewal.link, text: text.into() }, renewal.comparison)
    }
}

fn for_file() -> Settlement {
    Settlement { is_for_file: true, ..Settlement::default() }
}

/// The four sheets, each imported on its own.
fn sheets() -> [LinkedProject; 4] {
    let mut project = Project::empty();
    let desks = [(Pool, POOL), (Grades, GRADES), (Prestige, PRESTIGE), (Builds, BUILDS)].map(|(destination, text)| {
        let linked = LinkedProject::within(&project, destination, text, |_| {});
        project = linked.project.clone();
        linked
    });
    desks.map(|linked| LinkedProject { project: project.clone(), ..linked })
}
