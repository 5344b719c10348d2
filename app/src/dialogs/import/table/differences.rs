//! What differs between a linked file, its newer version and the project.

use ballast_core::exchange::link::{Difference, Settlement};
use leptos::prelude::*;

use super::Draft;
use crate::language::numbers::grouped;
use crate::language::{t, tables, tr};
use crate::widgets::controls::Radio;

impl Draft {
    fn settle(self, change: impl FnOnce(&mut Settlement)) {
        self.change(|part| change(&mut part.settlement));
    }

    fn is_for_file(self, conflict: usize) -> bool {
        let is_for_file = |own: &Settlement| own.is_for_file != own.exceptions.contains(&conflict);
        self.state.read().as_ref().is_some_and(|state| is_for_file(&state.part.settlement))
    }
}

#[component]
pub(super) fn Differences(draft: Draft) -> impl IntoView {
    let lists = Memo::new(move |_| {
        let outlook = draft.answer.get()?;
        let own = outlook.as_ref().ok()?.comparison.as_ref()?;
        Some((own.conflicts.clone(), own.changed.clone(), own.added.clone(), own.removed.clone(), own.columns.clone()))
    });
    let value = |value: &Option<String>| match value.as_deref() {
        None => t("row-removed"),
        Some("") => t("cell-blank"),
        Some(text) => text.into(),
    };
    let lead = move |own: &Difference| {
        let column = own.column.as_ref().map(|(index, name)| tables::column(name.as_deref(), *index));
        view! {
            <th scope="row">{own.title.clone()}</th>
            <td>{column.unwrap_or_else(|| t("whole-row"))}</td>
            <td class="unused">{value(&own.old)}</td>
        }
    };
    let conflict = move |(index, own): (usize, &Difference)| {
        let group = ballast_core::param::intern(&format!("conflict-{index}"));
        let side = move |is_file: bool, label: String| {
            let choose = move |()| {
                draft.settle(|own| match own.is_for_file == is_file {
                    true => _ = own.exceptions.remove(&index),
                    false => _ = own.exceptions.insert(index),
                })
            };
            view! {
                <td>
                    <Radio group label is_on=move || draft.is_for_file(index) == is_file choose />
                </td>
            }
        };
        view! { <tr class="conflict">{lead(own)}{side(true, value(&own.file))}{side(false, value(&own.project))}</tr> }
    };
    let heading = move |id: &'static str, is_for_file: bool, has_conflicts: bool| {
        let take_all = move |_| draft.settle(|own| *own = Settlement { is_for_file, ..Settlement::default() });
        view! {
            <th scope="col">
                {t(id)} <button class="link" hidden=!has_conflicts on:click=take_all>
                    {t(&format!("{id}.all"))}
                </button>
            </th>
        }
    };

    move || {
        let (conflicts, changed, added, removed, columns) = lists.get()?;
        let total = conflicts.total + changed.total + added.total + removed.total;
        let hidden = total - conflicts.first.len() - changed.first.len() - added.first.len() - removed.first.len();
        let note = match (total, hidden) {
            (0, _) if columns.is_empty() => Some(t("no-differences")),
            (_, 0) => None,
            _ => Some(tr!("report-more", number = grouped(hidden as f64))),
        };
        let whole = |title: &String, id: &str| {
            view! {
                <tr>
                    <th scope="row">{title.clone()}</th>
                    <td>{t("whole-row")}</td>
                    <td></td>
                    <td class="taken">{t(id)}</td>
                    <td></td>
                </tr>
            }
        };
        let column = |(old, new): &(String, Option<String>)| {
            view! {
                <tr>
                    <th scope="row">{t("every-row")}</th>
                    <td>{old.clone()}</td>
                    <td></td>
                    <td class="taken">
                        {new.as_deref().map_or_else(|| t("column-gone"), |name| tr!("column-renamed", name = name))}
                    </td>
                    <td>{t(if new.is_some() { "column-renamed.project" } else { "column-gone.project" })}</td>
                </tr>
            }
        };
        let change =
            |own: &Difference| view! { <tr>{lead(own)}<td class="taken">{value(&own.file)}</td><td></td></tr> };
        Some(view! {
            <table class="mapping">
                <thead>
                    <tr>
                        {["row", "omission-column", "in-old-file"].map(|id| view! { <th scope="col">{t(id)}</th> })}
                        {heading("in-new-file", true, !conflicts.is_empty())}
                        {heading("in-project", false, !conflicts.is_empty())}
                    </tr>
                </thead>
                <tbody>
                    {columns.iter().map(column).collect_view()}
                    {conflicts.first.iter().enumerate().map(conflict).collect_view()}
                    {changed.first.iter().map(change).collect_view()}
                    {added.first.iter().map(|title| whole(title, "row-added")).collect_view()}
                    {removed.first.iter().map(|title| whole(title, "row-removed")).collect_view()}
                </tbody>
            </table>
            {note.map(|note| view! { <p class="muted note">{note}</p> })}
        })
    }
}
