//! The names of columns and of the entries that stand out.

use ballast_core::order::Order;
use leptos::prelude::*;

use super::{Picture, pinned};
use crate::language::numbers::percent;
use crate::pages::budget::side::Grade;
use crate::widgets::chart::tick_label;
use crate::widgets::measure::text_width;

const MOST_NAMES: usize = 10;
const LINE_HEIGHT: f64 = 13.0;

fn width_of(text: &str) -> f64 {
    text_width(text, 11.5)
}

fn shortened(text: &str, room: f64) -> String {
    let mut left = room;
    let fits = |letter: &char| {
        left -= width_of(letter.encode_utf8(&mut [0; 4]));
        left > 8.0
    };
    if width_of(text) <= room { text.into() } else { text.chars().take_while(fits).chain(['…']).collect() }
}

#[component]
pub(super) fn Rungs(picture: Picture) -> impl IntoView {
    let (side, scatter) = (picture.side, picture.scatter);
    let labels = side.session.held_while_dragging(move || (scatter.get().labels(side), scatter.get().gap));
    move || {
        let (plot, (labels, gap)) = (picture.surface.plot.get(), labels.get());
        let room = (gap / plot.x_per_pixel()).max(30.0);
        let label =
            |(x, text): (f64, String)| tick_label("tick x", plot.left_of(x), plot.height + 9.0, shortened(&text, room));
        labels.into_iter().map(label).collect_view()
    }
}

#[derive(Clone, PartialEq)]
struct Name {
    at: (f64, f64),
    /// The left and right of its text.
    span: (f64, f64),
    text: String,
    is_ringed: bool,
}

/// The hovered and the selected entry, and then the worst outliers, as far as their names do not cover each other.
#[component]
pub(super) fn Names(picture: Picture) -> impl IntoView {
    let (side, surface) = (picture.side, picture.surface);
    let hovered = side.session.held_while_dragging(move || picture.entry_at(surface.pointer.get()?));
    let names = side.session.paced(move || {
        let (plot, scatter, chosen) = (surface.plot.get(), picture.scatter.get(), [hovered.get(), side.selected()]);
        let is_off = |grade| matches!(grade, Grade::Over | Grade::Under | Grade::Intended);
        let mut wanted: Vec<_> = (scatter.points.iter())
            .filter(|point| is_off(point.grade) || chosen.contains(&Some(point.key)))
            .map(|point| (if chosen.contains(&Some(point.key)) { f64::MAX } else { point.distance }, point))
            .collect();
        if wanted.len() > MOST_NAMES {
            wanted.select_nth_unstable_by(MOST_NAMES, |a, b| b.0.total_cmp(&a.0));
            wanted.truncate(MOST_NAMES);
        }
        wanted.order_by(|a, b| b.0.total_cmp(&a.0));

        let mut names: Vec<Name> = Vec::new();
        for (_, point) in wanted {
            let (is_ringed, y) = (chosen.contains(&Some(point.key)), pinned(&plot, point.y));
            let ratio = side.row(point.key).and_then(|(row, _)| row.ratio()).filter(|_| is_ringed || y != point.y);
            let title = shortened(&side.entry_title(point.key), 160.0);
            let text = ratio.map_or(title.clone(), |ratio| format!("{title} {}", percent(ratio)));

            let (left, top, width) = (plot.left_of(point.x), plot.top_of(y), width_of(&text));
            let is_free = |(from, to): &(f64, f64)| {
                let covers = |name: &Name| {
                    (name.at.1 - top).abs() < LINE_HEIGHT && name.span.0 - 12.0 < *to && *from < name.span.1 + 12.0
                };
                *from >= 0.0 && *to <= plot.width + 10.0 && !names.iter().any(covers)
            };
            let sides = [(left + 10.0, left + 10.0 + width), (left - 10.0 - width, left - 10.0)];
            let span = sides.into_iter().find(is_free).or(is_ringed.then_some(sides[1]));
            names.extend(span.map(|span| Name { at: (left, top), span, text, is_ringed }));
        }
        names
    });

    let name = |Name { at: (left, top), span, text, is_ringed }| {
        let is_flipped = span.0 < left;
        view! {
            <g class="entry-name" class:chosen=is_ringed>
                {is_ringed.then(|| view! { <circle cx=left cy=top r="7.5" /> })}
                <text class:flipped=is_flipped x=if is_flipped { span.1 } else { span.0 } y=top>
                    {text}
                </text>
            </g>
        }
    };
    move || names.get().into_iter().map(name).collect_view()
}
