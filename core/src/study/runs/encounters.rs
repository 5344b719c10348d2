//! The fights of whole runs, by their enemies.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Encounter;
use super::steps::is_defeat;
use crate::runs::{Room, Visit};
use crate::stats::{Sums, rate};

/// A large roster has more encounters than memory holds. This many are followed, in equal parts for each act's
/// combats, elites and bosses.
pub(super) const MOST_FOLLOWED: u32 = 4_500;
const MOST_REPORTED: usize = 500;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Meetings {
    /// The run and the row.
    first: (u32, u32),
    first_death: Option<u32>,
    deaths: u32,
    hp_lost: Sums,
    turns: Sums,
}

impl Meetings {
    fn merge(&mut self, later: &Self) {
        self.first_death = self.first_death.or(later.first_death);
        self.deaths += later.deaths;
        self.hp_lost.merge(&later.hp_lost);
        self.turns.merge(&later.turns);
    }
}

/// By the act and the room, and then by the sorted enemies.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Encounters(BTreeMap<(u32, Room), BTreeMap<Vec<usize>, Meetings>>);

impl Encounters {
    pub(super) fn add(&mut self, run: u32, visit: &Visit) {
        let died = is_defeat(visit);
        let mut meeting = Meetings {
            first: (run, visit.row),
            first_death: died.then_some(run),
            deaths: died.into(),
            hp_lost: Sums::default(),
            turns: Sums::default(),
        };
        meeting.hp_lost.add(visit.hp_lost);
        meeting.turns.add(visit.turns);

        let mut enemies = visit.enemies.to_vec();
        enemies.sort_unstable();
        let group = self.0.entry((visit.act, visit.room)).or_default();
        group.entry(enemies).and_modify(|known| known.merge(&meeting)).or_insert(meeting);
    }

    pub(super) fn merge(&mut self, later: Self) {
        for (place, later) in later.0 {
            let group = self.0.entry(place).or_default();
            for (enemies, meetings) in later {
                group.entry(enemies).and_modify(|known| known.merge(&meetings)).or_insert(meetings);
            }
        }
    }

    /// Keeps those that were met first. In a tally that begins with run 0, one that is dropped can never come back,
    /// so those that stay have all their fights, wherever the batches ended.
    pub(super) fn thin(&mut self, acts: u32) {
        let most = (MOST_FOLLOWED / (3 * acts.max(1))) as usize;
        for group in self.0.values_mut().filter(|group| group.len() > most) {
            let mut firsts: Vec<_> = group.values().map(|meetings| meetings.first).collect();
            let cut = *firsts.select_nth_unstable(most).1;
            group.retain(|_, meetings| meetings.first < cut);
        }
    }

    pub(super) fn report(&self) -> Vec<Encounter> {
        let mut all: Vec<_> =
            self.0.iter().flat_map(|(place, group)| group.iter().map(move |entry| (*place, entry))).collect();
        all.sort_by_key(|(_, (_, meetings))| Reverse((meetings.deaths, meetings.turns.count())));

        let encounters = all.into_iter().take(MOST_REPORTED).filter_map(|((act, room), (enemies, meetings))| {
            Some(Encounter {
                act,
                room,
                enemies: enemies.clone(),
                deaths: meetings.deaths,
                lethality: rate(meetings.deaths, meetings.turns.count()),
                hp_lost: meetings.hp_lost.figure()?,
                turns: meetings.turns.figure()?,
                example: meetings.first_death.unwrap_or(meetings.first.0),
            })
        });
        encounters.collect()
    }
}
