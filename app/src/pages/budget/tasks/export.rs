//! The data files, as they came but for what has changed.

use ballast_core::budget::Verdict;
use ballast_core::exchange::folder::write;
use leptos::prelude::*;

use crate::language::t;
use crate::pages::budget::use_desk;
use crate::session::Sources;
use crate::widgets::task::{Downloads, Offer};

#[component]
pub(super) fn Exporting() -> impl IntoView {
    let desk = use_desk();
    let offers = expect_context::<Sources>().with(|sources| {
        let offers = write(&desk.budget.get(), sources).into_iter().map(|(name, kind, text)| {
            let note = t(match sources.iter().find(|source| source.0 == kind) {
                Some((_, source)) if *source == text => "file-unchanged",
                Some(_) => "file-changed",
                None => "file-new",
            });
            Offer { name, bytes: text.into(), note }
        });
        offers.collect()
    });
    let warning = move || (desk.reviewer.verdict.get() == Some(Verdict::Fail)).then(|| t("export-failing"));
    view! { <Downloads offers help=t("export-files.help") warning=Signal::derive(warning) /> }
}
