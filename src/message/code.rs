//! The codes of faults and notices. Programs go by them, so one that is released is never renamed.

use serde::{Serialize, Serializer};

/// How much a notice matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Weight {
    /// It may change who wins.
    Result,
    /// It is for information.
    Information,
}

macro_rules! codes {
    ($($code:ident: $name:literal $(for $weight:ident)?,)*) => {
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

            /// That of a notice, unless it is given another.
            pub fn weight(self) -> Weight {
                match self {
                    $($(Code::$code => Weight::$weight,)?)*
                    _ => Weight::Result,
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
    NotPublished: "not_published",
    UnknownPreset: "unknown_preset",
    UnknownEntrant: "unknown_entrant",
    UnknownSetting: "unknown_setting",
    UnknownView: "unknown_view",
    // Notices.
    GuessedEncoding: "guessed_encoding" for Information,
    ChosenSheet: "chosen_sheet",
    UnusedSheet: "unused_sheet",
    Hidden: "hidden",
    AboveHeader: "above_header" for Information,
    BesideTable: "beside_table" for Information,
    ShortRow: "short_row",
    DroppedRow: "dropped_row" for Information,
    DoubtfulRow: "doubtful_row",
    Notation: "notation" for Information,
    DigitsLeft: "digits_left",
    MixedTimes: "mixed_times",
    Percentages: "percentages",
    ReplacedColumn: "replaced_column" for Information,
    SkippedBlanks: "skipped_blanks",
    BlankFallsThrough: "blank_falls_through",
    OneValue: "one_value",
    TimeNotAboveZero: "time_not_above_zero",
    Unranked: "unranked",
    CapsDiffer: "caps_differ",
    TieAtCutoff: "tie_at_cutoff",
    TieAtCap: "tie_at_cap",
    Override: "override",
    LapsedDecision: "lapsed_decision" for Information,
    Stacked: "stacked" for Information,
    SameRows: "same_rows",
    Headings: "headings" for Information,
    NoPart: "no_part" for Information,
    InOneTable: "in_one_table",
    RenamedColumn: "renamed_column" for Information,
    SpareRows: "spare_rows" for Information,
    RepeatedKeys: "repeated_keys",
    ShadowedColumn: "shadowed_column",
    NoneLeft: "none_left",
    UnequalRows: "unequal_rows",
    SimilarNames: "similar_names",
    RepeatedChoice: "repeated_choice" for Information,
    DividedByZero: "divided_by_zero",
    BlankSide: "blank_side",
    ChosenColumn: "chosen_column" for Information,
    TookColumns: "took_columns" for Information,
    DerivedColumn: "derived_column",
    GuessedName: "guessed_name" for Information,
    PersonalColumn: "personal_column" for Information,
    RepeatedIds: "repeated_ids",
    RepeatedRows: "repeated_rows",
    SameEntrants: "same_entrants",
    TwoPlaces: "two_places",
    ChangedCell: "changed_cell",
LostCorrection: "lost_correction",
FromRules: "from_rules",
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
