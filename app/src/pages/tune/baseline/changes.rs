//! What has changed since the baseline. Each change can be taken back.

use ballast_core::editor::{Change, diff};
use leptos::prelude::*;

use super::lines::{Line, lines};
use crate::language::numbers::grouped;
use crate::language::{t, tr};
use crate::pages::tune::listing::Listing;
use crate::session::{Shared, use_guide, use_session};
use crate::widgets::controls::name_link;

const MOST_SHOWN: usize = 300;
const HEADINGS: [&str; 4] = ["free-path", "baseline", "goal-now", ""];

#[component]
pub(super) fn Changes() -> impl IntoView {
    let (session, guide) = (use_session(), use_guide());
    let found =
        Memo::new(move |_| session.read_baseline(|old| Some(Shared::new(diff(old, &session.project(), MOST_SHOWN)))));
    let count = Memo::new(move |_| found.get().map_or(0, |found| found.count));

    let line = move |(change, Line { title, before, after }): (Change, Line)| {
        let path = change.path.clone();
        let revert = move |_| {
            found.get_untracked().iter().for_each(|found| _ = session.dispatch_or_tell(&found.revert(&change)))
        };
        view! {
            <tr>
                <th scope="row">{name_link(title.clone(), move |_| guide.go_to(&path))}</th>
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
    let rows = move || {
        let (found, baseline) = (found.get()?, session.baseline.get_untracked()?);
        let lines = lines(&baseline.project, &session.snapshot(), &found.changes);
        Some(found.changes.iter().cloned().zip(lines).map(line).collect_view())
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
            <Listing headings=&HEADINGS empty="changes-none" is_empty=move || count.get() == 0>
                {rows}
            </Listing>
        </section>
    }
}
