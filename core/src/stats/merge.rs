//! Adding up the tallies of runs that were made apart.

use std::collections::BTreeMap;

pub(crate) trait Merge {
    /// Adds the tally of the runs that follow its own.
    fn merge(&mut self, later: &Self);
}

/// Declares structs that merge field by field, and can travel from a worker.
macro_rules! tallies {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$doc:meta])* $field_vis:vis $field:ident: $type:ty,)*
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
        $vis struct $name {
            $($(#[$doc])* $field_vis $field: $type,)*
        }

        impl $crate::stats::Merge for $name {
            fn merge(&mut self, later: &Self) {
                $($crate::stats::Merge::merge(&mut self.$field, &later.$field);)*
            }
        }
    )*};
}

pub(crate) use tallies;

macro_rules! add_up {
    ($($type:ty: $sum:expr),*) => {$(
        impl Merge for $type {
            fn merge(&mut self, later: &Self) {
                *self = $sum(*self, *later);
            }
        }
    )*};
}

add_up!(u32: u32::saturating_add, u64: u64::saturating_add, i128: i128::saturating_add, f64: std::ops::Add::add);

/// An example, of which the earliest stays.
impl<T: Copy> Merge for Option<T> {
    fn merge(&mut self, later: &Self) {
        *self = self.or(*later);
    }
}

impl<T: Merge, const N: usize> Merge for [T; N] {
    fn merge(&mut self, later: &Self) {
        self.iter_mut().zip(later).for_each(|(own, more)| own.merge(more));
    }
}

/// Each item merges with the one at its position.
impl<T: Merge + Default> Merge for Vec<T> {
    fn merge(&mut self, later: &Self) {
        self.resize_with(self.len().max(later.len()), T::default);
        self.iter_mut().zip(later).for_each(|(own, more)| own.merge(more));
    }
}

impl<K: Ord + Clone, V: Merge + Clone> Merge for BTreeMap<K, V> {
    fn merge(&mut self, later: &Self) {
        for (key, more) in later {
            match self.get_mut(key) {
                Some(own) => own.merge(more),
                None => _ = self.insert(key.clone(), more.clone()),
            }
        }
    }
}
