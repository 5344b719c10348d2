//! The parts of an inspector.

use ballast_core::editor::Edit;
use ballast_core::param::{Crumb, Json, Key, Kind, Path};
use ballast_core::project::Project;
use leptos::prelude::*;

use super::controls::{Icon, IconButton};
use crate::language::{t, tr, wording};
use crate::session::use_session;

/// What the designer calls a row.
pub fn row_title(project: &Project, row: &Path) -> String {
    let owner = Project::declaration().at(row).map_or("", |row| row.owner);
    match project.root().place(row).0.pop() {
        Some(Crumb::Row { title: Some(title), .. }) => title,
        Some(Crumb::Row { index, .. }) => tr!(&format!("{owner}-numbered"), number = index + 1),
        _ => String::new(),
    }
}

/// The section for what is selected. It comes into view when it appears.
#[component]
pub fn Selected(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    let (session, section) = (use_session(), NodeRef::<leptos::html::Section>::new());
    section.on_load(|section| section.parent_element().iter().for_each(|pane| pane.set_scroll_top(0)));
    view! {
        <section node_ref=section class="selected">
            <header>
                <h2>{title}</h2>
                <IconButton icon=Icon::Close label=t("deselect") press=move |()| session.select(None) />
            </header>
            {children()}
        </section>
    }
}

/// The label of a list, a map or a group.
#[component]
pub fn Subgroup(path: Path) -> impl IntoView {
    Project::declaration().at(&path).map(|param| {
        view! {
            <h3 class="subgroup" data-tip=wording::help(param)>
                {wording::label(param)}
            </h3>
        }
    })
}

/// A line of a sum: what it is, its value, and its class: `result`, `loss` or none.
pub type Term = (String, String, &'static str);

#[component]
pub fn Terms(#[prop(into)] terms: Signal<Vec<Term>>) -> impl IntoView {
    let line = |(text, value, class): Term| {
        view! {
            <div class=class>
                <dt>{text}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! { <dl class="terms">{move || terms.get().into_iter().map(line).collect_view()}</dl> }
}

/// A short list within a row: each of its rows with a button that removes it, and a button that adds one.
#[component]
pub fn InnerList(
    list: Path,
    #[prop(into)] row: Callback<Path, AnyView>,
    /// The fields of a new row, as an object. References that it leaves out name the first row that they can.
    #[prop(optional, into)]
    new_row: Option<Callback<(), Json>>,
    #[prop(default = "part")] class: &'static str,
) -> impl IntoView {
    let (session, declared) = (use_session(), Project::declaration().at(&list)?.row()?);
    let list = StoredValue::new(list);
    let keys = Memo::new(move |_| {
        session
            .read(&list.read_value(), |list| Some(list.rows().map(|(key, _)| key).collect::<Vec<_>>()))
            .unwrap_or_default()
    });
    let one = move |key: Key| {
        let path = list.read_value().row(key);
        let (content, removal) = (row.run(path.clone()), Edit::Remove(path));
        view! {
            <div class=format!(
                "inner-row {class}",
            )>
                {content}
                <IconButton icon=Icon::Close label=t("remove") press=move |()| _ = session.dispatch_or_tell(&removal) />
            </div>
        }
    };
    let add = move |_| {
        let (project, mut given) =
            (session.snapshot(), new_row.map_or_else(|| Json::Object(Default::default()), |new_row| new_row.run(())));
        for field in declared.fields().iter().filter(|field| !field.neutral) {
            if let (Kind::Reference(source), Json::Null) = (&field.kind, &given[field.name]) {
                given[field.name] =
                    project.at(source).and_then(|rows| rows.row_at(0)?.1.id()).unwrap_or_default().into();
            }
        }
        Edit::add(&project, &list.get_value(), given).iter().for_each(|edit| _ = session.dispatch_or_tell(edit));
    };
    Some(view! {
        <For each=move || keys.get() key=|key| *key children=one />
        <button class="wide" on:click=add>
            {t(&format!("{}-add", declared.owner))}
        </button>
    })
}

/// A part of the inspector that is shut until it is opened, or one of its fields is wanted.
#[component]
pub fn Fold(title: String, holds: Vec<Path>, children: ChildrenFn) -> impl IntoView {
    let (session, is_open) = (use_session(), RwSignal::new(false));
    Effect::new(move || {
        if session.wanted_focus.read().as_ref().is_some_and(|wanted| holds.iter().any(|path| wanted.starts_with(path)))
        {
            is_open.set(true);
        }
    });
    view! {
        <h2 class="group fold">
            <button aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|is| *is = !*is)>
                {title}
                {Icon::Down.view()}
            </button>
        </h2>
        <Show when=move || is_open.get()>{children()}</Show>
    }
}
