//! The parameters that move a figure most.

use ballast_core::math::fixed;
use ballast_core::project::{Excerpt, FigureName};
use ballast_core::study::{FreeParameter, GOAL_SEED, Influence, Lever, LeverKind, Nudge, Runner};
use leptos::prelude::*;

use crate::language::{figures, t, tr};
use crate::pages::tune::choices::{parameter_title, setting};
use crate::pages::tune::use_tune_state;
use crate::platform::pool::Priority;
use crate::session::{Running, use_session};

#[component]
pub(super) fn Levers(figure: Memo<Option<FigureName>>, axes: [Memo<Option<FreeParameter>>; 2]) -> impl IntoView {
    let (session, plan) = (use_session(), use_tune_state().plan);
    let subject = move || figure.get().map(|figure| (Excerpt::of(&session.project(), [figure.system()]), figure));
    let start = |(Excerpt(project), figure): &(Excerpt, FigureName)| {
        (Influence::on_figure(project, figure, GOAL_SEED), Runner::input(project, None, std::slice::from_ref(figure)))
    };
    let running =
        Running::new(Priority::Background, subject, start, |_, own| (own.ranking(), own.screened(), own.progress()));

    // A ranking stays until the next is whole, so that its rows do not move under the pointer.
    let ranking = Memo::new(move |last: Option<&Option<(FigureName, Vec<Lever>)>>| {
        let whole =
            running.outcome.get().filter(|own| own.is_done).map(|own| (own.subject.1.clone(), own.report.0.clone()));
        whole.or_else(|| last.cloned().flatten()).filter(|(own, _)| Some(own) == figure.read().as_ref())
    });
    Effect::new(move || {
        let second = axes[1].get().map(|parameter| parameter.path);
        let free = ranking.get().into_iter().flat_map(|(_, levers)| levers);
        let free = free.filter(|lever| Some(&lever.parameter.path) != second.as_ref());
        let strongest = free.min_by_key(|lever| lever.kind != LeverKind::Single);
        if let Some(lever) = strongest.filter(|_| axes[0].read().is_none()) {
            plan.choose_axis(0, lever.parameter);
        }
    });

    let lines = move || {
        let ((figure, levers), project) = (ranking.get()?, session.snapshot());
        let most = levers.iter().map(Lever::strength).fold(1e-300, f64::max);
        let line = |lever: Lever| {
            let (strength, Lever { parameter, nudges, .. }) = (lever.strength(), lever);
            let effect = |nudge: &Nudge| {
                let (words, interval) = figures::shift(nudge.shift.as_ref()?, figure.unit());
                Some((
                    format!("{}: {words}", setting(&project, &parameter.path, nudge.value)),
                    interval.unwrap_or_default(),
                ))
            };
            let effects: Vec<_> = nudges.iter().filter_map(effect).collect();
            let tip =
                effects.iter().map(|(words, interval)| format!("{words} {interval}")).collect::<Vec<_>>().join("\n");
            let words = effects.into_iter().map(|(words, _)| words).collect::<Vec<_>>().join(" · ");
            let (title, parameter) = (parameter_title(&project, &parameter.path), StoredValue::new(parameter));
            let is_on =
                move |at: usize| axes[at].get().is_some_and(|own| own.path == parameter.read_value().path).to_string();
            view! {
                <li style=format!("--length: {:.2}", strength / most)>
                    <button
                        class="lever"
                        aria-pressed=move || is_on(0)
                        aria-description=tip
                        on:click=move |_| plan.choose_axis(0, parameter.get_value())
                    >
                        <b>{title.clone()}</b>
                        <span class="muted">{words}</span>
                    </button>
                    <button
                        class="toggle"
                        aria-pressed=move || is_on(1)
                        aria-label=tr!("lever-second", name = title)
                        data-tip=t("sweep-second")
                        on:click=move |_| plan.choose_axis(1, parameter.get_value())
                    >
                        {t("sweep-y")}
                    </button>
                </li>
            }
        };
        let moving = levers.into_iter().filter(|lever| lever.strength() > 0.0);
        let (yardsticks, of_design): (Vec<_>, Vec<_>) = moving.partition(|lever| lever.kind == LeverKind::Yardstick);
        let heading = (!yardsticks.is_empty()).then(|| view! { <li class="hint">{t("levers-yardsticks")}</li> });
        let [of_design, yardsticks] = [of_design, yardsticks].map(|own| own.into_iter().map(&line).collect_view());
        Some((of_design, heading, yardsticks))
    };
    let note = move || {
        let (_, (count, is_partial), progress) = running.outcome.get()?.report.clone();
        Some(match running.is_busy.get() {
            true => tr!("sweep-progress", share = fixed(progress * 100.0, 0) + "%"),
            false if ranking.get().is_some_and(|own| own.1.iter().all(|lever| lever.strength() == 0.0)) => {
                t("levers-none")
            }
            false => tr!(if is_partial { "levers-partial" } else { "levers-tried" }, count = count),
        })
    };
    let is_percentile = move || figure.get().is_some_and(|own| own.percentile().is_some());
    view! {
        <section class="card listing levers" aria-busy=running.busy() aria-labelledby="levers-title">
            <h2 id="levers-title" data-tip=t("levers.help")>
                {move || t(if is_percentile() { "levers.of-mean" } else { "levers" })}
            </h2>
            <p class="hint explanation">{note}</p>
            <ol class="pane" tabindex="-1">
                {lines}
            </ol>
        </section>
    }
}
