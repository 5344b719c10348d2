//! A walk through valid JSON that stores nothing and leaves numbers as they are written.

use std::borrow::Cow;

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

/// A name as it is written, with its quotes, and where it starts.
#[derive(Clone, Copy)]
pub(crate) struct Key<'a> {
    pub at: usize,
    pub written: &'a str,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str, at: usize) -> Self {
        let mut cursor = Self { text, at };
        cursor.skip_spaces();
        cursor
    }

    pub(crate) fn at(&self) -> usize {
        self.at
    }

    /// The first byte of the next value.
    pub(crate) fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    /// The next value, as it is written.
    pub(crate) fn value(mut self) -> &'a str {
        self.take()
    }

    /// Moves past the next value, and gives it as it is written.
    pub(crate) fn take(&mut self) -> &'a str {
        let (bytes, start, mut depth) = (self.text.as_bytes(), self.at, 0_usize);
        while let Some(byte) = bytes.get(self.at) {
            match byte {
                b'"' => self.at = closing_quote(bytes, self.at),
                b'{' | b'[' => depth += 1,
                b'}' | b']' | b',' | b':' | ..=b' ' if depth == 0 => break,
                b'}' | b']' => depth -= 1,
                _ => {}
            }
            self.at += 1;
        }
        &self.text[start..self.at]
    }

    /// Moves through the object or array that is next. `visit` must move past each member's value.
    pub(crate) fn members<E>(
        &mut self,
        mut visit: impl FnMut(&mut Self, Option<Key<'a>>) -> Result<(), E>,
    ) -> Result<(), E> {
        let is_object = self.peek() == b'{';
        self.skip_mark();
        while !matches!(self.peek(), b'}' | b']' | 0) {
            let key = is_object.then(|| Key { at: self.at, written: self.take() });
            if is_object {
                self.skip_mark();
            }
            visit(self, key)?;
            self.skip_spaces();
            if self.peek() == b',' {
                self.skip_mark();
            }
        }
        self.at += 1;
        Ok(())
    }

    fn skip_mark(&mut self) {
        self.skip_spaces();
        self.at += 1;
        self.skip_spaces();
    }

    fn skip_spaces(&mut self) {
        while self.peek().is_ascii_whitespace() {
            self.at += 1;
        }
    }
}

/// The end of the bytes, if nothing closes the string.
pub(crate) fn closing_quote(bytes: &[u8], opening: usize) -> usize {
    let mut at = opening + 1;
    while let Some(byte) = bytes.get(at).filter(|byte| **byte != b'"') {
        at += if *byte == b'\\' { 2 } else { 1 };
    }
    at.min(bytes.len())
}

/// The text of a string, or any other value as it is written. Half a surrogate pair leaves the escapes as they are.
pub(crate) fn unquote(written: &str) -> Cow<'_, str> {
    match written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if inside.contains('\\') => serde_json::from_str(written).map_or(inside.into(), Cow::Owned),
        inside => inside.unwrap_or(written).into(),
    }
}
