//! The JSON Schema of the tuned JSON, from the declarations.
//!
//! Records are written out where they stand: the limits of a curve's keys depend on the field that holds it.

use serde_json::{Map, json};

use super::names::{
    ASSUMED, EXPORT_FORMAT, FORMAT_FIELD, PROVISIONAL, SAMPLE_FROM, SAMPLE_STEP, SAMPLES, choice_name, exported_fields,
    owner, presence_flag,
};
use crate::param::{Json, Kind, MOST_CHARACTERS, Number, Param, Unit, json_number};
use crate::project::Project;
use crate::project::layout::lay_out;

pub(super) fn write() -> String {
    let mut root = Record::default();
    // Editors find a file's schema by this field.
    root.properties.insert("$schema".into(), json!({"type": "string"}));
    root.properties.insert(FORMAT_FIELD.into(), json!({"const": EXPORT_FORMAT}));
    root.add_fields(Project::declaration());
    root.properties.extend(
        [ASSUMED, PROVISIONAL].map(|name| (name.into(), json!({"type": "array", "items": {"type": "string"}}))),
    );
    // The file of one system has no fields of the others.
    root.required = vec![FORMAT_FIELD.into(), "name".into()];
    let flagged = exported_fields(Project::declaration()).filter(|(_, field)| field.optional);
    let flags: Json = flagged.map(|(name, _)| (name, json!([presence_flag(name)]))).collect();

    let head = json!({"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Ballast tuned JSON"});
    let schema = merged(merged(head, root.into_json()), json!({"dependentRequired": flags}));
    lay_out(&schema, |_, second| ["minimum", "maximum", "maxLength", "default", "x-unit"].contains(&second))
}

#[derive(Default)]
struct Record {
    properties: Map<String, Json>,
    required: Vec<String>,
    conditions: Vec<Json>,
}

impl Record {
    fn add_fields(&mut self, record: &Param) {
        for (name, field) in exported_fields(record) {
            if field.optional {
                self.add_optional(name, field);
            } else {
                self.require(name.into(), merged(value(field), default(field)));
            }
            if let Kind::Choice(names) = field.kind {
                self.require(choice_name(name), json!({"enum": names}));
            }
        }
    }

    fn add_optional(&mut self, name: &str, field: &Param) {
        let flag = presence_flag(name);
        self.require(flag.clone(), json!({"type": "boolean", "default": false}));
        let when_present = match &field.kind {
            // An absent number is 0, which may lie outside its limits.
            Kind::Number(number) => {
                self.require(name.into(), number_type(number));
                json!({"properties": {name: limits(number)}})
            }
            _ => {
                self.properties.insert(name.into(), value(field));
                json!({"required": [name]})
            }
        };
        let is_present = json!({"properties": {&flag: {"const": true}}, "required": [flag]});
        self.conditions.push(json!({"if": is_present, "then": when_present}));
    }

    fn require(&mut self, name: String, schema: Json) {
        self.required.push(name.clone());
        self.properties.insert(name, schema);
    }

    fn into_json(self) -> Json {
        let mut schema = json!({
            "type": "object", "properties": self.properties, "required": self.required, "additionalProperties": false,
        });
        if !self.conditions.is_empty() {
            schema["allOf"] = self.conditions.into();
        }
        schema
    }
}

fn value(param: &Param) -> Json {
    let text = || json!({"type": "string", "maxLength": MOST_CHARACTERS});
    match &param.kind {
        Kind::Number(number) => merged(number_type(number), limits(number)),
        Kind::Flag => json!({"type": "boolean"}),
        Kind::Text => text(),
        Kind::Any => json!({"type": "string"}),
        Kind::Word(names) => merged(text(), json!({"examples": names})),
        Kind::Reference(list) => {
            let list = Vec::from_iter(list.names()).join(".");
            merged(text(), json!({"description": format!("The id of a row of {list}")}))
        }
        Kind::Choice(names) => {
            let meanings: Vec<_> = names.iter().enumerate().map(|(index, name)| format!("{index}: {name}")).collect();
            json!({"enum": Vec::from_iter(0..names.len()), "description": meanings.join(", ")})
        }
        Kind::Map(declared) => {
            let mut pair = Record::default();
            pair.require("key".into(), json!({"type": "string"}));
            // A map's text has no limit on its length.
            pair.require("value".into(), declared.number().map_or(json!({"type": "string"}), |_| value(declared)));
            json!({"type": "array", "items": pair.into_json()})
        }
        Kind::List { row, most } => json!({"type": "array", "maxItems": most, "items": value(row)}),
        Kind::Record(_) | Kind::Curve(_) => record(param),
    }
}

fn record(param: &Param) -> Json {
    let mut record = Record::default();
    record.add_fields(param);
    if let Kind::Curve(_) = param.kind {
        record.properties["keys"]["minItems"] = 1.into();
        record.require(SAMPLE_FROM.into(), json!({"type": "number"}));
        record.require(SAMPLE_STEP.into(), json!({"type": "number", "exclusiveMinimum": 0}));
        record.require(SAMPLES.into(), json!({"type": "array", "minItems": 1, "items": {"type": "number"}}));
    }
    merged(json!({"title": owner(param)}), record.into_json())
}

fn number_type(number: &Number) -> Json {
    let schema = json!({"type": if number.whole { "integer" } else { "number" }});
    let unit = match number.unit {
        Unit::Plain => return schema,
        Unit::Time => "elapsed seconds",
        Unit::Duration | Unit::Seconds => "seconds",
        Unit::PerSecond => "per second",
        Unit::Share => "fraction of 1",
        Unit::Factor => "factor",
    };
    merged(schema, json!({"x-unit": unit}))
}

fn limits(number: &Number) -> Json {
    json!({"minimum": json_number(number.limits.0), "maximum": json_number(number.limits.1)})
}

fn default(param: &Param) -> Json {
    match &param.kind {
        Kind::Choice(names) => json!({"default": names.iter().position(|name| param.default == *name)}),
        _ if param.default.is_object() || param.default.is_array() => json!({}),
        _ => json!({"default": param.default}),
    }
}

fn merged(mut schema: Json, more: Json) -> Json {
    if let (Json::Object(fields), Json::Object(more)) = (&mut schema, more) {
        fields.extend(more);
    }
    schema
}
