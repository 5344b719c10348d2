//! What a project remembers of a file besides its meaning, in `Budget::files`.

use std::collections::BTreeMap;

use serde_json::json;

use super::kind::base_name;
use super::record::{as_number, into_object, put};
use super::{FileKind, Object};
use crate::budget::Budget;
use crate::order::Order;
use crate::param::{Json, Scalar};

/// No record of a project has more fields.
const MOST_KEYS: usize = 2_100;

#[derive(Default)]
pub(super) struct Extras {
    pub name: String,
    /// The file, less all that was read from it.
    pub rest: Object,
    /// The order of keys, by the dotted path of their object. A list's rows share one.
    order: Object,
    /// Which of the fields that may be left out every entry has.
    always: Vec<Json>,
    /// Whether its ids are numbers.
    is_numbered: bool,
}

impl Extras {
    /// Notes the habits of a file that is still whole.
    pub(super) fn observe(kind: FileKind, name: &str, file: &Json) -> Self {
        let mut order = Object::new();
        for path in ordered_objects(kind) {
            let mut keys = Vec::new();
            objects_at(file, path).into_iter().for_each(|object| learn(&mut keys, object));
            put(&mut order, path, if keys.len() > 1 { keys } else { Vec::new() });
        }

        let entries = file[kind.name()].as_array().map_or(&[][..], Vec::as_slice);
        let is_everywhere = |name: &&str| !entries.is_empty() && entries.iter().all(|entry| !entry[name].is_null());
        let always = ["stats", "unique_effect", "template"].into_iter().filter(is_everywhere).map(Json::from).collect();

        let stages = objects_at(file, "stages.player").into_iter();
        let picks = stages.filter_map(|player| player.get("items")?.as_array()).flatten();
        let mut ids = entries.iter().filter_map(|entry| entry.get("id")).chain(picks).peekable();
        let is_numbered = ids.peek().is_some() && ids.all(Json::is_number);
        Self { name: base_name(name).into(), rest: Object::new(), order, always, is_numbered }
    }

    /// `None` if no such file was imported.
    pub(super) fn of(budget: &Budget, kind: FileKind) -> Option<Self> {
        let mut json = into_object(Some(budget.files.get(kind.name()).map(Scalar::to_json)?));
        Some(Self {
            name: json.get("name").and_then(Json::as_str).map(base_name).unwrap_or_default().into(),
            always: json.get("always").and_then(Json::as_array).cloned().unwrap_or_default(),
            is_numbered: json.get("numbered") == Some(&json!(true)),
            rest: into_object(json.remove("rest")),
            order: into_object(json.remove("order")),
        })
    }

    pub(super) fn into_json(self) -> Json {
        let mut json = Object::new();
        put(&mut json, "name", self.name);
        put(&mut json, "rest", self.rest);
        put(&mut json, "order", self.order);
        put(&mut json, "always", self.always);
        put(&mut json, "numbered", self.is_numbered.then_some(true));
        json.into()
    }

    pub(super) fn always_has(&self, name: &str) -> bool {
        self.always.iter().any(|own| own == name)
    }

    /// An id as the file writes it.
    pub(super) fn id(&self, id: Json) -> Json {
        if self.is_numbered { as_number(id) } else { id }
    }

    /// The whole file, from what a budget says of it.
    pub(super) fn complete(&self, mut file: Object) -> Json {
        fill(&mut file, &self.rest);
        let mut file = file.into();
        self.order.keys().for_each(|path| self.arrange(&mut file, path, path));
        file
    }

    /// Sorts the objects at `path` within `json` as the file's at `like` were. A new key stays behind its neighbour.
    pub(super) fn arrange(&self, json: &mut Json, path: &str, like: &str) {
        let keys = self.order.get(like).and_then(Json::as_array).into_iter().flatten();
        let ranks: BTreeMap<_, _> = keys.filter_map(Json::as_str).zip(1..).collect();
        visit(json, path, &mut |object| {
            let mut rank = 0;
            let ranked = |(name, value): (String, Json)| {
                rank = ranks.get(name.as_str()).copied().unwrap_or(rank);
                (rank, name, value)
            };
            let mut fields: Vec<_> = std::mem::take(object).into_iter().map(ranked).collect();
            fields.order_by_key(|field| field.0);
            *object = fields.into_iter().map(|(_, name, value)| (name, value)).collect();
        });
    }
}

/// The objects whose order a project does not keep by itself.
fn ordered_objects(kind: FileKind) -> &'static [&'static str] {
    match kind {
        FileKind::Budget => &[
            "",
            "budget",
            "budget.items",
            "budget.items.curve",
            "budget.enemies",
            "budget.enemies.curve",
            "archetypes",
        ],
        FileKind::Items => &["", "stat_labels", "items"],
        FileKind::Enemies => &["", "stat_labels", "enemies"],
        FileKind::Combat => &["", "combat", "combat.stats", "combat.defense", "stages", "stages.player"],
        FileKind::Upgrades => &["", "upgrades"],
    }
}

fn objects_at<'a>(json: &'a Json, path: &str) -> Vec<&'a Object> {
    let (first, rest) = path.split_once('.').unwrap_or((path, ""));
    match json {
        Json::Array(rows) => rows.iter().flat_map(|row| objects_at(row, path)).collect(),
        Json::Object(object) if path.is_empty() => vec![object],
        _ => json.get(first).map(|inner| objects_at(inner, rest)).unwrap_or_default(),
    }
}

fn visit(json: &mut Json, path: &str, change: &mut dyn FnMut(&mut Object)) {
    let (first, rest) = path.split_once('.').unwrap_or((path, ""));
    match json {
        Json::Array(rows) => rows.iter_mut().for_each(|row| visit(row, path, change)),
        Json::Object(object) if path.is_empty() => change(object),
        _ => json.get_mut(first).into_iter().for_each(|inner| visit(inner, rest, change)),
    }
}

/// Adds an object's new keys to an order, each before the next of its keys that the order has.
fn learn<'a>(order: &mut Vec<&'a str>, object: &'a Object) {
    let mut next = order.len();
    for key in object.keys().rev() {
        let before_next = order[..next].iter().rposition(|known| known == key);
        match before_next.or_else(|| order.iter().position(|known| known == key)) {
            Some(at) => next = at,
            None if order.len() < MOST_KEYS => order.insert(next, key),
            None => return,
        }
    }
}

/// Adds what `object` lacks, at any depth.
fn fill(object: &mut Object, rest: &Object) {
    for (name, value) in rest {
        match (object.get_mut(name), value) {
            (Some(Json::Object(object)), Json::Object(rest)) => fill(object, rest),
            (Some(_), _) => {}
            (None, _) => drop(object.insert(name.clone(), value.clone())),
        }
    }
}
