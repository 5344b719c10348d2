//! The kinds of file that hold tables, and which one a file is.

use serde::{Deserialize, Serialize};

use super::TableRefusal;

/// The files of a folder that are read: those that are a row each, and Unity's notes of their GUIDs.
pub const FOLDER_ENDINGS: [&str; 10] =
    [".asset", ".prefab", ".tres", ".tscn", ".yaml", ".yml", ".toml", ".xml", ".json", ".meta"];
/// Read as delimited text, these would give a table of nonsense.
const OTHER_ENDINGS: [&str; 12] =
    [".lua", ".ini", ".ron", ".html", ".htm", ".js", ".py", ".cs", ".gd", ".sql", ".rtf", ".pdf"];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    #[default]
    Delimited,
    Json,
    Workbook,
    Tree(Syntax),
    /// A zip of files that are a row each.
    Folder,
}

impl Format {
    /// Whether each value is named where it stands, so that there is no header row.
    pub fn has_records(self) -> bool {
        !matches!(self, Self::Delimited | Self::Workbook)
    }
}

/// The nested formats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Syntax {
    Yaml,
    Toml,
    Xml,
    Unity,
    Godot,
    Json,
}

impl Syntax {
    /// By the file's first words, or else its name. `None` leaves a workbook, JSON or delimited text.
    pub(super) fn of(name: &str, bytes: &[u8]) -> Result<Option<Self>, TableRefusal> {
        let ending = name.rfind('.').map_or("", |at| &name[at..]).to_lowercase();
        let start = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
        let opens = |words: &str| start.starts_with(words.as_bytes());
        Ok(Some(match ending.as_str() {
            _ if opens("[gd_resource") || opens("[gd_scene") => Self::Godot,
            ending if OTHER_ENDINGS.contains(&ending) => return Err(TableRefusal::OtherFormat(ending.into())),
            ".asset" | ".prefab" => Self::Unity,
            ".tres" | ".tscn" => Self::Godot,
            ".yaml" | ".yml" => Self::Yaml,
            ".toml" => Self::Toml,
            ".xml" => Self::Xml,
            _ if opens("<?xml") => Self::Xml,
            _ if opens("%YAML") => Self::Yaml,
            _ => return Ok(None),
        }))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Yaml | Self::Unity => "YAML",
            Self::Toml => "TOML",
            Self::Xml => "XML",
            Self::Godot => "Godot",
            Self::Json => "JSON",
        }
    }
}
