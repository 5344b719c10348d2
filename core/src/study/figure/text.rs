//! The dotted form of a figure's name. Ids are escaped as in a path.

use std::fmt;

use super::{BudgetMetric, BuildMetric, DuelMetric, EntryMetric, FigureName, RollMetric, WallMetric};
use crate::budget::Side;
use crate::param::{escaped, split_dotted};
use crate::runs::Bot;
use crate::spawn::Metric;
use crate::study::runs::RunMetric;

impl FigureName {
    /// `None` for text that names no figure of any project.
    pub fn parse(dotted: &str) -> Option<Self> {
        let parts = split_dotted(dotted);
        let parts: Vec<_> = parts.iter().map(|part| part.text.as_str()).collect();
        let runs = |class: &str, bot, ascension, metric| {
            Some(Self::Runs {
                class: class.into(),
                bot: Bot::parse(bot)?,
                ascension,
                metric: RunMetric::parse(metric)?,
            })
        };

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
            ["runs", class, bot, metric] => runs(class, bot, 0, metric)?,
            ["runs", class, bot, "ascension", level, metric] => runs(class, bot, level.parse().ok()?, metric)?,
            _ => return None,
        })
    }
}

impl fmt::Display for FigureName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level;
        let parts: &[&str] = match self {
            Self::Spawn { player, phase: None, metric } => &[player, metric.name()],
            Self::Spawn { player, phase: Some(phase), metric } => &[player, "phases", phase, metric.name()],
            Self::Budget { side: None, metric } => &[metric.name()],
            Self::Budget { side: Some(side), metric } => &[side.name(), metric.name()],
            Self::Entry { side, entry, metric } => &[side.name(), entry, metric.name()],
            Self::Misses { stage } => &["stages", stage, "misses"],
            Self::Duel { stage, enemy, metric } => &["stages", stage, enemy, metric.name()],
            Self::Wall(metric) => &[metric.name()],
            Self::Build { build, metric } => &["builds", build, metric.name()],
            Self::Stat { build, stat } => &["builds", build, "stats", stat],
            Self::Rolls { grade: None, metric } => &["drops", metric.name()],
            Self::Rolls { grade: Some(grade), metric } => &["grades", grade, metric.name()],
            Self::Runs { class, bot, ascension: 0, metric } => &[class, bot.name(), metric.name()],
            Self::Runs { class, bot, ascension, metric } => {
                level = ascension.to_string();
                &[class, bot.name(), "ascension", &level, metric.name()]
            }
        };
        out.write_str(self.system().name())?;
        parts.iter().try_for_each(|part| write!(out, ".{}", escaped(part)))
    }
}
