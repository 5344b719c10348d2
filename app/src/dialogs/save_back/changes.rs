//! What a save would change in a file, and what it would leave out.

use ballast_core::exchange::import::Listed;
use ballast_core::exchange::intake::{RevisedSheet, Revision};
use ballast_core::exchange::table::{Block, CellChange};
use leptos::prelude::*;

use crate::language::numbers::grouped;
use crate::language::{t, tables, tr};
use crate::session::use_session;
use crate::widgets::controls::table_head;

pub(super) fn list(revision: &Revision) -> impl IntoView + use<> {
    let lead = t(if revision.is_changed { "save-lead" } else { "save-unchanged" });
    (view! { <p>{lead}</p> }, revision.sheets.iter().map(sheet).collect_view(), blocks(revision))
}

/// A button for each part of a pasted range that has changed.
fn blocks(revision: &Revision) -> Option<impl IntoView + use<>> {
    let (session, copied) = (use_session(), RwSignal::new(Vec::new()));
    let button = |(at, Block { address, text }): (usize, Block)| {
        let copy = move |_| session.copy_then(text.clone(), move || copied.write().push(at));
        let label = move || {
            tr!(
                if copied.read().contains(&at) { "save-blocks.copied" } else { "save-blocks.copy" },
                address = address.as_str()
            )
        };
        view! { <button on:click=copy>{label}</button> }
    };
    let blocks = revision.blocks.clone().filter(|_| revision.is_changed)?;
    Some(view! {
        <p>{t("save-blocks")}</p>
        <div class="actions blocks">{blocks.into_iter().enumerate().map(button).collect_view()}</div>
    })
}

fn sheet(sheet: &RevisedSheet) -> impl IntoView + use<> {
    let review = &sheet.review;
    let named = |id: &str, names: String, is_lost| (!names.is_empty()).then(|| (tr!(id, names = names), is_lost));
    let adrift: Vec<_> = review.adrift.iter().map(|index| column(sheet, *index)).collect();
    let unsaved =
        review.unsaved.first.iter().map(|own| {
            (tr!("save-no-column", field = tables::terms(&own.label), names = tables::names(&own.rows)), true)
        });
    let notes = [
        named("save-added", tables::names(&review.added), false),
        named("save-removed", tables::names(&review.removed), false),
        named("save-new-columns", review.new_columns.join(", "), false),
        named("save-adrift", adrift.join(", "), false),
        review.is_reordered.then(|| (t("save-reordered"), true)),
        (review.unlinked > 0).then(|| (tr!("save-unlinked", count = review.unlinked), false)),
    ];
    let notes =
        notes.into_iter().flatten().chain(unsaved).map(|(text, is_lost)| view! { <li class:bad=is_lost>{text}</li> });

    view! {
        <section class="consequences revised">
            {sheet.name.clone().filter(|name| !name.is_empty()).map(|name| view! { <h3>{name}</h3> })}
            {cells(sheet, &sheet.changes, "save-changes")}
            {(!sheet.formulas.is_empty()).then(|| view! { <p class="bad">{t("save-formulas")}</p> })}
            {cells(sheet, &sheet.formulas, "save-left-alone")} <ul>{notes.collect_view()}</ul>
        </section>
    }
}

fn column(sheet: &RevisedSheet, index: usize) -> String {
    tables::column(sheet.columns.get(index).and_then(Option::as_deref), index)
}

fn cells(sheet: &RevisedSheet, all: &Listed<(String, CellChange)>, label: &str) -> Option<impl IntoView + use<>> {
    let written = |text: &str| if text.is_empty() { t("cell-blank") } else { text.to_owned() };
    let line = |(title, change): &(String, CellChange)| {
        view! {
            <tr>
                <td class="unused">{change.line}</td>
                <th scope="row">{title.clone()}</th>
                <td>{column(sheet, change.column)}</td>
                <td class="unused">{written(&change.before)}</td>
                <td class="taken">{written(&change.after)}</td>
            </tr>
        }
    };
    let headings = ["row", "entry-name", "omission-column", "in-file-now", "in-project"];
    let more = all.total - all.first.len();
    (!all.is_empty()).then(|| {
        view! {
            <div class="preview" tabindex="0" role="region" aria-label=t(label)>
                <table class="mapping">
                    {table_head(&headings)}
                    <tbody>{all.first.iter().map(line).collect_view()}</tbody>
                </table>
                {(more > 0)
                    .then(|| view! { <p class="muted note">{tr!("report-more", number = grouped(more as f64))}</p> })}
            </div>
        }
    })
}
