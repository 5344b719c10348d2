//! The exact chance of an item with the wanted affixes, and what rerolling for it costs.

use ballast_core::affix::{Odds, OddsRefusal, Position, Wish};
use ballast_core::math::significant;
use ballast_core::param::{Key, Unit};
use ballast_core::systems::affixes::{ODDS, OddsMetric};
use leptos::prelude::*;

use super::{use_affix_state, words};
use crate::language::numbers::{Notation, brief, grouped};
use crate::language::{t, tr};
use crate::session::Setting;
use crate::widgets::controls::Checkbox;
use crate::widgets::entry::LabelledEntry;
use crate::widgets::goal::dotted;
use crate::widgets::typed::read_percentage;

/// A longer list is narrowed with its filter.
const MOST_OFFERED: usize = 60;

/// `name` gives the dotted name of a figure, where the wish has one.
fn terms(odds: &Odds, name: impl Fn(OddsMetric) -> Option<String>) -> AnyView {
    let line = |&metric: &OddsMetric| {
        let value = metric.of(odds).filter(|_| metric != OddsMetric::Levels || odds.pp > 0.0)?;
        let is_chance = metric == OddsMetric::Chance;
        let label = format!("odds-{}{}", metric.name(), if is_chance && !odds.is_exact { ".rough" } else { "" });
        let text = match metric {
            OddsMetric::Chance if value < 1e-4 => tr!("one-in", number = brief(1.0 / value)),
            OddsMetric::Chance => Notation::default().brief(value, Unit::Share),
            OddsMetric::Levels => brief(significant(value, 3)),
            _ => brief(value),
        };
        Some(view! {
            <div class:result=is_chance>
                <dt>{t(&label)}</dt>
                <dd data-figure=name(metric) tabindex=is_chance.then_some("0")>
                    {text}
                </dd>
            </div>
        })
    };
    view! { <dl class="terms">{OddsMetric::ALL.iter().map(line).collect_view()}</dl> }.into_any()
}

#[component]
pub(super) fn WantedOdds(class: Memo<String>) -> impl IntoView {
    let state = use_affix_state();
    let wanted = Setting::new("affixes.wanted", Vec::<Key>::new()).of_rows().signal(state.session);
    let least = Setting::new("affixes.quality", 0.0).only(|own| (0.0..=100.0).contains(own)).signal(state.session);
    let filter = RwSignal::new(String::new());
    let design = state.design(false);

    // What is wanted stays in the list even where it cannot roll, so that the reason can be read.
    let offered = Memo::new(move |_| {
        let (affixes, filter, wanted) = (design.get(), filter.get().to_lowercase(), wanted.get());
        let grade = affixes.grades.position(state.grade.get()?)?;
        let fixed = affixes.fixed_affix(&class.read(), grade);
        let others = affixes.pool.keyed().enumerate().filter(|(index, (key, affix))| {
            !wanted.contains(key)
                && [affix.title(), &affix.stat].iter().any(|text| text.to_lowercase().contains(&filter))
                && (fixed == Some(*index) || affixes.can_draw(affix, &class.read(), grade))
        });
        let shown = others.map(|(_, (key, _))| key).take(MOST_OFFERED).chain(wanted.iter().copied());
        let mut shown: Vec<_> = shown.filter_map(|key| Some((affixes.pool.by_key(key)?.position, key))).collect();
        shown.sort();
        Some(shown)
    });
    let outcome = Memo::new(move |_| {
        let affixes = design.get();
        let wanted: Vec<_> = wanted.get().into_iter().filter(|key| affixes.pool.position(*key).is_some()).collect();
        let grade = state.grade.get().filter(|_| !wanted.is_empty())?;
        Some(affixes.odds(&Wish { class: class.get(), grade, wanted, least_quality: least.get() / 100.0 }))
    });

    let name = move |metric: OddsMetric| {
        let (affixes, least) = (design.get(), Some(least.get()).filter(|least: &f64| least.fract() == 0.0)?);
        let grade = affixes.grades.by_key(state.grade.get()?)?.id.clone();
        let wanted = wanted.get().into_iter().filter_map(|key| Some(affixes.pool.by_key(key)?.id.clone()));
        dotted(ODDS.named([grade, class.get(), least.to_string()].into_iter().chain(wanted), metric.name()))
    };

    let choice = move |key: Key| {
        let change = move |is_on: bool| {
            let mut wanted = wanted.write();
            wanted.retain(|own| *own != key);
            wanted.extend(is_on.then_some(key));
        };
        let grants = move || {
            let affixes = design.get();
            let grade = affixes.grades.by_key(state.grade.get()?)?;
            let grants = affixes.pool.by_key(key)?.grants(grade);
            let ranges = grants.map(|(stat, span)| words::range(&affixes, stat, grade.reach(span)));
            Some(ranges.collect::<Vec<_>>().join(", "))
        };
        view! {
            <div>
                <Checkbox label=state.affix_title(key) checked=move || wanted.read().contains(&key) change />
                <p class="hint" data-tip=grants>
                    {grants}
                </p>
            </div>
        }
    };
    let column = move |position: Position| {
        let keys = move || {
            let offered = offered.get().into_iter().flatten();
            offered.filter(|own| own.0 == position).map(|own| own.1).collect::<Vec<_>>()
        };
        view! {
            <div role="group" aria-label=t(&format!("affix-position.{}", position.name()))>
                <h3 class="subgroup">{t(&format!("affix-position.{}", position.name()))}</h3>
                <For each=keys key=|key| *key children=choice />
            </div>
        }
    };
    let commit = move |text: String| read_percentage(&text).map(|typed| least.set(typed));
    let describe = move |fault: OddsRefusal| {
        let name = fault.affix().map(|key| state.affix_title(key)).unwrap_or_default();
        tr!(&format!("odds-fault-{}", fault.name()), name = name)
    };

    view! {
        <div class="wanted">
            <input type="search" placeholder=t("wanted-filter") aria-label=t("wanted-filter") bind:value=filter />
            <div class="pane">{[Position::Prefix, Position::Suffix].map(column)}</div>
        </div>
        <div class="odds pane">
            <LabelledEntry
                id="least-quality"
                label=t("least-quality")
                help=t("least-quality.help")
                suffix="%".into()
                value=move || grouped(least.get())
                commit
            />
            <div role="status">
                {move || match outcome.get() {
                    None => view! { <p class="hint">{t("odds-invitation")}</p> }.into_any(),
                    Some(Err(fault)) => view! { <p class="field-error">{describe(fault)}</p> }.into_any(),
                    Some(Ok(odds)) => {
                        view! {
                            {terms(&odds, name)}
                            <span class="badge" hidden=!odds.is_partly_modelled data-tip=t("partly-modelled.help")>
                                {t("partly-modelled")}
                            </span>
                        }
                            .into_any()
                    }
                }}
            </div>
        </div>
    }
}
