//! One turn of changes to the text of a sheet's records. A method gives `None` for what it cannot write.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Change, spelling};
use crate::exchange::table::json::Step;
use crate::exchange::table::save::source::{Source, Splice};
use crate::exchange::table::tree::{Content, Layout, Node, Place, Tree};
use crate::exchange::table::workbook::package::Package;
use crate::exchange::table::{Syntax, TableRefusal};
use crate::order::Order;

pub(super) struct Sheet<'a> {
    content: &'a Content,
    /// In a folder, the file of each record.
    homes: Option<&'a [usize]>,
}

impl<'a> Sheet<'a> {
    pub(super) fn find(tree: &'a Tree, keys: &[String]) -> Option<Self> {
        let content = keys.iter().try_fold(&tree.root, |content, key| Some(&content.get(key)?.content))?;
        let mut homes = tree.root.children().iter().zip(&tree.homes);
        let homes = homes.find(|(sheet, _)| keys == [&*sheet.key]).map(|(_, homes)| &homes[..]);
        Some(Self { content, homes })
    }
}

pub(super) struct Pen<'a> {
    tree: &'a Tree,
    sheet: Sheet<'a>,
    texts: Vec<Text<'a>>,
    /// The files of a folder that are added, or removed.
    files: Vec<(String, Option<Vec<u8>>)>,
    /// Whether each name in XML is that of an attribute or an element.
    layouts: BTreeMap<&'a str, Layout>,
}

/// A file, and what is done to it.
struct Text<'a> {
    source: Source<'a>,
    syntax: Syntax,
    line_end: &'static str,
    splices: Vec<Splice>,
    /// Some siblings, and the positions of those among them that go, by where the first of all is in memory.
    removed: BTreeMap<usize, (&'a [Node], BTreeSet<usize>)>,
}

impl<'a> Pen<'a> {
    pub(super) fn new(tree: &'a Tree, sheet: Sheet<'a>) -> Result<Self, TableRefusal> {
        let texts = tree.files.iter().map(|file| {
            let source = Source::new(&file.bytes, file.encoding, None)?;
            let line_end = if source.text.contains("\r\n") { "\r\n" } else { "\n" };
            Ok(Text { source, syntax: file.syntax, line_end, splices: Vec::new(), removed: BTreeMap::new() })
        });
        let (mut layouts, mut nodes) = (BTreeMap::new(), Vec::from_iter(sheet.content.children()));
        while let Some(node) = nodes.pop() {
            nodes.extend(node.content.children());
            if matches!(node.place.layout, Layout::Attribute | Layout::Element) {
                layouts.insert(&*node.key, node.place.layout);
            }
        }
        Ok(Self { tree, sheet, texts: texts.collect::<Result<_, TableRefusal>>()?, files: Vec::new(), layouts })
    }

    fn home(&self, record: usize) -> Option<usize> {
        self.sheet.homes.map_or(Some(0), |homes| homes.get(record).copied())
    }

    /// What holds the value at the end of `steps`, and its position there.
    fn find(&self, record: usize, steps: &[Step]) -> Option<(&'a Content, Option<usize>)> {
        let position = |parent: &Content, step: &Step| match step {
            Step::Name(name) if parent.is_map() => parent.children().iter().rposition(|own| *own.key == **name),
            Step::Index(index) if !parent.is_map() => Some(*index).filter(|index| *index < parent.children().len()),
            _ => None,
        };
        let (last, way) = steps.split_last()?;
        let mut parent = &self.sheet.content.children().get(record)?.content;
        for step in way {
            parent = &parent.children()[position(parent, step)?].content;
        }
        Some((parent, position(parent, last)))
    }

    pub(super) fn rename(&mut self, record: usize, name: &str) -> Option<()> {
        let place = &self.sheet.content.children().get(record)?.place;
        let text = &mut self.texts[0];
        text.splices.push((place.whole.clone(), text.renamed(place, name)?));
        Some(())
    }

    pub(super) fn copy_last(&mut self, name: Option<&str>) -> Option<()> {
        let records = self.sheet.content.children();
        let (place, home) = (&records.last()?.place, self.home(records.len() - 1)?);
        if self.sheet.homes.is_some() {
            return self.copy_file(home, name?);
        }
        let text = &mut self.texts[home];
        let copy =
            name.map_or_else(|| text.at(place.whole.clone()).map(String::from), |name| text.renamed(place, name))?;
        text.insert_after(place, &copy, true)
    }

