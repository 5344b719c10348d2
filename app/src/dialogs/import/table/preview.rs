//! The file's cells with a choice of use over each column, and the rows that they would give.

use ballast_core::exchange::import::{ImportRefusal, Measure};
use ballast_core::exchange::table::Table;
use ballast_core::order::Order;
use ballast_core::param::Param;
use ballast_core::project::Project;
use ballast_workers::tables::Reading;
use leptos::prelude::*;

use super::Draft;
use crate::language::{t, tables, tr, wording};
use crate::session::Shared;
use crate::widgets::controls::Select;
use crate::widgets::typed;

const MOST_COLUMNS: usize = 200;
const MANY_UNUSED: usize = 8;
/// A wide table shows fewer rows.
const MOST_CELLS: usize = 500;
const MOST_RESULT_ROWS: usize = 100;

pub(super) fn column_name(table: &Table, column: usize) -> String {
    tables::column(table.columns.get(column).and_then(|column| column.name.as_deref()), column)
}

/// Where many columns have no use, the others come first, so that they are seen.
fn shown_columns(reading: &Reading) -> Vec<usize> {
    let is_unused = |column: &usize| reading.part.plan.columns.get(*column).is_none_or(Option::is_none);
    let mut columns: Vec<_> = (0..reading.head.columns.len()).collect();
    if columns.iter().filter(|column| is_unused(column)).count() > MANY_UNUSED {
        columns.order_by_key(is_unused);
    }
    columns.truncate(MOST_COLUMNS);
    columns
}

#[component]
pub(super) fn Mapping(draft: Draft, reading: Shared<Reading>) -> impl IntoView {
    let mapped = Memo::new(move |_| {
        draft.state.read().as_ref().map(|state| state.part.plan.columns.clone()).unwrap_or_default()
    });
    let options = Memo::new(move |_| {
        let uses = draft.state.read().as_ref().map(|state| state.part.plan.uses(&draft.project()));
        let uses = uses.into_iter().flatten().map(|own| (own.name, tables::terms(&own.label)));
        [(String::new(), t("column-unused"))].into_iter().chain(uses).collect::<Vec<_>>()
    });
    let faults = Memo::new(move |_| {
        let outlook = draft.answer.get();
        let faults = match outlook.as_deref() {
            Some(Ok(outlook)) => &outlook.summary.faults,
            Some(Err(ImportRefusal::Faults(faults))) => faults,
            _ => return Vec::new(),
        };
        faults.first.iter().filter_map(|fault| Some((fault.line, fault.column?))).collect()
    });

    let (table, columns) = (&reading.head, shown_columns(&reading));
    let heading = |column: usize| {
        let (name, reading) = (column_name(table, column), reading.clone());
        let value = Memo::new(move |_| mapped.read().get(column).cloned().flatten().unwrap_or_default());
        let choose = move |name: String| {
            draft.change_plan(|plan| {
                plan.map(&reading.head, column, Some(name.as_str()).filter(|name| !name.is_empty()))
            })
        };
        view! {
            <th scope="col" class:unused=move || value.read().is_empty()>
                <span>{name.clone()}</span>
                <small>{table.columns[column].labels.join(" · ")}</small>
                <Select label=tr!("use-column-as", name = name.as_str()) options value choose />
                <MeasureChoice draft column header=table.name_of(column) label=tr!("measure-of", name = name.as_str()) />
            </th>
        }
    };
    let headings = columns.iter().copied().map(heading).collect_view();

    let rows = move || {
        let (table, mapped, faults) = (&reading.head, mapped.read(), faults.read());
        let rows = table.rows.iter().take((MOST_CELLS / columns.len().max(1)).max(10)).map(|row| {
            let cells = columns.iter().map(|&column| {
                let class = match mapped.get(column) {
                    Some(Some(_)) if faults.contains(&(row.line, column)) => "fault",
                    Some(Some(_)) => "",
                    _ => "unused",
                };
                let formula = table.formulas.binary_search(&(row.line, column)).is_ok().then(|| t("formula-cell"));
                view! {
                    <td class=class data-formula=formula.is_some() data-tip=formula>
                        {row.cells[column].clone()}
                    </td>
                }
            });
            view! {
                <tr>
                    <th scope="row">{row.line}</th>
                    {cells.collect_view()}
                </tr>
            }
        });
        rows.collect_view()
    };

    view! {
        <table class="mapping">
            <thead>
                <tr>
                    <th scope="col">{t("row")}</th>
                    {headings}
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

/// What a column's bare numbers count, if it is one of times or shares.
#[component]
fn MeasureChoice(draft: Draft, column: usize, header: String, label: String) -> impl IntoView {
    // It stays in place through a refusal, so that the choice can be taken back.
    let measure = Memo::new(move |before: Option<&Option<Measure>>| match draft.answer.get().as_deref() {
        Some(Ok(outlook)) => outlook.summary.measures.iter().find(|own| own.0 == column).map(|own| own.1),
        _ => before.copied().flatten(),
    });
    let offered = Memo::new(move |_| measure.get().map(Measure::alternatives));
    let header = StoredValue::new(header);
    let said = move || draft.state.read().as_ref()?.part.plan.measures.get(&*header.read_value()).copied();
    move || {
        let offered = offered.get()?;
        let options =
            Vec::from_iter(offered.iter().map(|own| (own.name().into(), t(&format!("measure-{}", own.name())))));
        let value = Signal::derive(move || {
            said().filter(|own| offered.contains(own)).or(measure.get()).map_or("", Measure::name).to_owned()
        });
        let choose = move |name: String| {
            draft.change_plan(|plan| plan.measures.extend(Measure::parse(&name).map(|own| (header.get_value(), own))))
        };
        Some(view! { <Select label=label.clone() options value choose /> })
    }
}

/// The list as `project` has it, without the fields that no row fills.
#[component]
pub(super) fn Outcome(draft: Draft, project: Shared<Project>) -> impl IntoView {
    let list = project.at(&draft.state.read_untracked().as_ref()?.part.plan.destination.list())?;
    let rows = || list.rows().take(MOST_RESULT_ROWS).map(|(_, row)| row);
    let is_filled = |field: &&Param| {
        typed::has_control(field)
            && rows().filter_map(|row| row.field(field.name)).any(|cell| !cell.to_json().is_null())
    };
    let fields: Vec<_> = list.param.row()?.fields().iter().filter(is_filled).collect();

    let headings = fields.iter().map(|field| view! { <th scope="col">{wording::short_label(field)}</th> });
    let rows = rows().map(|row| {
        let cells = fields.iter().filter_map(|field| row.field(field.name));
        let cells = cells.map(|cell| {
            let is_used = row.record::<ballast_core::spawn::Event>().is_none_or(|own| !own.ignores(cell.param.name));
            view! { <td class:assumed=cell.assumed>{is_used.then(|| typed::show_with_unit(&project, cell))}</td> }
        });
        view! { <tr>{cells.collect_view()}</tr> }
    });
    Some(view! {
        <table class="mapping">
            <thead>
                <tr>{headings.collect_view()}</tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    })
}
