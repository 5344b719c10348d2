//! The over/under table.

use std::collections::HashSet;

use ballast_core::budget::{Entry, Row, Side};
use ballast_core::exchange::import::Destination;
use ballast_core::math::tidy;
use ballast_core::param::{Json, Key, Map, Scalar};
use ballast_core::project::{FigureName, Project};
use ballast_core::systems::budget::{ENTRY, EntryMetric};
use leptos::prelude::*;
use serde_json::json;

use super::explain;
use super::side::{Grade, SideState, distance};
use crate::language::numbers::{brief, percent, shortened, tick};
use crate::language::{t, tr};
use crate::session::use_inbox;
use crate::widgets::controls::Toggle;
use crate::widgets::grid::{Column, Grid, Order, Reading};
use crate::widgets::measure::text_width;

/// A bar reaches the end of its cell at this many times the tolerance.
const BAR_REACH: f64 = 3.0;
/// The type and the width of a column are judged from about this many entries.
const SAMPLE: usize = 120;

fn written(value: &Scalar) -> String {
    value.number().map_or_else(|| value.as_key().into(), |number| tick(shortened(number)))
}

impl SideState {
    pub(super) fn declared_column(self, name: &str) -> Option<Column> {
        Some(Column::declared(Project::declaration().at(&self.id.entries())?.row()?.field(name)?))
    }

    /// An entry without a name shows its id.
    pub(super) fn name_column(self) -> Option<Column> {
        let id = move |key| Some(Reading::text(self.entries.read().by_key(key)?.id.clone()));
        Some(self.declared_column(Entry::name)?.width(138.0).or(id))
    }

    pub(super) fn stat_column(self, name: &'static str, title: &str) -> Column {
        let column = Column::named(Entry::stats, name, title, tr!("stat-column-help", name = title));
        Column { is_number: true, ..self.of_entries(column, name, |entry| &entry.stats) }
    }

    pub(super) fn field_column(self, name: &'static str) -> Column {
        let column = Column::named(Entry::fields, name, name, tr!("field-column-help", name = name));
        self.of_entries(column, name, |entry| &entry.fields)
    }

    /// Fits a column to the entries' values, and has it show the inherited ones.
    fn of_entries(self, column: Column, name: &'static str, map: fn(&Entry) -> &Map) -> Column {
        let entries = self.entries.read_untracked();
        let sample = || {
            let indices = (0..entries.len()).step_by(entries.len().div_ceil(SAMPLE).max(1));
            indices.filter_map(|index| map(entries.get(index)?).get(name))
        };
        let longest = sample().map(written).max_by_key(String::len).unwrap_or_default();
        let is_number = sample().all(|value| value.number().is_some());
        let column = Column { is_number, ..column.at_least((text_width(&longest, 13.0) + 20.0).min(260.0).ceil()) };

        column.or(move |key| {
            let value = map(self.heirs.get().get(&key)?).get(name)?.clone();
            Some(
                Reading { number: value.number(), ..Reading::text(written(&value)) }
                    .tone("inherited")
                    .tip(t("inherited")),
            )
        })
    }

    fn figure_name(self, key: Key, metric: EntryMetric) -> Option<FigureName> {
        ENTRY.figure(&[&self.id.name(), &self.entries.read().by_key(key)?.id], metric.name())
    }

    fn figure_column(self, id: &str, metric: EntryMetric, figure: fn(&Row) -> Option<f64>) -> Column {
        Column::explained(id, move |key| {
            let value = figure(&self.row(key)?.0)?;
            Some(Reading::number(tidy(value), brief(value)).tone("derived").of(self.figure_name(key, metric)))
        })
        .at_least(60.0)
    }

    fn standing(self, key: Key) -> Option<Reading> {
        let (row, grade) = self.row(key)?;
        let urgency = match grade {
            Grade::Over | Grade::Under => 400.0,
            Grade::Unchecked => 300.0,
            Grade::Intended => 200.0,
            Grade::Within => 100.0,
            Grade::Excluded => 0.0,
        };
        let tip = (!row.is_compared()).then(|| explain::standing(self, &row));
        Some(Reading { tip, ..Reading::number(urgency + distance(&row), grade.label()).tone(grade.name()) })
    }

