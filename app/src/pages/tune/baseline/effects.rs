//! The goals' figures and the headlines, for the baseline and for the project, on the same seeds.

use ballast_core::editor::diff;
use ballast_core::project::{Excerpt, FigureName, Project, System};
use ballast_core::study::Target;
use leptos::prelude::*;

use crate::language::{figures, t};
use crate::platform::pool::Priority;
use crate::session::{Measures, Session, use_guide, use_session};
use crate::widgets::controls::table_head;
use crate::widgets::figure::{reading_view, shift_view};

/// Headlines are looked for among this many of a system's figures, and at most so many are taken.
const MOST_SEARCHED: usize = 300;
const MOST_HEADLINES: usize = 10;

pub(in crate::pages::tune) fn shown(project: &Project, system: System) -> Vec<FigureName> {
    let mut shown: Vec<_> =
        Target::all(project).into_iter().map(|own| own.figure).filter(|own| own.system() == system).collect();
    let is_headline = use_guide().pages[system].is_headline;
    let headlines = system.figures(project).take(MOST_SEARCHED).filter(|own| is_headline(own) && !shown.contains(own));
    shown.extend(headlines.take(MOST_HEADLINES).collect::<Vec<_>>());
    shown
}

/// Those that differ from the baseline's.
pub(super) fn changed_systems(session: Session) -> Memo<Vec<System>> {
    Memo::new(move |_| {
        let differs = |system: &System| {
            let part = |project: &Project| Excerpt::of(project, [*system]).0;
            session.read_baseline(|old| Some(diff(&part(old), &part(&session.project()), 0).count > 0)) == Some(true)
        };
        System::ALL.iter().copied().filter(differs).collect()
    })
}

#[component]
pub(super) fn Effects() -> impl IntoView {
    let changed = changed_systems(use_session());
    view! {
        <section class="card listing effect-table" aria-labelledby="effects-title">
            <div class="actions">
                <h2 id="effects-title">{t("effects")}</h2>
                <p class="hint" data-tip=t("effects.help")>
                    {t("effects.basis")}
                </p>
            </div>
            <p class="muted explanation" hidden=move || !changed.read().is_empty()>
                {t("effects-none")}
            </p>
            <div class="pane" tabindex="0" hidden=move || changed.read().is_empty()>
                <table class="plain">
                    {table_head(&["goal-metric", "baseline", "goal-now", "effect-shift"])}
                    <For each=move || changed.get() key=|system| *system let:system>
                        <OfSystem system />
                    </For>
                </table>
            </div>
        </section>
    }
}

#[component]
fn OfSystem(system: System) -> impl IntoView {
    let session = use_session();
    let names = Memo::new(move |_| shown(&session.project(), system));
    let measures = Measures::new(Priority::Study, move || names.get());
    let line = move |figure: FigureName| {
        let (unit, dotted, figure) = (figure.unit(), figure.to_string(), StoredValue::new(figure));
        let measure = Memo::new(move |_| measures.of(&figure.read_value()));
        view! {
            <tr>
                <th scope="row">{move || figures::title(&session.project(), &figure.read_value())}</th>
                <td class="muted">
                    {move || measure.get().and_then(|own| own.before).map(|own| reading_view(&own, unit))}
                </td>
                <td data-figure=dotted>{move || measure.get().map(|own| reading_view(&own.now, unit))}</td>
                <td>{move || measure.get().and_then(|own| own.shift).map(|shift| shift_view(shift, unit))}</td>
            </tr>
        }
    };
    view! {
        <tbody aria-busy=move || measures.is_busy.get().to_string()>
            <tr>
                <th scope="rowgroup" colspan="4" class="subgroup">
                    {t(&format!("project-{}", system.name()))}
                </th>
            </tr>
            <For each=move || names.get() key=Clone::clone children=line />
        </tbody>
    }
}
