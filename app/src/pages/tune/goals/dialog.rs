//! One figure: its value, its difference from the baseline, and its goal.

use ballast_core::editor::Edit;
use ballast_core::param::path;
use ballast_core::project::{FigureName, Project};
use ballast_core::study::{Reading, Target};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::language::{figures, t, tr};
use crate::pages::tune::use_tune_state;
use crate::platform::life::Life;
use crate::platform::pool::Priority;
use crate::session::{Measures, use_session};
use crate::widgets::controls::{Dialog, LabelledSelect};
use crate::widgets::entry::{BoundEntry, is_composing};
use crate::widgets::figure::{reading_view, shift_view};
use crate::widgets::goal::{EditedGoal, status_view};

#[component]
pub fn GoalDialog() -> impl IntoView {
    let (session, EditedGoal(edited)) = (use_session(), expect_context());
    let dialog = move |figure: FigureName| {
        view! {
            <Dialog title=figures::title(&session.snapshot(), &figure.mean()) close=move |()| edited.set(None)>
                <Form figure />
            </Dialog>
        }
    };
    view! { <For each=move || edited.get() key=Clone::clone children=dialog /> }
}

#[component]
fn Form(figure: FigureName) -> impl IntoView {
    let (state, EditedGoal(edited), unit) = (use_tune_state(), expect_context(), figure.unit());
    let (session, has_percentiles) = (state.session, figure.at_percentile(50).is_some());
    let (figure, error, form) = (RwSignal::new(figure), RwSignal::new(None), NodeRef::<Div>::new());
    let own = move || {
        let (project, dotted) = (session.snapshot(), figure.read().to_string());
        project.goals.keyed().find(|(_, goal)| goal.metric == dotted).map(|(key, goal)| (key, goal.min, goal.max))
    };
    let [min, max] = untrack(own).map_or([None; 2], |(_, min, max)| [min, max]).map(RwSignal::new);

    let measures = Measures::new(Priority::Study, move || vec![figure.get()]);
    let measure = Memo::new(move |_| measures.of(&figure.read()));
    let reading = Memo::new(move |_| measure.get().map_or(Reading::Pending, |own| own.now));
    let target = Memo::new(move |_| match (min.get(), max.get()) {
        (None, None) => Err(t("goal-needs-bound")),
        (Some(min), Some(max)) if min > max => Err(t("goal-reversed")),
        (min, max) => {
            let figure = figure.get();
            [min, max].into_iter().try_for_each(|bound| figures::check_bound(&figure, bound))?;
            Ok(Target { figure, min, max })
        }
    });
    let against = move || {
        let (measure, name) = (measure.get()?, session.baseline.get()?.name.clone());
        let before = reading_view(measure.before.as_ref().unwrap_or(&measure.now), unit);
        Some(view! {
            <div>
                <dt>{name}</dt>
                <dd>{before} " " {measure.shift.map(|shift| shift_view(shift, unit))}</dd>
            </div>
        })
    };

    let life = Life::here();
    let find = move |selector: &str| form.get_untracked()?.query_selector(selector).ok()?;
    let confirm = move || match target.get_untracked() {
        _ if find("[aria-invalid]").is_some() => {}
        Err(why) => error.set(Some(why)),
        Ok(target) => {
            edited.set(None);
            if session.dispatch_or_tell(&target.edit(&session.snapshot())) {
                session.tell(tr!("goal-kept", range = figures::range(&target)));
            }
        }
    };
    // A refusal of the entry's text is shown a moment after its Enter.
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && !is_composing(&event) {
            event.prevent_default();
            life.next_frame(confirm);
        }
    };
    form.on_load(move |_| {
        life.next_frame(move || _ = find("input").map(|own| own.unchecked_into::<web_sys::HtmlElement>().focus()))
    });
    let remove = move |_| {
        let own = untrack(own);
        edited.set(None);
        own.iter().for_each(|own| _ = session.dispatch_or_tell(&Edit::Remove(path!(Project.goals[own.0]))));
    };
    let sweep = move |_| {
        state.sweep(figure.get_untracked());
        edited.set(None);
    };
    let statistic = move || {
        let (mean, targets) = (figure.get_untracked().mean(), Target::all(&session.snapshot()));
        let option = |own: FigureName| {
            let name = own.percentile().map_or_else(|| t("figure-statistic.mean"), figures::percentile);
            let goal = targets.iter().find(|target| target.figure == own);
            (own.to_string(), goal.map_or(name.clone(), |goal| format!("{name} ({})", figures::range(goal))))
        };
        let percentiles = (1..100).filter_map(|percent| mean.at_percentile(percent));
        let options: Vec<_> = [mean.clone()].into_iter().chain(percentiles).map(option).collect();
        // Each has a goal of its own. Only bounds that are no goal yet go along to another.
        let choose = move |dotted: String| {
            let left = untrack(own).map(|_| [None; 2]);
            FigureName::parse(&dotted).into_iter().for_each(|chosen| figure.set(chosen));
            if let Some([least, most]) = untrack(own).map(|(_, least, most)| [least, most]).or(left) {
                min.set(least);
                max.set(most);
            }
        };
        let (label, value) = (t("figure-statistic"), move || figure.read().to_string());
        view! {
            <LabelledSelect id="goal-statistic" label options value choose />
            <p class="hint">{t("figure-statistic.help")}</p>
        }
    };
    let setter = move |bound: RwSignal<Option<f64>>| {
        move |value: Option<f64>| {
            error.set(None);
            figures::check_bound(&figure.read_untracked(), value)?;
            bound.set(value);
            Ok(())
        }
    };

    view! {
        <div node_ref=form class="task goal-form" on:keydown=on_key>
            <dl class="terms" aria-busy=move || measures.is_busy.get().to_string()>
                <div>
                    <dt>{t("goal-now")}</dt>
                    <dd>{move || reading_view(&reading.get(), unit)}</dd>
                </div>
                {against}
            </dl>
            {has_percentiles.then(statistic)}
            <div class="choices">
                <BoundEntry label=t("goal-min") unit value=min set=setter(min) />
                <BoundEntry label=t("goal-max") unit value=max set=setter(max) />
                {move || target.get().ok().map(|target| status_view(target.status(&reading.get())))}
            </div>
            <p class="hint">{t("goal-form-hint")}</p>
            <p class="field-error" role="alert">
                {error}
            </p>
        </div>
        <footer>
            <button class="leading" on:click=sweep>
                {t("goal-sweep")}
            </button>
            <button hidden=move || own().is_none() on:click=remove>
                {t("goal-remove")}
            </button>
            <button class="primary" on:click=move |_| confirm()>
                {t("goal-confirm")}
            </button>
        </footer>
    }
}
