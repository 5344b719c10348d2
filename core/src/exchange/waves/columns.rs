//! Which column of a table of waves holds what.

use std::collections::BTreeSet;

use super::group::{Cast, declared, start_in};
use super::schedule::has_no_length;
use super::{
    COUNT, DELAY, ENEMY, HP, INTERVAL, KEPT, LENGTH, STAGE, START, TRIGGER, USES, WAVE, reads_numbers, stages,
};
use crate::exchange::import::words::{ENEMIES, MILLISECONDS, MINUTES, SECONDS, Words, headers, says};
use crate::exchange::import::{Destination, Measure, Mode, Plan};
use crate::exchange::roster;
use crate::exchange::table::{ColumnKind, ENTRY, Row, Table, Unfold};
use crate::project::Project;

/// The headers of the column that numbers the waves, which is no field of an event.
const WAVE_HEADERS: &str = "wave waveid waveno wavenumber wavenum waveindex round stage";
const LENGTH_HEADERS: &str = "duration waveduration wavesduration length wavelength timelimit remainstime wavetime";
/// With these, a count is what comes at one time.
const AT_A_TIME: &[&str] = &["once", "batch", "burst", "pack", "per"];

/// A header with its words run together. As in a roster, every word must be accounted for. Any word for an enemy is
/// `enemy`.
fn phrase(header: &str) -> String {
    let is_filler = |word: &&str| {
        [&["spawn", "in", "of", "min"], SECONDS, MILLISECONDS, MINUTES].iter().any(|words| words.contains(word))
    };
    let words = Words::of(&header.replace('#', " number "));
    if words.iter().next().is_some_and(|first| first.ends_with('s')) && words.iter().skip(1).eq(["to", "spawn"]) {
        return COUNT.into();
    }
    if words.has(AT_A_TIME) && words.has(&[COUNT, "amount", "size"]) && words.iter().count() < 4 {
        return COUNT.into();
    }
    if words.has(&[&["min"], SECONDS, MINUTES].concat()) && words.iter().all(|word| is_filler(&word)) {
        return "time".into();
    }
    // Of `Enemy A` and `Enemy B`, the first is taken.
    let is_filler =
        |word: &&str| is_filler(word) || ["a", "1"].contains(word) && words.has(ENEMIES) && !header.contains('.');
    let words = words.iter().filter(|word| !is_filler(word) || *word == "min" && words.has(&["alive"]));
    words.map(|word| if ENEMIES.contains(&word) || ["unit", "node"].contains(&word) { "enemy" } else { word }).collect()
}

fn mapping(table: &Table) -> Vec<Option<&'static str>> {
    let phrases: Vec<Vec<String>> = table.columns.iter().map(|column| headers(column).map(phrase).collect()).collect();
    let mut mapping = vec![None; phrases.len()];
    let names_waves = |at: &usize| table.rows.iter().all(|row| Words::of(row.cell(*at)).has(&[WAVE]));
    for name in USES {
        let known: Vec<_> = match name {
            WAVE => WAVE_HEADERS.split(' ').collect(),
            LENGTH => LENGTH_HEADERS.split(' ').collect(),
            _ => declared(name).into_iter().flat_map(|field| field.headers()).collect(),
        };
        let start = mapping.iter().position(|own| *own == Some(START));
        let suits = |column: &usize| match name {
            super::SECONDS => {
                start.is_some_and(|start| Measure::of_times(table, &table.columns[start]) == Measure::Minutes)
                    && headers(&table.columns[*column]).any(|header| Words::of(header).has(SECONDS))
            }
            // The name of what holds the waves is no enemy's.
            ENEMY if *column == 0 && phrases[0] == ["name"] && !table.parts.stem.is_empty() => false,
            ENEMY => table.rows.is_empty() || !names_waves(column),
            LENGTH if table.filled(*column).count() * 2 <= table.rows.len() => false,
            // Times that only rise are starts, whatever they are called.
            LENGTH if phrases[*column] == ["wavetime"] => {
                !table.rows.iter().map(|row| table.columns[*column].number(row.cell(*column)).ok()).is_sorted()
            }
            START if table.rows.iter().any(|row| start_in(row.cell(*column)).is_some()) => true,
            _ => !reads_numbers(name) || table.columns[*column].kind != ColumnKind::Text,
        };
        let is_known = |own: &str, known: &str| own == known || name == HP && own.strip_prefix(ENEMY) == Some(known);
        let rank =
            |column: usize| known.iter().position(|known| phrases[column].iter().any(|own| is_known(own, known)));
        let free = (0..phrases.len()).filter(|column| mapping[*column].is_none());
        if let Some((_, column)) =
            free.filter_map(|column| Some((rank(column)?, column))).filter(|own| suits(&own.1)).min()
        {
            mapping[column] = Some(name);
        }
    }
    let (used, free) = (|name| mapping.iter().position(|own| *own == Some(name)), |at: &usize| mapping[*at].is_none());
    // Beside a start delay, a spawn delay is that between two enemies.
    let start_delay = (0..mapping.len()).filter(free).find(|at| phrases[*at].iter().any(|own| own == "startdelay"));
    let wave = (0..mapping.len()).filter(free).find(names_waves).filter(|_| used(WAVE).is_none());
    if let (Some(start), Some(between), None) = (start_delay, used(DELAY), used(INTERVAL)) {
        (mapping[start], mapping[between]) = (Some(DELAY), Some(INTERVAL));
    }
    wave.into_iter().for_each(|at| mapping[at] = Some(WAVE));
    let stage = stages::column(table, &mapping, |at| phrases[at] == [STAGE]);
    stage.into_iter().for_each(|at| mapping[at] = Some(STAGE));
    mapping
}

