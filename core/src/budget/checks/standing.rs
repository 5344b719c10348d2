//! The comparison's outcome as problems: entries off the curve, and those that could not be compared.

use super::member::Member;
use crate::budget::compare::Judge;
use crate::budget::{BaseProblem, Budget, Entry, Expression, Gap, Ledger, Role, Side, Standing};
use crate::param::Unit::{Plain, Share};
use crate::problem::{Code, Problem};

pub(super) fn problems(budget: &Budget, side: Side, members: &[Member]) -> Vec<Problem> {
    let (judge, path) = (Judge::new(budget, side), side.path());
    let has_no_stats = judge.ledger.entries.iter().all(|entry| entry.stats.is_empty());
    let of_side = match &judge.ledger.curve {
        _ if has_no_stats && members.is_empty() && !judge.ledger.entries.is_empty() => {
            Some(Problem::new(Code::StatsMissing, path.field(Ledger::stats)))
        }
        None if !members.is_empty() => Some(Problem::new(Code::CurveMissing, path.field(Ledger::curve))),
        Some(_) if judge.ledger.entries.is_empty() => Some(Problem::new(Code::EntriesMissing, side.entries())),
        _ => None,
    };

    let of_members = members.iter().filter_map(|member| match member.row.standing {
        Standing::Over => off_curve(Code::OverBudget, member, judge.tolerance),
        Standing::Under => off_curve(Code::UnderBudget, member, judge.tolerance),
        Standing::Unchecked(gap @ Gap::Base(_)) => unchecked(gap, member, &judge),
        // A value that is no number is an error, which a milder gap must not hide.
        Standing::Unchecked(gap) => {
            unchecked(judge.stat_costs.terms(&member.entry).find_map(Result::err).unwrap_or(gap), member, &judge)
        }
        Standing::Within | Standing::Excluded(_) => None,
    });
    of_side.map(|problem| problem.text("side", side.name())).into_iter().chain(of_members).collect()
}

fn off_curve(code: Code, member: &Member, tolerance: f64) -> Option<Problem> {
    let problem = member.problem(code, &["stats"]).number("budget", member.row.budget?, Plain);
    let problem = problem.number("expected", member.row.expected?, Plain);
    Some(problem.number("ratio", member.row.ratio()?, Share).number("tolerance", tolerance, Share))
}

/// `None` where the cause is the whole side's, and is listed once.
fn unchecked(gap: Gap, member: &Member, judge: &Judge) -> Option<Problem> {
    let entry = &*member.entry;
    let stat = |id: &str| judge.ledger.stats.iter().find(|stat| stat.id == id);
    let in_column = |code, column| {
        let value = entry.column(column).map(|value| value.as_key()).unwrap_or_default();
        member.problem_in(code, column).text("field", column).text("value", &value)
    };

    Some(match gap {
        Gap::NoCurve => return None,
        Gap::Base(fault) => {
            let code = if fault == BaseProblem::Cycle { Code::BaseCycle } else { Code::BaseMissing };
            member.problem(code, &["level_of"]).text("base", &entry.level_of)
        }
        Gap::CurveFieldMissing => in_column(Code::CurveFieldMissing, judge.by),
        Gap::CurveMissingPoint => in_column(Code::CurveMissingPoint, judge.by),
        Gap::MultiplierMissing(field) => in_column(Code::MultiplierMissing, field),
        Gap::CurveNotPositive => {
            let code = Code::CurveNotPositive;
            if judge.by.is_empty() { member.problem(code, &["stats"]) } else { member.problem_in(code, judge.by) }
        }
        Gap::StatWithoutCost(id) => member
            .problem(Code::StatWithoutCost, &[Entry::stats, id])
            .text("stat", stat(id).map_or(id, |stat| stat.title())),
        Gap::StatUnreadable(id) => match stat(id).filter(|stat| stat.role == Role::Formula) {
            None => in_column(Code::NotANumber, id),
            Some(stat) => {
                let formula = Expression::parse(&stat.formula).ok()?;
                let is_text = |column: &&&str| entry.column(column).is_some_and(|value| value.number().is_none());
                match formula.columns().iter().find(is_text) {
                    Some(column) => in_column(Code::NotANumber, column),
                    None => member.problem(Code::FormulaUndefined, &["stats"]).text("stat", stat.title()),
                }
            }
        },
    })
}
