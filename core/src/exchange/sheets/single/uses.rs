//! The roles that a column can be given by hand.

use crate::affix::{Affixes, TIERS};
use crate::exchange::import::{Plan, Term, Word};
use crate::exchange::sheets::SheetKind;
use crate::exchange::sheets::roles::{End, GrantColumn, Role, Source, TRAITS, fields};
use crate::exchange::sheets::write::prestige_key;
use crate::param::{Key, Param, intern, path};
use crate::project::Project;

/// How many stats of an affix, and columns of classes, are offered. A header can name more.
const OFFERED: usize = 3;

pub(crate) fn usual_uses(kind: SheetKind, project: &Project) -> Vec<String> {
    let mut roles: Vec<_> = fields(kind).map(Role::Field).collect();
    let traits = TRAITS.map(|field| Role::Grant(0, GrantColumn::Trait(field)));
    let affixes = project.affixes.as_deref();
    match kind {
        SheetKind::Pool => {
            let grant = |grant: usize| {
                let common = End::ALL.map(|end| GrantColumn::Range(None, end));
                let ends = if grant == 0 { &End::ALL[..] } else { &End::ALL[..1] };
                let tiers =
                    ends.iter().flat_map(|end| (0..TIERS.len()).map(|tier| GrantColumn::Range(Some(tier), *end)));
                [GrantColumn::Stat].into_iter().chain(common).chain(tiers).map(move |part| Role::Grant(grant, part))
            };
            roles.extend(
                grant(0)
                    .chain([Role::Phrase, Role::Mode, Role::Tier, Role::IdAndTier])
                    .chain(traits)
                    .chain([Role::Grant(0, GrantColumn::Overlap)]),
            );
            for field in ["classes", "excluded"] {
                roles.extend((0..OFFERED).map(|place| Role::Classes(field, place)));
            }
            roles.extend((1..OFFERED).flat_map(grant));
        }
        SheetKind::Grades => {
            let classes = affixes.map(|affixes| affixes.wearer.classes()).unwrap_or_default();
            roles.extend([None].into_iter().chain(classes.into_iter().map(|own| Some(intern(own)))).map(Role::Fixed));
            roles.dedup();
        }
        SheetKind::Prestige => roles.extend([Role::STAT].into_iter().chain(traits)),
        SheetKind::Builds => {
            let stats = || affixes.into_iter().flat_map(|affixes| affixes.stats.iter());
            roles.extend(stats().map(|stat| Role::Total(Source::Prestige, intern(prestige_key(stat)))));
            roles.extend(stats().map(|stat| Role::Total(Source::Affix, intern(&stat.id))));
        }
    }
    roles.into_iter().map(|role| role.name(kind)).collect()
}

pub(crate) fn label(kind: SheetKind, name: &str, project: &Project) -> Option<Vec<Term>> {
    let field = |name: &str| Term::field(&kind.path(), name);
    let of_stat = |name: &str| Term::field(&path!(Affixes.stats), name);
    let number = |index: usize| (index > 0).then(|| Term::Text((index + 1).to_string()));
    let terms = match Role::named(kind, name)? {
        Role::Field(name) => vec![field(name)],
        Role::Phrase => vec![Some(Term::Word(Word::Phrase))],
        Role::Amount(stat, end) => {
            let range = label(kind, &Role::range(end).name(kind), project)?;
            range.into_iter().chain([Term::Text(stat.into())]).map(Some).collect()
        }
        Role::Mode => vec![Some(Term::Word(Word::Flat))],
        Role::IdAndTier => vec![field("id"), Some(Term::Word(Word::Tier))],
        Role::Tier => vec![Some(Term::Word(Word::Tier))],
        Role::Classes(name, place) => vec![field(name), number(place)],
        Role::Fixed(class) => vec![field("fixed"), class.map(|class| Term::Text(class.into()))],
        Role::Total(source, key) => {
            let mut stats = project.affixes.iter().flat_map(|affixes| affixes.stats.iter());
            let stat = stats.find(|stat| key == if source == Source::Prestige { prestige_key(stat) } else { &stat.id });
            vec![field(source.field()), Some(Term::Text(stat.map_or(key, |stat| stat.title()).into()))]
        }
        Role::Grant(grant, part) => {
            let stat = field("stat").filter(|_| grant > 0 || part == GrantColumn::Stat);
            let rest = match part {
                GrantColumn::Stat => [None, None],
                GrantColumn::Trait(name) => [of_stat(name), None],
                GrantColumn::Overlap => [of_stat("prestige_key"), None],
                GrantColumn::Range(tier, end) => {
                    let span = kind.path().row(Key(0)).field(TIERS[0]);
                    let end = [None, Some("min"), Some("max")][end as usize].map(|end| Term::Declared(span.field(end)));
                    [tier.map_or(Some(Term::Word(Word::Range)), |tier| field(TIERS[tier])), end]
                }
            };
            [stat, number(grant)].into_iter().chain(rest).collect()
        }
    };
    Some(terms.into_iter().flatten().collect())
}

/// The uses that say which row a row is.
pub(crate) fn identity(kind: SheetKind, plan: &Plan) -> [String; 3] {
    let tier = if kind == SheetKind::Pool { Role::Tier.name(kind) } else { String::new() };
    let id = Some(Role::IdAndTier.name(kind)).filter(|own| plan.column_of(own).is_some());
    [id.unwrap_or_else(|| Role::Field("id").name(kind)), Role::Field("name").name(kind), tier]
}

pub(crate) fn reads_numbers(kind: SheetKind, name: &str) -> bool {
    Role::named(kind, name).and_then(|role| role.param(kind)).and_then(Param::number).is_some()
}
