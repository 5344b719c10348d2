//! The stats that a fit counts, with the costs that it proposes.

use ballast_core::budget::{Fit, Ledger, Role, Stat};
use ballast_core::editor::Edit;
use ballast_core::param::Key;
use leptos::prelude::*;

use crate::language::numbers::tick;
use crate::language::{t, tr};
use crate::pages::budget::side::SideState;
use crate::widgets::controls::Checkbox;

#[component]
pub(super) fn CountedStats(side: SideState, fit: Signal<Option<Fit>>) -> impl IntoView {
    // `counts` says for each stat whether it is to count, or `None` to leave it.
    let choose = move |counts: &dyn Fn(Key) -> Option<bool>| {
        let ledger = side.ledger.get_untracked();
        let edits = ledger.stats.keyed().filter_map(|(key, stat)| {
            let role = match (counts(key)?, stat.role) {
                (false, _) => Role::Ignored,
                (true, Role::Ignored) if stat.formula.is_empty() => Role::Stat,
                (true, Role::Ignored) => Role::Formula,
                (true, role) => role,
            };
            Some(Edit::Set(side.path(Ledger::stats).row(key).field(Stat::role), role.name().into()))
        });
        side.session.dispatch_or_tell(&Edit::Batch(edits.collect()));
    };

    let line = move |(key, id): (Key, String)| {
        let title = untrack(|| side.column_title(&id));
        let counts = move || side.ledger.read().stats.by_key(key).is_some_and(|stat| stat.role != Role::Ignored);
        let proposed = Memo::new(move |_| fit.get()?.costs.into_iter().find(|cost| cost.stat == id));
        let cost = move || {
            let cost = proposed.get().map(|own| own.cost).or_else(|| side.ledger.read().stats.by_key(key)?.cost);
            cost.filter(|_| counts()).map(tick)
        };
        let origin = move || proposed.get().map(|cost| t(&format!("fit-costs-{}", cost.origin.name())));
        view! {
            <li>
                <Checkbox
                    label=title.clone()
                    checked=counts
                    change=move |is_on| choose(&|own| (own == key).then_some(is_on))
                />
                <button
                    class="link"
                    aria-label=tr!("fit-only.named", name = title)
                    on:click=move |_| choose(&|own| Some(own == key))
                >
                    {t("fit-only")}
                </button>
                <span class:assumed=move || proposed.read().is_some() data-tip=origin>
                    {cost}
                </span>
            </li>
        }
    };
    let stats = move || side.ledger.read().stats.keyed().map(|(key, stat)| (key, stat.id.clone())).collect::<Vec<_>>();
    view! {
        <div class="counted" role="group" aria-label=t("fit-stats")>
            <h3>{t("fit-stats")}</h3>
            <ul>
                <For each=stats key=|stat| stat.0 children=line />
            </ul>
        </div>
    }
}
