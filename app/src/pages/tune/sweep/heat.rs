//! A sweep of two parameters, with an outline around the cells that meet the goals.

use ballast_core::study::{FreeParameter, SweepPoint};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::Sweeper;
use crate::language::{figures, t};
use crate::pages::tune::choices::setting;
use crate::session::use_session;
use crate::widgets::drag::nudge;
use crate::widgets::field::focus_by_id;
use crate::widgets::figure::interval;

/// The cells lie row by row, from the least values.
#[derive(Clone, Default, PartialEq)]
struct Map {
    columns: usize,
    points: Vec<SweepPoint>,
    /// The least and the greatest mean.
    span: (f64, f64),
    /// The cell that is nearest to the project's values.
    present: Option<usize>,
}

impl Map {
    fn new(columns: usize, points: &[SweepPoint], x: &FreeParameter, y: &FreeParameter) -> Self {
        let means = || {
            points.iter().filter_map(|point| point.reading.figure()).map(|own| own.mean).filter(|own| own.is_finite())
        };
        let off = |parameter: &FreeParameter, value: f64| {
            ((value - parameter.value) / (parameter.max - parameter.min).max(1e-30)).abs()
        };
        let distance = |at: &usize| off(x, points[*at].x) + off(y, points[*at].y.unwrap_or(y.value));
        let is_inside = [x, y].iter().all(|parameter| (parameter.min..=parameter.max).contains(&parameter.value));
        Self {
            columns,
            points: points.into(),
            span: (means().fold(f64::MAX, f64::min), means().fold(f64::MIN, f64::max)),
            present: (0..points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|_| is_inside),
        }
    }

    /// The cell so many steps to the right and up.
    fn beside(&self, at: usize, (right, up): (isize, isize)) -> Option<usize> {
        let column = (at % self.columns).checked_add_signed(right).filter(|column| *column < self.columns)?;
        Some((at / self.columns).checked_add_signed(up)? * self.columns + column).filter(|at| *at < self.points.len())
    }

    fn style(&self, at: usize) -> Option<String> {
        let (point, (least, most)) = (self.points.get(at)?, self.span);
        let heat =
            point.reading.figure().map_or(0.0, |own| ((own.mean - least) / (most - least).max(1e-30)).clamp(0.0, 1.0));
        let is_edge =
            |step| point.meets_goals() && self.beside(at, step).is_none_or(|other| !self.points[other].meets_goals());
        let edges = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|step| if is_edge(step) { "3px" } else { "0" });
        Some(format!("--heat: {heat:.2}; --edges: {}", edges.join(" ")))
    }
}

#[component]
pub(super) fn HeatMap(sweeper: Sweeper) -> impl IntoView {
    let (session, outcome, active) = (use_session(), sweeper.outcome, RwSignal::new(0));
    let subject = Memo::new(move |_| outcome.get().map(|own| own.subject.clone()));
    let map = Memo::new(move |_| {
        let map = outcome.get().and_then(|own| {
            Some(Map::new(own.report.columns, &own.report.points, &own.subject.x, own.subject.y.as_ref()?))
        });
        map.unwrap_or_default()
    });
    let size = Memo::new(move |_| map.with(|map| (map.columns, map.points.len() / map.columns.max(1))));
    let value_at = move |at: usize, is_y: bool| {
        let (subject, point) = (subject.get()?, map.read().points.get(at)?.clone());
        let (parameter, value) = if is_y { (subject.y?, point.y?) } else { (subject.x, point.x) };
        Some(setting(&subject.project.0, &parameter.path, value))
    };

    let cell = move |at: usize| {
        let point = Memo::new(move |_| map.read().points.get(at).cloned());
        let known = Memo::new(move |_| Some((point.get()?.reading.figure()?, subject.get()?.figure.unit())));
        let text = move || match known.get() {
            Some((figure, unit)) => figures::with_margin(&figure, unit).0,
            None => "–".into(),
        };
        let terms = move || {
            let goals = point.get()?.goals.map(|status| format!("{}: {}", t("project-goals"), figures::status(status)));
            let known = known.get().map(|(figure, unit)| interval(&figure, unit, "basis-runs"));
            Some(known.into_iter().chain(goals).collect::<Vec<_>>().join("\n"))
        };
        let adopt = move |_| {
            active.set(at);
            subject
                .get_untracked()
                .zip(point.get_untracked().filter(|_| known.read_untracked().is_some()))
                .iter()
                .for_each(|(subject, point)| subject.adopt(session, point));
        };
        view! {
            <td style=move || map.read().style(at)>
                <button
                    id=format!("sweep-cell-{at}")
                    class:within=move || point.get().is_some_and(|own| own.meets_goals())
                    aria-current=move || (map.read().present == Some(at)).then_some("true")
                    tabindex=move || {
                        if active.get().min(map.read().points.len().saturating_sub(1)) == at { 0 } else { -1 }
                    }
                    aria-description=terms
                    on:click=adopt
                >
                    {text}
                </button>
            </td>
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let step = nudge(&event).map(|(right, up)| (right.clamp(-1.0, 1.0) as isize, up.clamp(-1.0, 1.0) as isize));
        if let Some(next) = step.and_then(|step| map.read_untracked().beside(active.get_untracked(), step)) {
            event.prevent_default();
            active.set(next);
            focus_by_id(&format!("sweep-cell-{next}"));
        }
    };
    let table = move |(columns, rows): (usize, usize)| {
        let row = move |row: usize| {
            view! {
                <tr>
                    <th scope="row">{move || value_at(row * columns, true)}</th>
                    {(0..columns).map(|column| cell(row * columns + column)).collect_view()}
                </tr>
            }
        };
        view! {
            <table class="heat-map" aria-label=t("tune-view.sweep") on:keydown=on_key>
                <tbody>{(0..rows).rev().map(row).collect_view()}</tbody>
                <tfoot>
                    <tr>
                        <td></td>
                        {(0..columns)
                            .map(|at| view! { <th scope="col">{move || value_at(at, false)}</th> })
                            .collect_view()}
                    </tr>
                </tfoot>
            </table>
        }
    };
    view! {
        <div class="heat-frame">
            <For each=move || [size.get()] key=|size| *size children=table />
        </div>
        <p class="sweep-key">
            <span>
                <i class="dot"></i>
                {t("sweep-present")}
            </span>
            <span>
                <i class="outline-key"></i>
                {t("sweep-within")}
            </span>
            <span>{t("sweep-map")}</span>
        </p>
    }
}
