//! The chances of draws without replacement.
//!
//! Give each family a clock that rings after an exponential time, at the rate of its weight: the clocks ring in the
//! order of a weighted draw. At a given time they are independent, so a chance is an integral over time of a short
//! polynomial product, which counts the clocks that have rung.

use crate::affix::MOST_SLOTS;

/// The step of the quadrature. Its relative error is then under 10⁻⁹.
const STEP: f64 = 0.2;
/// The updates of a joint count that one answer may take.
const MOST_WORK: f64 = 1e8;

/// The chances that 0, 1, 2 and so on clocks have rung.
type Count = [f64; MOST_SLOTS as usize];

const NONE_RUNG: Count = {
    let mut count = [0.0; MOST_SLOTS as usize];
    count[0] = 1.0;
    count
};

/// A family on one item.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    /// Among the prefixes and among the suffixes.
    pub(super) weights: [f64; 2],
    /// The side on which it must be drawn.
    pub(super) wanted: Option<usize>,
}

impl Clock {
    /// Whether the prefixes may or may not take it from the suffixes.
    fn is_shared(&self) -> bool {
        self.wanted.is_none() && self.weights.iter().all(|weight| *weight > 0.0)
    }
}

/// A clock at one time: the chances that it is silent and has rung, and the density of its ringing just then.
#[derive(Clone, Copy)]
struct State {
    silent: f64,
    rung: f64,
    ringing: f64,
}

impl State {
    fn at(weight: f64, time: f64) -> Self {
        let rung = -libm::expm1(-weight * time);
        let silent = if rung < 0.5 { 1.0 - rung } else { libm::exp(-weight * time) };
        Self { silent, rung, ringing: weight * silent }
    }
}

fn include(count: &mut Count, silent: f64, rung: f64) {
    for index in (1..count.len()).rev() {
        count[index] = count[index] * silent + count[index - 1] * rung;
    }
    count[0] *= silent;
}

/// The times and widths of a double-exponential quadrature, for the time of a draw that comes after at most `gone` of
/// the weights have left.
fn times(weights: impl Iterator<Item = f64>, gone: usize) -> Vec<(f64, f64)> {
    let mut weights: Vec<f64> = weights.filter(|weight| *weight > 0.0).collect();
    weights.sort_by(f64::total_cmp);
    let fastest: f64 = weights.iter().sum();
    let slowest: f64 = weights.iter().take(weights.len().saturating_sub(gone).max(1)).sum();
    let end = libm::log(55.0 * fastest / slowest);

    let node = |point: f64| {
        let bend = libm::exp(-point);
        let time = libm::exp(point - bend) / fastest;
        (time, STEP * time * (1.0 + bend))
    };
    (-17..).map(|step| f64::from(step) * STEP).take_while(|point| *point < end).map(node).collect()
}

/// One side at one time of its quadrature, with the states of the shared clocks, which are not counted yet.
struct Moment<T> {
    count: T,
    shared: Vec<State>,
}

/// At the time of the last prefix: the counts without, and with, the clock that rings just then.
fn prefix_moments(clocks: &[Clock], draws: usize) -> Vec<Moment<[Count; 2]>> {
    if draws == 0 {
        return vec![Moment { count: [NONE_RUNG; 2], shared: Vec::new() }];
    }
    let moment = |(time, width): (f64, f64)| {
        let (mut before, mut with, mut shared) = (NONE_RUNG.map(|chance| chance * width), Count::default(), Vec::new());
        for clock in clocks.iter().filter(|clock| clock.weights[0] > 0.0) {
            let state = State::at(clock.weights[0], time);
            let State { silent, rung, ringing } = match clock.wanted {
                None if clock.is_shared() => {
                    shared.push(state);
                    continue;
                }
                None => state,
                Some(0) => State { silent: 0.0, ..state },
                Some(_) => State { rung: 0.0, ringing: 0.0, ..state },
            };
            include(&mut with, silent, rung);
            with.iter_mut().zip(before).for_each(|(with, before)| *with += before * ringing);
            include(&mut before, silent, rung);
        }
        Moment { count: [before, with], shared }
    };
    times(clocks.iter().map(|clock| clock.weights[0]), draws - 1).into_iter().map(moment).collect()
}

/// At the time of the last wanted suffix: the count of the unwanted ones.
fn suffix_moments(clocks: &[Clock], gone: usize) -> Vec<Moment<Count>> {
    let clocks = clocks.iter().filter(|clock| clock.weights[1] > 0.0 && clock.wanted != Some(0));
    if clocks.clone().all(|clock| clock.wanted.is_none()) {
        return vec![Moment { count: NONE_RUNG, shared: Vec::new() }];
    }
    let moment = |(time, width): (f64, f64)| {
        let (mut count, mut shared, mut all_rung, mut last_ringing) = (NONE_RUNG, Vec::new(), width, 0.0);
        for clock in clocks.clone() {
            let state = State::at(clock.weights[1], time);
            if clock.wanted.is_some() {
                (all_rung, last_ringing) =
                    (all_rung * state.rung, last_ringing * state.rung + all_rung * state.ringing);
            } else if clock.is_shared() {
                shared.push(state);
            } else {
                include(&mut count, state.silent, state.rung);
            }
        }
        Moment { count: count.map(|chance| chance * last_ringing), shared }
    };
    times(clocks.clone().map(|clock| clock.weights[1]), gone).into_iter().map(moment).collect()
}

