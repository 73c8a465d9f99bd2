//! The sizes past which a run is refused, and the refusals that all readers share.
//! `docs/files.md` lists them for users.

use crate::message::{Code, Fault, Phrase};

/// Offsets into the input are `u32`; the margin leaves room for the padding that the scanner reads into.
pub const INPUT_BYTES: usize = u32::MAX as usize - 1024;
pub const ROWS: usize = 100_000_000;
pub const COLUMNS: usize = 16_384;
pub const CELL_BYTES: usize = 1 << 20;
pub const WORKBOOK_BYTES: u64 = 2 << 30;
/// What repeats and merges may add to the cells that a workbook stores.
pub const COPIED_CELLS: usize = 5_000_000;
pub const COPIED_BYTES: usize = 256 << 20;
pub const SHARED_TEXTS: usize = 10_000_000;
/// Sheets, parts or cell styles.
pub const WORKBOOK_LIST: usize = 1_000_000;
/// The rows in which a header is looked for are held whole.
pub const FIRST_ROWS_BYTES: usize = 64 << 20;
pub const RULES_BYTES: usize = 1 << 20;
pub const NESTING: usize = 100;
pub const DIGITS: usize = 1_000;
/// An entrant's tier is kept in a `u16`.
pub const TIERS: usize = 65_000;
/// The files and sheets of one run.
pub const TABLES: usize = 10_000;
/// The rows that `complete` may add.
pub const ADDED_ROWS: usize = 20_000_000;
/// The sheets or sections of one view.
pub const SECTIONS: usize = 10_000;
/// The cells that `across` may make in one view.
pub const ACROSS_CELLS: usize = 100_000_000;
/// The roles of `[expects]`, and the headers that they list in all.
pub const ROLES: usize = 500;
pub const ROLE_HEADERS: usize = 10_000;
pub const VIEWS: usize = 100;
/// The sort tells its keys apart in a byte.
pub const RUN_KEYS: usize = 100;
/// The matches that head to head may go through again under `among_tied`: so many times those of the table, or else
/// `MATCHES_AGAIN` if that is more.
pub const TIMES_AGAIN: usize = 10;
pub const MATCHES_AGAIN: usize = 250_000;

/// Those of one saved work, and the bytes of its `work.json`.
pub const CORRECTIONS: usize = 1_000_000;
pub const WORK_JSON_BYTES: u64 = 256 << 20;

pub const CERTIFICATES: usize = 100_000;
/// Of one prize-giving.
pub const WINNERS: usize = 20_000;
/// The entrants of one private look-up, and the bytes of all their records.
pub const LOOKUP_ENTRANTS: usize = 50_000;
pub const LOOKUP_BYTES: usize = 64 << 20;
pub const PER_PAGE: usize = 24;
pub const BACKGROUND_BYTES: usize = 20 << 20;

pub const XLSX_ROWS: usize = 1_048_576;
pub const XLSX_CELL_CHARS: usize = 32_767;

pub fn table_too_large() -> Fault {
    Fault::table(Code::Limit, say!("limit-table-bytes")).with_help(say!("limit-remove-columns"))
}

pub fn out_of_memory() -> Fault {
    Fault::table(Code::Limit, say!("limit-memory")).with_help(say!("limit-remove-columns"))
}

pub fn too_many_rows() -> Fault {
    Fault::table(Code::Limit, say!("limit-rows", most = ROWS)).with_help(say!("limit-rows-help"))
}

pub fn too_many_columns() -> Fault {
    Fault::table(Code::Limit, say!("limit-columns", most = COLUMNS)).with_help(say!("limit-remove-columns"))
}

pub fn too_many_tables() -> Fault {
    Fault::table(Code::Limit, say!("limit-tables", most = TABLES)).with_help(say!("limit-tables-help"))
}

pub fn long_cell() -> Fault {
    Fault::table(Code::Limit, say!("limit-cell")).with_help(say!("limit-cell-help"))
}

pub fn large_workbook(message: Phrase) -> Fault {
    Fault::table(Code::Limit, message).with_help(say!("limit-workbook-help"))
}

/// For the things of which a workbook has a list. `things` is a variant of the message.
pub fn few_enough(count: usize, things: &'static str) -> Result<(), Fault> {
    match count > WORKBOOK_LIST {
        true => Err(large_workbook(say!("limit-workbook-list", most = WORKBOOK_LIST, things = Phrase::case(things)))),
        false => Ok(()),
    }
}
