//! A designer's data files on their way to becoming a system.

use std::rc::Rc;

use ballast_core::editor::Edit;
use ballast_core::exchange::folder::{DataFile, DataKind, Earlier, Joined, join};
use ballast_core::exchange::link::{Comparison, Settlement};
use ballast_core::exchange::three_way::Tally;
use ballast_core::project::{Project, System};
use leptos::prelude::*;

use super::differences::Differences;
use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::session::{Shared, use_session};
use crate::widgets::controls::radio_for;

/// What would come of one system's files.
#[derive(Clone)]
pub(super) struct Family {
    pub system: System,
    /// There is none while they cannot come in.
    pub edit: Memo<Option<Shared<Edit>>>,
    pub count: Memo<usize>,
    /// Keeps their texts, once the edit is made.
    pub keep: Rc<dyn Fn()>,
}

/// With `start`, they go into that project instead of the open one.
pub(super) fn family<K: DataKind>(files: Shared<Vec<DataFile>>, start: Option<Shared<Project>>) -> (Family, AnyView) {
    let session = use_session();
    let project = move || start.clone().unwrap_or_else(|| Shared(session.project()));
    let (files, present) = (StoredValue::new(files), untrack(&project));
    // Files join a system that came from files, unless they are another whole one.
    let alone = Shared::new(K::read(&files.get_value(), &Project::empty()).map(Joined::from));
    let is_partial = alone.as_ref().is_ok_and(|alone| alone.imported.missing.iter().any(|kind| kind.is_needed()));
    let has_system = present.at(&K::SYSTEM.path()).is_some_and(|system| !system.is_absent());
    let follows = alone.as_ref().is_ok_and(|alone| K::follows(&alone.imported.design, &present));
    let can_join = has_system && (follows || alone.as_ref().is_ok_and(|alone| !alone.imported.missing.is_empty()));
    let joins = RwSignal::new((is_partial || follows) && K::were_imported(&present));
    let settlement = RwSignal::new(Settlement::default());
    let outcome = Memo::new(move |_| match (joins.get(), settlement.get()) {
        (true, settlement) => {
            let present = project();
            Shared::new(untrack(|| {
                session.with_sources(|earlier| join::<K>(&files.get_value(), &present, earlier, &settlement))
            }))
        }
        _ => alone.clone(),
    });
    let tally = Memo::new(move |_| outcome.get().as_ref().map(|own| own.tally.clone()).unwrap_or_default());

    let lines = move || match &*outcome.get() {
        Err(errors) => {
            errors.iter().map(|error| ("bad", error.name.clone(), wording::open_error(&error.why))).collect()
        }
        Ok(Joined { imported, unmerged, .. }) => {
            let read = imported.files.iter().map(|file| {
                (
                    "",
                    file.name.clone(),
                    tr!(&format!("file-{}", file.kind.name()), number = grouped(file.entries as f64)),
                )
            });
            let missing = imported
                .missing
                .iter()
                .map(|kind| ("muted", kind.usual_name(), t(&format!("file-{}.missing", kind.name()))));
            let skipped = imported.skipped.iter().take(8).map(|name| ("muted", name.clone(), t("file-skipped")));
            let unmerged = unmerged.iter().map(|name| ("bad", name.clone(), t("files-merged.unmerged")));
            read.chain(unmerged)
                .chain(missing.filter(|_| !imported.files.is_empty()))
                .chain(skipped)
                .collect::<Vec<_>>()
        }
    };
    let count = Memo::new(move |_| outcome.get().as_ref().map_or(0, |own| own.imported.files.len()));
    let edit = Memo::new(move |_| {
        let design = outcome.get().as_ref().ok().filter(|_| count.get() > 0)?.imported.design.clone();
        Some(Shared::new(Edit::Set(K::SYSTEM.path(), design)))
    });
    let previous: Vec<_> = untrack(|| {
        session.with_sources(|own: Earlier<K>| own.imported.iter().map(|&(kind, text)| (kind, text.into())).collect())
    });
    let keep = move || {
        let (outcome, files) = (outcome.get_untracked(), files.get_value());
        let bytes = |name: &str| files.iter().find(|file| file.name == name).map(|file| file.bytes.as_slice());
        let read = outcome.iter().flat_map(|own| &own.imported.files);
        session.keep_sources(
            read.filter_map(|file| Some((file.kind, bytes(&file.name)?))),
            &previous,
            joins.get_untracked(),
        );
    };

    let group = K::SYSTEM.name();
    let panel = view! {
        <div class="family">
            <table class="plain files">
                <tbody>{move || lines().into_iter().map(file_line).collect_view()}</tbody>
            </table>
            <p class="field-error" role="alert" hidden=move || edit.read().is_some()>
                {move || if outcome.get().is_ok() { t(&format!("files-none-{group}")) } else { t("files-refused") }}
            </p>
            <div hidden=!can_join role="radiogroup" aria-label=t("import-destination")>
                {radio_for(false, joins, group, t(&format!("files-replace-{group}")))}
                {radio_for(true, joins, group, t("files-join"))}
            </div>
            {merged(tally, settlement)}
        </div>
    };
    (Family { system: K::SYSTEM, edit, count, keep: Rc::new(keep) }, panel.into_any())
}

/// What becomes of the edits that were made since the files were last imported.
fn merged(tally: Memo<Tally>, settlement: RwSignal<Settlement>) -> impl IntoView {
    let comparison =
        Memo::new(move |_| Some(Comparison { conflicts: tally.read().conflicts.clone(), ..Comparison::default() }));
    let summary = move || {
        let Tally { taken, kept, conflicts } = &*tally.read();
        (taken + kept + conflicts.total > 0)
            .then(|| tr!("files-merged", taken = *taken, kept = *kept, conflicts = conflicts.total))
    };
    view! {
        <p role="status">{summary}</p>
        <div class="revised" hidden=move || tally.read().conflicts.is_empty()>
            <div class="preview" tabindex="0" role="region" aria-label=t("files-merged.conflicts")>
                <Differences comparison settlement settle=move |own| settlement.set(own) />
            </div>
        </div>
    }
}

/// A class of the style sheet, a file's name, and what is said of it.
fn file_line((class, name, text): (&'static str, String, String)) -> impl IntoView {
    view! {
        <tr class=class>
            <th scope="row">{name}</th>
            <td>{text}</td>
        </tr>
    }
}
