//! Choosing a figure or a parameter from all that a project has.

use ballast_core::param::{Path, Place};
use ballast_core::project::{FigureName, Project, System};
use ballast_core::study::{FreeParameter, Scaling, parameters_for};
use leptos::prelude::*;

use crate::language::numbers::{Notation, suffix};
use crate::language::{figures, t, wording};
use crate::session::use_session;
use crate::widgets::goal::goal_of;
use crate::widgets::picker::Picker;

/// For each system: the figures that are searched, the parameters that are, and the matches that are shown.
const MOST_SEARCHED: usize = 2_000;
const MOST_SHOWN: usize = 40;

fn system_title(system: System) -> String {
    t(&format!("project-{}", system.name()))
}

fn matches(search: &str, texts: [&str; 2]) -> bool {
    let text = texts.join(" ").to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

pub(super) fn parameter_title(project: &Project, path: &Path) -> String {
    match Scaling::of(path) {
        Some(scaling) => t(&format!("scaling.{}", scaling.name())),
        None => place_title(path, &project.root().place(path)),
    }
}

/// Three systems have enemies. Only those of Spawn go without their system's name.
pub(super) fn place_title(path: &Path, place: &Place) -> String {
    let is_enemies = path.names().nth(1) == Some("enemies");
    match System::of(path).filter(|system| is_enemies && *system != System::Spawn) {
        Some(system) => format!("{} › {}", system_title(system), wording::place(place)),
        None => wording::place(place),
    }
}

/// A value of a parameter, in full and with its unit.
pub(super) fn setting(project: &Project, path: &Path, value: f64) -> String {
    let declared = Project::declaration().at(path).and_then(|param| param.number().copied());
    let unit = Scaling::of(path).map(|_| Scaling::NUMBER).or(declared).map(|number| number.unit);
    unit.map_or_else(|| value.to_string(), |unit| Notation::of(project).exact(value, unit) + &suffix(unit))
}

#[component]
pub(super) fn FigurePicker(
    #[prop(into)] choose: Callback<FigureName>,
    #[prop(into)] close: Callback<()>,
) -> impl IntoView {
    let project = use_session().snapshot();
    let named = |figure: FigureName| (figures::title(&project, &figure), figure.to_string(), figure);
    let known =
        |system: &System| (*system, system.figures(&project).take(MOST_SEARCHED).map(named).collect::<Vec<_>>());
    let known: Vec<_> = System::ALL.iter().map(known).collect();

    let find = move |search: &str| {
        let group = |(system, own): &(System, Vec<(String, String, FigureName)>)| {
            let heading = system_title(*system);
            let found =
                own.iter().filter(|(title, dotted, _)| matches(search, [title, &format!("{heading} {dotted}")]));
            let option = |(title, _, figure): &(String, String, FigureName)| {
                let goal = goal_of(&project, figure).as_ref().map(figures::range);
                (figure.clone(), title.clone(), goal.unwrap_or_default())
            };
            let options = found.take(if search.is_empty() { MOST_SHOWN / 4 } else { MOST_SHOWN }).map(option).collect();
            (heading, options)
        };
        known.iter().map(group).collect()
    };
    view! { <Picker title=t("choose-figure") find choose=move |figure| choose.run(figure) close /> }
}

/// It offers the parameters that can bear on `figures`.
#[component]
pub(super) fn ParameterPicker(
    figures: Vec<FigureName>,
    #[prop(into)] choose: Callback<FreeParameter>,
    #[prop(into)] close: Callback<()>,
) -> impl IntoView {
    let project = use_session().snapshot();
    let of_system =
        move |system: System| figures.iter().filter(|own| own.system() == system).cloned().collect::<Vec<_>>();
    let named = |parameter: FreeParameter| (parameter_title(&project, &parameter.path), parameter);
    let known = |system: &System| {
        parameters_for(&project, &of_system(*system), "", MOST_SEARCHED).into_iter().map(named).collect::<Vec<_>>()
    };
    let known: Vec<_> = System::ALL.iter().map(known).collect();

    // Labels are known only here, and ids beyond the first parameters only to `core`.
    let find = move |search: &str| {
        let group = |(system, own): (&System, &Vec<(String, FreeParameter)>)| {
            let by_label =
                own.iter().filter(|(title, _)| matches(search, [title, ""])).map(|(_, parameter)| parameter.clone());
            let mut found: Vec<_> = by_label.take(MOST_SHOWN).collect();
            if found.is_empty() {
                found = parameters_for(&project, &of_system(*system), search, MOST_SHOWN);
            }
            let option = |parameter: FreeParameter| {
                let value = setting(&project, &parameter.path, parameter.value);
                (parameter.clone(), parameter_title(&project, &parameter.path), value)
            };
            (system_title(*system), found.into_iter().map(option).collect())
        };
        System::ALL.iter().zip(&known).map(group).collect()
    };
    view! { <Picker title=t("choose-parameter") find choose=move |parameter| choose.run(parameter) close /> }
}
