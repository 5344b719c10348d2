//! What must hold for any input.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

/// Pieces that steer the reader into its branches, which random bytes would hardly reach.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    ",", ",", ",", ";", "\t", "\n", "\n", "\n", "\r", "\"", "'", " ", "#", "##var", "sep=", "-", "---", "=", ".", ":",
    "/", "%", "0", "1", "00", "250", "e", "1e308", "name", "int", "Total", "Wisp", "분", "억", "천", "１", "\u{301}", "\0",
];

pub(super) fn table_like_text() -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..50).prop_map(|pieces| pieces.concat())
}

pub(super) fn any_options() -> impl Strategy<Value = Options> {
    let encoding = select(encodings()).prop_map(str::to_owned);
    let separator = select(&[',', '"', '\n', '\r', ' ', '분'][..]);
    let header = (0..6_usize).prop_map(Header::Line);
    (prop::option::weighted(0.1, encoding), prop::option::weighted(0.2, separator), prop::option::weighted(0.2, header))
        .prop_map(|(encoding, separator, header)| Options { encoding, separator, header, ..Options::default() })
}

fn check_contract(bytes: &[u8], options: &Options) {
    let Ok(table) = read(bytes, options) else { return };
    for row in &table.rows {
        assert_eq!(row.cells.len(), table.columns.len());
        for (column, cell) in table.columns.iter().zip(&row.cells) {
            assert!(column.number(cell).ok().flatten().is_none_or(f64::is_finite));
        }
    }

    let mut lines: Vec<usize> = table.rows.iter().map(|row| row.line).collect();
    lines.extend(table.set_aside.iter().map(|aside| aside.line));
    lines.sort_unstable();
    let expected = (1..).filter(|line| table.header != Header::Line(*line)).take(lines.len());
    assert_eq!(lines, expected.collect::<Vec<_>>());

    let (encoding, separator, header) = (Some(table.encoding.clone()), Some(table.separator), Some(table.header));
    assert_eq!(read(bytes, &Options { encoding, separator, header, ..options.clone() }), Ok(table));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..40), options in any_options()) {
        check_contract(&bytes, &options);
    }

    #[test]
    fn every_row_is_accounted_for(text in table_like_text(), options in any_options()) {
        check_contract(text.as_bytes(), &options);
    }

    #[test]
    fn typed_values_are_finite(pieces in vec(select(PIECES), 0..5)) {
        prop_assert!(parse_number(&pieces.concat()).is_none_or(f64::is_finite));
    }

    #[test]
    fn copied_text_pastes_back(rows in vec(vec(vec(select(PIECES), 0..5).prop_map(|pieces| pieces.concat()), 1..4), 0..4)) {
        let cells: Vec<Vec<Value>> = rows.iter().map(|row| row.iter().cloned().map(Value::Text).collect()).collect();
        prop_assert_eq!(split_tsv(&write_delimited(&cells, '\t')), rows);
    }

    #[test]
    fn a_written_table_reads_back(
        rows in vec((vec(select(&PIECES[..PIECES.len() - 2]), 0..6), any::<i32>(), -20..20), 1..6),
        separator in select(&[',', ';', '\t'][..]),
    ) {
        let note = |pieces: &[&str]| pieces.concat().trim().to_owned();
        let value = |digits: i32, exponent: i32| format!("{digits}e{exponent}").parse::<f64>().unwrap();
        let mut cells = vec![["name", "note", "value"].map(|name| Value::Text(name.into())).to_vec()];
        cells.extend(rows.iter().map(|(pieces, digits, exponent)| {
            vec![Value::Text("Wisp".into()), Value::Text(note(pieces)), Value::Number(value(*digits, *exponent))]
        }));

        let table = table(&write_delimited(&cells, separator));
        prop_assert_eq!(table.rows.len(), rows.len());
        for (row, (pieces, digits, exponent)) in table.rows.iter().zip(&rows) {
            prop_assert_eq!(&row.cells[1], &note(pieces));
            prop_assert_eq!(table.columns[2].number(&row.cells[2]), Ok(Some(value(*digits, *exponent))));
        }
    }
}
