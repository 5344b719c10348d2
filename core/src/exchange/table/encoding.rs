//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{TableRefusal, workbook};

const SAMPLE_BYTES: usize = 32 * 1024;
const OTHER_FORMATS: [&[u8]; 4] = [b"%PDF-", b"\x89PNG", b"\xFF\xD8\xFF", b"\x1F\x8B"];

/// The text without its byte-order mark, and the name of its encoding. Bytes that do not decode become U+FFFD.
pub(super) fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<(Cow<'a, str>, &'static str), TableRefusal> {
    if workbook::is_container(bytes) || OTHER_FORMATS.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(TableRefusal::Binary);
    }

    let chosen = label.map(named).transpose()?;
    let (encoding, mark_length) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (chosen.unwrap_or_else(|| guess(bytes)), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
    if is_binary(&text) { Err(TableRefusal::Binary) } else { Ok((text, encoding.name())) }
}

fn named(label: &str) -> Result<&'static Encoding, TableRefusal> {
    match label.trim().to_ascii_lowercase().as_str() {
        "cp949" => Ok(EUC_KR),
        "cp932" => Ok(SHIFT_JIS),
        "cp936" => Ok(GBK),
        _ => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| TableRefusal::UnknownEncoding(label.to_owned())),
    }
}

/// Random bytes are about one part in nine control codes. Text has a stray one at most.
fn is_binary(text: &str) -> bool {
    let sample = || text.chars().take(SAMPLE_BYTES);
    let controls = sample().filter(|character| *character < ' ' && !matches!(character, '\t'..='\r' | '\x1B')).count();
    controls > 1 && controls * 20 > sample().count()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    unmarked_utf_16(bytes).unwrap_or_else(|| if is_mostly_utf_8(bytes) { UTF_8 } else { legacy(bytes) })
}

/// Separators, digits and line ends are ASCII in any language, so in UTF-16 their zero bytes all fall on one side.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(SAMPLE_BYTES);
    let ascii_on = |side: usize| pairs().filter(|pair| pair[1 - side] == 0 && matches!(pair[side], 9..=126)).count();
    let dominates = |count: usize, other: usize| count > 1 && count > other * 4 && count * 6 > pairs().count();

    let (little, big) = (ascii_on(0), ascii_on(1));
    dominates(little, big).then_some(UTF_16LE).or(dominates(big, little).then_some(UTF_16BE))
}

/// One damaged character must not turn the rest of a file into another encoding.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|byte| *byte >= 0xC0).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    damaged <= sound / 4
}

fn legacy(bytes: &[u8]) -> &'static Encoding {
    let sample = foreign_cells(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);

    // On a few words the detector strays to encodings that are not on offer. Each one on offer then gets a hearing.
    let guess = detector.guess(None, Utf8Detection::Deny);
    if [EUC_KR, SHIFT_JIS, GBK].contains(&guess) {
        return guess;
    }
    [EUC_KR, SHIFT_JIS, GBK].into_iter().find(|encoding| reads_as_words(&sample, encoding)).unwrap_or(WINDOWS_1252)
}

/// The stretches between separators that are not ASCII, which may start far down the file. None of the bytes that
/// split them is ever the second half of a character.
fn foreign_cells(bytes: &[u8]) -> Vec<u8> {
    let cells = bytes.split(|byte| b",;\t\r\n".contains(byte)).filter(|cell| !cell.is_ascii());
    cells.flat_map(|cell| cell.iter().chain(b"\n")).copied().take(SAMPLE_BYTES).collect()
}

/// Whether the sample decodes cleanly, and mostly to everyday characters of the encoding's language. An accent in a
/// Latin word can also pair up with the next letter, but gives a rare character.
fn reads_as_words(sample: &[u8], encoding: &'static Encoding) -> bool {
    let whole_cells = &sample[..sample.iter().rposition(|byte| *byte == b'\n').unwrap_or(0)];
    if encoding.decode_without_bom_handling_and_without_replacement(whole_cells).is_none() {
        return false;
    }

    let is_everyday = |lead: u8, trail: u8| {
        if encoding == SHIFT_JIS {
            matches!(lead, 0x81..=0x83 | 0x88..=0x98)
        } else {
            let last_lead = if encoding == EUC_KR { 0xC8 } else { 0xD7 };
            trail >= 0xA1 && (matches!(lead, 0xA1..=0xA3) || (0xB0..=last_lead).contains(&lead))
        }
    };
    let (mut everyday, mut rare) = (0, 0);
    let mut bytes = whole_cells.iter().copied();
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        match (lead, bytes.next().unwrap_or(0)) {
            // As likely a dash or a quote of Windows-1252, as in "King’s".
            (0x91..=0x97, ..0x80) => {}
            (lead, trail) if is_everyday(lead, trail) => everyday += 1,
            _ => rare += 1,
        }
    }
    everyday > 0 && everyday >= rare * 2
}
