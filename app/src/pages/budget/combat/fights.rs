//! How long one stage's fights take, against the targets.

use std::collections::BTreeMap;

use ballast_core::budget::{Combat, Duel, Measure, Miss, Side, StageProblem};
use ballast_core::math::tidy;
use ballast_core::param::{Key, Unit, intern};
use ballast_core::systems::budget::DUEL;
use leptos::prelude::*;

use crate::language::numbers::{Notation, brief};
use crate::language::{t, tr};
use crate::pages::budget::side::SideState;
use crate::widgets::controls::ExplainedButton;
use crate::widgets::grid::{Column, Grid, Order, Reading};
use crate::widgets::rows::RowChoice;

const MEASURES: [(&str, Unit); 4] = [
    ("hits_to_kill", Unit::Plain),
    ("time_to_kill", Unit::Seconds),
    ("hits_to_die", Unit::Plain),
    ("time_to_die", Unit::Seconds),
];

fn reading(measure: Measure, unit: Unit) -> Reading {
    let value = if measure.value.is_finite() { Notation::default().brief(measure.value, unit) } else { "∞".into() };
    let [min, max] = [measure.min, measure.max].map(|end| end.map(brief).unwrap_or_default());
    let range = measure.min.or(measure.max).map(|_| format!("{min}–{max}"));
    let (text, tone) = match (measure.miss(), &range) {
        (Some(Miss::Above), Some(range)) => (format!("▲ {value} ({range})"), "over"),
        (Some(Miss::Below), Some(range)) => (format!("▼ {value} ({range})"), "under"),
        _ => (value, "derived"),
    };
    let tip = Some(range.map_or_else(|| t("no-target"), |range| tr!("target-range", range = range)));
    Reading {
        text,
        number: Some(tidy(measure.value)).filter(|value| value.is_finite()),
        tone,
        tip,
        ..Reading::default()
    }
}

#[component]
pub(super) fn Fights(enemies: SideState) -> impl IntoView {
    let state = enemies.state;
    let outcome = Memo::new(move |_| {
        Some(state.reviewer.fights.read().iter().find(|stage| Some(stage.key) == state.stage.get())?.outcome.clone())
    });
    let duels = Memo::new(move |_| {
        let outcome = outcome.read();
        let duels = outcome.iter().flatten().flat_map(|fights| &fights.duels);
        duels.map(|duel| (duel.enemy, *duel)).collect::<BTreeMap<Key, Duel>>()
    });

    let columns = state.session.held_while_dragging(move || {
        let measures = MEASURES.into_iter().enumerate().map(|(index, (name, unit))| {
            let derive = move |key| {
                let budget = state.budget.get();
                let stage = budget.combat.as_ref()?.stages.by_key(state.stage.get()?)?.id.clone();
                let enemy = budget.enemies.entries.by_key(key)?.id.clone();
                let figure = DUEL.figure(&[&stage, &enemy], name);
                Some(reading(duels.read().get(&key)?.measures()[index].1, unit).of(figure))
            };
            Column::explained(&format!("measure-{name}"), derive).width(118.0)
        });
        let roles = state.budget.get().combat.as_ref().map(|combat| combat.enemy.clone());
        let stats = roles
            .into_iter()
            .flat_map(|roles| [roles.hp, roles.attack, roles.defense, roles.attack_rate])
            .filter(|name| !name.is_empty());
        (enemies.name_column().into_iter().chain([enemies.field_column(intern(&enemies.ledger.read().group))]))
            .chain(measures)
            .chain(stats.map(|name| enemies.stat_column(intern(&name), &enemies.column_title(&name))))
            .collect::<Vec<_>>()
    });
    let subset = Signal::derive(move || {
        let (entries, duels) = (enemies.entries.read(), duels.read());
        Some(entries.keyed().map(|(key, _)| key).filter(|key| duels.contains_key(key)).collect())
    });

    let choose = move |key: Option<Key>| state.session.select(key.map(|key| super::list(Combat::stages).row(key)));
    let player = move || match outcome.get() {
        Some(Ok(fights)) => {
            let budget = state.budget.get();
            let stats = fights.player.iter().map(|(name, value)| {
                let stat = budget.items.stats.iter().find(|stat| stat.id == *name);
                format!("{} {}", stat.map_or(name.as_str(), |stat| stat.title()), brief(*value))
            });
            let text = tr!("stage-player", stats = stats.collect::<Vec<_>>().join(" · "));
            view! { <p class="hint">{text}</p> }.into_any()
        }
        Some(Err(fault)) => {
            let path = state.stage.get().map(|stage| fault.path(stage));
            let (text, is_uncast) = match &fault {
                StageProblem::RoleMissing { side, role } => {
                    let id = if *side == Side::Items {
                        "stage-fault-role_missing"
                    } else {
                        "stage-fault-role_missing.enemy"
                    };
                    (tr!(id, name = t(&format!("roles-{role}"))), true)
                }
                _ => (tr!(&format!("stage-fault-{}", fault.name()), name = fault.subject()), false),
            };
            let restart = move |_| state.start_combat();
            view! {
                <button class="finding over" on:click=move |_| path.iter().for_each(|path| state.reveal(path))>
                    {text}
                </button>
                <ExplainedButton id="restart-combat" class="link" hidden=!is_uncast press=restart />
            }
            .into_any()
        }
        None => view! { <p class="hint">{t("no-stage")}</p> }.into_any(),
    };

    view! {
        <div class="fights">
            <Grid
                list=enemies.id.entries()
                columns
                order=Order {
                    subset,
                    ..Order::default()
                }
                empty="no-fights"
            >
                <RowChoice label=t("stage") rows=Memo::new(move |_| state.stages()) value=state.stage choose />
            </Grid>
            <div class="stage-player">{player}</div>
        </div>
    }
}
