//! Finds what differs between two versions of a value.

use super::matching::{Matching, Row};
use crate::curve::CurveKey;
use crate::param::{Cursor, Key, Path, Segment, View};

/// Whether two rows that have only their key in common are one. Besides its id and its name, a renamed row differs in
/// at most two values, or a third as many as it has fields.
pub(in crate::editor) fn alike(one: Row, other: Row) -> bool {
    let [one, other] = [one.cursor, other.cursor];
    let name = |row: Cursor| row.field("name").map(Cursor::to_json);
    let renamed = || usize::from(one.id() != other.id()) + usize::from(name(one) != name(other));
    one.id().is_none() || Walk::new(one, other, 0).count <= renamed() + (one.param.fields().len() / 3).max(2)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// A value, or a part that only one version has.
    Value,
    AddedRow,
    /// With its key and position in the old list, and where it would go back in the new one.
    RemovedRow {
        key: Key,
        position: usize,
        back: usize,
    },
    MovedRow {
        from: usize,
        to: usize,
        back: usize,
    },
}

/// A row that only one version has is at the path of its list in the other.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Finding {
    pub kind: Kind,
    pub old: Path,
    pub new: Path,
}

#[derive(Default)]
pub(super) struct Walk<'a> {
    pub found: Vec<Finding>,
    pub count: usize,
    most: usize,
    /// Each id that changed. What follows a rename by itself is not a change of its own.
    pub renames: Vec<[&'a str; 2]>,
    /// Whether what is uncompared, and what follows a rename, is found too.
    is_exhaustive: bool,
    paths: [Vec<Segment>; 2],
}

impl<'a> Walk<'a> {
    /// A walk that keeps the first `most` findings, and counts them all.
    pub(super) fn new(old: Cursor<'a>, new: Cursor<'a>, most: usize) -> Self {
        Self { most, ..Self::default() }.over(old, new)
    }

    pub(super) fn exhaustive(old: Cursor<'a>, new: Cursor<'a>) -> Self {
        Self { most: usize::MAX, is_exhaustive: true, ..Self::default() }.over(old, new)
    }

    fn over(mut self, old: Cursor<'a>, new: Cursor<'a>) -> Self {
        self.values(old, new);
        self
    }

    fn note(&mut self, kind: Kind, rows: [Option<Key>; 2]) {
        self.count += 1;
        if self.found.len() < self.most {
            let path = |side: usize| Path::new(&self.paths[side]).extended(rows[side].map(Segment::Row).as_slice());
            self.found.push(Finding { kind, old: path(0), new: path(1) });
        }
    }

    fn enter(&mut self, segments: [Segment; 2], old: Option<Cursor<'a>>, new: Option<Cursor<'a>>) {
        self.paths.iter_mut().zip(segments).for_each(|(path, segment)| path.push(segment));
        old.zip(new).into_iter().for_each(|(old, new)| self.values(old, new));
        self.paths.iter_mut().for_each(|path| _ = path.pop());
    }

    fn values(&mut self, old: Cursor<'a>, new: Cursor<'a>) {
        let is_same = match (old.view, new.view) {
            (View::Record(one), View::Record(other)) => {
                let (is_shared, is_exhaustive) = (std::ptr::addr_eq(one, other), self.is_exhaustive);
                let fields =
                    old.param.fields().iter().filter(|own| !is_shared && (is_exhaustive || !own.usage.is_uncompared));
                for name in fields.map(|field| field.name) {
                    self.enter([Segment::Field(name); 2], old.field(name), new.field(name));
                }
                true
            }
            (View::List(_), View::List(_)) => return self.rows(old, new),
            (View::Map(_), View::Map(_)) => return self.maps(old, new),
            (View::Text(one), View::Text(other)) if one != other => {
                if old.param.name == "id" && self.renames.len() < self.most && !self.is_exhaustive {
                    self.renames.push([one, other]);
                }
                !matches!(old.param.name, "id" | "name") && self.renames.contains(&[one, other])
            }
            (View::Absent, View::Absent) | (View::Text(_), View::Text(_)) => true,
            (View::Number(one), View::Number(other)) => one == other,
            (View::Flag(one), View::Flag(other)) => one == other,
            (View::Other(one), View::Other(other)) => std::ptr::eq(one, other) || one == other,
            _ => false,
        };
        if !is_same {
            self.note(Kind::Value, [None; 2]);
        }
    }

    fn maps(&mut self, old: Cursor<'a>, new: Cursor<'a>) {
        let Some((one, other)) = old.map().zip(new.map()).filter(|(one, other)| one != other) else { return };
        let mut added: Vec<_> = other.iter().map(|(name, _)| name).filter(|name| one.get(name).is_none()).collect();
        for (name, _) in one.iter() {
            let renamed =
                added.iter().position(|new| other.get(name).is_none() && self.renames.contains(&[name, *new]));
            let now = renamed.map_or(name, |at| added.remove(at));
            self.enter([name, now].map(Segment::Field), old.field(name), new.field(now));
        }
        for name in added {
            self.enter([Segment::Field(name); 2], old.field(name), new.field(name));
        }
    }

    fn rows(&mut self, old: Cursor<'a>, new: Cursor<'a>) {
        let (View::List(one), View::List(other)) = (old.view, new.view) else { return };
        let Some(mut matching) = Matching::new([old, new], &alike) else { return };
        let unmoved = matching.unmoved();
        let is_curve = old.param.owner == "curve";
        // A curve's keys are in the order of their xs, so none can move.
        (0..unmoved.len()).filter(|at| is_curve && !unmoved[*at]).for_each(|at| matching.part(at));

        // The position in the new list that follows the last row that stayed.
        let mut after = 0;
        for (at, row) in matching.rows[0].iter().enumerate() {
            let earlier = matching.rows[1].partition_point(|own| own.shared_before < row.shared_before);
            let mut back = after.max(row.shared_before + earlier);
            let Some(partner) = matching.partners[at].map(|partner| matching.rows[1][partner]) else {
                if is_curve {
                    let x = |key: Cursor| key.field(CurveKey::x).and_then(|x| x.number());
                    back = new.rows().take_while(|(_, key)| x(*key) < x(row.cursor)).count();
                }
                self.note(Kind::RemovedRow { key: row.key, position: row.position, back }, [Some(row.key), None]);
                continue;
            };

            if unmoved[at] {
                after = partner.position + 1;
            } else {
                let back = back - usize::from(partner.position < back);
                let kind = Kind::MovedRow { from: row.position, to: partner.position, back };
                self.note(kind, [Some(row.key), Some(partner.key)]);
            }
            if !one.is_same(row.position, other, partner.position) {
                self.enter([row.key, partner.key].map(Segment::Row), Some(row.cursor), Some(partner.cursor));
            }
        }
        matching.added().for_each(|row| self.note(Kind::AddedRow, [None, Some(row.key)]));
    }
}
