//! One figure: its value, its difference from the baseline, and its goal.

use ballast_core::editor::Edit;
use ballast_core::param::Path;
use ballast_core::study::{FigureName, Reading, Target};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::language::{figures, t, tr};
use crate::pages::tune::use_tune_state;
use crate::platform::life::Life;
use crate::platform::pool::Priority;
use crate::session::{Measures, use_session};
use crate::widgets::controls::Dialog;
use crate::widgets::entry::{BoundEntry, is_composing};
use crate::widgets::figure::{reading_view, shift_view};
use crate::widgets::goal::{EditedGoal, status_view};

#[component]
pub fn GoalDialog() -> impl IntoView {
    let (session, EditedGoal(edited)) = (use_session(), expect_context());
    let dialog = move |figure: FigureName| {
        view! {
            <Dialog title=figures::title(&session.snapshot(), &figure) close=move |()| edited.set(None)>
                <Form figure />
            </Dialog>
        }
    };
    view! { <For each=move || edited.get() key=Clone::clone children=dialog /> }
}

#[component]
fn Form(figure: FigureName) -> impl IntoView {
    let (state, EditedGoal(edited), unit) = (use_tune_state(), expect_context(), figure.unit());
    let (session, project, dotted) = (state.session, state.session.snapshot(), figure.to_string());
    let own =
        project.goals.keyed().find(|(_, goal)| goal.metric == dotted).map(|(key, goal)| (key, goal.min, goal.max));
    let (min, max) = (RwSignal::new(own.and_then(|own| own.1)), RwSignal::new(own.and_then(|own| own.2)));
    let (figure, error, form) = (StoredValue::new(figure), RwSignal::new(None), NodeRef::<Div>::new());

    let measures = Measures::new(Priority::Study, move || vec![figure.get_value()]);
    let measure = Memo::new(move |_| measures.of(&figure.read_value()));
    let reading = Memo::new(move |_| measure.get().map_or(Reading::Pending, |own| own.now));
    let target = Memo::new(move |_| match (min.get(), max.get()) {
        (None, None) => Err(t("goal-needs-bound")),
        (Some(min), Some(max)) if min > max => Err(t("goal-reversed")),
        (min, max) => {
            let figure = figure.get_value();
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
        edited.set(None);
        own.iter().for_each(|own| _ = session.dispatch_or_tell(&Edit::Remove(Path::of("goals").row(own.0))));
    };
    let sweep = move |_| {
        state.sweep(figure.get_value());
        edited.set(None);
    };
    let setter = move |bound: RwSignal<Option<f64>>| {
        move |value: Option<f64>| {
            error.set(None);
            figures::check_bound(&figure.read_value(), value)?;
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
            <button hidden=own.is_none() on:click=remove>
                {t("goal-remove")}
            </button>
            <button class="primary" on:click=move |_| confirm()>
                {t("goal-confirm")}
            </button>
        </footer>
    }
}
