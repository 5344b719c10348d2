//! What adding each card does to the win rate.

use std::cmp::Ordering;

use ballast_core::exchange::import::Listed;
use ballast_core::param::Unit;
use ballast_core::runs::Runs;
use ballast_core::stats::Figure;
use ballast_core::systems::runs::{CARD, CardWorth, Question, Report, WorthReport};
use leptos::prelude::*;

use crate::language::numbers::{grouped, signed_tenths};
use crate::language::{t, tables, tr};
use crate::pages::runs::face::Face;
use crate::pages::runs::survey::{Answer, Followed};
use crate::pages::runs::{use_runs_state, words};
use crate::platform::pool::Priority;
use crate::widgets::controls::Toggle;
use crate::widgets::figure::interval;
use crate::widgets::goal::dotted;

/// Of a longer list, the best and the worst are shown.
const MOST_SHOWN: usize = 200;

fn report(answer: &Answer) -> Option<&WorthReport> {
    if let Report::Worth(report) = &answer.report { Some(report) } else { None }
}

#[component]
pub(super) fn CardWorths() -> impl IntoView {
    let state = use_runs_state();
    let query = move || {
        Some((Question::Worth(state.bot.get(), state.setup()?), state.count.get())).filter(|_| state.wants_worth.get())
    };
    state.survey(Priority::Background, move || query().into_iter().collect());
    let followed = state.follow(query);

    let ranks = Memo::new(move |_| {
        let count = followed.answer.get().and_then(|answer| Some(report(&answer)?.cards.len())).unwrap_or(0);
        (0..count).filter(|rank| *rank < MOST_SHOWN / 2 || *rank + MOST_SHOWN / 2 >= count).collect::<Vec<_>>()
    });
    let scale = Memo::new(move |_| {
        let answer = followed.answer.get();
        let cards = answer.as_deref().and_then(report).into_iter().flat_map(|report| &report.cards);
        let measures = cards.map(CardWorth::measure);
        measures.fold((-0.01_f64, 0.01_f64), |(low, high), own| (low.min(own.low), high.max(own.high)))
    });
    let progress = move || {
        let answer = followed.answer.get();
        let cards = answer.as_deref().and_then(report).into_iter().flat_map(|report| &report.cards);
        let done = answer.as_ref().filter(|own| own.runs == state.runs.get()).map_or(0, |own| own.done);
        state.wants_worth.get().then(|| match followed.is_busy.get() {
            true => tr!("runs-so-far", done = grouped(done.into()), all = grouped(state.count.get().into())),
            false => tr!("worth-outliers", count = cards.filter(|card| card.outlier.is_some()).count()),
        })
    };
    let label = t("worth-measure");
    let unranked = move || {
        let answer = followed.answer.get()?;
        let names: Listed<_> =
            answer.runs.cards.iter().filter(|card| card.is_misplayed()).map(|card| card.title().into()).collect();
        (!names.is_empty())
            .then(|| view! { <p class="muted note">{tr!("worth-unranked", names = tables::names(&names))}</p> })
    };

    view! {
        <section class="card listing worths" aria-busy=followed.busy() aria-labelledby="worth-title">
            <div class="actions">
                <h2 id="worth-title" data-tip=t("card-worth.help")>
                    {t("card-worth")}
                </h2>
                <p class="hint" role="status" data-tip=t("worth-key")>
                    {progress}
                </p>
                <Toggle
                    label
                    is_on=state.wants_worth
                    press=move |()| state.wants_worth.update(|wants| *wants = !*wants)
                />
            </div>
            <p class="muted explanation" hidden=move || state.wants_worth.get()>
                {t("card-worth.help")}
            </p>
            <div class="pane" tabindex="-1">
                <table class="plain" aria-labelledby="worth-title">
                    <tbody>
                        <For each=move || ranks.get() key=|rank| *rank let:rank>
                            <Line followed rank scale />
                        </For>
                    </tbody>
                </table>
                {unranked}
            </div>
        </section>
    }
}

fn is_noise(gain: &Figure) -> bool {
    gain.low <= 0.0 && gain.high >= 0.0
}

#[component]
fn Line(followed: Followed, rank: usize, scale: Memo<(f64, f64)>) -> impl IntoView {
    let state = use_runs_state();
    let worth = Memo::new(move |_| report(&*followed.answer.get()?)?.cards.get(rank).cloned());
    let card = Memo::new(move |_| {
        let (runs, card) = (followed.answer.get()?.runs.clone(), worth.read().as_ref()?.card);
        let own = runs.cards.get(card)?;
        Some((runs.cards.key(card), Face::of(&runs, own), own.is_partly_modelled().then(|| words::unmodelled(own))))
    });
    let badge = |tip: String| {
        view! {
            <span class="badge" data-tip=tip>
                {t("partly-modelled")}
            </span>
        }
    };
    let name = move || {
        let (key, face, unmodelled) = card.get()?;
        Some(view! {
            <button class="name-link" aria-description=face.tip() on:click=move |_| state.inspect(Runs::cards, key)>
                {face.name.clone()}
            </button>
            {unmodelled.map(badge)}
        })
    };
    let bar = move || {
        let ((low, high), gain) = (scale.get(), worth.get()?.measure());
        let (from, to) = gain.interval().unwrap_or((gain.mean, gain.mean));
        let [zero, mean, from, to] = [0.0, gain.mean, from, to].map(|value| (value - low) / (high - low));
        Some(format!("--zero: {zero:.3}; --mean: {mean:.3}; --from: {from:.3}; --to: {to:.3}"))
    };
    let terms = move || {
        let worth = worth.get()?;
        let reach = tr!("worth-reach", amount = signed_tenths(worth.reach.mean));
        let unit = if worth.gain.is_some() { Unit::Share } else { Unit::Plain };
        let noise = is_noise(&worth.measure()).then(|| t("no-detectable-change"));
        let known = interval(&worth.measure(), unit, "basis-pairs");
        Some(noise.into_iter().chain([known, reach]).collect::<Vec<_>>().join("\n"))
    };
    let outlier = Memo::new(move |_| worth.get()?.outlier);
    let mark =
        move || outlier.get().map(|side| t(if side == Ordering::Greater { "worth-over" } else { "worth-under" }));
    let gain = Memo::new(move |_| worth.get().map(|worth| worth.measure()));
    let text = move || {
        let worth = worth.get()?;
        let (id, amount) = worth.gain.map_or(("worth-nodes", worth.reach.mean), |gain| ("points", gain.mean * 100.0));
        Some(tr!(id, amount = signed_tenths(amount)))
    };
    let id = Memo::new(move |_| Some(followed.answer.get()?.runs.cards.get(worth.read().as_ref()?.card)?.id.clone()));
    let figure = move || {
        let card = worth.get()?.gain.and(id.get())?;
        dotted(state.part_figure(&CARD, state.shown()?, [card], "worth"))
    };

    view! {
        <tr
            class:over=move || outlier.get() == Some(Ordering::Greater)
            class:under=move || outlier.get() == Some(Ordering::Less)
            class:noise=move || gain.get().is_some_and(|gain| is_noise(&gain))
        >
            <th scope="row">{name}</th>
            <td class="worth-bar" style=bar data-tip=terms>
                <i></i>
            </td>
            <td data-tip=terms data-figure=figure>
                <data value=move || {
                    gain.get().map(|gain| gain.mean.to_string())
                }>{text}</data>
            </td>
            <td>{mark}</td>
        </tr>
    }
}
