//! The four systems side by side: what is wrong in each, and the way to any place in them.

use ballast_core::param::{Path, Segment};
use ballast_core::problem::Problem;
use ballast_core::study::{FigureName, System};
use leptos::prelude::*;

use super::affixes::{Forge, use_forge};
use super::budget::{Desk, use_desk};
use super::runs::{Camp, use_camp};
use super::spawn::{Workbench, use_workbench};
use crate::session::route::Page;
use crate::session::{Session, set_if_changed, use_session};

#[derive(Clone, Copy)]
pub(super) struct Guide {
    session: Session,
    bench: Workbench,
    desk: Desk,
    forge: Forge,
    camp: Camp,
}

pub(super) fn use_guide() -> Guide {
    Guide { session: use_session(), bench: use_workbench(), desk: use_desk(), forge: use_forge(), camp: use_camp() }
}

impl Guide {
    pub fn problems(self, system: System) -> Memo<Vec<Problem>> {
        match system {
            System::Spawn => self.bench.problems,
            System::Budget => self.desk.problems(),
            System::Affixes => self.forge.problems,
            System::Runs => self.camp.problems,
        }
    }

    /// Whether a system's findings are all in, so that having none means something.
    pub fn is_checked(self, system: System) -> bool {
        match system {
            System::Budget => self.desk.is_checked(),
            System::Affixes => self.forge.is_checked(),
            System::Spawn | System::Runs => true,
        }
    }

    /// Opens the view that shows a problem.
    pub fn go_to_problem(self, problem: &Problem) {
        self.go_to(&problem.path);
        if System::of(&problem.path) == Some(System::Affixes) {
            self.forge.show_problem(problem);
        }
    }

    /// Opens the page that has a field, and moves the focus to it.
    pub fn go_to(self, path: &Path) {
        let is_curve = path.segments().first() == Some(&Segment::Field("curves"));
        let page = System::of(path).map_or(if is_curve { Page::Curves } else { Page::Spawn }, Page::of_system);
        set_if_changed(self.session.page, page);
        self.desk.show(path);
        self.forge.show(path);
        self.camp.show(path);
        self.session.reveal(path);
    }

    /// Opens the view that shows a figure.
    pub fn go_to_figure(self, figure: &FigureName) {
        let Some(subject) = figure.subject(&self.session.snapshot()) else { return };
        self.go_to(&subject);
        self.session.wanted_focus.set(None);
        self.forge.show_figure(figure);
        self.camp.show_figure(figure);
    }
}
