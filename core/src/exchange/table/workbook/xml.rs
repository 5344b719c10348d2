//! A walk through XML that knows where each element is, and changes made at such places.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::exchange::table::TableRefusal;
use crate::order::Order;

const MAX_DEPTH: usize = 64;

/// The tag that opens an element. Names are without their prefixes, which differ between programs.
#[derive(Clone)]
pub(crate) struct Tag<'a> {
    start: BytesStart<'a>,
    depth: usize,
    pub(crate) span: Range<usize>,
    /// Whether it closes itself.
    pub(crate) is_empty: bool,
}

impl Tag<'_> {
    pub(crate) fn name(&self) -> &str {
        self.start.local_name().into_inner()
    }

    /// With its colon, if there is one.
    pub(crate) fn prefix(&self) -> &str {
        self.start.name().into_inner().strip_suffix(self.name()).unwrap_or("")
    }

    /// Each name, with its prefix, and its value, still escaped.
    pub(crate) fn attributes(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let mut attributes = self.start.attributes();
        // The search for repeats takes quadratic time.
        attributes.with_checks(false);
        attributes.map_while(Result::ok).map(|attribute| (attribute.key.into_inner(), attribute.value))
    }

    pub(crate) fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.start.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let found = attributes.find(|attribute| attribute.key.local_name().into_inner() == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    pub(crate) fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    pub(crate) fn is_set(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }

    /// The tag with an attribute set or taken out, and not yet closed by `>` or `/>`.
    pub(crate) fn opened_with(&self, name: &str, value: Option<&str>) -> String {
        let mut xml = format!("<{}{}", self.prefix(), self.name());
        for (key, value) in
            self.attributes().filter(|(key, _)| *key != name).chain(value.map(|value| (name, value.into())))
        {
            _ = write!(xml, r#" {key}="{}""#, value.replace('"', "&quot;"));
        }
        xml
    }
}

pub(crate) struct Xml<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
    /// The span of what was read last.
    last: Range<usize>,
}

impl<'a> Xml<'a> {
    /// The walk, inside the root element.
    pub(crate) fn open(text: &'a str) -> Result<(Self, Tag<'a>), TableRefusal> {
        // The parser would skip a byte-order mark without counting it.
        if text.starts_with('\u{FEFF}') {
            return Err(TableRefusal::Damaged);
        }
        let mut xml = Self { reader: Reader::from_str(text), depth: 0, last: 0..0 };
        loop {
            if let Some(root) = xml.step()? {
                return Ok((xml, root));
            }
        }
    }

    /// The next element directly inside `parent`. What is left of the one before is skipped.
    pub(crate) fn child(&mut self, parent: &Tag) -> Result<Option<Tag<'a>>, TableRefusal> {
        while self.depth > parent.depth {
            if let Some(tag) = self.step()?.filter(|tag| tag.depth == parent.depth + 1) {
                return Ok(Some(tag));
            }
        }
        Ok(None)
    }

    pub(crate) fn child_named(&mut self, parent: &Tag, name: &str) -> Result<Option<Tag<'a>>, TableRefusal> {
        while let Some(tag) = self.child(parent)? {
            if tag.name() == name {
                return Ok(Some(tag));
            }
        }
        Ok(None)
    }

    /// Skips what is left of an element, and gives the span of the tag that closes it.
    pub(crate) fn close(&mut self, tag: &Tag) -> Result<Range<usize>, TableRefusal> {
        while self.child(tag)?.is_some() {}
        Ok(self.last.clone())
    }

    /// The text of the element that has just opened.
    pub(crate) fn text(&mut self, tag: &Tag) -> Result<Cow<'a, str>, TableRefusal> {
        let mut text = Cow::Borrowed("");
        while self.depth > tag.depth {
            let piece = match self.event()? {
                Event::Text(piece) => piece.xml10_content(),
                Event::CData(piece) => piece.xml10_content(),
                Event::GeneralRef(name) => match name.resolve_char_ref().map_err(|_| TableRefusal::Damaged)? {
                    Some(character) => character.to_string().into(),
                    None => escape::resolve_xml_entity(&name).ok_or(TableRefusal::Damaged)?.into(),
                },
                _ => continue,
            };
            text += piece;
        }
        Ok(text)
    }

    fn step(&mut self) -> Result<Option<Tag<'a>>, TableRefusal> {
        let depth = self.depth;
        Ok(match self.event()? {
            Event::Start(start) => Some(Tag { start, depth, span: self.last.clone(), is_empty: false }),
            Event::Empty(start) => Some(Tag { start, depth, span: self.last.clone(), is_empty: true }),
            _ => None,
        })
    }

    fn event(&mut self) -> Result<Event<'a>, TableRefusal> {
        let event = self.reader.read_event().map_err(|_| TableRefusal::Damaged)?;
        self.last = self.last.end..self.reader.buffer_position() as usize;
        match event {
            Event::Start(_) if self.depth < MAX_DEPTH => self.depth += 1,
            Event::End(_) if self.depth > 0 => self.depth -= 1,
            Event::Start(_) | Event::End(_) | Event::Eof => return Err(TableRefusal::Damaged),
            _ => {}
        }
        Ok(event)
    }
}

/// Replacements for spans of a text, in any order. Insertions at one place keep theirs.
#[derive(Default)]
pub(crate) struct Splices(Vec<(Range<usize>, String)>);

impl Splices {
    pub(crate) fn replace(&mut self, span: Range<usize>, xml: String) {
        self.0.push((span, xml));
    }

    pub(crate) fn insert(&mut self, at: usize, xml: String) {
        self.replace(at..at, xml);
    }

    pub(crate) fn set(&mut self, tag: &Tag, name: &str, value: &str) {
        let close = if tag.is_empty { "/>" } else { ">" };
        self.replace(tag.span.clone(), tag.opened_with(name, Some(value)) + close);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn apply(mut self, text: &str) -> Result<String, TableRefusal> {
        self.0.order_by_key(|(span, _)| (span.start, span.end));
        let (mut result, mut from) = (String::with_capacity(text.len()), 0);
        for (span, xml) in self.0 {
            result += text.get(from..span.start).ok_or(TableRefusal::Damaged)?;
            result += &xml;
            from = span.end;
        }
        Ok(result + text.get(from..).ok_or(TableRefusal::Damaged)?)
    }
}
