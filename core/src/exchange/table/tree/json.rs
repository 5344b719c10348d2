//! JSON, for a folder and for a save. One file is read with no nodes at all.

use super::{Children, Content, Layout, Node, Place};
use crate::exchange::json_patch::cursor::{Cursor, unquote};
use crate::exchange::table::TableRefusal;

/// Moves past a value. A member whose position is not wanted has its place, and nothing in it.
pub(in crate::exchange::table) fn read(
    cursor: &mut Cursor,
    is_wanted: &dyn Fn(usize) -> bool,
) -> Result<Content, TableRefusal> {
    let (first, mut children) = (cursor.peek(), Children::default());
    match first {
        b'{' | b'[' => {}
        b'"' => return Ok(Content::Quoted(unquote(cursor.take()).into())),
        _ => {
            return Ok(Some(cursor.take())
                .filter(|own| *own != "null")
                .map_or(Content::Null, |own| Content::Bare(own.into())));
        }
    }
    cursor.members(|cursor, key| {
        let (start, mut content) = (cursor.at(), Content::Null);
        if is_wanted(children.nodes().len()) {
            content = read(cursor, &|_| true)?;
        } else {
            cursor.take();
        }
        let (at, key) = key.map_or((start, ""), |key| (key.at, key.written));
        let (whole, value) = (at..cursor.at(), Some(start..cursor.at()));
        let place = Place { layout: Layout::Comma, whole, key: at..at + key.len(), value };
        children.push(Node { key: unquote(key).into(), content, place })
    })?;
    Ok(if first == b'{' { children.map() } else { children.list() })
}
