//! Tables with one row for each entity and stat.

use super::Value::{Blank, Number};
use super::*;
use crate::exchange::import::read_unaided;

const LONG: &str = "unit,tier,stat,value,note\nImp,1,hp,5.0,a\nBat,2,hp,2.0,\nImp,1,speed,1.5,b\nOrc,3,hp,9.0,\n";

fn pivoting() -> Options {
    Options { pivot: true, ..Options::default() }
}

fn save(text: &str, patch: &Patch) -> (String, Saved) {
    let saved = save_back(text.as_bytes(), &pivoting(), patch, false).unwrap();
    (String::from_utf8(saved.bytes.clone()).unwrap(), saved)
}

#[test]
fn a_long_table_gets_a_column_for_each_stat() {
    for (text, expected, lines) in [
        (LONG, "unit|tier|hp|speed / Imp|1|5.0|1.5 / Bat|2|2.0| / Orc|3|9.0|", vec![2, 3, 5]),
        ("이름,능력치,값\n늑대,체력,5\n,속도,1\n용,체력,9", "이름|체력|속도 / 늑대|5|1 / 용|9|", vec![2, 4]),
        (
            "no,unit,level,stat,value\n1,Imp,1,hp,5\n2,Imp,1,mp,3\n3,Imp,2,hp,6",
            "unit|level|hp|mp / Imp|1|5|3 / Imp|2|6|",
            vec![2, 4],
        ),
        (
            "name,stat,unit,value\nImp,hp,pt,5\nImp,delay,s,1\nBat,hp,pt,2",
            "name|hp|delay / Imp|5|1 / Bat|2|",
            vec![2, 4],
        ),
        ("Imp,hp,5\nImp,mp,1\nBat,hp,2\nBat,mp,0", "_|hp|mp / Imp|5|1 / Bat|2|0", vec![1, 3]),
        (r#"[{"id":"a","stat":"hp","value":5},{"id":"a","stat":"mp","value":1}]"#, "id|hp|mp / a|5|1", vec![1]),
    ] {
        let pivoted = read(text.as_bytes(), &pivoting()).unwrap();
        assert_eq!((table(text).pivot, pivoted.pivot), (Pivot::Offered, Pivot::Done), "{text}");
        assert_eq!((outline(&pivoted).as_str(), pivoted.rows.iter().map(|row| row.line).collect()), (expected, lines));
    }
}

#[test]
fn stats_may_go_by_numbers() {
    let file = "unit_id,stat_id,base,bonus\n1,1,11,0\n1,2,12,1\n2,1,21,1\n2,2,22,0\n3,1,31,0\n3,2,32,1\n";
    let pivoted = read_unaided(file.as_bytes(), &mut Options::default()).unwrap();
    assert_eq!(outline(&pivoted), "unit_id|stat_id 1|stat_id 2 / 1|11|12 / 2|21|22 / 3|31|32");
    let patch = Patch { added: vec![vec![Number(4.0), Blank, Number(42.0)]], ..set(4, 2, Number(9.0)) };
    assert_eq!(save(file, &patch).0, file.replace("22", "9") + "4,2,42,\n");
    assert_eq!(table(&file.replace("stat_id", "level")).pivot, Pivot::None);
}

#[test]
fn other_tables_are_left_alone() {
    for text in [
        "name,tier,hp\nImp,Light,5\nBat,Light,2\nOrc,Heavy,9",
        "name,stat,value\nRing,hp,5\nCoat,hp,2",
        "unit,stat,value\nImp,hp,5\nImp,mp,1\nImp,hp,6",
    ] {
        let read = read(text.as_bytes(), &pivoting()).unwrap();
        assert_eq!((read.pivot, read), (Pivot::None, table(text)));
    }
}

#[test]
fn an_answer_for_one_stat_holds_for_all() {
    let text = b"unit\tstat\tvalue\nImp\thp\t1,250\nImp\tmp\t2,500";
    assert_eq!(read(text, &pivoting()).unwrap().columns[1].ambiguous.as_deref(), Some("1,250"));
    let options = Options { answers: vec![(1, Decimal::Comma, Clock::AsWritten)], ..pivoting() };
    assert_eq!(read(text, &options).unwrap().columns[2].number("2,500"), Ok(Some(2.5)));
}

#[test]
fn a_change_goes_to_the_rows_that_hold_it() {
    let cells = vec![(2, 0, text("Elf")), (2, 3, Number(2.0)), (3, 3, Number(3.0)), (5, 3, Blank)];
    let (after, saved) = save(LONG, &Patch { cells, ..Patch::default() });
    assert_eq!(after, LONG.replace("Imp", "Elf").replace("1.5", "2.0") + "Bat,2,speed,3.0,\n");

    let changes: Vec<_> = saved.changes.iter().map(|change| (change.line, change.column, &*change.after)).collect();
    assert_eq!(changes, [(2, 0, "Elf"), (2, 3, "2.0"), (3, 3, "3.0")]);
    assert_eq!(save(LONG, &Patch::default()).0, LONG);
}

#[test]
fn entities_and_stats_come_and_go() {
    let added = vec![vec![text("Elf"), Number(4.0), Number(6.0), Number(1.0)], vec![text("Elk")]];
    let patch = Patch { columns: vec!["mp".into()], removed: vec![2], added, ..set(3, 4, Number(7.0)) };
    let (after, saved) = save(LONG, &patch);
    let rows = "Bat,2,hp,2.0,\nOrc,3,hp,9.0,\nBat,2,mp,7.0,\nElf,4,hp,6.0,\nElf,4,speed,1.0,\nElk,,hp,,\n";
    assert_eq!((after, saved.lines), (format!("unit,tier,stat,value,note\n{rows}"), vec![2, 3, 5, 7]));
}

#[test]
fn a_refusal_names_the_pivoted_cell() {
    let options = Options { encoding: Some("windows-1252".into()), ..pivoting() };
    for (line, reported) in [(2, Some(2)), (3, None)] {
        let refusal = PatchRefusal::Unencodable { character: '늑', line: reported, column: 3 };
        assert_eq!(save_back(LONG.as_bytes(), &options, &set(line, 3, text("늑")), false), Err(refusal));
    }
}