/// The density of `prefixes` rung before the last, and at most `spare` unwanted suffixes.
fn joint(prefix: &Moment<[Count; 2]>, suffix: &Moment<Count>, prefixes: usize, spare: usize) -> f64 {
    let [mut before, mut with] = prefix.count.map(|count| count.map(|one| suffix.count.map(|other| one * other)));
    for (first, second) in prefix.shared.iter().zip(&suffix.shared) {
        let (neither, as_suffix) = (first.silent * second.silent, first.silent * second.rung);
        let step = |grid: &[Count], row: usize, column: usize| {
            grid[row][column] * neither
                + column.checked_sub(1).map_or(0.0, |column| grid[row][column] * as_suffix)
                + row.checked_sub(1).map_or(0.0, |row| grid[row][column] * first.rung)
        };
        for row in (0..=prefixes).rev() {
            for column in (0..=spare).rev() {
                with[row][column] = step(&with, row, column) + before[row][column] * first.ringing;
                before[row][column] = step(&before, row, column);
            }
        }
    }
    with[prefixes][..=spare].iter().sum()
}

/// The chance that every wanted clock is drawn on its side, where each has weight and a slot. It is `None` if the
/// shared clocks would take more than this share of the work allowed.
pub(super) fn chance_of_all(clocks: &[Clock], slots: [usize; 2], effort: f64) -> Option<f64> {
    let mut clocks = clocks.to_vec();
    let wanted_suffixes = clocks.iter().filter(|clock| clock.wanted == Some(1)).count();
    if wanted_suffixes == 0 {
        clocks.iter_mut().for_each(|clock| clock.weights[1] = 0.0);
    }
    let draws = slots[0].min(clocks.iter().filter(|clock| clock.weights[0] > 0.0).count());
    let shared = clocks.iter().filter(|clock| clock.is_shared()).count();
    let (prefixes, spare) =
        (draws.saturating_sub(1), if wanted_suffixes == 0 { 0 } else { slots[1] - wanted_suffixes });

    let firsts = prefix_moments(&clocks, draws);
    let seconds = suffix_moments(&clocks, (slots[1] + draws.min(shared)).saturating_sub(1));
    let work = (firsts.len() * seconds.len()) as f64 * (shared * (prefixes + 1) * (spare + 1)) as f64;
    (work <= MOST_WORK * effort).then(|| {
        let pairs = firsts.iter().flat_map(|first| seconds.iter().map(move |second| (first, second)));
        pairs.map(|(first, second)| joint(first, second, prefixes, spare)).sum::<f64>().min(1.0)
    })
}

/// The clocks, as if no unwanted family had both prefixes and suffixes.
pub(super) fn unshared(clocks: &[Clock]) -> Vec<Clock> {
    let split = |clock: &Clock| {
        let halves = [[clock.weights[0], 0.0], [0.0, clock.weights[1]]].map(|weights| Clock { weights, wanted: None });
        if clock.is_shared() { halves.to_vec() } else { vec![*clock] }
    };
    clocks.iter().flat_map(split).collect()
}

/// Each clock's chance of being among the first `slots`, from its weight and its own chance of running at all.
pub(super) fn chance_of_each(clocks: &[(f64, f64)], slots: usize) -> Vec<f64> {
    let mut chances = vec![0.0; clocks.len()];
    let mut earlier = Vec::with_capacity(clocks.len());
    for (time, width) in times(clocks.iter().map(|(weight, _)| *weight), clocks.len()) {
        let mut count = NONE_RUNG;
        for (weight, runs) in clocks {
            let State { silent, rung, ringing } = State::at(*weight, time);
            let state = State { silent: 1.0 - runs + runs * silent, rung: runs * rung, ringing: runs * ringing };
            earlier.push((count, state));
            include(&mut count, state.silent, state.rung);
        }
        // The chances that at most so many of the later clocks have rung.
        let mut later = [1.0; MOST_SLOTS as usize];
        for (chance, (count, state)) in chances.iter_mut().zip(earlier.drain(..)).rev() {
            let has_room: f64 = count.iter().zip(later[..slots].iter().rev()).map(|(one, other)| one * other).sum();
            *chance += width * state.ringing * has_room;
            include(&mut later, state.silent, state.rung);
        }
    }
    chances
}
