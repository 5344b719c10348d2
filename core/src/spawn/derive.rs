//! Curves worked out from what the designer wants, as a starting point.

use super::{Enemy, Player, Spawn, WhenBroke};
use crate::curve::{Shape, curve_json};
use crate::math::{round_seconds, significant, tidy};
use crate::param::Json;

/// The greatest rate that a curve accepts.
const MOST: f64 = 1e12;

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

impl Spawn {
    /// The income that keeps presence at the target against this player, in stored form.
    ///
    /// By Little's law, presence is the rate of spawning times each enemy's points and lifetime. The rate is limited
    /// to what the checks can spawn and the player can kill, since more would only pile up. A director that borrows
    /// gets at least what its forced spawns cost. `None` without a target or a pool.
    pub fn income_for_target(&self, player: &Player) -> Option<Json> {
        let director = self.director.as_ref()?;
        let (target, dps) = (director.target.as_ref()?.spline(), player.dps.spline());
        let interval = if director.feedback.is_some() { director.interval_min } else { director.interval };
        let skip = (director.skip - director.skip_adjust).max(director.skip_min).min(director.skip_max);
        let max_idle = director.max_idle.as_ref().filter(|_| director.when_broke == WhenBroke::Borrow);
        let max_idle = max_idle.map(|curve| curve.spline());

        let forced = |time, mix: &Mix| max_idle.as_ref().map_or(0.0, |idle| mix.cheapest / idle.at(time).max(interval));
        let steady = |time, mix: &Mix| {
            let dps = dps.at(time).max(1e-9);
            let wanted = target.at(time).max(0.0) / (mix.points_by_approach + mix.points_by_hp / dps).max(1e-9);
            let killable = f64::from(player.targets) * dps / mix.hp.max(1e-9);
            mix.cost * wanted.min(killable).min(mix.pack * (1.0 - skip) / interval)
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
        const SAMPLES: i32 = 6;
        let step = round_seconds(self.duration / 15.0);
        let hp_scale = self.hp_scale.spline();
        let inner = (0..).map(|index| f64::from(index) * step).take_while(|time| *time < self.duration - step / 2.0);

        let keys = inner.chain([self.duration]).filter_map(|key_time| {
            let around = |samples: i32| {
                let offsets = (-samples..samples).map(|sample| (f64::from(sample) + 0.5) / f64::from(2 * SAMPLES));
                let times = offsets.map(|offset| key_time + step * offset);
                let within = times.filter(|time| (0.0..=self.duration).contains(time));
                within.filter_map(|time| Some((time, self.mix(time, hp_scale.at(time).max(0.0))?)))
            };
            let values: Vec<_> = around(SAMPLES).map(|(time, mix)| value(time, &mix)).collect();
            let mean = values.iter().sum::<f64>() / values.len() as f64;
            // A key shapes the spans to both its neighbours. The margin outweighs the rounding.
            let least = around(2 * SAMPLES).map(|(time, mix)| floor(time, &mix) * 1.01).fold(0.0, f64::max);
            (!values.is_empty()).then(|| (tidy(key_time), significant(mean.max(least), 3).min(MOST), Shape::Linear))
        });
        let keys: Vec<_> = keys.collect();
        (!keys.is_empty()).then(|| curve_json(keys.into_iter()))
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
