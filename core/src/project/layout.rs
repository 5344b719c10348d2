//! JSON laid out for reading and for small diffs.

use crate::param::Json;

/// One field a line, except that a flat list, and a flat record in a list, take one line in all.
///
/// `joins` says of two successive field names whether the second stays on the line of the first.
pub(crate) fn lay_out(json: &Json, joins: fn(&str, &str) -> bool) -> String {
    let mut writer = Writer { text: String::new(), joins };
    writer.value(json, 0, false);
    writer.text + "\n"
}

struct Writer {
    text: String,
    joins: fn(&str, &str) -> bool,
}

fn is_flat(json: &Json) -> bool {
    match json {
        Json::Array(items) => items.iter().all(|item| !item.is_array() && !item.is_object()),
        Json::Object(fields) => fields.is_empty(),
        _ => true,
    }
}

impl Writer {
    fn value(&mut self, json: &Json, depth: usize, is_row: bool) {
        match json {
            Json::Array(items) => {
                let entries = items.iter().map(|item| (None, item));
                self.group(['[', ']'], entries, depth, is_flat(json));
            }
            Json::Object(fields) => {
                let entries = fields.iter().map(|(name, value)| (Some(name.as_str()), value));
                self.group(['{', '}'], entries, depth, fields.is_empty() || is_row && fields.values().all(is_flat));
            }
            _ => self.text += &json.to_string(),
        }
    }

    fn group<'a>(
        &mut self,
        [open, close]: [char; 2],
        entries: impl Iterator<Item = (Option<&'a str>, &'a Json)>,
        depth: usize,
        is_one_line: bool,
    ) {
        self.text.push(open);
        let mut previous = None;
        for (position, (name, value)) in entries.enumerate() {
            let is_joined =
                is_one_line || previous.zip(name).is_some_and(|(previous, name)| (self.joins)(previous, name));
            match (position, is_joined) {
                (0, true) => {}
                (0, false) => self.new_line(depth + 1),
                (_, true) => self.text += ", ",
                (_, false) => {
                    self.text.push(',');
                    self.new_line(depth + 1);
                }
            }
            if let Some(name) = name {
                self.text += &format!("{}: ", Json::from(name));
            }
            self.value(value, depth + 1, name.is_none());
            previous = name;
        }
        if !is_one_line {
            self.new_line(depth);
        }
        self.text.push(close);
    }

    fn new_line(&mut self, depth: usize) {
        self.text.push('\n');
        self.text += &"  ".repeat(depth);
    }
}
