//! Parameters that are the two ends of a range. No variant may make them cross.

use crate::param::{Path, Segment};
use crate::project::Project;

/// The least and the greatest value that the other end of its range, if it has one, leaves a parameter.
pub(super) fn room(project: &Project, path: &Path) -> (f64, f64) {
    let beside = || {
        let (parent, Segment::Field(name)) = path.split_last()? else { return None };
        let record = project.at(&parent)?;
        let lower = record.fields().find(|field| field.param.usage.upper_end == Some(name));
        let upper = record.param.field(name)?.usage.upper_end.and_then(|upper| record.field(upper));
        Some([lower, upper].map(|end| end?.number()))
    };
    let [least, most] = beside().unwrap_or_default();
    (least.unwrap_or(f64::NEG_INFINITY), most.unwrap_or(f64::INFINITY))
}

pub(super) fn is_crossed(project: &Project, path: &Path) -> bool {
    let (least, most) = room(project, path);
    project.at(path).and_then(|own| own.number()).is_some_and(|value| value < least || value > most)
}
