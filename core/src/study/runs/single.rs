//! What one run, fight or career gives the named figures. Each is the one that the study makes at that index.

use super::careers::{Calling, Careers};
use super::encounters::Meeting;
use super::fights::Fights;
use super::meter::Meter;
use super::parts::outcome;
use super::worth::{Round, Worth, trials_of};
use super::{Duel, RunMetric};
use crate::runs::{Bot, Game, Model, Outcome, Room, Setup};
use crate::stats::Observation;
use crate::study::{CareerMetric, EncounterMetric, FightMetric, FigureName, RunPart};

/// What is played again and again.
pub(in crate::study) enum Play {
    Runs(Bot, Setup),
    Fights(Bot, Duel),
    Careers { bot: Bot, class: usize, ascension: u32, length: u32, climbs: bool },
}

impl Play {
    pub(in crate::study) fn sample(
        &self,
        model: &Model,
        names: &[FigureName],
        seed: u32,
        index: u32,
    ) -> Vec<Observation> {
        let meter = &mut Meter::new(model, seed, u64::MAX);
        let each = |value: &dyn Fn(&FigureName) -> Option<f64>| names.iter().map(|name| value(name).into()).collect();
        match *self {
            Self::Runs(bot, ref setup) => {
                let played = Played::new(meter, bot, setup, index);
                let value = |name: &FigureName| match name {
                    FigureName::Runs { metric: RunMetric::Won, .. }
                    | FigureName::Part { part: RunPart::Job(_), .. }
                        if !model.can_be_won =>
                    {
                        None
                    }
                    FigureName::Runs { metric, .. } => Some(played.whole(*metric)),
                    FigureName::Part { part: RunPart::Card(id), .. } => worth(meter, bot, setup, id, index),
                    FigureName::Part { part, .. } => played.part(model, part),
                    _ => None,
                };
                names.iter().map(value).map(Option::unwrap_or_default).collect()
            }
            Self::Fights(bot, ref duel) => {
                let mut fights = Fights::default();
                fights.play(meter, bot, duel, index);
                let report = fights.report();
                each(&|name| match (name, report.as_ref()?) {
                    (FigureName::Fight { metric: FightMetric::Won, .. }, own) => Some(own.won.mean),
                    (FigureName::Fight { metric: FightMetric::HpLost, .. }, own) => Some(own.hp_lost.mean.mean),
                    (_, own) => Some(own.turns.mean.mean),
                })
            }
            Self::Careers { bot, class, ascension, length, climbs } => {
                let mut careers = Careers::default();
                careers.play(meter, Calling { bot, class, ascension, length, climbs }, index, None);
                let report = careers.report(&model.runs, 1);
                each(&|name| {
                    let (FigureName::Career { metric, .. }, last) = (name, report.runs.last()?) else { return None };
                    let figure = match metric {
                        CareerMetric::Won => last.won?,
                        CareerMetric::Souls => last.souls,
                        CareerMetric::Unlocks => last.unlocks,
                        CareerMetric::Ascension => last.ascension,
                        CareerMetric::FirstVictory => report.first_victory.as_ref()?.reached,
                        CareerMetric::EveryUnlock => report.every_unlock.reached,
                    };
                    Some(figure.mean)
                })
            }
        }
    }
}

fn worth(meter: &mut Meter, bot: Bot, setup: &Setup, id: &str, run: u32) -> Option<Observation> {
    let model = meter.model;
    let trials = trials_of(model, setup, model.runs.cards.iter().position(|card| card.id == id)?);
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

    fn part(&self, model: &Model, part: &RunPart) -> Option<Observation> {
        let runs = &model.runs;
        match part {
            RunPart::Job(id) => (runs.classes.get(self.game.job?)?.id == *id).then(|| self.whole(RunMetric::Won)),
            RunPart::Card(_) => None,
            RunPart::Encounter { act, room, enemies, metric } => {
                let position = |id: &String| runs.enemies.iter().position(|enemy| enemy.id == *id);
                let mut enemies = enemies.iter().map(position).collect::<Option<Vec<_>>>()?;
                enemies.sort_unstable();
                let own = self.fights.iter().filter(|fight| fight.place == (*act, *room) && fight.enemies == enemies);
                Some(match metric {
                    EncounterMetric::Ends => Observation { count: 1, ..over(own, |fight| fight.is_defeat.into()) },
                    EncounterMetric::Lost => over(own, |fight| fight.is_defeat.into()),
                    EncounterMetric::HpLost => over(own, |fight| fight.hp_lost.into()),
                })
            }
        }
    }
}
