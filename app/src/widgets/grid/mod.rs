//! The one grid: a list of the project with a column for each declared field, edited as in a spreadsheet.

mod sheet;
mod state;
mod typist;

use ballast_core::param::{Json, Key, Kind, Param, Path};
use leptos::prelude::*;
use state::State;
use typist::{Typist, TypistBox};
use web_sys::PointerEvent;

use super::rows::{RowActions, add_row};
use super::typed;
use super::viewport::VirtualRows;
use crate::language::{t, wording};
use crate::session::use_session;

/// These match `style/grid.css`.
const ROW_HEIGHT: f64 = 25.0;
const HEADER_HEIGHT: f64 = 27.0;

/// A column's least width in pixels. Spare room is shared in proportion.
fn width(param: &Param) -> f64 {
    match param.kind {
        Kind::Text | Kind::Reference(_) | Kind::Choice(_) => 124.0,
        Kind::Curve(_) => 100.0,
        _ => 68.0,
    }
}

#[component]
pub fn Grid(
    list: Path,
    /// The fields in which a new row differs from the declared defaults, as an object.
    #[prop(into)]
    new_row: Callback<(), Json>,
    /// Takes a pasted table that starts with a row of names.
    #[prop(optional_no_strip)]
    import: Option<Callback<String>>,
    /// The fields that have a problem.
    #[prop(into)]
    faults: Signal<Vec<Path>>,
) -> impl IntoView {
    let session = use_session();
    let param = session.snapshot().at(&list)?.param;
    let state = State::new(session, list.clone())?;
    let typist = Typist::new(state);
    let count = Signal::derive(move || state.rows.read().len());
    let window = VirtualRows::new(count, ROW_HEIGHT);

    let total: f64 = state.columns.iter().map(width).sum();
    let extent =
        move |column: usize| (state.columns[..column].iter().map(width).sum::<f64>(), width(&state.columns[column]));
    let template: String = state.columns.iter().map(|column| format!(" minmax(0, {}fr)", width(column))).collect();
    let position = Signal::derive(move || {
        let (row, column) = state.active.get();
        let (left, width) = extent(column);
        format!(
            "top: {}px; left: {}%; width: {}%",
            HEADER_HEIGHT + row as f64 * ROW_HEIGHT,
            left / total * 100.0,
            width / total * 100.0
        )
    });

    Effect::new(move || {
        let ((row, column), Some(scroller)) = (state.corner.get(), window.scroller.get()) else { return };
        let (top, (left, width)) = (row as f64 * ROW_HEIGHT, extent(column));
        let (room_across, room_down) =
            (f64::from(scroller.client_width()), f64::from(scroller.client_height()) - HEADER_HEIGHT);
        scroller.set_scroll_top(f64::from(scroller.scroll_top()).max(top + ROW_HEIGHT - room_down).min(top) as i32);
        scroller.set_scroll_left(f64::from(scroller.scroll_left()).max(left + width - room_across).min(left) as i32);
    });

    let shown = move || {
        let rows = state.rows.read();
        window.visible.get().filter_map(|index| Some((index, *rows.get(index)?))).collect::<Vec<_>>()
    };
    let add = move |_| {
        state.filter.set(String::new());
        add_row(session, &state.list.get_value(), new_row.run(()));
        typist.focus();
    };
    let owner = param.row()?.owner;

    Some(view! {
        <div class="grid">
            <div class="actions">
                <button on:click=add>{t(&format!("{owner}-add"))}</button>
                <RowActions list keys=Memo::new(move |_| state.selected_keys()) can_move=true />
                <Hint state />
                <input
                    type="search"
                    class="filter"
                    placeholder=t("filter")
                    aria-label=t("filter")
                    bind:value=state.filter
                />
            </div>
            <div node_ref=window.scroller class="grid-scroller" on:scroll=move |_| window.scrolled()>
                <div class="grid-sheet" style=format!("min-width: {total}px; --columns:{template}")>
                    <div role="grid" aria-label=wording::label(param) aria-rowcount=move || count.get() + 1>
                        <Header state />
                        <div
                            role="rowgroup"
                            class="grid-rows"
                            style:height=move || format!("{}px", count.get() as f64 * ROW_HEIGHT)
                        >
                            <For each=shown key=|row| *row let:row>
                                <Row typist index=row.0 key=row.1 faults />
                            </For>
                        </div>
                    </div>
                    <TypistBox typist position new_row import />
                    <Show when=move || count.get() == 0>
                        <p class="grid-empty">
                            {move || t(if state.filter.read().is_empty() { "grid-empty" } else { "grid-no-match" })}
                        </p>
                    </Show>
                </div>
            </div>
        </div>
    })
}

