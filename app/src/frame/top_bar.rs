use ballast_core::param::path;
use ballast_core::project::Project;
use leptos::prelude::*;

use super::{Notices, Opened, Task};
use crate::dialogs::save_back::SaveBackButton;
use crate::language::{Language, t, wording};
use crate::pages::tune::BaselineMenu;
use crate::platform::life::Life;
use crate::platform::preferences;
use crate::session::{SaveState, Session, sample, use_inbox, use_workspace};
use crate::widgets::controls::{ExplainedButton, Icon, IconButton, Menu};
use crate::widgets::field::{Field, focus_by_id};
use crate::widgets::theme::Theme;

#[component]
pub fn TopBar(language: RwSignal<Language>) -> impl IntoView {
    let (workspace, inbox, Opened(opened)) = (use_workspace(), use_inbox(), expect_context());
    let (session, save_state) = (workspace.session, workspace.autosave.state);
    let saved = move || match save_state.get() {
        SaveState::Untouched if workspace.of_site.read().is_some() => "save-of-site",
        SaveState::Untouched => "save-untouched",
        SaveState::Saving => "save-saving",
        SaveState::Saved => "save-saved",
        SaveState::Failed => "save-failed",
    };

    let save = move |_| inbox.save_project();
    let travel = move |id: &'static str, icon: Icon, can: fn(Session) -> bool, go: fn(Session)| {
        let help = t(&format!("{id}-help"));
        view! {
            <button disabled=move || !can(session) aria-description=help data-repeats on:click=move |_| go(session)>
                {icon.view()}
                {t(id)}
            </button>
        }
    };
    view! {
        <header class="top-bar">
            <span class="brand">"Ballast"</span>
            <ProjectMenu />
            <div class="safety">
                <span
                    class="save-state"
                    class:failed=move || save_state.get() == SaveState::Failed
                    data-tip=move || t(&format!("{}.help", saved()))
                >
                    {move || t(saved())}
                </span>
                <ExplainedButton id="unfiled" class="link" hidden=move || !workspace.needs_file() press=save />
            </div>
            <button class="rescue" hidden=move || save_state.get() != SaveState::Failed on:click=save>
                {t("download")}
            </button>
            <Notices />
            {travel("undo", Icon::Undo, Session::can_undo, Session::undo)}
            {travel("redo", Icon::Redo, Session::can_redo, Session::redo)}
            <Appearance language />
            <BaselineMenu />
            <button aria-description=t("import-help") on:click=move |_| inbox.show()>
                {t("import")}
            </button>
            <SaveBackButton />
            <ExplainedButton id="share" press=move |_| opened.set(Some(Task::Share)) />
            <ExplainedButton id="export" class="primary" press=move |_| opened.set(Some(Task::Export)) />
        </header>
    }
}

#[component]
fn ProjectMenu() -> impl IntoView {
    let (workspace, inbox, Opened(opened)) = (use_workspace(), use_inbox(), expect_context());
    let session = workspace.session;
    let name = Memo::new(move |_| wording::project_name(&session.project().name));
    Effect::new(move || document().set_title(&format!("{} · Ballast", name.get())));

    view! {
        <Menu id="project-menu" label=name>
            <Field path=path!(Project.name) />
            <button on:click=move |_| opened.set(Some(Task::Projects))>{t("library.button")}</button>
            <hr />
            <button on:click=move |_| workspace.create(Project::empty())>{t("new-project")}</button>
            <button on:click=move |_| workspace.create(sample())>{t("open-sample")}</button>
            <button hidden=move || workspace.of_site.read().is_none() on:click=move |_| workspace.open_of_site()>
                {t("open-of-site")}
            </button>
            <hr />
            <button on:click=move |_| inbox.pick_project()>{t("open-project")}</button>
            <button on:click=move |_| inbox.save_project()>{t("save-project")}</button>
        </Menu>
    }
}

#[component]
fn Appearance(language: RwSignal<Language>) -> impl IntoView {
    let (theme, workspace) = (expect_context::<Theme>(), use_workspace());
    let other = language.get_untracked().other();
    let switch = move |_| {
        preferences::set("language", other.tag());
        workspace.translate_sample(other);
        language.set(other);
        Life::of_app().next_frame(|| focus_by_id("language"));
    };

    view! {
        <button id="language" class="quiet" lang=other.tag() on:click=switch>
            {t("other-language")}
        </button>
        <IconButton
            icon=move || if theme.is_dark.get() { Icon::Sun } else { Icon::Moon }
            label=move || t(if theme.is_dark.get() { "use-light" } else { "use-dark" })
            press=move |()| theme.toggle()
        />
    }
}
