//! Where values lie on a chart.

use ballast_core::math::{round_step, tidy};

/// A chart's size in CSS pixels, and the ranges that it shows. y rises upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub width: f64,
    pub height: f64,
    /// The room above and below the range of y.
    pub margin: (f64, f64),
    pub x: (f64, f64),
    pub y: (f64, f64),
}

impl Plot {
    pub fn x_per_pixel(&self) -> f64 {
        (self.x.1 - self.x.0) / self.width.max(1.0)
    }

    pub fn y_per_pixel(&self) -> f64 {
        (self.y.1 - self.y.0) / self.inner_height()
    }

    pub fn left_of(&self, x: f64) -> f64 {
        (x - self.x.0) / self.x_per_pixel()
    }

    pub fn top_of(&self, y: f64) -> f64 {
        self.margin.0 + (self.y.1 - y) / self.y_per_pixel()
    }

    pub fn x_at(&self, left: f64) -> f64 {
        self.x.0 + left * self.x_per_pixel()
    }

    pub fn y_at(&self, top: f64) -> f64 {
        self.y.1 - (top - self.margin.0) * self.y_per_pixel()
    }

    /// Round values of y, some 30 pixels apart or more.
    pub fn y_ticks(&self) -> Vec<f64> {
        round_ticks(self.y, round_step(self.y_per_pixel() * 30.0))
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
        let plot = Plot { width: 420.0, height: 120.0, margin: (15.0, 5.0), x: (0.0, 840.0), y: (0.0, 1000.0) };

        assert_eq!((plot.left_of(240.0), plot.top_of(250.0)), (120.0, 90.0));
        assert_eq!((plot.x_at(120.0), plot.y_at(90.0)), (240.0, 250.0));
        assert_eq!(plot.y_ticks(), [0.0, 500.0, 1000.0]);
    }

    #[test]
    fn axes_end_at_round_values() {
        assert_eq!([960.0, 25.0, 3.1, 0.0].map(round_top), [1000.0, 25.0, 3.5, 1.0]);
        assert_eq!([800.0, 600.0, 1001.0].map(|greatest| steady_top(Some(1000.0), greatest)), [1000.0, 600.0, 1200.0]);
        assert_eq!(round_ticks((-0.25, 0.3), 0.1), [-0.2, -0.1, 0.0, 0.1, 0.2, 0.3]);
    }
}
