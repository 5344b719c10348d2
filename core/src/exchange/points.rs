//! One or two columns of numbers, pasted from a spreadsheet or typed.

use super::table::{Decimal, Row, parse_number, split_tsv};
use crate::curve::{GREATEST, Points, PointsRefusal};

const MOST_POINTS: usize = 10_000;

/// Reads columns of x and y, or one of y with x = 1, 2, 3…
///
/// A first row without numbers is a header. Blank rows and columns are skipped, and rows in wholly falling x are
/// reversed. A number such as `1,250` takes its decimal mark from the others in its column, or else in the text.
pub fn read_points(text: &str) -> Result<Points, PointsRefusal> {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let rows = rows(&text);

    let has_header = rows.first().is_some_and(|row| row.cells.iter().all(|cell| parse_number(cell).is_none()));
    let (header, body) = rows.split_at(usize::from(has_header));
    if body.len() > MOST_POINTS {
        return Err(PointsRefusal::TooMany { most: MOST_POINTS });
    }

    let filled = body.iter().flat_map(|row| (0..row.cells.len()).filter(|column| !row.cell(*column).is_empty()));
    let columns = Vec::from_iter(filled.collect::<std::collections::BTreeSet<usize>>());
    let (x_column, y_column) = match columns[..] {
        [] => return Err(PointsRefusal::TooFew),
        [y] => (None, y),
        [x, y] => (Some(x), y),
        _ => return Err(PointsRefusal::TooManyColumns { count: columns.len() }),
    };

    // Spreadsheets separate by semicolons where the comma is the decimal mark.
    let usual = (text.contains(';') && text.contains(',')).then_some(Decimal::Comma);
    let marks = |column| body.iter().filter_map(move |row| decimal_mark(row.cell(column)));
    let shared = columns.iter().flat_map(|column| marks(*column)).next().or(usual);
    let (x_mark, y_mark) = (x_column.and_then(|x| marks(x).next()).or(shared), marks(y_column).next().or(shared));

    let mut points = Vec::with_capacity(body.len());
    for (row, position) in body.iter().zip(1_u32..) {
        let x = x_column.map_or(Ok(f64::from(position)), |column| number(row, column, x_mark))?;
        points.push((x, number(row, y_column, y_mark)?));
    }

    let &[first, .., last] = &points[..] else { return Err(PointsRefusal::TooFew) };
    let falls = last.0 < first.0 && points[1].0 < first.0;
    let is_wrong = |pair: &[(f64, f64)]| if falls { pair[1].0 >= pair[0].0 } else { pair[1].0 <= pair[0].0 };
    if let Some(index) = points.windows(2).position(is_wrong) {
        return Err(PointsRefusal::OutOfOrder { line: body[index + 1].line });
    }
    if falls {
        points.reverse();
    }

    let name = header.first().and_then(|row| row.cells.get(y_column..)).map(|words| words.join(" ").trim().to_owned());
    Ok(Points { name: name.filter(|name| !name.is_empty()), points })
}

/// Those that are not blank, up to one more than a header and the most points make.
fn rows(text: &str) -> Vec<Row> {
    let cells: Box<dyn Iterator<Item = Vec<String>>> = if text.contains('\t') {
        Box::new(split_tsv(text).into_iter())
    } else {
        let separator = separator(text);
        Box::new(text.lines().map(move |line| split(line, separator)))
    };
    let trimmed = cells.map(|cells| cells.iter().map(|cell| cell.trim().to_owned()).collect());
    let rows = trimmed.zip(1..).map(|(cells, line)| Row { line, cells });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).take(MOST_POINTS + 2).collect()
}

