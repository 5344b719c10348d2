//! The tabs under a side's chart.

use ballast_core::budget::{Change, Role, Side};
use ballast_core::editor::{self, Edit};
use ballast_core::math::tidy;
use ballast_core::param::{Key, Path};
use ballast_core::problem::{Intended, Problem};
use leptos::prelude::*;
use serde_json::json;

use super::book::Book;
use super::entries::Entries;
use super::explain;
use super::tasks::Task;
use crate::language::numbers::{grouped, percent};
use crate::language::{t, tr};
use crate::widgets::dock::{self, Dock};
use crate::widgets::excuse::Exceptions;
use crate::widgets::grid::{Column, Grid, Order, Reading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Tab {
    Entries,
    Stats,
    Fields,
    Archetypes,
    Exceptions,
    Log,
    Fights,
    Targets,
    Upgrades,
}

impl Tab {
    pub(super) fn is_of_combat(self) -> bool {
        matches!(self, Self::Fights | Self::Targets | Self::Upgrades)
    }
}

impl dock::Tab for Tab {
    fn id(self) -> &'static str {
        match self {
            Self::Entries => "tab-entries",
            Self::Stats => "tab-stats",
            Self::Fields => "tab-fields",
            Self::Archetypes => "tab-archetypes",
            Self::Exceptions => "tab-exceptions",
            Self::Log => "tab-log",
            Self::Fights => "tab-fights",
            Self::Targets => "tab-targets",
            Self::Upgrades => "tab-upgrades",
        }
    }
}

impl Book {
    /// An archetype for no known side counts as the items', where it can be mended.
    pub(super) fn archetypes(self) -> Vec<Key> {
        let budget = self.desk.budget.get();
        let own =
            budget.archetypes.keyed().filter(|(_, own)| Side::named(&own.side).unwrap_or(Side::Items) == self.side);
        own.map(|(key, _)| key).collect()
    }

    /// The newest first.
    pub(super) fn changes(self) -> Vec<Key> {
        self.desk
            .budget
            .get()
            .log
            .keyed()
            .rev()
            .filter(|(_, change)| change.side == self.side)
            .map(|(key, _)| key)
            .collect()
    }

    /// Those of this side, and those of neither.
    pub(super) fn exceptions(self) -> Vec<Intended> {
        let is_other = |path: &Path| Side::ALL.iter().any(|side| *side != self.side && path.starts_with(&side.path()));
        self.desk
            .reviewer
            .intended
            .read()
            .iter()
            .filter(|intended| !is_other(&intended.problem.path))
            .cloned()
            .collect()
    }
}

#[component]
pub(super) fn SideTabs(book: Book) -> impl IntoView {
    let count = Callback::new(move |tab| {
        Some(match tab {
            Tab::Entries => book.entries.read().len(),
            Tab::Stats => book.ledger.read().stats.len(),
            Tab::Fields => book.fields.read().len(),
            Tab::Archetypes => book.archetypes().len(),
            Tab::Exceptions => book.exceptions().len(),
            _ => book.changes().len(),
        })
    });
    let panel = Callback::new(move |tab| match tab {
        Tab::Entries => view! { <Entries book /> }.into_any(),
        Tab::Stats => view! { <Stats book /> }.into_any(),
        Tab::Fields => view! { <Fields book /> }.into_any(),
        Tab::Archetypes => view! { <Archetypes book /> }.into_any(),
        Tab::Exceptions => {
            let intended = Memo::new(move |_| book.exceptions());
            view! {
                <div class="pane exceptions">
                    <p class="muted">
                        {move || t(if intended.read().is_empty() { "no-exceptions" } else { "exceptions-help" })}
                    </p>
                    <Exceptions intended show=move |problem: Problem| book.desk.show(&problem.path) />
                </div>
            }
            .into_any()
        }
        _ => view! { <Log book /> }.into_any(),
    });
    let tabs = &[Tab::Entries, Tab::Stats, Tab::Fields, Tab::Archetypes, Tab::Exceptions, Tab::Log];
    view! { <Dock name="budget-dock" usual_height=52.0 tabs tab=book.desk.tab count panel /> }
}

/// How many entries have a value in the column that a row of `list` names.
fn use_count(book: Book, list: &'static str) -> Column {
    let counts = book.session.held_while_dragging(move || {
        let mut counts = std::collections::BTreeMap::<&str, u32>::new();
        for entry in book.entries.read().iter() {
            entry.stats.iter().chain(entry.fields.iter()).for_each(|(name, _)| *counts.entry(name).or_default() += 1);
        }
        counts
    });
    Column::derived(&t("used-by"), t("used-by.help"), move |key| {
        let count =
            book.session.read(&book.path(list).row(key), |row| counts.read().get(row.id()?).copied()).unwrap_or(0);
        Some(Reading::number(count.into(), grouped(count.into())).tone("derived"))
    })
}

