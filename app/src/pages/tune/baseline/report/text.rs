//! What a change report says.

use std::collections::BTreeMap;

use ballast_core::budget::assumptions as assumed_in_budget;
use ballast_core::editor::diff;
use ballast_core::order::Order;
use ballast_core::param::{Cursor, Path};
use ballast_core::problem::Problem;
use ballast_core::project::{FigureName, Project, System};
use ballast_core::study::{GOAL_RUNS, GOAL_SEED, GoalStatus, Judgement, Reading, Target};
use leptos::prelude::*;

use crate::language::document::{Document, MOST_ROWS};
use crate::language::numbers::{Notation, grouped};
use crate::language::{figures, t, tr, wording};
use crate::pages::tune::baseline::lines::lines;
use crate::session::{Baseline, Measure};
use crate::widgets::goal::goal_of;

/// Of the kinds of value that a system assumes, the commonest are named.
const MOST_ASSUMED: usize = 6;

pub(super) fn changes(project: &Project, baseline: &Baseline) -> Document {
    let mut report = Document::default();
    report.heading(1, &tr!("change-report.title", name = wording::project_name(&project.name)));
    let [pinned, now] = [baseline.time, js_sys::Date::now()].map(wording::moment);
    report.paragraph(&tr!("change-report.against", name = baseline.name.as_str(), pinned = pinned, now = now));

    report.heading(2, &t("report-part.changes"));
    let found = diff(&baseline.project, project, MOST_ROWS);
    report.rows(&["free-path", "baseline", "goal-now"], &lines(&baseline.project, project, &found.changes), |line| {
        vec![line.title.clone(), line.before.clone(), line.after.clone()]
    });
    report.count_rest(found.count);
    if found.count == 0 {
        report.paragraph(&t("report-nothing-open"));
    }
    report
}

pub(super) fn why(project: &Project, baseline: &Baseline) -> Document {
    let (mut report, note) = (Document::default(), baseline.note.get());
    report.heading(2, &t("report-part.why"));
    let lines: Vec<_> = note.lines().filter(|line| !line.trim().is_empty()).collect();
    let found = diff(&baseline.project, project, 0);
    let logged = found.reasons();
    lines.iter().for_each(|line| report.paragraph(line));
    report.list(&logged, |(entry, reason)| format!("{entry}: {reason}"));
    if lines.is_empty() && logged.is_empty() {
        report.paragraph(&t("report-no-reason"));
    }
    report
}

fn reading(reading: &Reading, figure: &FigureName) -> String {
    match reading {
        Reading::Pending => "…".into(),
        Reading::Known(known) => match figures::with_margin(known, figure.unit()) {
            (mean, Some(margin)) => format!("{mean} {margin}"),
            (mean, None) => mean,
        },
        _ => t("not-applicable"),
    }
}

pub(super) fn effects(project: &Project, measured: &[(System, Vec<(FigureName, Measure)>)]) -> Document {
    let mut report = Document::default();
    report.heading(2, &t("report-part.effects"));
    let row = |(figure, measure): &(FigureName, Measure)| {
        let (shift, interval) = measure.shift.map(|shift| figures::shift(&shift, figure.unit())).unwrap_or_default();
        let [before, now] = [measure.before.as_ref(), Some(&measure.now)]
            .map(|own| own.map(|own| reading(own, figure)).unwrap_or_default());
        vec![figures::title(project, figure), before, now, shift, interval.unwrap_or_default()]
    };
    for (system, rows) in measured {
        let has_moved = |(name, measure): &&(FigureName, Measure)| {
            goal_of(project, name).is_some() || measure.shift.is_some_and(|own| own.is_detectable())
        };
        let (moved, still): (Vec<_>, Vec<_>) = rows.iter().partition(has_moved);
        let titles = ["goal-metric", "baseline", "goal-now", "effect-shift", "report-interval"];
        report.heading(3, &t(&format!("project-{}", system.name())));
        report.rows(&titles, &moved, |own| row(own));
        if !still.is_empty() {
            report.paragraph(&tr!("report-unmoved", count = still.len()));
        }
    }
    if measured.is_empty() {
        report.paragraph(&t("report-no-effects"));
    }
    report
}

/// The assumptions, and what is still open.
pub(super) fn closing(project: &Project, changed: &[System], goals: &[Judgement], problems: &[Problem]) -> Document {
    let mut report = Document::default();
    report.heading(2, &t("report-part.assumptions"));
    let mut assumptions = vec![tr!("report-method", runs = grouped(GOAL_RUNS.into()), seed = GOAL_SEED)];
    assumptions.extend(changed.iter().map(|system| t(&format!("report-model.{}", system.name()))));
    assumptions.extend(assumed(project));
    report.list(&assumptions, Clone::clone);

    report.heading(2, &t("report-part.open"));
    let unmet = goals.iter().filter(|goal| goal.status != GoalStatus::Met);
    let unmet: Vec<(&Target, _)> = unmet.filter_map(|goal| Some((goal.target.as_ref().ok()?, goal))).collect();
    report.table(
        "project-goals",
        &["goal-metric", "report-wanted", "goal-now", "goal-status"],
        &unmet,
        |(target, goal)| {
            let figure = &target.figure;
            vec![
                figures::title(project, figure),
                figures::range(target),
                reading(&goal.reading, figure),
                figures::status(goal.status),
            ]
        },
    );
    if !problems.is_empty() {
        report.heading(3, &t("findings"));
        report.list(problems, |problem| {
            let system = System::of(&problem.path).map_or("goals", System::name);
            let title = tr!(&format!("problem-{}", problem.code.name()), count = 1);
            let detail = wording::problem(problem, &project.root().place(&problem.path), Notation::of(project));
            format!("{} › {title}: {detail}", t(&format!("project-{system}")))
        });
    } else if unmet.is_empty() {
        report.paragraph(&t("report-nothing-open"));
    }
    report
}

/// For each system, the values that no file gave and nobody has confirmed.
fn assumed(project: &Project) -> Vec<String> {
    let of_system = |system: Cursor| {
        let mut counts = BTreeMap::<_, usize>::new();
        system.walk(&mut Path::default(), &mut |_, cursor| {
            if cursor.assumed {
                *counts.entry(wording::label(cursor.param)).or_default() += 1;
            }
        });
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.order_by_key(|(_, count)| std::cmp::Reverse(*count));
        let names = counts.iter().take(MOST_ASSUMED).map(|(label, count)| format!("{label} ({count})"));
        let names: Vec<_> = names.chain((counts.len() > MOST_ASSUMED).then(|| "…".into())).collect();
        (!names.is_empty())
            .then(|| tr!("report-defaults", system = wording::label(system.param), names = names.join(", ")))
    };
    let unsourced = project.budget.as_deref().map_or(0, |budget| assumed_in_budget(budget).len());
    let systems = project.root().fields().filter(|system| system.param.name != "budget");
    systems
        .filter_map(of_system)
        .chain((unsourced > 0).then(|| tr!("report-defaults.budget", count = unsourced)))
        .collect()
}
