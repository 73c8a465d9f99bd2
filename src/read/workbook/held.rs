//! A workbook whose sheets are all read at once, as its format keeps them in one text.

use super::book::{Tab, Workbook};
use super::sheet::Sheet;
use crate::message::Fault;
use std::collections::HashMap;

#[derive(Default)]
pub struct Held {
    tabs: Vec<Tab>,
    sheets: HashMap<String, Sheet>,
}

impl Held {
    /// A name that is taken gets a number, so that every sheet can be chosen.
    pub fn new(all: impl IntoIterator<Item = (Tab, Sheet)>) -> Held {
        let mut held = Held::default();
        for (mut tab, sheet) in all {
            while held.sheets.contains_key(&tab.name) {
                tab.name = format!("{} ({})", tab.name, held.tabs.len() + 1);
            }
            held.sheets.insert(tab.name.clone(), sheet);
            held.tabs.push(tab);
        }
        held
    }
}

impl Workbook for Held {
    fn tabs(&self) -> Vec<Tab> {
        self.tabs.clone()
    }

    fn sheet(&mut self, name: &str) -> Result<Sheet, Fault> {
        Ok(self.sheets.remove(name).unwrap_or_default())
    }
}
