//! Generated acts, their weights, and what comes of them.

use ballast_core::param::{Unit, path};
use ballast_core::runs::{ActMap, Band, MapRules, Room, Runs, Tier};
use ballast_core::stats::Figure;
use ballast_core::systems::runs::{Question, Report};
use leptos::prelude::*;

use super::map::MapView;
use super::{use_runs_state, words};
use crate::language::numbers::{brief, grouped};
use crate::language::{t, tr};
use crate::platform::pool::Priority;
use crate::session::Setting;
use crate::widgets::controls::{explained_heading, toggle_for};
use crate::widgets::entry::WholeEntry;
use crate::widgets::figure::{figure_view, interval};
use crate::widgets::grid::{Column, Grid};

const MAPS: u32 = 4_000;

#[component]
pub(super) fn Maps() -> impl IntoView {
    let state = use_runs_state();
    let [wanted_act, run] =
        ["runs.act", "runs.map"].map(|name| Setting::new(name, 1).only(|own| *own > 0).signal(state.session));
    let acts = Memo::new(move |_| state.runs.get().maps.acts);
    let act = Memo::new(move |_| wanted_act.get().min(acts.get()));
    let map = Memo::new(move |_| ActMap::new(&state.model.get(), state.seed.get(), run.get() - 1, act.get()));
    let size = Memo::new(move |_| state.model.with(|model| (model.runs.maps.rows, model.runs.maps.columns)));
    let choice = move |own: u32| toggle_for(own, act, tr!("act-number", number = own), move || wanted_act.set(own));
    let bands = path!(Runs.maps).field(MapRules::bands);
    let columns: Vec<_> =
        Column::of(&bands, &[Band::from_row, Band::combat, Band::elite, Band::shop, Band::rest, Band::treasure]);
    let new_row = Callback::new(move |()| serde_json::json!({"from_row": state.runs.get_untracked().maps.rows.max(2)}));

    view! {
        <div class="run-maps">
            <section class="card map-card" aria-label=t("act-map")>
                <div class="actions">
                    <div class="actions acts">
                        <For each=move || 1..=acts.get() key=|act| *act children=choice />
                    </div>
                    <WholeEntry
                        id="map-run"
                        label=t("run-number")
                        help=t("map-run.help")
                        value=run
                        set=move |own| run.set(own)
                        least=1
                    />
                    <button on:click=move |_| run.update(|run| *run = run.saturating_add(1))>{t("another-map")}</button>
                </div>
                <MapView map size />
            </section>
            <section class="card sheet" aria-label=t("map_rules-bands")>
                <Grid list=bands columns new_row hint="bands-hint" />
            </section>
            <Shares />
            <Acts acts />
        </div>
    }
}

#[component]
fn Shares() -> impl IntoView {
    let state = use_runs_state();
    state.survey(Priority::Study, || vec![(Question::Maps, MAPS)]);
    let drawn = state.follow(|| Some((Question::Maps, MAPS)));
    let walked = state.follow(move || Some(state.headline(state.class.get()?, state.bot.get())));

    let line = move |room: Room| {
        let of = move |all: &[(Room, Figure)]| all.iter().find(|(own, _)| *own == room).map(|(_, share)| *share);
        let drawn =
            Memo::new(move |_| if let Report::Maps(all) = &drawn.answer.get()?.report { of(all) } else { None });
        let walked = Memo::new(move |_| of(&walked.answer.get()?.of_runs()?.rooms));
        let cell = |share: Memo<Option<Figure>>| {
            view! {
                <td data-tip=move || {
                    share.get().map(|share| interval(&share, Unit::Share, "basis-runs"))
                }>{move || share.get().map(|share| figure_view(Some(share), Unit::Share))}</td>
            }
        };
        view! {
            <tr data-room=room.name()>
                <th scope="row">{words::room_icon(room).view()} {words::room(room)}</th>
                {cell(drawn)}
                {cell(walked)}
            </tr>
        }
    };
    view! {
        <section
            class="card listing node-shares"
            aria-busy=move || (drawn.is_busy.get() || walked.is_busy.get()).to_string()
        >
            <h2>{t("node-shares")}</h2>
            <table class="plain">
                <thead>
                    <tr>
                        <td></td>
                        {["nodes-drawn", "nodes-walked"].map(explained_heading)}
                    </tr>
                </thead>
                <tbody>{Room::ALL.iter().copied().map(line).collect_view()}</tbody>
            </table>
        </section>
    }
}

/// Each act's multiplier, and the HP of its roster.
#[component]
fn Acts(acts: Memo<u32>) -> impl IntoView {
    let state = use_runs_state();
    let each = move || 1..=acts.get();
    let roster = move |tier: Tier, act: u32| {
        let model = state.model.get();
        let enemies = model.runs.enemies.iter().enumerate();
        let own = enemies.filter(|(_, enemy)| enemy.known_tier() == Some(tier) && enemy.is_in_act(act));
        let own: Vec<_> =
            own.map(|(at, enemy)| (enemy.title().to_owned(), model.enemy_hp(at, act, state.ascension.get()))).collect();
        let ends = own.iter().map(|(_, hp)| *hp).min().zip(own.iter().map(|(_, hp)| *hp).max());
        let text = match ends.map(|ends| <[i32; 2]>::from(ends).map(|hp| brief(hp.into()))) {
            Some([least, most]) if least == most => least,
            Some([least, most]) => format!("{least}–{most}"),
            None => t("none"),
        };
        let names: Vec<_> = own.iter().take(20).map(|(name, hp)| format!("{name} {}", grouped((*hp).into()))).collect();
        view! {
            <td class:over=own.is_empty() data-tip=names.join("\n")>
                {text}
            </td>
        }
    };
    let heading = |act: u32| view! { <th scope="col">{tr!("act-number", number = act)}</th> };
    let multiplier = move |act| view! { <td>{brief(state.runs.get().act_multiplier(act)) + "×"}</td> };
    let line = move |tier: Tier| {
        view! {
            <tr>
                <th scope="row">{tr!("tier-hp", name = t(&format!("foe-tier.{}", tier.name())))}</th>
                {move || each().map(|act| roster(tier, act)).collect_view()}
            </tr>
        }
    };
    view! {
        <section class="card listing act-table" aria-label=t("map_rules-acts")>
            <div class="pane" tabindex="0">
                <table class="plain">
                    <thead>
                        <tr>
                            <td></td>
                            {move || each().map(heading).collect_view()}
                        </tr>
                    </thead>
                    <tbody>
                        <tr>
                            <th scope="row">{t("act-multiplier")}</th>
                            {move || each().map(multiplier).collect_view()}
                        </tr>
                        {Tier::ALL.iter().copied().map(line).collect_view()}
                    </tbody>
                </table>
            </div>
        </section>
    }
}
