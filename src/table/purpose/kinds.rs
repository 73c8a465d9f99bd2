//! The things that a column may be for.

use crate::message::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Mostly numbers or times, and none of the things below.
    Results,
    /// It has no value yet, as a round that is still to be played.
    Empty,
    Words,
    Serial,
    /// Also a telephone number, or that of a seat.
    Id,
    /// Also a year of birth.
    Age,
    /// The number of a class, a group or the like.
    Class,
    Date,
    /// The size of a team, or what it has paid.
    Detail,
    /// What a school knows of a pupil beside the marks: attendance, height or a target.
    Fact,
    /// It is in per cent, and the results beside it are plain numbers.
    Share,
    Total,
    /// Also a percentage of the total.
    Mean,
    Rank,
}

impl Purpose {
    /// Whether it holds numbers that are no results.
    pub fn is_passed_over(self) -> bool {
        !matches!(self, Purpose::Results | Purpose::Empty | Purpose::Words)
    }

    /// Whether it is worked out from the results.
    pub fn is_derived(self) -> bool {
        matches!(self, Purpose::Total | Purpose::Mean | Purpose::Rank)
    }

    /// A header for a list, with what its column was taken for.
    pub fn named(self, header: &str) -> Phrase {
        let column = Phrase::column(header);
        match self {
            Purpose::Results | Purpose::Empty | Purpose::Words => column,
            Purpose::Serial => say!("purpose-serial", column = column),
            Purpose::Id => say!("purpose-id", column = column),
            Purpose::Age => say!("purpose-age", column = column),
            Purpose::Class => say!("purpose-class", column = column),
            Purpose::Date => say!("purpose-date", column = column),
            Purpose::Detail => say!("purpose-detail", column = column),
            Purpose::Fact => say!("purpose-fact", column = column),
            Purpose::Share => say!("purpose-share", column = column),
            Purpose::Total => say!("purpose-total", column = column),
            Purpose::Mean => say!("purpose-mean", column = column),
            Purpose::Rank => say!("purpose-rank", column = column),
        }
    }
}
