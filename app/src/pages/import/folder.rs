//! A designer's data files on their way to becoming the budget.

use ballast_core::editor::Edit;
use ballast_core::exchange::folder::{DataFile, FileKind, read};
use ballast_core::param::Path;
use leptos::prelude::*;

use super::{TableInstead, use_inbox};
use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::pages::budget::use_desk;
use crate::session::route::Page;
use crate::session::{Shared, Sources, use_session};
use crate::widgets::controls::Radio;

#[component]
pub(super) fn FolderImport(files: Shared<Vec<DataFile>>) -> impl IntoView {
    let (session, inbox, desk, sources) = (use_session(), use_inbox(), use_desk(), expect_context::<Sources>());
    let (files, present) = (StoredValue::new(files), StoredValue::new(session.snapshot().budget.clone()));
    // Files join a budget that came from files, unless they are a whole one themselves.
    let alone = Shared::new(read(&files.get_value(), None));
    let is_partial = alone.as_ref().is_ok_and(|alone| alone.missing.iter().any(|kind| kind.is_needed()));
    let can_join = present.read_value().is_some() && alone.as_ref().is_ok_and(|alone| !alone.missing.is_empty());
    let joins =
        RwSignal::new(is_partial && present.read_value().as_ref().is_some_and(|budget| !budget.files.is_empty()));
    let outcome = Memo::new(move |_| match joins.get() {
        true => Shared::new(read(&files.get_value(), present.get_value().as_deref())),
        false => alone.clone(),
    });

    let lines = move || match &*outcome.get() {
        Err(errors) => {
            errors.iter().map(|error| ("bad", error.name.clone(), wording::open_error(&error.why))).collect()
        }
        Ok(imported) => {
            let read = imported.files.iter().map(|file| {
                (
                    "",
                    file.name.clone(),
                    tr!(&format!("file-{}", file.kind.name()), number = grouped(file.entries as f64)),
                )
            });
            let missing = imported
                .missing
                .iter()
                .map(|kind: &FileKind| ("muted", kind.usual_name(), t(&format!("file-{}.missing", kind.name()))));
            let skipped = imported.skipped.iter().take(8).map(|name| ("muted", name.clone(), t("file-skipped")));
            read.chain(missing.filter(|_| !imported.files.is_empty())).chain(skipped).collect::<Vec<_>>()
        }
    };
    let line = |(class, name, text): (&'static str, String, String)| {
        view! {
            <tr class=class>
                <th scope="row">{name}</th>
                <td>{text}</td>
            </tr>
        }
    };
    let is_usable = move || outcome.get().as_ref().is_ok_and(|imported| !imported.files.is_empty());
    let confirm = move |_| {
        let (outcome, files, joins) = (outcome.get_untracked(), files.get_value(), joins.get_untracked());
        let Ok(imported) = &*outcome else { return };
        inbox.close();
        session.page.set(Page::Budget);
        let notice = tr!("files-imported", count = imported.files.len());
        if session.bring_in(&Edit::Set(Path::of("budget"), imported.budget.clone()), notice) {
            let bytes = |name: &str| files.iter().find(|file| file.name == name).map(|file| file.bytes.as_slice());
            sources.keep(imported.files.iter().filter_map(|file| Some((file.kind, bytes(&file.name)?))), joins);
            desk.start_over(None);
        }
    };
    let mode = move |label: &str, value: bool| {
        view! {
            <Radio
                group="joins"
                label=t(label)
                is_on=Signal::derive(move || joins.get() == value)
                choose=move |()| joins.set(value)
            />
        }
    };

    view! {
        <div class="task">
            <table class="plain files">
                <tbody>{move || lines().into_iter().map(line).collect_view()}</tbody>
            </table>
            <p class="field-error" role="alert" hidden=is_usable>
                {move || t(if outcome.get().is_ok() { "files-none" } else { "files-refused" })}
            </p>
            <div hidden=!can_join role="radiogroup" aria-label=t("import-destination")>
                {mode("files-replace", false)}
                {mode("files-join", true)}
            </div>
            <TableInstead />
        </div>
        <footer>
            <button on:click=move |_| inbox.close()>{t("cancel")}</button>
            <button class="primary" autofocus disabled=move || !is_usable() on:click=confirm>
                {t("import")}
            </button>
        </footer>
    }
}
