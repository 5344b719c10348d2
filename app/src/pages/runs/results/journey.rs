//! Along the run: where it ends, and the HP and money of those who go on.

use ballast_core::param::Unit;
use ballast_core::runs::Room;
use ballast_core::systems::runs::{RunMetric, Span, Step};
use leptos::prelude::*;

use crate::language::numbers::estimate;
use crate::language::{t, tr};
use crate::pages::runs::headlines::metric;
use crate::pages::runs::survey::Followed;
use crate::pages::runs::{use_runs_state, words};
use crate::widgets::chart::{Point, Series, SeriesChart};
use crate::widgets::figure::interval;
use crate::widgets::theme::Colour;

const FIGHTS: [(Room, Colour); 3] =
    [(Room::Combat, Colour::Series(0)), (Room::Elite, Colour::Series(3)), (Room::Boss, Colour::Danger)];
const FACTS: [RunMetric; 5] =
    [RunMetric::Nodes, RunMetric::Turns, RunMetric::HpLost, RunMetric::DeckSize, RunMetric::Souls];

#[component]
pub(super) fn Journey(followed: Followed, ghost: Followed, #[prop(optional)] is_brief: bool) -> impl IntoView {
    let (state, cursor) = (use_runs_state(), RwSignal::new(None));
    let steps = Memo::new(move |_| {
        followed.answer.get().and_then(|answer| Some(answer.of_runs()?.steps.clone())).unwrap_or_default()
    });
    let step_at = move |x: f64| steps.read().get(x as usize).cloned();

    let stretches = Memo::new(move |_| {
        let mut end = -0.5;
        let act = |steps: &[Step]| {
            let start = end;
            end += steps.len() as f64;
            (start, end, tr!("act-number", number = steps[0].act))
        };
        steps.read().chunk_by(|a, b| a.act == b.act).map(act).collect::<Vec<_>>()
    });
    let ends = Memo::new(move |_| {
        let series = |(kind, (room, colour)): (usize, (Room, Colour))| {
            let share = |step: &Step| f64::from(step.deaths[kind]) / f64::from(step.ended.runs.max(1));
            let points = steps.read().iter().enumerate().map(|(x, step)| Point::new(x as f64, share(step))).collect();
            Series { name: words::room(room), colour, points }
        };
        FIGHTS.into_iter().enumerate().map(series).collect::<Vec<_>>()
    });
    let along = move |colour: Colour, read: fn(&Step) -> Option<Span>| {
        Memo::new(move |_| {
            let point = |(x, step): (usize, &Step)| {
                read(step).map(|[low, y, high]| Point { x: x as f64, y, band: Some((low, high)) })
            };
            vec![Series {
                name: t("median-and-spread"),
                colour,
                points: steps.read().iter().enumerate().filter_map(point).collect(),
            }]
        })
    };
    let pinned = move |read: fn(&Step) -> Option<f64>| {
        Memo::new(move |_| {
            let (answer, now) = (ghost.answer.get(), steps.read());
            let point = |old: &Step| {
                let x = now.iter().position(|own| (own.act, own.row) == (old.act, old.row))?;
                Some(Point::new(x as f64, read(old)?))
            };
            let old = answer.iter().filter_map(|own| own.of_runs()).flat_map(|own| &own.steps);
            old.filter_map(point).collect::<Vec<_>>()
        })
    };
    let name = move |x: f64| {
        step_at(x)
            .zip(followed.answer.get())
            .map(|(step, answer)| words::place(&answer.runs, step.act, step.row))
            .unwrap_or_default()
    };
    let watch =
        move |x: f64| match (untrack(|| step_at(x)).and_then(|step| step.example), followed.answer.get_untracked()) {
            (Some(run), Some(answer)) => state.replay_end(&answer, run),
            _ => state.session.tell(t("nobody-ends-here")),
        };

    let fact = move |own: RunMetric| {
        let figure = Memo::new(move |_| metric(&*followed.answer.get()?, own));
        let id = format!("run-metric-{}", own.name());
        let name = move || Some(state.figure(state.class.get()?, state.ascension.get(), own)?.to_string());
        let help = t(&format!("{id}.help"));
        let terms = move || {
            format!(
                "{help}\n{}",
                figure.get().map(|figure| interval(&figure, Unit::Plain, "basis-runs")).unwrap_or_default()
            )
        };
        view! {
            <span role="note" tabindex="0" aria-description=terms data-metric=own.name() data-figure=name>
                {t(&id)}
                " "
                <data value=move || {
                    figure.get().map(|figure| figure.mean.to_string())
                }>{move || figure.get().map_or("–".into(), |figure| estimate(&figure, Unit::Plain).0)}</data>
            </span>
        }
    };
    let title = Signal::derive(move || match state.class.get().filter(|_| is_brief) {
        Some(class) => format!("{}: {}", t("where-runs-end"), words::class(&state.runs.get(), class)),
        None => t("where-runs-end"),
    });
    let money = Signal::derive(move || tr!("money-along", name = words::currency(&state.runs.get())));

    view! {
        <section
            class="card journey"
            aria-busy=move || (followed.is_busy.get() || is_brief && ghost.is_busy.get()).to_string()
            aria-label=t("along-the-run")
        >
            <SeriesChart
                title
                help=t("where-runs-end.help")
                series=ends
                ghost=pinned(|step| Some(step.ended.mean))
                unit=Unit::Share
                name
                is_bars=true
                stretches
                cursor
                pick=watch
            />
            <Show when=move || !is_brief>
                <SeriesChart
                    title=t("hp-along")
                    help=t("hp-along.help")
                    series=along(Colour::Data, |step| step.hp)
                    ghost=pinned(|step| Some(step.hp?[1]))
                    unit=Unit::Plain
                    name
                    stretches
                    cursor
                />
                <SeriesChart
                    title=money
                    help=t("hp-along.help")
                    series=along(Colour::Series(4), |step| step.money)
                    ghost=pinned(|step| Some(step.money?[1]))
                    unit=Unit::Plain
                    name
                    stretches
                    cursor
                />
                <p class="facts">{FACTS.map(fact)}</p>
            </Show>
        </section>
    }
}
