//! The text box that lies over the active cell and takes all of a grid's keys.
//!
//! It has the focus even before typing starts, so that an input method sees the first key and the clipboard's
//! events arrive.

use ballast_core::curve::Curve;
use ballast_core::editor::Edit;
use ballast_core::exchange::table::{parse_number, split_tsv};
use ballast_core::param::{Json, Kind};
use ballast_core::project::Project;
use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{ClipboardEvent, HtmlInputElement, KeyboardEvent};

use super::sheet::Sheet;
use super::state::State;
use crate::language::{t, wording};
use crate::platform::life::Life;
use crate::session::set_if_changed;
use crate::widgets::entry::is_composing;
use crate::widgets::typed;

const PAGE_ROWS: isize = 10;

#[derive(Clone, Copy)]
pub(super) struct CellEditor {
    pub state: State,
    pub input: NodeRef<Input>,
    /// Whether editing began by typing over the cell, so that Left and Right leave it.
    is_overtyping: StoredValue<bool>,
}

impl CellEditor {
    pub fn new(state: State) -> Self {
        let editor = Self { state, input: NodeRef::new(), is_overtyping: StoredValue::new(false) };
        let life = Life::here();
        Effect::new(move || {
            if state.is_summoned.get() {
                state.is_summoned.set(false);
                life.next_frame(move || editor.focus());
            }
        });
        editor
    }

    fn element(self) -> Option<HtmlInputElement> {
        self.input.try_get_untracked()?
    }

    pub fn focus(self) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = self.element().map(|input| input.focus_with_options(&options));
    }

    pub fn has_focus(self) -> bool {
        self.element().is_some_and(|input| document().active_element().as_ref() == Some(input.as_ref()))
    }

    /// Does what a double click on the active cell means: type in it, flip it, or choose it in the inspector.
    pub fn open(self) {
        let (session, project) = (self.state.session, self.state.session.snapshot());
        let Some(path) = untrack(|| self.state.active_path()) else { return };
        let (Some(cell), Some(input)) = (project.at(&path), self.element()) else { return };

        match cell.param.kind {
            Kind::Flag => _ = self.state.apply(|_, _| Ok(Edit::Set(path.clone(), (cell.to_json() == false).into()))),
            Kind::Number(_) | Kind::Text | Kind::Any | Kind::Record(_) => {
                input.set_value(&typed::show(&project, cell));
                input.select();
                self.is_overtyping.set_value(false);
                self.state.is_editing.set(true);
            }
            Kind::Curve(_) => session.reveal(&path.field(Curve::keys)),
            _ => session.reveal(&path),
        }
    }

    /// Commits what is being typed. Says whether the cell may be left.
    pub fn finish(self) -> bool {
        let Some(input) = self.element().filter(|_| self.state.is_editing.get_untracked()) else { return true };
        let is_made = self.state.apply(|sheet, area| sheet.type_over(area, &input.value()));
        if is_made {
            self.discard();
        }
        is_made
    }

    pub fn discard(self) {
        self.element().into_iter().for_each(|input| input.set_value(""));
        set_if_changed(self.state.is_editing, false);
        set_if_changed(self.state.error, None);
    }

    fn move_by(self, (rows, columns): (isize, isize), extend: bool) {
        if self.finish() {
            let (row, column) = if extend { self.state.corner } else { self.state.active }.get_untracked();
            self.state.go_to((row.saturating_add_signed(rows), column.saturating_add_signed(columns)), extend);
        }
    }

    fn on_key(self, event: &KeyboardEvent) {
        let state = self.state;
        let (is_editing, shift) = (state.is_editing.get_untracked(), event.shift_key());
        let is_command = event.ctrl_key() || event.meta_key();
        let leaves_sideways = !is_editing || self.is_overtyping.get_value();
        let param = untrack(|| state.active_path()).and_then(|path| Project::declaration().at(&path));
        let is_flag = param.is_some_and(|param| param.kind == Kind::Flag);
        let reach = if is_command { isize::MAX } else { 1 };

        match event.code().as_str() {
            _ if is_composing(event) => return,
            "ArrowUp" => self.move_by((-reach, 0), shift),
            "ArrowDown" => self.move_by((reach, 0), shift),
            "ArrowLeft" if leaves_sideways => self.move_by((0, -reach), shift),
            "ArrowRight" if leaves_sideways => self.move_by((0, reach), shift),
            "PageUp" => self.move_by((-PAGE_ROWS, 0), shift),
            "PageDown" => self.move_by((PAGE_ROWS, 0), shift),
            "Tab" if is_editing => self.move_by((0, if shift { -1 } else { 1 }), false),
            "Enter" | "NumpadEnter" if is_editing => match state.active.get_untracked() == state.corner.get_untracked()
            {
                true => self.move_by((1, 0), false),
                false => _ = self.finish(),
            },
            "Escape" if is_editing => self.discard(),
            _ if is_editing => return,
            "Home" => self.move_by((0, -isize::MAX), shift),
            "End" => self.move_by((0, isize::MAX), shift),
            "Enter" | "NumpadEnter" | "F2" => self.open(),
            "Space" if is_flag => self.open(),
            "Delete" | "Backspace" => _ = state.apply(|sheet, area| Ok(sheet.clear(area))),
            "KeyD" if is_command => _ = state.apply(|sheet, area| Ok(sheet.fill_down(area))),
            "KeyA" if is_command => {
                state.go_to((0, 0), false);
                state.go_to((usize::MAX, usize::MAX), true);
            }
            _ => return,
        }
        event.prevent_default();
    }

    /// The clipboard of an event that is the grid's to handle, and not the text box's.
    fn clipboard(self, event: &ClipboardEvent) -> Option<web_sys::DataTransfer> {
        let data = event.clipboard_data().filter(|_| !self.state.is_editing.get_untracked())?;
        event.prevent_default();
        Some(data)
    }
}

