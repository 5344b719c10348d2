//! The pool, the stats, the grades and prestige, each in the grid.

use std::collections::BTreeMap;

use ballast_core::affix::{Affix, Affixes, Axis, Bonus, Grade, Mark, Prestige, TIERS, Worth};
use ballast_core::math::tidy;
use ballast_core::param::{Json, Path, Unit, path};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;
use serde_json::json;

use super::words::{self, GradeChoice};
use super::{part, use_affix_state};
use crate::language::numbers::{Notation, brief, grouped};
use crate::language::{t, tr};
use crate::session::{Inquiry, Setting};
use crate::widgets::grid::{Column, Grid, Reading};
use crate::widgets::rows::RowChoice;

/// One of the system's lists on a card of its own.
fn sheet(
    list: &'static str,
    columns: Vec<Column>,
    new_row: impl Fn() -> Json + Send + Sync + 'static,
) -> impl IntoView {
    view! {
        <section class="card sheet">
            <Grid list=part(list) columns new_row=move |()| new_row() />
        </section>
    }
}

/// Declared columns, as narrow as their titles allow on two lines.
fn declared(list: &'static str, names: &[&str]) -> Vec<Column> {
    let narrowed = |column: Column| if column.is_number { column.wrapped(56.0) } else { column };
    Column::of(&part(list), names).into_iter().map(narrowed).collect()
}

#[component]
pub(super) fn Pool() -> impl IntoView {
    let state = use_affix_state();
    let build = Setting::new("affixes.worth", None).of_rows().signal(state.session);
    let paced = state.session.paced(move || state.affixes.get());
    let inquiry = Inquiry::new(
        Memo::new(move |_| Some((paced.get(), build.get(), state.grade.get()?))),
        move |(affixes, build, grade)| Some((state.input.of(affixes), Request::Worth { build: *build, grade: *grade })),
        |reply| {
            if let Reply::Worth(all) = reply {
                Some(all.into_iter().map(|worth| (worth.key, worth)).collect::<BTreeMap<_, Worth>>())
            } else {
                None
            }
        },
    );
    let worth = move |key| inquiry.answer.get()?.get(&key).cloned();
    let share = |share: f64| Notation::default().brief(share, Unit::Share);

    let gain = Column::explained("affix-worth", move |key| {
        let Worth { axis, gain, mark, chance, .. } = worth(key)?;
        let amount = format!(
            "{} {}",
            words::points(ballast_core::math::significant(gain * 100.0, 2)),
            if axis == Axis::None { String::new() } else { words::axis(axis) }
        );
        Some(match mark {
            Mark::Dead if chance == 0.0 => {
                Reading::number(0.0, t("mark-never")).tone("under").tip(t("mark-never.help"))
            }
            Mark::Dead => Reading::number(tidy(gain), t("mark-dead")).tone("under").tip(t("mark-dead.help")),
            Mark::Mandatory => Reading::number(tidy(gain), format!("★ {amount}")).tone("over").tip(t("mark-mandatory")),
            Mark::Usual => Reading::number(tidy(gain), amount).tone("derived"),
        })
    });
    let chance = Column::explained("affix-chance", move |key| {
        worth(key).map(|worth| Reading::number(tidy(worth.chance), share(worth.chance)).tone("derived"))
    });

    // An affix's bars share one scale, from zero to the greatest of its ranges.
    let tiers = Column::of(&path!(Affixes.pool), &TIERS).into_iter().enumerate().map(|(tier, column)| {
        column.width(72.0).drawn(move |key| {
            let affixes = state.affixes.get();
            let spans = affixes.pool.by_key(key)?.spans();
            let greatest =
                spans.iter().copied().flatten().map(|span| span.min.abs().max(span.max.abs())).fold(1e-30, f64::max);
            let [a, b] = [spans[tier].as_ref()?.min, spans[tier].as_ref()?.max].map(|end| end.abs() / greatest);
            Some(("span", format!("--from: {:.2}; --to: {:.2}", a.min(b), a.max(b))))
        })
    });
    let id = move |key| Some(Reading::text(state.affixes.get().pool.by_key(key)?.id.clone()));
    let name = declared(Affixes::pool, &[Affix::name]).into_iter().map(|name| name.or(id));
    let columns: Vec<_> = (name.chain(declared(Affixes::pool, &[Affix::stat])))
        .chain(declared(Affixes::pool, &[Affix::position]).into_iter().map(|column| column.width(56.0)))
        .chain(tiers)
        .chain([gain.text(132.0), chance.at_least(64.0)])
        .chain(declared(
            Affixes::pool,
            &[
                Affix::weight,
                Affix::classes,
                Affix::group,
                Affix::category,
                Affix::min_grade,
                Affix::can_roll,
                Affix::id,
            ],
        ))
        .collect();

    // With one grade, only its tier is ever rolled. The inspector has the others.
    let only_tier = Memo::new(move |_| {
        let grades = state.affixes.get().grades.clone();
        TIERS.get(grades.get(0).filter(|_| grades.len() == 1)?.tier as usize - 1).copied()
    });
    let columns = Memo::new(move |_| {
        let only = only_tier.get();
        let unused = TIERS.into_iter().filter(|tier| only.is_some_and(|only| only != *tier));
        let unused: Vec<_> = unused.map(|tier| Some(Path::default().field(tier))).collect();
        columns.iter().filter(|column| !unused.contains(&column.field)).cloned().collect::<Vec<_>>()
    });
    let rolling = move || {
        let pool = paced.get().pool.clone();
        let count = pool.iter().filter(|affix| affix.can_roll && affix.weight > 0.0).count();
        tr!("pool-rolling", number = grouped(count as f64), all = grouped(pool.len() as f64))
    };

    let new_row = Callback::new(move |()| {
        let affixes = state.affixes.get_untracked();
        json!({"name": t("new-affix"), "stat": affixes.stats.get(0).map_or("", |stat| &stat.id)})
    });
    view! {
        <section class="card sheet" aria-busy=move || (!inquiry.is_current.get()).to_string()>
            <Grid list=path!(Affixes.pool) columns new_row hint="pool-hint" />
            <div class="actions footnote">
                <span class="muted">{t("worth-for")}</span>
                <GradeChoice />
                <RowChoice
                    label=t("build-kind")
                    rows=state.build_titles()
                    value=build
                    choose=move |key| build.set(key)
                    blank=t("no-gear")
                />
                <p class="hint">{rolling}</p>
            </div>
        </section>
    }
}

