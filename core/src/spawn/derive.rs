//! Curves worked out from what the designer wants, as a starting point.

use std::sync::LazyLock;

use super::{Director, Enemy, Player, Spawn, WhenBroke};
use crate::curve::{Shape, Spline, curve_json};
use crate::math::{round_seconds, significant, tidy};
use crate::param::{Json, Node, Param};

/// The greatest rate that a curve accepts.
const MOST: f64 = 1e12;

/// The shares of what checks can spawn, and of what the player can kill, that leave the controller room both ways.
const EASY_SPAWNING: f64 = 1.0 / 3.0;
const EASY_KILLING: f64 = 0.5;

/// The samples on each side of a key that its mean is taken over.
const SAMPLES: i32 = 6;

static DIRECTOR: LazyLock<Param> = LazyLock::new(Director::declare);

/// The means, by weight, over the enemies whose windows are open at one time.
struct Mix {
    cost: f64,
    /// The least cost, not a mean.
    cheapest: f64,
    pack: f64,
    /// With the HP scale.
    hp: f64,
    points_by_hp: f64,
    points_by_approach: f64,
}

impl Mix {
    /// The presence that one spawn a second holds.
    fn point_seconds(&self, dps: f64) -> f64 {
        self.points_by_approach + self.points_by_hp / dps
    }

    /// How many the player can kill in a second.
    fn killable(&self, player: &Player, dps: f64) -> f64 {
        f64::from(player.targets) * dps / self.hp.max(1e-9)
    }
}

impl Director {
    /// The shortest interval that lasting low pressure leads to.
    fn eager_interval(&self) -> f64 {
        if self.feedback.is_some() { self.interval_min } else { self.interval }
    }

    /// The most draws in a second.
    fn eager_rate(&self) -> f64 {
        (1.0 - (self.skip - self.skip_adjust).max(self.skip_min).min(self.skip_max)) / self.eager_interval()
    }
}

impl Spawn {
    /// A target that the roster can follow against this player, and the income for it, in stored form.
    ///
    /// The target is the presence that a comfortable rate of spawning holds. `None` without a director or a pool.
    pub fn fitted_to_roster(&self, player: &Player) -> Option<(Json, Json)> {
        let target = self.comfortable_target(player)?;
        let mut fitted = self.clone();
        let declared = DIRECTOR.field(Director::target)?;
        fitted.director.as_mut()?.target.assign(declared, &target).ok()?;
        Some((target, fitted.income_for_target(player)?))
    }

    fn comfortable_target(&self, player: &Player) -> Option<Json> {
        let director = self.director.as_ref()?;
        let (dps, hp_scale) = (player.dps.spline(), self.hp_scale.spline());
        let max_idle = director.max_idle.as_ref().map(|curve| curve.spline());
        let presence = |time, mix: &Mix| {
            let dps = dps.at(time).max(1e-9);
            let easy = (EASY_SPAWNING * mix.pack * director.eager_rate()).min(EASY_KILLING * mix.killable(player, dps));
            let forced = max_idle.as_ref().map_or(0.0, |idle| 1.0 / idle.at(time).max(director.eager_interval()));
            easy.max(forced) * mix.point_seconds(dps)
        };

        let step = round_seconds(self.duration / 7.0);
        let means =
            self.key_times(step).filter_map(|time| Some((time, self.mean_around(time, step, &hp_scale, presence)?)));
        let means: Vec<_> = means.collect();
        let keys = means.iter().enumerate().map(|(index, &(time, mean))| {
            // A key shapes the spans to both its neighbours.
            let from = index.checked_sub(1).map_or(0.0, |before| means[before].0);
            let to = means.get(index + 1).map_or(f64::INFINITY, |after| after.0);
            let pool = self.enemies.iter().filter(|enemy| enemy.is_in_pool() && enemy.from <= self.duration);
            let met = pool.filter(|enemy| enemy.from < to && enemy.to >= from);
            let largest = met.map(|enemy| enemy.points).fold(0.0, f64::max);
            (time, significant(mean, 2).max(largest).min(MOST), Shape::Linear)
        });
        (!means.is_empty()).then(|| curve_json(keys))
    }

