//! YAML, with its anchors, aliases and merges.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput};

use super::{Children, Content, Layout, Node, Place, mistake, range_in};
use crate::exchange::json_patch::cursor::closing_quote;
use crate::exchange::table::{Limit, Syntax, TableRefusal};

/// Several documents are a list.
pub(super) fn read(text: &str) -> Result<Content, TableRefusal> {
    let documents = documents(text)?;
    Ok(if let [only] = documents.nodes() { only.content.clone() } else { documents.list() })
}

pub(super) fn documents(text: &str) -> Result<Children, TableRefusal> {
    let parser = Parser::new_from_str(text).keep_tags(true);
    let mut reader = Reader { text, parser, anchors: BTreeMap::new(), characters: 0, bytes: 0 };
    let (mut documents, mut start) = (Children::default(), 0);
    loop {
        match reader.next()? {
            (Event::StreamEnd, _) => return Ok(documents),
            (Event::DocumentStart(_), span) => start = span.start,
            (Event::StreamStart | Event::DocumentEnd, _) => {}
            event => {
                let (content, span) = reader.value(event, 0)?;
                let place = Place { layout: Layout::Line, whole: start..span.end, ..Place::default() };
                if !matches!(content, Content::Null) {
                    documents.push(Node { content, place, ..Node::default() })?;
                }
            }
        }
    }
}

type Placed<T> = (T, Range<usize>);

struct Reader<'a> {
    text: &'a str,
    parser: Parser<'a, StrInput<'a>>,
    anchors: BTreeMap<usize, Content>,
    /// The parser counts characters. This is the position that was last asked for, in both.
    characters: usize,
    bytes: usize,
}

impl<'a> Reader<'a> {
    fn byte_at(&mut self, marker: Marker) -> usize {
        while self.characters < marker.index()
            && let Some(next) = self.text[self.bytes..].chars().next()
        {
            (self.characters, self.bytes) = (self.characters + 1, self.bytes + next.len_utf8());
        }
        while self.characters > marker.index()
            && let Some(last) = self.text[..self.bytes].chars().next_back()
        {
            (self.characters, self.bytes) = (self.characters - 1, self.bytes - last.len_utf8());
        }
        self.bytes
    }

    fn next(&mut self) -> Result<Placed<Event<'a>>, TableRefusal> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                let start = self.byte_at(span.start);
                Ok((event, start..self.byte_at(span.end).max(start)))
            }
            Some(Err(error)) => Err(mistake(Syntax::Yaml, self.text, self.byte_at(*error.marker()))),
            None => Err(mistake(Syntax::Yaml, self.text, self.text.len())),
        }
    }

    /// The range of a value that is left out is empty.
    fn value(&mut self, (event, span): Placed<Event>, depth: usize) -> Result<Placed<Content>, TableRefusal> {
        Limit::Depth.check(depth)?;
        let own = self.without_properties(span.clone());
        let (anchor, (content, span)) = match event {
            Event::Scalar(text, ScalarStyle::Plain, anchor, _) => match &*text {
                "" => (anchor, (Content::Null, span.start..span.start)),
                "~" | "null" | "Null" | "NULL" => (anchor, (Content::Null, own)),
                _ => (anchor, (Content::Bare(text.into()), own)),
            },
            Event::Scalar(text, _, anchor, _) => (anchor, (Content::Quoted(text.into()), self.to_closing_quote(own))),
            Event::Alias(anchor) => (0, (self.anchors.get(&anchor).cloned().unwrap_or_default(), own)),
            Event::SequenceStart(anchor, _) => (anchor, self.collection(own, false, depth)?),
            Event::MappingStart(anchor, _) => (anchor, self.collection(own, true, depth)?),
            _ => return Err(mistake(Syntax::Yaml, self.text, span.start)),
        };
        if anchor > 0 {
            self.anchors.insert(anchor, content.clone());
        }
        Ok((content, span))
    }

    /// The parser counts an anchor and a tag as part of their value.
    fn without_properties(&self, span: Range<usize>) -> Range<usize> {
        let mut text = self.text[span].trim_end();
        while text.starts_with(['&', '!']) {
            text = text.trim_start_matches(|letter: char| !letter.is_whitespace()).trim_start();
        }
        range_in(self.text, text)
    }

    /// It counts a comment as part of the string before it, too.
    fn to_closing_quote(&self, span: Range<usize>) -> Range<usize> {
        let text = &self.text[span.clone()];
        let closing = match text.as_bytes() {
            [b'"', ..] => Some(closing_quote(text.as_bytes(), 0)),
            [b'\'', ..] => text[1..].replace("''", "  ").find('\'').map(|at| at + 1),
            _ => None,
        };
        span.start..closing.map_or(span.end, |at| span.end.min(span.start + at + 1))
    }

    fn collection(
        &mut self,
        opening: Range<usize>,
        is_map: bool,
        depth: usize,
    ) -> Result<Placed<Content>, TableRefusal> {
        let is_flow = self.text[opening.clone()].starts_with(['{', '[']);
        let layout = if is_flow { Layout::Comma } else { Layout::Line };
        let (mut children, mut merged, mut span) = (Children::default(), Vec::new(), opening.start..opening.start);
        loop {
            let (first, at) = match self.next()? {
                (Event::SequenceEnd | Event::MappingEnd, closing) if is_flow => break span.end = closing.start + 1,
                (Event::SequenceEnd | Event::MappingEnd, _) => break,
                event => self.value(event, depth + 1)?,
            };
            let (key, (content, value), whole) = match first {
                Content::Bare(key) | Content::Quoted(key) if is_map => {
                    let event = self.next()?;
                    let (content, value) = self.value(event, depth + 1)?;
                    let colon = at.end + usize::from(self.text[at.end..].starts_with(':'));
                    let end = if value.is_empty() { colon } else { value.end };
                    (key, (content, value), at.start..end)
                }
                _ if is_map => return Err(mistake(Syntax::Yaml, self.text, at.start)),
                item => {
                    let before = self.text.get(span.end.saturating_sub(2)..at.start).unwrap_or("");
                    let dash = before.rfind('-').filter(|_| !is_flow).map(|dash| at.start - before.len() + dash);
                    ("".into(), (item, at.clone()), dash.unwrap_or(at.start)..at.end)
                }
            };
            span = span.start.min(whole.start)..whole.end;
            let place = Place { layout, whole, key: at, value: Some(value).filter(|value| !value.is_empty()) };
            match (&*key, &content) {
                ("<<", Content::Map(_)) => merged.push(content),
                ("<<", Content::List(maps)) => merged.extend(maps.nodes().iter().map(|map| map.content.clone())),
                _ => children.push(Node { key, content, place })?,
            }
        }
        inherit(&mut children, &merged)?;
        Ok((if is_map { children.map() } else { children.list() }, span))
    }
}

/// Adds the fields of the `merged` maps that are not yet there.
fn inherit(children: &mut Children, merged: &[Content]) -> Result<(), TableRefusal> {
    if merged.is_empty() {
        return Ok(());
    }
    Limit::Columns.check(merged.iter().map(|map| map.children().len()).sum())?;
    let mut keys: BTreeSet<_> = children.nodes().iter().map(|own| own.key.clone()).collect();
    let mut fields = merged.iter().flat_map(Content::children).filter(|field| keys.insert(field.key.clone()));
    fields.try_for_each(|field| {
        children.push(Node { place: Place { layout: Layout::Inherited, ..Place::default() }, ..field.clone() })
    })
}
