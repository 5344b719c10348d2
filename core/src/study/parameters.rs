//! The numeric parameters that can bear on figures.

use std::fmt::Write;

use super::{Dial, FigureName, Scaling, System};
use crate::budget::{Comparison, Side, Standing};
use crate::param::{Cursor, Kind, Param, Path, Segment};
use crate::project::Project;

/// Of the entries that are over or under, so many are looked at before the others.
const MOST_SUSPECTS: usize = 200;

/// Up to `most` parameters that can bear on any of the figures, the scalings first and then the nearest to
/// their subjects.
///
/// Each word of `search` must be in a parameter's dotted path or in the name of its row, in any case.
pub fn parameters(project: &Project, figures: &[FigureName], search: &str, most: usize) -> Vec<Dial> {
    gather(project, figures, search, most, &|_, _| true)
}

/// The same, of only those that are `wanted`.
pub(super) fn gather(
    project: &Project,
    figures: &[FigureName],
    search: &str,
    most: usize,
    wanted: &dyn Fn(&Path, Cursor) -> bool,
) -> Vec<Dial> {
    let words: Vec<_> = search.split_whitespace().map(str::to_lowercase).collect();
    let bears = |scaling: &&Scaling| {
        let is_own =
            |name: &FigureName| Some(name.system()) == System::of(&scaling.path()) && name.rows(project).is_some();
        let matches = words.iter().all(|word| scaling.dotted().contains(word));
        matches && figures.iter().any(is_own) && scaling.members(project).len() > 1
    };
    let found = Scaling::ALL.iter().filter(bears).map(|scaling| scaling.path()).take(most).collect();
    let mut finder = Finder { words, most, wanted, trail: String::new(), found };

    // The figures take turns, so that each has its nearest parameters in a short list.
    let scopes: Vec<_> = figures.iter().map(|name| scopes(project, name)).collect();
    let turns = 0..scopes.iter().map(Vec::len).max().unwrap_or(0);
    let mut seen = Vec::new();
    for scope in turns.flat_map(|turn| scopes.iter().filter_map(move |own| own.get(turn))) {
        if let Some(cursor) = project.at(scope).filter(|_| !seen.contains(&scope) && finder.found.len() < most) {
            seen.push(scope);
            finder.trail = project.root().place(scope).to_string().to_lowercase();
            finder.visit(scope, cursor);
        }
    }
    finder.found.iter().filter_map(|path| Dial::at(project, path)).collect()
}

/// Whether a parameter says how the design is judged or who plays it, or is a rule that all content rests on, or only
/// puts an enemy off. Changing one meets a goal without mending anything, so none is proposed.
pub(super) fn is_yardstick(path: &Path) -> bool {
    const PARTS: &[&str] = &[
        "spawn.tick",
        "spawn.director.interval",
        "spawn.duration",
        "spawn.phases",
        "spawn.players",
        "spawn.director.feedback.band",
        "budget.tolerance",
        "budget.combat.targets",
        "affixes.wall.healthy",
        "affixes.wall.runaway",
        "affixes.wall.tolerance",
        "affixes.wearer",
        "affixes.builds",
        "affixes.wall.base_dps",
        "affixes.wall.gear",
        "runs.maps.acts",
        "runs.fights",
    ];
    let fields =
        || path.segments().iter().filter_map(|own| if let Segment::Field(name) = own { Some(*name) } else { None });
    let is_measure = match fields().collect::<Vec<_>>()[..] {
        ["budget", "items" | "enemies", "entries", part, ..] => part != "stats",
        ["budget", "items" | "enemies", ..] | ["affixes", "grades", "tier"] => true,
        ["spawn", "enemies", "points" | "approach"] | ["runs", "enemies", "first_act" | "last_act"] => true,
        _ => false,
    };
    is_measure || PARTS.iter().any(|part| path.starts_with(&Path::of(part)))
}

