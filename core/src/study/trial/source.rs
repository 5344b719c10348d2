//! The adapters of simulated figures: which of them come from the same runs, and what one run gives each.

use super::exact;
use crate::affix::Grading;
use crate::project::Project;
use crate::runs::{self, Bot, Setup};
use crate::spawn::{self, Spawn};
use crate::stats::Observation;
use crate::study::runs::single::Play;
use crate::study::{Bout, FigureName, RollRunner, RunPart, System};

/// What one run, roll or calculation is of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Exact(System),
    Player(String),
    Grade(Option<String>),
    Class(String, Bot, u32),
    /// With their first level, their length, and whether they climb.
    Careers(String, Bot, u32, u32, bool),
    Fights(Bot, Box<Bout>),
    /// A search, which takes far longer than the other exact figures.
    Strongest,
}

impl Source {
    pub(super) fn of(name: &FigureName) -> Self {
        match name {
            FigureName::Spawn { player, .. } => Self::Player(player.clone()),
            FigureName::Rolls { grade, .. } => Self::Grade(grade.clone()),
            FigureName::Runs { class, bot, ascension, .. } | FigureName::Part { class, bot, ascension, .. } => {
                Self::Class(class.clone(), *bot, *ascension)
            }
            FigureName::Career { class, bot, ascension, length, climbs, .. } => {
                Self::Careers(class.clone(), *bot, *ascension, *length, *climbs)
            }
            FigureName::Fight { bot, bout, .. } => Self::Fights(*bot, bout.clone()),
            FigureName::Strongest(_) => Self::Strongest,
            _ => Self::Exact(name.system()),
        }
    }

    /// A guess at the effort of making its model, and of each run. It sizes batches, and no figure depends on it.
    pub(super) fn cost(&self, project: &Project, names: &[FigureName]) -> (f64, f64) {
        let of_runs = |bot: &Bot, nodes: &dyn Fn(f64) -> f64| {
            let runs = project.runs.as_ref()?;
            let nodes = nodes(f64::from(runs.maps.acts * (runs.maps.rows + 1)));
            Some((1.0 + runs.cards.len() as f64 / 50.0, nodes * if *bot == Bot::Search { 1.0 } else { 0.1 }))
        };
        let cost = match self {
            Self::Exact(System::Budget) => project
                .budget
                .as_ref()
                .map(|budget| (0.0, 1.0 + (budget.items.entries.len() + budget.enemies.entries.len()) as f64 / 100.0)),
            Self::Exact(_) => project.affixes.as_ref().map(|affixes| {
                (0.0, 1.0 + (affixes.builds.len() * affixes.stats.len() + affixes.pool.len()) as f64 / 500.0)
            }),
            Self::Player(_) => project.spawn.as_deref().map(|own| (own.duration / own.tick / 4000.0, spawn_cost(own))),
            Self::Grade(_) => project.affixes.as_ref().map(|affixes| (1.0 + affixes.pool.len() as f64 / 50.0, 0.03)),
            Self::Strongest => project.affixes.as_ref().map(|own| (0.0, (own.pool.len() * names.len()) as f64 * 1.5)),
            Self::Class(_, bot, _) => {
                let cards = names.iter().filter(|name| matches!(name, FigureName::Part { part: RunPart::Card(_), .. }));
                let runs = 1 + 2 * cards.count();
                of_runs(bot, &|rows| rows * runs as f64)
            }
            Self::Careers(_, bot, _, length, _) => of_runs(bot, &|rows| rows * f64::from(*length)),
            Self::Fights(bot, _) => of_runs(bot, &|_| 1.0),
        };
        cost.unwrap_or((0.0, 0.01))
    }
}

fn spawn_cost(spawn: &Spawn) -> f64 {
    let pack = spawn.enemies.iter().map(|enemy| enemy.pack).max().unwrap_or(1);
    let checks = spawn.director.as_ref().map_or(0.0, |director| spawn.duration / director.interval);
    let timed = spawn.events.iter().map(|event| {
        let firings = event.every.map_or(1.0, |every| spawn.duration / every);
        f64::from(event.count) * firings.min(event.times.map_or(f64::INFINITY, f64::from))
    });
    0.05 + (checks * (f64::from(pack) + spawn.enemies.len() as f64 / 20.0) + timed.sum::<f64>()) / 1500.0
}

