//! What `relics.json` says besides its relics: the one that a run starts with, and those that can be found.

use std::collections::BTreeSet;

use crate::exchange::folder::Object;
use crate::exchange::folder::record::{as_word, put, take, take_list, within, wrong_type};
use crate::param::{Crumb, Expected, Json, Reason, Refusal};
use crate::runs::Runs;

const STARTING: &str = "startingRelic";
const POOL: &str = "relicPool";

/// Takes both from the file, and marks the stored `relics`. Gives the starting relic, and the pool's ids.
pub(super) fn read(file: &mut Object, relics: &mut [Json]) -> Result<(String, Vec<Json>), Refusal> {
    let starting = take(file, STARTING).map(|id| as_word(&id).ok_or_else(|| wrong_type(&[STARTING], Expected::Text)));
    let starting = starting.transpose()?.unwrap_or_default();
    let has_pool = file.get(POOL).is_some_and(|pool| !pool.is_null());

    // A design has no place for an id that names no relic, so it could not be listed as a problem later.
    let ids: BTreeSet<_> = relics.iter().filter_map(|relic| relic["id"].as_str()).collect();
    let known = |(index, id): (usize, &Json)| {
        let id = as_word(id);
        let missing = || Refusal::from(Reason::NoSuchPlace).within(Crumb::row(index, id.as_deref(), id.as_deref()));
        id.clone().filter(|id| ids.contains(id.as_str())).map(Json::from).ok_or_else(missing)
    };
    let pool =
        take_list(file, POOL)?.iter().enumerate().map(known).collect::<Result<Vec<_>, _>>().map_err(within(POOL))?;

    let found: BTreeSet<_> = pool.iter().filter_map(Json::as_str).collect();
    for relic in relics {
        let id = relic["id"].as_str().unwrap_or_default();
        relic["in_pool"] = if has_pool { found.contains(id) } else { id != starting }.into();
    }
    Ok((starting, pool))
}

/// The pool keeps the order that it had as `earlier`.
pub(super) fn write(runs: &Runs, earlier: &[Json], file: &mut Object) {
    put(file, STARTING, Some(runs.starting_relic.as_str()).filter(|id| !id.is_empty()));

    let found = || runs.relics.iter().filter(|relic| relic.in_pool).map(|relic| relic.id.as_str());
    let ids: BTreeSet<_> = found().collect();
    let kept = earlier.iter().filter_map(Json::as_str).filter(|id| ids.contains(id));
    let mut listed: BTreeSet<_> = kept.clone().collect();
    file.insert(POOL.into(), kept.chain(found().filter(|id| listed.insert(id))).collect());
}
