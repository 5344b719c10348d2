//! A grid's view state: its order, its selection and the cell being typed in.

use ballast_core::editor::Edit;
use ballast_core::param::{Key, Param, Path, Segment};
use leptos::prelude::*;

use super::sheet::{Area, Sheet, Sort, arrange};
use crate::language::wording;
use crate::session::{Session, set_if_changed};

#[derive(Clone, Copy)]
pub(super) struct State {
    pub session: Session,
    pub list: StoredValue<Path>,
    pub columns: &'static [Param],
    pub sort: RwSignal<Option<Sort>>,
    pub filter: RwSignal<String>,
    pub rows: Memo<Vec<Key>>,
    /// The cell that takes typing, by row and column, and the opposite corner of the selected area.
    pub active: RwSignal<(usize, usize)>,
    pub corner: RwSignal<(usize, usize)>,
    pub area: Memo<Area>,
    pub is_editing: RwSignal<bool>,
    pub error: RwSignal<Option<String>>,
}

impl State {
    pub fn new(session: Session, list: Path) -> Option<Self> {
        let columns = session.snapshot().at(&list)?.param.row()?.fields();
        let list = StoredValue::new(list);
        let (sort, filter) = (RwSignal::new(None), RwSignal::new(String::new()));
        let (active, corner) = (RwSignal::new((0, 0)), RwSignal::new((0, 0)));

        // As in a spreadsheet, a row stays where it is while its values change. Only new orders and rows move it.
        let keys = Memo::new(move |_| arrange(&session.project(), &list.read_value(), None, ""));
        let rows = Memo::new(move |_| {
            drop(keys.read());
            arrange(&session.snapshot(), &list.read_value(), sort.get(), &filter.read())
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
        };
        Effect::new(move || state.follow_selection());
        Some(state)
    }

    /// Keeps the active cell in the row that the session has selected, and within the grid.
    fn follow_selection(self) {
        let selected = self.session.selection.read().as_ref().and_then(|path| path.row_in(&self.list.read_value()));
        let rows = self.rows.get();
        let (row, column) = self.active.get_untracked();
        let wanted =
            rows.iter().position(|key| Some(*key) == selected).unwrap_or(row.min(rows.len().saturating_sub(1)));

        if wanted != row || self.corner.get_untracked().0 >= rows.len().max(1) {
            self.active.set((wanted, column));
            self.corner.set((wanted, column));
        }
    }

    pub fn with_sheet<T>(self, read: impl FnOnce(&Sheet) -> T) -> T {
        let (project, list, rows) = (self.session.snapshot(), self.list.get_value(), self.rows.get_untracked());
        read(&Sheet { project: &project, list: &list, rows: &rows, columns: self.columns })
    }

    pub fn active_path(self) -> Option<Path> {
        let (row, column) = self.active.get();
        let key = *self.rows.read().get(row)?;
        Some(self.list.read_value().row(key).join(Segment::Field(self.columns[column].name)))
    }

    pub fn selected_keys(self) -> Vec<Key> {
        self.area.get().rows.filter_map(|row| self.rows.read().get(row).copied()).collect()
    }

    /// Goes to the nearest cell that exists. With `extend`, the area grows to it instead.
    pub fn go_to(self, (row, column): (usize, usize), extend: bool) {
        let rows = self.rows.get_untracked();
        let cell = (row.min(rows.len().saturating_sub(1)), column.min(self.columns.len() - 1));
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
    pub fn sort_by(self, column: usize) {
        self.sort.update(|sort| {
            *sort = match sort.filter(|sort| sort.column == column) {
                None => Some(Sort { column, is_descending: false }),
                Some(Sort { is_descending: false, .. }) => Some(Sort { column, is_descending: true }),
                Some(_) => None,
            };
        });
    }
}
