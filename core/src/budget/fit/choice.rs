//! Which field, growth and multipliers explain the budgets.

use super::model::{Family, Model, Points, Shape};
use super::sample::{Factor, Sample, varies};
use super::{FEWEST, FitRefusal};
use crate::order::Order;
use crate::param::{Map, json_number};

/// The most fields that are tried as x.
const MOST_FIELDS: usize = 16;
/// Fields that number the rows.
const SERIALS: &[&str] = &["id", "idx", "index", "key", "no", "row", "번호", "순번", "인덱스"];
/// Words in the names of fields that mark progress, as the side's own tier or zone does.
const RUNGS: &[&str] =
    &["tier", "zone", "level", "stage", "floor", "chapter", "티어", "구역", "레벨", "스테이지", "단계"];
/// Such a field is chosen while it explains this share of what the best other one does.
const RUNG_SHARE: f64 = 1.0 / 3.0;
/// Expectations whose logarithms are further apart than this really differ.
const APART: f64 = 0.1;
/// A table needs this many entries for each of its points, on average.
const PER_POINT: usize = 3;

/// A fitted curve, before rounding.
pub(super) struct Choice<'a> {
    pub by: String,
    pub xs: Vec<Option<f64>>,
    pub span: (f64, f64),
    /// Its factors are the `multipliers`, then the `table`.
    pub model: Model,
    pub multipliers: Vec<Factor>,
    pub table: Option<Factor>,
    /// The designer's multipliers that could not be fitted, and stay as they are.
    pub held: Vec<(Factor, &'a Map)>,
    pub together: Vec<(String, String)>,
    /// By how much it scores better than no curve.
    gain: f64,
}

/// `None` stands for group medians.
pub(super) fn choose<'a>(
    sample: &Sample<'a>,
    budgets: &[f64],
    by: Option<&str>,
) -> Result<Option<Choice<'a>>, FitRefusal> {
    let chooser = Chooser::new(sample, budgets);
    let rough = match by {
        Some("") => None,
        Some(by) => Some(chooser.along(by).ok_or_else(|| FitRefusal::FieldUnusable(by.into()))?),
        None => chooser.best(),
    };
    Ok(rough.map(|rough| chooser.finish(rough)))
}

struct Chooser<'s, 'a> {
    sample: &'s Sample<'a>,
    logarithms: Vec<Option<f64>>,
    own: Vec<(Factor, &'a Map)>,
    /// Tried only where the designer has no multipliers.
    group: Option<Factor>,
}

impl<'s, 'a> Chooser<'s, 'a> {
    fn new(sample: &'s Sample<'a>, budgets: &[f64]) -> Self {
        let ledger = sample.ledger;
        let own = ledger.multipliers.iter().filter_map(|own| Some((sample.factor(&own.field)?, &own.values)));
        let own: Vec<_> = own.collect();
        // An entry without the field would go unchecked.
        let is_common = |group: &Factor| group.codes.iter().flatten().count() * 10 >= group.codes.len() * 9;
        let group =
            sample.factor(&ledger.group).filter(|group| own.is_empty() && varies(&group.codes) && is_common(group));
        let logarithms = budgets.iter().map(|budget| Some(libm::log(*budget)).filter(|log| log.is_finite())).collect();
        Self { sample, logarithms, own, group }
    }

    fn best(&self) -> Option<Choice<'a>> {
        let ledger = self.sample.ledger;
        let is_serial = |field: &str| {
            let lower = field.to_lowercase();
            SERIALS.contains(&lower.as_str())
                || lower.ends_with("_id")
                || field.ends_with("Id")
                || field.ends_with("ID")
        };
        let is_rung = |field: &&str| RUNGS.iter().any(|word| field.to_lowercase().contains(word));
        let mut fields = self.sample.numeric_fields();
        fields.retain(|field| *field != ledger.rung && !is_serial(field));
        fields.order_by_key(|field| (!is_rung(field), *field != ledger.price));
        let (rungs, others): (Vec<_>, Vec<_>) = fields.into_iter().take(MOST_FIELDS).partition(is_rung);

        // The more fields are tried, the more the best of them explains by chance.
        let chance = 2.0 * libm::log(others.len().max(1) as f64);
        let best_of = |fields: &[&str], least: f64| {
            let choices = fields.iter().filter_map(|field| self.along(field)).filter(|choice| choice.gain > least);
            choices.reduce(|best, next| if next.gain > best.gain { next } else { best })
        };
        let other = best_of(&others, chance);
        let least = other.as_ref().map_or(0.0, |other| other.gain * RUNG_SHARE);
        best_of(&[&ledger.rung], least).or_else(|| best_of(&rungs, least)).or(other)
    }

