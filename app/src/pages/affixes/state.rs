//! The Affixes page's view state, and what it derives from the project.

use ballast_core::affix::{Affixes, Axis, Matrix};
use ballast_core::exchange::import::Destination;
use ballast_core::param::{Key, Path, Segment, path};
use ballast_core::problem::{Code, Intended, Problem};
use ballast_core::project::FigureName;
use ballast_core::systems::affixes::{ODDS, STRONGEST, WALL};
use leptos::prelude::*;

use super::reviewer::{Reviewer, design};
use super::study::Reach;
use crate::language::t;
use crate::session::{Input, Session, Setting, Shared, set_if_changed, use_lasting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum View {
    Matrix,
    Builds,
    Pool,
    Stats,
    Grades,
    Prestige,
    Rolls,
    Strongest,
}

impl View {
    pub const ALL: [Self; 8] = [
        Self::Matrix,
        Self::Builds,
        Self::Pool,
        Self::Stats,
        Self::Grades,
        Self::Prestige,
        Self::Rolls,
        Self::Strongest,
    ];

    /// For a view of one list, that list's name.
    pub fn name(self) -> &'static str {
        ["matrix", "builds", "pool", "stats", "grades", "prestige", "rolls", "strongest"][self as usize]
    }

    pub fn label(self) -> String {
        t(&format!("affixes-{}", self.name()))
    }
}

/// The path of a part of the system.
pub(super) fn part(name: &'static str) -> Path {
    path!(Affixes).field(name)
}

#[derive(Clone, Copy)]
pub struct AffixState {
    pub(super) session: Session,
    pub(super) affixes: Memo<Shared<Affixes>>,
    pub(super) matrix: Memo<Shared<Matrix>>,
    pub(super) problems: Memo<Vec<Problem>>,
    pub(super) intended: Memo<Vec<Intended>>,
    pub(super) view: RwSignal<View>,
    pub(super) axis: RwSignal<Axis>,
    /// The stat of the matrix's active cell.
    pub(super) stat: RwSignal<Option<Key>>,
    /// The build that was selected last, or else the first.
    pub(super) build: Memo<Option<Key>>,
    /// The grade for which items are rolled and affixes valued: the one chosen, or else the highest.
    pub(super) grade: Memo<Option<Key>>,
    pub(super) wanted_grade: RwSignal<Option<Key>>,
    pub(super) input: Input<Affixes>,
    pub(super) reach: Reach,
}

pub fn use_affix_state() -> AffixState {
    use_lasting(AffixState::new)
}

impl AffixState {
    fn new(session: Session) -> Self {
        let Reviewer { affixes, input, reach, problems, intended } = use_lasting(Reviewer::new);
        let wanted_grade = Setting::new("affixes.grade", None).of_rows().signal(session);
        let last_build = Setting::new("affixes.build", None).of_rows().signal(session);
        Effect::new(move || {
            _ = session.selected_in(&path!(Affixes.builds)).map(|key| set_if_changed(last_build, Some(key)))
        });

        Self {
            session,
            affixes,
            matrix: session.paced(move || Shared::new(Matrix::new(&affixes.get()))),
            problems,
            intended,
            view: Setting::new("affixes.view", View::Matrix).signal(session),
            axis: Setting::new("affixes.axis", Axis::Dps).signal(session),
            stat: Setting::new("affixes.stat", None).of_rows().signal(session),
            build: Memo::new(move |_| {
                let builds = affixes.get().builds.clone();
                let last = last_build.get().filter(|key| builds.position(*key).is_some());
                session.selected_in(&path!(Affixes.builds)).or(last).or(builds.key(0))
            }),
            grade: Memo::new(move |_| {
                let grades = affixes.get().grades.clone();
                wanted_grade
                    .get()
                    .filter(|key| grades.position(*key).is_some())
                    .or(grades.key(grades.len().wrapping_sub(1)))
            }),
            wanted_grade,
            input,
            reach,
        }
    }

    /// The list that a table is most likely meant for.
    pub fn destination(self) -> Destination {
        match self.view.get_untracked() {
            View::Grades => Destination::Grades,
            View::Prestige => Destination::Prestige,
            View::Builds => Destination::Builds,
            _ => Destination::Pool,
        }
    }

    /// Brings up the view that has a field.
    pub fn show(self, path: &Path) {
        let [Segment::Field("affixes"), Segment::Field(name), rest @ ..] = path.segments() else { return };
        let present = self.view.get_untracked();
        let is_in_loadout =
            matches!(rest, [_, Segment::Field("items" | "levels" | "level" | "affix_totals" | "prestige_totals"), ..]);
        let view = match *name {
            Affixes::builds if is_in_loadout || present == View::Builds => View::Builds,
            "builds" | "wall" | "crit" => View::Matrix,
            "switches" | "wearer" => View::Strongest,
            _ => View::ALL.into_iter().find(|view| view.name() == *name).unwrap_or(present),
        };
        set_if_changed(self.view, view);
    }

    /// Brings up the view that has a problem's figure, or else its field.
    pub fn show_problem(self, problem: &Problem) {
        self.show(&problem.path);
        if let Some(axis) = problem.argument("axis").and_then(Axis::parse) {
            set_if_changed(self.axis, axis);
        }
        match problem.code {
            Code::StrongestRunaway | Code::StrongestUndecided => self.view.set(View::Strongest),
            Code::RollsRunaway => self.view.set(View::Rolls),
            _ => {}
        }
    }

    /// Whether a warning of a build, or of the whole design, is intended. It has an axis unless it is an overflow.
    pub(super) fn is_intended(self, code: Code, build: Option<Key>, axis: Option<Axis>) -> bool {
        let builds = path!(Affixes.builds);
        self.intended.read().iter().map(|intended| &intended.problem).any(|own| {
            own.code == code && own.path.row_in(&builds) == build && own.argument("axis") == axis.map(Axis::name)
        })
    }

    pub fn show_figure(self, figure: &FigureName) {
        if figure.is_simulated() || figure.is(&ODDS) {
            self.view.set(View::Rolls);
            // A selected grade would bring up its own view.
            self.session.select(None);
        } else if figure.is(&STRONGEST) {
            Axis::parse(figure.metric().name).into_iter().for_each(|axis| self.axis.set(axis));
            self.view.set(View::Strongest);
        } else if !figure.is(&WALL) {
            self.view.set(View::Matrix);
        }
    }

    /// The axis whose products are shown. The stats that count towards none have DPS beside them.
    pub(super) fn scored_axis(self) -> Axis {
        Some(self.axis.get()).filter(|axis| *axis != Axis::None).unwrap_or(Axis::Dps)
    }

    pub(super) fn design(self, with_wall: bool) -> Memo<Shared<Affixes>> {
        design(self.session, self.affixes, with_wall)
    }
}
