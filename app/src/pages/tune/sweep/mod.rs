//! A figure against one parameter, or against two.

mod heat;
mod levers;
mod line;

use ballast_core::math::fixed;
use ballast_core::param::Path;
use ballast_core::project::{Excerpt, FigureName, System};
use ballast_core::study::{Bound, FreeParameter, GOAL_SEED, Runner, Sweep, SweepPoint, Target, Variant};
use leptos::prelude::*;

use super::choices::{FigurePicker, ParameterPicker, parameter_title, setting};
use super::use_tune_state;
use crate::language::numbers::grouped;
use crate::language::{figures, t, tr};
use crate::platform::pool::Priority;
use crate::session::{Running, Session, Setting, set_if_changed, use_session};
use crate::widgets::controls::{Icon, IconButton, Select};
use crate::widgets::entry::BoundEntry;

/// The values of a line, and of each side of a map.
const POINTS: [usize; 2] = [21, 11];
const RUN_COUNTS: [u32; 3] = [50, 200, 1_000];

/// What the designer has chosen.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// Its dotted name.
    figure: RwSignal<String>,
    /// Each parameter, with its least and its greatest value.
    axes: [RwSignal<Option<(Path, f64, f64)>>; 2],
    runs: RwSignal<u32>,
}

impl Plan {
    pub(super) fn new(session: Session) -> Self {
        Self {
            figure: Setting::new("tune.figure", String::new()).of_rows().signal(session),
            axes: ["tune.x", "tune.y"].map(|name| Setting::new(name, None).of_rows().signal(session)),
            runs: Setting::new("tune.runs", RUN_COUNTS[1]).only(|runs| RUN_COUNTS.contains(runs)).signal(session),
        }
    }

    /// The parameters stay if they can bear on it.
    pub(super) fn choose_figure(self, figure: FigureName) {
        for axis in self.axes {
            axis.update(|own| _ = own.take_if(|(path, ..)| System::of(path) != Some(figure.system())));
        }
        self.figure.set(figure.to_string());
    }

    /// No parameter lies along both.
    fn choose_axis(self, axis: usize, parameter: FreeParameter) {
        self.axes[1 - axis].maybe_update(|other| other.take_if(|(path, ..)| *path == parameter.path).is_some());
        set_if_changed(self.axes[axis], Some((parameter.path, parameter.min, parameter.max)));
    }
}

#[derive(Clone, PartialEq)]
struct Subject {
    project: Excerpt,
    figure: FigureName,
    x: FreeParameter,
    y: Option<FreeParameter>,
    runs: u32,
}

impl Subject {
    fn start(&self) -> (Sweep, String) {
        let (project, points) = (&self.project.0, POINTS[usize::from(self.y.is_some())]);
        let sweep = Sweep::new(project, &self.figure, (&self.x, self.y.as_ref()), points, GOAL_SEED, self.runs);
        (sweep, Runner::input(project, None, std::slice::from_ref(&self.figure)))
    }

    /// Gives the project a point's values, as one undo step.
    fn adopt(&self, session: Session, point: &SweepPoint) {
        let values = [point.x].into_iter().chain(point.y);
        let settings: Vec<_> =
            [&self.x].into_iter().chain(&self.y).map(|parameter| parameter.path.clone()).zip(values).collect();
        let project = session.snapshot();
        let named = settings
            .iter()
            .map(|(path, value)| format!("{} = {}", parameter_title(&project, path), setting(&project, path, *value)));
        let notice = tr!("sweep-adopted", list = named.collect::<Vec<_>>().join(", "));
        if session.dispatch_or_tell(&Variant::turning(&self.project.0, settings).edit()) {
            session.tell(notice);
        }
    }
}

struct Swept {
    columns: usize,
    points: Vec<SweepPoint>,
    progress: f64,
}

type Sweeper = Running<Subject, Swept>;

