//! What one header says about who is who.

use super::guess_words::{Word, words};
use crate::table::Heading;
use crate::value::text::name_key;

/// A longer header is a question of a form, which may mention a name and hold none.
const LONGEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    /// A person's whole name: `Student name`, `Full name`, `姓名`.
    Person,
    /// `Student` or `Runner`, which may hold an id where another column has the name.
    Somebody,
    /// Just `Name`. Beside a `Surname` or a `Forename` it is the other part.
    Name,
    /// `is_sure` is false for `First` and `Last`, which are names only side by side.
    Given {
        is_sure: bool,
    },
    Middle,
    Surname {
        is_sure: bool,
        is_leading: bool,
    },
    /// `Nickname`, or `Entrant`, who need not be a person.
    Alias,
    Login,
    /// An entrant that is no person: `Team`, `Project title`, `Choir`.
    Body,
    /// `House`, `Entry`, or the name of something unknown.
    MaybeBody,
    /// What an entrant belongs to: `Class`, `Club name`, `学校`.
    Group,
    /// `No.`, `ID`.
    Number,
    /// A person's: `Bib`, `Student no`.
    OwnNumber,
    /// `Gender`, `Age`.
    Trait,
    /// When a form was sent.
    Stamp,
    /// An address or a telephone number.
    Contact,
    Other,
}

impl Header {
    pub fn of(heading: &Heading) -> Header {
        Header::of_column(&heading.key, &heading.name)
    }

    /// `key` is what the rules call the column, which need not be its `header`.
    pub fn of_column(key: &str, header: &str) -> Header {
        let written = Header::of_text(header);
        if key == name_key(header) {
            return written;
        } else if words(key).iter().any(|word| matches!(word, Word::Bystander | Word::Occasion)) {
            return Header::Other;
        }
        match (Header::of_text(key), written) {
            (Header::Name | Header::Somebody | Header::Alias, _) if written.is_person() => written,
            (by_key, Header::Body | Header::MaybeBody | Header::Group) if by_key.is_name() => Header::Body,
            (Header::Number | Header::Other, _) if written != Header::Other => written,
            (by_key, _) => by_key,
        }
    }

    /// What stands in brackets is a remark, unless it is short and says which name is meant: `Name (first)`.
    fn of_text(header: &str) -> Header {
        if header.len() > LONGEST {
            return Header::Other;
        }
        let (main, remark) = header.split_once(['(', '（', '[', '【']).unwrap_or((header, ""));
        let (main, remark) = (words(main), words(remark));
        let whole = Header::of_words(&[&main[..], &remark].concat());
        match Header::of_words(&main) {
            _ if main.is_empty() => whole,
            Header::Name if remark.len() <= 2 && !remark.contains(&Word::Unknown) => whole,
            header => header,
        }
    }

    fn of_words(words: &[Word]) -> Header {
        let has = |word| words.contains(&word);
        let is_name = has(Word::Name) || has(Word::Whole);
        // What the header is about: the `school` of `Student's school name`.
        let subject = words.iter().copied().rfind(|word| !matches!(word, Word::Name | Word::Whole));
        if has(Word::Stamp) {
            Header::Stamp
        } else if has(Word::Contact) && !has(Word::Bystander) {
            Header::Contact
        } else if has(Word::OwnNumber) && !is_name && !has(Word::Unknown) {
            Header::OwnNumber
        } else if has(Word::Number) && !is_name {
            Header::of_number(words)
        } else if [Word::Bystander, Word::Occasion, Word::Start, Word::Digits].into_iter().any(has) {
            // `Player 2` is only one of those who make up the entrant.
            Header::Other
        } else if let Some(part) = Header::of_part(words, is_name) {
            part
        } else {
            match subject {
                None if has(Word::Whole) => Header::Person,
                None if is_name => Header::Name,
                Some(Word::Person) if is_name => Header::Person,
                Some(Word::Person) if !has(Word::Unknown) => Header::Somebody,
                _ if has(Word::And) && is_name && !has(Word::Body) => Header::Person,
                Some(Word::Alias) => Header::Alias,
                Some(Word::Login) => Header::Login,
                Some(Word::Group) => Header::Group,
                Some(Word::Body | Word::MaybeBody) if has(Word::Unknown) && !is_name => Header::Other,
                Some(Word::Body) => Header::Body,
                Some(Word::MaybeBody) => Header::MaybeBody,
                Some(Word::Trait) => Header::Trait,
                Some(Word::Unknown) if is_name && (has(Word::Whole) || has(Word::Person)) => Header::Person,
                // `Name as on the certificate`, but `Cake name`.
                Some(Word::Unknown) if words[0] == Word::Name && words.len() > 2 && !has(Word::Group) => Header::Name,
                Some(Word::Unknown) if is_name && !has(Word::Group) => Header::MaybeBody,
                _ => Header::Other,
            }
        }
    }

    /// `Student no` is a pupil's, and `Number of laps` and `Judge no` are no entrant's.
    fn of_number(words: &[Word]) -> Header {
        match words {
            [Word::Person | Word::Start, Word::Number, ..] => Header::OwnNumber,
            [Word::Body | Word::MaybeBody | Word::Alias, Word::Number] => Header::Number,
            _ if words.iter().all(|word| *word == Word::Number) => Header::Number,
            _ => Header::Other,
        }
    }

    /// A given name, a middle one or a surname; or both ends at once, as in `First and last name`.
    fn of_part(words: &[Word], is_name: bool) -> Option<Header> {
        let has = |word| words.contains(&word);
        let is_plain = |word: &Word| !matches!(word, Word::Unknown | Word::Group | Word::Body | Word::MaybeBody);
        if !words.iter().all(is_plain) {
            return None;
        }
        let is_leading = has(Word::LeadingSurname) || has(Word::LeadingLast);
        let is_given = has(Word::Given) || has(Word::First);
        let is_surname = has(Word::Surname) || has(Word::Last) || is_leading;
        let is_sure = is_name || has(Word::Given) || has(Word::Surname) || has(Word::LeadingSurname);
        match (is_given, is_surname) {
            (false, false) => (has(Word::Middle) && is_name).then_some(Header::Middle),
            (true, true) => Some(Header::Person),
            // `Name and surname`.
            _ if is_name && has(Word::And) => Some(Header::Person),
            (true, false) => Some(Header::Given { is_sure }),
            (false, true) => Some(Header::Surname { is_sure, is_leading }),
        }
    }

    /// Whether it holds a person's name, or a part of one.
    pub fn is_person(self) -> bool {
        let is_part = matches!(self, Header::Given { .. } | Header::Middle | Header::Surname { .. });
        is_part || matches!(self, Header::Person | Header::Somebody | Header::Name)
    }

    /// Whether it holds the name of an entrant of any sort, or a part of one.
    pub fn is_name(self) -> bool {
        self.is_person() || matches!(self, Header::Alias | Header::Body)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Header::Number | Header::OwnNumber)
    }

    pub fn is_group(self) -> bool {
        self == Header::Group
    }
}

/// Whether it is just `Round`, `Event` or the like.
pub fn names_occasion(header: &str) -> bool {
    header.len() <= LONGEST && matches!(words(header)[..], [Word::Occasion | Word::Start])
}
