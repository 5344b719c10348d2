use ballast_core::param::Path;
use ballast_core::project::Project;
use leptos::prelude::*;

use crate::language::{Language, t};
use crate::pages::affixes::use_forge;
use crate::pages::budget::use_desk;
use crate::pages::import::use_inbox;
use crate::pages::runs::use_camp;
use crate::pages::save_back::SaveBackButton;
use crate::pages::tune::BaselineMenu;
use crate::platform::preferences;
use crate::session::route::Page;
use crate::session::{SaveState, sample, use_session};
use crate::widgets::controls::{Icon, IconButton, Menu};
use crate::widgets::field::{Field, focus_by_id};
use crate::widgets::theme::Theme;

#[component]
pub fn TopBar(save_state: ReadSignal<SaveState>, language: RwSignal<Language>) -> impl IntoView {
    let (session, inbox) = (use_session(), use_inbox());
    let (desk, forge, camp) = (use_desk(), use_forge(), use_camp());
    let export = move |_| match session.page.get_untracked() {
        Page::Budget if session.snapshot().budget.is_some() => desk.export(),
        Page::Affixes if session.snapshot().affixes.is_some() => forge.export(),
        Page::Runs if session.snapshot().runs.is_some() => camp.export(),
        _ => session.export(),
    };
    let saved = move || match save_state.get() {
        SaveState::Untouched => "save-untouched",
        SaveState::Saving => "save-saving",
        SaveState::Saved => "save-saved",
        SaveState::Failed => "save-failed",
    };

    view! {
        <header class="top-bar">
            <span class="brand">"Ballast"</span>
            <ProjectMenu />
            <span
                class="save-state"
                class:failed=move || save_state.get() == SaveState::Failed
                data-tip=move || t(&format!("{}.help", saved()))
            >
                {move || t(saved())}
            </span>
            <button
                disabled=move || !session.can_undo()
                aria-description=t("undo-help")
                on:click=move |_| session.undo()
            >
                {Icon::Undo.view()}
                {t("undo")}
            </button>
            <button
                disabled=move || !session.can_redo()
                aria-description=t("redo-help")
                on:click=move |_| session.redo()
            >
                {Icon::Redo.view()}
                {t("redo")}
            </button>
            <Appearance language />
            <BaselineMenu />
            <button aria-description=t("import-help") on:click=move |_| inbox.show()>
                {t("import")}
            </button>
            <SaveBackButton />
            <button class="primary" aria-description=t("export-help") on:click=export>
                {t("export")}
            </button>
        </header>
    }
}

#[component]
fn ProjectMenu() -> impl IntoView {
    let (session, inbox) = (use_session(), use_inbox());
    let name = Memo::new(move |_| {
        Some(session.project().name.clone()).filter(|name| !name.is_empty()).unwrap_or_else(|| t("untitled"))
    });
    Effect::new(move || document().set_title(&format!("{} · Ballast", name.get())));

    view! {
        <Menu id="project-menu" label=name>
            <Field path=Path::of("name") />
            <button on:click=move |_| inbox.pick_project()>{t("open-project")}</button>
            <button on:click=move |_| session.save_file()>{t("save-project")}</button>
            <button on:click=move |_| session.open(&Project::empty(), &t("untitled"))>{t("new-project")}</button>
            <button on:click=move |_| session.open(&sample(), &sample().name)>{t("open-sample")}</button>
        </Menu>
    }
}

#[component]
fn Appearance(language: RwSignal<Language>) -> impl IntoView {
    let theme = expect_context::<Theme>();
    let other = language.get_untracked().other();
    let switch = move |_| {
        preferences::set("language", other.tag());
        language.set(other);
        request_animation_frame(|| focus_by_id("language"));
    };

    view! {
        <button id="language" class="quiet" lang=other.tag() on:click=switch>
            {t("other-language")}
        </button>
        <IconButton
            icon=Signal::derive(move || if theme.is_dark.get() { Icon::Sun } else { Icon::Moon })
            label=Signal::derive(move || t(if theme.is_dark.get() { "use-light" } else { "use-dark" }))
            press=move |()| theme.toggle()
        />
    }
}
