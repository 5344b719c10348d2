//! The search for values that meet the goals, and what it proposes.

use std::sync::Arc;

use ballast_core::editor::Edit;
use ballast_core::param::path;
use ballast_core::project::{Excerpt, Project, System};
use ballast_core::study::{
    BlockingBound, Bound, GoalStatus, Judgement, Proposal, Runner, Target, TuneOutcome, TunePhase, Tuner, Tweak,
    UnmetGoal,
};
use leptos::prelude::*;

use super::choices::{parameter_title, setting};
use super::side_effects::SideEffects;
use super::{TuneState, use_tune_state};
use crate::language::numbers::grouped;
use crate::language::{figures, t, tr};
use crate::platform::pool::Priority;
use crate::session::Running;
use crate::widgets::controls::table_head;
use crate::widgets::field::focus_by_id;
use crate::widgets::figure::reading_view;
use crate::widgets::goal::status_view;

#[derive(Clone, PartialEq)]
struct Subject {
    /// The project as it was at the start.
    whole: Excerpt,
    /// The same without the goals of the systems that were known to meet theirs.
    open: Excerpt,
    seed: u32,
}

struct Progress {
    phase: TunePhase,
    runs: u64,
    proposal: Proposal,
}

#[derive(Clone, Copy)]
pub(super) struct Search {
    asked: RwSignal<Option<Subject>>,
    running: Running<Subject, Progress>,
}

fn whole(project: &Project) -> Excerpt {
    let mut part = Excerpt::of(project, System::ALL.iter().copied()).with_goals(project);
    part.0.free = project.free.clone();
    part
}

impl Search {
    pub(super) fn new() -> Self {
        let start = |Subject { open: Excerpt(project), seed, .. }: &Subject| {
            let figures: Vec<_> = Target::all(project).into_iter().map(|target| target.figure).collect();
            (Tuner::new(project, *seed), Runner::input(project, None, &figures))
        };
        let read = |_: &Subject, tuner: &Tuner| Progress {
            phase: tuner.phase(),
            runs: tuner.runs(),
            proposal: tuner.proposal(),
        };
        let asked = RwSignal::new(None);
        Self { asked, running: Running::new(Priority::Background, move || asked.get(), start, read) }
    }

    pub(super) fn clear(self) {
        self.asked.set(None);
        self.running.outcome.set(None);
    }
}

impl TuneState {
    /// Trying the same project again takes the next seed.
    fn tune(self) {
        let whole = whole(&self.session.project());
        let last = self.search.running.outcome.get().filter(|last| last.subject.whole == whole);
        let is_settled =
            |goal: &&Judgement| goal.target.as_ref().is_ok_and(|own| self.board.is_settled(own.figure.system()));
        let goals = self.board.goals.get();
        let settled =
            goals.iter().filter(is_settled).map(|goal| Edit::Remove(path!(Project.goals[goal.key]))).collect();
        let open = Edit::Batch(settled).applied_to(&whole.0).map_or_else(|_| whole.clone(), Excerpt);

        self.search.clear();
        self.search.asked.set(Some(Subject { whole, open, seed: last.map_or(1, |last| last.subject.seed + 1) }));
    }
}

