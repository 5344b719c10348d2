//! The ways to start on one's own game.

use ballast_core::project::Project;
use leptos::prelude::*;

use crate::language::t;
use crate::session::{use_inbox, use_workspace};

#[component]
pub(super) fn Start() -> impl IntoView {
    let (workspace, inbox) = (use_workspace(), use_inbox());
    let step = |name: &str| {
        view! {
            <li>
                <b>{t(&format!("start-step.{name}"))}</b>
                <p class="muted">{t(&format!("start-step.{name}-help"))}</p>
            </li>
        }
    };
    view! {
        <aside class="inspector" aria-labelledby="start-title">
            <div class="pane start">
                <h2 id="start-title">{t("start-title")}</h2>
                <p>{t("start-lead")}</p>
                <button class="primary" on:click=move |_| inbox.show()>
                    {t("start-import")}
                </button>
                <button on:click=move |_| workspace.create(Project::empty())>{t("new-project")}</button>
                <button on:click=move |_| inbox.pick_project()>{t("open-project")}</button>
                <p class="hint">{t("start-private")}</p>
                <h2>{t("start-step")}</h2>
                <ol>{["look", "goal", "tune", "export"].map(step)}</ol>
            </div>
        </aside>
    }
}
