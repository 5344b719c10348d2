//! A curve in the form of each engine.

use ballast_core::curve::Rounding;
use ballast_core::exchange::curves::{Format, write};
use ballast_core::math::significant;
use ballast_core::param::Unit;
use ballast_core::project::file_stem;
use leptos::prelude::*;

use super::named;
use crate::language::numbers::Notation;
use crate::language::{t, tr};
use crate::platform::files::{download_csv, download_text};
use crate::widgets::controls::Dialog;
use crate::widgets::curve::EditedCurve;

fn message(format: Format) -> &'static str {
    match format {
        Format::UnityClipboard => "format-unity-clipboard",
        Format::UnityPreset => "format-unity-preset",
        Format::Godot => "format-godot",
        Format::GodotUnit => "format-godot-unit",
        Format::UnrealCsv => "format-unreal-csv",
        Format::UnrealJson => "format-unreal-json",
        Format::Csv => "format-csv",
    }
}

#[component]
pub fn ExportCurve(curve: EditedCurve) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let is_rounded = move || named(curve.session, &curve.path()).is_some_and(|named| named.rounding != Rounding::None);
    view! {
        <button on:click=move |_| is_open.set(true)>{t("export-curve")}</button>
        <Show when=move || is_open.get()>
            <Dialog
                title=tr!("export-curve-title", name = untrack(|| curve.title()))
                close=move |()| is_open.set(false)
            >
                <p class="hint rounding-note" hidden=move || !is_rounded()>
                    {t("export-unrounded")}
                </p>
                <ul class="formats">
                    {Format::ALL.iter().map(|format| view! { <Offer curve format=*format /> }).collect_view()}
                </ul>
            </Dialog>
        </Show>
    }
}

#[component]
fn Offer(curve: EditedCurve, format: Format) -> impl IntoView {
    let name =
        untrack(|| named(curve.session, &curve.path()).map_or_else(|| curve.param.name.to_owned(), |named| named.id));
    let written = write(&curve.curve.get_untracked()?, &name, format);
    let fidelity = match written.error {
        error if error < 1e-6 => tr!("written-exactly", count = written.keys),
        error => tr!(
            "written-within",
            count = written.keys,
            error = Notation::default().brief(significant(error, 2), Unit::Share)
        ),
    };

    let (label, outcome) = (t(message(format)), RwSignal::new(String::new()));
    let session = crate::session::use_session();
    let is_copied = format == Format::UnityClipboard;
    let send = move |_| {
        let file = format!("{}.{}", file_stem(&name), format.extension());
        match format {
            Format::UnityClipboard => return session.copy_then(written.text.clone(), move || outcome.set(t("copied"))),
            Format::Csv => download_csv(&file, written.text.trim_start_matches('\u{feff}')),
            _ => download_text(&file, &written.text),
        }
        outcome.set(tr!("saved-file", name = file));
    };
    let action = t(if is_copied { "copy" } else { "download" });

    Some(view! {
        <li data-format=message(format)>
            <div>
                <h3>{label.clone()} <span class:failed=!written.is_within_tolerance>{fidelity}</span></h3>
                <p class="hint">{t(&format!("{}.help", message(format)))}</p>
                <p class="outcome" role="status">
                    {outcome}
                </p>
            </div>
            <button aria-label=format!("{action}: {label}") on:click=send>
                {action.clone()}
            </button>
        </li>
    })
}
