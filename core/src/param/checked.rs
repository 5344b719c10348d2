//! Paths whose fields the compiler checks.

use std::sync::Arc;

use super::Path;

/// A path through the fields of records, from a [`Root`]: `path!(Spawn.enemies[key].hp)`.
///
/// To go on from a path that is known only at run time, each field's name is a constant: `row.field(Enemy::hp)`.
#[macro_export]
macro_rules! path {
    ($root:ident $(. $field:ident $([$key:expr])?)*) => {{
        let _ = |_value: &$root| {
            $(
                let _value = &$crate::param::Holder::record(_value)?.$field;
                $(let (_value, _) = (&_value[0], stringify!($key));)?
            )*
            Some(())
        };
        <$root as $crate::param::Root>::path().extended(&[
            $($crate::param::Segment::Field(stringify!($field)), $($crate::param::Segment::Row($key),)?)*
        ])
    }};
}

/// A record that has one place in a project: the project itself, or a system.
pub trait Root {
    fn path() -> Path;
}

/// A record, or a value that may hold one.
pub trait Holder {
    type Record;

    fn record(&self) -> Option<&Self::Record>;
}

impl<T: Holder> Holder for Option<T> {
    type Record = T::Record;

    fn record(&self) -> Option<&T::Record> {
        self.as_ref()?.record()
    }
}

impl<T: Holder> Holder for Arc<T> {
    type Record = T::Record;

    fn record(&self) -> Option<&T::Record> {
        T::record(self)
    }
}
