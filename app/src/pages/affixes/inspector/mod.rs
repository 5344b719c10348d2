//! What is selected, the settings of the view, and the findings.

mod build;

use ballast_core::affix::{Affix, Affixes, Grade, Switches};
use ballast_core::param::{Path, intern, path};
use ballast_core::problem::Problem;
use leptos::prelude::*;

use super::{View, part, use_affix_state};
use crate::language::t;
use crate::widgets::exception::Exceptions;
use crate::widgets::field::{Field, Form, NameField};
use crate::widgets::findings::Findings;
use crate::widgets::panel::{Fold, InnerList, Selected, Subgroup, row_title};

fn whole_form(path: Path) -> AnyView {
    view! {
        <div>
            <Form path />
        </div>
    }
    .into_any()
}

#[component]
pub(super) fn Inspector() -> impl IntoView {
    let state = use_affix_state();
    let session = state.session;
    let selected = Memo::new(move |_| {
        let edited = state.build.get().filter(|_| state.view.get() == View::Builds).map(|key| (Affixes::builds, key));
        edited.or_else(|| {
            [Affixes::builds, Affixes::pool, Affixes::stats, Affixes::grades, Affixes::prestige]
                .into_iter()
                .find_map(|list| Some((list, session.selected_in(&part(list))?)))
        })
    });

    let panel = move |(list, key)| {
        let path = part(list).row(key);
        let body = match list {
            Affixes::builds => return view! { <build::BuildPanel key /> }.into_any(),
            Affixes::pool => view! {
                <Form path=path.clone() />
                <Subgroup path=path.field(Affix::riders) />
                <InnerList list=path.field(Affix::riders) row=whole_form />
            }
            .into_any(),
            Affixes::grades => {
                (view! { <Form path=path.clone() /> }, view! { <FixedAffixes path=path.field(Grade::fixed) /> })
                    .into_any()
            }
            _ => view! { <Form path=path.clone() /> }.into_any(),
        };
        view! { <Selected title=Memo::new(move |_| row_title(&session.project(), &path))>{body}</Selected> }.into_any()
    };
    let is_rolling = Memo::new(move |_| matches!(state.view.get(), View::Rolls | View::Strongest | View::Grades));
    let has_crit = Memo::new(move |_| state.affixes.get().crit.is_some());
    // A build's are shown with it.
    let intended = Memo::new(move |_| {
        let all = state.intended.read();
        all.iter().filter(|own| !own.problem.path.starts_with(&path!(Affixes.builds))).cloned().collect::<Vec<_>>()
    });
    let left_out = Memo::new(move |_| {
        state.affixes.get().left_out.iter().map(|own| own.column.clone()).collect::<Vec<_>>().join(", ")
    });

    view! {
        <aside class="inspector crowded" aria-label=t("inspector")>
            <div class="pane settings">
                <For each=move || selected.get() key=|selected| *selected children=panel />
                <Show when=move || is_rolling.get()>
                    <section class="wearer">
                        <h2 class="group">{t("affixes-wearer")}</h2>
                        <Form path=path!(Affixes.wearer) />
                    </section>
                </Show>
                <Show when=move || state.view.get() == View::Strongest>
                    <section>
                        <h2 class="group">{t("affixes-switches")}</h2>
                        <Field path=path!(Affixes.switches).field(Switches::capped_grade) />
                        <Field path=path!(Affixes.switches).field(Switches::most_items) />
                        <Fold title=t("switches-sets") holds=vec![path!(Affixes.switches).field(Switches::sets)]>
                            <InnerList list=path!(Affixes.switches).field(Switches::sets) row=whole_form />
                        </Fold>
                    </section>
                </Show>
                <section>
                    <h2 class="group">{t("affixes-wall")}</h2>
                    <Form path=path!(Affixes.wall) />
                    <Field path=path!(Affixes.crit) />
                    <Show when=move || has_crit.get()>
                        <Form path=path!(Affixes.crit) />
                    </Show>
                </section>
                <section hidden=move || intended.read().is_empty()>
                    <h2 class="group">{t("affixes-acknowledged")}</h2>
                    <Exceptions intended show=move |problem: Problem| state.show_problem(&problem) />
                </section>
                <section hidden=move || left_out.read().is_empty()>
                    <h2 class="group">{t("affixes-left_out")}</h2>
                    <p class="hint">{left_out}</p>
                </section>
            </div>
            <Findings
                problems=state.problems
                empty="affixes-no-findings"
                show=move |problem: Problem| state.show_problem(&problem)
            />
        </aside>
    }
}

/// A grade's fixed affix for each class of the outfit.
#[component]
fn FixedAffixes(path: Path) -> impl IntoView {
    let state = use_affix_state();
    let options = Memo::new(move |_| {
        let affixes = state.affixes.get();
        let pool = affixes.pool.iter().map(|affix| (affix.id.clone(), affix.title().to_owned()));
        [(String::new(), t("none"))].into_iter().chain(pool).collect::<Vec<_>>()
    });
    let heading = view! { <Subgroup path=path.clone() /> };
    let field =
        move |class: String| view! { <NameField path=path.field(intern(&class)) label=class.clone() options /> };
    (heading, view! { <For each=move || state.classes() key=Clone::clone children=field /> })
}
