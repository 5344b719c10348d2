//! Small projects of every kind. Their numbers are mostly round, so that times, costs and hit points tie.
//!
//! The tests of the C# director include this file too, so it uses only what the library makes public.

use serde_json::json;

use crate::curve::Shape;
use crate::math::tidy;
use crate::param::Json;
use crate::project::Project;
use crate::spawn::{Start, WhenBroke};

pub(super) struct Dice(Box<dyn FnMut() -> f64>);

impl Dice {
    /// `draw` gives values from 0 to below 1.
    pub(super) fn new(draw: impl FnMut() -> f64 + 'static) -> Self {
        Self(Box::new(draw))
    }

    pub(super) fn chance(&mut self, share: f64) -> bool {
        self.0() < share
    }

    pub(super) fn pick<T: Copy>(&mut self, values: &[T]) -> T {
        values[(self.0() * values.len() as f64) as usize]
    }

    /// One of the rising `values`, or now and then any number between them.
    fn number(&mut self, values: &[f64]) -> f64 {
        let (least, most) = (values[0], values[values.len() - 1]);
        if self.chance(0.15) { least + (most - least) * self.0() } else { self.pick(values) }
    }

    fn maybe<T>(&mut self, share: f64, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.chance(share).then(|| make(self))
    }

    fn rows(&mut self, counts: &[usize], make: impl Fn(&mut Self, usize) -> Json) -> Json {
        (0..self.pick(counts)).map(|index| make(self, index)).collect()
    }

    fn moment(&mut self) -> f64 {
        self.number(&[-7.0, -0.5, 0.0, 0.0, 0.3, 1.0, 2.0, 2.1, 3.0, 5.0, 7.5, 10.0, 12.0, 20.0, 30.0, 45.0])
    }

    fn period(&mut self, tick: f64) -> f64 {
        self.number(&[0.0, 0.25, 0.3, 0.5, 1.0, 1.0, 2.0, 3.0, 5.0]).max(tick)
    }

    fn curve(&mut self, values: &[f64]) -> Json {
        let ys: Vec<_> = (0..self.pick(&[1, 1, 2, 3, 5])).map(|_| self.number(values)).collect();
        let mut x = self.pick(&[-7.0, -3.0, 0.0]);
        let keys = ys.iter().enumerate().map(|(index, y)| {
            x = tidy(x + self.number(&[0.25, 2.1, 3.0, 3.0, 7.0, 10.0]));
            let has_zero = ys[index..].iter().take(2).any(|y| *y == 0.0);
            let shape = Some(self.pick(Shape::ALL)).filter(|shape| *shape != Shape::Exponential || !has_zero);
            json!({
                "x": x, "y": y, "shape": shape.unwrap_or(Shape::Step).name(),
                "in": self.number(&[-10.0, 0.0, 10.0]), "out": self.number(&[-10.0, 0.0, 10.0]),
                "out_weight": self.maybe(0.3, |dice| dice.number(&[0.1, 0.8])),
            })
        });
        json!({"keys": keys.collect::<Json>()})
    }

    fn enemy(&mut self, index: usize) -> Json {
        json!({
            "id": format!("e{index}"),
            "cost": self.number(&[0.0, 0.7, 5.0, 10.0, 10.0, 12.0, 40.0]),
            "points": self.number(&[0.0, 0.1, 2.5, 4.0, 10.0, 12.0]),
            "weight": self.number(&[0.0, 0.1, 0.8, 1.0, 1.0, 3.0]),
            "from": self.maybe(0.4, Self::moment),
            "to": self.maybe(0.3, Self::moment),
            "hp": self.number(&[0.0, 1.0, 3.0, 10.0, 20.0, 45.0, 100.0]),
            "damage": self.number(&[0.0, 0.3, 1.0, 2.0, 10.0]),
            "approach": self.number(&[0.0, 0.0, 0.3, 1.0, 2.0, 4.0, 9.0]),
            "pack": self.pick(&[1, 1, 2, 5]),
            "max_alive": self.maybe(0.3, |dice| dice.pick(&[1, 2, 4])),
        })
    }

