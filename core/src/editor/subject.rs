//! What a step of the history is about, so that undoing it can say so.

use super::Edit;
use crate::param::Path;

impl Edit {
    /// The innermost place that holds all that the edit names.
    pub(super) fn subject(&self) -> Path {
        match self {
            Self::Set(path, _)
            | Self::Insert { list: path, .. }
            | Self::Remove(path)
            | Self::Command { subject: path, .. }
            | Self::Move { row: path, .. } => path.clone(),

            Self::Replace(_) => Path::default(),
            Self::Because { edit, .. } => edit.subject(),
            Self::Batch(edits) => around(edits.iter().map(Self::subject)),
        }
    }
}

/// The innermost place that holds them all.
pub(super) fn around(paths: impl Iterator<Item = Path>) -> Path {
    let widen = |mut shared: Path, other: Path| {
        while !other.starts_with(&shared) {
            shared = shared.split_last().map(|(outer, _)| outer).unwrap_or_default();
        }
        shared
    };
    paths.reduce(widen).unwrap_or_default()
}
