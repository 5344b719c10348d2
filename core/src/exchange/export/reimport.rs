//! An exported file, read back into a project.
//!
//! The file is turned into the stored form, with whatever it lacks taken from the open project. That then passes the
//! same checks as a project file.

use std::collections::{BTreeMap, VecDeque};

use serde::de::IgnoredAny;
use serde_json::Map;

use super::names::{
    ASSUMED, EXPORT_FORMAT, FORMAT_FIELD, PROVISIONAL, SAMPLE_STEP, SAMPLES, choice_name, presence_flag,
};
use super::tuned::pair_value;
use super::{Scope, guesses};
use crate::editor::Edit;
use crate::param::{
    Crumb, Cursor, Expected, Json, KEY_FIELD, Key, Kind, Param, Path, Reason, Refusal, Scalar, path, read_count,
};
use crate::project::{OpenRefusal, Project, json_text};

#[derive(Clone, Debug, PartialEq)]
pub struct Reimport {
    /// It changes only what differs, so rows keep their keys and untouched values their marks.
    pub edit: Edit,
    /// Those that the file holds.
    pub systems: Vec<Scope>,
}

/// Whether a file is an export, if only a broken one.
pub fn is_export(bytes: &[u8]) -> bool {
    let Ok(text) = json_text(bytes) else { return false };
    let is_named = memchr::memmem::find(&text, format!("\"{FORMAT_FIELD}\"").as_bytes()).is_some();
    let root = || serde_json::from_slice::<BTreeMap<String, IgnoredAny>>(&text).ok();
    is_named && root().is_none_or(|root| root.contains_key(FORMAT_FIELD))
}

/// Whether `old` is an export, and `new` has every input that it has. Later versions add fields, and bake otherwise.
pub(crate) fn holds_export(new: &Json, old: &Json) -> bool {
    fn holds(new: &Json, old: &Json) -> bool {
        match (new, old) {
            (Json::Object(_), Json::Object(old)) => old.iter().all(|(name, old)| {
                [SAMPLES, SAMPLE_STEP, ASSUMED, PROVISIONAL].contains(&name.as_str()) || holds(&new[name], old)
            }),
            (Json::Array(new), Json::Array(old)) => {
                new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
            }
            _ => new == old,
        }
    }
    old.get(FORMAT_FIELD).is_some() && holds(new, old)
}

/// The edit that gives `project` the systems that an export holds, and its name if it has none.
pub fn reimport(bytes: &[u8], project: &Project) -> Result<Reimport, OpenRefusal> {
    let file: Json = serde_json::from_slice(&json_text(bytes)?).map_err(|error| OpenRefusal::of_json(&error))?;
    match read_count(&file[FORMAT_FIELD]) {
        None | Some(0) => return Err(OpenRefusal::NotAProject),
        Some(found) if found > EXPORT_FORMAT => return Err(OpenRefusal::Newer { found }),
        Some(_) => {}
    }

    let (mut edits, mut systems) = (Vec::new(), Vec::new());
    if project.name.is_empty() && !file["name"].is_null() {
        edits.push(Edit::Set(path!(Project.name), file["name"].clone()));
    }
    for system in Scope::parts() {
        let Some(old) = project.root().field(system.name()) else { continue };
        let given = field(old.param, system.name(), &file, Some(old))?;
        // A list without rows is as absent as a system without its flag.
        let is_empty = |stored: &Json| old.param.row().is_some() && stored.as_array().is_some_and(Vec::is_empty);
        if let Some(stored) = given.filter(|stored| !stored.is_null() && !is_empty(stored)) {
            edits.push(Edit::Set(Path::default().field(system.name()), stored));
            systems.push(system);
        }
    }
    let wanted = Edit::Batch(edits).applied_to(project)?;
    let edit = Edit::between(project, &wanted);
    let marks = guesses::restore(&file, project, &edit.applied_to(project)?);
    Ok(Reimport { edit: if marks.is_empty() { edit } else { Edit::Batch([vec![edit], marks].concat()) }, systems })
}

/// The edits that mark an export's guesses again in `after`, where the files beside it have replaced their parts.
pub(crate) fn guesses_of(bytes: &[u8], before: &Project, after: &Project) -> Vec<Edit> {
    let file = json_text(bytes).ok().and_then(|text| serde_json::from_slice(&text).ok());
    guesses::restore(&file.unwrap_or_default(), before, after)
}

/// The stored form of one field of an exported record, or `None` if the file does not say.
fn field(param: &'static Param, name: &str, record: &Json, old: Option<Cursor>) -> Result<Option<Json>, Refusal> {
    let given = &record[name];
    let flag = if param.optional { &record[presence_flag(name)] } else { &Json::Null };
    let stored = match (flag, &param.kind) {
        (Json::Bool(false), _) => Ok(Some(Json::Null)),
        (Json::Bool(true), _) if given.is_null() => Err(Reason::NoSuchPlace.into()),
        _ if !flag.is_null() && !flag.is_boolean() => Err(Reason::WrongType(Expected::Flag).into()),
        (_, Kind::Choice(names)) => choice(names, given, &record[choice_name(name)]).map_err(Refusal::from),
        _ if given.is_null() => Ok(None),
        _ => value(param, given, old.filter(|old| !old.is_absent())).map(Some),
    };
    stored.map_err(|refusal| refusal.within(Crumb::Field(param)))
}

