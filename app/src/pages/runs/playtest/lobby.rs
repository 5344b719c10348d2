//! Between runs: starting one, the soul shop, the codex and the board.

use ballast_core::param::Key;
use ballast_core::runs::{Change, Game, Note, Profile, Setup, Walk};
use leptos::prelude::*;

use super::sidebar::NoteBox;
use crate::language::{t, tr};
use crate::pages::runs::content::Codex;
use crate::pages::runs::face::Face;
use crate::pages::runs::{use_runs_state, words};
use crate::platform::life::Life;
use crate::session::Setting;
use crate::widgets::controls::{Icon, IconButton};
use crate::widgets::entry::WholeEntry;

#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
enum Place {
    Start,
    Shop,
    Codex,
    Board,
}

#[component]
pub(super) fn Lobby() -> impl IntoView {
    let state = use_runs_state();
    super::earlier::listen_in_lobby(state.saves);
    let place = Setting::new("runs.lobby", Place::Start).of_rows().signal(state.session);
    let profile = Memo::new(move |_| state.saves.own.read().profile.clone());
    let door = move |own: Place, id: &'static str, icon: Icon, about: Signal<String>| {
        view! {
            <button
                class="card door"
                aria-label=t(id)
                aria-description=about
                aria-pressed=move || (place.get() == own).to_string()
                on:click=move |_| place.set(own)
            >
                {icon.view()}
                <b>{t(id)}</b>
                <span class="muted">{about}</span>
            </button>
        }
    };
    let body = move |place: Place| match place {
        Place::Start => view! { <StartRun profile /> }.into_any(),
        Place::Shop => view! { <SoulShop profile /> }.into_any(),
        Place::Codex => view! { <Codex /> }.into_any(),
        Place::Board => view! { <Board /> }.into_any(),
    };
    let record = move || profile.with(|own| tr!("lobby-record", runs = own.runs, victories = own.victories));
    let souls = move || tr!("soul-count", count = profile.read().souls);
    let cards = move || tr!("card-count", count = state.runs.get().cards.len());
    let notes = move || tr!("note-count", count = state.saves.own.read().notes.len());
    view! {
        <div class="doors" role="group" aria-label=t("lobby")>
            {door(Place::Start, "lobby-start", Icon::Sword, Signal::derive(record))}
            {door(Place::Shop, "lobby-shop", Icon::Flame, Signal::derive(souls))}
            {door(Place::Codex, "shelf.codex", Icon::Card, Signal::derive(cards))}
            {door(Place::Board, "lobby-board", Icon::Chest, Signal::derive(notes))}
        </div>
        <For each=move || [place.get()] key=|place| *place children=body />
    }
}

#[component]
fn StartRun(profile: Memo<Profile>) -> impl IntoView {
    let (state, wanted_level, watched) = (use_runs_state(), RwSignal::new(0), RwSignal::new(1));
    let open = Memo::new(move |_| profile.read().ascension.min(state.top_level.get()));
    let level = Memo::new(move |_| wanted_level.get().min(open.get()));
    let classes = Memo::new(move |_| state.runs.get().starting_classes().collect::<Vec<_>>());

    let choice = move |class: usize| {
        let start = move |_| {
            state.choose_class(class);
            state.session.select(None);
            state.saves.change(|own| {
                own.start(state.model.get_untracked().0, class, level.get_untracked(), state.seed.get_untracked())
            });
        };
        let name = move || words::class(&state.runs.get(), class);
        let outfit = move || {
            let model = state.model.get();
            let setup = Setup {
                class,
                ascension: level.get(),
                unlocks: profile.read().unlocks(&model.runs),
                ..Setup::default()
            };
            let (game, runs) = (Game::new(&model, &setup, 0, 0), &model.runs);
            let card = |(card, count)| view! { <li data-tip=Face::at(runs, card).tip()>{words::times(words::card(runs, card), count)}</li> };
            let list = |names: Vec<String>| if names.is_empty() { t("none") } else { names.join(", ") };
            view! {
                <p class="outfit">{tr!("starts-with", hp = game.max_hp, money = words::money(runs, game.money))}</p>
                <ul>{words::counted(&game.deck).into_iter().map(card).collect_view()}</ul>
                <p class="muted">
                    {tr!(
                        "starts-relics", names = list(game.relics.iter().map(|relic| words::relic(runs, *relic)).collect())
                    )}
                </p>
                <p class="muted">
                    {tr!("starts-jobs", names = list(runs.jobs_of(class).map(|job| words::class(runs, job)).collect()))}
                </p>
            }
        };
        view! {
            <article class="choice-card">
                <h2>{name}</h2>
                {outfit}
                <button class="primary" on:click=start>
                    {move || tr!("start-as", name = name())}
                </button>
            </article>
        }
    };
    let watch = move |_| {
        untrack(|| {
            if let Some(setup) = state.setup() {
                let walk = Walk::new(state.model.get().0, setup, state.seed.get(), watched.get() - 1);
                state.play_on(Life::of_app(), walk, state.bot.get(), move |walk| state.watch(walk));
            }
        })
    };
    let titles = Memo::new(move |_| {
        let runs = state.runs.get();
        classes
            .get()
            .into_iter()
            .filter_map(|class| Some((runs.classes.key(class)?, words::class(&runs, class))))
            .collect::<Vec<_>>()
    });
    let chosen = Signal::derive(move || state.runs.get().classes.key(state.class.get()?));
    let choose = move |key: Option<Key>| {
        key.and_then(|key| state.runs.get_untracked().classes.position(key))
            .into_iter()
            .for_each(|class| state.choose_class(class))
    };

    view! {
        <section class="card place" aria-label=t("lobby-start")>
            <div class="actions">
                <span class="muted" aria-hidden="true">
                    {t("own-ascension")}
                </span>
                <words::LevelChoice
                    label=t("own-ascension")
                    most=open
                    value=level
                    choose=move |level| wanted_level.set(level)
                />
                <p class="hint">{move || t(if classes.read().is_empty() { "no-classes" } else { "start-hint" })}</p>
            </div>
            <div class="pane choice-cards">
                <For each=move || classes.get() key=|class| *class children=choice />
            </div>
            <div class="actions footnote" hidden=move || classes.read().is_empty()>
                <p class="hint">{move || tr!("watch-hint", name = words::bot(state.bot.get()))}</p>
                <crate::widgets::rows::RowChoice label=t("card-class") rows=titles value=chosen choose />
                <WholeEntry
                    id="watched-run"
                    label=t("run-number")
                    help=t("map-run.help")
                    value=watched
                    set=move |run| watched.set(run)
                    least=1
                />
                <button on:click=watch>{t("watch-run")}</button>
            </div>
        </section>
    }
}

