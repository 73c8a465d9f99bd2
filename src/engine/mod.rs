//! Rules and a table in, a record out. `plan` checks the rules against the table, `decide` ranks and awards, and
//! `record` is the plain data that deciding leaves behind.

pub mod decide;
pub mod plan;
pub mod record;