#[component]
pub(super) fn Stats() -> impl IntoView {
    let state = use_affix_state();
    let sources = Column::explained("stat-sources", move |key| {
        let affixes = state.affixes.get();
        let id = &affixes.stats.by_key(key)?.id;
        let giving =
            affixes.pool.iter().filter(|affix| affix.stat == *id || affix.riders.iter().any(|rider| rider.stat == *id));
        let prestige = affixes.prestige.iter().filter(|item| item.stat == *id).map(|item| item.title());
        Some(
            Reading::text(giving.map(|affix| affix.title()).take(8).chain(prestige).collect::<Vec<_>>().join(", "))
                .tone("derived"),
        )
    });
    let mut columns =
        declared(Affixes::stats, &[Bonus::id, Bonus::name, Bonus::axis, Bonus::policy, Bonus::cap, Bonus::flat_base]);
    columns[3].width = 150.0;
    columns.push(sources.text(260.0));
    sheet(Affixes::stats, columns, || json!({}))
}

#[component]
pub(super) fn Grades() -> impl IntoView {
    let state = use_affix_state();
    let names = [
        Grade::id,
        Grade::tier,
        Grade::prefixes,
        Grade::suffixes,
        Grade::roll_min,
        Grade::roll_max,
        Grade::reroll_pp,
        Grade::reroll_gold,
        Grade::drop_weight,
    ];
    let share = Column::explained("drop-share", move |key| {
        let grades = state.affixes.get().grades.clone();
        let share = grades.by_key(key)?.drop_weight / grades.iter().map(|grade| grade.drop_weight).sum::<f64>();
        share
            .is_finite()
            .then(|| Reading::number(tidy(share), Notation::default().brief(share, Unit::Share)).tone("derived"))
    });
    let columns = [declared(Affixes::grades, &names), vec![share], declared(Affixes::grades, &[Grade::name])].concat();
    sheet(Affixes::grades, columns, || json!({}))
}

#[component]
pub(super) fn PrestigeItems() -> impl IntoView {
    let state = use_affix_state();
    let at_max = move |id: &str, read: fn(&ballast_core::affix::Prestige) -> (f64, String)| {
        let derive = move |key| {
            let (value, text) = read(state.affixes.get().prestige.by_key(key)?);
            Some(Reading::number(tidy(value), text).tone("derived"))
        };
        Column::explained(id, derive).wrapped(60.0)
    };
    let totals = vec![
        at_max("prestige-total", |item| (item.total(item.max_level), words::points(item.total(item.max_level)))),
        at_max("prestige-cost", |item| (item.cost(item.max_level), brief(item.cost(item.max_level)))),
    ];
    let names = [
        Prestige::name,
        Prestige::stat,
        Prestige::per_level,
        Prestige::max_level,
        Prestige::pp_per_level,
        Prestige::soft_cap,
        Prestige::soft_per_level,
        Prestige::soft_pp_per_level,
    ];
    let columns = [declared(Affixes::prestige, &names), totals, declared(Affixes::prestige, &[Prestige::id])].concat();
    let new_row = move || json!({"stat": state.affixes.get_untracked().stats.get(0).map_or("", |stat| &stat.id)});
    sheet(Affixes::prestige, columns, new_row)
}
