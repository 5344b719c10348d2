//! Every table of the files, each with a proposal.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Intake, Occasion, Part};
use crate::exchange::entries;
use crate::exchange::import::{
    Destination, ImportRefusal, Mapping, Mode, Plan, Reader, evident, is_named_as, neighbours, project_for, propose,
    read_unaided, recognise, unfolded,
};
use crate::exchange::link::{Link, Linked, Memory, Settlement};
use crate::exchange::table::{self, Format, Options, Table, TableRefusal, with_newer_files};
use crate::order::Order;
use crate::project::Project;

/// Of one file. The others can be chosen by hand.
const MOST_SHEETS: usize = 60;
/// A nested file is parsed anew for each of its lists, up to so many bytes in all.
const MOST_PARSED: usize = 16 << 20;

pub struct Survey {
    /// Those that are used come first, in the order in which they come in.
    pub parts: Vec<Part>,
    /// The files that cannot be read, by their positions.
    pub refused: Vec<(usize, TableRefusal)>,
    /// Whether a file has become the linked folder that it is of.
    pub has_other_files: bool,
}

/// How to read one table, and for what. Whatever is `None` is guessed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Aim {
    pub file: usize,
    pub options: Option<Options>,
    /// The sheet to read, where the options are guessed.
    pub sheet: Option<String>,
    pub destination: Option<Destination>,
    pub earlier: Option<usize>,
}

struct Found {
    file: usize,
    options: Options,
    table: Rc<Table>,
    /// The list that it plainly is.
    list: Option<Destination>,
    /// What was confirmed for a table with its headers.
    mapping: Option<Mapping>,
}

/// What tells the tables of one file apart.
fn place(table: &Table) -> (&Option<String>, (usize, usize)) {
    (&table.sheet, table.reshape.place())
}

fn shared_headers(one: &Table, other: &Table) -> usize {
    let names: BTreeSet<_> = one.columns.iter().filter_map(|column| column.name.as_ref()).collect();
    other.columns.iter().filter(|column| column.name.as_ref().is_some_and(|name| names.contains(name))).count()
}

/// Whether a game may keep the list in several tables.
fn can_be_split(list: Destination) -> bool {
    use Destination::{Cards, Enemies, Items, Pool, Relics, RunEnemies};
    matches!(list, Items | Enemies | Pool | Cards | RunEnemies | Relics)
}

impl Intake {
    pub fn survey(&mut self, project: &Project, occasion: &Occasion) -> Survey {
        let has_other_files = self.complete_folders(occasion);
        let memories: Vec<_> =
            occasion.linked.iter().map(|own| own.open(project).filter(|own| own.link.holds_in(project))).collect();
        let mut parts = self.newer_versions(&memories, occasion);
        let known: Vec<_> =
            parts.iter().filter_map(|part| Some((part.file, self.table(part.file, &part.options).ok()?))).collect();

        let (mut found, mut refused) = (Vec::new(), Vec::new());
        for file in 0..self.files.len() {
            match self.tables_of(file, occasion) {
                Ok(tables) => found.extend(tables),
                Err(_) if known.iter().any(|(own, _)| *own == file) => {}
                Err(refusal) => refused.push((file, refusal)),
            }
        }
        found.retain(|own: &Found| {
            !known.iter().any(|(file, table)| *file == own.file && place(table) == place(&own.table))
        });

        // A table is judged with the others, and with what has come in before.
        let mut company: Vec<_> = project.sources.iter().map(|source| source.destination).collect();
        company.extend(found.iter().filter_map(|own| evident(&own.table, &self.files[own.file].name, &[])));
        for own in
            found.iter_mut().filter(|own| !own.table.is_hidden && known.iter().all(|(file, _)| *file != own.file))
        {
            own.list = evident(&own.table, &self.files[own.file].name, &company);
        }
        let (count, is_alone) = (found.iter().filter(|own| own.list.is_some()).count(), parts.is_empty());
        let only = found.iter().position(|own| own.list.is_some()).unwrap_or(0);
        if let Some(own) =
            found.get_mut(only).filter(|_| is_alone && (count == 1 || count == 0 && self.files.len() == 1))
        {
            let name = &self.files[own.file].name;
            let by_company = own.list.filter(|list| Some(*list) != evident(&own.table, name, &[]));
            own.list = by_company.or(Some(recognise(&own.table, name, occasion.hint)));
        }

        let of_links =
            Vec::from_iter(memories.iter().flatten().filter_map(|old| Mapping::of(&old.table, &old.link.plan)));
        for own in found.iter_mut().filter(|own| own.list.is_some() || is_alone && !own.table.is_hidden) {
            // Items and enemies may well have the same columns.
            let is_other = |old: &Mapping| {
                let name = &self.files[own.file].name;
                own.list.is_some_and(|list| list != old.destination && is_named_as(&own.table, name, list))
            };
            let is_meant = |old: &&Mapping| old.fits(&own.table) && !is_other(old);
            own.mapping = occasion.mappings.iter().chain(&of_links).rfind(is_meant).cloned();
            own.list = own.mapping.as_ref().map(|old| old.destination).or(own.list);
        }

        // Of several tables for one list, the largest of those that are called so leads.
        found.order_by_key(|own| {
            (own.list.is_none(), own.list, own.list.map(|_| (!self.is_named(own), Reverse(own.table.rows.len()))))
        });
        parts.extend(self.plan_all(found, is_alone, project, occasion));
        parts.order_by_key(|part| (!part.is_used, part.is_used.then_some(part.plan.destination)));
        Survey { parts, refused, has_other_files }
    }

