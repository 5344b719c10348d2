//! The curve's settings.

use ballast_core::budget::{GROWTHS, Growth, Ledger, Line};
use ballast_core::editor::Edit;
use ballast_core::math::{significant, tidy};
use ballast_core::param::{Json, Path, intern};
use ballast_core::project::Project;
use leptos::prelude::*;
use serde_json::json;

use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::pages::budget::side::SideState;
use crate::widgets::controls::Select;
use crate::widgets::curve::{CurvePanel, EditedCurve};
use crate::widgets::entry::LabelledEntry;
use crate::widgets::field::{Field, MapFields, NameField, take_wanted_focus};
use crate::widgets::typed::read_plain;

impl SideState {
    /// A straight line through the middle of the entries' budgets, to start from.
    fn first_curve(self) -> Json {
        let rows = &self.comparison.get().rows;
        let mut slopes: Vec<_> =
            rows.iter().filter_map(|row| Some(row.budget? / row.x?)).filter(|slope| slope.is_normal()).collect();
        slopes.sort_by(f64::total_cmp);
        let slope = slopes.get(slopes.len() / 2).map_or(10.0, |slope| significant(*slope, 2));
        json!({"by": self.ledger.get().rung, "growth": "linear", "base": slope, "rate": slope})
    }
}

#[component]
pub(super) fn GrowthSettings(side: SideState) -> impl IntoView {
    let (session, path) = (side.session, move || side.path(Ledger::curve));
    let curve = Memo::new(move |_| side.ledger.read().curve.clone());
    let by = Memo::new(move |_| curve.get().map(|curve| curve.by));
    let kind = Memo::new(move |_| curve.get().filter(|curve| !curve.by.is_empty()).map(|curve| curve.growth));
    take_wanted_focus(session, path(), "add-curve".into());
    take_wanted_focus(session, path().field(Growth::growth), "growth".into());

    let param = Project::declaration().at(&path().field(Growth::growth))?;
    let options = Signal::stored(wording::choices(param, GROWTHS));
    let convert = move |kind: String| {
        let xs = side.state.budget.get_untracked().rungs(side.id);
        if let Some(curve) = curve.get_untracked() {
            session.dispatch_or_tell(&Edit::Set(path(), curve.converted(&kind, &xs)));
        }
    };
    let label = move |id: &'static str| {
        Signal::derive(move || tr!(id, name = side.column_title(&by.get().unwrap_or_default())))
    };

    let points = session.held_while_dragging(move || {
        let Some(Growth { by, values, .. }) = curve.get() else { return Vec::new() };
        let mut names: Vec<_> = match curve.get().as_ref().and_then(Line::new) {
            Some(Line::Table(points)) => points.iter().map(|point| point.0).collect(),
            _ => Vec::new(),
        };
        names.extend(side.categories(&by).into_iter().filter(|name| values.get(name).is_none()));
        let label = |name: &str| side.value_label(&by, name).unwrap_or_else(|| format!("{by} {name}"));
        names.into_iter().take(200).map(|name| (intern(name), label(name))).collect()
    });
    let numbers = move |kind: String| match kind.as_str() {
        "linear" => view! {
            <Field path=path().field(Growth::base) label=label("growth-at-one") />
            <Field path=path().field(Growth::rate) label=label("growth-per") />
        }
        .into_any(),
        "exponential" => view! {
            <Field path=path().field(Growth::base) label=label("growth-at-one") />
            {move || view! { <Percentage path=path().field(Growth::rate) label=label("growth-per").get() /> }}
        }
        .into_any(),
        "table" => view! { <MapFields path=path().field(Growth::values) names=points /> }.into_any(),
        _ => EditedCurve::new(session, path().field(Growth::free))
            .filter(|_| kind == "free")
            .map(|curve| {
                let range = move || curve.curve.get().map_or((1.0, 5.0), |curve| curve.x_range());
                view! { <CurvePanel curve range /> }
            })
            .into_any(),
    };
    let add = move || {
        view! {
            <p class="hint">{t("no-growth")}</p>
            <button
                id="add-curve"
                class="wide"
                on:click=move |_| _ = session.dispatch_or_tell(&Edit::Set(path(), untrack(|| side.first_curve())))
            >
                {t("add-growth")}
            </button>
        }
    };

    Some(view! {
        <Show when=move || by.read().is_some() fallback=add>
            <NameField path=path().field(Growth::by) options=move || side.column_options("group-median") />
            <div class="field" hidden=move || kind.read().is_none()>
                <label for="growth" data-tip=wording::help(param)>
                    {wording::label(param)}
                </label>
                <Select id="growth" options value=move || kind.get().unwrap_or_default() choose=convert />
            </div>
            <For each=move || kind.get() key=Clone::clone children=numbers />
        </Show>
    })
}

/// A rate that is a plain number for a line, and a share for an exponential.
#[component]
fn Percentage(path: Path, label: String) -> impl IntoView {
    let (session, path) = (crate::session::use_session(), StoredValue::new(path));
    take_wanted_focus(session, path.get_value(), "growth-rate".into());
    let shown =
        session.paced(move || session.read(&path.read_value(), |rate| rate.number()).map(|rate| tidy(rate * 100.0)));
    let set = move |shown: f64| {
        let edit = Edit::number(path.get_value(), tidy(shown / 100.0));
        session.dispatch(&edit).map_err(|refusal| wording::reason(&refusal.reason, Default::default()))
    };
    view! {
        <LabelledEntry
            id="growth-rate"
            label
            suffix="%".into()
            value=move || shown.get().map(grouped).unwrap_or_default()
            commit=move |text: String| set(read_plain(&text)?)
            step=move |steps: f64| _ = set(shown.get_untracked().unwrap_or(0.0) + steps)
        />
    }
}
