//! Turns bytes into UTF-8: by a byte-order mark, the user's word, the file's own, or a guess.

use std::cmp::Reverse;

use super::job::Job;
use super::wanted::Wanted;
use crate::limits;
use crate::machine::Content;
use crate::message::{Code, Fault, Fix, Notice, Phrase, Place};
use crate::table::PADDING;
use crate::table::cells::line_at;
use crate::value::text::name_key;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a file a guess looks at.
const SAMPLE: usize = 1 << 18;
const HEADER_BYTES: usize = 1 << 11;

/// `declared` is what the file says of itself. It takes the place of a guess, as many a file that says GBK is UTF-8.
pub fn decode(job: &mut Job, mut bytes: Vec<u8>, declared: Option<&'static Encoding>) -> Result<Content, Fault> {
    let named = job.options.encoding.as_deref().map(named).transpose()?;
    if let Some(text) = utf32(&bytes) {
        return text.map(Content::from);
    }
    let (marked, mark_len) = Encoding::for_bom(&bytes).unzip();
    if marked == Some(UTF_8) {
        // Spaces are trimmed from the first cell, and spare moving a large file down by three bytes.
        bytes[..mark_len.unwrap_or(0)].fill(b' ');
    }
    let mut guessed = |encoding: &'static Encoding| {
        let (file, name) = (Phrase::file(&job.source.file), Phrase::value(encoding.name()));
        let notice = Notice::new(say!("files-guessed-encoding", file = file, encoding = name))
            .with_help(say!("files-guessed-encoding-help"))
            .with_cure(say!("files-cure-encoding"), Fix::choose("encoding"));
        job.notices.add(Code::GuessedEncoding, || notice.at(Place::default()));
        encoding
    };
    let mut text = match marked.or(named).or_else(|| utf16(&bytes).map(&mut guessed)) {
        Some(encoding) if encoding != UTF_8 => convert(&bytes[mark_len.unwrap_or(0)..], encoding)?,
        known => match Content::from_utf8(bytes) {
            Ok(text) => text,
            Err(bytes) if known.is_none() && declared.is_some_and(|declared| declared != UTF_8) => {
                convert(&bytes, declared.unwrap_or(UTF_8))?
            }
            Err(bytes) if known.is_some() || is_mostly_utf8(&bytes) => convert(&bytes, UTF_8)?,
            Err(bytes) if is_binary(&bytes) => return Err(binary()),
            Err(bytes) => convert(&bytes, guessed(guess(&bytes, &job.wanted)))?,
        },
    };
    // Old programs end a text file with Ctrl-Z.
    text.drop_from_end('\x1A');
    if is_binary(text.as_bytes()) { Err(binary()) } else { Ok(text) }
}

fn is_binary(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF-") || bytes.iter().take(1024).filter(|byte| **byte == 0).count() > 2
}

fn binary() -> Fault {
    Fault::table(Code::UnreadableFile, say!("files-binary")).with_help(say!("files-binary-help"))
}

fn named(label: &str) -> Result<&'static Encoding, Fault> {
    let usual = match &*label.to_ascii_lowercase() {
        "cp932" => "shift_jis".to_owned(),
        "cp936" => "gbk".to_owned(),
        "cp949" => "euc-kr".to_owned(),
        "cp950" => "big5".to_owned(),
        "latin-1" => "latin1".to_owned(),
        "macroman" | "mac-roman" => "macintosh".to_owned(),
        other => other.to_owned(),
    };
    Encoding::for_label_no_replacement(usual.as_bytes()).ok_or_else(|| {
        let known = ["utf-8", "utf-16le", "windows-1252", "windows-1251", "gbk", "big5", "shift_jis", "euc-kr"];
        Fault::table(Code::BadOption, say!("files-unknown-encoding", name = Phrase::code(label)))
            .with_help(say!("files-unknown-encoding-help", known = Phrase::or(known.map(Phrase::code))))
    })
}

