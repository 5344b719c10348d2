//! The figures of a budget, which are all exact.

use std::cell::OnceCell;

use crate::budget::{Budget, Comparison, Fights, Row, Side, StageResult, Standing};
use crate::metric::{amount, metrics, signed};
use crate::param::Unit::{Plain, Seconds, Share};
use crate::param::{Rows, path};
use crate::project::{FigureKind, FigureName, Slot, System};

metrics! {
    /// Counts of entries, but for the excess.
    enum BudgetMetric {
        Over = "over" => amount(Plain).guided_by(Self::Excess.name()),
        Under = "under" => amount(Plain).guided_by(Self::Excess.name()),
        /// Over or under.
        Outside = "outside" => amount(Plain).guided_by(Self::Excess.name()),
        Unchecked = "unchecked" => amount(Plain),
        /// The sum of the distances by which ratios lie beyond the tolerance.
        Excess = "excess" => amount(Share),
    }
}

metrics! {
    enum EntryMetric {
        Ratio = "ratio" => signed(Share),
        Budget = "budget" => signed(Plain),
        Expected = "expected" => signed(Plain),
    }
}

metrics! {
    /// In the order of [`Duel::measures`](crate::budget::Duel::measures).
    enum DuelMetric {
        HitsToKill = "hits_to_kill" => amount(Plain),
        TimeToKill = "time_to_kill" => amount(Seconds),
        HitsToDie = "hits_to_die" => amount(Plain),
        TimeToDie = "time_to_die" => amount(Seconds),
    }
}

const SIDE: Slot = Slot::choice("side", Side::NAMES);
const ROW: Slot = Slot::row("entry", |figure| side(figure).unwrap_or(Side::Items).entries());
const STAGES: Slot = Slot::word("stages");
const STAGE: Slot = Slot::row("stage", |_| path!(Budget.combat.stages));
const ENEMY: Slot = Slot::row("enemy", |_| path!(Budget.enemies.entries));

pub static BOTH_SIDES: FigureKind = FigureKind::new(System::Budget, &[], BudgetMetric::METRICS, "figure-budget.");
pub static ONE_SIDE: FigureKind =
    FigureKind::new(System::Budget, &[SIDE.worded("budget-")], BudgetMetric::METRICS, "figure-budget.");
pub static ENTRY: FigureKind = FigureKind::new(System::Budget, &[SIDE, ROW], EntryMetric::METRICS, "figure-entry.");
/// How many of a stage's combat figures are outside their targets.
pub static MISSES: FigureKind =
    FigureKind::new(System::Budget, &[STAGES, STAGE], &[amount(Plain).named("misses")], "figure-");
pub static DUEL: FigureKind = FigureKind::new(System::Budget, &[STAGES, STAGE, ENEMY], DuelMetric::METRICS, "measure-");

pub(super) fn side(figure: &FigureName) -> Option<Side> {
    Side::parse(figure.text(SIDE)?)
}

/// The side that a figure names, or else both.
pub(super) fn sides(figure: &FigureName) -> impl Iterator<Item = Side> {
    Side::ALL.iter().copied().filter(|own| side(figure).is_none_or(|side| side == *own))
}

pub(super) fn listed(budget: &Budget) -> impl Iterator<Item = FigureName> {
    let counts =
        BOTH_SIDES.figures(&[]).into_iter().chain(Side::NAMES.iter().flat_map(|side| ONE_SIDE.figures(&[side])));
    let stages = budget.combat.iter().flat_map(|combat| combat.stages.iter()).filter(|stage| stage.status != "cut");
    let entries = Side::ALL.iter().flat_map(|&side| {
        let entries = budget.side(side).entries.iter().filter(|entry| !entry.is_cut() && !entry.template);
        entries.flat_map(move |entry| ENTRY.figures(&[&side.name(), &entry.id]))
    });
    // Only the fights tell whom a stage meets.
    let duels = std::iter::once_with(|| budget.fights()).flatten().filter_map(|result| {
        let stage = budget.combat.as_ref()?.stages.by_key(result.key)?;
        let enemies =
            result.outcome.ok()?.duels.into_iter().filter_map(|duel| budget.enemies.entries.by_key(duel.enemy));
        Some(enemies.flat_map(|enemy| DUEL.figures(&[&stage.id, &enemy.id])))
    });
    counts.chain(stages.flat_map(|stage| MISSES.figures(&[&stage.id]))).chain(entries).chain(duels.flatten())
}

pub(super) fn values(budget: &Budget, figures: &[FigureName]) -> Vec<Option<f64>> {
    let workings = Workings { budget, sides: Default::default(), fights: OnceCell::new() };
    figures.iter().map(|figure| workings.value(figure)).collect()
}

/// The calculations behind the figures. Each is made when a figure first needs it.
struct Workings<'a> {
    budget: &'a Budget,
    sides: [OnceCell<Comparison>; 2],
    fights: OnceCell<Vec<StageResult>>,
}

impl Workings<'_> {
    fn value(&self, figure: &FigureName) -> Option<f64> {
        let metric = figure.metric().name;
        let position = |side: Side, slot| self.budget.side(side).entries.with_id(figure.text(slot)?)[0];
        if figure.is(&ENTRY) {
            let side = side(figure)?;
            let row = self.side(side).rows.get(position(side, ROW)?)?;
            match EntryMetric::parse(metric)? {
                EntryMetric::Ratio => row.ratio(),
                EntryMetric::Budget => row.budget,
                EntryMetric::Expected => row.expected,
            }
        } else if figure.is(&MISSES) {
            let duels = &self.stage(figure)?.duels;
            let is_judged = duels.iter().any(|duel| duel.has_target());
            is_judged.then(|| duels.iter().flat_map(|duel| duel.misses()).count() as f64)
        } else if figure.is(&DUEL) {
            let enemy = self.budget.enemies.entries.key(position(Side::Enemies, ENEMY)?)?;
            let duel = self.stage(figure)?.duels.iter().find(|duel| duel.enemy == enemy)?;
            Some(duel.measures()[DuelMetric::parse(metric)? as usize].1.value)
        } else {
            self.count(sides(figure), BudgetMetric::parse(metric)?)
        }
    }

    /// Where nothing is compared, "nothing is over budget" says nothing.
    fn count(&self, sides: impl Iterator<Item = Side>, metric: BudgetMetric) -> Option<f64> {
        let rows = sides.map(|side| self.side(side)).flat_map(|side| side.rows.iter().map(|row| (row, side.tolerance)));
        let part = |(row, tolerance): (&Row, f64)| match (metric, row.standing) {
            (BudgetMetric::Excess, Standing::Over | Standing::Under) => Some((row.ratio()? - 1.0).abs() - tolerance),
            (BudgetMetric::Over | BudgetMetric::Outside, Standing::Over)
            | (BudgetMetric::Under | BudgetMetric::Outside, Standing::Under)
            | (BudgetMetric::Unchecked, Standing::Unchecked(_)) => Some(1.0),
            _ => row.is_compared().then_some(0.0),
        };
        rows.filter_map(part).reduce(|sum, part| sum + part)
    }

    fn side(&self, side: Side) -> &Comparison {
        self.sides[side as usize].get_or_init(|| Comparison::new(self.budget, side))
    }

    fn stage(&self, figure: &FigureName) -> Option<&Fights> {
        let stages = &self.budget.combat.as_ref()?.stages;
        let key = stages.key(stages.with_id(figure.text(STAGE)?)[0]?)?;
        self.fights.get_or_init(|| self.budget.fights()).iter().find(|stage| stage.key == key)?.outcome.as_ref().ok()
    }
}
