//! What is shown to a room or sent to a chat: each list cut down to a place, a name and a result, and the prizes in
//! the order of their giving. All of it is taken from published cells.

mod board;
mod ceremony;
mod list;
mod words;

pub use board::BoardPart;
pub use ceremony::{Ceremony, Prize, PrizeGroup, ceremonies};
pub use list::{Line, List, Show};
pub use words::ShowWords;
