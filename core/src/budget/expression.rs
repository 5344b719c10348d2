//! A formula of a table's columns, such as `damage / delay`.

use crate::param::intern;

const DEEPEST: usize = 32;
/// A chain of operations nests to the left, so its length bounds the recursion too.
const MOST_OPERANDS: usize = 250;

#[derive(Clone, Debug, PartialEq)]
enum Syntax {
    Number(f64),
    Column(&'static str),
    Negative(Box<Syntax>),
    Operation(char, Box<[Syntax; 2]>),
}

/// Numbers and columns with `+ - * / ^` and brackets. A name with spaces or signs goes in `[ ]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    root: Syntax,
    columns: Vec<&'static str>,
}

/// The formula cannot be read from this character on, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExpressionRefusal(pub usize);

impl Expression {
    pub fn parse(text: &str) -> Result<Self, ExpressionRefusal> {
        let mut parser = Parser { rest: text.trim_start().trim_start_matches('='), columns: Vec::new(), operands: 0 };
        let root = parser.operation(0, DEEPEST).filter(|_| parser.rest.trim().is_empty());
        let read = &text[..text.len() - parser.rest.trim_start().len()];
        Ok(Self { root: root.ok_or(ExpressionRefusal(read.chars().count() + 1))?, columns: parser.columns })
    }

    pub fn columns(&self) -> &[&'static str] {
        &self.columns
    }

    pub(super) fn value(&self, column: &impl Fn(&str) -> f64) -> f64 {
        self.root.value(column)
    }
}

impl Syntax {
    fn value(&self, column: &impl Fn(&str) -> f64) -> f64 {
        match self {
            Self::Number(value) => *value,
            Self::Column(name) => column(name),
            Self::Negative(part) => -part.value(column),
            Self::Operation(sign, parts) => {
                let (left, right) = (parts[0].value(column), parts[1].value(column));
                match sign {
                    '+' => left + right,
                    '-' => left - right,
                    '*' | '×' => left * right,
                    '/' | '÷' => left / right,
                    _ => libm::pow(left, right),
                }
            }
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    columns: Vec<&'static str>,
    operands: usize,
}

impl Parser<'_> {
    /// Reads operands and the signs between them that bind at least as tightly as `least`.
    fn operation(&mut self, least: u8, room: usize) -> Option<Syntax> {
        let room = room.checked_sub(1)?;
        let mut left = self.operand(room)?;
        loop {
            let (sign, before, after) = match self.rest.trim_start().chars().next() {
                Some(sign @ ('+' | '-')) => (sign, 1, 2),
                Some(sign @ ('*' | '/' | '×' | '÷')) => (sign, 2, 3),
                Some(sign @ '^') => (sign, 3, 3),
                _ => return Some(left),
            };
            if before < least {
                return Some(left);
            }
            self.take(sign);
            left = Syntax::Operation(sign, Box::new([left, self.operation(after, room)?]));
        }
    }

    fn operand(&mut self, room: usize) -> Option<Syntax> {
        if self.take('-') {
            return Some(Syntax::Negative(Box::new(self.operation(3, room)?)));
        }
        if self.take('(') {
            return self.operation(0, room).filter(|_| self.take(')'));
        }

        self.operands += 1;
        if self.operands > MOST_OPERANDS {
            return None;
        }
        if let Some(value) = self.number() {
            return Some(Syntax::Number(value));
        }

        let is_bracketed = self.take('[');
        let end = match is_bracketed {
            true => self.rest.find(']')?,
            false => word_end(self.rest, 0),
        };
        let word = Some(self.rest[..end].trim()).filter(|word| !word.is_empty())?;
        self.rest = &self.rest[end + usize::from(is_bracketed)..];
        self.columns.push(intern(word));
        self.columns.last().copied().map(Syntax::Column)
    }

    /// A word that only starts like a number, such as `2h_damage`, is a column.
    fn number(&mut self) -> Option<f64> {
        let text =
            Some(self.rest).filter(|text| text.starts_with(|first: char| first.is_ascii_digit() || first == '.'))?;
        let end = word_end(text, 0);
        let signed_exponent = text[end..].starts_with(['+', '-']).then(|| word_end(text, end + 1));
        let (value, end) =
            signed_exponent.into_iter().chain([end]).find_map(|end| Some((text[..end].parse().ok()?, end)))?;
        self.rest = &text[end..];
        Some(value)
    }

    fn take(&mut self, wanted: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }
}

fn word_end(text: &str, from: usize) -> usize {
    let is_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.');
    text[from..].find(|letter| !is_word(letter)).map_or(text.len(), |length| from + length)
}
