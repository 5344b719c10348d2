//! Rules that span several fields: hard limits, which refuse, and problems, which are listed.

use super::document::MOST_TICKS;
use super::{Spawn, Start};
use crate::math::SLACK;
use crate::param::{Path, Reason, Unit, path};
use crate::problem::{Code, Problem};
use crate::spawn::{Director, Event, Feedback};

impl Spawn {
    /// The limits that keep a run finite.
    pub(crate) fn check_limits(&self) -> Result<(), (Path, Reason)> {
        let ticks = ((self.duration - SLACK) / self.tick).ceil();
        if ticks > f64::from(MOST_TICKS) {
            return Err((path!(Spawn.duration), Reason::TooManyTicks { ticks, most: MOST_TICKS }));
        }

        let lasts_a_tick = |period: f64, owner: &Path, field| {
            if period + SLACK < self.tick {
                return Err((owner.field(field), Reason::ShorterThanTick { tick: self.tick }));
            }
            Ok(())
        };
        if let Some(director) = &self.director {
            let path = path!(Spawn.director);
            lasts_a_tick(director.interval, &path, Director::interval)?;
            lasts_a_tick(director.interval_min, &path, Director::interval_min)?;
            lasts_a_tick(director.interval_max, &path, Director::interval_max)?;

            if let Some(feedback) = &director.feedback {
                let path = path.field(Director::feedback);
                lasts_a_tick(feedback.every, &path, Feedback::every)?;
                if feedback.step * feedback.lerp >= 1.0 {
                    return Err((path.field(Feedback::step), Reason::AdjustmentTooLarge));
                }
            }
        }
        for (key, event) in self.events.keyed() {
            lasts_a_tick(event.every.unwrap_or(self.tick), &path!(Spawn.events[key]), Event::every)?;
        }
        Ok(())
    }

    /// What does not fit together. The simulator takes each of these in its stride.
    pub(crate) fn misfits(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        if self.players.is_empty() {
            problems.push(Problem::new(Code::NoPlayers, path!(Spawn.players)));
        }

        let reversed = |path: Path, name: &str, from: f64, to: f64| {
            let problem = Problem::new(Code::WindowReversed, path).text("name", name);
            problem.number("opens", from, Unit::Time).number("closes", to, Unit::Time)
        };
        for (key, enemy) in self.enemies.keyed().filter(|(_, enemy)| enemy.to < enemy.from) {
            problems.push(reversed(path!(Spawn.enemies[key].to), enemy.title(), enemy.from, enemy.to));
        }

        for ((key, event), planned) in self.events.keyed().zip(self.planned_events()) {
            let field = |name| path!(Spawn.events[key]).field(name);
            let name = self.enemy_title(&event.enemy);
            let is_timed = event.start == Start::At;

            if self.enemy_index(&event.enemy).is_none() {
                problems.push(Problem::new(Code::EnemyMissing, field(Event::enemy)).text("name", name));
            }
            problems.extend(Problem::partly_modelled(field(Event::unmodelled), name, [&event.unmodelled]));
            if planned.first > self.duration + SLACK {
                problems.push(Problem::new(Code::EventAfterEnd, field(event.start_field())).text("name", name));
            }
            if event.every.is_none() && (event.until.is_some() || event.times.is_some_and(|times| times > 1)) {
                problems.push(Problem::new(Code::RepeatWithoutEvery, field(Event::every)).text("name", name));
            }
            if let Some(until) = event.until.filter(|until| is_timed && event.every.is_some() && *until < event.at) {
                problems.push(reversed(field(Event::until), name, event.at, until));
            }
        }

        if let Some(director) = &self.director {
            let path = path!(Spawn.director);
            let mut check_order = |min: f64, max: f64, path: Path, unit| {
                if min > max {
                    let problem = Problem::new(Code::LimitsReversed, path);
                    problems.push(problem.number("min", min, unit).number("max", max, unit));
                }
            };
            check_order(director.skip_min, director.skip_max, path.field(Director::skip_max), Unit::Share);
            if let Some(feedback) = &director.feedback {
                let interval_max = path.field(Director::interval_max);
                check_order(director.interval_min, director.interval_max, interval_max, Unit::Seconds);
                let income_max = path.field(Director::feedback).field(Feedback::income_max);
                check_order(feedback.income_min, feedback.income_max, income_max, Unit::Factor);
            }
        }
        problems
    }
}
