//! The look-up's page, and the sheet of its codes.

use std::io::Write;

use askama::Template;
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde_json::json;

use super::codes::{Codes, Holder};
use super::seal::{Sealed, seal};
use super::slips::{self, Views};
use crate::message::{Code, Error, Fault, Language};
use crate::write::html::render;
use crate::write::options::finish;
use crate::write::{picture, scripts};

/// A longer address makes a QR code too fine for a phone to read from a small card.
const LONGEST_ADDRESS: usize = 300;

/// What a private look-up has, and where it will be.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LookupOptions {
    /// Let each entrant read their places too, and whatever is worked out from those.
    pub ranks: bool,
    /// In place of the rules' `title`. Anyone can read it.
    pub title: Option<String>,
    /// The address that the page will have. With it, each card has a QR code of its own link.
    pub address: Option<String>,
    /// A PNG, JPEG, GIF or WebP picture for the top of the page.
    pub logo: Option<Vec<u8>>,
    /// What the app's log has changed cells from and to.
    #[doc(hidden)]
    pub corrections: Vec<(String, String)>,
}

/// One edition of a private look-up.
pub struct Lookup {
    language: Language,
    title: String,
    address: Option<String>,
    logo: Option<String>,
    holders: Vec<Holder>,
    sealed: Sealed,
    new_codes: usize,
}

#[derive(Template)]
#[template(path = "lookup/page.html")]
struct Page<'a> {
    lookup: &'a Lookup,
    language: Language,
    script: String,
}

#[derive(Template)]
#[template(path = "lookup/cards.html")]
struct Cards<'a> {
    lookup: &'a Lookup,
    language: Language,
}

impl Cards<'_> {
    /// As SVG.
    fn qr_code(&self, holder: &Holder) -> Option<String> {
        let link = format!("{}#{}", self.lookup.address.as_ref()?, holder.code);
        let picture = QrCode::with_error_correction_level(link, EcLevel::M)
            .ok()?
            .render::<svg::Color>()
            .module_dimensions(1, 1)
            .build();
        Some(picture[picture.find("<svg")?..].to_owned())
    }
}

/// People leave out the `https://`, and copy an address with a code at its end.
fn address(typed: &str) -> Result<String, Fault> {
    let bare = typed.trim().split('#').next().unwrap_or_default();
    let whole = if bare.contains("://") { bare.to_owned() } else { format!("https://{bare}") };
    let is_link = ["https://", "http://", "file://"].iter().any(|start| whole.to_lowercase().starts_with(start));
    match is_link && bare.contains(['.', '/']) && whole.len() <= LONGEST_ADDRESS {
        true => Ok(whole.replace(' ', "%20")),
        false => Err(Fault::table(Code::BadOption, say!("lookup-bad-address", limit = LONGEST_ADDRESS))
            .with_help(say!("lookup-bad-address-help"))),
    }
}

impl Lookup {
    /// `codes` change only if all goes well.
    pub(crate) fn new(runs: &[Views], codes: &mut Codes, options: &LookupOptions) -> Result<Lookup, Fault> {
        let spec = runs[0].own[0].record.spec();
        let (language, logo) = (spec.language, picture::logo(options.logo.as_deref())?);
        let address = options.address.as_deref().filter(|it| !it.trim().is_empty()).map(address).transpose()?;
        let title =
            options.title.clone().or(spec.title.clone()).unwrap_or_else(|| language.word(&say!("view-usual-name")));
        let ((mut holders, slips), mut kept): ((Vec<_>, Vec<_>), _) =
            (slips::gather(runs, options.ranks)?.into_iter().unzip(), codes.clone());
        let new_codes = kept.hand_out(&mut holders, &options.corrections)?;
        let sealed =
            seal(holders.iter().zip(slips).map(|(own, slip)| (own.code.clone(), json!(slip).to_string())).collect())?;
        *codes = kept;
        Ok(Lookup { language, title, address, logo, holders, sealed, new_codes })
    }

    /// How many entrants had no code before this edition, and so need a card.
    pub fn new_codes(&self) -> usize {
        self.new_codes
    }

    #[doc(hidden)]
    pub fn holders(&self) -> &[Holder] {
        &self.holders
    }

    /// The page, which anyone may have.
    pub fn write_page(&self, out: impl Write + Send) -> Result<(), Error> {
        let script = include_str!("noble.min.js").to_owned()
            + &scripts::joined(&[include_str!("../page/script/elements.js"), include_str!("open.js")]);
        self.write(&Page { lookup: self, language: self.language, script }, out)
    }

    /// A card for each entrant with their code, as one HTML file to print and cut apart. It is for the organiser alone.
    pub fn write_cards(&self, out: impl Write + Send) -> Result<(), Error> {
        self.write(&Cards { lookup: self, language: self.language }, out)
    }

    fn write(&self, template: &impl Template, mut out: impl Write + Send) -> Result<(), Error> {
        finish(render(template, &mut out), &mut out).map_err(|fault| Error::from(fault).in_language(self.language))
    }
}

impl std::fmt::Debug for Lookup {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Lookup").field("entrants", &self.holders.len()).finish_non_exhaustive()
    }
}
