//! The data files, as they came but for what has changed.

use ballast_core::budget::Verdict;
use ballast_core::exchange::folder::FileKind;
use leptos::prelude::*;

use crate::language::t;
use crate::pages::budget::use_desk;
use crate::pages::offers;
use crate::widgets::task::Downloads;

#[component]
pub(super) fn Exporting() -> impl IntoView {
    let desk = use_desk();
    let offers = offers::data_files::<FileKind>(&desk.session.snapshot());
    let warning = move || (desk.reviewer.verdict.get() == Some(Verdict::Fail)).then(|| t("export-failing"));
    view! { <Downloads offers help=t("export-files.help") warning=Signal::derive(warning) /> }
}
