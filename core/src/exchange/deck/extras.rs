//! What a design remembers of a file besides its meaning, in `Runs::files`.

use super::DeckKind;
use crate::exchange::folder::record::{into_object, put};
use crate::exchange::folder::{Object, base_name};
use crate::param::{Json, Scalar};
use crate::runs::Runs;

#[derive(Default)]
pub(super) struct Extras {
    pub name: String,
    /// The file, less all that was read from it.
    pub rest: Object,
    /// By top-level key, the entries that the import made up or kept from the design. They stay out of the file until
    /// they change.
    pub implied: Object,
    /// The file's list of the relics that can be found, for its order.
    pub pool: Vec<Json>,
}

impl Extras {
    /// Empty if no such file was imported.
    pub(super) fn of(runs: &Runs, kind: DeckKind) -> Self {
        let mut json = into_object(runs.files.get(kind.name()).map(Scalar::to_json));
        Self {
            name: json.get("name").and_then(Json::as_str).map(base_name).unwrap_or_default().into(),
            pool: json.get("pool").and_then(Json::as_array).cloned().unwrap_or_default(),
            rest: into_object(json.remove("rest")),
            implied: into_object(json.remove("implied")),
        }
    }

    pub(super) fn into_json(self) -> Json {
        let mut json = Object::new();
        put(&mut json, "name", self.name);
        put(&mut json, "rest", self.rest);
        put(&mut json, "implied", self.implied);
        put(&mut json, "pool", self.pool);
        json.into()
    }
}
