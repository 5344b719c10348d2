//! The nodes that are not fights: a reward, a shop, a rest, a treasure, the choice of a job, and the end.

use ballast_core::runs::{Action, Ending, Outcome, Phase, Room, Runs};
use leptos::prelude::*;

use super::stage::Stage;
use crate::language::{t, tr};
use crate::pages::runs::face::{CardButton, Face};
use crate::pages::runs::words;
use crate::widgets::controls::Icon;

#[component]
pub(super) fn Offers(stage: Stage) -> impl IntoView {
    view! {
        <For
            each=move || [stage.walk.get()]
            key=|walk| std::sync::Arc::as_ptr(&walk.0) as usize
            children=move |_| offer(stage)
        />
    }
}

fn offer(stage: Stage) -> impl IntoView {
    let (walk, runs) = untrack(|| (stage.walk.get(), stage.runs()));
    let card = |at: usize, card: usize, price: Option<u32>| {
        let take = Action::Take(at);
        view! {
            <div class="ware">
                <CardButton
                    face=Face::at(&runs, card)
                    is_barred=!untrack(|| stage.allows(take))
                    press=move |()| stage.act(take)
                />
                {price.map(|price| view! { <span>{words::money(&runs, price)}</span> })}
            </div>
        }
        .into_any()
    };
    let found = |relic: &Option<usize>| {
        relic
            .and_then(|relic| runs.relics.get(relic))
            .map(|own| format!("{} {}", tr!("found-relic", name = own.title()), words::relic_text(&runs, own)))
    };
    let room = |room, line: String, wares| {
        ((words::room_icon(room), words::room(room)), vec![Some(line)], wares, Some("move-on"))
    };

    let ((icon, title), lines, wares, leave): Offer = match &walk.game().phase {
        Phase::Reward { money, relic, souls, cards } => {
            let gains = [Some(words::money(&runs, *money)), (*souls > 0).then(|| tr!("soul-count", count = *souls))];
            let gains = tr!("reward-gains", list = gains.into_iter().flatten().collect::<Vec<_>>().join(", "));
            let lines = [Some(gains), found(relic), (!cards.is_empty()).then(|| t("reward-choose"))];
            let wares = cards.iter().enumerate().map(|(at, own)| card(at, *own, None)).collect();
            (
                (Icon::Sword, t("fight-won")),
                lines.into(),
                wares,
                Some(if cards.is_empty() { "move-on" } else { "take-none" }),
            )
        }
        Phase::Shop { cards, relic } => {
            let cards =
                cards.iter().enumerate().filter_map(|(at, own)| Some(card(at, (*own)?, Some(runs.economy.card_price))));
            let wares = cards.chain(relic.map(|relic| relic_for_sale(stage, &runs, relic))).collect();
            room(Room::Shop, tr!("you-have", amount = words::money(&runs, walk.game().money)), wares)
        }
        Phase::Rest { healed } => room(Room::Rest, tr!("rested", amount = *healed), Vec::new()),
        Phase::Treasure { relic } => {
            room(Room::Treasure, found(relic).unwrap_or_else(|| t("found-nothing")), Vec::new())
        }
        Phase::Job { jobs } => (
            (Icon::Star, t("choose-job")),
            Vec::new(),
            jobs.iter().enumerate().map(|(at, own)| job(stage, &runs, at, *own)).collect(),
            None,
        ),
        Phase::Over(ending) => end(stage, &runs, ending),
        Phase::Map | Phase::Fight(_) => return None,
    };
    Some(view! {
        <div class="offer">
            <h2 class="scene-title">{icon.view()} {title}</h2>
            {lines.into_iter().flatten().map(|line| view! { <p>{line}</p> }).collect_view()}
            <div class="wares">{wares}</div>
            {leave.map(|id| view! { <button on:click=move |_| stage.act(Action::Leave)>{t(id)}</button> })}
        </div>
    })
}

fn relic_for_sale(stage: Stage, runs: &Runs, relic: usize) -> AnyView {
    view! {
        <article class="choice-card">
            <h3>{words::relic(runs, relic)}</h3>
            <p>{runs.relics.get(relic).map(|own| words::relic_text(runs, own))}</p>
            <button disabled=!untrack(|| stage.allows(Action::BuyRelic)) on:click=move |_| stage.act(Action::BuyRelic)>
                {tr!("buy-for", price = words::money(runs, runs.economy.relic_price))}
            </button>
        </article>
    }
    .into_any()
}

fn job(stage: Stage, runs: &Runs, at: usize, job: usize) -> AnyView {
    let Some(own) = runs.classes.get(job) else { return ().into_any() };
    let pool = runs.cards.iter().filter(|card| card.class == own.id).take(10);
    let card = |card| {
        let face = Face::of(runs, card);
        view! { <li data-tip=face.tip()>{face.name.clone()}</li> }
    };
    view! {
        <article class="choice-card">
            <h3>{own.title().to_owned()}</h3>
            {(own.hp > 0).then(|| view! { <p>{tr!("effect-max-hp", amount = own.hp)}</p> })}
            <p class="muted">{t("job-pool")}</p>
            <ul>{pool.map(card).collect_view()}</ul>
            <button class="primary" on:click=move |_| stage.act(Action::Take(at))>
                {tr!("become", name = own.title())}
            </button>
        </article>
    }
    .into_any()
}

/// The heading, the lines, the things to press, and the label of the button that leaves.
type Offer = ((Icon, String), Vec<Option<String>>, Vec<AnyView>, Option<&'static str>);

fn end(stage: Stage, runs: &Runs, ending: &Ending) -> Offer {
    let (walk, is_watching) = untrack(|| (stage.walk.get(), stage.state.saves.is_watching()));
    let enemies = words::counted(&ending.enemies)
        .into_iter()
        .map(|(enemy, count)| words::times(words::enemy(runs, enemy), count));
    let (heading, cause) = match ending.outcome {
        Outcome::Won => ((Icon::Crown, t("run-won")), None),
        Outcome::Lost if walk.game().hp > 0 => ((Icon::Next, t("run-through")), Some(words::bossless(runs))),
        Outcome::Lost => {
            ((Icon::Drop, t("run-lost")), Some(tr!("beaten-by", names = enemies.collect::<Vec<_>>().join(", "))))
        }
        Outcome::Stalled(limit) => ((Icon::Drop, t("run-stalled")), Some(t(&format!("stall.{}", limit.name())))),
    };
    let souls = if is_watching { t("replay-earns-nothing") } else { tr!("souls-kept", count = walk.game().souls) };
    let back = view! {
        <button class="primary" on:click=move |_| stage.leave()>
            {t("back-to-lobby")}
        </button>
    };
    (heading, vec![cause, Some(souls)], vec![back.into_any()], None)
}
