//! Starting a curve from a formula.

use ballast_core::curve::{Curve, Family, Formula, Slider};
use ballast_core::exchange::table::parse_number;
use ballast_core::math::{round_step, tidy};
use leptos::prelude::*;

use super::{named, use_curves_state};
use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::session::domain;
use crate::widgets::chart::round_top;
use crate::widgets::controls::{Checkbox, Select, alert};
use crate::widgets::curve::EditedCurve;
use crate::widgets::entry::LabelledEntry;
use crate::widgets::typed::read_plain;

/// One of a formula's numbers.
type Part = fn(&mut Formula) -> &mut f64;

/// A formula, with the curve that it made.
#[derive(Clone)]
pub struct Tried {
    formula: Formula,
    /// Whether it has the keys that give every row of the table, and not only a few.
    is_exact: bool,
    made: Curve,
}

/// The project holds only keys. A formula stays on show for as long as the curve is the one that it made.
#[derive(Clone, Copy)]
struct FormulaEditor {
    curve: EditedCurve,
    tried: RwSignal<Vec<Tried>>,
    active: Memo<Option<Formula>>,
    is_exact: Memo<bool>,
}

impl FormulaEditor {
    const MOST_KEPT: usize = 20;

    fn make(self, formula: Formula, is_exact: bool) -> Result<Tried, String> {
        let step = untrack(|| named(self.curve.session, &self.curve.path())).and_then(|named| named.step);
        let made = if is_exact { formula.exact_curve(step) } else { formula.curve() };
        let made = made.map_err(|reason| wording::reason(&reason, Default::default()))?;
        let made = self.curve.curve.get_untracked().iter().fold(made, Curve::wrapped_like);
        Ok(Tried { formula, is_exact, made })
    }

    fn remember(self, latest: Tried, replaces_last: bool) {
        let mut tried = self.tried.write();
        if replaces_last {
            tried.pop();
        } else if tried.len() == Self::MOST_KEPT {
            tried.remove(0);
        }
        tried.push(latest);
    }

    fn apply(self, formula: Formula) -> Result<(), String> {
        self.apply_as(formula, self.is_exact.get_untracked())
    }

    fn apply_as(self, formula: Formula, is_exact: bool) -> Result<(), String> {
        let (tried, session) = (self.make(formula, is_exact)?, self.curve.session);
        let edit = self.curve.edit_to(&tried.made);
        self.curve.leave_ghost();
        session.dispatch(&edit).map_err(|refusal| wording::refusal(&refusal, session.notation.get_untracked()))?;
        self.curve.select_one(None);
        self.remember(tried, false);
        Ok(())
    }

    /// A slider's whole movement is one undo step.
    fn slide(self, formula: Formula) {
        let is_under_way = untrack(|| self.curve.session.is_dragging());
        if let Ok(tried) = self.make(formula, self.is_exact.get_untracked()) {
            if !is_under_way {
                self.curve.leave_ghost();
            }
            self.curve.session.preview(&self.curve.edit_to(&tried.made));
            self.remember(tried, is_under_way);
        }
    }
}

#[component]
pub fn FormulaPanel(curve: EditedCurve) -> impl IntoView {
    let session = curve.session;
    let tried = use_curves_state().tried;
    let found = Memo::new(move |_| {
        let present = curve.curve.get()?;
        let is_present = |tried: &&Tried| tried.made.keys.iter().eq(present.keys.iter());
        tried.read().iter().rev().find(is_present).map(|tried| (tried.formula, tried.is_exact))
    });
    // A free-standing curve is read by its table, and a system's is shaped by hand.
    let is_free = untrack(|| named(session, &curve.path())).is_some();
    let is_exact = Memo::new(move |_| found.get().map_or(is_free, |(_, is_exact)| is_exact));
    let active = Memo::new(move |_| found.get().map(|(formula, _)| formula));
    let editor = FormulaEditor { curve, tried, active, is_exact };
    let (family, error) = (Memo::new(move |_| active.get().map(|formula| formula.family)), RwSignal::new(None));

    let choose = move |name: String| {
        let (Some(family), Some(present)) = (Family::parse(&name), curve.curve.get_untracked()) else { return };
        let (from, to) = domain(&session.snapshot(), &curve.path());
        let end = |x: f64| (x, tidy(present.spline().at(x)));
        error.set(editor.apply(Formula::new(family, end(from), end(if to > from { to } else { from + 1.0 }))).err());
    };
    let set_exact =
        move |is_on| error.set(active.get_untracked().and_then(|formula| editor.apply_as(formula, is_on).err()));
    let families = Family::ALL.iter().map(|family| (family.name().to_owned(), wording::family(*family)));
    let options: Vec<_> = [(String::new(), t("choose-formula"))].into_iter().chain(families).collect();

    let knob = move |slider: Option<Slider>, id, label: &str, part: Part| {
        slider.map(|slider| view! { <Knob editor slider id label=t(label) part /> })
    };
    let exactness = move || {
        view! {
            <div data-tip=t("formula-exact.help")>
                <Checkbox label=t("formula-exact") checked=is_exact change=set_exact />
            </div>
        }
    };
    let controls = move |family: Family| {
        view! {
            <End editor id="formula-from-x" is_x=true part=|formula| &mut formula.from.0 />
            <End editor id="formula-from-y" is_x=false part=|formula| &mut formula.from.1 />
            <End editor id="formula-to-x" is_x=true part=|formula| &mut formula.to.0 />
            <End editor id="formula-to-y" is_x=false part=|formula| &mut formula.to.1 />
            {knob(family.bend(), "formula-bend", &format!("family-{}.bend", family.name()), |own| &mut own.bend)}
            {knob(family.middle(), "formula-middle", "formula-middle", |own| &mut own.middle)}
            <p class="equation">{move || active.get().map(|formula| formula.equation())}</p>
            {family.bend().map(|_| exactness())}
        }
    };
    view! {
        <section>
            <h2 class="group">{t("formula")}</h2>
            <div class="field">
                <label for="family">{t("start-from")}</label>
                <Select
                    id="family"
                    help=t("start-from.help")
                    options
                    choose
                    value=move || family.get().map_or("", Family::name).to_owned()
                />
                {move || error.get().map(alert)}
            </div>
            <For each=move || family.get() key=|family| *family children=controls />
        </section>
    }
}

