//! The adapter of affixes, and the survey of rolled loadouts.

mod figures;
mod ids;
mod rolls;

use std::sync::Arc;

pub use figures::*;
pub use rolls::{Population, RollPlan, RollSimulation, RollSurvey, Spread};

use super::under;
use crate::affix::{Affixes, Axis, USUAL_EFFORT};
use crate::param::{Path, Reason, path};
use crate::problem::Review;
use crate::project::{
    Adapter, Destination, EditEvent, Effort, FigureKind, FigureName, Project, Sampler, Surveyor, constant,
};
use crate::study::surveyor;

impl Adapter for Affixes {
    const FIGURES: &[&FigureKind] = &[&WALL, &BUILD, &STAT, &DROPS, &GRADE, &STRONGEST, &ODDS];

    fn bindings() -> Vec<(Destination, Path)> {
        vec![
            (Destination::Pool, path!(Affixes.pool)),
            (Destination::Grades, path!(Affixes.grades)),
            (Destination::Prestige, path!(Affixes.prestige)),
            (Destination::Builds, path!(Affixes.builds)),
        ]
    }

    fn problems(&self) -> Review {
        self.review()
    }

    fn findings(self: &Arc<Self>) -> Review {
        let strongest = Axis::SCORED.map(|axis| self.strongest(axis, USUAL_EFFORT));
        let rolls = RollSurvey::of(self.clone(), RollPlan::CHECK).finish().report();
        self.review_reach(&strongest, &Vec::from_iter(rolls.iter().map(Population::runaway_shares)))
    }

    fn figures(&self) -> Box<dyn Iterator<Item = FigureName> + '_> {
        Box::new(listed(self))
    }

    fn subject(&self, figure: &FigureName, usual: Path) -> Option<Path> {
        let parts = [(&WALL, Self::wall), (&DROPS, Self::grades), (&STRONGEST, Self::pool)];
        Some(parts.into_iter().find(|(kind, _)| figure.is(kind)).map_or(usual, |(_, part)| path!(Affixes).field(part)))
    }

    fn levers(&self, figure: &FigureName, rows: Vec<Path>) -> Vec<Path> {
        let own = |fields: &[_]| under(&path!(Affixes), fields);
        let stacking = own(&[Self::wall, Self::crit, Self::prestige, Self::stats, Self::grades]);
        if figure.is(&WALL) {
            [stacking, own(&[Self::pool, Self::builds])].concat()
        } else if figure.is(&STRONGEST) {
            own(&[Self::prestige, Self::stats, Self::crit, Self::grades, Self::switches, Self::pool, Self::wearer])
        } else if figure.is(&ODDS) {
            [rows, own(&[Self::pool, Self::wearer])].concat()
        } else if figure.is_simulated() {
            let rules = own(&[Self::wall, Self::crit, Self::wearer, Self::grades, Self::prestige, Self::stats]);
            [rows, rules, own(&[Self::switches, Self::pool])].concat()
        } else {
            [stacking, rows, own(&[Self::switches, Self::pool])].concat()
        }
    }

    fn effort(&self, figures: &[FigureName]) -> Effort {
        let pool = self.pool.len();
        if figures[0].is_simulated() {
            Effort { setup: 1.0 + pool as f64 / 50.0, run: rolls::ROLL_EFFORT }
        } else if figures[0].is(&STRONGEST) {
            Effort { setup: 0.0, run: (pool * figures.len()) as f64 * 1.5 }
        } else {
            Effort { setup: 0.0, run: 1.0 + (self.builds.len() * self.stats.len() + pool) as f64 / 500.0 }
        }
    }

    fn sampler(self: &Arc<Self>, _: &Project, figures: &[FigureName]) -> Option<Sampler> {
        if figures[0].is_simulated() { roll_sampler(self, figures) } else { Some(constant(values(self, figures))) }
    }

    fn surveyor(self: &Arc<Self>) -> Option<Surveyor> {
        Some(surveyor::<RollSimulation>(self))
    }

    fn follow(self: &mut Arc<Self>, event: EditEvent) -> Result<(), Reason> {
        ids::follow(self, event)
    }
}
