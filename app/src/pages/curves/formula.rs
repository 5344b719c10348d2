//! Starting a curve from a formula.

use ballast_core::curve::{Family, Formula, Slider};
use ballast_core::editor::Edit;
use ballast_core::exchange::table::parse_number;
use ballast_core::math::{round_step, tidy};
use leptos::prelude::*;

use super::{domain, use_studio};
use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::widgets::chart::round_top;
use crate::widgets::controls::Select;
use crate::widgets::curve::EditedCurve;
use crate::widgets::entry::LabelledEntry;

pub fn family_label(family: Family) -> String {
    t(&format!("family-{}", family.name()))
}

/// The project holds only keys. A formula stays on show for as long as the curve is the one that it made.
#[derive(Clone, Copy)]
struct Workshop {
    curve: EditedCurve,
    tried: RwSignal<Vec<Formula>>,
    active: Memo<Option<Formula>>,
}

impl Workshop {
    const MOST_KEPT: usize = 20;

    fn edit(self, formula: Formula) -> Result<Edit, String> {
        let made = formula.curve().map_err(|reason| wording::reason(&reason, Default::default()))?;
        Ok(self.curve.edit_to(&made))
    }

    fn remember(self, formula: Formula, replaces_last: bool) {
        let mut tried = self.tried.write();
        if replaces_last {
            tried.pop();
        } else if tried.len() == Self::MOST_KEPT {
            tried.remove(0);
        }
        tried.push(formula);
    }

    fn apply(self, formula: Formula) -> Result<(), String> {
        let (edit, session) = (self.edit(formula)?, self.curve.session);
        self.curve.leave_ghost();
        session.dispatch(&edit).map_err(|refusal| wording::refusal(&refusal, session.notation.get_untracked()))?;
        self.curve.select_one(None);
        self.remember(formula, false);
        Ok(())
    }

    /// A slider's whole movement is one undo step.
    fn slide(self, formula: Formula) {
        let is_under_way = untrack(|| self.curve.session.is_dragging());
        if let Ok(edit) = self.edit(formula) {
            if !is_under_way {
                self.curve.leave_ghost();
            }
            self.curve.session.preview(&edit);
            self.remember(formula, is_under_way);
        }
    }
}

