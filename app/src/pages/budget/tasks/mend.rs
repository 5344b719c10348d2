//! Scaling an entry to its curve, with some stats locked.

use std::collections::BTreeSet;

use ballast_core::budget::{Entry, Role};
use ballast_core::editor::Edit;
use ballast_core::param::Key;
use leptos::prelude::*;

use super::{Footer, Reason};
use crate::language::numbers::{percent, tick};
use crate::language::{t, tr};
use crate::pages::budget::side::SideState;
use crate::widgets::controls::{Checkbox, table_head};

#[component]
pub(super) fn Mending(side: SideState, key: Key) -> impl IntoView {
    let (state, reason, error) = (side.state, RwSignal::new(String::new()), RwSignal::new(None));
    let (entry, title) = (side.resolved(key)?, side.entry_title(key));
    let locked = RwSignal::new(BTreeSet::<&'static str>::new());
    let outcome = Memo::new(move |_| state.budget.get().bring_to_curve(side.id, key, &Vec::from_iter(locked.get())));

    // A column that is ignored still counts where a formula uses it.
    let ledger = side.ledger.get();
    let counts = |name: &str| {
        ledger.stats.iter().any(|stat| {
            stat.id == name && stat.role != Role::Ignored || stat.role == Role::Formula && stat.formula.contains(name)
        })
    };
    let stats = entry
        .stats
        .iter()
        .filter_map(|(name, value)| Some((name, value.number().filter(|value| *value != 0.0 && counts(name))?)));
    let line = move |(name, before): (&'static str, f64)| {
        let after = move || outcome.get().ok()?.stats.iter().find(|stat| stat.0 == name).map(|stat| stat.2);
        let lock =
            move |is_on| locked.update(|locked| _ = if is_on { locked.insert(name) } else { locked.remove(name) });
        view! {
            <tr>
                <th scope="row">{side.column_title(name)}</th>
                <td>{tick(before)}</td>
                <td class:changed=move || after().is_some()>{move || tick(after().unwrap_or(before))}</td>
                <td>
                    <Checkbox label=t("lock") checked=move || locked.read().contains(name) change=lock />
                </td>
            </tr>
        }
    };
    let lines = stats.map(line).collect_view();

    let confirm = Callback::new(move |()| {
        let Ok(mended) = outcome.get_untracked() else { return };
        let path = side.id.entries().row(key).field(Entry::stats);
        let edits = mended.stats.iter().map(|(name, _, after)| Edit::number(path.field(name), *after));
        let edit = Edit::Batch(edits.collect()).because(reason.get_untracked().trim());
        state.conclude(&edit, tr!("mend.done", name = title.as_str(), ratio = percent(mended.ratio_after)), error);
    });
    let is_ready = Signal::derive(move || outcome.read().is_ok() && !reason.read().trim().is_empty());

    Some(view! {
        <div class="task">
            <table class="plain">
                {table_head(&["word-stat", "mend-before", "mend-after", ""])}
                <tbody>
                    {lines} <tr class="sum">
                        <th scope="row">{t("ratio")}</th>
                        <td>{side.row(key).and_then(|(row, _)| row.ratio()).map(percent)}</td>
                        <td>{move || outcome.get().map_or("–".into(), |mended| percent(mended.ratio_after))}</td>
                        <td></td>
                    </tr>
                </tbody>
            </table>
            <p role="status" class:field-error=move || outcome.read().is_err()>
                {move || t(
                    &outcome.get().map_or_else(|fault| format!("mend-fault-{}", fault.name()), |_| "mend.logged".into()),
                )}
            </p>
            <Reason reason hint=t("mend.example") confirm />
        </div>
        <Footer label=t("mend.confirm") is_ready confirm error />
    })
}
