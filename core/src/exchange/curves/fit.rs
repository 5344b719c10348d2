//! From a curve to keys that a format can hold, with the error that this costs.

use super::segment::{Segment, THIRD, Trace, bezier, segments};
use super::{GREATEST, MOST_KEYS, STEEPEST};
use crate::curve::Curve;

/// The error that is allowed, as a share of the y range.
pub(super) const TOLERANCE: f64 = 1e-3;

/// The errors that are aimed at, in turn, until the keys are few enough. The first leaves a margin for what lies
/// between probes and for an engine's 32-bit arithmetic. After the last, the aim doubles.
const AIMS: [f64; 2] = [0.8 * TOLERANCE, 0.97 * TOLERANCE];

/// An error below this share is only the rounding of 32-bit floats, and is reported as none.
const NOISE: f64 = 1e-5;

/// The width of the ramp that stands in for a step, as a share of the x range.
const RAMP: f64 = 1e-4;

/// The error of a piece is measured at the ends of this many parts.
const PROBES: u32 = 12;

/// What a format can hold.
#[derive(Clone, Copy, Default)]
pub(super) struct Abilities {
    pub(super) slopes: bool,
    pub(super) weights: bool,
    pub(super) steps: bool,
    pub(super) double_precision: bool,
    /// Whether x must run from 0 to 1.
    pub(super) unit_x: bool,
    /// The engine takes a span narrower than this for a jump to its right end.
    pub(super) narrowest: f64,
}

/// How a fitted key goes on to the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Link {
    Line,
    Step,
    Bezier { slopes: [f64; 2], weights: [f64; 2] },
}

#[derive(Clone, Copy)]
pub(super) struct FittedKey {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) link: Link,
    pub(super) is_broken: bool,
    /// Whether it was computed inside a curved span, and so is written with no more digits than the engine holds.
    is_inside: bool,
}

pub(super) struct Fit {
    pub(super) keys: Vec<FittedKey>,
    /// As a share of the y range, with ramps left out.
    pub(super) error: f64,
    /// The least and the greatest value.
    pub(super) ys: [f64; 2],
}

/// The shortest decimal that gives the same 32-bit float, or the largest one.
pub(super) fn single(value: f64) -> f64 {
    format!("{:e}", (value as f32).clamp(f32::MIN, f32::MAX)).parse().unwrap_or(value)
}

/// Keeps every key of the curve, and adds keys where the format cannot hold a span.
pub(super) fn fit(curve: &Curve, abilities: Abilities) -> Fit {
    let (Some(first), Some(last)) = (curve.keys.iter().next(), curve.keys.iter().next_back()) else {
        return Fit { keys: Vec::new(), error: 0.0, ys: [0.0; 2] };
    };
    let width = if last.x > first.x { last.x - first.x } else { 1.0 };
    let (origin, unit) = if abilities.unit_x { (first.x, width) } else { (0.0, 1.0) };
    let spline = curve.spline();
    let segments = segments(curve, &spline, origin, unit);

    let values = segments.iter().flat_map(Segment::extremes);
    let [low, high] = values.fold([first.y; 2], |[low, high], y| [low.min(y), high.max(y)]);
    let size = low.abs().max(high.abs());
    let range = if high > low { high - low } else { size.max(1.0) };
    // More keys cannot mend what the floats themselves lose.
    let floor = size * if abilities.double_precision { 1e-14 } else { f32::EPSILON.into() };

    let mut fitter =
        Fitter { abilities, ramp: RAMP * width / unit, aim: 0.0, is_sparing: false, keys: Vec::new(), error: 0.0 };
    for attempt in 0.. {
        let aim = AIMS.get(attempt).map_or(2.0 * fitter.aim, |share| share * range);
        fitter.aim = aim.max(floor).max(f64::MIN_POSITIVE);
        fitter.is_sparing = attempt > 0;
        if fitter.run(&segments) {
            break;
        }
    }

    let Fitter { mut keys, error, .. } = fitter;
    let x = (last.x - origin) / unit;
    keys.push(FittedKey { x, y: last.y, link: Link::Line, is_broken: last.broken, is_inside: false });
    for key in keys.iter_mut().filter(|_| !abilities.double_precision) {
        if key.is_inside || abilities.unit_x {
            key.x = single(key.x);
        }
        if key.is_inside {
            key.y = single(key.y);
        }
    }
    Fit { keys, error: if error / range < NOISE { 0.0 } else { error / range }, ys: [low, high] }
}

