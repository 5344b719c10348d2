//! One turn of changes to the text of a sheet's records. A method gives `None` for what it cannot write.

use std::collections::{BTreeMap, BTreeSet};

use super::text::Text;
use super::{Change, spelling};
use crate::exchange::json_patch::cursor::Cursor;
use crate::exchange::table::json::{Records, Step};
use crate::exchange::table::tree::{Content, Layout, Node, Place, Tree, json};
use crate::exchange::table::workbook::package::Package;
use crate::exchange::table::{Format, Syntax, TableRefusal};

pub(super) struct Sheet<'a> {
    content: Content,
    /// In a folder, the file of each record.
    homes: Option<&'a [usize]>,
}

impl<'a> Sheet<'a> {
    /// The one that had the `records`. In one file of JSON, only those that are `touched` have their values.
    pub(super) fn find(tree: &'a Tree, records: &Records, touched: &BTreeSet<usize>) -> Option<Self> {
        if tree.format == Format::Json {
            let content = json::read(&mut Cursor::new(&tree.json, records.start.at()), &|at| touched.contains(&at));
            return Some(Self { content: content.ok()?, homes: None });
        }
        let content = records.place.iter().try_fold(&tree.root, |content, key| Some(&content.get(key)?.content))?;
        let mut homes = tree.root.children().iter().zip(&tree.homes);
        let homes = homes.find(|(sheet, _)| records.place == [&*sheet.key]).map(|(_, homes)| &homes[..]);
        Some(Self { content: content.clone(), homes })
    }
}

pub(super) struct Pen<'a> {
    tree: &'a Tree,
    sheet: &'a Sheet<'a>,
    texts: Vec<Text<'a>>,
    /// The files of a folder that are added, or removed.
    files: Vec<(String, Option<Vec<u8>>)>,
    /// Whether each name in XML is that of an attribute or an element.
    layouts: BTreeMap<&'a str, Layout>,
    /// The nodes that have grown in this turn. What else they lack waits for the next.
    grown: BTreeSet<*const Node>,
}

impl<'a> Pen<'a> {
    pub(super) fn new(tree: &'a Tree, sheet: &'a Sheet<'a>) -> Result<Self, TableRefusal> {
        let texts = tree.files.iter().map(Text::new);
        let (mut layouts, mut nodes) = (BTreeMap::new(), Vec::from_iter(sheet.content.children()));
        while let Some(node) = nodes.pop() {
            nodes.extend(node.content.children());
            if matches!(node.place.layout, Layout::Attribute | Layout::Element) {
                layouts.insert(&*node.key, node.place.layout);
            }
        }
        Ok(Self {
            tree,
            sheet,
            texts: texts.collect::<Result<_, TableRefusal>>()?,
            files: Vec::new(),
            layouts,
            grown: BTreeSet::new(),
        })
    }

    fn home(&self, record: usize) -> Option<usize> {
        self.sheet.homes.map_or(Some(0), |homes| homes.get(record).copied())
    }

