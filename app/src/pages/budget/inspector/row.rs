//! The panel for a selected row that is not an item or an enemy.

use ballast_core::budget::Side;
use ballast_core::editor::Edit;
use ballast_core::param::{Crumb, Path, intern};
use ballast_core::project::Project;
use leptos::prelude::*;
use serde_json::json;

use crate::language::{t, tr, wording};
use crate::pages::budget::book::Book;
use crate::session::use_session;
use crate::widgets::controls::{Icon, IconButton};
use crate::widgets::field::{Binding, Control, Field, Form, MapFields, take_wanted_focus};

pub(super) fn title(project: &Project, row: &Path) -> String {
    let owner = Project::declaration().at(row).map_or("", |row| row.owner);
    match project.root().place(row).0.pop() {
        Some(Crumb::Row { title: Some(title), .. }) => title,
        Some(Crumb::Row { index, .. }) => tr!(&format!("{owner}-numbered"), number = index + 1),
        _ => String::new(),
    }
}

#[component]
pub(super) fn RowPanel(books: [Book; 2], path: Path) -> impl IntoView {
    let (session, [items, _]) = (use_session(), books);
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
    let heading = move |name| {
        Project::declaration()
            .at(&field(name))
            .map(|param| view! { <h3 class="subgroup" data-tip=wording::help(param)>{wording::label(param)}</h3> })
    };
    let map = move |name, usual| (heading(name), view! { <MapFields path=field(name) names=names(name, usual) /> });

    match Project::declaration().at(&path).map_or("", |row| row.owner) {
        "archetype" => {
            let book = move || {
                books[session.read(&field("side"), |side| Side::named(side.text()?)).unwrap_or(Side::Items) as usize]
            };
            let carried = Signal::derive(move || {
                let ledger = book().ledger.get();
                let is_placing =
                    |name: &str| name == ledger.group || ledger.multipliers.iter().any(|own| own.field == name);
                book().fields.get().into_iter().filter(|(name, _)| is_placing(name)).collect()
            });
            view! {
                <Form path />
                {map("split", Signal::derive(move || book().stats.get()))}
                {map("fields", carried)}
                <Sourcing path=field("provenance") />
            }
            .into_any()
        }
        "stage" => {
            let roles = Signal::derive(move || {
                let named = session.read(&Path::of("budget.combat.player"), |roles| {
                    Some(
                        roles
                            .fields()
                            .filter_map(|role| role.text())
                            .filter(|name| !name.is_empty())
                            .map(intern)
                            .collect::<Vec<_>>(),
                    )
                });
                named.into_iter().flatten().map(|name| (name, items.column_title(name))).collect()
            });
            view! {
                <Form path />
                {map("base", roles)}
                {["items", "upgrades", "enemies"].map(|name| (heading(name), view! { <Picks list=field(name) /> }))}
                <Sourcing path=field("provenance") />
            }
            .into_any()
        }
        "field" => {
            let values = Signal::derive(move || {
                let book =
                    books.into_iter().find(|book| row.read_value().starts_with(&book.side.path())).unwrap_or(items);
                let values = session.read(&field("id"), |id| Some(book.categories(id.text()?))).unwrap_or_default();
                values.into_iter().map(|value| (value, value.to_owned())).collect()
            });
            (view! { <Form path /> }, map("labels", values)).into_any()
        }
        "change" => view! { <Field path=field("reason") /> }.into_any(),
        "entry" => (view! { <Form path /> }, view! { <Sourcing path=field("provenance") /> }).into_any(),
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

/// The entries that a stage names.
#[component]
fn Picks(list: Path) -> impl IntoView {
    let (session, list) = (use_session(), StoredValue::new(list));
    let keys = Memo::new(move |_| {
        session.read(&list.read_value(), |list| Some(list.rows().map(|(key, _)| key).collect::<Vec<_>>()))
    });
    let pick = move |key| {
        let (row, error) = (list.read_value().row(key), RwSignal::new(None));
        let (binding, id) = (Binding::new(row.field("entry"))?, crate::widgets::field::unique_id());
        take_wanted_focus(session, row.field("entry"), id.clone());
        Some(view! {
            <div class="field pick">
                <label class="unseen" for=id.clone()>{wording::place(&session.snapshot().root().place(&row))}</label>
                <Control binding id=id.clone() error />
                <IconButton icon=Icon::Close label=t("remove") press=move |()| _ = session.dispatch_or_tell(&Edit::Remove(row.clone())) />
                <crate::widgets::entry::EntryError id error />
            </div>
        })
    };
    let add = move |_| {
        let project = session.snapshot();
        let source = match Project::declaration()
            .at(&list.read_value())
            .and_then(|list| list.row()?.field("entry"))
            .map(|entry| &entry.kind)
        {
            Some(ballast_core::param::Kind::Reference(source)) => project.at(&Path::of(source)),
            _ => None,
        };
        let first = source.and_then(|source| source.row_at(0)?.1.id()).unwrap_or_default();
        session.dispatch_or_tell(&Edit::Insert {
            list: list.get_value(),
            index: usize::MAX,
            row: json!({"entry": first}),
        });
    };
    view! {
        <For each=move || keys.get().unwrap_or_default() key=|key| *key children=pick />
        <button class="wide" on:click=add>
            {t("pick-add")}
        </button>
    }
}
