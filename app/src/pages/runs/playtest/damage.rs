//! The parts of a saved playtest that could not be read.

use std::collections::BTreeSet;

use ballast_core::runs::{Damage, Playtest};
use leptos::prelude::*;

use crate::language::{t, tr};
use crate::pages::runs::use_runs_state;
use crate::platform::files::download_json;

fn damage() -> Memo<Vec<Damage>> {
    let saves = use_runs_state().saves;
    Memo::new(move |_| [saves.own, saves.watched].iter().flat_map(|slot| slot.read().damage.clone()).collect())
}

/// It stays until it is dismissed.
#[component]
pub(super) fn Report() -> impl IntoView {
    let (saves, damage) = (use_runs_state().saves, damage());
    let parts = Memo::new(move |_| {
        let parts: BTreeSet<_> = damage.read().iter().filter(|own| !own.is_seen).map(|own| own.part).collect();
        parts.into_iter().map(|part| t(&format!("damaged-part.{}", part.name()))).collect::<Vec<_>>().join(", ")
    });
    let dismiss = move |_| {
        let see = |playtest: &mut Playtest| playtest.damage.iter_mut().for_each(|own| own.is_seen = true);
        saves.change(see);
        saves.change_watched(see);
    };
    view! {
        <Show when=move || !parts.read().is_empty()>
            <p class="question" role="alert">
                {move || tr!("playtest-damaged", names = parts.get())}
                <button on:click=dismiss>{t("playtest-damaged.seen")}</button>
            </p>
        </Show>
    }
}

#[component]
pub(super) fn Download() -> impl IntoView {
    let damage = damage();
    let download = move |_| {
        let part = |own: Damage| serde_json::json!({"part": own.part.name(), "text": own.text});
        let parts: serde_json::Value = damage.get_untracked().into_iter().map(part).collect();
        download_json("damaged-playtest.json", &format!("{parts:#}"));
    };
    view! {
        <section hidden=move || damage.read().is_empty()>
            <div class="actions">
                <button on:click=download>{t("playtest-damaged.download")}</button>
            </div>
        </section>
    }
}
