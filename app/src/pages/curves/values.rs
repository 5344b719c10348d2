//! The curve's values at a regular step, with their differences and running total.

use ballast_core::curve::{Curve, NamedCurve, Rounding, Tabulation, ValueRow};
use ballast_core::exchange::table::{Value, write_delimited};
use ballast_core::math::{significant, to_places};
use ballast_core::param::Unit;
use ballast_core::project::Project;
use leptos::prelude::*;

use super::{named, use_curves_state};
use crate::language::numbers::{brief, grouped, tick};
use crate::language::{t, tr, wording};
use crate::platform::files::download_csv;
use crate::session::{Setting, domain, free_curves};
use crate::widgets::controls::LabelledSelect;
use crate::widgets::curve::EditedCurve;
use crate::widgets::entry::LabelledEntry;
use crate::widgets::field::Field;
use crate::widgets::typed::read_step;
use crate::widgets::viewport::VirtualRows;

/// This matches `style/curves.css`.
const ROW_HEIGHT: f64 = 22.0;
const HEADINGS: [&str; 4] = ["values-x", "key-y", "values-difference", "values-total"];

/// A free-standing curve keeps its step and rounding. For a system's curve they are only a way of looking.
#[derive(Clone, Copy)]
pub struct TableSettings {
    curve: EditedCurve,
    step: RwSignal<Option<f64>>,
    rounding: RwSignal<Rounding>,
}

impl TableSettings {
    pub fn new(curve: EditedCurve) -> Self {
        let step =
            Setting::new(super::setting_name(curve, "step"), None).only(|own| own.is_none_or(|own: f64| own > 0.0));
        let rounding = Setting::new(super::setting_name(curve, "rounding"), Rounding::None);
        Self { curve, step: step.of_rows().signal(curve.session), rounding: rounding.of_rows().signal(curve.session) }
    }

    pub fn get(self) -> Tabulation {
        let (session, path) = (self.curve.session, self.curve.path());
        match named(session, &path) {
            Some(named) => named.tabulation(),
            None => Tabulation::new(domain(&session.project(), &path), self.step.get(), self.rounding.get()),
        }
    }
}

