//! XML. Attributes and elements are both fields, and elements of a name that repeats are a list.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::{Children, Content, Layout, Node, Place, mistake, range_in};
use crate::exchange::table::{Limit, Syntax, TableRefusal};

/// The field for the text of an element that has others.
const TEXT: &str = "text";

/// The names of a parent and of a child that it has more than once.
type Repeats = BTreeSet<(Rc<str>, Rc<str>)>;

/// An element that has not yet been closed.
#[derive(Default)]
struct Open {
    name: Rc<str>,
    place: Place,
    children: Children,
    text: String,
    /// Where its content starts.
    inner: usize,
}

/// What the outermost element holds. Entities that the file declares are left as they are written.
pub(super) fn read(text: &str) -> Result<Content, TableRefusal> {
    let (mut reader, mut open, mut repeats) = (Reader::from_str(text), vec![Open::default()], Repeats::new());
    loop {
        let start = reader.buffer_position() as usize;
        let wrong = || mistake(Syntax::Xml, text, start);
        let event = reader.read_event().map_err(|_| wrong())?;
        let (end, depth) = (reader.buffer_position() as usize, open.len());
        let mut add = |more: &str| open[depth - 1].text.push_str(more);
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                Limit::Depth.check(depth)?;
                open.push(Open::new(tag, text, start..end)?);
            }
            Event::Text(own) => add(&own.xml10_content()),
            Event::CData(own) => add(&own.xml10_content()),
            Event::GeneralRef(_) => add(&escape::unescape(&text[start..end]).unwrap_or(text[start..end].into())),
            Event::Eof if depth == 1 => break,
            Event::Eof => return Err(wrong()),
            _ => {}
        }
        if let Event::End(_) | Event::Empty(_) = event {
            let node = open.pop().ok_or_else(wrong)?.close(text, start..end, &mut repeats)?;
            open.last_mut().ok_or_else(wrong)?.children.push(node)?;
        }
    }
    match open[0].children.nodes() {
        [root] => grouped(root, &repeats),
        _ => grouped(&Node::fixed("", open.swap_remove(0).children.map()), &repeats),
    }
}

impl Open {
    fn new(tag: &BytesStart, text: &str, whole: Range<usize>) -> Result<Self, TableRefusal> {
        let (name, mut children) = (tag.name().into_inner(), Children::default());
        // The search for repeats takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|_| mistake(Syntax::Xml, text, whole.start))?;
            let (name, value) = (attribute.key.into_inner(), range_in(text, &attribute.value));
            let key = range_in(text, name);
            let content = bare(&attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or(attribute.value.clone()));
            let place = Place { layout: Layout::Attribute, whole: key.start..value.end + 1, key, value: Some(value) };
            if !name.starts_with("xmlns") {
                children.push(Node { key: name.into(), content, place })?;
            }
        }
        let (inner, key) = (whole.end, range_in(text, name));
        let place = Place { layout: Layout::Element, whole, key, value: None };
        Ok(Self { name: name.into(), place, children, text: String::new(), inner })
    }

    /// `tag` is the one that closes it.
    fn close(self, text: &str, tag: Range<usize>, repeats: &mut Repeats) -> Result<Node, TableRefusal> {
        let Self { name, mut place, mut children, text: own, inner } = self;
        place.whole.end = tag.end;
        place.value = text.get(inner..tag.start).map(|inside| range_in(text, inside.trim()));

        let mut names = BTreeSet::new();
        let repeated = children.nodes().iter().filter(|child| !names.insert(&child.key));
        repeats.extend(repeated.map(|child| (name.clone(), child.key.clone())));
        if children.nodes().is_empty() {
            return Ok(Node { key: name, content: bare(&own), place });
        }
        if !own.trim().is_empty() {
            let is_alone = children.nodes().iter().all(|child| child.place.layout == Layout::Attribute);
            let inside = place.value.clone().filter(|_| is_alone);
            let inside =
                inside.map(|span| Place { layout: Layout::Element, whole: span.clone(), key: 0..0, value: Some(span) });
            children.push(Node { key: TEXT.into(), content: bare(&own), place: inside.unwrap_or_default() })?;
        }
        Ok(Node { key: name, content: children.map(), place })
    }
}

fn bare(text: &str) -> Content {
    if text.trim().is_empty() { Content::Null } else { Content::Bare(text.trim().into()) }
}

/// Elements of a name are a list wherever they stand, even alone, so that every record has the same columns.
fn grouped(node: &Node, repeats: &Repeats) -> Result<Content, TableRefusal> {
    if !node.content.is_map() {
        return Ok(node.content.clone());
    }
    let (mut positions, mut groups) = (BTreeMap::new(), Vec::<Vec<Node>>::new());
    for child in node.content.children() {
        let position = *positions.entry(&child.key).or_insert(groups.len());
        groups.resize(groups.len().max(position + 1), Vec::new());
        groups[position].push(Node { content: grouped(child, repeats)?, ..child.clone() });
    }
    let mut fields = Children::default();
    for mut group in groups {
        let key = group[0].key.clone();
        let is_list = group.len() > 1 || repeats.contains(&(node.key.clone(), key.clone()));
        fields.push(if is_list { Node::fixed(&key, Children::of(group)?.list()) } else { group.swap_remove(0) })?;
    }
    Ok(fields.map())
}
