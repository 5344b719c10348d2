//! Putting nodes into one file's text and taking them out, in its own layout.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::spelling;
use crate::exchange::table::save::source::{Source, Splice};
use crate::exchange::table::tree::{Content, File, Layout, Node, Place};
use crate::exchange::table::{Syntax, TableRefusal};
use crate::order::Order;

/// A file, and what is done to it.
pub(super) struct Text<'a> {
    pub(super) source: Source<'a>,
    pub(super) syntax: Syntax,
    line_end: &'static str,
    /// What follows a comma or a colon.
    space: &'static str,
    pub(super) splices: Vec<Splice>,
    /// Some siblings, and the positions of those among them that go, by where the first of all is in memory.
    removed: BTreeMap<usize, (&'a [Node], BTreeSet<usize>)>,
}

impl<'a> Text<'a> {
    pub(super) fn new(file: &'a File) -> Result<Self, TableRefusal> {
        let source = Source::new(&file.bytes, file.encoding, None)?;
        let line_end = if source.text.contains("\r\n") { "\r\n" } else { "\n" };
        let space = if file.syntax == Syntax::Json && !source.text.contains("\": ") { "" } else { " " };
        Ok(Self { source, syntax: file.syntax, line_end, space, splices: Vec::new(), removed: BTreeMap::new() })
    }

    pub(super) fn is_changed(&self) -> bool {
        !self.splices.is_empty() || !self.removed.is_empty()
    }

    pub(super) fn at(&self, range: Range<usize>) -> Option<&str> {
        self.source.text.get(range)
    }

    /// What stands before `range` in its first line, and after it in its last.
    fn margins(&self, range: &Range<usize>) -> Option<(&str, &str)> {
        // A file may be one long line, which must not be searched for each change.
        const FARTHEST: usize = 1000;
        let (before, after) = (self.source.text.get(..range.start)?, self.source.text.get(range.end..)?);
        let start = before.char_indices().rev().take(FARTHEST).take_while(|(_, letter)| *letter != '\n').last();
        let end = after.char_indices().take(FARTHEST).take_while(|(_, letter)| !matches!(letter, '\r' | '\n')).last();
        Some((
            start.map_or("", |(at, _)| &before[at..]),
            end.map_or("", |(at, letter)| &after[..at + letter.len_utf8()]),
        ))
    }

    fn is_yaml(&self) -> bool {
        matches!(self.syntax, Syntax::Yaml | Syntax::Unity)
    }

    /// The whole of a map's record, under another key.
    pub(super) fn renamed(&self, place: &Place, name: &str) -> Option<String> {
        let (before, after) = (self.at(place.whole.start..place.key.start)?, self.at(place.key.end..place.whole.end)?);
        let (old, new) = (self.at(place.key.clone())?, spelling::key(self.syntax, place.layout, name));
        let after = match place.layout {
            _ if name.is_empty() => return None,
            Layout::Fixed | Layout::Inherited => return None,
            Layout::Section => after.replace(&format!("{before}{old}."), &format!("{before}{new}.")),
            Layout::Element => {
                after.strip_suffix(&format!("</{old}>")).map_or(after.into(), |rest| format!("{rest}</{new}>"))
            }
            _ => after.into(),
        };
        Some(format!("{before}{new}{after}"))
    }

    /// `key` and `value` are as they are written.
    pub(super) fn field(&self, layout: Layout, key: &str, value: &str) -> String {
        match (self.syntax, layout) {
            (_, Layout::Attribute) => format!("{key}=\"{value}\""),
            (_, Layout::Element) => format!("<{key}>{value}</{key}>"),
            (Syntax::Toml, _) | (Syntax::Godot, Layout::Line) => format!("{key} = {value}"),
            _ => format!("{key}:{}{value}", self.space),
        }
    }

    /// Puts `new` last in an element of XML, which may have closed itself.
    pub(super) fn insert_into_element(&mut self, Place { layout, whole, key, value }: &Place, new: &str) -> Option<()> {
        (*layout == Layout::Element).then_some(())?;
        self.splices.push(match value {
            Some(inside) => (inside.end..inside.end, new.into()),
            None => (whole.end - "/>".len()..whole.end, format!(">{new}</{}>", self.at(key.clone())?)),
        });
        Some(())
    }

    /// Puts `new` after a sibling, and lays it out alike.
    pub(super) fn insert_after(&mut self, sibling: &Place, new: &str, is_record: bool) -> Option<()> {
        let (before, after) = self.margins(&sibling.whole)?;
        let line_end = self.line_end;
        let (end, own_line) = (sibling.whole.end, before.trim().is_empty().then(|| format!("{line_end}{before}")));
        // A comment at the end of the line stays with the sibling.
        let (at, gap) = match sibling.layout {
            Layout::Fixed | Layout::Inherited => return None,
            Layout::Line if self.is_yaml() => (end + after.len(), format!("{line_end}{}", before.replace('-', " "))),
            Layout::Line => (end + after.len(), format!("{line_end}{before}")),
            Layout::Section => (end + after.len(), format!("{line_end}{line_end}{before}")),
            Layout::Comma => (end, format!(",{}", own_line.as_deref().unwrap_or(self.space))),
            Layout::Attribute => (end, own_line.unwrap_or(" ".into())),
            Layout::Element => (end, own_line.unwrap_or_default()),
        };
        let is_spaced = is_record
            && sibling.layout == Layout::Line
            && self.at(0..sibling.whole.start - before.len())?.ends_with(&line_end.repeat(2));
        self.splices.push((at..at, format!("{}{gap}{new}", if is_spaced { line_end } else { "" })));
        Some(())
    }