#[component]
pub fn FormulaPanel(curve: EditedCurve) -> impl IntoView {
    let session = curve.session;
    let tried = use_studio().tried;
    let active = Memo::new(move |_| {
        let present = curve.curve.get()?;
        let is_present =
            |formula: &&Formula| formula.curve().is_ok_and(|made| made.keys.iter().eq(present.keys.iter()));
        let depth = if session.is_dragging() { 1 } else { Workshop::MOST_KEPT };
        tried.read().iter().rev().take(depth).find(is_present).copied()
    });
    let workshop = Workshop { curve, tried, active };
    let (family, error) = (Memo::new(move |_| active.get().map(|formula| formula.family)), RwSignal::new(None));

    let choose = move |name: String| {
        let (Some(family), Some(present)) =
            (Family::ALL.iter().find(|family| family.name() == name), curve.curve.get_untracked())
        else {
            return;
        };
        let (from, to) = domain(&session.snapshot(), &curve.path());
        let end = |x: f64| (x, tidy(present.spline().at(x)));
        error.set(workshop.apply(Formula::new(*family, end(from), end(if to > from { to } else { from + 1.0 }))).err());
    };
    let families = Family::ALL.iter().map(|family| (family.name().to_owned(), family_label(*family)));
    let options: Vec<_> = [(String::new(), t("choose-formula"))].into_iter().chain(families).collect();

    let controls = move |family: Family| {
        view! {
            <End workshop id="formula-from-x" is_x=true part=|formula| &mut formula.from.0 />
            <End workshop id="formula-from-y" is_x=false part=|formula| &mut formula.from.1 />
            <End workshop id="formula-to-x" is_x=true part=|formula| &mut formula.to.0 />
            <End workshop id="formula-to-y" is_x=false part=|formula| &mut formula.to.1 />
            {family
                .bend()
                .map(|slider| {
                    view! {
                        <Knob
                            workshop
                            slider
                            id="formula-bend"
                            label=t(&format!("family-{}.bend", family.name()))
                            part=|formula| &mut formula.bend
                        />
                    }
                })}
            {family
                .middle()
                .map(|slider| {
                    view! {
                        <Knob
                            workshop
                            slider
                            id="formula-middle"
                            label=t("formula-middle")
                            part=|formula| &mut formula.middle
                        />
                    }
                })}
            <p class="equation">{move || active.get().map(|formula| formula.equation())}</p>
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
                    value=Signal::derive(move || family.get().map_or("", Family::name).to_owned())
                />
                {move || {
                    error
                        .get()
                        .map(|error| {
                            view! {
                                <p class="field-error" role="alert">
                                    {error}
                                </p>
                            }
                        })
                }}
            </div>
            <For each=move || family.get() key=|family| *family children=controls />
        </section>
    }
}

/// One coordinate of an end. Its value also has a slider, from zero to twice the greater end.
#[component]
fn End(workshop: Workshop, id: &'static str, is_x: bool, part: fn(&mut Formula) -> &mut f64) -> impl IntoView {
    let (notation, unit) =
        (workshop.curve.session.notation, if is_x { workshop.curve.x.unit } else { workshop.curve.y.unit });
    let value = Signal::derive(move || {
        workshop.active.get().map(|mut formula| notation.get().exact(*part(&mut formula), unit)).unwrap_or_default()
    });
    let commit = move |text: String| {
        let Some(mut formula) = workshop.active.get_untracked() else { return Ok(()) };
        let typed = parse_number(&text).ok_or_else(|| tr!("typed-not-a-number", text = text.as_str()))?;
        *part(&mut formula) = notation.get_untracked().stored(typed, unit);
        workshop.apply(formula)
    };
    let slider = workshop.curve.session.held_while_dragging(move || {
        let formula = workshop.active.get().filter(|_| !is_x)?;
        let max = round_top(formula.from.1.abs().max(formula.to.1.abs()) * 2.0);
        let min = if formula.from.1.min(formula.to.1) < 0.0 { -max } else { 0.0 };
        Some(Slider { min, max, step: round_step(max / 400.0), default: 0.0 })
    });
    view! {
        <LabelledEntry id label=t(id) value commit />
        {(!is_x).then(|| view! { <Range workshop slider label=t(id) part /> })}
    }
}

#[component]
fn Knob(
    workshop: Workshop,
    slider: Slider,
    id: &'static str,
    label: String,
    part: fn(&mut Formula) -> &mut f64,
) -> impl IntoView {
    let value = Signal::derive(move || {
        workshop.active.get().map(|mut formula| grouped(*part(&mut formula))).unwrap_or_default()
    });
    let commit = move |text: String| {
        let Some(mut formula) = workshop.active.get_untracked() else { return Ok(()) };
        let typed = parse_number(&text).filter(|typed| (slider.min..=slider.max).contains(typed));
        *part(&mut formula) = typed.ok_or_else(|| {
            tr!("refused-out-of-range", value = text.as_str(), min = grouped(slider.min), max = grouped(slider.max))
        })?;
        workshop.apply(formula)
    };
    view! {
        <LabelledEntry id label=label.clone() value commit />
        <Range workshop slider=Some(slider) label part />
    }
}

#[component]
fn Range(
    workshop: Workshop,
    #[prop(into)] slider: Signal<Option<Slider>>,
    label: String,
    part: fn(&mut Formula) -> &mut f64,
) -> impl IntoView {
    let on_input = move |event| {
        if let (Some(mut formula), Ok(value)) = (workshop.active.get_untracked(), event_target_value(&event).parse()) {
            *part(&mut formula) = value;
            workshop.slide(formula);
        }
    };
    let end = move || workshop.curve.session.end_drag(true);
    view! {
        <input
            type="range"
            aria-label=label
            min=move || slider.get().map(|slider| slider.min)
            max=move || slider.get().map(|slider| slider.max)
            step=move || slider.get().map(|slider| slider.step)
            prop:value=move || slider.get().and(workshop.active.get()).map_or(0.0, |mut formula| *part(&mut formula))
            on:input=on_input
            on:change=move |_| end()
            on:pointerup=move |_| end()
            on:blur=move |_| end()
        />
    }
}
