//! What can be tuned. A parameter is declared once; reading, writing, editing, forms and the export follow from that.
//!
//! Data lives in plain typed structs made by `record!`. Each is also a [`Node`], so that generic code can walk it
//! beside its [`Param`].

mod checked;
mod declaration;
mod list;
mod macros;
mod map;
mod node;
mod path;
mod refusal;
mod stream;
mod text_form;
mod usage;
mod weight;

pub use checked::{Holder, Root};
pub(crate) use text_form::mark;

pub use declaration::{Kind, Number, Param, Unit};
pub(crate) use declaration::{any, choice, flag, list, map, number, reference, text, word};
pub(crate) use list::{CHUNK, KEY_FIELD, Rows};
pub use list::{Difference, Key, List};
pub(crate) use macros::{choices, record, titled};
pub(crate) use map::check_map_name;
pub use map::{Map, Scalar, intern};
pub use node::{Cursor, Notes};
pub(crate) use node::{Fields, Node, View, ViewMut};
pub use path::{Crumb, Path, Place, Segment};
pub(crate) use path::{escaped, split_dotted};
pub use refusal::{Expected, Reason, Refusal};
pub use serde_json::Value as Json;
pub(crate) use stream::assign_text;
pub use text_form::json_number;
pub(crate) use text_form::{
    ASSUMED_FIELD, FORMAT_FIELD, LINKS_FIELD, MOST_CHARACTERS, assign_record, check_text, read_choice, read_count,
};
pub(crate) use usage::{Better, Scaled, Tuning, Usage};

pub use crate::path;
pub(crate) use usage::HALF_OR_DOUBLE;
pub use usage::Instead;
