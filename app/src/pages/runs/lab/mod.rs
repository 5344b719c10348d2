//! The fight lab: any deck against any encounter.

mod lineup;
mod matchup;

use ballast_core::param::Unit;
use ballast_core::runs::Bot;
use ballast_core::stats::Figure;
use ballast_core::study::MOST_RUNS;
use ballast_core::systems::runs::{Distribution, FightMetric, FightReport, Question, Report, lab_figure};
use leptos::prelude::*;
pub(super) use matchup::Matchup;

use super::survey::Answer;
use super::{use_runs_state, words};
use crate::language::numbers::{brief, estimate, grouped};
use crate::language::{t, tr};
use crate::platform::pool::Priority;
use crate::widgets::chart::{Point, Series, SeriesChart};
use crate::widgets::figure::{figure_view, interval};
use crate::widgets::goal::GoalButton;
use crate::widgets::theme::Colour;

/// A fight is cheap, so there are this many for each run of a headline.
const FIGHTS_PER_RUN: u32 = 10;

fn report(answer: &Answer) -> Option<&FightReport> {
    if let Report::Fights(report) = &answer.report { Some(report) } else { None }
}

#[component]
pub(super) fn FightLab() -> impl IntoView {
    let state = use_runs_state();
    let matchup = Memo::new(move |_| {
        state.matchup.get().unwrap_or_else(|| Matchup::first(&state.model.get(), state.class.get()))
    });
    let duel = Memo::new(move |_| matchup.read().duel(&state.runs.get(), state.ascension.get()));
    let query = move |bot: Bot| {
        let duel = Some(duel.get()).filter(|duel| !duel.enemies.is_empty())?;
        Some((Question::Fights(bot, duel), state.count.get().saturating_mul(FIGHTS_PER_RUN).min(MOST_RUNS)))
    };
    let others = move || Bot::ALL.iter().copied().filter(move |bot| *bot != state.bot.get());
    state.survey(Priority::Study, move || [state.bot.get()].into_iter().chain(others()).filter_map(query).collect());
    let followed = state.follow(move || query(state.bot.get()));

    let pinned = state.follow_baseline(move |old| {
        let duel = matchup.read().duel(&old.runs.get(), state.ascension.get());
        Some((Question::Fights(state.bot.get(), duel), query(state.bot.get())?.1))
    });

    let headline = move |id: &'static str, metric: FightMetric, read: fn(&FightReport) -> Figure| {
        let unit = metric.unit();
        let name = Memo::new(move |_| lab_figure(&state.runs.get(), state.bot.get(), &duel.read(), metric));
        let figure = Memo::new(move |_| followed.answer.get().as_deref().and_then(report).map(read));
        let other = move |bot| {
            let figure = read(report(&*state.answers.to(&query(bot)?)?)?);
            Some(format!("{} {}", words::bot(bot), estimate(&figure, unit).0))
        };
        view! {
            <div class="card headline" data-metric=id>
                <h2>{t(id)}</h2>
                <p
                    class="figure"
                    role="note"
                    tabindex="0"
                    aria-description=move || figure.get().map(|own| interval(&own, unit, "basis-fights"))
                >
                    {move || figure_view(figure.get(), unit)}
                </p>
                <GoalButton figure=name value=figure />
                <p class="others">{move || others().filter_map(other).collect::<Vec<_>>().join("\n")}</p>
            </div>
        }
    };
    let chart = move |id: &'static str, colour: Colour, read: fn(&FightReport) -> &Distribution, is_hp: bool| {
        let known = Memo::new(move |_| followed.answer.get().as_deref().and_then(report).map(|own| read(own).clone()));
        let bins = move || known.get().map(|known| known.bins).unwrap_or_default();
        let series = Memo::new(move |_| {
            let is_all = |bin: &(f64, f64, f64)| is_hp && bin.1 > f64::from(duel.read().hp);
            let part = |wanted: bool, name: &str, colour| {
                let point = |bin: (f64, f64, f64)| Point::new(bin.0, if is_all(&bin) == wanted { bin.2 } else { 0.0 });
                Series { name: t(name), colour, points: bins().into_iter().map(point).collect() }
            };
            let all = bins().iter().any(is_all).then(|| part(true, "all-hp-lost", Colour::Danger));
            [part(false, "share-of-fights", colour)].into_iter().chain(all).collect::<Vec<_>>()
        });
        // Bins of another width would not compare.
        let ghost = Memo::new(move |_| {
            let (answer, width) = (pinned.answer.get(), bins().first().map(|bin| bin.1 - bin.0));
            let old = answer.as_deref().and_then(report).into_iter().flat_map(|own| &read(own).bins);
            old.filter(|bin| Some(bin.1 - bin.0) == width).map(|&(x, _, y)| Point::new(x, y)).collect::<Vec<_>>()
        });
        let name = move |x: f64| match bins().into_iter().find(|bin| bin.0 == x) {
            Some((from, to, _)) if to - from > 1.0 => format!("{}–{}", grouped(from), grouped(to - 1.0)),
            _ => grouped(x),
        };
        let title = Signal::derive(move || match known.get().map(|known| known.span.map(brief)) {
            Some([low, median, high]) => tr!("distribution", name = t(id), median = median, low = low, high = high),
            None => t(id),
        });
        view! { <SeriesChart title help=t("distribution.help") series ghost unit=Unit::Share name is_bars=true /> }
    };
    let warning = Memo::new(move |_| {
        let (runs, duel, answer) = (state.runs.get(), duel.get(), followed.answer.get());
        let stalls = answer.as_deref().and_then(report).into_iter().flat_map(|report| &report.stalls);
        let stalls = stalls.map(|(limit, count)| {
            tr!("fights-stalled", number = grouped((*count).into()), cause = t(&format!("stall.{}", limit.name())))
        });
        let empty = duel.enemies.is_empty().then(|| t("lab-no-enemy"));
        let is_partial =
            duel.deck.iter().filter_map(|card| runs.cards.get(*card)).any(|card| card.is_partly_modelled());
        let partial = is_partial.then(|| t("lab-partly-modelled"));
        empty.into_iter().chain(stalls).chain(partial).collect::<Vec<_>>().join(" ")
    });

    view! {
        <div class="fight-lab">
            <lineup::Lineup matchup />
            <section class="lab-results" aria-busy=followed.busy() aria-label=t("runs-view.results")>
                <div class="headlines">
                    {headline("fights-won", FightMetric::Won, |own| own.won)}
                    {headline("fight-hp-lost", FightMetric::HpLost, |own| own.hp_lost.mean)}
                    {headline("fight-turns", FightMetric::Turns, |own| own.turns.mean)}
                </div>
                <p class="question" role="status" hidden=move || warning.read().is_empty()>
                    {warning}
                </p>
                <div class="card">
                    {chart("fight-hp-lost", Colour::Data, |own| &own.hp_lost, true)}
                    {chart("fight-turns", Colour::Series(3), |own| &own.turns, false)}
                </div>
            </section>
        </div>
    }
}
