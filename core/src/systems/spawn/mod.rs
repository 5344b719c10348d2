//! The adapter of the spawn system, and what else is done with it above its own rules.

mod calibration;
mod stretch;
mod survey;

use std::sync::Arc;

pub use calibration::{CalibrationRefusal, DpsScale, MOST_LOGS, Misfit, PlayerFit, fit_player};
pub use stretch::stretch;
pub use survey::{Plan, Reach, SpawnSimulation, SpawnSurvey};

use super::under;
use crate::curve::record_problems;
use crate::param::{Cursor, Path, Reason, path};
use crate::problem::Review;
use crate::project::{Adapter, Destination, Effort, FigureKind, FigureName, Project, Sampler, Slot, Surveyor, System};
use crate::spawn::{Model, Spawn, SpawnMetric};
use crate::study::surveyor;

const PLAYER: Slot = Slot::row("player", |_| path!(Spawn.players));
const PHASE: Slot = Slot::row("phase", |_| path!(Spawn.phases));

const fn kind(slots: &'static [Slot]) -> FigureKind {
    FigureKind::new(System::Spawn, slots, SpawnMetric::METRICS, "metric-").simulated("runs", &[PLAYER])
}

pub static WHOLE_RUN: FigureKind = kind(&[PLAYER]);
pub static IN_PHASE: FigureKind = kind(&[PLAYER, Slot::word("phases"), PHASE])
    .only(|figure| SpawnMetric::parse(figure.metric().name).is_some_and(SpawnMetric::is_by_phase));

impl Adapter for Spawn {
    const FIGURES: &[&FigureKind] = &[&WHOLE_RUN, &IN_PHASE];

    fn bindings() -> Vec<(Destination, Path)> {
        vec![
            (Destination::Roster, path!(Spawn.enemies)),
            (Destination::Waves, path!(Spawn.events)),
            (Destination::Players, path!(Spawn.players)),
        ]
    }

    fn check(&self) -> Result<(), (Path, Reason)> {
        self.check_limits()
    }

    fn problems(&self) -> Review {
        let own = Project::declaration().field(Project::spawn).map(|param| Cursor::new(param, self));
        let of_records = own.map(|own| record_problems(path!(Spawn), own)).unwrap_or_default();
        [self.misfits(), of_records].concat().into()
    }

    fn findings(self: &Arc<Self>) -> Review {
        self.planned_findings().into()
    }

    fn figures(&self) -> Box<dyn Iterator<Item = FigureName> + '_> {
        let whole = self.players.iter().flat_map(|player| WHOLE_RUN.figures(&[&player.id]));
        let phases = self
            .phases_in_order()
            .into_iter()
            .flat_map(|phase| self.players.iter().flat_map(|player| IN_PHASE.figures(&[&player.id, &phase.name])));
        Box::new(whole.chain(phases))
    }

    fn levers(&self, _: &FigureName, rows: Vec<Path>) -> Vec<Path> {
        let design = under(&path!(Spawn), &[Self::enemies, Self::director, Self::hp_scale, Self::events]);
        [design, rows, vec![path!(Spawn.max_alive), path!(Spawn.duration)]].concat()
    }

    fn effort(&self, _: &[FigureName]) -> Effort {
        Effort { setup: self.duration / self.tick / 4000.0, run: survey::run_effort(self) }
    }

    fn sampler(self: &Arc<Self>, _: &Project, figures: &[FigureName]) -> Option<Sampler> {
        let id = figures[0].text(PLAYER)?;
        let model = Model::new(self, self.players.iter().find(|own| own.id == id)?);
        // A phase that is gone is one that no run reaches.
        let in_order = self.phases_in_order();
        let position = |name: &str| {
            let meant = self.phases.iter().find(|phase| phase.name == name);
            meant.and_then(|meant| in_order.iter().position(|phase| std::ptr::eq(*phase, meant))).unwrap_or(usize::MAX)
        };
        let wanted =
            figures.iter().map(|own| Some((own.text(PHASE).map(position), SpawnMetric::parse(own.metric().name)?)));
        let wanted: Vec<_> = wanted.collect::<Option<_>>()?;
        Some(Box::new(move |seed, run| {
            let measured = Some(model.measure(seed, run)).filter(|run| !run.has_stalled())?;
            Some(wanted.iter().map(|(phase, metric)| measured.get(*phase, *metric).into()).collect())
        }))
    }

    fn surveyor(self: &Arc<Self>) -> Option<Surveyor> {
        Some(surveyor::<SpawnSimulation>(self))
    }

    fn curve_length(&self) -> Option<f64> {
        Some(self.duration)
    }
}

#[cfg(test)]
mod tests;