/// A table that also says what its enemies are like is a roster or a budget. `is_named` is for a file called so.
pub(crate) fn fits(table: &Table, is_named: bool) -> bool {
    let mapping = mapping(table);
    let has = |name| mapping.contains(&Some(name));
    let says = |words: &[&str]| says(table, words);
    let is_mostly_known = mapping.iter().flatten().filter(|own| **own != HP).count() * 2 > mapping.len();
    let is_ordered = has(WAVE) && says(&["wave", "round"]) || has(START) && is_mostly_known && !says(&["cost", "end"]);
    let is_staged = has(WAVE) && is_mostly_known && says(ENEMIES);
    let repeats_enemies = || {
        let cells = mapping
            .iter()
            .position(|own| *own == Some(ENEMY))
            .into_iter()
            .flat_map(|at| table.rows.iter().map(move |row| row.cell(at)));
        cells.collect::<BTreeSet<_>>().len() * 2 <= table.rows.len() && !says(&["cost", "weight"])
    };
    let is_timetable = has(START)
        && has(ENEMY)
        && says(ENEMIES)
        && (mapping.iter().all(|own| own.is_some_and(|own| own != HP)) || repeats_enemies());
    // Enemies that are bought by their cost have no count.
    let is_bought = has(ENEMY) && !has(COUNT) && !has(START) && says(&["cost", "weight"]);
    is_timetable
        || has(ENEMY) && has(COUNT) && is_mostly_known && !table.parts.stem.is_empty()
        || !is_bought && (has(COUNT) || has(INTERVAL)) && (is_named || is_ordered || is_staged)
        || is_named && has(ENEMY) && is_mostly_known && !is_bought
}

/// Whether a table says how many enemies come, or lists them one by one.
pub(crate) fn has_heads(table: &Table) -> bool {
    mapping(table).iter().flatten().any(|name| [COUNT, ENEMY, "keep"].contains(name))
}