    fn copy_file(&mut self, home: usize, name: &str) -> Option<()> {
        let (model, text) = (&self.tree.files[home].path, &self.texts[home].source);
        let (folder, ending) = (&model[..model.rfind('/').map_or(0, |slash| slash + 1)], &model[model.rfind('.')?..]);
        let path = format!("{folder}{name}{ending}");
        let is_free = !self.tree.files.iter().any(|file| file.path.eq_ignore_ascii_case(&path));
        (is_free && !name.is_empty() && !name.contains(['/', '\\', ':'])).then_some(())?;
        // Godot gives a file that has no UID a new one.
        let heading = text.text.lines().next()?;
        let uid = heading
            .find(" uid=\"")
            .and_then(|start| Some(start..start + heading[start..].match_indices('"').nth(1)?.0 + 1));
        self.files.push((path, Some(text.spliced(uid.map(|uid| (uid, String::new())).into_iter().collect()))));
        Some(())
    }

    pub(super) fn set(&mut self, change: &Change, steps: &[Step]) -> Option<()> {
        let ((parent, position), home) = (self.find(change.record, steps)?, self.home(change.record)?);
        let own = position.map(|position| &parent.children()[position]);
        let (text, was_quoted) =
            (&mut self.texts[home], matches!(own.map(|own| &own.content), Some(Content::Quoted(_))));
        let is_bare_number = change.is_number && matches!(own.map(|own| &own.content), Some(Content::Bare(_)));
        let value = spelling::value(text.syntax, &change.text, change.is_string && !is_bare_number, was_quoted);

        match own.map(|own| &own.place).filter(|place| place.layout != Layout::Inherited) {
            Some(Place { layout: Layout::Fixed, .. }) => return None,
            Some(Place { value: Some(span), .. }) => text.splices.push((span.clone(), value)),
            Some(Place { layout, whole, key, .. }) => {
                text.splices
                    .push((whole.clone(), spelling::field(text.syntax, *layout, text.at(key.clone())?, &value)));
            }
            None => {
                let Some(Step::Name(name)) = steps.last() else { return None };
                let fits = |layout: &Layout| match self.layouts.get(&**name) {
                    Some(usual) => layout == usual,
                    None => !matches!(layout, Layout::Fixed | Layout::Inherited | Layout::Section),
                };
                let places = parent.children().iter().map(|own| &own.place).filter(|place| fits(&place.layout));
                let last = places.max_by_key(|place| place.whole.end).filter(|_| parent.is_map())?;
                let key = spelling::key(text.syntax, last.layout, name);
                text.insert_after(last, &spelling::field(text.syntax, last.layout, &key, &value), false)?;
            }
        }
        Some(())
    }

    /// Takes the field out, where that can be done.
    pub(super) fn clear(&mut self, change: &Change, steps: &[Step]) {
        let found = self.find(change.record, steps).zip(self.home(change.record));
        let Some(((parent, Some(position)), home)) = found else { return };
        if matches!(parent.children()[position].content, Content::Bare(_) | Content::Quoted(_)) {
            self.texts[home].remove(parent.children(), position);
        }
    }

    pub(super) fn remove_record(&mut self, record: usize) -> Option<()> {
        let home = self.home(record)?;
        if self.sheet.homes.is_none() {
            return self.texts[home].remove(self.sheet.content.children(), record);
        }
        self.files.push((self.tree.files[home].path.clone(), None));
        Some(())
    }

    /// `bytes` are those that the tree was read from.
    pub(super) fn finish(mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        if self.sheet.homes.is_none() {
            return self.texts.pop()?.finish();
        }
        for (file, text) in self.tree.files.iter().zip(self.texts) {
            if !text.splices.is_empty() || !text.removed.is_empty() {
                self.files.push((file.path.clone(), Some(text.finish()?)));
            }
        }
        Package::open(bytes).ok()?.repack(&self.files).ok()
    }
}

impl<'a> Text<'a> {
    fn at(&self, range: Range<usize>) -> Option<&str> {
        self.source.text.get(range)
    }

    /// What stands before `range` in its first line, and after it in its last.
    fn margins(&self, range: &Range<usize>) -> Option<(&str, &str)> {
        // A file may be one long line, which must not be searched for each change.
        const FARTHEST: usize = 1000;
        let (before, after) = (self.source.text.get(..range.start)?, self.source.text.get(range.end..)?);
        let start = before.char_indices().rev().take(FARTHEST).take_while(|(_, letter)| *letter != '\n').last();
        let end = after.char_indices().take(FARTHEST).take_while(|(_, letter)| !matches!(letter, '\r' | '\n')).last();
        Some((
            start.map_or("", |(at, _)| &before[at..]),
            end.map_or("", |(at, letter)| &after[..at + letter.len_utf8()]),
        ))
    }

    fn is_yaml(&self) -> bool {
        matches!(self.syntax, Syntax::Yaml | Syntax::Unity)
    }

