//! `combat.json`: the fight's formula, its targets and its stages.

use serde_json::json;

use super::Object;
use super::extras::Extras;
use super::record::{
    add_missing, as_number, as_word, carry, into_object, into_rows, part, put, stored, stored_value, take, take_all,
    take_if, take_list, take_rows, within, written, written_value, wrong_type,
};
use crate::param::{Crumb, Expected, Json, Reason, Refusal, intern};

const FIGHTERS: [&str; 2] = ["player", "enemy"];
const MEASURES: [&str; 4] = ["hits_to_kill", "time_to_kill", "hits_to_die", "time_to_die"];

/// The fields of a stored stage that the file has under `player`.
const PLAYER_FIELDS: [&str; 3] = ["base", "items", "upgrades"];

pub(super) fn read(file: &mut Object) -> Result<Object, Refusal> {
    let mut combat = part(file, "combat")?.map(read_model).transpose().map_err(within("combat"))?.unwrap_or_default();
    put(&mut combat, "stages", take_rows(file, "stages", read_stage)?);
    Ok(combat)
}

fn read_model(model: &mut Object) -> Result<Object, Refusal> {
    let mut combat = Object::new();
    if let Some(roles) = part(model, "stats")? {
        for fighter in FIGHTERS {
            put(&mut combat, fighter, take(roles, fighter).map(stored_value));
        }
    }
    put(&mut combat, "defense", take(model, "defense").map(stored_value));
    carry(model, &mut combat, &["zone_rule"]);
    put(&mut combat, "provenance", take_if(model, "provenance", Json::is_object).map(stored_value));

    // Anything else among the targets, such as a note, stays in the file.
    let ranks = part(model, "targets")?.map(|ranks| take_all(ranks, |_, ranges| ranges.is_object()));
    let targets = ranks.into_iter().flatten().map(|(rank, ranges)| {
        read_target(&rank, into_object(Some(ranges))).map_err(|refusal| refusal.within(Crumb::Name(intern(&rank))))
    });
    put(&mut combat, "targets", targets.collect::<Result<Json, _>>().map_err(within("targets"))?);
    Ok(combat)
}

fn read_target(rank: &str, ranges: Object) -> Result<Object, Refusal> {
    let mut target = stored(ranges, &["rank"]);
    for measure in MEASURES {
        let range = take_list(&mut target, measure)?;
        if range.len() > 2 {
            return Err(Refusal::from(Reason::TooManyRows { most: 2 }).within(Crumb::Name(measure)));
        }
        target.extend(["min", "max"].into_iter().zip(range).map(|(end, bound)| (format!("{measure}_{end}"), bound)));
    }
    target.insert("rank".into(), rank.into());
    Ok(target)
}

/// What else `player` holds stays there, as an unknown field.
fn read_stage(stage: Object) -> Result<Object, Refusal> {
    let mut stage = stored(stage, &PLAYER_FIELDS);
    let enemies = take_picks(&mut stage, "enemies")?;
    put(&mut stage, "enemies", enemies);

    part(&mut stage, "player")?;
    let mut player = into_object(take(&mut stage, "player"));
    put(&mut stage, "base", take(&mut player, "base"));
    for list in ["items", "upgrades"] {
        put(&mut stage, list, take_picks(&mut player, list).map_err(within("player"))?);
    }
    put(&mut stage, "player", player);
    Ok(stage)
}

fn take_picks(object: &mut Object, list: &str) -> Result<Json, Refusal> {
    let pick = |(index, id): (usize, &Json)| {
        let id = as_word(id).ok_or_else(|| wrong_type(&[list, &index.to_string()], Expected::Text))?;
        Ok(json!({"entry": id}))
    };
    take_list(object, list)?.iter().enumerate().map(pick).collect()
}

/// The upgrades stay in `combat`.
pub(super) fn write(combat: &mut Object, extras: &Extras) -> Object {
    let (mut roles, mut model, mut targets) = (Object::new(), Object::new(), Object::new());
    for fighter in FIGHTERS {
        put(&mut roles, fighter, take(combat, fighter).map(written_value));
    }
    add_missing(&mut targets, into_rows(take(combat, "targets")).map(write_target));
    put(&mut model, "stats", roles);
    put(&mut model, "defense", take(combat, "defense").map(written_value));
    carry(combat, &mut model, &["zone_rule"]);
    put(&mut model, "targets", targets);
    put(&mut model, "provenance", take(combat, "provenance").map(written_value));

    let stages = into_rows(take(combat, "stages")).map(|stage| write_stage(stage, extras));
    Object::from_iter([("combat".into(), model.into()), ("stages".into(), stages.collect())])
}

fn write_target(mut target: Object) -> (String, Json) {
    let rank = take(&mut target, "rank").as_ref().and_then(as_word).unwrap_or_default();
    let mut ranges = Object::new();
    for measure in MEASURES {
        let range = ["min", "max"].map(|end| take(&mut target, &format!("{measure}_{end}")));
        put(&mut ranges, measure, range.iter().any(Option::is_some).then(|| json!(range)));
    }
    ranges.extend(written(target));
    (rank, ranges.into())
}

fn write_stage(mut stored: Object, extras: &Extras) -> Object {
    let picks = |picks: Option<Json>| -> Json {
        into_rows(picks).filter_map(|mut pick| take(&mut pick, "entry")).map(|id| extras.id(id)).collect()
    };
    let mut stage = Object::new();
    carry(&mut stored, &mut stage, &["id", "name", "level"]);
    put(&mut stage, "zone", take(&mut stored, "zone").map(as_number));
    carry(&mut stored, &mut stage, &["zone_rule"]);

    let mut player = Object::new();
    player.insert("base".into(), into_object(take(&mut stored, "base")).into());
    for list in ["items", "upgrades"] {
        player.insert(list.into(), picks(take(&mut stored, list)));
    }
    player.extend(into_object(take(&mut stored, "player")));
    put(&mut stage, "player", player);
    put(&mut stage, "enemies", picks(take(&mut stored, "enemies")));

    stage.extend(stored);
    written(stage)
}
