//! All that goes into one file. A page or a workbook holds every part, and another format the first.

use crate::engine::record::Record;
use crate::message::{Language, Phrase};
use crate::publish::Published;
use crate::report::cutoffs::AllCutoffs;

pub struct Document<'a, G> {
    pub language: Language,
    pub title: String,
    pub parts: Vec<Part<'a, G>>,
    pub published: Option<&'a Published>,
}

pub struct Part<'a, G> {
    pub name: String,
    pub grid: G,
    /// What its cut-offs are made from.
    pub published: Option<&'a Record>,
}

impl<'a, G> Document<'a, G> {
    /// A table by itself.
    pub fn of(grid: G, title: &Phrase, language: Language) -> Document<'a, G> {
        let title = language.word(title);
        Document { language, parts: vec![Part { name: title.clone(), grid, published: None }], title, published: None }
    }

    pub fn cutoffs(&self) -> AllCutoffs<'a> {
        AllCutoffs::of_views(&Vec::from_iter(self.parts.iter().filter_map(|part| part.published)))
    }
}
