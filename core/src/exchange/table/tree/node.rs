//! A value of a nested file, and where it is written.

use std::ops::Range;
use std::rc::Rc;

use crate::exchange::table::{Limit, TableRefusal};
use crate::exchange::tokens::quote;

/// What a node counts for in the limit on unpacked bytes, besides its text.
const NODE_BYTES: usize = 20;

#[derive(Clone, Default)]
pub(in crate::exchange::table) struct Node {
    /// Empty in a list.
    pub key: Rc<str>,
    pub content: Content,
    pub place: Place,
}

/// Cloning it copies no text, so an alias costs nothing until the tree is written out.
#[derive(Clone, Default)]
pub(in crate::exchange::table) enum Content {
    #[default]
    Null,
    /// Written without quotes.
    Bare(Rc<str>),
    Quoted(Rc<str>),
    List(Rc<Children>),
    Map(Rc<Children>),
}

/// Ranges of the decoded text.
#[derive(Clone, Default)]
pub(in crate::exchange::table) struct Place {
    pub layout: Layout,
    /// With its key, dash, heading or tags.
    pub whole: Range<usize>,
    pub key: Range<usize>,
    /// There is none where the value is left out, as in `hp:` or `<hp/>`.
    pub value: Option<Range<usize>>,
}

/// How a node stands among its siblings.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::exchange::table) enum Layout {
    /// It is worked out, as a file's name is, and cannot be changed.
    #[default]
    Fixed,
    /// It comes from another record, and is changed by overriding it.
    Inherited,
    Line,
    /// Under a heading of TOML.
    Section,
    Comma,
    Attribute,
    Element,
}

impl Layout {
    pub(in crate::exchange::table) fn has_text(self) -> bool {
        !matches!(self, Self::Fixed | Self::Inherited)
    }
}

/// They are within the limits on size and nesting, with every alias written out.
#[derive(Clone, Default)]
pub(in crate::exchange::table) struct Children {
    nodes: Vec<Node>,
    bytes: usize,
    height: usize,
}

impl Children {
    pub(super) fn of(nodes: impl IntoIterator<Item = Node>) -> Result<Self, TableRefusal> {
        let mut children = Self::default();
        nodes.into_iter().try_for_each(|node| children.push(node)).map(|()| children)
    }

    pub(super) fn push(&mut self, node: Node) -> Result<(), TableRefusal> {
        let (bytes, height) = match &node.content {
            Content::Null => (0, 0),
            Content::Bare(text) | Content::Quoted(text) => (text.len(), 0),
            Content::List(inner) | Content::Map(inner) => (inner.bytes, inner.height),
        };
        (self.bytes, self.height) = (self.bytes + NODE_BYTES + node.key.len() + bytes, self.height.max(height + 1));
        self.nodes.push(node);
        Limit::Unpacked.check(self.bytes).and(Limit::Depth.check(self.height))
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(super) fn list(self) -> Content {
        Content::List(Rc::new(self))
    }

    pub(super) fn map(self) -> Content {
        Content::Map(Rc::new(self))
    }
}

impl Content {
    pub(in crate::exchange::table) fn children(&self) -> &[Node] {
        if let Self::List(children) | Self::Map(children) = self { &children.nodes } else { &[] }
    }

    /// Of two with one key, the later counts.
    pub(in crate::exchange::table) fn get(&self, key: &str) -> Option<&Node> {
        self.children().iter().rfind(|child| &*child.key == key)
    }

    pub(in crate::exchange::table) fn is_map(&self) -> bool {
        matches!(self, Self::Map(_))
    }

    /// The text of a field that has one.
    pub(super) fn text_of(&self, key: &str) -> Option<&str> {
        match &self.get(key)?.content {
            Self::Bare(text) | Self::Quoted(text) => Some(text),
            _ => None,
        }
    }

    pub(super) fn write_json(&self, out: &mut String) {
        match self {
            Self::Null => out.push_str("null"),
            Self::Bare(text) if is_literal(text) => out.push_str(text),
            Self::Bare(text) | Self::Quoted(text) => out.push_str(&quote(text)),
            Self::List(children) | Self::Map(children) => {
                out.push(if self.is_map() { '{' } else { '[' });
                for (index, child) in children.nodes.iter().enumerate() {
                    out.extend((index > 0).then_some(','));
                    if self.is_map() {
                        out.extend([&quote(&child.key), ":"]);
                    }
                    child.content.write_json(out);
                }
                out.push(if self.is_map() { '}' } else { ']' });
            }
        }
    }
}

impl Node {
    pub(super) fn fixed(key: &str, content: Content) -> Self {
        Self { key: key.into(), content, place: Place::default() }
    }
}

/// Whether JSON would write it without quotes too.
pub(super) fn is_literal(text: &str) -> bool {
    matches!(text, "true" | "false") || text.parse::<serde_json::Number>().is_ok()
}
