//! The figures of affixes: the wall, builds, rolled loadouts, the strongest build and odds.

use std::cell::LazyCell;
use std::sync::Arc;

use super::RollSimulation;
use crate::affix::{Affixes, Axis, Fate, Grading, Matrix, Odds, USUAL_EFFORT, Wish};
use crate::metric::{Metric, amount, metrics, rate, share, signed};
use crate::param::Unit::{Duration, Factor, Plain};
use crate::param::{Rows, path};
use crate::project::{FigureKind, FigureName, Sampler, Slot, System};
use crate::study::Simulation;

/// An affix can take away more than there is.
const MULTIPLIER: Metric = signed(Factor);

metrics! {
    enum WallMetric {
        /// The DPS multiplier that clears it just in time.
        Needed = "needed" => amount(Factor),
        /// The legal builds that clear it, which include those that overflow.
        Clearing = "clearing" => amount(Plain),
        Overflowing = "overflowing" => amount(Plain),
    }
}

metrics! {
    enum BuildMetric {
        Headroom = "headroom" => MULTIPLIER,
        Dps = "dps" => MULTIPLIER,
        Toughness = "toughness" => MULTIPLIER,
        Economy = "economy" => MULTIPLIER,
        ClearTime = "clear_time" => signed(Duration),
    }
}

metrics! {
    /// The axes' multipliers, and then the shares in the order in which a roll reports them.
    enum RollMetric {
        Dps = "dps" => MULTIPLIER,
        Toughness = "toughness" => MULTIPLIER,
        Economy = "economy" => MULTIPLIER,
        Clears = "clears" => rate().guided_by(Self::Dps.name()),
        Overflows = "overflows" => rate().guided_by(Self::Dps.name()),
        DpsRunaway = "dps_runaway" => rate(),
        ToughnessRunaway = "toughness_runaway" => rate(),
        EconomyRunaway = "economy_runaway" => rate(),
        Runaway = "runaway" => rate(),
    }
}

metrics! {
    enum OddsMetric {
        Chance = "chance" => share(),
        Rerolls = "rerolls" => amount(Plain),
        Half = "half" => amount(Plain),
        NineTenths = "nine_tenths" => amount(Plain),
        Pp = "pp" => amount(Plain),
        Levels = "levels" => amount(Plain),
        Gold = "gold" => amount(Plain),
    }
}

impl OddsMetric {
    pub fn of(self, odds: &Odds) -> Option<f64> {
        Some(match self {
            Self::Chance => odds.chance,
            Self::Rerolls => odds.rerolls,
            Self::Half => odds.rerolls_for_half,
            Self::NineTenths => odds.rerolls_for_nine_tenths,
            Self::Pp => odds.pp,
            Self::Levels => odds.levels_forgone?,
            Self::Gold => odds.gold,
        })
    }
}

const BUILDS: Slot = Slot::word("builds");
const BUILD_ROW: Slot = Slot::row("build", |_| path!(Affixes.builds));
const STAT_ROW: Slot = Slot::row("stat", |_| path!(Affixes.stats));
const GRADE_ROW: Slot = Slot::row("grade", |_| path!(Affixes.grades));
const CLASS: Slot = Slot::text("class");
const QUALITY: Slot = Slot::number("quality", 0, 100).worded("figure-quality");
const WANTED: Slot = Slot::rows("wanted", |_| path!(Affixes.pool));

const fn kind(slots: &'static [Slot], metrics: &'static [Metric], messages: &'static str) -> FigureKind {
    FigureKind::new(System::Affixes, slots, metrics, messages)
}

pub static WALL: FigureKind = kind(&[], WallMetric::METRICS, "figure-wall.");
pub static BUILD: FigureKind = kind(&[BUILDS, BUILD_ROW], BuildMetric::METRICS, "figure-build.");
/// A build's multiplier for one stat.
pub static STAT: FigureKind = kind(&[BUILDS, BUILD_ROW, Slot::word("stats"), STAT_ROW], &[MULTIPLIER], "");
/// Loadouts in which each item's grade is drawn by its drop weight.
pub static DROPS: FigureKind =
    kind(&[Slot::word("drops").worded("figure-drops")], RollMetric::METRICS, "figure-rolls.").simulated("drops", &[]);
pub static GRADE: FigureKind =
    kind(&[Slot::word("grades"), GRADE_ROW], RollMetric::METRICS, "figure-rolls.").simulated("grade", &[GRADE_ROW]);
