//! Ranges as designers write them.

use super::Span;

#[derive(Clone, Debug, PartialEq)]
pub enum SpanFault {
    Unreadable,
}

impl Span {
    pub fn ends(&self) -> (f64, f64) {
        (self.min.min(self.max), self.min.max(self.max))
    }
}
