//! Data files on their way in, with the tables beside them.

use ballast_core::editor::Edit;
use ballast_core::exchange::deck::DeckKind;
use ballast_core::exchange::folder::{DataFile, FileKind};
use ballast_core::exchange::import::project_for;
use ballast_core::project::Project;
use leptos::prelude::*;

use super::TableInstead;
use super::folder::{Family, family};
use super::table::TableImport;
use crate::language::{t, tr};
use crate::session::{Guide, Session, Shared, sample, use_guide, use_inbox, use_session};

#[derive(Clone, Copy)]
pub(super) struct Data {
    session: Session,
    guide: Guide,
    families: StoredValue<Vec<Family>, LocalStorage>,
    /// What starts a project for them, in the sample's place.
    first: StoredValue<Option<Edit>>,
    /// The project with them, unless they cannot come in.
    pub project: Memo<Option<Shared<Project>>>,
}

impl Data {
    /// Brings them in, and then makes the edit for `tables` more files, as one undo step. Says whether that was made.
    pub(super) fn bring_in(self, edit: Option<Edit>, tables: usize) -> bool {
        let families = self.families.get_value();
        let edits = families.iter().filter_map(|own| Some(Edit::clone(&*own.edit.get_untracked()?)));
        let count = tables + families.iter().map(|own| own.count.get_untracked()).sum::<usize>();
        let is_made = self.session.bring_in(
            &Edit::Batch(self.first.get_value().into_iter().chain(edits).chain(edit).collect()),
            tr!("files-imported", count = count),
        );
        if is_made {
            families.iter().for_each(|own| (own.keep)());
            families.first().into_iter().for_each(|own| self.guide.go_to_arrival(&own.system.path()));
        }
        is_made
    }
}

pub(super) fn data_import([budget, deck]: [Shared<Vec<DataFile>>; 2]) -> AnyView {
    let (session, inbox) = (use_session(), use_inbox());
    let has_tables = !inbox.source.read_untracked().files.is_empty();
    // A designer's tables would take the sample's director and players.
    let start =
        (has_tables && *session.snapshot() == sample()).then(|| Shared::new(project_for(&untrack(|| inbox.name()))));
    let both = [
        (deck.is_empty() || !budget.is_empty()).then(|| family::<FileKind>(budget, start.clone())),
        (!deck.is_empty()).then(|| family::<DeckKind>(deck, start.clone())),
    ];
    let (families, panels): (Vec<_>, Vec<_>) = both.into_iter().flatten().unzip();
    let edits: Vec<_> = families.iter().map(|own| own.edit).collect();
    let (first, start) = (StoredValue::new(start.as_deref().map(Edit::replace)), move || start.clone());
    let project = Memo::new(move |_| {
        let edits = edits.iter().map(|edit| Some(Edit::clone(&*edit.get()?))).collect::<Option<_>>()?;
        Edit::Batch(edits).applied_to(&start().map_or_else(|| session.project(), |own| own.0)).ok().map(Shared::new)
    });
    let data = Data { session, guide: use_guide(), families: StoredValue::new_local(families), first, project };
    if has_tables {
        return view! {
            <div class="data-files">{panels}</div>
            <TableImport data=Some(data) />
        }
        .into_any();
    }

    let confirm = move |_| {
        inbox.close();
        data.bring_in(None, 0);
    };
    view! {
        <div class="task">{panels} <TableInstead /></div>
        <footer>
            <button on:click=move |_| inbox.close()>{t("cancel")}</button>
            <button class="primary" autofocus disabled=move || project.read().is_none() on:click=confirm>
                {t("import")}
            </button>
        </footer>
    }
    .into_any()
}
