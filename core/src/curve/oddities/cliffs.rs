//! Steps, and stretches that are nearly steps.

use super::{NOISE, Oddity, SAME};

/// A cliff changes y by this share of the range, or by this share of the smaller of its two values.
const LARGE_IN_RANGE: f64 = 0.1;
const LARGE_IN_VALUE: f64 = 0.2;
/// How many times as steep as its surroundings a cliff is.
const STEEPER: f64 = 6.0;
/// The widest cliff, and the reach of its surroundings on each side, as shares of the x range.
const WIDEST: f64 = 0.125;
const SURROUNDINGS: f64 = 0.15;
const PROBES: usize = 9;

#[derive(Clone, Copy)]
struct Segment {
    from: (f64, f64),
    to: (f64, f64),
    is_jump: bool,
}

impl Segment {
    fn slope(&self) -> f64 {
        (self.to.1 - self.from.1) / (self.to.0 - self.from.0)
    }

    /// The rate of exponential growth. It is not finite if the segment touches zero.
    fn rate(&self) -> f64 {
        libm::log(self.to.1 / self.from.1) / (self.to.0 - self.from.0)
    }

    /// Growth at about the same rate is no steeper, however much its slope has grown.
    fn is_far_steeper_than(&self, other: &Self) -> bool {
        self.slope().abs() > STEEPER * other.slope().abs() && !(0.67..1.5).contains(&(self.rate() / other.rate()))
    }
}

/// `range` is that of the outline's y.
pub(super) fn cliffs(points: &[(f64, f64)], range: f64) -> Vec<Oddity> {
    let &[first, .., last] = points else { return Vec::new() };
    let width = (last.0 - first.0).min(f64::MAX);
    let segments: Vec<Segment> = points
        .windows(2)
        .map(|pair| Segment { from: pair[0], to: pair[1], is_jump: pair[1].0 - pair[0].0 <= SAME * width })
        .filter(|segment| !segment.is_jump || (segment.to.1 - segment.from.1).abs() > SAME * range)
        .collect();

    let mut found = Vec::new();
    let mut unclaimed = 0;
    for (index, segment) in segments.iter().enumerate() {
        if index < unclaimed || !(segment.is_jump || stands_out(&segments, index, SURROUNDINGS * width)) {
            continue;
        }

        let goes_on = |other: &&Segment| !segment.is_jump && !other.is_jump && other.slope() / segment.slope() >= 0.25;
        let start = index - segments[unclaimed..index].iter().rev().take_while(goes_on).count();
        let end = index + segments[index + 1..].iter().take_while(goes_on).count();
        unclaimed = end + 1;

        let ((x, from), (until, to)) = (segments[start].from, segments[end].to);
        let large = (LARGE_IN_RANGE * range).min(LARGE_IN_VALUE * from.abs().min(to.abs())).max(NOISE * range);
        if (to - from).abs() >= large && until - x <= WIDEST * width {
            found.push(Oddity::Cliff { x, from, to });
        }
    }
    found
}

/// Whether a segment is far steeper than most of what lies within `reach`, on each side.
///
/// At an end of the outline it must also stand out from its one neighbour, which a root or a power does not.
fn stands_out(segments: &[Segment], index: usize, reach: f64) -> bool {
    let (segment, last) = (&segments[index], segments.len() - 1);
    let tops_side = |edge: f64, reach: f64| {
        let probes = (0..PROBES).map(|probe| edge + reach * (probe as f64 + 0.5) / PROBES as f64);
        let others = probes.map(|x| &segments[segments.partition_point(|other| other.to.0 < x).min(last)]);
        others.filter(|other| segment.is_far_steeper_than(other)).count() > PROBES / 2
    };
    let tops_before = || tops_side(segment.from.0, -reach.min(segment.from.0 - segments[0].from.0));
    let tops_after = || tops_side(segment.to.0, reach.min(segments[last].to.0 - segment.to.0));

    match (index == 0, index == last) {
        (true, true) => false,
        (true, false) => segment.is_far_steeper_than(&segments[1]) && tops_after(),
        (false, true) => segment.is_far_steeper_than(&segments[last - 1]) && tops_before(),
        (false, false) => tops_before() && tops_after(),
    }
}
