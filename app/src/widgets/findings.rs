//! Problems and findings, grouped by kind. Each leads to its field.

use ballast_core::problem::{Code, Problem, Severity};
use leptos::prelude::*;

use crate::language::{t, tr, wording};
use crate::session::use_session;

/// A group shows this many of its problems until it is opened, and then this many more at a time.
const FEW: usize = 2;
const MANY: usize = 50;

/// The kinds among `problems`, errors first.
pub fn kinds(problems: &[Problem]) -> Vec<Code> {
    Code::ALL.iter().copied().filter(|code| problems.iter().any(|problem| problem.code == *code)).collect()
}

#[component]
pub fn Findings(
    #[prop(into)] problems: Signal<Vec<Problem>>,
    /// Shows a problem's time span, or its run, in the page's own picture.
    #[prop(into)]
    show: Callback<Problem>,
) -> impl IntoView {
    let codes = Memo::new(move |_| kinds(&problems.read()));
    view! {
        <section class="findings" aria-labelledby="findings-title">
            <h2 id="findings-title">{t("findings")} <span class="count">{move || codes.read().len()}</span></h2>
            <div class="pane" tabindex="-1">
                <Show when=move || codes.read().is_empty()>
                    <p class="muted">{t("findings-none")}</p>
                </Show>
                <For each=move || codes.get() key=|code| *code let:code>
                    <Group code problems show />
                </For>
            </div>
        </section>
    }
}

#[component]
fn Group(code: Code, problems: Signal<Vec<Problem>>, show: Callback<Problem>) -> impl IntoView {
    let session = use_session();
    let own =
        Memo::new(move |_| problems.read().iter().filter(|problem| problem.code == code).cloned().collect::<Vec<_>>());
    let count = Memo::new(move |_| own.read().len());
    let limit = RwSignal::new(FEW);
    let message = format!("problem-{}", code.name());
    let remedy = t(&format!("{message}.remedy"));

    let item = move |index: usize| {
        let problem = Memo::new(move |_| own.read().get(index).cloned());
        let text = move || {
            let problem = problem.get()?;
            Some(wording::problem(&problem, &session.snapshot().root().place(&problem.path), session.notation.get()))
        };
        let has_run = Memo::new(move |_| problem.read().as_ref().is_some_and(|problem| problem.run.is_some()));
        let go = move |with_run: bool| {
            if let Some(problem) = problem.get_untracked() {
                session.reveal(&problem.path);
                show.run(Problem { run: problem.run.filter(|_| with_run), ..problem });
            }
        };
        view! {
            <li>
                <button class="finding" on:click=move |_| go(false)>
                    {text}
                </button>
                <Show when=move || has_run.get()>
                    <button class="link" on:click=move |_| go(true)>
                        {t("replay-one")}
                    </button>
                </Show>
            </li>
        }
    };

    view! {
        <article class="finding-group" class:error=code.severity() == Severity::Error data-code=code.name()>
            <h3>
                {(code.severity() == Severity::Error).then(|| view! { <span class="badge">{t("error")}</span> })}
                {move || tr!(&message, count = count.get())}
            </h3>
            <ul>
                <For each=move || 0..count.get().min(limit.get()) key=|index| *index children=item />
            </ul>
            <Show when=move || { count.get() > limit.get() }>
                <button class="link" on:click=move |_| limit.update(|limit| *limit += MANY)>
                    {move || tr!("show-more", count = count.get().saturating_sub(limit.get()).min(MANY))}
                </button>
            </Show>
            <p class="remedy">{remedy}</p>
        </article>
    }
}
