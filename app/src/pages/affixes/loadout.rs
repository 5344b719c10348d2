//! One build: its items and their affixes, or its typed totals.

use ballast_core::affix::{Affixes, Build, Gear, Makeup, Roll};
use ballast_core::editor::Edit;
use ballast_core::param::{Key, Path, intern, path};
use leptos::prelude::*;
use serde_json::json;

use super::{AffixState, use_affix_state, words};
use crate::language::{t, tr};
use crate::session::set_all;
use crate::widgets::controls::toggle_for;
use crate::widgets::field::{BareField, Field, MapFields};
use crate::widgets::panel::{Fold, InnerList};
use crate::widgets::rows::{RowActions, RowChoice, add_row};

#[component]
pub(super) fn Builds() -> impl IntoView {
    let state = use_affix_state();
    let (session, build) = (state.session, state.build);
    let makeup = Memo::new(move |_| Some(state.affixes.get().builds.by_key(build.get()?)?.makeup));
    // Typed totals start from what the loadout gives, and the loadout is kept for going back.
    let kind = move |own: Makeup| {
        let press = move || {
            let Some(key) = build.get_untracked().filter(|_| makeup.get_untracked() != Some(own)) else { return };
            let changes = match own {
                Makeup::Totals => state.affixes.get_untracked().totals_of(key),
                Makeup::Loadout => vec![(path!(Affixes.builds[key]).field(Build::makeup), own.name().into())],
            };
            session.dispatch_or_tell(&set_all(changes));
        };
        toggle_for(Some(own), makeup, t(&format!("build-makeup.{}", own.name())), press)
    };
    let choose = move |key: Option<Key>| session.select(key.map(|key| path!(Affixes.builds[key])));
    let body = move |(key, makeup): (Key, Makeup)| match makeup {
        Makeup::Loadout => view! { <Loadout key /> }.into_any(),
        Makeup::Totals => view! { <Totals key /> }.into_any(),
    };

    view! {
        <section class="card builder">
            <div class="actions">
                <RowChoice label=t("build-kind") rows=state.build_titles() value=build choose />
                <button on:click=move |_| add_row(session, &path!(Affixes.builds), state.new_build())>{t("build-add")}</button>
                <RowActions list=path!(Affixes.builds) keys=move || Vec::from_iter(build.get()) />
                <p></p>
                <Show when=move || makeup.get().is_some()>{[Makeup::Loadout, Makeup::Totals].map(kind)}</Show>
            </div>
            <div class="pane">
                <p class="muted" hidden=move || build.get().is_some()>
                    {t("no-builds")}
                </p>
                <For each=move || build.get().zip(makeup.get()) key=|shown| *shown children=body />
            </div>
        </section>
    }
}

#[component]
fn Totals(key: Key) -> impl IntoView {
    let state = use_affix_state();
    let names = Memo::new(move |_| {
        state.affixes.get().stats.iter().map(|stat| (intern(&stat.id), stat.title().to_owned())).collect::<Vec<_>>()
    });
    let column = move |name: &'static str| {
        view! {
            <div role="group" aria-label=t(&format!("build-{name}"))>
                <h2>{t(&format!("build-{name}"))}</h2>
                <MapFields path=path!(Affixes.builds[key]).field(name) names />
            </div>
        }
    };
    view! {
        <p class="hint">{t("totals-hint")}</p>
        <div class="totals">{[Build::affix_totals, Build::prestige_totals].map(column)}</div>
    }
}

