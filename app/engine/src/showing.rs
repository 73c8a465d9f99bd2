//! The board, the prize-giving and the private look-up.

use placings::{Codes, Language, LookupOptions};
use wasm_bindgen::prelude::*;

use crate::json::{Outcome, json, parse, thrown};
use crate::results::Results;

/// `code` is that of the rules' language.
#[wasm_bindgen]
pub fn usual_certificate(code: &str, is_for_prizes: bool) -> String {
    placings::showing::usual_text(Language::named(code).unwrap_or_default(), is_for_prizes)
}

fn codes_in(csv: &str) -> Outcome<Codes> {
    if csv.is_empty() { Ok(Codes::default()) } else { Codes::from_bytes("codes.csv", csv.into()).map_err(thrown) }
}

/// A file of codes as the work keeps them.
#[wasm_bindgen]
pub fn read_codes(name: &str, bytes: Vec<u8>) -> Outcome<String> {
    Codes::from_bytes(name, bytes).map(|codes| codes.to_csv()).map_err(thrown)
}

#[wasm_bindgen]
pub fn replace_code(csv: &str, code: &str) -> Outcome<String> {
    let mut codes = codes_in(csv)?;
    codes.replace(code).map(|()| codes.to_csv()).map_err(thrown)
}

#[wasm_bindgen]
impl Results {
    pub fn show(&self, most: usize) -> Outcome<String> {
        self.0.show(most).map(json).map_err(thrown)
    }

    pub fn ceremonies(&self) -> Outcome<String> {
        self.0.ceremonies().map(json).map_err(thrown)
    }
}

#[wasm_bindgen]
pub struct Lookup(placings::Lookup, Codes);

#[wasm_bindgen]
impl Lookup {
    /// `corrections` are pairs of an old cell and a new one, as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(
        results: &Results,
        codes: &str,
        address: String,
        ranks: bool,
        logo: Option<Vec<u8>>,
        corrections: &str,
    ) -> Outcome<Lookup> {
        let (mut codes, mut options) = (codes_in(codes)?, LookupOptions::default());
        (options.address, options.ranks, options.logo, options.corrections) =
            (Some(address), ranks, logo, parse(corrections)?);
        Ok(Lookup(results.0.lookup(&mut codes, &options).map_err(thrown)?, codes))
    }

    pub fn codes(&self) -> String {
        self.1.to_csv()
    }

    pub fn new_codes(&self) -> usize {
        self.0.new_codes()
    }

    pub fn holders(&self) -> String {
        json(self.0.holders())
    }

    pub fn page(&self) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.write_page(&mut bytes).map(|()| bytes).map_err(thrown)
    }

    pub fn cards(&self) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.write_cards(&mut bytes).map(|()| bytes).map_err(thrown)
    }
}
