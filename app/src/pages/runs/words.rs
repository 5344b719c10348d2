//! Cards, intents, relics and places as the page writes them.

use ballast_core::param::List;
use ballast_core::runs::{
    Bot, Card, CardKind, Condition, Effect, Game, Intent, IntentKind, Relic, RelicEffect, Room, RunEnemy, Runs, Shown,
    Tier, Unlock, UnlockEffect,
};
use leptos::prelude::*;

use crate::language::numbers::grouped;
use crate::language::{t, tr};
use crate::widgets::controls::{Icon, Select};

pub(super) fn bot(bot: Bot) -> String {
    t(&format!("bot.{}", bot.name()))
}

pub(super) fn about(bot: Bot) -> String {
    t(&format!("bot-about.{}", bot.name()))
}

pub(super) fn room(room: Room) -> String {
    t(&format!("room.{}", room.name()))
}

pub(super) fn room_icon(room: Room) -> Icon {
    [Icon::Sword, Icon::Star, Icon::Coin, Icon::Flame, Icon::Chest, Icon::Crown][room as usize]
}

pub(super) fn condition(condition: Condition) -> String {
    t(&format!("intent-effect.{}", condition.name()))
}

/// What a condition does under this design's rules.
pub(super) fn meaning(runs: &Runs, own: Condition) -> String {
    let [weak, vulnerable] = [runs.fights.weak, runs.fights.vulnerable].map(grouped);
    format!(
        "{}: {}",
        condition(own),
        tr!(&format!("condition-means.{}", own.name()), weak = weak, vulnerable = vulnerable)
    )
}

pub(super) fn money(runs: &Runs, amount: u32) -> String {
    format!("{} {}", grouped(amount.into()), currency(runs))
}

pub(super) fn currency(runs: &Runs) -> String {
    Some(runs.economy.currency.clone()).filter(|own| !own.is_empty()).unwrap_or_else(|| t("economy-currency.blank"))
}

/// A row counts from 0, and the one after the last is the boss's.
pub(super) fn place(runs: &Runs, act: u32, row: u32) -> String {
    if row >= runs.maps.rows { tr!("place-boss", act = act) } else { tr!("place-row", act = act, row = row + 1) }
}

/// Why a design cannot be won.
pub(super) fn bossless(runs: &Runs) -> String {
    let acts: Vec<_> = runs.acts_without(Tier::Boss).map(|act| act.to_string()).collect();
    tr!("no-run-boss", acts = acts.join(", "))
}

/// The node that a run entered last, or its act before the first.
pub(super) fn whereabouts(runs: &Runs, game: &Game) -> String {
    game.trail.last().map_or_else(|| tr!("act-number", number = game.act), |spot| place(runs, game.act, spot.row))
}

fn title<T>(list: &List<T>, position: usize, title: fn(&T) -> &str) -> String {
    list.get(position).map_or("", title).into()
}

pub(super) fn class(runs: &Runs, class: usize) -> String {
    title(&runs.classes, class, ballast_core::runs::Class::title)
}

pub(super) fn card(runs: &Runs, card: usize) -> String {
    title(&runs.cards, card, Card::title)
}

pub(super) fn enemy(runs: &Runs, enemy: usize) -> String {
    title(&runs.enemies, enemy, RunEnemy::title)
}

pub(super) fn relic(runs: &Runs, relic: usize) -> String {
    title(&runs.relics, relic, Relic::title)
}

fn card_with_id<'a>(runs: &'a Runs, id: &'a str) -> &'a str {
    runs.cards.iter().find(|card| card.id == id).map_or(id, Card::title)
}

/// Each distinct item with its count, in the order in which they first come.
pub(super) fn counted<T: Copy + PartialEq>(items: &[T]) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(own, _)| own == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((*item, 1)),
        }
    }
    counts
}

pub(super) fn times(name: String, count: usize) -> String {
    if count == 1 { name } else { format!("{name} ×{count}") }
}

fn hits(amount: impl Into<f64>, hits: u32) -> String {
    let amount = grouped(amount.into());
    if hits == 1 { amount } else { format!("{amount}×{hits}") }
}

fn effect(effect: Effect) -> String {
    let say = |id: &str, amount: u32| tr!(id, amount = amount);
    let reach = |aoe| if aoe { "all" } else { "one" };
    match effect {
        Effect::Damage { amount, hits: count, aoe, pierce } => {
            let id = format!("effect-{}.{}", if pierce { "pierce" } else { "damage" }, reach(aoe));
            tr!(&id, amount = hits(amount, count))
        }
        Effect::Block(amount) => say("effect-block", amount),
        Effect::Heal(amount) => say("effect-heal", amount),
        Effect::GainEnergy(amount) => say("effect-energy", amount),
        Effect::Gain(own, amount) => {
            tr!(
                if amount < 0 { "effect-lose" } else { "effect-gain" },
                amount = amount.unsigned_abs(),
                name = condition(own)
            )
        }
        Effect::Inflict { condition: own, amount, aoe } => {
            tr!(&format!("effect-inflict.{}", reach(aoe)), amount = amount, name = condition(own))
        }
        Effect::Draw(amount) => say("effect-draw", amount),
        Effect::Discard(amount) => say("effect-discard", amount),
    }
}

