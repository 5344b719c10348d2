//! From a curve to keys that a format can hold, with the error that this costs.

use super::rows::{Miss, Row, Rows};
use super::segment::{Segment, THIRD, Trace, bezier, segments};
use super::{GREATEST, MOST_KEYS, STEEPEST};
use crate::curve::{Curve, MOST_FITTED_KEYS, Tabulation};

/// The error that is allowed between the table's rows, as a share of the value, or of the y range where that is less.
pub(super) const TOLERANCE: f64 = 1e-3;

/// The errors that are aimed at, in turn, until the keys are few enough. The first leaves a margin for what lies
/// between probes and for an engine's 32-bit arithmetic.
const AIMS: [f64; 9] = [8e-4, 9.7e-4, 2e-3, 4e-3, 0.01, 0.03, 0.1, 0.5, f64::INFINITY];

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
    pub(super) wraps: bool,
    pub(super) double_precision: bool,
    /// Whether x must run from 0 to 1.
    pub(super) unit_x: bool,
    /// The engine takes a span narrower than this for a jump to its right end.
    pub(super) narrowest: f64,
}

impl Abilities {
    /// A number as the engine holds it.
    pub(super) fn held(self, value: f64) -> f64 {
        let value = value.clamp(-GREATEST, GREATEST);
        if self.double_precision { value } else { f64::from(value as f32) }
    }

