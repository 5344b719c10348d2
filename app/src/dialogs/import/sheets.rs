//! Affix sheets on their way in, or every reason why they cannot come.

use ballast_core::affix::Affixes;
use ballast_core::editor::Edit;
use ballast_core::exchange::folder::DataFile;
use ballast_core::exchange::import::Destination;
use ballast_core::exchange::sheets::{SheetKind, SheetProblem, read};
use ballast_core::exchange::table::Table;
use ballast_core::param::{Crumb, Place, intern, path};
use ballast_core::project::System;
use ballast_workers::tables::{File, Linked};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::files::{JoinChoice, file_line};
use crate::language::numbers::grouped;
use crate::language::{is_korean, t, tr, wording};
use crate::platform::life::Life;
use crate::platform::pool::Failure;
use crate::session::route::Page;
use crate::session::{Kept, Links, Shared, use_inbox, use_session};
use crate::widgets::controls::table_head;

const MOST_FAULTS: usize = 200;

fn fault_line(fault: &SheetProblem) -> impl IntoView + use<> {
    let detail = wording::problem(&fault.problem, &Place(vec![Crumb::Name(intern(&fault.column))]), Default::default());
    view! {
        <tr data-code=fault.problem.code.name()>
            <th scope="row">{fault.sheet.clone()}</th>
            <td>{fault.line}</td>
            <td>{fault.column.clone()}</td>
            <td>{detail} <p class="hint">{t(&format!("problem-{}.remedy", fault.problem.code.name()))}</p></td>
        </tr>
    }
}

#[component]
pub(super) fn SheetsImport(files: Shared<Vec<DataFile>>, tables: Shared<Vec<(String, Table)>>) -> impl IntoView {
    let (session, inbox) = (use_session(), use_inbox());
    let present = session.snapshot().affixes.clone();
    // Sheets join affixes that came from sheets, or that they cannot do without.
    let has_pool =
        tables.iter().any(|(_, table)| ballast_core::exchange::sheets::recognise(table) == Some(SheetKind::Pool));
    let (can_join, joins) = (
        present.is_some(),
        RwSignal::new(present.as_ref().is_some_and(|present| !has_pool || !present.files.is_empty())),
    );
    let outcome = Memo::new(move |_| Shared::new(read(&tables, present.as_deref().filter(|_| joins.get()))));

    let sheets = move || {
        let outcome = outcome.get();
        let imported = outcome.as_ref().ok()?;
        let label = |kind: SheetKind| t(&format!("affixes-{}", kind.name()));
        let read = imported.sheets.iter().map(|sheet| {
            ("", sheet.name.clone(), tr!("sheet-read", name = label(sheet.kind), number = grouped(sheet.rows as f64)))
        });
        let missing = imported.missing.iter().map(|kind| {
            ("muted", kind.usual_name().to_owned(), t(if joins.get() { "sheet-kept" } else { "sheet-missing" }))
        });
        let skipped = imported.skipped.iter().take(8).map(|name| ("muted", name.clone(), t("sheet-skipped")));
        let lines = read.chain(missing.filter(|_| !imported.sheets.is_empty())).chain(skipped);
        Some(lines.map(file_line).collect_view())
    };
    let left_out = move || {
        let outcome = outcome.get();
        let columns = outcome.as_ref().ok()?.affixes["left_out"]
            .as_array()?
            .iter()
            .filter_map(|omission| omission["column"].as_str());
        Some(columns.collect::<Vec<_>>().join(", "))
            .filter(|names| !names.is_empty())
            .map(|names| tr!("sheets-left-out", names = names))
    };
    let faults = move || outcome.get().as_ref().map_or_else(Clone::clone, |imported| imported.warnings.clone());
    let more = move || {
        let more = faults().len().saturating_sub(MOST_FAULTS);
        (more > 0).then(|| tr!("report-more", number = grouped(more as f64)))
    };
    let is_usable = move || outcome.get().as_ref().is_ok_and(|imported| !imported.sheets.is_empty());
    let (links, linking) = (expect_context::<Links>(), RwSignal::new_local(None));
    let conclude = move |reply: Result<Reply, Failure>, files: Vec<(Destination, File)>| {
        let Ok(Reply::SheetLinks(edit, made)) = reply else {
            return inbox.fail(Failure.message());
        };
        inbox.close();
        session.page.set(Page::System(System::Affixes));
        let notice = tr!("files-imported", count = files.len());
        if Edit::from_text(&edit).is_some_and(|edit| session.bring_in(&edit, notice)) {
            for ((_, file), (token, link)) in files.into_iter().zip(made).filter_map(|(file, made)| Some((file, made?)))
            {
                links.keep(token, Kept { linked: Linked { link, file }, sheet: None, is_pasted: false, handle: None });
            }
        }
    };
    let confirm = move |_| {
        let Ok(imported) = &*outcome.get_untracked() else { return };
        let read = imported.sheets.iter().filter_map(|sheet| {
            let DataFile { name, bytes } = files.iter().find(|file| file.name == sheet.name)?;
            let destination = Destination::ALL.iter().find(|own| own.name() == sheet.kind.name())?;
            Some((*destination, File { name: name.clone(), bytes: bytes.clone() }))
        });
        let (edit, mut read) = (Edit::Set(path!(Affixes), imported.affixes.clone()), read.collect::<Vec<_>>());
        let request = Request::LinkSheets(edit.to_text(), read.clone(), is_korean());
        let done = move |reply| conclude(reply, std::mem::take(&mut read));
        linking.set(Some(inbox.workers.pool().request(Life::here(), Some(inbox.input()), request, done)));
    };

    view! {
        <div class="task wide-task">
            <table class="plain files">
                <tbody>{sheets}</tbody>
            </table>
            <p class="field-error" role="alert" hidden=is_usable>
                {move || t(if outcome.get().is_ok() { "sheets-none" } else { "files-refused" })}
            </p>
            <p class="hint">{left_out}</p>
            <div class="faults" hidden=move || faults().is_empty() tabindex="0" role="region" aria-label=t("findings")>
                <table class="plain">
                    {table_head(&["omission-sheet", "row", "omission-column", "findings"])}
                    <tbody>{move || faults().iter().take(MOST_FAULTS).map(fault_line).collect_view()}</tbody>
                </table>
                {more}
            </div>
            <JoinChoice joins can_join replace="sheets-replace" />
        </div>
        <footer>
            <button on:click=move |_| inbox.close()>{t("cancel")}</button>
            <button
                class="primary"
                autofocus
                disabled=move || !is_usable() || linking.read().is_some()
                on:click=confirm
            >
                {t("import")}
            </button>
        </footer>
    }
}
