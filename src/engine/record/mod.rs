//! What was decided and why, as plain data. Reports read it, and decide nothing again.
//!
//! A [`Record`] keeps three things apart: the plan, which says what to work out; the frame, which has the value of
//! every expression; and the outcomes, which are who came where and who got what. Indexes that only reports need are
//! built on first use, so a plain run pays for none and each later explanation takes the same time in any size of table.

mod award;
mod choices;
mod events;
mod knowledge;
mod listed;
mod naming;
mod output;
mod ranking;
mod run;
mod small_tables;
mod state;
mod vacant;

pub use award::{Award, Capped, Tie, TierFill, Verdict};
pub use choices::Choices;
pub use events::{ChoiceProblem, Events, JoinProblem, Merged, Problem, Remark, Sample, TierAt, ViewProblem};
pub use knowledge::{Knowledge, Shown};
pub use listed::{Holders, ListedAward};
pub use naming::{Apart, Named};
pub use output::{CellRow, Output, Section, ShownColumn, Values, across_heading};
pub use ranking::{Group, NEW_GROUP, NEW_STANDING, Ranking, Standing};
pub use run::{Outcome, Record, decided_id, term_text};
pub use small_tables::{Meeting, SmallTable, SmallTables};
pub use state::{PackedState, State};
pub use vacant::{MissingRoles, Vacant};