/// What separates the cells of a text without tabs. `None` means one column.
fn separator(text: &str) -> Option<&'static str> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(MOST_POINTS + 2).collect();
    let is_header =
        |line: &str| line.split([',', ';', ' ', '"']).next().is_some_and(|cell| parse_number(cell).is_none());
    let (header, body) = lines.split_at(usize::from(lines.len() > 1 && is_header(lines[0])));
    let all_split = |separator| body.iter().all(|line| split(line, Some(separator)).len() > 1);
    let all_numbers =
        |separator| body.iter().flat_map(|line| split(line, Some(separator))).all(|cell| parse_number(&cell).is_some());
    let is_one_column = body.iter().all(|line| parse_number(line.trim_matches('"')).is_some());

    if body.iter().any(|line| line.contains(';')) {
        Some(";")
    } else if all_split(", ") {
        Some(", ")
    } else if all_split(" ") && all_numbers(" ") {
        Some(" ")
    } else if is_one_column {
        let has_two_names = header.iter().any(|line| split(line, Some(",")).len() > 1);
        (all_split(",") && (has_two_names || !commas_are_in_numbers(body))).then_some(",")
    } else {
        let count = |separator| body.iter().filter(|line| split(line, Some(separator)).len() > 1).count();
        [" ", ","].into_iter().filter(|separator| 2 * count(separator) >= body.len()).max_by_key(|each| count(each))
    }
}

