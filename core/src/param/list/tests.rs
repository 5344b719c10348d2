use std::cell::Cell;
use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use super::rows::{assign_keys, stored_key};
use super::*;
use crate::budget::Field;
use crate::param::{Json, Node};
use crate::testing::quick;

#[test]
fn keys_are_unique_whatever_the_file_says() {
    let keys = |json: Json| {
        let keys = assign_keys(json.as_array().unwrap().iter().map(stored_key).collect());
        keys.iter().map(|key| key.0).collect::<Vec<_>>()
    };

    assert_eq!(keys(json!([{}, {}, {}])), [0, 1, 2]);
    assert_eq!(keys(json!([{"_key": 2}, {}, {"_key": 0}])), [2, 1, 0]);
    assert_eq!(keys(json!([{}, {"_key": 0}, {"_key": 0}, {"_key": 4}])), [5, 0, 2, 4]);
    assert_eq!(keys(json!([{"_key": -1}, {"_key": "a"}, {"_key": 4_294_967_295u32}])), [0, 1, 2]);
}

type Plain = Vec<(Key, Field)>;

fn row(id: usize) -> Field {
    Field { id: id.to_string(), ..Field::blank() }
}

fn list_of(plain: &Plain) -> List<Field> {
    let rows = Chunks::new(plain.iter().map(|(key, row)| (*key, Arc::new(row.clone()))));
    List { rows, next: plain.len() as u32, ..crate::param::Node::blank() }
}

fn numbered(count: usize) -> Plain {
    (0..count).map(|index| (Key(index as u32), row(index))).collect()
}

#[test]
fn only_the_chunks_that_read_differently_are_written_again() {
    let written = |list: &List<Field>, depth| {
        let count = Cell::new(0);
        list.texts(depth, &|_| count.replace(count.get() + 1).to_string());
        count.get()
    };
    let mut list = list_of(&numbered(10 * CHUNK));
    assert_eq!([written(&list, 1), written(&list, 1), written(&list, 2)], [10, 0, 10]);

    list.get_mut(3 * CHUNK).unwrap().id = "changed".into();
    assert_eq!(written(&list, 2), 1);
    list.remove(6 * CHUNK);
    assert_eq!(written(&list, 2), 4, "the later rows now need their keys");
    list.remove(6 * CHUNK);
    assert_eq!(written(&list, 2), 1);
}

fn assert_same(list: &List<Field>, plain: &Plain) {
    let rows = || plain.iter().map(|(key, row)| (*key, row));
    assert!(list.keyed().eq(rows()) && list.keyed().rev().eq(rows().rev()));
    assert_eq!((list.len(), list.iter().skip(1).len()), (plain.len(), rows().skip(1).len()));
    assert_eq!((list.get(plain.len()), list.position(Key(list.next))), (None, None));
    for (index, (key, row)) in rows().enumerate() {
        assert_eq!((list.position(key), list.get(index)), (Some(index), Some(row)));
    }
    for id in ["0", "1", "130", "none"] {
        let mut found = (0..plain.len()).filter(|index| plain[*index].1.id == id);
        assert_eq!(list.with_id(id), [found.next(), found.next()]);
    }

    let links = list.rows.links();
    assert!(links.iter().all(|(_, chunk)| (1..=CHUNK).contains(&chunk.rows().len())));
    assert!(links.len() <= 2 + plain.len() / (CHUNK / 4), "{} chunks for {} rows", links.len(), plain.len());
    assert_eq!(*list, list_of(plain));
}

fn differences<'a>(before: &'a Plain, after: &'a Plain) -> Vec<Difference<'a, Field>> {
    let by_key = |plain: &'a Plain| plain.iter().map(|(key, row)| (*key, row)).collect::<BTreeMap<_, _>>();
    let (old, new) = (by_key(before), by_key(after));
    let keys = after.iter().map(|(key, _)| key).chain(old.keys().filter(|key| !new.contains_key(key)));
    let all = keys.map(|key| Difference { key: *key, before: old.get(key).copied(), after: new.get(key).copied() });
    all.filter(|row| row.before != row.after).collect()
}

proptest! {
    #![proptest_config(quick(24))]

    #[test]
    fn a_list_follows_a_plain_vector(
        count in prop::sample::select(&[0, 1, CHUNK, CHUNK + 1, 5 * CHUNK][..]),
        steps in prop::collection::vec((0..6, any::<[Index; 2]>(), prop_oneof![Just(1), 1..2 * CHUNK]), 20),
    ) {
        let mut plain = numbered(count);
        let mut list = list_of(&plain);

        for (action, [here, there], times) in steps {
            let (old_list, old_plain) = (list.clone(), plain.clone());
            prop_assert!(list.shares_rows(&old_list));
            for time in 0..times {
                let len = plain.len();
                match action {
                    0 | 1 => {
                        let index = if action == 0 { here.index(len + 1) } else { len + 5 };
                        plain.insert(index.min(len), (list.insert(index, row(time)), row(time)));
                    }
                    _ if len == 0 => {}
                    2 | 3 => {
                        let index = (here.index(len) + if action == 2 { 0 } else { time * 37 }) % len;
                        list.remove(index);
                        plain.remove(index);
                    }
                    4 => {
                        list.shift(here.index(len), there.index(len));
                        let moved = plain.remove(here.index(len));
                        plain.insert(there.index(len), moved);
                    }
                    _ => {
                        let index = (here.index(len) + time) % len;
                        (*list.get_mut(index).unwrap(), plain[index].1) = (row(time), row(time));
                    }
                }
                // A search between changes leaves an index that the next one must drop.
                prop_assert_eq!(list.key(plain.len() / 2).and_then(|key| list.by_key(key)), list.get(plain.len() / 2));
                list.with_id("0");
            }

            assert_same(&list, &plain);
            assert_same(&old_list, &old_plain);
            prop_assert_eq!(list == old_list, plain == old_plain);
            prop_assert_eq!(list.differences(&old_list).collect::<Vec<_>>(), differences(&old_plain, &plain));
        }
    }
}
