//! What a person can change in the rules for one run.

use crate::expr::entry::Entry;
use crate::expr::typed_list;
use crate::message::{Code, Error, ErrorKind, Fault, Language};
use crate::value::text::trim;

/// Changes to a rules file that leave its text alone, for [`Rules::with`](crate::Rules::with).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RuleOptions {
    /// Pairs of a name under `[values]` and its value, as a cell would have it. A list is parted as by
    /// [`RuleOptions::list`].
    pub values: Vec<(String, String)>,
    /// In place of `input.sheets`, unless it is empty.
    pub sheets: Vec<String>,
    /// In place of `input.source`.
    pub source: Option<String>,
    /// More joins: the name of each table, and the columns that both it and the input have.
    pub joins: Vec<(String, Vec<String>)>,
    /// In place of `language`.
    pub language: Option<Language>,
    /// Whether a notice that may change who wins stops the run.
    pub strict: bool,
    /// Whether the results are for the organiser alone, so that `publish` keeps nothing back.
    pub own_use: bool,
}

impl RuleOptions {
    /// The values of a list that was `typed` on one line, to take the place of the `usual` ones.
    ///
    /// Semicolons part them if there are any, and otherwise commas do. A JSON array of strings is taken as it is. A
    /// list whose commas may well group thousands or mark decimals is refused.
    ///
    /// ```
    /// use placings::RuleOptions;
    /// assert_eq!(RuleOptions::list("10; 7,5; 5", &["3", "1"])?, ["10", "7,5", "5"]);
    /// assert!(RuleOptions::list("1,000,500", &["3", "1"]).is_err());
    /// # Ok::<(), placings::Error>(())
    /// ```
    pub fn list(typed: &str, usual: &[&str]) -> Result<Vec<String>, Error> {
        let usual = Vec::from_iter(usual.iter().map(|value| Entry::read(value, true).into()));
        typed_list::split(trim(typed), &usual)
            .map_err(|doubt| Fault::new(ErrorKind::Rules, Code::BadValue, doubt.message).with_help(doubt.help).into())
    }
}
