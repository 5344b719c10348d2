//! One name for every figure of every system.

mod listing;
mod metrics;
mod subjects;
mod text;

pub use listing::figures;
pub use metrics::*;
use serde::{Deserialize, Serialize};
pub use subjects::{Bout, RunPart};

use super::runs::RunMetric;
use crate::affix::Axis;
use crate::budget::Side;
use crate::param::{Cursor, Key, Path, Segment, Unit, choices};
use crate::project::Project;
use crate::runs::Bot;
use crate::spawn::{Metric, paths};

choices! {
    /// No parameter of one bears on a figure of another.
    enum System {
        Spawn = "spawn",
        Budget = "budget",
        Affixes = "affixes",
        Runs = "runs",
    }
}

impl System {
    pub fn path(self) -> Path {
        Path::of(self.name())
    }

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.iter().copied().find(|system| path.segments().first() == Some(&Segment::Field(system.name())))
    }
}

/// Rows go by their ids, and phases by their names, so a name means the same in a baseline. Of several rows with one
/// id, the first is meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum FigureName {
    Spawn {
        player: String,
        phase: Option<String>,
        metric: Metric,
    },
    /// With no side, it counts both.
    Budget {
        side: Option<Side>,
        metric: BudgetMetric,
    },
    Entry {
        side: Side,
        entry: String,
        metric: EntryMetric,
    },
    /// How many of a stage's combat figures are outside their targets.
    Misses {
        stage: String,
    },
    Duel {
        stage: String,
        enemy: String,
        metric: DuelMetric,
    },
    Wall(WallMetric),
    Build {
        build: String,
        metric: BuildMetric,
    },
    /// A build's multiplier for one stat.
    Stat {
        build: String,
        stat: String,
    },
    /// With no grade, each item's grade is drawn by its drop weight.
    Rolls {
        grade: Option<String>,
        metric: RollMetric,
    },
    Runs {
        class: String,
        bot: Bot,
        ascension: u32,
        metric: RunMetric,
    },
    Strongest(Axis),
    /// Of an item with the `wanted` affixes, each at `quality` percent of its range or more.
    Odds {
        grade: String,
        class: String,
        quality: u32,
        wanted: Vec<String>,
        metric: OddsMetric,
    },
    Part {
        class: String,
        bot: Bot,
        ascension: u32,
        part: RunPart,
    },
    Career {
        class: String,
        bot: Bot,
        ascension: u32,
        length: u32,
        climbs: bool,
        metric: CareerMetric,
    },
    Fight {
        bot: Bot,
        bout: Box<Bout>,
        metric: FightMetric,
    },
}

impl FigureName {
    pub fn system(&self) -> System {
        match self {
            Self::Spawn { .. } => System::Spawn,
            Self::Budget { .. } | Self::Entry { .. } | Self::Misses { .. } | Self::Duel { .. } => System::Budget,
            Self::Wall(_) | Self::Build { .. } | Self::Stat { .. } | Self::Rolls { .. } => System::Affixes,
            Self::Strongest(_) | Self::Odds { .. } => System::Affixes,
            Self::Runs { .. } | Self::Part { .. } | Self::Career { .. } | Self::Fight { .. } => System::Runs,
        }
    }

    /// The others are exact.
    pub fn is_simulated(&self) -> bool {
        matches!(self, Self::Spawn { .. } | Self::Rolls { .. }) || self.system() == System::Runs
    }

    /// Whether it is the share of the runs in which something happens.
    pub fn is_rate(&self) -> bool {
        match self {
            Self::Spawn { metric, .. } => *metric == Metric::Survived,
            Self::Rolls { metric, .. } => metric.unit() == Unit::Share,
            Self::Runs { metric, .. } => metric.is_rate(),
            Self::Part { part: RunPart::Job(_), .. } => true,
            Self::Part { part: RunPart::Encounter { metric, .. }, .. } => *metric != EncounterMetric::HpLost,
            Self::Career { metric, .. } => {
                matches!(metric, CareerMetric::Won | CareerMetric::FirstVictory | CareerMetric::EveryUnlock)
            }
            Self::Fight { metric, .. } => *metric == FightMetric::Won,
            _ => false,
        }
    }