    /// One table, as the designer wants it read.
    pub fn part(&mut self, aim: Aim, project: &Project, occasion: &Occasion) -> Result<Part, TableRefusal> {
        let Aim { file, options, sheet, destination, earlier } = aim;
        let options = options.map_or_else(|| self.unaided(file, sheet, occasion).map(|own| own.options), Ok)?;
        let table = self.table(file, &options)?;
        let plan = match earlier.and_then(|earlier| occasion.linked.get(earlier)?.open(project)) {
            Some(old) => old.link.replan(&old.table, &table),
            None => {
                let list = destination.unwrap_or_else(|| recognise(&table, &self.files[file].name, occasion.hint));
                guess(&table, list, project, occasion)
            }
        };
        Ok(Part { file, options, plan, is_used: true, earlier, settlement: Settlement::default() })
    }

    /// Some files of a linked folder stand for the whole of it.
    fn complete_folders(&mut self, occasion: &Occasion) -> bool {
        let mut has_changed = false;
        for file in &mut self.files {
            let mut folders =
                occasion.linked.iter().map(|own| &own.file).filter(|own| own.is_folder() && own.name != file.name);
            if let Some((bytes, folder)) =
                folders.find_map(|own| Some((with_newer_files(&own.bytes, &file.name, &file.bytes)?, own)))
            {
                (file.name, file.bytes, has_changed) = (folder.name.clone(), bytes, true);
            }
        }
        has_changed
    }

    /// A file follows a linked one if it has its name, or else most of a table's headers and rows. It then brings a newer
    /// version of each of that file's tables.
    fn newer_versions(&mut self, memories: &[Option<Memory>], occasion: &Occasion) -> Vec<Part> {
        let all = || memories.iter().enumerate().filter_map(|(at, own)| Some((at, own.as_ref()?)));
        let (mut parts, mut taken) = (Vec::<Part>::new(), BTreeSet::new());
        let attempts = [true, false].into_iter().filter(|_| !occasion.is_pasted);
        for (by_name, file) in
            attempts.flat_map(|by_name| (0..self.files.len()).map(move |file| (by_name, file))).collect::<Vec<_>>()
        {
            if parts.iter().any(|part| part.file == file) {
                continue;
            }
            let name = self.files[file].name.to_lowercase();
            let free = all().filter(|(_, old)| {
                !taken.contains(old.link.token()) && (!by_name || old.link.file.to_lowercase() == name)
            });
            let mut read: Vec<_> = free.filter_map(|(at, old)| Some((at, old, self.read_newer(file, old)?))).collect();
            let followed = read.iter().filter(|(_, old, (_, new))| by_name || old.link.is_followed_by(&old.table, new));
            // Of a file as it was read and as it was downloaded, the nearer one is its ancestor, or else the later.
            let distance = |fingerprint: &str| {
                let own = read.iter().filter(|(_, old, _)| old.fingerprint == fingerprint);
                own.map(|(_, old, (_, new))| old.link.distance(&old.table, new)).sum::<usize>()
            };
            let mut versions: Vec<_> = followed.map(|(_, old, _)| &old.fingerprint).collect();
            versions.dedup();
            let nearest = if versions.len() > 1 {
                versions.into_iter().rev().min_by_key(|own| distance(own))
            } else {
                versions.pop()
            };
            read.retain(|(_, old, _)| Some(&old.fingerprint) == nearest);
            for (at, old, (options, new)) in read {
                taken.insert(old.link.token());
                let plan = old.link.replan(&old.table, &new);
                parts.push(Part {
                    file,
                    options,
                    plan,
                    is_used: true,
                    earlier: Some(at),
                    settlement: Settlement::default(),
                });
            }
        }
        parts
    }

