//! The fights of whole runs, by their enemies.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Encounter;
use super::steps::is_defeat;
use crate::order::Order;
use crate::runs::{Room, Visit};
use crate::stats::{Merge, Ratio, Sums, tallies};

/// A large roster has more encounters than memory holds. This many are followed, in equal parts for each act's
/// combats, elites and bosses.
pub(super) const MOST_FOLLOWED: u32 = 4_500;
const MOST_REPORTED: usize = 500;

tallies! {
    /// The fights of one run share its deck, so the run is the unit of every interval.
    struct Meetings {
        /// The run and the row.
        first: Option<(u32, u32)>,
        first_death: Option<u32>,
        fights: u32,
        deaths: u32,
        lost: Ratio,
        hp_lost: Ratio,
        turns: Ratio,
    }

    pub(super) struct Encounters {
        /// By the act and the room, and then by the sorted enemies.
        met: BTreeMap<(u32, Room), BTreeMap<Vec<usize>, Meetings>>,
    }
}

impl Meetings {
    /// Of the fights of one run with one encounter, in their order.
    fn new(run: u32, fights: &[Meeting]) -> Self {
        let ratio = |value: fn(&Meeting) -> i64| {
            let (mut sums, mut ratio) = (Sums::default(), Ratio::default());
            fights.iter().for_each(|fight| sums.add(value(fight)));
            ratio.add(&sums);
            ratio
        };
        let died = fights.iter().any(|fight| fight.is_defeat);
        Self {
            first: Some((run, fights[0].row)),
            first_death: died.then_some(run),
            fights: fights.len() as u32,
            deaths: died.into(),
            lost: ratio(|fight| fight.is_defeat.into()),
            hp_lost: ratio(|fight| fight.hp_lost.into()),
            turns: ratio(|fight| fight.turns.into()),
        }
    }
}

/// One fight of a run.
pub(super) struct Meeting {
    /// The act and the room.
    pub place: (u32, Room),
    /// Sorted.
    pub enemies: Vec<usize>,
    pub row: u32,
    pub is_defeat: bool,
    pub turns: u32,
    pub hp_lost: i32,
}

impl Meeting {
    /// `None` where there was no fight.
    pub(super) fn of(visit: &Visit) -> Option<Self> {
        let Visit { act, row, room, turns, hp_lost, .. } = *visit;
        let mut enemies = visit.enemies.to_vec();
        enemies.sort_unstable();
        (!enemies.is_empty()).then(|| Self {
            place: (act, room),
            enemies,
            row,
            is_defeat: is_defeat(visit),
            turns,
            hp_lost,
        })
    }
}

impl Encounters {
    /// Adds all the fights of one run.
    pub(super) fn add(&mut self, run: u32, mut fights: Vec<Meeting>) {
        fights.sort_unstable_by(|a, b| (a.place, &a.enemies, a.row).cmp(&(b.place, &b.enemies, b.row)));
        for same in fights.chunk_by_mut(|a, b| a.place == b.place && a.enemies == b.enemies) {
            let meetings = Meetings::new(run, same);
            let known = self.met.entry(same[0].place).or_default().entry(std::mem::take(&mut same[0].enemies));
            known.and_modify(|known| known.merge(&meetings)).or_insert(meetings);
        }
    }

    /// Keeps those that were met first. In a tally that begins with run 0, one that is dropped can never come back,
    /// so those that stay have all their fights, wherever the batches ended.
    pub(super) fn thin(&mut self, acts: u32) {
        let most = (MOST_FOLLOWED / (3 * acts.max(1))) as usize;
        for group in self.met.values_mut().filter(|group| group.len() > most) {
            let mut firsts: Vec<_> = group.values().map(|meetings| meetings.first).collect();
            let cut = *firsts.select_nth_unstable(most).1;
            group.retain(|_, meetings| meetings.first < cut);
        }
    }

    pub(super) fn report(&self) -> Vec<Encounter> {
        let mut all: Vec<_> =
            self.met.iter().flat_map(|(place, group)| group.iter().map(move |entry| (*place, entry))).collect();
        all.order_by_key(|(_, (_, meetings))| Reverse((meetings.deaths, meetings.fights)));

        let encounters = all.into_iter().take(MOST_REPORTED).filter_map(|((act, room), (enemies, meetings))| {
            Some(Encounter {
                act,
                room,
                enemies: enemies.clone(),
                deaths: meetings.deaths,
                lethality: meetings.lost.share()?,
                hp_lost: meetings.hp_lost.figure()?,
                turns: meetings.turns.figure()?,
                example: meetings.first_death.unwrap_or(meetings.first?.0),
            })
        });
        encounters.collect()
    }
}
