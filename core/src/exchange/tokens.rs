//! The words, strings and marks that Godot's resources and JSON have in common.
//!
//! `serde_json` cannot serve: Unity writes a bare `Infinity`, and a message needs the line of a value.

const MARKS: [char; 9] = ['[', ']', '{', '}', '(', ')', ',', ':', '='];

/// The text is damaged or cut short.
pub(super) struct Malformed {
    pub(super) line: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Mark(char),
    Word(&'a str),
    /// Without its quotes, but with its escapes.
    Quoted(&'a str),
    /// A string that the file ends in.
    Unclosed,
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
    /// The line, from 1, on which the latest token ended.
    pub(super) line: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    pub(super) fn malformed(&self) -> Malformed {
        Malformed { line: self.line }
    }

    /// Passes `mark` if it comes next.
    pub(super) fn accept(&mut self, mark: char) -> bool {
        let is_next = self.rest.trim_start().starts_with(mark);
        is_next && self.next().is_some()
    }

    pub(super) fn expect(&mut self, mark: char) -> Result<(), Malformed> {
        if self.next() == Some(Token::Mark(mark)) { Ok(()) } else { Err(self.malformed()) }
    }

    /// The text of a word or a string.
    pub(super) fn scalar(&mut self) -> Result<&'a str, Malformed> {
        match self.next() {
            Some(Token::Word(text) | Token::Quoted(text)) => Ok(text),
            _ => Err(self.malformed()),
        }
    }

    /// Calls `item` for each part of a list that has commas between `open` and `close`.
    pub(super) fn list<E: From<Malformed>>(
        &mut self,
        [open, close]: [char; 2],
        mut item: impl FnMut(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        self.expect(open)?;
        while !self.accept(close) {
            item(self)?;
            if !self.accept(',') {
                return Ok(self.expect(close)?);
            }
        }
        Ok(())
    }

    /// Calls `value` after the name and colon of each field of a JSON object.
    pub(super) fn object<E: From<Malformed>>(
        &mut self,
        mut value: impl FnMut(&mut Self, &'a str) -> Result<(), E>,
    ) -> Result<(), E> {
        self.list(['{', '}'], |tokens| {
            let name = tokens.scalar()?;
            tokens.expect(':')?;
            value(tokens, name)
        })
    }

    fn take_bytes(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|byte| *byte == b'\n').count();
        self.rest = rest;
        taken
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut start = self.rest.trim_start();
        while start.starts_with(';') {
            start = start.split_once('\n').map_or("", |(_comment, rest)| rest.trim_start());
        }
        let Some(first) = start.chars().next() else {
            self.rest = "";
            return None;
        };
        self.take_bytes(self.rest.len() - start.len());

        if MARKS.contains(&first) {
            self.take_bytes(1);
            return Some(Token::Mark(first));
        }
        if first != '"' {
            let end = start.find(|letter: char| letter.is_whitespace() || letter == '"' || MARKS.contains(&letter));
            return Some(Token::Word(self.take_bytes(end.unwrap_or(start.len()))));
        }

        let mut is_escaped = false;
        let close = start.bytes().skip(1).position(|byte| {
            let closes = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        });
        let Some(length) = close else {
            self.rest = "";
            return Some(Token::Unclosed);
        };
        Some(Token::Quoted(&self.take_bytes(length + 2)[1..=length]))
    }
}

/// The text that the inside of a double-quoted string spells, in JSON, YAML or a Godot resource.
pub(super) fn unescape(text: &str) -> String {
    let mut units = Vec::new();
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        let escape = if letter == '\\' { letters.next() } else { None };
        let mut hexadecimal =
            |digits| u16::from_str_radix(&letters.by_ref().take(digits).collect::<String>(), 16).unwrap_or(0xfffd);
        match escape {
            Some('u') => units.push(hexadecimal(4)),
            Some('x') => units.push(hexadecimal(2)),
            Some('n') => units.push(b'\n'.into()),
            Some('r') => units.push(b'\r'.into()),
            Some('t') => units.push(b'\t'.into()),
            _ => units.extend_from_slice(escape.unwrap_or(letter).encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
}

/// A double-quoted string on one line, which JSON, YAML, TOML and Godot all read alike.
pub(super) fn quote(name: &str) -> String {
    let mut text = String::from('"');
    for letter in name.chars() {
        match letter {
            '"' | '\\' => text.extend(['\\', letter]),
            // YAML 1.1 takes the two separators for line breaks.
            _ if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') => {
                text += &format!("\\u{:04X}", u32::from(letter));
            }
            _ => text.push(letter),
        }
    }
    text + "\""
}