    /// As the linked table was read. A sheet that has been renamed is found if it is the one that is read unasked.
    fn read_newer(&mut self, file: usize, old: &Memory) -> Option<(Options, Rc<Table>)> {
        let mut options = Options { sheet: old.table.sheet.clone(), answers: Vec::new(), ..old.link.options.clone() };
        let new = self.table(file, &options).ok().or_else(|| {
            options.sheet = None;
            self.table(file, &options).ok().filter(|new| old.link.is_followed_by(&old.table, new))
        })?;
        options.answers = old.link.answers_for(&old.table, &new);
        self.table(file, &options).ok().map(|new| (options, new))
    }

    fn unaided(&mut self, file: usize, sheet: Option<String>, occasion: &Occasion) -> Result<Found, TableRefusal> {
        let own = self.files.get(file).ok_or(TableRefusal::Empty)?;
        let mut options = Options { sheet, ..Options::for_file(&own.name, &own.bytes, occasion.prefers_korean)? };
        let table = read_unaided(&own.bytes, &mut options)?;
        options.sheet.clone_from(&table.sheet);
        Ok(Found { file, table: self.keep(file, &options, table), options, list: None, mapping: None })
    }

    /// The one that is read unasked comes first.
    fn tables_of(&mut self, file: usize, occasion: &Occasion) -> Result<Vec<Found>, TableRefusal> {
        let first = self.unaided(file, None, occasion)?;
        let affordable = if first.table.format == Format::Workbook {
            usize::MAX
        } else {
            MOST_PARSED / self.files[file].bytes.len().max(1)
        };
        // A list within the records of another is part of that table.
        let is_inner = |sheet: &str| {
            first.table.format.has_records()
                && first.table.sheets.iter().any(|outer| {
                    outer == "$" && sheet != "$" || sheet.strip_prefix(outer).is_some_and(|rest| rest.starts_with('.'))
                })
        };
        let others =
            first.table.sheets.iter().filter(|sheet| Some(*sheet) != first.table.sheet.as_ref() && !is_inner(sheet));
        let others: Vec<_> = others.take(MOST_SHEETS.min(affordable)).cloned().collect();
        let mut found = vec![first];
        found.extend(others.into_iter().filter_map(|sheet| self.unaided(file, Some(sheet), occasion).ok()));
        for mut options in Vec::from_iter(found.iter().flat_map(|own| neighbours(&own.table, &own.options))) {
            let Ok(table) = table::read(&self.files[file].bytes, &options) else { continue };
            let table = unfolded(table, &mut options);
            found.push(Found { file, table: self.keep(file, &options, table), options, list: None, mapping: None });
        }
        Ok(found)
    }

    fn is_named(&self, own: &Found) -> bool {
        own.list.is_some_and(|list| is_named_as(&own.table, &self.files[own.file].name, list))
    }

