//! A page's problems, findings and unmet goals, grouped by kind. Each leads to its field, or to its goal.

use std::collections::{BTreeMap, BTreeSet};

use ballast_core::order::Order;
use ballast_core::param::path;
use ballast_core::problem::{Argument, Code, Problem, Severity};
use ballast_core::project::{FigureName, Project};
use ballast_core::study::Judgement;
use leptos::prelude::*;

use super::exception::ExceptionButton;
use super::goal::EditedGoal;
use super::questions::QuestionsButton;
use crate::language::{figures, t, tr, wording};
use crate::platform::pool::Priority;
use crate::session::{Measures, Session, use_goal_board, use_guide, use_session};

/// A group shows this many of its problems until it is opened, and then this many more at a time.
const FEW: usize = 2;
const MANY: usize = 50;

/// The kinds among `problems`, errors first.
pub fn kinds(problems: &[Problem]) -> Vec<Code> {
    let codes: BTreeSet<_> = problems.iter().map(|problem| (problem.code.severity(), problem.code)).collect();
    codes.into_iter().map(|(_, code)| code).collect()
}

/// The problems of the open page's goals, and whether those are still being judged. Meanwhile the last verdicts stand.
fn goal_problems(session: Session) -> (Memo<Vec<Problem>>, Memo<bool>) {
    let (system, all) = (session.page.get_untracked().system(), use_goal_board().targets);
    let targets = Memo::new(move |_| {
        let targets = all.get().into_iter().filter_map(|(key, target)| Some((key, target.ok()?)));
        targets.filter(|(_, target)| Some(target.figure.system()) == system).collect::<Vec<_>>()
    });
    let measures =
        Measures::new(Priority::Background, move || targets.get().into_iter().map(|(_, own)| own.figure).collect());

    let problems = Memo::new(move |before: Option<&Vec<Problem>>| {
        if measures.is_busy.get() {
            return before.cloned().unwrap_or_default();
        }
        let problems = targets.get().into_iter().filter_map(|(key, target)| {
            let (reading, title) =
                (measures.of(&target.figure)?.now, figures::title(&session.snapshot(), &target.figure));
            let name = format!("{title} ({})", figures::range(&target));
            let mut problem =
                Judgement { key, status: target.status(&reading), target: Ok(target), reading }.problem()?;
            problem.arguments.retain(|(argument, _)| *argument != "name");
            problem.arguments.push(("name", Argument::Text(name)));
            Some(problem)
        });
        problems.collect()
    });
    (problems, measures.is_busy)
}

/// The figure of the goal that a problem is about.
fn goal_figure(session: Session, problem: &Problem) -> Option<FigureName> {
    FigureName::parse(&session.snapshot().goals.by_key(problem.path.row_in(&path!(Project.goals))?)?.metric)
}

#[component]
pub fn Findings(
    #[prop(into)] problems: Signal<Vec<Problem>>,
    /// Shows a problem's time span, or its run, in the page's own picture.
    #[prop(into)]
    show: Callback<Problem>,
    /// What to say while there are none.
    #[prop(default = "findings-none")]
    empty: &'static str,
) -> impl IntoView {
    let (of_goals, is_judging) = goal_problems(use_session());
    let codes = Memo::new(move |_| {
        let mut codes = [kinds(&problems.read()), kinds(&of_goals.read())].concat();
        codes.order_by_key(|code| (code.severity(), *code));
        codes
    });
    let group = move |code: Code| {
        let is_of_goals = of_goals.read_untracked().iter().any(|problem| problem.code == code);
        let problems = if is_of_goals { of_goals.into() } else { problems };
        view! { <Group code problems show /> }
    };
    view! {
        <section class="findings" aria-labelledby="findings-title" data-judging=move || is_judging.get()>
            <h2 id="findings-title">{t("findings")} <span class="count">{move || codes.read().len()}</span></h2>
            <div class="pane" tabindex="-1">
                <QuestionsButton />
                <Show when=move || codes.read().is_empty()>
                    <p class="muted">{move || t(if is_judging.get() { "findings-judging" } else { empty })}</p>
                </Show>
                <For each=move || codes.get() key=|code| *code children=group />
            </div>
        </section>
    }
}

fn distance(problem: &Problem) -> f64 {
    match problem.arguments.iter().find(|(name, _)| *name == "ratio") {
        Some((_, Argument::Number(ratio, _))) => ratio.max(1.0 / ratio),
        _ => 0.0,
    }
}

/// The positions of one kind's problems. Those that name the same cause come together, the first with their number.
/// Those with a ratio come the furthest off first.
fn by_cause(problems: &[Problem], code: Code) -> Vec<(usize, Option<usize>)> {
    let mut causes: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, problem) in problems.iter().enumerate().filter(|(_, problem)| problem.code == code) {
        causes.entry(problem.argument("by_id")).or_default().push((index, None));
    }
    let mut groups: Vec<_> = causes.into_iter().collect();
    groups.order_by_key(|(_, group)| std::cmp::Reverse(group.len()));
    for (cause, group) in &mut groups {
        group.order_by(|a, b| distance(&problems[b.0]).total_cmp(&distance(&problems[a.0])));
        group[0].1 = cause.map(|_| group.len());
    }
    groups.into_iter().flat_map(|(_, group)| group).collect()
}

#[component]
fn Group(code: Code, problems: Signal<Vec<Problem>>, show: Callback<Problem>) -> impl IntoView {
    let (session, EditedGoal(edited)) = (use_session(), expect_context());
    let guide = use_guide();
    let own = Memo::new(move |_| by_cause(&problems.read(), code));
    let count = Memo::new(move |_| own.read().len());
    let limit = RwSignal::new(FEW);
    let message = format!("problem-{}", code.name());
    let remedy = t(&format!("{message}.remedy"));

    let item = move |index: usize| {
        let problem = Memo::new(move |_| problems.read().get(own.read().get(index)?.0).cloned());
        let heading = move || {
            let count = own.read().get(index)?.1?;
            let text = tr!("findings-by", name = problem.get()?.argument("by")?, count = count);
            Some(view! { <h4>{text}</h4> })
        };
        let exception = move || problem.get().map(|problem| view! { <ExceptionButton problem class="link" /> });
        let text = move || {
            let problem = problem.get()?;
            Some(wording::problem(&problem, &session.snapshot().root().place(&problem.path), session.notation.get()))
        };
        let has_run = Memo::new(move |_| problem.read().as_ref().is_some_and(|problem| problem.run.is_some()));
        let go = move |with_run: bool| {
            let Some(problem) = problem.get_untracked() else { return };
            if let Some(figure) = goal_figure(session, &problem) {
                edited.set(Some(figure));
            } else {
                session.reveal(&problem.path);
                show.run(Problem { run: problem.run.filter(|_| with_run), ..problem });
            }
        };
        view! {
            <li>
                {heading} <button class="finding" on:click=move |_| go(false)>
                    {text}
                </button> <Show when=move || has_run.get()>
                    <button class="link" on:click=move |_| go(true)>
                        {t("replay-one")}
                    </button>
                </Show> {exception}
            </li>
        }
    };

    view! {
        <article class="finding-group" class:error=code.severity() == Severity::Error data-code=code.name()>
            <h3>
                {(code.severity() != Severity::Warning)
                    .then(|| view! { <span class="badge">{t(code.severity().name())}</span> })}
                {move || (code.severity() == Severity::Warning && guide.is_provisional())
                    .then(|| view! { <span class="badge">{t("provisional")}</span> })}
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
