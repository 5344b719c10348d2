//! What is selected, the rules that bear on the view, and the findings.

use ballast_core::param::{Key, Path, path};
use ballast_core::problem::Problem;
use ballast_core::project::System;
use ballast_core::runs::{Card, Class, Copies, Intent, IntentKind, MapRules, RunEnemy, Runs, Unlock, UnlockEffect};
use leptos::prelude::*;

use super::face::Face;
use super::{View, part, playtest, use_runs_state};
use crate::language::numbers::grouped;
use crate::language::{t, tr};
use crate::session::use_guide;
use crate::widgets::field::{BareField, Field, Form};
use crate::widgets::findings::Findings;
use crate::widgets::panel::{Fold, InnerList, Selected, Subgroup, row_title};
use crate::widgets::rows::RowActions;

const LISTS: [&str; 5] = [Runs::cards, Runs::enemies, Runs::relics, Runs::classes, Runs::unlocks];

#[component]
pub(super) fn Inspector() -> impl IntoView {
    let state = use_runs_state();
    let session = state.session;
    let selected =
        Memo::new(move |_| LISTS.into_iter().find_map(|list| Some((list, session.selected_in(&part(list))?))));
    let panel = move |(list, key): (&'static str, Key)| {
        let path = part(list).row(key);
        let body = match list {
            Runs::cards => view! { <CardPanel key /> }.into_any(),
            Runs::enemies => view! { <EnemyPanel key /> }.into_any(),
            Runs::classes => view! { <ClassPanel path=path.clone() /> }.into_any(),
            Runs::unlocks => fields(path.clone(), unlock_fields),
            _ => view! { <Form path=path.clone() /> }.into_any(),
        };
        let unmodelled = view! { <Unmodelled path=path.field(Card::unmodelled) /> };
        view! {
            <Selected title=Memo::new(move |_| row_title(
                &session.project(),
                &path,
            ))>
                {body} {unmodelled} <div class="actions">
                    <RowActions list=part(list) keys=vec![key] />
                </div>
            </Selected>
        }
    };
    let view = move |wanted: View| state.view.get() == wanted;
    let has_economy =
        Memo::new(move |_| !view(View::Content) || state.tab.get() != super::content::ContentTab::Economy);

    view! {
        <aside class="inspector crowded" aria-label=t("inspector")>
            <div class="pane settings">
                <For each=move || selected.get() key=|selected| *selected children=panel />
                <Show when=move || view(View::Playtest) fallback=move || view! { <Rules has_economy /> }>
                    <playtest::Sidebar />
                </Show>
            </div>
            <Findings
                problems=use_guide().checks[System::Runs].problems
                empty="runs-no-findings"
                show=move |problem: Problem| state.show(&problem.path)
            />
        </aside>
    }
}

#[component]
fn Rules(has_economy: Memo<bool>) -> impl IntoView {
    view! {
        <section>
            <h2 class="group">{t("runs-maps")}</h2>
            <Field path=path!(Runs.maps).field(MapRules::act_growth) />
            <Form path=path!(Runs.maps) without=&["act_growth"] />
        </section>
        <Show when=move || has_economy.get()>
            <section>
                <Fold title=t("runs-economy") holds=vec![path!(Runs.economy)]>
                    <Form path=path!(Runs.economy) />
                </Fold>
                <Fold title=t("runs-fights") holds=vec![path!(Runs.fights)]>
                    <Form path=path!(Runs.fights) />
                </Fold>
            </section>
        </Show>
    }
}

/// Those fields of a record that matter as it now is.
fn fields<T: 'static>(path: Path, wanted: fn(&T) -> Vec<&'static str>) -> AnyView {
    let (session, record) = (use_runs_state().session, path.clone());
    let names = Memo::new(move |_| session.read(&record, |cursor| cursor.record().map(wanted)).unwrap_or_default());
    view! {
        <div>
            <For
                each=move || names.get()
                key=|name| *name
                children=move |name| view! { <Field path=path.field(name) /> }
            />
        </div>
    }
    .into_any()
}

