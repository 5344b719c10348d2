//! Two pasted columns, and the curves that fit them.

use ballast_core::curve::{Curve, FormulaFit, KeyFit, Points, PointsError};
use ballast_core::exchange::table::parse_number;
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::curves::{Arrival, CurvePreview, parse};
use super::{TableInstead, use_inbox};
use crate::language::numbers::{brief, grouped};
use crate::language::{t, tr, wording};
use crate::pages::curves::family_label;
use crate::platform::pool::Ticket;
use crate::session::Shared;
use crate::widgets::controls::Radio;
use crate::widgets::entry::LabelledEntry;

pub(super) fn describe(error: &PointsError) -> String {
    match error {
        PointsError::TooFew => t("points-too-few"),
        PointsError::TooMany { most } => tr!("table-too-many-rows", most = grouped(*most as f64)),
        PointsError::TooManyColumns { count } => tr!("points-too-many-columns", count = count),
        PointsError::NotANumber { line, text } => tr!("flaw-bad-number", line = line, text = text.as_str()),
        PointsError::OutOfOrder { line } => tr!("points-out-of-order", line = line),
    }
}

#[component]
pub(super) fn FitImport(points: Shared<Points>) -> impl IntoView {
    let inbox = use_inbox();
    let name = points.name.clone().unwrap_or_else(|| untrack(|| inbox.stem()));
    let points = Signal::stored(points.points.clone());
    let (least, most) = points
        .read_untracked()
        .iter()
        .fold((f64::MAX, f64::MIN), |(least, most), (_, y)| (least.min(*y), most.max(*y)));

    // In percent of the values' range. `None` chooses the keys, and a number that formula.
    let (tolerance, choice) = (RwSignal::new(1.0), RwSignal::new(None::<usize>));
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
                    Ok(_) => Err(t("workers-broken")),
                    Err(failure) => Err(wording::failure(failure)),
                }));
            },
        )
    });

    let curve = Memo::new(move |_| -> Option<Curve> {
        let (keys, formulas) = fits.get()?.ok()?;
        choice.get().map_or_else(|| parse(&keys.curve), |index| formulas.get(index)?.formula.curve().ok())
    });
    let option = move |index: Option<usize>, label: String, detail: String| {
        view! {
            <li>
                <Radio
                    group="fit"
                    label
                    is_on=Signal::derive(move || choice.get() == index)
                    choose=move |()| choice.set(index)
                />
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
            let formulas = formulas.iter().enumerate().map(|(index, fit)| {
                let label = if index == 0 {
                    tr!("best-formula", name = family_label(fit.formula.family))
                } else {
                    family_label(fit.formula.family)
                };
                option(
                    Some(index),
                    label,
                    format!("{}\n{}", fit.formula.equation(), tr!("worst-error", error = brief(fit.error))),
                )
            });
            (
                option(None, tr!("fewest-keys", count = keys.keys), tr!("worst-error", error = brief(keys.error))),
                formulas.collect_view(),
            )
                .into_any()
        }
    };
    let commit = move |text: String| {
        let typed = parse_number(&text).filter(|typed| (0.0..=100.0).contains(typed));
        typed
            .map(|typed| tolerance.set(typed))
            .ok_or_else(|| tr!("refused-out-of-range", value = text.as_str(), min = "0%", max = "100%"))
    };

    view! {
        <div class="import curve-import">
            <div class="found">
                <p class="muted">{tr!("points-read", count = points.read_untracked().len())}</p>
                <LabelledEntry
                    id="tolerance"
                    label=t("tolerance")
                    help=t("tolerance.help")
                    suffix=t("of-range")
                    commit
                    value=Signal::derive(move || grouped(tolerance.get()))
                />
                <ul aria-busy=move || is_fitting.get().to_string()>{options}</ul>
                <TableInstead />
            </div>
            <CurvePreview curve points />
        </div>
        <Arrival curves=Memo::new(move |_| {
            curve.get().filter(|_| !is_fitting.get()).map(|curve| (name.clone(), curve)).into_iter().collect()
        }) />
    }
}
