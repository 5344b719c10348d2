//! The tally of whole runs.

use std::collections::BTreeMap;

use super::encounters::{Encounters, Meeting};
use super::meter::Meter;
use super::parts::{Outcomes, Rooms, outcome};
use super::steps::Steps;
use super::{RunMetric, RunsReport};
use crate::runs::{Bot, Outcome, Room, Runs, Setup, Stall};
use crate::stats::{Figure, Ratio, Sums, rate, tallies};

tallies! {
    pub(super) struct WholeRuns {
        outcomes: Outcomes,
        jobs: BTreeMap<usize, Outcomes>,
        first_victory: Option<u32>,
        first_stalls: [Option<u32>; Stall::ALL.len()],
        nodes: Sums,
        bosses: Sums,
        money: Sums,
        deck_size: Sums,
        souls: Sums,
        turns: Ratio,
        hp_lost: Ratio,
        rooms: Rooms,
        steps: Steps,
        pub encounters: Encounters,
    }
}

impl WholeRuns {
    pub(super) fn play(&mut self, meter: &mut Meter, bot: Bot, setup: &Setup, run: u32) {
        let maps = &meter.model.runs.maps;
        let (mut rooms, mut fights, mut bosses) = (Vec::new(), Vec::new(), 0);
        let (mut turns, mut hp_lost) = (Sums::default(), Sums::default());
        let game = meter.play(bot, setup, run, |visit| {
            rooms.push(visit.room);
            self.steps.add(maps, run, visit);
            if let Some(fight) = Meeting::of(visit) {
                bosses += u32::from(visit.room == Room::Boss && visit.outcome == Some(Outcome::Won));
                turns.add(visit.turns);
                hp_lost.add(visit.hp_lost);
                fights.push(fight);
            }
        });

        let outcome = outcome(&game);
        self.outcomes.add(outcome);
        if let Some(job) = game.job {
            self.jobs.entry(job).or_default().add(outcome);
        }
        match outcome {
            Outcome::Won => _ = self.first_victory.get_or_insert(run),
            Outcome::Stalled(stall) => _ = self.first_stalls[stall as usize].get_or_insert(run),
            Outcome::Lost => {}
        }

        self.nodes.add(rooms.len() as u32);
        self.bosses.add(bosses);
        self.money.add(game.money);
        self.deck_size.add(game.deck.len() as u32);
        self.souls.add(game.souls);
        self.turns.add(&turns);
        self.hp_lost.add(&hp_lost);
        self.rooms.add(&rooms);
        self.encounters.add(run, fights);
    }

    pub(super) fn report(&self, runs: &Runs, class: usize) -> RunsReport {
        let stalls = self.outcomes.stalls().into_iter();
        let stalls = stalls.filter_map(|(stall, count)| Some((stall, count, self.first_stalls[stall as usize]?)));
        let can_be_won = runs.can_be_won();
        let figure = |metric: &RunMetric| self.figure(*metric).filter(|_| can_be_won || *metric != RunMetric::Won);
        let won_as = |job| self.jobs.get(&job).filter(|_| can_be_won).map(Outcomes::won);
        RunsReport {
            metrics: RunMetric::ALL.iter().map(figure).collect(),
            jobs: runs.jobs_of(class).map(|job| (job, won_as(job))).collect(),
            steps: self.steps.report(&runs.maps, self.outcomes.count),
            encounters: self.encounters.report(),
            rooms: self.rooms.report(),
            stalls: stalls.collect(),
            example_victory: self.first_victory,
        }
    }

    fn figure(&self, metric: RunMetric) -> Option<Figure> {
        match metric {
            RunMetric::Won => Some(self.outcomes.won()),
            RunMetric::Nodes => self.nodes.figure(),
            RunMetric::Bosses => self.bosses.figure(),
            RunMetric::Turns => self.turns.figure(),
            RunMetric::HpLost => self.hp_lost.figure(),
            RunMetric::Money => self.money.figure(),
            RunMetric::DeckSize => self.deck_size.figure(),
            RunMetric::Souls => self.souls.figure(),
            RunMetric::Stalled => {
                Some(rate(self.outcomes.stalls().iter().map(|(_, count)| count).sum(), self.outcomes.count))
            }
        }
    }
}
