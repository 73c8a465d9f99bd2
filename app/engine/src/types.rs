//! Makes `app/src/engine/library.ts` from the types that cross as JSON. To write it afresh, run this test with
//! `WRITE_TYPES=1`.

use placings::editing::*;
use placings::showing::*;
use placings::*;
use ts_rs::{Config, TS};

use crate::editor::{SheetCell, SheetRow, TableEdit};
use crate::results::{Column, View};
use crate::rules::Preset;
use crate::table::Row;

#[test]
fn the_typescript_has_the_types_of_the_rust() {
    let config = Config::new().with_large_int("number");
    macro_rules! declared {
        ($($name:ty),*) => { [$(format!("export {}\n", <$name>::decl(&config))),*].concat() };
    }
    let types = declared!(
        Span,
        Place,
        Fix,
        Weight,
        Tie,
        FilledRole,
        Explanation,
        Reason,
        ReasonTable,
        TierReason,
        Change,
        PathStep,
        Edit,
        Formula,
        DraftPart,
        Overview,
        ColumnFacts,
        Gathering,
        Publishable,
        SurveyedColumn,
        KeyMatch,
        TableUse,
        Proposal,
        Preset,
        View,
        Column,
        Row,
        Action,
        Correction,
        Kept,
        KeptFile,
        Logged,
        Part,
        FormColumn,
        Form,
        SpareRole,
        Blank,
        Digits,
        Considered,
        Query,
        Candidate,
        Found,
        TableEdit,
        SheetRow,
        SheetCell,
        KeptLookup,
        ShowWords,
        Line,
        List,
        Show,
        Prize,
        PrizeGroup,
        Ceremony,
        Holder
    );
    let text = format!("// Made from the Rust by app/engine/src/types.rs.\n\n{}", types.replace(" \n", "\n"));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/engine/library.ts");
    if std::env::var_os("WRITE_TYPES").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "library.ts is out of date: run this with WRITE_TYPES=1");
}
