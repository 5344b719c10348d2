//! When events fire, as far as that is known before a study.

use super::document::{DAY, MOST_TICKS};
use super::simulator::{Observer, Progress};
use super::{Model, Player, Spawn, Start};
use crate::math::SLACK;

/// A rehearsal is played by this many of the players, each this many spreads below the usual skill.
const MOST_REHEARSING: usize = 16;
const BAD_DAY: f64 = 3.0;
/// However wide the spread, nobody rehearses with less skill.
const LEAST_SKILL: f64 = 0.25;

/// When an event fires if nothing has to be cleared first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Planned {
    pub first: f64,
    pub last: f64,
    /// Repeats outside the run are not counted.
    pub firings: u32,
    /// Whether it waits for a clearing, or follows an event that does. Then these times are only the earliest.
    pub awaits_clearing: bool,
}

impl Spawn {
    /// By the events' positions.
    pub fn planned_events(&self) -> Vec<Planned> {
        let (mut previous_end, mut awaits_clearing) = (0.0, false);
        let planned = self.events.iter().enumerate().map(|(index, event)| {
            let event = event.ending_by_default_at(self.duration);
            let start = if event.start == Start::At { event.at } else { previous_end + event.delay };
            let due_by = |time: f64| {
                let time = event.until.map_or(time, |until| until.min(time));
                let fitting = event.every.map_or(1, |every| (((time - start + SLACK) / every).floor() + 1.0) as u32);
                fitting.min(event.times.unwrap_or(u32::MAX))
            };
            let last_of = |count: u32| event.firing(start, count.saturating_sub(1)).unwrap_or(start);

            awaits_clearing = match event.start {
                Start::At => false,
                Start::AfterEnd => awaits_clearing,
                Start::AfterClear => index > 0,
            };
            // The next event waits for firings that lie past the end of the run, too.
            previous_end = last_of(due_by(f64::INFINITY)).max(0.0);
            let (missed, due) = (event.missed(start), due_by(self.duration));
            let first = event.firing(start, missed).filter(|_| missed < due).unwrap_or(start);
            Planned { first, last: last_of(due), firings: due.saturating_sub(missed), awaits_clearing }
        });
        planned.collect()
    }

    /// The time of the last firing, were the run long enough. Where waves wait for a clearing it is rehearsed, and is
    /// that of the slowest player on a bad day. Waves that nobody reaches in the longest run count as planned.
    pub(crate) fn last_firing(&self) -> f64 {
        let planned = self.planned_events();
        let last_planned = planned.iter().map(|planned| planned.last).fold(0.0, f64::max);
        if !planned.iter().any(|planned| planned.awaits_clearing) {
            return last_planned;
        }

        let mut longer = self.clone();
        longer.events.iter_mut().for_each(|event| *event = event.ending_by_default_at(self.duration));
        let longest = (self.tick * f64::from(MOST_TICKS)).min(DAY);
        loop {
            let rehearsals = self.players.iter().take(MOST_REHEARSING).map(|player| longer.rehearse(player));
            let rehearsals: Vec<_> = rehearsals.collect();
            if rehearsals.iter().all(|rehearsal| rehearsal.is_whole) || longer.duration >= longest {
                let times = rehearsals.iter().map(|rehearsal| f64::from(rehearsal.last_tick) * self.tick);
                return times.fold(last_planned, f64::max);
            }
            longer.duration = (longer.duration * 4.0).min(longest);
        }
    }

    /// One run in which the player takes no harm.
    fn rehearse(&self, player: &Player) -> Rehearsal {
        let skill = libm::exp(-BAD_DAY * player.spread).max(LEAST_SKILL);
        let mut rehearsal = Rehearsal::default();
        Model::new(self, &Player { dodge: 1.0, ..player.clone() }).run_with_skill(1, 0, skill, &mut rehearsal);
        rehearsal
    }
}

#[derive(Default)]
struct Rehearsal {
    /// That of the last firing.
    last_tick: u32,
    /// Whether every event has ended.
    is_whole: bool,
}

impl Observer for Rehearsal {
    fn fired(&mut self, tick: u32, _: usize, _: u32) {
        self.last_tick = tick;
    }

    fn events_ended(&mut self, _: u32, events: &[Progress]) {
        self.is_whole = events.iter().all(|event| event.ended.is_some());
    }
}
