//! The search for values that meet some goals: which points to measure next, and what follows from their figures.

use super::aim::Aim;
use super::alone::Alone;
use super::cma::Cma;
use super::slopes::{Origin, Sample, Slopes};
use super::space::{Point, Space};
use super::{Bound, TunePhase};
use crate::order::Order;
use crate::rng::Stream;
use crate::study::{GOAL_RUNS, GOAL_SEED, Reading};

/// The runs of each candidate in each attempt. A search has no more attempts than these.
const SEARCH_RUNS: [u32; 6] = [32, 48, 64, 96, 128, 128];
/// A first look at a result, which spares the confirmation of one that is plainly off.
const SCREEN_RUNS: u32 = 250;
/// The spread of the candidates: at first, around a result that just failed, and after the search has stuck.
const SIGMAS: [f64; 3] = [0.2, 0.08, 0.35];
/// These are for simulated figures and for exact ones: the generations in all, those without headway after which a
/// search has stuck, and how often in a row it may.
const GENERATIONS: [u32; 2] = [60, 400];
const PATIENCE: [u32; 2] = [6, 15];
const RESTARTS: [u32; 2] = [2, 4];
/// The search's few runs cannot tell a loss below this from none. Mending, on more runs, takes over from there.
const NEAR: f64 = 0.12;
/// How often in one attempt a result that fails is mended by the slopes, before the search goes on.
const MOST_MENDS: u32 = 4;
/// Each generation gets a suggestion from the slopes for each of these.
const CAUTIONS: [f64; 3] = [0.01, 0.1, 0.5];
const MEND_CAUTION: f64 = 0.2;
/// The latest points, to which the slopes are fitted.
const MOST_SAMPLES: usize = 150;
/// How often the parameters of an exact result are walked back one by one.
const MOST_WALKS: u32 = 40;

/// Points to measure on the same runs.
pub(super) struct Round {
    pub points: Vec<Point>,
    pub seed: u32,
    pub runs: u32,
}

#[derive(Clone)]
pub(super) struct Found {
    pub point: Point,
    pub readings: Vec<Reading>,
    pub loss: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Alone,
    Search,
    /// Each change is taken back alone,
    Rank,
    /// then more and more of them, the least needed first,
    Drop,
    /// then a part of all that are left,
    Shrink,
    /// and for exact figures a part of each, for as long as that works.
    Walk(u32),
    Screen,
    Confirm,
    /// On the runs by which goals are judged.
    Judge,
    /// Each bound that the nearest result leans on is passed.
    Probe,
    Done,
}

pub(super) struct Search {
    pub space: Space,
    pub aim: Aim,
    stream: Stream,
    stage: Stage,
    pub round: Round,
    alone: Alone,
    cma: Cma,
    /// Where the last candidates lay before they were brought within the bounds.
    drawn: Vec<Vec<f64>>,
    samples: Vec<Sample>,
    search_seed: u32,
    mends: u32,
    /// Where the leader was before the mend that is being measured.
    unmended: Option<Point>,
    attempt: usize,
    generations: u32,
    idle: u32,
    restarts: u32,
    is_exhausted: bool,
    /// A point with figures from many runs. The search begins there, and is calibrated by it.
    anchor: Option<Found>,
    /// The best point of this attempt.
    leader: Found,
    /// The best point that has been judged.
    pub nearest: Found,
    is_confirmed: bool,
    pub blocked: Vec<(usize, Bound)>,
}

impl Search {
    /// `before` has the aim's figures at the start of the space, judged as goals are.
    pub(super) fn new(space: Space, aim: Aim, before: Vec<Reading>, stream: Stream) -> Self {
        let start = Found { point: space.start.clone(), loss: aim.shortfall(&before), readings: before };
        let mut search = Self {
            stage: Stage::Done,
            round: Round { points: Vec::new(), seed: 0, runs: 0 },
            alone: Alone::default(),
            cma: Cma::new(Vec::new(), 0.0),
            drawn: Vec::new(),
            samples: Vec::new(),
            search_seed: 0,
            mends: 0,
            unmended: None,
            attempt: 0,
            generations: 0,
            idle: 0,
            restarts: 0,
            is_exhausted: false,
            anchor: None,
            leader: start.clone(),
            nearest: start.clone(),
            is_confirmed: false,
            blocked: Vec::new(),
            space,
            aim,
            stream,
        };
        if !search.aim.is_reached(&start.readings) && !search.space.parameters.is_empty() {
            search.search_seed = search.fresh_seed();
            if start.point != search.space.home {
                // Values outside their bounds are no result.
                search.nearest.loss = f64::INFINITY;
            }
            let points = Alone::first_points(&search.space, &search.aim);
            search.compare(Stage::Alone, points.into_iter().chain([start.point.clone()]).collect());
            search.anchor = Some(start);
        }
        search
    }

