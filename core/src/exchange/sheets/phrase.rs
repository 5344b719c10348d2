//! An affix as a player reads it: a line for each stat, such as `+(5-9)% Damage`.

use std::ops::Range;

use crate::affix::{Span, SpanProblem};

/// What a flat stat is called besides, since `+5% Life` and `+5 Life` are two stats.
pub(super) const FLAT: &str = " (flat)";

pub(super) struct Line<'a> {
    text: &'a str,
    pub stat: String,
    /// With where it is written. An effect such as "Cannot be frozen" has none.
    amount: Option<(Range<usize>, Span)>,
}

/// The stretches of a line that are amounts, with their signs, brackets and percent signs.
fn amounts(text: &str) -> Vec<(Range<usize>, Span)> {
    let (mut stretches, mut is_bracketed) = (Vec::<Range<usize>>::new(), false);
    for (at, letter) in text.char_indices() {
        let is_part = letter.is_ascii_digit() || "+-–—−~.,%()[]".contains(letter) || is_bracketed;
        let opens =
            "([".contains(letter) && text[at + 1..].trim_start_matches(['+', '-']).starts_with(char::is_numeric);
        is_bracketed = opens || is_bracketed && !")]".contains(letter);
        match stretches.last_mut().filter(|last| last.end == at) {
            Some(last) if is_part => last.end += letter.len_utf8(),
            _ => stretches.extend(is_part.then(|| at..at + letter.len_utf8())),
        }
    }
    let read = |stretch: Range<usize>| {
        let own = text[stretch.clone()].trim_end_matches(['.', ',', '-']);
        let negated = own.strip_prefix("-(");
        let bare = negated.unwrap_or(own).replace(['(', ')', '[', ']'], "").replace(" to ", "-");
        let (Ok(span) | Err(SpanProblem::Reversed(span))) = Span::parse(&bare) else { return None };
        Some((
            stretch.start..stretch.start + own.len(),
            negated.map_or(span.clone(), |_| Span::new(-span.max, -span.min)),
        ))
    };
    stretches.into_iter().filter_map(read).collect()
}

impl<'a> Line<'a> {
    /// Of several amounts the first range counts, or else the first. None is part of the stat's name.
    fn new(text: &'a str) -> Self {
        let (all, mut words) = (amounts(text), text.to_owned());
        all.iter().rev().for_each(|(place, _)| words.replace_range(place.clone(), " "));
        let words: Vec<_> = words.split_whitespace().filter(|word| !["to", ":"].contains(word)).collect();
        let amount = all.iter().find(|(_, span)| span.min < span.max).or(all.first()).cloned();
        let is_flat = amount.as_ref().is_some_and(|(place, _)| !text[place.clone()].contains('%'));
        Self { text, stat: words.join(" ").trim_end_matches(':').to_owned() + if is_flat { FLAT } else { "" }, amount }
    }

    pub(super) fn span(&self) -> Option<&Span> {
        self.amount.as_ref().map(|(_, span)| span)
    }

    /// With another amount, written as its own is.
    fn with(&self, span: &Span) -> String {
        let Some((place, _)) = self.amount.as_ref().filter(|(_, own)| own != span) else { return self.text.into() };
        let old = &self.text[place.clone()];
        let (sign, span) = match old.starts_with("-(") && span.max < 0.0 {
            true => ("-", Span::new(-span.max, -span.min)),
            false => (if old.starts_with('+') && span.min >= 0.0 { "+" } else { "" }, span.clone()),
        };
        let amount = if old.contains(['(', '[']) { format!("({span})") } else { span.to_string() };
        let percent = if old.contains('%') { "%" } else { "" };
        format!("{}{sign}{amount}{percent}{}", &self.text[..place.start], &self.text[place.end..])
    }
}

pub(super) fn lines(cell: &str) -> impl Iterator<Item = Line<'_>> {
    cell.lines().map(str::trim).filter(|line| !line.is_empty()).map(Line::new)
}

/// Whether it names a stat and gives an amount, as a name such as "Keen 2" or a range alone does not.
pub(super) fn is_phrase(cell: &str) -> bool {
    let has_words = |line: &Line| line.stat.trim_end_matches(FLAT).contains(char::is_alphabetic);
    cell.contains(['%', '+', '-', '–', '~', '(']) && lines(cell).any(|line| line.amount.is_some() && has_words(&line))
}

pub(super) fn write(stat: &str, span: &Span) -> String {
    match stat.strip_suffix(FLAT) {
        Some(stat) => format!("({span}) {stat}"),
        None if span.ends() == (0.0, 0.0) => stat.into(),
        None => format!("({span})% {stat}"),
    }
}

/// What `new` says, in the words that `old` has for the same stats.
pub(super) fn reworded(new: &str, old: &str) -> String {
    let mut old: Vec<_> = lines(old).collect();
    let line = |new: Line| {
        let is_same = |own: &Line| own.stat == new.stat && own.amount.is_some() == new.amount.is_some();
        let own = old.iter().position(is_same).map(|at| old.remove(at));
        own.zip(new.span()).map_or_else(|| new.text.into(), |(own, span)| own.with(span))
    };
    lines(new).map(line).collect::<Vec<_>>().join("\n")
}
