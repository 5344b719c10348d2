//! Where a table goes, in which way, and how its times are meant.

use ballast_core::exchange::import::{Destination, Mode, Plan, Summary, Times};
use ballast_core::param::Unit;
use leptos::prelude::*;

use super::Draft;
use crate::language::numbers::Notation;
use crate::language::{t, tables, tr};
use crate::widgets::controls::{Checkbox, Radio, Select};

impl Draft {
    fn of_plan<T: Clone + PartialEq + Send + Sync + 'static>(self, read: fn(&mut Plan) -> T) -> Memo<Option<T>> {
        Memo::new(move |_| self.state.get().map(|mut state| read(&mut state.part.plan)))
    }

    pub(super) fn is_newer(self) -> bool {
        self.state.read().as_ref().is_some_and(|state| state.part.earlier.is_some())
    }
}

#[component]
pub(super) fn DestinationChoice(draft: Draft) -> impl IntoView {
    let options: Vec<_> =
        Destination::ALL.iter().map(|own| (own.name().to_owned(), tables::destination(*own))).collect();
    let destination = draft.of_plan(|plan| plan.destination.name());
    let value = Signal::derive(move || destination.get().unwrap_or_default().to_owned());
    let choose =
        move |name: String| Destination::parse(&name).into_iter().for_each(|own| draft.aim_at(own, None, |_| ()));
    view! { <label class="destination">{t("destination")}<Select options value choose /></label> }
}

#[component]
pub(super) fn Modes(draft: Draft) -> impl IntoView {
    let (destination, mode) = (draft.of_plan(|plan| plan.destination), draft.of_plan(|plan| plan.mode));
    let (several, is_new) =
        (Memo::new(move |_| draft.has_several()), Memo::new(move |_| draft.has_several() && draft.starts_project()));
    // Whether an earlier table of the drop fills the same list.
    let joins = Memo::new(move |_| {
        let (tables, own) = (draft.tables.read(), destination.get());
        tables
            .iter()
            .take(draft.shown.get())
            .any(|other| other.part.is_used && Some(other.part.plan.destination) == own)
    });
    let radios = move || {
        let destination = destination.get()?;
        let has_rows = draft.project().at(&destination.list()).is_some_and(|list| list.rows().next().is_some());
        // Several tables start a project together or not at all.
        let (has_several, is_new) = (several.get(), is_new.get());
        let has_rows = has_rows && !is_new || joins.get();
        let shown = move |mode: Mode| match mode {
            Mode::NewProject if has_several => Mode::Replace,
            Mode::Merge | Mode::Append | Mode::Join if !has_rows => Mode::Replace,
            Mode::Join if !destination.can_be_joined() => Mode::Merge,
            mode => mode,
        };
        let radio = move |own: Mode| {
            let added = if is_new { "add-to-new" } else { "add" };
            let label = t(&format!("mode-{}", if own == Mode::Replace && !has_rows { added } else { own.name() }));
            let is_on = Signal::derive(move || !draft.is_newer() && mode.get().map(shown) == Some(own));
            let own = if own == Mode::Replace && is_new { Mode::NewProject } else { own };
            let choose = move |()| match untrack(|| draft.is_newer()) {
                true => draft.aim_at(destination, None, move |plan| plan.mode = own),
                false => draft.change_plan(|plan| plan.mode = own),
            };
            view! { <Radio group="mode" label is_on choose /> }
        };
        let links = draft.linked.get_value().into_iter().enumerate().filter(|(_, own)| *own == destination);
        let newer = links.map(|(at, _)| {
            let name = move |at: usize| draft.dropped.read_value().occasion.linked[at].file.name.clone();
            let is_on =
                move || draft.state.read().as_ref().and_then(|own| own.part.earlier).map(name) == Some(name(at));
            let choose = move |()| draft.aim_at(destination, Some(at), |_| ());
            view! { <Radio group="mode" label=tr!("mode-newer", name = name(at)) is_on choose /> }
        });
        let modes =
            Mode::ALL.iter().copied().filter(|own| shown(*own) == *own && !(joins.get() && *own == Mode::Replace));
        Some((newer.collect_view(), modes.map(radio).collect_view()))
    };
    view! {
        <fieldset>
            <legend>{t("import-destination")}</legend>
            {radios}
        </fieldset>
    }
}

