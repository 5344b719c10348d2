//! The projects in this browser, with their earlier autosaves and those that were deleted.

use ballast_core::param::path;
use ballast_core::project::{Project, file_stem};
use leptos::prelude::*;

use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::platform::files::download_json;
use crate::platform::life::Life;
use crate::platform::site;
use crate::session::library::{self, DAYS_DELETED, Entry};
use crate::session::{LibraryRefusal, Workspace, use_workspace};
use crate::widgets::controls::Closer;
use crate::widgets::field::{Field, focus_by_id};

const LIST: &str = "library-list";

#[derive(Clone, Copy)]
struct ProjectList {
    workspace: Workspace,
    /// None until they have been read.
    entries: RwSignal<Option<Vec<Entry>>>,
    refusal: RwSignal<Option<String>>,
    /// The one that was deleted last, and whether it was open.
    deleted: RwSignal<Option<(Entry, bool)>>,
    close: Callback<()>,
    life: Life,
}

impl ProjectList {
    /// Does something to the stored projects, and then lists them anew. The pressed button may go with its row.
    fn run<T: 'static>(
        self,
        task: impl Future<Output = Result<T, LibraryRefusal>> + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        self.life.finish(async move { (task.await, library::entries().await) }, move |(outcome, entries)| {
            let refusal =
                outcome.map(done).err().or_else(|| entries.is_err().then(|| LibraryRefusal(t("library-unavailable"))));
            self.refusal.set(refusal.map(|own| own.0));
            self.entries.set(Some(entries.unwrap_or_default()));
            self.life.next_frame(|| {
                if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
                    focus_by_id(LIST);
                }
            });
        });
    }

    /// Projects of one name are numbered in the order in which they were made.
    fn name(self, entry: &Entry) -> String {
        let order = |own: &Entry| (own.made().map(|time| time as u64), own.id.clone());
        let all = self.entries.get().unwrap_or_default();
        match all.iter().filter(|other| other.name == entry.name && order(other) < order(entry)).count() {
            0 => wording::project_name(&entry.name),
            before => format!("{} ({})", wording::project_name(&entry.name), before + 1),
        }
    }

    fn those(self, are_deleted: bool) -> Vec<Entry> {
        self.entries.get().into_iter().flatten().filter(|entry| entry.deleted.is_some() == are_deleted).collect()
    }

    fn bring_back(self, entry: Entry, reopens: bool) {
        self.deleted.set(None);
        let task = async move {
            library::mark_deleted(&entry.id, false).await?;
            if reopens { self.workspace.switch(&entry.id).await } else { Ok(()) }
        };
        self.run(task, drop);
    }
}

#[component]
pub fn Projects() -> impl IntoView {
    let (workspace, Closer(close)) = (use_workspace(), expect_context());
    let projects = ProjectList {
        workspace,
        entries: RwSignal::new(None),
        refusal: RwSignal::new(None),
        deleted: RwSignal::new(None),
        close,
        life: Life::here(),
    };
    Effect::new(move || {
        workspace.autosave.state.track();
        projects.run(async { Ok(()) }, drop);
    });
    let is_empty = move || projects.entries.read().is_some() && projects.those(false).is_empty();
    let last_deleted = move || {
        let (entry, was_open) = projects.deleted.get()?;
        let text = tr!("library-deleted-one", name = projects.name(&entry));
        Some(view! {
            {text}
            " "
            <button class="link" on:click=move |_| projects.bring_back(entry.clone(), was_open)>
                {t("undo")}
            </button>
        })
    };

    view! {
        <div class="task wide-task library" id=LIST tabindex="-1">
            <p class="muted">{t("library.help")}</p>
            <p hidden=move || !is_empty()>{t("library-empty")}</p>
            <ul class="library-rows">
                <For each=move || projects.those(false) key=|entry| entry.id.clone() let:entry>
                    <Row projects id=entry.id />
                </For>
            </ul>
            <section hidden=move || projects.those(true).is_empty() aria-labelledby="deleted-title">
                <h3 id="deleted-title" class="subgroup">
                    {tr!("library-deleted", days = DAYS_DELETED)}
                </h3>
                <ul class="library-rows">
                    <For each=move || projects.those(true) key=|entry| entry.id.clone() let:entry>
                        <DeletedRow projects entry />
                    </For>
                </ul>
            </section>
        </div>
        <footer>
            <p class="field-error" role="alert">
                {projects.refusal}
            </p>
            <p class="leading" role="status">
                {last_deleted}
            </p>
            <button on:click=move |_| close.run(())>{t("close")}</button>
        </footer>
    }
}

/// A row's button, which a screen reader names with its project.
fn action(id: &'static str, name: Signal<String>, press: impl Fn() + 'static) -> impl IntoView {
    view! {
        <button aria-label=move || format!("{}: {}", t(id), name.get()) on:click=move |_| press()>
            {t(id)}
        </button>
    }
}

