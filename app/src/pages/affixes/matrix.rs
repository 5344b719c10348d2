//! Builds by stats, as a heat map.

use ballast_core::affix::{Affixes, Axis, Fate, Stacked};
use ballast_core::math::tidy;
use ballast_core::param::{Json, Key, Unit, path};
use ballast_core::problem::Code;
use ballast_core::project::FigureName;
use ballast_core::systems::affixes::{BUILD, BuildMetric, STAT};
use leptos::prelude::*;
use serde_json::json;

use super::{AffixState, use_affix_state, words};
use crate::language::numbers::{Notation, brief};
use crate::language::{t, tr};
use crate::session::set_if_changed;
use crate::widgets::grid::{Column, Grid, Reading};

/// The columns before the stats: the name, the product and the naive one.
const LEADING: usize = 3;
/// The columns about the wall. They lead with DPS, on which they rest, and come last with another axis.
const OF_WALL: usize = 2;
/// A headroom bar is full at this many times the healthy limit.
const GAUGE_REACH: f64 = 1.6;

impl AffixState {
    /// A loadout of the chosen grade, as it might drop.
    pub(super) fn new_build(self) -> Json {
        let affixes = self.affixes.get_untracked();
        let items = self
            .grade
            .get_untracked()
            .map_or(json!([]), |grade| affixes.roll_loadout(grade, affixes.builds.len() as u32));
        json!({"name": t("new-build"), "level": affixes.wearer.level, "items": items})
    }

    fn stacked<T>(self, key: Key, read: impl FnOnce(&Stacked) -> Option<T>) -> Option<T> {
        let index = self.affixes.get().builds.position(key)?;
        read(self.matrix.get().rows.get(index)?)
    }

    fn build_id(self, key: Key) -> String {
        self.affixes.get().builds.by_key(key).map(|build| build.id.clone()).unwrap_or_default()
    }

    fn figure(self, key: Key, metric: BuildMetric) -> Option<FigureName> {
        BUILD.figure(&[&self.build_id(key)], metric.name())
    }

    fn headroom(self, row: &Stacked) -> Reading {
        let (fate, tone) = match row.fate {
            _ if !row.is_legal => (t("fate-illegal"), "fault"),
            Fate::Overflows if self.is_intended(Code::Overflow, Some(row.key), None) => {
                (t("grade-intended"), "intended")
            }
            Fate::Overflows => (t("fate-overflows"), "over"),
            Fate::Fails => (t("fate-fails"), "under"),
            Fate::Healthy => (t("fate-healthy"), "good"),
        };
        let healthy = self.affixes.get().wall.healthy;
        let [length, from, to] =
            [row.headroom, 1.0, healthy].map(|headroom| (headroom / (healthy * GAUGE_REACH)).min(1.0));
        Reading::number(tidy(row.headroom), format!("{} {fate}", words::fixed(row.headroom)))
            .of(self.figure(row.key, BuildMetric::Headroom))
            .tone(tone)
            .drawn("gauge", format!("--length: {length:.2}; --from: {from:.2}; --to: {to:.2}"))
    }

    fn product(self, axis: Axis) -> Column {
        Column::derived(&words::axis(axis), t("product-help"), move |key| {
            self.stacked(key, |row| {
                let (value, runs_away) = (row.axes[axis as usize], row.runaway[axis as usize]);
                let metric = [BuildMetric::Dps, BuildMetric::Toughness, BuildMetric::Economy][axis as usize];
                let text = format!("{}{}", if runs_away { "▲ " } else { "" }, words::times(value));
                let reading = Reading::number(tidy(value), text).of(self.figure(key, metric));
                let is_warned = runs_away && !self.is_intended(Code::Runaway, Some(key), Some(axis));
                let reading = reading.tone(if is_warned { "product over" } else { "product" });
                Some(if runs_away { reading.tip(t("runs-away")) } else { reading })
            })
        })
        .at_least(82.0)
    }

