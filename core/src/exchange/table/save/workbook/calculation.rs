//! Having the spreadsheet work its formulas out again.

use crate::exchange::table::TableRefusal;
use crate::exchange::table::workbook::book::{Book, Links};
use crate::exchange::table::workbook::xml::{Splices, Xml};

const CONTENT_TYPES: &str = "[Content_Types].xml";
/// The elements that the schema puts just before `calcPr`.
const BEFORE_SETTINGS: [&str; 4] = ["sheets", "functionGroups", "externalReferences", "definedNames"];

/// The workbook's XML, asking for every formula to be calculated when it is opened.
pub(super) fn request(text: &str) -> Result<String, TableRefusal> {
    let (mut xml, root) = Xml::open(text)?;
    let (mut splices, mut place) = (Splices::default(), root.span.end);
    while let Some(tag) = xml.child(&root)? {
        if tag.name() == "calcPr" {
            splices.set(&tag, "fullCalcOnLoad", "1");
        } else if BEFORE_SETTINGS.contains(&tag.name()) {
            place = xml.close(&tag)?.end;
        }
    }
    if splices.is_empty() {
        splices.insert(place, format!(r#"<{}calcPr fullCalcOnLoad="1"/>"#, root.prefix()));
    }
    splices.apply(text)
}

/// The changes to parts that take out the list of formula cells. Excel makes a new one, but calls a workbook damaged if
/// the list has a cell without a formula.
pub(super) fn drop_chain(book: &mut Book) -> Result<Vec<(String, Option<String>)>, TableRefusal> {
    let Some(chain) = book.links.paths("calcChain").next() else { return Ok(Vec::new()) };
    let mut parts = vec![(chain.to_owned(), None)];
    let mentions =
        [(CONTENT_TYPES.to_owned(), "ContentType", ".calcChain+xml"), (Links::path(&book.path), "Type", "/calcChain")];
    for (path, attribute, ending) in mentions {
        let text = book.package.text(&path)?;
        let (mut xml, root) = Xml::open(&text)?;
        let mut splices = Splices::default();
        while let Some(tag) = xml.child(&root)? {
            if tag.get(attribute).is_some_and(|value| value.ends_with(ending)) {
                splices.replace(tag.span.start..xml.close(&tag)?.end, String::new());
            }
        }
        parts.push((path, Some(splices.apply(&text)?)));
    }
    Ok(parts)
}
