//! Share links: a project and a view of it, as text for an address.
//!
//! The text is a version, a dot, base64url and a closing letter, since chats cut a last `-` or `_` off an address. The
//! bytes are zlib of a line of JSON and then the project file, whole or as a [`delta`] from a sample's file. That a link
//! gives back a file, and not edits, lets the migrations of files serve for links too.

mod delta;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use crate::project::{OpenRefusal, Project, SAMPLES, fingerprint, korean_sample};

const VERSION: u32 = 1;
const CLOSING: char = 'z';
/// Of the project file that a link gives.
pub const MAX_BYTES: usize = 5 << 20;
/// Firefox takes no longer address.
const MOST_LETTERS: usize = 1_000_000;

/// What the sender was looking at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub page: String,
    /// A dotted path.
    pub selected: String,
    pub seed: u32,
    /// The page's other settings, as an address's query.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub settings: String,
    /// What links without `settings` hold of the Spawn page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<Replayed>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Replayed {
    /// The id of the player model.
    pub player: String,
    pub runs: u32,
    pub run: u32,
    pub playhead: f64,
}

#[derive(Serialize, Deserialize)]
struct Head {
    /// The fingerprint of the sample that the rest is a delta from.
    sample: Option<String>,
    view: View,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkRefusal {
    #[error("the link is cut short or changed")]
    Damaged,
    #[error("the link holds more than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the link was made by a newer version of Ballast")]
    Newer,
    #[error(transparent)]
    Project(#[from] OpenRefusal),
}

/// There is none for a project that is too large. The ties to the designer's own files are left out.
pub fn write(project: &Project, view: &View) -> Option<String> {
    let file = Some(project.without_files().save()).filter(|file| file.len() <= MAX_BYTES)?;

    let whole = pack(&Head { sample: None, view: view.clone() }, file.as_bytes());
    // Of a much larger file, the sample can be only a small part.
    let samples = [SAMPLES[0], korean_sample()].into_iter().filter(|sample| file.len() < 4 * sample.len());
    let deltas = samples.map(str::as_bytes).map(|sample| {
        pack(&Head { sample: Some(fingerprint(sample)), view: view.clone() }, &delta::encode(sample, file.as_bytes()))
    });
    deltas.chain([whole]).flatten().min_by_key(String::len).filter(|link| link.len() <= MOST_LETTERS)
}

fn pack(head: &Head, body: &[u8]) -> Option<String> {
    let bytes = [&serde_json::to_vec(head).ok()?, b"\n".as_slice(), body].concat();
    let packed = compress_to_vec_zlib(&bytes, CompressionLevel::DefaultLevel as u8);
    Some(format!("{VERSION}.{}{CLOSING}", URL_SAFE_NO_PAD.encode(packed)))
}

pub fn read(link: &str) -> Result<(Project, View), LinkRefusal> {
    let bytes = unpack(link)?;
    let (head, body) = bytes.split_at(memchr::memchr(b'\n', &bytes).ok_or(LinkRefusal::Damaged)? + 1);
    let Head { sample, view } = serde_json::from_slice(head).map_err(|_| LinkRefusal::Damaged)?;
    let Some(name) = sample else { return Ok((Project::open(body)?, view)) };

    let mut samples = SAMPLES.into_iter().chain([korean_sample()]);
    let sample = samples.find(|sample| fingerprint(sample.as_bytes()) == name).ok_or(LinkRefusal::Newer)?;
    Ok((Project::open(&delta::apply(sample.as_bytes(), body, MAX_BYTES)?)?, view))
}

fn unpack(link: &str) -> Result<Vec<u8>, LinkRefusal> {
    // The head comes on top of the largest file.
    const MOST: usize = MAX_BYTES + (16 << 10);

    let (version, rest) = link.split_once('.').ok_or(LinkRefusal::Damaged)?;
    if version.parse::<u32>().map_err(|_| LinkRefusal::Damaged)? > VERSION {
        return Err(LinkRefusal::Newer);
    }
    // A sentence's full stop or bracket may have come along.
    let letters = rest.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next();
    let packed = letters.and_then(|letters| URL_SAFE_NO_PAD.decode(letters.strip_suffix(CLOSING)?).ok());

    decompress_to_vec_zlib_with_limit(&packed.ok_or(LinkRefusal::Damaged)?, MOST).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { LinkRefusal::TooLarge } else { LinkRefusal::Damaged }
    })
}

#[cfg(test)]
mod tests;
