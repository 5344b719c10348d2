//! Other curves behind the edited one, and its ratio to one of them.

use ballast_core::curve::Curve;
use ballast_core::param::Path;
use leptos::prelude::*;

use super::editor::Viewport;
use super::{CurvesState, use_curves_state};
use crate::language::numbers::{brief, tick};
use crate::language::{t, tr, wording};
use crate::widgets::chart::{AxisLabels, Chart, Extent, Ink, Mark, Plot, Surface, XLabels, grid};
use crate::widgets::controls::{Icon, IconButton, LabelledSelect};
use crate::widgets::curve::EditedCurve;
use crate::widgets::theme::Colour;

pub struct Overlay {
    pub title: String,
    pub curve: Curve,
    pub colour: Colour,
}

fn look_up(edited: EditedCurve, path: &Path) -> Option<(String, Curve)> {
    let project = edited.session.project();
    let curve = project.at(path).filter(|_| *path != edited.path())?.record::<Curve>()?.clone();
    Some((wording::curve_title(&project, path), curve))
}

pub fn overlaid(edited: EditedCurve, state: CurvesState) -> Vec<Overlay> {
    let overlays = state.overlays.get().into_iter().enumerate().filter_map(|(index, path)| {
        look_up(edited, &path).map(|(title, curve)| Overlay { title, curve, colour: Colour::Series(index) })
    });
    overlays.collect()
}

#[component]
pub fn Comparison(curve: EditedCurve) -> impl IntoView {
    let (session, state) = (curve.session, use_curves_state());
    let options = move |blank: &'static str| {
        session.held_while_dragging(move || {
            let (project, all) = (session.project(), state.curves.all.get());
            let others = all.iter().enumerate().filter(|(_, path)| **path != curve.path());
            let others = others.map(|(index, path)| (index.to_string(), wording::curve_title(&project, path)));
            [(String::new(), t(blank))].into_iter().chain(others).collect::<Vec<_>>()
        })
    };
    let path_of = move |index: String| state.curves.all.read_untracked().get(index.parse::<usize>().ok()?).cloned();
    let add = move |index| {
        state.overlays.update(|overlays| overlays.extend(path_of(index).filter(|path| !overlays.contains(path))))
    };
    let divisor = move || {
        let is_divisor = |path: &Path| *path != curve.path() && Some(path) == state.divisor.read().as_ref();
        state.curves.all.read().iter().position(is_divisor).map(|index| index.to_string()).unwrap_or_default()
    };

    let shown = session.held_while_dragging(move || {
        let overlays = state.overlays.get().into_iter().enumerate();
        overlays.filter_map(|(index, path)| Some((index, look_up(curve, &path)?.0))).collect::<Vec<_>>()
    });
    let row = move |(index, title): (usize, String)| {
        view! {
            <div class="actions">
                <i class="swatch" style:background=Colour::Series(index).css()></i>
                <p>{title.clone()}</p>
                <IconButton
                    icon=Icon::Close
                    label=tr!("remove-overlay", name = title)
                    press=move |()| _ = state.overlays.write().remove(index)
                />
            </div>
        }
    };
    view! {
        <section>
            <h2 class="group">{t("compare")}</h2>
            <LabelledSelect
                id="overlay"
                label=t("overlay")
                help=t("overlay.help")
                options=options("choose-curve")
                value=String::new()
                choose=add
            />
            <For each=move || shown.get() key=Clone::clone children=row />
            <LabelledSelect
                id="divisor"
                label=t("divisor")
                help=t("divisor.help")
                options=options("none")
                value=divisor
                choose=move |index| state.divisor.set(path_of(index))
            />
        </section>
    }
}

/// The edited curve over the chosen one, on the same x axis and with the same pointer.
#[component]
pub fn RatioChart(curve: EditedCurve, view: Viewport) -> impl IntoView {
    let (session, state) = (curve.session, use_curves_state());
    let below = Memo::new(move |_| look_up(curve, &state.divisor.get()?));
    let pieces = Memo::new(move |_| {
        let ((_, below), above) = (below.get()?, curve.curve.get()?);
        Some(above.spline().ratio(&below.spline(), view.surface.plot.get().x, 300))
    });
    let y = session.held_while_dragging(move || {
        let points = pieces.get().into_iter().flatten().flatten().collect::<Vec<_>>();
        Extent::around(points.into_iter(), state.is_log.get())
    });
    let surface = Surface::of_extent((0.0, 0.0), move || Extent { x: view.surface.plot.get().x, ..y.get() });

    let marks = move |plot: &Plot| {
        let lines =
            pieces.get().into_iter().flatten().map(|piece| Mark::Line(piece, Ink::new(Colour::Data).width(2.0)));
        grid(plot, curve.x.unit, session.notation.get()).into_iter().chain(lines).collect()
    };
    let title = session.held_while_dragging(move || {
        below.get().map(|(title, _)| format!("{} ÷ {title}", curve.title())).unwrap_or_default()
    });
    let reading = session.paced(move || {
        let (left, _) = surface.pointer.get().or(view.surface.pointer.get())?;
        let x = surface.plot.with(|plot| curve.clicked_x(plot.x_at(left), plot));
        let ratio =
            Some(curve.curve.get()?.spline().at(x) / below.get()?.1.spline().at(x)).filter(|ratio| ratio.is_finite());
        Some(format!(
            "{} {}",
            ratio.map_or_else(|| t("not-applicable"), brief),
            tr!("at-x", x = session.notation.get().exact(x, curve.x.unit))
        ))
    });
    let is_shown = Memo::new(move |_| below.read().is_some());

    view! {
        <Show when=move || is_shown.get()>
            <p class="caption">
                <i class="swatch" style:background=Colour::Data.css()></i>
                <span>{title}</span>
                <small>{reading}</small>
            </p>
            <div class="ratio-chart">
                <Chart surface marks summary=title>
                    <AxisLabels surface label=tick />
                    <XLabels surface unit=curve.x.unit />
                </Chart>
            </div>
        </Show>
    }
}
