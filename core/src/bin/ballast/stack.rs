use std::path::PathBuf;

use ballast_core::affix::{Affixes, Axis, Fate, Matrix, Stacked};
use ballast_core::math::fixed;
use ballast_core::project::{Project, Question, System};
use serde_json::{Value as Json, json};

use crate::input::{project_file, read_project, refused, tell_problems};
use crate::sheets::with_sheets;
use crate::{CallRefusal, Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder that holds one or holds affix sheets
    path: PathBuf,
}

pub(crate) fn run(Arguments { path }: &Arguments) -> Result<Output, CallRefusal> {
    let project = project_file(path)?.as_deref().map(read_project).transpose()?;
    let (project, sheets) = with_sheets(project.unwrap_or_else(Project::empty), path)?;
    sheets.refuse_errors()?;
    let missing = || refused(path, "affixes: there is no affix sheet here, and no project with affixes");
    let affixes = project.affixes.as_deref().ok_or_else(missing)?;

    tell_problems(path, &project, System::Affixes.questions(&project).iter().map(Question::problem));

    let matrix = Matrix::new(affixes);
    let builds = affixes.builds.iter().zip(&matrix.rows).map(|(build, row)| {
        let stats = affixes.stats.iter().zip(&row.cells).map(|(stat, cell)| (&stat.id, cell.multiplier));
        json!({
            "id": build.id, "name": build.name, "stats": stats.collect::<Json>(),
            "axes": by_axis(row.axes), "naive": by_axis(row.naive),
            "headroom": row.headroom, "clear_time": row.clear_time, "fate": row.fate.name(),
            "runaway": runaways(row).collect::<Json>(), "legal": row.is_legal,
        })
    });
    let json = json!({"needed": matrix.needed, "builds": builds.collect::<Json>()});
    Ok(Output::new(json, text(affixes, &matrix)))
}

fn by_axis(values: [f64; 3]) -> Json {
    Axis::SCORED.into_iter().map(Axis::name).zip(values).collect()
}

fn runaways(row: &Stacked) -> impl Iterator<Item = &'static str> {
    Axis::SCORED.into_iter().zip(row.runaway).filter(|(_, runs_away)| *runs_away).map(|(axis, _)| axis.name())
}

fn text(affixes: &Affixes, matrix: &Matrix) -> String {
    let wall = &affixes.wall;
    let name = if wall.name.is_empty() { "The wall" } else { &wall.name };
    let assumed = if wall.notes.is_assumed("boss_hp") { " (assumed)" } else { "" };
    let width = affixes.builds.iter().map(|build| build.id.chars().count()).fold(5, usize::max);
    let line = |id: &str, cells: [String; 6], rest: String| {
        let cells: String = cells.iter().map(|cell| format!(" {cell:>9}")).collect();
        format!("{id:<width$}{cells}  {rest}").trim_end().replace(char::is_control, " ")
    };

    let heading = ["dps", "naive", "toughness", "economy", "headroom", "seconds"].map(String::from);
    let rows = affixes.builds.iter().zip(&matrix.rows).map(|(build, row)| {
        let [dps, toughness, economy] = row.axes;
        let [a, b, c, d, e] = [dps, row.naive[0], toughness, economy, row.headroom].map(|value| fixed(value, 2));
        let flags = runaways(row).map(|axis| format!(", {axis} runs away"));
        let flags: String = flags.chain((!row.is_legal).then(|| ", illegal".to_owned())).collect();
        line(&build.id, [a, b, c, d, e, fixed(row.clear_time, 0)], format!("{}{flags}", row.fate.name()))
    });
    let top = [
        format!("{name}{assumed} needs {} times the DPS\n", fixed(matrix.needed, 3)),
        line("build", heading, String::new()),
    ];
    top.into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

/// How many builds fare each way.
pub(crate) fn fates(affixes: &Affixes) -> Option<String> {
    let rows = Matrix::new(affixes).rows;
    let count = |fate| rows.iter().filter(|row| row.fate == fate).count();
    let [failing, healthy, overflowing] = [Fate::Fails, Fate::Healthy, Fate::Overflows].map(count);
    (!rows.is_empty()).then(|| format!("builds: {failing} failing, {healthy} healthy, {overflowing} overflowing"))
}
