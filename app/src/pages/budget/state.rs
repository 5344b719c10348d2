//! The Budget page's view state.

use ballast_core::budget::{Budget, Combat, Ledger, Side};
use ballast_core::exchange::import::Destination;
use ballast_core::param::{Key, Path, Segment, path};
use ballast_core::project::Project;
use leptos::prelude::*;

use super::reviewer::Reviewer;
use super::tabs::Tab;
use super::tasks::Task;
use crate::session::{Session, Setting, Shared, set_if_changed, use_lasting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum View {
    Side(Side),
    Combat,
}

#[derive(Clone, Copy)]
pub struct BudgetState {
    pub(super) session: Session,
    pub(super) budget: Memo<Shared<Budget>>,
    pub(super) reviewer: Reviewer,
    pub(super) view: RwSignal<View>,
    pub(super) tab: RwSignal<Tab>,
    pub(super) combat_tab: RwSignal<Tab>,
    pub(super) task: RwSignal<Option<Task>>,
    pub(super) only_problems: RwSignal<bool>,
    /// The stage whose fights are shown.
    pub(super) stage: Memo<Option<Key>>,
    pub(super) wanted_stage: RwSignal<Option<Key>>,
}

pub fn use_budget_state() -> BudgetState {
    use_lasting(BudgetState::new)
}

impl BudgetState {
    fn new(session: Session) -> Self {
        let budget = session.design(|project| project.budget.clone());
        let wanted_stage = Setting::new("budget.stage", None).of_rows().signal(session);
        Self {
            session,
            budget,
            reviewer: use_lasting(Reviewer::new),
            view: Setting::new("budget.view", View::Side(Side::Items)).signal(session),
            tab: Setting::new("budget.tab", Tab::Entries).only(|tab| !tab.is_of_combat()).signal(session),
            combat_tab: Setting::new("budget.combat", Tab::Fights).only(|tab| tab.is_of_combat()).signal(session),
            task: RwSignal::new(None),
            only_problems: Setting::new("budget.problems", false).signal(session),
            stage: Memo::new(move |_| {
                let stages = budget.get().combat.as_ref()?.stages.clone();
                wanted_stage.get().filter(|key| stages.position(*key).is_some()).or(stages.key(0))
            }),
            wanted_stage,
        }
    }

    pub fn destination(self) -> Destination {
        if self.view.get_untracked() == View::Side(Side::Enemies) { Destination::Enemies } else { Destination::Items }
    }

    /// Shows all the entries of the side that holds `path`, or else of the first that has any.
    pub fn show_arrival(self, path: &Path) {
        let side = Side::ALL.iter().find(|side| path.starts_with(&side.path()));
        let budget = self.session.snapshot().budget.clone();
        let first =
            Side::ALL.iter().find(|side| budget.as_ref().is_some_and(|budget| !budget.side(**side).entries.is_empty()));
        self.view.set(View::Side(side.or(first).copied().unwrap_or(Side::Items)));
        self.tab.set(Tab::Entries);
        self.only_problems.set(false);
    }

    /// Leads to a field, in whichever view it is.
    pub(super) fn reveal(self, path: &Path) {
        self.show(path);
        self.session.reveal(path);
    }

    /// An enemy that is selected among a stage's fights is edited there.
    pub(super) fn follow(self, selected: &Path) {
        if self.view.get() != View::Combat || selected.row_in(&Side::Enemies.entries()).is_none() {
            self.show(selected);
        }
    }

    pub fn show(self, path: &Path) {
        let names: Vec<_> = (path.segments().iter())
            .filter_map(|segment| if let Segment::Field(name) = segment { Some(*name) } else { None })
            .collect();
        let [Project::budget, part, rest @ ..] = names.as_slice() else { return };
        let (budget, key) = (self.budget.get_untracked(), path.row_in(&path!(Budget).field(part)));

        let side = match *part {
            Budget::archetypes => key.and_then(|key| Side::parse(&budget.archetypes.by_key(key)?.side)),
            Budget::log => key.and_then(|key| Some(budget.log.by_key(key)?.side)),
            _ => Side::parse(part),
        };
        match (side, *part, self.view.get_untracked()) {
            (Some(side), ..) => set_if_changed(self.view, View::Side(side)),
            (_, Budget::combat, _) => set_if_changed(self.view, View::Combat),
            (_, _, View::Combat) => self.view.set(View::Side(Side::Items)),
            _ => {}
        }

        match (*part, rest.first().copied()) {
            (Budget::archetypes, _) => set_if_changed(self.tab, Tab::Archetypes),
            (Budget::log, _) => set_if_changed(self.tab, Tab::Log),
            (Budget::combat, Some(Combat::stages)) => {
                set_if_changed(self.wanted_stage, path.row_in(&path!(Budget.combat.stages)))
            }
            (Budget::combat, Some(Combat::targets)) => set_if_changed(self.combat_tab, Tab::Targets),
            (Budget::combat, Some(Combat::upgrades)) => set_if_changed(self.combat_tab, Tab::Upgrades),
            (_, Some(Ledger::entries)) => set_if_changed(self.tab, Tab::Entries),
            (_, Some(Ledger::stats)) => set_if_changed(self.tab, Tab::Stats),
            (_, Some(Ledger::fields)) => set_if_changed(self.tab, Tab::Fields),
            _ => {}
        }
    }
}
