//! The texts that Ballast has had of a system's data files. An export keeps their layout, and a newer file is compared
//! with them.
//!
//! These texts decide no value, so they are belongings and not in the project.

use ballast_core::exchange::deck::DeckKind;
use ballast_core::exchange::folder::{DataKind, Earlier, FileKind, source_text};
use ballast_core::exchange::link::Linked;
use ballast_core::exchange::overwrite::was_read_from;

use super::Session;

const LATEST: &str = "";
/// An undo makes it the project's again.
const PREVIOUS: &str = "/previous";
const EXPORTED: &str = "/exported";

fn key(kind: &str, version: &str) -> String {
    format!("source/{kind}{version}")
}

impl Session {
    /// `previous` are the texts that the project had before. Unless the files join the others, those are forgotten.
    pub fn keep_sources<'a, K: DataKind>(
        self,
        files: impl Iterator<Item = (K, &'a [u8])>,
        previous: &[(K, String)],
        joins: bool,
    ) {
        let forget = |kind: K| [LATEST, PREVIOUS, EXPORTED].map(|own| self.discard(&key(kind.name(), own)));
        K::KINDS.iter().filter(|_| !joins).for_each(|kind| _ = forget(*kind));
        for (kind, bytes) in files {
            forget(kind);
            let text = source_text(bytes);
            if let Some((_, old)) = previous.iter().find(|(own, old)| *own == kind && *old != text) {
                self.keep(&key(kind.name(), PREVIOUS), old.clone(), None);
            }
            self.keep(&key(kind.name(), LATEST), text.into(), None);
        }
    }

    /// The texts that the project was read from, as they go into its file.
    pub fn linked_data(self) -> Vec<Linked> {
        fn linked<K: DataKind>(earlier: Earlier<K>) -> Vec<Linked> {
            earlier.imported.iter().map(|(kind, text)| Linked::of_data(*kind, text)).collect()
        }
        [self.with_sources(linked::<FileKind>), self.with_sources(linked::<DeckKind>)].concat()
    }

    /// Takes such a text from the file of the project that has just been opened.
    pub fn adopt_data(self, linked: &Linked) {
        let project = self.snapshot();
        let of_budget = linked.data::<FileKind>(&project).map(|(kind, text)| (kind.name(), text));
        let data = of_budget.or_else(|| linked.data::<DeckKind>(&project).map(|(kind, text)| (kind.name(), text)));
        data.into_iter().for_each(|(kind, text)| self.keep(&key(kind, LATEST), text, None));
    }

    /// `kind` is a [`DataKind::name`].
    pub fn keep_exported(self, kind: &str, bytes: &[u8]) {
        self.keep(&key(kind, EXPORTED), source_text(bytes).into(), None);
    }

    pub fn with_sources<K: DataKind, T>(self, read: impl FnOnce(Earlier<K>) -> T) -> T {
        let kept = |kind: K, version| self.belonging(&key(kind.name(), version)).filter(|own| !own.text.is_empty());
        let (project, mut imported, mut exported) = (self.snapshot(), Vec::new(), Vec::new());
        for &kind in K::KINDS {
            let is_projects = |text: &str| was_read_from(&project, kind, text) == Some(true);
            let previous = kept(kind, PREVIOUS).filter(|own| is_projects(&own.text));
            exported.extend(kept(kind, EXPORTED).filter(|_| previous.is_none()).map(|own| (kind, own)));
            imported.extend(previous.or_else(|| kept(kind, LATEST)).map(|own| (kind, own)));
        }
        let [imported, exported] =
            [&imported, &exported].map(|all| Vec::from_iter(all.iter().map(|(kind, own)| (*kind, own.text.as_str()))));
        read(Earlier { imported: &imported, exported: &exported })
    }
}
