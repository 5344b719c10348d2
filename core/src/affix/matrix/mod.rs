//! What each build comes to, and what is wrong with the design.

mod checks;
mod index;
mod legality;
mod reach;
mod review;
mod slots;
mod sources;

use index::Index;
pub use reach::RunawayShares;
pub use review::acknowledgement;
use serde::{Deserialize, Serialize};
pub use sources::Source;

use super::{Affixes, Axis, Bonus, Build, Wall};
use crate::math::SLACK;
use crate::param::{Key, choices};

choices! {
    /// How a build fares against the wall.
    enum Fate {
        Fails = "fails",
        Healthy = "healthy",
        Overflows = "overflows",
    }
}

impl Wall {
    pub fn fate(&self, headroom: f64) -> Fate {
        if headroom < 1.0 - SLACK {
            Fate::Fails
        } else if headroom > self.healthy * (1.0 + SLACK) {
            Fate::Overflows
        } else {
            Fate::Healthy
        }
    }

    pub fn runs_away(&self, multiplier: f64) -> bool {
        multiplier > self.runaway * (1.0 + SLACK)
    }
}

/// Every build against every stat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    /// The DPS multiplier that the wall needs.
    pub needed: f64,
    /// In the order of the builds.
    pub rows: Vec<Stacked>,
}

/// What one build comes to. An illegal one is scored as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stacked {
    pub key: Key,
    /// In the order of the stats.
    pub cells: Vec<Cell>,
    pub axes: [f64; 3],
    /// The products of the cells' naive multipliers.
    pub naive: [f64; 3],
    /// What the crit pair counts as, in the place of its two cells.
    pub crit: Option<f64>,
    pub headroom: f64,
    /// In seconds. It is infinite for a build that deals no damage.
    pub clear_time: f64,
    pub fate: Fate,
    pub runaway: [bool; 3],
    /// What its prestige levels cost. Typed totals have none.
    pub pp: f64,
    pub is_legal: bool,
}

/// One stat of one build. `prestige`, `affixes` and `wasted` are in percent points, for a flat stat too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub prestige: f64,
    pub affixes: f64,
    pub multiplier: f64,
    /// What prestige and affixes would give if they multiplied, with no cap.
    pub naive: f64,
    /// What the cap or exclusivity takes away.
    pub wasted: f64,
}

impl Matrix {
    pub fn new(affixes: &Affixes) -> Self {
        let index = Index::new(affixes);
        let rows = affixes.builds.keyed().map(|(key, build)| Stacked::new(&index, key, build));
        Self { needed: affixes.wall.needed(), rows: rows.collect() }
    }

    pub fn row(&self, build: Key) -> Option<&Stacked> {
        self.rows.iter().find(|row| row.key == build)
    }
}

impl Stacked {
    fn new(index: &Index, key: Key, build: &Build) -> Self {
        let (scorer, wall) = (&index.scorer, &index.affixes.wall);
        let [prestige, sums] = index.totals(build);
        let cells: Vec<_> =
            scorer.stats.iter().enumerate().map(|(at, stat)| Cell::new(stat, prestige[at], sums[at])).collect();
        let naive = Axis::SCORED.map(|axis| {
            let own = scorer.stats.iter().zip(&cells).filter(|(stat, _)| stat.axis == axis);
            own.fold(1.0, |product, (_, cell)| f64::MAX.min(product * cell.naive))
        });
        let axes = scorer.axes(&prestige, &sums);
        let headroom = f64::MAX.min(axes[Axis::Dps as usize] / wall.needed());

        Self {
            key,
            cells,
            axes,
            naive,
            crit: scorer.crit_multiplier(&prestige, &sums),
            headroom,
            clear_time: wall.clear_time / headroom,
            fate: wall.fate(headroom),
            runaway: axes.map(|multiplier| wall.runs_away(multiplier)),
            pp: index.pp(build),
            is_legal: legality::faults(index, key, build).next().is_none(),
        }
    }
}

impl Cell {
    fn new(stat: &Bonus, prestige: f64, affix_sum: f64) -> Self {
        let affixes = stat.points(affix_sum);
        let alone = |points: f64| (1.0 + points / 100.0).max(0.0);
        let lost = prestige + affixes - stat.counted(prestige, affix_sum);
        Self {
            prestige,
            affixes,
            multiplier: stat.multiplier(prestige, affix_sum),
            naive: alone(prestige) * alone(affixes),
            wasted: if lost > SLACK { lost } else { 0.0 },
        }
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) use tests::forge;
