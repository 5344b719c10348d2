//! The one list of the game systems, from which a project's fields and [`System`] follow.

use std::sync::Arc;

use super::goals::{MOST_FREE, MOST_GOALS};
use super::sources::MOST_SOURCES;
use super::{Adapter, FigureKind, FigureName, Free, Goal, Source};
use crate::curve::NamedCurve;
use crate::param::{List, Path, Root, Segment, choices, list, record, text};
use crate::problem::Review;

/// Each system is its field in a project and its document's type, which needs an [`Adapter`]. A game reads a budget
/// from the data files, so exports leave it out.
macro_rules! systems {
    ($($more:tt)*) => {
        declare! {
            spawn = "spawn": spawn::Spawn,
            budget = "budget": budget::Budget => unexported,
            affixes = "affixes": affix::Affixes,
            runs = "runs": runs::Runs,
            $($more)*
        }
    };
}

macro_rules! declare {
    ($($field:ident = $name:literal: $module:ident::$type:ident $(=> $usage:ident)?,)*) => {
        record! {
            /// A designer's inputs. It always keeps the hard limits: it comes only from [`Project::open`] or an edit.
            struct Project as "project" {
                name: String = text("").uncompared(),
                $($field: Option<Arc<crate::$module::$type>> = crate::$module::$type::declare()$(.$usage())?,)*
                curves: List<NamedCurve> = list(NamedCurve::declare(), 2_000).neutral(),
                goals: List<Goal> = list(Goal::declare(), MOST_GOALS).neutral().uncompared().unexported(),
                free: List<Free> = list(Free::declare(), MOST_FREE).neutral().uncompared().unexported(),
                sources: List<Source> = list(Source::declare(), MOST_SOURCES).neutral().uncompared().unexported(),
            }
        }

        choices! {
            /// A game system. New ones go at the end, since a position is part of the tuner's seed.
            enum System {
                $($type = $name,)*
            }
        }

        $(
            impl Root for crate::$module::$type {
                fn path() -> Path {
                    Self::SYSTEM.path()
                }
            }

            impl Design for crate::$module::$type {
                const SYSTEM: System = System::$type;

                fn of(project: &Project) -> Option<&Arc<Self>> {
                    project.$field.as_ref()
                }

                fn slot(project: &mut Project) -> &mut Option<Arc<Self>> {
                    &mut project.$field
                }
            }
        )*

        /// Evaluates an expression with a system's [`Adapter`] as a type. Unlike a call through a table of methods,
        /// this leaves out of each Wasm module what it never calls.
        macro_rules! adapt {
            ($system:expr, $adapter:ident => $value:expr) => {
                match $system {
                    $(crate::project::System::$type => {
                        type $adapter = crate::$module::$type;
                        $value
                    })*
                }
            };
        }

        pub(crate) use adapt;
    };
}

#[cfg(not(test))]
systems!();
#[cfg(test)]
systems!(toy = "toy": toy::Toy,);

/// The document of a system, which has a field of its own in a project.
pub trait Design: Root + Sized + 'static {
    const SYSTEM: System;

    fn of(project: &Project) -> Option<&Arc<Self>>;

    fn slot(project: &mut Project) -> &mut Option<Arc<Self>>;
}

impl Root for Project {
    fn path() -> Path {
        Path::default()
    }
}

impl System {
    pub fn path(self) -> Path {
        Path::new(&[Segment::Field(self.name())])
    }

    /// The system in whose document a path lies.
    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.iter().copied().find(|system| path.segments().first() == Some(&Segment::Field(system.name())))
    }

    pub fn is_in(self, project: &Project) -> bool {
        adapt!(self, A => A::of(project).is_some())
    }

    /// The parts of a project on which its figures depend.
    pub fn inputs(self, project: &Project) -> Vec<Path> {
        let others = adapt!(self, A => A::of(project).map(|own| own.reads()));
        [self.path()].into_iter().chain(others.unwrap_or_default()).collect()
    }

    /// What does not fit together in its document. It is quick enough for a page to ask after each edit.
    pub fn problems(self, project: &Project) -> Review {
        adapt!(self, A => A::of(project).map(|own| Adapter::problems(&**own))).unwrap_or_default()
    }

    /// What else is wrong with its design, which can take a worker seconds to find.
    pub fn findings(self, project: &Project) -> Review {
        adapt!(self, A => A::of(project).map(A::findings)).unwrap_or_default()
    }

    pub fn figure_kinds(self) -> &'static [&'static FigureKind] {
        adapt!(self, A => A::FIGURES)
    }

    /// Its figures in a project, as [`Adapter::figures`] lists them.
    pub fn figures(self, project: &Project) -> impl Iterator<Item = FigureName> + '_ {
        adapt!(self, A => A::of(project).map(|own| own.figures())).into_iter().flatten()
    }

    pub fn curve_length(self, project: &Project) -> Option<f64> {
        adapt!(self, A => A::of(project)?.curve_length())
    }
}
