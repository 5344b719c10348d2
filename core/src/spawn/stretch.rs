//! The same design over a longer or a shorter run.

use std::any::Any;

use super::{Phase, Spawn};
use crate::curve::Curve;
use crate::math::{SLACK, tidy};
use crate::order::Order;
use crate::param::{Kind, Node, Param, Unit, ViewMut};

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

        let param = Self::declare();
        let mut times = Vec::new();
        visit_timed(&param, &mut spawn, &mut |timed| {
            match timed {
                Timed::Moment(moment) => stretch.moment(moment),
                Timed::Curve(curve) => stretch.curve(curve),
            }
            timed.each(|time| times.push(*time));
        });
        times.order_by(f64::total_cmp);
        visit_timed(&param, &mut spawn, &mut |timed| timed.each(|time| *time = rounded(*time, &times, duration)));
        spawn
    }
}

/// A moment, or a curve over time.
enum Timed<'a> {
    Moment(&'a mut f64),
    Curve(&'a mut Curve),
}

impl Timed<'_> {
    fn each(&mut self, mut visit: impl FnMut(&mut f64)) {
        match self {
            Self::Moment(moment) => visit(moment),
            Self::Curve(curve) => curve.keys.iter_mut().for_each(|key| visit(&mut key.x)),
        }
    }
}

/// Visits whatever is declared in [`Unit::Time`].
fn visit_timed(param: &Param, node: &mut dyn Node, visit: &mut dyn FnMut(&mut Timed)) {
    if !param.holds(&|own| own.number().is_some_and(|number| number.unit == Unit::Time)) {
        return;
    }
    match (node.view_mut(), &param.kind) {
        (ViewMut::Number(moment), _) => visit(&mut Timed::Moment(moment)),
        (ViewMut::Record(record), Kind::Curve(_)) => {
            (record as &mut dyn Any).downcast_mut().into_iter().for_each(|curve| visit(&mut Timed::Curve(curve)));
        }
        (ViewMut::Record(record), _) => param.fields().iter().for_each(|field| {
            record.field_mut(field.name).into_iter().for_each(|node| visit_timed(field, node, visit));
        }),
        (ViewMut::List(rows), Kind::List { row, .. }) => {
            (0..rows.count())
                .for_each(|at| rows.row_mut(at).into_iter().for_each(|node| visit_timed(row, node, visit)));
        }
        _ => {}
    }
}

/// A time to a tenth of a second, unless it would then meet the `end` or another of all the `times`, which are in
/// rising order. So rounding changes no order.
fn rounded(time: f64, times: &[f64], end: f64) -> f64 {
    let tenths = |time: f64| (time * 10.0).round();
    let first = times.partition_point(|other| tenths(*other) < tenths(time));
    let past = times.partition_point(|other| tenths(*other) <= tenths(time));
    if tenths(time) != tenths(end) && times[first] == times[past - 1] { tidy(tenths(time) / 10.0) } else { time }
}

struct Stretch {
    factor: f64,
    /// The hard limits of a moment.
    earliest: f64,
    latest: f64,
}

impl Stretch {
    fn by(factor: f64) -> Self {
        let limits = Phase::declare().field(Phase::from).and_then(|from| Some(from.number()?.limits));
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
