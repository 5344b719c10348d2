//! The budget as a Markdown report.

use ballast_core::budget::{Line, Provenance, Role, assumptions};
use ballast_core::order::Order;
use ballast_core::problem::Problem;
use ballast_core::project::Project;
use leptos::prelude::*;

use crate::language::document::Document;
use crate::language::numbers::{brief, grouped, percent, tick};
use crate::language::{find, t, tr, wording};
use crate::pages::budget::side::{Grade, SideState, distance};
use crate::pages::budget::{BudgetState, explain, use_budget_state};
use crate::platform::files::download_text;
use crate::platform::pool::Failure;

fn sourcing(provenance: &Provenance) -> String {
    let kind = provenance
        .known_kind()
        .and_then(|kind| find(&format!("provenance-kind.{kind}"), &[]))
        .unwrap_or_else(|| t("report-unsourced"));
    let parts = [&kind, &provenance.source, &provenance.note].into_iter().filter(|part| !part.is_empty());
    parts.cloned().collect::<Vec<_>>().join(" · ")
}

fn curve(side: SideState) -> String {
    let ledger = side.ledger.read();
    let Some((by, line)) = ledger.curve.as_ref().and_then(|curve| Some((&curve.by, Line::new(curve)?))) else {
        return t("gap-no-curve");
    };
    let pairs = |pairs: Vec<(String, f64)>| {
        pairs.iter().map(|(x, y)| format!("{x}: {}", tick(*y))).collect::<Vec<_>>().join(", ")
    };
    let multipliers: Vec<_> = ledger.multipliers.iter().filter(|own| !by.is_empty() && !own.field.is_empty()).collect();
    let mut text = match line {
        Line::Linear { base, rate } => {
            let sum =
                format!("{} {} {} × ({by} − 1)", tick(base), if rate < 0.0 { '−' } else { '+' }, tick(rate.abs()));
            if multipliers.is_empty() { sum } else { format!("({sum})") }
        }
        Line::Exponential { base, rate } => {
            let factor = tick(ballast_core::math::tidy(1.0 + rate));
            format!("{} × {}^({by} − 1)", tick(base), if rate < -1.0 { format!("({factor})") } else { factor })
        }
        Line::Table(points) => {
            format!("{by} ({})", pairs(points.iter().map(|point| (point.0.into(), point.2)).collect()))
        }
        Line::Free(_) => {
            let keys = ledger.curve.iter().flat_map(|curve| &curve.free).flat_map(|free| free.keys.iter());
            format!("{by} ({})", pairs(keys.map(|key| (tick(key.x), key.y)).collect()))
        }
        Line::Median => tr!("median-of", name = ledger.group.as_str()),
    };
    for multiplier in multipliers {
        let values = multiplier.values.iter().filter_map(|(name, value)| Some((name.into(), value.number()?)));
        text += &format!(" × {} ({})", multiplier.field, pairs(values.collect()));
    }
    tr!("report-curve", formula = text, tolerance = percent(side.tolerance.get()))
}

fn write_side(report: &mut Document, side: SideState) {
    let (budget, ledger, comparison, grades) =
        (side.state.budget.get(), side.ledger.get(), side.comparison.get(), side.grades.get());
    report.heading(2, &side.title());
    let counts = Grade::ALL.map(|grade| (grade, grades.iter().filter(|own| **own == grade).count()));
    let counts = counts.iter().filter(|(_, count)| *count > 0);
    let counts =
        counts.map(|(grade, count)| tr!(&format!("grade-{}.count", grade.name()), number = grouped(*count as f64)));
    report.paragraph(&counts.collect::<Vec<_>>().join(" · "));
    report.paragraph(&curve(side));
    report.paragraph(&tr!("report-provenance", source = sourcing(&budget.provenance)));

    let stats: Vec<_> = ledger.stats.iter().filter(|stat| stat.role != Role::Ignored).collect();
    report.table("costs", &["word-stat", "own-cost"], &stats, |stat| {
        let counted = match stat.role {
            Role::Inverse => format!("1 / {}", stat.title()),
            Role::Formula => format!("{} = {}", stat.title(), stat.formula),
            _ => stat.title().into(),
        };
        vec![counted, stat.cost.map_or("–".into(), tick)]
    });

    let rows = || comparison.rows.iter().zip(&grades).zip(ledger.entries.iter());
    let mut outliers: Vec<_> =
        rows().filter(|((_, grade), _)| matches!(grade, Grade::Over | Grade::Under | Grade::Intended)).collect();
    outliers.order_by(|a, b| distance(b.0.0).total_cmp(&distance(a.0.0)));
    let drafts: Vec<_> = rows()
        .filter(|(_, entry)| entry.status == "proposed" && entry.provenance.known_kind() == Some("computed"))
        .collect();
    for (heading, rows) in [("report-outliers", &outliers), ("report-drafts", &drafts)] {
        report.table(
            heading,
            &["log-entry", "standing", "ratio", "worth", "expected", "provenance"],
            rows,
            |((row, grade), entry)| {
                let figures = [row.ratio().map(percent), row.budget.map(brief), row.expected.map(brief)]
                    .map(Option::unwrap_or_default);
                [entry.title().into(), grade.label()]
                    .into_iter()
                    .chain(figures)
                    .chain([sourcing(&entry.provenance)])
                    .collect()
            },
        );
    }

    let (fights, stages) = (side.state.reviewer.fights.get(), side.state.stages());
    let of_stages = stages.iter().filter_map(|(key, title)| {
        Some((title, &fights.iter().find(|stage| stage.key == *key)?.outcome.as_ref().ok()?.suggestions))
    });
    let all = of_stages.flat_map(|(title, suggestions)| suggestions.iter().map(move |suggestion| (title, suggestion)));
    let differing: Vec<_> = all.filter(|(_, suggestion)| suggestion.side == side.id && suggestion.differs()).collect();
    report.table(
        "report-differences",
        &["word-stat", "stage", "own-cost", "suggestions"],
        &differing,
        |(title, suggestion)| {
            vec![
                side.column_title(&suggestion.stat),
                title.to_string(),
                suggestion.own.map(tick).unwrap_or_default(),
                brief(suggestion.cost),
            ]
        },
    );

    let changes: Vec<_> = side.changes().into_iter().filter_map(|key| budget.log.by_key(key)).collect();
    report.table("tab-log", &["log-entry", "log-stats", "log-ratio", "reason"], &changes, |change| {
        let ratios = explain::changed_ratio(change.ratio_before, change.ratio_after);
        vec![
            explain::entry_named(side, &change.entry),
            explain::changed_stats(side, change),
            ratios,
            change.reason.clone(),
        ]
    });
}

