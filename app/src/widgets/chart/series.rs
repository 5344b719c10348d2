//! Results over one axis: stacked bars, or lines with their bands.

use ballast_core::exchange::table::{Value, write_delimited};
use ballast_core::math::round_step;
use ballast_core::param::Unit;
use leptos::prelude::*;

use super::{Chart, Ink, Mark, Plot, Surface, round_ticks, round_top, steady_top, tick_label};
use crate::language::numbers::{Notation, tick};
use crate::language::{t, tr};
use crate::session::{set_if_changed, use_session};
use crate::widgets::theme::Colour;

/// In pixels.
const WIDEST_BAR: f64 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    pub band: Option<(f64, f64)>,
}

impl Point {
    /// One without a band.
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y, band: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: String,
    pub colour: Colour,
    /// In the order of x. Series of bars all have the same xs.
    pub points: Vec<Point>,
}

impl Series {
    fn at(&self, x: f64) -> Option<&Point> {
        self.points.iter().find(|point| point.x == x)
    }
}

/// Every x of any series, in order.
fn all_xs(series: &[Series]) -> Vec<f64> {
    let mut xs: Vec<_> = series.iter().flat_map(|series| &series.points).map(|point| point.x).collect();
    xs.sort_by(f64::total_cmp);
    xs.dedup();
    xs
}

fn spacing(xs: &[f64]) -> f64 {
    xs.windows(2).map(|pair| pair[1] - pair[0]).reduce(f64::min).unwrap_or(1.0)
}

/// A chart too low for round values still shows its top.
fn levels(plot: &Plot) -> Vec<f64> {
    Some(plot.y_ticks()).filter(|ticks| ticks.len() > 1).unwrap_or_else(|| vec![plot.y.0, plot.y.1])
}

fn bars(series: &[Series], xs: &[f64], plot: &Plot) -> Vec<Mark> {
    let reach = (spacing(xs) * 0.4).min(plot.x_per_pixel() * WIDEST_BAR / 2.0);
    let mut floors = vec![0.0; xs.len()];
    let mut marks = Vec::new();
    for series in series {
        for (Point { x, y, .. }, floor) in series.points.iter().zip(&mut floors).filter(|(point, _)| point.y > 0.0) {
            marks.push(Mark::Box([(x - reach, *floor), (x + reach, *floor + y)], Ink::new(series.colour)));
            *floor += y;
        }
    }
    marks
}

fn has_band(series: &Series) -> bool {
    series.points.iter().any(|point| point.band.is_some())
}

fn lines(series: &[Series]) -> Vec<Mark> {
    let one = |series: &Series| {
        let (ink, points) = (Ink::new(series.colour), series.points.iter());
        // The band narrows to a point that has none.
        let ends = points.clone().map(|Point { x, y, band }| band.map_or((*x, *y, *y), |(low, high)| (*x, low, high)));
        let band = has_band(series).then(|| Mark::band(ends, ink.alpha(0.22)));
        let line: Vec<_> = points.map(|point| (point.x, point.y)).collect();
        let line = if let [only] = line[..] { Mark::Disc(only, 3.0, ink) } else { Mark::Line(line, ink.width(2.0)) };
        band.into_iter().chain([line])
    };
    series.iter().flat_map(one).collect()
}

fn ghost_marks(points: &[Point], is_bars: bool, spacing: f64) -> Vec<Mark> {
    let top = |at: &Point| {
        Mark::Line(
            vec![(at.x - spacing / 2.0, at.y), (at.x + spacing / 2.0, at.y)],
            Ink { is_dashed: false, ..Ink::ghost() },
        )
    };
    match points {
        [] => Vec::new(),
        _ if is_bars => points.iter().filter(|at| at.y > 0.0).map(top).collect(),
        _ => vec![Mark::Line(points.iter().map(|at| (at.x, at.y)).collect(), Ink::ghost())],
    }
}

