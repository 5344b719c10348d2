//! What is selected, the director's settings, and the findings.

use ballast_core::editor::Edit;
use ballast_core::exchange::table::parse_number;
use ballast_core::param::{Key, Kind, Path, Segment, Unit, path};
use ballast_core::problem::Problem;
use ballast_core::spawn::{Director, Event, Player, Spawn, Start};
use ballast_core::systems::spawn::stretch;
use leptos::html::Div;
use leptos::prelude::*;

use super::use_spawn_state;
use crate::language::{t, tr, wording};
use crate::session::route::Page;
use crate::session::use_session;
use crate::widgets::controls::ExplainedButton;
use crate::widgets::curve::{CurvePanel, EditedCurve};
use crate::widgets::entry::LabelledEntry;
use crate::widgets::field::{Field, Form};
use crate::widgets::findings::Findings;
use crate::widgets::panel::Selected;
use crate::widgets::rows::RowActions;

#[component]
pub fn Inspector() -> impl IntoView {
    let state = use_spawn_state();
    let session = state.session;
    // A key is shown as part of its curve.
    let subject = Memo::new(move |_| {
        let (project, selected) = (session.snapshot(), session.selection.get()?);
        let mut outwards = std::iter::successors(Some(selected.clone()), |path| Some(path.split_last()?.0));
        let curve =
            outwards.find(|path| project.at(path).is_some_and(|cursor| matches!(cursor.param.kind, Kind::Curve(_))));
        curve.or(matches!(selected.segments().last(), Some(Segment::Row(_))).then_some(selected))
    });

    let pane = NodeRef::<Div>::new();
    Effect::new(move || subject.get().and(pane.get()).iter().for_each(|pane| pane.set_scroll_top(0)));
    let show = move |problem: Problem| {
        state.view.highlight.set(problem.span);
        if let Some(run) = problem.run {
            state.playback.choose_run(run);
            state.tab.set(super::dock::Tab::Replay);
        }
        if let Some((from, _)) = problem.span {
            state.playback.seek(from);
        }
    };

    view! {
        <aside class="inspector" aria-label=t("inspector")>
            <div node_ref=pane class="pane settings">
                <For each=move || subject.get() key=Clone::clone let:path>
                    <SelectedPart path />
                </For>
                <Settings />
            </div>
            <Findings problems=state.problems show />
        </aside>
    }
}

#[component]
fn SelectedPart(path: Path) -> impl IntoView {
    let state = use_spawn_state();
    let session = state.session;
    let stored = StoredValue::new(path.clone());
    let title =
        session.held_while_dragging(move || wording::place(&session.project().root().place(&stored.read_value())));

    let body = match (EditedCurve::new(session, path.clone()), path.split_last()) {
        (Some(curve), _) => view! {
            <CurvePanel curve range=move || (0.0, state.duration.get()) />
            <button class="wide" on:click=move |_| session.page.set(Page::Curves)>
                {t("open-in-editor")}
            </button>
            {(curve.param.name == Director::income).then(|| view! { <DeriveIncome /> })}
            {(curve.param.name == Player::dps).then(|| view! { <DeriveDps path /> })}
        }
        .into_any(),
        (None, Some((list, Segment::Row(key)))) => {
            let form = if list == path!(Spawn.events) {
                view! { <EventForm key /> }.into_any()
            } else {
                view! { <Form path /> }.into_any()
            };
            view! {
                {form}
                <div class="actions">
                    <RowActions list keys=vec![key] />
                </div>
            }
            .into_any()
        }
        _ => ().into_any(),
    };
    view! { <Selected title>{body}</Selected> }
}

/// An event has either a time or a delay.
#[component]
fn EventForm(key: Key) -> impl IntoView {
    let state = use_spawn_state();
    let field = move |name| path!(Spawn.events[key]).field(name);
    let is_timed =
        Memo::new(move |_| state.spawn.get().events.by_key(key).is_some_and(|event| event.start == Start::At));
    view! {
        <Field path=field(Event::enemy) />
        <Field path=field(Event::start) />
        <Show when=move || is_timed.get() fallback=move || view! { <Field path=field(Event::delay) /> }>
            <Field path=field(Event::at) />
        </Show>
        <Form path=path!(Spawn.events[key]) without=&[Event::enemy, Event::start, Event::at, Event::delay] />
    }
}