    /// The best formula along a field, or a table if most of its values are words. Only some of the members are read.
    fn along(&self, by: &str) -> Option<Choice<'a>> {
        let mut xs = self.sample.numbers(by);
        let has_words = xs.iter().flatten().count() * 2 < xs.len();
        let count = |factor: &Factor| factor.codes.iter().flatten().count();
        let table = has_words.then(|| self.sample.factor(by)).flatten();
        let table = table.filter(|table| count(table) > 2 * xs.iter().flatten().count());
        if let Some(table) = &table {
            xs = table.codes.iter().map(|code| code.map(|code| code as f64)).collect();
        }

        let (mut multipliers, mut held, mut together) = (Vec::<Factor>::new(), Vec::new(), Vec::new());
        let own = self.own.iter().map(|(factor, values)| (factor, Some(*values)));
        for (factor, values) in own.chain(self.group.iter().map(|group| (group, None))) {
            let is_nested = |other: &&Factor| factor.determines(&other.codes) || other.determines(&factor.codes);
            let other = table.iter().chain(&multipliers).find(is_nested).map(|other| other.field);
            match if factor.determines(&xs) { Some(by) } else { other } {
                Some(other) => {
                    together.extend((other != factor.field).then(|| (other.into(), factor.field.into())));
                    held.extend(values.map(|values| (factor.clone(), values)));
                }
                None => multipliers.push(factor.clone()),
            }
        }

        let factors: Vec<_> = multipliers.iter().chain(&table).collect();
        let points = Points::new(&xs, &self.without(&held), &factors).thinned();
        if points.len() < FEWEST || points.span.0 == points.span.1 {
            return None;
        }
        let fitted = |points: &Points| if table.is_some() { points.settle(Shape::FLAT) } else { formula(points) };
        let mut model = fitted(&points);
        let mut flat = points.with_factors(0..multipliers.len()).settle(Shape::FLAT).score();

        if self.group.is_some() && !multipliers.is_empty() {
            let plain = fitted(&points.with_factors(1..factors.len()));
            let effects = model.effects[0].iter().flatten();
            let (low, high) = effects.fold((f64::MAX, f64::MIN), |(low, high), each| (low.min(*each), high.max(*each)));
            if model.score() >= plain.score() || high - low < APART {
                (model, multipliers) = (plain, Vec::new());
            }
            flat = flat.min(points.with_factors(0..0).settle(Shape::FLAT).score());
        }
        let gain = flat - model.score();
        Some(Choice { by: by.into(), xs, span: points.span, model, multipliers, table, held, together, gain })
    }

    /// The logarithms of the budgets, with multipliers taken out. A value that one lacks will be proposed as 1.
    fn without(&self, held: &[(Factor, &Map)]) -> Vec<Option<f64>> {
        let mut logarithms = self.logarithms.clone();
        for (factor, values) in held {
            let own: Vec<_> =
                factor.levels.iter().map(|level| libm::log(values.number(level).unwrap_or(1.0))).collect();
            for (logarithm, code) in logarithms.iter_mut().zip(&factor.codes) {
                *logarithm = logarithm.zip(*code).map(|(all, code)| all - own[code]).filter(|rest| rest.is_finite());
            }
        }
        logarithms
    }

    /// Works the effects out from all the members, and turns to a table where the formula is not adequate.
    fn finish(&self, mut choice: Choice<'a>) -> Choice<'a> {
        let logarithms = self.without(&choice.held);
        let settle = |table: Option<&Factor>, shape| {
            let factors: Vec<_> = choice.multipliers.iter().chain(table).collect();
            let points = Points::new(&choice.xs, &logarithms, &factors);
            (points.settle(shape), points.span)
        };
        (choice.model, choice.span) = settle(choice.table.as_ref(), choice.model.shape);

        let keys = choice.xs.iter().map(|x| x.map(|x| json_number(x).to_string().into()));
        let is_possible = |table: &Factor| {
            table.levels.len() * PER_POINT <= choice.model.errors.len()
                && !choice.multipliers.iter().any(|factor| table.determines(&factor.codes))
        };
        if let Some(table) = choice.table.is_none().then(|| Factor::new("", keys)).flatten().filter(is_possible) {
            let (model, _) = settle(Some(&table), Shape::FLAT);
            // A table would follow one tier that is wrong as a whole, so it must differ for many entries.
            let moved = model.errors.iter().zip(&choice.model.errors).filter(|(a, b)| (*a - *b).abs() > APART).count();
            if moved * 4 > model.errors.len() && model.score() < choice.model.score() {
                (choice.model, choice.table) = (model, Some(table));
            }
        }
        choice
    }
}

/// A line, unless an exponential is clearly better.
fn formula(points: &Points) -> Model {
    let (linear, exponential) = (points.search(Family::Linear), points.search(Family::Exponential));
    if exponential.score() < linear.score() - 0.5 { exponential } else { linear }
}