fn utf32(bytes: &[u8]) -> Option<Result<String, Fault>> {
    let ([mark, units @ ..], rest) = bytes.as_chunks::<4>() else { return None };
    let read = [u32::from_le_bytes, u32::from_be_bytes].into_iter().find(|read| read(*mark) == 0xFEFF)?;
    let text =
        units.iter().map(|unit| char::from_u32(read(*unit))).collect::<Option<String>>().filter(|_| rest.is_empty());
    Some(
        text.ok_or_else(|| {
            Fault::table(Code::Encoding, say!("files-bad-utf32")).with_help(say!("files-bad-utf32-help"))
        }),
    )
}

/// Digits, delimiters and line ends have a zero byte in UTF-16, always on the same side.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = &bytes.as_chunks::<2>().0[..bytes.len().min(4096) / 2];
    let zeros = |side: usize| units.iter().filter(|unit| unit[side] == 0).count();
    let leans_to = |side: usize| zeros(side) > units.len() / 8 && zeros(side) > 4 * zeros(1 - side);
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(side, _)| leans_to(*side)).map(|(_, encoding)| encoding)
}

/// UTF-8 with a few rows pasted in from elsewhere. Any one guess would garble some names, and split their groups.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for line in bytes.split(|byte| *byte == b'\n' || *byte == b'\r').filter(|line| !line.is_ascii()).take(10_000) {
        *if simdutf8::basic::from_utf8(line).is_ok() { &mut good } else { &mut bad } += 1;
    }
    good >= bad
}

fn guess(bytes: &[u8], wanted: &Wanted) -> &'static Encoding {
    let from = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(64);
    let sample = &bytes[from..bytes.len().min(from + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, from + sample.len() == bytes.len());
    let likeliest = detector.guess(None, Utf8Detection::Deny);
    // A few words are little to guess from, but the rules' own column names show which encoding is right.
    let (foreign, listed) = wanted.foreign_words();
    let shown = |encoding: &'static Encoding| {
        // The headers of roles are many and short, so they are looked for only where a header can be.
        let length = bytes.len().min(if foreign.is_empty() { HEADER_BYTES } else { SAMPLE });
        let start = name_key(&encoding.decode_without_bom_handling(&bytes[..length]).0);
        let count = listed.iter().filter(|word| start.contains(**word)).count();
        foreign.iter().all(|key| start.contains(*key)).then_some((Reverse(count), encoding))
    };
    use encoding_rs::*;
    let usual = [
        likeliest,
        WINDOWS_1252,
        GBK,
        SHIFT_JIS,
        EUC_KR,
        BIG5,
        WINDOWS_1251,
        WINDOWS_1250,
        WINDOWS_1254,
        WINDOWS_1253,
        MACINTOSH,
    ];
    if foreign.is_empty() && listed.is_empty() {
        return likeliest;
    }
    usual.into_iter().filter_map(shown).min_by_key(|(count, _)| *count).map_or(likeliest, |(_, encoding)| encoding)
}

fn convert(mut bytes: &[u8], encoding: &'static Encoding) -> Result<Content, Fault> {
    let (mut decoder, mut text) = (encoding.new_decoder_without_bom_handling(), String::new());
    loop {
        text.try_reserve(bytes.len() + PADDING).map_err(|_| limits::out_of_memory())?;
        let (result, read) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
        bytes = &bytes[read..];
        match result {
            _ if text.len() > limits::INPUT_BYTES => return Err(limits::table_too_large()),
            DecoderResult::InputEmpty => return Ok(text.into()),
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => {
                let message = say!("files-bad-characters", encoding = Phrase::value(encoding.name()));
                return Err(Fault::table(Code::Encoding, message)
                    .with_help(say!("files-bad-characters-help"))
                    .with_cure(say!("files-cure-encoding"), Fix::choose("encoding"))
                    .at_line(line_at(text.as_bytes(), text.len())));
            }
        }
    }
}