    fn director(&mut self, tick: f64) -> Json {
        json!({
            "initial_budget": self.number(&[0.0, 10.0, 50.0, 500.0]),
            "income": self.curve(&[0.0, 1.0, 5.0, 10.0, 30.0]),
            "target": self.maybe(0.8, |dice| dice.curve(&[0.0, 5.0, 10.0, 20.0, 50.0])),
            "max_idle": self.maybe(0.7, |dice| dice.curve(&[0.0, 1.0, 2.0, 3.0, 5.0])),
            "interval": self.period(tick), "interval_min": self.period(tick), "interval_max": self.period(tick),
            "skip": self.number(&[0.0, 0.3, 0.3, 1.0]),
            "skip_adjust": self.number(&[0.0, 0.2, 0.5]),
            "skip_min": self.number(&[0.0, 0.0, 0.4]),
            "skip_max": self.number(&[0.0, 0.5, 1.0]),
            "when_broke": self.pick(WhenBroke::NAMES),
            "feedback": self.maybe(0.7, |dice| json!({
                "every": dice.period(tick),
                "band": dice.number(&[0.0, 0.2, 0.5, 1.0]),
                "step": dice.number(&[0.0, 0.1, 0.5, 0.9]),
                "lerp": dice.number(&[0.1, 0.5, 1.0]),
                "income_min": dice.number(&[0.0, 0.7, 0.7, 1.5]),
                "income_max": dice.number(&[0.5, 1.3, 2.0]),
            })),
        })
    }

    fn event(&mut self, tick: f64) -> Json {
        json!({
            "enemy": self.pick(&["e0", "e0", "e0", "e1", "e1", "e2", "gone"]),
            "start": self.pick(Start::NAMES),
            "at": self.moment(),
            "delay": self.number(&[0.0, 0.0, 0.3, 2.0, 5.0]),
            "count": self.pick(&[1, 1, 2, 3, 8]),
            "hp_multiplier": self.number(&[0.0, 0.5, 1.0, 1.0, 3.0]),
            "pause": self.chance(0.25),
            "same_wave": self.chance(0.5),
            "every": self.maybe(0.5, |dice| dice.period(tick)),
            "until": self.maybe(0.4, Self::moment),
            "times": self.maybe(0.5, |dice| dice.pick(&[1, 2, 5])),
            "keep": self.maybe(0.3, |dice| dice.pick(&[1, 3, 6])),
        })
    }

    pub(super) fn project(&mut self) -> Project {
        let tick = self.number(&[1.0 / 30.0, 0.07, 0.1, 0.1, 0.1, 0.25, 0.3, 0.5, 1.0, 1.7]);
        let spawn = json!({
            "duration": self.number(&[1.0, 10.0, 20.0, 30.0, 30.0, 33.33, 40.0]),
            "tick": tick,
            "max_alive": self.pick(&[1, 3, 8, 20, 60]),
            "phases": self.rows(&[0, 1, 3, 5], |dice, _| json!({"from": dice.moment()})),
            "hp_scale": self.maybe(0.5, |dice| dice.curve(&[0.0, 0.5, 1.0, 2.0])),
            "enemies": self.rows(&[0, 1, 2, 3, 3, 4, 6], Self::enemy),
            "director": self.maybe(0.8, |dice| dice.director(tick)),
            "events": self.rows(&[0, 0, 1, 2, 4, 6], |dice, _| dice.event(tick)),
            "players": [{
                "dps": self.curve(&[0.0, 3.0, 10.0, 10.0, 20.0, 50.0]),
                "targets": self.pick(&[1, 1, 2, 3, 12]),
                "spread": self.number(&[0.0, 0.0, 0.0, 0.5]),
                "hp": self.number(&[1.0, 10.0, 100.0, 1000.0]),
                "regen": self.number(&[0.0, 1.0, 2.0]),
                "dodge": self.number(&[0.0, 0.5, 0.9, 1.0]),
            }],
        });
        Project::from_fields(&json!({"spawn": spawn})).unwrap()
    }
}