/// Makes the selected stat a field, or the selected field a stat.
#[component]
fn MoveColumn(book: Book, list: &'static str, to: editor::Column, label: &'static str) -> impl IntoView {
    let edit = Memo::new(move |_| {
        let row = book.path(list).row(book.session.selection.get()?.row_in(&book.path(list))?);
        book.session.read(&row, |row| Some(Edit::move_column(book.side, row.id()?, to)))
    });
    let press = move |_| edit.get_untracked().iter().for_each(|edit| _ = book.session.dispatch_or_tell(edit));
    view! {
        <button disabled=move || edit.read().is_none() aria-description=t(&format!("{label}.help")) on:click=press>
            {t(label)}
        </button>
    }
}

#[component]
fn Stats(book: Book) -> impl IntoView {
    let mut columns = Column::of(&book.path("stats"), &["id", "name", "cost", "role", "formula"]);
    columns.push(use_count(book, "stats"));
    view! {
        <Grid list=book.path("stats") columns new_row=Callback::new(|()| json!({"cost": 1})) faults=book.desk.faults>
            <MoveColumn book list="stats" to=editor::Column::Field label="make-field" />
        </Grid>
    }
}

#[component]
fn Fields(book: Book) -> impl IntoView {
    let list = book.path("fields");
    let values = Column::derived(&t("field-values"), t("field-values.help"), move |key| {
        let name = book.ledger.read().fields.by_key(key)?.id.clone();
        Some(Reading::text(book.categories(&name).join(", ")).tone("derived"))
    });
    let columns = [Column::of(&list, &["id"]), vec![use_count(book, "fields"), values.text(420.0)]].concat();
    view! {
        <Grid list columns new_row=Callback::new(|()| json!({})) faults=book.desk.faults>
            <MoveColumn book list="fields" to=editor::Column::Stat label="make-stat" />
        </Grid>
    }
}

#[component]
fn Archetypes(book: Book) -> impl IntoView {
    let (desk, list) = (book.desk, || Path::of("budget.archetypes"));
    let sum = move |key| {
        let sum =
            desk.budget.get().archetypes.by_key(key)?.split.iter().filter_map(|(_, share)| share.number()).sum::<f64>();
        let is_at_fault = desk.faults.read().contains(&list().row(key).field("split"));
        Some(Reading::number(tidy(sum), percent(sum)).tone(if is_at_fault { "fault" } else { "derived" }))
    };
    let columns = Memo::new(move |_| {
        let stats = book.stats.get().into_iter();
        let shares =
            stats.map(|(name, title)| Column::named("split", name, &title, tr!("share-help", name = title.as_str())));
        let sum = Column::derived(&t("split-sum"), t("split-sum.help"), sum);
        [Column::of(&list(), &["id", "name"]), shares.chain([sum]).collect(), Column::of(&list(), &["status"])].concat()
    });
    let new_row = Callback::new(move |()| {
        let ledger = book.ledger.get_untracked();
        let first = ledger.stats.iter().find(|stat| stat.role == Role::Stat).map(|stat| (stat.id.clone(), 1));
        let split: serde_json::Value = first.into_iter().collect();
        json!({"for": book.side.name(), "split": split, "status": "proposed", "provenance": {"kind": "assumed"}})
    });
    let order = Order { subset: Signal::derive(move || Some(book.archetypes())), ..Order::default() };
    view! {
        <Grid list=list() columns order new_row faults=desk.faults empty="no-archetypes">
            <button on:click=move |_| desk.task.set(Some(Task::Draft(book.side)))>{t("draft")}</button>
        </Grid>
    }
}

#[component]
fn Log(book: Book) -> impl IntoView {
    let list = Path::of("budget.log");
    let column = move |id: &str, width: f64, text: fn(Book, &Change) -> String| {
        let derive = move |key| Some(Reading::text(text(book, book.desk.budget.get().log.by_key(key)?)));
        Column::derived(&t(id), t(&format!("{id}.help")), derive).text(width)
    };
    let mut columns = vec![
        column("log-entry", 140.0, |book, change| explain::entry_named(book, &change.entry)),
        column("log-stats", 300.0, explain::changed_stats),
        column("log-ratio", 110.0, |_, change| explain::changed_ratio(change.ratio_before, change.ratio_after)),
    ];
    columns.extend(Column::of(&list, &["reason"]).into_iter().map(|column| column.width(300.0)));
    let order = Order { subset: Signal::derive(move || Some(book.changes())), ..Order::default() };
    view! { <Grid list columns order faults=book.desk.faults empty="no-changes" /> }
}
