//! The figures of roguelite runs, and the question that each is an answer to.

use super::{Duel, MOST_CAREER_RUNS, Question, USUAL_CAREER_RUNS};
use crate::metric::{Metric, amount, metrics, rate, signed};
use crate::param::Unit::{Plain, Share};
use crate::param::{Rows, path};
use crate::project::{FigureKind, FigureName, Slot, System};
use crate::runs::{Bot, MOST_ENEMIES_IN_FIGHT, Room, Runs, Setup};

/// A fight can heal.
const HP_LOST: Metric = signed(Plain);

metrics! {
    enum RunMetric {
        Won = "won" => rate().guided_by(Self::Nodes.name()).countered_by(Self::HpLost.name()),
        Nodes = "nodes" => amount(Plain),
        Bosses = "bosses" => amount(Plain),
        Turns = "turns" => amount(Plain),
        HpLost = "hp_lost" => HP_LOST,
        Money = "money" => amount(Plain),
        DeckSize = "deck_size" => amount(Plain),
        Souls = "souls" => amount(Plain),
        Stalled = "stalled" => rate(),
    }
}

metrics! {
    enum EncounterMetric {
        /// The share of all runs that end in it.
        Ends = "ends" => rate(),
        /// The share of its fights that are lost.
        Lost = "lost" => rate(),
        HpLost = "hp_lost" => HP_LOST,
    }
}

metrics! {
    enum FightMetric {
        Won = "won" => rate(),
        HpLost = "hp_lost" => HP_LOST,
        Turns = "turns" => amount(Plain),
    }
}

metrics! {
    /// Of a career's last run, and then the shares of careers that have reached a milestone by then.
    enum CareerMetric {
        Won = "won" => rate(),
        Souls = "souls" => amount(Plain),
        Unlocks = "unlocks" => amount(Plain),
        Ascension = "ascension" => amount(Plain),
        FirstVictory = "first_victory" => rate(),
        EveryUnlock = "every_unlock" => rate().guided_by(Self::Unlocks.name()),
    }
}

const CLASS: Slot = Slot::row("class", |_| path!(Runs.classes));
pub const BOT: Slot = Slot::choice("bot", Bot::NAMES).worded("bot.");
pub const ASCENSION: Slot = Slot::setting("ascension").worded("ascension-level");
pub(super) const JOB_ROW: Slot = Slot::row("job", |_| path!(Runs.classes));
pub(super) const CARD_ROW: Slot = Slot::row("card", |_| path!(Runs.cards));
pub(super) const ACT: Slot = Slot::number("act", 0, u32::MAX).worded("act-number");
pub(super) const ROOM: Slot = Slot::choice("room", Room::NAMES);
pub(super) const MET: Slot = Slot::rows("enemies", |_| path!(Runs.enemies));
pub(super) const LENGTH: Slot = Slot::number("length", 1, MOST_CAREER_RUNS);

const HP: Slot = Slot::number("hp", 0, u32::MAX);
/// A lab fight's name always gives its ascension.
const LEVEL: Slot = Slot::number("ascension", 0, u32::MAX).worded("ascension-level");
const ENEMIES: Slot = Slot::counted("enemies", |_| path!(Runs.enemies));
const DECK: Slot = Slot::counted("cards", |_| path!(Runs.cards)).worded("figure-lab-deck");
const RELICS: Slot = Slot::counted("relics", |_| path!(Runs.relics));

const fn of_runs(slots: &'static [Slot], metrics: &'static [Metric], messages: &'static str) -> FigureKind {
    FigureKind::new(System::Runs, slots, metrics, messages).simulated("runs", &[CLASS, BOT, ASCENSION])
}

const fn of_careers(name: &'static str, slots: &'static [Slot]) -> FigureKind {
    FigureKind::new(System::Runs, slots, CareerMetric::METRICS, "figure-career.").simulated(name, slots)
}

pub static WHOLE_RUN: FigureKind = of_runs(&[CLASS, BOT, ASCENSION], RunMetric::METRICS, "run-metric-");
/// The win rate of the runs that take a job.
pub static JOB: FigureKind =
    of_runs(&[CLASS, BOT, ASCENSION, Slot::word("jobs"), JOB_ROW], &[rate().named("won")], "run-metric-");
/// What a card adds to the win rate.
pub static CARD: FigureKind = of_runs(
    &[CLASS, BOT, ASCENSION, Slot::word("cards"), CARD_ROW],
    &[signed(Share).within(-1.0, 1.0).named("worth")],
    "card-",
);
pub static ENCOUNTER: FigureKind = of_runs(
    &[CLASS, BOT, ASCENSION, Slot::word("encounters"), ACT, ROOM, MET],
    EncounterMetric::METRICS,
    "figure-encounter.",
)
.titled(&[CLASS, MET, ACT, BOT, ASCENSION]);
pub static CAREER: FigureKind =
    of_careers("career", &[CLASS, BOT, ASCENSION, Slot::word("career"), LENGTH.worded("figure-career-length")]);
/// A career that goes up a level after each victory.
pub static CLIMB: FigureKind =
    of_careers("climb", &[CLASS, BOT, ASCENSION, Slot::word("climb"), LENGTH.worded("figure-climb-length")]);

