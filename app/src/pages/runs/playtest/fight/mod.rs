//! A fight: both sides, and the hand.

mod fighter;

use ballast_core::runs::{Action, Fight, Phase, Runs};
use fighter::{Intention, Vitals};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::stage::Stage;
use crate::language::{t, tr};
use crate::pages::runs::face::{CardButton, Face};
use crate::pages::runs::words;
use crate::platform::events::is_on;
use crate::platform::life::Life;
use crate::session::{Shared, set_if_changed};

#[derive(Clone, Copy)]
struct Battle {
    stage: Stage,
    /// Once it is over this is its last state, so that views being taken down can still read it.
    fight: Memo<Shared<Fight>>,
    /// The slot of the card that waits for a target.
    armed: RwSignal<Option<usize>>,
    /// The enemy that the pointer or the focus is on.
    aimed: RwSignal<Option<usize>>,
}

impl Battle {
    fn living(self) -> Vec<usize> {
        self.fight.read().enemies().iter().enumerate().filter(|(_, own)| own.fighter.hp > 0).map(|(at, _)| at).collect()
    }

    /// Plays a card at once, unless there is a target to choose.
    fn pick(self, slot: usize) {
        let plays = self.stage.allowed.get_untracked().into_iter();
        let plays: Vec<_> =
            plays.filter(|action| matches!(action, Action::Play { slot: own, .. } if *own == slot)).collect();
        match plays[..] {
            [] => {}
            [only] => self.stage.act(only),
            _ => self.armed.update(|armed| *armed = Some(slot).filter(|_| *armed != Some(slot))),
        }
    }

    fn press_enemy(self, target: usize) {
        match self.armed.get_untracked() {
            Some(slot) => self.stage.act(Action::Play { slot, target }),
            None => untrack(|| {
                let enemy = self.fight.read().enemies().get(target).map(|own| own.enemy);
                self.stage.state.inspect(Runs::enemies, enemy.and_then(|enemy| self.stage.runs().enemies.key(enemy)));
            }),
        }
    }

    /// A digit picks a card, and then its target.
    fn on_key(self, event: &KeyboardEvent) {
        let is_within = is_on(event, ".scene, .scene *");
        if !is_within || event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat() {
            return;
        }
        let code = event.code();
        let digit = ["Digit", "Numpad"].iter().find_map(|prefix| code.strip_prefix(prefix)?.parse::<usize>().ok());
        match (code.as_str(), digit.map(|digit| (digit + 9) % 10), self.armed.get_untracked()) {
            ("KeyE", ..) => self.stage.act(Action::EndTurn),
            ("Escape", _, Some(_)) => self.armed.set(None),
            (_, Some(target), Some(_)) => self.press_enemy(target),
            (_, Some(slot), None) => self.pick(slot),
            _ => return,
        }
        event.prevent_default();
    }
}

#[component]
pub(super) fn Arena(stage: Stage) -> impl IntoView {
    let present = move || {
        if let Phase::Fight(fight) = &stage.walk.read().game().phase { Some(Shared::new(fight.clone())) } else { None }
    };
    let first = untrack(present)?;
    let fight =
        Memo::new(move |last: Option<&Shared<Fight>>| present().unwrap_or_else(|| last.unwrap_or(&first).clone()));
    let battle = Battle { stage, fight, armed: RwSignal::new(None), aimed: RwSignal::new(None) };
    Effect::watch(move || fight.track(), move |_, _, _| set_if_changed(battle.armed, None), false);
    Life::here().listen(&window(), "keydown", move |event| battle.on_key(event.unchecked_ref()));

    let enemies = Memo::new(move |_| fight.read().enemies().len());
    let prompt = move || t(if battle.armed.read().is_some() { "choose-target" } else { "fight-keys" });
    let name =
        move || stage.walk.with(|walk| words::class(&walk.model.runs, walk.game().job.unwrap_or(walk.setup.class)));

    Some(view! {
        <div class="sides">
            <div class="fighter hero" role="group" aria-label=name>
                <span class="intention">{move || tr!("turn-number", number = fight.read().turn())}</span>
                <Vitals stage name fighter=Memo::new(move |_| fight.read().player()) />
            </div>
            <For each=move || 0..enemies.get() key=|at| *at children=move |at| enemy(battle, at) />
        </div>
        <div class="actions fight-bar">
            <span class="energy" data-fact="energy">
                {move || tr!("energy-left", left = fight.read().energy(), all = stage.runs().fights.energy)}
            </span>
            {piles(battle)}
            <p class="hint" class:urgent=move || battle.armed.read().is_some() role="status">
                {prompt}
            </p>
            <button class="primary" on:click=move |_| stage.act(Action::EndTurn)>
                {t("end-turn")}
            </button>
        </div>
        {hand(battle)}
    })
}

