//! The curve and its band, over a scatter of the entries.

mod ghost;
mod handles;
mod labels;
mod scatter;

use ballast_core::budget::Line;
use ballast_core::param::{Key, Unit};
use leptos::prelude::*;
use scatter::Scatter;

use super::side::{Grade, SideState};
use super::tasks::Task;
use crate::language::numbers::tick;
use crate::language::{t, tr};
use crate::session::{Setting, Shared};
use crate::widgets::chart::{
    AxisLabels, Chart, Extent, Glyph, Ink, Mark, Plot, SavePicture, Surface, XLabels, grid, steady_top,
};
use crate::widgets::controls::Toggle;
use crate::widgets::theme::Colour;

/// An entry this many times above the band's top is drawn at the edge, so that it does not flatten the rest.
const HEADROOM: f64 = 1.8;
/// The pointer picks an entry within this many pixels.
const REACH: f64 = 14.0;

#[derive(Clone, Copy)]
struct Picture {
    side: SideState,
    surface: Surface,
    scatter: Memo<Shared<Scatter>>,
    reach: Memo<(f64, f64)>,
    pinned: Memo<Option<Shared<ghost::Pinned>>>,
}

impl Picture {
    fn new(side: SideState, is_log: Signal<bool>) -> Self {
        let scatter = Memo::new(move |_| Shared::new(Scatter::new(side)));
        let extent = Memo::new(move |present: Option<&Extent>| {
            if let Some(present) = present.filter(|_| side.session.is_dragging()) {
                return *present;
            }
            let (scatter, tolerance) = (scatter.get(), side.tolerance.get());
            let curve = spine(side, &scatter, scatter.reach).concat();
            let band_top =
                curve.iter().map(|(_, y)| y * (1.0 + tolerance.min(1.0))).reduce(f64::max).filter(|top| *top > 0.0);
            let ys = scatter.points.iter().map(|point| point.y);
            if is_log.get() {
                let ys = ys.chain(curve.iter().map(|(_, y)| *y)).chain(band_top);
                return Extent { x: scatter.x_range(), ..Extent::around(ys.map(|y| (0.0, y)), true) };
            }

            let greatest = ys.fold(0.0, f64::max);
            let wanted = band_top.map_or(greatest, |top| greatest.clamp(top, top * HEADROOM));
            let top = steady_top(present.filter(|present| !present.is_log).map(|present| present.y.1), wanted * 1.03);
            Extent { x: scatter.x_range(), y: (0.0, top), is_log: false }
        });
        let surface = Surface::of_extent((8.0, 6.0), move || extent.get());
        let pinned = Memo::new(move |_| {
            side.session.read_baseline(|own| Some(Shared::new(ghost::Pinned::new(own.budget.as_ref()?, side.id))))
        });
        Self { side, surface, scatter, reach: Memo::new(move |_| scatter.get().reach), pinned }
    }

    /// The entry nearest to a pixel, if one is near.
    fn entry_at(self, (left, top): (f64, f64)) -> Option<Key> {
        let (plot, scatter) = (self.surface.plot.get_untracked(), self.scatter.get_untracked());
        let distances = scatter
            .points
            .iter()
            .map(|point| (point.key, (plot.left_of(point.x) - left).hypot(plot.top_of(pinned(&plot, point.y)) - top)));
        distances.filter(|(_, distance)| *distance < REACH).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key)
    }

    fn entries(self, plot: &Plot) -> Vec<Mark> {
        let scatter = self.scatter.get();
        let mut marks = match scatter.rungs.is_empty() {
            true => grid(plot, Unit::Plain, Default::default()),
            false => plot.y_ticks().into_iter().map(|y| Mark::level(plot, y, Ink::new(Colour::Line))).collect(),
        };
        let radius = match scatter.points.len() {
            ..200 => 4.0,
            200..1000 => 2.5,
            _ => 1.25,
        };
        let looks = [
            (Grade::Within, Glyph::Disc, Ink::new(Colour::Data).alpha(0.85)),
            (Grade::Unchecked, Glyph::Disc, Ink::new(Colour::Muted).alpha(0.7)),
            (Grade::Intended, Glyph::Disc, Ink::new(Colour::Muted)),
            (Grade::Under, Glyph::Down, Ink::new(Colour::Under)),
            (Grade::Over, Glyph::Up, Ink::new(Colour::Danger)),
        ];
        marks.extend(looks.map(|(grade, glyph, ink)| {
            let points = scatter.points.iter().filter(|point| point.grade == grade);
            Mark::Dots(points.map(|point| (point.x, pinned(plot, point.y))).collect(), glyph, radius, ink)
        }));
        marks.extend(self.ghost(plot, radius));
        marks
    }

    fn band(self) -> Vec<Mark> {
        let (tolerance, scatter) = (self.side.tolerance.get(), self.scatter.get());
        let pieces = spine(self.side, &scatter, scatter.x_range());
        let is_median = self.side.ledger.read().curve.as_ref().is_some_and(|curve| curve.by.is_empty());
        let ink = Ink::new(if is_median { Colour::Muted } else { Colour::Accent });
        let marks = pieces.into_iter().flat_map(|piece| {
            let edges = piece.iter().map(|(x, y)| (*x, y * (1.0 - tolerance).max(0.0), y * (1.0 + tolerance)));
            [Mark::band(edges, ink.alpha(0.14)), Mark::Line(piece, ink.width(2.0))]
        });
        marks.collect()
    }
}

