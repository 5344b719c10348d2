use std::path::{Path, PathBuf};

use ballast_core::curve::Curve;
use ballast_core::exchange::curves::{self, CurveProblem, CurveRefusal, Found, Interpolation};
use ballast_core::math::significant;
use ballast_core::param;
use ballast_core::project::OpenRefusal;
use serde_json::{Value as Json, json};

use crate::input::{project_of, read_bytes, refused, tell};
use crate::{CallRefusal, Output, one_of};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A Unity, Godot or Unreal file, two columns of numbers, a project file or an export
    file: PathBuf,
    /// Where to evaluate each curve
    #[arg(long, value_name = "X,X,…", required = true, value_delimiter = ',', allow_hyphen_values = true, value_parser = finite)]
    at: Vec<f64>,
    /// How an Unreal CurveTable is imported in the engine, which its file does not say. Without it, linear
    #[arg(long, value_parser = one_of(Interpolation::ALL.to_vec(), Interpolation::name))]
    interpolation: Option<Interpolation>,
}

/// The curves of a file, with their names.
#[derive(Default)]
struct Curves {
    usable: Vec<(String, Curve)>,
    /// Whether one was left out that has keys.
    has_damage: bool,
}

fn finite(text: &str) -> Result<f64, &'static str> {
    text.trim().parse().ok().filter(|x: &f64| x.is_finite()).ok_or("must be a finite number")
}

pub(crate) fn run(Arguments { file, at, interpolation }: &Arguments) -> Result<Output, CallRefusal> {
    let (mut json, mut text) = (Vec::new(), Vec::new());
    let Curves { usable, has_damage } = curves_in(file, *interpolation)?;
    for (index, (name, curve)) in usable.into_iter().enumerate() {
        let spline = curve.spline();
        let values: Vec<_> = at.iter().map(|x| spline.at(*x)).collect();
        let rows = at.iter().zip(&values).map(|(x, y)| format!("\n{x:>12}  {:>14}", significant(*y, 7)));

        text.push(title(&name, index) + &rows.collect::<String>());
        json.push(json!({"name": name, "values": values}));
    }
    Ok(Output { is_partial: has_damage, ..Output::new(json!({"curves": json}), text.join("\n\n")) })
}

fn title(name: &str, index: usize) -> String {
    if name.is_empty() { format!("curve {}", index + 1) } else { name.replace(char::is_control, " ") }
}

/// Those that cannot be used are named on standard error.
fn curves_in(file: &Path, interpolation: Option<Interpolation>) -> Result<Curves, CallRefusal> {
    let bytes = read_bytes(file)?;
    let found = match curves::read(&bytes) {
        Err(CurveRefusal::NoCurve) if !curves::is_engine_file(&bytes) => {
            return Ok(Curves { usable: curves_of_project(file, &bytes)?, has_damage: false });
        }
        found => found.map_err(|error| refused(file, error))?,
    };
    if interpolation.is_none() && found.iter().any(|found| found.lacks_interpolation) {
        let cause =
            "the file does not say how it is interpolated, so it is read as linear; choose with --interpolation";
        tell("note", file, cause);
    }

    let mut curves = Curves::default();
    for (index, Found { name, curve, lacks_interpolation }) in found.into_iter().enumerate() {
        let is_empty = curve == Err(CurveProblem::NoKeys);
        match (curve.map_err(|flaw| flaw.to_string()).and_then(|json| parse(&json)), interpolation) {
            (Ok(curve), Some(chosen)) if lacks_interpolation => curves.usable.push((name, chosen.apply(&curve))),
            (Ok(curve), _) => curves.usable.push((name, curve)),
            (Err(cause), _) => {
                tell(if is_empty { "note" } else { "ballast" }, file, format!("{}: {cause}", title(&name, index)));
                curves.has_damage |= !is_empty;
            }
        }
    }
    if curves.usable.is_empty() { Err(refused(file, "there is no usable curve in the file")) } else { Ok(curves) }
}

fn parse(json: &str) -> Result<Curve, String> {
    let stored: Json = serde_json::from_str(json).map_err(|error| error.to_string())?;
    Curve::from_json(&stored).map_err(|refusal| refusal.to_string())
}

fn curves_of_project(file: &Path, bytes: &[u8]) -> Result<Vec<(String, Curve)>, CallRefusal> {
    let is_object = bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{');
    let project = match project_of(bytes) {
        Ok(project) => project,
        Err(error) if is_object && error != OpenRefusal::NotAProject => return Err(refused(file, error)),
        Err(_) => return Err(refused(file, CurveRefusal::NoCurve)),
    };

    let named = |(path, curve): (param::Path, &Curve)| (project.root().place(&path).to_string(), curve.clone());
    let curves: Vec<_> = project.all_curves().into_iter().map(named).collect();
    if curves.is_empty() { Err(refused(file, CurveRefusal::NoCurve)) } else { Ok(curves) }
}
