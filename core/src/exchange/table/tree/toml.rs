//! TOML.

use std::ops::Range;

use toml_edit::{Document, Item, Table, TableLike, Value};

use super::node::is_literal;
use super::{Children, Content, Layout, Node, Place, mistake};
use crate::exchange::table::{Syntax, TableRefusal};

pub(super) fn read(text: &str) -> Result<Content, TableRefusal> {
    let document = Document::parse(text)
        .map_err(|error| mistake(Syntax::Toml, text, error.span().map_or(0, |span| span.start)))?;
    fields(document.as_table(), Layout::Line, text)
}

fn fields(table: &dyn TableLike, layout: Layout, text: &str) -> Result<Content, TableRefusal> {
    let mut children = Children::default();
    for (name, item) in table.iter() {
        let key = table.key(name).and_then(|key| key.span()).unwrap_or_default();
        let mut node = match item {
            Item::Value(own) => value(own, layout, text)?,
            Item::Table(own) => section(own, text)?,
            Item::ArrayOfTables(all) => {
                let sections = all.iter().map(|own| section(own, text)).collect::<Result<Vec<_>, _>>()?;
                around(Children::of(sections)?.list(), None)
            }
            Item::None => continue,
        };
        if item.is_value() {
            node.place.whole.start = key.start;
        }
        children.push(Node { key: name.into(), place: Place { key, ..node.place }, ..node })?;
    }
    Ok(children.map())
}

fn section(table: &Table, text: &str) -> Result<Node, TableRefusal> {
    let heading = table.span().filter(|_| !table.is_implicit() && !table.is_dotted());
    Ok(around(fields(table, Layout::Line, text)?, heading))
}

/// A section reaches from its heading to the end of all that it holds.
fn around(content: Content, heading: Option<Range<usize>>) -> Node {
    let parts = content.children().iter().map(|child| child.place.whole.clone()).chain(heading);
    let whole = parts.reduce(|all, own| all.start.min(own.start)..all.end.max(own.end)).unwrap_or_default();
    Node { content, place: Place { layout: Layout::Section, whole, ..Place::default() }, ..Node::default() }
}

fn value(own: &Value, layout: Layout, text: &str) -> Result<Node, TableRefusal> {
    let span = own.span().unwrap_or_default();
    let content = match own {
        Value::String(string) => Content::Quoted(string.value().as_str().into()),
        Value::Integer(number) => Content::Bare(number.value().to_string().into()),
        Value::Float(number) if !is_literal(&text[span.clone()]) => {
            Content::Bare(format!("{:?}", number.value()).into())
        }
        Value::Float(_) | Value::Boolean(_) | Value::Datetime(_) => Content::Bare(text[span.clone()].into()),
        Value::InlineTable(table) => fields(table, Layout::Comma, text)?,
        Value::Array(items) => {
            Children::of(items.iter().map(|item| value(item, Layout::Comma, text)).collect::<Result<Vec<_>, _>>()?)?
                .list()
        }
    };
    Ok(Node { content, place: Place { layout, whole: span.clone(), key: 0..0, value: Some(span) }, ..Node::default() })
}
