//! What players will roll: the shares that clear the wall, one item at a time, and the odds of a wanted one.

use ballast_core::affix::{Axis, Position};
use ballast_core::param::Unit;
use ballast_core::project::FigureName;
use ballast_core::stats::Figure;
use ballast_core::systems::affixes::{DROPS, GRADE, Population, RollMetric};
use leptos::prelude::*;

use super::odds::WantedOdds;
use super::ridges::Ridges;
use super::words::{self, GradeChoice};
use super::{Studies, use_affix_state};
use crate::language::numbers::{Notation, estimate, grouped, percent};
use crate::language::{t, tr};
use crate::session::Setting;
use crate::widgets::controls::{Select, explained_heading};
use crate::widgets::entry::SeedEntry;
use crate::widgets::goal::dotted;

fn share((figure, name): (&Figure, Option<FigureName>)) -> impl IntoView + use<> {
    let write = |share: f64| Notation::default().brief(share, Unit::Share);
    let tip =
        tr!("share-terms", low = write(figure.low), high = write(figure.high), number = grouped(figure.runs.into()));
    view! {
        <td data-tip=tip data-figure=dotted(name)>
            <data value=figure.mean.to_string()>{estimate(figure, Unit::Share).0}</data>
        </td>
    }
}

/// The shares that an axis decides. Only DPS meets the wall.
fn shares(population: &Population, axis: Axis) -> Vec<(&Figure, RollMetric)> {
    let of_wall = [(&population.clears, RollMetric::Clears), (&population.overflows, RollMetric::Overflows)];
    let runaway = [RollMetric::DpsRunaway, RollMetric::ToughnessRunaway, RollMetric::EconomyRunaway][axis as usize];
    of_wall.into_iter().filter(|_| axis == Axis::Dps).chain([(&population.runaway[axis as usize], runaway)]).collect()
}

#[component]
pub(super) fn Rolls(studies: Studies) -> impl IntoView {
    let state = use_affix_state();
    let wanted_class = Setting::new("affixes.class", String::new()).signal(state.session);
    let classes = Memo::new(move |_| state.classes());
    let class = Memo::new(move |_| {
        let classes = classes.read();
        classes.iter().find(|class| **class == *wanted_class.read()).or(classes.first()).cloned().unwrap_or_default()
    });

    let is_dps = Memo::new(move |_| state.scored_axis() == Axis::Dps);
    let line = move |population: &Population| {
        let axis = state.scored_axis() as usize;
        let spread = &population.axes[axis];
        let grade = population.grade.and_then(|key| Some(state.affixes.get().grades.by_key(key)?.id.clone()));
        let name =
            |metric: &str| grade.as_ref().map_or_else(|| DROPS.figure(&[], metric), |id| GRADE.figure(&[id], metric));
        let percentile = |percent| dotted(name(state.scored_axis().name())?.at_percentile(percent));
        let shares = shares(population, state.scored_axis()).into_iter();
        let shares = shares.map(|(figure, metric)| share((figure, name(metric.name()))));
        let shares = shares.collect_view();
        let end = |(value, percent)| view! { <td data-figure=percentile(percent)>{words::times(value)}</td> };
        let (ends, median) = ((!is_dps.get()).then(|| [(spread.low, 5), (spread.high, 95)].map(end)), percentile(50));
        view! {
            <tr>
                <th scope="row">{state.grade_title(population.grade)}</th>
                <td data-figure=median data-tip=tr!(
                    "spread-terms", low = words::times(spread.low), high = words::times(spread.high), most = words::times(spread.most)
                )>{words::times(spread.median)}</td>
                {ends}
                {shares}
            </tr>
        }
    };
    let headings = move || {
        let [first, second] =
            if is_dps.get() { ["share-clears", "share-overflows"] } else { ["share-low", "share-high"] };
        ["share-median", first, second, "share-runaway"].map(explained_heading)
    };
    let margin = move || {
        let all = studies.populations.get();
        let shown = all.iter().flat_map(|own| shares(own, state.scored_axis()));
        let widest = shown.map(|(share, _)| (share.high - share.mean).max(share.mean - share.low)).reduce(f64::max)?;
        Some(tr!(
            "shares-margin",
            margin = Notation::default().brief(ballast_core::math::significant(widest, 1), Unit::Share)
        ))
    };

    view! {
        <div class="rolls">
            <Ridges studies />
            <section class="card shares" aria-busy=move || (!studies.is_settled.get()).to_string()>
                <div class="pane" tabindex="0" role="region" aria-label=t("shares")>
                    <table class="plain">
                        <thead>
                            <tr>
                                <th scope="col">{t("gear-grade")}</th>
                                {headings}
                            </tr>
                        </thead>
                        <tbody>{move || studies.populations.get().iter().map(line).collect_view()}</tbody>
                    </table>
                </div>
                <div class="actions">
                    <p class="hint">{margin}</p>
                    <SeedEntry />
                </div>
            </section>
            <section class="card one-item">
                <div class="actions">
                    <h2>{t("one-item")}</h2>
                    <GradeChoice />
                    <Select
                        label=t("gear-class")
                        options=move || classes.get().into_iter().map(|class| (class.clone(), class)).collect()
                        value=class
                        choose=move |class| wanted_class.set(class)
                    />
                </div>
                <Rolled class />
                <WantedOdds class />
            </section>
        </div>
    }
}

#[component]
fn Rolled(class: Memo<String>) -> impl IntoView {
    let state = use_affix_state();
    let count = Setting::new("affixes.item", 1).signal(state.session);
    let item = state
        .session
        .paced(move || Some(state.affixes.get().roll_item(&class.read(), state.grade.get()?, count.get())));
    let lines = move || {
        let (affixes, item) = (state.affixes.get_untracked(), item.get()?);
        let lines = item.affixes.iter().filter_map(|rolled| {
            let affix = affixes.pool.by_key(rolled.key)?;
            let grants: Vec<_> =
                rolled.values.iter().map(|(stat, amount)| words::grant(&affixes, stat, *amount)).collect();
            Some(view! {
                <li
                    class:suffix=affix.position == Position::Suffix
                    data-tip=tr!("roll-quality-is", quality = percent(rolled.quality))
                >
                    <span>{grants.join(", ")}</span>
                    <span class="muted">{affix.title().to_owned()}</span>
                    <meter value=rolled.quality aria-label=t("roll-quality")></meter>
                </li>
            })
        });
        let empty = (item.empty_slots > 0)
            .then(|| view! { <li class="over">{tr!("slots-empty", count = item.empty_slots)}</li> });
        Some((lines.collect_view(), empty))
    };
    view! {
        <div class="rolled">
            <button class="wide" on:click=move |_| *count.write() += 1>
                {move || tr!("roll-again", number = count.get())}
            </button>
            <ul class="pane" tabindex="0" aria-live="polite" aria-label=t("one-item")>
                {lines}
            </ul>
        </div>
    }
}
