//! One turn of changes to the text of a sheet's records. A method gives `None` for what it cannot write.

use std::collections::BTreeMap;

use super::text::Text;
use super::{Change, spelling};
use crate::exchange::table::TableRefusal;
use crate::exchange::table::json::Step;
use crate::exchange::table::tree::{Content, Layout, Place, Tree};
use crate::exchange::table::workbook::package::Package;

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

impl<'a> Pen<'a> {
    pub(super) fn new(tree: &'a Tree, sheet: Sheet<'a>) -> Result<Self, TableRefusal> {
        let texts = tree.files.iter().map(Text::new);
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

    /// Puts a copy of a record after the last.
    pub(super) fn copy(&mut self, record: usize, name: Option<&str>) -> Option<()> {
        let records = self.sheet.content.children();
        let (place, home) = (&records.get(record)?.place, self.home(record)?);
        if self.sheet.homes.is_some() {
            return self.copy_file(home, name?);
        }
        let text = &mut self.texts[home];
        let copy =
            name.map_or_else(|| text.at(place.whole.clone()).map(String::from), |name| text.renamed(place, name))?;
        text.insert_after(&records.last()?.place, &copy, true)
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

    /// Takes a record's fields out, where that can be done, and with them whatever is left empty.
    pub(super) fn clear<'s>(&mut self, record: usize, fields: impl Iterator<Item = &'s [Step<'s>]>) {
        let found = fields.filter_map(|steps| self.find(record, steps));
        let leaves = found.filter_map(|(parent, position)| Some(std::ptr::from_ref(&parent.children()[position?])));
        let leaves = leaves.collect();
        if let Some((own, home)) = self.sheet.content.children().get(record).zip(self.home(record)) {
            self.texts[home].remove_emptied(own.content.children(), &leaves);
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
            if text.is_changed() {
                self.files.push((file.path.clone(), Some(text.finish()?)));
            }
        }
        Package::open(bytes).ok()?.repack(&self.files).ok()
    }
}
