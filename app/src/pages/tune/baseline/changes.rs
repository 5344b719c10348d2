//! What has changed since the baseline. Each change can be taken back.

use ballast_core::editor::{Change, ChangeKind, diff};
use ballast_core::param::Json;
use ballast_core::project::Project;
use leptos::prelude::*;

use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::pages::guide::use_guide;
use crate::pages::tune::choices::{place_title, setting};
use crate::session::{Shared, use_session};

const MOST_SHOWN: usize = 300;

/// The state before, and that after.
pub(super) fn sides(project: &Project, change: &Change) -> (String, String) {
    let value = |value: &Json| match (value, Project::declaration().at(&change.path)) {
        (Json::Null, _) => t("none"),
        (Json::Bool(is_on), _) => t(if *is_on { "yes" } else { "no" }),
        (Json::String(text), Some(param)) if !text.is_empty() => wording::choice(param, text),
        (Json::String(_), _) => t("none"),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| setting(project, &change.path, number)),
    };
    match &change.kind {
        ChangeKind::Value { before, after } => (value(before), value(after)),
        ChangeKind::Added => (String::new(), t("change-added")),
        ChangeKind::Removed => (String::new(), t("change-removed")),
        ChangeKind::Moved { from, to } => {
            (tr!("change-position", number = from + 1), tr!("change-position", number = to + 1))
        }
    }
}

#[component]
pub(super) fn Changes() -> impl IntoView {
    let (session, guide) = (use_session(), use_guide());
    let found =
        Memo::new(move |_| session.read_baseline(|old| Some(Shared::new(diff(old, &session.project(), MOST_SHOWN)))));
    let count = Memo::new(move |_| found.get().map_or(0, |found| found.count));

    let line = move |change: Change| {
        let ((before, after), title, path) =
            (sides(&session.snapshot(), &change), place_title(&change.path, &change.place), change.path.clone());
        let revert = move |_| {
            found.get_untracked().iter().for_each(|found| _ = session.dispatch_or_tell(&found.revert(&change)))
        };
        view! {
            <tr>
                <th scope="row">
                    <button class="name-link" on:click=move |_| guide.go_to(&path)>
                        {title.clone()}
                    </button>
                </th>
                <td class="muted">{before}</td>
                <td class="after">{after}</td>
                <td>
                    <button aria-label=format!("{}: {title}", t("change-revert")) on:click=revert>
                        {t("change-revert")}
                    </button>
                </td>
            </tr>
        }
    };
    let revert_all = move |_| {
        if found.get_untracked().is_some_and(|found| session.dispatch_or_tell(&found.revert_all())) {
            session.tell(t("changes-reverted"));
        }
    };
    view! {
        <section class="card listing change-table" aria-labelledby="changes-title">
            <div class="actions">
                <h2 id="changes-title">{move || tr!("changes-since", number = grouped(count.get() as f64))}</h2>
                <p class="hint">
                    {move || (count.get() > MOST_SHOWN).then(|| tr!("changes-first", number = MOST_SHOWN))}
                </p>
                <button disabled=move || count.get() == 0 on:click=revert_all>
                    {t("changes-revert-all")}
                </button>
            </div>
            <p class="muted explanation" hidden=move || { count.get() > 0 }>
                {t("changes-none")}
            </p>
            <div class="pane" tabindex="-1" hidden=move || count.get() == 0>
                <table class="plain">
                    <thead>
                        <tr>
                            {["free-path", "baseline", "goal-now"].map(|id| view! { <th scope="col">{t(id)}</th> })}
                            <td></td>
                        </tr>
                    </thead>
                    <tbody>
                        {move || found.get().map(|found| found.changes.iter().cloned().map(line).collect_view())}
                    </tbody>
                </table>
            </div>
        </section>
    }
}
