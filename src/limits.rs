//! The sizes past which a run is refused. `docs/files.md` lists them for users.

/// Offsets into the input are `u32`; the margin leaves room for the padding that the scanner reads into.
pub const INPUT_BYTES: usize = u32::MAX as usize - 1024;
pub const ROWS: usize = 100_000_000;
pub const COLUMNS: usize = 16_384;
pub const CELL_BYTES: usize = 1 << 20;
pub const WORKBOOK_BYTES: u64 = 2 << 30;
pub const RULES_BYTES: usize = 1 << 20;
pub const NESTING: usize = 100;
pub const DIGITS: usize = 1_000;
/// An entrant's tier is kept in a `u16`.
pub const TIERS: usize = 65_000;
pub const XLSX_ROWS: usize = 1_048_576;
pub const XLSX_CELL_CHARS: usize = 32_767;
