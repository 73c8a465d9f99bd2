//! Encrypts each record under its own code, so that the whole tells nothing but roughly how many there are.
//!
//! A key and a locator come from the code and the edition's salt. A new salt changes every byte, so two editions cannot
//! be compared. Records are padded to one length, hidden among false ones, and sorted by locator, which is by chance.

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};
use sha2::Sha256;

use crate::message::{Code, ErrorKind, Fault};
use crate::{limits, parallel};

/// Eighty random bits cannot be guessed, however quick each try. `open.js` has these three too.
const ROUNDS: u32 = 10;
const KEY_BYTES: usize = 32;
const LOCATOR_BYTES: usize = 12;
const LENGTH_STEP: usize = 256;
const LEAST_COUNT_STEP: usize = 32;

pub struct Sealed {
    /// In Base64, as each line is.
    pub salt: String,
    pub lines: Vec<String>,
}

pub fn random<const COUNT: usize>() -> Result<[u8; COUNT], Fault> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).map(|()| bytes).map_err(|error| {
        Fault::new(
            ErrorKind::Io(std::io::ErrorKind::Other),
            Code::Io,
            say!("lookup-no-chance", cause = error.to_string()),
        )
    })
}

/// `records` are pairs of a code and its JSON.
pub fn seal(mut records: Vec<(String, String)>) -> Result<Sealed, Fault> {
    let longest = records.iter().map(|(_, json)| json.len()).max().unwrap_or(0).next_multiple_of(LENGTH_STEP);
    let count = records.len().next_multiple_of(LEAST_COUNT_STEP.max(records.len().next_power_of_two() / 8));
    if longest * count > limits::LOOKUP_BYTES {
        let message = say!("lookup-too-large", limit = limits::LOOKUP_BYTES >> 20);
        return Err(Fault::table(Code::Limit, message).with_help(say!("lookup-too-many-help")));
    }
    while records.len() < count {
        records.push((BASE64_STANDARD.encode(random::<32>()?), String::new()));
    }
    let salt = random::<16>()?;
    let line = |(code, json): (String, String)| {
        let (mut derived, mut padded) = ([0; KEY_BYTES + LOCATOR_BYTES], json.into_bytes());
        pbkdf2::pbkdf2_hmac::<Sha256>(code.replace('-', "").as_bytes(), &salt, ROUNDS, &mut derived);
        let (key, locator) = derived.split_at(KEY_BYTES);
        padded.resize(longest, b' ');
        // No key is used twice, so one nonce serves.
        let sealed = ChaCha20Poly1305::new_from_slice(key).ok()?.encrypt(&Nonce::default(), &padded[..]).ok()?;
        Some(BASE64_STANDARD.encode([locator, &sealed].concat()))
    };
    let mut lines: Vec<_> =
        parallel::map(records, line).into_iter().collect::<Option<_>>().ok_or_else(limits::out_of_memory)?;
    lines.sort_unstable();
    Ok(Sealed { salt: BASE64_STANDARD.encode(salt), lines })
}
