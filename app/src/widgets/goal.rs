//! Giving a figure a goal where it is shown.
//!
//! A headline has a [`GoalButton`]. Any other element needs only the figure's dotted name in `data-figure`.

use ballast_core::project::{FigureName, Project};
use ballast_core::stats::Figure;
use ballast_core::study::{GoalStatus, Reading, Target};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::controls::Icon;
use super::figure::shift_view;
use crate::language::{figures, t, tr};
use crate::platform::events::{is_on, target_of};
use crate::platform::life::Life;
use crate::platform::pool::{Failure, Priority};
use crate::session::{Measures, set_if_changed, use_goal_board, use_session};

const ATTRIBUTE: &str = "data-figure";
/// In a cell narrower than this many pixels, the button would hide the figure.
const ROOMY: f64 = 76.0;

/// The figure whose goal is being set.
#[derive(Clone, Copy, Default)]
pub struct EditedGoal(pub RwSignal<Option<FigureName>>);

/// The value of `data-figure`.
pub fn dotted(figure: Option<FigureName>) -> Option<String> {
    figure.as_ref().map(FigureName::to_string)
}

/// The goal that a figure has.
pub fn goal_of(project: &Project, figure: &FigureName) -> Option<Target> {
    let name = figure.to_string();
    let (key, goal) = project.goals.keyed().find(|(_, goal)| goal.metric == name)?;
    Target::of(project, key, goal).ok()
}

pub fn status_mark(status: GoalStatus) -> &'static str {
    match status {
        GoalStatus::Met => "✓",
        GoalStatus::TooClose => "≈",
        GoalStatus::Pending => "…",
        GoalStatus::Missed => "✕",
        GoalStatus::NotApplicable | GoalStatus::Broken => "!",
    }
}

pub fn status_view(status: GoalStatus) -> impl IntoView {
    view! {
        <span class="goal-status" data-status=status.name() data-tip=t(&format!("goal-status-help.{}", status.name()))>
            {format!("{} {}", status_mark(status), figures::status(status))}
        </span>
    }
}

/// How many goals have each status.
#[component]
pub fn GoalTally() -> impl IntoView {
    let board = use_goal_board();
    let count = move |status: &'static GoalStatus| {
        let count = Memo::new(move |_| board.goals.read().iter().filter(|goal| goal.status == *status).count());
        view! {
            <span class="goal-status" data-status=status.name() hidden=move || count.get() == 0>
                {move || tr!(&format!("goal-count.{}", status.name()), count = count.get())}
            </span>
        }
    };
    let failure = move || board.failure().map(Failure::message);
    view! {
        <p class="goal-tally" role="status" aria-busy=move || board.is_any_busy().to_string()>
            {GoalStatus::ALL.iter().map(count).collect_view()}
            <span class="over">{failure}</span>
        </p>
    }
}

/// Shows a figure's goal, or else one on a percentile of it, and how that stands. With neither it offers to set one.
#[component]
pub fn GoalButton(
    #[prop(into)] figure: Signal<Option<FigureName>>,
    #[prop(into)] value: Signal<Option<Figure>>,
) -> impl IntoView {
    let (board, EditedGoal(edited)) = (use_goal_board(), expect_context());
    let target = Memo::new(move |_| {
        let (targets, figure) = (board.targets.read(), figure.get()?);
        let own = targets.iter().flat_map(|(_, target)| target).filter(|target| target.figure.mean() == figure.mean());
        own.min_by_key(|target| target.figure != figure).cloned()
    });
    // The page has not measured a percentile.
    let other = Memo::new(move |_| Some(target.get()?.figure).filter(|own| Some(own) != figure.read().as_ref()));
    let measures = Measures::new(Priority::Study, move || Vec::from_iter(other.get()));
    let reading = move || match other.get() {
        Some(other) => measures.of(&other).map(|measure| measure.now),
        None => value.get().map(Reading::Known),
    };
    let status = Memo::new(move |_| Some(target.get()?.status(&reading().unwrap_or(Reading::Pending))));
    let range = |target: &Target| {
        let percentile = target.figure.percentile().map(|percent| format!("P{percent} "));
        percentile.unwrap_or_default() + &figures::range(target)
    };
    let text = move || Some(format!("{} {}", status_mark(status.get()?), range(&target.get()?)));
    let label = move || match target.get().zip(status.get()) {
        Some((target, status)) => tr!("goal-is", range = range(&target), status = figures::status(status)),
        None => t("goal-set"),
    };
    view! {
        <button
            class="goal-button"
            hidden=move || figure.read().is_none()
            data-status=move || status.get().map(GoalStatus::name)
            aria-label=label
            data-tip=label
            on:click=move |_| edited.set(untrack(|| Some(target.get()?.figure)).or(figure.get_untracked()))
        >
            {text}
            {Icon::Target.view()}
        </button>
    }
}