/// Its y includes zero. Its legend reads out the values under the pointer, and arrow keys move along it.
#[component]
pub fn SeriesChart(
    #[prop(into)] title: Signal<String>,
    help: String,
    #[prop(into)] series: Signal<Vec<Series>>,
    unit: Unit,
    /// The baseline's line, or the tops of its bars.
    #[prop(optional, into)]
    ghost: Signal<Vec<Point>>,
    /// Marks that lie behind the series. The axis makes room for the ys in `reach`.
    #[prop(optional, into)]
    backdrop: Option<Callback<Plot, Vec<Mark>>>,
    #[prop(optional, into)] reach: Signal<Vec<f64>>,
    /// How the numbers along x are written, where they are not plain.
    #[prop(optional)]
    x_unit: Option<Unit>,
    /// What an x is called.
    #[prop(into)]
    name: Callback<f64, String>,
    #[prop(optional)] is_bars: bool,
    /// Named stretches of x, which take the place of its numbers.
    #[prop(optional, into)]
    stretches: Option<Signal<Vec<(f64, f64, String)>>>,
    /// The x that is read out. Charts on one axis share it.
    #[prop(optional)]
    cursor: Option<RwSignal<Option<f64>>>,
    /// Is told the x of a click, or of Enter.
    #[prop(optional, into)]
    pick: Option<Callback<f64>>,
) -> impl IntoView {
    let (session, cursor) = (use_session(), cursor.unwrap_or_default());
    let xs = Memo::new(move |_| all_xs(&series.read()));
    let across = Memo::new(move |_| {
        let (xs, stretches) = (xs.get(), stretches.map(|stretches| stretches.get()).unwrap_or_default());
        let ends = |xs: &[f64]| Some((xs.first()? - spacing(xs) / 2.0, xs.last()? + spacing(xs) / 2.0));
        stretches
            .first()
            .zip(stretches.last())
            .map(|(first, last)| (first.0, last.1))
            .or(ends(&xs))
            .unwrap_or((0.0, 1.0))
    });
    let top = Memo::new(move |present: Option<&f64>| {
        let series = series.read();
        let heights =
            |x: f64| series.iter().filter_map(move |own| own.at(x)).map(|at| at.band.map_or(at.y, |band| band.1));
        let height = |x: &f64| if is_bars { heights(*x).sum() } else { heights(*x).fold(0.0, f64::max) };
        let others = ghost.get().into_iter().map(|point| point.y).chain(reach.get());
        steady_top(present.copied(), xs.read().iter().map(height).chain(others).fold(0.0, f64::max))
    });
    let bottom = Memo::new(move |_| {
        let series = series.read();
        let lows = series.iter().flat_map(|own| &own.points).map(|at| at.band.map_or(at.y, |band| band.0.min(at.y)));
        let is_negative = series.iter().flat_map(|own| &own.points).any(|at| at.y < 0.0);
        if is_negative { -round_top(-lows.fold(0.0, f64::min)) } else { 0.0 }
    });
    let surface = Surface::new((6.0, 1.0), move || across.get(), move || (bottom.get(), top.get()));
    let write = move |value: f64| Notation::default().brief(value, unit);

    let marks = move |plot: &Plot| {
        let grid = Ink::new(Colour::Line);
        let levels = levels(plot).into_iter().map(|y| Mark::level(plot, y, grid));
        let edges = stretches.into_iter().flat_map(|all| all.get()).skip(1).map(|own| Mark::upright(plot, own.0, grid));
        let data = if is_bars { bars(&series.read(), &xs.read(), plot) } else { lines(&series.read()) };
        let backdrop = backdrop.into_iter().flat_map(|backdrop| backdrop.run(*plot));
        levels
            .chain(edges)
            .chain(backdrop)
            .chain(data)
            .chain(ghost_marks(&ghost.read(), is_bars, spacing(&xs.read())))
            .collect()
    };
    let labels = Memo::new(move |_| {
        let plot = surface.plot.get();
        let least = (plot.x_per_pixel() * 44.0).max(spacing(&xs.read()));
        let is_time = matches!(x_unit, Some(Unit::Time | Unit::Duration)) && least > 20.0;
        let numbers = || round_ticks(plot.x, if is_time { round_step(least / 60.0) * 60.0 } else { round_step(least) });
        let number = |x: f64| x_unit.map_or_else(|| tick(x), |unit| session.notation.get().brief(x, unit));
        let along: Vec<_> = match stretches {
            Some(all) => all.get().into_iter().map(|(from, to, name)| ((from + to) / 2.0, name)).collect(),
            None => numbers().into_iter().map(|x| (x, number(x))).collect(),
        };
        let every = (along.len() as f64 * 40.0 / plot.width.max(1.0)).ceil().max(1.0) as usize;
        let along =
            along.into_iter().step_by(every).map(|(x, text)| ("tick x", plot.left_of(x), plot.height + 9.0, text));
        along.chain(levels(&plot).into_iter().map(|y| ("tick y", -6.0, plot.top_of(y), write(y)))).collect::<Vec<_>>()
    });
    let label = |(class, x, y, text)| tick_label(class, x, y, text);
    let cursor_line = move || {
        let x = cursor.get()?;
        Some(view! { <rect class="series-cursor" x=surface.plot.get().left_of(x) width="1" height="100%" /> })
    };

    let nearest = move |left: f64| {
        let x = surface.plot.get_untracked().x_at(left);
        xs.get_untracked().into_iter().min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()))
    };
    Effect::watch(
        move || surface.pointer.get(),
        move |pointer, _, _| set_if_changed(cursor, pointer.and_then(|(left, _)| nearest(left))),
        false,
    );
    let choose = move || pick.zip(cursor.get_untracked()).into_iter().for_each(|(pick, x)| pick.run(x));
    let on_key = move |event: web_sys::KeyboardEvent| {
        let xs = xs.get_untracked();
        let at = xs.iter().position(|x| Some(*x) == cursor.get_untracked());
        match event.code().as_str() {
            "ArrowRight" => cursor.set(xs.get(at.map_or(0, |at| at + 1)).or(xs.last()).copied()),
            "ArrowLeft" => cursor.set(xs.get(at.unwrap_or(xs.len()).saturating_sub(1)).copied()),
            "Enter" | "NumpadEnter" => choose(),
            _ => return,
        }
        event.prevent_default();
    };

    let legend = move || {
        let (series, x) = (series.read(), cursor.get());
        let key = |own: &Series| {
            let value = x.and_then(|x| own.at(x)).map(|point| match point.band {
                Some((low, high)) => format!("{} ({}–{})", write(point.y), write(low), write(high)),
                None => write(point.y),
            });
            view! {
                <span>
                    <i class="swatch" style:background=own.colour.css()></i>
                    " "
                    <span class="series-key">{format!("{} {}", own.name, value.unwrap_or_default())}</span>
                </span>
            }
        };
        (
            x.map(|x| view! { <b>{name.run(x)}</b> }),
            series.iter().filter(|own| x.is_some() || !own.name.is_empty()).map(key).collect_view(),
            ghost.with(|ghost| {
                let value = ghost.iter().find(|at| Some(at.x) == x).map(|at| write(at.y)).unwrap_or_default();
                (!ghost.is_empty()).then(|| {
                    view! {
                        <span>
                            <i class="ghost-swatch"></i>
                            " "
                            <span class="series-key">{format!("{} {value}", t("baseline"))}</span>
                        </span>
                    }
                })
            }),
        )
    };
    let summary = session.held_while_dragging(move || {
        let series = series.read();
        let peak = series.iter().flat_map(|own| &own.points).max_by(|a, b| a.y.total_cmp(&b.y));
        peak.map_or_else(
            || title.get(),
            |at| tr!("series-summary", name = title.get(), most = write(at.y), place = name.run(at.x)),
        )
    });
    let copy =
        move |_| session.copy(write_delimited(&untrack(|| table(&series.read(), &xs.read(), &|x| name.run(x))), '\t'));

    view! {
        <figure class="series">
            <figcaption>
                <h2 data-tip=help>{title}</h2>
                <p class="series-legend">{legend}</p>
                <button
                    class="quiet"
                    aria-label=move || tr!("copy-data", name = title.get())
                    data-tip=t("copy-values")
                    on:click=copy
                >
                    {t("copy")}
                </button>
            </figcaption>
            <div
                class="series-plot"
                class:pickable=pick.is_some()
                role="group"
                aria-label=title
                tabindex="0"
                on:click=move |_| choose()
                on:keydown=on_key
                on:blur=move |_| _ = cursor.try_set(None)
            >
                <Chart surface marks summary>
                    {move || labels.get().into_iter().map(label).collect_view()}
                    {cursor_line}
                </Chart>
            </div>
        </figure>
    }
}

/// The data, for a spreadsheet.
fn table(series: &[Series], xs: &[f64], name: &dyn Fn(f64) -> String) -> Vec<Vec<Value>> {
    let titles = series.iter().flat_map(|own| {
        let ends = ["band-low", "band-high"].map(|end| tr!(end, name = own.name.as_str()));
        [own.name.clone()].into_iter().chain(ends.into_iter().filter(move |_| has_band(own)))
    });
    let row = |x: &f64| {
        let values = series.iter().flat_map(|own| {
            let (y, band) = (own.at(*x).map(|point| point.y), own.at(*x).and_then(|point| point.band));
            [y, band.map(|band| band.0), band.map(|band| band.1)].into_iter().take(if has_band(own) { 3 } else { 1 })
        });
        [Value::Text(name(*x))]
            .into_iter()
            .chain(values.map(|value| value.map_or(Value::Blank, Value::Number)))
            .collect()
    };
    [[Value::Blank].into_iter().chain(titles.map(Value::Text)).collect()]
        .into_iter()
        .chain(xs.iter().map(row))
        .collect()
}