    pub(super) fn phase(&self) -> TunePhase {
        match self.stage {
            Stage::Alone | Stage::Search => TunePhase::Searching,
            Stage::Rank | Stage::Drop | Stage::Shrink | Stage::Walk(_) => TunePhase::Simplifying,
            Stage::Screen | Stage::Confirm | Stage::Judge | Stage::Probe => TunePhase::Confirming,
            Stage::Done => TunePhase::Done,
        }
    }

    /// Whether it is done, and has either changed nothing or confirmed its change.
    pub(super) fn is_settled(&self) -> bool {
        self.stage == Stage::Done && (self.is_confirmed || self.nearest.point == self.space.start)
    }

    /// The best point so far.
    pub(super) fn best(&self) -> &Found {
        let is_open = !matches!(self.stage, Stage::Probe | Stage::Done);
        if is_open && self.aim.shortfall(&self.leader.readings) < self.nearest.loss {
            &self.leader
        } else {
            &self.nearest
        }
    }

    /// Takes the figures of the round's points, and sets the next round.
    pub(super) fn learn(&mut self, mut readings: Vec<Vec<Reading>>) {
        if let Some(anchor) = self.anchor.take() {
            self.aim.calibrate(&readings.pop().unwrap_or_default(), &anchor.readings);
        }
        let is_search = self.phase() != TunePhase::Confirming;
        let found = std::mem::take(&mut self.round.points).into_iter().zip(readings).map(|(point, readings)| {
            let loss = self.aim.loss(&readings, is_search);
            Found { point, readings, loss }
        });
        let found: Vec<_> = found.collect();
        if is_search {
            self.samples.extend(found.iter().map(|own| Sample::of(own, &self.space, &self.aim)));
            self.samples.drain(..self.samples.len().saturating_sub(MOST_SAMPLES));
        }

        match self.stage {
            Stage::Alone => self.try_alone(found),
            Stage::Search => self.search_on(found),
            Stage::Rank => self.drop_changes(&found),
            Stage::Drop | Stage::Shrink | Stage::Walk(_) => self.simplify_on(found),
            Stage::Screen | Stage::Confirm | Stage::Judge => found.into_iter().for_each(|own| self.confirm_on(own)),
            Stage::Probe => {
                let mut helps = found.iter().skip(1).map(|own| own.loss < found[0].loss);
                self.blocked.retain(|_| helps.next() == Some(true));
                self.stage = Stage::Done;
            }
            Stage::Done => {}
        }
    }

    fn limit(&self, limits: [u32; 2]) -> u32 {
        limits[usize::from(!self.aim.is_simulated())]
    }

    /// Never that of the goals.
    fn fresh_seed(&mut self) -> u32 {
        GOAL_SEED + 1 + self.stream.below(u32::MAX - GOAL_SEED)
    }

    fn compare(&mut self, stage: Stage, points: Vec<Point>) {
        let runs = SEARCH_RUNS[self.attempt];
        (self.stage, self.round) = (stage, Round { points, seed: self.search_seed, runs });
    }

    fn measure(&mut self, stage: Stage, runs: u32) {
        let seed = if stage == Stage::Judge { GOAL_SEED } else { self.fresh_seed() };
        (self.stage, self.round) = (stage, Round { points: vec![self.leader.point.clone()], seed, runs });
    }

    fn begin(&mut self, anchor: Found, sigma: f64) {
        let from = if self.attempt == 0 { &self.space.home } else { &anchor.point };
        self.cma = Cma::new(self.space.shares(from), sigma);
        (self.leader, self.idle) = (Found { point: from.clone(), loss: f64::INFINITY, ..anchor.clone() }, 0);
        self.mends = 0;
        self.breed();
        self.round.points.push(anchor.point.clone());
        self.anchor = Some(anchor);
    }

    fn breed(&mut self) {
        self.drawn = self.cma.ask(&mut self.stream);
        let mut points: Vec<_> = self.drawn.iter().map(|shares| self.space.point(shares)).collect();
        if self.leader.loss.is_finite() {
            let (slopes, origin, all) = (self.slopes(), self.origin(), Vec::from_iter(0..self.space.parameters.len()));
            points.extend(CAUTIONS.map(|caution| slopes.mend(&self.space, &origin, &all, caution)));
        }
        self.compare(Stage::Search, points);
    }

