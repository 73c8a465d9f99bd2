//! The codes of faults and notices. Programs go by them, so one that is released is never renamed.

use serde::{Serialize, Serializer};

macro_rules! codes {
    ($($code:ident: $name:literal $(about $topic:literal)?,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($code,)*
        }

        impl Code {
            #[cfg(test)]
            const ALL: &[Code] = &[$(Code::$code,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Code::$code => $name,)*
                }
            }

            /// For a notice, the end of the sentence "and 12 more about …".
            pub fn topic(self) -> &'static str {
                match self {
                    $(Code::$code => concat!($($topic)?),)*
                }
            }
        }
    };
}

codes! {
    // Faults of any file.
    Io: "io",
    Limit: "limit",
    Encoding: "encoding",
    // Faults of the rules.
    NotToml: "not_toml",
    Version: "version",
    UnknownKey: "unknown_key",
    MissingKey: "missing_key",
    BadValue: "bad_value",
    RepeatedName: "repeated_name",
    Syntax: "syntax",
    BadCall: "bad_call",
    WrongKind: "wrong_kind",
    BadQuota: "bad_quota",
    BadRange: "bad_range",
    Cycle: "cycle",
    MissingColumn: "missing_column",
    // Faults of a table.
    BadOption: "bad_option",
    EmptyTable: "empty_table",
    UnreadableFile: "unreadable_file",
    RepeatedColumn: "repeated_column",
    BadRow: "bad_row",
    RowCount: "row_count",
    BadCell: "bad_cell",
    ErrorCell: "error_cell",
    MixedCells: "mixed_cells",
    AmbiguousCell: "ambiguous_cell",
    MissingId: "missing_id",
    RepeatedId: "repeated_id",
    UnmetRequirement: "unmet_requirement",
    RowsDisagree: "rows_disagree",
    NotWhole: "not_whole",
    UnknownOverride: "unknown_override",
    TooManyHolders: "too_many_holders",
    RepeatedFile: "repeated_file",
    MissingTable: "missing_table",
    NoMatch: "no_match",
    RepeatedKey: "repeated_key",
    SpareRow: "spare_row",
    RepeatedCell: "repeated_cell",
    PlaysItself: "plays_itself",
    RepeatedOverride: "repeated_override",
    // Other faults.
    Tie: "tie",
    Unstable: "unstable",
    UnknownPreset: "unknown_preset",
    UnknownEntrant: "unknown_entrant",
    UnknownSetting: "unknown_setting",
    UnknownView: "unknown_view",
    // Notices.
    GuessedEncoding: "guessed_encoding" about "encodings",
    ChosenSheet: "chosen_sheet" about "sheets",
    Hidden: "hidden" about "hidden rows, columns and sheets",
    AboveHeader: "above_header" about "rows above the header",
    BesideTable: "beside_table" about "cells beside the table",
    ShortRow: "short_row" about "short rows",
    DroppedRow: "dropped_row" about "rows that are not entrants",
    DoubtfulRow: "doubtful_row" about "rows that may not be entrants",
    Notation: "notation" about "how a column was read",
    DigitsLeft: "digits_left" about "digits that were left behind",
    MixedTimes: "mixed_times" about "times of mixed kinds",
    Percentages: "percentages" about "percentages",
    ReplacedColumn: "replaced_column" about "replaced columns",
    SkippedBlanks: "skipped_blanks" about "blanks in sums and means",
    BlankFallsThrough: "blank_falls_through" about "blanks that take the last value of an `if`",
    OneValue: "one_value" about "functions of one value",
    TimeNotAboveZero: "time_not_above_zero" about "times of zero or less",
    Unranked: "unranked" about "unranked rows",
    CapsDiffer: "caps_differ" about "caps that differ",
    TieAtCutoff: "tie_at_cutoff" about "ties at a cut-off",
    TieAtCap: "tie_at_cap" about "ties at a cap",
    Override: "override" about "overrides",
    Stacked: "stacked" about "stacked tables",
    SameRows: "same_rows" about "tables with the same rows",
    Headings: "headings" about "headings",
    NoPart: "no_part" about "rows with no part",
    RenamedColumn: "renamed_column" about "renamed columns",
    SpareRows: "spare_rows" about "rows that nobody matched",
    RepeatedKeys: "repeated_keys" about "repeated keys",
    ShadowedColumn: "shadowed_column" about "columns that have a value's name",
    NoneLeft: "none_left" about "trimmed means with no value left",
    UnequalRows: "unequal_rows" about "entrants with unequal numbers of rows",
    SimilarNames: "similar_names" about "names that are nearly the same",
    RepeatedChoice: "repeated_choice" about "repeated choices",
    DividedByZero: "divided_by_zero" about "divisions by zero",
    BlankSide: "blank_side" about "matches with a blank side",
    FromRules: "from_rules" about "what the rules point out",
    More: "more",
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn the_manual_lists_just_these_codes() {
        let (_, tables) = include_str!("../../docs/library.md").split_once("### Codes").unwrap();
        let first_cells = tables.lines().filter_map(|line| line.strip_prefix("| `")?.split('|').next());
        let listed = first_cells.flat_map(|cell| cell.split(['`', ',', ' '])).filter(|word| !word.is_empty());
        assert_eq!(Vec::from_iter(listed), Vec::from_iter(Code::ALL.iter().map(|code| code.name())));
    }
}
