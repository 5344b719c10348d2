//! Curves on their way in: those found in an engine's file, and those fitted to pasted columns.

use std::collections::BTreeSet;

use ballast_core::curve::{Curve, NamedCurve};
use ballast_core::editor::{Edit, unused_id};
use ballast_core::exchange::curves::{CurveProblem, Found, Interpolation};
use ballast_core::param::Unit;
use ballast_core::project::file_stem;
use leptos::prelude::*;
use serde_json::json;

use crate::language::numbers::{Notation, tick};
use crate::language::{t, tr, wording};
use crate::session::route::Page;
use crate::session::{CurveSelection, Shared, domain, free_curves, use_inbox, use_session};
use crate::widgets::chart::{AxisLabels, Chart, Extent, Ink, Mark, Plot, Surface, XLabels, grid};
use crate::widgets::controls::{Checkbox, checkbox_for, radio_for};
use crate::widgets::theme::Colour;

pub(super) fn parse(json: &str) -> Option<Curve> {
    Curve::from_json(&serde_json::from_str(json).ok()?).ok()
}

fn describe(flaw: &CurveProblem) -> String {
    match flaw {
        CurveProblem::NoKeys => t("refused-no-keys"),
        CurveProblem::OutOfOrder { key } => tr!("flaw-out-of-order", key = key),
        CurveProblem::TooManyKeys { most } => tr!("flaw-too-many-keys", most = most),
        CurveProblem::BadNumber { line, text } => tr!("flaw-bad-number", line = line, text = text.as_str()),
    }
}

/// Lets the designer choose among the curves of a file.
#[component]
pub(super) fn CurveImport(found: Shared<Vec<Found>>) -> impl IntoView {
    let inbox = use_inbox();
    let named = found.iter().map(|found| {
        let name = if found.name.is_empty() { untrack(|| inbox.stem()) } else { found.name.clone() };
        let curve = found.curve.as_ref().map_err(describe);
        (name, curve.and_then(|json| parse(json).ok_or_else(|| t("refused-not-a-record"))))
    });
    let named = Shared::new(named.collect::<Vec<_>>());
    let usable: BTreeSet<_> = (0..named.len()).filter(|index| named[*index].1.is_ok()).collect();
    let first = usable.first().copied();
    let (chosen, shown) = (RwSignal::new(first.into_iter().collect::<BTreeSet<_>>()), RwSignal::new(first));

    let items = named.iter().enumerate().map(|(index, (name, curve))| {
        let change = move |is_on| _ = if is_on { chosen.write().insert(index) } else { chosen.write().remove(&index) };
        let content = match curve {
            Ok(curve) => view! {
                <Checkbox label=name.clone() checked=move || chosen.read().contains(&index) change />
                <p class="hint">{tr!("key-count", count = curve.keys.len())}</p>
            }
            .into_any(),
            Err(cause) => view! {
                <p>{name.clone()}</p>
                <p class="field-error">{cause.clone()}</p>
            }
            .into_any(),
        };
        view! {
            <li
                class:shown=move || shown.get() == Some(index)
                on:pointerenter=move |_| shown.set(Some(index))
                on:focusin=move |_| shown.set(Some(index))
            >
                {content}
            </li>
        }
    });
    let items = items.collect_view();

    // The curves of an Unreal table wait for the answer. Until then the preview joins their keys with lines.
    let (is_asked, answer) =
        (found.iter().any(|found| found.lacks_interpolation), RwSignal::new(None::<Interpolation>));
    let pick = move |named: &[(String, Result<Curve, String>)], index: usize| {
        let curve = named[index].1.as_ref().ok()?;
        Some((named[index].0.clone(), answer.get().map_or_else(|| curve.clone(), |answer| answer.apply(curve))))
    };
    let (for_preview, has_many) = (named.clone(), usable.len() > 1);
    view! {
        <div class="import curve-import">
            <div class="found">
                {is_asked.then(|| view! { <InterpolationQuestion answer /> })}
                {has_many
                    .then(|| {
                        view! {
                            <button class="link" on:click=move |_| chosen.set(usable.clone())>
                                {t("choose-all")}
                            </button>
                        }
                    })} <ul>{items}</ul>
            </div>
            <CurvePreview curve=Memo::new(move |_| Some(pick(&for_preview, shown.get()?)?.1)) points=Vec::new() />
        </div>
        <Arrival curves=Memo::new(move |_| {
            let is_settled = !is_asked || answer.get().is_some();
            chosen.read().iter().filter(|_| is_settled).filter_map(|index| pick(&named, *index)).collect()
        }) />
    }
}

#[component]
fn InterpolationQuestion(answer: RwSignal<Option<Interpolation>>) -> impl IntoView {
    let option = move |own: &Interpolation| {
        radio_for(Some(*own), answer, "interpolation", t(&format!("interpolation.{}", own.name())))
    };
    view! {
        <div class="question" role="radiogroup" aria-labelledby="interpolation">
            <p id="interpolation">{t("interpolation")}</p>
            <div class="actions">{Interpolation::ALL.iter().map(option).collect_view()}</div>
        </div>
    }
}

