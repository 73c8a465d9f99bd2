//! Expressions: text, then a tree with spans, then a tree checked against the columns' kinds, then a whole column.

mod ast;
mod bind;
mod call;
mod coerce;
mod compare;
mod countback;
mod fold;
mod frame;
mod function;
mod key;
mod lex;
mod node;
mod parse;

pub use ast::{Ast, Call, Form, Mention, Name, ParsedExpr, ParsedKey};
pub use bind::{Binder, Operand, Scope, Source, Traits};
pub use frame::{BoundExpr, Frame, Read, Slot};
pub use function::Function;
pub use key::{BoundKey, KeyValues};
pub use lex::{Place, as_name};
pub use parse::{parse, parse_key};
