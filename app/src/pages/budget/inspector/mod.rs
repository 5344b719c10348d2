//! What is selected, the settings of the view, and the findings.

mod comparison;
mod entry;
mod growth;
mod model;
mod row;

use ballast_core::budget::{Budget, Combat, Ledger, Side};
use ballast_core::param::{Path, Segment};
use ballast_core::problem::Problem;
use ballast_core::project::Project;
use leptos::prelude::*;

use super::side::SideState;
use super::state::View;
use super::use_budget_state;
use crate::language::t;
use crate::widgets::findings::Findings;
use crate::widgets::panel::{Selected, row_title};

/// The lists whose rows have a panel.
const PANELLED: [&str; 8] = [
    Ledger::entries,
    Ledger::stats,
    Ledger::fields,
    Budget::archetypes,
    Budget::log,
    Combat::stages,
    Combat::targets,
    Combat::upgrades,
];

/// The outermost row of the budget that holds `selected`, if it has a panel.
fn panelled_row(selected: &Path) -> Option<Path> {
    let at = selected.segments().iter().position(|segment| matches!(segment, Segment::Row(_)))?;
    let is_panelled = matches!(selected.segments()[..at], [Segment::Field(Project::budget), .., Segment::Field(list)] if PANELLED.contains(&list));
    is_panelled.then(|| Path::new(&selected.segments()[..=at]))
}

#[component]
pub(super) fn Inspector(sides: [SideState; 2]) -> impl IntoView {
    let state = use_budget_state();
    let session = state.session;
    let selected = Memo::new(move |_| panelled_row(&session.selection.get()?));

    let panel = move |path: Path| {
        let row = StoredValue::new(path.clone());
        let title = Memo::new(move |_| row_title(&session.project(), &row.read_value()));
        let entry = Side::ALL.iter().find_map(|side| Some((sides[*side as usize], path.row_in(&side.entries())?)));
        let body = match entry {
            Some((side, key)) => view! { <entry::EntryPanel side key /> }.into_any(),
            None => view! { <row::RowPanel sides path /> }.into_any(),
        };
        view! { <Selected title>{body}</Selected> }
    };
    let settings = move |view: View| match view {
        View::Side(side) => view! { <comparison::Settings side=sides[side as usize] /> }.into_any(),
        View::Combat => view! { <model::Model sides /> }.into_any(),
    };

    view! {
        <aside class="inspector crowded" aria-label=t("inspector")>
            <div class="pane settings">
                <For each=move || selected.get() key=Clone::clone children=panel />
                <For each=move || [state.view.get()] key=|view| *view children=settings />
            </div>
            <Findings problems=state.reviewer.problems show=move |problem: Problem| state.show(&problem.path) />
        </aside>
    }
}