    fn stat_column(self, stat: Key, title: &str, hottest: Memo<f64>) -> Column {
        let column = Column::derived(title, tr!("cell-help", name = title), move |key| {
            let index = self.affixes.get().stats.position(stat)?;
            let cell = self.stacked(key, |row| row.cells.get(index).copied())?;
            let is_wasting = cell.wasted > 1e-9;
            let text = format!("{}{}", if is_wasting { "⊤ " } else { "" }, words::fixed(cell.multiplier));
            let heat = (cell.multiplier.ln() / hottest.get().ln()).clamp(0.0, 1.0);
            let reading = Reading::number(tidy(cell.multiplier), text).drawn("heat", format!("--heat: {heat:.2}"));
            let reading = reading.of(STAT.figure(&[&self.build_id(key), &self.affixes.get().stats[index].id], ""));
            Some(if is_wasting { reading.tip(tr!("cell-wastes", amount = brief(cell.wasted))) } else { reading })
        });
        column.wrapped(60.0)
    }
}

#[component]
pub(super) fn StackMatrix() -> impl IntoView {
    let state = use_affix_state();
    let stats = Memo::new(move |_| {
        let affixes = state.affixes.get();
        let own = affixes.stats.keyed().filter(|(_, stat)| stat.axis == state.axis.get());
        own.map(|(key, stat)| (key, stat.title().to_owned())).collect::<Vec<_>>()
    });
    let hottest = state.session.paced(move || {
        let (affixes, matrix, axis) = (state.affixes.get(), state.matrix.get(), state.axis.get());
        let cells = matrix.rows.iter().flat_map(|row| row.cells.iter().zip(affixes.stats.iter()));
        cells.filter(|(_, stat)| stat.axis == axis).map(|(cell, _)| cell.multiplier).fold(1.1, f64::max)
    });

    let columns = Memo::new(move |_| {
        let axis = state.scored_axis();
        let figure = move |id: &str, read: fn(AffixState, &Stacked, Axis) -> Reading| {
            Column::explained(id, move |key| state.stacked(key, |row| Some(read(state, row, axis))))
        };
        let clear_time = |state: AffixState, row: &Stacked, _| match row.clear_time {
            time if time < 1e7 => Reading::number(tidy(time), Notation::default().brief(time, Unit::Duration))
                .of(state.figure(row.key, BuildMetric::ClearTime)),
            _ => Reading::text("∞"),
        };
        let naive = |_, row: &Stacked, axis: Axis| {
            Reading::number(tidy(row.naive[axis as usize]), words::times(row.naive[axis as usize])).tone("derived")
        };
        let of_wall: [_; OF_WALL] = [
            figure("headroom", |state, row, _| state.headroom(row)).text(164.0),
            figure("clears-in", clear_time).at_least(60.0),
        ];
        let (before, after) = of_wall.split_at(if axis == Axis::Dps { OF_WALL } else { 0 });
        let leading: [_; LEADING - 1] = [
            state.product(axis),
            // A column is known by its heading, so this one's names its axis.
            Column { help: tr!("naive.help", axis = words::axis(axis)), ..figure("naive", naive).at_least(56.0) },
        ];
        let name = Column::of(&path!(Affixes.builds), &["name"]).into_iter().map(|name| {
            name.width(128.0).or(move |key| Some(Reading::text(state.affixes.get().builds.by_key(key)?.id.clone())))
        });
        (name.chain(before.iter().cloned()).chain(leading))
            .chain(stats.get().iter().map(|(key, title)| state.stat_column(*key, title, hottest)))
            .chain(Axis::SCORED.into_iter().filter(|other| *other != axis).map(|other| state.product(other)))
            .chain(after.iter().cloned())
            .chain(Column::of(&path!(Affixes.builds), &["expected_dps"]).into_iter().map(|column| column.wrapped(70.0)))
            .collect::<Vec<_>>()
    });
    let on_column = Callback::new(move |column: usize| {
        let first = LEADING + if state.scored_axis() == Axis::Dps { OF_WALL } else { 0 };
        set_if_changed(state.stat, stats.read().get(column.wrapping_sub(first)).map(|stat| stat.0));
    });
    on_cleanup(move || set_if_changed(state.stat, None));

    view! {
        <section class="card sheet matrix">
            <Grid
                list=path!(Affixes.builds)
                columns
                new_row=move |()| state.new_build()
                on_column
                empty="no-builds"
                hint="matrix-hint"
            />
        </section>
    }
}
