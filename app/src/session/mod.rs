//! The open project, what is selected in it, and the one way for an edit.

mod autosave;
mod baselines;
mod belongings;
mod curves;

mod files;
mod goals;
mod guide;
pub mod inbox;
mod inquiry;
pub mod library;
mod links;
mod measures;
mod pace;
mod per_system;
mod restore;
pub mod route;
mod running;
mod sample;
mod settings;
mod shared;
mod sources;
mod studies;
mod workspace;

use std::sync::Arc;

pub use autosave::SaveState;
use ballast_core::editor::{Edit, Editor};
use ballast_core::param::{Cursor, Json, Key, Kind, Path, Place, Refusal, Segment};
use ballast_core::project::{Project, System};
pub use baselines::{Baseline, Baselines};
use belongings::Belongings;
pub use curves::{CurveSelection, domain, free_curves};
pub use goals::{GoalBoard, use_goal_board};
pub use guide::{Checks, Guide, SystemPage, use_guide};
pub use inbox::use_inbox;
pub use inquiry::{Inquiry, Workers};
use leptos::prelude::*;
pub use links::{Kept, Links};
pub use measures::{Measure, Measures};
pub use pace::Turn;
pub use per_system::PerSystem;
pub use restore::{Restored, restore};
pub use running::Running;
pub use sample::sample;
pub use settings::Setting;
pub use shared::Shared;
pub use studies::{Input, Work};
pub use workspace::{LibraryRefusal, Workspace, use_workspace};

use crate::language::numbers::Notation;
use crate::language::{t, tr, wording};
use crate::platform::crash;
use crate::platform::life::Life;

#[derive(Clone)]
pub struct Notice {
    pub text: String,
    /// An error stays until it is dismissed or the next edit succeeds.
    pub is_error: bool,
    /// A button's label, and what it does.
    pub offer: Option<(String, Arc<dyn Fn() + Send + Sync>)>,
}

#[derive(Clone, Copy)]
pub struct Session {
    editor: StoredValue<Editor>,
    project: RwSignal<Arc<Project>>,
    /// The project without what a dialog is trying out.
    settled: RwSignal<Shared<Project>>,
    is_on_trial: RwSignal<bool>,
    belongings: RwSignal<Belongings>,
    /// Notified when the project has been saved to a store that did not hold it.
    stored_anew: Trigger,
    settings: settings::Settings,
    /// Whether undo and redo have anything to do.
    history: RwSignal<(bool, bool)>,
    is_dragging: RwSignal<bool>,
    pacer: pace::Pacer,
    pub page: RwSignal<route::Page>,
    selected: RwSignal<Option<Path>>,
    /// The selected row, curve or key, for as long as it exists.
    pub selection: Memo<Option<Path>>,
    /// A field that is to take the focus as soon as it is shown.
    pub wanted_focus: RwSignal<Option<Path>>,
    pub notation: Memo<Notation>,
    pub notice: RwSignal<Option<Notice>>,
    /// Text that could not be put on the clipboard.
    pub uncopied: RwSignal<Option<String>>,
    /// The project as it was when it last went to a file, or came from one.
    filed: RwSignal<Option<Shared<Project>>>,
    /// Counts the times that another project, or another roster, took the place of the open one.
    pub arrivals: RwSignal<u32>,
    /// The one that the project is compared with.
    pub baseline: RwSignal<Option<Shared<Baseline>>>,
    /// The id under which the project, and what goes with it, is stored.
    pub workspace: RwSignal<String>,
    /// That of every page's simulations.
    pub seed: RwSignal<u32>,
}

pub fn use_session() -> Session {
    expect_context()
}

/// The app's one `T`. It is made on first use, under the app's owner, so it outlasts views and a change of language.
pub fn use_lasting<T: Clone + Send + Sync + 'static>(make: fn(Session) -> T) -> T {
    let provide = || {
        let made = untrack(|| make(use_session()));
        provide_context(made.clone());
        made
    };
    Life::of_app().run(|| use_context().unwrap_or_else(provide)).expect("the app outlasts its views")
}

