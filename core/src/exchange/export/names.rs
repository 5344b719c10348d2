//! The names in an export, on which its writer, its reader, its schema and its classes agree.

use crate::param::Param;

pub(super) const FORMAT_FIELD: &str = "export_format";
/// The version of the exported fields. Fields are only ever added to it.
pub(super) const EXPORT_FORMAT: u64 = 1;

/// The places of the values that the designer has not confirmed.
pub(super) const ASSUMED: &str = "assumed";
/// The lists that came from tables, in the systems whose figures still rest on a guess.
pub(super) const PROVISIONAL: &str = "provisional";

pub(super) const SAMPLE_FROM: &str = "sample_from";
pub(super) const SAMPLE_STEP: &str = "sample_step";
pub(super) const SAMPLES: &str = "samples";

/// The fields of a record that are exported, with their names there.
pub(super) fn exported_fields(record: &Param) -> impl Iterator<Item = (&'static str, &Param)> {
    record.fields().iter().filter_map(|field| Some((field.exported_name()?, field)))
}

/// The name of a record's type, whichever field holds it.
pub(super) fn owner(record: &Param) -> &'static str {
    record.fields().first().map_or("", |field| field.owner)
}

/// The flag that says whether an optional value is there.
pub(super) fn presence_flag(name: &str) -> String {
    format!("has_{name}")
}

/// The text beside a choice's number.
pub(super) fn choice_name(name: &str) -> String {
    format!("{name}_name")
}