/// A variant's model, ready to give some figures of one source.
pub(super) struct Sampler {
    names: Vec<FigureName>,
    model: Model,
}

enum Model {
    /// Every run gives the same: the figures are exact, or their subject is gone.
    Fixed(Vec<Option<f64>>),
    /// With the phase of each figure. One that is gone is a phase that no run reaches.
    Spawn(Box<spawn::Model>, Vec<Option<usize>>),
    Rolls(Box<RollRunner>, Grading),
    Runs(Box<runs::Model>, Play),
}

impl Sampler {
    pub(super) fn new(project: &Project, names: &[FigureName]) -> Self {
        let model = Model::new(project, names).unwrap_or_else(|| Model::Fixed(vec![None; names.len()]));
        Self { names: names.into(), model }
    }

    /// One observation for each figure, or `None` if the run stopped at the limit of work.
    pub(super) fn sample(&mut self, seed: u32, run: u32) -> Option<Vec<Observation>> {
        let names = self.names.iter();
        Some(match &mut self.model {
            Model::Fixed(values) => values.iter().map(|value| (*value).into()).collect(),
            Model::Spawn(model, phases) => {
                let measured = Some(model.measure(seed, run)).filter(|run| !run.has_stalled())?;
                let value = |(name, phase): (&FigureName, &Option<usize>)| match name {
                    FigureName::Spawn { metric, .. } => measured.get(*phase, *metric),
                    _ => None,
                };
                names.zip(phases.iter()).map(value).map(Into::into).collect()
            }
            Model::Rolls(roller, grading) => {
                let (axes, hits) = roller.roll(*grading, seed, run);
                let value = |name: &FigureName| match name {
                    FigureName::Rolls { metric, .. } => {
                        axes.into_iter().chain(hits.map(f64::from)).nth(*metric as usize)
                    }
                    _ => None,
                };
                names.map(value).map(Into::into).collect()
            }
            Model::Runs(model, play) => play.sample(model, &self.names, seed, run),
        })
    }
}

impl Model {
    fn of_runs(project: &Project, play: Play) -> Option<Self> {
        Some(Self::Runs(runs::Model::new(project.runs.clone()?).into(), play))
    }

    fn new(project: &Project, names: &[FigureName]) -> Option<Self> {
        let first = names.first()?;
        let class = |id: &str| {
            let runs = project.runs.as_ref().filter(|_| names.iter().any(|name| name.subject(project).is_some()))?;
            runs.starting_classes().find(|class| runs.classes[*class].id == id)
        };
        Some(match Source::of(first) {
            Source::Exact(_) | Source::Strongest => Self::Fixed(exact::values(project, names)),
            Source::Player(id) => {
                let spawn = project.spawn.as_ref()?;
                let (player, in_order) = (spawn.players.iter().find(|own| own.id == id)?, spawn.phases_in_order());
                let position = |name: &String| {
                    let meant = spawn.phases.iter().find(|phase| phase.name == *name)?;
                    in_order.iter().position(|phase| std::ptr::eq(*phase, meant))
                };
                let phases = names.iter().map(|name| match name {
                    FigureName::Spawn { phase: Some(phase), .. } => position(phase).or(Some(usize::MAX)),
                    _ => None,
                });
                Self::Spawn(spawn::Model::new(spawn, player).into(), phases.collect())
            }
            Source::Grade(id) => {
                let affixes = project.affixes.as_ref()?;
                let grading = match id {
                    Some(id) => Grading::All(affixes.grades.iter().position(|grade| grade.id == id)?),
                    None => affixes.grades.iter().any(|grade| grade.drop_weight > 0.0).then_some(Grading::Dropped)?,
                };
                Self::Rolls(RollRunner::new(affixes.clone()).into(), grading)
            }
            Source::Class(id, bot, ascension) => {
                Self::of_runs(project, Play::Runs(bot, Setup { class: class(&id)?, ascension, ..Setup::default() }))?
            }
            Source::Careers(id, bot, ascension, length, climbs) => {
                Self::of_runs(project, Play::Careers { bot, class: class(&id)?, ascension, length, climbs })?
            }
            Source::Fights(bot, bout) => Self::of_runs(project, Play::Fights(bot, bout.duel(project.runs.as_ref()?)?))?,
        })
    }
}