impl Session {
    fn new(project: Project, belongings: Belongings, workspace: String) -> Self {
        let editor = Editor::new(project);
        crash::keep(editor.project().clone());
        let project = RwSignal::new(editor.project().clone());
        let (selected, is_dragging) = (RwSignal::new(None::<Path>), RwSignal::new(false));
        let settings = settings::Settings::new();

        Self {
            settled: RwSignal::new(Shared(editor.project().clone())),
            editor: StoredValue::new(editor),
            project,
            is_on_trial: RwSignal::new(false),
            belongings: RwSignal::new(belongings),
            stored_anew: Trigger::new(),
            settings,
            history: RwSignal::new((false, false)),
            is_dragging,
            pacer: pace::Pacer::new(is_dragging),
            page: RwSignal::new(route::Page::Overview),
            selected,
            selection: Memo::new(move |_| selected.get().filter(|path| project.read().at(path).is_some())),
            wanted_focus: RwSignal::new(None),
            notation: Memo::new(move |_| Notation::of(&project.read())),
            notice: RwSignal::new(None),
            uncopied: RwSignal::new(None),
            filed: RwSignal::new(None),
            arrivals: RwSignal::new(0),
            baseline: RwSignal::new(None),
            workspace: RwSignal::new(workspace),
            seed: Setting::new("seed", 1).signal_in(settings),
        }
    }

    pub fn project(self) -> Arc<Project> {
        self.project.get()
    }

    /// The project, without subscribing to it: for event handlers and for building a view.
    pub fn snapshot(self) -> Arc<Project> {
        self.project.get_untracked()
    }

    /// Reads the value at `path`, if there is one.
    pub fn read<T>(self, path: &Path, read: impl FnOnce(Cursor) -> Option<T>) -> Option<T> {
        self.project().at(path).and_then(read)
    }

    pub fn has(self, system: System) -> bool {
        self.project().at(&system.path()).is_some_and(|own| !own.is_absent())
    }