    pub fn unit(&self) -> Unit {
        match self {
            Self::Spawn { metric, .. } => metric.unit(),
            Self::Budget { metric: BudgetMetric::Excess, .. } | Self::Entry { metric: EntryMetric::Ratio, .. } => {
                Unit::Share
            }
            Self::Duel { metric: DuelMetric::TimeToKill | DuelMetric::TimeToDie, .. } => Unit::Seconds,
            Self::Build { metric: BuildMetric::ClearTime, .. } => Unit::Duration,
            Self::Wall(WallMetric::Needed) | Self::Build { .. } | Self::Stat { .. } => Unit::Factor,
            Self::Rolls { metric, .. } => metric.unit(),
            Self::Strongest(_) => Unit::Factor,
            Self::Odds { metric: OddsMetric::Chance, .. } | Self::Part { part: RunPart::Card(_), .. } => Unit::Share,
            _ if self.is_rate() => Unit::Share,
            _ => Unit::Plain,
        }
    }

    /// The least and the greatest value that it can have in any design, as far as that is known.
    pub fn limits(&self) -> (f64, f64) {
        const ANY: (f64, f64) = (f64::NEG_INFINITY, f64::INFINITY);
        match self {
            Self::Part { part: RunPart::Card(_), .. } => (-1.0, 1.0),
            Self::Budget { .. } | Self::Misses { .. } | Self::Duel { .. } | Self::Wall(_) => (0.0, f64::INFINITY),
            Self::Entry { .. } | Self::Spawn { metric: Metric::EndBudget, .. } => ANY,
            _ if self.unit() == Unit::Share => (0.0, 1.0),
            // An affix can take away more than there is, and a fight can heal.
            Self::Build { .. } | Self::Stat { .. } | Self::Rolls { .. } | Self::Strongest(_) => ANY,
            Self::Part { .. } | Self::Runs { metric: RunMetric::HpLost, .. } => ANY,
            Self::Fight { metric: FightMetric::HpLost, .. } => ANY,
            _ => (0.0, f64::INFINITY),
        }
    }

    /// Whether a goal may have this bound.
    pub fn can_be(&self, value: f64) -> bool {
        let (least, most) = self.limits();
        (least..=most).contains(&value)
    }

    /// The rows that it names, in the order of its text, or `None` if one is gone.
    pub fn rows(&self, project: &Project) -> Option<Vec<Path>> {
        let row = |(list, name): (Path, &mut String)| Some(list.row(find_row(project.at(&list)?, name)?));
        self.clone().names_mut().into_iter().map(row).collect()
    }

    /// Where the designer finds what it is about, or `None` if the project lacks that.
    pub fn subject(&self, project: &Project) -> Option<Path> {
        project.at(&self.system().path()).filter(|system| !system.is_absent())?;
        let first = self.rows(project)?.into_iter().next();
        match self {
            Self::Budget { side: Some(side), .. } => Some(side.path()),
            Self::Wall(_) => Some(Path::of("affixes.wall")),
            Self::Rolls { grade: None, .. } => Some(Path::of("affixes.grades")),
            Self::Strongest(_) => Some(Path::of("affixes.pool")),
            Self::Runs { class, ascension, .. } | Self::Part { class, ascension, .. } => {
                first.filter(|_| can_start(project, class, *ascension))
            }
            Self::Career { class, ascension, .. } => first.filter(|_| can_start(project, class, *ascension)),
            Self::Fight { bout, .. } => bout.duel(project.runs.as_ref()?).and(first),
            _ => first.or_else(|| Some(self.system().path())),
        }
    }

