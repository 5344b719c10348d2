//! Dark and light, and the colour tokens that canvases draw with.

use std::collections::HashMap;

use gloo::utils::{document_element, window};
use leptos::prelude::*;

use crate::platform::life::Life;
use crate::platform::preferences;

/// A colour token of `style/tokens.css`, whose value is written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Accent,
    Data,
    Text,
    Muted,
    Line,
    Danger,
    Under,
    Good,
    /// One of a row of colours that tell things apart. They repeat.
    Series(usize),
}

impl Colour {
    const SERIES: usize = 8;

    fn token(self) -> String {
        match self {
            Self::Accent => "--accent".into(),
            Self::Data => "--data".into(),
            Self::Text => "--text".into(),
            Self::Muted => "--muted".into(),
            Self::Line => "--line".into(),
            Self::Danger => "--danger".into(),
            Self::Under => "--under".into(),
            Self::Good => "--good".into(),
            Self::Series(index) => format!("--series-{}", index % Self::SERIES),
        }
    }

    pub fn css(self) -> String {
        format!("var({})", self.token())
    }
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub is_dark: RwSignal<bool>,
    /// Reading a computed style is slow, so each token is read once for each theme.
    colours: StoredValue<HashMap<Colour, [u8; 3]>>,
}

impl Theme {
    /// Follows the system until the designer chooses otherwise.
    pub fn new() -> Self {
        let theme = Self { is_dark: RwSignal::new(false), colours: StoredValue::default() };
        theme.show_preferred();
        if let Some(query) = dark_query() {
            Life::here().listen(&query, "change", move |_| theme.show_preferred());
        }
        theme
    }

    /// Switching to what the system has goes back to following it.
    pub fn toggle(self) {
        let is_dark = !self.is_dark.get_untracked();
        preferences::set("theme", if is_dark == is_system_dark() { "system" } else { name(is_dark) });
        self.show(is_dark);
    }

    pub fn rgb(self, colour: Colour) -> [u8; 3] {
        *self.colours.write_value().entry(colour).or_insert_with(|| {
            let style = window().get_computed_style(&document_element()).ok().flatten();
            let value = style.and_then(|style| style.get_property_value(&colour.token()).ok()).unwrap_or_default();
            let [_, red, green, blue] =
                u32::from_str_radix(value.trim().trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
            [red, green, blue]
        })
    }

    fn show_preferred(self) {
        let chosen =
            [false, true].into_iter().find(|is_dark| preferences::get("theme").as_deref() == Some(name(*is_dark)));
        self.show(chosen.unwrap_or_else(is_system_dark));
    }

    fn show(self, is_dark: bool) {
        let _ = document_element().set_attribute("data-theme", name(is_dark));
        self.colours.write_value().clear();
        self.is_dark.set(is_dark);
    }
}

fn name(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}

fn dark_query() -> Option<web_sys::MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").ok()?
}

fn is_system_dark() -> bool {
    dark_query().is_some_and(|query| query.matches())
}
