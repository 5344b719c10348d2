//! Carrying an affix's stats and ranges from one stored form to another, by their places in a row.

use serde_json::json;

use crate::affix::TIERS;
use crate::exchange::sheets::NOTES_FIELD;
use crate::exchange::sheets::roles::End;
use crate::param::Json;

/// The index among a record's riders of the one in this place of its row.
fn rider(record: &Json, place: usize) -> Option<usize> {
    let places = record["riders"].as_array()?.iter().zip(1..);
    places.map(|(rider, own)| rider[NOTES_FIELD]["place"].as_u64().unwrap_or(own)).position(|own| own == place as u64)
}

pub(super) fn grant(record: &Json, place: usize) -> Option<&Json> {
    if place == 0 { Some(record) } else { Some(&record["riders"][rider(record, place)?]) }
}

/// Null removes the value.
pub(super) fn put(object: &mut Json, name: &str, value: &Json) {
    match (value, object.as_object_mut()) {
        (Json::Null, Some(fields)) => _ = fields.shift_remove(name),
        (Json::Null, None) => {}
        _ => object[name] = value.clone(),
    }
}

pub(super) fn carry_rider(read: &Json, record: &mut Json, place: usize) {
    let own = rider(record, place);
    let mut riders = record["riders"].as_array().cloned().unwrap_or_default();
    match (grant(read, place), own) {
        (Some(said), Some(own)) => riders[own]["stat"] = said["stat"].clone(),
        (Some(said), None) => riders.insert((place - 1).min(riders.len()), said.clone()),
        (None, Some(own)) => {
            riders.remove(own);
            // Those behind it keep their columns.
            for (rider, place) in riders.iter_mut().skip(own).zip(place + 1..) {
                if rider[NOTES_FIELD].is_null() {
                    rider[NOTES_FIELD] = json!({"place": place});
                }
            }
        }
        (None, None) => {}
    }
    record["riders"] = riders.into();
}

/// With no tier, it is the range of all.
pub(super) fn carry_range(read: &Json, record: &mut Json, place: usize, tier: Option<usize>, end: End) {
    let own = match (place, rider(record, place)) {
        (0, _) => record,
        (_, Some(index)) => &mut record["riders"][index],
        (_, None) => return,
    };
    grant(read, place).into_iter().for_each(|said| carry_ends(said, own, tier, end));
}

fn carry_ends(said: &Json, own: &mut Json, tier: Option<usize>, end: End) {
    for name in tier.map_or(&TIERS[..], |tier| &TIERS[tier..=tier]) {
        match (end, said[name].is_null() || own[name].is_null()) {
            (End::Min, false) => own[name]["min"] = said[name]["min"].clone(),
            (End::Max, false) => own[name]["max"] = said[name]["max"].clone(),
            _ => put(own, name, &said[name]),
        }
    }
}

/// Changes, adds or removes the grant of one stat, wherever it stands. An affix keeps its last.
pub(super) fn carry_amount(read: &Json, record: &mut Json, stat: &str, tier: Option<usize>, end: End) {
    let fields = || TIERS.into_iter().chain(["stat"]);
    let grants = |record: &Json| -> Vec<Json> {
        let all = [record].into_iter().chain(record["riders"].as_array().into_iter().flatten());
        all.map(|own| fields().map(|field| (field, own[field].clone())).collect()).collect()
    };
    let (mut own, said) = (grants(record), grants(read).into_iter().find(|own| own["stat"] == stat));
    match (own.iter().position(|own| own["stat"] == stat), said) {
        (Some(at), Some(said)) => carry_ends(&said, &mut own[at], tier, end),
        (None, said) => own.extend(said),
        (Some(at), None) => _ = own.remove(at),
    }
    let first = if own.is_empty() { grants(read).remove(0) } else { own.remove(0) };
    fields().for_each(|field| put(record, field, &first[field]));
    record["riders"] = own.into();
}
