//! The same design over a longer or a shorter run.

use super::{Phase, Spawn};
use crate::curve::Curve;
use crate::math::{SLACK, tidy};
use crate::order::Order;

impl Spawn {
    /// The system with a run of this positive length, and every moment and curve moved in proportion.
    ///
    /// Moments are rounded to a tenth of a second where that keeps them apart.
    /// Lengths of time, such as intervals, delays and warnings, stay as they are.
    pub(crate) fn stretched(&self, duration: f64) -> Spawn {
        let mut spawn = self.clone();
        if duration == self.duration {
            return spawn;
        }
        let stretch = Stretch::by(duration / self.duration);
        spawn.duration = duration;
        spawn.notes.assumed.retain(|field| *field != "duration");

        let (moments, curves) = spawn.timed_parts();
        let mut times = Vec::new();
        for moment in moments {
            stretch.moment(moment);
            times.push(moment);
        }
        for curve in curves {
            stretch.curve(curve);
            times.extend(curve.keys.iter_mut().map(|key| &mut key.x));
        }
        round_to_tenths(times, duration);
        spawn
    }

    /// Every moment, and every curve over time.
    fn timed_parts(&mut self) -> (Vec<&mut f64>, Vec<&mut Curve>) {
        let mut moments: Vec<_> = self.phases.iter_mut().map(|phase| &mut phase.from).collect();
        moments.extend(self.enemies.iter_mut().flat_map(|enemy| [&mut enemy.from, &mut enemy.to]));
        moments.extend(self.events.iter_mut().flat_map(|event| event.until.iter_mut().chain([&mut event.at])));

        let mut curves = vec![&mut self.hp_scale];
        curves.extend(self.players.iter_mut().map(|player| &mut player.dps));
        if let Some(director) = &mut self.director {
            curves.extend(director.target.iter_mut().chain(&mut director.max_idle).chain([&mut director.income]));
        }
        (moments, curves)
    }
}

/// Times that would meet each other or the `end` stay exact, so that rounding changes no order.
fn round_to_tenths(mut times: Vec<&mut f64>, end: f64) {
    let tenths = |time: f64| (time * 10.0).round();
    times.order_by(|a, b| a.total_cmp(b));
    for close in times.chunk_by_mut(|a, b| tenths(**a) == tenths(**b)) {
        let first = *close[0];
        if tenths(first) != tenths(end) && close.iter().all(|time| **time == first) {
            close.iter_mut().for_each(|time| **time = tidy(tenths(first) / 10.0));
        }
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
