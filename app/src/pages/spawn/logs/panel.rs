//! The tab that lists the logs, and offers the fitted player.

use ballast_core::exchange::folder::DataFile;
use ballast_core::exchange::table::MAX_BYTES;
use ballast_core::param::Unit;
use ballast_core::systems::spawn::{CalibrationRefusal, DpsScale, MOST_LOGS, PlayerFit};
use leptos::prelude::*;

use super::Named;
use crate::language::numbers::{Notation, percent};
use crate::language::{t, tr};
use crate::pages::spawn::use_spawn_state;
use crate::platform::files;
use crate::platform::life::Life;
use crate::platform::picker::{Chosen, pick_files};
use crate::widgets::controls::{Icon, IconButton, table_head};

/// A fit is called good within this many times the misfit that luck alone gives.
const GOOD_FIT: f64 = 1.25;

fn factor(value: f64) -> String {
    Notation::default().brief(value, Unit::Factor)
}

fn scale(DpsScale { value, low, high }: &DpsScale) -> String {
    format!("{} ({}–{})", factor(*value), factor(*low), factor(*high))
}

fn why_not(cause: &CalibrationRefusal) -> String {
    match *cause {
        CalibrationRefusal::TooShort => t("fit-none.short"),
        CalibrationRefusal::TooManyLogs => tr!("logs-too-many", most = MOST_LOGS),
        CalibrationRefusal::TooHeavy => t("fit-none.heavy"),
        CalibrationRefusal::Mismatch { misfit } => tr!("fit-none.mismatch", share = percent(misfit)),
        CalibrationRefusal::Loose { least, most } => {
            let bounds = [("fit-none.least", least), ("fit-none.most", most)];
            let bounds = bounds.into_iter().filter_map(|(id, bound)| Some(tr!(id, factor = factor(bound?))));
            [t("fit-none.loose")].into_iter().chain(bounds).collect::<Vec<_>>().join(" ")
        }
    }
}

#[component]
pub(in crate::pages::spawn) fn LogsPanel() -> impl IntoView {
    let state = use_spawn_state();
    let (session, logs) = (state.session, state.logs);
    let read = move |chosen: Chosen| {
        Life::of_app().spawn(async move {
            let mut read = Vec::new();
            for (_, file) in chosen.files(|_| true).await {
                let name = file.name();
                match files::read(file, MAX_BYTES).await {
                    Ok(bytes) => read.push(DataFile { name, bytes }),
                    Err(error) => {
                        return session.warn(tr!("log-failed", name = name, cause = error.message(MAX_BYTES)));
                    }
                }
            }
            logs.read(read);
        });
    };

    let answer = move || logs.fit.answer.get().filter(|_| logs.fit.is_current.get());
    let line = move |(index, Named { name, log }): (usize, Named)| {
        let own = move || answer().and_then(|fit| Result::as_ref(&fit).ok()?.logs.get(index).copied());
        let ends = [log.points.first(), log.points.last()]
            .map(|end| session.notation.get().time(end.map_or(0.0, |end| end.0)));
        let label = tr!("remove-named", name = name.as_str());
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td class="muted">{ends.join("–")}</td>
                <td data-tip=move || {
                    own().and_then(|own| Some(why_not(&own.err()?)))
                }>{move || own().map(|own| own.as_ref().map_or_else(|_| t("not-applicable"), scale))}</td>
                <td>
                    <IconButton icon=Icon::Close label press=move |()| _ = logs.all.write().remove(index) />
                </td>
            </tr>
        }
    };
    let proposal = move |fit: PlayerFit| {
        let (key, player) = (state.player.get()?.key, state.shown_player()?);
        let (name, misfit) = (player.title().to_owned(), fit.misfit);
        let (is_same, edit) = (fit.scale.value == 1.0, fit.adopt(key, &player));
        let notice = tr!("fit-player.adopted", name = name.as_str(), factor = factor(fit.scale.value));
        Some(view! {
            <p class="fitted">
                {tr!("fit-player", name = name.as_str())} " "
                <data value=fit.scale.value.to_string()>{scale(&fit.scale)}</data>
            </p>
            <p class="muted" data-tip=t("fit-player.help")>
                {tr!(
                    "fit-player.misfit", before = percent(misfit.before), after = percent(misfit.after), chance = percent(misfit.chance)
                )}
            </p>
            <p>{t(if misfit.after <= misfit.chance * GOOD_FIT { "fit-player.good" } else { "fit-player.rough" })}</p>
            <button
                class="primary"
                disabled=is_same
                on:click=move |_| {
                    if session.dispatch_or_tell(&edit) {
                        session.tell(notice.clone())
                    }
                }
            >
                {tr!("fit-player.adopt", name = name)}
            </button>
        })
    };
    let outcome = move || match (logs.fit.failure.get(), answer().as_deref()) {
        (Some(failure), _) => failure.message().into_any(),
        _ if state.player.get().is_none() => t("fit-none.player").into_any(),
        (_, None) => t("fit-player.busy").into_any(),
        (_, Some(Err(cause))) => why_not(cause).into_any(),
        (_, Some(Ok(fit))) => proposal(fit.clone()).into_any(),
    };

    view! {
        <div class="log-files">
            <div class="pane">
                <div class="actions">
                    <button
                        class:primary=move || logs.count() == 0
                        on:click=move |_| pick_files(".csv,.tsv,.txt,.xlsx,.json", read)
                    >
                        {t("logs-load")}
                    </button>
                    <p class="hint" hidden=move || logs.count() == 0>
                        {move || tr!("logs-count", count = logs.count())}
                    </p>
                </div>
                <p class="muted" hidden=move || { logs.count() > 0 }>
                    {t("logs-load.help")}
                </p>
                <table class="plain" hidden=move || logs.count() == 0>
                    {table_head(&["logs-column.name", "time", "logs-column.scale", ""])}
                    <tbody>{move || logs.all.get().into_iter().enumerate().map(line).collect_view()}</tbody>
                </table>
            </div>
            <div
                class="pane player-fit"
                role="status"
                hidden=move || logs.count() == 0
                aria-busy=move || (!logs.fit.is_current.get()).to_string()
            >
                {outcome}
            </div>
        </div>
    }
}
