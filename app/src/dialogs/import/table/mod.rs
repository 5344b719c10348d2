//! Tables on their way into the project's lists.

mod choices;
mod consequences;
mod draft;
mod list;
mod preview;
mod reading;
mod remembered;

use ballast_core::exchange::link::Comparison;
use ballast_core::project::Project;
use ballast_workers::tables::Reading;
use draft::Draft;
use leptos::prelude::*;

use super::data::Data;
use super::differences::Differences;
use crate::language::numbers::{brief, grouped};
use crate::language::{t, tr};
use crate::platform::pool::Failure;
use crate::session::Shared;
use crate::widgets::controls::toggle_for;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum View {
    Differences,
    File,
    Result,
}

#[component]
pub(super) fn TableImport(data: Option<Data>) -> impl IntoView {
    let draft = Draft::new(data);
    let reading = Memo::new(move |_| draft.state.read().as_ref().map(|state| state.reading.clone()));
    let is_ready = move || {
        let outlooks = draft.outlooks.answer.get();
        let mut used = outlooks.iter().flat_map(|all| all.iter().flatten()).peekable();
        !draft.is_busy()
            && data.map_or(used.peek().is_some(), |data| data.project.read().is_some())
            && used.all(|own| own.as_ref().is_ok_and(|own| own.summary.undecided.is_empty()))
    };
    let is_read = Memo::new(move |_| reading.read().is_some());
    let status = move || {
        let source = draft.inbox.source.read();
        let (file, bytes) = (&source.file, source.files.iter().map(|file| file.bytes.len()).sum::<usize>());
        let size = brief(((bytes + file.bytes.len()) as f64 / 1e6).max(0.01));
        match reading.get() {
            None => tr!("import-reading-size", name = file.name.as_str(), megabytes = size),
            Some(reading) => tr!("import-working", number = grouped(reading.rows as f64)),
        }
    };
    let error = move || draft.error.get().or_else(|| draft.outlooks.failure.get().map(Failure::message));

    view! {
        <Show when=move || is_read.get()>
            <Preparation draft reading />
        </Show>
        <footer aria-busy=move || draft.is_busy().to_string()>
            <p class="field-error" role="alert" hidden=move || error().is_none()>
                {error}
            </p>
            <label class="progress" class:first=move || reading.read().is_none() hidden=move || !draft.is_busy()>
                <progress></progress>
                {status}
            </label>
            <button autofocus on:click=move |_| draft.inbox.close()>
                {t("cancel")}
            </button>
            <button class="primary" disabled=move || !is_ready() on:click=move |_| draft.confirm()>
                {t("import")}
            </button>
        </footer>
    }
}

#[component]
fn Preparation(draft: Draft, reading: Memo<Option<Shared<Reading>>>) -> impl IntoView {
    let result = Memo::new(move |_| {
        let outlook = draft.answer.get()?;
        Project::open(outlook.as_ref().ok()?.spawn.as_ref()?.as_bytes()).ok().map(Shared::new)
    });
    let offered = Memo::new(move |_| {
        let views =
            [(View::Differences, draft.is_newer()), (View::File, true), (View::Result, result.read().is_some())];
        views.into_iter().filter_map(|(view, is_offered)| is_offered.then_some(view)).collect::<Vec<_>>()
    });
    let wanted = RwSignal::new(View::Differences);
    let shown =
        Memo::new(move |_| Some(wanted.get()).filter(|view| offered.read().contains(view)).unwrap_or(View::File));

    let id = |view: View| ["preview-differences", "preview-file", "preview-result"][view as usize];
    let toggle = move |view: View| toggle_for(view, shown, t(id(view)), move || wanted.set(view));
    // The summary would have the table drawn anew at each choice.
    let comparison = Memo::new(move |_| {
        Some(Comparison {
            summary: Default::default(),
            kept: 0,
            ..draft.answer.get()?.as_ref().ok()?.comparison.clone()?
        })
    });
    let settlement =
        Signal::derive(move || draft.state.read().as_ref().map(|own| own.part.settlement.clone()).unwrap_or_default());
    let settle = move |own| draft.change(|part| part.settlement = own);
    let cells = move || match shown.get() {
        View::Differences => Some(view! { <Differences comparison settlement settle /> }.into_any()),
        View::File => reading.get().map(|reading| view! { <preview::Mapping draft reading /> }.into_any()),
        View::Result => result.get().map(|project| view! { <preview::Outcome draft project /> }.into_any()),
    };

    view! {
        <div class="import">
            {untrack(|| draft.has_several()).then(|| view! { <list::TableList draft /> })}
            <div class="reading-options">
                <choices::DestinationChoice draft />
                {move || reading.get().map(|reading| view! { <reading::ReadingOptions draft reading /> })}
            </div>
            <div class="actions">
                <For
                    each=move || offered.get().into_iter().filter(move |_| offered.read().len() != 1)
                    key=|view| *view
                    children=toggle
                />
                <p class="hint">{move || t(&format!("{}.hint", id(shown.get())))}</p>
            </div>
            <div class="preview" tabindex="0" role="region" aria-label=t("preview")>
                {cells}
            </div>
            <reading::Questions draft />
            <div class="import-columns">
                <choices::Modes draft />
                <choices::Interpretation draft />
                <consequences::Consequences draft />
            </div>
        </div>
    }
}
