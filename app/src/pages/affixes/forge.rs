//! The Affixes page's view state, and what it derives from the project.

use std::collections::HashSet;

use ballast_core::affix::{Affixes, Axis, Matrix};
use ballast_core::exchange::import::Destination;
use ballast_core::param::{Key, Path, Segment};
use ballast_core::problem::{Code, Intended, Problem};
use ballast_core::project::Project;
use ballast_core::study::FigureName;
use leptos::prelude::*;

use super::study::Reach;
use crate::language::t;
use crate::session::{Input, Session, Setting, Shared, sample, set_if_changed};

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
    Path::of("affixes").field(name)
}

#[derive(Clone, Copy)]
pub struct Forge {
    pub(super) session: Session,
    /// While the project has no affixes these are the last ones, so that views being taken down can still read them.
    pub(super) affixes: Memo<Shared<Affixes>>,
    pub(super) matrix: Memo<Shared<Matrix>>,
    pub problems: Memo<Vec<Problem>>,
    pub(super) intended: Memo<Vec<Intended>>,
    pub(super) faults: Memo<HashSet<Path>>,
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

pub fn use_forge() -> Forge {
    expect_context()
}

impl Forge {
    pub fn new(session: Session) -> Self {
        let present = Memo::new(move |_| session.project().affixes.clone().map(Shared));
        let affixes = Memo::new(move |last: Option<&Shared<Affixes>>| {
            present
                .get()
                .or_else(|| last.cloned())
                .or_else(|| sample().affixes.map(Shared))
                .expect("the sample has affixes")
        });
        let paced = session.paced(move || present.get());
        let (input, is_present) = (Input::new(Project::of_affixes), Memo::new(move |_| present.read().is_some()));
        let reach = Reach::new(session, input, |with_wall| {
            let design = design(session, affixes, with_wall);
            Memo::new(move |_| is_present.get().then(|| design.get()))
        });
        let of_builds = Memo::new(move |_| paced.get().map(|affixes| affixes.review()).unwrap_or_default());
        let review = Memo::new(move |_| {
            let (own, far) = (of_builds.get(), paced.get().map(|affixes| reach.review(&affixes)).unwrap_or_default());
            ([own.0, far.0].concat(), [own.1, far.1].concat())
        });
        let (problems, wanted_grade) = (
            Memo::new(move |_| review.read().0.clone()),
            Setting::new("affixes.grade", None).of_rows().signal(session),
        );
        let last_build = Setting::new("affixes.build", None).of_rows().signal(session);
        Effect::new(move || _ = session.selected_in(&part("builds")).map(|key| set_if_changed(last_build, Some(key))));

        let forge = Self {
            session,
            affixes,
            matrix: session.paced(move || Shared::new(Matrix::new(&affixes.get()))),
            problems,
            intended: Memo::new(move |_| review.read().1.clone()),
            faults: Memo::new(move |_| problems.read().iter().map(|problem| problem.path.clone()).collect()),
            view: Setting::new("affixes.view", View::Matrix).signal(session),
            axis: Setting::new("affixes.axis", Axis::Dps).signal(session),
            stat: Setting::new("affixes.stat", None).of_rows().signal(session),
            build: Memo::new(move |_| {
                let builds = affixes.get().builds.clone();
                let last = last_build.get().filter(|key| builds.position(*key).is_some());
                session.selected_in(&part("builds")).or(last).or(builds.key(0))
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
        };
        Effect::new(move || session.selection.get().iter().for_each(|path| untrack(|| forge.show(path))));
        forge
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
            "builds" if is_in_loadout || present == View::Builds => View::Builds,
            "builds" | "wall" | "crit" => View::Matrix,
            "switches" | "wearer" => View::Strongest,
            _ => View::ALL.into_iter().find(|view| view.name() == *name).unwrap_or(present),
        };
        set_if_changed(self.view, view);
    }

    /// Brings up the view that has a problem's figure, or else its field.
    pub fn show_problem(self, problem: &Problem) {
        self.show(&problem.path);
        if let Some(axis) = Axis::ALL.iter().find(|axis| problem.argument("axis") == Some(axis.name())) {
            set_if_changed(self.axis, *axis);
        }
        match problem.code {
            Code::StrongestRunaway | Code::StrongestUndecided => self.view.set(View::Strongest),
            Code::RollsRunaway => self.view.set(View::Rolls),
            _ => {}
        }
    }

    /// Whether the findings are all in.
    pub fn is_checked(self) -> bool {
        self.reach.is_current.get()
    }

    /// Whether a warning of a build, or of the whole design, is intended. It has an axis unless it is an overflow.
    pub(super) fn is_intended(self, code: Code, build: Option<Key>, axis: Option<Axis>) -> bool {
        let builds = part("builds");
        self.intended.read().iter().map(|intended| &intended.problem).any(|own| {
            own.code == code && own.path.row_in(&builds) == build && own.argument("axis") == axis.map(Axis::name)
        })
    }

    pub fn show_figure(self, figure: &FigureName) {
        match figure {
            FigureName::Rolls { .. } | FigureName::Odds { .. } => self.view.set(View::Rolls),
            FigureName::Strongest(axis) => {
                self.axis.set(*axis);
                self.view.set(View::Strongest);
            }
            FigureName::Build { .. } | FigureName::Stat { .. } => self.view.set(View::Matrix),
            _ => return,
        }
        // A selected grade would bring up its own view.
        if self.view.get_untracked() == View::Rolls {
            self.session.select(None);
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

/// The design, for work that does not depend on its builds, nor unless `with_wall` on its wall.
fn design(session: Session, affixes: Memo<Shared<Affixes>>, with_wall: bool) -> Memo<Shared<Affixes>> {
    let turn = session.turn();
    Memo::new(move |last: Option<&Shared<Affixes>>| {
        let now = turn.take(|| affixes.get());
        let is_same = |last: &&Shared<Affixes>| {
            (&last.stats, &last.crit, &last.pool, &last.grades, &last.prestige, &last.wearer, &last.switches)
                == (&now.stats, &now.crit, &now.pool, &now.grades, &now.prestige, &now.wearer, &now.switches)
                && (!with_wall || last.wall == now.wall)
        };
        last.filter(is_same).cloned().unwrap_or(now)
    })
}