/// A headline's difference from the baseline, where it has one.
#[component]
pub fn BaselineShift(measures: Measures, #[prop(into)] figure: Signal<Option<FigureName>>) -> impl IntoView {
    let shift = Memo::new(move |_| figure.get().and_then(|figure| Some((measures.of(&figure)?.shift?, figure.unit()))));
    view! {
        <span
            class="headline-shift"
            hidden=move || shift.read().is_none()
            aria-busy=move || measures.is_busy.get().to_string()
        >
            {move || shift.get().map(|(shift, unit)| shift_view(shift, unit))}
        </span>
    }
}

/// The one button that follows the pointer from figure to figure. Alt+G does the same for the focus, a grid's cell, or
/// the first figure in the focused row.
#[component]
pub fn GoalOffer() -> impl IntoView {
    let (EditedGoal(edited), offer) = (expect_context(), RwSignal::new(None::<(String, String)>));
    let session = use_session();

    let follow = move |event: &Event| {
        let Some(target) = target_of(event).filter(|_| !is_on(event, ".goal-offer, .goal-offer *")) else { return };
        let is_pointing = event.dyn_ref::<web_sys::PointerEvent>().is_some_and(|event| event.buttons() == 0);
        set_if_changed(offer, is_pointing.then(|| place(&target)).flatten());
    };
    let on_key = move |event: &Event| {
        let key = event.dyn_ref::<KeyboardEvent>().filter(|key| key.alt_key() && key.code() == "KeyG");
        if key.is_some() {
            event.prevent_default();
            match target_of(event).and_then(|target| focused(&target)) {
                Some(name) => edited.set(FigureName::parse(&name)),
                None => session.tell(t("goal-no-figure")),
            }
        }
        set_if_changed(offer, None);
    };
    let life = Life::here();
    life.capture(&document(), "pointerover", follow);
    life.capture(&document(), "scroll", move |_| set_if_changed(offer, None));
    life.capture(&document(), "keydown", on_key);

    let press = move |_| edited.set(offer.write().take().and_then(|(name, _)| FigureName::parse(&name)));
    view! {
        <button
            class="goal-offer"
            tabindex="-1"
            hidden=move || offer.read().is_none()
            style=move || offer.get().map(|(_, position)| position)
            aria-label=t("goal-offer")
            data-tip=t("goal-offer")
            on:click=press
        >
            {Icon::Target.view()}
        </button>
    }
}

/// The figure under the pointer, and where its button goes.
fn place(target: &Element) -> Option<(String, String)> {
    let source = target.closest(&format!("[{ATTRIBUTE}]")).ok()??;
    let area = source.get_bounding_client_rect();
    let is_roomy = area.width() > ROOMY && source.matches("td, .number").unwrap_or(false);
    let (left, top) = if is_roomy { (area.left(), area.top()) } else { (area.right() - 12.0, area.top() - 12.0) };
    Some((source.get_attribute(ATTRIBUTE)?, format!("left: {left}px; top: {top}px")))
}

fn focused(target: &Element) -> Option<String> {
    let cell = || target.closest(".card").ok()??.query_selector(&format!("[aria-selected=true][{ATTRIBUTE}]")).ok()?;
    let in_row = || target.closest("tr").ok()??.query_selector(&format!("[{ATTRIBUTE}]")).ok()?;
    target.closest(&format!("[{ATTRIBUTE}]")).ok()?.or_else(cell).or_else(in_row)?.get_attribute(ATTRIBUTE)
}
