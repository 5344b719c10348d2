//! The tabs under the timeline.

use ballast_core::param::{Json, Path, json_number};
use ballast_core::spawn::paths;
use leptos::prelude::*;
use serde_json::json;
use web_sys::{KeyboardEvent, PointerEvent};

use super::replay::ReplayPanel;
use super::results::Results;
use super::{Workbench, use_workbench};
use crate::language::t;
use crate::pages::import::use_inbox;
use crate::platform::preferences;
use crate::widgets::drag::{drag, nudge};
use crate::widgets::field::focus_by_id;
use crate::widgets::grid::Grid;

/// The dock's height, in percent of the window's.
const USUAL_HEIGHT: f64 = 27.0;
const HEIGHTS: (f64, f64) = (5.0, 65.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Replay,
    Enemies,
    Events,
    Phases,
    Players,
    Results,
}

impl Tab {
    pub const ALL: [Self; 6] = [Self::Replay, Self::Enemies, Self::Events, Self::Phases, Self::Players, Self::Results];

    pub fn list(self) -> Option<Path> {
        match self {
            Self::Replay | Self::Results => None,
            Self::Enemies => Some(paths::enemies()),
            Self::Events => Some(paths::events()),
            Self::Phases => Some(paths::phases()),
            Self::Players => Some(paths::players()),
        }
    }

    /// The id of its label, and of its button.
    fn id(self) -> &'static str {
        match self {
            Self::Replay => "tab-replay",
            Self::Enemies => "spawn-enemies",
            Self::Events => "spawn-events",
            Self::Phases => "spawn-phases",
            Self::Players => "spawn-players",
            Self::Results => "tab-results",
        }
    }

    /// A new event or phase starts at the playhead.
    fn new_row(self, bench: Workbench) -> Json {
        let (spawn, now) = (bench.spawn.get_untracked(), json_number(bench.playback.playhead.get_untracked().round()));
        match self {
            Self::Enemies => json!({"name": t("new-enemy"), "to": json_number(spawn.duration)}),
            Self::Events => json!({"enemy": spawn.enemies.iter().last().map_or("", |enemy| &enemy.id), "at": now}),
            Self::Phases => json!({"name": t("new-phase"), "from": now}),
            _ => json!({"name": t("new-player")}),
        }
    }
}

#[component]
pub fn Dock() -> impl IntoView {
    let (bench, inbox) = (use_workbench(), use_inbox());
    let stored = preferences::get("dock").and_then(|height| height.parse().ok());
    let height =
        RwSignal::new(stored.filter(|height| (HEIGHTS.0..=HEIGHTS.1).contains(height)).unwrap_or(USUAL_HEIGHT));
    let faults =
        Memo::new(move |_| bench.problems.read().iter().map(|problem| problem.path.clone()).collect::<Vec<_>>());

    let panel = move |tab: Tab| match tab.list() {
        Some(list) => {
            let import = (tab == Tab::Enemies).then(|| Callback::new(move |text| inbox.receive_text(text)));
            view! { <Grid list new_row=move |()| tab.new_row(bench) import faults /> }.into_any()
        }
        None if tab == Tab::Replay => view! { <ReplayPanel /> }.into_any(),
        None => view! { <Results /> }.into_any(),
    };
    view! {
        <Splitter height />
        <section class="card dock" style:height=move || format!("{:.1}vh", height.get())>
            <div class="tabs" role="tablist" aria-label=t("tabs")>
                {Tab::ALL.map(|tab| view! { <TabButton tab /> })}
            </div>
            <div class="tab-panel" role="tabpanel" aria-labelledby=move || bench.tab.get().id()>
                <For each=move || [bench.tab.get()] key=|tab| *tab children=panel />
            </div>
        </section>
    }
}

#[component]
fn TabButton(tab: Tab) -> impl IntoView {
    let bench = use_workbench();
    let is_on = move || bench.tab.get() == tab;
    let count = bench.session.paced(move || bench.session.read(&tab.list()?, |list| Some(list.rows().count())));
    let on_key = move |event: KeyboardEvent| {
        if let Some((right, 0.0)) = nudge(&event) {
            let next = Tab::ALL[(tab as usize + if right > 0.0 { 1 } else { Tab::ALL.len() - 1 }) % Tab::ALL.len()];
            bench.tab.set(next);
            focus_by_id(next.id());
        }
    };
    view! {
        <button
            id=tab.id()
            role="tab"
            aria-selected=move || is_on().to_string()
            tabindex=move || if is_on() { 0 } else { -1 }
            on:click=move |_| bench.tab.set(tab)
            on:keydown=on_key
        >
            {t(tab.id())}
            {move || {
                count
                    .get()
                    .map(|count| {
                        view! {
                            " "
                            <span class="muted">{count}</span>
                        }
                    })
            }}
        </button>
    }
}

#[component]
fn Splitter(height: RwSignal<f64>) -> impl IntoView {
    let resize = move |to: f64| {
        height.set(to.clamp(HEIGHTS.0, HEIGHTS.1));
        preferences::set("dock", &height.get_untracked().to_string());
    };
    let on_press = move |press: PointerEvent| {
        let start = height.get_untracked();
        let percent = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(768.0) / 100.0;
        drag(
            &press,
            move |motion| resize(start - motion.dy / percent),
            move |stands| {
                if !stands {
                    resize(start)
                }
            },
        );
    };
    view! {
        <div
            class="splitter"
            role="separator"
            tabindex="0"
            aria-label=t("splitter")
            data-tip=t("splitter")
            aria-valuenow=move || height.get().round()
            on:pointerdown=on_press
            on:dblclick=move |_| resize(USUAL_HEIGHT)
            on:keydown=move |event| {
                nudge(&event).into_iter().for_each(|(_, up)| resize(height.get_untracked() + up * 3.0))
            }
        ></div>
    }
}
