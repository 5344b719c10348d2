//! A grid's view state: its order, its selection and the cell being typed in.

use ballast_core::editor::Edit;
use ballast_core::param::{Key, Path};
use leptos::prelude::*;

use super::Column;
use super::sheet::{Area, Sheet, Sort};
use crate::language::{self, wording};
use crate::session::{Session, Setting, set_if_changed};

/// Which rows a grid shows, and how it first sorts them.
#[derive(Clone, Default)]
pub struct Order {
    /// `None` is all of the list.
    pub subset: Signal<Option<Vec<Key>>>,
    /// A column's title, and whether the order is descending.
    pub sort: Option<(String, bool)>,
    /// The rows are sorted anew when this changes.
    pub again: Signal<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub session: Session,
    pub list: StoredValue<Path>,
    pub columns: Signal<Vec<Column>>,
    pub sort: RwSignal<Option<(String, bool)>>,
    pub filter: RwSignal<String>,
    pub rows: Memo<Vec<Key>>,
    /// The cell that takes typing, by row and column, and the opposite corner of the selected area.
    pub active: RwSignal<(usize, usize)>,
    pub corner: RwSignal<(usize, usize)>,
    pub area: Memo<Area>,
    pub is_editing: RwSignal<bool>,
    pub error: RwSignal<Option<String>>,
    /// Whether the grid is to take the focus.
    pub is_summoned: RwSignal<bool>,
}

impl State {
    pub fn new(session: Session, list: Path, columns: Signal<Vec<Column>>, order: Order) -> Self {
        let (page, dotted) = (session.page.get_untracked().name(), session.snapshot().root().place(&list).to_string());
        let name = format!("{page}.{}", dotted.trim_start_matches(&format!("{page}.")));
        // A column's title is in the page's language.
        let sort =
            Setting::new(format!("{name}.sort-{}", language::current().tag()), order.sort).of_rows().signal(session);
        let filter = Setting::new(format!("{name}.filter"), String::new()).of_rows().signal(session);
        let list = StoredValue::new(list);
        let (active, corner) = (RwSignal::new((0, 0)), RwSignal::new((0, 0)));

        // As in a spreadsheet, a row stays where it is while its values change. Only new orders and rows move it.
        let keys = session.held_while_dragging(move || {
            let all = || session.read(&list.read_value(), |list| Some(list.rows().map(|(key, _)| key).collect()));
            order.subset.get().or_else(all).unwrap_or_default()
        });
        let rows = Memo::new(move |_| {
            let (keys, sort, filter) = (keys.read(), sort.get(), filter.get());
            order.again.track();
            untrack(|| {
                let (project, list, columns) = (session.snapshot(), list.get_value(), columns.get());
                let sort = sort.and_then(|(title, is_descending)| {
                    Some(Sort { column: columns.iter().position(|column| column.title == title)?, is_descending })
                });
                Sheet { project: &project, list: &list, rows: &keys, columns: &columns }.arrange(sort, &filter)
            })
        });

        let state = Self {
            session,
            list,
            columns,
            sort,
            filter,
            rows,
            active,
            corner,
            area: Memo::new(move |_| Area::between(active.get(), corner.get())),
            is_editing: RwSignal::new(false),
            error: RwSignal::new(None),
            is_summoned: RwSignal::new(false),
        };
        Effect::new(move || state.follow_selection());
        Effect::new(move || _ = state.follow_wanted_focus());
        state
    }

    /// Keeps the active cell in the row that the session has selected, and within the grid.
    fn follow_selection(self) {
        let selected = self.session.selected_in(&self.list.read_value());
        let rows = self.rows.get();
        let ((row, column), width) = (self.active.get_untracked(), self.columns.read().len());
        let corner = self.corner.get_untracked();
        let wanted =
            rows.iter().position(|key| Some(*key) == selected).unwrap_or(row.min(rows.len().saturating_sub(1)));

        if wanted != row || corner.0 >= rows.len().max(1) || corner.1.max(column) >= width {
            self.active.set((wanted, column.min(width.saturating_sub(1))));
            self.corner.set(self.active.get_untracked());
        }
    }

    /// A value under one of the designer's names has no field in the inspector, so a problem leads to its cell.
    fn follow_wanted_focus(self) -> Option<()> {
        let (wanted, list) = (self.session.wanted_focus.get()?, self.list.get_value());
        let key = wanted.row_in(&list).filter(|_| wanted.segments().len() == list.segments().len() + 3)?;
        let column = self.columns.read().iter().position(|column| column.path(&list, key).as_ref() == Some(&wanted))?;
        if !self.rows.read_untracked().contains(&key) {
            self.filter.set(String::new());
        }
        let row = self.rows.read_untracked().iter().position(|own| *own == key)?;
        self.session.wanted_focus.set(None);
        self.go_to((row, column), false);
        self.is_summoned.set(true);
        Some(())
    }

    pub fn with_sheet<T>(self, read: impl FnOnce(&Sheet) -> T) -> T {
        let (project, list, rows) = (self.session.snapshot(), self.list.get_value(), self.rows.get_untracked());
        untrack(|| read(&Sheet { project: &project, list: &list, rows: &rows, columns: &self.columns.get() }))
    }

    pub fn active_path(self) -> Option<Path> {
        let (row, column) = self.active.get();
        let key = *self.rows.read().get(row)?;
        self.columns.read().get(column)?.path(&self.list.read_value(), key)
    }

    pub fn selected_keys(self) -> Vec<Key> {
        self.rows.read().get(self.area.get().rows).unwrap_or_default().to_vec()
    }

    /// Goes to the nearest cell that exists. With `extend`, the area grows to it instead.
    pub fn go_to(self, (row, column): (usize, usize), extend: bool) {
        let rows = self.rows.get_untracked();
        let cell =
            (row.min(rows.len().saturating_sub(1)), column.min(self.columns.read_untracked().len().saturating_sub(1)));
        set_if_changed(self.corner, cell);
        if !extend {
            set_if_changed(self.active, cell);
            if let Some(key) = rows.get(cell.0) {
                self.session.select(Some(self.list.read_value().row(*key)));
            }
        }
    }

    /// Makes the edit that a gesture gives, or shows why not. Says whether it was made.
    pub fn apply(self, edit: impl FnOnce(&Sheet, &Area) -> Result<Edit, String>) -> bool {
        let notation = self.session.notation.get_untracked();
        let edit = self.with_sheet(|sheet| edit(sheet, &self.area.get_untracked()));
        let outcome =
            edit.and_then(|edit| self.session.dispatch(&edit).map_err(|refusal| wording::refusal(&refusal, notation)));

        let is_made = outcome.is_ok();
        set_if_changed(self.error, outcome.err());
        is_made
    }

    /// Ascending, then descending, then the list's own order.
    pub fn sort_by(self, title: &str) {
        self.sort.update(|sort| {
            *sort = match sort.take().filter(|(own, _)| own == title) {
                None => Some((title.into(), false)),
                Some((title, false)) => Some((title, true)),
                Some(_) => None,
            };
        });
    }
}
