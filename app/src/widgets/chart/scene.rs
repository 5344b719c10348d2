//! What a chart draws, in the units of its axes.

use ballast_core::curve::Curve;

use super::Plot;
use crate::widgets::theme::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub colour: Colour,
    pub alpha: f64,
    /// A line's width in pixels.
    pub width: f64,
    pub is_dashed: bool,
}

impl Ink {
    pub fn new(colour: Colour) -> Self {
        Self { colour, alpha: 1.0, width: 1.0, is_dashed: false }
    }

    /// For what the baseline had.
    pub fn ghost() -> Self {
        Self::new(Colour::Text).alpha(0.75).width(1.5).dashed()
    }

    pub fn alpha(self, alpha: f64) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }

    pub fn width(self, width: f64) -> Self {
        Self { width, ..self }
    }

    pub fn dashed(self) -> Self {
        Self { is_dashed: true, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line(Vec<(f64, f64)>, Ink),
    Area(Vec<(f64, f64)>, Ink),
    /// Between two opposite corners.
    Box([(f64, f64); 2], Ink),
    /// With its radius in pixels.
    Disc((f64, f64), f64, Ink),
    Ring((f64, f64), f64, Ink),
    /// Any number of points, with their radius in pixels.
    Dots(Vec<(f64, f64)>, Glyph, f64, Ink),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Disc,
    Up,
    Down,
}

impl Mark {
    /// The area between a lower and an upper value at each x.
    pub fn band(points: impl DoubleEndedIterator<Item = (f64, f64, f64)> + Clone, ink: Ink) -> Self {
        let upper = points.clone().map(|(x, _, high)| (x, high));
        Self::Area(upper.chain(points.rev().map(|(x, low, _)| (x, low))).collect(), ink)
    }

    /// A line of one pixel across the whole chart at `y`.
    pub fn level(plot: &Plot, y: f64, ink: Ink) -> Self {
        let y = plot.y_at(plot.top_of(y).floor() + 0.5);
        Self::Line(vec![(plot.x.0, y), (plot.x.1, y)], ink)
    }

    /// A line of one pixel down the whole chart at `x`.
    pub fn upright(plot: &Plot, x: f64, ink: Ink) -> Self {
        let x = plot.x_at(plot.left_of(x).min(plot.width - 1.0).floor() + 0.5);
        Self::Line(vec![(x, plot.y_at(0.0)), (x, plot.y_at(plot.height))], ink)
    }
}

/// Points to draw a curve through. Straight spans are divided where the chart would not draw them straight: on a log
/// axis, and where they run far out of it.
pub fn outline(curve: &Curve, plot: &Plot) -> Vec<(f64, f64)> {
    let spacing = plot.x_per_pixel() * 4.0;
    let corners = curve.spline().outline(plot.x.0, plot.x.1, spacing);
    if !plot.is_log && corners.iter().all(|(_, y)| plot.top_of(*y).abs() < 2000.0) {
        return corners;
    }

    let divided = corners.windows(2).flat_map(|pair| {
        let (from, to) = (pair[0], pair[1]);
        let parts = ((to.0 - from.0) / spacing).round().max(1.0);
        (0..parts as u32)
            .map(move |part| f64::from(part) / parts)
            .map(move |share| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share))
    });
    divided.chain(corners.last().copied()).collect()
}

/// A line through values that are `spacing` apart in x from 0, cut down to the extremes within each stretch of `grain`.
pub fn trace(values: &[f32], spacing: f64, grain: f64) -> Vec<(f64, f64)> {
    let per_stretch = ((grain / spacing) as usize).max(1);
    let mut points: Vec<(f64, f64)> = Vec::new();
    let mut push = |index: usize| {
        let point = (index as f64 * spacing, f64::from(values[index]));
        match points.as_mut_slice() {
            [.., before, last] if before.1 == point.1 && last.1 == point.1 => *last = point,
            _ => points.push(point),
        }
    };

    for start in (0..values.len()).step_by(per_stretch) {
        let (mut lowest, mut highest) = (start, start);
        for index in start..(start + per_stretch).min(values.len()) {
            lowest = if values[index] < values[lowest] { index } else { lowest };
            highest = if values[index] > values[highest] { index } else { highest };
        }
        push(lowest.min(highest));
        if lowest != highest {
            push(lowest.max(highest));
        }
    }
    values.len().checked_sub(1).into_iter().for_each(push);
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trace_keeps_a_spike_that_is_narrower_than_its_grain() {
        let mut values = vec![1.0; 1001];
        values[555] = 9.0;

        assert_eq!(trace(&values, 1.0, 100.0), [(0.0, 1.0), (500.0, 1.0), (555.0, 9.0), (600.0, 1.0), (1000.0, 1.0)]);
        assert_eq!(trace(&[], 1.0, 100.0), []);
    }
}
