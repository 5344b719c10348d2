use std::collections::{BTreeMap, BTreeSet};

use ballast_core::param::{Kind, Param};
use ballast_core::problem::Code;
use ballast_core::project::{Project, Question, System};
use ballast_core::spawn::{Outcome, SpawnMetric};

use ballast_core::study::{GoalStatus, TunePhase};
use ballast_core::systems::affixes::OddsMetric;
use ballast_core::systems::runs::{EncounterMetric, FightMetric};

use super::*;
use ballast_core::exchange::import::{Destination, Effect, Measure, Mode, Word};

/// Every message and attribute of a language, with the variables that it uses.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut catalogue = BTreeMap::new();
    let (mut message, mut entry) = (String::new(), String::new());
    for source in language.sources() {
        assert!(FluentResource::try_new(source.into()).is_ok(), "{language:?} does not parse");
        for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if let Some((name, _)) = line.split_once(" = ") {
                match name.trim().strip_prefix('.') {
                    Some(attribute) => entry = format!("{message}.{attribute}"),
                    None => (message, entry) = (name.into(), name.into()),
                }
                assert!(catalogue.insert(entry.clone(), BTreeSet::new()).is_none(), "{entry} is there twice");
            }
            let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next().map(String::from));
            catalogue.get_mut(&entry).unwrap().extend(variables);
        }
    }
    catalogue
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let (english, korean) = (catalogue(Language::English), catalogue(Language::Korean));
    assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
    for (id, variables) in &english {
        assert_eq!(variables, &korean[id], "{id}");
    }
}

#[test]
fn everything_that_core_declares_has_its_words() {
    fn walk(param: &Param, wanted: &mut Vec<String>) {
        if let Some(row) = param.row() {
            wanted.push(format!("{}-numbered", row.owner));
            walk(row, wanted);
        }
        for field in param.fields() {
            let id = format!("{}-{}", field.owner, field.name);
            if let Kind::Choice(names) | Kind::Word(names) = field.kind {
                wanted.extend(names.iter().map(|name| format!("{id}.{name}")));
            }
            wanted.extend([format!("{id}.help"), id]);
            walk(field, wanted);
        }
    }
    let mut wanted = Vec::new();
    walk(Project::declaration(), &mut wanted);
    wanted.extend(
        Code::NAMES.iter().flat_map(|code| ["", ".detail", ".remedy"].map(|part| format!("problem-{code}{part}"))),
    );
    wanted.extend(
        SpawnMetric::NAMES.iter().flat_map(|metric| ["", ".help"].map(|part| format!("metric-{metric}{part}"))),
    );
    let sample = crate::session::sample();
    let all = System::ALL.iter().flat_map(|system| system.figures(&sample));
    wanted.extend(all.filter_map(|figure| figure.metric_message()));
    wanted.extend(OddsMetric::NAMES.iter().map(|metric| format!("odds-{metric}")));
    wanted.extend(EncounterMetric::NAMES.iter().map(|metric| format!("figure-encounter.{metric}")));
    wanted.extend(FightMetric::NAMES.iter().map(|metric| format!("figure-fight.{metric}")));
    wanted.extend(GoalStatus::NAMES.iter().map(|status| format!("goal-status.{status}")));
    wanted.extend(TunePhase::NAMES.iter().map(|phase| format!("tune-phase.{phase}")));
    wanted.extend(Outcome::NAMES.iter().map(|outcome| format!("log-{outcome}")));

    wanted.extend(Question::names().map(|name| format!("question-{name}")));
    wanted.extend(Destination::NAMES.iter().map(|name| format!("destination-{name}")));
    wanted.extend(Mode::NAMES.iter().map(|name| format!("mode-{name}")));
    wanted.extend(Effect::NAMES.iter().map(|name| format!("effect-{name}")));
    wanted.extend(Measure::NAMES.iter().map(|name| format!("measure-{name}")));
    wanted.extend(Word::NAMES.iter().map(|name| format!("word-{name}")));

    let catalogue = catalogue(Language::English);
    assert_eq!(wanted.iter().filter(|id| !catalogue.contains_key(*id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_users_text_stays_text_and_counts_choose_their_plural() {
    assert_eq!(tr!("copy-of", name = "{ $name } <b>"), "{ $name } <b> copy");
    assert_eq!([1, 11].map(|count| tr!("key-count", count = count)), ["1 key", "11 keys"]);
    set(Language::Korean);
    assert_eq!(tr!("key-count", count = 1), "키 1개");
}

#[test]
fn korean_has_one_word_for_each_thing() {
    let korean = || Language::Korean.sources().into_iter();
    // 코스트 is a card's cost, and a stat's is 원가.
    for source in korean().filter(|source| source.contains("원가")) {
        assert_eq!(source.lines().find(|line| line.contains("코스트") && !line.contains("카드")), None);
    }
    for stray in ["리롤", "추가 스탯 추가"] {
        assert!(korean().all(|source| !source.contains(stray)), "{stray}");
    }
}
