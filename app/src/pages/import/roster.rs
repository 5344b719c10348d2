//! A table on its way to becoming the spawn roster.

use ballast_core::exchange::roster::{Cause, Choices, Mode, Proposal, RosterError, Times, fields, propose};
use ballast_core::exchange::table::Table;
use ballast_core::param::Unit;
use ballast_core::spawn::paths;
use leptos::prelude::*;

use super::preview::{Mapping, PREVIEW_ROWS, Question, ReadingOptions, column_name, is_undecided};
use super::use_inbox;
use crate::language::numbers::Notation;
use crate::language::{t, tr, wording};
use crate::session::route::Page;
use crate::session::{Shared, use_session};
use crate::widgets::controls::{Checkbox, Radio, Toggle};
use crate::widgets::typed;

const MOST_FAULTS: usize = 20;

type Outcome = Memo<Result<Shared<Proposal>, String>>;

#[component]
pub(super) fn RosterImport() -> impl IntoView {
    let (session, inbox) = (use_session(), use_inbox());
    let first = inbox.table.get_untracked()?;
    let choices = RwSignal::new(Choices::guess(&first, &session.snapshot()));
    let table = Memo::new(move |_| inbox.table.get().unwrap_or_else(|| first.clone()));

    // A new reading keeps the designer's mapping where it has the same columns.
    Effect::watch(
        move || table.get(),
        move |table, before, _| {
            let names = |table: &Table| {
                table.columns.iter().map(|column| (column.name.clone(), column.kind)).collect::<Vec<_>>()
            };
            if before.is_some_and(|before| names(before) != names(table)) {
                choices.update(|choices| {
                    *choices = Choices { mode: choices.mode, ..Choices::guess(table, &session.snapshot()) }
                });
            }
        },
        false,
    );

    let outcome: Outcome = Memo::new(move |_| {
        let stem = &inbox.stem();
        propose(&table.get(), &choices.read(), &session.project(), stem).map(Shared::new).map_err(|error| match error {
            RosterError::NoRows => t("roster-no-rows"),
            RosterError::NothingMapped => t("roster-nothing-mapped"),
            RosterError::Refused(refusal) => wording::refusal(&refusal, Notation::default()),
        })
    });
    let undecided = Memo::new(move |_| {
        let (table, choices) = (table.get(), choices.read());
        let is_number = |name: &str| fields().iter().any(|field| field.name == name && field.number().is_some());
        let columns = table.columns.iter().zip(&choices.columns).enumerate();
        columns
            .filter(|(_, (column, field))| is_undecided(column) && field.is_some_and(is_number))
            .map(|(index, _)| index)
            .collect::<Vec<_>>()
    });

    let confirm = move |_| {
        if let Ok(proposal) = outcome.get_untracked() {
            inbox.close();
            session.page.set(Page::Spawn);
            session.bring_in(&proposal.edit, tr!("imported", count = table.read_untracked().rows.len()));
        }
    };
    Some(view! {
        <div class="import">
            {move || view! { <ReadingOptions table=table.get() /> }.into_any()} <Cells table choices outcome />
            {move || {
                undecided.get().into_iter().map(|column| view! { <Question table=table.get() column /> }).collect_view()
            }} <div class="import-columns">
                <Destination choices />
                <Interpretation choices outcome />
                <Consequences table choices outcome />
            </div>
        </div>
        <footer>
            <button on:click=move |_| inbox.close()>{t("cancel")}</button>
            <button
                class="primary"
                disabled=move || outcome.read().is_err() || !undecided.read().is_empty()
                on:click=confirm
            >
                {move || tr!("import-enemies", count = table.read().rows.len())}
            </button>
        </footer>
    })
}

/// The file, or the roster that it would give.
#[component]
fn Cells(table: Memo<Shared<Table>>, choices: RwSignal<Choices>, outcome: Outcome) -> impl IntoView {
    let shows_result = RwSignal::new(false);
    let mapped = Memo::new(move |_| choices.read().columns.clone());
    let faults = Memo::new(move |_| {
        outcome
            .get()
            .iter()
            .flat_map(|proposal| &proposal.faults)
            .map(|fault| (fault.line, fault.column))
            .collect::<Vec<_>>()
    });
    let map = move |(column, field)| choices.update(|choices| choices.map(&table.get_untracked(), column, field));

    let labelled = || fields().iter().map(|field| (field.name, wording::label(field))).collect();

    let result = move || {
        let proposal = outcome.get().ok()?;
        let rows = proposal.result.at(&paths::enemies())?.rows().take(PREVIEW_ROWS).map(|(_, row)| {
            let cells = row.fields().map(
                |cell| view! { <td class:assumed=cell.assumed>{typed::show_with_unit(&proposal.result, cell)}</td> },
            );
            view! { <tr>{cells.collect_view()}</tr> }
        });
        let headings = fields().iter().map(|field| view! { <th scope="col">{wording::short_label(field)}</th> });
        Some(view! {
            <table class="mapping">
                <thead>
                    <tr>{headings.collect_view()}</tr>
                </thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        })
    };
    view! {
        <div class="actions">
            <Toggle
                label=t("preview-file")
                is_on=Signal::derive(move || !shows_result.get())
                press=move |()| shows_result.set(false)
            />
            <Toggle label=t("preview-result") is_on=shows_result press=move |()| shows_result.set(true) />
            <p class="hint">
                {move || t(if shows_result.get() { "preview-result-hint" } else { "preview-file-hint" })}
            </p>
        </div>
        <div class="preview" tabindex="0" role="region" aria-label=t("preview")>
            <Show when=move || !shows_result.get() fallback=move || result>
                {move || view! { <Mapping table=table.get() fields=labelled() mapped map faults /> }.into_any()}
            </Show>
        </div>
    }
}