fn undecided(report: &mut Document, state: BudgetState, project: &Project, describe: impl Fn(&Problem) -> String) {
    let (budget, mut open) = (state.budget.get(), Vec::new());
    let entries = budget.items.entries.iter().chain(budget.enemies.entries.iter());
    let proposed = entries.filter(|entry| entry.status == "proposed").count();
    open.extend((proposed > 0).then(|| tr!("report-proposed", count = proposed)));

    let assumed = assumptions(&budget);
    let owners = assumed
        .iter()
        .take(5)
        .filter_map(|kind| Some(wording::place(&project.root().place(&kind.split_last()?.0.split_last()?.0))));
    let names = owners.chain((assumed.len() > 5).then(|| "…".into())).collect::<Vec<_>>().join(", ");
    open.extend((!assumed.is_empty()).then(|| tr!("report-assumed", count = assumed.len(), names = names)));

    report.heading(2, &t("report-undecided"));
    let problems = state.reviewer.problems.read();
    report.list(&problems, describe);
    report.list(&open, Clone::clone);
    if open.is_empty() && problems.is_empty() {
        report.paragraph(&t("report-nothing-open"));
    }
}

fn write(sides: [SideState; 2]) -> Option<String> {
    let (state, mut report) = (sides[0].state, Document::default());
    let (project, verdict) =
        (state.session.project(), state.reviewer.verdict.get().filter(|_| state.reviewer.is_current.get())?);
    let describe =
        |problem: &Problem| wording::problem(problem, &project.root().place(&problem.path), Default::default());

    report.heading(1, &tr!("report.title", name = wording::project_name(&project.name)));
    let [verdict, meaning] = ["", ".help"].map(|part| t(&format!("verdict-{}{part}", verdict.name())));
    report.paragraph(&tr!("report-verdict", verdict = verdict, meaning = meaning));
    report.paragraph(&t("budget-caveat"));
    sides.into_iter().filter(|side| !side.entries.read().is_empty()).for_each(|side| write_side(&mut report, side));

    let intended = state.reviewer.intended.read();
    if !intended.is_empty() {
        report.heading(2, &t("report-exceptions"));
        report.list(&intended, |intended| {
            format!("{} {}: {}", describe(&intended.problem), t("reason"), intended.reason)
        });
    }
    undecided(&mut report, state, &project, describe);
    Some(report.markdown())
}

#[component]
pub(super) fn Reporting(sides: [SideState; 2]) -> impl IntoView {
    let (state, outcome) = (use_budget_state(), RwSignal::new(String::new()));
    let text = Memo::new(move |_| write(sides));
    let copy =
        move |_| state.session.copy_then(text.get_untracked().unwrap_or_default(), move || outcome.set(t("copied")));
    let download = move |_| {
        let name = format!("{}-budget.md", state.session.snapshot().file_stem());
        download_text(&name, &text.get_untracked().unwrap_or_default());
        outcome.set(tr!("saved-file", name = name));
    };
    let waiting = move || state.reviewer.failure.get().map_or_else(|| t("verdict-pending"), Failure::message);
    view! {
        <div class="task wide-task">
            <pre class="report" tabindex="0" role="region" aria-label=t("report")>
                {move || text.get().unwrap_or_else(waiting)}
            </pre>
        </div>
        <footer>
            <p class="outcome leading" role="status">
                {outcome}
            </p>
            <button disabled=move || text.read().is_none() on:click=copy>
                {t("copy")}
            </button>
            <button class="primary" disabled=move || text.read().is_none() on:click=download>
                {t("download")}
            </button>
        </footer>
    }
}
