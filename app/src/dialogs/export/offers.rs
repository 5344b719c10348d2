//! The files that Export offers.

use ballast_core::exchange::deck::{self, DeckKind};
use ballast_core::exchange::export::{Scope, engine_files, export_scope};
use ballast_core::exchange::folder::{DataKind, Earlier, FileKind};
use ballast_core::exchange::sheets::{self, SheetKind};
use ballast_core::project::Project;

use crate::language::{find, t, tr};
use crate::session::Session;
use crate::session::route::Page;

/// What is exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Tuned(Scope),
    /// The game reads it from its data files alone.
    Budget,
}

impl Choice {
    pub const WHOLE: Self = Self::Tuned(Scope::Whole);

    /// The whole, and then its parts in the order of their pages.
    pub fn all() -> impl Iterator<Item = Self> {
        let parts = || Scope::parts().map(Self::Tuned).chain([Self::Budget]);
        [Self::WHOLE]
            .into_iter()
            .chain(Page::all().filter_map(move |page| parts().find(|own| own.name() == page.name())))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tuned(scope) => scope.name(),
            Self::Budget => "budget",
        }
    }

    pub fn is_in(self, project: &Project) -> bool {
        match self {
            Self::Tuned(scope) => scope == Scope::Whole || scope.is_in(project),
            Self::Budget => project.budget.is_some(),
        }
    }

    pub fn holds(self, system: &str) -> bool {
        self == Self::WHOLE || self.name() == system
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    Tuned,
    Own,
    Code,
}

pub(super) struct Offer {
    /// It may start with a folder.
    pub path: String,
    pub bytes: Vec<u8>,
    pub note: String,
    pub group: Group,
    /// The kind of a data file that differs from the one that was imported.
    edited: Option<&'static str>,
}

impl Offer {
    fn new(path: String, bytes: Vec<u8>, note: String, group: Group) -> Self {
        Self { path, bytes, note, group, edited: None }
    }

    /// Its bytes, on their way out. A data file is remembered, since it may come back changed.
    pub fn hand_over(&self, session: Session) -> &[u8] {
        self.edited.into_iter().for_each(|kind| session.keep_exported(kind, &self.bytes));
        &self.bytes
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

pub(super) fn offers(session: Session, choice: Choice) -> Vec<Offer> {
    let Choice::Tuned(scope) = choice else { return data_files::<FileKind>(session) };
    let project = &session.project();
    let tuned = export_scope(project, scope);
    let mut offers = vec![Offer::new(tuned.name, tuned.text.into(), t("offer-tuned"), Group::Tuned)];

    if choice.holds("runs") {
        let (budget, mut own) = (data_files::<FileKind>(session), data_files::<DeckKind>(session));
        let taken: Vec<_> = budget.iter().map(Offer::name).collect();
        deck::set_apart(own.iter_mut().map(|offer| &mut offer.path).collect(), &taken);
        offers.extend(budget.into_iter().filter(|_| choice == Choice::WHOLE).chain(own));
    }
    if let Some(affixes) = project.affixes.as_ref().filter(|_| choice.holds("affixes")) {
        let sheets = sheets::write(affixes).into_iter();
        let note = |kind: SheetKind| tr!("offer-sheet", name = t(&format!("affixes-{}", kind.name())));
        let sheets = sheets.map(|(name, kind, text)| (name, text.into(), note(kind)));
        let book = sheets::workbook(project).map(|(name, bytes)| (name, bytes, t("offer-workbook")));
        offers.extend(
            book.into_iter().chain(sheets).map(|(path, bytes, note)| Offer::new(path, bytes, note, Group::Own)),
        );
    }

    offers.extend(engine_files().into_iter().map(|file| {
        let note = find(&format!("offer-code.{}", file.name.replace('.', "-")), &[]).unwrap_or_default();
        Offer::new(file.name, file.text.into(), note, Group::Code)
    }));
    offers
}

/// A system's data files, as they came but for what has changed.
fn data_files<K: DataKind>(session: Session) -> Vec<Offer> {
    session.with_sources(|Earlier::<K> { imported: sources, .. }| {
        let offers = K::write(&session.project(), sources).into_iter().map(|(path, kind, text)| {
            let (note, edited) = match sources.iter().find(|source| source.0 == kind) {
                Some((_, source)) if *source == text => ("file-unchanged", None),
                Some(_) => ("file-changed", Some(kind.name())),
                None => ("file-written", None),
            };
            Offer { edited, ..Offer::new(path, text.into(), t(note), Group::Own) }
        });
        offers.collect()
    })
}