#[component]
pub(super) fn TunerPanel() -> impl IntoView {
    let state = use_tune_state();
    let (session, board, search) = (state.session, state.board, state.search);
    let (outcome, is_busy) = (
        search.running.outcome,
        Memo::new(move |_| search.running.is_busy.get() && search.running.failure.get().is_none()),
    );
    let obstacle = Memo::new(move |_| {
        let goals = board.goals.read();
        match () {
            () if goals.is_empty() => Some("tuner-no-goals"),
            () if !board.problems.read().is_empty() => Some("tuner-broken"),
            () if !board.is_any_busy() && goals.iter().all(|goal| goal.status == GoalStatus::Met) => {
                Some("tuner-all-met")
            }
            () if session.project().free.is_empty() => Some("tuner-no-free"),
            () => None,
        }
    });
    let is_stale = Memo::new(move |_| outcome.get().is_some_and(|own| own.subject.whole != whole(&session.project())));
    let has_changes = Memo::new(move |_| outcome.get().is_some_and(|own| !own.report.proposal.changes.is_empty()));

    let verdict = Memo::new(move |_| match outcome.get().map(|own| own.report.proposal.outcome) {
        _ if is_busy.get() => "running",
        Some(Some(outcome)) => outcome.name(),
        Some(None) => "stopped",
        None => "idle",
    });
    let status = move || match (search.running.failure.get(), verdict.get()) {
        (Some(failure), _) => failure.message(),
        (_, "idle") => t(obstacle.get().unwrap_or("tuner-about")),
        (_, "running") => {
            t(&format!("tune-phase.{}", outcome.get().map_or(TunePhase::Measuring, |own| own.report.phase).name()))
        }
        (_, verdict) => t(&format!("tune-outcome.{verdict}")),
    };
    let press = move |_| if is_busy.get_untracked() { search.asked.set(None) } else { untrack(|| state.tune()) };
    let accept = move |_| {
        let Some(own) = outcome.get_untracked() else { return };
        if session.dispatch_or_tell(&own.report.proposal.edit().because(&t("tuner-reason"))) {
            session.tell(tr!("tuner-accepted", count = own.report.proposal.changes.len()));
            search.clear();
            focus_by_id("tuner-title");
        }
    };

    let is_hindered = move || outcome.get().is_some_and(|own| !own.report.proposal.blocking_bounds.is_empty());
    let widen = move |_| {
        let Some(own) = outcome.get_untracked() else { return };
        if session.dispatch_or_tell(&own.report.proposal.widening(&session.snapshot())) {
            untrack(|| state.tune());
            focus_by_id("tuner-title");
        }
    };

    let finished = Memo::new(move |_| outcome.get().filter(|_| !is_busy.get() && !is_stale.get() && has_changes.get()));
    let side_effects = move || {
        let finished = finished.get()?;
        let proposal = &finished.report.proposal;
        let proposed = Arc::new(proposal.edit().applied_to(&session.snapshot()).ok()?);
        let is_changed = |system: &System| proposal.changes.iter().any(|own| System::of(&own.path) == Some(*system));
        let systems: Vec<_> = System::ALL.iter().copied().filter(is_changed).collect();
        let listed = goals_at_stake(proposal).filter_map(|(_, after)| Some(after.target.as_ref().ok()?.figure.clone()));
        Some(view! { <SideEffects proposed systems listed=listed.collect() /> })
    };

    view! {
        <section class="card listing tuner" data-verdict=verdict aria-labelledby="tuner-title">
            <div class="actions">
                <h2 id="tuner-title" tabindex="-1">
                    {t("tuner")}
                </h2>
                <p class="hint">
                    {move || outcome.get().map(|own| tr!("tuner-runs", runs = grouped(own.report.runs as f64)))}
                </p>
                <button
                    class:primary=move || verdict.get() == "idle"
                    disabled=move || !is_busy.get() && obstacle.read().is_some()
                    on:click=press
                >
                    {move || t(
                        match verdict.get() {
                            "running" => "tuner-stop",
                            "idle" => "tuner-start",
                            _ => "tuner-again",
                        },
                    )}
                </button>
            </div>
            <progress hidden=move || !is_busy.get() aria-label=t("tuner")></progress>
            <p class="tuner-status" role="status">
                {status}
            </p>
            <div class="pane" tabindex="0" aria-busy=move || is_busy.get().to_string()>
                {move || outcome.get().map(|own| proposal_view(&own.subject.whole.0, &own.report.proposal))}
                {side_effects}
                {move || outcome.get().map(|own| tweaks_view(&own.subject.whole.0, &own.report.proposal))}
            </div>
            <p class="question" hidden=move || !is_stale.get()>
                {t("tuner-stale")}
            </p>
            <div class="actions footnote" hidden=move || is_busy.get() || outcome.read().is_none()>
                <button
                    hidden=move || !is_hindered()
                    disabled=is_stale
                    aria-description=t("tuner-widen.help")
                    on:click=widen
                >
                    {t("tuner-widen")}
                </button>
                <button on:click=move |_| search.clear()>{t("tuner-discard")}</button>
                <button
                    class:primary=move || verdict.get() == TuneOutcome::Met.name()
                    hidden=move || !has_changes.get()
                    disabled=is_stale
                    on:click=accept
                >
                    {t("tuner-accept")}
                </button>
            </div>
        </section>
    }
}

