//! New entries from an archetype: one, or one for each tier.

use std::collections::{BTreeMap, BTreeSet};

use ballast_core::budget::{Budget, Draft, DraftOrder, DraftRefusal, Line};
use ballast_core::editor::Edit;
use ballast_core::param::{Json, Key, intern, json_number, path};
use leptos::prelude::*;

use super::Footer;
use crate::language::numbers::{brief, percent, tick};
use crate::language::{t, tr};
use crate::pages::budget::side::SideState;
use crate::pages::budget::tabs::Tab;
use crate::widgets::controls::{LabelledSelect, Select, alert, checkbox_for};
use crate::widgets::entry::LabelledEntry;
use crate::widgets::typed::read_plain;

fn describe(side: SideState, fault: &DraftRefusal) -> String {
    let name = match fault {
        DraftRefusal::SplitNotOne(sum) => percent(*sum),
        _ => side.column_title(fault.subject().unwrap_or_default()),
    };
    tr!(&format!("draft-fault-{}", fault.name()), name = name)
}

#[component]
pub(super) fn Drafting(side: SideState) -> impl IntoView {
    let (state, error, budget) = (side.state, RwSignal::new(None), side.state.budget.get());
    let keys: Vec<Key> = side
        .archetypes()
        .into_iter()
        .filter(|key| budget.archetypes.by_key(*key).is_some_and(|own| own.status != "cut"))
        .collect();
    let selected = side.session.selected_in(&path!(Budget.archetypes));
    let Some(first) = keys.iter().position(|key| Some(*key) == selected).or((!keys.is_empty()).then_some(0)) else {
        return view! { <NoArchetype side /> }.into_any();
    };
    let archetypes: Vec<_> = keys.iter().filter_map(|key| budget.archetypes.by_key(*key).cloned()).collect();
    let titles = archetypes.iter().map(|own| own.title().to_owned());
    let options: Vec<_> = titles.enumerate().map(|(index, title)| (index.to_string(), title)).collect();
    let (chosen, archetypes) = (RwSignal::new(first), StoredValue::new(archetypes));
    let archetype = Memo::new(move |_| archetypes.read_value()[chosen.get()].clone());

    let ledger = side.ledger.get();
    let by = ledger.curve.as_ref().map(|curve| intern(&curve.by)).filter(|by| !by.is_empty());
    let rungs = StoredValue::new(Some(budget.rungs(side.id)).filter(|rungs| !rungs.is_empty()).unwrap_or(vec![1.0]));
    let (at, is_ladder) = (RwSignal::new(rungs.read_value()[0]), RwSignal::new(false));
    let table = match ledger.curve.as_ref().and_then(Line::new) {
        Some(Line::Table(points)) => {
            Some(points.iter().map(|point| (point.1.to_string(), point.0.to_owned())).collect::<Vec<_>>())
        }
        _ => None,
    };

    // The fields that place a draft: the designer's choice, or else the archetype's, or else the first in use.
    let mut seen = BTreeSet::new();
    let fields = [&ledger.group].into_iter().chain(ledger.multipliers.iter().map(|own| &own.field));
    let names: Vec<_> = fields.map(|name| intern(name)).filter(|name| seen.insert(*name)).collect();
    let values = |name: &'static str| {
        let multipliers = ledger.multipliers.iter().filter(|own| own.field == name);
        let mut values: Vec<_> = multipliers.flat_map(|own| own.values.iter()).map(|(value, _)| value).collect();
        values.extend(side.categories(name).into_iter().filter(|value| !values.contains(value)).collect::<Vec<_>>());
        values
    };
    let placing: Vec<_> = names
        .into_iter()
        .filter(|name| Some(*name) != by)
        .map(|name| (name, values(name)))
        .filter(|own| !own.1.is_empty())
        .collect();
    let (placing, overrides) = (StoredValue::new(placing), RwSignal::new(BTreeMap::<&str, String>::new()));
    let value_of = move |name: &'static str| {
        let own = || archetype.read().fields.get(name).map(|value| value.as_key().into_owned());
        let first = || placing.read_value().iter().find(|own| own.0 == name).map(|own| own.1[0].to_owned());
        overrides.read().get(name).cloned().or_else(own).or_else(first).unwrap_or_default()
    };

    let drafts = Memo::new(move |_| {
        let typed = |text: String| {
            text.parse().ok().filter(|number: &f64| number.to_string() == text).map_or(Json::from(text), json_number)
        };
        let fields: Vec<_> =
            placing.read_value().iter().map(|(name, _)| (name.to_string(), typed(value_of(name)))).collect();
        let xs = if is_ladder.get() { rungs.get_value() } else { vec![at.get()] };
        let draft =
            |at| state.budget.get().draft(&archetype.read(), &DraftOrder { at, fields: fields.clone(), id: None });
        xs.into_iter().map(draft).collect::<Result<Vec<_>, _>>()
    });
    let count = move || drafts.read().as_ref().map_or(0, Vec::len);
    let confirm = move |()| {
        let Ok(drafts) = drafts.get_untracked() else { return };
        let edits =
            drafts.iter().map(|draft| Edit::Insert { list: side.id.entries(), index: usize::MAX, row: draft.row() });
        if state.conclude(&Edit::Batch(edits.collect()), tr!("draft.done", count = drafts.len()), error) {
            let last = side.entries.with_untracked(|entries| entries.keyed().next_back().map(|(key, _)| key));
            side.session.select(last.map(|key| side.id.entries().row(key)));
        }
    };

    let position = by.map(|by| match table {
        Some(options) => {
            let choose = move |x: String| x.parse().into_iter().for_each(|x| at.set(x));
            let value = move || at.get().to_string();
            view! { <LabelledSelect id="draft-at" label=by.into() options value choose /> }.into_any()
        }
        None => {
            let commit = move |text: String| read_plain(&text).map(|x| at.set(x));
            let step = move |steps: f64| *at.write() += steps;
            view! { <LabelledEntry id="draft-at" label=by.into() value=move || tick(at.get()) commit step /> }
                .into_any()
        }
    });
    let placer = move |(name, values): (&'static str, Vec<&'static str>)| {
        let options = Signal::derive(move || {
            let own = Some(value_of(name)).filter(|own| !values.contains(&own.as_str()));
            own.into_iter()
                .chain(values.iter().map(|value| value.to_string()))
                .map(|value| (value.clone(), side.value_label(name, &value).unwrap_or(value)))
                .collect()
        });
        view! {
            <label class="field">
                {name}
                <Select
                    options
                    value=move || value_of(name)
                    choose=move |value| _ = overrides.write().insert(name, value)
                />
            </label>
        }
    };
    let value = move || chosen.get().to_string();
    let choose = move |index: String| {
        overrides.write().clear();
        index.parse().into_iter().for_each(|index| chosen.set(index));
    };
    let split = move || {
        let archetype = archetype.get();
        let shares = archetype.split.iter().filter_map(|(name, share)| {
            Some(format!("{} {}", untrack(|| side.column_title(name)), percent(share.number()?)))
        });
        shares.chain(Some(archetype.intent.clone()).filter(|intent| !intent.is_empty())).collect::<Vec<_>>().join(" · ")
    };

    view! {
        <div class="task wide-task">
            <div class="choices">
                <LabelledSelect id="draft-archetype" label=t("archetype") options value choose />
                {placing.get_value().into_iter().map(placer).collect_view()}
                <div hidden=is_ladder>{position}</div>
                {by.map(|by| checkbox_for(is_ladder, tr!("ladder", name = by)))}
            </div>
            <p class="hint">{split}</p>
            {move || match drafts.get() {
                Ok(drafts) => view! { <Preview side drafts /> }.into_any(),
                Err(fault) => alert(describe(side, &fault)),
            }}
        </div>
        <Footer
            label=move || tr!("draft.confirm", count = count().max(1))
            is_ready=Signal::derive(move || count() > 0)
            confirm
            error
        />
    }
    .into_any()
}

