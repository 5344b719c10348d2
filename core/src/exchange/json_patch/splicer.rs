//! Changes at known places, for a caller that spells its own numbers and has no use for the value of the whole text.

use std::collections::BTreeSet;
use std::ops::Range;

use super::spans::{self, Group, Member};
use super::style::Style;
use crate::exchange::queues;
use crate::param::Json;

/// A plain value and an object or a list both claim one place.
pub(crate) struct Clash;

/// A plain value that it is given is a string that holds the JSON to write, such as `1.50` or `"Imp"`.
pub(crate) struct Splicer<'a> {
    style: Style<'a>,
    /// Stretches of the text that do not overlap, each with what takes its place.
    pub splices: Vec<(Range<usize>, String)>,
}

impl<'a> Splicer<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { style: Style::of(spans::trim(text)[1]).verbatim(), splices: Vec::new() }
    }

    /// Lays `changes` over the value `text`, which starts `at`. Null removes a field, and leaves an element as it is.
    pub(crate) fn merge(&mut self, at: usize, text: &str, changes: &Json) -> Result<(), Clash> {
        self.merge_in_line(at, text, changes, None)
    }

    fn merge_in_line(&mut self, at: usize, text: &str, changes: &Json, line: Option<&str>) -> Result<(), Clash> {
        let Some(group) = Group::new(text) else {
            if !changes.is_string() && !text.starts_with(['{', '[', 'n']) {
                return Err(Clash);
            }
            let mut out = String::new();
            self.style.write(&mut out, changes, line);
            self.splices.push((at..at + text.len(), out));
            return Ok(());
        };

        let (mut changed, mut removed, mut added) = (Vec::<(usize, _)>::new(), BTreeSet::new(), Vec::new());
        match changes {
            Json::Object(fields) if group.is_object => {
                let positions = queues(group.members.iter().map(Member::name).zip(0..));
                for (name, change) in fields {
                    let own = positions.get(name).into_iter().flatten();
                    match own.clone().next_back() {
                        _ if change.is_null() => removed.extend(own),
                        Some(position) => changed.push((*position, change)),
                        None => added.push((Some(name.as_str()), change)),
                    }
                }
            }
            Json::Array(items) if !group.is_object => {
                let (own, more) = items.split_at(items.len().min(group.members.len()));
                changed.extend(own.iter().enumerate().filter(|(_, change)| !change.is_null()));
                added.extend(more.iter().map(|item| (None, item)));
            }
            _ => return Err(Clash),
        }

        let spans = spans_of(at, &group);
        for (position, change) in changed {
            let value = group.members[position].value;
            self.merge_in_line(spans[position].end - value.len(), value, change, group.line())?;
        }
        self.regroup(&group, &spans, &removed, &added, "");
        Ok(())
    }

    /// Removes members of the object or list `text` by their positions, and appends others that look like `model`.
    pub(crate) fn reshape(
        &mut self,
        at: usize,
        text: &str,
        removed: &BTreeSet<usize>,
        added: &[(Option<&str>, &Json)],
        model: &str,
    ) {
        if let Some(group) = Group::new(text) {
            self.regroup(&group, &spans_of(at, &group), removed, added, model);
        }
    }

    fn regroup(
        &mut self,
        group: &Group,
        spans: &[Range<usize>],
        removed: &BTreeSet<usize>,
        added: &[(Option<&str>, &Json)],
        model: &str,
    ) {
        let begins_line = |position: usize| group.members[position].lead.contains('\n');
        let mut positions = removed.iter().copied().peekable();
        while let Some(first) = positions.next() {
            let mut last = first;
            while let Some(next) = positions.next_if_eq(&(last + 1)) {
                last = next;
            }
            let range = match (first.checked_sub(1), spans.get(last + 1)) {
                // A member takes over the line that a removed one began.
                (_, Some(next)) if first == 0 || (begins_line(first) && !begins_line(last + 1)) => {
                    spans[first].start..next.start
                }
                (Some(previous), _) => spans[previous].end..spans[last].end,
                (None, _) if added.is_empty() => {
                    spans[0].start - group.members[0].lead.len()..spans[last].end + group.end.len()
                }
                (None, _) => spans[0].start..spans[last].end,
            };
            self.splices.push((range, String::new()));
        }

        let (mut out, gap) = (String::new(), group.gap(self.style.space));
        for (name, value) in added {
            if !out.is_empty() || removed.len() < spans.len() {
                out.extend([",", gap]);
            }
            self.style.key(&mut out, *name);
            self.style.imitate(&mut out, value, model, group.line());
        }
        self.splices.extend(spans.last().filter(|_| !out.is_empty()).map(|last| (last.end..last.end, out)));
    }
}

/// Where each member lies, from its name to the end of its value.
fn spans_of(mut at: usize, group: &Group) -> Vec<Range<usize>> {
    let span = |Member { lead, key, colon, value, trail }: &Member| {
        // After the bracket or the comma.
        let start = at + 1 + lead.len();
        let end = start + key.len() + colon.len() + value.len();
        at = end + trail.len();
        start..end
    };
    group.members.iter().map(span).collect()
}
