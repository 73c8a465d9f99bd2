//! An opening tag, and what its attributes say.

use html5gum::StartTag;

pub struct Tag(pub StartTag<()>);

impl Tag {
    /// In lower case.
    pub fn name(&self) -> &[u8] {
        &self.0.name
    }

    pub fn get(&self, attribute: &str) -> Option<&str> {
        str::from_utf8(self.0.attributes.get(attribute.as_bytes())?).ok()
    }

    /// `colspan` and its kin. As in a browser, whatever follows the digits is passed over, and `most` is the most.
    pub fn span(&self, attribute: &str, most: u32) -> Option<u32> {
        let digits = self.get(attribute)?.trim().split(|c: char| !c.is_ascii_digit()).next();
        Some(digits.filter(|digits| !digits.is_empty())?.parse().unwrap_or(most).min(most))
    }

    /// By its own attributes. A style sheet is not looked at.
    pub fn is_hidden(&self) -> bool {
        let hides = |declaration: &str| {
            let declaration = declaration.replace(char::is_whitespace, "").to_ascii_lowercase();
            ["display:none", "visibility:hidden", "visibility:collapse"].iter().any(|it| declaration.starts_with(it))
        };
        self.get("hidden").is_some() || self.get("style").is_some_and(|style| style.split(';').any(hides))
    }
}