/// The table as waves, if it has a row for each wave, with a group of columns or a count for each enemy.
pub(crate) fn unfolded(table: &Table) -> Option<(Unfold, Table)> {
    let flat = mapping(table);
    let is_of_waves = flat.contains(&Some(WAVE)) && says(table, &["wave", "round"])
        || table.sheet.as_deref().is_some_and(|name| Words::of(name).has(&["wave", "waves"]));
    let is_bare = is_of_waves && [ENEMY, COUNT].iter().all(|name| !flat.contains(&Some(*name)));
    // As in `enemy_counts.imp`.
    let counts_one = |column: usize| {
        let words = table.name_of(column).rsplit_once('.').map(|(stem, _)| Words::of(stem));
        words.is_some_and(|words| words.has(ENEMIES) && (is_of_waves || words.has(&["counts"])))
    };
    let is_counts = |first: usize| {
        let counts =
            || table.rows.iter().flat_map(|row| (first..flat.len()).map(|at| table.columns[at].number(row.cell(at))));
        let are_named = || {
            is_bare
                && flat[..first].last().is_some_and(Option::is_some)
                && flat[first..].iter().chain(&roster::guess_columns(table)[first..]).all(Option::is_none)
        };
        ((first..flat.len()).all(counts_one) || are_named())
            && counts().all(|count| count.is_ok_and(|count| count.is_none_or(|own| own >= 0.0 && own.fract() == 0.0)))
            && counts().any(|count| matches!(count, Ok(None | Some(0.0))))
    };
    let ways = table.unfolds.iter().map(|(way, _)| way).filter(|way| match way {
        Unfold::Columns(first) => is_counts(*first),
        Unfold::Groups(stem) => is_of_waves || stem == ENTRY || Words::of(stem).has(&["wave", "waves"]),
        Unfold::Blocks => false,
    });
    // Both must come from the groups, unless a nested file lists its enemies one by one.
    let has_groups = |long: &Table| {
        let (mapping, is_new) =
            (mapping(long), |at: usize| table.columns.iter().all(|own| own.name != long.columns[at].name));
        let [enemy, count] = [ENEMY, COUNT].map(|name| mapping.iter().position(|own| *own == Some(name)));
        let is_one_by_one = || is_bare && table.format.has_records() && !says(table, &["weight", "chance", "pool"]);
        enemy.is_some_and(is_new) && count.map_or_else(is_one_by_one, is_new)
    };
    ways.into_iter().find_map(|way| Some((way.clone(), table.unfolded(way).ok().filter(has_groups)?)))
}

/// Waves join a project that has their enemies.
pub(crate) fn guess(plan: &mut Plan, table: &Table, project: &Project) {
    plan.columns = mapping(table).into_iter().map(|name| name.map(String::from)).collect();
    let cast = project.spawn.as_deref().map(Cast::new);
    for (column, own) in plan.columns.iter_mut().enumerate().filter(|(_, own)| own.is_none()) {
        let is_enemy = |row: &Row| cast.as_ref().is_some_and(|cast| cast.find(row.cell(column)).is_some());
        let says = |words: &[&str]| headers(&table.columns[column]).any(|own| Words::of(own).has(words));
        let is_headed = says(&[ENEMIES, &["boss", "elite", "scenes"]].concat()) && !says(&["drop"]);
        let names_enemies = match table.columns[column].kind {
            ColumnKind::Text => is_headed || table.rows.iter().any(is_enemy),
            kind => kind == ColumnKind::Number && is_headed && says(&["id"]),
        };
        *own = names_enemies.then(|| KEPT.into());
    }
    plan.adds_delay =
        [START, DELAY].iter().all(|name| plan.column_of(name).is_some()) && plan.column_of(TRIGGER).is_none();
    let [count, interval, length] = [COUNT, INTERVAL, LENGTH].map(|name| plan.column_of(name));
    let is_at_a_time = |count: usize| headers(&table.columns[count]).any(|own| Words::of(own).has(AT_A_TIME));
    plan.count_repeats = interval.is_some()
        && plan.column_of("keep").is_none()
        && count.map_or(length.is_some(), |count| is_at_a_time(count) && length.or(plan.column_of(START)).is_some());
    plan.keeps_until_next = count.is_none() && !plan.count_repeats;
    // Stretching the run would change every window of the roster's file.
    plan.adopt_duration =
        project.source(Destination::Roster).is_none() || project.spawn.as_deref().is_some_and(has_no_length);
    if let (Some(spawn), Some(column)) = (&project.spawn, plan.column_of(ENEMY)) {
        let cast = Cast::new(spawn);
        let known = table.rows.iter().filter(|row| cast.find(&row.cells[column]).is_some()).count();
        plan.mode = match [Destination::Roster, Destination::Waves].map(|list| project.source(list)) {
            // The events are the roster's bosses.
            [Some(_), None] if !spawn.events.is_empty() => Mode::Merge,
            _ if known * 2 > table.rows.len() => Mode::Replace,
            _ => Mode::NewProject,
        };
    }
}
