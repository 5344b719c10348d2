use super::Project;
use crate::curve::{Curve, Shape, axes};
use crate::param::{Cursor, Path, Unit};
use crate::problem::{Code, Problem};

impl Project {
    /// What does not fit together, in the order of the document. Findings about the design come from its system,
    /// and a budget, affixes and runs have reviews of their own.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = self.spawn.as_ref().map(|spawn| spawn.problems()).unwrap_or_default();
        let unreviewed = Self { budget: None, affixes: None, runs: None, ..self.clone() };
        unreviewed.root().walk(&mut Path::default(), &mut |path, cursor| {
            problems.extend(Problem::of_repeated_ids(path, cursor));
            problems.extend(dip_below_zero(path, cursor));
            problems.extend(Problem::of_unknown_fields(path, cursor));
        });
        problems.extend(self.goal_problems());
        problems
    }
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
    Some(Problem::new(Code::CurveBelowZero, path.clone()).number("x", dip, x.unit).number(
        "y",
        spline.at(dip),
        Unit::Plain,
    ))
}
