use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::testing::quick;

fn parse(text: &str) -> Json {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap()
}

fn edited(text: &str, edit: impl FnOnce(&mut Json)) -> String {
    let mut after = parse(text);
    edit(&mut after);
    patch(text, &parse(text), &after)
}

fn rows(json: &mut Json) -> &mut Vec<Json> {
    json["rows"].as_array_mut().unwrap()
}

const WRAPPED: &str = "\u{feff}{\r\n\t\"rows\": [\r\n\
    \t\t{ \"id\": \"a\", \"n\": 1.50,\r\n\t\t  \"stats\": { \"hp\": 1e2 }, \"t\": \"\\u00e9}\\\"\" },\r\n\
    \t\t{ \"id\": \"b\", \"n\": 2,\r\n\t\t  \"stats\": { \"hp\": 7 } }\r\n\t]\r\n}\r\n";

#[test]
fn one_change_touches_one_value() {
    assert_eq!(edited(WRAPPED, |_| {}), WRAPPED);
    assert_eq!(edited(WRAPPED, |json| json["rows"][1]["stats"]["hp"] = json!(8)), WRAPPED.replace(": 7", ": 8"));
    assert_eq!(edited(WRAPPED, |json| json["rows"][0]["id"] = json!("z")), WRAPPED.replace("\"a\"", "\"z\""));
    assert_eq!(edited(WRAPPED, |json| json["rows"][0]["n"] = json!(3)), WRAPPED.replace("1.50", "3.0"));
    assert_eq!(edited(WRAPPED, |json| json["rows"][0]["stats"]["hp"] = json!(100)), WRAPPED);
}

#[test]
fn a_new_row_is_laid_out_like_its_neighbour() {
    let row = json!({"id": "c", "n": 3, "stats": {"hp": 1, "mp": 2}, "tags": ["x", "y"]});
    let text =
        ",\r\n\t\t{ \"id\": \"c\", \"n\": 3,\r\n\t\t  \"stats\": { \"hp\": 1, \"mp\": 2 }, \"tags\": [\"x\", \"y\"] }";
    assert_eq!(edited(WRAPPED, |json| rows(json).push(row)), WRAPPED.replace("\r\n\t]", &format!("{text}\r\n\t]")));
}

#[test]
fn rows_keep_their_bytes_when_others_go_or_move() {
    let text = "{\"rows\": [\n  {\"id\": 1, \"v\": 1.10},\n  {\"id\":2},\n  {\"id\": 3 }\n]}";
    assert_eq!(edited(text, |json| drop(rows(json).remove(0))), "{\"rows\": [\n  {\"id\":2},\n  {\"id\": 3 }\n]}");
    assert_eq!(
        edited(text, |json| rows(json).reverse()),
        "{\"rows\": [\n  {\"id\": 3 },\n  {\"id\":2},\n  {\"id\": 1, \"v\": 1.10}\n]}"
    );
    assert_eq!(edited(text, |json| rows(json).clear()), "{\"rows\": []}");
}

#[test]
fn a_field_takes_over_the_line_of_a_removed_one() {
    let got = edited(WRAPPED, |json| drop(json["rows"][0].as_object_mut().unwrap().shift_remove("stats")));
    assert_eq!(got, WRAPPED.replace("\"stats\": { \"hp\": 1e2 }, ", ""));
}

#[test]
fn what_the_caller_does_not_know_stays_and_its_defaults_stay_out() {
    let text = r#"{"own": null, "a": 1, "flag": false}"#;
    let before = json!({"a": 1, "default": 5});
    assert_eq!(patch(text, &before, &json!({"a": 2, "default": 5})), r#"{"own": null, "a": 2, "flag": false}"#);
    assert_eq!(
        patch(text, &before, &json!({"a": 1, "default": 6, "flag": true})),
        r#"{"own": null, "a": 1, "default": 6, "flag": true}"#
    );
}

#[test]
fn of_a_repeated_name_the_last_is_changed_and_all_are_removed() {
    let text = r#"{"a": 1, "b": 2, "\u0061": 3}"#;
    assert_eq!(edited(text, |json| json["a"] = json!(4)), text.replace('3', "4"));
    assert_eq!(patch(text, &parse(text), &json!({"b": 2})), r#"{"b": 2}"#);
}

/// Few names and values, so that two draws have much in common.
fn any_json() -> impl Strategy<Value = Json> {
    let plain = prop::sample::select(vec![json!(null), json!(true), json!(1), json!(-2), json!("]\\\",한"), json!("")]);
    plain.prop_recursive(4, 40, 5, |inner| {
        let name = prop::sample::select(vec!["id", "a", "b", "\":{"]);
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Json::from),
            prop::collection::vec((name, inner), 0..5).prop_map(Json::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(quick(1000))]

    #[test]
    fn the_patched_text_has_the_wanted_value(before in any_json(), after in any_json(), layout in 0..3) {
        let text = match layout {
            0 => before.to_string(),
            1 => format!("{before:#}\n"),
            _ => format!(" {before:#} ").replace(",\n", " ,\r\n").replace("\": ", "\" :\t"),
        };
        prop_assert_eq!(parse(&patch(&text, &before, &after)), after);
        prop_assert_eq!(patch(&text, &before, &before), text);
    }

    #[test]
    fn a_text_that_a_program_wrote_stays_as_it_would_write_it(before in any_json(), after in any_json()) {
        let (before, after) = (json!({"root": before}), json!({"root": after}));
        for write in [|json: &Json| format!("{json}"), |json: &Json| format!("{json:#}")] {
            let patched = patch(&write(&before), &before, &after);
            prop_assert_eq!(write(&parse(&patched)), patched);
        }
    }
}
