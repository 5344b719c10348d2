//! The parameters that the tuner may change, and proposing some.

use ballast_core::editor::Edit;
use ballast_core::math::fixed;
use ballast_core::param::{Key, Unit, path};
use ballast_core::project::{Excerpt, Project, System};
use ballast_core::study::{FreeParameter, Influence, Runner, Scaling, Target};
use leptos::prelude::*;

use super::choices::{ParameterPicker, parameter_title, setting};
use super::goals::Bounds;
use super::listing::{Listing, fault_view};
use super::{TuneState, use_tune_state};
use crate::language::{t, tr};
use crate::platform::pool::Priority;
use crate::session::{Running, use_guide};
use crate::widgets::controls::name_link;

/// For each system and kind of parameter.
const MOST_PROPOSED: usize = 3;
const HEADINGS: [&str; 5] = ["free-path", "goal-now", "free-min", "free-max", ""];

impl TuneState {
    /// The goals of the systems that are not known to meet theirs, or else all.
    fn open_goals(self) -> Vec<Target> {
        let all = Target::all(&self.session.project());
        let open: Vec<_> = all.iter().filter(|own| !self.board.is_settled(own.figure.system())).cloned().collect();
        if open.is_empty() { all } else { open }
    }
}

#[component]
pub(super) fn FreeParameters() -> impl IntoView {
    let (state, is_choosing) = (use_tune_state(), RwSignal::new(false));
    let session = state.session;
    let keys = Memo::new(move |_| session.project().free.keyed().map(|(key, _)| key).collect::<Vec<_>>());
    let picker = move || {
        let project = session.snapshot();
        let of_goals = Target::all(&project).into_iter().map(|target| target.figure);
        let of_systems = System::ALL.iter().filter_map(|system| system.figures(&project).next());
        let free = move |parameter: FreeParameter| _ = session.dispatch_or_tell(&parameter.edit(&session.snapshot()));
        let figures: Vec<_> = of_goals.chain(of_systems).collect();
        view! { <ParameterPicker figures choose=free close=move |()| is_choosing.set(false) /> }
    };
    view! {
        <section class="card listing free-table" aria-labelledby="free-title">
            <div class="actions">
                <h2 id="free-title">{t("project-free")}</h2>
                <p class="hint">{t("project-free.help")}</p>
                <Propose />
                <button on:click=move |_| is_choosing.set(true)>{t("free-add")}</button>
            </div>
            <Listing headings=&HEADINGS empty="free-empty" is_empty=move || keys.read().is_empty()>
                <For each=move || keys.get() key=|key| *key children=|key| view! { <Line key /> } />
            </Listing>
        </section>
        <Show when=move || is_choosing.get()>{picker()}</Show>
    }
}

#[component]
fn Line(key: Key) -> impl IntoView {
    let (state, guide) = (use_tune_state(), use_guide());
    let (session, row) = (state.session, path!(Project.free[key]));
    let dotted =
        Memo::new(move |_| session.project().free.by_key(key).map(|free| free.path.clone()).unwrap_or_default());
    let parameter = Memo::new(move |_| {
        let project = session.project();
        FreeParameter::at(&project, &FreeParameter::find(&project, &dotted.read())?)
    });
    let title = Memo::new(move |_| {
        parameter.get().map_or_else(|| dotted.get(), |parameter| parameter_title(&session.project(), &parameter.path))
    });
    let unit = Memo::new(move |_| parameter.get().map_or(Unit::Plain, |parameter| parameter.number.unit));
    let fault = move || {
        let problems = state.board.problems.read();
        let problem = problems.iter().find(|own| own.path.row_in(&path!(Project.free)) == Some(key))?;
        Some(fault_view(session, problem))
    };
    let go = move |_| {
        if let Some(FreeParameter { path, .. }) = parameter.get_untracked() {
            guide.go_to(&Scaling::of(&path).map_or(path, Scaling::list));
        }
    };
    view! {
        <tr data-free=dotted>
            <th scope="row">{name_link(title, go)} {fault}</th>
            <td>{move || parameter.get().map(|parameter| setting(&session.project(), &parameter.path, parameter.value))}</td>
            <Bounds row unit name=title />
        </tr>
    }
}

/// Frees the parameters that move the open goals most, as one undo step.
#[component]
pub(super) fn Propose() -> impl IntoView {
    let (state, asked) = (use_tune_state(), RwSignal::new(None::<(Excerpt, Vec<Target>)>));
    let session = state.session;
    let start = |(Excerpt(project), targets): &(Excerpt, Vec<Target>)| {
        let figures: Vec<_> = targets.iter().map(|target| target.figure.clone()).collect();
        (Influence::on_goals(project, targets, 1), Runner::input(project, None, &figures))
    };
    let running = Running::new(
        Priority::Background,
        move || asked.get(),
        start,
        |_, own| (own.progress(), own.proposal(MOST_PROPOSED)),
    );

    Effect::new(move || {
        if let Some(failure) = running.failure.get() {
            asked.set(None);
            return session.warn(failure.message());
        }
        let Some(outcome) = running.outcome.get().filter(|own| own.is_done) else { return };
        let project = session.snapshot();
        let is_free = |parameter: &FreeParameter| {
            FreeParameter::all(&project).iter().flat_map(|own| &own.1).any(|own| own.path == parameter.path)
        };
        let proposed = outcome.report.1.iter().filter(|parameter| !is_free(parameter));
        let edits: Vec<_> = proposed.map(|parameter| parameter.edit(&project)).collect();
        let notice = if edits.is_empty() { t("proposed-none") } else { tr!("proposed", count = edits.len()) };
        if session.dispatch_or_tell(&Edit::Batch(edits)) {
            session.tell(notice);
        }
        asked.set(None);
        running.outcome.set(None);
    });
    let press = move |_| {
        let subject = || untrack(|| (Excerpt::of(&session.project(), System::ALL.iter().copied()), state.open_goals()));
        asked.set(asked.get_untracked().is_none().then(subject));
    };
    let label = move || match running.outcome.get().map_or(0.0, |own| own.report.0) {
        share if running.is_busy.get() => tr!("propose-stop", share = fixed(share * 100.0, 0) + "%"),
        _ => t("propose"),
    };
    view! {
        <button disabled=move || session.project().goals.is_empty() aria-description=t("propose.help") on:click=press>
            {label}
        </button>
    }
}
