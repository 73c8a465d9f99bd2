//! Which parts of an expression look beyond their own row.

use super::ast::{Ast, Form};
use super::signature::{Body, Param};

impl Ast {
    /// Whether this is a call of `row`.
    pub fn is_row_number(&self) -> bool {
        matches!(&self.form, Form::Call(call) if matches!(call.function.body, Body::RowNumber))
    }

    /// Whether this is a call whose result would change if other rows were taken away.
    pub fn reads_other_rows(&self) -> bool {
        let Form::Call(call) = &self.form else { return false };
        call.within.is_some()
            || matches!(call.function.body, Body::RowNumber | Body::Opponent | Body::HeadToHead)
            || call.params().any(|(param, _)| param == Param::Ranking)
    }
}
