//! A table as it was read, with every guess open to correction. It knows nothing of what the table is for.

use std::sync::Arc;

use ballast_core::exchange::table::{Aside, Clock, Column, Decimal, ENCODINGS, Header, Table};
use leptos::prelude::*;

use super::use_inbox;
use crate::language::numbers::grouped;
use crate::language::{t, tr};
use crate::session::Shared;
use crate::widgets::controls::Select;

pub(super) const PREVIEW_ROWS: usize = 100;
const PREVIEW_COLUMNS: usize = 200;

pub(super) fn column_name(table: &Table, column: usize) -> String {
    let name = table.columns.get(column).and_then(|column| column.name.clone());
    name.unwrap_or_else(|| tr!("column-numbered", number = column + 1))
}

#[component]
pub(super) fn ReadingOptions(table: Shared<Table>) -> impl IntoView {
    let inbox = use_inbox();
    let encodings =
        ENCODINGS.map(|name| (name.to_owned(), t(&format!("encoding-{}", name.to_lowercase().replace('_', "-")))));
    let separators =
        [(',', "separator-comma"), (';', "separator-semicolon"), ('\t', "separator-tab"), ('|', "separator-bar")];
    let separators = separators.map(|(separator, label)| (separator.to_string(), t(label)));

    let header = if let Header::Line(line) = table.header { line } else { 0 };
    let lines = (1..=header.max(10)).map(|line| (line.to_string(), tr!("row-numbered", number = line)));
    let headers: Vec<_> = [("0".to_owned(), t("header-none"))].into_iter().chain(lines).collect();
    let choose_header = move |line: String| {
        let line = line.parse().ok().filter(|line| *line > 0);
        inbox.correct(|options| options.header = Some(line.map_or(Header::None, Header::Line)));
    };

    view! {
        <div class="reading-options">
            <label>
                {t("encoding")}
                <Select
                    options=encodings.to_vec()
                    value=table.encoding.clone()
                    choose=move |name| inbox.correct(|options| options.encoding = Some(name))
                />
            </label>
            <label>
                {t("separator")}
                <Select
                    options=separators.to_vec()
                    value=table.separator.to_string()
                    choose=move |text: String| inbox.correct(|options| options.separator = text.chars().next())
                />
            </label>
            <label>{t("header")}<Select options=headers value=header.to_string() choose=choose_header /></label>
            <p class="muted">{tr!("rows-read", count = table.rows.len())} " " {set_aside(&table)}</p>
            {move || {
                inbox
                    .option_error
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
    }
}

/// Which rows were set aside and why, or nothing if none was.
fn set_aside(table: &Table) -> Option<String> {
    let reasons = [
        (Aside::Title, "aside-title"),
        (Aside::Header, "aside-header"),
        (Aside::Blank, "aside-blank"),
        (Aside::Divider, "aside-divider"),
        (Aside::Comment, "aside-comment"),
        (Aside::Total, "aside-total"),
        (Aside::Ragged, "aside-ragged"),
    ];
    let groups = reasons.into_iter().filter_map(|(reason, label)| {
        let lines: Vec<_> =
            table.set_aside.iter().filter(|row| row.reason == reason).map(|row| row.line.to_string()).take(6).collect();
        let more = if lines.len() > 5 { "…" } else { "" };
        (!lines.is_empty())
            .then(|| tr!("aside-group", reason = t(label), lines = lines[..lines.len().min(5)].join(", ") + more))
    });
    let groups = groups.collect::<Vec<_>>().join("; ");
    (!groups.is_empty()).then(|| tr!("rows-set-aside", count = table.set_aside.len(), groups = groups))
}

/// The file's cells, with a choice of field over each column.
#[component]
pub(super) fn Mapping(
    table: Shared<Table>,
    /// What a column can be used as, with labels.
    fields: Vec<(&'static str, String)>,
    #[prop(into)] mapped: Signal<Vec<Option<&'static str>>>,
    #[prop(into)] map: Callback<(usize, Option<&'static str>)>,
    /// The cells that cannot be used, by line and column.
    #[prop(into)]
    faults: Signal<Vec<(usize, usize)>>,
) -> impl IntoView {
    let options = fields.iter().map(|(name, label)| (name.to_string(), label.clone()));
    let names = StoredValue::new(fields.iter().map(|field| field.0).collect::<Vec<_>>());
    let options = Signal::stored([(String::new(), t("column-unused"))].into_iter().chain(options).collect::<Vec<_>>());
    let field_of = move |column: usize| mapped.read().get(column).copied().flatten();

    let heading = |column: usize| {
        let name = column_name(&table, column);
        view! {
            <th scope="col" class:unused=move || field_of(column).is_none()>
                <span>{name.clone()}</span>
                <Select
                    label=tr!("use-column-as", name = name)
                    options
                    value=Signal::derive(move || field_of(column).unwrap_or_default().to_owned())
                    choose=move |name: String| {
                        map.run((column, names.get_value().into_iter().find(|field| *field == name)))
                    }
                />
            </th>
        }
    };
    let rows = table.rows.iter().take(PREVIEW_ROWS).map(|row| {
        let line = row.line;
        let cells = row.cells.iter().take(PREVIEW_COLUMNS).enumerate().map(|(column, text)| {
            let class = move || match field_of(column) {
                None => "unused",
                Some(_) if faults.read().contains(&(line, column)) => "fault",
                Some(_) => "",
            };
            view! { <td class=class>{text.clone()}</td> }
        });
        view! {
            <tr>
                <th scope="row">{line}</th>
                {cells.collect_view()}
            </tr>
        }
    });

    view! {
        <table class="mapping">
            <thead>
                <tr>
                    <th scope="col">{t("row")}</th>
                    {(0..table.columns.len().min(PREVIEW_COLUMNS)).map(heading).collect_view()}
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
}

/// Whether the column's numbers can be read in two ways, and the designer has not said which.
pub(super) fn is_undecided(column: &Column) -> bool {
    column.ambiguous.is_some() || column.clock == Clock::Unknown
}

/// Asks how to read an undecided column, by showing what one of its cells would become.
#[component]
pub(super) fn Question(table: Shared<Table>, column: usize) -> impl IntoView {
    let inbox = use_inbox();
    let asked = table.columns.get(column)?;
    let (cell, answers) = match &asked.ambiguous {
        Some(cell) => {
            let answers =
                [Decimal::Point, Decimal::Comma].map(|decimal| Column { decimal, ambiguous: None, ..asked.clone() });
            (cell.clone(), answers)
        }
        None => {
            let cell = table.rows.iter().map(|row| &row.cells[column]).find(|cell| asked.number(cell).is_err())?;
            (cell.clone(), [Clock::Minutes, Clock::Hours].map(|clock| Column { clock, ..asked.clone() }))
        }
    };

    let is_time = asked.ambiguous.is_none();
    let buttons = answers.map(|answer| {
        let value = answer.number(&cell).ok().flatten().unwrap_or_default();
        let label = if is_time { tr!("answer-seconds", seconds = grouped(value)) } else { value.to_string() };
        let settle = move |_| {
            if let Some(table) = inbox.table.write().as_mut() {
                Arc::make_mut(&mut table.0).columns[column] = answer.clone();
            }
        };
        view! { <button on:click=settle>{label}</button> }
    });
    Some(
        view! { <p class="question">{tr!("question-number", column = column_name(&table, column), cell = cell)} {buttons}</p> },
    )
}