    /// The last bit of a number, as a share of it. For doubles it is the last digit that a table has.
    pub(super) fn last_bit(self) -> f64 {
        if self.double_precision { 2e-12 } else { f32::EPSILON.into() }
    }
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

#[derive(Default)]
pub(super) struct Fit {
    pub(super) keys: Vec<FittedKey>,
    /// As `TOLERANCE` is, with ramps left out.
    pub(super) error: f64,
    pub(super) misses: Vec<Miss>,
    /// The curve's x at the first key and at the last.
    pub(super) xs: (f64, f64),
    /// The least and the greatest value.
    pub(super) ys: [f64; 2],
}

/// The shortest decimal that gives the same 32-bit float, or the largest one.
pub(super) fn single(value: f64) -> f64 {
    format!("{:e}", (value as f32).clamp(f32::MIN, f32::MAX)).parse().unwrap_or(value)
}

/// Keeps every key of the curve, and adds keys where the format cannot hold a span. A span in which the engine could
/// then miss a row of the table gets a key on each of its rows.
pub(super) fn fit(curve: &Curve, table: Tabulation, abilities: Abilities) -> Fit {
    let unrolled = if abilities.wraps { None } else { curve.unrolled(table.range) };
    let plain = unrolled.unwrap_or_else(|| curve.held());
    let Some(last) = plain.keys.iter().next_back() else { return Fit::default() };
    let xs = plain.x_range();
    let width = if xs.1 > xs.0 { xs.1 - xs.0 } else { 1.0 };
    let (origin, unit) = if abilities.unit_x { (xs.0, width) } else { (0.0, 1.0) };
    let (spline, wrapped) = (plain.spline(), curve.spline());
    let segments = segments(&plain, &spline, origin, unit);
    let in_file = |x| (if abilities.wraps { wrapped.folded(x) } else { x } - origin) / unit;
    let rows = Rows::new(curve, table, abilities, in_file);

    let values = segments.iter().flat_map(Segment::extremes);
    let [low, high] = values.fold([last.y; 2], |[low, high], y| [low.min(y), high.max(y)]);
    let range = if high > low { high - low } else { high.abs().max(1.0) };
    let end = FittedKey {
        x: (last.x - origin) / unit,
        y: last.y,
        link: Link::Line,
        is_broken: last.broken,
        is_inside: false,
    };
    let mut fitter =
        Fitter { abilities, range, ramp: RAMP * width / unit, aim: 0.0, most: 0, keys: Vec::new(), error: 0.0 };

    let mut fit = Fit { xs, ys: [low, high], ..Fit::default() };
    let mut pins: Vec<&[Row]> = vec![&[]; segments.len()];
    while fitter.fits(&segments, &pins) {
        fit.keys = as_written(fitter.keys.iter().copied().chain([end]).collect(), &rows, abilities);
        fit.error = if fitter.error < NOISE { 0.0 } else { fitter.error };
        let missed = rows.missed(&fit.keys);
        fit.misses = missed.iter().map(|(_, miss)| *miss).collect();

        let mut has_new_pins = false;
        for (x, _) in missed {
            let index = segments.partition_point(|segment| segment.xs[1] <= x);
            if let Some(segment) = segments.get(index).filter(|segment| segment.xs[0] < x && pins[index].is_empty()) {
                (pins[index], has_new_pins) = (rows.between(segment.xs), true);
            }
        }
        if !has_new_pins {
            break;
        }
    }
    fit
}

/// For 32-bit floats, keys that would be one float part by its last bit. One that is on a row stays where it is.
fn as_written(mut keys: Vec<FittedKey>, rows: &Rows, abilities: Abilities) -> Vec<FittedKey> {
    if abilities.double_precision {
        return keys;
    }
    let collides = |keys: &[FittedKey], index: usize| keys[index - 1].x as f32 >= keys[index].x as f32;
    for index in 1..keys.len() {
        if collides(&keys, index) && rows.has(keys[index - 1].x) && !rows.has(keys[index].x) {
            keys[index].x = single((keys[index - 1].x as f32).next_up().into());
        }
    }
    for index in (1..keys.len()).rev() {
        if collides(&keys, index) {
            keys[index - 1].x = single((keys[index].x as f32).next_down().into());
        }
    }

    for key in &mut keys {
        if key.is_inside || abilities.unit_x {
            key.x = single(key.x);
        }
        if key.is_inside {
            key.y = single(key.y);
        }
    }
    rows.settle(&mut keys);
    keys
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
    /// Of y.
    range: f64,
    ramp: f64,
    /// As `TOLERANCE` is, like `error`.
    aim: f64,
    most: usize,
    keys: Vec<FittedKey>,
    error: f64,
}

impl Fitter {
    /// Fits all but the last key, with one on each of a segment's `pins`, and says whether there was room. Without
    /// pins there always is, since the last aim adds no key.
    fn fits(&mut self, segments: &[Segment], pins: &[&[Row]]) -> bool {
        let needed = pins.iter().map(|pins| pins.len() + 1).sum::<usize>();
        self.most = (needed + MOST_FITTED_KEYS / 2).clamp(MOST_FITTED_KEYS, MOST_KEYS);
        AIMS.into_iter().any(|aim| {
            (self.aim, self.error) = (aim, 0.0);
            self.keys.clear();
            segments.iter().zip(pins).all(|(segment, pins)| {
                match segment.trace {
                    Trace::Step => self.step(segment, pins),
                    Trace::Line if pins.is_empty() => self.keep(segment, Link::Line),
                    Trace::Bezier { slopes, weights } if pins.is_empty() && self.holds(slopes, weights) => {
                        self.keep(segment, Link::Bezier { slopes, weights });
                    }
                    _ => self.approximate(segment, pins),
                }
                self.keys.len() < self.most
            })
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
        self.abilities.held(value)
    }

    /// The nodes on those of the rows that the engine can tell from each other and from the segment's ends.
    fn pinned(&self, segment: &Segment, pins: &[Row]) -> Vec<Node> {
        let (mut before, end) = (self.node(segment, 0.0), self.node(segment, 1.0));
        let nodes =
            pins.iter().map(|row| Node { at: segment.parameter(row.x), x: self.held(row.x), y: self.held(row.y) });
        let is_apart =
            |left: Node, right: Node| left.at < right.at && right.x - left.x > 2.0 * self.abilities.narrowest;
        let apart = nodes.filter(|node| {
            let is_kept = is_apart(before, *node) && is_apart(*node, end);
            before = if is_kept { *node } else { before };
            is_kept
        });
        apart.collect()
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
                height / self.range * moved.min(1.0)
            }
            _ => self.measure(segment, from, to, link).error,
        };
        self.push(segment, from, link, error);
    }

