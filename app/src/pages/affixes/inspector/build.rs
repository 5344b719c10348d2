//! Why a build, or one of its cells, comes to what it does.

use ballast_core::affix::{Affixes, Axis, Bonus, Build, Makeup, Policy, Source};
use ballast_core::param::{Key, Unit, intern, path};
use ballast_core::problem::Problem;
use leptos::prelude::*;

use crate::language::numbers::{Notation, brief};
use crate::language::{t, tr};
use crate::pages::affixes::{AffixState, View, use_affix_state, words};
use crate::widgets::exception::{Exceptions, OwnProblems};
use crate::widgets::field::Field;
use crate::widgets::panel::{Fold, Selected, Term, Terms, row_title};

fn cell_terms(state: AffixState, build: Key, stat: Key) -> Option<Vec<Term>> {
    let (affixes, matrix) = (state.affixes.get(), state.matrix.get());
    let (own, cell) = (affixes.stats.by_key(stat)?, matrix.row(build)?.cells.get(affixes.stats.position(stat)?)?);
    let source = |source: Source| {
        let text = match source {
            Source::Prestige { key, level, .. } => {
                tr!("source-prestige", name = affixes.prestige.by_key(key)?.title(), level = brief(level))
            }
            Source::Affix { key, count, .. } => format!("{count} × {}", affixes.pool.by_key(key)?.title()),
            Source::Set { pieces, .. } => tr!("source-set", count = pieces),
            Source::TypedPrestige(_) => t("build-prestige_totals"),
            Source::TypedAffixes(_) => t("build-affix_totals"),
        };
        Some((text, words::points(source.amount()), ""))
    };

    let mut terms: Vec<_> = affixes.sources(build, stat).into_iter().filter_map(source).collect();
    let share = |points: f64| format!("{}%", brief(points));
    let (formula, loss) = match (own.policy, own.cap) {
        (Policy::Exclusive, _) => {
            (format!("1 + max({}, {})", share(cell.prestige), share(cell.affixes)), "lost-to-exclusivity")
        }
        (Policy::Capped, Some(cap)) => {
            (format!("1 + min({}, {})", share(cap), share(cell.prestige + cell.affixes)), "lost-to-cap")
        }
        _ => (format!("1 + {} + {}", share(cell.prestige), share(cell.affixes)), ""),
    };
    terms.extend((cell.wasted > 1e-9).then(|| (t(loss), words::points(-cell.wasted), "loss")));
    terms.push((formula, words::fixed(cell.multiplier), "result"));
    terms.push((t("if-multiplied"), words::fixed(cell.naive), ""));

    let is_paired = affixes.crit.as_ref().is_some_and(|crit| crit.chance == own.id || crit.bonus == own.id);
    terms.extend(
        matrix.row(build)?.crit.filter(|_| is_paired).map(|crit| (t("crit-pair"), words::fixed(crit), "result")),
    );
    Some(terms)
}

fn build_terms(state: AffixState, build: Key) -> Option<Vec<Term>> {
    let matrix = state.matrix.get();
    let row = matrix.row(build)?;
    let mut terms: Vec<_> =
        Axis::SCORED.iter().map(|axis| (words::axis(*axis), words::times(row.axes[*axis as usize]), "")).collect();
    terms.extend((row.pp > 0.0).then(|| (t("pp-spent"), brief(row.pp), "")));
    terms.push((
        t("clears-in"),
        if row.clear_time < 1e7 { Notation::default().brief(row.clear_time, Unit::Duration) } else { "∞".into() },
        "",
    ));
    terms.push((t("needed"), words::times(matrix.needed), ""));
    let fate = t(&format!("fate-{}", if row.is_legal { row.fate.name() } else { "illegal" }));
    terms.push((t("headroom"), format!("{} {fate}", words::fixed(row.headroom)), "result"));
    Some(terms)
}

#[component]
pub(super) fn BuildPanel(key: Key) -> impl IntoView {
    let (state, path) = (use_affix_state(), move || path!(Affixes.builds[key]));
    let session = state.session;
    let title = Memo::new(move |_| {
        let project = session.project();
        let stat = state.stat.get().map(|stat| row_title(&project, &path!(Affixes.stats[stat])));
        [row_title(&project, &path())].into_iter().chain(stat).collect::<Vec<_>>().join(" · ")
    });
    let terms = session.paced(move || {
        state
            .stat
            .get()
            .map_or_else(|| build_terms(state, key), |stat| cell_terms(state, key, stat))
            .unwrap_or_default()
    });
    let is_own = move |problem: &Problem| state.stat.get().is_none() && problem.path.starts_with(&path());
    let problems =
        Memo::new(move |_| state.problems.read().iter().filter(|problem| is_own(problem)).cloned().collect::<Vec<_>>());
    let intended = Memo::new(move |_| {
        let mut own: Vec<_> =
            state.intended.read().iter().filter(|intended| is_own(&intended.problem)).cloned().collect();
        own.dedup_by_key(|intended| intended.problem.code);
        own
    });

    let stacking = move |stat: Key| {
        let field = move |name| path!(Affixes.stats[stat]).field(name);
        let is_capped = Memo::new(move |_| {
            state.affixes.get().stats.by_key(stat).is_some_and(|stat| stat.policy == Policy::Capped)
        });
        let typed = Memo::new(move |_| {
            let affixes = state.affixes.get();
            affixes.builds.by_key(key).filter(|build| build.makeup == Makeup::Totals)?;
            Some(intern(&affixes.stats.by_key(stat)?.id))
        });
        let total = move |id, map| view! { <Field path=path().field(map).field(id) /> };
        view! {
            {move || typed.get().map(|id| [Build::prestige_totals, Build::affix_totals].map(|map| total(id, map)))}
            <h3 class="subgroup">{t("stacking")}</h3>
            <Field path=field(Bonus::policy) />
            <Show when=move || is_capped.get()>
                <Field path=field(Bonus::cap) />
            </Show>
            <Field path=field(Bonus::axis) />
        }
    };

    view! {
        <Selected title>
            <Terms terms />
            <For each=move || state.stat.get() key=|stat| *stat children=stacking />
            <OwnProblems problems />
            <Exceptions intended show=|_| () />
            <button
                class="wide"
                hidden=move || state.view.get() == View::Builds
                on:click=move |_| state.view.set(View::Builds)
            >
                {t("edit-build")}
            </button>
            <Fold title=t("build-details") holds=[Build::id, Build::name, Build::expected_dps].map(|name| path().field(name)).into()>
                {[Build::name, Build::id, Build::expected_dps].map(|name| view! { <Field path=path().field(name) /> })}
            </Fold>
        </Selected>
    }
}
