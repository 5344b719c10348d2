//! The searches for one family of goals.
//!
//! The first is for all its goals. If that fails, the goals that are within their ranges are kept there, and the others
//! are taken up one by one in their order: each alone, and then together with the kept ones if it upsets them.

use super::aim::Aim;
use super::search::{Found, Round, Search};
use super::space::Space;
use super::{Bound, TunePhase, UnmetGoal};
use crate::rng::{Purpose, Stream};
use crate::study::{GOAL_RUNS, GOAL_SEED, Reading};

/// The parameters, by their positions, whose bounds are in the way.
type Blocked = Vec<(usize, Bound)>;

enum Step {
    All,
    Alone(usize),
    /// With what stands in its way if this fails.
    Together(usize, UnmetGoal),
    /// Every goal is judged on what a search found for this one.
    Review(usize, Round),
    Done,
}

pub(super) struct Campaign {
    pub space: Space,
    pub aim: Aim,
    seed: u32,
    searches: u32,
    step: Step,
    search: Search,
    /// The result so far. Its goals that are within their ranges are the kept ones.
    result: Found,
    is_confirmed: bool,
    /// Where the first search failed.
    compromise: Option<(Found, Blocked)>,
    pub obstacles: Vec<UnmetGoal>,
    pub blocked: Blocked,
}

impl Campaign {
    /// `before` has the aim's figures for the project as it is, judged as goals are.
    pub(super) fn new(space: Space, aim: Aim, before: Vec<Reading>, seed: u32) -> Self {
        let result = Found { point: space.start.clone(), loss: aim.shortfall(&before), readings: before.clone() };
        let search = Search::new(space.clone(), aim.clone(), before, stream(seed, &aim, 0));
        let step = if search.phase() == TunePhase::Done { Step::Done } else { Step::All };
        let (compromise, obstacles, blocked) = Default::default();
        Self { space, aim, seed, searches: 0, step, search, result, is_confirmed: true, compromise, obstacles, blocked }
    }

    pub(super) fn phase(&self) -> TunePhase {
        match self.step {
            Step::Done => TunePhase::Done,
            Step::Review(..) => TunePhase::Confirming,
            _ => self.search.phase(),
        }
    }

    /// Whether it is done, and has either changed nothing or confirmed its change.
    pub(super) fn is_settled(&self) -> bool {
        self.phase() == TunePhase::Done && self.is_confirmed
    }

    /// The best point so far, with the figures of all goals.
    pub(super) fn best(&self) -> &Found {
        if matches!(self.step, Step::All) { self.search.best() } else { &self.result }
    }

    /// What to measure next.
    pub(super) fn round(&self) -> (&Aim, &Round) {
        if let Step::Review(_, round) = &self.step {
            (&self.aim, round)
        } else {
            (&self.search.aim, &self.search.round)
        }
    }

    /// Takes the figures of the round's points, and sets the next round.
    pub(super) fn learn(&mut self, mut readings: Vec<Vec<Reading>>) {
        if let Step::Review(goal, _) = self.step {
            return self.review(goal, readings.pop().unwrap_or_default());
        }
        self.search.learn(readings);
        if self.search.phase() != TunePhase::Done {
            return;
        }

        let (found, blocked) = (self.search.nearest.clone(), self.search.blocked.clone());
        let has_succeeded = self.search.aim.held(&found.readings).len() == self.search.aim.targets.len();
        match std::mem::replace(&mut self.step, Step::Done) {
            Step::All if has_succeeded || self.aim.targets.len() == 1 => {
                self.obstacles.extend((!has_succeeded).then(|| self.obstacle(0, &found.readings[0], &[])));
                (self.result, self.is_confirmed, self.blocked) = (found, self.search.is_settled(), blocked);
            }
            Step::All => {
                self.compromise = Some((found, blocked));
                self.take_up(0);
            }
            Step::Alone(goal) | Step::Together(goal, _) if has_succeeded => {
                self.step = Step::Review(goal, Round { points: vec![found.point], seed: GOAL_SEED, runs: GOAL_RUNS });
            }
            Step::Alone(goal) => self.set_aside(goal, self.obstacle(goal, &found.readings[0], &[]), blocked),
            Step::Together(goal, obstacle) => self.set_aside(goal, obstacle, blocked),
            Step::Review(..) | Step::Done => {}
        }
    }

