//! Round values for some stats, such that together they are worth what is wanted.

use crate::budget::Ledger;
use crate::budget::document::amount;
use crate::math::{SLACK, significant, tidy};
use crate::order::Order;

/// The factor is sought from 2 to the minus this, up to 2 to this.
const MOST_DOUBLINGS: u8 = 60;
/// Fewer values than this may all be whole by chance.
const LEAST_EVIDENCE: usize = 3;
/// At most this many stats are made whole ahead of the others.
const MOST_HELD: usize = 12;

/// The numbers that a stat's column has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    Fractions,
    /// Whole ones, but too few to tell.
    Unknown,
    Whole,
}

impl Grain {
    pub(super) fn of(ledger: &Ledger, stat: &str) -> Self {
        let maps = ledger.entries.iter().flat_map(|entry| [&entry.stats, &entry.growth]);
        let mut values = maps.filter_map(|map| map.number(stat)).filter(|value| *value != 0.0);
        match values.try_fold(0, |count: usize, value| (value.fract() == 0.0).then_some(count + 1)) {
            None => Self::Fractions,
            Some(LEAST_EVIDENCE..) => Self::Whole,
            Some(_) => Self::Unknown,
        }
    }
}

/// A stat that is scaled.
pub(super) struct Lever {
    pub stat: &'static str,
    pub value: f64,
    /// Whether it is divided by the factor, as lower is better.
    pub is_inverse: bool,
    pub grain: Grain,
}

impl Lever {
    /// A column of whole numbers gets a whole number other than zero, and any other column what `round` gives.
    pub(super) fn rounded(&self, value: f64, round: impl Fn(f64) -> f64) -> f64 {
        if self.grain == Grain::Whole { whole(value.abs()).max(1.0).copysign(value) } else { round(value) }
    }
}

fn whole(value: f64) -> f64 {
    tidy(value).round_ties_even()
}

/// A whole number from 10 up, one place from 1 up, else three places. Ties go to the even digit.
pub(super) fn by_size(value: f64) -> f64 {
    let scale = match value.abs() {
        10.0.. => 1.0,
        1.0.. => 10.0,
        _ => 1000.0,
    };
    whole(value * scale) / scale + 0.0
}

/// From the coarsest to the finest.
const ROUNDINGS: [fn(Grain, f64) -> f64; 5] = [
    |grain, value| if grain == Grain::Unknown { whole(value) } else { by_size(value) },
    |_, value| by_size(value),
    |_, value| significant(value, 3),
    |_, value| significant(value, 5),
    |_, value| significant(value, 12),
];

/// What the levers should be worth. Values are in the order of the levers.
pub(super) struct Aim<'a> {
    pub levers: &'a [Lever],
    pub worth: &'a dyn Fn(&[f64]) -> Option<f64>,
    pub target: f64,
    pub tolerance: f64,
}

impl Aim<'_> {
    /// Whether they come within half the tolerance.
    pub(super) fn is_near(&self, values: &[f64]) -> bool {
        (self.worth)(values).is_some_and(|worth| (worth / self.target - 1.0).abs() <= self.tolerance / 2.0 + SLACK)
    }

    /// The levers scaled by one factor, and rounded as coarsely as keeps them near. Where whole numbers would not be,
    /// the stat whose unit is worth most is made whole first, and the rest make up for it as well as they can.
    pub(super) fn settle(&self) -> Option<Vec<f64>> {
        let mut values = self.scaled(&self.levers.iter().map(|lever| lever.value).collect::<Vec<_>>(), &[])?;
        let wholes = self.wholes(&values);
        for (count, &at) in wholes.iter().enumerate().take(MOST_HELD) {
            if self.roundings(&values).next().is_some_and(|coarsest| self.is_near(&coarsest)) {
                break;
            }
            values[at] = self.levers[at].rounded(values[at], whole);
            values = self.scaled(&values, &wholes[..=count]).unwrap_or(values);
        }
        let near = self.roundings(&values).find(|values| self.is_near(values));
        near.or_else(|| self.roundings(&values).next().filter(|_| !wholes.is_empty()))
    }

    /// The values that are worth the target, with those at the positions in `held` as they are.
    fn scaled(&self, values: &[f64], held: &[usize]) -> Option<Vec<f64>> {
        let by = |factor: f64| {
            let scale = |(at, (lever, value)): (usize, (&Lever, &f64))| match lever.is_inverse {
                _ if held.contains(&at) => *value,
                true => value / factor,
                false => value * factor,
            };
            self.levers.iter().zip(values).enumerate().map(scale).collect::<Vec<_>>()
        };
        root(|factor| Some((self.worth)(&by(factor))? - self.target)).map(by)
    }

    /// The positions of the levers that must be whole, by the worth of one more unit, the greatest first.
    fn wholes(&self, values: &[f64]) -> Vec<usize> {
        let unit = |at: usize| {
            let mut raised = values.to_vec();
            raised[at] += 1f64.copysign(values[at]);
            ((self.worth)(&raised).map_or(f64::MAX, |worth| (worth - self.target).abs()), at)
        };
        let mut units: Vec<_> =
            (0..values.len()).filter(|at| self.levers[*at].grain == Grain::Whole).map(unit).collect();
        units.order_by(|a, b| b.0.total_cmp(&a.0));
        units.into_iter().map(|(_, at)| at).collect()
    }

    /// Those that an entry can hold, and that turn no stat into zero.
    fn roundings(&self, values: &[f64]) -> impl Iterator<Item = Vec<f64>> {
        let limits = amount(0.0).number().copied();
        let fits = move |value: &f64| limits.is_some_and(|limits| limits.check(*value).is_ok_and(|kept| kept != 0.0));
        let rounded = move |round: fn(Grain, f64) -> f64| {
            let own = |(lever, value): (&Lever, &f64)| lever.rounded(*value, |value| round(lever.grain, value));
            self.levers.iter().zip(values).map(own).collect::<Vec<_>>()
        };
        ROUNDINGS.into_iter().map(rounded).filter(move |values| values.iter().all(fits))
    }
}

/// A factor at which `excess` is zero, sought outwards from 1.
fn root(excess: impl Fn(f64) -> Option<f64>) -> Option<f64> {
    let start = excess(1.0)?;
    if start == 0.0 {
        return Some(1.0);
    }
    let has_crossed = |factor: f64| excess(factor).is_some_and(|excess| excess * start.signum() <= 0.0);
    let powers = (1..=MOST_DOUBLINGS).map(|doublings| libm::exp2(doublings.into()));
    let mut spans = powers.flat_map(|far| [(far / 2.0, far), (2.0 / far, 1.0 / far)]);

    let (mut near, mut far) = spans.find(|(_, far)| has_crossed(*far))?;
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = near.midpoint(far);
        *(if has_crossed(middle) { &mut far } else { &mut near }) = middle;
    }
    Some(far)
}
