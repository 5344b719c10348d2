//! Charts as a PNG file: their canvases, with the labels and handles that lie over them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};

use crate::language::t;
use crate::platform::files::download_png;
use crate::session::use_session;

/// Picture pixels to a CSS pixel.
const SCALE: f64 = 2.0;

/// What goes into a picture: canvases, labels, and the marks of legends and handles.
const PARTS: &str = "canvas, text, h2, dt, dd, :is(.gutter, .lanes, .caption, .arena-status) span, .series-key, .ghost-swatch, .swatch, .dot, .grip";

/// Saves the charts within the element that `selector` finds.
#[component]
pub fn SavePicture(selector: &'static str, #[prop(into)] name: Signal<String>) -> impl IntoView {
    let session = use_session();
    let save = move |_| {
        let Ok(Some(area)) = document().query_selector(selector) else { return };
        // Rows that stick to a scrolled view go back to their places for a moment.
        let _ = area.set_attribute("data-picture", "");
        let picture = picture_of(&area);
        let _ = area.remove_attribute("data-picture");

        let file = format!(
            "{}-{}.png",
            session.snapshot().file_stem(),
            ballast_core::project::file_stem(&name.get_untracked())
        );
        if picture.and_then(|picture| download_png(&file, &picture)).is_none() {
            session.warn(t("picture-failed"));
        }
    };
    view! {
        <button class="quiet" aria-description=t("picture-help") on:click=save>
            "PNG"
        </button>
    }
}

pub fn picture_of(area: &Element) -> Option<HtmlCanvasElement> {
    let frame = area.get_bounding_client_rect();
    let picture: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    picture.set_width((frame.width() * SCALE) as u32);
    picture.set_height((frame.height() * SCALE) as u32);

    let context: CanvasRenderingContext2d = picture.get_context("2d").ok()??.unchecked_into();
    let style =
        |element: &Element, name: &str| window().get_computed_style(element).ok()??.get_property_value(name).ok();
    context.set_transform(SCALE, 0.0, 0.0, SCALE, -frame.left() * SCALE, -frame.top() * SCALE).ok()?;
    context.set_fill_style_str(&style(area, "--panel")?);
    context.fill_rect(frame.left(), frame.top(), frame.width(), frame.height());
    context.set_text_baseline("middle");

    let parts = area.query_selector_all(PARTS).ok()?;
    for part in (0..parts.length()).filter_map(|index| parts.item(index)?.dyn_into::<Element>().ok()) {
        let place = part.get_bounding_client_rect();
        let (left, top, width, height) = (place.left(), place.top(), place.width(), place.height());
        let is_svg = part.closest("svg").ok()?.is_some();

        if let Some(canvas) = part.dyn_ref::<HtmlCanvasElement>() {
            context.draw_image_with_html_canvas_element_and_dw_and_dh(canvas, left, top, width, height).ok()?;
        } else if let Some(text) = part.text_content().filter(|text| !text.is_empty() && width > 0.0) {
            // An element's box may be wider than its text.
            let range = document().create_range().ok()?;
            range.select_node_contents(&part).ok()?;
            context.set_font(&format!(
                "{} {} {}",
                style(&part, "font-weight")?,
                style(&part, "font-size")?,
                style(&part, "font-family")?
            ));
            context.set_fill_style_str(&style(&part, if is_svg { "fill" } else { "color" })?);
            if part.closest(".clock").ok()?.is_none() {
                context
                    .fill_text_with_max_width(&text, range.get_bounding_client_rect().left(), top + height / 2.0, width)
                    .ok()?;
            }
            // A legend's key is a border before its term.
            if let Some(key) =
                window().get_computed_style_with_pseudo_elt(&part, "::before").ok()?.filter(|_| part.tag_name() == "DT")
            {
                context.set_fill_style_str(&key.get_property_value("border-top-color").ok()?);
                context.fill_rect(left, top + height / 2.0 - 1.5, 10.0, 3.0);
            }
        } else if part.matches(".ghost-swatch").ok()? {
            context.set_fill_style_str(&style(&part, "border-top-color")?);
            [0.0, 0.6].iter().for_each(|start| context.fill_rect(left + start * width, top, 0.4 * width, 2.0));
        } else if part.tag_name() == "rect" {
            context.set_fill_style_str(&style(&part, "--accent")?);
            context.fill_rect(left, top, width, height);
        } else {
            context.set_fill_style_str(&style(&part, if is_svg { "--accent" } else { "background-color" })?);
            context.begin_path();
            context
                .ellipse(
                    left + width / 2.0,
                    top + height / 2.0,
                    width / 2.0,
                    height / 2.0,
                    0.0,
                    0.0,
                    std::f64::consts::TAU,
                )
                .ok()?;
            context.fill();
        }
    }
    Some(picture)
}
