//! A curve in the form of each engine.

use ballast_core::curve::{Rounding, Tabulation};
use ballast_core::exchange::curves::{Format, Written, write};
use ballast_core::math::significant;
use ballast_core::param::Unit;
use ballast_core::project::file_stem;
use leptos::prelude::*;

use super::named;
use super::values::TableSettings;
use crate::language::numbers::{Notation, tick};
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
        Format::Godot3 => "format-godot-3",
        Format::UnrealCsv => "format-unreal-csv",
        Format::UnrealJson => "format-unreal-json",
        Format::Csv => "format-csv",
    }
}

/// How the written keys compare with the table's rows, and with the curve between them.
fn fidelity(written: &Written) -> String {
    let rows = match written.misses.first() {
        None => t("written-rows"),
        Some(miss) => {
            let [x, given, wanted] = [miss.x, miss.given, miss.wanted].map(tick);
            tr!("written-rows.missed", count = written.misses.len(), x = x, given = given, wanted = wanted)
        }
    };
    let error = Notation::default().brief(significant(written.error, 2), Unit::Share);
    let between = (written.error > 0.0).then(|| tr!("written-between", error = error));
    [tr!("key-count", count = written.keys), rows].into_iter().chain(between).collect::<Vec<_>>().join(" · ")
}

#[component]
pub fn ExportCurve(curve: EditedCurve, table: TableSettings) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let offer = move |format: Format| view! { <Offer curve table=untrack(|| table.get()) format /> };
    view! {
        <button on:click=move |_| is_open.set(true)>{t("export-curve")}</button>
        <Show when=move || is_open.get()>
            <Dialog
                title=tr!("export-curve-title", name = untrack(|| curve.title()))
                close=move |()| is_open.set(false)
            >
                <p class="hint rounding-note" hidden=move || table.get().rounding == Rounding::None>
                    {t("export-unrounded")}
                </p>
                <ul class="formats">
                    {Format::ALL.map(offer)}
                </ul>
            </Dialog>
        </Show>
    }
}

#[component]
fn Offer(curve: EditedCurve, table: Tabulation, format: Format) -> impl IntoView {
    let name =
        untrack(|| named(curve.session, &curve.path()).map_or_else(|| curve.param.name.to_owned(), |named| named.id));
    let present = curve.curve.get_untracked()?;
    let written = write(&present, table, &name, format);
    let (fidelity, has_failed) = (fidelity(&written), !written.is_within_tolerance || !written.misses.is_empty());
    let [first, last] = [written.x_range.0, written.x_range.1].map(tick);
    let advice = [
        Some(t(&format!("{}.help", message(format)))),
        format.has_unit_x().then(|| tr!("written-scaled", first = first.as_str(), last = last.as_str())),
        (present.wraps() && !format.holds_wraps())
            .then(|| tr!("written-unwrapped", first = first.as_str(), last = last.as_str())),
    ];
    let advice = advice.into_iter().flatten().collect::<Vec<_>>().join(" ");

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
                <h3>{label.clone()} <span class:failed=has_failed>{fidelity}</span></h3>
                <p class="hint">{advice}</p>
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