/// What went wrong, or else what a designer might not think of trying.
#[component]
fn Hint(state: State) -> impl IntoView {
    move || match state.error.get() {
        Some(error) => view! {
            <p class="field-error" role="alert" data-tip=error.clone()>
                {error.clone()}
            </p>
        }
        .into_any(),
        None => view! {
            <p class="hint" data-tip=t("grid-help")>
                {t("grid-hint")}
            </p>
        }
        .into_any(),
    }
}

#[component]
fn Header(state: State) -> impl IntoView {
    let heading = move |(column, param): (usize, &'static Param)| {
        let order = move || {
            let sort = state.sort.get().filter(|sort| sort.column == column)?;
            Some(if sort.is_descending { "descending" } else { "ascending" })
        };
        view! {
            <div role="columnheader" class:number=param.number().is_some() aria-sort=order>
                <button
                    aria-description=format!("{}: {}", wording::label(param), wording::help(param))
                    on:click=move |_| state.sort_by(column)
                >
                    {wording::short_label(param)}
                </button>
            </div>
        }
    };
    view! {
        <div role="row" class="grid-header" aria-rowindex="1">
            {state.columns.iter().enumerate().map(heading).collect_view()}
        </div>
    }
}

#[component]
fn Row(typist: Typist, index: usize, key: Key, faults: Signal<Vec<Path>>) -> impl IntoView {
    let state = typist.state;
    let cell = move |(column, param): (usize, &'static Param)| {
        let path = state.list.read_value().row(key).field(param.name);
        let content = state.session.paced(move || {
            let project = state.session.project();
            let cell = project.at(&path).filter(|cell| !cell.is_absent());
            let text = cell.map(|cell| typed::show_with_unit(&project, cell)).unwrap_or_default();
            (text, cell.is_some_and(|cell| cell.assumed), faults.read().contains(&path))
        });
        let is_selected =
            Memo::new(move |_| state.area.with(|area| area.rows.contains(&index) && area.columns.contains(&column)));

        let on_press = move |press: PointerEvent| {
            if press.button() == 0 && typist.finish() {
                state.go_to((index, column), press.shift_key());
            }
        };
        view! {
            <div
                role="gridcell"
                class:number=param.number().is_some()
                class:assumed=move || content.read().1
                class:fault=move || content.read().2
                data-tip=move || content.read().1.then(|| t("assumed-cell"))
                aria-selected=move || is_selected.get().to_string()
                on:pointerdown=on_press
                on:mousedown=move |press| {
                    press.prevent_default();
                    typist.focus();
                }
                on:pointerenter=move |event| {
                    if event.buttons() == 1 && typist.has_focus() && !state.is_editing.get_untracked() {
                        state.go_to((index, column), true);
                    }
                }
                on:dblclick=move |_| typist.open()
            >
                {move || content.read().0.clone()}
            </div>
        }
    };
    view! {
        <div role="row" class="grid-row" aria-rowindex=index + 2 style:top=format!("{}px", index as f64 * ROW_HEIGHT)>
            {state.columns.iter().enumerate().map(cell).collect_view()}
        </div>
    }
}
