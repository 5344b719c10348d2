//! The encounters that end the most runs.

use ballast_core::math::to_places;
use ballast_core::param::Unit;
use ballast_core::runs::Runs;
use ballast_core::systems::runs::{ENCOUNTER, Encounter, EncounterMetric};
use leptos::prelude::*;

use crate::language::numbers::{Notation, estimate};
use crate::language::{t, tr};
use crate::pages::runs::survey::Followed;
use crate::pages::runs::{use_runs_state, words};
use crate::widgets::controls::{Icon, IconButton, explained_heading, name_link};
use crate::widgets::figure::interval;
use crate::widgets::goal::dotted;

const MOST_SHOWN: usize = 30;

#[component]
pub(super) fn Encounters(followed: Followed) -> impl IntoView {
    let count = Memo::new(move |_| {
        let answer = followed.answer.get();
        answer.and_then(|answer| Some(answer.of_runs()?.encounters.len())).unwrap_or(0).min(MOST_SHOWN)
    });
    view! {
        <section class="card listing encounters" aria-busy=followed.busy() aria-labelledby="encounters-title">
            <h2 id="encounters-title">{t("deadliest")}</h2>
            <div class="pane" tabindex="-1">
                <table class="plain">
                    <thead>
                        <tr>
                            {["encounter", "encounter-ends", "encounter-lost", "encounter-hp"].map(explained_heading)}
                            <td></td>
                        </tr>
                    </thead>
                    <tbody>
                        <For each=move || 0..count.get() key=|rank| *rank let:rank>
                            <Line followed rank />
                        </For>
                    </tbody>
                </table>
            </div>
        </section>
    }
}

#[component]
fn Line(followed: Followed, rank: usize) -> impl IntoView {
    let state = use_runs_state();
    let encounter = Memo::new(move |_| followed.answer.get()?.of_runs()?.encounters.get(rank).cloned());
    let read = move |read: fn(&Encounter) -> String| move || encounter.read().as_ref().map(read);
    let enemies = Memo::new(move |_| {
        let (Some(answer), Some(encounter)) = (followed.answer.get(), encounter.get()) else { return Vec::new() };
        let named =
            |(enemy, count)| (answer.runs.enemies.key(enemy), words::times(words::enemy(&answer.runs, enemy), count));
        words::counted(&encounter.enemies).into_iter().map(named).collect()
    });
    let link = move |(key, name): (_, String)| name_link(name, move |_| state.inspect(Runs::enemies, key));
    let ends = move || {
        let share = f64::from(encounter.read().as_ref()?.deaths) / f64::from(followed.answer.get()?.done.max(1));
        Some(Notation::default().brief(to_places(share, 3), Unit::Share))
    };
    let subject = Memo::new(move |_| {
        let (answer, encounter) = (followed.answer.get()?, encounter.get()?);
        let ids = encounter.enemies.iter().map(|at| Some(answer.runs.enemies.get(*at)?.id.clone()));
        Some((encounter.act, encounter.room, ids.collect::<Option<Vec<_>>>()?))
    });
    let figure = move |metric: EncounterMetric| {
        move || {
            let (act, room, enemies) = subject.get()?;
            let more = [act.to_string(), room.name().into()].into_iter().chain(enemies);
            dotted(state.part_figure(&ENCOUNTER, state.shown()?, more, metric.name()))
        }
    };
    let open = move |is_lab: bool| {
        if let Some((answer, encounter)) = followed.answer.get_untracked().zip(encounter.get_untracked()) {
            state.visit(&answer, encounter, is_lab);
        }
    };
    view! {
        <tr>
            <th scope="row">
                <span class="muted" data-tip=read(|own| words::room(own.room))>
                    {move || {
                        encounter.get().map(|own| (words::room_icon(own.room).view(), tr!("act-number", number = own.act)))
                    }}
                </span>
                <span class="names">{move || enemies.get().into_iter().map(link).collect_view()}</span>
            </th>
            <td data-figure=figure(EncounterMetric::Ends)>
                <data>{ends}</data>
            </td>
            <td
                data-figure=figure(EncounterMetric::Lost)
                data-tip=read(|own| interval(&own.lethality, Unit::Share, "basis-meetings"))
            >
                <data>{read(|own| estimate(&own.lethality, Unit::Share).0)}</data>
            </td>
            <td
                data-figure=figure(EncounterMetric::HpLost)
                data-tip=read(|own| interval(&own.hp_lost, Unit::Plain, "basis-meetings"))
            >
                <data>{read(|own| estimate(&own.hp_lost, Unit::Plain).0)}</data>
            </td>
            <td>
                <IconButton icon=Icon::Play label=t("replay-one") press=move |()| open(false) />
                <IconButton icon=Icon::Sword label=t("try-in-lab") press=move |()| open(true) />
            </td>
        </tr>
    }
}