#[component]
fn DeriveIncome() -> impl IntoView {
    let state = use_spawn_state();
    let derive = move |_| {
        let spawn = state.spawn.get_untracked();
        let player = state.player.get_untracked().and_then(|player| spawn.players.get(player.index));
        match player.and_then(|player| Some((spawn.income_for_target(player)?, player.title()))) {
            Some((curve, player)) => {
                if state.session.dispatch_or_tell(&Edit::Set(path!(Spawn.director.income), curve)) {
                    state.session.tell(tr!("income-derived", player = player));
                }
            }
            None => state.session.warn(t("income-not-derived")),
        }
    };
    view! {
        <button class="wide" aria-description=t("derive-income-help") on:click=derive>
            {t("derive-income")}
        </button>
    }
}

#[component]
fn FitToRoster() -> impl IntoView {
    let state = use_spawn_state();
    let fit = move |_| {
        let spawn = state.spawn.get_untracked();
        let player = state.player.get_untracked().and_then(|player| spawn.players.get(player.index));
        let Some((target, income)) = player.and_then(|player| spawn.fitted_to_roster(player)) else {
            return state.session.warn(t("roster-not-fitted"));
        };
        let curves = [(Director::target, target), (Director::income, income)]
            .map(|(name, curve)| Edit::Set(path!(Spawn.director).field(name), curve));
        if state.session.dispatch_or_tell(&Edit::Batch(curves.into())) {
            state.session.tell(t("roster-fitted"));
        }
    };
    view! { <ExplainedButton id="fit-to-roster" class="wide" press=fit /> }
}

#[component]
fn DeriveDps(path: Path) -> impl IntoView {
    let state = use_spawn_state();
    let commit = move |text: String| {
        if text.trim().is_empty() {
            return Ok(());
        }
        let seconds = parse_number(&text).filter(|seconds| *seconds > 0.0).ok_or_else(|| t("typed-not-seconds"))?;
        let curve = state.spawn.get_untracked().dps_for_time_to_kill(seconds).ok_or_else(|| t("dps-not-derived"))?;
        state
            .session
            .dispatch(&Edit::Set(path.clone(), curve))
            .map_err(|refusal| wording::refusal(&refusal, Default::default()))
    };
    view! {
        <LabelledEntry
            id="derive-dps"
            label=t("derive-dps")
            help=t("derive-dps-help")
            value=String::new()
            commit
            suffix=t("unit-seconds")
        />
    }
}

#[component]
fn Settings() -> impl IntoView {
    let state = use_spawn_state();
    let has_director = Memo::new(move |_| state.spawn.get().director.is_some());
    let has_feedback =
        Memo::new(move |_| state.spawn.get().director.as_ref().is_some_and(|director| director.feedback.is_some()));
    let director = |name| path!(Spawn.director).field(name);

    view! {
        <section aria-label=t("spawn-director")>
            <Field path=path!(Spawn.director) />
            <Show when=move || has_director.get()>
                <Field path=director(Director::target) />
                <Field path=director(Director::income) />
                <DeriveIncome />
                <FitToRoster />
                <Form path=path!(Spawn.director) without=&[Director::target, Director::income, Director::interval_min, Director::interval_max] />
                <Field path=director(Director::feedback) />
                <Show when=move || has_feedback.get()>
                    <Form path=director(Director::feedback) />
                </Show>
                <Field path=director(Director::interval_min) />
                <Field path=director(Director::interval_max) />
            </Show>
        </section>
        <section>
            <h2 class="group">{t("run-settings")}</h2>
            <Form path=path!(Spawn) />
            <Stretch />
        </section>
    }
}

#[component]
fn Stretch() -> impl IntoView {
    let session = use_session();
    let commit = move |text: String| {
        if text.trim().is_empty() {
            return Ok(());
        }
        let duration = parse_number(&text).ok_or_else(|| tr!("typed-not-a-time", text = text.as_str()))?;
        let edit = stretch(&session.snapshot(), duration);
        edit.map_or(Ok(()), |edit| session.dispatch(&edit))
            .map_err(|refusal| wording::refusal(&refusal, Default::default()))
    };
    let placeholder = session.notation.get_untracked().exact(600.0, Unit::Duration);
    view! {
        <LabelledEntry id="stretch" label=t("stretch") help=t("stretch-help") value=String::new() commit placeholder />
    }
}