#[component]
pub(super) fn CellInput(
    editor: CellEditor,
    #[prop(into)] position: Signal<String>,
    new_row: Option<Callback<(), Json>>,
    /// Takes a pasted table that starts with a row of names.
    import: Option<Callback<String>>,
) -> impl IntoView {
    let state = editor.state;
    let label = state.session.held_while_dragging(move || {
        let (project, (row, column), list) = (state.session.project(), state.active.get(), state.list.get_value());
        let (key, column) = (state.rows.read().get(row).copied(), state.columns.read().get(column).cloned());
        let Some((key, column)) = key.zip(column) else { return t("grid-empty") };
        let text = Sheet { project: &project, list: &list, rows: &[], columns: &[] }.full_text(key, &column);
        match column.path(&list, key) {
            Some(path) => format!("{}: {text}", wording::place(&project.root().place(&path))),
            None => format!("{} › {}: {text}", wording::place(&project.root().place(&list.row(key))), column.title),
        }
    });

    let on_copy = move |event: ClipboardEvent| {
        if let Some(clipboard) = editor.clipboard(&event) {
            let _ =
                clipboard.set_data("text/plain", &state.with_sheet(|sheet| sheet.copy(&state.area.get_untracked())));
        }
    };
    let on_paste = move |event: ClipboardEvent| {
        let Some(text) = editor.clipboard(&event).and_then(|clipboard| clipboard.get_data("text/plain").ok()) else {
            return;
        };
        let block = split_tsv(&text);
        if let Some(edit) = state.with_sheet(|sheet| sheet.paste_back(&block)) {
            _ = state.apply(|_, _| edit);
            return;
        }
        match import.filter(|_| has_header(&block)) {
            Some(import) => import.run(text),
            None => _ = state.apply(|sheet, area| sheet.paste(area, &block, new_row.map(|new_row| new_row.run(())))),
        }
    };
    let on_input = move |_| {
        if !state.is_editing.get_untracked() {
            editor.is_overtyping.set_value(true);
            state.is_editing.set(true);
        }
    };

    view! {
        <input
            node_ref=editor.input
            class="typist"
            class:editing=state.is_editing
            style=position
            autocomplete="off"
            spellcheck="false"
            aria-label=label
            aria-invalid=move || state.error.read().is_some().then_some("true")
            data-draft=move || state.is_editing.get()
            on:keydown=move |event| editor.on_key(&event)
            on:input=on_input
            on:copy=on_copy
            on:paste=on_paste
            on:blur=move |_| _ = editor.finish()
        />
    }
}

/// Whether the first row is all words, and the second has a number.
fn has_header(block: &[Vec<String>]) -> bool {
    let has_number = |row: &Vec<String>| row.iter().any(|cell| parse_number(cell).is_some());
    let [first, second, ..] = block else { return false };
    first.len() > 1 && first.iter().all(|cell| !cell.is_empty()) && !has_number(first) && has_number(second)
}
