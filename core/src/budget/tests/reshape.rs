use super::*;
use crate::testing::assert_near;

const XS: [f64; 3] = [1.0, 2.0, 3.0];

fn curve(changes: Json) -> Growth {
    items(json!({"curve": changes})).items.curve.unwrap()
}

fn doubling() -> Growth {
    curve(json!({"growth": "exponential", "rate": 1}))
}

fn values(curve: &Growth) -> [f64; 3] {
    XS.map(|x| Line::new(curve).unwrap().at(x).unwrap())
}

#[test]
fn a_drag_turns_the_curve_about_its_pivot() {
    let line = curve(json!({}));
    assert_eq!(line.dragged(5.0, 48.0, 1.0), Some((8.0, 10.0)));
    assert_eq!(line.dragged(1.0, 16.0, 5.0), Some((16.0, 5.0)));
    assert_eq!(line.dragged(2.0, 20.0, 2.0), Some((13.0, 7.0)));
    assert_eq!(doubling().dragged(3.0, 72.0, 1.0), Some((8.0, 2.0)));
    assert_eq!(doubling().dragged(1.0, 2.0, 3.0), Some((2.0, 3.0)));
    assert_eq!(doubling().dragged(2.0, 8.0, 2.0), Some((4.0, 1.0)));

    assert_eq!(doubling().dragged(3.0, 0.0, 1.0), None);
    assert_eq!(line.dragged(3.0, f64::NAN, 1.0), None);
    assert_eq!(curve(json!({"growth": "table", "values": {"1": 8}})).dragged(1.0, 9.0, 1.0), None);
}

#[test]
fn a_table_or_a_free_curve_keeps_the_values_and_gives_the_formula_back() {
    let stored = |json: Json| curve(merged(json!({"base": null, "rate": null}), json));
    for start in [curve(json!({})), doubling()] {
        for growth in ["table", "free"] {
            let other = stored(start.converted(growth, &XS));
            assert_eq!((other.growth.as_str(), other.base, values(&other)), (growth, None, values(&start)));
            assert_eq!(stored(other.converted(&start.growth, &XS)), start);
        }
    }
}

#[test]
fn the_other_formula_is_near_in_ratio() {
    for (start, growth) in [(curve(json!({})), "exponential"), (doubling(), "linear")] {
        let other = curve(start.converted(growth, &XS));
        assert_eq!(other.growth, growth);
        values(&other).into_iter().zip(values(&start)).for_each(|(got, want)| assert_near(got / want, 1.0, 0.16));
    }
}

#[test]
fn a_curve_with_no_values_becomes_a_flat_one() {
    let broken = curve(json!({"growth": "cubic"}));
    for growth in GROWTHS {
        assert_eq!(values(&curve(broken.converted(growth, &XS))), [8.0; 3]);
    }
}