#[component]
fn SoulShop(profile: Memo<Profile>) -> impl IntoView {
    let state = use_runs_state();
    let ware = move |position: usize| {
        let unlock = Memo::new(move |_| state.runs.get().unlocks.get(position).cloned());
        let is_owned = Memo::new(move |_| profile.read().unlocks(&state.runs.get()).contains(&position));
        let price = move || unlock.get().map_or(0, |own| own.price);
        let name = move || unlock.get().map(|own| own.title().to_owned()).unwrap_or_default();
        let buy = move |_| state.saves.change(|own| _ = own.profile.buy(&state.runs.get_untracked(), position));
        view! {
            <article class="choice-card" class:owned=is_owned aria-label=name>
                <h2>{name}</h2>
                <p>{move || unlock.get().map(|own| words::unlock_text(&state.runs.get(), &own))}</p>
                <button disabled=move || { is_owned.get() || price() > profile.read().souls } on:click=buy>
                    {move || {
                        if is_owned.get() {
                            t("owned")
                        } else {
                            tr!("buy-for", price = tr!("soul-count", count = price()))
                        }
                    }}
                </button>
            </article>
        }
    };
    let reset = move |_| {
        state.saves.change(|own| own.reset());
        state.tell_change(Change::Reset, t("profile-reset.done"));
    };
    view! {
        <section class="card place" aria-label=t("lobby-shop")>
            <div class="actions">
                <p class="hint">
                    {move || t(if state.runs.get().unlocks.is_empty() { "shop-empty" } else { "shop-hint" })}
                </p>
                <WholeEntry
                    id="souls"
                    label=t("souls")
                    help=t("souls.help")
                    value=move || profile.read().souls
                    set=move |souls| state.saves.change(|own| own.set_souls(souls))
                />
                <button disabled=move || *profile.read() == Profile::default() on:click=reset>
                    {t("profile-reset")}
                </button>
            </div>
            <div class="pane choice-cards">
                <For each=move || 0..state.runs.get().unlocks.len() key=|position| *position children=ware />
            </div>
        </section>
    }
}

#[component]
fn Board() -> impl IntoView {
    let state = use_runs_state();
    let notes = Memo::new(move |_| state.saves.own.read().notes.clone());
    let note = move |(position, note): (usize, Note)| {
        let place = note
            .place
            .clone()
            .map(|(class, act, row)| format!("{class} · {}", words::place(&state.runs.get(), act, row)));
        let remove = move |()| state.saves.change(|own| own.remove_note(position));
        view! {
            <li>
                <p>{note.text} <span class="muted">{place}</span></p>
                <IconButton icon=Icon::Close label=t("remove") press=remove />
            </li>
        }
    };
    let restore = move |_| state.saves.change(|own| own.restore_note());
    view! {
        <section class="card place board" aria-label=t("lobby-board")>
            <div class="actions">
                <NoteBox />
                <button hidden=move || state.saves.own.read().removed_notes.is_empty() on:click=restore>
                    {t("note-restore")}
                </button>
            </div>
            <p class="muted" hidden=move || !notes.read().is_empty()>
                {t("board-empty")}
            </p>
            <ul class="pane">{move || notes.get().into_iter().enumerate().rev().map(note).collect_view()}</ul>
        </section>
    }
}