    /// A system's design. While the project lacks it this is the last one, or else the sample's, so that views being
    /// taken down can still read it.
    pub fn design<T: Send + Sync + 'static>(self, of: fn(&Project) -> Option<Arc<T>>) -> Memo<Shared<T>> {
        Memo::new(move |last: Option<&Shared<T>>| {
            let known = of(&self.project()).map(Shared).or_else(|| last.cloned());
            known.or_else(|| of(&sample()).map(Shared)).expect("the sample has every system")
        })
    }

    /// Reads the baseline's project, if there is one.
    pub fn read_baseline<T>(self, read: impl FnOnce(&Project) -> Option<T>) -> Option<T> {
        read(&self.baseline.get()?.project)
    }

    /// Makes an edit as one undo step.
    pub fn dispatch(self, edit: &Edit) -> Result<(), Refusal> {
        self.change(|editor| editor.apply(edit))?;
        if self.notice.read_untracked().as_ref().is_some_and(|notice| notice.is_error) {
            self.notice.set(None);
        }
        Ok(())
    }

    /// Makes an edit that has no field to show a refusal at. Says whether it was made.
    pub fn dispatch_or_tell(self, edit: &Edit) -> bool {
        let outcome = self.dispatch(edit);
        outcome.map_err(|refusal| self.warn(wording::refusal(&refusal, self.notation.get_untracked()))).is_ok()
    }

    /// Shows where a drag has got to. Where that is refused, the drag stays at its last good state. The drag ends with
    /// the view that began it, at the latest.
    pub fn preview(self, edit: &Edit) {
        if !self.is_dragging.get_untracked() {
            self.is_dragging.set(true);
            on_cleanup(move || self.end_drag(true));
        }
        let _ = self.change(|editor| editor.preview(edit));
    }

    pub fn end_drag(self, keep: bool) {
        self.change(if keep { Editor::commit } else { Editor::cancel });
        set_if_changed(self.is_dragging, false);
    }

    pub fn is_dragging(self) -> bool {
        self.is_dragging.get()
    }

    /// Until the plan view goes or the trial is ended, edits are only tried out: they are not saved, and stay out of
    /// the history. `ended` is called if something else ends the trial, such as an import.
    pub fn begin_trial(self, ended: impl Fn() + 'static) {
        self.change(Editor::begin_trial);
        on_cleanup(move || self.end_trial(false));
        Effect::new(move || _ = (!self.is_on_trial()).then(&ended));
    }

    /// What is kept becomes one undo step.
    pub fn end_trial(self, keep: bool) {
        self.change(|editor| editor.end_trial(keep));
    }

    pub fn is_on_trial(self) -> bool {
        self.is_on_trial.get()
    }

    /// Whether what is shown may still be taken back without a trace.
    fn is_provisional(self) -> bool {
        self.is_dragging() || self.is_on_trial()
    }

    pub fn can_undo(self) -> bool {
        self.history.get().0
    }

    pub fn can_redo(self) -> bool {
        self.history.get().1
    }

    pub fn undo(self) {
        self.travel(Editor::undo, "undone");
    }

    pub fn redo(self) {
        self.travel(Editor::redo, "redone");
    }

    /// Takes a step of the history, and names it in the message with this id.
    fn travel(self, step: fn(&mut Editor) -> Option<Place>, message: &str) {
        if !self.is_dragging.get_untracked()
            && let Some(place) = self.change(step)
        {
            let place = if place.0.is_empty() { t("whole-project") } else { wording::place(&place) };
            self.tell(tr!(message, place = place));
        }
    }

    pub fn select(self, path: Option<Path>) {
        set_if_changed(self.selected, path);
    }

    pub fn is_selected(self, path: &Path) -> bool {
        self.selection.read().as_ref() == Some(path)
    }

    /// The key of the row of `list` that holds the selection.
    pub fn selected_in(self, list: &Path) -> Option<Key> {
        self.selection.read().as_ref()?.row_in(list)
    }

    /// Selects the row or curve that holds a field, and moves the focus to the field.
    pub fn reveal(self, path: &Path) {
        let project = self.snapshot();
        let is_selectable = |path: &Path| {
            matches!(path.segments().last(), Some(Segment::Row(_)))
                || project
                    .at(path)
                    .is_some_and(|cursor| matches!(cursor.param.kind, Kind::Curve(_) | Kind::List { .. }))
        };
        let mut outwards = std::iter::successors(Some(path.clone()), |path| Some(path.split_last()?.0));
        self.select(outwards.find(is_selectable));
        self.wanted_focus.set(Some(path.clone()));
    }

    pub fn tell(self, text: String) {
        self.notice.set(Some(Notice { text, is_error: false, offer: None }));
    }

    pub fn warn(self, text: String) {
        self.notice.set(Some(Notice { text, is_error: true, offer: None }));
    }

    /// Adds a button to the notice that was just given.
    pub fn offer(self, label: String, act: impl Fn() + Send + Sync + 'static) {
        if let Some(notice) = &mut *self.notice.write() {
            notice.offer = Some((label, Arc::new(act)));
        }
    }

    /// Puts another project in the place of this one, its history and its belongings.
    fn start_over(self, project: Project, belongings: Belongings) {
        self.belongings.set(belongings);
        self.change(|editor| *editor = Editor::new(project));
        self.note_arrival();
    }

    fn note_arrival(self) {
        self.select(None);
        self.settings.forget_rows();
        self.arrivals.update(|arrivals| *arrivals += 1);
    }

    fn change<T>(self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let mut editor = self.editor.write_value();
        let outcome = change(&mut editor);

        if !Arc::ptr_eq(editor.project(), &self.snapshot()) {
            self.project.set(editor.project().clone());
        }
        crash::keep(editor.settled().clone());
        set_if_changed(self.settled, Shared(editor.settled().clone()));
        set_if_changed(self.is_on_trial, editor.is_on_trial());
        set_if_changed(self.history, (editor.can_undo(), editor.can_redo()));
        outcome
    }
}

/// Marks a text box that holds a draft. Undo then belongs to the box, and not to the project.
pub const DRAFT: &str = "data-draft";

/// Has the text box with the focus commit what was typed, as it does when it is left. It keeps the focus.
pub fn commit_draft() {
    if let Some((focused, blur)) = document().active_element().zip(web_sys::Event::new("blur").ok())
        && focused.has_attribute(DRAFT)
    {
        _ = focused.dispatch_event(&blur);
    }
}

/// The edit that gives each path its value.
pub fn set_all(values: Vec<(Path, Json)>) -> Edit {
    Edit::Batch(values.into_iter().map(|(path, value)| Edit::Set(path, value)).collect())
}

/// Setting a signal wakes its readers even if the value is the same.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.try_with_untracked(|old| *old != value) == Some(true) {
        signal.set(value);
    }
}
