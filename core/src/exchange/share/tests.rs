use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::editor::{Edit, Editor};
use crate::param::{Kind, Path};
use crate::testing::{path, quick, sample, with};

fn view() -> View {
    let replay = Replayed { player: "expert".into(), runs: 200, run: 17, playhead: 312.5 };
    View {
        page: "spawn".into(),
        selected: "spawn.enemies.warden".into(),
        seed: 77,
        settings: "tab=Events".into(),
        replay: Some(replay),
    }
}

fn tuned() -> Project {
    with(&sample(), json!({"name": "별똥 <b>", "spawn.director.interval": 2.5, "spawn.enemies.light_fighter.hp": 31}))
}

#[test]
fn a_days_tuning_of_the_sample_fits_a_chat_message() {
    let (project, mut numbers) = (sample(), Vec::new());
    project.root().walk(&mut Path::default(), &mut |path, cursor| {
        if let (Kind::Number(number), Some(value)) = (&cursor.param.kind, cursor.number()) {
            numbers.push(Edit::number(path.clone(), crate::math::tidy(value + number.step)));
        }
    });
    let mut editor = Editor::new(project);
    let made = numbers.iter().step_by(numbers.len() / 60).filter(|edit| editor.apply(edit).is_ok()).count();
    editor.apply(&Edit::Remove(path(editor.project(), "spawn.enemies.light_fighter"))).unwrap();
    let link = write(editor.project(), &view()).unwrap();

    assert!(made >= 50 && link.len() < 1900, "{made} edits, {} letters", link.len());
    assert_eq!(read(&link), Ok((Project::clone(editor.project()), view())));
    assert!(write(&sample(), &view()).unwrap().len() < 250);
}

#[test]
fn another_project_goes_without_the_ties_to_its_files() {
    let own = json!({"name": "=1+1", "curves": [{"id": "xp"}]});
    let project = with(&Project::empty(), own);
    let tied = with(&project, json!({"sources": [{"destination": "roster", "file": "secret.csv", "token": "a"}]}));

    assert_eq!(read(&write(&tied, &View::default()).unwrap()), Ok((project, View::default())));
}

#[test]
fn a_link_that_is_cut_anywhere_is_damaged_and_one_in_a_sentence_is_not() {
    let link = write(&tuned(), &view()).unwrap();
    for length in 0..link.len() {
        assert_eq!(read(&link[..length]), Err(LinkRefusal::Damaged), "{length}");
        assert_eq!(read(&format!("{}z", &link[..length.min(link.len() - 2)])), Err(LinkRefusal::Damaged), "{length}");
    }
    assert_eq!(read(&format!("{link}).")), Ok((tuned(), view())));
}

#[test]
fn too_much_is_refused_whether_it_is_inflated_or_copied() {
    let head = |sample| Head { sample, view: view() };
    let inflating = pack(&head(None), &vec![b' '; 6 << 20]).unwrap();
    // Each pair of steps copies 16,383 bytes and goes back.
    let steps = [0, 0, 0xff, 0x7f, 0, 0xfd, 0xff, 0x01, 0].repeat(400);
    let copying = pack(&head(Some(fingerprint(SAMPLES[0].as_bytes()))), &steps).unwrap();

    assert!(inflating.len() < 10_000 && copying.len() < 300);
    assert_eq!([read(&inflating), read(&copying)], [Err(LinkRefusal::TooLarge), Err(LinkRefusal::TooLarge)]);
    assert_eq!(read(&pack(&head(Some("00000000".into())), &[]).unwrap()), Err(LinkRefusal::Newer));
    assert_eq!(read("2.anything"), Err(LinkRefusal::Newer));

    let large = Project::open(json!({"format": 1, "notes": "x".repeat(MAX_BYTES)}).to_string().as_bytes()).unwrap();
    assert_eq!(write(&large, &view()), None);
}

proptest! {
    #![proptest_config(quick(48))]

    #[test]
    fn a_changed_letter_never_gives_another_project(at in any::<prop::sample::Index>(), letter in "[ -~é]") {
        let mut link = write(&with(&Project::empty(), json!({"name": "Tide"})), &view()).unwrap();
        let (whole, at) = (read(&link), at.index(link.len()));
        link.replace_range(at..=at, &letter);
        prop_assert!(read(&link).is_err() || read(&link) == whole);
    }
}
