//! A new entry from an archetype.

use std::sync::LazyLock;

use serde_json::json;

use super::settle::{Aim, Grain, Lever, by_size};
use crate::budget::compare::{Judge, median};
use crate::budget::document::stats;
use crate::budget::{Archetype, Budget, Entry, Gap, Ledger, Line, Role, Side};
use crate::param::{Cursor, Json, Node, Param, Path, json_number};

/// Shares whose sum is this near to 1 are a whole.
const SPLIT_SLACK: f64 = 1e-6;

static ROW: LazyLock<Param> = LazyLock::new(|| Entry::declare(Path::default(), stats()));

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DraftOrder {
    /// The curve's x. In a table whose keys are words, a word's position from 1.
    pub at: f64,
    /// They take the place of the archetype's. Null removes one.
    pub fields: Vec<(String, Json)>,
    pub id: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub side: Side,
    pub entry: Entry,
    pub expected: f64,
    /// What its stats are worth once they are rounded.
    pub budget: f64,
}

impl Draft {
    /// The row to insert into its side's entries.
    pub fn row(&self) -> Json {
        Cursor::new(&ROW, &self.entry).to_json()
    }
}

/// The name is that of the stat or the field at fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DraftRefusal {
    SideUnknown,
    /// The sum of the shares.
    SplitNotOne(f64),
    StatWithoutCost(&'static str),
    /// A share of a formula does not say what its columns should be.
    FormulaStat(&'static str),
    NoCurve,
    /// The table has no such key, or the group has no entries to take a median of.
    CurveMissingPoint,
    MultiplierMissing(&'static str),
    CurveNotPositive,
    IdTaken,
    /// A stat or a field is one that an entry cannot hold.
    OutOfRange,
}

impl DraftRefusal {
    pub fn name(&self) -> &'static str {
        match self {
            Self::SideUnknown => "side_unknown",
            Self::SplitNotOne(_) => "split_not_one",
            Self::StatWithoutCost(_) => "stat_without_cost",
            Self::FormulaStat(_) => "formula_stat",
            Self::NoCurve => "no_curve",
            Self::CurveMissingPoint => "curve_missing_point",
            Self::MultiplierMissing(_) => "multiplier_missing",
            Self::CurveNotPositive => "curve_not_positive",
            Self::IdTaken => "id_taken",
            Self::OutOfRange => "out_of_range",
        }
    }

    /// The stat or the field at fault, if there is one.
    pub fn subject(&self) -> Option<&'static str> {
        match self {
            Self::StatWithoutCost(name) | Self::FormulaStat(name) | Self::MultiplierMissing(name) => Some(name),
            _ => None,
        }
    }

    fn of(gap: Gap) -> Self {
        match gap {
            Gap::MultiplierMissing(field) => Self::MultiplierMissing(field),
            Gap::StatWithoutCost(stat) => Self::StatWithoutCost(stat),
            _ => Self::OutOfRange,
        }
    }
}

impl Budget {
    pub fn draft(&self, archetype: &Archetype, order: &DraftOrder) -> Result<Draft, DraftRefusal> {
        let side = Side::parse(&archetype.side).ok_or(DraftRefusal::SideUnknown)?;
        let judge = Judge::new(self, side);
        let line = judge.line.as_ref().ok_or(DraftRefusal::NoCurve)?;
        self.split_faults(archetype).first().map_or(Ok(()), |fault| Err(*fault))?;

        let mut row = frame(archetype, order, &judge, line)?;
        let bare = read(&row)?;
        let expected = match line {
            Line::Median => median(&mut judge.budgets_beside(&bare, None)).ok_or(DraftRefusal::CurveMissingPoint)?,
            _ => {
                line.at(order.at).ok_or(DraftRefusal::CurveMissingPoint)?
                    * judge.multiplier(&bare).map_err(DraftRefusal::of)?
            }
        };
        if !(expected > 0.0 && expected.is_finite()) {
            return Err(DraftRefusal::CurveNotPositive);
        }

        for (id, value) in split(archetype, &judge, expected)? {
            row["stats"][id] = json_number(value);
        }
        let entry = read(&row)?;
        let budget = judge.budget(&entry).map_err(DraftRefusal::of)?.unwrap_or(0.0);
        Ok(Draft { side, entry, expected, budget })
    }

