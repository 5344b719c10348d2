//! Reading Unity's `AnimationCurve`, from the Inspector's clipboard and from text assets.

use std::collections::BTreeMap;

use super::draft::{Draft, DraftKey};
use super::{CurveRefusal, Found, UNNAMED, add, clip, unescape};
use crate::curve::Wrap;
use crate::exchange::tokens::Tokens;

pub(super) const CLIPBOARD_PREFIX: &str = "UnityEditor.AnimationCurveWrapperJSON:";

const KEYS_FIELD: &str = "m_Curve";
const WRAP_FIELDS: [&str; 2] = ["m_PreInfinity", "m_PostInfinity"];
/// By their numbers in a file.
pub(super) const WRAPS: [Wrap; 3] = [Wrap::PingPong, Wrap::Repeat, Wrap::Hold];
/// The curves of a particle system's `MinMaxCurve`, each with the values of `minMaxState` in which it is used.
const PARTICLE_CURVES: [(&str, &[&str]); 2] = [("maxCurve", &["1", "2"]), ("minCurve", &["2"])];

/// A name shows this many of the innermost parts of a path.
const MOST_PARTS: usize = 12;

/// A value as it is written, and its line.
type Value<'a> = Option<(&'a str, usize)>;

/// The fields of one key. Unused weights hold junk, so nothing is read as a number until all are known.
#[derive(Default)]
struct Keyframe<'a> {
    line: usize,
    time: Value<'a>,
    value: Value<'a>,
    slopes: [Value<'a>; 2],
    weights: [Value<'a>; 2],
    tangent_mode: u32,
    weighted_mode: u32,
}

impl<'a> Keyframe<'a> {
    fn set(&mut self, field: &str, text: &'a str, line: usize) {
        let value = Some((text, line));
        match field {
            "time" => self.time = value,
            "value" => self.value = value,
            "inSlope" => self.slopes[0] = value,
            "outSlope" => self.slopes[1] = value,
            "inWeight" => self.weights[0] = value,
            "outWeight" => self.weights[1] = value,
            "tangentMode" => self.tangent_mode = text.parse().unwrap_or(0),
            "weightedMode" => self.weighted_mode = text.parse().unwrap_or(0),
            _ => {}
        }
    }

    fn add_to(&self, draft: &mut Draft) {
        let required = |value: Value<'a>| value.unwrap_or(("", self.line));
        let [x, y] = [self.time, self.value].map(required).map(|(text, line)| draft.number(text, line));
        let [arriving, leaving] = [0, 1].map(|side| {
            let (slope, line) = required(self.slopes[side]);
            let mut handle = draft.handle(slope, line);
            let weight = self.weights[side].filter(|_| self.weighted_mode & (1 << side) != 0);
            handle.weight = weight.map(|(text, line)| draft.number(text, line).clamp(0.0, 1.0));
            handle
        });
        draft.push(DraftKey { x, y, arriving, leaving, is_broken: self.tangent_mode & 1 != 0 });
    }
}

fn read_wrap(draft: &mut Draft, field: &str, value: &str) {
    if let Some(side) = WRAP_FIELDS.iter().position(|own| *own == field) {
        draft.wraps[side] = value.parse().ok().and_then(|number: usize| WRAPS.get(number)).copied();
    }
}

/// One copied curve, or several in a row.
pub(super) fn read_clipboard(text: &str) -> Result<Vec<Found>, CurveRefusal> {
    let mut found = Vec::new();
    let mut tokens = Tokens::new(text);
    while tokens.next().is_some() {
        let mut draft = Draft::default();
        tokens.expect(':')?;
        tokens.object(|tokens, _wrapper| tokens.object(|tokens, field| read_field(tokens, field, &mut draft)))?;
        add(&mut found, draft.finish(String::new()))?;
    }
    Ok(found)
}

fn read_field(tokens: &mut Tokens, field: &str, draft: &mut Draft) -> Result<(), CurveRefusal> {
    if field != KEYS_FIELD {
        read_wrap(draft, field, tokens.scalar()?);
        return Ok(());
    }
    tokens.list(['[', ']'], |tokens| {
        let mut key = Keyframe { line: tokens.line, ..Keyframe::default() };
        tokens.object(|tokens, field| tokens.scalar().map(|value| key.set(field, value, tokens.line)))?;
        key.add_to(draft);
        Ok(())
    })
}

/// Whether this starts a text asset, or is a curve cut out of one.
pub(super) fn opens_asset(head: &str) -> bool {
    head.starts_with("--- !u!")
        || head.starts_with("%YAML") && head.contains("unity3d.com")
        || head.lines().any(|line| line.trim().strip_suffix(':') == Some(KEYS_FIELD))
}

/// Unity writes a narrow part of YAML, with one field to a line, so indentation alone gives the structure.
pub(super) fn read_asset(text: &str) -> Result<Vec<Found>, CurveRefusal> {
    let mut asset = Asset::default();
    for (index, line) in text.lines().enumerate() {
        asset.read_line(line, index + 1)?;
    }
    asset.close_curve()?;
    Ok(asset.finish())
}

/// A field or a list item that holds the line being read.
struct Level<'a> {
    /// Twice the column, and one more for an item: a list is not indented from its field.
    depth: usize,
    part: YamlStep<'a>,
    line: usize,
}

