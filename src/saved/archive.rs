//! A `.placings` file: a ZIP archive of `work.json` and the files that it names.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::kept::{Kept, KeptFile, damaged};
use crate::limits;
use crate::message::{Code, Error, Fault};

const JSON: &str = "work.json";

fn path(file: &KeptFile) -> String {
    format!("files/{}", file.id)
}

impl Kept {
    /// The sources, and then any background and any logo.
    fn files(&self) -> impl Iterator<Item = &KeptFile> {
        self.sources.iter().chain(&self.background).chain(&self.logo)
    }

    /// With the bytes of each source, and then those of any pictures. They may come to `most` bytes in all.
    pub fn unpack(bytes: &[u8], most: u64) -> Result<(Kept, Vec<Vec<u8>>), Error> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let too_large = |most: u64| {
            Fault::table(Code::Limit, say!("saved-swollen", most = (most >> 20) as usize))
                .with_help(say!("saved-swollen-help"))
        };
        if size(&mut archive, JSON)? > limits::WORK_JSON_BYTES {
            return Err(too_large(limits::WORK_JSON_BYTES).into());
        }
        let kept = Kept::parse(&part(&mut archive, JSON)?)?;
        let sizes = kept.files().map(|file| size(&mut archive, &path(file))).collect::<Result<Vec<_>, _>>()?;
        if sizes.into_iter().fold(0, u64::saturating_add) > most {
            return Err(too_large(most).into());
        }
        let files = kept.files().map(|file| part(&mut archive, &path(file))).collect::<Result<_, _>>()?;
        Ok((kept, files))
    }

    /// The other way round.
    pub fn pack(&self, files: &[&[u8]]) -> Result<Vec<u8>, Error> {
        let options =
            SimpleFileOptions::default().compression_method(CompressionMethod::Deflated).compression_level(Some(1));
        let (mut archive, json) =
            (ZipWriter::new(Cursor::new(Vec::new())), serde_json::to_vec_pretty(self).map_err(damaged)?);
        for (name, bytes) in
            [(JSON.to_owned(), &json[..])].into_iter().chain(self.files().map(path).zip(files.iter().copied()))
        {
            archive.start_file(name, options).map_err(damaged)?;
            archive.write_all(bytes).map_err(damaged)?;
        }
        Ok(archive.finish().map_err(damaged)?.into_inner())
    }
}

fn size(archive: &mut ZipArchive<Cursor<&[u8]>>, name: &str) -> Result<u64, Fault> {
    Ok(archive.by_name(name).map_err(damaged)?.size())
}

/// The size that the archive gives may be false, so no more than that is ever unpacked.
fn part(archive: &mut ZipArchive<Cursor<&[u8]>>, name: &str) -> Result<Vec<u8>, Fault> {
    let (part, mut bytes) = (archive.by_name(name).map_err(damaged)?, Vec::new());
    let size = part.size();
    match part.take(size + 1).read_to_end(&mut bytes).map_err(damaged)? as u64 == size {
        true => Ok(bytes),
        false => Err(damaged(())),
    }
}
