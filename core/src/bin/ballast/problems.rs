//! Problems as text and as JSON.

use std::collections::BTreeMap;

use ballast_core::budget::Side;
use ballast_core::math::significant;
use ballast_core::param::{Crumb, Cursor, Key, Path, Place, Unit, json_number};
use ballast_core::problem::{Argument, Problem};
use ballast_core::project::Project;
use serde_json::{Value as Json, json};

/// Gives paths their dotted form. Entries are indexed once, since there may be as many problems as entries.
pub(crate) struct Places<'a> {
    root: Cursor<'a>,
    lists: Vec<(Path, Rows<'a>)>,
}

type Rows<'a> = BTreeMap<Key, (Crumb, Cursor<'a>)>;

impl<'a> Places<'a> {
    pub(crate) fn new(project: &'a Project) -> Self {
        let lists = Side::ALL.iter().filter_map(|side| Some((side.entries(), rows(project.at(&side.entries())?))));
        Self { root: project.root(), lists: lists.collect() }
    }

    fn place(&self, path: &Path) -> Place {
        let in_entry = self.lists.iter().find_map(|(list, rows)| Some((list, rows.get(&path.row_in(list)?)?)));
        let Some((list, (crumb, entry))) = in_entry else { return self.root.place(path) };

        let within = path.segments().iter().skip(list.segments().len() + 1);
        let within = within.fold(Path::default(), |path, segment| path.join(*segment));
        Place([self.root.place(list).0, vec![crumb.clone()], entry.place(&within).0].concat())
    }

    /// The place, the code in words, and the arguments.
    pub(crate) fn describe(&self, problem: &Problem) -> String {
        Self::describe_at(self.place(&problem.path).to_string(), problem)
    }

    pub(crate) fn describe_at(place: String, problem: &Problem) -> String {
        let arguments = problem.arguments.iter().filter(|(name, _)| *name != "id").map(|(name, argument)| {
            let label = if ["name", "text"].contains(name) { String::new() } else { name.replace('_', " ") + " " };
            match argument {
                Argument::Number(value, Unit::Share) => format!("{label}{}%", significant(value * 100.0, 4)),
                Argument::Number(value, _) => format!("{label}{}", significant(*value, 4)),
                Argument::Text(text) => label + text,
            }
        });
        let place = if place.is_empty() { place } else { place + ": " };
        let arguments = arguments.collect::<Vec<_>>().join(", ");
        let arguments = if arguments.is_empty() { arguments } else { format!(" ({arguments})") };
        format!("{place}{}{arguments}", problem.code.name().replace('_', " ")).replace(char::is_control, " ")
    }

    pub(crate) fn json(&self, problem: &Problem) -> Json {
        let arguments = problem.arguments.iter().map(|(name, argument)| match argument {
            Argument::Number(value, _) => (*name, if value.is_finite() { json_number(*value) } else { Json::Null }),
            Argument::Text(text) => (*name, json!(text)),
        });
        json!({
            "code": problem.code.name(),
            "severity": problem.code.severity().name(),
            "path": self.place(&problem.path).to_string(),
            "arguments": arguments.collect::<Json>(),
        })
    }
}

fn rows(list: Cursor<'_>) -> Rows<'_> {
    let mut uses = BTreeMap::new();
    list.rows().for_each(|(_, row)| *uses.entry(row.id()).or_insert(0) += 1);

    let rows = list.rows().enumerate().map(|(index, (key, row))| {
        let id = row.id().filter(|id| !id.is_empty() && uses[&Some(*id)] == 1).map(String::from);
        (key, (Crumb::Row { index, id, title: None }, row))
    });
    rows.collect()
}
