//! The affixes' findings, which are worked out whichever page is shown.

use ballast_core::affix::Affixes;
use ballast_core::problem::{Intended, Problem, Review};
use ballast_core::project::{Project, System};
use leptos::prelude::*;

use super::study::Reach;
use crate::session::{Checks, Input, Session, Shared};

#[derive(Clone, Copy)]
pub(super) struct Reviewer {
    pub affixes: Memo<Shared<Affixes>>,
    pub input: Input<Affixes>,
    pub reach: Reach,
    pub problems: Memo<Vec<Problem>>,
    pub intended: Memo<Vec<Intended>>,
}

impl Reviewer {
    pub fn new(session: Session) -> Self {
        let affixes = session.design(|project| project.affixes.clone());
        let present = Memo::new(move |_| session.project().affixes.clone().map(Shared));
        let paced = session.paced(move || present.get());
        let (input, is_present) = (Input::default(), Memo::new(move |_| present.read().is_some()));
        let reach = Reach::new(session, input, |with_wall| {
            let design = design(session, affixes, with_wall);
            Memo::new(move |_| is_present.get().then(|| design.get()))
        });
        let of_builds = Memo::new(move |_| {
            paced.get().map(|own| System::Affixes.problems(&Project::of(own.0))).unwrap_or_default()
        });
        let review = Memo::new(move |_| {
            Review::from_iter([of_builds.get(), paced.get().map(|affixes| reach.review(&affixes)).unwrap_or_default()])
        });
        let problems = Memo::new(move |_| review.read().problems.clone());
        Self { affixes, input, reach, problems, intended: Memo::new(move |_| review.read().intended.clone()) }
    }

    pub fn checks(self) -> Checks {
        Checks::new(self.problems, move || self.reach.is_current.get())
    }
}

/// The design, for work that does not depend on its builds, nor unless `with_wall` on its wall.
pub(super) fn design(session: Session, affixes: Memo<Shared<Affixes>>, with_wall: bool) -> Memo<Shared<Affixes>> {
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