#[component]
pub(super) fn CurvePreview(curve: Memo<Option<Curve>>, #[prop(into)] points: Signal<Vec<(f64, f64)>>) -> impl IntoView {
    const MOST_DOTS: usize = 400;
    let outline = Memo::new(move |_| {
        let Some(curve) = curve.get() else { return Vec::new() };
        let (from, to) = curve.x_range();
        curve.spline().outline(from, to, (to - from) / 300.0)
    });
    let surface = Surface::of_extent((0.0, 0.0), move || {
        Extent::around([outline.get(), points.get()].concat().into_iter(), false)
    });

    let marks = move |plot: &Plot| {
        let (mut marks, points) = (grid(plot, Unit::Plain, Notation::default()), points.get());
        let dots = points.iter().step_by(points.len().div_ceil(MOST_DOTS).max(1));
        marks.extend(dots.map(|point| Mark::Disc(*point, 2.0, Ink::new(Colour::Muted))));
        marks.push(Mark::Line(outline.get(), Ink::new(Colour::Data).width(2.0)));
        let keys =
            curve.get().into_iter().flat_map(|curve| curve.keys.iter().map(|key| (key.x, key.y)).collect::<Vec<_>>());
        marks.extend(keys.take(MOST_DOTS).map(|key| Mark::Ring(key, 4.0, Ink::new(Colour::Data).width(1.5))));
        marks
    };
    view! {
        <div class="curve-preview">
            <Chart surface marks summary=t("preview")>
                <AxisLabels surface label=tick />
                <XLabels surface unit=Unit::Plain />
            </Chart>
        </div>
    }
}

/// Adds named curves to the project, or puts one in the place of the curve that is being edited.
#[component]
pub(super) fn Arrival(
    curves: Memo<Vec<(String, Curve)>>,
    /// That of a new curve's table.
    #[prop(optional_no_strip)]
    step: Option<f64>,
) -> impl IntoView {
    let (session, inbox) = (use_session(), use_inbox());
    let project = session.snapshot();
    let is_editing = |path: &_| {
        session.page.get_untracked() == Page::Curves
            || session.selection.get_untracked().is_some_and(|selected| selected.starts_with(path))
    };
    let present = expect_context::<CurveSelection>().current.get_untracked().filter(is_editing);
    let (error, stretches) = (RwSignal::new(None), RwSignal::new(false));
    // Engines' curves mostly run from 0 to 1, which would be one second of a run.
    let is_in_system = present.as_ref().is_some_and(|path| !path.starts_with(&free_curves()));
    let wants_stretching =
        Memo::new(move |_| is_in_system && curves.read().iter().any(|(_, curve)| curve.x_range().1 < 2.0));
    Effect::new(move || stretches.set(wants_stretching.get()));

    let finish = move |edit: Edit, notice: String| match session.dispatch(&edit) {
        Ok(()) => {
            inbox.close();
            session.tell(notice);
            true
        }
        Err(refusal) => {
            error.set(Some(wording::refusal(&refusal, session.notation.get_untracked())));
            false
        }
    };
    let add = move |_| {
        let (before, curves) = (session.snapshot(), curves.get_untracked());
        let mut ids: BTreeSet<_> = before.curves.iter().map(|curve| curve.id.clone()).collect();
        let inserts = curves.iter().map(|(name, curve)| {
            let id = unused_id(&file_stem(name).replace('-', "_"), |id| ids.contains(id));
            ids.insert(id.clone());
            let name: String = name.chars().take(200).collect();
            Edit::Insert {
                list: free_curves(),
                index: usize::MAX,
                row: json!({"id": id, "name": name, "curve": curve.to_json(), "step": step}),
            }
        });
        if finish(Edit::Batch(inserts.collect()), tr!("curves-added", count = curves.len())) {
            session.page.set(Page::Curves);
            let first = session.snapshot().curves.key(before.curves.len());
            session.select(first.map(|key| free_curves().row(key).field(NamedCurve::curve)));
        }
    };

    let replacement = present.map(|path| {
        let (title, range) = (wording::curve_title(&project, &path), domain(&project, &path));
        let label = tr!("replace-curve", name = title.as_str());
        let replace = move |_| {
            if let [(_, curve)] = &curves.get_untracked()[..] {
                let curve = if stretches.get_untracked() { curve.spread_over(range) } else { curve.clone() };
                finish(Edit::Set(path.clone(), curve.to_json()), tr!("curve-replaced", name = title.as_str()));
            }
        };
        view! {
            {checkbox_for(stretches, tr!("stretch-to-range", from = tick(range.0), to = tick(range.1)))}
            <button class="replace" disabled=move || curves.read().len() != 1 on:click=replace>
                <span>{label}</span>
            </button>
        }
    });
    let refusal = |error: String| view! { <p class="field-error arrival-error" role="alert">{error}</p> };
    view! {
        {move || error.get().map(refusal)}
        <footer>
            <button class="leading" on:click=move |_| inbox.close()>
                {t("cancel")}
            </button>
            {replacement}
            <button class="primary" disabled=move || curves.read().is_empty() on:click=add>
                {move || tr!("add-curves", count = curves.read().len().max(1))}
            </button>
        </footer>
    }
}
