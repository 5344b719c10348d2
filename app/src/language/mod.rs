//! Every visible string. The frame is rebuilt when the language changes, so these are plain functions.

pub mod document;
pub mod figures;
pub mod markdown;
pub mod numbers;
pub mod tables;
pub mod wording;

use std::cell::{Cell, LazyCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Korean,
}

impl Language {
    pub fn of_tag(tag: &str) -> Self {
        if tag.split('-').next() == Some("ko") { Self::Korean } else { Self::English }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Korean,
            Self::Korean => Self::English,
        }
    }

    fn sources(self) -> [&'static str; 18] {
        macro_rules! sources {
            ($tag:literal) => {
                [
                    include_str!(concat!("../../locales/", $tag, "/affixes.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/affix-parameters.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/affix-problems.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/budget.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/budget-parameters.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/curves.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/frame.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/goals.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/goals-parameters.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/goals-problems.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/handover.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/parameters.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/problems.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/runs.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/runs-parameters.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/runs-problems.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/spawn.ftl")),
                    include_str!(concat!("../../locales/", $tag, "/tables.ftl")),
                ]
            };
        }
        match self {
            Self::English => sources!("en"),
            Self::Korean => sources!("ko"),
        }
    }

    fn bundle(self) -> Bundle {
        let mut bundle = FluentBundle::new(self.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        for source in self.sources() {
            bundle
                .add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    }
}

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
    static BUNDLES: [LazyCell<Bundle>; 2] =
        [LazyCell::new(|| Language::English.bundle()), LazyCell::new(|| Language::Korean.bundle())];
}

pub fn current() -> Language {
    CURRENT.get()
}

pub fn is_korean() -> bool {
    current() == Language::Korean
}

pub fn set(language: Language) {
    CURRENT.set(language);
}

/// The message `id`, or its attribute if written as `id.attribute`.
pub fn find(id: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
    BUNDLES.with(|bundles| {
        let bundle = &*bundles[current() as usize];
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    })
}

pub fn t(id: &str) -> String {
    with_arguments(id, &[])
}

/// A missing message shows as its id, and is an error in the console, which fails any browser test.
pub fn with_arguments(id: &str, arguments: &[(&str, FluentValue)]) -> String {
    find(id, arguments).unwrap_or_else(|| {
        leptos::logging::error!("there is no message {id}");
        id.into()
    })
}

/// A message with arguments: `tr!("id", name = value)`. Counts are passed as numbers, so that plurals work.
macro_rules! tr {
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::language::with_arguments($id, &[$((stringify!($name), fluent_bundle::FluentValue::from($value))),+])
    };
}
pub(crate) use tr;

#[cfg(test)]
mod tests;
