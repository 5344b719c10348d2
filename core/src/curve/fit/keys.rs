//! The fewest keys that keep to a tolerance: a shortest path over the spans that fit.

use serde::{Deserialize, Serialize};

use super::span::Spans;
use super::{distance, extent};
use crate::curve::MOST_FITTED_KEYS;
use crate::curve::formula::joined;
use crate::math::significant;

/// Up to this many points are all tried as keys. Of more, this many are tried besides those of a greedy fit.
const MOST_CANDIDATES: usize = 300;
const MOST_STEPS: usize = 20_000_000;
/// The pairs of candidates that are tried, shared equally among them.
const MOST_PAIRS: usize = 120_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyFit {
    /// The stored form, as JSON text.
    pub curve: String,
    pub keys: usize,
    /// The greatest distance in y from a point to the curve.
    pub error: f64,
}

/// Keys on the first point, the last, and the fewest between them that keep every point within `tolerance` in y.
///
/// The points must be finite and in strictly rising x. The count is the least for up to 300 of them, and near it for
/// more. A tolerance is no finer than 10⁻¹¹ of the values nearby. If it would take more than 2,000 keys it is widened,
/// which `error` shows. No points give one key at the origin.
pub fn fit_keys(points: &[(f64, f64)], tolerance: f64) -> KeyFit {
    let points = if points.is_empty() { &[(0.0, 0.0)] } else { points };
    let (spans, greedy) = within_most_keys(points, tolerance.max(0.0));
    let path = shortest_path(&spans, &greedy, points.len());

    let shaped = path.windows(2).map(|pair| {
        let (shape, slopes) = spans.best(pair[0], pair[1]);
        (shape, slopes, points[pair[1]])
    });
    let curve = joined(points[0], shaped);

    let spline = curve.spline();
    let error = points.iter().map(|(x, y)| distance(spline.at(*x), *y)).fold(0.0, f64::max);
    KeyFit { curve: curve.to_json().to_string(), keys: path.len(), error: significant(error, 12).min(f64::MAX) }
}

/// A greedy fit at `tolerance`, or at about the least above it that leaves few enough keys.
fn within_most_keys(points: &[(f64, f64)], tolerance: f64) -> (Spans<'_>, Vec<usize>) {
    let attempt = |tolerance| {
        let spans = Spans::new(points, tolerance);
        greedy_path(&spans, points.len() - 1).map(|path| (spans, path))
    };
    if let Some(fit) = attempt(tolerance) {
        return fit;
    }

    let (low, high) = extent(points);
    let mut loose = distance(low, high);
    let mut tight = tolerance.max(loose * 1e-30);
    let mut fit = (Spans::new(points, loose), vec![0, points.len() - 1]);
    for _ in 0..12 {
        let middle = tight.sqrt() * loose.sqrt();
        match attempt(middle) {
            Some(closer) => (fit, loose) = (closer, middle),
            None => tight = middle,
        }
    }
    fit
}

/// Takes a long span from each key, by doubling its length and then bisecting. `None` means too many keys.
fn greedy_path(spans: &Spans, last: usize) -> Option<Vec<usize>> {
    let mut path = vec![0];
    let mut from = 0;
    while from < last {
        if path.len() == MOST_FITTED_KEYS {
            return None;
        }
        let (mut good, mut bad) = (from + 1, None);
        while good + 1 < bad.unwrap_or(last + 1) {
            let to = bad.map_or((2 * good - from).min(last), |bad| (good + bad) / 2);
            if spans.fits(from, to) { good = to } else { bad = Some(to) }
        }
        path.push(good);
        from = good;
    }
    Some(path)
}

/// The path with the fewest spans, and among those the fewest Béziers. It is never longer than `greedy`, whose spans
/// remain when the steps run out.
fn shortest_path(spans: &Spans, greedy: &[usize], count: usize) -> Vec<usize> {
    let spread = (0..count).step_by(count.div_ceil(MOST_CANDIDATES));
    let mut candidates: Vec<usize> = spread.chain(greedy.iter().copied()).collect();
    candidates.sort_unstable();
    candidates.dedup();

    let window = MOST_PAIRS / candidates.len();
    let last_step = spans.steps() + MOST_STEPS;
    // For each point that is reached: the spans and Béziers on the way to it, and the key before it.
    let mut best: Vec<Option<((usize, usize), usize)>> = vec![None; count];
    best[0] = Some(((0, 0), 0));

    for (position, &to) in candidates.iter().enumerate().skip(1) {
        let known = greedy.binary_search(&to).ok().map(|index| greedy[index - 1]);
        for from in known.into_iter().chain(candidates[position.saturating_sub(window)..position].iter().copied()) {
            let is_known = known == Some(from);
            if !is_known && spans.steps() > last_step {
                break;
            }
            let Some(((length, beziers), _)) = best[from] else { continue };

            let (plain, curved) = ((length + 1, beziers), (length + 1, beziers + 1));
            let improves = |cost| best[to].is_none_or(|(least, _)| cost < least);
            if improves(plain) && spans.fits_plain(from, to) {
                best[to] = Some((plain, from));
            } else if improves(curved) && (is_known || spans.fits_bezier(from, to)) {
                best[to] = Some((curved, from));
            }
        }
    }

    let before = |&key: &usize| best[key].filter(|_| key > 0).map(|(_, before)| before);
    let mut path: Vec<usize> = std::iter::successors(Some(count - 1), before).collect();
    path.reverse();
    path
}
