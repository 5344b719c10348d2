//! A curve, multipliers, a tolerance and costs that are proposed from the entries.

use ballast_core::budget::{Fit, FitGrowth, FitOptions, FitRefusal, Ledger};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::Footer;
use super::fit_stats::CountedStats;
use crate::language::numbers::{grouped, percent, tick};
use crate::language::{t, tr};
use crate::pages::budget::side::SideState;
use crate::session::{Inquiry, set_all};
use crate::widgets::controls::{Checkbox, LabelledSelect, alert};
use crate::widgets::field::NameField;

#[component]
pub(super) fn Fitting(side: SideState) -> impl IntoView {
    let (state, error) = (side.state, RwSignal::new(None));
    let options = RwSignal::new(FitOptions::default());
    let inquiry = Inquiry::new(
        Memo::new(move |_| Some((state.budget.get(), options.get()))),
        move |(budget, options)| {
            Some((side.state.reviewer.input.of(budget), Request::FitBudget(side.id, options.clone())))
        },
        |reply| if let Reply::BudgetFit(fit) = reply { Some(*fit) } else { None },
    );
    let is_busy = Memo::new(move |_| !inquiry.is_current.get());
    let outcome = Memo::new(move |_| {
        let describe = |fault: FitRefusal| {
            let name = if let FitRefusal::FieldUnusable(name) = &fault { name.as_str() } else { "" };
            tr!(&format!("fit-fault-{}", fault.name()), name = name)
        };
        let failure = inquiry.failure.get().map(|failure| Err(failure.message()));
        failure.or_else(|| Some((*inquiry.answer.get()?).clone().map_err(describe)))
    });

    // The list's values are positions, as any text could be a field's name.
    let fields = side.fields.get().into_iter().map(|(name, title)| (Some(name.to_owned()), title));
    let choices: Vec<_> =
        [(None, t("fit-best"))].into_iter().chain(fields).chain([(Some(String::new()), t("group-median"))]).collect();
    let labels: Vec<_> =
        choices.iter().enumerate().map(|(index, (_, label))| (index.to_string(), label.clone())).collect();
    let choices = StoredValue::new(choices);
    let chosen =
        move || choices.read_value().iter().position(|(by, _)| *by == options.read().by).unwrap_or(0).to_string();
    let choose = move |index: String| {
        options.write().by = index.parse().ok().and_then(|index: usize| choices.read_value().get(index)?.0.clone())
    };

    // The stats, the group and the price are edited in the dialog, and stay only with the fit.
    side.session.begin_trial(move || state.task.set(None));

    let confirm = move |()| {
        if let Some(Ok(fit)) = outcome.get_untracked() {
            let edit = set_all(fit.changes(&state.budget.get_untracked()));
            if state.conclude(&edit, t("fit-budget.done"), error) {
                side.session.end_trial(true);
            }
        }
    };
    let has_costs = side.ledger.read().stats.iter().any(|stat| stat.cost.is_some());
    view! {
        <div class="task wide-task">
            <div class="choices">
                <LabelledSelect id="fit-by" label=t("growth-by") options=labels value=chosen choose />
                {[Ledger::group, Ledger::price]
                    .map(|name| view! { <NameField path=side.path(name) options=side.column_options("none") /> })}
                <div hidden=!has_costs>
                    <Checkbox
                        label=t("fit-costs-too")
                        checked=move || options.read().refit_costs
                        change=move |is_on| options.write().refit_costs = is_on
                    />
                </div>
            </div>
            <div class="fit-proposal" aria-busy=move || is_busy.get().to_string()>
                <CountedStats side fit=Signal::derive(move || outcome.get()?.ok()) />
                {move || match outcome.get() {
                    None => view! { <p role="status">{t("fitting")}</p> }.into_any(),
                    Some(Err(cause)) => alert(cause),
                    Some(Ok(fit)) => untrack(|| (proposal(side, &fit), outliers(side, &fit)).into_any()),
                }}
            </div>
        </div>
        <Footer
            label=t("fit-budget.confirm")
            is_ready=move || !is_busy.get() && matches!(*outcome.read(), Some(Ok(_)))
            confirm
            error
        />
    }
}

fn proposal(side: SideState, fit: &Fit) -> impl IntoView + use<> {
    let pairs = |values: &[(String, f64)]| {
        values.iter().map(|(name, value)| format!("{name}: {}", tick(*value))).collect::<Vec<_>>().join(", ")
    };
    let (base, rate, name) = (tick(fit.base.unwrap_or(0.0)), fit.rate.unwrap_or(0.0), fit.by.as_str());
    let curve = match fit.growth {
        FitGrowth::Linear => tr!("fit-linear", name = name, base = base, rate = tick(rate)),
        FitGrowth::Exponential => tr!(
            "fit-exponential",
            name = name,
            base = base,
            rate = format!("{}%", tick(ballast_core::math::tidy(rate * 100.0)))
        ),
        FitGrowth::Table => tr!("fit-table", name = name, values = pairs(&fit.values)),
        FitGrowth::Median => t("fit-median"),
    };

    let mut parts = vec![(t("growth"), curve)];
    parts.extend(
        fit.multipliers.iter().map(|own| (tr!("fit-multiplier", name = own.field.as_str()), pairs(&own.values))),
    );
    let [within, all] = [fit.within, fit.compared].map(|count| grouped(count as f64));
    parts.push((
        t("budget-tolerance"),
        tr!("fit-tolerance", tolerance = percent(fit.tolerance), within = within, all = all),
    ));

    let together = fit.together.iter().map(|(first, second)| {
        view! {
            <p class="question">
                {tr!("fit-together", first = side.column_title(first), second = side.column_title(second))}
            </p>
        }
    });
    let parts = parts.into_iter().map(|(title, text)| (view! { <dt>{title}</dt> }, view! { <dd>{text}</dd> }));
    view! {
        <div>
            <dl>{parts.collect_view()}</dl>
            {together.collect_view()}
        </div>
    }
}

fn outliers(side: SideState, fit: &Fit) -> impl IntoView + use<> {
    let lines = fit.outliers.iter().map(|outlier| {
        let (class, sign) = if outlier.ratio > 1.0 { ("over", "▲") } else { ("under", "▼") };
        view! {
            <tr>
                <th scope="row">{side.entry_title(outlier.key)}</th>
                <td class=class>{format!("{sign} {}", percent(outlier.ratio))}</td>
            </tr>
        }
    });
    view! {
        <div class="pane" tabindex="0" role="region" aria-label=t("report-outliers")>
            <h3>{t(if fit.outliers.is_empty() { "fit-no-outliers" } else { "fit-outliers" })}</h3>
            <table class="plain">
                <tbody>{lines.collect_view()}</tbody>
            </table>
        </div>
    }
}
