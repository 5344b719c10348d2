//! A row's cells in the page.
//!
//! A view that is rebuilt has every attribute removed and set again, which was most of the cost of scrolling. These
//! are made once, and get only what has changed.

use leptos::prelude::document;
use web_sys::{Element, Text};

use super::Reading;
use crate::widgets::measure::text_width;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Look {
    class: String,
    style: Option<String>,
    tip: Option<String>,
    figure: Option<String>,
    text: String,
    /// The pixels that the cell takes besides its text.
    margin: f64,
}

impl Look {
    pub fn new(Reading { text, tone, tip, drawing, figure, .. }: Reading, is_number: bool) -> Self {
        let (drawn, style) = drawing.unzip();
        let class = [if is_number { "number" } else { "" }, tone, drawn.unwrap_or_default()].join(" ");
        // The tooltip repeats a text only where the widest column is too narrow for it.
        let tip = tip.or_else(|| (text.len() > 24).then(|| text.clone()));
        // These match the style sheets.
        let margin = match drawn {
            Some("bar") => 79.0,
            Some("gauge") => 69.0,
            _ => 13.0,
        };
        Self { class, style, tip, figure: figure.map(|figure| figure.to_string()), text, margin }
    }

    /// The width that shows all of its text, if that is more than `width`.
    pub fn width_beyond(&self, width: f64) -> Option<f64> {
        // Most texts are too short to be worth measuring.
        if self.text.len() as f64 * 10.0 + self.margin <= width {
            return None;
        }
        // The page's digits are all as wide as a zero, and a canvas's are not.
        let even = self.text.replace(|letter: char| letter.is_ascii_digit(), "0");
        let spare_for_bold = if self.class.contains("product") { 1.15 } else { 1.02 };
        Some((text_width(&even, 13.0) * spare_for_bold + self.margin).ceil()).filter(|needed| *needed > width)
    }
}

pub(super) struct Cell {
    element: Element,
    text: Text,
    look: Look,
    is_selected: Option<bool>,
}

impl Cell {
    /// At the end of `row`.
    pub fn new(row: &Element, column: usize) -> Option<Self> {
        let (element, text) = (document().create_element("div").ok()?, document().create_text_node(""));
        element.set_attribute("role", "gridcell").ok()?;
        element.set_attribute("data-column", &column.to_string()).ok()?;
        element.append_child(&text).ok()?;
        row.append_child(&element).ok()?;
        Some(Self { element, text, look: Look::default(), is_selected: None })
    }

    pub fn show(&mut self, look: &Look, is_selected: bool) {
        // The names are valid, so setting them cannot fail.
        let change = |name: &str, old: Option<&str>, new: Option<&str>| match new {
            _ if old == new => {}
            Some(new) => _ = self.element.set_attribute(name, new),
            None => _ = self.element.remove_attribute(name),
        };
        let flag = |is_on: bool| if is_on { "true" } else { "false" };
        change("class", Some(&self.look.class), Some(&look.class));
        change("style", self.look.style.as_deref(), look.style.as_deref());
        change("data-tip", self.look.tip.as_deref(), look.tip.as_deref());
        change("data-figure", self.look.figure.as_deref(), look.figure.as_deref());
        change("aria-selected", self.is_selected.map(flag), Some(flag(is_selected)));
        if self.look.text != look.text {
            self.text.set_data(&look.text);
        }
        self.look.clone_from(look);
        self.is_selected = Some(is_selected);
    }

    pub fn remove(self) {
        self.element.remove();
    }
}
