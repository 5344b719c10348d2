//! Why an entry stands where it does, and what can be done about it.

use ballast_core::budget::{Entry, Role, Standing, Term};
use ballast_core::param::Key;
use ballast_core::problem::Problem;
use leptos::prelude::*;

use super::row::Sourcing;
use crate::language::numbers::{brief, percent, tick};
use crate::language::{t, tr};
use crate::pages::budget::explain;
use crate::pages::budget::side::SideState;
use crate::pages::budget::tasks::Task;
use crate::widgets::controls::ExplainedButton;
use crate::widgets::exception::{ExceptionButton, Exceptions, OwnProblems};
use crate::widgets::field::{Field, MapFields};
use crate::widgets::panel::{Fold, Term as Line, Terms};

fn term(side: SideState, term: &Term) -> Line {
    let (name, cost) = (side.column_title(term.stat), term.cost.map_or("?".into(), tick));
    let value = tick(ballast_core::math::significant(term.value, 6));
    let text = match term.role {
        Role::Inverse => format!("{name} 1/{value} × {cost}"),
        _ => format!("{name} {value} × {cost}"),
    };
    (text, term.worth().map_or("?".into(), brief), "")
}

fn steps(side: SideState, key: Key) -> Option<Vec<Line>> {
    let (ledger, entry, (row, _)) = (side.ledger.read(), side.resolved(key)?, side.row(key)?);
    let mut steps: Vec<_> = ledger.terms(&entry).iter().map(|own| term(side, own)).collect();
    steps.extend(row.budget.map(|budget| (t("worth"), brief(budget), "result")));

    if let (Some(curve), Some(expected)) = (&ledger.curve, row.expected) {
        let value = |field: &str| entry.column(field).map(|value| value.as_key().into_owned()).unwrap_or_default();
        if curve.by.is_empty() {
            let group =
                Some(value(&ledger.group)).filter(|group| !group.is_empty()).unwrap_or_else(|| t("all-entries"));
            steps.push((tr!("median-of", name = group), brief(expected), "result"));
        } else {
            steps.push((
                tr!("curve-at", x = format!("{} {}", curve.by, value(&curve.by))),
                brief(side.comparison.get().line.as_ref()?.at(row.x?)?),
                "",
            ));
            steps.extend(ledger.multipliers.iter().filter_map(|own| {
                Some((
                    format!("{} {}", own.field, value(&own.field)),
                    format!("× {}", tick(own.values.number(&value(&own.field))?)),
                    "",
                ))
            }));
            steps.push((t("expected"), brief(expected), "result"));
        }
    }
    steps.extend(row.ratio().map(|ratio| (t("ratio"), percent(ratio), "result")));
    Some(steps)
}

#[component]
pub(super) fn EntryPanel(side: SideState, key: Key) -> impl IntoView {
    let (state, session) = (side.state, side.session);
    let path = StoredValue::new(side.id.entries().row(key));
    let field = move |name| path.read_value().field(name);
    let is_own = move |problem: &Problem| problem.path.starts_with(&path.read_value());

    let standing = session
        .paced(move || side.row(key).map(|(row, grade)| (explain::standing(side, &row), grade.name(), row.standing)));
    let is_compared = move || {
        standing.get().is_some_and(|standing| matches!(standing.2, Standing::Within | Standing::Over | Standing::Under))
    };
    let steps = session.paced(move || steps(side, key).unwrap_or_default());

    // Being off the curve is said above, so its problem gives only the button.
    let problems = Memo::new(move |_| {
        state.reviewer.problems.read().iter().filter(|problem| is_own(problem)).cloned().collect::<Vec<_>>()
    });
    let is_off = |problem: &Problem| matches!(problem.code.name(), "over_budget" | "under_budget");
    let others = Memo::new(move |_| problems.get().into_iter().filter(|problem| !is_off(problem)).collect::<Vec<_>>());
    let intended = Memo::new(move |_| {
        state.reviewer.intended.read().iter().filter(|intended| is_own(&intended.problem)).cloned().collect::<Vec<_>>()
    });
    let intent = Memo::new(move |_| side.entries.read().by_key(key)?.fields.text("intent").map(String::from));
    let is_base = Memo::new(move |_| {
        side.entries.read().by_key(key).is_some_and(|entry| entry.template || !entry.growth.is_empty())
    });
    let mend = move |_| state.task.set(Some(Task::Mend(side.id, key)));
    let details = [
        Entry::id,
        Entry::name,
        Entry::status,
        Entry::provenance,
        Entry::unique_effect,
        Entry::template,
        Entry::level_of,
        Entry::growth,
    ];

    view! {
        <p class=move || {
            standing.get().map(|standing| format!("standing {}", standing.1))
        }>{move || standing.get().map(|standing| standing.0)}</p>
        <p class="hint">{intent}</p>
        <Terms terms=steps />
        <div class="actions">
            <ExplainedButton id="mend" hidden=move || !is_compared() press=mend />
            {move || problems.get().into_iter().find(is_off).map(|problem| view! { <ExceptionButton problem /> })}
        </div>
        <OwnProblems problems=others />
        <Exceptions intended show=move |problem: Problem| state.show(&problem.path) />
        <Fold title=t("entry-details") holds=details.map(field).into()>
            {[Entry::name, Entry::id, Entry::status, Entry::unique_effect, Entry::template, Entry::level_of]
                .map(|name| view! { <Field path=field(name) /> })}
            <Show when=move || is_base.get()>
                <h3 class="subgroup">{t("entry-growth")}</h3>
                <MapFields path=field(Entry::growth) names=side.stats />
            </Show>
            <Sourcing path=field(Entry::provenance) />
        </Fold>
    }
}
