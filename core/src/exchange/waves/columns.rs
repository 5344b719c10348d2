//! Which column of a table of waves holds what.

use super::group::Cast;
use super::{COUNT, ENEMY, INTERVAL, START, USES, WAVE, field_of};
use crate::exchange::import::words::{ENEMIES, MILLISECONDS, MINUTES, SECONDS, Words, headers, says};
use crate::exchange::import::{Destination, Mode, Plan};
use crate::exchange::table::{ColumnKind, Table};
use crate::project::Project;

/// The headers of the column that numbers the waves, which is no field of an event.
const WAVE_HEADERS: &str = "wave waveid waveno wavenumber wavenum waveindex round stage";

/// A header with its words run together. As in a roster, every word must be accounted for. Any word for an enemy is
/// `enemy`.
fn phrase(header: &str) -> String {
    let is_filler = |word: &&str| {
        [&["spawn", "in", "of", "min"], SECONDS, MILLISECONDS, MINUTES].iter().any(|words| words.contains(word))
    };
    let words = Words::of(header);
    let words = words.iter().filter(|word| !is_filler(word) || *word == "min" && words.has(&["alive"]));
    words.map(|word| if ENEMIES.contains(&word) || word == "unit" { "enemy" } else { word }).collect()
}

fn mapping(table: &Table) -> Vec<Option<&'static str>> {
    let phrases: Vec<Vec<String>> = table.columns.iter().map(|column| headers(column).map(phrase).collect()).collect();
    let mut mapping = vec![None; phrases.len()];
    for name in USES {
        let field = Destination::Waves.row().field(field_of(name));
        let known: Vec<_> = field.map_or_else(|| WAVE_HEADERS.split(' ').collect(), |field| field.headers().collect());
        let suits = |column: &usize| [WAVE, ENEMY].contains(&name) || table.columns[*column].kind != ColumnKind::Text;
        let rank = |column: usize| known.iter().position(|known| phrases[column].iter().any(|own| own == known));
        let free = (0..phrases.len()).filter(|column| mapping[*column].is_none()).filter(suits);
        if let Some((_, column)) = free.filter_map(|column| Some((rank(column)?, column))).min() {
            mapping[column] = Some(name);
        }
    }
    mapping
}

/// A table that also says what its enemies are like is a roster or a budget. `is_named` is for a file called so.
pub(crate) fn fits(table: &Table, is_named: bool) -> bool {
    let mapping = mapping(table);
    let has = |name| mapping.contains(&Some(name));
    let says = |words: &[&str]| says(table, words);
    let is_mostly_known = mapping.iter().flatten().count() * 2 > mapping.len();
    let is_ordered = has(WAVE) && says(&["wave", "round"]) || has(START) && is_mostly_known && !says(&["cost", "end"]);
    let is_staged = has(WAVE) && is_mostly_known && says(ENEMIES);
    (has(COUNT) || has(INTERVAL)) && (is_named || is_ordered || is_staged) || is_named && has(ENEMY) && is_mostly_known
}

/// Waves join a project that has their enemies.
pub(crate) fn guess(plan: &mut Plan, table: &Table, project: &Project) {
    plan.columns = mapping(table).into_iter().map(|name| name.map(String::from)).collect();
    // Stretching the run would change every window of the roster's file.
    plan.adopt_duration = project.source(Destination::Roster).is_none();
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
