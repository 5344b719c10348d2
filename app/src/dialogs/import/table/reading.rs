//! How the file was read, with every guess open to correction.

use ballast_core::exchange::table::{
    Aside, Clock, Column, Decimal, ENCODINGS, Format, Header, Pivot, Reshape, Table, Unfold,
};
use ballast_workers::tables::Reading;
use leptos::prelude::*;

use super::Draft;
use super::preview::column_name;
use crate::language::numbers::grouped;
use crate::language::{t, tables, tr};
use crate::session::Shared;
use crate::widgets::controls::{Checkbox, Select};
use ballast_core::exchange::import::Destination;

/// More than this many undecided columns are asked about as these are answered.
const MOST_QUESTIONS: usize = 3;

#[component]
pub(super) fn ReadingOptions(draft: Draft, reading: Shared<Reading>) -> impl IntoView {
    let table = &reading.head;
    let listed = draft.tables.read_untracked().iter().filter(|own| own.part.file == reading.part.file).count();
    let sheets = (table.sheets.len() > listed).then(|| {
        let options: Vec<_> = table.sheets.iter().map(|name| (name.clone(), name.clone())).collect();
        let label = tr!(if table.format.has_records() { "records" } else { "sheet" }, count = table.sheets.len());
        let choose = move |name| draft.choose_sheet(name);
        view! {
            <label class="destination">
                {label}<Select options value=table.sheet.clone().unwrap_or_default() choose />
            </label>
        }
    });

    let header = (!table.format.has_records()).then(|| {
        let line = if let Header::Line(line) = table.header { line } else { 0 };
        let top =
            table.reshape.below.and_then(|at| table.stacked.get(at)).filter(|_| table.reshape.transposed.is_none());
        let top = top.map_or(1, |top| line.clamp(1, *top));
        let lines = (top..=line.max(top + 9)).map(|line| (line.to_string(), tr!("row-numbered", number = line)));
        let options: Vec<_> = [("0".to_owned(), t("header-none"))].into_iter().chain(lines).collect();
        let choose = move |line: String| {
            let line = line.parse().ok().filter(|line| *line > 0);
            draft.correct(|options| options.header = Some(line.map_or(Header::None, Header::Line)));
        };
        view! { <label>{t("header")}<Select options value=line.to_string() choose /></label> }
    });

    let separator = (table.format == Format::Delimited).then(|| {
        let all =
            [(',', "separator-comma"), (';', "separator-semicolon"), ('\t', "separator-tab"), ('|', "separator-bar")];
        let options = all.map(|(separator, label)| (separator.to_string(), t(label))).to_vec();
        let choose = move |text: String| draft.correct(|options| options.separator = text.chars().next());
        view! { <label>{t("separator")}<Select options value=table.separator.to_string() choose /></label> }
    });

    let has_encoding =
        !matches!(table.format, Format::Workbook | Format::Folder) && !draft.inbox.source.read_untracked().is_pasted;
    let encoding = has_encoding.then(|| {
        let labelled = |(script, names): (&'static str, &'static [&'static str])| {
            names.iter().map(move |name| (name.to_string(), tr!(&format!("encoding-{script}"), name = *name)))
        };
        let options: Vec<_> = ENCODINGS.into_iter().flat_map(labelled).collect();
        let choose = move |name| draft.correct(|options| options.encoding = Some(name));
        view! { <label>{t("encoding")}<Select options help=t("encoding.help") value=table.encoding.clone() choose /></label> }
    });

    let pivot = (table.pivot != Pivot::None).then(|| {
        let change = move |is_on| draft.correct(|options| (options.pivot, options.answers) = (is_on, Vec::new()));
        view! {
            <div class="question">
                <Checkbox label=t("pivot") checked=table.pivot == Pivot::Done change />
            </div>
        }
    });
    let counts = [
        Some(tr!("rows-read", number = grouped(reading.rows as f64))),
        set_aside(&reading),
        (reading.formulas > 0).then(|| tr!("formulas-read", count = reading.formulas)),
    ];
    let counts = view! { <p class="muted">{counts.into_iter().flatten().collect::<Vec<_>>().join(" ")}</p> };
    let layout = (!table.format.has_records()).then(|| layout(draft, table));
    (sheets, header, separator, encoding, unfold(draft, &reading), layout, pivot, counts)
}

/// The choice of a row for each of a row's repeated parts.
fn unfold(draft: Draft, reading: &Reading) -> Option<impl IntoView + use<>> {
    // Any table of numbers could be unfolded by its columns, and only waves are kept so.
    let is_offered = |(way, _): &&(Unfold, String)| {
        !matches!(way, Unfold::Columns(_))
            || reading.part.plan.destination == Destination::Waves
            || reading.part.options.unfold.is_some()
    };
    let ways: Vec<_> = reading.head.unfolds.iter().filter(is_offered).cloned().collect();
    let label = |(way, name): &(Unfold, String)| {
        let id = match way {
            Unfold::Groups(_) => "unfold.groups",
            Unfold::Columns(_) => "unfold.columns",
            Unfold::Blocks => "unfold.blocks",
        };
        tr!(id, name = name.as_str())
    };
    let labels = ways.iter().map(label).enumerate().map(|(at, label)| (at.to_string(), label));
    let options: Vec<_> = [(String::new(), t("unfold.none"))].into_iter().chain(labels).collect();
    let value =
        ways.iter().position(|(way, _)| Some(way) == reading.part.options.unfold.as_ref()).map(|at| at.to_string());
    let choose = move |at: String| {
        let way = at.parse().ok().and_then(|at: usize| ways.get(at)).map(|(way, _)| way.clone());
        draft.correct(|options| (options.unfold, options.pivot, options.answers) = (way, false, Vec::new()));
    };
    (options.len() > 1)
        .then(|| view! { <label>{t("unfold")}<Select options value=value.unwrap_or_default() choose /></label> })
}

/// The steps for a table that is laid out another way. They are on show while one is taken.
fn layout(draft: Draft, table: &Table) -> impl IntoView + use<> {
    let (reshape, width, above) = (table.reshape, table.width, table.header.lines_above());
    let edge = width.saturating_sub(1);
    let (first, last) = reshape.columns.map_or((0, edge), |(first, last)| (first, last.min(edge)));
    let end = move |label: &str, own: usize, range: fn(usize, (usize, usize)) -> (usize, usize)| {
        let options: Vec<_> = (0..width).map(|at| (at.to_string(), tables::column(None, at))).collect();
        let choose = move |column: String| {
            let range = column.parse().ok().map(|column| range(column, (first, last)));
            draft.reshape(|own| {
                own.columns = range.map(|(first, last)| (first, last.min(edge))).filter(|range| *range != (0, edge))
            });
        };
        view! { <label>{t(label)}<Select options value=own.to_string() choose /></label> }
    };
    let stacked = (!table.stacked.is_empty()).then(|| {
        let tables =
            table.stacked.iter().enumerate().map(|(at, line)| (at.to_string(), tr!("layout.from-row", number = *line)));
        let options: Vec<_> = [(String::new(), t("layout.all-rows"))].into_iter().chain(tables).collect();
        let value = reshape.below.map(|at| at.to_string()).unwrap_or_default();
        let choose =
            move |at: String| draft.reshape(|own| *own = Reshape { below: at.parse().ok(), ..Reshape::default() });
        view! { <label>{t("layout.table")}<Select options value choose /></label> }
    });
    let transpose = move |is_on: bool| draft.reshape(|own| own.transposed = is_on.then_some(above));
    let fill = move |is_on| draft.reshape(|own| own.fills_down = is_on);
    view! {
        <details class="layout" open=reshape != Reshape::default() || draft.has_reshaped.get_value()>
            <summary>{t("layout")}</summary>
            <div class="reading-options">
                {stacked}
                {end("layout.from", first, |first, (_, last)| (first, if first > last { usize::MAX } else { last }))}
                {end("layout.to", last, |last, (first, _)| (first.min(last), last))}
                <Checkbox label=t("layout.transposed") checked=reshape.transposed.is_some() change=transpose />
                <Checkbox label=t("layout.filled") checked=reshape.fills_down change=fill />
            </div>
        </details>
    }
}

/// Which rows were set aside and why, or nothing if none was.
fn set_aside(reading: &Reading) -> Option<String> {
    let reasons = [
        (Aside::Title, "aside-title"),
        (Aside::Header, "aside-header"),
        (Aside::Blank, "aside-blank"),
        (Aside::Divider, "aside-divider"),
        (Aside::Comment, "aside-comment"),
        (Aside::Total, "aside-total"),
        (Aside::Ragged, "aside-ragged"),
        (Aside::OtherTable, "aside-other-table"),
    ];
    let groups = reasons.into_iter().filter_map(|(reason, label)| {
        let rows = reading.head.set_aside.iter().filter(|row| row.reason == reason);
        let lines: Vec<_> = rows.map(|row| row.line.to_string()).collect();
        let more = if lines.len() > 5 { "…" } else { "" };
        (!lines.is_empty())
            .then(|| tr!("aside-group", reason = t(label), lines = lines[..lines.len().min(5)].join(", ") + more))
    });
    let groups = groups.collect::<Vec<_>>().join("; ");
    (!groups.is_empty()).then(|| tr!("rows-set-aside", count = reading.set_aside, groups = groups))
}

/// Asks how to read the columns that are undecided, by showing what one of their cells would become.
#[component]
pub(super) fn Questions(draft: Draft) -> impl IntoView {
    move || {
        let (reading, outlook) = (draft.state.read().as_ref()?.reading.clone(), draft.answer.get()?);
        let undecided = &outlook.as_ref().ok()?.summary.undecided;
        let doubts = reading.doubts.iter().filter(|(column, _)| undecided.contains(column)).take(MOST_QUESTIONS);
        Some(doubts.map(|(column, cell)| question(draft, &reading, *column, cell)).collect_view())
    }
}

fn question(draft: Draft, reading: &Reading, index: usize, cell: &str) -> impl IntoView + use<> {
    let asked = &reading.head.columns[index];
    let is_time = asked.ambiguous.is_none();
    let answers = match is_time {
        true => [Clock::Minutes, Clock::Hours].map(|clock| (asked.decimal, clock)),
        false => [Decimal::Point, Decimal::Comma].map(|decimal| (decimal, asked.clock)),
    };
    // A file has one decimal mark, so one answer settles all the columns that are in doubt about it.
    let alike = reading.head.columns.iter().enumerate().filter(|(_, own)| !is_time && own.ambiguous.is_some());
    let alike: Vec<_> = alike.filter(|(own, _)| *own != index).map(|(own, column)| (own, column.clock)).collect();

    let buttons = answers.map(|(decimal, clock)| {
        let value = Column { decimal, clock, ..asked.clone() }.number(cell).ok().flatten().unwrap_or_default();
        let label = if is_time { tr!("answer-seconds", seconds = grouped(value)) } else { value.to_string() };
        let given: Vec<_> = alike.iter().chain([&(index, clock)]).map(|(own, clock)| (*own, decimal, *clock)).collect();
        view! { <button on:click=move |_| draft.correct(|options| options.answers.extend(&given))>{label}</button> }
    });
    let text = tr!("question-number", column = column_name(&reading.head, index), cell = cell);
    view! { <p class="question">{text} {buttons}</p> }
}