    /// The whole of a map's record, under another key.
    fn renamed(&self, place: &Place, name: &str) -> Option<String> {
        let (before, after) = (self.at(place.whole.start..place.key.start)?, self.at(place.key.end..place.whole.end)?);
        let (old, new) = (self.at(place.key.clone())?, spelling::key(self.syntax, place.layout, name));
        let after = match place.layout {
            _ if name.is_empty() => return None,
            Layout::Fixed | Layout::Inherited => return None,
            Layout::Section => after.replace(&format!("{before}{old}."), &format!("{before}{new}.")),
            Layout::Element => {
                after.strip_suffix(&format!("</{old}>")).map_or(after.into(), |rest| format!("{rest}</{new}>"))
            }
            _ => after.into(),
        };
        Some(format!("{before}{new}{after}"))
    }

    /// Puts `new` after a sibling, and lays it out alike.
    fn insert_after(&mut self, sibling: &Place, new: &str, is_record: bool) -> Option<()> {
        let (before, after) = self.margins(&sibling.whole)?;
        let line_end = self.line_end;
        let (end, own_line) = (sibling.whole.end, before.trim().is_empty().then(|| format!("{line_end}{before}")));
        // A comment at the end of the line stays with the sibling.
        let (at, gap) = match sibling.layout {
            Layout::Fixed | Layout::Inherited => return None,
            Layout::Line if self.is_yaml() => (end + after.len(), format!("{line_end}{}", before.replace('-', " "))),
            Layout::Line => (end + after.len(), format!("{line_end}{before}")),
            Layout::Section => (end + after.len(), format!("{line_end}{line_end}{before}")),
            Layout::Comma => (end, format!(",{}", own_line.as_deref().unwrap_or(" "))),
            Layout::Attribute => (end, own_line.unwrap_or(" ".into())),
            Layout::Element => (end, own_line.unwrap_or_default()),
        };
        let is_spaced = is_record
            && sibling.layout == Layout::Line
            && self.at(0..sibling.whole.start - before.len())?.ends_with(&line_end.repeat(2));
        self.splices.push((at..at, format!("{}{gap}{new}", if is_spaced { line_end } else { "" })));
        Some(())
    }

    fn remove(&mut self, siblings: &'a [Node], position: usize) -> Option<()> {
        (!matches!(siblings.get(position)?.place.layout, Layout::Fixed | Layout::Inherited)).then_some(())?;
        self.removed.entry(siblings.as_ptr().addr()).or_insert((siblings, BTreeSet::new())).1.insert(position);
        Some(())
    }

    /// What goes with a node: its lines if it has them to itself, or else the gap to a sibling.
    fn stretch(&self, siblings: &[Node], position: usize, last_kept: Option<usize>) -> Option<Range<usize>> {
        let Place { layout, whole, .. } = &siblings[position].place;
        let (before, after) = self.margins(whole)?;
        let (is_first, is_last) = (before.trim().is_empty(), matches!(after.trim(), "" | ","));
        let alike = |at: usize| siblings.get(at).map(|own| &own.place).filter(|own| own.layout == *layout);
        Some(match layout {
            Layout::Line if self.is_yaml() && !is_first => {
                whole.start..alike(position + 1).map_or(whole.end, |next| next.whole.start)
            }
            _ if is_first && is_last || matches!(layout, Layout::Line | Layout::Section) => {
                let end = whole.end + after.len();
                whole.start - before.len()..self.source.text[end..].find('\n').map_or(end, |at| end + at + 1)
            }
            Layout::Comma if last_kept > Some(position) => whole.start..alike(position + 1)?.whole.start,
            Layout::Comma => {
                position.checked_sub(1).and_then(alike).map_or(whole.start, |own| own.whole.end)..whole.end
            }
            _ => whole.start - (before.len() - before.trim_end().len())..whole.end,
        })
    }

    fn finish(mut self) -> Option<Vec<u8>> {
        let mut gone = Vec::new();
        for (siblings, positions) in self.removed.values() {
            let last_kept = (0..siblings.len()).rfind(|position| !positions.contains(position));
            for position in positions {
                gone.push(self.stretch(siblings, *position, last_kept)?);
            }
        }
        gone.order_by_key(|range| range.start);
        let mut done = 0;
        for Range { start, end } in gone {
            self.splices.push((start.max(done)..end.max(done), String::new()));
            done = end.max(done);
        }

        // Records that share a value through an alias or a sub-resource may change it twice.
        self.splices.order_by_key(|(range, _)| (range.start, range.end));
        self.splices.dedup_by(|own, other| own == other && !own.0.is_empty());
        let are_apart = self.splices.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start);
        let are_sound = self.splices.iter().all(|(range, _)| self.at(range.clone()).is_some());
        (are_apart && are_sound).then(|| self.source.spliced(self.splices))
    }
}