#[component]
pub(super) fn Interpretation(draft: Draft) -> impl IntoView {
    let (destination, times) = (draft.of_plan(|plan| plan.destination), draft.of_plan(|plan| plan.times));
    let radio = move |own: Times| {
        let is_on = move || times.get() == Some(own);
        let choose = move |()| draft.change_plan(|plan| plan.times = own);
        view! { <Radio group="times" label=t(&format!("times-{}", own.name())) is_on choose /> }
    };

    // An offer stays in place while an outcome that has none, such as a refusal, lets the designer take it back.
    let offer = move |label: fn(&Summary) -> Option<String>, flag: fn(&mut Plan) -> &mut bool| {
        let label = Memo::new(move |before: Option<&Option<String>>| match draft.answer.get().as_deref() {
            Some(Ok(outlook)) => label(&outlook.summary),
            _ => before.cloned().flatten(),
        });
        let checked = Signal::derive(move || draft.state.get().is_some_and(|mut state| *flag(&mut state.part.plan)));
        let change = move |is_on| draft.change_plan(|plan| *flag(plan) = is_on);
        move || label.get().map(|label| view! { <Checkbox label checked change /> })
    };
    let offers = (
        offer(|own| own.has_minus_one.then(|| t("minus-one-is-end")), |plan| &mut plan.minus_one_is_end),
        offer(|own| own.can_repeat.then(|| t("count-repeats")), |plan| &mut plan.count_repeats),
        offer(|own| own.has_untimed.then(|| t("waits-for-clear")), |plan| &mut plan.waits_for_clear),
        offer(
            |own| (!own.bosses.is_empty()).then(|| tr!("bosses-as-events", names = tables::names(&own.bosses))),
            |plan| &mut plan.bosses_as_events,
        ),
    );
    let duration = offer(
        |own| Some(tr!("adopt-duration", duration = Notation::default().exact(own.duration?, Unit::Duration))),
        |plan| &mut plan.adopt_duration,
    );

    // Whichever is chosen comes first, and the choices keep their order.
    let stages = Memo::new(move |before: Option<&Vec<String>>| {
        let stages = draft.answer.get().and_then(|own| Some(own.as_ref().ok()?.summary.stages.first.clone()));
        let is_same = |before: &&Vec<String>| {
            stages.as_ref().is_none_or(|own| own.len() == before.len() && own.iter().all(|own| before.contains(own)))
        };
        before.filter(is_same).cloned().or(stages).unwrap_or_default()
    });
    let chosen = draft.of_plan(|plan| plan.stage.clone());
    let stage = move || {
        let options = Vec::from_iter(stages.get().into_iter().map(|own| (own.clone(), own)));
        let first = options.first().filter(|_| options.len() > 1)?.0.clone();
        let value = Signal::derive(move || chosen.get().flatten().unwrap_or_else(|| first.clone()));
        let choose = move |stage| draft.change_plan(|plan| plan.stage = Some(stage));
        Some(view! { <label class="question">{t("word-stage")}<Select options value choose /></label> })
    };

    let is_timed = move || matches!(destination.get(), Some(Destination::Roster | Destination::Waves));
    let is_budgets = move || matches!(destination.get(), Some(Destination::Items | Destination::Enemies));
    view! {
        <fieldset hidden=move || !is_timed()>
            <legend>{t("import-interpretation")}</legend>
            <Show when=move || {
                destination.get() == Some(Destination::Roster)
            }>{[Times::Elapsed, Times::Remaining].map(radio)}</Show>
            {offers}
            <div hidden=move || draft.is_newer()>{stage} {duration}</div>
        </fieldset>
        <p class="muted" hidden=move || !is_budgets()>
            {t("entries-hint")}
        </p>
    }
}
