//! Playtests' logs, as games write them and as people save them.

use ballast_core::exchange::presence_log::{LogRefusal, read_log};
use ballast_core::exchange::table::TableRefusal;

use crate::dice;

fn read(text: &str) -> Result<Vec<(f64, f64)>, LogRefusal> {
    read_log(text.as_bytes(), 840.0).map(|log| log.points)
}

#[test]
fn a_log_is_read_however_it_was_saved() {
    let want = vec![(0.0, 0.0), (30.0, 12.5), (570.0, 48.0)];
    for text in [
        "time,presence\n0,0\n30,12.5\n570,48\n",
        "0,0\n30,12.5\n570,48",
        "Presence;Time\r\n0;0\r\n12,5;30\r\n48;570\r\n",
        "frame\ttarget presence\tpresence\talive\ttime (s)\n1\t50\t0\t0\t0\n2\t60\t12.5\t1\t30\n3\t70\t48\t4\t570",
        "Playtest 3\n\ntime,presence,note\n0:00,0,start\n0:30,12.5,\n9:30,48,boss",
        "time,presence\n14:00,0\n13:30,12.5\n4:30,48",
        "time,presence\n14:00:00,0\n13:30:00,12.5\n4:30:00,48",
        "time_ms,presence\n0,0\n30000,12.5\n570000,48",
        "경과 시간(분),존재 점수,체력\n0,0,100\n0.5,12.5,90\n9.5,48,70",
        "남은시간,존재감\n840,0\n810,12.5\n270,48",
        "time,presence\n0,-0.0000001\n30,12.5\n30,13\n100,\n570,48\n841,50\n842",
        r#"[{"t": 0, "presence": 0}, {"t": 30, "presence": 12.5}, {"t": 570, "presence": 48}]"#,
    ] {
        assert_eq!(read(text).as_ref(), Ok(&want), "{text}");
    }

    let korean = "시간,존재 점수,비고\n0:00,0,시작\n0:30,12.5,\n9:30,48,보스 등장\n";
    let wide: Vec<u8> = format!("\u{feff}{korean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [encoding_rs::EUC_KR.encode(korean).0.into_owned(), wide] {
        assert_eq!(read_log(&bytes, 840.0).unwrap().points, want);
    }
}

#[test]
fn mistakes_are_named_with_their_line() {
    for (text, error) in [
        ("", LogRefusal::Table(TableRefusal::Empty)),
        ("time,presence\n1,5\n", LogRefusal::TooFew),
        ("a,b,presence\n1,2,3\n4,5,6", LogRefusal::NoTime),
        ("time,hp,alive\n1,2,3\n4,5,6", LogRefusal::NoPresence),
        ("time,presence\n1,5\n2,many\n3,7", LogRefusal::NotANumber { line: 3, text: "many".into() }),
        ("time,presence\n1,5\n2,6\n3,-7", LogRefusal::PresenceOutOfRange { line: 4 }),
        ("time,presence\n1,5\n2,6\n2,5,6\n3,7\n4,8", LogRefusal::Ragged { line: 4 }),
        ("time,presence\n1,5\n2,6\n3,7\n0,0\n1,4", LogRefusal::OutOfOrder { line: 5 }),
        ("time,presence\n0,5\n1000,6\n2000,7", LogRefusal::OutsideRun { line: 3, duration: 840.0 }),
    ] {
        assert_eq!(read(text), Err(error), "{text}");
    }
}

#[test]
fn a_log_of_every_frame_is_thinned_evenly() {
    let rows: String = (0..50_400).map(|frame| format!("{:.4},{}\n", f64::from(frame) / 60.0, frame % 7)).collect();
    let points = read(&format!("time,presence\n{rows}")).unwrap();
    assert_eq!((points.len(), points[1], points[8399].0), (8400, (0.1, 6.0), 839.9));
}

#[test]
fn whatever_is_read_rises_and_lies_within_the_run() {
    let cells = ["0", "1", "2", "3.5", "9:30", "840", "1e308", "-1", "", "x", "1,250", "14:00:00", "NaN"];
    let mut accepted = 0;
    for case in 0..2000 {
        let mut dice = dice(case);
        let header = dice.pick(&["", "time;presence\n", "minutes;presence\n", "remaining;presence\n"]);
        let rows: String =
            (0..dice.pick(&[2, 3])).map(|_| format!("{};{}\n", dice.pick(&cells), dice.pick(&cells))).collect();
        let Ok(points) = read(&format!("{header}{rows}")) else { continue };

        assert!(points.is_sorted_by(|before, after| before.0 < after.0), "{header}{rows}");
        assert!(points.iter().all(|(time, presence)| (0.0..=840.0).contains(time) && (0.0..=1e18).contains(presence)));
        accepted += 1;
    }
    assert!(accepted > 50, "{accepted}");
}
