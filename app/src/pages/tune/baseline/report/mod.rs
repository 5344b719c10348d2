//! The changes since the baseline, as a report for the team.

mod html;
mod text;

use ballast_core::curve::Curve;
use ballast_core::param::{Path, Unit};
use ballast_core::project::{Project, System};
use leptos::prelude::*;

use super::effects::{changed_systems, shown};
use crate::language::document::Document;
use crate::language::numbers::{Notation, tick};
use crate::language::{t, tr, wording};
use crate::platform::files::download_text;
use crate::platform::life::Life;
use crate::platform::pool::Priority;
use crate::session::{Baselines, Measures, PerSystem, domain, use_goal_board, use_guide, use_session};
use crate::widgets::chart::{Point, Series, SeriesChart};
use crate::widgets::theme::Colour;

const MOST_CURVES: usize = 6;
const CURVE_STEPS: u32 = 200;

#[component]
pub(super) fn Report() -> impl IntoView {
    let (session, guide, board, baselines) =
        (use_session(), use_guide(), use_goal_board(), expect_context::<Baselines>());
    let (paper, changed) = (NodeRef::<leptos::html::Article>::new(), changed_systems(session));
    let pictured = Memo::new(move |_| changed.get().into_iter().filter(|own| session.has(*own)).collect::<Vec<_>>());
    let measures = PerSystem::new(|system| {
        let names =
            Memo::new(
                move |_| if changed.read().contains(&system) { shown(&session.project(), system) } else { Vec::new() },
            );
        (names, Measures::new(Priority::Study, move || names.get()))
    });
    let is_busy = Memo::new(move |_| board.is_any_busy() || measures.iter().any(|(_, own)| own.is_busy.get()));

    let note = move || session.baseline.get().map(|own| own.note.get()).unwrap_or_default();
    let [changes, why] = [text::changes, text::why].map(|write| {
        Memo::new(move |_| session.baseline.get().map(|own| write(&session.project(), &own)).unwrap_or_default())
    });
    let effects = Memo::new(move |_| {
        let of_system = |system: System| {
            let (names, measures) = measures[system];
            (system, names.get().into_iter().filter_map(|name| Some((name.clone(), measures.of(&name)?))).collect())
        };
        text::effects(&session.project(), &changed.get().into_iter().map(of_system).collect::<Vec<_>>())
    });
    let closing = Memo::new(move |_| {
        let problems = guide.checks.iter().flat_map(|own| own.problems.get()).chain(board.problems.get());
        text::closing(&session.project(), &changed.read(), &board.goals.read(), &problems.collect::<Vec<_>>())
    });
    let curves = Memo::new(move |_| {
        session.read_baseline(|old| Some(changed_curves(old, &session.project()))).unwrap_or_default()
    });

    let markdown = move || [changes, why, effects, closing].map(|part| part.read_untracked().markdown()).join("\n");
    let save = move |ending: &str, text: Option<String>| {
        let Some(text) = text else { return session.warn(t("picture-failed")) };
        let name = format!("{}-changes.{ending}", session.snapshot().file_stem());
        download_text(&name, &text);
        session.tell(tr!("saved-file", name = name));
    };
    let is_drawing = RwSignal::new(false);
    let save_html = move |_| {
        let Some(paper) = paper.get_untracked().filter(|_| !std::mem::replace(&mut *is_drawing.write(), true)) else {
            return;
        };
        Life::here().spawn(async move {
            html::until_drawn(&paper).await;
            is_drawing.set(false);
            save("html", html::write(&paper));
        });
    };
    let set_note = move |event| {
        session.baseline.get_untracked().iter().for_each(|own| baselines.set_note(own, event_target_value(&event)))
    };
    let part = |part: Memo<Document>| move || part.get().view();

    view! {
        <div class="tune-report">
            <div
                class="card pane"
                tabindex="0"
                role="region"
                aria-label=t("change-report")
                aria-busy=move || is_busy.get().to_string()
            >
                <article class="document" node_ref=paper>
                    {part(changes)}
                    <div class="charts">
                        <For each=move || curves.get() key=Clone::clone let:path>
                            <div class="report-chart">
                                <CurveChange path />
                            </div>
                        </For>
                    </div>
                    {part(why)}
                    {part(effects)}
                    <div class="charts">
                        <For each=move || pictured.get() key=|system| *system let:system>
                            <div class="report-chart">{(guide.pages[system].glance)()}</div>
                        </For>
                    </div>
                    {part(closing)}
                </article>
            </div>
            <section class="card report-form" aria-label=t("change-report.form")>
                <label for="report-note">
                    <b>{t("report-note")}</b>
                </label>
                <textarea
                    id="report-note"
                    data-draft
                    placeholder=t("report-note.help")
                    prop:value=note
                    on:input=set_note
                ></textarea>
                <button class="primary" disabled=is_busy on:click=save_html>
                    {t("report-html")}
                </button>
                <button disabled=is_busy on:click=move |_| save("md", Some(markdown()))>
                    {t("report-markdown")}
                </button>
                <button disabled=is_busy on:click=move |_| session.copy(markdown())>
                    {t("copy-markdown")}
                </button>
                <p class="hint" role="status">
                    {move || t(if is_busy.get() || is_drawing.get() { "report-measuring" } else { "report-html.help" })}
                </p>
            </section>
        </div>
    }
}