#[component]
fn Row(projects: ProjectList, id: String) -> impl IntoView {
    let (workspace, id, earlier) = (projects.workspace, StoredValue::new(id), RwSignal::new(None::<Vec<f64>>));
    let (life, links) = (Life::here(), expect_context());
    let entry = Memo::new(move |_| {
        projects.those(false).into_iter().find(|entry| entry.id == *id.read_value()).unwrap_or_default()
    });
    let name = Signal::derive(move || projects.name(&entry.read()));
    let is_open = Memo::new(move |_| *workspace.session.workspace.read() == *id.read_value());

    let open = move || {
        let id = id.get_value();
        projects.run(async move { workspace.switch(&id).await }, move |()| projects.close.run(()));
    };
    let duplicate = move || {
        let id = id.get_value();
        projects.run(async move { workspace.duplicate(&id, links).await }, drop);
    };
    let download = move || {
        let Entry { id, name, .. } = entry.get_untracked();
        let name = format!("{}.ballast.json", file_stem(&name));
        projects.run(async move { workspace.read(&id).await.map(|stored| download_json(&name, &stored.text)) }, drop);
    };
    let delete = move || {
        let (entry, was_open) = (entry.get_untracked(), is_open.get_untracked());
        let id = entry.id.clone();
        projects
            .run(async move { workspace.delete(&id).await }, move |()| projects.deleted.set(Some((entry, was_open))));
    };
    let toggle_earlier = move |_| {
        let (id, is_shown) = (id.get_value(), earlier.read_untracked().is_some());
        let show = move |times| _ = life.run(|| earlier.set((!is_shown).then_some(times)));
        projects.run(async move { Ok(library::earlier(&id).await?) }, show);
    };
    let restore = move |time: f64| {
        let press = move |_| {
            let id = id.get_value();
            projects.run(async move { workspace.open_earlier(&id, time).await }, move |()| projects.close.run(()));
        };
        view! { <button on:click=press>{wording::moment(time)}</button> }
    };
    let facts = move || {
        let size = grouped((entry.read().bytes as f64 / 1000.0).ceil());
        let entry = entry.get();
        let facts = [
            Some(tr!("library-facts", time = wording::moment(entry.saved), size = size)),
            entry.made().map(|time| tr!("library-facts.made", time = wording::moment(time))),
            entry.site.filter(|own| *own != site::folder()).map(|site| tr!("library-facts.site", site = site)),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };

    view! {
        <li aria-current=move || is_open.get().then_some("true")>
            <div class="library-name">
                <Show when=move || is_open.get() fallback=move || view! { <b>{name}</b> }>
                    <Field path=path!(Project.name) />
                </Show>
                <p class="hint">{facts}</p>
            </div>
            <Show when=move || is_open.get() fallback=move || action("library-open", name, open)>
                <span class="good">{t("library-is-open")}</span>
            </Show>
            {action("duplicate", name, duplicate)}
            {action("download", name, download)}
            <button
                aria-label=move || format!("{}: {}", t("library-earlier"), name.get())
                aria-expanded=move || earlier.read().is_some().to_string()
                on:click=toggle_earlier
            >
                {t("library-earlier")}
            </button>
            {action("library-delete", name, delete)}
            <div class="library-earlier" hidden=move || earlier.read().is_none()>
                <p class="hint">
                    {move || t(
                        if earlier.get().is_some_and(|times| times.is_empty()) {
                            "library-earlier.none"
                        } else {
                            "library-earlier.help"
                        },
                    )}
                </p>
                {move || earlier.get().into_iter().flatten().map(restore).collect_view()}
            </div>
        </li>
    }
}

/// Erasing cannot be undone, so it takes a second press.
#[component]
fn DeletedRow(projects: ProjectList, entry: Entry) -> impl IntoView {
    let (name, is_asked) = (Signal::stored(untrack(|| projects.name(&entry))), RwSignal::new(false));
    let (when, id) = (wording::moment(entry.deleted.unwrap_or_default()), entry.id.clone());
    let erase = move |_| {
        let (id, was_asked) = (id.clone(), std::mem::replace(&mut *is_asked.write(), true));
        if was_asked {
            projects.deleted.set(None);
            let task = async move {
                library::erase(&id).await?;
                Ok(projects.workspace.autosave.flush().await)
            };
            projects.run(task, drop);
        }
    };
    let label = move || t(if is_asked.get() { "library-erase.again" } else { "library-erase" });
    view! {
        <li>
            <div class="library-name">
                <b>{name}</b>
                <p class="hint">{when}</p>
            </div>
            {action("library-bring-back", name, move || projects.bring_back(entry.clone(), false))}
            <button
                class:over=is_asked
                aria-label=move || format!("{}: {}", label(), name.get())
                on:click=erase
                on:blur=move |_| _ = is_asked.try_set(false)
            >
                {label}
            </button>
        </li>
    }
}
