//! Figures as JSON, and as a table for people.

use ballast_core::math::{fixed, significant};
use ballast_core::stats::Figure;
use serde_json::{Value as Json, json};

/// A named figure, which may not apply.
pub(crate) struct Row<'a> {
    pub name: &'a str,
    pub figure: Option<Figure>,
    pub is_share: bool,
    /// It then has no spread between runs.
    pub is_percentile: bool,
}

impl<'a> Row<'a> {
    pub(crate) fn share(name: &'a str, figure: impl Into<Option<Figure>>) -> Self {
        Self { name, figure: figure.into(), is_share: true, is_percentile: false }
    }

    pub(crate) fn amount(name: &'a str, figure: Figure) -> Self {
        Self { is_share: false, ..Self::share(name, figure) }
    }
}

pub(crate) fn percent(share: f64) -> String {
    fixed(share * 100.0, 1) + "%"
}

pub(crate) fn amount(value: f64) -> String {
    significant(value, 4).to_string()
}

/// An object from names to figures.
pub(crate) fn json(rows: &[Row]) -> Json {
    let figure = |row: &Row| {
        let mut json = row.figure.map_or_else(|| json!({"mean": null, "sd": null}), |figure| json!(figure));
        if row.is_percentile {
            json["sd"] = Json::Null;
        }
        json
    };
    rows.iter().map(|row| (row.name, figure(row))).collect()
}

/// `heading` is that of the names.
pub(crate) fn table(heading: &str, rows: &[Row]) -> String {
    let width = rows.iter().map(|row| row.name.chars().count()).fold(12, usize::max);
    let line = |name: &str, mean: &str, interval: &str, sd: &str| {
        format!("{name:<width$} {mean:>10}  {interval:>22}  {sd:>10}").trim_end().to_owned()
    };
    let centre = if rows.iter().any(|row| row.is_percentile) { "value" } else { "mean" };
    let rows = rows.iter().map(|&Row { name, figure, is_share, is_percentile }| {
        let show = if is_share { percent } else { amount };
        let Some(figure) = figure else { return line(name, "n/a", "", "") };
        let interval = figure.interval().map(|(low, high)| format!("{} to {}", show(low), show(high)));
        let sd = (figure.runs > 1 && !is_percentile).then(|| show(figure.sd));
        line(name, &show(figure.mean), &interval.unwrap_or_default(), &sd.unwrap_or_default())
    });
    std::iter::once(line(heading, centre, "95% interval", "sd")).chain(rows).collect::<Vec<_>>().join("\n")
}