    /// The last node that a record has on a way, and the steps that are left.
    fn find<'s>(&self, record: usize, mut steps: &'s [Step<'s>]) -> Option<(&'a Node, &'s [Step<'s>])> {
        let mut node = self.sheet.content.children().get(record)?;
        while let [step, rest @ ..] = steps
            && let Some(next) = child(node, step)
        {
            (node, steps) = (next, rest);
        }
        Some((node, steps))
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

    /// Gives a record the next part that it lacks of the way to a value, as a copy of the donor's.
    pub(super) fn graft(&mut self, change: &Change, donor: usize) -> Option<()> {
        let ((own, rest), steps) = (self.find(change.record, &change.path.steps)?, &change.path.steps);
        let Some(step) = rest.first() else { return Some(()) };
        let (model, _) = self.find(donor, &steps[..steps.len() - rest.len()])?;
        let (from, to, length) = (self.home(donor)?, self.home(change.record)?, own.content.children().len());
        let text_of = |node: &Node| self.texts[from].at(node.place.whole.clone()).map(String::from);

        let is_open = length > 0 && own.content.is_map() == matches!(step, Step::Name(_));
        let is_section = child(model, step).is_some_and(|next| next.place.layout == Layout::Section);
        // A field needs no model, and nor does a dotted key of TOML.
        if is_open && own.content.is_map() && (rest.len() == 1 || is_section) || !self.grown.insert(own) {
            return Some(());
        }
        let copies: Vec<_> =
            match step {
                _ if !is_open => {
                    [own, model].iter().all(|node| node.place.layout.has_text()).then_some(())?;
                    let copy = text_of(model)?;
                    self.texts[to].splices.push((own.place.whole.clone(), copy));
                    return Some(());
                }
                // A list of XML is only its elements.
                Step::Name(_) => child(model, step)
                    .and_then(|next| {
                        if next.place.layout == Layout::Fixed { next.content.children().first() } else { Some(next) }
                    })
                    .into_iter()
                    .collect(),
                Step::Index(index) => {
                    let items = model.content.children();
                    (length..=*index).filter_map(|at| items.get(at).or(items.last())).collect()
                }
            };
        let layout = copies.first().map(|copy| copy.place.layout).filter(|layout| layout.has_text())?;
        let copies: Vec<_> = copies.into_iter().map(text_of).collect::<Option<_>>()?;
        let text = &mut self.texts[to];
        match last_field(own, (text.syntax == Syntax::Xml).then_some(layout)) {
            Some(last) => copies.iter().try_for_each(|copy| text.insert_after(last, copy, false)),
            None => text.insert_into_element(&own.place, &copies.concat()),
        }
    }

    pub(super) fn set(&mut self, change: &Change) -> Option<()> {
        let ((mut own, mut rest), home) = (self.find(change.record, &change.path.steps)?, self.home(change.record)?);
        let content = Some(&own.content).filter(|_| rest.is_empty());
        let is_string = change.is_string && !(change.is_number && matches!(content, Some(Content::Bare(_))));
        let (syntax, was_quoted) = (self.texts[home].syntax, matches!(content, Some(Content::Quoted(_))));
        let value = spelling::value(syntax, &change.text, is_string, was_quoted);
        if rest.is_empty() && own.place.layout == Layout::Inherited {
            let (way, last) = change.path.steps.split_at(change.path.steps.len() - 1);
            (own, rest) = (self.find(change.record, way)?.0, last);
        }

        let text = &mut self.texts[home];
        match &own.place {
            _ if !rest.is_empty() => {
                let name = |step: &'_ Step| if let Step::Name(name) = step { Some(name.to_string()) } else { None };
                let names: Vec<_> = rest.iter().map(name).collect::<Option<_>>()?;
                (own.content.is_map() && (names.len() == 1 || syntax == Syntax::Toml)).then_some(())?;
                let last = last_field(own, self.layouts.get(&*names[0]).copied())?;
                let key = Vec::from_iter(names.iter().map(|name| spelling::key(syntax, last.layout, name))).join(".");
                text.insert_after(last, &text.field(last.layout, &key, &value), false)?;
            }
            Place { layout: Layout::Fixed, .. } => return None,
            Place { value: Some(span), .. } => text.splices.push((span.clone(), value)),
            Place { layout, whole, key, .. } => {
                text.splices.push((whole.clone(), text.field(*layout, text.at(key.clone())?, &value)));
            }
        }
        Some(())
    }

    /// Takes the fields of one record out, where that can be done, and with them whatever is left empty.
    pub(super) fn clear(&mut self, changes: &[&Change]) {
        let (record, mut leaves) = (changes[0].record, BTreeSet::new());
        let Some((own, home)) = self.sheet.content.children().get(record).zip(self.home(record)) else { return };
        for change in changes {
            let Some((leaf, [])) = self.find(record, &change.path.steps) else { continue };
            let text = &mut self.texts[home];
            match change.blank.filter(|_| text.syntax == Syntax::Json).zip(leaf.place.value.clone()) {
                _ if !leaf.content.children().is_empty() => {}
                Some((blank, span)) => text.splices.push((span, blank.into())),
                None => _ = leaves.insert(std::ptr::from_ref(leaf)),
            }
        }
        self.texts[home].remove_emptied(own, &leaves);
    }

    pub(super) fn remove_record(&mut self, record: usize, leaves_null: bool) -> Option<()> {
        let (home, records) = (self.home(record)?, self.sheet.content.children());
        match self.sheet.homes {
            Some(_) => self.files.push((self.tree.files[home].path.clone(), None)),
            None if leaves_null => {
                self.texts[home].splices.push((records.get(record)?.place.whole.clone(), "null".into()))
            }
            None => self.texts[home].remove(records, record)?,
        }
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

fn child<'a>(parent: &'a Node, step: &Step) -> Option<&'a Node> {
    match (step, &parent.content) {
        (Step::Name(name), Content::Map(_)) => parent.content.get(name),
        (Step::Index(index), Content::List(_)) => parent.content.children().get(*index),
        _ => None,
    }
}

/// The one that a new field follows. In XML it must have the same layout.
fn last_field(parent: &Node, layout: Option<Layout>) -> Option<&Place> {
    let fits = |own: Layout| layout.map_or(own.has_text() && own != Layout::Section, |layout| own == layout);
    let places = parent.content.children().iter().map(|own| &own.place);
    places.filter(|place| fits(place.layout)).max_by_key(|place| place.whole.end)
}
