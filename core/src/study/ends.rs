//! Parameters that are the two ends of a range. No variant may make them cross.

use crate::param::{Path, Segment};
use crate::project::Project;

/// Fields of one record, the lower first.
const ENDS: [(&str, &str); 10] = [
    ("min", "max"),
    ("from", "to"),
    ("skip_min", "skip_max"),
    ("interval_min", "interval_max"),
    ("income_min", "income_max"),
    ("roll_min", "roll_max"),
    ("min_level", "max_level"),
    ("least_normals", "most_normals"),
    ("least_escorts", "most_escorts"),
    ("first_act", "last_act"),
];

/// The least and the greatest value that the other end of its range, if it has one, leaves a parameter.
pub(super) fn room(project: &Project, path: &Path) -> (f64, f64) {
    let beside = || {
        let (parent, Segment::Field(name)) = path.split_last()? else { return None };
        let (lower, upper) = ENDS.into_iter().find(|(lower, upper)| name == *lower || name == *upper)?;
        let other = if name == lower { upper } else { lower };
        let value = project.at(&parent)?.fields().find(|field| field.param.name == other)?.number()?;
        Some(if name == lower { (f64::NEG_INFINITY, value) } else { (value, f64::INFINITY) })
    };
    beside().unwrap_or((f64::NEG_INFINITY, f64::INFINITY))
}

pub(super) fn is_crossed(project: &Project, path: &Path) -> bool {
    let (least, most) = room(project, path);
    project.at(path).and_then(|own| own.number()).is_some_and(|value| value < least || value > most)
}