#[component]
fn Loadout(key: Key) -> impl IntoView {
    let (state, field) = (use_affix_state(), move |name| path!(Affixes.builds[key]).field(name));
    let prestige = Memo::new(move |_| {
        state.affixes.get().prestige.iter().map(|item| (intern(&item.id), item.title().to_owned())).collect::<Vec<_>>()
    });
    // A new item is of the first class that the outfit still has room for.
    let new_item = move |()| {
        let affixes = state.affixes.get_untracked();
        let mut free = affixes.wearer.classes();
        for item in affixes.builds.by_key(key).iter().flat_map(|build| build.items.iter()) {
            free.iter().position(|class| *class == item.class).into_iter().for_each(|index| _ = free.remove(index));
        }
        let class = free.first().copied().or(affixes.wearer.classes().first().copied()).unwrap_or_default();
        state
            .grade
            .get_untracked()
            .map_or(json!({"class": class}), |grade| affixes.roll_item(class, grade, any_seed()).to_row())
    };
    view! {
        <div class="gear">
            <InnerList
                list=field(Build::items)
                row=|path| view! { <Item path /> }.into_any()
                new_row=new_item
                class="item"
            />
        </div>
        <div class="levels">
            <Field path=field(Build::level) />
            <Fold title=t("build-levels") holds=vec![field(Build::levels)]>
                <div class="totals">
                    <MapFields path=field(Build::levels) names=prestige />
                </div>
            </Fold>
        </div>
    }
}

/// Each press of a button rolls something else.
fn any_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

impl AffixState {
    fn gear(self, path: &Path) -> Option<Gear> {
        self.session.read(path, |item| item.record().cloned())
    }
}

#[component]
fn Item(path: Path) -> impl IntoView {
    let (state, path) = (use_affix_state(), StoredValue::new(path));
    let field = move |name| path.read_value().field(name);
    let faults = Memo::new(move |_| {
        let problems = state.problems.read();
        let own = problems.iter().filter(|problem| problem.path.starts_with(&path.read_value()));
        own.map(|problem| state.session.describe(problem)).collect::<Vec<_>>()
    });
    let setting = move || {
        let (affixes, gear) = (state.affixes.get_untracked(), untrack(|| state.gear(&path.read_value()))?);
        Some((affixes.grade_index(&gear.grade)?, affixes, gear))
    };
    let reroll = move |_| {
        let rolled = setting().and_then(|(grade, affixes, gear)| {
            Some(affixes.roll_item(&gear.class, affixes.grades.key(grade)?, any_seed()))
        });
        rolled.iter().for_each(|item| {
            _ = state.session.dispatch_or_tell(&Edit::Set(field(Gear::affixes), item.to_row()["affixes"].clone()))
        });
    };
    let new_roll = move |()| {
        let unused = setting().and_then(|(grade, affixes, gear)| {
            let is_new = |id: &str| gear.affixes.iter().all(|roll| roll.affix != id);
            let affix =
                affixes.pool.iter().find(|affix| is_new(&affix.id) && affixes.can_draw(affix, &gear.class, grade))?;
            Some(affix.id.clone())
        });
        json!({"affix": unused})
    };
    let roll = move |row: Path| {
        let own = row.clone();
        let grants = state.session.paced(move || {
            let (affixes, gear) = (state.affixes.get(), state.gear(&path.read_value())?);
            let roll = state.session.read(&own, |roll| roll.record::<Roll>().cloned())?;
            let grade = &affixes.grades[affixes.grade_index(&gear.grade)?];
            let affix = affixes.pool.iter().find(|affix| affix.id == roll.affix)?;
            let grants =
                affix.grants(grade).map(|(stat, span)| words::grant(&affixes, stat, grade.value(span, roll.quality)));
            Some(grants.collect::<Vec<_>>().join(", "))
        });
        view! {
            <div class="roll">
                <BareField path=row.field(Roll::affix) />
                <BareField path=row.field(Roll::quality) />
                <span class="muted" data-tip=grants>
                    {grants}
                </span>
            </div>
        }
        .into_any()
    };
    let title = move || state.gear(&path.read_value()).map(|gear| tr!("item-named", name = gear.class));

    view! {
        <div role="group" aria-label=title class:illegal=move || !faults.read().is_empty()>
            <div class="item-head">
                <BareField path=field(Gear::class) />
                <BareField path=field(Gear::grade) />
                <button on:click=reroll>{t("reroll")}</button>
            </div>
            <InnerList list=field(Gear::affixes) row=roll new_row=new_roll class="line" />
            {move || faults.get().into_iter().map(|text| view! { <p class="field-error">{text}</p> }).collect_view()}
        </div>
    }
}
