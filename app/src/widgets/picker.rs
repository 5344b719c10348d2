//! Choosing one of very many things, by typing a part of its name.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::controls::Dialog;
use super::entry::is_composing;
use crate::language::t;

/// A heading, and the things under it, each with its name and a remark.
pub type Group<T> = (String, Vec<(T, String, String)>);

/// Enter takes the first match, and the arrow keys move among them.
#[component]
pub fn Picker<T: Clone + Send + Sync + 'static>(
    title: String,
    find: impl Fn(&str) -> Vec<Group<T>> + Send + Sync + 'static,
    choose: impl Fn(T) + Copy + Send + Sync + 'static,
    #[prop(into)] close: Callback<()>,
) -> impl IntoView {
    let search = RwSignal::new(String::new());
    let option = move |(own, name, remark): (T, String, String)| {
        let press = move |_| {
            choose(own.clone());
            close.try_run(());
        };
        view! {
            <button on:click=press>
                <span>{name}</span>
                <span class="muted">{remark}</span>
            </button>
        }
    };
    let matches = move || {
        let search = search.get();
        let groups = untrack(|| find(&search)).into_iter().filter(|(_, options)| !options.is_empty());
        let group = |(heading, options): Group<T>| {
            (view! { <h3 class="subgroup">{heading}</h3> }, options.into_iter().map(option).collect_view())
        };
        let groups: Vec<_> = groups.map(group).collect();
        (groups.is_empty().then(|| view! { <p class="muted">{t("picker-empty")}</p> }), groups)
    };
    view! {
        <Dialog title close>
            <div class="task picker" on:keydown=move |event| _ = on_key(&event)>
                <input
                    type="search"
                    autofocus
                    placeholder=t("picker-search")
                    aria-label=t("picker-search")
                    bind:value=search
                />
                <div class="pane">{matches}</div>
                <p class="hint">{t("picker-hint")}</p>
            </div>
        </Dialog>
    }
}

fn on_key(event: &KeyboardEvent) -> Option<()> {
    let target = Some(event_target::<Element>(event)).filter(|_| !is_composing(event))?;
    let stops = target.closest(".picker").ok()??.query_selector_all("input, button").ok()?;
    let stop = |at: u32| stops.item(at).map(JsCast::unchecked_into::<HtmlElement>);
    let at = (0..stops.length()).find(|at| stop(*at).is_some_and(|own| *own == target))?;
    match event.code().as_str() {
        "ArrowDown" => stop(at + 1)?.focus().ok()?,
        "ArrowUp" => stop(at.checked_sub(1)?)?.focus().ok()?,
        "Enter" | "NumpadEnter" if at == 0 => stop(1)?.click(),
        _ => return None,
    }
    event.prevent_default();
    Some(())
}
