//! The scripts' objects in an asset or a prefab of Unity.

use std::collections::BTreeMap;

use super::{Children, Content, Node, Object, yaml};
use crate::exchange::table::TableRefusal;

/// The fields that Unity gives every script's object.
const BUILT_IN: [&str; 12] = [
    "m_ObjectHideFlags",
    "m_CorrespondingSourceObject",
    "m_PrefabInstance",
    "m_PrefabAsset",
    "m_PrefabParentObject",
    "m_PrefabInternal",
    "m_GameObject",
    "m_Enabled",
    "m_EditorHideFlags",
    "m_Script",
    "m_EditorClassIdentifier",
    "serializationData",
];

/// The names of files by their GUIDs.
pub(super) type Names = BTreeMap<String, String>;

/// That of the file which a `.meta` file describes.
pub(super) fn guid(meta: &[u8]) -> Option<String> {
    String::from_utf8_lossy(meta).lines().find_map(|line| Some(line.strip_prefix("guid:")?.trim().into()))
}

pub(super) fn read(text: &str, names: &Names) -> Result<Vec<Object>, TableRefusal> {
    let documents = yaml::documents(&as_yaml(text))?;
    let behaviours = documents.nodes().iter().filter_map(|document| document.content.get("MonoBehaviour"));

    let object = |Node { content, .. }: &Node| {
        let script = content.get("m_Script").and_then(|script| script.content.text_of("guid"));
        let class = content.text_of("m_EditorClassIdentifier").and_then(|path| path.rsplit([':', '.']).next());
        let kind = script
            .and_then(|guid| names.get(guid).map(String::as_str))
            .or(class.filter(|name| !name.is_empty()))
            .or(script);
        let has_name = content.children().iter().any(|field| field.key.eq_ignore_ascii_case("name"));
        let own = content.children().iter().filter(|field| !BUILT_IN.contains(&&*field.key));
        let own = own.filter(|field| &*field.key != "m_Name" || !matches!(field.content, Content::Null));
        let named = own.map(|field| match &*field.key {
            "m_Name" if !has_name => Node { key: "name".into(), ..field.clone() },
            _ => field.clone(),
        });
        Ok(Object { kind: kind.unwrap_or("MonoBehaviour").into(), fields: plain(named, names)?.map() })
    };
    behaviours.map(object).collect()
}

/// Unity marks some objects as `stripped`, and closes a string that ends in a line break at the margin. Neither is
/// YAML, so they are blanked, and all else keeps its position.
fn as_yaml(text: &str) -> String {
    let mut yaml = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if line.trim_end() == "'" {
            let (end, length) = (yaml.trim_end().len(), yaml.len());
            yaml.replace_range(end.., &" ".repeat(length - end));
        }
        yaml.push_str(&if line.starts_with("--- ") { line.replace("stripped", "        ") } else { line.into() });
    }
    yaml
}

/// With the names that the Inspector shows: of properties, and of the files that are referred to.
fn plain(nodes: impl Iterator<Item = Node>, names: &Names) -> Result<Children, TableRefusal> {
    let mut children = Children::default();
    for node in nodes {
        let key = node.key.strip_prefix('<').and_then(|key| key.strip_suffix(">k__BackingField")).unwrap_or(&node.key);
        let inner = || plain(node.content.children().iter().cloned(), names);
        let content = match &node.content {
            reference if reference.get("fileID").is_some() => {
                let name = |guid| Content::Quoted(names.get(guid).map_or(guid, String::as_str).into());
                children.push(Node::fixed(key, reference.text_of("guid").map(name).unwrap_or_default()))?;
                continue;
            }
            Content::Map(_) => inner()?.map(),
            Content::List(_) => inner()?.list(),
            scalar => scalar.clone(),
        };
        children.push(Node { key: key.into(), content, place: node.place.clone() })?;
    }
    Ok(children)
}
