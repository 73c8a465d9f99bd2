//! The page's script, and the sentences that it says.

use serde_json::json;

use crate::message::{Language, Phrase};
use crate::write::scripts;

/// They share one scope.
const FILES: [&str; 10] = [
    include_str!("script/elements.js"),
    include_str!("script/text.js"),
    include_str!("script/rows.js"),
    include_str!("script/reasons.js"),
    include_str!("script/links.js"),
    include_str!("script/lines.js"),
    include_str!("script/view.js"),
    include_str!("script/live.js"),
    include_str!("script/showing.js"),
    include_str!("script/main.js"),
];

pub fn code() -> String {
    scripts::joined(&FILES)
}

/// As JSON, for `worded` in `text.js`. Each is whole, with a name in braces for each gap.
pub fn sentences(language: Language) -> String {
    let word = |phrase: Phrase| language.word(&phrase);
    let all = json!({
        "thousands": word(say!("language-thousands")),
        "betweenParts": word(say!("between-parts")),
        "betweenSentences": word(say!("between-sentences")),
        "blank": word(say!("page-blank")),
        "noHeading": word(say!("page-no-heading")),
        "sort": word(say!("page-sort")),
        "sortUsual": word(say!("page-sort-usual")),
        "sortUp": word(say!("page-sort-up", heading = "{heading}")),
        "sortDown": word(say!("page-sort-down", heading = "{heading}")),
        "sortedUp": word(say!("page-sorted-up", heading = "{heading}")),
        "sortedDown": word(say!("page-sorted-down", heading = "{heading}")),
        "filterAny": word(say!("page-filter-any", heading = "{heading}")),
        "found": word(say!("page-found", found = "{found}", all = "{all}", terms = "{terms}")),
        "foundIn": word(say!("page-found-in", list = "{list}")),
        "termFilter": word(say!("page-term-filter", heading = "{heading}", value = "{value}")),
        "termSearch": word(say!("page-term-search", text = "{text}")),
        "firstShown": word(say!("page-first-shown", count = "{count}")),
        "oneShown": word(say!("page-one-shown")),
        "notListed": word(say!("page-not-listed")),
        "showEveryone": word(say!("page-show-everyone")),
        "chooseRow": word(say!("page-choose-row")),
        "reasons": word(say!("page-reasons")),
        "working": word(say!("page-working")),
        "copyList": word(say!("page-copy-list")),
        "copyResult": word(say!("page-copy-result")),
        "copied": word(say!("page-copied")),
        "updated": word(say!("page-updated", time = "{time}")),
    });
    all.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_string_runs_over_two_lines() {
        assert_eq!(code().lines().find(|line| line.matches('`').count() % 2 == 1 || line.ends_with('\\')), None);
    }
}
