//! The memory of a data file, which is its text as it was imported.

use serde::{Deserialize, Serialize};

use super::Linked;
use crate::exchange::deck::DeckKind;
use crate::exchange::folder::{DataFile, DataKind, FileKind};
use crate::exchange::overwrite::was_read_from;
use crate::project::Project;

#[derive(Serialize, Deserialize)]
struct Data {
    /// A [`DataKind::name`].
    data: String,
    text: String,
}

impl Linked {
    pub fn of_data<K: DataKind>(kind: K, text: &str) -> Self {
        let link = serde_json::to_string(&Data { data: kind.name().into(), text: text.into() }).unwrap_or_default();
        Self { link, file: DataFile::default() }
    }

    /// The kind and the text of a data file of this family, if the project's part was read from it.
    pub fn data<K: DataKind>(&self, project: &Project) -> Option<(K, String)> {
        let Data { data, text } = self.file.name.is_empty().then(|| serde_json::from_str(&self.link).ok())??;
        let kind = K::KINDS.iter().copied().find(|kind| kind.name() == data)?;
        was_read_from(project, kind, &text)?.then_some((kind, text))
    }

    pub(super) fn is_data_of(&self, project: &Project) -> bool {
        self.data::<FileKind>(project).is_some() || self.data::<DeckKind>(project).is_some()
    }
}