enum YamlStep<'a> {
    Field(&'a str),
    Item { index: usize, name: Option<&'a str> },
}

/// An `m_Curve` field. A script may use that name too, so it is a curve only once it shows a key or a wrap mode.
struct OpenCurve<'a> {
    depth: usize,
    draft: Draft,
    key: Option<Keyframe<'a>>,
    /// Set as soon as it is known to be a curve.
    path: Option<String>,
    particle: Option<Particle>,
}

/// For a curve that may be a particle system's: the line of the field that holds its settings, and the states that
/// use it.
type Particle = (usize, &'static [&'static str]);

/// The fields beside a particle system's curves. Older files have the state after the curves.
#[derive(Default)]
struct ParticleSettings<'a> {
    scalar: Value<'a>,
    state: Option<&'a str>,
}

/// One of the objects that `---` divides a file into.
#[derive(Clone, Copy, Default)]
struct Object<'a> {
    id: &'a str,
    /// The id of the game object, if this is a component.
    owner: Option<&'a str>,
}

#[derive(Default)]
struct Asset<'a> {
    levels: Vec<Level<'a>>,
    open: Option<OpenCurve<'a>>,
    object: Object<'a>,
    object_count: usize,
    object_names: BTreeMap<&'a str, &'a str>,
    particle_settings: BTreeMap<usize, ParticleSettings<'a>>,
    found: Vec<(Object<'a>, String, Draft, Option<Particle>)>,
}

impl<'a> Asset<'a> {
    fn read_line(&mut self, line: &'a str, number: usize) -> Result<(), CurveRefusal> {
        if let Some(heading) = line.strip_prefix("--- ") {
            self.close_curve()?;
            self.levels.clear();
            self.object = Object { id: heading.split_once('&').map_or("", |(_, id)| digits(id)), owner: None };
            self.object_count += 1;
            return Ok(());
        }

        let mut content = line.trim_start();
        let mut depth = 2 * (line.len() - content.len());
        if let Some(rest) = content.strip_prefix("- ") {
            self.start_item(depth + 1, number)?;
            (content, depth) = (rest, depth + 4);
        }
        match content.split_once(':') {
            Some((field, value)) => self.read_field(depth, field, value.trim(), number),
            None => Ok(()),
        }
    }