/// A card's text, a sentence at a time. In a fight, `effects` have the modifiers in them.
pub(super) fn sentences(card: &Card, effects: impl IntoIterator<Item = Effect>) -> Vec<String> {
    let before = [(card.curse, "effect-curse"), (card.unplayable, "effect-unplayable")];
    let after = [
        (card.end_turn_damage > 0).then(|| tr!("effect-end-turn", amount = card.end_turn_damage)),
        card.exhaust.then(|| t("effect-exhaust")),
    ];
    let before = before.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| t(id));
    before.chain(effects.into_iter().map(effect)).chain(after.into_iter().flatten()).collect()
}

/// What the words in a card's text mean.
pub(super) fn glossary(runs: &Runs, card: &Card) -> Vec<String> {
    let of_effect = |effect| match effect {
        Effect::Gain(own, _) | Effect::Inflict { condition: own, .. } => Some(meaning(runs, own)),
        Effect::Block(_) => Some(t("block-means")),
        _ => None,
    };
    let others = [
        card.exhaust.then(|| t("exhaust-means")),
        (card.known_kind() == Some(CardKind::Power)).then(|| t("power-means")),
        card.is_partly_modelled().then(|| unmodelled(card)),
    ];
    card.effects().filter_map(of_effect).chain(others.into_iter().flatten()).collect()
}

pub(super) fn unmodelled(card: &Card) -> String {
    tr!("not-modelled", names = card.unmodelled.iter().map(|(name, _)| name).collect::<Vec<_>>().join(", "))
}

fn deed(kind: Option<IntentKind>, value: f64, count: u32, own: Option<Condition>, card: &str) -> String {
    let name = own.map(condition).unwrap_or_default();
    match kind {
        Some(IntentKind::Attack) => tr!("deed-attack", amount = hits(value, count)),
        Some(IntentKind::Defend) => tr!("deed-defend", amount = grouped(value)),
        Some(IntentKind::Buff) => tr!("deed-buff", name = name, amount = grouped(value)),
        Some(IntentKind::Debuff) => tr!("deed-debuff", name = name, amount = grouped(value)),
        Some(IntentKind::AddCard) => tr!("deed-add", name = times(card.into(), count as usize)),
        None => t("deed-none"),
    }
}

/// As the designer wrote it.
pub(super) fn intent(runs: &Runs, intent: &Intent) -> String {
    let count = if intent.known_kind() == Some(IntentKind::AddCard) { intent.count } else { intent.hits };
    deed(intent.known_kind(), intent.value, count, intent.condition(), card_with_id(runs, &intent.card))
}

/// As it will happen.
pub(super) fn shown(runs: &Runs, shown: Shown) -> String {
    let card = shown.card.map(|own| card(runs, own)).unwrap_or_default();
    deed(shown.kind, shown.value.into(), shown.count, shown.condition, &card)
}

pub(super) fn relic_text(runs: &Runs, relic: &Relic) -> String {
    let (Some((hook, does)), amount) = (relic.known(), relic.value) else { return t("deed-none") };
    let gain = |own| effect(Effect::Gain(own, amount as i32));
    let inflict = |condition| effect(Effect::Inflict { condition, amount, aoe: true });
    let text = match does {
        RelicEffect::Block => effect(Effect::Block(amount)),
        RelicEffect::Damage => effect(Effect::Damage { amount, hits: 1, aoe: true, pierce: false }),
        RelicEffect::Heal => effect(Effect::Heal(amount)),
        RelicEffect::Draw => effect(Effect::Draw(amount)),
        RelicEffect::GainEnergy => effect(Effect::GainEnergy(amount)),
        RelicEffect::Strength => gain(Condition::Strength),
        RelicEffect::Dex => gain(Condition::Dex),
        RelicEffect::Thorns => gain(Condition::Thorns),
        RelicEffect::Weak => inflict(Condition::Weak),
        RelicEffect::Vuln => inflict(Condition::Vuln),
        RelicEffect::Poison => inflict(Condition::Poison),
        RelicEffect::Gold => tr!("effect-money", amount = money(runs, amount)),
        RelicEffect::MaxHp => tr!("effect-max-hp", amount = amount),
    };
    format!("{}: {text}", t(&format!("relic-hook.{}", hook.name())))
}

pub(super) fn unlock_text(runs: &Runs, unlock: &Unlock) -> String {
    let copies = || times(card_with_id(runs, &unlock.card).into(), unlock.value as usize);
    match unlock.effect {
        UnlockEffect::Money => tr!("boon-money", amount = money(runs, unlock.value)),
        UnlockEffect::Hp => tr!("boon-hp", amount = unlock.value),
        UnlockEffect::Relic => match runs.relics.iter().find(|relic| relic.id == unlock.relic) {
            Some(relic) => format!("{} {}", tr!("boon-relic", name = relic.title()), relic_text(runs, relic)),
            None => t("deed-none"),
        },
        UnlockEffect::Card if unlock.replaces.is_empty() => tr!("boon-card", name = copies()),
        UnlockEffect::Card => tr!("boon-swap", name = copies(), old = card_with_id(runs, &unlock.replaces)),
    }
}

/// A choice of the ascension levels up to `most`.
#[component]
pub(super) fn LevelChoice(
    #[prop(into)] most: Signal<u32>,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] choose: Callback<u32>,
    #[prop(optional)] label: Option<String>,
) -> impl IntoView {
    let label = label.unwrap_or_else(|| t("runs-ascension"));
    let option = |level: u32| (level.to_string(), tr!("ascension-level", number = level));
    let options = move || (0..=most.get()).map(option).collect::<Vec<_>>();
    let choose = move |level: String| choose.run(level.parse().unwrap_or_default());
    view! { <Select label options value=move || value.get().to_string() choose /> }
}
