//! What differs between a linked file, its newer version and the project.

use ballast_core::exchange::link::{Comparison, Difference, Settlement};
use leptos::prelude::*;

use crate::language::numbers::grouped;
use crate::language::{t, tables, tr};
use crate::widgets::controls::Radio;

#[component]
pub(super) fn Differences(
    comparison: Memo<Option<Comparison>>,
    #[prop(into)] settlement: Signal<Settlement>,
    #[prop(into)] settle: Callback<Settlement>,
) -> impl IntoView {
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
                let mut own = settlement.get_untracked();
                own.settle(index, is_file);
                settle.run(own);
            };
            view! {
                <td>
                    <Radio group label is_on=move || settlement.read().file_wins(index) == is_file choose />
                </td>
            }
        };
        view! { <tr class="conflict">{lead(own)}{side(true, value(&own.file))}{side(false, value(&own.project))}</tr> }
    };
    let heading = move |id: &'static str, is_for_file: bool, has_conflicts: bool| {
        let take_all = move |_| settle.run(Settlement::all(is_for_file));
        view! {
            <th scope="col">
                {t(id)} <button class="link" hidden=!has_conflicts on:click=take_all>
                    {t(&format!("{id}.all"))}
                </button>
            </th>
        }
    };

    move || {
        let Comparison { conflicts, changed, added, removed, columns, .. } = comparison.get()?;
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