    fn slopes(&self) -> Slopes {
        Slopes::fit(&self.samples, &self.space.shares(&self.leader.point), self.aim.targets.len())
    }

    /// The leader, for the slopes to start from.
    fn origin(&self) -> Origin {
        Origin::of(&self.leader, &self.aim, self.phase() != TunePhase::Confirming)
    }

    /// The loss that counts as none.
    fn slack(&self) -> f64 {
        if self.aim.is_simulated() { NEAR / f64::from(1 << self.attempt) } else { 0.0 }
    }

    fn try_alone(&mut self, found: Vec<Found>) {
        self.alone.tried.extend(found);
        if let Some(best) = self.alone.best(&self.space, self.slack()) {
            self.leader = best.clone();
        }
        if self.leader.loss <= self.slack() {
            return self.shrink();
        }
        match self.alone.next_points(&self.space, &self.aim) {
            points if points.is_empty() => self.begin(self.nearest.clone(), SIGMAS[0]),
            points => self.compare(Stage::Alone, points),
        }
    }

    fn shrink(&mut self) {
        let changed = self.space.changed(&self.leader.point);
        self.compare(Stage::Shrink, [0.4, 0.6, 0.75, 0.9].map(|kept| self.shrunk(&changed, kept)).into());
    }

    fn search_on(&mut self, found: Vec<Found>) {
        // Size settles ties, and the distance outside the bounds keeps the search from drifting off along them.
        let rank = |own: &Found| own.loss + 1e-3 * own.loss.max(1e-3) * self.space.size(&own.point);
        let outside = |shares: &[f64]| shares.iter().map(|own| (own - own.clamp(0.0, 1.0)).abs()).sum::<f64>();
        let ranks = found.iter().zip(&self.drawn).map(|(own, drawn)| rank(own) * (1.0 + 0.01 * outside(drawn)));
        self.cma.tell(&ranks.collect::<Vec<_>>());

        self.generations += 1;
        self.idle += 1;
        if let Some(best) = found.into_iter().min_by(|a, b| rank(a).total_cmp(&rank(b))) {
            if best.loss < self.leader.loss * 0.98 {
                self.idle = 0;
            }
            if best.loss < self.leader.loss {
                self.leader = best;
            }
        }

        let is_stuck = self.idle >= self.limit(PATIENCE);
        let is_spent = self.generations >= self.limit(GENERATIONS) || is_stuck && self.restarts >= self.limit(RESTARTS);
        // The margins may be more than the bounds allow, and the goals still within reach.
        let is_enough = self.leader.loss <= self.slack() || is_stuck && self.aim.is_promising(&self.leader.readings);
        if is_enough || is_spent {
            self.is_exhausted = !is_enough || self.generations >= self.limit(GENERATIONS);
            let changed = self.space.changed(&self.leader.point).into_iter();
            return self.compare(Stage::Rank, changed.map(|at| self.shrunk(&[at], 0.0)).collect());
        }
        if is_stuck {
            (self.restarts, self.idle) = (self.restarts + 1, 0);
            self.cma = Cma::new(self.space.shares(&self.leader.point), SIGMAS[2]);
        }
        self.breed();
    }

    fn shrunk(&self, which: &[usize], kept: f64) -> Point {
        self.space.shrunk(&self.leader.point, which, kept)
    }

    fn drop_changes(&mut self, without_each: &[Found]) {
        let mut order: Vec<_> = self.space.changed(&self.leader.point).into_iter().zip(without_each).collect();
        order.order_by(|a, b| a.1.loss.total_cmp(&b.1.loss));
        let order: Vec<_> = order.into_iter().map(|(at, _)| at).collect();
        let mut points: Vec<_> = (1..=order.len()).map(|count| self.shrunk(&order[..count], 0.0)).collect();

        // The changes that stay make up for those that go.
        let (slopes, origin) = (self.slopes(), self.origin());
        let mended = points.iter().zip(1..order.len()).map(|(point, count)| {
            let levels = slopes.carry(&origin.levels, &self.space.shares(&origin.point), &self.space.shares(point));
            let origin = Origin { point: point.clone(), levels, ranges: origin.ranges.clone() };
            slopes.mend(&self.space, &origin, &order[count..], CAUTIONS[1])
        });
        let mended: Vec<_> = mended.collect();
        points.extend(mended);
        self.compare(Stage::Drop, points);
    }

