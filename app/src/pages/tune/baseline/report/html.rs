//! The report that is shown, as one file that needs no other.
//!
//! It is a copy of the page's own elements, so the browser does the escaping and a designer's text stays text.

use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::language;
use crate::widgets::chart::picture_of;

const RULES: &str = concat!(
    include_str!("../../../../../../style/tokens.css"),
    include_str!("../../../../../../style/document.css"),
    "body { margin: 0; background: var(--panel); color: var(--text); font-family: var(--font); }",
);

fn charts(paper: &Element) -> Option<Vec<Element>> {
    let found = paper.query_selector_all(".report-chart").ok()?;
    Some((0..found.length()).filter_map(|index| found.item(index)?.dyn_into().ok()).collect())
}

/// A chart's runs may still be coming in, and it is painted a frame after the last.
pub(super) async fn until_drawn(paper: &Element) {
    let mut quiet = 0;
    while quiet < 3 && paper.is_connected() {
        TimeoutFuture::new(50).await;
        quiet = if paper.query_selector("[aria-busy=true]").is_ok_and(|busy| busy.is_some()) { 0 } else { quiet + 1 };
    }
}

/// Its charts become pictures, in the theme that they are drawn in.
pub(super) fn write(paper: &Element) -> Option<String> {
    let copy: Element = paper.clone_node_with_deep(true).ok()?.unchecked_into();
    for (chart, place) in charts(paper)?.iter().zip(charts(&copy)?) {
        let picture = document().create_element("img").ok()?;
        picture.set_attribute("src", &picture_of(chart)?.to_data_url().ok()?).ok()?;
        picture.set_attribute("alt", &chart.query_selector("canvas").ok()??.get_attribute("aria-label")?).ok()?;
        place.replace_with_with_node_1(&picture).ok()?;
    }

    let title = document().create_element("title").ok()?;
    title.set_text_content(paper.query_selector("h1").ok()??.text_content().as_deref());
    Some(format!(
        "<!doctype html>\n<html lang=\"{}\" data-theme=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n{}\n<style>{RULES}</style>\n{}\n</html>\n",
        language::current().tag(),
        gloo::utils::document_element().get_attribute("data-theme")?,
        title.outer_html(),
        copy.outer_html(),
    ))
}