#[component]
pub(super) fn Sweeping() -> impl IntoView {
    let (session, plan, is_choosing) = (use_session(), use_tune_state().plan, RwSignal::new(false));
    let figure = Memo::new(move |_| {
        let project = session.project();
        let chosen = FigureName::parse(&plan.figure.read()).filter(|figure| figure.subject(&project).is_some());
        let first = || System::ALL.iter().find_map(|system| system.figures(&project).next());
        chosen.or_else(|| Target::all(&project).into_iter().next().map(|target| target.figure)).or_else(first)
    });
    // With the bounds that were chosen, and the value that the project has now.
    let axes = plan.axes.map(|axis| {
        Memo::new(move |_| {
            let (path, min, max) =
                axis.get().filter(|own| System::of(&own.0) == figure.get().map(|figure| figure.system()))?;
            FreeParameter::at(&session.project(), &path)?.within(min, max)
        })
    });
    let subject = move || {
        let (project, figure) = (session.project(), figure.get()?);
        let project = Excerpt::of(&project, [figure.system()]).with_goals(&project);
        Some(Subject { project, figure, x: axes[0].get()?, y: axes[1].get(), runs: plan.runs.get() })
    };
    let read = |_: &Subject, sweep: &Sweep| Swept {
        columns: sweep.xs().len(),
        points: sweep.points(),
        progress: sweep.progress(),
    };
    let sweeper = Running::new(Priority::Study, subject, Subject::start, read);

    let shape = Memo::new(move |_| {
        let shown = sweeper
            .outcome
            .get()
            .filter(|own| axes[0].read().is_some() && Some(&own.subject.figure) == figure.read().as_ref())?;
        Some((shown.subject.y.is_some(), shown.subject.figure.unit(), shown.subject.x.number.unit))
    });
    let picture = move |(is_map, unit, x_unit)| match is_map {
        true => view! { <heat::HeatMap sweeper /> }.into_any(),
        false => view! { <line::Line sweeper unit x_unit /> }.into_any(),
    };
    let status = move || match (sweeper.failure.get(), sweeper.outcome.get().filter(|own| !own.is_done)) {
        (Some(failure), _) => failure.message(),
        (_, Some(own)) => tr!("sweep-progress", share = fixed(own.report.progress * 100.0, 0) + "%"),
        _ => String::new(),
    };
    let name = move || figure.get().map_or_else(|| t("none"), |own| figures::title(&session.project(), &own));
    let counts = RUN_COUNTS.map(|runs| (runs.to_string(), tr!("sweep-runs", runs = grouped(runs.into()))));

    view! {
        <div class="tune-sweep">
            <section class="card sweep" aria-busy=sweeper.busy() aria-label=t("tune-view.sweep")>
                <div class="actions sweep-choice">
                    <span class="muted">{t("goal-metric")}</span>
                    <Chosen name help="choose-figure" figure is_choosing />
                    <p class="hint" role="status">
                        {status}
                    </p>
                    <Show when=move || figure.get().is_some_and(|own| own.is_simulated())>
                        <Select
                            label=t("runs")
                            options=counts.to_vec()
                            value=move || plan.runs.get().to_string()
                            choose=move |runs: String| runs.parse().into_iter().for_each(|runs| plan.runs.set(runs))
                        />
                    </Show>
                </div>
                <Axis at=0 figure parameter=axes[0] />
                <Axis at=1 figure parameter=axes[1] />
                <For
                    each=move || shape.get()
                    key=|(is_map, unit, x_unit)| (*is_map, *unit as u8, *x_unit as u8)
                    children=picture
                />
                <p class="muted absent" hidden=move || shape.read().is_some()>
                    {move || t(if figure.read().is_some() { "sweep-waiting" } else { "sweep-empty" })}
                </p>
            </section>
            <levers::Levers figure axes />
        </div>
        <Show when=move || is_choosing.get()>
            <FigurePicker choose=move |figure| plan.choose_figure(figure) close=move |()| is_choosing.set(false) />
        </Show>
    }
}

/// What has been chosen, as a button that opens its picker.
#[component]
fn Chosen(
    #[prop(into)] name: Signal<String>,
    help: &'static str,
    figure: Memo<Option<FigureName>>,
    is_choosing: RwSignal<bool>,
) -> impl IntoView {
    let open = move |_| is_choosing.set(true);
    view! {
        <button class="chosen" aria-description=t(help) disabled=move || figure.read().is_none() on:click=open>
            <span>{name}</span>
            {Icon::Down.view()}
        </button>
    }
}

#[component]
fn Axis(at: usize, figure: Memo<Option<FigureName>>, parameter: Memo<Option<FreeParameter>>) -> impl IntoView {
    let (session, plan, is_choosing) = (use_session(), use_tune_state().plan, RwSignal::new(false));
    let bounds = move |unit| {
        let end = move |label: &str, read: fn(&FreeParameter) -> f64, bound: Bound| {
            let set = move |value: Option<f64>| {
                let moved = parameter
                    .get_untracked()
                    .zip(value)
                    .and_then(|(parameter, value)| parameter.with_bound(bound, value));
                moved.map(|moved| plan.choose_axis(at, moved)).ok_or_else(|| t("sweep-no-room"))
            };
            view! { <BoundEntry label=t(label) unit value=move || parameter.read().as_ref().map(read) set /> }
        };
        (end("sweep-from", |own| own.min, Bound::Min), end("sweep-to", |own| own.max, Bound::Max))
    };
    let name = move || {
        parameter.get().map_or_else(
            || t(["choose-parameter", "sweep-second"][at]),
            |own| parameter_title(&session.project(), &own.path),
        )
    };
    let picker = move || {
        let figures: Vec<_> = figure.get_untracked().into_iter().collect();
        view! {
            <ParameterPicker
                figures
                choose=move |parameter| plan.choose_axis(at, parameter)
                close=move |()| is_choosing.set(false)
            />
        }
    };
    view! {
        <div class="actions sweep-choice" role="group" aria-label=t(["sweep-x", "sweep-y"][at])>
            <span class="muted">{t(["sweep-x", "sweep-y"][at])}</span>
            <Chosen name help="choose-parameter" figure is_choosing />
            <For each=move || parameter.get().map(|own| own.number.unit) key=|unit| *unit as u8 children=bounds />
            <Show when=move || at == 1 && parameter.read().is_some()>
                <IconButton icon=Icon::Close label=t("sweep-drop") press=move |()| plan.axes[1].set(None) />
            </Show>
        </div>
        <Show when=move || is_choosing.get()>{picker()}</Show>
    }
}
