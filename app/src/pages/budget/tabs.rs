//! The tabs under a side's chart.

use ballast_core::budget::{Archetype, Budget, Change, Field, Ledger, Role, Side, Stat};
use ballast_core::math::tidy;
use ballast_core::param::{Key, Path, path};
use ballast_core::problem::{Intended, Problem};
use ballast_core::systems::budget::{self, move_column};
use leptos::prelude::*;
use serde_json::json;

use super::entries::Entries;
use super::explain;
use super::side::SideState;
use super::tasks::Task;
use crate::language::numbers::{grouped, percent};
use crate::language::{t, tr};
use crate::session::use_guide;
use crate::widgets::dock::{self, Dock};
use crate::widgets::exception::Exceptions;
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

impl SideState {
    /// An archetype for no known side counts as the items', where it can be mended.
    pub(super) fn archetypes(self) -> Vec<Key> {
        let budget = self.state.budget.get();
        let own = budget.archetypes.keyed().filter(|(_, own)| Side::parse(&own.side).unwrap_or(Side::Items) == self.id);
        own.map(|(key, _)| key).collect()
    }

    /// The newest first.
    pub(super) fn changes(self) -> Vec<Key> {
        let budget = self.state.budget.get();
        budget.log.keyed().rev().filter(|(_, change)| change.side == self.id).map(|(key, _)| key).collect()
    }

    /// Those of this side, and those of neither.
    pub(super) fn exceptions(self) -> Vec<Intended> {
        let is_other = |path: &Path| Side::ALL.iter().any(|side| *side != self.id && path.starts_with(&side.path()));
        let intended = self.state.reviewer.intended.read();
        intended.iter().filter(|intended| !is_other(&intended.problem.path)).cloned().collect()
    }
}

#[component]
pub(super) fn SideTabs(side: SideState) -> impl IntoView {
    let count = Callback::new(move |tab| {
        Some(match tab {
            Tab::Entries => side.entries.read().len(),
            Tab::Stats => side.ledger.read().stats.len(),
            Tab::Fields => side.fields.read().len(),
            Tab::Archetypes => side.archetypes().len(),
            Tab::Exceptions => side.exceptions().len(),
            _ => side.changes().len(),
        })
    });
    let panel = Callback::new(move |tab| match tab {
        Tab::Entries => view! { <Entries side /> }.into_any(),
        Tab::Stats => view! { <Stats side /> }.into_any(),
        Tab::Fields => view! { <Fields side /> }.into_any(),
        Tab::Archetypes => view! { <Archetypes side /> }.into_any(),
        Tab::Exceptions => {
            let intended = Memo::new(move |_| side.exceptions());
            view! {
                <div class="pane exceptions">
                    <p class="muted">
                        {move || t(if intended.read().is_empty() { "no-exceptions" } else { "exceptions-help" })}
                    </p>
                    <Exceptions intended show=move |problem: Problem| side.state.show(&problem.path) />
                </div>
            }
            .into_any()
        }
        _ => view! { <Log side /> }.into_any(),
    });
    let tabs = &[Tab::Entries, Tab::Stats, Tab::Fields, Tab::Archetypes, Tab::Exceptions, Tab::Log];
    view! { <Dock name="budget-dock" usual_height=52.0 tabs tab=side.state.tab count panel /> }
}

/// How many entries have a value in the column that a row of `list` names.
fn use_count(side: SideState, list: &'static str) -> Column {
    let counts = side.session.held_while_dragging(move || {
        let mut counts = std::collections::BTreeMap::<&str, u32>::new();
        for entry in side.entries.read().iter() {
            entry.stats.iter().chain(entry.fields.iter()).for_each(|(name, _)| *counts.entry(name).or_default() += 1);
        }
        counts
    });
    Column::explained("used-by", move |key| {
        let count =
            side.session.read(&side.path(list).row(key), |row| counts.read().get(row.id()?).copied()).unwrap_or(0);
        Some(Reading::number(count.into(), grouped(count.into())).tone("derived"))
    })
}

