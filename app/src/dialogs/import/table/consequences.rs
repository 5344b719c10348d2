//! What an import would do, in sentences.

use ballast_core::exchange::import::{CellProblem, Effect, ImportRefusal, Listed};
use ballast_core::exchange::table::Table;
use ballast_core::project::Project;
use ballast_workers::tables::Outlook;
use leptos::prelude::*;

use super::Draft;
use super::preview::column_name;
use crate::language::numbers::grouped;
use crate::language::{t, tables, tr, wording};

const MOST_FAULTS: usize = 50;

/// A sentence, and its class: `bad` where it stops the import, and `warned` where it wants a look.
type Line = (String, &'static str);

#[component]
pub(super) fn Consequences(draft: Draft) -> impl IntoView {
    let lines = move || {
        let (outlook, reading) = (draft.answer.get()?, draft.state.read_untracked().as_ref()?.reading.clone());
        let lines = match &*outlook {
            Ok(outlook) => describe(outlook, &reading.head, draft.inbox.workspace.holds_work()),
            Err(obstacle) => {
                let faults = if let ImportRefusal::Faults(all) = obstacle {
                    faults(all, &reading.head, "bad")
                } else {
                    Vec::new()
                };
                [vec![(tables::obstacle(obstacle), "bad")], faults].concat()
            }
        };
        Some(lines.into_iter().map(|(text, class)| view! { <li class=class>{text}</li> }).collect_view())
    };
    view! {
        <section class="consequences">
            <h3>{t("import-consequences")}</h3>
            <ul aria-live="polite" tabindex="0">
                {lines}
            </ul>
        </section>
    }
}

fn faults(all: &Listed<CellProblem>, table: &Table, class: &'static str) -> Vec<Line> {
    let shown = all.first.iter().take(MOST_FAULTS);
    let shown = shown.map(|fault| tables::fault(fault, fault.column.map(|column| column_name(table, column))));
    let more = (all.total > MOST_FAULTS).then(|| tr!("import-more-faults", count = all.total - MOST_FAULTS));
    shown.chain(more).map(|text| (text, class)).collect()
}

pub(super) fn counts(Outlook { summary, comparison, .. }: &Outlook) -> String {
    let number = |count: usize| grouped(count as f64);
    match comparison {
        Some(own) => tr!(
            "reimport-counts",
            added = number(own.added.total),
            changed = number(own.changed.total),
            removed = number(own.removed.total),
            conflicts = number(own.conflicts.total),
            kept = number(own.kept)
        ),
        None => tr!(
            "import-counts",
            added = number(summary.added),
            changed = number(summary.changed),
            removed = number(summary.removed)
        ),
    }
}

fn describe(outlook @ Outlook { summary, .. }: &Outlook, table: &Table, holds_work: bool) -> Vec<Line> {
    let named = |id: &str, names: String, class| (!names.is_empty()).then(|| (tr!(id, names = names), class));
    let assumed = summary.assumed.iter().filter_map(|path| Project::declaration().at(path)).map(wording::label);

    let mut lines = vec![(counts(outlook), "")];
    lines.extend(table.is_read_only.then(|| (t("table-read-only"), "warned")));
    lines.extend(named("import-orphaned", tables::names(&summary.orphaned), "warned"));
    lines.extend(faults(&summary.faults, table, "warned"));
    lines.extend((!summary.faults.is_empty()).then(|| (t("import-despite-faults"), "")));
    lines.extend(summary.effects.iter().map(|(effect, names)| {
        // A project that was worked on is not replaced: the new one opens beside it.
        let variant = if holds_work && *effect == Effect::ProjectReplaced { ".beside" } else { "" };
        let text = tr!(&format!("effect-{}{variant}", effect.name()), names = tables::names(names));
        (text, if effect.needs_action() { "warned" } else { "" })
    }));
    lines.extend(named("import-placeholders", tables::names(&summary.placeholders), ""));
    lines.extend(named("import-renamed", tables::some_of(&summary.renamed, |(old, new)| format!("{old} → {new}")), ""));
    lines.extend(named("import-assumed", assumed.collect::<Vec<_>>().join(", "), ""));
    lines.extend(named(
        "import-left-out",
        tables::some_of(&summary.left_out, |column| column_name(table, *column)),
        "",
    ));
    lines
}
