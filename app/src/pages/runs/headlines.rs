//! Each class's win rate. Pressing one chooses the class that the views are about.

use ballast_core::param::Unit;
use ballast_core::runs::{Bot, Class, Runs};
use ballast_core::stats::Figure;
use ballast_core::systems::runs::{Question, RunMetric};
use leptos::prelude::*;

use super::content::ContentTab;
use super::survey::{Answer, Query};
use super::{RunsState, View, use_runs_state, words};
use crate::language::numbers::{estimate, grouped};
use crate::language::{t, tr};
use crate::platform::pool::Priority;
use crate::session::Measures;
use crate::widgets::controls::alert;
use crate::widgets::figure::{figure_view, interval};
use crate::widgets::goal::{BaselineShift, GoalButton};

/// Classes after this many are studied only while they are chosen.
pub(super) const MOST_CLASSES: usize = 12;

pub(super) fn metric(answer: &Answer, metric: RunMetric) -> Option<Figure> {
    *answer.of_runs()?.metrics.get(metric as usize)?
}

impl RunsState {
    pub(super) fn headline(self, class: usize, bot: Bot) -> Query {
        (Question::Runs(bot, self.setup_of(class)), self.count.get())
    }
}

#[component]
pub(super) fn Headlines() -> impl IntoView {
    let state = use_runs_state();
    let classes = Memo::new(move |_| state.runs.get().starting_classes().collect::<Vec<_>>());
    state.survey(Priority::Study, move || {
        let (bot, chosen) = (state.bot.get(), state.class.get());
        let others = classes.get().into_iter().take(MOST_CLASSES).filter(|class| Some(*class) != chosen);
        let classes: Vec<_> = chosen.into_iter().chain(others).collect();
        let bots = [bot].into_iter().chain(Bot::ALL.iter().copied().filter(|other| *other != bot));
        bots.flat_map(|bot| classes.iter().map(move |class| state.headline(*class, bot))).collect()
    });
    let figures = move || {
        let classes = classes.get().into_iter().take(MOST_CLASSES);
        classes.filter_map(|class| state.figure(class, state.ascension.get(), RunMetric::Won)).collect()
    };
    let shifts = Measures::of_shifts(figures, move || (state.seed.get(), state.count.get()));
    let add_class = move |_| {
        state.view.set(View::Content);
        state.tab.set(ContentTab::Classes);
    };

    view! {
        <section class="class-rates" aria-label=t("headlines") hidden=move || classes.read().is_empty()>
            <For each=move || classes.get() key=|class| *class let:class>
                <Headline class_at=class shifts />
            </For>
        </section>
        <p class="question" hidden=move || !classes.read().is_empty()>
            {t("no-classes")}
            <button on:click=add_class>{t("runs-classes")}</button>
        </p>
        {move || state.answers.failure.get().map(|failure| alert(failure.message()))}
        <Stalls />
    }
}

/// Whether any card that the class can hold, or any enemy, has a field that is not simulated.
fn is_partly_modelled(runs: &Runs, class: usize) -> bool {
    let own: Vec<_> = [class].into_iter().chain(runs.jobs_of(class)).filter_map(|own| runs.classes.get(own)).collect();
    let can_hold = |card: &ballast_core::runs::Card| {
        card.class.is_empty()
            || own.iter().any(|own| own.id == card.class || own.deck.iter().any(|held| held.card == card.id))
    };
    runs.cards.iter().any(|card| card.is_partly_modelled() && can_hold(card))
        || runs.enemies.iter().any(|enemy| enemy.is_partly_modelled())
}

#[component]
fn Headline(class_at: usize, shifts: Measures) -> impl IntoView {
    let (state, class) = (use_runs_state(), class_at);
    let followed = state.follow(move || Some(state.headline(class, state.bot.get())));
    let can_be_won = Memo::new(move |_| state.runs.get().can_be_won());
    let won = Memo::new(move |_| metric(&*followed.answer.get()?, RunMetric::Won).filter(|_| can_be_won.get()));
    let others = Memo::new(move |_| {
        let other = |bot: &Bot| {
            let won = metric(&*state.answers.to(&state.headline(class, *bot))?, RunMetric::Won)?;
            Some(format!("{} {}", words::bot(*bot), estimate(&won, Unit::Share).0))
        };
        Bot::ALL.iter().filter(|bot| **bot != state.bot.get()).filter_map(other).collect::<Vec<_>>().join("\n")
    });
    let terms = state.session.held_while_dragging(move || {
        let bot = state.bot.get();
        let known = won.get().map(|won| interval(&won, Unit::Share, "basis-runs")).unwrap_or_default();
        format!("{known}\n{}: {}", words::bot(bot), words::about(bot))
    });
    let mark = state.session.paced(move || {
        let runs = state.runs.get();
        let is_assumed = runs.classes.get(class).is_some_and(|class| class.notes.is_assumed(Class::hp));
        if is_partly_modelled(&runs, class) { Some("partly-modelled") } else { is_assumed.then_some("assumed") }
    });

    let figure = state.session.held_while_dragging(move || {
        state.figure(class, state.ascension.get(), RunMetric::Won).filter(|_| can_be_won.get())
    });
    let is_awaited = move || can_be_won.get() && won.read().is_none();

    view! {
        <div class="class-rate">
            <button
                class="card headline"
                data-class=move || state.runs.get().classes.get(class).map(|class| class.id.clone())
                aria-pressed=move || (state.class.get() == Some(class)).to_string()
                aria-busy=followed.busy()
                aria-description=terms
                on:click=move |_| state.choose_class(class)
            >
                <span class="class-name">
                    {move || tr!("class-wins", name = words::class(&state.runs.get(), class))} " "
                    {move || mark.get().map(|mark| view! { <span class="badge">{t(mark)}</span> })}
                </span>
                <span class="figure">
                    {move || if is_awaited() { "…".into_any() } else { figure_view(won.get(), Unit::Share) }}
                </span>
                <BaselineShift measures=shifts figure />
                <span class="others">{others}</span>
            </button>
            <GoalButton figure value=won />
        </div>
    }
}

/// Fights that reached a limit count as losses, which the designer must not take for difficulty.
#[component]
fn Stalls() -> impl IntoView {
    let state = use_runs_state();
    let followed = state.follow(move || Some(state.headline(state.class.get()?, state.bot.get())));
    let worst = Memo::new(move |_| {
        let answer = followed.answer.get()?;
        let stalls = &answer.of_runs()?.stalls;
        let (limit, _, example) = *stalls.iter().max_by_key(|(_, count, _)| *count)?;
        let [count, all] =
            [stalls.iter().map(|stall| stall.1).sum(), answer.done].map(|count: u32| grouped(count.into()));
        Some((tr!("runs-stalled", number = count, all = all, cause = t(&format!("stall.{}", limit.name()))), example))
    });
    let watch = move |_| {
        if let Some((answer, (_, run))) = followed.answer.get_untracked().zip(worst.get_untracked()) {
            state.replay_end(&answer, run);
        }
    };
    view! {
        <Show when=move || worst.read().is_some()>
            <p class="question stalls" role="status">
                {move || worst.get().map(|(text, _)| text)}
                <button on:click=watch>{t("replay-one")}</button>
            </p>
        </Show>
    }
}
