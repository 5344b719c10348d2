//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Options, TableRefusal};

/// The encodings by their script, spelled as in [`Table::encoding`](super::Table::encoding). ISO-2022-JP is left out,
/// since a file in it cannot be patched.
pub const ENCODINGS: [(&str, &[&str]); 14] = [
    ("unicode", &["UTF-8", "UTF-16LE", "UTF-16BE"]),
    ("korean", &["EUC-KR"]),
    ("japanese", &["Shift_JIS", "EUC-JP"]),
    ("chinese", &["GBK", "gb18030", "Big5"]),
    ("western", &["windows-1252", "ISO-8859-15", "ISO-8859-10", "ISO-8859-14", "macintosh"]),
    ("central", &["windows-1250", "ISO-8859-2", "ISO-8859-16"]),
    ("baltic", &["windows-1257", "ISO-8859-4", "ISO-8859-13"]),
    ("cyrillic", &["windows-1251", "KOI8-R", "KOI8-U", "IBM866", "ISO-8859-5", "x-mac-cyrillic"]),
    ("greek", &["windows-1253", "ISO-8859-7"]),
    ("turkish", &["windows-1254", "ISO-8859-3"]),
    ("hebrew", &["windows-1255", "ISO-8859-8", "ISO-8859-8-I"]),
    ("arabic", &["windows-1256", "ISO-8859-6"]),
    ("thai", &["windows-874"]),
    ("vietnamese", &["windows-1258"]),
];

const SAMPLE_CHARACTERS: usize = 32 * 1024;

/// The text without its byte-order mark, and the name of its encoding. Bytes that do not decode become U+FFFD.
pub(super) fn decode<'a>(bytes: &'a [u8], options: &Options) -> Result<(Cow<'a, str>, &'static str), TableRefusal> {
    let encoding = match &options.encoding {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| TableRefusal::UnknownEncoding(label.clone()))?,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(options.prefers_korean.then_some(b"kr"), Utf8Detection::Deny)
        }
    };
    let (text, encoding, _) = encoding.decode(bytes);
    if is_binary(&text) { Err(TableRefusal::Binary) } else { Ok((text, encoding.name())) }
}

/// Random bytes are about one part in nine control codes. Text has a stray one at most.
fn is_binary(text: &str) -> bool {
    let sample = || text.chars().take(SAMPLE_CHARACTERS);
    let controls = sample().filter(|character| *character < ' ' && !matches!(character, '\t'..='\r' | '\x1B')).count();
    controls > 1 && controls * 20 > sample().count()
}