    /// Each name of a row, with its list.
    pub(crate) fn names_mut(&mut self) -> Vec<(Path, &mut String)> {
        let (stages, builds) = (Path::of("budget.combat.stages"), Path::of("affixes.builds"));
        let of_runs = |list| Path::of("runs").field(list);
        match self {
            Self::Spawn { player, phase, .. } => [(paths::players(), player)]
                .into_iter()
                .chain(phase.as_mut().map(|own| (paths::phases(), own)))
                .collect(),
            Self::Budget { .. } | Self::Wall(_) | Self::Strongest(_) => Vec::new(),
            Self::Entry { side, entry, .. } => vec![(side.entries(), entry)],
            Self::Misses { stage } => vec![(stages, stage)],
            Self::Duel { stage, enemy, .. } => vec![(stages, stage), (Side::Enemies.entries(), enemy)],
            Self::Build { build, .. } => vec![(builds, build)],
            Self::Stat { build, stat } => vec![(builds, build), (Path::of("affixes.stats"), stat)],
            Self::Rolls { grade, .. } => grade.iter_mut().map(|grade| (Path::of("affixes.grades"), grade)).collect(),
            Self::Odds { grade, wanted, .. } => {
                let wanted = wanted.iter_mut().map(|affix| (Path::of("affixes.pool"), affix));
                [(Path::of("affixes.grades"), grade)].into_iter().chain(wanted).collect()
            }
            Self::Runs { class, .. } | Self::Career { class, .. } => vec![(of_runs("classes"), class)],
            Self::Part { class, part, .. } => {
                let own = match part {
                    RunPart::Job(job) => vec![(of_runs("classes"), job)],
                    RunPart::Card(card) => vec![(of_runs("cards"), card)],
                    RunPart::Encounter { enemies, .. } => {
                        enemies.iter_mut().map(|id| (of_runs("enemies"), id)).collect()
                    }
                };
                [(of_runs("classes"), class)].into_iter().chain(own).collect()
            }
            Self::Fight { bout, .. } => {
                let lists = Bout::LISTS.into_iter().zip(&mut bout.lists);
                lists.flat_map(|(list, ids)| ids.iter_mut().map(move |(id, _)| (of_runs(list), id))).collect()
            }
        }
    }

    /// A figure that rises with this one, and still moves where this one is flat.
    pub(super) fn guide(&self) -> Option<Self> {
        let mut guide = self.clone();
        match &mut guide {
            Self::Spawn { phase: None, metric: metric @ Metric::Survived, .. } => *metric = Metric::Seconds,
            Self::Budget {
                metric: metric @ (BudgetMetric::Over | BudgetMetric::Under | BudgetMetric::Outside),
                ..
            } => {
                *metric = BudgetMetric::Excess;
            }
            Self::Rolls { metric: metric @ (RollMetric::Clears | RollMetric::Overflows), .. } => {
                *metric = RollMetric::Dps;
            }
            Self::Runs { metric: metric @ RunMetric::Won, .. } => *metric = RunMetric::Nodes,
            Self::Career { metric: metric @ CareerMetric::EveryUnlock, .. } => *metric = CareerMetric::Unlocks,
            _ => return None,
        }
        Some(guide)
    }

    /// A figure that falls as this one rises, and still moves where both this one and its guide are at their top.
    pub(super) fn counter_guide(&self) -> Option<Self> {
        let mut guide = self.clone();
        match &mut guide {
            Self::Spawn { phase: None, metric: metric @ Metric::Survived, .. } => *metric = Metric::DamageTaken,
            Self::Runs { metric: metric @ RunMetric::Won, .. } => *metric = RunMetric::HpLost,
            _ => return None,
        }
        Some(guide)
    }
}

fn can_start(project: &Project, class: &str, ascension: u32) -> bool {
    project.runs.as_ref().is_some_and(|runs| {
        runs.starting_classes().any(|at| runs.classes[at].id == class) && ascension as usize <= runs.ascension.len()
    })
}

/// What a figure's name calls a row.
pub(crate) fn row_name(row: Cursor<'_>) -> Option<&str> {
    row.id().or_else(|| row.field("name")?.text())
}

pub(crate) fn find_row(list: Cursor, name: &str) -> Option<Key> {
    match list.param.row()?.field("id") {
        Some(_) => Some(list.row_at(list.position_of_id(name)?)?.0),
        None => list.rows().find(|(_, row)| row_name(*row) == Some(name)).map(|(key, _)| key),
    }
}
