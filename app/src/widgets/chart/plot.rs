//! Where values lie on a chart.

use ballast_core::math::{round_step, tidy};

/// No axis reaches further, nor a log axis nearer to zero than one over this, so that its length is a number.
const FURTHEST: f64 = 1e150;
/// No point is more pixels away.
const FAR_AWAY: f64 = 1e15;

/// The ranges that a chart shows. y rises upwards.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Extent {
    pub x: (f64, f64),
    pub y: (f64, f64),
    /// Whether y is logarithmic. Its range is then above zero.
    pub is_log: bool,
}

/// A chart's size in CSS pixels, and the ranges that it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub width: f64,
    pub height: f64,
    /// The room above and below the range of y.
    pub margin: (f64, f64),
    pub x: (f64, f64),
    pub y: (f64, f64),
    pub is_log: bool,
}

impl Extent {
    pub fn has_area(self) -> bool {
        let is_range = |(low, high): (f64, f64)| low < high && (high - low).is_finite();
        is_range(self.x) && is_range(self.y) && (!self.is_log || self.y.0 > 0.0)
    }

    /// The extent that holds `points` with a little room around them. A log axis leaves out those at or below zero.
    pub fn around(points: impl Iterator<Item = (f64, f64)> + Clone, is_log: bool) -> Self {
        let padded = |values: &mut dyn Iterator<Item = f64>, share: f64| {
            let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
            let room = if high - low > high.abs() * 1e-9 { (high - low) * share } else { (high.abs() / 2.0).max(1.0) };
            if low > high { (0.0, 1.0) } else { (low - room, high + room) }
        };
        let x = padded(&mut points.clone().map(|(x, _)| x).filter(|x| x.is_finite()), 0.04);
        let ys = points.map(|(_, y)| y).filter(|y| y.is_finite() && (!is_log || *y > 0.0));
        let (low, high) = padded(&mut ys.map(|y| if is_log { y.log10() } else { y }), 0.07);
        Self { x, y: if is_log { (10f64.powf(low), 10f64.powf(high)) } else { (low, high) }, is_log }
    }
}

/// A range that can be drawn: finite, rising, and long enough for floats to tell its ends apart.
fn drawable((low, high): (f64, f64), is_log: bool) -> (f64, f64) {
    let floor = if is_log { 1.0 / FURTHEST } else { -FURTHEST };
    // An end that is no number is left out.
    let [low, high] =
        [low.min(high), low.max(high)].map(|end| if end.is_nan() { 1.0 } else { end.clamp(floor, FURTHEST) });
    let size = low.abs().max(high.abs());
    match is_log {
        true if high - low <= size * 1e-12 => (low / 2.0, high * 2.0),
        false if high - low <= (size * 1e-13).max(1.0 / FURTHEST) => {
            let room = (size / 2.0).max(1.0);
            (low - room, high + room)
        }
        _ => (low, high),
    }
}

/// A value that is no number lies far outside the chart.
fn drawn(pixels: f64) -> f64 {
    if pixels.is_nan() { FAR_AWAY } else { pixels.clamp(-FAR_AWAY, FAR_AWAY) }
}

impl Plot {
    /// Whatever the extent, every value has a finite place in it.
    pub fn new((width, height): (f64, f64), margin: (f64, f64), Extent { x, y, is_log }: Extent) -> Self {
        Self { width, height, margin, x: drawable(x, false), y: drawable(y, is_log), is_log }
    }

    pub fn x_per_pixel(&self) -> f64 {
        (self.x.1 - self.x.0) / self.width.max(1.0)
    }

    /// On a linear axis. `y_per_pixel_at` serves both.
    pub fn y_per_pixel(&self) -> f64 {
        (self.y.1 - self.y.0) / self.inner_height()
    }

    pub fn y_per_pixel_at(&self, y: f64) -> f64 {
        if self.is_log {
            y.max(self.y.0) * (self.y.1 / self.y.0).ln() / self.inner_height()
        } else {
            self.y_per_pixel()
        }
    }