    /// Leaves the levels from `depth` inward, and returns the outermost of them.
    fn leave(&mut self, depth: usize) -> Result<Option<Level<'a>>, CurveRefusal> {
        if self.open.as_ref().is_some_and(|open| depth < open.depth) {
            self.close_curve()?;
        }
        let kept = self.levels.partition_point(|level| level.depth < depth);
        Ok(self.levels.drain(kept..).next())
    }

    fn start_item(&mut self, depth: usize, line: usize) -> Result<(), CurveRefusal> {
        let index = match self.leave(depth)? {
            Some(Level { part: YamlStep::Item { index, .. }, .. }) => index + 1,
            _ => 0,
        };
        let is_key = matches!(self.levels.last(), Some(Level { part: YamlStep::Field(KEYS_FIELD), .. }));
        self.levels.push(Level { depth, part: YamlStep::Item { index, name: None }, line });

        if let Some(open) = self.open.as_mut().filter(|_| is_key)
            && let Some(key) = open.key.replace(Keyframe { line, ..Keyframe::default() })
        {
            key.add_to(&mut open.draft);
        }
        Ok(())
    }

    fn read_field(&mut self, depth: usize, field: &'a str, value: &'a str, line: usize) -> Result<(), CurveRefusal> {
        self.leave(depth)?;
        match (field, self.levels.as_mut_slice()) {
            ("m_Name" | "name" | "Name", [.., Level { part: YamlStep::Item { name, .. }, .. }])
                if !value.is_empty() =>
            {
                *name = Some(value);
            }
            ("m_Name", [_]) if !value.is_empty() => _ = self.object_names.insert(self.object.id, value),
            ("m_GameObject", [_]) => self.object.owner = value.strip_prefix("{fileID: ").map(digits),
            ("scalar", [.., holder]) => {
                self.particle_settings.entry(holder.line).or_default().scalar = Some((value, line))
            }
            ("minMaxState", [.., holder]) => self.particle_settings.entry(holder.line).or_default().state = Some(value),
            _ => {}
        }

        if field == KEYS_FIELD {
            self.close_curve()?;
            let particle = match self.levels.as_slice() {
                [.., holder, Level { part: YamlStep::Field(name), .. }] => {
                    PARTICLE_CURVES.iter().find(|(own, _)| own == name).map(|(_, states)| (holder.line, *states))
                }
                _ => None,
            };
            self.open = Some(OpenCurve { depth, draft: Draft::default(), key: None, path: None, particle });
        } else if let Some(open) = &mut self.open {
            let is_in_key = depth > open.depth;
            match &mut open.key {
                Some(key) if is_in_key => key.set(field, value, line),
                _ => read_wrap(&mut open.draft, field, value),
            }
            let is_curve = if is_in_key { field == "inSlope" } else { WRAP_FIELDS.contains(&field) };
            if is_curve && open.path.is_none() {
                let outside = self.levels.partition_point(|level| level.depth < open.depth);
                open.path = Some(path(&self.levels[..outside]));
            }
        }
        self.levels.push(Level { depth, part: YamlStep::Field(field), line });
        Ok(())
    }

    fn close_curve(&mut self) -> Result<(), CurveRefusal> {
        let Some(OpenCurve { mut draft, key, path: Some(path), particle, .. }) = self.open.take() else {
            return Ok(());
        };
        if let Some(key) = key {
            key.add_to(&mut draft);
        }
        add(&mut self.found, (self.object, path, draft, particle))
    }

    /// In a file of several objects, a curve's name starts with that of its object. A particle system's curve is
    /// multiplied by its `scalar`, or left out if it is not in use.
    fn finish(self) -> Vec<Found> {
        let named = self.found.into_iter().filter_map(|(object, path, mut draft, particle)| {
            if let Some((holder, states)) = particle
                && let Some(ParticleSettings { scalar: Some((text, line)), state: Some(state) }) =
                    self.particle_settings.get(&holder)
            {
                states.contains(state).then(|| draft.scale(text, *line))?;
            }
            let mut found = draft.finish(path);
            let name = self.object_names.get(object.id).or_else(|| self.object_names.get(object.owner?));
            if let Some(name) = name.filter(|_| self.object_count > 1) {
                found.name = clip(&format!("{}.{}", unquote(name), found.name)).into();
            }
            Some(found)
        });
        named.collect()
    }
}

fn digits(text: &str) -> &str {
    clip(text).split([' ', ',', '}']).next().unwrap_or_default()
}

fn unquote(value: &str) -> String {
    // An escape takes six characters at most.
    let value = value.char_indices().nth(1300).map_or(value, |(end, _)| &value[..end]);
    let inside = |quote: char| value.strip_prefix(quote).map(|rest| rest.strip_suffix(quote).unwrap_or(rest));
    inside('"').map(unescape).or_else(|| Some(inside('\'')?.replace("''", "'"))).unwrap_or_else(|| value.into())
}

/// Such as `waves[2].speed`. A preset goes by its own name.
fn path(levels: &[Level]) -> String {
    if let [_, Level { part: YamlStep::Field("m_Presets"), .. }, item, _] = levels
        && let YamlStep::Item { name: Some(name), .. } = item.part
    {
        return clip(&unquote(name)).into();
    }

    let mut path = String::new();
    for level in &levels[levels.len().saturating_sub(MOST_PARTS)..] {
        match level.part {
            // The class of every script, which tells nothing.
            YamlStep::Field("MonoBehaviour") => {}
            YamlStep::Field(field) => path.extend([if path.is_empty() { "" } else { "." }, clip(field)]),
            YamlStep::Item { name: Some(name), .. } => path += &format!("[{}]", unquote(name)),
            YamlStep::Item { index, .. } => path += &format!("[{index}]"),
        }
    }
    if path.is_empty() { UNNAMED.into() } else { clip(&path).into() }
}
