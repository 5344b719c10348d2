//! The panel for a selected row that is not an item or an enemy.

use ballast_core::budget::{Archetype, Budget, Change, Entry, Pick, Side, Stage};
use ballast_core::param::{Path, intern, path};
use ballast_core::project::Project;
use leptos::prelude::*;

use crate::language::t;
use crate::pages::budget::side::SideState;
use crate::session::use_session;
use crate::widgets::field::{BareField, Field, Form, MapFields};
use crate::widgets::panel::{InnerList, Subgroup};

#[component]
pub(super) fn RowPanel(sides: [SideState; 2], path: Path) -> impl IntoView {
    let (session, [items, _]) = (use_session(), sides);
    let row = StoredValue::new(path.clone());
    let field = move |name| row.read_value().field(name);
    // The names that a map of the row has, after the usual ones.
    let names = move |map: &'static str, usual: Signal<Vec<(&'static str, String)>>| {
        Memo::new(move |_| {
            let own =
                session.read(&field(map), |map| Some(map.map()?.iter().map(|(name, _)| name).collect::<Vec<_>>()));
            let mut names = usual.get();
            for name in own.into_iter().flatten() {
                if names.iter().all(|usual| usual.0 != name) {
                    names.push((name, name.into()));
                }
            }
            names
        })
    };
    let heading = move |name| view! { <Subgroup path=field(name) /> };
    let picks = move |name| {
        let row = |pick: Path| view! { <BareField path=pick.field(Pick::entry) /> }.into_any();
        (heading(name), view! { <InnerList list=field(name) row class="line" /> })
    };
    let map = move |name, usual| (heading(name), view! { <MapFields path=field(name) names=names(name, usual) /> });

    match Project::declaration().at(&path).map_or("", |row| row.owner) {
        "archetype" => {
            let side = move || {
                sides[session.read(&field(Archetype::side), |side| Side::parse(side.text()?)).unwrap_or(Side::Items)
                    as usize]
            };
            let carried = Signal::derive(move || {
                let ledger = side().ledger.get();
                let is_placing =
                    |name: &str| name == ledger.group || ledger.multipliers.iter().any(|own| own.field == name);
                side().fields.get().into_iter().filter(|(name, _)| is_placing(name)).collect()
            });
            view! {
                <Form path />
                {map(Archetype::split, Signal::derive(move || side().stats.get()))}
                {map(Archetype::fields, carried)}
                <Sourcing path=field(Archetype::provenance) />
            }
            .into_any()
        }
        "stage" => {
            let roles = Signal::derive(move || {
                let project = session.project();
                let roles = project.at(&path!(Budget.combat.player)).into_iter().flat_map(|roles| roles.fields());
                let names = roles.filter_map(|role| role.text()).filter(|name| !name.is_empty());
                names.map(|name| (intern(name), items.column_title(name))).collect()
            });
            view! {
                <Form path />
                {map(Stage::base, roles)}
                {[Stage::items, Stage::upgrades, Stage::enemies].map(picks)}
                <Sourcing path=field(Stage::provenance) />
            }
            .into_any()
        }
        "field" => {
            let values = Signal::derive(move || {
                let side =
                    sides.into_iter().find(|side| row.read_value().starts_with(&side.id.path())).unwrap_or(items);
                let values = session
                    .read(&field(ballast_core::budget::Field::id), |id| Some(side.categories(id.text()?)))
                    .unwrap_or_default();
                values.into_iter().map(|value| (value, value.to_owned())).collect()
            });
            (view! { <Form path /> }, map(ballast_core::budget::Field::labels, values)).into_any()
        }
        "change" => view! { <Field path=field(Change::reason) /> }.into_any(),
        "entry" => (view! { <Form path /> }, view! { <Sourcing path=field(Entry::provenance) /> }).into_any(),
        _ => view! { <Form path /> }.into_any(),
    }
}

/// Where some numbers came from.
#[component]
pub(super) fn Sourcing(path: Path) -> impl IntoView {
    view! {
        <h3 class="subgroup">{t("provenance")}</h3>
        <Form path />
    }
}
