//! The pages of the files' logs. Each crosses once, and is then named by its id.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use placings::editing::Correction;
use wasm_bindgen::prelude::*;

use crate::json::{Outcome, parse};

type Page = Rc<[Correction]>;

thread_local! {
    static PAGES: RefCell<HashMap<String, Page>> = RefCell::default();
}

#[wasm_bindgen]
pub fn add_page(id: String, corrections: &str) -> Outcome<()> {
    let page = parse::<Vec<Correction>>(corrections)?.into();
    PAGES.with_borrow_mut(|pages| pages.insert(id, page));
    Ok(())
}

#[wasm_bindgen]
pub fn drop_page(id: &str) {
    PAGES.with_borrow_mut(|pages| pages.remove(id));
}

/// That of one file.
pub struct Log(Vec<Page>);

impl Log {
    pub fn of(ids: &[String]) -> Outcome<Log> {
        let page =
            |id| PAGES.with_borrow(|pages| pages.get(id).cloned()).ok_or("a page of the log is missing".to_owned());
        ids.iter().map(page).collect::<Outcome<_>>().map(Log)
    }

    pub fn all(&self) -> Vec<&Correction> {
        self.0.iter().flat_map(|page| page.iter()).collect()
    }

    pub fn of_sheet(&self, sheet: Option<&str>) -> Vec<&Correction> {
        self.0.iter().flat_map(|page| page.iter()).filter(|own| own.sheet.as_deref() == sheet).collect()
    }
}
