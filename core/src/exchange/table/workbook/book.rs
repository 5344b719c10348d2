//! What the sheets of a workbook share: their list, their strings and their number formats.

use std::collections::BTreeMap;

use super::formats::Formats;
use super::package::Package;
use super::strings::{self, Strings};
use super::xml::{Tag, Xml};
use crate::exchange::table::Options;
use crate::exchange::table::TableRefusal;

/// The version that libraries claim, which write formulas and cannot work them out.
const LIBRARY_CALCULATOR: usize = 124_519;

#[derive(Clone)]
pub(super) struct Tab {
    pub(super) name: String,
    pub(super) path: String,
    pub(super) is_hidden: bool,
}

pub(crate) struct Book<'a> {
    pub(crate) package: Package<'a>,
    pub(crate) path: String,
    pub(crate) xml: String,
    pub(crate) links: Links,
    pub(crate) formats: Formats,
    pub(crate) strings: Strings,
    /// Without those that hold only a chart.
    pub(super) tabs: Vec<Tab>,
    /// Whether the formulas may never have been worked out.
    pub(super) is_generated: bool,
}

impl<'a> Book<'a> {
    pub(crate) fn open(bytes: &'a [u8], options: &Options) -> Result<Self, TableRefusal> {
        let mut package = Package::open(bytes)?;
        let Some(path) = Links::of(&mut package, "")?.paths("officeDocument").next().map(str::to_owned) else {
            let is_ods = package.has("mimetype") && package.text("mimetype")?.contains("opendocument.spreadsheet");
            return Err(if is_ods { TableRefusal::Ods } else { TableRefusal::Archive });
        };
        if path.ends_with(".bin") {
            return Err(TableRefusal::Xlsb);
        }

        let text = package.text(&path)?;
        let links = Links::of(&mut package, &path)?;
        let (mut xml, root) = Xml::open(&text)?;
        if root.name() != "workbook" {
            return Err(TableRefusal::Archive);
        }
        let (mut tabs, mut counts_from_1904, mut is_generated) = (Vec::new(), false, false);
        while let Some(tag) = xml.child(&root)? {
            match tag.name() {
                "workbookPr" => counts_from_1904 = tag.is_set("date1904"),
                "calcPr" => {
                    is_generated = tag.is_set("fullCalcOnLoad") && tag.number("calcId") == Some(LIBRARY_CALCULATOR)
                }
                "sheets" => {
                    while let Some(sheet) = xml.child(&tag)? {
                        tabs.extend(worksheet(&sheet, &links));
                    }
                }
                _ => {}
            }
        }

        let mut part = |kind| {
            let path = links.paths(kind).find(|path| package.has(path));
            path.map(|path| package.text(path)).transpose()
        };
        let formats = Formats::parse(part("styles")?.as_deref(), counts_from_1904, options.is_of_format_1)?;
        let strings = part("sharedStrings")?.as_deref().map(Strings::parse).transpose()?.unwrap_or_default();
        Ok(Self { package, path, xml: text, links, formats, strings, tabs, is_generated })
    }

    pub(super) fn tab(&self, name: &str) -> Result<Tab, TableRefusal> {
        self.tabs
            .iter()
            .find(|tab| tab.name == name)
            .cloned()
            .ok_or_else(|| TableRefusal::UnknownSheet(name.to_owned()))
    }
}

fn worksheet(sheet: &Tag, links: &Links) -> Option<Tab> {
    let link = links.0.get(sheet.get("id")?.as_ref()).filter(|link| link.kind == "worksheet")?;
    Some(Tab {
        name: strings::unescaped(sheet.get("name")?).into_owned(),
        path: link.path.clone(),
        is_hidden: sheet.get("state").is_some_and(|state| state != "visible"),
    })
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