/// The game reads the number and a person the name, so where a file has both they must agree.
fn choice(names: &[&str], number: &Json, name: &Json) -> Result<Option<Json>, Reason> {
    match read_count(number).and_then(|index| Some((index, *names.get(usize::try_from(index).ok()?)?))) {
        Some((_, meant)) if name.is_null() || name == meant => Ok(Some(meant.into())),
        Some((number, meant)) => {
            let name = name.as_str().map_or_else(|| name.to_string(), String::from).chars().take(200).collect();
            Err(Reason::NameDisagrees { number, meant: meant.into(), name })
        }
        None => Ok([number, name].into_iter().find(|given| !given.is_null()).cloned()),
    }
}

/// A value of the wrong type passes as it is, for the project to refuse.
fn value(param: &'static Param, given: &Json, old: Option<Cursor>) -> Result<Json, Refusal> {
    match (&param.kind, given) {
        (Kind::Map(declared), _) => pairs(declared, given, old),
        (Kind::Record(_) | Kind::Curve(_), Json::Object(_)) => record(param, given, old),
        (Kind::List { row, .. }, Json::Array(given)) => rows(row, given, old),
        _ => Ok(given.clone()),
    }
}

fn record(param: &'static Param, given: &Json, old: Option<Cursor>) -> Result<Json, Refusal> {
    // The marks and the unknown fields.
    let mut stored = old.map(|old| old.stored_fields(|_| Json::Null)).unwrap_or_default();
    for declared in param.fields() {
        let old = old.and_then(|old| old.field(declared.name));
        let read = declared.exported_name().map_or(Ok(None), |name| field(declared, name, given, old))?;
        stored.extend(read.or_else(|| old.map(Cursor::to_json)).map(|json| (declared.stored_as.into(), json)));
    }

    // A blank that was exported as its fallback stays blank.
    for (name, fallback) in param.fields().iter().filter_map(|own| Some((own.name, own.usage.export_fallback?))) {
        let was_blank = old.and_then(|old| old.field(name)?.text()).is_none_or(str::is_empty);
        if was_blank && stored.get(name) == stored.get(fallback) {
            stored.remove(name);
        }
    }
    Ok(stored.into())
}

/// Each row is read against the next old one with its id. Rows without ids pair up in order.
fn rows(param: &'static Param, given: &[Json], old: Option<Cursor>) -> Result<Json, Refusal> {
    let mut by_id: BTreeMap<Option<&str>, VecDeque<(Key, Cursor)>> = BTreeMap::new();
    for (key, row) in old.into_iter().flat_map(Cursor::rows) {
        by_id.entry(row.id()).or_default().push_back((key, row));
    }

    let read = given.iter().enumerate().map(|(index, row)| {
        let id = row["id"].as_str();
        let old = by_id.get_mut(&id).and_then(VecDeque::pop_front);
        let stored = value(param, row, old.map(|(_, old)| old));
        let mut stored = stored.map_err(|refusal| refusal.within(Crumb::row(index, id, id)))?;
        if let (Json::Object(fields), Some((key, _))) = (&mut stored, old) {
            fields.insert(KEY_FIELD.into(), key.0.into());
        }
        Ok(stored)
    });
    read.collect()
}

fn pairs(declared: &Param, given: &Json, old: Option<Cursor>) -> Result<Json, Refusal> {
    let old = old.and_then(|old| old.map());
    let mut stored = Map::new();
    for (index, pair) in given.as_array().ok_or(Reason::WrongType(Expected::List))?.iter().enumerate() {
        let no_key = || Refusal::from(Reason::WrongType(Expected::Text)).within(Crumb::Name("key"));
        let key = pair["key"].as_str().ok_or_else(|| no_key().within(Crumb::row(index, None, None)))?;
        let given = &pair["value"];
        let value = match old.and_then(|old| old.get(key)) {
            Some(own) if pair_value(declared, own).as_ref() == Some(given) => own.to_json(),
            _ if declared.kind == Kind::Any => written_as_text(given).unwrap_or_else(|| given.clone()),
            _ => given.clone(),
        };
        stored.insert(key.into(), value);
    }

    // Values of the wrong type are not exported, so the file says nothing of them.
    for (key, own) in old.iter().flat_map(|old| old.iter()).filter(|(_, own)| pair_value(declared, own).is_none()) {
        stored.entry(key).or_insert_with(|| own.to_json());
    }
    Ok(stored.into())
}

/// The value other than text that an export writes as exactly this text, such as `true` for `"true"`.
fn written_as_text(given: &Json) -> Option<Json> {
    let text = given.as_str()?;
    let value: Json = serde_json::from_str(text).ok()?;
    (!value.is_null() && !value.is_string() && Scalar::from_json(&value).as_key() == text).then_some(value)
}