    /// The smallest change that does as well as the leader takes its place.
    fn simplify_on(&mut self, found: Vec<Found>) {
        let size = |own: &Found| self.space.size(&own.point);
        let allowed = self.leader.loss.max(self.slack());
        let rivals = found.into_iter().filter(|own| own.loss <= allowed && size(own) < size(&self.leader));
        let smaller = rivals.min_by(|a, b| size(a).total_cmp(&size(b)));
        let has_shrunk = smaller.map(|own| self.leader = own).is_some();

        let changed = self.space.changed(&self.leader.point);
        let walks = if let Stage::Walk(walks) = self.stage { walks + 1 } else { 0 };
        if self.stage == Stage::Drop {
            self.shrink();
        } else if self.aim.is_simulated() {
            self.measure(Stage::Screen, SCREEN_RUNS);
        } else if walks == 0 || has_shrunk && walks < MOST_WALKS {
            let parts = changed.iter().flat_map(|at| [0.0, 0.5, 0.8, 0.95, 0.99].map(|kept| self.shrunk(&[*at], kept)));
            let steps = changed.iter().map(|at| self.space.stepped_back(&self.leader.point, *at));
            self.compare(Stage::Walk(walks), parts.chain(steps).collect());
        } else {
            self.is_confirmed = true;
            self.measure(Stage::Judge, GOAL_RUNS);
        }
    }

    fn confirm_on(&mut self, found: Found) {
        // The slopes know nothing of limits, and may lead to where there are no figures.
        if let Some(point) = self.unmended.take().filter(|_| found.readings.iter().all(|own| own.figure().is_none())) {
            (self.leader.point, self.mends) = (point, MOST_MENDS);
            return self.measure(Stage::Screen, SCREEN_RUNS);
        }
        let is_last = self.is_exhausted || self.attempt + 1 == SEARCH_RUNS.len() || !self.aim.is_simulated();
        let is_reached = self.aim.is_reached(&found.readings);
        self.leader = found.clone();

        let has_passed = if self.stage == Stage::Screen { self.aim.is_promising(&found.readings) } else { is_reached };
        if self.stage == Stage::Judge && found.loss < self.nearest.loss {
            self.nearest = found.clone();
        }
        if !has_passed && self.aim.is_simulated() && self.mends < MOST_MENDS {
            let mended =
                self.slopes().mend(&self.space, &self.origin(), &self.space.changed(&found.point), MEND_CAUTION);
            if mended != found.point {
                (self.leader.point, self.unmended, self.mends) = (mended, Some(found.point), self.mends + 1);
                return self.measure(Stage::Screen, SCREEN_RUNS);
            }
        }
        match self.stage {
            Stage::Screen if has_passed || is_last => self.measure(Stage::Confirm, GOAL_RUNS),
            Stage::Confirm if is_reached || is_last => {
                self.is_confirmed = is_reached;
                self.measure(Stage::Judge, GOAL_RUNS);
            }
            Stage::Judge if is_reached && self.is_confirmed => (self.nearest, self.stage) = (found, Stage::Done),
            _ => {
                self.is_confirmed = false;
                if is_last {
                    return self.probe();
                }
                self.attempt += 1;
                self.begin(found, SIGMAS[1]);
            }
        }
    }

    fn probe(&mut self) {
        let mut points = vec![self.nearest.point.clone()];
        for (at, parameter) in self.space.parameters.iter().enumerate() {
            let reach = ((parameter.max - parameter.min) / 4.0).max(parameter.number.step);
            let least = if parameter.min > 0.0 { parameter.min / 2.0 } else { f64::MIN };
            let share = self.space.share(at, self.nearest.point[at]);
            let ends = [
                (Bound::Min, share <= 0.15, (parameter.min - reach).max(least)),
                (Bound::Max, share >= 0.85, parameter.max + reach),
            ];
            for (bound, _, beyond) in ends.into_iter().filter(|end| end.1 || parameter.min == parameter.max) {
                let mut point = self.nearest.point.clone();
                point[at] = parameter.number.snap(beyond);
                if !(parameter.min..=parameter.max).contains(&point[at]) {
                    self.blocked.push((at, bound));
                    points.push(point);
                }
            }
        }
        (self.stage, self.round) = (Stage::Probe, Round { points, seed: GOAL_SEED, runs: SCREEN_RUNS });
    }
}
