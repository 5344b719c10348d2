//! A text as its differences from another.
//!
//! A delta is a row of steps. Each has three LEB128 numbers: how many bytes of its own follow them, where a copy from
//! the base starts, and how long that is. The start is zigzag-coded, and counts from the end of the last copy.

use std::collections::BTreeMap;

use super::LinkRefusal;

/// A shorter match saves less than its step costs.
const BLOCK: usize = 16;
/// After a changed value the base is looked through this far, so that similar rows elsewhere do not draw the copy off.
const NEAR: usize = 48;
const LEAST_NEAR: usize = 6;

pub(super) fn encode(base: &[u8], text: &[u8]) -> Vec<u8> {
    let mut blocks: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
    for (index, block) in base.chunks_exact(BLOCK).enumerate() {
        blocks.entry(block).or_default().push(index * BLOCK);
    }

    let (mut delta, mut written, mut copied, mut at) = (Vec::new(), 0, 0, 0);
    while at < text.len() {
        let common = |from: usize| base[from..].iter().zip(&text[at..]).take_while(|(one, other)| one == other).count();
        let near = (copied..base.len().min(copied + NEAR)).filter(|_| at - written < NEAR);
        let far = text.get(at..at + BLOCK).and_then(|block| blocks.get(block)).map_or(&[][..], |starts| {
            let next = starts.partition_point(|start| *start < copied).min(starts.len() - 1);
            &starts[next..starts.len().min(next + 4)]
        });
        let matches = near.chain(far.iter().copied()).map(|from| (common(from), std::cmp::Reverse(from)));
        let Some((length, std::cmp::Reverse(from))) = matches.max().filter(|best| best.0 >= LEAST_NEAR) else {
            at += 1;
            continue;
        };

        let before = base[..from].iter().rev().zip(text[written..at].iter().rev());
        let back = before.take_while(|(one, other)| one == other).count();
        step(&mut delta, &text[written..at - back], (from - back) as i64 - copied as i64, length + back);
        (at, copied) = (at + length, from + length);
        written = at;
    }
    if written < text.len() {
        step(&mut delta, &text[written..], 0, 0);
    }
    delta
}

fn step(delta: &mut Vec<u8>, own: &[u8], jump: i64, length: usize) {
    for mut number in [own.len() as u64, ((jump << 1) ^ (jump >> 63)) as u64, length as u64] {
        while number >= 0x80 {
            delta.push(number as u8 | 0x80);
            number >>= 7;
        }
        delta.push(number as u8);
    }
    delta.extend(own);
}

/// It stops as soon as the text would pass `most` bytes.
pub(super) fn apply(base: &[u8], mut delta: &[u8], most: usize) -> Result<Vec<u8>, LinkRefusal> {
    let (mut text, mut copied) = (Vec::new(), 0);
    while !delta.is_empty() {
        let (own, copy) = next_step(&mut delta, base, &mut copied).ok_or(LinkRefusal::Damaged)?;
        if text.len() + own.len() + copy.len() > most {
            return Err(LinkRefusal::TooLarge);
        }
        text.extend(own);
        text.extend(copy);
    }
    Ok(text)
}

fn next_step<'a, 'b>(delta: &mut &'a [u8], base: &'b [u8], copied: &mut usize) -> Option<(&'a [u8], &'b [u8])> {
    let (own, jump, length) = (number(delta)?, number(delta)?, number(delta)?);
    let from = if jump % 2 == 0 { copied.checked_add(jump / 2) } else { copied.checked_sub(jump / 2 + 1) }?;
    *copied = from.checked_add(length)?;
    Some((delta.split_off(..own)?, base.get(from..*copied)?))
}

/// At most 28 bits, which fit on every platform.
fn number(delta: &mut &[u8]) -> Option<usize> {
    let last = delta.iter().take(4).position(|byte| *byte < 0x80)?;
    Some(delta.split_off(..=last)?.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{STARFALL, quick};

    #[test]
    fn a_changed_value_costs_two_steps() {
        let (base, text) = (b"{\"interval\": 2, \"skip_chance\": 0}", b"{\"interval\": 2.5, \"skip_chance\": 0}");
        assert_eq!(encode(base, text), [0, 0, 14, 2, 0, 19, b'.', b'5']);
        assert_eq!(apply(b"abcdef", &[1, 8, 2, b'x', 0, 11, 1], 4).unwrap(), b"xefa");
        assert_eq!(apply(b"abcdef", &[1, 8, 2, b'x', 0, 11, 1], 3), Err(LinkRefusal::TooLarge));
        assert_eq!(apply(b"abcdef", &[0, 8, 3], 9), Err(LinkRefusal::Damaged));
    }

    proptest! {
        #![proptest_config(quick(64))]

        #[test]
        fn any_spliced_text_comes_back(splices in vec((0..4000usize, 0..300usize, vec(any::<u8>(), 0..20)), 0..12)) {
            let base = &STARFALL.as_bytes()[..8000];
            let mut text = base.to_vec();
            for (at, cut, own) in &splices {
                text.splice(*at..at + cut, own.iter().copied());
            }
            let delta = encode(base, &text);

            prop_assert!(delta.len() <= 5 + splices.len() * 48, "{}", delta.len());
            prop_assert_eq!(apply(base, &delta, usize::MAX), Ok(text));
        }

        #[test]
        fn any_bytes_are_read_within_the_limit(delta in vec(prop_oneof![0..12u8, any::<u8>()], 0..40)) {
            prop_assert!(apply(&[7; 300], &delta, 100).map_or(true, |text| text.len() <= 100));
        }
    }
}