    pub fn left_of(&self, x: f64) -> f64 {
        drawn((x - self.x.0) / self.x_per_pixel())
    }

    /// On a log axis, a value at or below zero lies far below the chart.
    pub fn top_of(&self, y: f64) -> f64 {
        let (low, high) = (self.warp(self.y.0), self.warp(self.y.1));
        drawn(self.margin.0 + (high - self.warp(y)) / (high - low) * self.inner_height())
    }

    pub fn x_at(&self, left: f64) -> f64 {
        self.x.0 + left * self.x_per_pixel()
    }

    pub fn y_at(&self, top: f64) -> f64 {
        let (low, high) = (self.warp(self.y.0), self.warp(self.y.1));
        let warped = high - (top - self.margin.0) / self.inner_height() * (high - low);
        if self.is_log { warped.exp() } else { warped }
    }

    /// What shows after zooming out by `factors` about a pixel, and then panning by some pixels. A view that floats
    /// could no longer tell apart, or hold, is not taken.
    pub fn moved(&self, (left, top): (f64, f64), factors: (f64, f64), (dx, dy): (f64, f64)) -> Extent {
        let x = |edge: f64| self.x_at(left + (edge - left) * factors.0 - dx);
        let y = |edge: f64| self.y_at(top + (edge - top) * factors.1 - dy);
        let sound = |(low, high): (f64, f64), present| {
            let size = low.abs().max(high.abs());
            if high - low > (size * 1e-9).max(1e-12) && size < 1e32 { (low, high) } else { present }
        };
        let y =
            Some((y(self.margin.0 + self.inner_height()), y(self.margin.0))).filter(|y| !self.is_log || y.0 > 1e-30);
        Extent { x: sound((x(0.0), x(self.width)), self.x), y: sound(y.unwrap_or(self.y), self.y), is_log: self.is_log }
    }

    /// Round values of y, some 30 pixels apart or more.
    pub fn y_ticks(&self) -> Vec<f64> {
        let decades = (self.y.1 / self.y.0).log10();
        if !self.is_log || decades < 1.0 {
            return round_ticks(self.y, round_step(self.y_per_pixel() * 30.0));
        }

        let per_decade = self.inner_height() / decades;
        let multiples: &[f64] = if per_decade > 90.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let powers = round_ticks((self.y.0.log10().floor(), self.y.1.log10()), round_step(30.0 / per_decade).max(1.0));
        let ticks = powers
            .into_iter()
            .flat_map(|power| multiples.iter().map(move |multiple| tidy(multiple * 10f64.powf(power))));
        ticks.filter(|tick| (self.y.0..=self.y.1).contains(tick)).collect()
    }

    fn warp(&self, y: f64) -> f64 {
        if self.is_log { y.max(1e-300).ln() } else { y }
    }

    fn inner_height(&self) -> f64 {
        (self.height - self.margin.0 - self.margin.1).max(1.0)
    }
}

/// The multiples of `step` within `range`.
pub fn round_ticks((low, high): (f64, f64), step: f64) -> Vec<f64> {
    let first = (low / step - 1e-9).ceil();
    (0..200)
        .map(|index| tidy((first + f64::from(index)) * step))
        .take_while(|tick| *tick <= high + step * 1e-9)
        .collect()
}

/// A round top for an axis that starts at zero and must hold `greatest`.
pub fn round_top(greatest: f64) -> f64 {
    if greatest <= 0.0 || !greatest.is_finite() {
        return 1.0;
    }
    let step = round_step(greatest / 10.0);
    tidy((greatest / step - 1e-9).ceil() * step)
}

