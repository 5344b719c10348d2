//! The one grid: a list of the project in columns, edited as in a spreadsheet.

mod cells;
mod column;
mod editor;
mod lines;
mod sheet;
mod state;
mod widths;

use ballast_core::param::{Json, Path};
use ballast_core::project::Project;
pub use column::{Column, Reading};
use editor::{CellEditor, CellInput};
use leptos::prelude::*;
use lines::{Header, Row};
use sheet::Sheet;
pub use state::Order;
use state::State;
use widths::Widths;

use super::controls::Menu;
use super::rows::{RowActions, add_row};
use super::viewport::VirtualRows;
use crate::language::{t, wording};
use crate::session::use_session;

/// These match `style/grid.css`.
const ROW_HEIGHT: f64 = 25.0;
const HEADER_HEIGHT: f64 = 27.0;

#[component]
pub fn Grid(
    list: Path,
    /// Without them, there is one for each declared field.
    #[prop(optional, into)]
    columns: Option<Signal<Vec<Column>>>,
    #[prop(optional)] order: Order,
    /// The fields in which a new row differs from the declared defaults, as an object. Without it, the rows are fixed.
    #[prop(optional, into)]
    new_row: Option<Callback<(), Json>>,
    /// Takes a pasted table that starts with a row of names.
    #[prop(optional_no_strip)]
    import: Option<Callback<String>>,
    /// What to say while there are no rows.
    #[prop(default = "grid-empty".into(), into)]
    empty: Signal<&'static str>,
    #[prop(default = "grid-hint")] hint: &'static str,
    /// Is told the active cell's column.
    #[prop(optional)]
    on_column: Option<Callback<usize>>,
    /// More controls for its toolbar.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (session, param) = (use_session(), Project::declaration().at(&list)?);
    let (row_param, can_move) = (param.row()?, order.sort.is_none());
    let columns = columns.unwrap_or_else(|| Signal::stored(Column::all_declared(row_param)));
    let state = State::new(session, list.clone(), columns, order);
    let editor = CellEditor::new(state);
    let count = Signal::derive(move || state.rows.read().len());
    let window = VirtualRows::new(count, ROW_HEIGHT);

    if let Some(on_column) = on_column {
        Effect::new(move || on_column.run(state.active.get().1));
    }

    let widths = Widths::new(state);
    let left_of = move |column: usize| widths.all.read().iter().take(column).sum::<f64>();
    let sheet_style = move || {
        let template: String = widths.all.read().iter().map(|width| format!(" minmax(0, {width}fr)")).collect();
        format!("min-width: {}px; --columns:{template}", left_of(usize::MAX))
    };
    let position = Signal::derive(move || {
        let (row, column) = state.active.get();
        let [left, right] = [column, column + 1].map(|column| left_of(column) / left_of(usize::MAX) * 100.0);
        format!("top: {}px; left: {left}%; width: {}%", HEADER_HEIGHT + row as f64 * ROW_HEIGHT, right - left)
    });

    Effect::new(move || {
        let ((row, column), Some(scroller)) = (state.corner.get(), window.scroller.get()) else { return };
        let (top, [left, right]) = (row as f64 * ROW_HEIGHT, untrack(|| [column, column + 1].map(left_of)));
        let (room_across, room_down) =
            (f64::from(scroller.client_width()), f64::from(scroller.client_height()) - HEADER_HEIGHT);
        // The first column stays in view, over the others.
        let left = left - untrack(|| left_of(1));
        scroller.set_scroll_top(f64::from(scroller.scroll_top()).max(top + ROW_HEIGHT - room_down).min(top) as i32);
        scroller.set_scroll_left(f64::from(scroller.scroll_left()).max(right - room_across).min(left) as i32);
    });

    // A row's elements are used again for the row that scrolls in as it scrolls out.
    let slots = Memo::new(move |most: Option<&usize>| {
        window.visible.get().len().max(most.copied().unwrap_or(0)).min(count.get())
    });
    let row = move |slot: usize| {
        let index = Memo::new(move |_| {
            let (slots, first) = (slots.get().max(1), window.visible.get().start);
            let first = first.min(count.get().saturating_sub(slots));
            first + (slot + slots - first % slots) % slots
        });
        view! { <Row editor widths index /> }
    };

    let row_actions = new_row.map(|new_row| {
        let add = move |_| {
            state.filter.set(String::new());
            add_row(session, &state.list.get_value(), new_row.run(()));
            editor.focus();
        };
        view! {
            <button on:click=add>{t(&format!("{}-add", row_param.owner))}</button>
            <RowActions list keys=Memo::new(move |_| state.selected_keys()) can_move />
        }
    });
    let copy = move |write: fn(&Sheet) -> String| session.copy(state.with_sheet(write));

    Some(view! {
        <div class="grid">
            <div class="actions">
                {row_actions} {children.map(|children| children())} <Hint state hint />
                <Menu id="copy-table" label=t("copy")>
                    <button on:click=move |_| copy(|sheet| sheet.as_tsv())>{t("copy-values")}</button>
                    <button on:click=move |_| copy(|sheet| sheet.as_markdown())>{t("copy-markdown")}</button>
                </Menu>
                <input
                    type="search"
                    class="filter"
                    placeholder=t("filter")
                    aria-label=t("filter")
                    bind:value=state.filter
                />
            </div>
            <div node_ref=window.scroller class="grid-scroller" on:scroll=move |_| window.scrolled()>
                <div class="grid-sheet" style=sheet_style>
                    <div role="grid" aria-label=wording::label(param) aria-rowcount=move || count.get() + 1>
                        <Header state />
                        <div
                            role="rowgroup"
                            class="grid-rows"
                            style:height=move || format!("{}px", count.get() as f64 * ROW_HEIGHT)
                        >
                            <For each=move || 0..slots.get() key=|slot| *slot children=row />
                        </div>
                    </div>
                    <CellInput editor position new_row import />
                    <Show when=move || count.get() == 0>
                        <p class="grid-empty" on:click=move |_| editor.focus()>
                            {move || t(if state.filter.read().is_empty() { empty.get() } else { "grid-no-match" })}
                        </p>
                    </Show>
                </div>
            </div>
        </div>
    })
}

/// What went wrong, or else what a designer might not think of trying.
#[component]
fn Hint(state: State, hint: &'static str) -> impl IntoView {
    move || match state.error.get() {
        Some(error) => view! {
            <p class="field-error" role="alert" data-tip=error.clone()>
                {error.clone()}
            </p>
        }
        .into_any(),
        None => view! {
            <p class="hint" data-tip=t("grid-help")>
                {t(hint)}
            </p>
        }
        .into_any(),
    }
}