const LAB_SLOTS: &[Slot] = &[Slot::word("lab"), BOT, HP, ACT, LEVEL, ENEMIES, DECK, RELICS];
/// A fight of the lab.
pub static LAB: FigureKind = FigureKind::new(System::Runs, LAB_SLOTS, FightMetric::METRICS, "figure-fight.")
    .simulated("lab", LAB_SLOTS)
    .titled(&[ENEMIES, DECK, BOT, LEVEL])
    .only(|figure| {
        let [enemies, cards, relics] =
            [ENEMIES, DECK, RELICS].map(|slot| figure.counted(slot).map(|(_, count)| u64::from(count)).sum::<u64>());
        (1..=MOST_ENEMIES_IN_FIGHT.into()).contains(&enemies)
            && cards.max(relics) <= 1_000
            && figure.number(ACT) > Some(0)
    });

pub(super) fn bot(figure: &FigureName) -> Option<Bot> {
    Bot::parse(figure.text(BOT)?)
}

pub(super) fn ascension(figure: &FigureName) -> u32 {
    figure.number(ASCENSION).unwrap_or(0)
}

/// Encounters and lab fights are left out, since they are of a combination.
pub(super) fn listed(runs: &Runs) -> impl Iterator<Item = FigureName> {
    let bots = [Bot::Greedy, Bot::Search, Bot::Random].map(Bot::name);
    let setups = (0..=runs.ascension.len()).flat_map(|level| runs.starting_classes().map(move |at| (at, level)));
    let whole = setups
        .flat_map(move |(at, level)| bots.map(|bot| WHOLE_RUN.figures(&[&runs.classes[at].id, &bot, &level])).concat());

    let players = bots.into_iter().flat_map(|bot| runs.starting_classes().map(move |at| (bot, at)));
    let details = players.flat_map(move |(bot, at)| {
        let class = &runs.classes[at].id;
        let careers = CareerMetric::ALL.iter().filter_map(move |metric| {
            let kind = if *metric == CareerMetric::Ascension { &CLIMB } else { &CAREER };
            kind.figure(&[class, &bot, &0, &USUAL_CAREER_RUNS], metric.name())
        });
        let jobs = runs.jobs_of(at).flat_map(move |job| JOB.figures(&[class, &bot, &0, &runs.classes[job].id]));
        let cards = runs.cards.iter().filter(move |card| card.class.is_empty() || card.class == *class);
        careers.chain(jobs).chain(cards.flat_map(move |card| CARD.figures(&[class, &bot, &0, &card.id])))
    });
    whole.chain(details)
}

/// What is played for a figure. `None` if the design lacks its class, its act, its ascension or a row of its fight.
pub fn question(runs: &Runs, figure: &FigureName) -> Option<Question> {
    let (bot, ascension) =
        (bot(figure)?, Some(ascension(figure)).filter(|level| *level as usize <= runs.ascension.len())?);
    if figure.is(&LAB) {
        let positions = |slot, list: &dyn Rows| {
            let copies = figure.counted(slot).map(|(id, count)| Some(vec![list.with_id(id)[0]?; count as usize]));
            Some(copies.collect::<Option<Vec<_>>>()?.concat())
        };
        let (hp, act) = (figure.number(HP)?.try_into().ok()?, figure.number(ACT).filter(|act| *act <= runs.maps.acts)?);
        let [enemies, deck, relics] =
            [positions(ENEMIES, &runs.enemies)?, positions(DECK, &runs.cards)?, positions(RELICS, &runs.relics)?];
        return Some(Question::Fights(bot, Duel { hp, deck, relics, enemies, act, ascension }));
    }
    let class = runs.starting_classes().find(|class| Some(runs.classes[*class].id.as_str()) == figure.text(CLASS))?;
    Some(match figure.number(LENGTH) {
        Some(length) => Question::Careers { bot, class, ascension, length, climbs: figure.is(&CLIMB) },
        None => Question::Runs(bot, Setup { class, ascension, ..Setup::default() }),
    })
}

/// The figure of a lab fight. `None` for one that has no enemy, or too many of something.
pub fn lab_figure(runs: &Runs, bot: Bot, duel: &Duel, metric: FightMetric) -> Option<FigureName> {
    let mut values = vec![bot.name().into(), duel.hp.to_string(), duel.act.to_string(), duel.ascension.to_string()];
    let mut count = |list: &str, positions: &[usize], id: &dyn Fn(usize) -> Option<String>| {
        positions.chunk_by(PartialEq::eq).try_for_each(|same| {
            values.extend([list.into(), id(same[0])?, same.len().to_string()]);
            Some(())
        })
    };
    count(Runs::enemies, &duel.enemies, &|at| Some(runs.enemies.get(at)?.id.clone()))?;
    count(Runs::cards, &duel.deck, &|at| Some(runs.cards.get(at)?.id.clone()))?;
    count(Runs::relics, &duel.relics, &|at| Some(runs.relics.get(at)?.id.clone()))?;
    LAB.named(values, metric.name())
}
