//! Reading the `Curve` resources of Godot's text files, `.tres` and `.tscn`.

use std::collections::BTreeMap;

use super::draft::{Draft, DraftKey};
use super::{CurveRefusal, Found, UNNAMED, add, clip, unescape};
use crate::exchange::tokens::{Malformed, Token, Tokens};

/// A name follows at most this many users outward, so that a cycle ends.
const MOST_USERS: usize = 6;

pub(super) fn opens(head: &str) -> bool {
    let mut tokens = Tokens::new(head);
    tokens.next() == Some(Token::Mark('[')) && matches!(tokens.next(), Some(Token::Word("gd_resource" | "gd_scene")))
}

/// What a heading in square brackets says.
#[derive(Clone, Copy, Default)]
struct Section<'a> {
    tag: &'a str,
    class: &'a str,
    id: Option<&'a str>,
    /// A node's name.
    name: Option<&'a str>,
}

struct Resource<'a> {
    section: Section<'a>,
    name: Option<&'a str>,
    draft: Draft,
}

/// The first section and property to use each sub-resource, by its id.
type Users<'a> = BTreeMap<&'a str, (Section<'a>, &'a str)>;

pub(super) fn read(text: &str) -> Result<Vec<Found>, CurveRefusal> {
    let mut tokens = Tokens::new(text);
    let (mut curves, mut users) = (Vec::new(), Users::new());
    let (mut section, mut file_class, mut property) = (Section::default(), "", "");
    let (mut depth, mut previous, mut previous_line) = (0_usize, None, 0);

    while let Some(token) = tokens.next() {
        match token {
            // An array starts on the line of its property, and a heading on a line of its own.
            Token::Mark('[') if depth == 0 && tokens.line > previous_line => {
                section = read_heading(&mut tokens)?;
                match section.tag {
                    "gd_resource" => file_class = section.class,
                    "resource" => section.class = file_class,
                    _ => {}
                }
                if section.is_curve() {
                    add(&mut curves, Resource { section, name: None, draft: Draft::default() })?;
                }
            }
            Token::Mark('=') if depth == 0 => {
                if let Some(Token::Word(name) | Token::Quoted(name)) = previous {
                    property = name;
                }
                match (property, curves.last_mut().filter(|_| section.is_curve())) {
                    ("_data", Some(curve)) => read_points(&mut tokens, &mut curve.draft)?,
                    ("resource_name", Some(curve)) => curve.name = Some(tokens.scalar()?),
                    _ => {}
                }
            }
            Token::Word("SubResource") if tokens.accept('(') => {
                users.entry(tokens.scalar()?).or_insert((section, property));
                tokens.expect(')')?;
            }
            Token::Mark('[' | '{' | '(') => depth += 1,
            Token::Mark(']' | '}' | ')') => depth = depth.checked_sub(1).ok_or(tokens.malformed())?,
            Token::Unclosed => return Err(tokens.malformed().into()),
            _ => {}
        }
        (previous, previous_line) = (Some(token), tokens.line);
    }
    if depth > 0 {
        return Err(tokens.malformed().into());
    }

    let found = curves.into_iter().map(|curve| {
        let own = curve.name.filter(|name| !name.is_empty());
        curve.draft.finish(own.map_or_else(|| name_by_users(curve.section, &users), unescape))
    });
    Ok(found.collect())
}

impl Section<'_> {
    fn is_curve(&self) -> bool {
        self.class == "Curve" && matches!(self.tag, "resource" | "sub_resource")
    }
}

/// Reads on from the opening bracket.
fn read_heading<'a>(tokens: &mut Tokens<'a>) -> Result<Section<'a>, CurveRefusal> {
    let mut section = Section { tag: tokens.scalar()?, ..Section::default() };
    let mut depth = 1;
    while depth > 0 {
        match tokens.next().ok_or(tokens.malformed())? {
            Token::Word("type") if tokens.accept('=') => section.class = tokens.scalar()?,
            Token::Word("id") if tokens.accept('=') => section.id = Some(tokens.scalar()?),
            Token::Word("name") if tokens.accept('=') => section.name = Some(tokens.scalar()?),
            Token::Mark('[') => depth += 1,
            Token::Mark(']') => depth -= 1,
            _ => {}
        }
    }
    Ok(section)
}

fn read_points(tokens: &mut Tokens, draft: &mut Draft) -> Result<(), CurveRefusal> {
    fn after<'a>(tokens: &mut Tokens<'a>, mark: char) -> Result<&'a str, Malformed> {
        tokens.expect(mark)?;
        tokens.scalar()
    }

    tokens.list(['[', ']'], |tokens| {
        if tokens.scalar()? != "Vector2" {
            return Err(tokens.malformed().into());
        }
        let x = draft.number(after(tokens, '(')?, tokens.line);
        let y = draft.number(after(tokens, ',')?, tokens.line);
        tokens.expect(')')?;
        let arriving = draft.handle(after(tokens, ',')?, tokens.line);
        let leaving = draft.handle(after(tokens, ',')?, tokens.line);

        // The two modes only steer Godot's editor: the stored slopes decide the values.
        after(tokens, ',')?;
        after(tokens, ',')?;
        draft.push(DraftKey { x, y, arriving, leaving, is_broken: false });
        Ok(())
    })
}

/// Such as `Sparks.process_material.scale_curve`, or else the id of a sub-resource that nothing uses.
fn name_by_users<'a>(mut section: Section<'a>, users: &Users<'a>) -> String {
    let mut parts = Vec::new();
    for _ in 0..MOST_USERS {
        let Some(&(user, property)) = section.id.and_then(|id| users.get(clip(id))) else { break };
        // The one property of a `CurveTexture` tells nothing.
        if user.class != "CurveTexture" || user.id.is_none() {
            parts.push(property);
        }
        section = user;
    }
    parts.extend(section.name.or(section.id));

    let parts: Vec<_> = parts.into_iter().rev().map(clip).collect();
    if parts.is_empty() { UNNAMED.into() } else { unescape(&parts.join(".")) }
}
