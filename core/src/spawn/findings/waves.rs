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
    pub firings: u32,
}

impl Spawn {
    /// By the events' positions.
    pub fn planned_events(&self) -> Vec<Planned> {
        let mut previous_end = 0.0;
        let planned = self.events.iter().map(|event| {
            let first = if event.start == Start::At { event.at } else { previous_end + event.delay };
            let until = event.until.map_or(self.duration, |until| until.min(self.duration));
            let fitting = event.every.map_or(1, |every| (((until - first + SLACK) / every).floor() + 1.0) as u32);
            let firings = fitting.min(event.times.unwrap_or(u32::MAX));

            previous_end = event.firing(first, firings.saturating_sub(1)).unwrap_or(first);
            Planned { first, last: previous_end, firings }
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

        let stands_out = |index: usize| {
            let neighbours = match index {
                0 => [1, 2],
                _ if index == last => [last - 1, last - 2],
                _ => [index - 1, index + 1],
            };
            let hp = waves[index].4;
            let is_hard = index < last && neighbours.iter().all(|other| hp > waves[*other].4 * OUT_OF_LINE);
            let is_easy = index > 0 && neighbours.iter().all(|other| hp < waves[*other].4 / OUT_OF_LINE);
            (is_hard || is_easy).then_some(neighbours.map(|other| &waves[other]))
        };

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
