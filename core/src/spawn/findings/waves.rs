//! The timetable as it is written, and waves that stand out in it.

use crate::math::SLACK;
use crate::param::Unit;
use crate::problem::{Code, Problem};
use crate::spawn::{Spawn, Start, paths};

/// A wave is out of line when its hit points are this many times those of both neighbours, or that fraction of them.
const OUT_OF_LINE: f64 = 3.0;

/// When an event fires if nothing has to be cleared first. One that waits for a clearing can only be later.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Planned {
    pub first: f64,
    pub last: f64,
    /// Repeats outside the run are not counted.
    pub firings: u32,
}

impl Spawn {
    /// By the events' positions.
    pub fn planned_events(&self) -> Vec<Planned> {
        let mut previous_end = 0.0;
        let planned = self.events.iter().map(|event| {
            let event = event.ending_by_default_at(self.duration);
            let start = if event.start == Start::At { event.at } else { previous_end + event.delay };
            let due_by = |time: f64| {
                let time = event.until.map_or(time, |until| until.min(time));
                let fitting = event.every.map_or(1, |every| (((time - start + SLACK) / every).floor() + 1.0) as u32);
                fitting.min(event.times.unwrap_or(u32::MAX))
            };
            let last_of = |count: u32| event.firing(start, count.saturating_sub(1)).unwrap_or(start);

            // The next event waits for firings that lie past the end of the run, too.
            previous_end = last_of(due_by(f64::INFINITY)).max(0.0);
            let (missed, due) = (event.missed(start), due_by(self.duration));
            let first = event.firing(start, missed).filter(|_| missed < due).unwrap_or(start);
            Planned { first, last: last_of(due), firings: due.saturating_sub(missed) }
        });
        planned.collect()
    }

    /// A single enemy is a boss, not a wave. A gentle first wave and a hard last one are what designers intend.
    pub(super) fn waves_out_of_line(&self) -> Vec<Problem> {
        let waves = self.events.keyed().zip(self.planned_events()).filter_map(|((key, event), planned)| {
            let enemy = &self.enemies[self.enemy_index(&event.enemy)?];
            let heads = f64::from(event.count) * f64::from(planned.firings);
            let hp = heads * enemy.hp * event.hp_multiplier;
            (heads > 1.0 && hp > 0.0).then_some((key, event, enemy, planned, hp))
        });
        let mut waves: Vec<_> = waves.collect();
        waves.sort_by(|a, b| a.3.first.total_cmp(&b.3.first));
        let Some(last) = waves.len().checked_sub(1).filter(|last| *last >= 2) else { return Vec::new() };

        let neighbours = |index: usize| match index {
            0 => [1, 2],
            _ if index == last => [last - 1, last - 2],
            _ => [index - 1, index + 1],
        };
        let dwarfs = |one: usize, other: usize| waves[one].4 > waves[other].4 * OUT_OF_LINE;
        let is_hard = |index: usize| index < last && neighbours(index).iter().all(|other| dwarfs(index, *other));
        // A wave that is small only beside one that is out of line is not at fault.
        let is_easy =
            |index: usize| index > 0 && neighbours(index).iter().all(|other| dwarfs(*other, index) && !is_hard(*other));
        let stands_out =
            |index: usize| (is_hard(index) || is_easy(index)).then(|| neighbours(index).map(|other| &waves[other]));

        let findings = waves.iter().enumerate().filter_map(|(index, &(key, event, enemy, planned, hp))| {
            let [left, right] = stands_out(index)?;
            let usual_multiplier = (left.1.hp_multiplier * right.1.hp_multiplier).sqrt();
            let is_multiplier_odd = !(0.5..=2.0).contains(&(event.hp_multiplier / usual_multiplier));
            let path = paths::events().row(key).field(if is_multiplier_odd { "hp_multiplier" } else { "count" });

            let finding = Problem::new(Code::WaveOutOfLine, path).during(planned.first, planned.last);
            let finding = finding.text("name", enemy.title()).number("hp", hp, Unit::Plain);
            Some(finding.number("left", left.4, Unit::Plain).number("right", right.4, Unit::Plain))
        });
        findings.collect()
    }
}
