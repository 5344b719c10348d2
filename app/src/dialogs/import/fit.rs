//! Two pasted columns, as they are or as a curve that fits them.

use ballast_core::curve::{Curve, FormulaFit, KeyFit, Points};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::TableInstead;
use super::curves::{Arrival, CurvePreview, parse};
use crate::language::numbers::{brief, grouped};
use crate::language::{t, tr, wording};
use crate::platform::pool::{Failure, Ticket};
use crate::session::{Shared, use_inbox};
use crate::widgets::controls::radio_for;
use crate::widgets::entry::LabelledEntry;
use crate::widgets::typed::read_percentage;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    EveryValue,
    FewestKeys,
    /// By its place among the fits.
    Formula(usize),
}

#[component]
pub(super) fn FitImport(points: Shared<Points>) -> impl IntoView {
    let inbox = use_inbox();
    let name = points.name.clone().unwrap_or_else(|| untrack(|| inbox.stem()));
    let (step, kept) = (points.step(), points.curve());
    let refusal = kept.as_ref().err().map(|refusal| wording::reason(&refusal.reason, Default::default()));
    let points = Signal::stored(points.points.clone());
    let (least, most) = points
        .read_untracked()
        .iter()
        .fold((f64::MAX, f64::MIN), |(least, most), (_, y)| (least.min(*y), most.max(*y)));

    // In percent of the values' range.
    let (tolerance, choice) = (RwSignal::new(1.0), RwSignal::new(Choice::EveryValue));
    let fits = RwSignal::new(None::<Result<(KeyFit, Vec<FormulaFit>), String>>);
    let is_fitting = RwSignal::new(true);
    Effect::new(move |_: Option<Ticket>| {
        is_fitting.set(true);
        inbox.ask(
            Request::Fit { points: points.get(), tolerance: (most - least) * tolerance.get() / 100.0 },
            move |reply| {
                is_fitting.try_set(false);
                fits.try_set(Some(match reply {
                    Ok(Reply::Fit(keys, formulas)) => Ok((keys, formulas)),
                    _ => Err(Failure.message()),
                }));
            },
        )
    });

    let curve = Memo::new(move |_| -> Option<Curve> {
        match choice.get() {
            Choice::EveryValue => kept.clone().ok(),
            Choice::FewestKeys => parse(&fits.get()?.ok()?.0.curve),
            Choice::Formula(index) => fits.get()?.ok()?.1.get(index)?.formula.exact_curve(step).ok(),
        }
    });
    let option = move |index: Choice, label: String, detail: String| {
        view! {
            <li>
                {radio_for(index, choice, "fit", label)}
                <p class="hint">{detail}</p>
            </li>
        }
    };
    let options = move || match fits.get() {
        None => view! { <li role="status">{t("fitting")}</li> }.into_any(),
        Some(Err(cause)) => view! {
            <li class="field-error" role="alert">
                {cause}
            </li>
        }
        .into_any(),
        Some(Ok((keys, formulas))) => {
            let worst = |error| tr!("worst-error", error = brief(error));
            let formulas = formulas.iter().enumerate().map(|(index, fit)| {
                let family = wording::family(fit.formula.family);
                let label = if index == 0 { tr!("best-formula", name = family) } else { family };
                option(Choice::Formula(index), label, format!("{}\n{}", fit.formula.equation(), worst(fit.error)))
            });
            let fewest = option(Choice::FewestKeys, tr!("fewest-keys", count = keys.keys), worst(keys.error));
            (fewest, formulas.collect_view()).into_any()
        }
    };
    let commit = move |text: String| {
        tolerance.set(read_percentage(&text)?);
        choice.set(Choice::FewestKeys);
        Ok(())
    };

    view! {
        <div class="import curve-import">
            <div class="found">
                <p class="muted">{tr!("points-read", count = points.read_untracked().len())}</p>
                <ul>{option(Choice::EveryValue, t("every-value"), refusal.unwrap_or_else(|| t("every-value.help")))}</ul>
                <LabelledEntry
                    id="tolerance"
                    label=t("tolerance")
                    help=t("tolerance.help")
                    suffix=t("of-range")
                    commit
                    value=move || grouped(tolerance.get())
                />
                <ul aria-busy=move || is_fitting.get().to_string()>{options}</ul>
                <TableInstead />
            </div>
            <CurvePreview curve points />
        </div>
        <Arrival step curves=Memo::new(move |_| {
            curve.get().filter(|_| choice.get() == Choice::EveryValue || !is_fitting.get()).map(|curve| (name.clone(), curve)).into_iter().collect()
        }) />
    }
}
