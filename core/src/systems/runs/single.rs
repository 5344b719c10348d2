//! What one run, fight or career gives the named figures. Each is the one that the survey makes at that index.

use std::sync::Arc;

use super::careers::{CareerPlan, Careers};
use super::encounters::Meeting;
use super::fights::Fights;
use super::figures::*;
use super::meter::Meter;
use super::parts::outcome;
use super::worth::{Round, Worth, trials_of};
use super::{CareerReport, FightReport, Question};
use crate::param::Rows;
use crate::project::{FigureName, Sampler};
use crate::runs::{Bot, Game, Model, Outcome, Room, Runs, Setup};
use crate::stats::Observation;

/// The figures must all be answers to the question.
pub(super) fn sampler(runs: &Arc<Runs>, question: Question, figures: &[FigureName]) -> Option<Sampler> {
    let model = Model::new(runs.clone());
    let metrics: Vec<_> = figures.iter().map(|figure| figure.metric().name).collect();
    Some(match question {
        Question::Runs(bot, setup) => {
            let wanted: Vec<_> = figures.iter().map(|figure| Wanted::of(&model, figure)).collect();
            Box::new(move |seed, run| {
                let meter = &mut Meter::new(&model, seed, u64::MAX);
                let played = Played::new(meter, bot, &setup, run);
                let value = |wanted: &Option<Wanted>| match wanted.as_ref()? {
                    Wanted::Whole(metric) => Some(played.whole(*metric)),
                    Wanted::Job(id) => {
                        (model.runs.classes.get(played.game.job?)?.id == *id).then(|| played.whole(RunMetric::Won))
                    }
                    Wanted::Card(card) => worth(meter, bot, &setup, *card, run),
                    Wanted::Encounter(place, enemies, metric) => Some(played.encounter(*place, enemies, *metric)),
                };
                Some(wanted.iter().map(value).map(Option::unwrap_or_default).collect())
            })
        }
        Question::Fights(bot, duel) => Box::new(move |seed, index| {
            let mut fights = Fights::default();
            fights.play(&mut Meter::new(&model, seed, u64::MAX), bot, &duel, index);
            let report = fights.report();
            Some(metrics.iter().map(|metric| report.as_ref().and_then(|own| of_fight(own, metric)).into()).collect())
        }),
        Question::Careers { bot, class, ascension, length, climbs } => Box::new(move |seed, index| {
            let (mut careers, plan) = (Careers::default(), CareerPlan { bot, class, ascension, length, climbs });
            careers.play(&mut Meter::new(&model, seed, u64::MAX), plan, index, None);
            let report = careers.report(&model.runs, 1);
            Some(metrics.iter().map(|metric| of_career(&report, metric).into()).collect())
        }),
        Question::Worth(..) | Question::Maps => return None,
    })
}

fn of_fight(report: &FightReport, metric: &str) -> Option<f64> {
    Some(match FightMetric::parse(metric)? {
        FightMetric::Won => report.won.mean,
        FightMetric::HpLost => report.hp_lost.mean.mean,
        FightMetric::Turns => report.turns.mean.mean,
    })
}

fn of_career(report: &CareerReport, metric: &str) -> Option<f64> {
    let last = report.runs.last()?;
    let figure = match CareerMetric::parse(metric)? {
        CareerMetric::Won => last.won?,
        CareerMetric::Souls => last.souls,
        CareerMetric::Unlocks => last.unlocks,
        CareerMetric::Ascension => last.ascension,
        CareerMetric::FirstVictory => report.first_victory.as_ref()?.reached,
        CareerMetric::EveryUnlock => report.every_unlock.reached,
    };
    Some(figure.mean)
}

/// A figure of whole runs, with its rows looked up.
enum Wanted {
    Whole(RunMetric),
    Job(String),
    Card(usize),
    /// With its act and room, and its enemies in rising order.
    Encounter((u32, Room), Vec<usize>, EncounterMetric),
}

impl Wanted {
    /// `None` if no run gives it.
    fn of(model: &Model, figure: &FigureName) -> Option<Self> {
        let (runs, metric) = (&model.runs, figure.metric().name);
        if metric == RunMetric::Won.name() && !model.can_be_won {
            None
        } else if figure.is(&JOB) {
            Some(Self::Job(figure.text(JOB_ROW)?.into()))
        } else if figure.is(&CARD) {
            runs.cards.with_id(figure.text(CARD_ROW)?)[0].map(Self::Card)
        } else if figure.is(&ENCOUNTER) {
            let mut enemies: Vec<_> =
                figure.values(MET).iter().map(|id| runs.enemies.with_id(id)[0]).collect::<Option<_>>()?;
            enemies.sort_unstable();
            let place = (figure.number(ACT)?, Room::parse(figure.text(ROOM)?)?);
            Some(Self::Encounter(place, enemies, EncounterMetric::parse(metric)?))
        } else {
            RunMetric::parse(metric).map(Self::Whole)
        }
    }
}

fn worth(meter: &mut Meter, bot: Bot, setup: &Setup, card: usize, run: u32) -> Option<Observation> {
    let model = meter.model;
    let trials = trials_of(model, setup, card);
    let mut worth = Worth::default();
    worth.play(meter, (bot, setup, &trials), run, Round::default());
    let gain = worth.report(&model.runs).cards.first()?.gain?;
    Some(Observation { total: gain.mean * f64::from(gain.runs), count: gain.runs })
}

/// A run, played to its end.
struct Played {
    game: Game,
    nodes: u32,
    fights: Vec<Meeting>,
}

fn over<'a>(fights: impl IntoIterator<Item = &'a Meeting>, value: fn(&Meeting) -> f64) -> Observation {
    let add = |sum: Observation, fight| Observation { total: sum.total + value(fight), count: sum.count + 1 };
    fights.into_iter().fold(Observation::default(), add)
}

impl Played {
    fn new(meter: &mut Meter, bot: Bot, setup: &Setup, run: u32) -> Self {
        let (mut nodes, mut fights) = (0, Vec::new());
        let game = meter.play(bot, setup, run, |visit| {
            nodes += 1;
            fights.extend(Meeting::of(visit));
        });
        Self { game, nodes, fights }
    }

    fn whole(&self, metric: RunMetric) -> Observation {
        let total = match metric {
            RunMetric::Won => f64::from(outcome(&self.game) == Outcome::Won),
            RunMetric::Stalled => f64::from(matches!(outcome(&self.game), Outcome::Stalled(_))),
            RunMetric::Nodes => self.nodes.into(),
            RunMetric::Bosses => {
                self.fights.iter().filter(|fight| fight.place.1 == Room::Boss && !fight.is_defeat).count() as f64
            }
            RunMetric::Turns => return over(&self.fights, |fight| fight.turns.into()),
            RunMetric::HpLost => return over(&self.fights, |fight| fight.hp_lost.into()),
            RunMetric::Money => self.game.money.into(),
            RunMetric::DeckSize => self.game.deck.len() as f64,
            RunMetric::Souls => self.game.souls.into(),
        };
        Observation { total, count: 1 }
    }

    fn encounter(&self, place: (u32, Room), enemies: &[usize], metric: EncounterMetric) -> Observation {
        let own = self.fights.iter().filter(|fight| fight.place == place && fight.enemies == enemies);
        match metric {
            EncounterMetric::Ends => Observation { count: 1, ..over(own, |fight| fight.is_defeat.into()) },
            EncounterMetric::Lost => over(own, |fight| fight.is_defeat.into()),
            EncounterMetric::HpLost => over(own, |fight| fight.hp_lost.into()),
        }
    }
}