#[component]
fn Preview(side: SideState, drafts: Vec<Draft>) -> impl IntoView {
    let stats: Vec<_> = drafts.first()?.entry.stats.iter().map(|(name, _)| name).collect();
    let titles =
        stats.iter().map(|name| untrack(|| side.column_title(name))).chain(["worth", "expected", "ratio"].map(t));
    let line = |draft: &Draft| {
        let values = stats.iter().map(|name| draft.entry.stats.number(name).map(tick).unwrap_or_default());
        let cells = values.chain([brief(draft.budget), brief(draft.expected), percent(draft.budget / draft.expected)]);
        view! {
            <tr>
                <th scope="row">{draft.entry.title().to_owned()}</th>
                {cells.map(|text| view! { <td>{text}</td> }).collect_view()}
            </tr>
        }
    };
    Some(view! {
        <table class="plain">
            <thead>
                <tr>
                    <th scope="col">{t("entry-id")}</th>
                    {titles.map(|title| view! { <th scope="col">{title}</th> }).collect_view()}
                </tr>
            </thead>
            <tbody>{drafts.iter().map(line).collect_view()}</tbody>
        </table>
    })
}

#[component]
fn NoArchetype(side: SideState) -> impl IntoView {
    let confirm = move |()| {
        side.state.task.set(None);
        side.state.tab.set(Tab::Archetypes);
    };
    view! {
        <p class="task">{t("no-archetypes")}</p>
        <Footer label=t("go-to-archetypes") is_ready=true confirm error=RwSignal::new(None) />
    }
}
