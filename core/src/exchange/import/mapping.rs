//! A mapping that was confirmed, to be proposed for the next table with its headers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Destination, Measure, Plan};
use crate::exchange::table::Table;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mapping {
    pub destination: Destination,
    /// Each header with its use, in the order of the alphabet.
    pub uses: BTreeMap<String, Option<String>>,
    measures: BTreeMap<String, Measure>,
}

impl Mapping {
    /// `None` unless each column has a name of its own.
    pub fn of(table: &Table, plan: &Plan) -> Option<Self> {
        let named =
            table.columns.iter().zip(&plan.columns).filter_map(|(own, used)| Some((own.name.clone()?, used.clone())));
        let mapping = Self { destination: plan.destination, uses: named.collect(), measures: plan.measures.clone() };
        mapping.fits(table).then_some(mapping)
    }

    /// Whether the table has its headers, in any order.
    pub(crate) fn fits(&self, table: &Table) -> bool {
        let is_known = |name: &Option<String>| name.as_ref().is_some_and(|name| self.uses.contains_key(name));
        table.columns.len() == self.uses.len() && table.columns.iter().all(|own| is_known(&own.name))
    }

    pub(crate) fn apply(&self, table: &Table, plan: &mut Plan) {
        for column in 0..table.columns.len() {
            plan.map(table, column, self.uses.get(&table.name_of(column)).and_then(Option::as_deref));
        }
        plan.measures.clone_from(&self.measures);
    }
}
