//! The dotted form of a figure's name. Ids are escaped as in a path.

use std::fmt;

use super::metrics::*;
use super::{Bout, FigureName, RunPart};
use crate::affix::Axis;
use crate::budget::Side;
use crate::param::{escaped, split_dotted};
use crate::runs::{Bot, Room};
use crate::spawn::Metric;
use crate::study::runs::{MOST_CAREER_RUNS, RunMetric};

impl FigureName {
    /// `None` for text that names no figure of any project.
    pub fn parse(dotted: &str) -> Option<Self> {
        let parts = split_dotted(dotted);
        let parts: Vec<_> = parts.iter().map(|part| part.text.as_str()).collect();
        Some(match parts[..] {
            ["spawn", player, metric] => {
                Self::Spawn { player: player.into(), phase: None, metric: Metric::parse(metric)? }
            }
            ["spawn", player, "phases", phase, metric] => {
                let metric = Metric::parse(metric).filter(|metric| metric.is_by_phase())?;
                Self::Spawn { player: player.into(), phase: Some(phase.into()), metric }
            }
            ["budget", "stages", stage, "misses"] => Self::Misses { stage: stage.into() },
            ["budget", "stages", stage, enemy, metric] => {
                Self::Duel { stage: stage.into(), enemy: enemy.into(), metric: DuelMetric::parse(metric)? }
            }
            ["budget", metric] => Self::Budget { side: None, metric: BudgetMetric::parse(metric)? },
            ["budget", side, metric] => {
                Self::Budget { side: Some(Side::parse(side)?), metric: BudgetMetric::parse(metric)? }
            }
            ["budget", side, entry, metric] => {
                Self::Entry { side: Side::parse(side)?, entry: entry.into(), metric: EntryMetric::parse(metric)? }
            }
            ["affixes", metric] => Self::Wall(WallMetric::parse(metric)?),
            ["affixes", "builds", build, metric] => {
                Self::Build { build: build.into(), metric: BuildMetric::parse(metric)? }
            }
            ["affixes", "builds", build, "stats", stat] => Self::Stat { build: build.into(), stat: stat.into() },
            ["affixes", "drops", metric] => Self::Rolls { grade: None, metric: RollMetric::parse(metric)? },
            ["affixes", "grades", grade, metric] => {
                Self::Rolls { grade: Some(grade.into()), metric: RollMetric::parse(metric)? }
            }
            ["affixes", "strongest", axis] => Self::Strongest(Axis::parse(axis).filter(|own| *own != Axis::None)?),
            ["affixes", "odds", grade, class, quality, ref wanted @ .., metric] if !wanted.is_empty() => Self::Odds {
                grade: grade.into(),
                class: class.into(),
                quality: quality.parse().ok().filter(|percent| *percent <= 100)?,
                wanted: owned(wanted),
                metric: OddsMetric::parse(metric)?,
            },
            ["runs", "lab", bot, hp, act, level, ref lists @ .., metric] if hp.parse::<u32>().is_ok() => Self::Fight {
                bot: Bot::parse(bot)?,
                bout: parse_bout([hp, act, level], lists)?.into(),
                metric: FightMetric::parse(metric)?,
            },
            ["runs", class, bot, "ascension", level, ref rest @ ..] => {
                parse_runs(class, bot, level.parse().ok()?, rest)?
            }
            ["runs", class, bot, ref rest @ ..] => parse_runs(class, bot, 0, rest)?,
            _ => return None,
        })
    }
}

fn owned(parts: &[&str]) -> Vec<String> {
    parts.iter().map(|part| (*part).into()).collect()
}