#[component]
fn Destination(choices: RwSignal<Choices>) -> impl IntoView {
    let has_roster = use_session().snapshot().spawn.is_some();
    let modes = [(Mode::NewProject, "mode-new"), (Mode::Replace, "mode-replace"), (Mode::Merge, "mode-merge")];
    let radios = modes.into_iter().filter(|(mode, _)| has_roster || *mode == Mode::NewProject).map(|(mode, label)| {
        let is_on = Signal::derive(move || choices.read().mode == mode);
        view! { <Radio group="mode" label=t(label) is_on choose=move |()| choices.write().mode = mode /> }
    });
    view! {
        <fieldset>
            <legend>{t("import-destination")}</legend>
            {radios.collect_view()}
        </fieldset>
    }
}

#[component]
fn Interpretation(choices: RwSignal<Choices>, outcome: Outcome) -> impl IntoView {
    let radios = [(Times::Elapsed, "times-elapsed"), (Times::Remaining, "times-remaining")].map(|(times, label)| {
        let is_on = Signal::derive(move || choices.read().times == times);
        view! { <Radio group="times" label=t(label) is_on choose=move |()| choices.write().times = times /> }
    });

    // An offer stays in place while an outcome that has none, such as a refusal, lets the designer take it back.
    let offer = move |label: fn(&Proposal) -> Option<String>, flag: fn(&mut Choices) -> &mut bool| {
        let label = Memo::new(move |before: Option<&Option<String>>| {
            outcome.get().map_or(before.cloned().flatten(), |proposal| label(&proposal))
        });
        let checked = Signal::derive(move || *flag(&mut choices.get()));
        move || {
            label.get().map(
                |label| view! { <Checkbox label checked change=move |is_on| *flag(&mut choices.write()) = is_on /> },
            )
        }
    };
    view! {
        <fieldset>
            <legend>{t("import-interpretation")}</legend>
            {radios}
            {offer(
                |proposal| proposal.has_minus_one.then(|| t("minus-one-is-end")),
                |choices| &mut choices.minus_one_is_end,
            )}
            {offer(
                |proposal| Some(
                    tr!(
                        "adopt-duration", duration = Notation::default().exact(proposal.table_duration?, Unit::Duration)
                    ),
                ),
                |choices| &mut choices.adopt_duration,
            )}
            {offer(
                |proposal| {
                    (!proposal.bosses.is_empty()).then(|| tr!("bosses-as-events", names = some_of(&proposal.bosses)))
                },
                |choices| &mut choices.bosses_as_events,
            )}
        </fieldset>
    }
}

#[component]
fn Consequences(table: Memo<Shared<Table>>, choices: RwSignal<Choices>, outcome: Outcome) -> impl IntoView {
    let lines = move || match outcome.get() {
        Ok(proposal) => describe(&proposal, &table.get(), choices.read().mode),
        Err(cause) => vec![(cause, true)],
    };
    view! {
        <section class="consequences">
            <h3>{t("import-consequences")}</h3>
            <ul aria-live="polite" tabindex="0">
                {move || {
                    lines().into_iter().map(|(text, is_bad)| view! { <li class:bad=is_bad>{text}</li> }).collect_view()
                }}
            </ul>
        </section>
    }
}

/// Sentences on what the import would do, each with whether it is a cause for concern.
fn describe(proposal: &Proposal, table: &Table, mode: Mode) -> Vec<(String, bool)> {
    let Proposal { added, updated, removed, .. } = *proposal;
    let mut lines = vec![(tr!("import-counts", added = added, updated = updated, removed = removed), false)];

    if mode == Mode::NewProject {
        lines.push((t("import-new-project"), false));
    }
    if !proposal.orphaned.is_empty() {
        lines.push((tr!("import-orphaned", names = some_of(&proposal.orphaned)), true));
    }
    for fault in proposal.faults.iter().take(MOST_FAULTS) {
        let cause = match &fault.cause {
            Cause::NotANumber => tr!("typed-not-a-number", text = fault.text.as_str()),
            Cause::Refused(reason) => wording::reason(reason, Notation::default()),
        };
        lines.push((
            tr!("import-fault", line = fault.line, column = column_name(table, fault.column), cause = cause),
            true,
        ));
    }
    if proposal.faults.len() > MOST_FAULTS {
        lines.push((tr!("import-more-faults", count = proposal.faults.len() - MOST_FAULTS), true));
    }
    if !proposal.renamed.is_empty() {
        let pairs: Vec<_> = proposal.renamed.iter().map(|(old, new)| format!("{old} → {new}")).collect();
        lines.push((tr!("import-renamed", names = some_of(&pairs)), false));
    }
    if !proposal.assumed.is_empty() {
        let labels: Vec<_> =
            fields().iter().filter(|field| proposal.assumed.contains(&field.name)).map(wording::label).collect();
        lines.push((tr!("import-assumed", names = labels.join(", ")), false));
    }
    lines
}

fn some_of(names: &[String]) -> String {
    const MOST: usize = 5;
    names[..names.len().min(MOST)].join(", ") + if names.len() > MOST { "…" } else { "" }
}