fn pinned(plot: &Plot, y: f64) -> f64 {
    y.max(plot.y.0).min(plot.y.1)
}

/// The curve over a stretch of x, in pieces: one, or one for each group's median.
fn spine(side: SideState, scatter: &Scatter, across: (f64, f64)) -> Vec<Vec<(f64, f64)>> {
    match side.ledger.read().curve.as_ref().and_then(Line::new) {
        None => Vec::new(),
        Some(Line::Median) => {
            scatter.rungs.iter().filter_map(|(x, key)| Some(level(*x, side.row(*key)?.0.expected?))).collect()
        }
        Some(line) => vec![traced(&line, across)],
    }
}

fn level(x: f64, y: f64) -> Vec<(f64, f64)> {
    vec![(x - 0.3, y), (x + 0.3, y)]
}

/// A median has no line of its own.
fn traced(line: &Line, (from, to): (f64, f64)) -> Vec<(f64, f64)> {
    const STEPS: u32 = 120;
    match line {
        Line::Table(table) if table.len() == 1 => level(table[0].1, table[0].2),
        Line::Table(table) => table.iter().map(|point| (point.1, point.2)).collect(),
        _ => {
            let xs = (0..=STEPS).map(|step| from + (to - from) * f64::from(step) / f64::from(STEPS));
            xs.filter_map(|x| Some((x, line.at(x).filter(|y| y.is_finite())?))).collect()
        }
    }
}

#[component]
pub(super) fn BudgetChart(side: SideState) -> impl IntoView {
    let session = side.session;
    // Until the designer chooses, the axis is logarithmic where the curve spans more than this factor.
    let chosen = Setting::new(format!("budget.{}-log", side.id.name()), None).of_rows().signal(session);
    let is_steep = session.held_while_dragging(move || {
        let expected = side.comparison.get();
        let values = expected
            .rows
            .iter()
            .filter(|row| row.is_compared())
            .filter_map(|row| Some(row.expected? / row.multiplier?));
        let (least, most) = values.fold((f64::MAX, 0.0), |(least, most), value| (value.min(least), value.max(most)));
        most > least * 30.0
    });
    let is_log = Signal::derive(move || chosen.get().unwrap_or_else(|| is_steep.get()));
    let picture = Picture::new(side, is_log);
    let surface = picture.surface;

    let title = Memo::new(move |_| {
        let ledger = side.ledger.read();
        let by = ledger.curve.as_ref().map_or(&ledger.rung, |curve| &curve.by);
        tr!("budget-by", name = side.column_title(if by.is_empty() { &ledger.group } else { by }))
    });
    let note = Memo::new(move |_| {
        let ledger = side.ledger.read();
        let fields: Vec<_> =
            ledger.multipliers.iter().map(|own| own.field.as_str()).filter(|field| !field.is_empty()).collect();
        (!fields.is_empty()).then(|| tr!("budget-divided", names = fields.join(", ")))
    });
    let summary = session.held_while_dragging(move || {
        let count = |grade| side.grades.read().iter().filter(|own| **own == grade).count();
        tr!(
            "budget-summary",
            name = title.get(),
            over = count(Grade::Over),
            under = count(Grade::Under),
            within = count(Grade::Within)
        )
    });
    let is_dense = Memo::new(move |_| picture.scatter.get().rungs.is_empty());
    let lacks = Memo::new(move |_| match side.grades.read() {
        grades if grades.is_empty() => Some("budget-no-entries"),
        grades if grades.iter().all(|grade| matches!(grade, Grade::Unchecked | Grade::Excluded)) => {
            Some("budget-nothing-compared")
        }
        _ => None,
    });

    let on_click = move |event: web_sys::MouseEvent| {
        let is_handle = event_target::<web_sys::Element>(&event).matches(".handle *, .curve-line").unwrap_or(false);
        if let Some(pixel) = surface.pixel_under(&event).filter(|_| !is_handle) {
            session.select(picture.entry_at(pixel).map(|key| side.id.entries().row(key)));
        }
    };
    let prompt = move |message: &'static str| {
        let is_empty = message == "budget-no-entries";
        view! {
            <div class="chart-prompt">
                <p>{t(message)}</p>
                <button class="primary" hidden=is_empty on:click=move |_| side.state.task.set(Some(Task::Fit(side.id)))>
                    {t("fit-budget")}
                </button>
            </div>
        }
    };
    view! {
        <section class="card budget-picture">
            <div class="caption">
                <h2>{title}</h2>
                <span class="muted">{note}</span>
                <small></small>
                <Toggle
                    label=t("log-axis")
                    help=t("log-axis-help")
                    is_on=is_log
                    press=move |()| chosen.set(Some(!is_log.get_untracked()))
                />
                <SavePicture selector=".budget-picture" name=title />
            </div>
            <div class="budget-chart" on:click=on_click>
                <Chart
                    surface
                    marks=move |plot: &Plot| picture.entries(plot)
                    foreground=Box::new(move |_: &Plot| picture.band())
                    summary
                >
                    <AxisLabels surface label=tick />
                    <Show when=move || is_dense.get() fallback=move || view! { <labels::Rungs picture /> }>
                        <XLabels surface unit=Unit::Plain />
                    </Show>
                    <labels::Names picture />
                    <handles::Handles picture />
                </Chart>
                {move || lacks.get().map(prompt)}
            </div>
        </section>
    }
}