fn parse_runs(class: &str, bot: &str, ascension: u32, rest: &[&str]) -> Option<FigureName> {
    let (class, bot) = (class.into(), Bot::parse(bot)?);
    let part = match *rest {
        [metric] => return Some(FigureName::Runs { class, bot, ascension, metric: RunMetric::parse(metric)? }),
        [kind @ ("career" | "climb"), length, metric] => {
            let length = length.parse().ok().filter(|length| (1..=MOST_CAREER_RUNS).contains(length))?;
            let (climbs, metric) = (kind == "climb", CareerMetric::parse(metric)?);
            return Some(FigureName::Career { class, bot, ascension, length, climbs, metric });
        }
        ["jobs", job, "won"] => RunPart::Job(job.into()),
        ["cards", card, "worth"] => RunPart::Card(card.into()),
        ["encounters", act, room, ref enemies @ .., metric] if !enemies.is_empty() => RunPart::Encounter {
            act: act.parse().ok()?,
            room: Room::parse(room)?,
            enemies: owned(enemies),
            metric: EncounterMetric::parse(metric)?,
        },
        _ => return None,
    };
    Some(FigureName::Part { class, bot, ascension, part })
}

fn parse_bout(numbers: [&str; 3], rest: &[&str]) -> Option<Bout> {
    let [hp, act, ascension] = numbers.map(|number| number.parse().ok());
    let mut bout = Bout { hp: hp?, act: act?, ascension: ascension?, lists: Default::default() };
    for entry in rest.chunks(3) {
        let [list, id, count] = *entry else { return None };
        bout.lists[Bout::LISTS.iter().position(|own| *own == list)?].push((id.into(), count.parse().ok()?));
    }
    bout.checked()
}

/// The parts of a name after its system's.
macro_rules! parts {
    ($($part:expr),*) => { vec![$($part.to_string()),*] };
}

fn setup_parts(class: &str, bot: Bot, ascension: u32) -> Vec<String> {
    if ascension == 0 { parts![class, bot.name()] } else { parts![class, bot.name(), "ascension", ascension] }
}

impl fmt::Display for FigureName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = match self {
            Self::Spawn { player, phase: None, metric } => parts![player, metric.name()],
            Self::Spawn { player, phase: Some(phase), metric } => parts![player, "phases", phase, metric.name()],
            Self::Budget { side: None, metric } => parts![metric.name()],
            Self::Budget { side: Some(side), metric } => parts![side.name(), metric.name()],
            Self::Entry { side, entry, metric } => parts![side.name(), entry, metric.name()],
            Self::Misses { stage } => parts!["stages", stage, "misses"],
            Self::Duel { stage, enemy, metric } => parts!["stages", stage, enemy, metric.name()],
            Self::Wall(metric) => parts![metric.name()],
            Self::Build { build, metric } => parts!["builds", build, metric.name()],
            Self::Stat { build, stat } => parts!["builds", build, "stats", stat],
            Self::Rolls { grade: None, metric } => parts!["drops", metric.name()],
            Self::Rolls { grade: Some(grade), metric } => parts!["grades", grade, metric.name()],
            Self::Strongest(axis) => parts!["strongest", axis.name()],
            Self::Odds { grade, class, quality, wanted, metric } => {
                [parts!["odds", grade, class, quality], wanted.clone(), parts![metric.name()]].concat()
            }
            Self::Runs { class, bot, ascension, metric } => {
                [setup_parts(class, *bot, *ascension), parts![metric.name()]].concat()
            }
            Self::Part { class, bot, ascension, part } => {
                let own = match part {
                    RunPart::Job(job) => parts!["jobs", job, "won"],
                    RunPart::Card(card) => parts!["cards", card, "worth"],
                    RunPart::Encounter { act, room, enemies, metric } => {
                        [parts!["encounters", act, room.name()], enemies.clone(), parts![metric.name()]].concat()
                    }
                };
                [setup_parts(class, *bot, *ascension), own].concat()
            }
            Self::Career { class, bot, ascension, length, climbs, metric } => {
                let kind = if *climbs { "climb" } else { "career" };
                [setup_parts(class, *bot, *ascension), parts![kind, length, metric.name()]].concat()
            }
            Self::Fight { bot, bout, metric } => {
                let lists = Bout::LISTS.iter().zip(&bout.lists);
                let entries =
                    lists.flat_map(|(list, ids)| ids.iter().flat_map(move |(id, count)| parts![list, id, count]));
                [parts!["lab", bot.name(), bout.hp, bout.act, bout.ascension], entries.collect(), parts![metric.name()]]
                    .concat()
            }
        };
        out.write_str(self.system().name())?;
        parts.iter().try_for_each(|part| write!(out, ".{}", escaped(part)))
    }
}
