//! The projects that come with Ballast.

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The files of the present sample, and of each earlier one that was released. Share links name them by their
/// [`fingerprint`], so before the sample is changed its file is copied to `public/samples/released`, and listed here.
pub const SAMPLES: [&str; 1] = [include_str!("../../../public/samples/starfall.ballast.json")];

/// Lines of `English = 한국어`.
const KOREAN_NAMES: &str = include_str!("../../../public/samples/starfall.ko.txt");

/// The present sample's file with Korean names. Share links name it too, so before a release's names or sample are
/// changed, this text joins the released files.
pub fn korean_sample() -> &'static str {
    static FILE: LazyLock<String> = LazyLock::new(|| renamed(SAMPLES[0], &names(KOREAN_NAMES)));
    &FILE
}

fn names(table: &str) -> BTreeMap<&str, &str> {
    table.lines().filter_map(|line| line.split_once(" = ")).collect()
}

/// It changes the file's text, and not a project, so that the result does not depend on how projects are saved. The
/// file has no escaped quotation mark.
fn renamed(file: &str, names: &BTreeMap<&str, &str>) -> String {
    let pieces: Vec<_> = file.split('"').collect();
    let piece = |(index, own): (usize, &&str)| match (&pieces[..index], names.get(own)) {
        // A grade is called by its id.
        ([.., "id", ": "], Some(name)) => format!(r#"{own}", "name": "{name}"#),
        ([.., field, ": "], Some(name)) if *field != "kind" && !field.ends_with("grade") => (*name).to_owned(),
        _ => (*own).to_owned(),
    };
    pieces.iter().enumerate().map(piece).collect::<Vec<_>>().join("\"")
}

/// A short name for a file's content: its CRC-32, in hexadecimal.
pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exchange::share::{self, View};
    use crate::param::Json;
    use crate::project::Project;
    use crate::testing::sample;

    const WORDED: [&str; 6] = ["name", "intent", "note", "currency", "labels", "acknowledged"];

    /// Takes out every name and note, and gives their texts.
    fn take_words(json: &mut Json) -> Vec<String> {
        let mut words = Vec::new();
        match json {
            Json::Array(rows) => words.extend(rows.iter_mut().flat_map(take_words)),
            Json::Object(fields) => {
                for own in WORDED.iter().filter_map(|name| fields.remove(*name)) {
                    let texts = own.as_object().map_or_else(|| vec![&own], |texts| texts.values().collect());
                    words.extend(texts.iter().map(|text| text.as_str().unwrap().to_owned()));
                }
                words.extend(fields.values_mut().flat_map(take_words));
            }
            _ => {}
        }
        words
    }

    #[test]
    fn the_korean_sample_differs_in_all_its_words_and_in_nothing_else() {
        let [mut english, mut korean] = [SAMPLES[0], korean_sample()].map(|file| file.parse::<Json>().unwrap());
        let grades = english["affixes"]["grades"].as_array().unwrap().len();
        let (given, words) = (take_words(&mut english), take_words(&mut korean));

        assert!(english == korean);
        assert_eq!(words.len(), given.len() + grades);
        let is_korean = |text: &&String| text.chars().any(|letter| ('가'..='힣').contains(&letter));
        assert_eq!(words.iter().find(|text| !is_korean(text)), None);
        assert_eq!(names(KOREAN_NAMES).into_values().find(|name| !words.iter().any(|own| own == name)), None);
    }

    #[test]
    fn a_link_to_the_korean_sample_is_as_short_as_one_to_the_english() {
        let project = Project::open(korean_sample().as_bytes()).unwrap();
        let link = share::write(&project, &View::default()).unwrap();
        assert!(link.len() < 250, "{}", link.len());
        assert!(share::read(&link) == Ok((project, View::default())));
    }

    /// Links that people hold name them.
    #[test]
    fn the_samples_keep_their_fingerprints() {
        assert_eq!([SAMPLES[0], korean_sample()].map(|file| fingerprint(file.as_bytes())), ["f773fcde", "bdb6aeba"]);
    }

    /// Otherwise every link would carry the difference in layout.
    #[test]
    fn the_samples_file_is_as_a_save_writes_it() {
        assert!(sample().save() == SAMPLES[0]);
    }

    #[test]
    fn a_fingerprint_is_the_standard_crc() {
        assert_eq!(fingerprint(b"123456789"), "cbf43926");
    }
}