    fn kept(&self) -> Vec<usize> {
        self.aim.held(&self.result.readings)
    }

    /// Goes on with the first goal from this position that is not kept.
    fn take_up(&mut self, from: usize) {
        let kept = self.kept();
        match (from..self.aim.targets.len()).find(|goal| !kept.contains(goal)) {
            Some(goal) => self.set_out(Step::Alone(goal), &[goal]),
            None => self.conclude(),
        }
    }

    /// A search for some goals, from the result so far. One of them is outside its range.
    fn set_out(&mut self, step: Step, goals: &[usize]) {
        let aim = Aim::new(goals.iter().map(|goal| self.aim.targets[*goal].clone()).collect());
        let known = || self.aim.figures.iter().zip(&self.result.readings);
        let before = aim.figures.iter().filter_map(|name| Some(known().find(|(own, _)| *own == name)?.1.clone()));
        let before = before.collect();

        self.searches += 1;
        let stream = stream(self.seed, &self.aim, self.searches);
        let space = Space::starting_at(self.space.parameters.clone(), self.result.point.clone());
        (self.step, self.search) = (step, Search::new(space, aim, before, stream));
    }

    fn review(&mut self, goal: usize, readings: Vec<Reading>) {
        let (mut wanted, held) = (self.kept(), self.aim.held(&readings));
        let rivals: Vec<_> = wanted.iter().copied().filter(|own| !held.contains(own)).collect();
        if rivals.is_empty() {
            self.result =
                Found { point: self.search.nearest.point.clone(), loss: self.aim.shortfall(&readings), readings };
            self.is_confirmed &= self.search.is_settled();
            return self.take_up(goal + 1);
        }

        let obstacle = self.obstacle(goal, &readings[goal], &rivals);
        wanted.push(goal);
        match &self.compromise {
            // That was the first search.
            Some((_, blocked)) if wanted.len() == self.aim.targets.len() => {
                self.set_aside(goal, obstacle, blocked.clone())
            }
            _ => self.set_out(Step::Together(goal, obstacle), &wanted),
        }
    }

    fn obstacle(&self, goal: usize, alone: &Reading, rivals: &[usize]) -> UnmetGoal {
        let target = |goal: &usize| self.aim.targets[*goal].clone();
        UnmetGoal { goal: target(&goal), alone: alone.clone(), rivals: rivals.iter().map(target).collect() }
    }

    fn set_aside(&mut self, goal: usize, obstacle: UnmetGoal, blocked: Blocked) {
        self.obstacles.push(obstacle);
        self.blocked.extend(blocked);
        self.blocked.sort_unstable();
        self.blocked.dedup();
        self.take_up(goal + 1);
    }

    /// The compromise is the result after all, if it is nearer and no goal stands worse there.
    fn conclude(&mut self) {
        let compromise = self.compromise.take();
        let is_better = |found: &Found| {
            let mut goals = self.aim.targets.iter().zip(&found.readings).zip(&self.result.readings);
            let held = self.aim.held(&found.readings);
            found.loss < self.result.loss
                && self.kept().iter().all(|goal| held.contains(goal))
                && goals.all(|((target, there), here)| target.status(there) <= target.status(here))
        };
        if let Some((found, _)) = compromise.filter(|(found, _)| is_better(found)) {
            (self.result, self.is_confirmed) = (found, false);
        }

        // A change for a later goal can bring an earlier one within its range.
        let kept: Vec<_> = self.kept().into_iter().map(|goal| &self.aim.targets[goal]).collect();
        self.obstacles.retain(|own| !kept.contains(&&own.goal));
        self.blocked.retain(|_| !self.obstacles.is_empty());
        self.step = Step::Done;
    }
}

fn stream(seed: u32, aim: &Aim, search: u32) -> Stream {
    Stream::new(seed, aim.system() as u32 + (search << 8), Purpose::Tuner)
}
