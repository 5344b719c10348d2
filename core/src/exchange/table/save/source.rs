//! Changes to a file's text, made in its bytes. What lies between them is copied and never encoded again, because
//! damaged bytes and the duplicate codes of older encodings would not survive that.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Decoder, DecoderResult, Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE};

use crate::exchange::table::TableRefusal;
use crate::order::Order;

/// A stretch of the text, and what takes its place.
pub(super) type Splice = (Range<usize>, String);

pub(super) struct Source<'a> {
    pub(super) text: Cow<'a, str>,
    mark: &'a [u8],
    body: &'a [u8],
    encoding: &'static Encoding,
    as_utf8: bool,
}

impl<'a> Source<'a> {
    /// With `utf8_mark`, the text is written as UTF-8 after that mark.
    pub(super) fn new(bytes: &'a [u8], name: &str, utf8_mark: Option<&'a str>) -> Result<Self, TableRefusal> {
        let as_utf8 = utf8_mark.is_some();
        // In ISO-2022-JP the meaning of a byte depends on all before it.
        let encoding = Encoding::for_label(name.as_bytes()).filter(|encoding| as_utf8 || *encoding != ISO_2022_JP);
        let encoding = encoding.ok_or_else(|| TableRefusal::UnknownEncoding(name.to_owned()))?;
        let (mark, body) = bytes.split_at(Encoding::for_bom(bytes).map_or(0, |(_, length)| length));
        let mark = utf8_mark.map_or(mark, str::as_bytes);
        Ok(Self { text: encoding.decode_without_bom_handling(body).0, mark, body, encoding, as_utf8 })
    }

    /// Shift-JIS writes `¥` as a backslash, so a character must also come back as itself.
    pub(super) fn can_hold(&self, character: char) -> bool {
        if character.is_ascii() || self.as_utf8 || self.encoding.output_encoding() == UTF_8 {
            return true;
        }
        let text = character.to_string();
        self.encoding.decode_without_bom_handling(&self.encoding.encode(&text).0).0 == text
    }

    /// The splices must not overlap, and the file must be able to hold their characters.
    pub(super) fn spliced(&self, mut splices: Vec<Splice>) -> Vec<u8> {
        splices.order_by_key(|(range, _)| (range.start, range.end));
        let (body, encoding) = if self.as_utf8 { (self.text.as_bytes(), UTF_8) } else { (self.body, self.encoding) };
        let mut places = Places::new(body, encoding);
        let mut out = Vec::with_capacity(self.mark.len() + body.len());
        out.extend(self.mark);
        let mut copied = 0;
        for (range, text) in splices {
            out.extend(&body[copied..places.byte_at(range.start)]);
            if encoding == UTF_16LE {
                out.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
            } else if encoding == UTF_16BE {
                out.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
            } else {
                out.extend(&*encoding.encode(&text).0);
            }
            copied = places.byte_at(range.end);
        }
        out.extend(&body[copied..]);
        out
    }
}

/// Finds the bytes behind rising positions in the text, by decoding up to each.
struct Places<'a> {
    bytes: &'a [u8],
    decoder: Decoder,
    buffer: Vec<u8>,
    read: usize,
    decoded: usize,
}

impl<'a> Places<'a> {
    const STEP: usize = 1024;
    /// The most text that one more byte can give.
    const GROWTH: usize = 4;

    fn new(bytes: &'a [u8], encoding: &'static Encoding) -> Self {
        let (decoder, buffer) = (encoding.new_decoder_without_bom_handling(), vec![0; Self::STEP * Self::GROWTH]);
        Self { bytes, decoder, buffer, read: 0, decoded: 0 }
    }

    fn byte_at(&mut self, position: usize) -> usize {
        while self.decoded < position && self.read < self.bytes.len() {
            let step = ((position - self.decoded) / Self::GROWTH).clamp(1, Self::STEP);
            let end = self.bytes.len().min(self.read + step);
            let (piece, is_last) = (&self.bytes[self.read..end], end == self.bytes.len());
            let (result, read, written) =
                self.decoder.decode_to_utf8_without_replacement(piece, &mut self.buffer, is_last);
            (self.read, self.decoded) = (self.read + read, self.decoded + written);

            if let DecoderResult::Malformed(_, read_past) = result {
                self.read -= usize::from(read_past);
                self.decoded += char::REPLACEMENT_CHARACTER.len_utf8();
                self.decoder = self.decoder.encoding().new_decoder_without_bom_handling();
            }
        }
        self.read
    }
}
