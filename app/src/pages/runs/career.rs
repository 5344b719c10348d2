//! Repeated runs: the soul shop against souls, unlocks and the win rate.

use ballast_core::param::{Unit, path};
use ballast_core::runs::{Runs, Unlock};
use ballast_core::stats::Figure;
use ballast_core::systems::runs::{CAREER, CLIMB, CareerMetric, CareerReport, CareerRun, Milestone, Question, Report};
use leptos::prelude::*;

use super::content::{declared, described};
use super::survey::{Answer, Followed};
use super::{RunsState, use_runs_state, words};
use crate::language::numbers::{estimate, grouped};
use crate::language::{t, tr};
use crate::platform::pool::Priority;
use crate::session::Shared;
use crate::widgets::chart::{Point, Series, SeriesChart};
use crate::widgets::controls::checkbox_for;
use crate::widgets::entry::WholeEntry;
use crate::widgets::figure::interval;
use crate::widgets::goal::dotted;
use crate::widgets::grid::{Column, Grid, Reading};
use crate::widgets::theme::Colour;

const LONGEST: u32 = 200;
/// A career is many runs, so there is one for this many of a headline's.
const THINNING: u32 = 5;

fn report(answer: &Answer) -> Option<&CareerReport> {
    if let Report::Careers(report) = &answer.report { Some(report) } else { None }
}

/// The median, and how it is known.
fn runs_to(milestone: &Milestone, length: usize) -> (String, String) {
    let [early, median, late] =
        milestone.runs.map(|runs| runs.map_or_else(|| format!("> {length}"), |runs| runs.to_string()));
    if milestone.runs[2] == Some(0) {
        return (t("milestone.free"), t("milestone.free-terms"));
    }
    let share = estimate(&milestone.reached, Unit::Share).0;
    let terms = tr!("milestone-terms", early = early, late = late, share = share, length = length);
    (median, format!("{terms}\n{}", interval(&milestone.reached, Unit::Share, "basis-careers")))
}