    /// Everything that keeps an archetype from being drafted at any x.
    pub(in crate::budget) fn split_faults(&self, archetype: &Archetype) -> Vec<DraftRefusal> {
        let ledger = Side::parse(&archetype.side).map(|side| self.side(side));
        let sum = shares(archetype).fold(0.0, |sum, (_, share)| sum + share);
        let of_stats = shares(archetype).filter_map(|(id, _)| match ledger?.priced(id) {
            None => Some(DraftRefusal::StatWithoutCost(id)),
            Some((stat, _)) => (stat.role == Role::Formula).then_some(DraftRefusal::FormulaStat(id)),
        });
        let of_side = ledger.is_none().then_some(DraftRefusal::SideUnknown);
        let of_sum = ((sum - 1.0).abs() > SPLIT_SLACK).then_some(DraftRefusal::SplitNotOne(sum));
        of_side.into_iter().chain(of_sum).chain(of_stats).collect()
    }
}

/// Each stat of the split, rounded. Where whole numbers take them away from what is expected, they are settled anew.
fn split(archetype: &Archetype, judge: &Judge, expected: f64) -> Result<Vec<(&'static str, f64)>, DraftRefusal> {
    let (mut levers, mut costs) = (Vec::new(), Vec::new());
    for (id, share) in shares(archetype) {
        let (stat, cost) = judge.ledger.priced(id).ok_or(DraftRefusal::StatWithoutCost(id))?;
        let (amount, is_inverse) = (expected * share / cost, stat.role == Role::Inverse);
        let grain = Some(Grain::of(judge.ledger, id)).filter(|own| *own == Grain::Whole).unwrap_or(Grain::Fractions);
        levers.push(Lever { stat: id, value: if is_inverse { 1.0 / amount } else { amount }, is_inverse, grain });
        costs.push(cost);
    }
    let worth = |values: &[f64]| {
        let terms = levers.iter().zip(&costs).zip(values);
        let worths = terms.map(|((lever, cost), value)| if lever.is_inverse { cost / value } else { cost * value });
        Some(worths.sum::<f64>())
    };
    let aim = Aim { levers: &levers, worth: &worth, target: expected, tolerance: judge.tolerance };

    let mut values: Vec<_> = levers.iter().map(|lever| lever.rounded(lever.value, by_size)).collect();
    if levers.iter().any(|lever| lever.grain == Grain::Whole) && !aim.is_near(&values) {
        values = aim.settle().unwrap_or(values);
    }
    Ok(levers.iter().map(|lever| lever.stat).zip(values).collect())
}

fn shares(archetype: &Archetype) -> impl Iterator<Item = (&'static str, f64)> {
    archetype.split.iter().filter_map(|(id, share)| Some((id, share.number().filter(|share| *share != 0.0)?)))
}

/// The draft's row, with all but the stats of its split.
fn frame(archetype: &Archetype, order: &DraftOrder, judge: &Judge, line: &Line) -> Result<Json, DraftRefusal> {
    let word = line.words().and_then(|points| points.iter().find(|point| point.1 == order.at));
    let at = word.map_or_else(|| json_number(order.at), |point| point.0.into());
    let stem = format!("{}_{}", archetype.id, at.as_str().map_or_else(|| at.to_string(), Into::into));
    let mut row = json!({
        "id": free_id(judge.ledger, order.id.as_deref(), stem)?,
        "fields": {},
        "stats": {},
        "status": "proposed",
        "provenance": {"kind": "computed", "source": format!("data/budget.json#{}", archetype.id)},
    });

    let mut fields: serde_json::Map<_, _> =
        archetype.fields.iter().map(|(name, value)| (name.to_owned(), value.to_json())).collect();
    fields.extend(order.fields.iter().cloned());
    fields.extend((!judge.by.is_empty()).then(|| (judge.by.to_owned(), at)));
    for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
        match name.as_str() {
            "name" | "unique_effect" => row[name] = value,
            // In a data file these would collide with the draft's own.
            _ if ROW.field(&name).is_some() => {}
            _ if judge.ledger.stats.iter().any(|stat| stat.id == name) => row["stats"][name] = value,
            _ => row["fields"][name] = value,
        }
    }
    Ok(row)
}

/// A default id that is taken gets a number.
fn free_id(ledger: &Ledger, wanted: Option<&str>, stem: String) -> Result<String, DraftRefusal> {
    let is_free = |id: &String| ledger.entries.iter().all(|entry| entry.id != *id);
    let id = match wanted {
        Some(id) => Some(id.to_owned()).filter(is_free),
        None => [stem.clone()].into_iter().chain((2..).map(|number: u32| format!("{stem}_{number}"))).find(is_free),
    };
    id.ok_or(DraftRefusal::IdTaken)
}

fn read(row: &Json) -> Result<Entry, DraftRefusal> {
    let mut entry = Entry::blank();
    entry.assign(&ROW, row).map_err(|_| DraftRefusal::OutOfRange)?;
    Ok(entry)
}
