//! Each stat's cost, beside what a fight at each stage makes it worth.

use ballast_core::budget::{Combat, Duel, Ledger, Side, Stat};
use ballast_core::editor::Edit;
use ballast_core::math::significant;
use ballast_core::param::{Json, Key};
use leptos::prelude::*;
use serde_json::json;

use super::list;
use crate::language::numbers::{brief, tick};
use crate::language::{t, tr};
use crate::pages::budget::side::SideState;
use crate::pages::budget::{BudgetState, use_budget_state};
use crate::widgets::rows::{RowActions, add_row};

impl BudgetState {
    /// Each stage's key and title.
    pub(in crate::pages::budget) fn stages(self) -> Vec<(Key, String)> {
        let budget = self.budget.get();
        let stages = budget.combat.iter().flat_map(|combat| combat.stages.keyed());
        stages.map(|(key, stage)| (key, stage.title().to_owned())).collect()
    }
}

/// How a stage's fights stand against the targets, after the class for that.
fn standing(duels: &[Duel]) -> (&'static str, String) {
    let judged = duels.iter().filter(|duel| duel.has_target()).count();
    match duels.iter().filter(|duel| duel.misses().next().is_some()).count() {
        0 if judged == 0 => ("muted", t("stage-without-targets")),
        0 if judged == duels.len() => ("muted", t("stage-on-target")),
        0 => ("muted", tr!("stage-partly-on-target", count = judged, rest = duels.len() - judged)),
        count => ("over", tr!("stage-misses", count = count)),
    }
}

#[component]
pub(super) fn Suggestions(sides: [SideState; 2]) -> impl IntoView {
    let state = use_budget_state();
    let (session, fights) = (state.session, state.reviewer.fights);
    let stages = Memo::new(move |_| state.stages());
    let heading = move |(key, title): (Key, String)| {
        let misses = move || {
            let fights = fights.read();
            let outcome = &fights.iter().find(|stage| stage.key == key)?.outcome;
            Some(outcome.as_ref().map_or_else(|_| ("over", t("stage-broken")), |fights| standing(&fights.duels)))
        };
        view! {
            <th scope="col">
                <button
                    class="toggle"
                    aria-pressed=move || (state.stage.get() == Some(key)).to_string()
                    aria-description=t("stage-choose")
                    on:click=move |_| session.select(Some(list(Combat::stages).row(key)))
                >
                    {title}
                </button>
                {move || misses().map(|(class, text)| view! { <small class=class>{text}</small> })}
            </th>
        }
    };
    let section = move |side: SideState| {
        let stats = Memo::new(move |_| {
            let mut stats = Vec::new();
            for suggestion in
                fights.read().iter().flat_map(|stage| stage.outcome.iter()).flat_map(|fights| &fights.suggestions)
            {
                if suggestion.side == side.id && !stats.contains(&suggestion.stat) {
                    stats.push(suggestion.stat.clone());
                }
            }
            stats
        });
        view! {
            <tbody>
                <tr hidden=move || stats.read().is_empty()>
                    <th scope="rowgroup" class="side" colspan="99">
                        {side.title()}
                    </th>
                </tr>
                <For
                    each=move || stats.get()
                    key=Clone::clone
                    children=move |stat| view! { <Line side stat stages /> }
                />
            </tbody>
        }
    };

    // A new stage starts from the last one.
    let add = move |_| {
        let last = untrack(|| session.read(&list(Combat::stages), |stages| Some(stages.rows().last()?.1.to_json())));
        let mut row = last.unwrap_or_else(|| json!({"zone": "1"}));
        (row["id"], row["name"], row["provenance"]) = ("stage".into(), Json::from(""), json!({"kind": "assumed"}));
        add_row(session, &list(Combat::stages), row);
    };
    view! {
        <section class="card suggestions">
            <div class="actions">
                <h2>{t("suggestions")}</h2>
                <p class="hint" data-tip=t("suggestions.help")>
                    {t("suggestions.hint")}
                </p>
                <button on:click=add>{t("stage-add")}</button>
                <RowActions
                    list=list(Combat::stages)
                    keys=move || Vec::from_iter(session.selected_in(&list(Combat::stages)))
                    can_move=true
                />
            </div>
            <div class="pane" tabindex="0" role="region" aria-label=t("suggestions")>
                <table class="plain">
                    <thead>
                        <tr>
                            <th scope="col">{t("word-stat")}</th>
                            <th scope="col">{t("own-cost")}</th>
                            <For each=move || stages.get() key=Clone::clone children=heading />
                        </tr>
                    </thead>
                    {[Side::Items, Side::Enemies].map(|own| section(sides[own as usize]))}
                </table>
            </div>
        </section>
    }
}

#[component]
fn Line(side: SideState, stat: String, stages: Memo<Vec<(Key, String)>>) -> impl IntoView {
    let stat = StoredValue::new(stat);
    let own = Memo::new(move |_| {
        side.ledger.read().stats.keyed().find(|(_, own)| own.id == *stat.read_value()).map(|(key, own)| (key, own.cost))
    });
    let cell = move |(stage, _): (Key, String)| {
        let suggestion = Memo::new(move |_| {
            let fights = side.state.reviewer.fights.read();
            let suggestions = &fights.iter().find(|own| own.key == stage)?.outcome.as_ref().ok()?.suggestions;
            suggestions.iter().find(|own| own.side == side.id && own.stat == *stat.read_value()).cloned()
        });
        let content = move || {
            let suggestion = suggestion.get()?;
            let (cost, differs) = (significant(suggestion.cost, 3), suggestion.differs());
            let edit = own
                .get()
                .filter(|_| cost > 0.0)
                .map(|(key, _)| Edit::number(side.path(Ledger::stats).row(key).field(Stat::cost), cost));
            Some(view! {
                <button
                    class="quiet"
                    class:differs=differs
                    disabled=edit.is_none()
                    aria-description=t(if differs { "adopt.differs" } else { "adopt" })
                    on:click=move |_| edit.iter().for_each(|edit| _ = side.session.dispatch_or_tell(edit))
                >
                    {differs.then_some("≠ ")}
                    {brief(cost)}
                </button>
            })
        };
        view! { <td>{content}</td> }
    };
    view! {
        <tr>
            <th scope="row">{move || side.column_title(&stat.read_value())}</th>
            <td class="own">{move || own.get().and_then(|own| own.1).map_or("–".into(), tick)}</td>
            <For each=move || stages.get() key=Clone::clone children=cell />
        </tr>
    }
}
