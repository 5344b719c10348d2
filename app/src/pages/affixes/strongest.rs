//! The strongest legal build for each axis, and what each switch would make of it.

use ballast_core::affix::{Affixes, Axis, Piece, Switch, Wish};
use ballast_core::param::path;
use ballast_core::systems::affixes::STRONGEST;
use leptos::prelude::*;

use super::{View, study, use_affix_state, words};
use crate::language::numbers::brief;
use crate::language::{t, tr};
use crate::session::set_all;
use crate::widgets::goal::dotted;
use crate::widgets::rows::add_row;

#[component]
pub(super) fn StrongestBuilds() -> impl IntoView {
    let state = use_affix_state();
    let search = move || state.reach.strongest[state.scored_axis() as usize];
    let strongest = Memo::new(move |_| (*search().answer.get()?).clone());

    let card = move |axis: Axis| {
        let search = state.reach.strongest[axis as usize];
        let own = move || (*search.answer.get()?).clone();
        let runs_away = move || own().is_some_and(|own| state.judgement(&own).1);
        let note = move || match search.failure.get() {
            Some(failure) => Some(failure.message()),
            None => own().map(|own| {
                let kind = t(if own.is_exact { "search-exact" } else { "search-bound" });
                match state.affixes.get().wall.runs_away(own.bound) {
                    true => format!("{kind} · {}", state.judgement(&own).0),
                    false => kind,
                }
            }),
        };
        view! {
            <button
                class="card headline"
                data-metric=axis.name()
                data-figure=dotted(STRONGEST.figure(&[], axis.name()))
                aria-pressed=move || (state.scored_axis() == axis).to_string()
                aria-busy=move || (!search.is_current.get()).to_string()
                aria-description=move || t(
                    if own().is_none_or(|own| own.is_exact) { "search-exact.help" } else { "search-bound.help" },
                )
                on:click=move |_| state.axis.set(axis)
            >
                <span class="muted">{tr!("strongest-on", axis = words::axis(axis))}</span>
                <data value=move || {
                    own().map(|own| own.value.to_string())
                }>{move || own().map_or("…".into(), |own| words::strength(&own))}</data>
                <span class="others" class:over=runs_away>
                    {note}
                </span>
            </button>
        }
    };

    let piece = move |piece: &Piece| {
        let names: Vec<_> = piece.affixes.iter().map(|(key, _)| state.affix_title(*key)).collect();
        view! {
            <tr>
                <th scope="row">{format!("{} {}", state.grade_title(Some(piece.grade)), piece.class)}</th>
                <td>{if names.is_empty() { t("nothing-helps") } else { names.join(", ") }}</td>
            </tr>
        }
    };
    // What it takes to roll these affixes on every item, whatever their values.
    let rarity = Memo::new(move |_| {
        let (affixes, strongest) = (state.affixes.get_untracked(), strongest.get()?);
        let (mut rerolls, mut pp) = (0.0, 0.0);
        for piece in &strongest.items {
            let wanted = piece.affixes.iter().map(|(key, _)| *key).collect();
            let wish = Wish { class: piece.class.clone(), grade: piece.grade, wanted, least_quality: 0.0 };
            let odds = affixes.odds(&wish).ok()?;
            rerolls += odds.rerolls;
            pp += odds.pp;
        }
        Some(tr!("strongest-rarity", rerolls = brief(rerolls), pp = brief(pp)))
    });
    let open = move |_| {
        let Some(strongest) = strongest.get_untracked() else { return };
        let mut row = strongest.row(&state.affixes.get_untracked());
        row["name"] = tr!("strongest-name", axis = words::axis(strongest.axis)).into();
        state.view.set(View::Builds);
        add_row(state.session, &path!(Affixes.builds), row);
    };

    let now = Signal::derive(move || strongest.get().map(|own| own.value));
    let effect = move |switch: &Switch| view! { <SwitchEffect switch=*switch now /> };
    view! {
        <div class="headlines">{Axis::SCORED.map(card)}</div>
        <section class="card found-build" aria-busy=move || (!search().is_current.get()).to_string()>
            <div class="actions">
                <h2>{t("strongest-items")}</h2>
                <p class="hint" data-tip=rarity>
                    {rarity}
                </p>
                <button disabled=move || !search().is_current.get() || strongest.read().is_none() on:click=open>
                    {t("open-as-build")}
                </button>
            </div>
            <table class="plain">
                <tbody>
                    {move || strongest.get().map(|strongest| strongest.items.iter().map(piece).collect_view())}
                </tbody>
            </table>
        </section>
        <section class="card trials">
            <div class="actions">
                <h2>{t("affixes-switches")}</h2>
                <p class="hint">{move || tr!("trials-hint", axis = words::axis(state.scored_axis()))}</p>
            </div>
            <table class="plain">
                <tbody>{Switch::ALL.iter().map(effect).collect_view()}</tbody>
            </table>
        </section>
    }
}

#[component]
fn SwitchEffect(switch: Switch, now: Signal<Option<f64>>) -> impl IntoView {
    let (state, id) = (use_affix_state(), format!("switches-{}", switch.name()));
    let design = state.design(false);
    let search =
        study::search(state.session, state.input, move || Some((state.scored_axis(), design.get())), Some(switch));
    let is_on = Memo::new(move |_| state.affixes.get().switches.is_on(switch));
    let changes = Memo::new(move |_| state.affixes.get().flip(switch));

    let effect = move || {
        if changes.read().is_empty() {
            return Some((t(&format!("trial-{}", switch.name())), "muted"));
        }
        let (trial, now) = ((*search.answer.get()?).clone()?, now.get()?);
        let change = match trial.value / now - 1.0 {
            change if change.abs() < 1e-9 || trial.value == now => t("no-change"),
            change if change.is_infinite() => "+∞".into(),
            change => words::points(change * 100.0),
        };
        let text =
            tr!(if is_on.get() { "trial-off" } else { "trial-on" }, value = words::strength(&trial), change = change);
        let wall = state.affixes.get().wall.clone();
        Some(match wall.runs_away(trial.bound) {
            _ if trial.axis == Axis::Dps && trial.bound < wall.needed() => (tr!("trial-too-weak", text = text), "over"),
            true => (text, ""),
            false => (text, "good"),
        })
    };
    let flip = move |_| _ = state.session.dispatch_or_tell(&set_all(changes.get_untracked()));
    view! {
        <tr aria-busy=move || (!search.is_current.get()).to_string()>
            <th scope="row">{t(&id)} <p class="hint">{t(&format!("{id}.help"))}</p></th>
            <td class=move || {
                effect().map(|effect| effect.1)
            }>{move || effect().map_or("…".into(), |effect| effect.0)}</td>
            <td>
                <button
                    class="switch"
                    role="switch"
                    aria-label=t(&id)
                    aria-checked=move || is_on.get().to_string()
                    disabled=move || changes.read().is_empty()
                    on:click=flip
                ></button>
            </td>
        </tr>
    }
}
