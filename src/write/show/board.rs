//! What a live page needs to be a board.

use serde_json::json;

use super::list::Show;
use crate::message::Fault;
use crate::publish::Published;
use crate::write::html::in_script;
use crate::write::options::WriteOptions;
use crate::write::{picture, scripts};

/// Nobody waits for the pages after these.
const MOST_LINES: usize = 1000;

pub struct BoardPart {
    /// As JSON, which `board.js` calls a frame.
    pub frame: String,
    pub style: &'static str,
    pub script: String,
}

impl BoardPart {
    pub fn new(published: &Published, options: &WriteOptions) -> Result<BoardPart, Fault> {
        let (show, logo) =
            (Show::new(published, options.title.as_deref(), MOST_LINES), picture::logo(options.logo.as_deref())?);
        Ok(BoardPart {
            frame: in_script(json!({ "show": show, "logo": logo }).to_string()),
            style: include_str!("board.css"),
            script: scripts::joined(&[include_str!("hues.js"), include_str!("board.js")]),
        })
    }
}
