//! The sheets for the engine, a workbook for a spreadsheet, and the tuned JSON.

use ballast_core::exchange::sheets::{workbook, write};
use ballast_core::problem::Severity;
use leptos::prelude::*;

use super::use_forge;
use crate::language::t;
use crate::pages::offers::tuned;
use crate::widgets::controls::Dialog;
use crate::widgets::task::{Downloads, Offer};

#[component]
pub(super) fn ExportDialog() -> impl IntoView {
    let forge = use_forge();
    on_cleanup(move || forge.is_exporting.set(false));
    let offers = move || {
        let (project, affixes) = (forge.session.snapshot(), forge.affixes.get_untracked());
        let sheets = write(&affixes).into_iter().map(|(name, kind, text)| Offer {
            name,
            bytes: text.into(),
            note: t(&format!("affixes-{}", kind.name())),
        });
        let book = Offer {
            name: format!("{}-affixes.xlsx", project.file_stem()),
            bytes: workbook(&affixes),
            note: t("offer-workbook"),
        };
        sheets.chain([book]).chain(tuned(&project)).collect()
    };
    let has_errors = move || forge.problems.read().iter().any(|problem| problem.code.severity() == Severity::Error);
    view! {
        <Show when=move || forge.is_exporting.get()>
            <Dialog title=t("export-sheets") close=move |()| forge.is_exporting.set(false)>
                <Downloads
                    offers=offers()
                    help=t("export-sheets.help")
                    warning=Signal::derive(move || has_errors().then(|| t("export-failing")))
                />
            </Dialog>
        </Show>
    }
}
