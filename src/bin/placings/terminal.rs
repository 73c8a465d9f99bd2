//! Keeps a terminal from obeying users' text, in the formats that a file or a pipe must get unchanged.

use std::io::{self, Write};

/// A Windows console prints colours and cursor moves as rubbish until it is asked to obey them. An old one cannot.
pub fn takes_escapes() -> bool {
    anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// In UTF-8 the controls U+0080 to U+009F are this byte and then their own number.
const CONTROL_LEAD: u8 = 0xC2;

/// Spells out control characters other than tabs and line ends.
pub struct Harmless<W> {
    out: W,
    /// Whether the last byte was `CONTROL_LEAD`, which waits for the next.
    has_lead: bool,
}

impl<W> Harmless<W> {
    pub fn new(out: W) -> Harmless<W> {
        Harmless { out, has_lead: false }
    }
}

impl<W: Write> Write for Harmless<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut shown = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            let had_lead = std::mem::replace(&mut self.has_lead, byte == CONTROL_LEAD);
            match byte {
                CONTROL_LEAD => {}
                b'\t' | b'\n' => shown.push(byte),
                _ if (had_lead || byte.is_ascii()) && char::from(byte).is_control() => {
                    write!(shown, "{}", char::from(byte).escape_default())?;
                }
                _ if had_lead => shown.extend([CONTROL_LEAD, byte]),
                _ => shown.push(byte),
            }
        }
        self.out.write_all(&shown).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
