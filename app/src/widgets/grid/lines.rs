//! A grid's header and rows.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::cells::{Cell, Look};
use super::editor::CellEditor;
use super::sheet::Sheet;
use super::state::State;
use super::widths::Widths;
use super::{Column, ROW_HEIGHT};
use crate::session::use_guide;

#[component]
pub(super) fn Header(state: State) -> impl IntoView {
    let heading = move |Column { title, help, is_number, .. }| {
        let own = StoredValue::new(title.clone());
        let order = move || {
            let (_, is_descending) = state.sort.get().filter(|(title, _)| *title == *own.read_value())?;
            Some(if is_descending { "descending" } else { "ascending" })
        };
        view! {
            <div role="columnheader" class:number=is_number aria-sort=order>
                <button aria-description=help on:click=move |_| state.sort_by(&own.read_value())>
                    {title}
                </button>
            </div>
        }
    };
    view! {
        <div role="row" class="grid-header" aria-rowindex="1">
            {move || state.columns.get().into_iter().map(heading).collect_view()}
        </div>
    }
}

/// The row that is shown at `index`.
#[component]
pub(super) fn Row(editor: CellEditor, widths: Widths, index: Memo<usize>) -> impl IntoView {
    let (state, session, guide) = (editor.state, editor.state.session, use_guide());
    let cells = session.paced(move || {
        let (project, list, key) = (session.project(), state.list.get_value(), *state.rows.read().get(index.get())?);
        let sheet = Sheet { project: &project, list: &list, rows: &[], columns: &[] };
        let cell = |column: &Column| {
            let mut reading = sheet.reading(key, column);
            if column.path(&list, key).is_some_and(|path| guide.has_problem(&path)) {
                reading.tone = "fault";
            }
            Look::new(reading, column.is_number)
        };
        Some(state.columns.read().iter().map(cell).collect::<Vec<_>>())
    });
    let selected =
        Memo::new(move |_| state.area.with(|area| area.rows.contains(&index.get()).then(|| area.columns.clone())));

    let element = NodeRef::<Div>::new();
    Effect::new(move |shown: Option<Vec<Cell>>| {
        let (mut shown, cells, selected) = (shown.unwrap_or_default(), cells.read(), selected.read());
        let (Some(row), looks) = (element.get(), cells.as_deref().unwrap_or_default()) else { return shown };
        shown.split_off(looks.len().min(shown.len())).into_iter().for_each(Cell::remove);
        shown.extend((shown.len()..looks.len()).filter_map(|column| Cell::new(&row, column)));
        for (column, (cell, look)) in shown.iter_mut().zip(looks).enumerate() {
            cell.show(look, selected.as_ref().is_some_and(|columns| columns.contains(&column)));
        }
        widths.fit(looks);
        shown
    });

    let cell_of = move |event: &PointerEvent| {
        let column = event_target::<web_sys::Element>(event).get_attribute("data-column")?.parse().ok()?;
        Some((index.get_untracked(), column))
    };
    let on_press = move |press: PointerEvent| {
        if let Some(cell) = cell_of(&press).filter(|_| press.button() == 0 && editor.finish()) {
            state.go_to(cell, press.shift_key());
        }
    };
    let on_enter = move |event: PointerEvent| {
        let is_selecting = event.buttons() == 1 && editor.has_focus() && !state.is_editing.get_untracked();
        cell_of(&event).filter(|_| is_selecting).into_iter().for_each(|cell| state.go_to(cell, true));
    };
    view! {
        <div
            node_ref=element
            role="row"
            class="grid-row"
            class:current=move || selected.read().is_some()
            aria-rowindex=move || index.get() + 2
            style:top=move || format!("{}px", index.get() as f64 * ROW_HEIGHT)
            on:pointerdown=on_press
            on:pointerover=on_enter
            on:mousedown=move |press| {
                press.prevent_default();
                editor.focus();
            }
            on:dblclick=move |_| editor.open()
        ></div>
    }
}
