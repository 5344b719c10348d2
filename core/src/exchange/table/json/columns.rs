//! The paths to the plain values of records, each of which is a column.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::exchange::json_patch::cursor::{Cursor, unquote};
use crate::exchange::table::{Limit, TableRefusal, grid};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::exchange::table) enum Step<'a> {
    Name(Cow<'a, str>),
    Index(usize),
}

#[derive(Clone, Default)]
pub(in crate::exchange::table) struct Path<'a> {
    /// Empty for the key of a map's record.
    pub steps: Vec<Step<'a>>,
    pub name: String,
    /// A value as it is written: the last that is not blank, or else the last.
    pub model: &'a str,
    /// The position of the record that has the model.
    pub record: usize,
    /// How many records have it, if only as null.
    pub count: usize,
    pub has_null: bool,
    pub has_number: bool,
}

pub(in crate::exchange::table) fn is_number(written: &str) -> bool {
    written.starts_with(|first: char| first.is_ascii_digit() || first == '-')
}

#[derive(Default)]
struct Node<'a> {
    /// In the order of their first appearance.
    children: Vec<(Step<'a>, usize)>,
    /// Positions in `children`.
    by_step: BTreeMap<Step<'a>, usize>,
    seen: Path<'a>,
    column: Option<usize>,
}

/// All records laid over each other. The first node is the record itself.
pub(super) struct Overlay<'a> {
    nodes: Vec<Node<'a>>,
    rows: usize,
    /// The nodes that hold no others, or hold a value as well.
    width: usize,
}

impl<'a> Overlay<'a> {
    pub(super) fn new(rows: usize) -> Self {
        Self { nodes: vec![Node::default()], rows, width: 1 }
    }

    /// Moves past a record, or a value at a later node, and refuses it if it takes the table past a limit.
    pub(super) fn add(&mut self, record: usize, node: usize, cursor: &mut Cursor<'a>) -> Result<(), TableRefusal> {
        if !matches!(cursor.peek(), b'{' | b'[') {
            let (seen, value) = (&mut self.nodes[node].seen, cursor.take());
            seen.count += 1;
            seen.has_null |= value == "null";
            seen.has_number |= is_number(value);
            if value != "null" && (value != "\"\"" || seen.model.is_empty()) {
                (seen.model, seen.record) = (value, record);
            }
            return Ok(());
        }

        let mut position = 0;
        cursor.members(|cursor, key| {
            let step = key.map_or(Step::Index(position), |key| Step::Name(unquote(key.written)));
            let child = self.child(node, &step, position).map_or_else(|| self.grow(node, step), Ok)?;
            position += 1;
            self.add(record, child, cursor)
        })
    }

    /// Records mostly have their fields in one order, so `position` is tried first.
    fn child(&self, node: usize, step: &Step<'a>, position: usize) -> Option<usize> {
        let Node { children, by_step, .. } = &self.nodes[node];
        let expected = children.get(position).filter(|(own, _)| own == step);
        expected.or_else(|| children.get(*by_step.get(step)?)).map(|(_, child)| *child)
    }

    fn grow(&mut self, node: usize, step: Step<'a>) -> Result<usize, TableRefusal> {
        let child = self.nodes.len();
        let Node { children, by_step, .. } = &mut self.nodes[node];
        self.width += usize::from(!children.is_empty());
        grid::check_size(self.rows + 1, self.width)?;
        by_step.insert(step.clone(), children.len());
        children.push((step, child));
        self.nodes.push(Node::default());
        Ok(child)
    }

    /// Numbers the columns, after those in `paths`. The values of one object or array stay together.
    pub(super) fn list(&mut self, paths: &mut Vec<Path<'a>>) -> Result<(), TableRefusal> {
        self.list_at(0, &mut Vec::new(), paths, &mut 0)?;
        grid::check_size(self.rows + 1, paths.len())
    }

    fn list_at(
        &mut self,
        node: usize,
        steps: &mut Vec<Step<'a>>,
        paths: &mut Vec<Path<'a>>,
        name_bytes: &mut usize,
    ) -> Result<(), TableRefusal> {
        let Node { children, seen, column, .. } = &mut self.nodes[node];
        // A null in the place of an object is no column of its own.
        if !seen.model.is_empty() || (seen.has_null && children.is_empty()) {
            let word = |step: &Step| match step {
                Step::Name(name) => grid::clean(name),
                Step::Index(index) => index.to_string(),
            };
            let name = steps.iter().map(word).collect::<Vec<_>>().join(".");
            // A long name is repeated for every value under it.
            *name_bytes +=
                steps.iter().map(|step| if let Step::Name(name) = step { name.len() } else { 0 }).sum::<usize>();
            Limit::Bytes.check(*name_bytes)?;
            *column = Some(paths.len());
            paths.push(Path { steps: steps.clone(), name, ..seen.clone() });
        }
        for (step, child) in children.clone() {
            steps.push(step);
            self.list_at(child, steps, paths, name_bytes)?;
            steps.pop();
        }
        Ok(())
    }

    /// Gives the column of each value of a record that was added, with the value as it is written.
    pub(super) fn visit(&self, node: usize, cursor: &mut Cursor<'a>, visit: &mut impl FnMut(usize, &'a str)) {
        if !matches!(cursor.peek(), b'{' | b'[') {
            let value = cursor.take();
            return self.nodes[node].column.into_iter().for_each(|column| visit(column, value));
        }
        let mut position = 0;
        let Ok(()) = cursor.members(|cursor, key| {
            let step = key.map_or(Step::Index(position), |key| Step::Name(unquote(key.written)));
            match self.child(node, &step, position) {
                Some(child) => self.visit(child, cursor, visit),
                None => _ = cursor.take(),
            }
            position += 1;
            Ok::<_, std::convert::Infallible>(())
        });
    }
}
