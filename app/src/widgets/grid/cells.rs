//! A row's cells in the page.
//!
//! A view that is rebuilt has every attribute removed and set again, which was most of the cost of scrolling. These
//! are made once, and get only what has changed.

use leptos::prelude::document;
use web_sys::{Element, Text};

use super::Reading;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Look {
    class: String,
    style: Option<String>,
    tip: Option<String>,
    figure: Option<String>,
    text: String,
}

impl Look {
    pub fn new(Reading { text, tone, tip, drawing, figure, .. }: Reading, is_number: bool) -> Self {
        let (drawn, style) = drawing.unzip();
        let class = [if is_number { "number" } else { "" }, tone, drawn.unwrap_or_default()].join(" ");
        Self { class, style, tip, figure: figure.map(|figure| figure.to_string()), text }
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
