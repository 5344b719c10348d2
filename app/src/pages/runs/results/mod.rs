//! What whole runs come to.

mod encounters;
mod journey;
mod rates;
mod worth;

use ballast_core::systems::runs::Question;
use leptos::prelude::*;

use super::{RunsState, use_runs_state};
use crate::platform::pool::Priority;

#[component]
pub(super) fn Results() -> impl IntoView {
    let state = use_runs_state();
    let query = |state: RunsState| Some(state.headline(state.class.get()?, state.bot.get()));
    let followed = state.follow(move || query(state));
    view! {
        <div class="run-results">
            <journey::Journey followed ghost=state.follow_baseline(query) />
            <encounters::Encounters followed />
            <rates::WinRates />
            <worth::CardWorths />
        </div>
    }
}

/// The system's picture on the Overview: where the chosen class's runs end.
#[component]
pub(super) fn Glance() -> impl IntoView {
    const RUNS: u32 = 300;
    let state = use_runs_state();
    let query = |state: RunsState| Some((Question::Runs(state.bot.get(), state.setup()?), RUNS));
    state.survey(Priority::Background, move || query(state).into_iter().collect());
    let followed = state.follow(move || query(state));
    view! { <journey::Journey followed ghost=state.follow_baseline(query) is_brief=true /> }
}
