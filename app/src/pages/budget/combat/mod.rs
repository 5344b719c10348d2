//! The combat model's view: suggested costs over each stage's fights.

mod fights;
mod suggestions;

use ballast_core::budget::{Budget, Combat, Entry, Side};
use ballast_core::editor::Edit;
use ballast_core::param::{Path, intern, path};
use leptos::prelude::*;
use serde_json::json;

use super::side::SideState;
use super::tabs::Tab;
use super::{BudgetState, use_budget_state};
use crate::language::{t, tr};
use crate::widgets::dock::Dock;
use crate::widgets::grid::{Column, Grid};

fn list(name: &'static str) -> Path {
    path!(Budget.combat).field(name)
}

impl BudgetState {
    /// Makes a model from the entries' stats and zones, with its stages named in the designer's language. One that was
    /// there gives way, but for its targets and upgrades.
    fn start_combat(self) {
        let mut model = Combat::starter(&self.budget.get_untracked());
        for (stage, number) in model["stages"].as_array_mut().into_iter().flatten().zip(1..) {
            stage["name"] = tr!("stage-numbered", number = number).into();
        }
        let project = self.session.snapshot();
        for (name, kept) in
            [Combat::targets, Combat::upgrades].into_iter().filter_map(|name| Some((name, project.at(&list(name))?)))
        {
            model[name] = kept.to_json();
        }
        self.session.dispatch_or_tell(&Edit::Set(path!(Budget.combat), model));
    }
}

#[component]
pub(super) fn CombatView(sides: [SideState; 2]) -> impl IntoView {
    let state = use_budget_state();
    let has_model = Memo::new(move |_| state.budget.get().combat.is_some());
    let has_foes = Memo::new(move |_| state.budget.get().has_foes());
    let go = move |_| {
        if has_foes.get_untracked() { state.start_combat() } else { state.show_arrival(&Side::Enemies.path()) }
    };
    let invitation = move || {
        view! {
            <div class="card invitation">
                <h2>{t("no-combat")}</h2>
                <p class="muted">{t("no-combat-help")}</p>
                <p hidden=has_foes>{t("stage-fault-nobody_to_fight")}</p>
                <button class="primary" on:click=go>
                    {move || t(if has_foes.get() { "add-combat" } else { "go-to-enemies" })}
                </button>
            </div>
        }
    };

    let count = Callback::new(move |tab| {
        let budget = state.budget.get();
        match (tab, budget.combat.as_ref()?) {
            (Tab::Targets, combat) => Some(combat.targets.len()),
            (Tab::Upgrades, combat) => Some(combat.upgrades.len()),
            _ => None,
        }
    });
    let panel = Callback::new(move |tab| match tab {
        Tab::Targets => view! { <Targets /> }.into_any(),
        Tab::Upgrades => view! { <Upgrades items=sides[0] /> }.into_any(),
        _ => view! { <fights::Fights enemies=sides[1] /> }.into_any(),
    });
    view! {
        <Show when=move || has_model.get() fallback=invitation>
            <suggestions::Suggestions sides />
            <Dock
                name="combat-dock"
                usual_height=40.0
                tabs=&[Tab::Fights, Tab::Targets, Tab::Upgrades]
                tab=state.combat_tab
                count
                panel
            />
        </Show>
    }
}

#[component]
fn Targets() -> impl IntoView {
    let row = ballast_core::project::Project::declaration().at(&list(Combat::targets))?.row()?;
    let columns: Vec<_> = Column::all_declared(row).into_iter().map(|column| column.width(104.0)).collect();
    Some(view! { <Grid list=list(Combat::targets) columns new_row=|()| json!({}) empty="no-targets" /> })
}

#[component]
fn Upgrades(items: SideState) -> impl IntoView {
    let columns = Memo::new(move |_| {
        let (budget, mut stats) = (items.state.budget.get(), items.stats.get());
        for (name, _) in
            budget.combat.iter().flat_map(|combat| combat.upgrades.iter()).flat_map(|upgrade| upgrade.stats.iter())
        {
            if stats.iter().all(|stat| stat.0 != name) {
                stats.push((intern(name), name.into()));
            }
        }
        let stats = stats.iter().map(|(name, title)| {
            Column::named(Entry::stats, name, title, tr!("stat-column-help", name = title.as_str()))
        });
        [Column::of(&list(Combat::upgrades), &[Entry::id, Entry::name]), stats.collect()].concat()
    });
    view! { <Grid list=list(Combat::upgrades) columns new_row=|()| json!({"id": "upgrade"}) empty="no-upgrades" /> }
}
