use std::path::PathBuf;

use ballast_core::budget::{Archetype, Budget, DraftOrder, DraftRefusal, Line, Side};
use ballast_core::exchange::folder::entry_in_file;
use ballast_core::math::tidy;
use serde_json::Value as Json;

use crate::input::{open_with_data, refused};
use crate::{CallRefusal, Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder of data files
    path: PathBuf,
    /// The id of the archetype
    #[arg(long, value_name = "A")]
    archetype: String,
    /// The tier or zone: a number, or a key of the curve's table
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    at: String,
    /// Give the entry a field, such as rank=elite. It may be repeated
    #[arg(long, value_name = "FIELD=VALUE", value_parser = field)]
    set: Vec<(String, Json)>,
    /// The entry's id, in place of <archetype>_<at>
    #[arg(long)]
    id: Option<String>,
}

/// A value that is not JSON is text.
fn field(text: &str) -> Result<(String, Json), &'static str> {
    let (name, value) = text.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or("must be FIELD=VALUE")?;
    Ok((name.into(), serde_json::from_str(value).unwrap_or_else(|_| value.into())))
}

pub(crate) fn run(Arguments { path, archetype: id, at, set, id: entry_id }: &Arguments) -> Result<Output, CallRefusal> {
    let budget = open_with_data(path)?.project.budget.ok_or_else(|| refused(path, "budget: the project has none"))?;
    let archetype = budget.archetypes.iter().find(|archetype| archetype.id == *id).ok_or_else(|| {
        let ids: Vec<_> = budget.archetypes.iter().map(|archetype| archetype.id.as_str()).collect();
        let known = if ids.is_empty() { "none is defined".into() } else { format!("the ids are: {}", ids.join(", ")) };
        refused(path, format!("archetypes: there is no archetype \"{id}\"; {known}"))
    })?;

    let refuse = |fault| refused(path, format!("archetypes.{id} at {at}: {}", describe(fault)));
    let x = x_of(&budget, archetype, at).ok_or_else(|| refuse(DraftRefusal::CurveMissingPoint))?;
    let draft =
        budget.draft(archetype, &DraftOrder { at: x, fields: set.clone(), id: entry_id.clone() }).map_err(refuse)?;

    let entry = entry_in_file(&budget, draft.side, draft.row());
    let text = format!("{entry:#}");
    Ok(Output::new(entry, text))
}

fn x_of(budget: &Budget, archetype: &Archetype, at: &str) -> Option<f64> {
    let line = Side::parse(&archetype.side).and_then(|side| Line::new(budget.side(side).curve.as_ref()?));
    let in_table = match line {
        Some(Line::Table(points)) => points.iter().find(|point| point.0 == at).map(|point| point.1),
        _ => None,
    };
    in_table.or_else(|| at.parse().ok().filter(|x: &f64| x.is_finite()))
}

fn describe(fault: DraftRefusal) -> String {
    match fault {
        DraftRefusal::SideUnknown => "\"for\" must be items or enemies".into(),
        DraftRefusal::SplitNotOne(sum) => format!("the split sums to {}, and not to 1", tidy(sum)),
        DraftRefusal::StatWithoutCost(stat) => format!("the stat {stat} has no cost above zero"),
        DraftRefusal::FormulaStat(stat) => format!("the stat {stat} is a formula, which cannot have a share"),
        DraftRefusal::NoCurve => "its side has no complete curve".into(),
        DraftRefusal::CurveMissingPoint => "the curve has no value there".into(),
        DraftRefusal::MultiplierMissing(field) => {
            format!("its {field} has no multiplier; give one that has with --set {field}=VALUE")
        }
        DraftRefusal::CurveNotPositive => "the curve is not above zero there".into(),
        DraftRefusal::IdTaken => "another entry has this id".into(),
        DraftRefusal::OutOfRange => "a stat or a field would have a value that an entry cannot hold".into(),
    }
}
