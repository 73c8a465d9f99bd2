//! The words and signs between the items of a list, which Fluent does not have.

use std::fmt;

use icu_list::options::{ListFormatterOptions, ListLength};
use icu_list::{ListFormatter, parts};
use icu_locale_core::Locale;
use writeable::{Part, PartsWrite, Writeable};

/// What stands before each item, and after the last. The items are needed, since Spanish has `e` for `y` before some.
pub fn between(locale: &str, is_choice: bool, items: &[String]) -> Vec<String> {
    let locale = locale.parse().unwrap_or(Locale::UNKNOWN).into();
    let options = ListFormatterOptions::default().with_length(ListLength::Wide);
    let make = if is_choice { ListFormatter::try_new_or } else { ListFormatter::try_new_and };
    let mut gaps = Gaps(vec![String::new()]);
    // Neither can fail: the data falls back to a root that it has, and strings take any text.
    let _ = make(locale, options).map(|list| list.format(items.iter()).write_to_parts(&mut gaps));
    gaps.0.resize(items.len() + 1, String::new());
    gaps.0
}

struct Gaps(Vec<String>);

impl fmt::Write for Gaps {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.last_mut().into_iter().for_each(|gap| gap.push_str(text));
        Ok(())
    }
}

impl PartsWrite for Gaps {
    type SubPartsWrite = Gaps;

    fn with_part(&mut self, part: Part, mut write: impl FnMut(&mut Gaps) -> fmt::Result) -> fmt::Result {
        if part != parts::ELEMENT {
            return write(self);
        }
        self.0.push(String::new());
        Ok(())
    }
}