    pub(super) fn remove(&mut self, siblings: &'a [Node], position: usize) -> Option<()> {
        siblings.get(position)?.place.layout.has_text().then_some(())?;
        self.removed.entry(siblings.as_ptr().addr()).or_insert((siblings, BTreeSet::new())).1.insert(position);
        Some(())
    }

    pub(super) fn remove_emptied(&mut self, parent: &'a Node, leaves: &BTreeSet<*const Node>) {
        let (siblings, is_json) = (parent.content.children(), self.syntax == Syntax::Json);
        // `Vector2(1, 2)` needs all its parts, and in a list of JSON the later items keep their positions.
        let is_call = self.at(parent.place.whole.clone()).is_some_and(|own| own.ends_with(')') && !own.ends_with("])"));
        let needed = match parent.content {
            Content::List(_) if is_call && self.syntax == Syntax::Godot => siblings.len(),
            Content::List(_) if is_json => {
                siblings.iter().rposition(|own| !is_emptied(own, leaves)).map_or(0, |at| at + 1)
            }
            _ => 0,
        };
        for (position, node) in siblings.iter().enumerate() {
            let stays =
                position < needed || is_json && parent.content.is_map() && matches!(node.content, Content::List(_));
            if stays && is_json && leaves.contains(&std::ptr::from_ref(node)) {
                self.splices.extend(node.place.value.clone().map(|span| (span, "null".into())));
            } else if stays || !is_emptied(node, leaves) || self.remove(siblings, position).is_none() {
                self.remove_emptied(node, leaves);
            }
        }
    }

    fn is_before_comma(&self, place: &Place) -> bool {
        self.source.text.get(place.whole.end..).is_some_and(|rest| rest.trim_start().starts_with(','))
    }

    /// What goes with a node: its lines if it has them to itself, or else the gap to a sibling.
    fn stretch(&self, siblings: &[Node], position: usize, last_kept: Option<usize>) -> Option<Range<usize>> {
        let Place { layout, whole, .. } = &siblings[position].place;
        let (before, after) = self.margins(whole)?;
        let (is_first, is_last) = (before.trim().is_empty(), matches!(after.trim(), "" | ","));
        let alike = |at: usize| siblings.get(at).map(|own| &own.place).filter(|own| own.layout == *layout);
        Some(match layout {
            Layout::Line if self.is_yaml() && !is_first => {
                whole.start..alike(position + 1).map_or(whole.end, |next| next.whole.start)
            }
            // No comma may be left at the end, where the file has none.
            Layout::Comma if last_kept < Some(position) && !self.is_before_comma(&siblings.last()?.place) => {
                let (from, to) = (self.at(0..whole.start)?, self.source.text.get(whole.end..)?);
                let start = position.checked_sub(1).and_then(alike).map_or(from.trim_end().len(), |own| own.whole.end);
                start..if last_kept.is_none() { whole.end + to.len() - to.trim_start().len() } else { whole.end }
            }
            _ if is_first && is_last || matches!(layout, Layout::Line | Layout::Section) => {
                let end = whole.end + after.len();
                whole.start - before.len()..self.source.text[end..].find('\n').map_or(end, |at| end + at + 1)
            }
            Layout::Comma if last_kept > Some(position) => whole.start..alike(position + 1)?.whole.start,
            Layout::Comma => {
                position.checked_sub(1).and_then(alike).map_or(whole.start, |own| own.whole.end)..whole.end
            }
            _ => whole.start - (before.len() - before.trim_end().len())..whole.end,
        })
    }

    pub(super) fn finish(mut self) -> Option<Vec<u8>> {
        let mut gone = Vec::new();
        for (siblings, positions) in self.removed.values() {
            let last_kept = (0..siblings.len()).rfind(|position| !positions.contains(position));
            for position in positions {
                gone.push(self.stretch(siblings, *position, last_kept)?);
            }
        }
        gone.order_by_key(|range| range.start);
        let mut done = 0;
        for Range { start, end } in gone {
            self.splices.push((start.max(done)..end.max(done), String::new()));
            done = end.max(done);
        }

        if self.syntax == Syntax::Json {
            let prefers_escapes = self.source.text.is_ascii() && self.source.text.contains("\\u");
            for (_, new) in &mut self.splices {
                *new = spelling::escaped(new, |character| prefers_escapes || !self.source.can_hold(character));
            }
        }

        // Records that share a value through an alias or a sub-resource may change it twice.
        self.splices.order_by_key(|(range, _)| (range.start, range.end));
        self.splices.dedup_by(|own, other| own == other && !own.0.is_empty());
        let are_apart = self.splices.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start);
        let are_sound = self.splices.iter().all(|(range, _)| self.at(range.clone()).is_some());
        (are_apart && are_sound).then(|| self.source.spliced(self.splices))
    }
}

/// Whether it is one of the `leaves`, or holds nothing else.
fn is_emptied(node: &Node, leaves: &BTreeSet<*const Node>) -> bool {
    match node.content.children() {
        [] => leaves.contains(&std::ptr::from_ref(node)),
        children => children.iter().all(|child| is_emptied(child, leaves)),
    }
}
