use std::path::{Path, PathBuf};

use ballast_core::curve::Curve;
use ballast_core::exchange::curves::{self, CurveError, Found, Note};
use ballast_core::math::significant;
use ballast_core::param;
use ballast_core::project::OpenError;
use serde_json::{Value as Json, json};

use crate::input::{failure, project_of, read_bytes};
use crate::{Failure, Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A Unity, Godot or Unreal file, two columns of numbers, a project file or an export
    file: PathBuf,
    /// Where to evaluate each curve
    #[arg(long, value_name = "X,X,…", required = true, value_delimiter = ',', allow_hyphen_values = true, value_parser = finite)]
    at: Vec<f64>,
}

fn finite(text: &str) -> Result<f64, &'static str> {
    text.trim().parse().ok().filter(|x: &f64| x.is_finite()).ok_or("must be a finite number")
}

pub(crate) fn run(Arguments { file, at }: &Arguments) -> Result<Output, Failure> {
    let (mut json, mut text) = (Vec::new(), Vec::new());
    for (index, (name, curve)) in curves_in(file)?.into_iter().enumerate() {
        let spline = curve.spline();
        let values: Vec<_> = at.iter().map(|x| spline.at(*x)).collect();
        let rows = at.iter().zip(&values).map(|(x, y)| format!("\n{x:>12}  {:>14}", significant(*y, 7)));

        text.push(title(&name, index) + &rows.collect::<String>());
        json.push(json!({"name": name, "values": values}));
    }
    Ok(Output::new(json!({"curves": json}), text.join("\n\n")))
}

fn title(name: &str, index: usize) -> String {
    if name.is_empty() { format!("curve {}", index + 1) } else { name.replace(char::is_control, " ") }
}

fn curves_in(file: &Path) -> Result<Vec<(String, Curve)>, Failure> {
    let bytes = read_bytes(file)?;
    let found = match curves::read(&bytes) {
        Err(CurveError::NoCurve) if !curves::is_engine_file(&bytes) => return curves_of_project(file, &bytes),
        found => found.map_err(|error| failure(file, error))?,
    };

    let curves = found.into_iter().enumerate().map(|(index, Found { name, curve, notes })| {
        let about = |cause: &dyn std::fmt::Display| failure(file, format!("{}: {cause}", title(&name, index)));
        for note in notes {
            eprintln!("note: {}", about(&describe(note)));
        }
        let stored: Json = serde_json::from_str(&curve.map_err(|flaw| about(&flaw))?).map_err(|error| about(&error))?;
        let curve = Curve::from_json(&stored).map_err(|refusal| about(&refusal))?;
        Ok((name, curve))
    });
    curves.collect()
}

fn describe(note: Note) -> &'static str {
    match note {
        Note::WrapNotHonoured => "its wrap mode is not honoured: it is held flat outside its keys",
        Note::ReadAsLinear => "the file holds no tangents, so it is read as linear",
    }
}

fn curves_of_project(file: &Path, bytes: &[u8]) -> Result<Vec<(String, Curve)>, Failure> {
    let is_object = bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{');
    let project = match project_of(bytes) {
        Ok(project) => project,
        Err(error) if is_object && error != OpenError::NotAProject => return Err(failure(file, error)),
        Err(_) => return Err(failure(file, CurveError::NoCurve)),
    };

    let named = |(path, curve): (param::Path, &Curve)| (project.root().place(&path).to_string(), curve.clone());
    let curves: Vec<_> = project.all_curves().into_iter().map(named).collect();
    if curves.is_empty() { Err(failure(file, CurveError::NoCurve)) } else { Ok(curves) }
}