    /// Each plan is guessed for the project as the tables before it leave it.
    fn plan_all(&self, found: Vec<Found>, may_start: bool, project: &Project, occasion: &Occasion) -> Vec<Part> {
        let starts = |own: &Found| {
            own.list.is_some_and(|list| guess(&own.table, list, project, occasion).mode == Mode::NewProject)
        };
        let is_new = may_start && found.iter().any(starts);
        let mut project = if is_new { project_for(&occasion.name) } else { project.clone() };
        let has_waves = found.iter().any(|own| own.list == Some(Destination::Waves));
        let (last, mut parts) = (found.iter().rposition(|own| own.list.is_some()), Vec::<Part>::new());
        let (mut leaders, mut links) = (BTreeMap::<Destination, Rc<Table>>::new(), Vec::new());
        for (at, own) in found.into_iter().enumerate() {
            let (is_named, Found { file, options, table, list, mapping }) = (self.is_named(&own), own);
            let name = &self.files[file].name;
            let destination = list.unwrap_or_else(|| recognise(&table, name, None));
            let mut plan = guess(&table, destination, &project, occasion);
            mapping.inspect(|mapping| mapping.apply(&table, &mut plan));
            // Waves say when their enemies come, unless those have windows of their own.
            if has_waves && destination == Destination::Roster && plan.column_of("from").is_none() {
                (plan.is_undirected, plan.bosses_as_events) = (true, false);
            }
            // Among several tables, one with no stat is no side of a budget.
            let has_stats =
                !matches!(Reader::of(destination), Reader::Entries(_)) || plan.column_of(entries::STAT).is_some();
            let is_joined = plan.mode == Mode::Join || joins(&plan, &table, &project, &links);
            let mut is_used = list.is_some() && (has_stats || is_joined || last == Some(0));
            if is_joined {
                plan.mode = Mode::Join;
            } else if let Some(leader) = leaders.get(&destination) {
                // A nested file keeps all manner of lists, such as `weapon_traits` beside `items`.
                let (shared, is_aside) =
                    (shared_headers(leader, &table), table.format.has_records() && table.sheets.len() > 1);
                is_used &= is_named && (shared > 1 || !is_aside)
                    || 3 * shared >= 2 * leader.columns.len().max(table.columns.len());
                // A table with the same rows is another version of them, or says something else of them.
                is_used &= (can_be_split(destination) || destination == Destination::Roster)
                    && plan.known_rows(&table, &project) * 2 <= table.rows.len();
                plan.mode = Mode::Append;
            } else if plan.mode == Mode::NewProject {
                plan.mode = Mode::Replace;
            }
            if is_used && Some(at) < last {
                match propose(&table, &plan, &project, name, &options) {
                    Ok(proposal) => {
                        project = proposal.result;
                        links.push(proposal.link);
                    }
                    Err(refusal) => is_used = refusal != ImportRefusal::NoClass,
                }
            } else if destination == Destination::Deck && !parts.is_empty() {
                is_used &= project.at(&destination.list()).is_some();
            }
            if is_used {
                leaders.entry(destination).or_insert(table);
            }
            if is_new && (plan.mode == Mode::Replace || parts.is_empty()) {
                plan.mode = Mode::NewProject;
            }
            parts.push(Part { file, options, plan, is_used, earlier: None, settlement: Settlement::default() });
        }
        parts
    }
}

/// A table of other rows joins a list that has come from a file.
fn guess(table: &Table, list: Destination, project: &Project, occasion: &Occasion) -> Plan {
    let mut plan =
        Plan { player_names: occasion.player_names.clone(), ..Plan::guess(table, list, project, &occasion.judgements) };
    if can_be_split(list) && project.source(list).is_some() && plan.known_rows(table, project) == 0 {
        plan.mode = Mode::Append;
    } else if project.source(list).is_some()
        && joins(&plan, table, project, &Vec::from_iter(occasion.linked.iter().filter_map(Linked::link)))
    {
        plan.mode = Mode::Join;
    }
    plan
}

/// Whether a table says more of rows that have come from these links: it has their ids, and none of their columns.
fn joins(plan: &Plan, table: &Table, project: &Project, links: &[Link]) -> bool {
    let links = links.iter().filter(|link| link.plan.destination == plan.destination && link.holds_in(project));
    let (held, own) = (BTreeSet::from_iter(links.flat_map(Link::holdings)), plan.holdings(table));
    let mut values = own.iter().filter(|own| !["id", "name"].contains(&own.as_str())).peekable();
    plan.destination.can_be_joined()
        && !held.is_empty()
        && values.peek().is_some()
        && values.all(|own| !held.contains(own))
        && plan.known_rows(table, project) * 2 > table.rows.len()
}
