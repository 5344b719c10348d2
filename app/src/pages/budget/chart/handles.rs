//! The curve's ends, a table's points and the band's edge, as things to drag.

use ballast_core::budget::{Budget, Growth, Ledger, Line};
use ballast_core::editor::Edit;
use ballast_core::math::{round_step, round_to_step};
use ballast_core::param::{Path, path};
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use super::{Picture, pinned};
use crate::language::numbers::{brief, percent, tick};
use crate::language::{t, tr};
use crate::widgets::curve::{CurveHandles, EditedCurve};
use crate::widgets::drag::{drag_edit, nudge};

const MOST_POINTS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Grip {
    First,
    Last,
    Point(&'static str),
    Tolerance,
}

#[component]
pub(super) fn Handles(picture: Picture) -> impl IntoView {
    let side = picture.side;
    let line = move || side.ledger.read().curve.as_ref().and_then(Line::new);
    let grips = Memo::new(move |_| match line() {
        None => Vec::new(),
        Some(Line::Linear { .. } | Line::Exponential { .. }) => vec![Grip::Tolerance, Grip::First, Grip::Last],
        Some(Line::Table(table)) => {
            let points =
                table.iter().step_by(table.len().div_ceil(MOST_POINTS).max(1)).map(|point| Grip::Point(point.0));
            [Grip::Tolerance].into_iter().chain(points).collect()
        }
        Some(_) => vec![Grip::Tolerance],
    });
    let is_free = Memo::new(move |_| matches!(line(), Some(Line::Free(_))));
    let keys = move || {
        let curve = EditedCurve::new(side.session, side.path(Ledger::curve).field(Growth::free))?;
        Some(view! { <CurveHandles curve surface=picture.surface /> })
    };
    view! {
        <Show when=move || is_free.get()>{untrack(keys)}</Show>
        <For each=move || grips.get() key=|grip| *grip children=move |grip| view! { <Handle picture grip /> } />
    }
}

impl Grip {
    /// The point of the curve that it stands on or above.
    fn anchor(self, picture: Picture) -> Option<(f64, f64)> {
        let (line, (first, last)) =
            (picture.side.ledger.read().curve.as_ref().and_then(Line::new)?, picture.reach.get());
        let x = match (self, &line) {
            (Self::First, _) => first,
            (Self::Last, _) => last,
            (Self::Point(name), Line::Table(table)) => table.iter().find(|point| point.0 == name)?.1,
            (_, Line::Table(table)) => {
                let (before, last) = (table.get(table.len().saturating_sub(2))?, table.last()?);
                return Some((
                    before.1.midpoint(last.1) + if table.len() == 1 { 0.25 } else { 0.0 },
                    before.2.midpoint(last.2),
                ));
            }
            (_, Line::Median) => {
                let (x, key) = *picture.scatter.get().rungs.last()?;
                return Some((x + 0.25, picture.side.row(key)?.0.expected?));
            }
            _ => last - (last - first) / 8.0,
        };
        Some((x, line.at(x).filter(|y| y.is_finite())?))
    }

    /// The field that typing its value leads to.
    fn field(self, picture: Picture) -> Path {
        let (side, curve) = (picture.side, picture.side.path(Ledger::curve));
        match self {
            Self::First => curve.field(Growth::base),
            Self::Last => curve.field(Growth::rate),
            Self::Point(name) => curve.field(Growth::values).field(name),
            Self::Tolerance if side.ledger.read_untracked().tolerance.is_some() => side.path(Ledger::tolerance),
            Self::Tolerance => path!(Budget.tolerance),
        }
    }

    /// The edit that takes it to `y`, from where it was with the curve `start`.
    fn moved(self, picture: Picture, start: &Growth, (x, on_curve): (f64, f64), y: f64) -> Option<Edit> {
        let (curve, (first, last)) = (picture.side.path(Ledger::curve), picture.reach.get_untracked());
        Some(match self {
            Self::Tolerance => {
                Edit::number(self.field(picture), round_to_step(y / on_curve - 1.0, 0.01).clamp(0.0, 10.0))
            }
            Self::Point(_) => Edit::number(self.field(picture), y),
            Self::First | Self::Last => {
                let (base, rate) = start.dragged(x, y, if self == Self::First { last } else { first })?;
                Edit::Batch(vec![
                    Edit::number(curve.field(Growth::base), base),
                    Edit::number(curve.field(Growth::rate), rate),
                ])
            }
        })
    }
}

#[component]
fn Handle(picture: Picture, grip: Grip) -> impl IntoView {
    let (side, session, plot) = (picture.side, picture.side.session, picture.surface.plot);
    let is_tolerance = grip == Grip::Tolerance;
    let anchor = Memo::new(move |_| grip.anchor(picture));
    let y = Memo::new(move |_| {
        Some(anchor.get()?.1 * if is_tolerance { 1.0 + side.tolerance.get() } else { 1.0 }).filter(|y| y.is_finite())
    });
    let text = move || {
        if is_tolerance {
            format!("±{}", percent(side.tolerance.get()))
        } else {
            y.get().map(brief).unwrap_or_default()
        }
    };
    let label = session.held_while_dragging(move || match anchor.get() {
        Some((x, _)) if !is_tolerance => {
            tr!("curve-at", x = if let Grip::Point(name) = grip { name.into() } else { tick(x) })
        }
        _ => t("budget-tolerance"),
    });

    // It gives the edit for a move of some pixels down, to a round value above zero.
    let mover = move || {
        let (start, anchor, from) = (side.ledger.get_untracked().curve?, anchor.get_untracked()?, y.get_untracked()?);
        let plot = plot.get_untracked();
        Some(move |down: f64| {
            let y = plot.y_at(plot.top_of(pinned(&plot, from)) + down);
            let step = round_step(plot.y_per_pixel_at(y) / 2.0);
            grip.moved(picture, &start, anchor, round_to_step(y, step).max(step)).unwrap_or(Edit::Batch(Vec::new()))
        })
    };
    let on_press = move |press: PointerEvent| {
        if let Some(mover) = mover() {
            drag_edit(session, &press, move |motion| mover(motion.dy));
        }
    };
    let type_in = move || session.wanted_focus.set(Some(grip.field(picture)));
    let on_key = move |event: KeyboardEvent| {
        let edit = match (event.code().as_str(), nudge(&event).map(|(right, up)| right + up)) {
            (_, Some(steps)) if is_tolerance => Some(Edit::number(
                grip.field(picture),
                round_to_step(side.tolerance.get_untracked() + steps * 0.01, 0.01).max(0.0),
            )),
            (_, Some(steps)) => mover().map(|mover| mover(-2.0 * steps)),
            ("Enter" | "NumpadEnter", _) => None,
            _ => return,
        };
        event.prevent_default();
        edit.map_or_else(type_in, |edit| _ = session.dispatch_or_tell(&edit));
    };

    let position = move || {
        let (plot, (x, _)) = (plot.get(), anchor.get()?);
        Some(format!("translate({:.1} {:.1})", plot.left_of(x), plot.top_of(pinned(&plot, y.get()?))))
    };
    let shape = match is_tolerance {
        true => view! { <rect class="grip" x="-7" y="-2" width="14" height="4" rx="2" /> }.into_any(),
        false => view! { <circle class="dot" r="4.5" /> }.into_any(),
    };
    view! {
        <g
            class="handle value"
            transform=position
            display=move || y.get().is_none().then_some("none")
            tabindex="0"
            role="slider"
            aria-label=label
            aria-valuenow=y
            aria-valuetext=text
            aria-description=t(if is_tolerance { "tolerance-handle-help" } else { "value-handle-help" })
            on:pointerdown=on_press
            on:keydown=on_key
            on:dblclick=move |_| type_in()
        >
            <circle class="reach" r="9" />
            {shape}
            <text class="readout" y="-11">
                {text}
            </text>
        </g>
    }
}
