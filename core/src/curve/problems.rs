//! What can be wrong with any value that may hold curves.

use super::{Curve, Shape, axes};
use crate::param::{Cursor, Param, Path, Unit};
use crate::problem::{Code, Problem};

/// The repeated ids, unknown fields and curves that dip below zero under a value, in the order of the document.
pub(crate) fn record_problems(mut path: Path, value: Cursor) -> Vec<Problem> {
    let mut problems = Vec::new();
    let is_group = |param: &Param| param.row().is_some() || !param.fields().is_empty();
    value.walk_to(&mut path, &is_group, &mut |path, cursor| {
        problems.extend(Problem::of_repeated_ids(path, cursor.ids()));
        problems.extend(dip_below_zero(path, cursor));
        problems.extend(Problem::of_unknown_fields(path, cursor));
    });
    problems
}

/// Keys keep their limits, but a Bézier span can swing past them.
fn dip_below_zero(path: &Path, cursor: Cursor) -> Option<Problem> {
    let curve = cursor.record::<Curve>()?;
    let (x, _) = axes(cursor.param).filter(|(_, y)| y.limits.0 >= 0.0)?;
    curve.keys.iter().find(|key| key.shape == Shape::Bezier)?;

    let spline = curve.spline();
    let spans = curve.keys.iter().zip(curve.keys.iter().skip(1)).filter(|(left, _)| left.shape == Shape::Bezier);
    let mut xs =
        spans.flat_map(|(left, right)| (1..32).map(|part| left.x + (right.x - left.x) * f64::from(part) / 32.0));
    let dip = xs.find(|x| spline.at(*x) < -1e-9)?;
    let problem = Problem::new(Code::CurveBelowZero, path.clone());
    Some(problem.number("x", dip, x.unit).number("y", spline.at(dip), Unit::Plain))
}
