//! Careers: run after run, with the souls spent in between.

use serde::{Deserialize, Serialize};

use super::meter::Meter;
use super::parts::{Outcomes, PERCENTILES, outcome, slot};
use super::{CareerReport, CareerRun, MOST_CAREER_RUNS, Milestone};
use crate::runs::{Bot, Outcome, Profile, Runs, Setup};
use crate::stats::{Counts, Merge, Sums, rate, tallies};

#[derive(Clone, Copy)]
pub(super) struct CareerPlan {
    pub bot: Bot,
    pub class: usize,
    pub ascension: u32,
    pub length: u32,
    pub climbs: bool,
}

/// A career so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Career {
    profile: Profile,
    /// Souls, spent or not.
    earned: u32,
}

tallies! {
    /// The same run of every career.
    struct Stage {
        outcomes: Outcomes,
        souls: Sums,
        unlocks: Sums,
        ascension: Sums,
    }

    /// A milestone's counts are of the runs that it took, in the careers that got there.
    pub(super) struct Careers {
        stages: Vec<Stage>,
        first_victory: Counts,
        every_unlock: Counts,
        unlocks: Vec<Counts>,
    }
}

impl Stage {
    fn report(&self, can_be_won: bool) -> Option<CareerRun> {
        Some(CareerRun {
            won: can_be_won.then(|| self.outcomes.won()),
            souls: self.souls.figure()?,
            unlocks: self.unlocks.figure()?,
            ascension: self.ascension.figure()?,
        })
    }
}

impl Careers {
    /// Begins a career or goes on with it. Gives it back if the meter is spent first.
    pub(super) fn play(
        &mut self,
        meter: &mut Meter,
        plan: CareerPlan,
        index: u32,
        begun: Option<Career>,
    ) -> Option<Career> {
        let CareerPlan { bot, class, ascension: first_level, length, climbs } = plan;
        let runs = &meter.model.runs;
        let Career { mut profile, mut earned } = begun.unwrap_or_else(|| self.begin(runs));

        for run in profile.runs..length.clamp(1, MOST_CAREER_RUNS) {
            if meter.is_spent() {
                return Some(Career { profile, earned });
            }
            let ascension = if climbs { profile.ascension.max(first_level) } else { first_level };
            let setup = Setup { class, ascension, unlocks: profile.unlocks(runs), ..Setup::default() };
            // A run has the same luck whatever the career's length.
            let game = meter.play(bot, &setup, index * MOST_CAREER_RUNS + run, |_| {});

            profile.record(runs, &game, ascension);
            earned = earned.saturating_add(game.souls);
            if outcome(&game) == Outcome::Won && profile.victories == 1 {
                self.first_victory.add(profile.runs);
            }
            let owned = self.shop(runs, &mut profile, &setup.unlocks);

            let stage = slot(&mut self.stages, run as usize);
            stage.outcomes.add(outcome(&game));
            stage.souls.add(earned);
            stage.unlocks.add(owned as u32);
            stage.ascension.add(ascension);
        }
        None
    }

    /// What is free is taken before the first run.
    fn begin(&mut self, runs: &Runs) -> Career {
        let mut career = Career::default();
        if runs.unlocks.is_empty() {
            self.every_unlock.add(0);
        }
        self.shop(runs, &mut career.profile, &[]);
        career
    }

    /// Buys all that it can, the cheapest first, and gives the number that are owned afterwards.
    fn shop(&mut self, runs: &Runs, profile: &mut Profile, before: &[usize]) -> usize {
        let mut wanted: Vec<_> = (0..runs.unlocks.len()).filter(|unlock| !before.contains(unlock)).collect();
        wanted.sort_by_key(|unlock| runs.unlocks[*unlock].price);
        for unlock in &wanted {
            profile.buy(runs, *unlock);
        }

        let owned = profile.unlocks(runs);
        for unlock in wanted.iter().filter(|unlock| owned.contains(unlock)) {
            slot(&mut self.unlocks, *unlock).add(profile.runs);
        }
        if !wanted.is_empty() && owned.len() == runs.unlocks.len() {
            self.every_unlock.add(profile.runs);
        }
        owned.len()
    }

    pub(super) fn report(&self, runs: &Runs, careers: u32) -> CareerReport {
        let milestone = |counts: &Counts| Milestone {
            reached: rate(counts.total(), careers),
            runs: PERCENTILES.map(|percent| counts.percentile(percent, careers).map(|runs| runs as u32)),
        };
        let (never, can_be_won) = (Counts::default(), runs.can_be_won());
        let mut outcomes = Outcomes::default();
        self.stages.iter().for_each(|stage| outcomes.merge(&stage.outcomes));

        CareerReport {
            runs: self.stages.iter().filter_map(|stage| stage.report(can_be_won)).collect(),
            first_victory: can_be_won.then(|| milestone(&self.first_victory)),
            every_unlock: milestone(&self.every_unlock),
            unlocks: (0..runs.unlocks.len()).map(|at| milestone(self.unlocks.get(at).unwrap_or(&never))).collect(),
            stalls: outcomes.stalls(),
        }
    }
}
