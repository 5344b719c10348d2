//! Tabs under a page's picture, with a splitter above them.

use std::hash::Hash;

use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use super::drag::{drag, nudge};
use super::field::focus_by_id;
use crate::language::numbers::grouped;
use crate::language::t;
use crate::platform::preferences;
use crate::session::use_session;

/// The least and the greatest height, in percent of the window's.
const HEIGHTS: (f64, f64) = (5.0, 75.0);

pub trait Tab: Copy + Eq + Hash + Send + Sync + 'static {
    /// The id of its label, and of its button.
    fn id(self) -> &'static str;
}

#[component]
pub fn Dock<T: Tab>(
    /// The name under which the browser remembers its height.
    name: &'static str,
    /// In percent of the window's.
    usual_height: f64,
    tabs: &'static [T],
    tab: RwSignal<T>,
    /// How many rows a tab has.
    count: Callback<T, Option<usize>>,
    panel: Callback<T, AnyView>,
) -> impl IntoView {
    let session = use_session();
    let stored = preferences::get(name).and_then(|height| height.parse().ok());
    let height =
        RwSignal::new(stored.filter(|height| (HEIGHTS.0..=HEIGHTS.1).contains(height)).unwrap_or(usual_height));

    let button = move |(index, &own): (usize, &T)| {
        let is_on = move || tab.get() == own;
        let count = session.paced(move || count.run(own).map(|count| format!(" {}", grouped(count as f64))));
        let on_key = move |event: KeyboardEvent| {
            if let Some((right, 0.0)) = nudge(&event) {
                let next = tabs[(index + if right > 0.0 { 1 } else { tabs.len() - 1 }) % tabs.len()];
                tab.set(next);
                focus_by_id(next.id());
            }
        };
        view! {
            <button
                id=own.id()
                role="tab"
                aria-selected=move || is_on().to_string()
                tabindex=move || if is_on() { 0 } else { -1 }
                on:click=move |_| tab.set(own)
                on:keydown=on_key
            >
                {t(own.id())}
                <span class="muted" hidden=move || count.read().is_none()>
                    {count}
                </span>
            </button>
        }
    };
    view! {
        <Splitter name usual_height height />
        <section class="card dock" style:height=move || format!("{:.1}vh", height.get())>
            <div class="tabs" role="tablist" aria-label=t("tabs")>
                {tabs.iter().enumerate().map(button).collect_view()}
            </div>
            <div class="tab-panel" role="tabpanel" aria-labelledby=move || tab.get().id()>
                <For each=move || [tab.get()] key=|tab| *tab children=move |tab| panel.run(tab) />
            </div>
        </section>
    }
}

#[component]
fn Splitter(name: &'static str, usual_height: f64, height: RwSignal<f64>) -> impl IntoView {
    let resize = move |to: f64| {
        height.set(to.clamp(HEIGHTS.0, HEIGHTS.1));
        preferences::set(name, &height.get_untracked().to_string());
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
            on:dblclick=move |_| resize(usual_height)
            on:keydown=move |event| {
                nudge(&event).into_iter().for_each(|(_, up)| resize(height.get_untracked() + up * 3.0))
            }
        ></div>
    }
}