/// Lines such as `1,250` read both ways. They are pairs unless that gives a y such as `050`, or an x that is out of
/// order where thousands would explain it, or an x that often repeats.
fn commas_are_in_numbers(lines: &[&str]) -> bool {
    let halves: Vec<(&str, &str)> = lines.iter().filter_map(|line| line.split_once(',')).collect();
    let is_padded = |y: &str| matches!(y.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let xs: Vec<Option<f64>> = halves.iter().map(|(x, _)| parse_number(x)).collect();

    let is_ordered = xs.is_sorted_by(|left, right| left < right) || xs.is_sorted_by(|left, right| left > right);
    let is_grouped = lines.iter().all(|line| decimal_mark(line) != Some(Decimal::Comma));
    let repeats = xs.windows(2).filter(|pair| pair[0] == pair[1]).count();
    halves.iter().any(|(_, y)| is_padded(y)) || (!is_ordered && (is_grouped || 3 * repeats > xs.len()))
}

/// Splits outside quotes, and drops them. A run of spaces is one separator.
fn split(line: &str, separator: Option<&str>) -> Vec<String> {
    let mut cells = Vec::new();
    let mut cell = String::new();
    for (index, part) in line.split('"').enumerate() {
        let Some(separator) = separator.filter(|_| index % 2 == 0) else {
            cell.push_str(part);
            continue;
        };
        for (position, piece) in part.split(separator).enumerate() {
            if position > 0 {
                cells.push(std::mem::take(&mut cell));
            }
            cell.push_str(piece);
        }
    }
    cells.push(cell);
    cells.retain(|cell| separator != Some(" ") || !cell.is_empty());
    cells
}

/// The decimal mark that a cell proves, which `1,250` and `1.250` do not.
fn decimal_mark(cell: &str) -> Option<Decimal> {
    let (before, rest) = cell.split_at(cell.rfind(['.', ','])?);
    let (mark, this, other) = if rest.starts_with(',') {
        (',', Decimal::Comma, Decimal::Point)
    } else {
        ('.', Decimal::Point, Decimal::Comma)
    };
    if before.contains(mark) {
        return Some(other);
    }

    let whole = before.trim_start_matches(|character: char| !character.is_ascii_digit());
    let is_group = matches!(whole.as_bytes(), [b'1'..=b'9', more @ ..] if more.len() < 3)
        && whole.bytes().all(|byte| byte.is_ascii_digit())
        && rest.bytes().skip(1).take_while(u8::is_ascii_digit).count() == 3;
    (!is_group).then_some(this)
}

fn number(row: &Row, column: usize, mark: Option<Decimal>) -> Result<f64, PointsRefusal> {
    let text = row.cell(column);
    let swap = |character| match character {
        ',' => '.',
        '.' => ',',
        other => other,
    };
    let value = match decimal_mark(text).or(mark) {
        Some(Decimal::Comma) => parse_number(&text.chars().map(swap).collect::<String>()),
        _ => parse_number(text),
    };
    value
        .filter(|value| value.abs() <= GREATEST)
        .ok_or_else(|| PointsRefusal::NotANumber { line: row.line, text: text.to_owned() })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::curve::{Rounding, Tabulation};
    use crate::testing::quick;

    #[test]
    fn columns_are_read_as_people_write_them() {
        let cases = [
            ("1\t100\r\n\r\n2\t1,250\r\n", [(1.0, 100.0), (2.0, 1250.0)]),
            ("1\t0,25\n2\t1,250", [(1.0, 0.25), (2.0, 1.25)]),
            ("0,5\t1.250\n1\t2.500", [(0.5, 1250.0), (1.0, 2500.0)]),
            ("\t9:30\t5\t\n\t0:00\t1\t", [(0.0, 1.0), (570.0, 5.0)]),
            ("1;1,250\n2;2", [(1.0, 1.25), (2.0, 2.0)]),
            ("1,100\n2,250", [(1.0, 100.0), (2.0, 250.0)]),
            ("0,0.5\n1,-2", [(0.0, 0.5), (1.0, -2.0)]),
            ("1,\"1,250\"\n2,7", [(1.0, 1250.0), (2.0, 7.0)]),
            ("1, 900\n2, 1,250", [(1.0, 900.0), (2.0, 1250.0)]),
            (" 1   0,25\n10  0,5", [(1.0, 0.25), (10.0, 0.5)]),
            ("900\n1,250", [(1.0, 900.0), (2.0, 1250.0)]),
            ("1,000\n2,500", [(1.0, 1000.0), (2.0, 2500.0)]),
            ("0,25\n0,5", [(1.0, 0.25), (2.0, 0.5)]),
        ];
        for (text, points) in cases {
            assert_eq!(read_points(text), Ok(Points { name: None, points: points.to_vec() }), "{text:?}");
        }
    }

    #[test]
    fn pasted_values_are_the_rows_of_their_curves_table() {
        let steep = "Level\tXP\n1\t0\n2\t300\n3\t900\n4\t2700\n5\t355000".to_owned();
        let long = (0..10_000_u64).map(|level| format!("{level}\t{}\n", level.pow(3) % 9973)).collect();
        for (text, step) in [(steep, 1.0), (long, 1.0), ("0.1\t5\n0.4\t-2.25\n0.7\t123456789.5".into(), 0.3)] {
            let points = read_points(&text).unwrap();
            let curve = points.curve().unwrap();
            let rows = curve.values(Tabulation::new(curve.x_range(), points.step(), Rounding::None)).rows;

            assert_eq!(points.step(), Some(step));
            assert_eq!(Vec::from_iter(rows.iter().map(|row| (row.x, row.value))), points.points);
        }
        assert_eq!(read_points("1\t5\n2\t6\n9\t7").unwrap().step(), None);
    }

    #[test]
    fn the_header_names_y() {
        let texts =
            ["Level\tTotal XP\n1\t5\n2\t6", "Level,Total XP\n1,5\n2,6", "Level Total XP\n1 5\n2 6", "Total XP\n5\n6"];
        for text in texts {
            let points = Points { name: Some("Total XP".to_owned()), points: vec![(1.0, 5.0), (2.0, 6.0)] };
            assert_eq!(read_points(text), Ok(points), "{text:?}");
        }
    }

    #[test]
    fn mistakes_are_named() {
        let not_a_number = |line, text: &str| PointsRefusal::NotANumber { line, text: text.to_owned() };
        let cases = [
            ("", PointsRefusal::TooFew),
            ("x\ty\n1\t2", PointsRefusal::TooFew),
            (&"7\n".repeat(10_001), PointsRefusal::TooMany { most: 10_000 }),
            ("1,2,3\n4,5,6", PointsRefusal::TooManyColumns { count: 3 }),
            ("1\t2\n\n2\tten", not_a_number(3, "ten")),
            ("1\t2\n2\t1e308", not_a_number(2, "1e308")),
            ("1\tten\n2\t3\n3\t4", not_a_number(1, "ten")),
            ("1\t2\n2\t\n3\t4", not_a_number(2, "")),
            ("1,10\n3,20\n2,30", PointsRefusal::OutOfOrder { line: 3 }),
            ("1\t2\n1\t3", PointsRefusal::OutOfOrder { line: 2 }),
        ];
        for (text, error) in cases {
            assert_eq!(read_points(text), Err(error), "{text:?}");
        }
    }

    proptest! {
        #![proptest_config(quick(500))]

        #[test]
        fn whatever_is_read_is_finite_and_rises(text in "[0-9]{0,2}([-,.;: \t\n\n\"e만][0-9]{0,3}){0,8}") {
            if let Ok(Points { points, .. }) = read_points(&text) {
                prop_assert!(points.is_sorted_by(|left, right| left.0 < right.0));
                prop_assert!(points.iter().all(|(x, y)| x.is_finite() && y.is_finite()));
            }
        }
    }
}