    /// The income that keeps presence at the target against this player, in stored form.
    ///
    /// By Little's law, presence is the rate of spawning times each enemy's points and lifetime. The rate is limited
    /// to what the checks can spawn and the player can kill, since more would only pile up. A director that borrows
    /// gets at least what its forced spawns cost. `None` without a target or a pool.
    pub fn income_for_target(&self, player: &Player) -> Option<Json> {
        let director = self.director.as_ref()?;
        let (target, dps) = (director.target.as_ref()?.spline(), player.dps.spline());
        let interval = director.eager_interval();
        let max_idle = director.max_idle.as_ref().filter(|_| director.when_broke == WhenBroke::Borrow);
        let max_idle = max_idle.map(|curve| curve.spline());

        let forced = |time, mix: &Mix| max_idle.as_ref().map_or(0.0, |idle| mix.cheapest / idle.at(time).max(interval));
        let steady = |time, mix: &Mix| {
            let dps = dps.at(time).max(1e-9);
            let wanted = target.at(time).max(0.0) / mix.point_seconds(dps).max(1e-9);
            mix.cost * wanted.min(mix.killable(player, dps)).min(mix.pack * director.eager_rate())
        };
        self.curve_of(steady, forced)
    }

    /// The DPS that kills the average enemy of the pool in `seconds`, in stored form. `None` without a pool.
    pub fn dps_for_time_to_kill(&self, seconds: f64) -> Option<Json> {
        self.curve_of(|_, mix| mix.hp / seconds.max(self.tick), |_, _| 0.0)
    }

    /// A curve through the mean of `value` around some 15 round times, raised where it would pass under `floor`.
    /// Times with an empty pool are left out.
    fn curve_of(&self, value: impl Fn(f64, &Mix) -> f64, floor: impl Fn(f64, &Mix) -> f64) -> Option<Json> {
        let step = round_seconds(self.duration / 15.0);
        let hp_scale = self.hp_scale.spline();

        let keys = self.key_times(step).filter_map(|key_time| {
            let mean = self.mean_around(key_time, step, &hp_scale, &value)?;
            // A key shapes the spans to both its neighbours. The margin outweighs the rounding.
            let around = self.mixes_around(key_time, step, 2 * SAMPLES, &hp_scale);
            let least = around.map(|(time, mix)| floor(time, &mix) * 1.01).fold(0.0, f64::max);
            Some((key_time, significant(mean.max(least), 3).min(MOST), Shape::Linear))
        });
        let keys: Vec<_> = keys.collect();
        (!keys.is_empty()).then(|| curve_json(keys.into_iter()))
    }

    /// The multiples of `step` that are not close to the end of the run, and that end.
    fn key_times(&self, step: f64) -> impl Iterator<Item = f64> {
        let multiples = (0..).map(move |index| f64::from(index) * step);
        multiples.take_while(move |time| *time < self.duration - step / 2.0).chain([self.duration]).map(tidy)
    }

    /// The mean within half a step of `time`. `None` if the pool is empty there.
    fn mean_around(&self, time: f64, step: f64, hp_scale: &Spline, value: impl Fn(f64, &Mix) -> f64) -> Option<f64> {
        let values: Vec<_> =
            self.mixes_around(time, step, SAMPLES, hp_scale).map(|(time, mix)| value(time, &mix)).collect();
        (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
    }

    fn mixes_around(&self, time: f64, step: f64, samples: i32, hp_scale: &Spline) -> impl Iterator<Item = (f64, Mix)> {
        let offsets = (-samples..samples).map(|sample| (f64::from(sample) + 0.5) / f64::from(2 * SAMPLES));
        let times = offsets.map(move |offset| time + step * offset);
        let within = times.filter(|time| (0.0..=self.duration).contains(time));
        within.filter_map(|time| Some((time, self.mix(time, hp_scale.at(time).max(0.0))?)))
    }

    fn mix(&self, time: f64, hp_scale: f64) -> Option<Mix> {
        let pool = self.enemies.iter().filter(|enemy| enemy.is_in_pool() && (enemy.from..=enemy.to).contains(&time));
        let sum = |value: &dyn Fn(&Enemy) -> f64| pool.clone().map(|enemy| enemy.weight * value(enemy)).sum::<f64>();
        let (draws, heads) = (sum(&|_| 1.0), sum(&|enemy| enemy.pack.into()));
        let mean = |value: &dyn Fn(&Enemy) -> f64| sum(&|enemy| f64::from(enemy.pack) * value(enemy)) / heads;

        (draws > 0.0).then(|| Mix {
            cost: mean(&|enemy| enemy.cost),
            cheapest: pool.clone().map(|enemy| enemy.cost).fold(f64::INFINITY, f64::min),
            pack: heads / draws,
            hp: mean(&|enemy| enemy.hp) * hp_scale,
            points_by_hp: mean(&|enemy| enemy.points * enemy.hp) * hp_scale,
            points_by_approach: mean(&|enemy| enemy.points * enemy.approach),
        })
    }
}
