//! The adapters of the figures that are worked out and not simulated.

use std::cell::OnceCell;

use crate::affix::{Fate, Matrix, Stacked, USUAL_EFFORT, Wish};
use crate::budget::{Comparison, Fights, Row, Side, StageResult, Standing};
use crate::param::Path;
use crate::project::Project;
use crate::study::{BudgetMetric, BuildMetric, EntryMetric, FigureName, WallMetric};

pub(super) fn values(project: &Project, names: &[FigureName]) -> Vec<Option<f64>> {
    let workings = Workings { project, sides: Default::default(), fights: OnceCell::new(), matrix: OnceCell::new() };
    names.iter().map(|name| workings.value(name)).collect()
}

/// Each part is worked out when a figure first needs it.
struct Workings<'a> {
    project: &'a Project,
    sides: [OnceCell<Comparison>; 2],
    fights: OnceCell<Vec<StageResult>>,
    matrix: OnceCell<Matrix>,
}

impl Workings<'_> {
    fn value(&self, name: &FigureName) -> Option<f64> {
        let rows = name.rows(self.project)?;
        match name {
            FigureName::Budget { side, metric } => self.count(*side, *metric),
            FigureName::Entry { side, metric, .. } => {
                let row = self.side(*side)?.rows.get(self.position(&rows[0])?)?;
                match metric {
                    EntryMetric::Ratio => row.ratio(),
                    EntryMetric::Budget => row.budget,
                    EntryMetric::Expected => row.expected,
                }
            }
            FigureName::Misses { .. } => {
                let duels = &self.stage(&rows[0])?.duels;
                let is_judged = duels.iter().any(|duel| duel.has_target());
                is_judged.then(|| duels.iter().flat_map(|duel| duel.misses()).count() as f64)
            }
            FigureName::Duel { metric, .. } => {
                let enemy = rows[1].row_in(&Side::Enemies.entries())?;
                let duel = self.stage(&rows[0])?.duels.iter().find(|duel| duel.enemy == enemy)?;
                Some(duel.measures()[*metric as usize].1.value)
            }
            FigureName::Wall(metric) => {
                let matrix = self.matrix()?;
                let fates = matrix.rows.iter().filter(|row| row.is_legal).map(|row| row.fate);
                Some(match metric {
                    WallMetric::Needed => matrix.needed,
                    WallMetric::Clearing => fates.filter(|fate| *fate != Fate::Fails).count() as f64,
                    WallMetric::Overflowing => fates.filter(|fate| *fate == Fate::Overflows).count() as f64,
                })
            }
            FigureName::Build { metric, .. } => self.build(&rows[0]).map(|build| match metric {
                BuildMetric::Headroom => build.headroom,
                BuildMetric::Dps => build.axes[0],
                BuildMetric::Toughness => build.axes[1],
                BuildMetric::Economy => build.axes[2],
                BuildMetric::ClearTime => build.clear_time,
            }),
            FigureName::Stat { .. } => Some(self.build(&rows[0])?.cells.get(self.position(&rows[1])?)?.multiplier),
            // A search that was cut short knows only a range, which must not pass for the figure.
            FigureName::Strongest(axis) => {
                let strongest = self.project.affixes.as_ref()?.strongest(*axis, USUAL_EFFORT);
                strongest.is_exact.then_some(strongest.value)
            }
            FigureName::Odds { class, quality, metric, .. } => {
                let keys = rows.iter().map(|row| row.row_in(&row.split_last()?.0)).collect::<Option<Vec<_>>>()?;
                let (grade, wanted) = keys.split_first()?;
                let least_quality = f64::from(*quality) / 100.0;
                let wish = Wish { class: class.clone(), grade: *grade, wanted: wanted.into(), least_quality };
                metric.of(&self.project.affixes.as_ref()?.odds(&wish).ok()?)
            }
            _ => None,
        }
    }

    /// Where nothing is compared, "nothing is over budget" says nothing.
    fn count(&self, side: Option<Side>, metric: BudgetMetric) -> Option<f64> {
        let sides = Side::ALL.iter().filter(|own| side.is_none_or(|side| side == **own));
        let rows = sides.filter_map(|side| self.side(*side));
        let rows = rows.flat_map(|side| side.rows.iter().map(|row| (row, side.tolerance)));
        let part = |(row, tolerance): (&Row, f64)| match (metric, row.standing) {
            (BudgetMetric::Excess, Standing::Over | Standing::Under) => Some((row.ratio()? - 1.0).abs() - tolerance),
            (BudgetMetric::Over | BudgetMetric::Outside, Standing::Over)
            | (BudgetMetric::Under | BudgetMetric::Outside, Standing::Under)
            | (BudgetMetric::Unchecked, Standing::Unchecked(_)) => Some(1.0),
            _ => row.is_compared().then_some(0.0),
        };
        rows.filter_map(part).reduce(|sum, part| sum + part)
    }

    fn position(&self, row: &Path) -> Option<usize> {
        let (list, _) = row.split_last()?;
        self.project.at(&list)?.position(row.row_in(&list)?)
    }

    fn side(&self, side: Side) -> Option<&Comparison> {
        let budget = self.project.budget.as_ref()?;
        Some(self.sides[side as usize].get_or_init(|| Comparison::new(budget, side)))
    }

    fn stage(&self, row: &Path) -> Option<&Fights> {
        let (budget, key) = (self.project.budget.as_ref()?, row.row_in(&row.split_last()?.0)?);
        self.fights.get_or_init(|| budget.fights()).iter().find(|stage| stage.key == key)?.outcome.as_ref().ok()
    }

    fn matrix(&self) -> Option<&Matrix> {
        let affixes = self.project.affixes.as_ref()?;
        Some(self.matrix.get_or_init(|| Matrix::new(affixes)))
    }

    fn build(&self, row: &Path) -> Option<&Stacked> {
        self.matrix()?.rows.get(self.position(row)?)
    }
}
