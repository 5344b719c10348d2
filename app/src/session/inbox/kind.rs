//! What a file or a pasted text is, as far as the page can tell without a worker.

use ballast_core::curve::{Points, PointsRefusal};
use ballast_core::exchange::curves::is_engine_file;
use ballast_core::exchange::export::is_export;
use ballast_core::exchange::folder::source_text;
use ballast_core::exchange::intake::is_data_file;
use ballast_core::exchange::points::read_points;
use ballast_core::project::{OpenRefusal, Project};

const ENGINE_ENDINGS: [&str; 5] = [".asset", ".prefab", ".curves", ".tres", ".tscn"];
const NESTED_ENDINGS: [&str; 4] = [".yaml", ".yml", ".toml", ".xml"];
/// As the exported C# writes it.
const LOG_HEADER: &[u8] = b"time,presence";
/// A larger text is taken for a table without a look at whether it is a curve's points.
const MOST_POINT_BYTES: usize = 1 << 20;

pub(super) fn is_log(bytes: &[u8]) -> bool {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).starts_with(LOG_HEADER)
}

pub(super) enum Kind {
    Project(Result<Project, OpenRefusal>),
    Export,
    PresenceLog,
    Zip,
    DataFile,
    Curves,
    Points(Result<Points, PointsRefusal>),
    Table,
}

impl Kind {
    /// With `wants_curves`, whatever has a curve's shape is one, even if a value in it is wrong.
    pub fn of(name: &str, bytes: &[u8], wants_curves: bool) -> Self {
        let name = name.to_lowercase();
        if name.ends_with(".zip") {
            return Self::Zip;
        }
        if is_engine_file(bytes) || ENGINE_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
            return Self::Curves;
        }
        if NESTED_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
            return Self::Table;
        }
        // The first byte that is no byte-order mark, no half of a UTF-16 character and no space.
        match bytes.iter().find(|byte| byte.is_ascii_graphic()) {
            _ if name.ends_with(".ballast.json") => Self::Project(Project::open(bytes)),
            Some(b'{') if is_export(bytes) => Self::Export,
            _ if is_log(bytes) => Self::PresenceLog,
            Some(b'{') => Self::of_object(bytes),
            Some(b'[') => Self::Table,
            _ if bytes.starts_with(b"PK") || bytes.len() > MOST_POINT_BYTES && !wants_curves => Self::Table,
            _ => match str::from_utf8(bytes).map(read_points) {
                Ok(Err(PointsRefusal::TooManyColumns { .. })) => Self::Table,
                Ok(points) if wants_curves || points.is_ok() => Self::Points(points),
                // Columns in another encoding go to the worker, which makes a key of each row.
                Err(_) if wants_curves => Self::Curves,
                _ => Self::Table,
            },
        }
    }

    /// Looking for a key first spares the page the parsing of a large table.
    fn of_object(bytes: &[u8]) -> Self {
        if let Some(project) = source_text(bytes).contains("\"format\"").then(|| Project::open(bytes))
            && !matches!(project, Err(OpenRefusal::NotAProject))
        {
            return Self::Project(project);
        }

        if is_data_file(bytes) { Self::DataFile } else { Self::Table }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_is_told_by_its_content() {
        let kind = |text: &str| Kind::of("any.txt", text.as_bytes(), false);
        assert!(matches!(kind(r#"{"format": 1}"#), Kind::Project(Ok(_))));
        assert!(matches!(kind(r#"{"format": 1, "name": "#), Kind::Project(Err(_))));
        assert!(matches!(kind(r#"{"items": [{"id": "a", "stats": {"hp": 1}}]}"#), Kind::DataFile));
        assert!(matches!(kind(r#"{"items": [{"id": "a", "hp": 1, "format": "wide"}]}"#), Kind::Table));
        assert!(matches!(kind(r#"{"cards": {"a": {"kind": "Attack"}}}"#), Kind::DataFile));
        assert!(matches!(kind(r#"{"export_format": 1, "name": "format"}"#), Kind::Export));
        assert!(matches!(kind("\u{feff}time,presence\n0,0\n0.5,12\n"), Kind::PresenceLog));
        assert!(matches!(kind("Level,XP\n1,100\n2,250\n"), Kind::Points(Ok(_))));
        assert!(matches!(kind("Name,Cost\nNewt,5\nToad,9\n"), Kind::Table));
        assert!(matches!(Kind::of("any.csv", b"Name,HP,Cost\nNewt,5,1\n", true), Kind::Table));
    }
}
