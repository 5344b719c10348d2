mod limits;
mod other_kinds;
mod properties;
mod reading;
mod rows;
mod saving;

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::address::letters;
use super::package::Package;
use crate::exchange::table::*;

const SHEET: &str = "xl/worksheets/1.xml";

/// The format of each style, as a built-in id or a code.
#[rustfmt::skip]
const STYLES: [&str; 15] = [
    "0", "9", "20", "45", "21", "16", "m/d", "#000", "0&quot;%&quot;", "[$-412]mm&quot;월&quot;\\ dd&quot;일&quot;;@",
    "3", "[s]", "[Red]0.0E+00_s;General", "dddd, mmmm d, yy h:mm AM/PM", "[=0]&quot;-&quot;;0%",
];

/// The parts of a workbook, by their paths.
#[derive(Debug, Clone)]
struct Parts(Vec<(String, String)>);

impl Parts {
    /// A sheet whose name starts with `.` is hidden.
    fn of(sheets: &[(&str, &str)]) -> Self {
        let link = |id: &str, kind: &str, target: &str| {
            format!(r#"<Relationship Id="{id}" Type="x/relationships/{kind}" Target="{target}"/>"#)
        };
        let (mut tabs, mut parts) = (String::new(), Vec::new());
        let mut links = link("a", "styles", "styles.xml") + &link("b", "sharedStrings", "sharedStrings.xml");
        for (id, (name, rows)) in (1..).zip(sheets) {
            let state = if name.starts_with('.') { "hidden" } else { "visible" };
            tabs += &format!(r#"<sheet name="{name}" state="{state}" r:id="{id}"/>"#);
            links += &link(&id.to_string(), "worksheet", &format!("worksheets/{id}.xml"));
            parts.push((
                format!("xl/worksheets/{id}.xml"),
                format!("<worksheet><sheetData>{}</sheetData></worksheet>", rows_xml(rows)),
            ));
        }

        let (mut codes, mut styles) = (String::new(), String::new());
        for (own_id, format) in (164..).zip(STYLES) {
            codes += &format!(r#"<numFmt numFmtId="{own_id}" formatCode="{}"/>"#, format.trim_start_matches('#'));
            styles += &format!(r#"<xf numFmtId="{}"/>"#, format.parse().unwrap_or(own_id));
        }
        let strings = "<si><t>Wisp</t></si><si/><si><r><rPr><b/></rPr><t xml:space='preserve'>Big </t></r><r><t>Imp</t></r><rPh><t>x</t></rPh></si>";
        let shared = [
            ("[Content_Types].xml", "<Types></Types>".to_owned()),
            (
                "_rels/.rels",
                format!("<Relationships>{}</Relationships>", link("a", "officeDocument", "xl/workbook.xml")),
            ),
            ("xl/workbook.xml", format!("<workbook><sheets>{tabs}</sheets></workbook>")),
            ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
            (
                "xl/styles.xml",
                format!("<styleSheet><numFmts>{codes}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"),
            ),
            ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>")),
        ];
        parts.extend(shared.map(|(path, xml)| (path.to_owned(), xml)));
        Self(parts)
    }

    fn sheet(rows: &str) -> Self {
        Self::of(&[("Enemies", rows)])
    }

    fn with(mut self, path: &str, xml: &str) -> Self {
        self.0.retain(|(old, _)| old != path);
        self.0.push((path.to_owned(), xml.to_owned()));
        self
    }

    /// Puts `xml` before the last `mark` in a part.
    fn inserting(mut self, path: &str, mark: &str, xml: &str) -> Self {
        let (_, text) = self.0.iter_mut().find(|(name, _)| name == path).unwrap();
        text.insert_str(text.rfind(mark).unwrap(), xml);
        self
    }

    fn zipped(&self, method: CompressionMethod) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, xml) in &self.0 {
            zip.start_file(path, SimpleFileOptions::DEFAULT.compression_method(method)).unwrap();
            zip.write_all(xml.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    fn bytes(&self) -> Vec<u8> {
        self.zipped(CompressionMethod::Stored)
    }

    fn read(&self) -> Result<Table, TableRefusal> {
        read(&self.bytes(), &Options::default())
    }

    fn save(&self, patch: &Patch) -> Saved {
        save_back(&self.bytes(), &Options::default(), patch, false).unwrap()
    }
}

/// Rows are divided by ` / ` and cells by `|`. A cell is a number, a text (`'` forces one), or the rest of its XML from
/// the attributes on (anything with a `>`). `@3` at its end gives it a style.
fn rows_xml(rows: &str) -> String {
    let mut xml = String::new();
    for (line, row) in (1..).zip(rows.split(" / ")).filter(|(_, row)| !row.is_empty()) {
        xml += &format!(r#"<row r="{line}">"#);
        for (column, cell) in row.split('|').enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let (cell, style) =
                cell.split_once('@').map_or((cell, String::new()), |(cell, id)| (cell, format!(r#" s="{id}""#)));
            let rest = match cell {
                "" => ">".to_owned(),
                _ if cell.starts_with('<') => format!(">{cell}"),
                _ if cell.contains('>') => format!(" {cell}"),
                _ if cell.parse::<f64>().is_ok() => format!("><v>{cell}</v>"),
                _ => format!(r#" t="inlineStr"><is><t>{}</t></is>"#, cell.trim_start_matches('\'')),
            };
            xml += &format!(r#"<c r="{}{line}"{style}{rest}</c>"#, letters(column));
        }
        xml += "</row>";
    }
    xml
}

/// The names and the rows of data, laid out as for [`rows_xml`].
fn outline(table: &Table) -> String {
    let names: Vec<&str> = table.columns.iter().map(|column| column.name.as_deref().unwrap_or("_")).collect();
    [names.join("|")]
        .into_iter()
        .chain(table.rows.iter().map(|row| row.cells.join("|")))
        .collect::<Vec<_>>()
        .join(" / ")
}

fn numbers(table: &Table, column: usize) -> Vec<Result<Option<f64>, Unreadable>> {
    table.rows.iter().map(|row| table.columns[column].number(&row.cells[column])).collect()
}

fn reread(saved: &Saved) -> Table {
    read(&saved.bytes, &Options::default()).unwrap()
}

fn part(bytes: &[u8], path: &str) -> String {
    Package::open(bytes).unwrap().text(path).unwrap()
}

#[track_caller]
fn assert_has(saved: &Saved, path: &str, xml: &str) {
    let text = part(&saved.bytes, path);
    assert!(text.contains(xml), "{xml}\nis not in\n{text}");
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}