    /// Once keys are short, a step that is lower than the aim goes without its ramp.
    fn step(&mut self, segment: &Segment, pins: &[Row]) {
        let (from, to) = (self.node(segment, 0.0), self.node(segment, 1.0));
        if self.abilities.steps {
            return self.push(segment, from, Link::Step, 0.0);
        }

        let mut tread: Vec<f64> = self.pinned(segment, pins).iter().map(|node| node.x).collect();
        let reached = tread.last().copied().unwrap_or(from.x);
        let latest = if self.abilities.double_precision { to.x.next_down() } else { (to.x as f32).next_down().into() };
        let foot = self.held(segment.xs[1] - self.ramp).min(latest);
        let height = (to.y - from.y).abs() / self.range;
        let has_foot = foot > reached && height > if self.aim > AIMS[0] { self.aim } else { 0.0 };
        tread.extend(has_foot.then_some(foot));

        // A ramp that had to be much wider than it should counts as error.
        let width = to.x - tread.last().unwrap_or(&from.x);
        self.push(segment, from, Link::Line, if width > 2.0 * self.ramp { height } else { 0.0 });
        for x in tread {
            // These repeat the typed value, so that the tread is exactly level.
            let x = if self.abilities.double_precision { x } else { single(x) };
            self.keys.push(FittedKey { x, y: segment.left.y, link: Link::Line, is_broken: false, is_inside: false });
        }
    }

    /// Covers a span with pieces from left to right, each about as long as the aim and the pins allow.
    fn approximate(&mut self, segment: &Segment, pins: &[Row]) {
        let mut from = self.node(segment, 0.0);
        for end in self.pinned(segment, pins).into_iter().chain([self.node(segment, 1.0)]) {
            let mut length = 1.0;
            while from.at < end.at && self.keys.len() < self.most {
                let piece = self.longest_piece(segment, from, end, length);
                self.push(segment, from, piece.link, piece.error);
                length = (piece.to.at - from.at) * self.stretch(&piece).clamp(0.5, 3.0);
                from = piece.to;
            }
        }
    }

    /// Shortens a piece from `length` until it meets the aim, or until the engine could not tell its ends apart.
    fn longest_piece(&self, segment: &Segment, from: Node, end: Node, mut length: f64) -> Piece {
        let narrowest = (2.0 * self.abilities.narrowest).max(1e-12 * segment.width());
        let mut tried = None;
        loop {
            let to = if from.at + length < end.at { self.node(segment, from.at + length) } else { end };
            let (is_too_short, is_too_long) = (to.x - from.x <= narrowest, end.x - to.x <= narrowest);
            match tried {
                None if to.at < end.at && (is_too_short || is_too_long) => length *= 2.0,
                Some(piece) if is_too_short || to.at <= from.at => return piece,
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

        // No key mends what the last bit of an x or of a value loses.
        let (bit, [start, end]) = (self.abilities.last_bit(), [from.at, to.at].map(|at| segment.point(at)));
        let blur = bit * from.x.abs().max(to.x.abs()) * ((end.1 - start.1) / (end.0 - start.0)).abs();
        let scale = |y: f64| y.abs().max(segment.floor).min(self.range).max(y.abs() * bit / AIMS[0]);

        let errors = (0..=PROBES).map(|probe| {
            let (x, y) = segment.point(from.at + (to.at - from.at) * f64::from(probe) / f64::from(PROBES));
            let share = if width > self.abilities.narrowest { ((x - from.x) / width).clamp(0.0, 1.0) } else { 1.0 };
            ((bezier(ys, share).0 - y).abs() - blur) / scale(y)
        });
        Piece { to, link, error: errors.fold(0.0, f64::max).min(f64::MAX) }
    }
}
