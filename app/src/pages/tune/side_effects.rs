//! What a proposal does to the figures that its table of goals leaves out: headlines, and goals that stay met.

use std::sync::Arc;

use ballast_core::project::{FigureName, Project, System};
use ballast_core::study::Target;
use leptos::prelude::*;

use super::baseline::effects::shown;
use crate::language::{figures, t};
use crate::session::{Measures, use_session};
use crate::widgets::controls::table_head;
use crate::widgets::figure::reading_view;
use crate::widgets::goal::goal_of;

#[component]
pub(super) fn SideEffects(proposed: Arc<Project>, systems: Vec<System>, listed: Vec<FigureName>) -> impl IntoView {
    let project = use_session().snapshot();
    let headlines = systems.iter().flat_map(|system| shown(&project, *system));
    let of_goals = Target::all(&project).into_iter().map(|target| target.figure);
    let names = (of_goals.filter(|name| systems.contains(&name.system()) && !listed.contains(name)))
        .chain(headlines.filter(|name| goal_of(&project, name).is_none()));
    let names = StoredValue::new(names.collect::<Vec<_>>());
    let measures = Measures::of_proposal(move || names.get_value(), move || proposed.clone());

    let line = move |name: FigureName| {
        let measure = measures.of(&name).filter(|own| own.shift.is_some_and(|shift| shift.is_detectable()))?;
        Some(view! {
            <tr>
                <th scope="row">{figures::title(&project, &name)}</th>
                <td class="muted">{measure.before.map(|own| reading_view(&own, name.unit()))}</td>
                <td class="after">{reading_view(&measure.now, name.unit())}</td>
            </tr>
        })
    };
    let lines = move || {
        let lines: Vec<_> = names.get_value().into_iter().filter_map(&line).collect();
        match (measures.is_busy.get(), lines.is_empty()) {
            (false, false) => lines.into_any(),
            (is_busy, _) => view! {
                <tr>
                    <td colspan="3" class="muted">
                        {t(if is_busy { "goal-status.pending" } else { "side-effects.none" })}
                    </td>
                </tr>
            }
            .into_any(),
        }
    };
    view! {
        <table class="plain effects side-effects" aria-busy=move || measures.is_busy.get().to_string()>
            {table_head(&["side-effects", "tuner-before", "tuner-after"])}
            <tbody>{lines}</tbody>
        </table>
    }
}
