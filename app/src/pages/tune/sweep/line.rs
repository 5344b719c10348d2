//! A sweep of one parameter.

use ballast_core::param::Unit;
use ballast_core::study::SweepPoint;
use leptos::prelude::*;

use super::Sweeper;
use crate::language::{figures, t};
use crate::pages::tune::choices::setting;
use crate::session::use_session;
use crate::widgets::chart::{Glyph, Ink, Mark, Plot, Point, Series, SeriesChart};
use crate::widgets::goal::goal_of;
use crate::widgets::theme::Colour;

#[component]
pub(super) fn Line(sweeper: Sweeper, unit: Unit, x_unit: Unit) -> impl IntoView {
    let (session, outcome) = (use_session(), sweeper.outcome);
    let points = Memo::new(move |_| outcome.get().map(|own| own.report.points.clone()).unwrap_or_default());
    let subject = Memo::new(move |_| outcome.get().map(|own| own.subject.clone()));
    let goal = Memo::new(move |_| subject.get().and_then(|own| goal_of(&own.project.0, &own.figure)));

    let series = Memo::new(move |_| {
        let point = |own: &SweepPoint| {
            let figure = own.reading.figure().filter(|figure| figure.mean.is_finite())?;
            Some(Point { x: own.x, y: figure.mean, band: figure.interval() })
        };
        vec![Series {
            name: String::new(),
            colour: Colour::Data,
            points: points.read().iter().filter_map(point).collect(),
        }]
    });
    let backdrop = move |plot: Plot| {
        let range =
            goal.get().map(|own| [(plot.x.0, own.min.unwrap_or(plot.y.0)), (plot.x.1, own.max.unwrap_or(plot.y.1))]);
        let present = subject.get().map(|own| own.x.value).filter(|x| (plot.x.0..=plot.x.1).contains(x));
        let dots = series.read().iter().flat_map(|own| &own.points).map(|point| (point.x, point.y)).collect();
        let ring = |own: &SweepPoint| {
            Some(Mark::Ring((own.x, own.reading.figure()?.mean), 5.0, Ink::new(Colour::Good).width(2.0)))
        };
        (range.map(|range| Mark::Box(range, Ink::new(Colour::Good).alpha(0.14))).into_iter())
            .chain(present.map(|x| Mark::upright(&plot, x, Ink::new(Colour::Text).dashed())))
            .chain([Mark::Dots(dots, Glyph::Disc, 3.0, Ink::new(Colour::Data))])
            .chain(points.read().iter().filter(|own| own.meets_goals()).filter_map(ring))
            .collect::<Vec<_>>()
    };
    let reach = move || goal.get().into_iter().flat_map(|own| own.min.into_iter().chain(own.max)).collect::<Vec<_>>();
    let name = move |x: f64| subject.get().map(|own| setting(&own.project.0, &own.x.path, x)).unwrap_or_default();
    let adopt = move |x: f64| {
        if let Some((subject, point)) =
            subject.get_untracked().zip(points.get_untracked().into_iter().find(|own| own.x == x))
        {
            subject.adopt(session, &point);
        }
    };
    let title = move || subject.get().map(|own| figures::title(&own.project.0, &own.figure)).unwrap_or_default();

    view! {
        <SeriesChart title help=t("sweep-line.help") series unit x_unit name backdrop reach pick=adopt />
        <p class="sweep-key">
            <span>
                <i class="present"></i>
                {t("sweep-present")}
            </span>
            <span hidden=move || goal.read().is_none()>
                <i class="range"></i>
                {t("sweep-goal")}
            </span>
            <span>
                <i class="ring"></i>
                {t("sweep-within")}
            </span>
            <span>{t("sweep-line")}</span>
        </p>
    }
}
