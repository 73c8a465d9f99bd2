//! Scripts as a page has them.

pub fn joined(files: &[&str]) -> String {
    files.iter().copied().flat_map(bare_lines).flat_map(|line| [line, "\n"]).collect()
}

/// Without indents, or lines that are only comment, which no reader of the page needs. No string of the script may
/// run over two lines.
fn bare_lines(file: &str) -> impl Iterator<Item = &str> {
    let mut is_in_comment = false;
    file.lines().map(str::trim).filter_map(move |mut line| {
        if is_in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after.trim_start());
            is_in_comment = after.is_none();
            line = after?;
        }
        Some(line).filter(|line| !line.is_empty() && !line.starts_with("//"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_code_stays() {
        let file = "/**\n * a\n */\n  // b\n  /** @type {C} */ (c).d = 2\n    * 3; // e\n\n/* f */\n";
        assert_eq!(Vec::from_iter(bare_lines(file)), ["(c).d = 2", "* 3; // e"]);
    }
}