/// One coordinate of an end. Its value also has a slider, from zero to twice the greater end.
#[component]
fn End(editor: FormulaEditor, id: &'static str, is_x: bool, part: Part) -> impl IntoView {
    let (notation, unit) =
        (editor.curve.session.notation, if is_x { editor.curve.x.unit } else { editor.curve.y.unit });
    let value = move || {
        editor.active.get().map(|mut formula| notation.get().exact(*part(&mut formula), unit)).unwrap_or_default()
    };
    let commit = move |text: String| {
        let Some(mut formula) = editor.active.get_untracked() else { return Ok(()) };
        let typed = read_plain(&text)?;
        *part(&mut formula) = notation.get_untracked().stored(typed, unit);
        editor.apply(formula)
    };
    let slider = editor.curve.session.held_while_dragging(move || {
        let formula = editor.active.get().filter(|_| !is_x)?;
        let max = round_top(formula.from.1.abs().max(formula.to.1.abs()) * 2.0);
        let min = if formula.from.1.min(formula.to.1) < 0.0 { -max } else { 0.0 };
        Some(Slider { min, max, step: round_step(max / 400.0), default: 0.0 })
    });
    view! {
        <LabelledEntry id label=t(id) value commit />
        {(!is_x).then(|| view! { <Range editor slider label=t(id) part /> })}
    }
}

#[component]
fn Knob(editor: FormulaEditor, slider: Slider, id: &'static str, label: String, part: Part) -> impl IntoView {
    let value = move || editor.active.get().map(|mut formula| grouped(*part(&mut formula))).unwrap_or_default();
    let commit = move |text: String| {
        let Some(mut formula) = editor.active.get_untracked() else { return Ok(()) };
        let typed = parse_number(&text).filter(|typed| (slider.min..=slider.max).contains(typed));
        *part(&mut formula) = typed.ok_or_else(|| {
            tr!("refused-out-of-range", value = text.as_str(), min = grouped(slider.min), max = grouped(slider.max))
        })?;
        editor.apply(formula)
    };
    view! {
        <LabelledEntry id label=label.clone() value commit />
        <Range editor slider=Some(slider) label part />
    }
}

#[component]
fn Range(
    editor: FormulaEditor,
    #[prop(into)] slider: Signal<Option<Slider>>,
    label: String,
    part: Part,
) -> impl IntoView {
    let on_input = move |event| {
        if let (Some(mut formula), Ok(value)) = (editor.active.get_untracked(), event_target_value(&event).parse()) {
            *part(&mut formula) = value;
            editor.slide(formula);
        }
    };
    let end = move || editor.curve.session.end_drag(true);
    view! {
        <input
            type="range"
            aria-label=label
            min=move || slider.get().map(|slider| slider.min)
            max=move || slider.get().map(|slider| slider.max)
            step=move || slider.get().map(|slider| slider.step)
            prop:value=move || slider.get().and(editor.active.get()).map_or(0.0, |mut formula| *part(&mut formula))
            on:input=on_input
            on:change=move |_| end()
            on:pointerup=move |_| end()
            on:blur=move |_| end()
        />
    }
}
