//! The resource of a Godot `.tres` file, or the nodes with a script of a `.tscn` file.

use std::collections::BTreeMap;

use super::{Children, Content, Layout, Node, Object, Place, range_in, stem};
use crate::exchange::table::{Limit, Syntax, TableRefusal};
use crate::exchange::tokens::{Malformed, Token, Tokens, unescape};

impl From<Malformed> for TableRefusal {
    fn from(Malformed { line }: Malformed) -> Self {
        Self::Mistake { syntax: Syntax::Godot, line }
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Object>, TableRefusal> {
    let mut reader = Reader { text, tokens: Tokens::new(text), resources: BTreeMap::new() };
    let (mut objects, mut class) = (Vec::new(), None);
    while reader.peek().is_some() {
        reader.tokens.expect('[')?;
        let tag = reader.tokens.scalar()?;
        let heading = reader.properties(']')?.map();
        reader.tokens.expect(']')?;
        let properties = reader.properties('[')?.map();

        let is_own = |field: &&Node| &*field.key != "script" && !field.key.starts_with("metadata/_");
        let fields = Children::of(properties.children().iter().filter(is_own).cloned())?.map();
        let (id, script) = (heading.text_of("id").unwrap_or("").to_owned(), properties.text_of("script"));
        match tag {
            "gd_resource" => class = heading.text_of("type").map(String::from),
            "ext_resource" => {
                let name = Content::Quoted(stem(heading.text_of("path").unwrap_or("")).into());
                reader.resources.insert(("ExtResource", id), name);
            }
            "sub_resource" => _ = reader.resources.insert(("SubResource", id), fields),
            "resource" | "node" => {
                objects.extend(script.or(class.as_deref()).map(|kind| Object { kind: kind.into(), fields }));
            }
            _ => {}
        }
    }
    Ok(objects)
}

struct Reader<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    /// What `ExtResource(id)` and `SubResource(id)` stand for.
    resources: BTreeMap<(&'a str, String), Content>,
}

impl<'a> Reader<'a> {
    fn peek(&self) -> Option<Token<'a>> {
        self.tokens.clone().next()
    }

    fn position(&self) -> usize {
        self.text.len() - self.tokens.rest.len()
    }

    fn properties(&mut self, until: char) -> Result<Children, TableRefusal> {
        let mut children = Children::default();
        while self.peek().is_some_and(|token| token != Token::Mark(until)) {
            let mut key = self.value(0)?;
            // A tile's property is named like `0:1/terrain`.
            while self.tokens.accept(':') {
                (key.place.whole.end, key.content) = (self.value(0)?.place.whole.end, Content::Null);
            }
            self.tokens.expect('=')?;
            children.push(self.member(key, Layout::Line, 0)?)?;
        }
        Ok(children)
    }

    /// The value that comes next, under its key.
    fn member(&mut self, key: Node, layout: Layout, depth: usize) -> Result<Node, TableRefusal> {
        let (Node { content, place, .. }, span) = (self.value(depth)?, key.place.whole);
        let name = match key.content {
            Content::Bare(name) | Content::Quoted(name) => name,
            _ => self.text[span.clone()].into(),
        };
        let layout = if place.layout == Layout::Fixed { Layout::Fixed } else { layout };
        Ok(Node { key: name, content, place: Place { layout, whole: span.start..place.whole.end, key: span, ..place } })
    }

    fn value(&mut self, depth: usize) -> Result<Node, TableRefusal> {
        Limit::Depth.check(depth)?;
        let token = self.tokens.next();
        let (mut start, mut layout) = (self.position().saturating_sub(1), Layout::Comma);
        let content = match token {
            Some(Token::Mark('[')) => self.items(']', depth)?.list(),
            Some(Token::Mark('{')) => self.items('}', depth)?.map(),
            // The marks of a `StringName` and a `NodePath` stay when the string is replaced.
            Some(Token::Word("&" | "^" | "@")) => {
                let mut node = self.value(depth + 1)?;
                node.place.whole.start = start;
                return Ok(node);
            }
            Some(Token::Quoted(text)) => {
                start = range_in(self.text, text).start - 1;
                Content::Quoted(unescape(text).into())
            }
            Some(Token::Word(word)) => {
                start = range_in(self.text, word).start;
                if matches!(word, "Array" | "Dictionary") && self.tokens.accept('[') {
                    self.items(']', depth)?;
                }
                match word {
                    _ if self.tokens.accept('(') => {
                        layout = if word == "ExtResource" { Layout::Fixed } else { layout };
                        self.call(word, depth)?
                    }
                    "null" => Content::Null,
                    _ => Content::Bare(word.into()),
                }
            }
            _ => return Err(self.tokens.malformed().into()),
        };
        let whole = start..self.position();
        Ok(Node { content, place: Place { layout, key: 0..0, value: Some(whole.clone()), whole }, ..Node::default() })
    }

    /// Such as `Vector2(1, 2)`, from after its opening bracket.
    fn call(&mut self, name: &'a str, depth: usize) -> Result<Content, TableRefusal> {
        let arguments = self.items(')', depth)?.list();
        Ok(match (name, arguments.children()) {
            ("ExtResource" | "SubResource", _) => {
                let id = arguments.text_of("").unwrap_or("").to_owned();
                self.resources.get(&(name, id)).cloned().unwrap_or_default()
            }
            ("Array" | "Dictionary", [only]) => only.content.clone(),
            _ => arguments,
        })
    }

    fn items(&mut self, close: char, depth: usize) -> Result<Children, TableRefusal> {
        let mut children = Children::default();
        while !self.tokens.accept(close) {
            let first = self.value(depth + 1)?;
            children.push(if self.tokens.accept(':') {
                self.member(first, Layout::Comma, depth + 1)?
            } else {
                first
            })?;
            if !self.tokens.accept(',') {
                self.tokens.expect(close)?;
                break;
            }
        }
        Ok(children)
    }
}
