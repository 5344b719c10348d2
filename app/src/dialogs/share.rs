//! Making a link to what is shown, and opening one.

use ballast_core::exchange::share::{self, LinkRefusal, MAX_BYTES, Replayed, View};
use ballast_core::project::{Project, System};
use leptos::prelude::*;

use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::platform::site;
use crate::session::route::{LINK_PREFIX, Page};
use crate::session::{use_inbox, use_session, use_workspace};
use crate::widgets::controls::Closer;

/// The letters that the usual chat takes in one message.
const CHAT_LETTERS: usize = 2_000;

/// What opens a link's project and shows its view.
pub fn link_opener() -> impl Fn(&str) {
    let workspace = use_workspace();
    let session = workspace.session;
    let show = move |View { page, selected, seed, settings, replay }: View| {
        let replayed = replay.map(|replay| format!("seed={seed}&{}", replay_settings(&session.snapshot(), replay)));
        session.show(&page, &selected, &format!("seed={seed}&{settings}"));
        replayed.into_iter().for_each(|query| session.take_settings(Page::System(System::Spawn), query));
    };
    move |link| match share::read(link) {
        Ok((project, view)) => {
            let name = wording::project_name(&project.name);
            workspace.open(project, name, move || show(view));
        }
        Err(error) => session.warn(tr!("link-failed", cause = describe(&error))),
    }
}

/// The Spawn page's settings, from a link that holds them as fields.
fn replay_settings(project: &Project, Replayed { player, runs, run, playhead }: Replayed) -> String {
    let mut players = project.spawn.iter().flat_map(|spawn| spawn.players.keyed());
    let key = players.find(|(_, own)| own.id == player).map(|(key, _)| key);
    format!("player={}&runs={runs}&run={run}&time={playhead}", serde_json::to_string(&key).unwrap_or_default())
}

fn describe(error: &LinkRefusal) -> String {
    match error {
        LinkRefusal::Damaged => t("link-failed.damaged"),
        LinkRefusal::TooLarge => tr!("link-failed.large", megabytes = MAX_BYTES >> 20),
        LinkRefusal::Newer => t("link-failed.newer"),
        LinkRefusal::Project(error) => wording::open_error(error),
    }
}

#[component]
pub fn Sharing(show_report: fn()) -> impl IntoView {
    let (session, inbox, Closer(close)) = (use_session(), use_inbox(), expect_context());
    let (project, outcome) = (session.snapshot(), RwSignal::new(String::new()));
    let link = share::write(&project, &session.view()).map(|link| format!("{}{LINK_PREFIX}{link}", site::address()));
    let letters = link.as_ref().map(String::len);
    let fits = letters.is_some_and(|letters| letters <= CHAT_LETTERS);
    let verdict = match letters.map(|letters| grouped(letters as f64)) {
        Some(number) if fits => tr!("share-link.fits", number = number),
        Some(number) => tr!("share-link.long", number = number, most = grouped(CHAT_LETTERS as f64)),
        None => t("share-link.none"),
    };
    let is_local =
        ["localhost", "127.0.0.1", "[::1]"].contains(&window().location().hostname().unwrap_or_default().as_str());

    let select_all = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let link = link.map(|link| {
        let text = link.clone();
        let copy = move |_| session.copy_then(text.clone(), move || outcome.set(t("copied")));
        view! {
            <div class="actions">
                <input
                    type="text"
                    class="note-box"
                    readonly
                    aria-label=t("share-link")
                    value=link
                    on:focus=select_all
                />
                <button class:primary=fits autofocus=fits on:click=copy>
                    {t("share-link.copy")}
                </button>
            </div>
        }
    });
    let save = move |_| {
        inbox.save_project();
        outcome.set(tr!("saved-file", name = session.snapshot().file_name()));
    };
    let report = move |_| {
        close.run(());
        show_report();
    };

    view! {
        <div class="task sharing">
            <section>
                <h3>{t("share-link")}</h3>
                <p class="muted">{t("share-link.help")}</p>
                <p class="hint" hidden=session.baseline.read().is_none()>
                    {t("share-link.baseline")}
                </p>
                {link}
                <p class="link-length" class:hint=fits class:question=!fits>
                    {verdict}
                </p>
                <p class="hint" hidden=!is_local || letters.is_none()>
                    {t("share-link.local")}
                </p>
            </section>
            <section>
                <h3>{t("share-file")}</h3>
                <p class="muted">{t("share-file.help")}</p>
                <button class:primary=!fits autofocus=!fits on:click=save>
                    {t("save-project")}
                </button>
            </section>
            <section>
                <h3>{t("change-report")}</h3>
                <p class="muted">{t("change-report.help")}</p>
                <button on:click=report>{t("change-report.open")}</button>
            </section>
        </div>
        <footer>
            <p class="outcome leading" role="status">
                {outcome}
            </p>
            <button on:click=move |_| close.run(())>{t("close")}</button>
        </footer>
    }
}