#[component]
pub fn Values(curve: EditedCurve, settings: TableSettings) -> impl IntoView {
    let (session, state) = (curve.session, use_curves_state());
    let table = session.paced(move || Some(curve.curve.get()?.values(settings.get())));
    let count = Memo::new(move |_| table.read().as_ref().map_or(0, |table| table.rows.len()));
    let window = VirtualRows::new(count.into(), ROW_HEIGHT);

    let as_text = move |separator| {
        let divisor = state.divisor.get_untracked().filter(|path| *path != curve.path());
        let below = divisor.and_then(|path| Some(session.snapshot().at(&path)?.record::<Curve>()?.spline()));
        let headings =
            HEADINGS.into_iter().chain(below.as_ref().map(|_| "values-ratio")).map(|heading| Value::Text(t(heading)));
        let rows = table.get_untracked().into_iter().flat_map(|table| table.rows).map(|row| {
            let ratio = below.as_ref().map(|below| Some(row.value / below.at(row.x)).filter(|ratio| ratio.is_finite()));
            let numbers = [Some(row.x), Some(row.value), row.difference, Some(row.total)].into_iter().chain(ratio);
            numbers.map(|number| number.map_or(Value::Blank, Value::Number)).collect()
        });
        write_delimited(&[headings.collect()].into_iter().chain(rows).collect::<Vec<_>>(), separator)
    };
    let copy = move |_| session.copy_then(as_text('\t'), move || session.tell(t("values-copied")));
    let download = move |_| {
        let stem = ballast_core::project::file_stem(&untrack(|| curve.title()));
        download_csv(&format!("{stem}-values.csv"), &as_text(','));
    };

    let fields = match curve.path().row_in(&free_curves()).map(|key| free_curves().row(key)) {
        Some(row) => view! {
            <Field path=row.field(NamedCurve::step) />
            <Field path=row.field(NamedCurve::rounding) />
        }
        .into_any(),
        None => view! { <Looking step=settings.step rounding=settings.rounding unit=curve.x.unit /> }.into_any(),
    };
    let row = move |index: usize| {
        let cells = Memo::new(move |_| {
            table.read().as_ref().and_then(|table| Some(cells(table.rows.get(index)?, curve))).unwrap_or_default()
        });
        view! {
            <div
                role="row"
                class="value-row"
                aria-rowindex=index + 2
                style:top=format!("{}px", index as f64 * ROW_HEIGHT)
            >
                {[0, 1, 2, 3].map(|column| view! { <span role="cell">{move || cells.read()[column].clone()}</span> })}
            </div>
        }
    };

    let grand_total = move || {
        let table = table.read();
        let (table, last) = table.as_ref().and_then(|table| Some((table, table.rows.last()?)))?;
        let [x, .., total] = cells(last, curve);
        let total = if (1e8..1e15).contains(&last.total.abs()) { grouped(to_places(last.total, 0)) } else { total };
        Some(match table.totals_levels {
            true if table.rows.len() as f64 == last.x - table.rows[0].x + 1.0 => {
                tr!("values-grand-total", x = x, total = total)
            }
            true => tr!("values-grand-total.levels", x = x, total = total),
            false => tr!("values-grand-total.rows", total = total),
        })
    };

    view! {
        <section class="card values" aria-label=t("values")>
            <div class="values-settings">{fields}</div>
            <div
                node_ref=window.scroller
                class="pane"
                role="table"
                aria-label=t("values")
                aria-rowcount=move || count.get() + 1
                tabindex="0"
                on:scroll=move |_| window.scrolled()
            >
                <div role="row" class="value-row value-header" aria-rowindex="1">
                    {HEADINGS.map(|heading| view! { <span role="columnheader">{t(heading)}</span> })}
                </div>
                <div
                    role="rowgroup"
                    class="value-rows"
                    style:height=move || format!("{}px", count.get() as f64 * ROW_HEIGHT)
                >
                    <For each=move || window.visible.get() key=|index| *index children=row />
                </div>
            </div>
            <p class="grand-total">{grand_total}</p>
            <Show when=move || table.read().as_ref().is_some_and(|table| table.is_cut_short)>
                <p class="hint">{t("values-cut-short")}</p>
            </Show>
            <div class="actions">
                <button on:click=copy>{t("copy-values")}</button>
                <button class="quiet" on:click=download>
                    "CSV"
                </button>
            </div>
        </section>
    }
}

fn cells(row: &ValueRow, curve: EditedCurve) -> [String; 4] {
    // Whole numbers are shown in full for as long as they fit.
    let write = |value: f64, digits| match value.abs() {
        size if size >= 1e8 => brief(value),
        size if size >= 1e4 || value.fract() == 0.0 => grouped(to_places(value, 0)),
        _ => grouped(to_places(significant(value, digits), 5)),
    };
    let x =
        if curve.x.unit == Unit::Time { curve.session.notation.get().exact(row.x, Unit::Time) } else { tick(row.x) };
    let difference =
        row.difference.map(|difference| format!("{}{}", if difference > 0.0 { "+" } else { "" }, write(difference, 3)));
    [x, write(row.value, 5), difference.unwrap_or_default(), write(row.total, 5)]
}

#[component]
fn Looking(step: RwSignal<Option<f64>>, rounding: RwSignal<Rounding>, unit: Unit) -> impl IntoView {
    let param = Project::declaration().field(Project::curves)?.row()?.field(NamedCurve::rounding)?;
    let commit = move |text: String| read_step(&text).map(|typed| step.set(typed));
    let (options, value) = (wording::choices(param, Rounding::NAMES), move || rounding.get().name().to_owned());
    let choose = move |name: String| Rounding::parse(&name).into_iter().for_each(|chosen| rounding.set(chosen));

    Some(view! {
        <LabelledEntry
            id="values-step"
            label=t("named_curve-step")
            placeholder=t("automatic")
            suffix=if unit == Unit::Time { t("unit-seconds") } else { String::new() }
            commit
            value=move || step.get().map(grouped).unwrap_or_default()
        />
        <LabelledSelect id="values-rounding" label=wording::label(param) options value choose />
    })
}
