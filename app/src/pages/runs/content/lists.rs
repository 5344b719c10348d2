//! The lists of the design, each in the grid.

use ballast_core::exchange::import::Destination;
use ballast_core::param::{Json, Key, path};
use ballast_core::runs::{Card, Class, Penalty, Rarity, Relic, RunEnemy, Runs};
use leptos::prelude::*;
use serde_json::json;

use crate::language::{t, tr};
use crate::pages::runs::{part, use_runs_state, words};
use crate::session::use_inbox;
use crate::widgets::field::{Field, Form};
use crate::widgets::grid::{Column, Grid, Reading};

/// Declared columns, as narrow as their titles allow on two lines.
pub(in crate::pages::runs) fn declared(list: &'static str, names: &[&str]) -> Vec<Column> {
    let narrowed = |column: Column| if column.is_number { column.wrapped(56.0) } else { column };
    Column::of(&part(list), names).into_iter().map(narrowed).collect()
}

/// A column of text that is worked out from the design.
pub(in crate::pages::runs) fn described(id: &str, width: f64, text: fn(&Runs, Key) -> Option<String>) -> Vec<Column> {
    let runs = use_runs_state().runs;
    let derive = move |key| text(&runs.get(), key).map(|text| Reading::text(text.as_str()).tone("derived").tip(text));
    vec![Column::explained(id, derive).text(width)]
}

fn sheet(list: &'static str, columns: Vec<Column>, new_row: fn() -> Json, hint: &'static str) -> impl IntoView {
    let inbox = use_inbox();
    let destination = Destination::ALL.iter().find(|own| own.list() == path!(Runs).field(list));
    let import = destination.map(|own| Callback::new(move |text| inbox.receive_rows(text, *own)));
    view! {
        <section class="card sheet" data-list=list>
            <Grid list=part(list) columns new_row=move |()| new_row() import hint />
        </section>
    }
}

#[component]
pub(super) fn Cards() -> impl IntoView {
    let text = described("card-text", 250.0, |runs, key| {
        let card = runs.cards.by_key(key)?;
        let mark = card.is_partly_modelled().then(|| format!("({})", t("partly-modelled")));
        Some(mark.into_iter().chain(words::sentences(card, card.effects())).collect::<Vec<_>>().join(" "))
    });
    let sorts = declared(Runs::cards, &[Card::class, Card::kind, Card::rarity])
        .into_iter()
        .map(|column| column.width(86.0))
        .collect();
    let effects = [
        Card::damage,
        Card::hits,
        Card::block,
        Card::draw,
        Card::discard,
        Card::heal,
        Card::gain_energy,
        Card::strength,
        Card::dex,
        Card::thorns,
        Card::weak,
        Card::vuln,
        Card::poison,
        Card::end_turn_damage,
        Card::aoe,
        Card::pierce,
        Card::exhaust,
        Card::unplayable,
        Card::curse,
        Card::image,
        Card::fx,
        Card::id,
    ];
    let columns = [
        declared(Runs::cards, &[Card::name]),
        sorts,
        declared(Runs::cards, &[Card::cost]),
        text,
        declared(Runs::cards, &effects),
    ];
    sheet(Runs::cards, columns.concat(), || json!({"name": t("new-card"), "damage": 6}), "grid-hint")
}

#[component]
pub(super) fn Enemies() -> impl IntoView {
    let intents = described("foe-intents", 380.0, |runs, key| {
        let intents = runs.enemies.by_key(key)?.intents.iter().map(|intent| words::intent(runs, intent));
        Some(intents.collect::<Vec<_>>().join(" · "))
    });
    let columns = [
        declared(
            Runs::enemies,
            &[RunEnemy::name, RunEnemy::tier, RunEnemy::max_hp, RunEnemy::first_act, RunEnemy::last_act],
        ),
        intents,
        declared(Runs::enemies, &[RunEnemy::id]),
    ];
    let new_row = || json!({"name": t("new-foe"), "max_hp": 30, "intents": [{"kind": "Attack", "value": 6}]});
    sheet(Runs::enemies, columns.concat(), new_row, "enemies-hint")
}

#[component]
pub(super) fn Relics() -> impl IntoView {
    let text = described("card-text", 300.0, |runs, key| Some(words::relic_text(runs, runs.relics.by_key(key)?)));
    let mut columns = [
        declared(Runs::relics, &[Relic::name, Relic::hook, Relic::effect, Relic::value, Relic::in_pool]),
        text,
        declared(Runs::relics, &[Relic::id]),
    ]
    .concat();
    (columns[1].width, columns[4].width) = (150.0, 96.0);
    sheet(Runs::relics, columns, || json!({"name": t("new-relic"), "value": 3}), "grid-hint")
}

#[component]
pub(super) fn Classes() -> impl IntoView {
    let deck = described("class-deck", 340.0, |runs, key| {
        let title = |id: &String| {
            runs.cards.iter().find(|card| card.id == *id).map_or(id.as_str(), |card| card.title()).to_owned()
        };
        let copies =
            runs.classes.by_key(key)?.deck.iter().map(|own| words::times(title(&own.card), own.count as usize));
        Some(copies.collect::<Vec<_>>().join(", "))
    });
    let pool = described("class-pool", 80.0, |runs, key| {
        let id = &runs.classes.by_key(key)?.id;
        Some(tr!("card-count", count = runs.cards.iter().filter(|card| card.class == *id).count()))
    });
    let columns = [
        declared(Runs::classes, &[Class::name, Class::parent, Class::hp]),
        deck,
        pool,
        declared(Runs::classes, &[Class::id]),
    ];
    sheet(Runs::classes, columns.concat(), || json!({"name": t("new-class"), "hp": 75}), "classes-hint")
}

#[component]
pub(super) fn Economy() -> impl IntoView {
    let level = described("ascension-step", 70.0, |runs, key| Some((runs.ascension.position(key)? + 1).to_string()));
    let mut penalties = [level, declared(Runs::ascension, &[Penalty::effect, Penalty::value])].concat();
    penalties[1].width = 240.0;
    view! {
        <div class="run-economy">
            <section class="card pane rules" tabindex="-1">
                <h2 class="group">{t("runs-economy")}</h2>
                <Form path=path!(Runs.economy) />
                <Field path=path!(Runs.starting_relic) />
                <h2 class="group">{t("runs-fights")}</h2>
                <Form path=path!(Runs.fights) />
            </section>
            {sheet(Runs::ascension, penalties, || json!({"value": 0.1}), "ascension-hint")}
            {sheet(Runs::rarities, declared(Runs::rarities, &[Rarity::id, Rarity::weight]), || json!({"weight": 1}), "rarities-hint")}
        </div>
    }
}