/// Makes the selected stat a field, or the selected field a stat.
#[component]
fn MoveColumn(side: SideState, list: &'static str, to: budget::Column, label: &'static str) -> impl IntoView {
    let edit = Memo::new(move |_| {
        let row = side.path(list).row(side.session.selected_in(&side.path(list))?);
        side.session.read(&row, |row| Some(move_column(side.id, row.id()?, to)))
    });
    let press = move |_| edit.get_untracked().iter().for_each(|edit| _ = side.session.dispatch_or_tell(edit));
    view! {
        <button disabled=move || edit.read().is_none() aria-description=t(&format!("{label}.help")) on:click=press>
            {t(label)}
        </button>
    }
}

#[component]
fn Stats(side: SideState) -> impl IntoView {
    let mut columns =
        Column::of(&side.path(Ledger::stats), &[Stat::id, Stat::name, Stat::cost, Stat::role, Stat::formula]);
    columns.push(use_count(side, Ledger::stats));
    view! {
        <Grid list=side.path(Ledger::stats) columns new_row=|()| json!({"cost": 1})>
            <MoveColumn side list="stats" to=budget::Column::Field label="make-field" />
        </Grid>
    }
}

#[component]
fn Fields(side: SideState) -> impl IntoView {
    let list = side.path(Ledger::fields);
    let values = Column::explained("field-values", move |key| {
        let name = side.ledger.read().fields.by_key(key)?.id.clone();
        Some(Reading::text(side.categories(&name).join(", ")).tone("derived"))
    });
    let columns = [Column::of(&list, &[Field::id]), vec![use_count(side, Ledger::fields), values.text(420.0)]].concat();
    view! {
        <Grid list columns new_row=|()| json!({})>
            <MoveColumn side list="fields" to=budget::Column::Stat label="make-stat" />
        </Grid>
    }
}

#[component]
fn Archetypes(side: SideState) -> impl IntoView {
    let (state, guide, list) = (side.state, use_guide(), || path!(Budget.archetypes));
    let sum = move |key| {
        let budget = state.budget.get();
        let sum: f64 = budget.archetypes.by_key(key)?.split.iter().filter_map(|(_, share)| share.number()).sum();
        let is_at_fault = guide.has_problem(&list().row(key).field(Archetype::split));
        Some(Reading::number(tidy(sum), percent(sum)).tone(if is_at_fault { "fault" } else { "derived" }))
    };
    let columns = Memo::new(move |_| {
        let stats = side.stats.get().into_iter();
        let shares = stats.map(|(name, title)| {
            Column::named(Archetype::split, name, &title, tr!("share-help", name = title.as_str()))
        });
        let sum = Column::explained("split-sum", sum);
        [
            Column::of(&list(), &[Archetype::id, Archetype::name]),
            shares.chain([sum]).collect(),
            Column::of(&list(), &[Archetype::status]),
        ]
        .concat()
    });
    let new_row = Callback::new(move |()| {
        let ledger = side.ledger.get_untracked();
        let first = ledger.stats.iter().find(|stat| stat.role == Role::Stat).map(|stat| (stat.id.clone(), 1));
        let split: serde_json::Value = first.into_iter().collect();
        json!({"for": side.id.name(), "split": split, "status": "proposed", "provenance": {"kind": "assumed"}})
    });
    let order = Order { subset: Signal::derive(move || Some(side.archetypes())), ..Order::default() };
    view! {
        <Grid list=list() columns order new_row empty="no-archetypes">
            <button on:click=move |_| state.task.set(Some(Task::Draft(side.id)))>{t("draft")}</button>
        </Grid>
    }
}

#[component]
fn Log(side: SideState) -> impl IntoView {
    let list = path!(Budget.log);
    let column = move |id: &str, width: f64, text: fn(SideState, &Change) -> String| {
        let derive = move |key| Some(Reading::text(text(side, side.state.budget.get().log.by_key(key)?)));
        Column::explained(id, derive).text(width)
    };
    let mut columns = vec![
        column("log-entry", 140.0, |side, change| explain::entry_named(side, &change.entry)),
        column("log-stats", 300.0, explain::changed_stats),
        column("log-ratio", 110.0, |_, change| explain::changed_ratio(change.ratio_before, change.ratio_after)),
    ];
    columns.extend(Column::of(&list, &["reason"]).into_iter().map(|column| column.width(300.0)));
    let order = Order { subset: Signal::derive(move || Some(side.changes())), ..Order::default() };
    view! { <Grid list columns order empty="no-changes" /> }
}
