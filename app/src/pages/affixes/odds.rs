//! The exact chance of an item with the wanted affixes, and what rerolling for it costs.

use ballast_core::affix::{Odds, OddsFault, Position, Wish};
use ballast_core::exchange::table::parse_number;
use ballast_core::math::significant;
use ballast_core::param::{Key, Unit};
use leptos::prelude::*;

use super::{use_forge, words};
use crate::language::numbers::{Notation, brief, grouped};
use crate::language::{t, tr};
use crate::widgets::controls::Checkbox;
use crate::widgets::entry::LabelledEntry;
use crate::widgets::panel::{Term, Terms};

/// A longer list is narrowed with its filter.
const MOST_OFFERED: usize = 60;

fn terms(odds: &Odds) -> Vec<Term> {
    let line = |id: &str, value: f64| (t(id), brief(value), "");
    let chance = match odds.chance {
        chance if chance < 1e-4 => tr!("one-in", number = brief(1.0 / chance)),
        chance => Notation::default().brief(chance, Unit::Share),
    };
    let mut terms = vec![
        (t(if odds.is_exact { "odds-chance" } else { "odds-chance.rough" }), chance, "result"),
        line("odds-rerolls", odds.rerolls),
        line("odds-half", odds.rerolls_for_half),
        line("odds-most", odds.rerolls_for_nine_tenths),
        line("odds-pp", odds.pp),
    ];
    terms.extend(
        odds.levels_forgone.filter(|_| odds.pp > 0.0).map(|levels| line("odds-levels", significant(levels, 3))),
    );
    terms.push(line("odds-gold", odds.gold));
    terms
}

#[component]
pub(super) fn WantedOdds(class: Memo<String>) -> impl IntoView {
    let forge = use_forge();
    let (wanted, least, filter) = (RwSignal::new(Vec::<Key>::new()), RwSignal::new(0.0), RwSignal::new(String::new()));
    let design = forge.design(false);

    // What is wanted stays in the list even where it cannot roll, so that the reason can be read.
    let offered = Memo::new(move |_| {
        let (affixes, filter, wanted) = (design.get(), filter.get().to_lowercase(), wanted.get());
        let grade = affixes.grades.position(forge.grade.get()?)?;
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
        let grade = forge.grade.get().filter(|_| !wanted.is_empty())?;
        Some(affixes.odds(&Wish { class: class.get(), grade, wanted, least_quality: least.get() / 100.0 }))
    });

    let choice = move |key: Key| {
        let change = move |is_on: bool| {
            let mut wanted = wanted.write();
            wanted.retain(|own| *own != key);
            wanted.extend(is_on.then_some(key));
        };
        let grants = move || {
            let affixes = design.get();
            let grants = affixes.pool.by_key(key)?.grants(affixes.grades.by_key(forge.grade.get()?)?);
            Some(grants.map(|(stat, span)| words::range(&affixes, stat, span)).collect::<Vec<_>>().join(", "))
        };
        view! {
            <div>
                <Checkbox
                    label=forge.affix_title(key)
                    checked=Signal::derive(move || wanted.read().contains(&key))
                    change
                />
                <p class="hint" data-tip=grants>
                    {grants}
                </p>
            </div>
        }
    };
    let column = move |position: Position| {
        let keys = move || {
            offered
                .get()
                .into_iter()
                .flatten()
                .filter(move |own| own.0 == position)
                .map(|own| own.1)
                .collect::<Vec<_>>()
        };
        view! {
            <div role="group" aria-label=t(&format!("affix-position.{}", position.name()))>
                <h3 class="subgroup">{t(&format!("affix-position.{}", position.name()))}</h3>
                <For each=keys key=|key| *key children=choice />
            </div>
        }
    };
    let commit = move |text: String| {
        let typed = parse_number(&text).filter(|typed| (0.0..=100.0).contains(typed));
        typed
            .map(|typed| least.set(typed))
            .ok_or_else(|| tr!("refused-out-of-range", value = text.as_str(), min = "0%", max = "100%"))
    };
    let describe = move |fault: OddsFault| {
        tr!(
            &format!("odds-fault-{}", fault.name()),
            name = fault.affix().map(|key| forge.affix_title(key)).unwrap_or_default()
        )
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
                value=Signal::derive(move || grouped(least.get()))
                commit
            />
            <div role="status">
                {move || match outcome.get() {
                    None => view! { <p class="hint">{t("odds-invitation")}</p> }.into_any(),
                    Some(Err(fault)) => view! { <p class="field-error">{describe(fault)}</p> }.into_any(),
                    Some(Ok(odds)) => {
                        view! {
                            <Terms terms=terms(&odds) />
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
