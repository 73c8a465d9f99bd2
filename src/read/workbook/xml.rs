//! The XML of a part of a workbook, a tag at a time. Names go without their prefixes, which programs choose freely.

use super::archive::{self, Archive};
use super::book::damaged;
use crate::message::Fault;
use quick_xml::events::{BytesStart, Event};
use std::borrow::Cow;
use std::io::{BufReader, Read};

pub struct Xml<'a> {
    reader: quick_xml::Reader<BufReader<Box<dyn Read + 'a>>>,
    buffer: Vec<u8>,
}

pub enum Step<'a> {
    Open(Tag<'a>),
    /// With the tag's name.
    Close(quick_xml::events::BytesEnd<'a>),
    Text(Cow<'a, str>),
    Other,
    End,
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

impl<'a> Xml<'a> {
    /// `None` if the archive has no such part.
    pub fn open(archive: &'a mut Archive, name: &str) -> Result<Option<Xml<'a>>, Fault> {
        let Some(at) = archive::find(archive, name) else { return Ok(None) };
        let part: Box<dyn Read> = Box::new(archive.by_index(at).map_err(damaged)?);
        let mut reader = quick_xml::Reader::from_reader(BufReader::new(part));
        reader.config_mut().expand_empty_elements = true;
        Ok(Some(Xml { reader, buffer: Vec::new() }))
    }

    pub fn step(&mut self) -> Result<Step<'_>, Fault> {
        self.buffer.clear();
        Ok(match self.reader.read_event_into(&mut self.buffer).map_err(damaged)? {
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