/// The parts of the project on which a figure can depend, the likeliest first. They may overlap.
fn scopes(project: &Project, name: &FigureName) -> Vec<Path> {
    let Some(rows) = name.rows(project) else { return Vec::new() };
    let under = |parent: Path, fields: &[&'static str]| fields.iter().map(|field| parent.field(field)).collect();
    let system = |fields| under(name.system().path(), fields);
    let rules = |side: Side| under(side.path(), &["curve", "multipliers", "stats", "weights", "tolerance"]);

    let parts: Vec<Vec<Path>> = match name {
        FigureName::Spawn { .. } => {
            vec![system(&["enemies", "director", "hp_scale", "events"]), rows, system(&["max_alive", "duration"])]
        }
        FigureName::Budget { side, .. } => {
            let sides = Side::ALL.iter().copied().filter(|own| side.is_none_or(|side| side == *own));
            let suspects = sides.clone().map(|side| suspects(project, side));
            let rest = [system(&["tolerance"]), sides.clone().map(Side::entries).collect()];
            suspects.chain(sides.map(rules)).chain(rest).collect()
        }
        FigureName::Entry { side, .. } => vec![rows, rules(*side)],
        FigureName::Misses { .. } | FigureName::Duel { .. } => {
            let combat = under(Path::of("budget.combat"), &["defense", "upgrades", "targets"]);
            let picked = picked_items(project, &rows[0]).unwrap_or_default();
            vec![rows, picked, combat, vec![Side::Enemies.entries()]]
        }
        FigureName::Wall(_) => vec![system(&["wall", "crit", "prestige", "stats", "grades", "pool", "builds"])],
        FigureName::Build { .. } | FigureName::Stat { .. } => {
            vec![system(&["wall", "crit", "prestige", "stats", "grades"]), rows, system(&["switches", "pool"])]
        }
        FigureName::Rolls { .. } => {
            vec![rows, system(&["wall", "crit", "wearer", "grades", "prestige", "stats", "switches", "pool"])]
        }
        FigureName::Strongest(_) => {
            vec![system(&["prestige", "stats", "crit", "grades", "switches", "pool", "wearer"])]
        }
        FigureName::Odds { .. } => vec![rows, system(&["pool", "wearer"])],
        FigureName::Career { .. } => vec![
            system(&["unlocks", "economy"]),
            rows,
            system(&["fights", "maps", "ascension", "enemies", "cards", "relics", "rarities", "classes"]),
        ],
        FigureName::Fight { .. } => vec![rows, system(&["fights", "maps", "ascension"])],
        FigureName::Runs { ascension, .. } | FigureName::Part { ascension, .. } => vec![
            rows.into_iter().rev().collect(),
            system(&["economy", "fights", "maps"]),
            system(if *ascension > 0 { &["ascension"] } else { &[] }),
            system(&["enemies", "cards", "relics", "rarities", "classes"]),
        ],
    };
    parts.concat()
}

fn suspects(project: &Project, side: Side) -> Vec<Path> {
    let rows = project.budget.iter().flat_map(|budget| Comparison::new(budget, side).rows);
    let outside = rows.filter(|row| matches!(row.standing, Standing::Over | Standing::Under));
    outside.take(MOST_SUSPECTS).map(|row| side.entries().row(row.key)).collect()
}

fn picked_items(project: &Project, stage: &Path) -> Option<Vec<Path>> {
    let (list, picks) = (Side::Items.entries(), project.at(&stage.field("items"))?);
    let items = project.at(&list)?;
    let key = |pick: Cursor| Some(items.row_at(items.position_of_id(pick.field("entry")?.text()?)?)?.0);
    Some(picks.rows().filter_map(|(_, pick)| key(pick)).map(|key| list.row(key)).collect())
}

/// Bookkeeping, which no figure depends on.
fn is_inert(param: &Param) -> bool {
    matches!(
        (param.owner, param.name),
        ("grade", "reroll_pp" | "reroll_gold")
            | ("prestige", "pp_per_level" | "soft_pp_per_level")
            | (_, "expected_dps")
    )
}

struct Finder<'a> {
    words: Vec<String>,
    most: usize,
    wanted: &'a dyn Fn(&Path, Cursor) -> bool,
    /// The names on the way to the value that is being visited.
    trail: String,
    found: Vec<Path>,
}

impl Finder<'_> {
    fn visit(&mut self, path: &Path, cursor: Cursor) {
        if cursor.number().is_some() {
            let matches = self.words.iter().all(|word| self.trail.contains(word));
            if matches && (self.wanted)(path, cursor) && !self.found.contains(path) {
                self.found.push(path.clone());
            }
            return;
        }

        let is_entered = |param: &Param| !is_inert(param) && !matches!(param.kind, Kind::Text | Kind::Flag);
        // A slope counts only on a Bézier span, where it is seldom 0.
        let is_idle = |own: &Cursor| own.param.owner == "key" && own.param.neutral && own.number() == Some(0.0);
        let fields = cursor.fields().filter(|field| is_entered(field.param) && !is_idle(field));
        let fields = fields.map(|field| (Segment::Field(field.param.name), field));
        // Values of any type are the designer's labels, such as a tier or a price.
        let map = cursor.map().filter(|_| cursor.param.value().and_then(Param::number).is_some());
        let values = map.into_iter().flat_map(|map| map.iter());
        let values = values.filter_map(|(name, _)| Some((Segment::Field(name), cursor.field(name)?)));
        let rows = cursor.rows().map(|(key, row)| (Segment::Row(key), row));

        let length = self.trail.len();
        for (position, (segment, child)) in fields.chain(values).chain(rows).enumerate() {
            if self.found.len() >= self.most {
                return;
            }
            let _ = match (segment, child.id()) {
                (Segment::Field(name), _) | (_, Some(name)) => write!(self.trail, ".{}", name.to_lowercase()),
                _ => write!(self.trail, ".{position}"),
            };
            // A row's name goes in front, so that the dotted path stays whole.
            let title = child.title().filter(|_| !self.words.is_empty()).map(|title| title.to_lowercase() + " ");
            self.trail.insert_str(0, title.as_deref().unwrap_or(""));
            self.visit(&path.join(segment), child);
            self.trail.drain(..title.map_or(0, |title| title.len()));
            self.trail.truncate(length);
        }
    }
}
