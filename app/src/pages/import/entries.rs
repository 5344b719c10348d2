//! A table on its way to becoming a budget's items or enemies.

use ballast_core::budget::Side;
use ballast_core::exchange::entries::{Choices, Mode, Use, propose};
use leptos::prelude::*;

use super::preview::{Mapping, Question, ReadingOptions, is_undecided};
use super::use_inbox;
use crate::language::{t, tr, wording};
use crate::pages::budget::use_desk;
use crate::session::{Shared, use_session};
use crate::widgets::controls::Radio;

#[component]
pub(super) fn EntriesImport() -> impl IntoView {
    let (session, inbox, desk) = (use_session(), use_inbox(), use_desk());
    let first = inbox.table.get_untracked()?;
    let table = Memo::new(move |_| inbox.table.get().unwrap_or_else(|| first.clone()));
    let guess = move |side| {
        let judgements = ["standing", "ratio", "worth", "expected", "entry-status"].map(t);
        Choices::guess(&table.get_untracked(), side, session.snapshot().budget.as_deref(), &judgements)
    };
    let choices = RwSignal::new(guess(desk.side()));
    let names = Memo::new(move |_| table.get().columns.iter().map(|column| column.name.clone()).collect::<Vec<_>>());
    Effect::watch(move || names.track(), move |_, _, _| choices.set(guess(choices.get_untracked().side)), false);

    let proposal =
        Memo::new(move |_| Shared::new(propose(&table.get(), &choices.read(), session.project().budget.as_deref())));
    let obstacle = Memo::new(move |_| match table.get().rows.is_empty() {
        true => Some(t("roster-no-rows")),
        false => proposal
            .get()
            .edit
            .applied_to(&session.project())
            .err()
            .map(|refusal| wording::refusal(&refusal, Default::default())),
    });
    let undecided = Memo::new(move |_| {
        let (table, choices) = (table.get(), choices.read());
        let is_open = |index: &usize| {
            is_undecided(&table.columns[*index])
                && matches!(choices.uses.get(*index), Some(Some(Use::Stat | Use::Field)))
        };
        (0..table.columns.len()).filter(is_open).collect::<Vec<_>>()
    });

    let mapped = Memo::new(move |_| choices.read().uses.iter().map(|role| role.map(Use::name)).collect::<Vec<_>>());
    let map = move |(column, name): (usize, Option<&'static str>)| {
        choices.write().set(column, Use::ALL.iter().copied().find(|role| Some(role.name()) == name))
    };
    let mapping = move || {
        let fields = Use::NAMES.iter().map(|name| (*name, t(&format!("use-{name}")))).collect();
        view! { <Mapping table=table.get() fields mapped map faults=Signal::derive(move || proposal.get().faults.clone()) /> }
    };
    let side = move |side: Side| {
        let is_on = Signal::derive(move || choices.read().side == side);
        view! {
            <Radio
                group="side"
                label=t(&format!("budget-{}", side.name()))
                is_on
                choose=move |()| choices.set(guess(side))
            />
        }
    };
    let mode = move |mode: Mode| {
        let is_on = Signal::derive(move || choices.read().mode == mode);
        view! {
            <Radio
                group="mode"
                label=t(&format!("entries-{}", mode.name()))
                is_on
                choose=move |()| choices.write().mode = mode
            />
        }
    };
    let modes = &Mode::ALL[..if session.snapshot().budget.is_some() { Mode::ALL.len() } else { 1 }];
    let counts = move || tr!("entries-counts", added = proposal.get().added, changed = proposal.get().changed);
    let confirm = move |_| {
        let (proposal, side, notice) =
            untrack(|| (proposal.get(), choices.read().side, tr!("entries-imported", counts = counts())));
        inbox.close();
        session.bring_in(&proposal.edit, notice);
        desk.start_over(Some(side));
    };

    Some(view! {
        <div class="import">
            {move || view! { <ReadingOptions table=table.get() /> }.into_any()} <p class="hint">{t("entries-hint")}</p>
            <div class="preview" tabindex="0" role="region" aria-label=t("preview")>
                {mapping}
            </div>
            {move || {
                undecided.get().into_iter().map(|column| view! { <Question table=table.get() column /> }).collect_view()
            }} <div class="import-columns">
                <fieldset>
                    <legend>{t("entries-side")}</legend>
                    {[Side::Items, Side::Enemies].map(side)}
                </fieldset>
                <fieldset>
                    <legend>{t("import-destination")}</legend>
                    {modes.iter().copied().map(mode).collect_view()}
                </fieldset>
                <div class="consequences">
                    <h3>{t("import-consequences")}</h3>
                    <ul>
                        <li>{counts}</li>
                        <li hidden=move || choices.read().mode == Mode::Merge>{t("entries-then-fit")}</li>
                        <li class="bad" hidden=move || proposal.get().faults.is_empty()>
                            {move || tr!("entries-faults", count = proposal.get().faults.len())}
                        </li>
                        <li class="bad" hidden=move || obstacle.read().is_none()>
                            {obstacle}
                        </li>
                    </ul>
                </div>
            </div>
        </div>
        <footer>
            <button on:click=move |_| inbox.close()>{t("cancel")}</button>
            <button
                class="primary"
                disabled=move || obstacle.read().is_some() || !undecided.read().is_empty()
                on:click=confirm
            >
                {t("import")}
            </button>
        </footer>
    })
}