    fn ratio(self, key: Key) -> Option<Reading> {
        let (row, grade) = self.row(key)?;
        let length = ((row.ratio()? - 1.0) / (self.tolerance.get().max(0.01) * BAR_REACH)).clamp(-1.0, 1.0);
        let bar = format!("--from: {:.2}; --length: {:.2}", length.min(0.0), length.abs());
        Some(
            Reading::number(tidy(row.ratio()?), percent(row.ratio()?))
                .tone(grade.name())
                .drawn("bar", bar)
                .of(self.figure_name(key, EntryMetric::Ratio)),
        )
    }

    /// The judgement comes first, so that it stays in view however many stats there are.
    fn columns(self) -> Vec<Column> {
        let ledger = self.ledger.read();
        let places = |name: &str| {
            let is_multiplied = ledger.multipliers.iter().any(|multiplier| multiplier.field == name);
            is_multiplied
                || name == ledger.group
                || name == ledger.curve.as_ref().map_or(&ledger.rung, |curve| &curve.by)
        };
        let fields = self.fields.get();
        let fields = |is_placing| {
            fields.iter().filter(move |(name, _)| places(name) == is_placing).map(|(name, _)| self.field_column(name))
        };

        let judgement = [
            Column::explained("standing", move |key| self.standing(key)).text(88.0),
            Column::explained("ratio", move |key| self.ratio(key)).width(130.0),
            self.figure_column("worth", EntryMetric::Budget, |row| row.budget),
            self.figure_column("expected", EntryMetric::Expected, |row| row.expected),
        ];
        (self.name_column().into_iter().chain(judgement).chain(fields(true)))
            .chain(self.stats.get().iter().map(|(name, title)| self.stat_column(name, title)))
            .chain(fields(false))
            .chain([Entry::status, Entry::id].into_iter().filter_map(|name| self.declared_column(name)))
            .collect()
    }

    /// A new entry stands where the selected one does, or else the last.
    fn new_entry(self) -> Json {
        let (ledger, entries) = (self.ledger.get(), self.entries.get());
        let model = self.selected().and_then(|key| self.resolved(key)).or_else(|| entries.iter().next_back().cloned());
        let names = [&ledger.group, &ledger.rung].into_iter().chain(ledger.curve.iter().map(|curve| &curve.by));
        let names = names.chain(ledger.multipliers.iter().map(|multiplier| &multiplier.field));
        let fields: Json = names
            .filter_map(|name| Some((name.clone(), model.as_ref()?.fields.get(name).map(Scalar::to_json)?)))
            .collect();
        json!({"name": t("new-entry"), "fields": fields, "status": "proposed"})
    }
}

#[component]
pub(super) fn Entries(side: SideState) -> impl IntoView {
    let (state, session, inbox) = (side.state, side.session, use_inbox());
    let destination = if side.id == Side::Items { Destination::Items } else { Destination::Enemies };
    let columns = session.held_while_dragging(move || side.columns());
    let subset = session.held_while_dragging(move || {
        state.only_problems.get().then(|| {
            let list = side.id.entries();
            let at_fault: HashSet<_> =
                state.reviewer.problems.read().iter().filter_map(|problem| problem.path.row_in(&list)).collect();
            let keys = side.entries.read().keyed().map(|(key, _)| key).collect::<Vec<_>>();
            keys.into_iter().filter(|key| at_fault.contains(key) || side.selected() == Some(*key)).collect()
        })
    });

    // The order follows the curve and the costs, but not the entries' own values: those are being typed.
    let settings = session.held_while_dragging(move || {
        let ledger = side.ledger.read();
        (
            ledger.curve.clone(),
            ledger.multipliers.clone(),
            ledger.stats.clone(),
            ledger.filters.clone(),
            side.tolerance.get(),
        )
    });
    let again = Memo::new(move |count: Option<&u32>| settings.with(|_| count.map_or(0, |count| count + 1)));
    let order = Order { subset: subset.into(), sort: Some((t("standing"), true)), again: again.into() };

    view! {
        <Grid
            list=side.id.entries()
            columns
            order
            new_row=move |()| untrack(|| side.new_entry())
            import=Some(Callback::new(move |text| inbox.receive_rows(text, destination)))
            empty=move || if state.only_problems.get() { "no-entry-at-fault" } else { "grid-empty" }
        >
            <Toggle
                label=t("only-problems")
                is_on=state.only_problems
                press=move |()| state.only_problems.update(|is_on| *is_on = !*is_on)
            />
        </Grid>
    }
}
