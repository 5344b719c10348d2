//! The edited curve's settings, and what stands out in it.

use ballast_core::curve::{Curve, NamedCurve, Oddity};
use leptos::prelude::*;

use super::compare::Comparison;
use super::editor::{Viewport, span_of};
use super::formula::FormulaPanel;
use crate::language::numbers::brief;
use crate::language::{t, tr};
use crate::session::free_curves;
use crate::widgets::curve::{CurvePanel, EditedCurve};
use crate::widgets::field::Field;
use crate::widgets::rows::RowActions;

#[component]
pub fn Inspector(curve: EditedCurve, view: Viewport) -> impl IntoView {
    let naming = curve.path().row_in(&free_curves()).map(|key| {
        view! {
            <section>
                <h2 class="group">{t("named_curve-curve")}</h2>
                <Field path=free_curves().row(key).field(NamedCurve::name) />
                <Field path=free_curves().row(key).field(NamedCurve::id) />
                <div class="actions">
                    <RowActions list=free_curves() keys=vec![key] can_move=true />
                </div>
            </section>
        }
    });
    view! {
        <aside class="inspector" aria-label=t("inspector")>
            <div class="pane settings">
                {naming} <section>
                    <h2 class="group">{t("curve-keys")}</h2>
                    <CurvePanel curve range=move || view.surface.plot.get().x />
                    <Field path=curve.path().field(Curve::wrap_before) />
                    <Field path=curve.path().field(Curve::wrap_after) />
                </section> <FormulaPanel curve /> <Comparison curve />
            </div>
            <Oddities curve view />
        </aside>
    }
}

#[component]
fn Oddities(curve: EditedCurve, view: Viewport) -> impl IntoView {
    let item = move |oddity: Oddity| {
        let at = |x| curve.session.notation.get().brief(x, curve.x.unit);
        let text = match oddity {
            Oddity::Cliff { x, from, to } => tr!("oddity-cliff", x = at(x), from = brief(from), to = brief(to)),
            Oddity::Reversal { x, until, by } => {
                tr!("oddity-reversal", from = at(x), to = at(until), by = brief(by.abs()))
            }
        };
        let show = move |_| curve.curve.get_untracked().iter().for_each(|curve| view.show(curve, span_of(&oddity)));
        view! {
            <li>
                <button class="finding" on:click=show>
                    {text}
                </button>
            </li>
        }
    };
    let is_empty = move || view.oddities.read().is_empty();

    view! {
        <section class="findings oddities" aria-labelledby="oddities-title">
            <h2 id="oddities-title">{t("oddities")} <span class="count">{move || view.oddities.read().len()}</span></h2>
            <div class="pane" tabindex="-1">
                <p class="muted" hidden=move || !is_empty()>
                    {t("oddities-none")}
                </p>
                <div class="finding-group" hidden=is_empty>
                    <ul>{move || view.oddities.get().into_iter().map(item).collect_view()}</ul>
                </div>
            </div>
        </section>
    }
}
