//! What a side's entries are compared with.

use ballast_core::budget::{Budget, Filter, Ledger, Multiplier, Role, Stat};
use ballast_core::param::{Json, Key, Path, path};
use leptos::prelude::*;
use serde_json::json;

use super::growth::GrowthSettings;
use crate::language::numbers::brief;
use crate::language::{t, tr};
use crate::pages::budget::side::SideState;
use crate::pages::budget::state::View;
use crate::widgets::field::{Field, Form, MapFields, NameField};
use crate::widgets::panel::{Fold, InnerList};

#[component]
pub(super) fn Settings(side: SideState) -> impl IntoView {
    let has_own_tolerance = Memo::new(move |_| side.ledger.read().tolerance.is_some());
    let tolerance = move || {
        let path = if has_own_tolerance.get() { side.path(Ledger::tolerance) } else { path!(Budget.tolerance) };
        view! { <Field path /> }
    };
    let columns = Signal::derive(move || side.column_options("none"));

    // A new multiplier changes nothing until its values do.
    let new_multiplier = move |()| {
        let ledger = side.ledger.get_untracked();
        let field =
            Some(ledger.group.as_str()).filter(|group| ledger.multipliers.iter().all(|own| own.field != *group));
        let values = field.map(|field| untrack(|| side.categories(field))).unwrap_or_default();
        let field = field.filter(|_| !values.is_empty()).unwrap_or_default();
        json!({"field": field, "values": values.into_iter().map(|value| (value, 1)).collect::<Json>()})
    };
    let multiplier = move |row: Path| {
        row.row_in(&side.path(Ledger::multipliers)).map(|key| view! { <Multiplier side key /> }).into_any()
    };
    let filter = move |row: Path| {
        view! {
            <div>
                <NameField path=row.field(Filter::column) options=columns />
                <Form path=row.clone() without=&["column"] />
            </div>
        }
        .into_any()
    };

    view! {
        <section>
            <h2 class="group">{t("growth")}</h2>
            <GrowthSettings side />
            {tolerance}
        </section>
        <section>
            <h2 class="group">{t("costs")}</h2>
            <Costs side />
        </section>
        <section>
            <h2 class="group">{t("multipliers")}</h2>
            <InnerList list=side.path(Ledger::multipliers) row=multiplier new_row=new_multiplier />
        </section>
        <section>
            <Fold title=t("scope") holds=[Ledger::filters, Ledger::group, Ledger::rung, Ledger::price, Ledger::effect].map(|name| side.path(name)).into()>
                {[Ledger::group, Ledger::rung, Ledger::price, Ledger::effect].map(|name| view! { <NameField path=side.path(name) options=columns /> })}
                <Field path=side.path(Ledger::tolerance) />
                <InnerList list=side.path(Ledger::filters) row=filter />
            </Fold>
            <Weights side />
            <Fold title=t("provenance") holds=vec![path!(Budget.provenance)]>
                <Form path=path!(Budget.provenance) />
            </Fold>
            <p class="hint">{t("budget-caveat")}</p>
        </section>
    }
}

#[component]
fn Multiplier(side: SideState, key: Key) -> impl IntoView {
    let row = side.path(Ledger::multipliers).row(key);
    let own = Memo::new(move |_| side.ledger.read().multipliers.by_key(key).cloned());
    let field = Memo::new(move |_| own.get().map(|own| own.field).unwrap_or_default());
    let used = Memo::new(move |_| side.categories(&field.read()));
    let names = side.session.held_while_dragging(move || {
        let mut names: Vec<_> = own.get().iter().flat_map(|own| own.values.iter()).map(|(name, _)| name).collect();
        names.extend(used.get().into_iter().filter(|name| !names.contains(name)).collect::<Vec<_>>());
        names
            .into_iter()
            .map(|name| (name, side.value_label(&field.read(), name).unwrap_or_else(|| name.into())))
            .collect::<Vec<_>>()
    });
    view! {
        <div>
            <NameField path=row.field(Multiplier::field) options=move || side.column_options("none") />
            <MapFields path=row.field(Multiplier::values) names />
        </div>
    }
}

/// Each stat's cost, beside the range that the combat model suggests over its stages.
#[component]
fn Costs(side: SideState) -> impl IntoView {
    let stats = Memo::new(move |_| {
        let stats = side.ledger.read().stats.clone();
        let counted = stats.keyed().filter(|(_, stat)| stat.role != Role::Ignored);
        counted.map(|(key, stat)| (key, stat.id.clone(), stat.title().to_owned())).collect::<Vec<_>>()
    });
    let cost = move |(key, id, label): (Key, String, String)| {
        let suggested = Memo::new(move |_| {
            let fights = side.state.reviewer.fights.read();
            let all = fights.iter().flat_map(|stage| stage.outcome.iter()).flat_map(|fights| &fights.suggestions);
            let own: Vec<_> = all.filter(|suggestion| suggestion.side == side.id && suggestion.stat == id).collect();
            let costs = || own.iter().map(|suggestion| suggestion.cost);
            let [least, most] = [costs().reduce(f64::min)?, costs().reduce(f64::max)?]
                .map(|cost| brief(ballast_core::math::significant(cost, 2)));
            Some((
                if least == most { least } else { format!("{least}–{most}") },
                own.iter().any(|suggestion| suggestion.differs()),
            ))
        });
        let beside = move || {
            suggested.get().map(|(range, differs)| {
                view! {
                    <button
                        class="suggested"
                        class:differs=differs
                        aria-description=t(if differs { "suggested.differs" } else { "suggested.help" })
                        on:click=move |_| side.state.view.set(View::Combat)
                    >
                        {tr!("suggested", range = range)}
                    </button>
                }
            })
        };
        view! {
            <Field path=side.path(Ledger::stats).row(key).field(Stat::cost) label>
                {beside}
            </Field>
        }
    };
    view! {
        <p class="hint" hidden=move || !stats.read().is_empty()>
            {t("no-stats")}
        </p>
        <div class="costs">
            <For each=move || stats.get() key=Clone::clone children=cost />
        </div>
    }
}

/// The weights that the entries' own file has, where it has any.
#[component]
fn Weights(side: SideState) -> impl IntoView {
    let names = Memo::new(move |_| {
        side.ledger.read().weights.iter().map(|(name, _)| (name, side.column_title(name))).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !names.read().is_empty()>
            <Fold title=t("ledger-weights") holds=vec![side.path(Ledger::weights)]>
                <p class="hint">{t("ledger-weights.help")}</p>
                <MapFields path=side.path(Ledger::weights) names />
            </Fold>
        </Show>
    }
}
