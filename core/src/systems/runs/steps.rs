//! The rows of a run: where it ends, and its HP and money on the way.

use super::Step;
use super::parts::{slot, span};
use crate::runs::{MapRules, Outcome, Room, Visit};
use crate::stats::{Counts, rate, tallies};

pub(super) fn is_defeat(visit: &Visit) -> bool {
    visit.outcome.is_some_and(|outcome| outcome != Outcome::Won)
}

tallies! {
    struct Row {
        deaths: [u32; 3],
        example: Option<u32>,
        hp: Counts,
        money: Counts,
    }



    /// Act by act, up to the last row that a run has reached.
    pub(super) struct Steps {
        rows: Vec<Row>,
    }
}

fn position(maps: &MapRules, act: u32, row: u32) -> usize {
    (act.saturating_sub(1) * (maps.rows + 1) + row) as usize
}

impl Steps {
    pub(super) fn add(&mut self, maps: &MapRules, run: u32, visit: &Visit) {
        let row = slot(&mut self.rows, position(maps, visit.act, visit.row));
        if is_defeat(visit) {
            let column = match visit.room {
                Room::Elite => 1,
                Room::Boss => 2,
                _ => 0,
            };
            row.deaths[column] += 1;
            row.example.get_or_insert(run);
        } else {
            row.hp.add(visit.hp);
            row.money.add(visit.money);
        }
    }

    pub(super) fn report(&self, maps: &MapRules, runs: u32) -> Vec<Step> {
        let unreached = Row::default();
        let places = (1..=maps.acts).flat_map(|act| (0..=maps.rows).map(move |row| (act, row)));
        let steps = places.map(|(act, row)| {
            let Row { deaths, example, hp, money } = self.rows.get(position(maps, act, row)).unwrap_or(&unreached);
            let ended = deaths.iter().sum();
            Step {
                act,
                row,
                reached: hp.total() + ended,
                ended: rate(ended, runs),
                deaths: *deaths,
                example: *example,
                hp: span(hp),
                money: span(money),
            }
        });
        steps.collect()
    }
}