pub static STRONGEST: FigureKind = kind(
    &[Slot::word("strongest").worded("figure-strongest")],
    RollMetric::METRICS.split_at(Axis::SCORED.len()).0,
    "figure-build.",
)
.apart("search");
/// The odds of an item with the wanted affixes, each at so many percent of its range or more.
pub static ODDS: FigureKind =
    kind(&[Slot::word("odds"), GRADE_ROW, CLASS, QUALITY, WANTED], OddsMetric::METRICS, "odds-");

/// Odds are left out, since they are of a combination.
pub(super) fn listed(affixes: &Affixes) -> impl Iterator<Item = FigureName> {
    let builds = affixes.builds.iter().flat_map(|build| BUILD.figures(&[&build.id]));
    let drops = DROPS.figures(&[]).into_iter().filter(|_| affixes.has_drops());
    let grades = affixes.grades.iter().flat_map(|grade| GRADE.figures(&[&grade.id]));
    let stats = affixes
        .builds
        .iter()
        .flat_map(|build| affixes.stats.iter().flat_map(|stat| STAT.figures(&[&build.id, &stat.id])));
    WALL.figures(&[]).into_iter().chain(STRONGEST.figures(&[])).chain(builds).chain(drops).chain(grades).chain(stats)
}

pub(super) fn roll_sampler(affixes: &Arc<Affixes>, figures: &[FigureName]) -> Option<Sampler> {
    let grading = match figures[0].text(GRADE_ROW) {
        Some(id) => Grading::All(affixes.grades.with_id(id)[0]?),
        None => affixes.has_drops().then_some(Grading::Dropped)?,
    };
    let metrics: Vec<_> = figures.iter().map(|own| RollMetric::parse(own.metric().name)).collect::<Option<_>>()?;
    let mut simulation = RollSimulation::new(affixes.clone());
    Some(Box::new(move |seed, run| {
        let (axes, hits) = simulation.roll(grading, seed, run);
        let value = |metric: &RollMetric| axes.into_iter().chain(hits.map(f64::from)).nth(*metric as usize).into();
        Some(metrics.iter().map(value).collect())
    }))
}

/// The values of exact figures.
pub(super) fn values(affixes: &Affixes, figures: &[FigureName]) -> Vec<Option<f64>> {
    let matrix = LazyCell::new(|| Matrix::new(affixes));
    let value = |figure: &FigureName| {
        let metric = figure.metric().name;
        let build = || matrix.rows.get(affixes.builds.with_id(figure.text(BUILD_ROW)?)[0]?);
        if figure.is(&WALL) {
            let fates = matrix.rows.iter().filter(|row| row.is_legal).map(|row| row.fate);
            Some(match WallMetric::parse(metric)? {
                WallMetric::Needed => matrix.needed,
                WallMetric::Clearing => fates.filter(|fate| *fate != Fate::Fails).count() as f64,
                WallMetric::Overflowing => fates.filter(|fate| *fate == Fate::Overflows).count() as f64,
            })
        } else if figure.is(&BUILD) {
            let build = build()?;
            Some(match BuildMetric::parse(metric)? {
                BuildMetric::Headroom => build.headroom,
                BuildMetric::Dps => build.axes[0],
                BuildMetric::Toughness => build.axes[1],
                BuildMetric::Economy => build.axes[2],
                BuildMetric::ClearTime => build.clear_time,
            })
        } else if figure.is(&STAT) {
            Some(build()?.cells.get(affixes.stats.with_id(figure.text(STAT_ROW)?)[0]?)?.multiplier)
        } else if figure.is(&STRONGEST) {
            // A search that was cut short knows only a range, which must not pass for the figure.
            let strongest = affixes.strongest(Axis::parse(metric)?, USUAL_EFFORT);
            strongest.is_exact.then_some(strongest.value)
        } else {
            OddsMetric::parse(metric)?.of(&affixes.odds(&wish(affixes, figure)?).ok()?)
        }
    };
    figures.iter().map(value).collect()
}

fn wish(affixes: &Affixes, figure: &FigureName) -> Option<Wish> {
    let (pool, grades) = (&affixes.pool, &affixes.grades);
    Some(Wish {
        class: figure.text(CLASS)?.into(),
        grade: grades.key(grades.with_id(figure.text(GRADE_ROW)?)[0]?)?,
        wanted: figure.values(WANTED).iter().map(|id| pool.key(pool.with_id(id)[0]?)).collect::<Option<_>>()?,
        least_quality: f64::from(figure.number(QUALITY)?) / 100.0,
    })
}
