//! The sheets as one .xlsx file.

use std::fmt::Write;

use super::SheetKind;
use super::roles::says_suffix;
use super::write::{Cell, Grid};
use crate::exchange::archive;
use crate::exchange::table::{escaped, letters};
use crate::project::Project;

pub(super) const WORKBOOK_ENDING: &str = "-affixes.xlsx";
const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const TYPES: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/// The formats of cells are general, text, and bold text. Number format 49 is text.
const STYLES: &str = concat!(
    r#"<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>"#,
    r#"<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>"#,
    r#"<fills count="2"><fill><patternFill patternType="none"/></fill>"#,
    r#"<fill><patternFill patternType="gray125"/></fill></fills>"#,
    r#"<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>"#,
    r#"<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>"#,
    r#"<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>"#,
    r#"<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>"#,
    r#"<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>"#,
    r#"<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>"#,
);

/// The name and the bytes of a workbook with a tab for each sheet, if there is any. Ranges and text are cells of text in
/// columns of text, so that neither they nor what is typed under them become dates or formulas. The same project gives
/// the same bytes.
pub fn workbook(project: &Project) -> Option<(String, Vec<u8>)> {
    let affixes = project.affixes.as_deref()?;
    let grids = Some(Vec::from_iter(Grid::all(affixes))).filter(|grids| !grids.is_empty())?;
    let each =
        |part: &dyn Fn(usize, &Grid) -> String| (1..).zip(&grids).map(|(id, grid)| part(id, grid)).collect::<String>();

    let types = each(&|id, _| {
        format!(r#"<Override PartName="/xl/worksheets/sheet{id}.xml" ContentType="{TYPES}.worksheet+xml"/>"#)
    });
    let types = format!(
        "<Types xmlns=\"{PACKAGE}/content-types\">\
         <Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>\
         <Override PartName=\"/xl/workbook.xml\" ContentType=\"{TYPES}.sheet.main+xml\"/>\
         <Override PartName=\"/xl/styles.xml\" ContentType=\"{TYPES}.styles+xml\"/>{types}</Types>"
    );
    let tabs = each(&|id, grid| {
        // A pool may say by its name alone that it has suffixes.
        let is_of_suffixes = grid.kind == SheetKind::Pool && says_suffix(&grid.layout.name);
        let name = if is_of_suffixes { "suffixes" } else { grid.kind.usual_name().trim_end_matches(".tsv") };
        format!(r#"<sheet name="{name}" sheetId="{id}" r:id="rId{id}"/>"#)
    });
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="rId{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
    };
    let links = |links: String| format!(r#"<Relationships xmlns="{PACKAGE}/relationships">{links}</Relationships>"#);
    let to_tabs = each(&|id, _| link(id, "worksheet", &format!("worksheets/sheet{id}.xml")));

    let parts = [
        ("[Content_Types].xml", types),
        ("_rels/.rels", links(link(1, "officeDocument", "xl/workbook.xml"))),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>{tabs}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels", links(to_tabs + &link(grids.len() + 1, "styles", "styles.xml"))),
        ("xl/styles.xml", format!(r#"<styleSheet xmlns="{MAIN}">{STYLES}</styleSheet>"#)),
    ];
    let tabs = (1..).zip(&grids).map(|(id, grid)| (format!("xl/worksheets/sheet{id}.xml"), worksheet(grid)));
    let parts = parts.into_iter().map(|(name, xml)| (name.to_owned(), xml)).chain(tabs);
    let declared = |xml| format!("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{xml}").into_bytes();
    Some((
        format!("{}{WORKBOOK_ENDING}", project.file_stem()),
        archive(parts.map(|(name, xml)| (name, declared(xml))))?,
    ))
}

fn worksheet(Grid { rows, header, .. }: &Grid) -> String {
    let mut xml = format!(
        "<worksheet xmlns=\"{MAIN}\"><sheetViews><sheetView workbookViewId=\"0\"><pane ySplit=\"{}\" topLeftCell=\"A{}\" \
         activePane=\"bottomLeft\" state=\"frozen\"/></sheetView></sheetViews><cols>",
        header + 1,
        header + 2,
    );
    for column in 0..rows[*header].len().max(1) {
        let cells = || rows[*header..].iter().filter_map(|row| row.get(column));
        let width = cells().map(|cell| cell.text.chars().count()).max().unwrap_or(0).clamp(6, 40) + 2;
        let style = u8::from(cells().all(|cell| cell.number.is_none()));
        _ = write!(xml, r#"<col min="{0}" max="{0}" width="{width}" style="{style}" customWidth="1"/>"#, column + 1);
    }

    xml += "</cols><sheetData>";
    for (line, row) in (1..).zip(rows) {
        _ = write!(xml, r#"<row r="{line}">"#);
        for (column, Cell { text, number, .. }) in row.iter().enumerate().filter(|(_, cell)| !cell.text.is_empty()) {
            let (place, style) = (format!("{}{line}", letters(column)), 1 + u8::from(line == header + 1));
            _ = match number {
                Some(number) => write!(xml, r#"<c r="{place}"><v>{number}</v></c>"#),
                None => write!(
                    xml,
                    r#"<c r="{place}" s="{style}" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>"#,
                    escaped(text)
                ),
            };
        }
        xml += "</row>";
    }
    xml + "</sheetData></worksheet>"
}
