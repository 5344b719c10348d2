//! One side of a fight: its HP, block and conditions, and what an enemy is about to do.

use ballast_core::runs::{Condition, Fighter, IntentKind, Shown};
use leptos::prelude::*;

use crate::language::numbers::grouped;
use crate::language::t;
use crate::pages::runs::playtest::stage::Stage;
use crate::pages::runs::words;
use crate::widgets::controls::Icon;

#[component]
pub(super) fn Vitals(stage: Stage, #[prop(into)] name: Signal<String>, fighter: Memo<Fighter>) -> impl IntoView {
    // The HP, and the change that led to it.
    let hp = Memo::new(move |last: Option<&(i32, i32)>| match (fighter.get().hp.max(0), last) {
        (hp, Some(last)) if hp == last.0 => *last,
        (hp, last) => (hp, last.map_or(0, |last| hp - last.0)),
    });
    let share = move || format!("--share: {:.3}", f64::from(hp.get().0) / f64::from(fighter.get().max_hp.max(1)));
    let marks = move || {
        let (own, runs) = (fighter.get(), stage.runs());
        let block = (own.block > 0).then(|| ("block", t("card-block"), own.block, t("block-means")));
        let held = Condition::ALL.iter().zip(own.conditions).filter(|(_, amount)| *amount != 0);
        let held = held.map(|(own, amount)| (own.name(), words::condition(*own), amount, words::meaning(&runs, *own)));
        let mark = |(kind, name, amount, tip): (&'static str, String, i32, String)| {
            view! {
                <span data-condition=kind data-tip=tip>
                    {format!("{name} {}", grouped(amount.into()))}
                </span>
            }
        };
        block.into_iter().chain(held).map(mark).collect_view()
    };
    view! {
        <span class="portrait" aria-hidden="true">
            {move || name.read().chars().next().map(String::from)}
            <For each=move || Some(hp.get()).filter(|hp| hp.1 != 0) key=|hp| *hp let:hp>
                <i class="change" class:good=hp.1.is_positive()>
                    {format!("{:+}", hp.1)}
                </i>
            </For>
        </span>
        <b class="fighter-name">{name}</b>
        <span class="hp-bar" style=share>
            {move || format!("{} / {}", grouped(hp.get().0.into()), grouped(fighter.get().max_hp.into()))}
        </span>
        <span class="marks">{marks}</span>
    }
}

#[component]
pub(super) fn Intention(stage: Stage, shown: Memo<Option<Shown>>) -> impl IntoView {
    let content = move || {
        let shown = shown.get()?;
        let icon = shown.kind.map(|kind| match kind {
            IntentKind::Attack => Icon::Sword,
            IntentKind::Defend => Icon::Shield,
            IntentKind::Buff => Icon::Up,
            IntentKind::Debuff => Icon::Drop,
            IntentKind::AddCard => Icon::Card,
        });
        Some((icon.map(Icon::view), words::shown(&stage.runs(), shown)))
    };
    view! {
        <span class="intention" data-kind=move || shown.get()?.kind.map(IntentKind::name)>
            {content}
        </span>
    }
}
