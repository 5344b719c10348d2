//! The adapters of simulated figures: which of them come from the same runs, and what one run gives each.

use super::exact;
use crate::affix::Grading;
use crate::project::Project;
use crate::runs::{self, Bot, Game, Outcome, Phase, Room, Setup};
use crate::spawn::{self, Spawn};
use crate::stats::Observation;
use crate::study::runs::RunMetric;
use crate::study::{FigureName, RollRunner, System};

/// What one run, roll or calculation is of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Exact(System),
    Player(String),
    Grade(Option<String>),
    Class(String, Bot, u32),
}

impl Source {
    pub(super) fn of(name: &FigureName) -> Self {
        match name {
            FigureName::Spawn { player, .. } => Self::Player(player.clone()),
            FigureName::Rolls { grade, .. } => Self::Grade(grade.clone()),
            FigureName::Runs { class, bot, ascension, .. } => Self::Class(class.clone(), *bot, *ascension),
            _ => Self::Exact(name.system()),
        }
    }

    /// A guess at the effort of making its model, and of each run. It sizes batches, and no figure depends on it.
    pub(super) fn cost(&self, project: &Project) -> (f64, f64) {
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
            Self::Class(_, bot, _) => project.runs.as_ref().map(|runs| {
                let rows = f64::from(runs.maps.acts * (runs.maps.rows + 1));
                (1.0 + runs.cards.len() as f64 / 50.0, rows * if *bot == Bot::Search { 1.0 } else { 0.1 })
            }),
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
    Runs(Box<runs::Model>, Bot, Setup),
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
            Model::Runs(model, bot, setup) => {
                let played = Played::new(model, *bot, Game::new(model, setup, seed, run));
                let value = |name: &FigureName| match name {
                    FigureName::Runs { metric, .. } => played.get(*metric),
                    _ => Observation::default(),
                };
                names.map(value).collect()
            }
        })
    }
}

impl Model {
    fn new(project: &Project, names: &[FigureName]) -> Option<Self> {
        let first = names.first()?;
        Some(match Source::of(first) {
            Source::Exact(_) => Self::Fixed(exact::values(project, names)),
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
                let runs = first.subject(project).and(project.runs.as_ref())?;
                let class = runs.starting_classes().find(|class| runs.classes[*class].id == id)?;
                Self::Runs(runs::Model::new(runs.clone()).into(), bot, Setup { class, ascension, ..Setup::default() })
            }
        })
    }
}

/// A run of the roguelite, played to its end.
struct Played {
    game: Game,
    nodes: u32,
    bosses: u32,
    fights: u32,
    turns: f64,
    hp_lost: f64,
}

impl Played {
    fn new(model: &runs::Model, bot: Bot, mut game: Game) -> Self {
        let (mut nodes, mut bosses, mut fights, mut turns, mut hp_lost) = (0, 0, 0, 0.0, 0.0);
        game.finish(model, bot, &mut |visit| {
            nodes += 1;
            if !visit.enemies.is_empty() {
                bosses += u32::from(visit.room == Room::Boss && visit.outcome == Some(Outcome::Won));
                fights += 1;
                turns += f64::from(visit.turns);
                hp_lost += f64::from(visit.hp_lost);
            }
        });
        Self { game, nodes, bosses, fights, turns, hp_lost }
    }

    fn get(&self, metric: RunMetric) -> Observation {
        let outcome = if let Phase::Over(ending) = &self.game.phase { ending.outcome } else { Outcome::Lost };
        let (total, count) = match metric {
            RunMetric::Won => (f64::from(outcome == Outcome::Won), 1),
            RunMetric::Stalled => (f64::from(matches!(outcome, Outcome::Stalled(_))), 1),
            RunMetric::Nodes => (self.nodes.into(), 1),
            RunMetric::Bosses => (self.bosses.into(), 1),
            RunMetric::Turns => (self.turns, self.fights),
            RunMetric::HpLost => (self.hp_lost, self.fights),
            RunMetric::Money => (self.game.money.into(), 1),
            RunMetric::DeckSize => (self.game.deck.len() as f64, 1),
            RunMetric::Souls => (self.game.souls.into(), 1),
        };
        Observation { total, count }
    }
}
