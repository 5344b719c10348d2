//! The combat model's settings.

use ballast_core::budget::{Budget, Combat, Defense, Side};
use ballast_core::editor::Edit;
use ballast_core::param::{Json, Param, path};
use ballast_core::project::Project;
use leptos::prelude::*;

use crate::language::{t, wording};
use crate::pages::budget::side::SideState;
use crate::pages::budget::use_budget_state;
use crate::widgets::field::{Field, Form, NameField};
use crate::widgets::panel::Fold;

#[component]
pub(super) fn Model(sides: [SideState; 2]) -> impl IntoView {
    let (state, path) = (use_budget_state(), |name| path!(Budget.combat).field(name));
    let form = Memo::new(move |_| state.budget.get().combat.as_ref().map(|combat| combat.defense.form.clone()));
    let numbers = move || {
        let names: &[&str] = match form.get().as_deref() {
            Some("ratio") => &[Defense::k],
            Some("level_ratio") => &[Defense::a, Defense::b],
            Some("percent") => &[Defense::cap],
            _ => &[Defense::factor, Defense::min_damage],
        };
        names.iter().map(|name| view! { <Field path=path(Combat::defense).field(name) /> }).collect_view()
    };

    let roles = move |name: &'static str, side: SideState| {
        // A player's stat may come from a stage's base alone.
        let options = Memo::new(move |_| {
            let mut options = vec![(String::new(), t("none"))];
            let budget = state.budget.get();
            let stages =
                budget.combat.iter().filter(|_| side.id == Side::Items).flat_map(|combat| combat.stages.iter());
            let based = stages.flat_map(|stage| stage.base.iter()).map(|(name, _)| (name, name.to_owned()));
            for (name, title) in side.stats.get().into_iter().chain(based) {
                if options.iter().all(|option| option.0 != name) {
                    options.push((name.into(), title));
                }
            }
            options
        });
        let param = Project::declaration().at(&path(name))?;
        let role = |role: &'static Param| view! { <NameField path=path(name).field(role.name) options /> };
        Some(view! {
            <section>
                <h2 class="group" data-tip=wording::help(param)>
                    {wording::label(param)}
                </h2>
                {param.fields().iter().map(role).collect_view()}
            </section>
        })
    };
    let remove = move |_| _ = state.session.dispatch_or_tell(&Edit::Set(path!(Budget.combat), Json::Null));

    view! {
        <Show when=move || form.read().is_some()>
            <section>
                <h2 class="group">{t("combat-defense")}</h2>
                <Field path=path(Combat::defense).field(Defense::form) />
                <p class="equation">
                    {move || form.get().and_then(|form| crate::language::find(&format!("hit-{form}"), &[]))}
                </p>
                {numbers}
                <Field path=path(Combat::zone_rule) />
            </section>
            {roles(Combat::player, sides[0])}
            {roles(Combat::enemy, sides[1])}
            <section>
                <Fold title=t("provenance") holds=vec![path(Combat::provenance)]>
                    <Form path=path(Combat::provenance) />
                </Fold>
                <button class="link" on:click=remove>
                    {t("remove-combat")}
                </button>
            </section>
        </Show>
    }
}