/// A point of a segment, rounded as the engine will hold it.
#[derive(Clone, Copy)]
struct Node {
    at: f64,
    x: f64,
    y: f64,
}

#[derive(Clone, Copy)]
struct Piece {
    to: Node,
    link: Link,
    error: f64,
}

struct Fitter {
    abilities: Abilities,
    ramp: f64,
    /// In units of y, like `error`.
    aim: f64,
    /// Whether a step that is lower than the aim goes without its ramp.
    is_sparing: bool,
    keys: Vec<FittedKey>,
    error: f64,
}

impl Fitter {
    /// Fits all but the last key, and says whether there is room for that one. There always is once the aim is so
    /// loose that no key is added.
    fn run(&mut self, segments: &[Segment]) -> bool {
        self.keys.clear();
        self.error = 0.0;
        segments.iter().all(|segment| {
            match segment.trace {
                Trace::Step => self.step(segment),
                Trace::Line => self.keep(segment, Link::Line),
                Trace::Bezier { slopes, weights } if self.holds(slopes, weights) => {
                    self.keep(segment, Link::Bezier { slopes, weights });
                }
                _ => self.approximate(segment),
            }
            self.keys.len() < MOST_KEYS
        })
    }

    /// A slope that a curve here cannot have is not written either, so that the file can be read back.
    fn holds(&self, slopes: [f64; 2], weights: [f64; 2]) -> bool {
        let holds_weight = |weight: &f64| *weight == THIRD || self.abilities.weights && *weight <= 1.0;
        self.abilities.slopes
            && slopes.iter().all(|slope| slope.abs() < 0.99 * STEEPEST)
            && weights.iter().all(holds_weight)
    }

    fn held(&self, value: f64) -> f64 {
        let value = value.clamp(-GREATEST, GREATEST);
        if self.abilities.double_precision { value } else { f64::from(value as f32) }
    }

    fn node(&self, segment: &Segment, at: f64) -> Node {
        let (x, y) = match at {
            0.0 => (segment.xs[0], segment.left.y),
            1.0 => (segment.xs[1], segment.right.y),
            _ => segment.point(at),
        };
        Node { at, x: self.held(x), y: self.held(y) }
    }

    /// Adds the key at `from`. The curve's own keys are written as they were typed.
    fn push(&mut self, segment: &Segment, from: Node, link: Link, error: f64) {
        let is_inside = from.at > 0.0;
        let (x, y) = if is_inside { (from.x, from.y) } else { (segment.xs[0], segment.left.y) };
        self.keys.push(FittedKey { x, y, link, is_broken: !is_inside && segment.left.broken, is_inside });
        self.error = self.error.max(error);
    }

    /// A span that the format holds loses only what rounding moves its ends by.
    fn keep(&mut self, segment: &Segment, link: Link) {
        let (from, to) = (self.node(segment, 0.0), self.node(segment, 1.0));
        let error = match link {
            Link::Bezier { weights, .. } if weights != [THIRD; 2] => {
                let moved = (from.x - segment.xs[0]).abs().max((to.x - segment.xs[1]).abs()) / segment.width();
                let height = segment.extremes().map(|y| (y - from.y).abs()).fold(0.0, f64::max);
                (from.y - segment.left.y).abs().max((to.y - segment.right.y).abs()) + height * moved.min(1.0)
            }
            _ => self.measure(segment, from, to, link).error,
        };
        self.push(segment, from, link, error);
    }

    fn step(&mut self, segment: &Segment) {
        let (from, to) = (self.node(segment, 0.0), self.node(segment, 1.0));
        let rounding = (from.y - segment.left.y).abs().max((to.y - segment.right.y).abs());
        let height = (to.y - from.y).abs();
        if self.abilities.steps {
            return self.push(segment, from, Link::Step, rounding);
        }

        let latest = if self.abilities.double_precision { to.x.next_down() } else { (to.x as f32).next_down().into() };
        let x = self.held(segment.xs[1] - self.ramp).min(latest);
        let has_foot = x > from.x && height > if self.is_sparing { self.aim } else { 0.0 };

        // A ramp that had to be much wider than it should counts as error.
        let width = to.x - if has_foot { x } else { from.x };
        self.push(segment, from, Link::Line, if width > 2.0 * self.ramp { rounding.max(height) } else { rounding });
        if has_foot {
            // The foot repeats the typed value, so that the tread is exactly level.
            let x = if self.abilities.double_precision { x } else { single(x) };
            self.keys.push(FittedKey { x, y: segment.left.y, link: Link::Line, is_broken: false, is_inside: false });
        }
    }

