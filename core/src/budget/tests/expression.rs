use proptest::prelude::*;

use super::*;
use crate::testing::quick;

/// Every column is worth the number of letters in its name.
fn value(text: &str) -> f64 {
    Expression::parse(text).unwrap().value(&|name| name.chars().count() as f64)
}

#[test]
fn signs_bind_as_in_arithmetic() {
    for (text, want) in [
        ("1 + 2 * 3", 7.0),
        ("(1 + 2) × 3", 9.0),
        ("8 - 3 - 2", 3.0),
        ("8-3+2", 7.0),
        ("12 / 3 ÷ 2", 2.0),
        ("2 ^ 3 ^ 2", 512.0),
        ("-2 ^ 2", -4.0),
        ("2 ^ -1 * 6", 3.0),
        (" = 3 - -.5 ", 3.5),
        ("2.5e-1 + 1e2 + 1E+1", 110.25),
    ] {
        assert_eq!(value(text), want, "{text}");
    }
}

#[test]
fn a_column_may_have_any_name() {
    let text = "공격력 * [hits / s] + 2h_bonus - inf + [7] + params.0";
    assert_eq!(Expression::parse(text).unwrap().columns(), ["공격력", "hits / s", "2h_bonus", "inf", "7", "params.0"]);
    assert_eq!(value(text), 3.0 * 8.0 + 8.0 - 3.0 + 1.0 + 8.0);
}

#[test]
fn an_error_says_where_reading_stopped() {
    for (text, position) in [("", 1), ("a +", 4), ("a b", 3), ("(a", 3), ("a)", 2), ("체력 % 2", 4), ("a * [b", 6)] {
        assert_eq!(Expression::parse(text), Err(ExpressionRefusal(position)), "{text}");
    }
}

#[test]
fn a_vast_formula_is_refused_before_it_exhausts_the_stack() {
    for part in ["(", "-", "1+", "2^"] {
        assert!(Expression::parse(&(part.repeat(200_000) + "1")).is_err());
    }
    assert_eq!(value(&("1+".repeat(249) + "1")), 250.0);
}

proptest! {
    #![proptest_config(quick(500))]

    #[test]
    fn any_text_is_read_or_refused_within_its_length(text in "[-+*/^×()\\[\\] =.1e가]{0,12}") {
        if let Err(ExpressionRefusal(position)) = Expression::parse(&text) {
            prop_assert!((1..=text.chars().count() + 1).contains(&position));
        }
    }
}
