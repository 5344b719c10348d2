//! What must hold for any input.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

const ROWS: &str = concat!(
    r#"Title / name|hp|chance|start|day / t="s"><v>2</v>|"#,
    r#"<f t="shared" si="0" ref="B3:B4">A3+$C$1</f><v>1.5</v>|0.5@1|0.5@2|45580@13 / Imp|"#,
    r#"<f t="shared" si="0"/><v>2</v>|<f t="array" ref="C4:D4">X</f><v>1</v>|0.1@3|"#,
    r#"t="d"><v>2024-10-15T01:02:03</v>@9 / Elf|0,25|7@7|0.2@4|3@11"#,
);

/// Pieces that steer the parser into its branches, which random bytes would hardly reach.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "", "0", "1", "9", "-", ".", "e308", "99999999999999999999", "A", "XFD", "$", ":", "'", "\"", "[", "]", "<",
    ">", "/", "&", "&#0;", "_x", "_xD800_", "분", "\u{FEFF}", "%", "h", "m", "s", "T", "<row/>", "<c/>",
    "<v>1</v>", "<f/>", "<si/>",
];

/// Whatever is read can be saved, or is refused.
fn check_contract(bytes: &[u8]) {
    let Ok(table) = read(bytes, &Options::default()) else { return };
    assert!(table.rows.iter().all(|row| row.cells.len() == table.columns.len()));
    assert!(table.formulas.is_sorted());

    let cells = table
        .rows
        .iter()
        .flat_map(|row| (0..table.columns.len().min(9)).map(|column| (row.line, column, Value::Number(90.5))));
    let patch = Patch {
        originals: Vec::new(),
        columns: vec!["cost".into()],
        cells: cells.skip(table.columns.len().min(9)).collect(),
        removed: table.rows.iter().map(|row| row.line).take(1).collect(),
        added: vec![vec![text("Orc"); table.columns.len() + 1]],
    };
    if let Ok(saved) = save_back(bytes, &Options::default(), &patch, false) {
        assert_ne!(read(&saved.bytes, &Options::default()), Err(TableRefusal::Damaged));
    }
}

fn hundredths() -> impl Strategy<Value = f64> {
    (-100_000..100_000).prop_map(|count| f64::from(count) / 100.0)
}

/// For the columns name, hp, chance, start and end.
fn any_row() -> impl Strategy<Value = Vec<Value>> {
    let name = vec(select(PIECES), 0..6).prop_map(|pieces| Value::Text(format!("x{}x", pieces.concat())));
    let number = |value: f64| Value::Number(value);
    let hp = prop::option::of(hundredths()).prop_map(|hp| hp.map_or(Value::Blank, |hp| Value::Number(hp * 1.5)));
    (name, hp, hundredths(), 0..9_000, hundredths()).prop_map(move |(name, hp, chance, start, end)| {
        vec![name, hp, number(chance), number(f64::from(start)), number(end.abs())]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_damage_to_the_archive_makes_a_panic(damage in vec((any::<Index>(), any::<u8>()), 1..4)) {
        let mut bytes = Parts::sheet(ROWS).zipped(CompressionMethod::Deflated);
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        check_contract(&bytes);
    }

    #[test]
    fn no_damage_to_the_xml_makes_a_panic(
        damage in vec((0..14_usize, any::<Index>(), 0..3_usize, select(PIECES)), 1..3),
    ) {
        let ranges = r#"<autoFilter ref="A2:E5"/><mergeCells><mergeCell ref="A4:A5"/></mergeCells>"#;
        let mut parts = Parts::sheet(ROWS).inserting(SHEET, "</worksheet>", ranges);
        for (part, place, length, piece) in damage {
            // The sheet is the first part, and gets half of the damage.
            let xml = &mut parts.0[part.saturating_sub(7)].1;
            let start = place.index(xml.len());
            if xml.get(start..start + length).is_some() {
                xml.replace_range(start..start + length, piece);
            }
        }
        check_contract(&parts.bytes());
    }

    #[test]
    fn what_is_written_reads_back(changed in any_row(), added in vec(any_row(), 0..3), removes in any::<bool>()) {
        let parts = Parts::sheet("name|hp|chance|start|end / Bat|1|0.5@1|0.5@2|0.01@3 / Imp||0.25@1|0.25@2|0.02@3");
        let cells = changed.iter().enumerate().map(|(column, value)| (3, column, value.clone())).collect();
        let removed = if removes { vec![2] } else { vec![] };
        let saved = parts.save(&Patch { originals: Vec::new(), columns: vec![], cells, removed, added: added.clone() });

        let table = reread(&saved);
        prop_assert_eq!(table.rows.iter().map(|row| row.line).collect::<Vec<_>>(), saved.lines);
        for (row, values) in table.rows[usize::from(!removes)..].iter().zip([changed].iter().chain(&added)) {
            for ((cell, column), value) in row.cells.iter().zip(&table.columns).zip(values) {
                match value {
                    Value::Text(text) => prop_assert_eq!(cell, text),
                    Value::Blank => prop_assert_eq!(cell, ""),
                    Value::Number(value) => {
                        prop_assert_eq!(column.number(cell), Ok(Some(number::without_noise(*value))));
                    }
                }
            }
        }
    }
}
