//! The XML of a part of a workbook, a tag at a time. Names go without their prefixes, which programs choose freely.

use super::alternates::Alternates;
use super::archive::{self, Archive};
use super::book::damaged;
use crate::message::Fault;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use quick_xml::encoding::DecodingReader;
use quick_xml::events::{BytesStart, Event};
use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

pub struct Xml<'a> {
    reader: quick_xml::Reader<BufReader<Box<dyn Read + 'a>>>,
    buffer: Vec<u8>,
    /// How many elements are open; `None` before the first.
    depth: Option<usize>,
    alternates: Alternates,
}

pub enum Step<'a> {
    Open(Tag<'a>),
    /// With the tag's name.
    Close(quick_xml::events::BytesEnd<'a>),
    Text(Cow<'a, str>),
    Other,
    End,
}

impl<'a> Step<'a> {
    fn of(event: Event<'a>) -> Result<Step<'a>, Fault> {
        Ok(match event {
            Event::Start(tag) => Step::Open(Tag(tag)),
            Event::End(tag) => Step::Close(tag),
            Event::Text(text) => Step::Text(text.into_inner()),
            Event::CData(text) => Step::Text(text.into_inner()),
            Event::GeneralRef(name) => {
                Step::Text(quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(damaged)?.into_owned().into())
            }
            Event::Eof => Step::End,
            _ => Step::Other,
        })
    }
}

pub struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// With its prefix, for ODS, which has the same names under several.
    pub fn full_name(&self) -> &str {
        self.0.name().into_inner()
    }

    /// An attribute, by its name with or without a prefix.
    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        let [found] = self.get_each([name]);
        found
    }

    /// Several in one pass.
    pub fn get_each<const N: usize>(&self, names: [&str; N]) -> [Option<Cow<'_, str>>; N] {
        let (mut attributes, mut all) = (self.0.attributes(), [const { None }; N]);
        for found in attributes.with_checks(false).map_while(Result::ok) {
            let (whole, local) = (found.key.as_ref(), found.key.local_name());
            if let Some(at) =
                names.iter().position(|name| whole == *name || local.as_ref() == *name).filter(|at| all[*at].is_none())
            {
                all[at] = found.normalized_value(quick_xml::XmlVersion::Implicit1_0).ok();
                if all.iter().all(Option::is_some) {
                    break;
                }
            }
        }
        all
    }

    pub fn is_set(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }

    pub fn into_owned(self) -> Tag<'static> {
        Tag(self.0.into_owned())
    }
}

/// By the start of a part. Some programs declare UTF-16 and write UTF-8, so that is told from the bytes.
fn encoding(start: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(start), start) {
        (Some((marked, _)), _) => marked,
        (None, [b'<', 0, ..]) => UTF_16LE,
        (None, [0, b'<', ..]) => UTF_16BE,
        (None, _) => match quick_xml::Reader::from_reader(start).read_event() {
            Ok(Event::Decl(declaration)) => declaration.encoder().map_or(UTF_8, Encoding::output_encoding),
            _ => UTF_8,
        },
    }
}

impl<'a> Xml<'a> {
    /// `None` if the archive has no such part.
    pub fn open(archive: &'a mut Archive, name: &str) -> Result<Option<Xml<'a>>, Fault> {
        let Some(at) = archive::find(archive, name) else { return Ok(None) };
        let mut stored = BufReader::new(archive.by_index(at).map_err(damaged)?);
        let part: Box<dyn Read> = match encoding(stored.fill_buf().map_err(damaged)?) {
            encoding if encoding == UTF_8 => Box::new(stored),
            encoding => {
                let mut decoded = DecodingReader::new(stored);
                decoded.set_encoding(encoding);
                Box::new(decoded)
            }
        };
        let mut reader = quick_xml::Reader::from_reader(BufReader::new(part));
        reader.config_mut().expand_empty_elements = true;
        Ok(Some(Xml { reader, buffer: Vec::new(), depth: None, alternates: Alternates::default() }))
    }

    /// A part that ends before its last tag is closed has been cut short, and is refused.
    pub fn step(&mut self) -> Result<Step<'_>, Fault> {
        if let Some(event) = self.alternates.released() {
            return Step::of(event);
        }
        self.buffer.clear();
        let (event, open) = (self.reader.read_event_into(&mut self.buffer).map_err(damaged)?, self.depth.unwrap_or(0));
        match event {
            Event::Start(_) => self.depth = Some(open + 1),
            Event::End(_) => self.depth = Some(open.saturating_sub(1)),
            Event::Eof if self.depth != Some(0) => return Err(damaged(())),
            _ => {}
        }
        let around = open.min(self.depth.unwrap_or(0));
        if self.alternates.holds_back(&event, around) { Ok(Step::Other) } else { Step::of(event) }
    }

    /// Hands each opening tag of a part to `visit`. A part that is not there has none.
    pub fn each_tag(
        archive: &mut Archive,
        name: &str,
        mut visit: impl FnMut(Tag) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Some(mut xml) = Xml::open(archive, name)? else { return Ok(()) };
        loop {
            match xml.step()? {
                Step::Open(tag) => visit(tag)?,
                Step::End => return Ok(()),
                Step::Close(_) | Step::Text(_) | Step::Other => {}
            }
        }
    }
}