fn obstacle_text(project: &Project, UnmetGoal { goal, alone, rivals }: &UnmetGoal) -> String {
    let name = |goal: &Target| format!("{} ({})", figures::title(project, &goal.figure), figures::range(goal));
    match alone.figure() {
        _ if !rivals.is_empty() => {
            tr!("obstacle-rivals", name = name(goal), list = rivals.iter().map(name).collect::<Vec<_>>().join(", "))
        }
        Some(own) => tr!("obstacle-far", name = name(goal), value = figures::value(own.mean, goal.figure.unit())),
        None => tr!("obstacle-absent", name = name(goal)),
    }
}

/// Each goal that is unmet before or after, with both judgements.
fn goals_at_stake(proposal: &Proposal) -> impl Iterator<Item = (&Judgement, &Judgement)> {
    let goals = proposal.before.iter().zip(&proposal.after);
    goals.filter(|(before, after)| before.status != GoalStatus::Met || after.status != GoalStatus::Met)
}

fn head(first: &str) -> AnyView {
    table_head(&[first, "tuner-before", "tuner-after"])
}

/// The values that would change. They come last, since dozens of them would hide what they do.
fn tweaks_view(project: &Project, proposal: &Proposal) -> impl IntoView + use<> {
    let change = |Tweak { path, from, to }: &Tweak| {
        view! {
            <tr>
                <th scope="row">{parameter_title(project, path)}</th>
                <td class="muted">{setting(project, path, *from)}</td>
                <td class="after">{setting(project, path, *to)}</td>
            </tr>
        }
    };
    view! {
        <table class="plain tweaks" hidden=proposal.changes.is_empty()>
            {head("free-path")}
            <tbody>{proposal.scalings.iter().chain(&proposal.changes).map(change).collect_view()}</tbody>
        </table>
    }
}

fn proposal_view(project: &Project, proposal: &Proposal) -> impl IntoView + use<> {
    let goal = |(before, after): (&Judgement, &Judgement)| {
        let target = after.target.as_ref().ok()?;
        let unit = target.figure.unit();
        Some(view! {
            <tr>
                <th scope="row">
                    {figures::title(project, &target.figure)}
                    <p>{status_view(after.status)} " " <span class="muted">{figures::range(target)}</span></p>
                </th>
                <td class="muted">{reading_view(&before.reading, unit)}</td>
                <td class="after">{reading_view(&after.reading, unit)}</td>
            </tr>
        })
    };
    let goals: Vec<_> = goals_at_stake(proposal).collect();
    let has_no_goals = goals.is_empty();
    let blocking = |BlockingBound { path, bound, value }: &BlockingBound| {
        let id = if *bound == Bound::Min { "blocking-min" } else { "blocking-max" };
        tr!(id, name = parameter_title(project, path), value = setting(project, path, *value))
    };
    let unfree = proposal
        .without_free
        .iter()
        .map(|system| tr!("blocking-unfree", name = t(&format!("project-{}", system.name()))));
    let obstacles = proposal.obstacles.iter().map(|own| obstacle_text(project, own));
    let in_the_way: Vec<_> = obstacles
        .chain(proposal.blocking_bounds.iter().map(blocking))
        .chain(unfree)
        .map(|text| view! { <li>{text}</li> })
        .collect();

    view! {
        {(!in_the_way.is_empty()).then(|| view! { <ul class="blocking-bounds">{in_the_way}</ul> })}
        <table class="plain effects" hidden=has_no_goals>
            {head("goal-metric")}
            <tbody>{goals.into_iter().map(goal).collect_view()}</tbody>
        </table>
    }
}
