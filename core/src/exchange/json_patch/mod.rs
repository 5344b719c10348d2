//! Changes a JSON text in place, so that a diff of the file shows the change and nothing else.

pub(super) mod cursor;
mod matching;
mod spans;
mod style;

use std::collections::BTreeMap;

use matching::Step;
use spans::Group;
use style::Style;

use crate::param::Json;

/// Makes in `text`, which must be valid JSON, the changes that lead from `before` to `after`. All else keeps its bytes.
///
/// `before` is the text's value as the caller understands it. It may lack fields of the text, which then stay, and
/// have defaults that the text leaves out, which stay out until they change. A list's rows are matched by their `id`.
pub(crate) fn patch(text: &str, before: &Json, after: &Json) -> String {
    let [start, value, end] = spans::trim(text);
    let mut patcher = Patcher { out: String::with_capacity(text.len()), style: Style::of(value) };
    patcher.out.push_str(start);
    patcher.value(value, Some(before), after, Some(if text.contains("\r\n") { "\r\n" } else { "\n" }));
    patcher.out + end
}

/// Gives the repeats of a name, in the object under the top-level `key`, the `ending` for their count. There is `None` if no
/// name repeats. `text` must be valid JSON.
pub(crate) fn with_distinct_names(text: &str, key: &str, ending: impl Fn(usize) -> String) -> Option<String> {
    let top = Group::new(spans::trim(text)[1])?;
    let inner = Group::new(top.members.iter().rfind(|member| member.name() == key)?.value)?;
    let (mut counts, mut out, mut from) = (BTreeMap::new(), String::new(), 0);
    for member in inner.members.iter().filter(|_| inner.is_object) {
        let count = *counts.entry(member.name()).and_modify(|count| *count += 1).or_insert(0);
        if count > 0 {
            let quote = member.key.as_ptr().addr() - text.as_ptr().addr() + member.key.len() - 1;
            out.extend([&text[from..quote], &ending(count)]);
            from = quote;
        }
    }
    (from > 0).then(|| out + &text[from..])
}

struct Patcher<'a> {
    out: String,
    style: Style<'a>,
}

impl Patcher<'_> {
    /// With no `before`, the text speaks for itself. `line` is as in [`Style::imitate`].
    fn value(&mut self, text: &str, before: Option<&Json>, after: &Json, line: Option<&str>) {
        if before == Some(after) {
            return self.out.push_str(text);
        }
        let group = Group::new(text);
        let steps = group.as_ref().and_then(|group| match (before?, after) {
            (Json::Object(before), Json::Object(after)) if group.is_object => {
                Some(matching::fields(group, before, after))
            }
            (Json::Array(before), Json::Array(after)) if !group.is_object && before.len() == group.members.len() => {
                Some(matching::rows(before, after))
            }
            _ => None,
        });
        if let Some((group, steps)) = group.as_ref().zip(steps) {
            return self.group(group, &steps);
        }

        let own: Json = serde_json::from_str(text).unwrap_or_default();
        if before != Some(&own) {
            self.value(text, Some(&own), after, line);
        } else if after.is_f64() || !after.is_number() || !own.is_f64() {
            self.style.write(&mut self.out, after, line);
        } else if own.as_f64() == after.as_f64() {
            self.out.push_str(text);
        } else {
            // Some readers take a number's type from its point.
            self.out.push_str(&format!("{after}.0"));
        }
    }

    fn group(&mut self, group: &Group, steps: &[Step]) {
        let ([open, close], gap, line) = (group.brackets(), group.gap(self.style.space), group.line());
        let (mut is_first, mut vacant_line, mut model, mut trail) = (true, None, group.members[0].value, "");

        self.out.push(open);
        for step in steps {
            let lead = step.position().filter(|at| *at > 0).map_or(gap, |at| group.members[at].lead);
            if let Step::Remove(_) = step {
                vacant_line = vacant_line.or(Some(lead).filter(|lead| lead.contains('\n')));
                continue;
            }
            // A member takes over the line that a removed one began.
            let lead = vacant_line.take().filter(|_| !lead.contains('\n')).unwrap_or(lead);
            self.out.extend(if is_first { [group.members[0].lead, "", ""] } else { [trail, ",", lead] });
            is_first = false;

            let member = step.position().map(|at| group.members[at]).unwrap_or_default();
            self.out.extend([member.key, member.colon]);
            trail = member.trail;
            match *step {
                Step::Keep(_) | Step::Remove(_) => self.out.push_str(member.value),
                Step::Change(_, before, after) => self.value(member.value, before, after, line),
                Step::Add(None, value) => self.style.imitate(&mut self.out, value, model, line),
                Step::Add(name, value) => {
                    self.style.key(&mut self.out, name);
                    self.style.write(&mut self.out, value, line);
                }
            }
            if !member.value.is_empty() {
                model = member.value;
            }
        }
        if !is_first {
            self.out.push_str(group.end);
        }
        self.out.push(close);
    }
}

#[cfg(test)]
mod tests;
