//! Check these first: the guesses that decide a page's figures, each with its other answers and what they would do.

use std::sync::Arc;

use ballast_core::editor::Edit;
use ballast_core::param::Instead;
use ballast_core::project::{FigureName, Question, System};
use leptos::prelude::*;

use super::controls::Dialog;
use super::typed::show_with_unit;
use crate::language::numbers::{brief, estimate};
use crate::language::{figures, t, tr, wording};
use crate::session::{Measures, use_guide, use_session};

const MOST_ASKED: usize = 5;
const MOST_VALUES: usize = 3;
const MOST_FIGURES: usize = 2;
/// The headline figures are among the first of a system's.
const MOST_SEARCHED: usize = 400;

#[component]
pub fn QuestionsButton() -> impl IntoView {
    let (guide, system, is_open) = (use_guide(), use_session().page.get_untracked().system()?, RwSignal::new(false));
    let questions = guide.questions[system];
    let asked = move || questions.get().into_iter().take(MOST_ASKED);
    let close = move || is_open.set(false);
    Some(view! {
        <Show when=move || !questions.read().is_empty()>
            <p class="question open-questions">
                <span>{move || tr!("questions.lead", count = questions.read().len())}</span>
                <button on:click=move |_| is_open.set(true)>{t("questions")}</button>
            </p>
        </Show>
        <Show when=move || is_open.get()>
            <Dialog title=t("questions") close=move |()| close()>
                <div class="task wide-task questions">
                    <p>{move || t(if questions.read().is_empty() { "questions.done" } else { "questions.help" })}</p>
                    <For each=asked key=|question| question.name let:question>
                        <Asked system question close=Callback::new(move |()| close()) />
                    </For>
                </div>
                <footer>
                    <button on:click=move |_| close()>{t("questions.close")}</button>
                </footer>
            </Dialog>
        </Show>
    })
}

#[component]
fn Asked(system: System, question: Question, close: Callback<()>) -> impl IntoView {
    let (session, guide, name) = (use_session(), use_guide(), question.name);
    let project = session.snapshot();
    let value = |path| {
        Some(format!(
            "{}: {}",
            wording::place(&project.root().place(path)),
            show_with_unit(&project, project.at(path)?)
        ))
    };
    let more = (question.paths.len() > MOST_VALUES).then(|| "…".to_owned());
    let values: Vec<_> = question.paths.iter().take(MOST_VALUES).filter_map(value).chain(more).collect();
    let (first, question) = (question.paths[0].clone(), StoredValue::new(question));

    let headlines = system.figures(&project).take(MOST_SEARCHED).filter(guide.pages[system].is_headline);
    let shown: Vec<FigureName> =
        untrack(guide.pages[system].deciding_figures).into_iter().chain(headlines).take(MOST_FIGURES).collect();
    let titles =
        shown.iter().map(|figure| view! { <th scope="col">{figures::title(&project, figure)}</th> }).collect_view();
    let edit = move |answer| {
        let values = question.read_value().answered(&session.snapshot(), answer);
        Edit::Batch(values.into_iter().map(|(path, json)| Edit::Set(path, json)).collect())
    };
    let line = move |answer: Option<Instead>| {
        let version = edit(answer).applied_to(&session.snapshot()).map(Arc::new).ok()?;
        let measures = Measures::of_version(shown.clone(), version);
        let cell = |figure: FigureName| {
            let text = move || match measures.of(&figure).and_then(|own| own.now.figure()) {
                Some(known) => estimate(&known, figure.unit()).0,
                None if measures.is_busy.get() => "…".into(),
                None => t("not-applicable"),
            };
            view! { <td>{text}</td> }
        };
        let label = match answer {
            None => t("questions.keep"),
            Some(Instead::Times(factor)) => tr!("questions.times", factor = brief(factor)),
            Some(Instead::Word(word)) => t(&format!("question-{name}.{word}")),
            Some(Instead::Nothing) => t(&format!("question-{name}.nothing")),
        };
        Some(view! {
            <tr>
                <th scope="row">
                    <button on:click=move |_| _ = session.dispatch_or_tell(&edit(answer))>{label}</button>
                </th>
                {shown.iter().cloned().map(cell).collect_view()}
            </tr>
        })
    };
    let answers = [None].into_iter().chain(question.read_value().instead.iter().copied().map(Some));
    // Each answer changes what the others would give.
    let lines = move || {
        session.project();
        untrack(|| answers.clone().map(&line).collect_view())
    };
    let go = move |_| {
        close.run(());
        guide.go_to(&first);
    };

    view! {
        <section data-question=name>
            <h3>{t(&format!("question-{name}"))}</h3>
            <p class="muted">{values.join(" · ")} " " <button class="link" on:click=go>{t("questions.own")}</button></p>
            <table class="plain">
                <thead>
                    <tr>
                        <th scope="col">{t("questions.answer")}</th>
                        {titles}
                    </tr>
                </thead>
                <tbody>{lines}</tbody>
            </table>
        </section>
    }
}