fn enemy(battle: Battle, at: usize) -> impl IntoView {
    let Battle { stage, fight, armed, aimed } = battle;
    let own = Memo::new(move |_| fight.read().enemies().get(at).copied());
    let fighter = Memo::new(move |_| own.get().map(|own| own.fighter).unwrap_or_default());
    let name = Memo::new(move |_| own.get().map(|own| words::enemy(&stage.runs(), own.enemy)).unwrap_or_default());
    let is_dead = Memo::new(move |_| fighter.get().hp <= 0);
    let shown = Memo::new(move |_| (!is_dead.get()).then(|| fight.read().intent(&stage.walk.read().model, at)));
    let tier = move || stage.runs().enemies.get(own.get()?.enemy).map(|enemy| enemy.tier.clone());
    view! {
        <button
            class="fighter foe"
            class:targetable=move || armed.read().is_some() && !is_dead.get()
            data-tier=tier
            data-key=at + 1
            disabled=is_dead
            on:click=move |_| battle.press_enemy(at)
            on:pointerenter=move |_| aimed.set(Some(at))
            on:pointerleave=move |_| _ = aimed.try_set(None)
            on:focus=move |_| aimed.set(Some(at))
        >
            <Intention stage shown />
            <Vitals stage name fighter />
        </button>
    }
}

fn piles(battle: Battle) -> impl IntoView {
    let piles = Memo::new(move |_| battle.fight.read().piles());
    let pile = move |(index, id): (usize, &'static str)| {
        let cards = Memo::new(move |_| piles.with(|own| [&own.draw, &own.discard, &own.gone][index].clone()));
        let names = move || {
            let name = |(card, count)| words::times(words::card(&battle.stage.runs(), card), count);
            words::counted(&cards.read()).into_iter().map(name).collect::<Vec<_>>().join(", ")
        };
        view! {
            <span class="pile" role="note" tabindex="0" data-fact=id aria-description=names>
                {t(id)}
                " "
                <b>{move || cards.read().len()}</b>
            </span>
        }
    };
    ["pile-draw", "pile-discard", "pile-gone"].into_iter().enumerate().map(pile).collect_view()
}

fn hand(battle: Battle) -> impl IntoView {
    let Battle { stage, fight, armed, aimed } = battle;
    let count = Memo::new(move |_| fight.read().hand().len());
    let card = move |slot: usize| {
        let face = Memo::new(move |_| {
            let (walk, fight, living) = (stage.walk.get(), fight.get(), battle.living());
            let target = if let [only] = living[..] {
                Some(only)
            } else {
                aimed.get().filter(|own| living.contains(own) && armed.get() == Some(slot))
            };
            let card = fight.hand().get(slot).and_then(|card| walk.model.runs.cards.get(*card));
            card.map(|card| Face::with(&walk.model.runs, card, fight.effects(&walk.model, slot, target)))
                .unwrap_or_default()
        });
        let is_barred = Memo::new(move |_| {
            !stage.allowed.read().iter().any(|own| matches!(own, Action::Play { slot: own, .. } if *own == slot))
        });
        view! {
            <div class="held" data-key=(slot + 1) % 10 style=format!("--slot: {slot}")>
                <CardButton face is_barred is_on=move || armed.get() == Some(slot) press=move |()| battle.pick(slot) />
            </div>
        }
    };
    view! {
        <div class="hand" role="group" aria-label=t("hand") style=move || format!("--count: {}", count.get())>
            <For each=move || 0..count.get() key=|slot| *slot children=card />
        </div>
    }
}