#[component]
pub(super) fn Career() -> impl IntoView {
    let (state, cursor) = (use_runs_state(), RwSignal::new(None));
    let (length, climbs) = (state.career_length, state.climbs);
    let figure = move |metric: CareerMetric| {
        move || {
            let kind = if climbs.get() { &CLIMB } else { &CAREER };
            dotted(state.part_figure(kind, state.shown()?, [length.get().to_string()], metric.name()))
        }
    };
    let query = move |state: RunsState| {
        let question = Question::Careers {
            bot: state.bot.get(),
            class: state.class.get()?,
            ascension: state.ascension.get(),
            length: length.get(),
            climbs: climbs.get(),
        };
        Some((question, state.count.get().div_ceil(THINNING)))
    };
    state.survey(Priority::Study, move || query(state).into_iter().collect());
    let (followed, pinned) = (state.follow(move || query(state)), state.follow_baseline(query));

    let chart =
        move |id: &'static str, metric: CareerMetric, colour: Colour, read: fn(&CareerRun) -> Option<Figure>| {
            let unit = if metric == CareerMetric::Won { Unit::Share } else { Unit::Plain };
            let points = move |answer: Option<Shared<Answer>>| {
                let figures =
                    answer.as_deref().and_then(report).into_iter().flat_map(|report| &report.runs).filter_map(read);
                let points =
                    figures.zip(1u32..).map(|(own, run)| Point { x: run.into(), y: own.mean, band: own.interval() });
                points.collect::<Vec<_>>()
            };
            let series =
                Memo::new(move |_| vec![Series { name: String::new(), colour, points: points(followed.answer.get()) }]);
            view! {
                <SeriesChart
                    title=t(id)
                    help=t(&format!("{id}.help"))
                    series
                    ghost=Memo::new(move |_| points(pinned.answer.get()))
                    unit
                    name=|run: f64| tr!("nth-run", number = run)
                    cursor
                    attr:data-figure=figure(metric)
                />
            }
        };
    let milestone = move |id: &'static str, metric: CareerMetric, read: fn(&CareerReport) -> Option<&Milestone>| {
        let known = Memo::new(move |_| {
            let answer = followed.answer.get()?;
            let (milestone, length) = (read(report(&answer)?)?, report(&answer)?.runs.len());
            let (median, terms) = runs_to(milestone, length);
            let when = match milestone.runs[1] {
                None => tr!("milestone.later", number = length),
                Some(0) => median,
                Some(run) => tr!(&format!("{id}.when"), number = run),
            };
            Some((when, terms))
        });
        view! {
            <span
                role="note"
                tabindex="0"
                data-metric=id
                data-figure=figure(metric)
                aria-description=move || known.get().map(|known| known.1)
            >
                {t(id)}
                " "
                <data>{move || known.get().map_or("…".into(), |known| known.0)}</data>
            </span>
        }
    };
    let can_be_won = Memo::new(move |_| state.runs.get().can_be_won());
    let has_unlocks = Memo::new(move |_| !state.runs.get().unlocks.is_empty());
    let progress =
        move || followed.answer.get().map(|answer| tr!("career-count", number = grouped(answer.done.into())));

    view! {
        <section class="card career" aria-busy=followed.busy() aria-label=t("runs-view.career")>
            <div class="actions">
                <p class="facts">
                    <Show when=move || can_be_won.get()>
                        {milestone("first-victory", CareerMetric::FirstVictory, |own| own.first_victory.as_ref())}
                    </Show>
                    <Show when=move || has_unlocks.get()>
                        {milestone("every-unlock", CareerMetric::EveryUnlock, |own| Some(&own.every_unlock))}
                    </Show>
                    <span data-tip=t("career-count.help")>{progress}</span>
                </p>
                {checkbox_for(climbs, t("career-climbs"))}
                <WholeEntry
                    id="career-length"
                    label=t("career-length")
                    help=t("career-length.help")
                    value=length
                    set=move |own: u32| length.set(own.min(LONGEST))
                    least=1
                />
            </div>
            <div class="career-charts">
                {move || can_be_won.get().then(|| chart("career-won", CareerMetric::Won, Colour::Data, |run| run.won))}
                {chart("career-souls", CareerMetric::Souls, Colour::Series(3), |run| Some(run.souls))}
                {chart("career-unlocks", CareerMetric::Unlocks, Colour::Series(1), |run| Some(run.unlocks))}
                {move || {
                    climbs
                        .get()
                        .then(|| chart("career-level", CareerMetric::Ascension, Colour::Series(5), |run| Some(run.ascension)))
                }}
            </div>
        </section>
        <SoulShop followed />
    }
}

#[component]
fn SoulShop(followed: Followed) -> impl IntoView {
    let bought = Column::explained("bought-after", move |key| {
        let answer = followed.answer.get()?;
        let (report, position) = (report(&answer)?, answer.runs.unlocks.position(key)?);
        let milestone = report.unlocks.get(position)?;
        let (median, terms) = runs_to(milestone, report.runs.len());
        Some(Reading::number(milestone.runs[1].unwrap_or(LONGEST + 1).into(), median).tone("derived").tip(terms))
    });
    let text = described("unlock-text", 300.0, |runs, key| Some(words::unlock_text(runs, runs.unlocks.by_key(key)?)));
    let columns = [
        declared(Runs::unlocks, &[Unlock::name, Unlock::price]),
        vec![bought.wrapped(70.0)],
        declared(Runs::unlocks, &[Unlock::effect, Unlock::value]),
        text,
    ]
    .concat();
    let state = use_runs_state();
    let new_row =
        move |()| serde_json::json!({"id": state.new_unlock_id(), "name": t("new-unlock"), "price": 3, "value": 20});
    view! {
        <section class="card sheet" aria-label=t("runs-unlocks")>
            <Grid list=path!(Runs.unlocks) columns new_row hint="unlocks-hint" />
        </section>
    }
}
