//! Damage of the kinds that files meet: cuts, repeats, splices, and values that are at a limit.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[rustfmt::skip]
const NUMBERS: [&str; 22] = [
    "0", "-0", "-1", "0.5", "1e-320", "1e-9", "1e9", "1e18", "1e30", "1e308", "-1e308", "1e999", "NaN", "Infinity",
    "4294967295", "4294967296", "99999999999999999999", "1,5", "9:99", "12%", "", "null",
];
#[rustfmt::skip]
const TOKENS: [&str; 28] = [
    "\"", "\"\"", ",", ";", "\t", "\n", "\r", "\r\n", "\n\n", "{", "}", "[", "]", ":", "-", " ", "#", "\\", "\0", "=1+1",
    "\u{feff}", "한", "\u{1112}\u{1161}", "İ", "😀", "<", "&", "\"_key\": 7, ",
];

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(case: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(case))
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count.max(1) as u64) as usize
    }

    pub(crate) fn pick<'a, T>(&mut self, options: &'a [T]) -> &'a T {
        &options[self.below(options.len())]
    }

    /// A few changes, so that most results get past a reader's first checks.
    pub(crate) fn damage(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for _ in 0..=self.below(3) {
            let at = self.below(bytes.len() + 1);
            let (line, span) = (run(&bytes, at, |byte| byte != b'\n'), at..bytes.len().min(at + self.below(24)));
            let other = self.below(bytes.len() + 1);
            let digit = bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |offset| at + offset);
            let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80;

            let (place, new) = match self.below(12) {
                0..4 => (
                    run(&bytes, digit, |byte| byte.is_ascii_digit() || byte == b'.'),
                    self.pick(&NUMBERS).as_bytes().to_vec(),
                ),
                4 | 5 => (run(&bytes, at, is_word), bytes[run(&bytes, other, is_word)].to_vec()),
                6 => (line.start..bytes.len().min(line.end + 1), Vec::new()),
                7 => (line.start..line.start, [&bytes[line], b"\n"].concat()),
                8 | 9 => (at..at, self.pick(&TOKENS).as_bytes().to_vec()),
                10 => (span, vec![self.below(256) as u8; self.below(2)]),
                _ => (at..bytes.len(), Vec::new()),
            };
            bytes.splice(place, new);
        }
        bytes
    }
}

/// The stretch of such bytes around a position.
fn run(bytes: &[u8], at: usize, belongs: impl Fn(u8) -> bool) -> std::ops::Range<usize> {
    let count = |side: &mut dyn Iterator<Item = &u8>| side.take_while(|byte| belongs(**byte)).count();
    at - count(&mut bytes[..at].iter().rev())..at + count(&mut bytes[at..].iter())
}