fn curve_at<'a>(project: &'a Project, path: &Path) -> Option<&'a Curve> {
    project.at(path)?.record()
}

fn changed_curves(old: &Project, new: &Project) -> Vec<Path> {
    let differs = |(path, curve): &(Path, &Curve)| curve_at(old, path).is_some_and(|before| before != *curve);
    new.all_curves().into_iter().filter(differs).map(|(path, _)| path).take(MOST_CURVES).collect()
}

#[component]
fn CurveChange(path: Path) -> impl IntoView {
    let session = use_session();
    let keys = Project::declaration().at(&path).and_then(|curve| curve.field(Curve::keys)?.row());
    let [x_unit, unit] =
        ["x", "y"].map(|axis| keys.and_then(|key| key.field(axis)?.number()).map_or(Unit::Plain, |own| own.unit));
    let title = wording::curve_title(&session.snapshot(), &path);

    let lines = Memo::new(move |_| {
        let (old, new) = (session.baseline.get()?.project.clone(), session.project());
        let curves = [curve_at(&old, &path)?, curve_at(&new, &path)?];
        // On a clock that counts down, both runs end at 0:00.
        let durations = Notation::of(&new).countdown.zip(old.spawn.as_ref()).filter(|_| x_unit == Unit::Time);
        let shift = durations.map_or(0.0, |(duration, old)| duration - old.duration);
        let curves = [(curves[0], shift), (curves[1], 0.0)];
        let xs = || curves.iter().flat_map(|(curve, shift)| curve.keys.iter().map(move |key| key.x + shift));
        let (start, end) = domain(&new, &path);
        let (from, to) = (xs().fold(start, f64::min), xs().fold(end, f64::max));
        // A curve of one key is level, and the last key of steps needs a little room to show.
        let (width, xs) = (((to - from) * 1.05).max(f64::from(from == to)), 0..=CURVE_STEPS);
        let xs = xs.map(move |step| from + width * f64::from(step) / f64::from(CURVE_STEPS));
        Some(curves.map(|(curve, shift)| {
            let spline = curve.spline();
            xs.clone().map(|x| Point::new(x, spline.at(x - shift))).collect::<Vec<_>>()
        }))
    });
    let now = |[_, points]: [_; 2]| Series { name: t("goal-now"), colour: Colour::Data, points };
    let series = move || Vec::from_iter(lines.get().map(now));
    let ghost = move || lines.get().map(|[points, _]| points).unwrap_or_default();
    let name = move |x: f64| if x_unit == Unit::Plain { tick(x) } else { session.notation.get().brief(x, x_unit) };
    view! { <SeriesChart title help=t("report-curve-help") series ghost unit x_unit name /> }
}
