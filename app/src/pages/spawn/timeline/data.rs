//! The timeline's numbers, as a table for a spreadsheet.

use ballast_core::exchange::table::{Value, write_delimited};
use ballast_core::math::significant;
use leptos::prelude::*;

use super::tracks::TrackKind;
use crate::language::t;
use crate::pages::spawn::SpawnState;
use crate::platform::files::download_csv;

/// One row for each column of the spread.
pub(super) fn download(state: SpawnState) {
    let Some(measured) = state.measured.get() else { return };
    let (target, reach) = (measured.spawn.target().map(|curve| curve.spline()), state.study.reach.get());
    let recording = state.playback.recording.get();

    let own = [
        "csv-seconds",
        "director-target",
        "csv-p5",
        "legend-median",
        "csv-p95",
        "legend-runs",
        "csv-reach-least",
        "csv-reach-most",
        "legend-replay",
    ];
    let headings = own.into_iter().map(t).chain(TrackKind::ALL.map(TrackKind::label)).map(Value::Text);

    let rows = measured.summary.band.iter().enumerate().map(|(column, point)| {
        let reach = reach.as_ref().and_then(|reach| reach.get(column));
        let replayed = recording.as_ref().and_then(|recording| recording.value(&recording.replay.presence, point.time));
        let own = [
            Some(point.time),
            target.as_ref().map(|target| target.at(point.time)),
            Some(point.low),
            Some(point.median),
            Some(point.high),
            Some(point.runs.into()),
            reach.map(|reach| reach.least),
            reach.map(|reach| reach.most),
            replayed,
        ];
        let values = own.into_iter().chain(TrackKind::ALL.map(|track| track.value(state, point.time)));
        values.map(|value| value.map_or(Value::Blank, |value| Value::Number(significant(value, 7)))).collect()
    });

    let table: Vec<Vec<Value>> = [headings.collect()].into_iter().chain(rows).collect();
    download_csv(&format!("{}-timeline.csv", state.session.snapshot().file_stem()), &write_delimited(&table, ','));
}
