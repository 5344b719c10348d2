//! The parts of an XLSX workbook, and how they refer to each other.

use std::collections::BTreeMap;

use super::package::Package;
use super::strings;
use super::xml::Xml;
use crate::exchange::table::TableRefusal;

/// The version that libraries claim, which write formulas and cannot work them out.
const LIBRARY_CALCULATOR: usize = 124_519;

pub(crate) struct Book<'a> {
    pub(crate) package: Package<'a>,
    pub(crate) path: String,
    pub(crate) xml: String,
    pub(crate) links: Links,
    /// Whether the formulas may never have been worked out.
    pub(super) is_generated: bool,
}

impl<'a> Book<'a> {
    pub(super) fn open(mut package: Package<'a>, path: &str) -> Result<Self, TableRefusal> {
        let (text, links) = (package.text(path)?, Links::of(&mut package, path)?);
        let (mut xml, root) = Xml::open(&text)?;
        if root.name() != "workbook" {
            return Err(TableRefusal::Archive);
        }
        let is_generated = (xml.child_named(&root, "calcPr")?)
            .is_some_and(|tag| tag.is_set("fullCalcOnLoad") && tag.number("calcId") == Some(LIBRARY_CALCULATOR));
        Ok(Self { package, path: path.into(), xml: text, links, is_generated })
    }

    /// The path of a sheet.
    pub(crate) fn sheet(&self, name: &str) -> Result<String, TableRefusal> {
        let (mut xml, root) = Xml::open(&self.xml)?;
        let list = xml.child_named(&root, "sheets")?.ok_or(TableRefusal::Damaged)?;
        while let Some(sheet) = xml.child(&list)? {
            if sheet.get("name").is_some_and(|own| own == name || strings::unescaped(own) == name)
                && let Some(link) = sheet.get("id").and_then(|id| self.links.0.get(id.as_ref()))
            {
                return Ok(link.path.clone());
            }
        }
        Err(TableRefusal::Damaged)
    }
}

struct Link {
    /// The last word of its type.
    kind: String,
    path: String,
}

/// The parts that a part refers to, by their ids.
pub(crate) struct Links(BTreeMap<String, Link>);

impl Links {
    /// Where the links of a part are listed. The package itself has the empty path.
    pub(crate) fn path(part: &str) -> String {
        let (folder, name) = part.rsplit_once('/').unwrap_or(("", part));
        format!("{folder}/_rels/{name}.rels")
    }

    pub(crate) fn of(package: &mut Package, part: &str) -> Result<Self, TableRefusal> {
        let (path, mut links) = (Self::path(part), BTreeMap::new());
        if package.has(&path) {
            let text = package.text(&path)?;
            let (mut xml, root) = Xml::open(&text)?;
            while let Some(tag) = xml.child(&root)? {
                if let (Some(id), Some(kind), Some(target)) = (tag.get("Id"), tag.get("Type"), tag.get("Target")) {
                    let kind = kind.rsplit('/').next().unwrap_or("").to_owned();
                    links.insert(id.into_owned(), Link { kind, path: resolve(part, &target) });
                }
            }
        }
        Ok(Self(links))
    }

    pub(crate) fn paths(&self, kind: &str) -> impl Iterator<Item = &str> {
        self.0.values().filter(move |link| link.kind == kind).map(|link| link.path.as_str())
    }
}

fn resolve(part: &str, target: &str) -> String {
    let mut steps: Vec<&str> = if target.starts_with('/') { Vec::new() } else { part.split('/').collect() };
    steps.pop();
    for step in target.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}
