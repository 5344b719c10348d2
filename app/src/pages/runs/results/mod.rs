//! What whole runs come to.

mod encounters;
mod journey;
mod rates;
mod worth;

use ballast_core::study::runs::Question;
use leptos::prelude::*;

use super::{Camp, use_camp};
use crate::platform::pool::Priority;

#[component]
pub(super) fn Results() -> impl IntoView {
    let camp = use_camp();
    let query = |camp: Camp| Some(camp.headline(camp.class.get()?, camp.bot.get()));
    let followed = camp.follow(move || query(camp));
    view! {
        <div class="run-results">
            <journey::Journey followed ghost=camp.follow_baseline(query) />
            <encounters::Encounters followed />
            <rates::WinRates />
            <worth::CardWorths />
        </div>
    }
}

/// The system's picture on the Overview: where the chosen class's runs end.
#[component]
pub fn Glance() -> impl IntoView {
    const RUNS: u32 = 300;
    let camp = use_camp();
    let query = |camp: Camp| Some((Question::Runs(camp.bot.get(), camp.setup()?), RUNS));
    camp.survey(Priority::Background, move || query(camp).into_iter().collect());
    view! { <journey::Journey followed=camp.follow(move || query(camp)) ghost=camp.follow_baseline(query) is_brief=true /> }
}
