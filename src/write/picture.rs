//! The organiser's own pictures, as URLs that hold them.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::options::WriteOptions;
use crate::limits;
use crate::message::{Code, Fault, Phrase};

/// The pictures that every browser shows.
const KINDS: [&str; 4] = ["image/png", "image/jpeg", "image/gif", "image/webp"];

pub fn background(options: &WriteOptions) -> Result<Option<String>, Fault> {
    options.background.as_deref().map(|bytes| url(bytes, false)).transpose()
}

pub fn logo(bytes: Option<&[u8]>) -> Result<Option<String>, Fault> {
    bytes.map(|bytes| url(bytes, true)).transpose()
}

fn url(bytes: &[u8], is_logo: bool) -> Result<String, Fault> {
    let is_logo = Phrase::flag(is_logo);
    if bytes.len() > limits::BACKGROUND_BYTES {
        let message = say!("certificate-large-picture", limit = limits::BACKGROUND_BYTES >> 20, is_logo = is_logo);
        return Err(Fault::table(Code::Limit, message).with_help(say!("certificate-large-picture-help")));
    }
    let kind = infer::get(bytes).map(|kind| kind.mime_type()).filter(|kind| KINDS.contains(kind));
    let kind = kind.ok_or_else(|| {
        Fault::table(Code::BadOption, say!("certificate-not-a-picture", is_logo = is_logo))
            .with_help(say!("certificate-not-a-picture-help"))
    })?;
    Ok(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}