/// Like `round_top`, but keeps the present top while it fits, so that an axis does not twitch as results sharpen.
pub fn steady_top(present: Option<f64>, greatest: f64) -> f64 {
    present.filter(|top| (top * 0.7..=*top).contains(&greatest)).unwrap_or_else(|| round_top(greatest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixels_and_values_convert_both_ways() {
        let plot =
            Plot { width: 420.0, height: 120.0, margin: (15.0, 5.0), x: (0.0, 840.0), y: (0.0, 1000.0), is_log: false };

        assert_eq!((plot.left_of(240.0), plot.top_of(250.0)), (120.0, 90.0));
        assert_eq!((plot.x_at(120.0), plot.y_at(90.0)), (240.0, 250.0));
        assert_eq!(plot.y_ticks(), [0.0, 500.0, 1000.0]);
    }

    #[test]
    fn every_value_has_a_finite_place_in_any_extent_at_any_size() {
        let values = [f64::NAN, f64::NEG_INFINITY, f64::MIN, -1.0, 0.0, 1e-320, 1.0, 1e20, f64::MAX, f64::INFINITY];
        let ranges = values.into_iter().flat_map(|low| values.map(|high| (low, high)));
        for (range, is_log) in ranges.flat_map(|range| [(range, false), (range, true)]) {
            for size in [0.0, 300.0] {
                let plot = Plot::new((size, size), (8.0, 6.0), Extent { x: range, y: range, is_log });
                let places = values.into_iter().flat_map(|value| [plot.left_of(value), plot.top_of(value)]);
                let steps = [plot.x_per_pixel(), plot.y_per_pixel_at(plot.y.0)];
                assert!(steps.iter().all(|step| step.is_finite() && *step > 0.0), "{plot:?}");
                assert!(
                    places.chain(plot.y_ticks()).chain([plot.x_at(9.0), plot.y_at(9.0)]).all(f64::is_finite),
                    "{plot:?}"
                );
            }
        }
        let sound = Extent { x: (1e6, 1e6 + 0.01), y: (1e-9, 2e-9), is_log: true };
        let plot = Plot::new((1.0, 1.0), (0.0, 0.0), sound);
        assert_eq!((plot.x, plot.y), (sound.x, sound.y));
    }

    #[test]
    fn axes_end_at_round_values() {
        assert_eq!([960.0, 25.0, 3.1, 0.0].map(round_top), [1000.0, 25.0, 3.5, 1.0]);
        assert_eq!([800.0, 600.0, 1001.0].map(|greatest| steady_top(Some(1000.0), greatest)), [1000.0, 600.0, 1200.0]);
        assert_eq!(round_ticks((-0.25, 0.3), 0.1), [-0.2, -0.1, 0.0, 0.1, 0.2, 0.3]);
    }

    #[test]
    fn a_log_axis_gives_each_decade_the_same_room() {
        let plot = Plot { width: 100.0, height: 200.0, margin: (0.0, 0.0), x: (0.0, 1.0), y: (1.0, 1e4), is_log: true };

        assert_eq!([1.0, 10.0, 100.0].map(|y| plot.top_of(y).round()), [200.0, 150.0, 100.0]);
        assert_eq!(tidy(plot.y_at(50.0)), 1000.0);
        assert_eq!(plot.y_ticks(), [1.0, 10.0, 100.0, 1000.0, 10_000.0]);
        assert!(plot.top_of(-1.0) > 1000.0);
    }

    #[test]
    fn zooming_holds_the_pointer_still_and_framing_holds_every_point() {
        let plot =
            Plot { width: 100.0, height: 100.0, margin: (0.0, 0.0), x: (0.0, 10.0), y: (0.0, 8.0), is_log: false };
        assert_eq!(
            plot.moved((20.0, 50.0), (0.5, 1.0), (0.0, 25.0)),
            Extent { x: (1.0, 6.0), y: (2.0, 10.0), is_log: false }
        );
        assert_eq!(plot.moved((20.0, 50.0), (1e-20, 1e40), (0.0, 0.0)), Extent { x: plot.x, y: plot.y, is_log: false });

        let framed = Extent::around([(-1.0, 5.0), (29_132.0, 5.0)].into_iter(), false);
        assert!(framed.x.0 < -1.0 && framed.x.1 > 29_132.0 && framed.y == (2.5, 7.5));
    }
}
