//! Expressions, in three forms: text; a tree as it was written ([`ParsedExpr`]); and a tree that has been checked
//! against the kinds of its columns ([`BoundExpr`]), which runs a block of rows at a time.
//!
//! `functions.rs` lists every function's signature. The parser takes the number of arguments from it, `usage.rs`
//! what each argument says about an undeclared column, and `call.rs` the kind that each must have. So a new scalar
//! function is one line there and its implementation in `scalar.rs`, or in `texts.rs` if it gives text.

mod arguments;
mod arity;
mod ast;
mod band;
mod bind;
mod bound;
mod call;
mod chain;
mod coerce;
mod compare;
mod countback;
mod draft;
mod dropped;
mod either_way;
pub mod entry;
pub mod fall_through;
mod fold;
mod fractions;
mod frame;
mod functions;
mod keeps;
mod known_sets;
mod lex;
mod lookup;
mod node;
mod outline;
mod parse;
mod phrases;
mod reach;
mod scalar;
mod scope;
pub mod settings;
mod signature;
mod standard;
mod statistic;
mod step;
pub(crate) mod suggestion;
mod tally;
mod texts;
pub mod typed_list;
mod usage;
mod wanted_text;

pub use arguments::Cause;
pub use ast::{Ast, Call, Comparison, Form, Mention, Name, ParsedExpr, ParsedKey};
pub use bind::Binder;
pub use bound::{BoundExpr, BoundKey, Failure};
pub use call::no_matches;
pub use frame::{Frame, Opponents, Slot, Term};
pub(crate) use functions::function_examples;
pub use keeps::Keeps;
pub use lex::{Anchor, KEYWORDS, Token, as_name, tokens, with_names_ticked};
pub use outline::{Element, Grouping, Outline};
pub use parse::{parse, parse_draft, parse_key};
pub use scalar::lottery_number;
pub use scope::{Operand, Scope, Traits};
pub use signature::{Gap, Param, Signature};
pub use usage::{Shape, Usage, Uses};
