//! The table of goals.

mod dialog;

use ballast_core::editor::Edit;
use ballast_core::param::{Json, Key, Path, Unit, json_number, path};
use ballast_core::project::{FigureName, Goal, Project};
use ballast_core::stats::Figure;
use ballast_core::study::Target;
pub use dialog::GoalDialog;
use leptos::prelude::*;

use super::choices::FigurePicker;
use super::listing::{Listing, fault_view};
use super::use_tune_state;
use crate::language::{figures, t, tr, wording};
use crate::session::{use_goal_board, use_guide, use_session};
use crate::widgets::controls::{Icon, IconButton, name_link};
use crate::widgets::entry::BoundEntry;
use crate::widgets::figure::{reading_view, shift_view};
use crate::widgets::goal::{EditedGoal, status_view};

const HEADINGS: [&str; 6] = ["goal-metric", "goal-status", "goal-now", "goal-min", "goal-max", ""];

#[component]
pub(super) fn Goals() -> impl IntoView {
    let (board, EditedGoal(edited), is_choosing) = (use_goal_board(), expect_context(), RwSignal::new(false));
    let keys = Memo::new(move |_| board.goals.read().iter().map(|goal| goal.key).collect::<Vec<_>>());
    view! {
        <section class="card listing goal-table" aria-labelledby="goals-title">
            <div class="actions">
                <h2 id="goals-title">{t("project-goals")}</h2>
                <p class="hint" data-tip=t("goals-basis.help")>
                    {t("goals-basis")}
                </p>
                <button on:click=move |_| is_choosing.set(true)>{t("goal-add")}</button>
            </div>
            <Listing headings=&HEADINGS empty="goals-empty" is_empty=move || keys.read().is_empty()>
                <For each=move || keys.get() key=|key| *key children=|key| view! { <Line key /> } />
            </Listing>
        </section>
        <Show when=move || is_choosing.get()>
            <FigurePicker choose=move |figure| edited.set(Some(figure)) close=move |()| is_choosing.set(false) />
        </Show>
    }
}

/// The two bounds of a goal or a free parameter, and the button that removes it.
#[component]
pub(super) fn Bounds(
    row: Path,
    #[prop(into)] unit: Signal<Unit>,
    #[prop(into)] name: Signal<String>,
    /// That of a goal.
    #[prop(optional)]
    figure: Option<Memo<Option<FigureName>>>,
) -> impl IntoView {
    let (session, removal) = (use_session(), Edit::Remove(row.clone()));
    let bound = |field: &'static str| {
        let label = ballast_core::project::Project::declaration().at(&row.field(field)).map(wording::label);
        let path = StoredValue::new(row.field(field));
        let value = Memo::new(move |_| session.read(&path.read_value(), |own| own.number()));
        let set = move |value: Option<f64>| {
            figure.and_then(|own| own.get_untracked()).map_or(Ok(()), |own| figures::check_bound(&own, value))?;
            let edit = Edit::Set(path.get_value(), value.map_or(Json::Null, json_number));
            session
                .dispatch(&edit)
                .map_err(|refusal| wording::reason(&refusal.reason, session.notation.get_untracked()))
        };
        let entry = move |unit: Unit| view! { <BoundEntry label=label.clone().unwrap_or_default() is_bare=true unit value set /> };
        view! {
            <td>
                <For each=move || [unit.get()] key=|unit| *unit as u8 children=entry />
            </td>
        }
    };
    view! {
        {[Goal::min, Goal::max].map(bound)}
        <td>
            <IconButton
                icon=Icon::Close
                label=move || tr!("remove-named", name = name.get())
                press=move |()| _ = session.dispatch_or_tell(&removal)
            />
        </td>
    }
}

#[component]
fn Line(key: Key) -> impl IntoView {
    let (state, guide) = (use_tune_state(), use_guide());
    let (session, board) = (state.session, state.board);
    let goal = Memo::new(move |_| board.goals.read().iter().find(|goal| goal.key == key).cloned());
    let dotted =
        Memo::new(move |_| session.project().goals.by_key(key).map(|goal| goal.metric.clone()).unwrap_or_default());
    let figure = Memo::new(move |_| FigureName::parse(&dotted.read()));
    let unit = Memo::new(move |_| figure.get().map_or(Unit::Plain, |figure| figure.unit()));
    let title =
        Memo::new(move |_| figure.get().map_or_else(|| dotted.get(), |own| figures::title(&session.project(), &own)));

    let fault = move || Some(fault_view(session, &goal.get()?.target.err()?));
    let go = move |_| figure.get_untracked().iter().for_each(|own| guide.go_to_figure(own));
    let now = move || {
        let goal = goal.get()?;
        let target = goal.target.ok()?;
        let gauge = goal.reading.figure().map(|own| view! { <i class="range-gauge" style=gauge(&target, &own)></i> });
        let shift = board.measure(&target.figure).and_then(|own| own.shift).filter(|shift| !shift.is_identical);
        Some((reading_view(&goal.reading, unit.get()), gauge, shift.map(|shift| shift_view(shift, unit.get()))))
    };
    view! {
        <tr data-goal=dotted aria-busy=move || figure.get().is_some_and(|own| board.is_busy(own.system())).to_string()>
            <th scope="row">{name_link(title, go)} {fault}</th>
            <td>{move || goal.get().map(|goal| status_view(goal.status))}</td>
            <td class="now">{now}</td>
            <Bounds row=path!(Project.goals[key]) unit name=title figure />
        </tr>
    }
}

/// Where the range and the figure's interval lie on one short line.
fn gauge(target: &Target, figure: &Figure) -> String {
    let ends =
        || target.min.into_iter().chain(target.max).chain([figure.low, figure.high]).filter(|end| end.is_finite());
    let (least, most) = (ends().fold(f64::MAX, f64::min), ends().fold(f64::MIN, f64::max));
    let room = ((most - least) * 0.25).max(most.abs() * 0.05).max(1e-9);
    let at = |value: f64| ((value - least + room) / (most - least + 2.0 * room)).clamp(0.0, 1.0);
    let (from, to) = (target.min.map_or(0.0, at), target.max.map_or(1.0, at));
    format!("--from: {from:.2}; --to: {to:.2}; --low: {:.2}; --high: {:.2}", at(figure.low), at(figure.high))
}
