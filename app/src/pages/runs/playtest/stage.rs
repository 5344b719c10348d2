//! A run on the screen: how it stands, the node that it is at, and its history.

use ballast_core::runs::{Action, Change, Phase, Runs, Spot, Walk};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{fight, offers, transport};
use crate::language::numbers::grouped;
use crate::language::{t, tr};
use crate::pages::runs::map::MapView;
use crate::pages::runs::{RunsState, use_runs_state, words};
use crate::platform::life::Life;
use crate::session::Shared;
use crate::widgets::controls::{ExplainedButton, Icon};

#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub state: RunsState,
    /// Once the run is left this is its last state, so that views being taken down can still read it.
    pub walk: Memo<Shared<Walk>>,
    pub allowed: Memo<Vec<Action>>,
    life: Life,
    element: NodeRef<Div>,
}

impl Stage {
    /// The design with which the run began.
    pub fn runs(self) -> Shared<Runs> {
        Shared(self.walk.read().model.runs.clone())
    }

    pub fn allows(self, action: Action) -> bool {
        self.allowed.read().contains(&action)
    }

    pub fn act(self, action: Action) {
        self.state.saves.change_shown(|shown| shown.act(action));
        self.life.next_frame(move || self.keep_focus());
    }

    pub fn seek(self, position: usize) {
        self.state.saves.change_shown(|shown| shown.walk.iter_mut().for_each(|walk| walk.seek(position)));
        self.life.next_frame(move || self.keep_focus());
    }

    /// A move often removes the button that made it. The keys must still work.
    fn keep_focus(self) {
        let is_lost = document().active_element().is_none_or(|own| own.matches("body, :disabled").unwrap_or(false));
        if let Some(element) = self.element.try_get_untracked().flatten().filter(|_| is_lost) {
            let _ = element.unchecked_ref::<web_sys::HtmlElement>().focus();
        }
    }

    pub fn leave(self) {
        let is_given_up = untrack(|| !self.state.saves.is_watching() && !self.allowed.read().is_empty());
        self.state.saves.change_shown(|shown| shown.leave());
        if is_given_up {
            self.state.tell_change(Change::GaveUp, t("given-up"));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    Map,
    Fight,
    Offer,
}

#[component]
pub(super) fn Run() -> impl IntoView {
    let state = use_runs_state();
    let first = state.saves.walk.get_untracked()?;
    let walk = Memo::new(move |last: Option<&Shared<Walk>>| {
        state.saves.walk.get().unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    let allowed = Memo::new(move |_| walk.with(|walk| walk.game().actions(&walk.model)));
    let stage = Stage { state, walk, allowed, element: NodeRef::new(), life: Life::here() };
    stage.life.next_frame(move || stage.keep_focus());

    let screen = Memo::new(move |_| match walk.read().game().phase {
        Phase::Map => Screen::Map,
        Phase::Fight(_) => Screen::Fight,
        _ => Screen::Offer,
    });
    let body = move |screen: Screen| match screen {
        Screen::Map => view! { <Paths stage /> }.into_any(),
        Screen::Fight => view! { <fight::Arena stage /> }.into_any(),
        Screen::Offer => view! { <offers::Offers stage /> }.into_any(),
    };
    Some(view! {
        <Outdated stage />
        <section class="card run-stage" aria-label=t("runs-view.playtest")>
            <Status stage />
            <div node_ref=stage.element class="scene" tabindex="-1">
                <For each=move || [screen.get()] key=|screen| *screen children=body />
            </div>
            <transport::Transport stage />
        </section>
    })
}

#[component]
fn Status(stage: Stage) -> impl IntoView {
    let facts = Memo::new(move |_| {
        let (walk, runs) = (stage.walk.get(), stage.runs());
        let game = walk.game();
        let (hp, most) = match &game.phase {
            Phase::Fight(fight) => (fight.player().hp, fight.player().max_hp),
            _ => (game.hp, game.max_hp),
        };
        let who = [walk.setup.class].into_iter().chain(game.job).map(|class| words::class(&runs, class));
        [
            ("who", who.collect::<Vec<_>>().join(" › ")),
            ("hp", format!("{} {} / {}", t("class-hp"), grouped(hp.max(0).into()), grouped(most.into()))),
            ("money", words::money(&runs, game.money)),
            ("souls", tr!("soul-count", count = game.souls)),
            ("place", words::whereabouts(&runs, game)),
            ("level", tr!("ascension-level", number = walk.setup.ascension)),
        ]
    });
    let fact = move |index: usize| view! { <span data-fact=facts.read_untracked()[index].0>{move || facts.read()[index].1.clone()}</span> };
    let saves = stage.state.saves;
    let id = move || if saves.watched.read().has_moved { "taken-over-run" } else { "watching-run" };
    let origin = move || saves.is_watching().then(|| tr!(id(), number = stage.walk.read().run + 1));
    let way_out = move || t(if saves.is_watching() { "close-replay" } else { "give-up" });
    let is_over = Memo::new(move |_| matches!(stage.walk.read().game().phase, Phase::Over(_)));
    view! {
        <div class="actions run-status">
            {[0, 1, 2, 3, 4, 5].map(fact)} <p class="hint">{origin}</p>
            <button hidden=move || is_over.get() && !saves.is_watching() on:click=move |_| stage.leave()>
                {way_out}
            </button>
        </div>
    }
}

/// A run keeps the design with which it began, until the designer asks for the edits.
#[component]
fn Outdated(stage: Stage) -> impl IntoView {
    let state = stage.state;
    let own = Memo::new(move |_| stage.runs());
    let differs = state.session.paced(move || *own.get() != *state.runs.get());
    let renew = move |_| {
        let position = || state.saves.walk.get_untracked().map_or(0, |walk| walk.position());
        let (all, mut is_renewed) = (position(), false);
        state.saves.change_shown(|shown| is_renewed = shown.redesign(state.model.get_untracked().0));
        if is_renewed {
            state.tell_change(Change::Redesigned, tr!("walk-renewed", kept = position(), all = all));
        } else {
            state.session.warn(t("walk-class-gone"));
        }
    };
    view! {
        <p class="question" hidden=move || !differs.get()>
            {t("walk-outdated")}
            <ExplainedButton id="walk-renew" press=renew />
        </p>
    }
}

#[component]
fn Paths(stage: Stage) -> impl IntoView {
    let map = Memo::new(move |_| stage.walk.read().game().map.clone());
    let size = Memo::new(move |_| (stage.runs().maps.rows, stage.runs().maps.columns));
    let trail = Memo::new(move |_| stage.walk.read().game().trail.clone());
    let open = Memo::new(move |_| {
        let row = trail.read().len() as u32;
        let spot = |action: &Action| if let Action::Go(column) = *action { Some(Spot { row, column }) } else { None };
        stage.allowed.read().iter().filter_map(spot).collect::<Vec<_>>()
    });
    view! {
        <h2 class="scene-title">{Icon::Next.view()} {t("choose-path")}</h2>
        <MapView map size trail open go=move |spot: Spot| stage.act(Action::Go(spot.column)) />
    }
}
