//! What whole runs come to.

mod encounters;
mod journey;
mod rates;
mod worth;

use leptos::prelude::*;

use super::use_camp;

#[component]
pub(super) fn Results() -> impl IntoView {
    let camp = use_camp();
    let followed = camp.follow(move || Some(camp.headline(camp.class.get()?, camp.bot.get())));
    view! {
        <div class="run-results">
            <journey::Journey followed />
            <encounters::Encounters followed />
            <rates::WinRates />
            <worth::CardWorths />
        </div>
    }
}
