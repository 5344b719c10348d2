//! The C# classes that `JsonUtility` fills from the tuned JSON, from the declarations.

use super::names::{
    ASSUMED, FORMAT_FIELD, PROVISIONAL, SAMPLE_FROM, SAMPLE_STEP, SAMPLES, choice_name, exported_fields, owner,
    presence_flag,
};
use crate::param::{Kind, Param};
use crate::project::Project;

const HEAD: &str = "\
// The classes of Ballast's tuned JSON: JsonUtility.FromJson<Ballast.Tuned>(text).
//
// Each export writes this file again. The classes are partial, so add to them in files of your own.
// JsonUtility leaves no field null: a `has_` flag says whether the value after it is there.

using System;

namespace Ballast
{
";

pub(super) fn write() -> String {
    let mut types = Types::default();
    types.name_of(Project::declaration());
    let texts: Vec<_> = types.0.into_iter().map(|(_, text)| text).collect();
    format!("{HEAD}{}}}\n", texts.join("\n"))
}

/// The name and the text of each type, in the order of their first use.
#[derive(Default)]
struct Types(Vec<(String, String)>);

impl Types {
    /// The type of a value. It is declared if it is new.
    fn name_of(&mut self, param: &Param) -> String {
        match &param.kind {
            Kind::Number(number) if number.whole && number.limits.1.max(-number.limits.0) <= i32::MAX.into() => {
                "int".into()
            }
            Kind::Number(_) => "double".into(),
            Kind::Flag => "bool".into(),
            Kind::Text | Kind::Word(_) | Kind::Reference(_) | Kind::Any => "string".into(),
            Kind::Choice(names) => self.declare(pascal_case(param.owner) + &pascal_case(param.name), |_, name| {
                let members: Vec<_> = names.iter().map(|member| pascal_case(member)).collect();
                format!("    public enum {name} {{ {} }}\n", members.join(", "))
            }),
            Kind::Map(value) => {
                let (name, value) =
                    if value.number().is_some() { ("NumberPair", "double") } else { ("TextPair", "string") };
                self.declare(name.into(), |_, name| class(name, &["string key".into(), format!("{value} value")]))
                    + "[]"
            }
            Kind::List { row, .. } => self.name_of(row) + "[]",
            Kind::Record(_) | Kind::Curve(_) => {
                // The suffix keeps names such as `Event` apart from Unity's.
                let name = if is_root(param) { "Tuned".into() } else { pascal_case(owner(param)) + "Data" };
                self.declare(name, |types, name| class(name, &types.fields_of(param)))
            }
        }
    }

    fn fields_of(&mut self, record: &Param) -> Vec<String> {
        let mut fields = Vec::from_iter(is_root(record).then(|| format!("int {FORMAT_FIELD}")));
        for (name, field) in exported_fields(record) {
            fields.extend(field.optional.then(|| format!("bool {}", presence_flag(name))));
            fields.push(format!("{} {name}", self.name_of(field)));
            fields.extend(matches!(field.kind, Kind::Choice(_)).then(|| format!("string {}", choice_name(name))));
        }
        fields.extend([ASSUMED, PROVISIONAL].iter().filter(|_| is_root(record)).map(|name| format!("string[] {name}")));
        if let Kind::Curve(_) = record.kind {
            fields.extend([
                format!("double {SAMPLE_FROM}"),
                format!("double {SAMPLE_STEP}"),
                format!("float[] {SAMPLES}"),
            ]);
        }
        fields
    }

    fn declare(&mut self, name: String, text: impl FnOnce(&mut Self, &str) -> String) -> String {
        if self.0.iter().all(|(known, _)| *known != name) {
            let position = self.0.len();
            self.0.push((name.clone(), String::new()));
            self.0[position].1 = text(self, &name);
        }
        name
    }
}

fn is_root(record: &Param) -> bool {
    owner(record) == Project::declaration().owner
}

fn class(name: &str, fields: &[String]) -> String {
    let lines: String = fields.iter().flat_map(|field| ["        public ", field, ";\n"]).collect();
    format!("    [Serializable]\n    public partial class {name}\n    {{\n{lines}    }}\n")
}

fn pascal_case(name: &str) -> String {
    let words = name.split('_').filter_map(|word| word.split_at_checked(1));
    words.map(|(first, rest)| first.to_ascii_uppercase() + rest).collect()
}