fn intent_fields(intent: &Intent) -> Vec<&'static str> {
    let own: &[_] = match intent.known_kind() {
        Some(IntentKind::Attack) => &[Intent::value, Intent::hits],
        Some(IntentKind::Buff | IntentKind::Debuff) => &[Intent::effect, Intent::value],
        Some(IntentKind::AddCard) => &[Intent::card, Intent::count],
        Some(IntentKind::Defend) | None => &[Intent::value],
    };
    [&["kind"], own, &["weight"]].concat()
}

fn unlock_fields(unlock: &Unlock) -> Vec<&'static str> {
    let own: &[_] = match unlock.effect {
        UnlockEffect::Money | UnlockEffect::Hp => &[Unlock::value],
        UnlockEffect::Relic => &[Unlock::relic],
        UnlockEffect::Card => &[Unlock::card, Unlock::value, Unlock::replaces],
    };
    [&[Unlock::id, Unlock::name, Unlock::price, Unlock::effect], own].concat()
}

#[component]
fn CardPanel(key: Key) -> impl IntoView {
    const SELDOM: [&str; 7] =
        [Card::id, Card::description, Card::unplayable, Card::curse, Card::end_turn_damage, Card::image, Card::fx];
    let (state, path) = (use_runs_state(), path!(Runs.cards[key]));
    let face = Memo::new(move |_| state.runs.with(|runs| runs.cards.by_key(key).map(|card| Face::of(runs, card))));
    view! {
        <div class="face-preview">{move || face.get().map(Face::view)}</div>
        <Form path=path.clone() without=&SELDOM />
        {SELDOM.map(|name| view! { <Field path=path.field(name) /> })}
    }
}

#[component]
fn EnemyPanel(key: Key) -> impl IntoView {
    let (state, path) = (use_runs_state(), path!(Runs.enemies[key]));
    let by_act = move || {
        let model = state.model.get();
        let (position, enemy) = (model.runs.enemies.position(key)?, model.runs.enemies.by_key(key)?);
        let one = |act| {
            format!(
                "{}: {}",
                tr!("act-number", number = act),
                grouped(model.enemy_hp(position, act, state.ascension.get()).into())
            )
        };
        let acts: Vec<_> = (1..=model.runs.maps.acts).filter(|act| enemy.is_in_act(*act)).map(one).collect();
        Some(if acts.is_empty() { t("in-no-act") } else { tr!("hp-by-act", list = acts.join(" · ")) })
    };
    view! {
        <Form path=path.clone() />
        <p class="hint">{by_act}</p>
        <Subgroup path=path.field(RunEnemy::intents) />
        <InnerList
            list=path.field(RunEnemy::intents)
            row=|path| fields(path, intent_fields)
            new_row=|()| serde_json::json!({"value": 6})
        />
    }
}

#[component]
fn ClassPanel(path: Path) -> impl IntoView {
    let copies = |path: Path| {
        view! {
            <div class="copies">
                <BareField path=path.field(Copies::card) />
                <BareField path=path.field(Copies::count) />
            </div>
        }
        .into_any()
    };
    view! {
        <Form path=path.clone() />
        <Subgroup path=path.field(Class::deck) />
        <InnerList list=path.field(Class::deck) row=copies class="line" new_row=|()| serde_json::json!({"count": 1}) />
    }
}

/// The fields of a row's file that are kept, but not simulated.
#[component]
fn Unmodelled(path: Path) -> impl IntoView {
    let session = use_runs_state().session;
    let kept = Memo::new(move |_| {
        let values = session.read(&path, |cursor| {
            Some(cursor.map()?.iter().map(|(name, value)| format!("{name} = {}", value.as_key())).collect::<Vec<_>>())
        });
        values.filter(|values| !values.is_empty())
    });
    move || {
        kept.get().map(|values| view! { <p class="own-problem">{tr!("not-modelled", names = values.join(", "))}</p> })
    }
}