    /// Covers a span with pieces from left to right, each about as long as the aim allows.
    fn approximate(&mut self, segment: &Segment) {
        let (mut from, mut length) = (self.node(segment, 0.0), 1.0);
        while from.at < 1.0 && self.keys.len() < MOST_KEYS {
            let piece = self.longest_piece(segment, from, length);
            self.push(segment, from, piece.link, piece.error);
            length = (piece.to.at - from.at) * self.stretch(&piece).clamp(0.5, 3.0);
            from = piece.to;
        }
    }

    /// Shortens a piece from `length` until it meets the aim, or until the engine could not tell its ends apart.
    fn longest_piece(&self, segment: &Segment, from: Node, mut length: f64) -> Piece {
        let end = self.node(segment, 1.0);
        let narrowest = (2.0 * self.abilities.narrowest).max(1e-12 * segment.width());
        let mut tried = None;
        loop {
            let to = self.node(segment, (from.at + length).min(1.0));
            let (is_too_short, is_too_long) = (to.x - from.x <= narrowest, end.x - to.x <= narrowest);
            match tried {
                None if to.at < 1.0 && (is_too_short || is_too_long) => length *= 2.0,
                Some(piece) if is_too_short => return piece,
                Some(_) if is_too_long => length /= 2.0,
                _ => {
                    let piece = self.best_piece(segment, from, to);
                    if piece.error <= self.aim {
                        return piece;
                    }
                    length = (to.at - from.at) * self.stretch(&piece).clamp(0.3, 0.9);
                    tried = Some(piece);
                }
            }
        }
    }

    /// The factor on a piece's length that should bring its error just under the aim. The error of a line grows with
    /// the square of the length, and that of a cubic with its fourth power.
    fn stretch(&self, piece: &Piece) -> f64 {
        let root = (self.aim / piece.error).sqrt();
        0.96 * if piece.link == Link::Line { root } else { root.sqrt() }
    }

    /// A cubic with the true slopes, unless a line does better, as it does where the curve is nearly vertical.
    fn best_piece(&self, segment: &Segment, from: Node, to: Node) -> Piece {
        let slopes = segment.slope(from.at).zip(segment.slope(to.at)).map(<[f64; 2]>::from);
        let link = slopes.filter(|slopes| self.holds(*slopes, [THIRD; 2]));
        let cubic = link.map(|slopes| self.measure(segment, from, to, Link::Bezier { slopes, weights: [THIRD; 2] }));
        cubic.filter(|cubic| cubic.error <= self.aim).unwrap_or_else(|| {
            let line = self.measure(segment, from, to, Link::Line);
            cubic.filter(|cubic| cubic.error < line.error).unwrap_or(line)
        })
    }

    /// Compares the segment with what the engine makes of a line or an unweighted Bézier between two nodes.
    fn measure(&self, segment: &Segment, from: Node, to: Node, link: Link) -> Piece {
        let width = to.x - from.x;
        let rises = match link {
            Link::Bezier { slopes, .. } => slopes.map(|slope| self.held(slope) * width * THIRD),
            _ => [(to.y - from.y) * THIRD; 2],
        };
        let ys = [from.y, from.y + rises[0], to.y - rises[1], to.y];

        let errors = (0..=PROBES).map(|probe| {
            let (x, y) = segment.point(from.at + (to.at - from.at) * f64::from(probe) / f64::from(PROBES));
            let share = if width > self.abilities.narrowest { ((x - from.x) / width).clamp(0.0, 1.0) } else { 1.0 };
            (bezier(ys, share).0 - y).abs()
        });
        Piece { to, link, error: errors.fold(0.0, f64::max).min(f64::MAX) }
    }
}
