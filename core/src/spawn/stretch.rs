//! The same design over a longer or a shorter run.

use super::{Phase, Spawn};
use crate::curve::Curve;
use crate::math::{SLACK, tidy};

impl Spawn {
    /// The system with a run of this positive length, and every moment and curve moved in proportion.
    ///
    /// Lengths of time, such as intervals, delays and warnings, stay as they are.
    pub fn stretched(&self, duration: f64) -> Spawn {
        let mut spawn = self.clone();
        if duration == self.duration {
            return spawn;
        }
        let stretch = Stretch::by(duration / self.duration);
        spawn.duration = duration;
        spawn.notes.assumed.retain(|field| *field != "duration");

        stretch.curve(&mut spawn.hp_scale);
        for phase in spawn.phases.iter_mut() {
            stretch.moment(&mut phase.from);
        }
        for enemy in spawn.enemies.iter_mut() {
            stretch.moment(&mut enemy.from);
            stretch.moment(&mut enemy.to);
        }
        for event in spawn.events.iter_mut() {
            stretch.moment(&mut event.at);
            event.until.iter_mut().for_each(|until| stretch.moment(until));
        }
        for player in spawn.players.iter_mut() {
            stretch.curve(&mut player.dps);
        }
        if let Some(director) = &mut spawn.director {
            stretch.curve(&mut director.income);
            director.target.iter_mut().chain(&mut director.max_idle).for_each(|curve| stretch.curve(curve));
        }
        spawn
    }
}

struct Stretch {
    factor: f64,
    /// The hard limits of a moment.
    earliest: f64,
    latest: f64,
}

impl Stretch {
    fn by(factor: f64) -> Self {
        let limits = Phase::declare().field("from").and_then(|from| Some(from.number()?.limits));
        let (earliest, latest) = limits.unwrap_or((f64::MIN, f64::MAX));
        Self { factor, earliest, latest }
    }

    fn moment(&self, time: &mut f64) {
        *time = tidy(*time * self.factor).clamp(self.earliest, self.latest);
    }

    /// Keys that rounding or a limit brings together are moved just apart.
    fn curve(&self, curve: &mut Curve) {
        *curve = curve.stretched(self.factor);
        let mut times: Vec<&mut f64> = curve.keys.iter_mut().map(|key| &mut key.x).collect();

        let mut floor = self.earliest;
        for time in &mut times {
            **time = time.max(floor);
            floor = **time + SLACK;
        }
        let mut ceiling = self.latest;
        for time in times.into_iter().rev() {
            *time = time.min(ceiling);
            ceiling = *time - SLACK;
        }
    }
}
