//! An act's map, from left to right.

use ballast_core::runs::{ActMap, Room, Spot};
use leptos::prelude::*;

use super::words;
use crate::language::{t, tr};

/// `size` is the rows before the boss, and the columns. With `go`, the nodes in `open` are buttons.
#[component]
pub(super) fn MapView(
    #[prop(into)] map: Signal<ActMap>,
    #[prop(into)] size: Signal<(u32, u32)>,
    #[prop(optional, into)] trail: Signal<Vec<Spot>>,
    #[prop(optional, into)] open: Signal<Vec<Spot>>,
    #[prop(optional, into)] go: Option<Callback<Spot>>,
) -> impl IntoView {
    let centre = move |spot: Spot| {
        let (rows, columns) = size.get();
        let down = if spot.row >= rows { 0.5 } else { (f64::from(spot.column) + 0.5) / f64::from(columns) };
        ((f64::from(spot.row) + 0.5) / f64::from(rows + 1) * 100.0, down * 100.0)
    };
    let edge = move |(from, to): (Spot, Spot)| {
        let ([(x1, y1), (x2, y2)], trail) = ([from, to].map(centre), trail.read());
        let is_open = trail.last() == Some(&from) && open.read().contains(&to);
        let [x1, y1, x2, y2] = [x1, y1, x2, y2].map(|share| format!("{share:.2}%"));
        view! { <line x1=x1 y1=y1 x2=x2 y2=y2 class:walked=trail.contains(&from) && trail.contains(&to) class:open=is_open /> }
    };
    let node = move |(spot, room): (Spot, Room)| {
        let (left, top) = centre(spot);
        let (style, name) = (format!("left: {left:.2}%; top: {top:.2}%"), words::room(room));
        let label = tr!("node-label", name = name.as_str(), row = spot.row + 1, column = spot.column + 1);
        let content = (words::room_icon(room).view(), view! { <span>{name}</span> });
        match go.filter(|_| open.read().contains(&spot)) {
            Some(go) => view! {
                <button
                    class="map-node"
                    data-room=room.name()
                    style=style
                    aria-label=label
                    on:click=move |_| go.run(spot)
                >
                    {content}
                </button>
            }
            .into_any(),
            None => view! {
                <span
                    class="map-node"
                    class:walked=trail.read().contains(&spot)
                    data-room=room.name()
                    style=style
                    role="img"
                    aria-label=label
                >
                    {content}
                </span>
            }
            .into_any(),
        }
    };
    view! {
        <div
            class="act-map"
            role="group"
            aria-label=t("act-map")
            style=move || format!("--rows: {}; --columns: {}", size.get().0 + 1, size.get().1)
        >
            <svg aria-hidden="true">{move || map.read().edges().into_iter().map(edge).collect_view()}</svg>
            {move || map.read().nodes().into_iter().map(node).collect_view()}
        </div>
    }
}
