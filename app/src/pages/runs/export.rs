//! The three data files, and the tuned JSON.

use ballast_core::exchange::deck::DeckKind;
use ballast_core::problem::Severity;
use leptos::prelude::*;

use super::use_camp;
use crate::language::t;
use crate::pages::offers::{data_files, tuned};
use crate::widgets::controls::Dialog;
use crate::widgets::task::Downloads;

#[component]
pub(super) fn ExportDialog() -> impl IntoView {
    let camp = use_camp();
    on_cleanup(move || camp.is_exporting.set(false));
    let offers = move || {
        let project = camp.session.snapshot();
        data_files::<DeckKind>(&project).into_iter().chain(tuned(&project)).collect()
    };
    let has_errors = move || camp.problems.read().iter().any(|problem| problem.code.severity() == Severity::Error);
    view! {
        <Show when=move || camp.is_exporting.get()>
            <Dialog title=t("export-deck") close=move |()| camp.is_exporting.set(false)>
                <Downloads
                    offers=offers()
                    help=t("export-deck.help")
                    warning=Signal::derive(move || has_errors().then(|| t("export-failing")))
                />
            </Dialog>
        </Show>
    }
}
