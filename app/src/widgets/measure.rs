//! How wide a text is in the page's font.

use std::cell::LazyCell;

use gloo::utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const SIZE: f64 = 12.0;

fn ruler() -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let family = window().get_computed_style(&body()).ok()??.get_property_value("font-family").ok()?;
    context.set_font(&format!("{SIZE}px {family}"));
    Some(context)
}

/// In pixels, at a font size in pixels.
pub fn text_width(text: &str, size: f64) -> f64 {
    thread_local!(static RULER: LazyCell<Option<CanvasRenderingContext2d>> = LazyCell::new(ruler));
    let measured = RULER.with(|ruler| ruler.as_ref()?.measure_text(text).ok());
    measured.map_or(text.len() as f64 * 0.6, |metrics| metrics.width() / SIZE) * size
}
