//! The adapter of roguelite runs, and their survey: whole runs, cards' worth, single fights, careers and maps.

mod careers;
mod encounters;
mod fights;
mod figures;
mod meter;
mod parts;
mod question;
mod report;
mod single;
mod steps;
mod survey;
mod whole;
mod worth;

use std::sync::Arc;

pub use figures::*;
pub use question::{Duel, MOST_CAREER_RUNS, Question, USUAL_CAREER_RUNS};
pub use report::*;
pub use survey::{RunsSimulation, RunsSurvey};

use super::under;
use crate::param::Key;
use crate::param::{Path, path};
use crate::problem::Review;
use crate::project::{Adapter, Destination, Effort, FigureKind, FigureName, Project, Sampler, Surveyor};
use crate::runs::{Bot, Runs};
use crate::study::surveyor;

impl Adapter for Runs {
    const FIGURES: &[&FigureKind] = &[&LAB, &WHOLE_RUN, &JOB, &CARD, &ENCOUNTER, &CAREER, &CLIMB];

    fn bindings() -> Vec<(Destination, Path)> {
        vec![
            (Destination::Cards, path!(Runs.cards)),
            (Destination::RunEnemies, path!(Runs.enemies)),
            (Destination::Relics, path!(Runs.relics)),
            (Destination::Classes, path!(Runs.classes)),
            (Destination::Deck, path!(Runs.classes[Key(0)].deck)),
        ]
    }

    fn problems(&self) -> Review {
        self.misfits().into()
    }

    fn figures(&self) -> Box<dyn Iterator<Item = FigureName> + '_> {
        Box::new(listed(self))
    }

    fn subject(&self, figure: &FigureName, usual: Path) -> Option<Path> {
        question(self, figure).map(|_| usual)
    }

    fn levers(&self, figure: &FigureName, rows: Vec<Path>) -> Vec<Path> {
        let own = |fields: &[_]| under(&path!(Runs), fields);
        let rules = own(&[Self::fights, Self::maps, Self::ascension]);
        let content = own(&[Self::enemies, Self::cards, Self::relics, Self::rarities, Self::classes]);
        if figure.is(&LAB) {
            [rows, rules].concat()
        } else if figure.number(LENGTH).is_some() {
            [own(&[Self::unlocks, Self::economy]), rows, rules, content].concat()
        } else {
            let penalties = own(if ascension(figure) > 0 { &[Self::ascension] } else { &[] });
            [rows.into_iter().rev().collect(), own(&[Self::economy, Self::fights, Self::maps]), penalties, content]
                .concat()
        }
    }

    fn effort(&self, figures: &[FigureName]) -> Effort {
        let (first, cards) = (&figures[0], figures.iter().filter(|figure| figure.is(&CARD)).count());
        let runs = first.number(LENGTH).map_or((1 + 2 * cards) as f64, f64::from);
        let nodes = if first.is(&LAB) { 1.0 } else { f64::from(self.maps.acts * (self.maps.rows + 1)) * runs };
        let run = nodes * if bot(first) == Some(Bot::Search) { 1.0 } else { 0.1 };
        Effort { setup: 1.0 + self.cards.len() as f64 / 50.0, run }
    }

    fn sampler(self: &Arc<Self>, _: &Project, figures: &[FigureName]) -> Option<Sampler> {
        single::sampler(self, question(self, &figures[0])?, figures)
    }

    fn surveyor(self: &Arc<Self>) -> Option<Surveyor> {
        Some(surveyor::<RunsSimulation>(self))
    }
}

#[cfg(test)]
mod tests;
