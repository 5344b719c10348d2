//! What a system's page declares, and through that the way to any place in any system.

use std::collections::HashSet;

use ballast_core::exchange::folder::DataFile;
use ballast_core::exchange::import::Destination;
use ballast_core::param::Path;
use ballast_core::problem::Problem;
use ballast_core::project::{FigureName, Project, Question, System};
use leptos::prelude::*;

use super::route::Page;
use super::{PerSystem, Session, free_curves, set_if_changed};

/// All that the rest of the app knows of a system's page.
pub struct SystemPage {
    /// The page itself, for a project that has the system.
    pub view: fn() -> AnyView,
    /// The system's chart on the Overview and in the report, with the baseline's ghost.
    pub glance: fn() -> AnyView,
    /// Whether that chart has anything to draw but its axes.
    pub has_glance: fn(&Project) -> bool,
    /// Starts the checks. This alone is called at start-up.
    pub check: fn(Session) -> Checks,
    /// Whether a figure is one that comparisons show even if it has no goal.
    pub is_headline: fn(&FigureName) -> bool,
    /// The figures that show what a guess does. With none, the first headlines serve.
    pub deciding_figures: fn() -> Vec<FigureName>,
    /// Answers a selection within the system, on whichever page it is made.
    pub follow_selection: fn(&Path),
    /// Brings up the view that has a field.
    pub show_path: fn(&Path),
    /// What more a problem needs, after its field is shown.
    pub show_problem: fn(&Problem),
    /// What more a figure needs, after its subject is shown.
    pub show_figure: fn(&FigureName),
    /// Brings up a list, or the whole system, that has just come in.
    pub show_arrival: fn(&Path),
    /// The list that a table is most likely meant for, when it is dropped on the page.
    pub destination: fn() -> Destination,
    /// Takes the logs of real playtests.
    pub read_logs: Option<fn(Vec<DataFile>)>,
    pub can_start_empty: bool,
    /// Whether Export opens on this system, and offers the designer's own files first.
    pub exports_own_files: bool,
}

/// What is wrong in a system.
#[derive(Clone, Copy)]
pub struct Checks {
    pub problems: Memo<Vec<Problem>>,
    /// Whether the problems are all in, so that having none means something.
    pub is_complete: Signal<bool>,
    paths: Memo<HashSet<Path>>,
}

impl Checks {
    pub fn new(problems: Memo<Vec<Problem>>, is_complete: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let paths = Memo::new(move |_| problems.read().iter().map(|problem| problem.path.clone()).collect());
        Self { problems, is_complete: Signal::derive(is_complete), paths }
    }
}

/// The systems side by side.
#[derive(Clone, Copy)]
pub struct Guide {
    session: Session,
    pub pages: PerSystem<&'static SystemPage>,
    pub checks: PerSystem<Checks>,
    /// The guesses on which each system's figures still rest.
    pub questions: PerSystem<Memo<Vec<Question>>>,
}

pub fn use_guide() -> Guide {
    expect_context()
}

impl Guide {
    pub fn new(session: Session, page: fn(System) -> &'static SystemPage) -> Self {
        let pages = PerSystem::new(page);
        let questions = PerSystem::new(|system| session.paced(move || system.questions(&session.project())));
        let guide = Self { session, pages, questions, checks: PerSystem::new(|system| (pages[system].check)(session)) };
        let follow = move |path: &Path| untrack(|| guide.with_page_of(path, |page| (page.follow_selection)(path)));
        Effect::new(move || session.selection.get().iter().for_each(follow));
        guide
    }

    /// Whether what the open page shows rests on a guess. A page of no system may show the figures of any.
    pub fn is_provisional(self) -> bool {
        let own = self.session.page.get().system();
        System::ALL
            .iter()
            .any(|system| own.is_none_or(|own| own == *system) && !self.questions[*system].read().is_empty())
    }

    pub fn has_problem(self, field: &Path) -> bool {
        System::of(field).is_some_and(|system| self.checks[system].paths.read().contains(field))
    }

    /// Opens the page that has a field, and moves the focus to it.
    pub fn go_to(self, path: &Path) {
        let other = if path.starts_with(&free_curves()) { Page::Curves } else { Page::System(System::Spawn) };
        set_if_changed(self.session.page, System::of(path).map_or(other, Page::System));
        self.with_page_of(path, |page| (page.show_path)(path));
        self.session.reveal(path);
    }

    pub fn go_to_problem(self, problem: &Problem) {
        self.go_to(&problem.path);
        self.with_page_of(&problem.path, |page| (page.show_problem)(problem));
    }

    pub fn go_to_figure(self, figure: &FigureName) {
        let Some(subject) = figure.subject(&self.session.snapshot()) else { return };
        self.go_to(&subject);
        self.session.wanted_focus.set(None);
        self.with_page_of(&subject, |page| (page.show_figure)(figure));
    }

    /// Opens the page of a list, or of a whole system, that has just come in.
    pub fn go_to_arrival(self, path: &Path) {
        self.session.page.set(Page::of(path));
        self.with_page_of(path, |page| (page.show_arrival)(path));
    }

    fn with_page_of(self, path: &Path, act: impl FnOnce(&SystemPage)) {
        if let Some(system) = System::of(path) {
            act(self.pages[system]);
        }
    }
}
