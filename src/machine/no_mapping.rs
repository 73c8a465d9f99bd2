//! Stands in for `mapping.rs` on systems that cannot keep a mapped file from changing.

use std::fs::File;
use std::ops::Range;

pub enum Mapping {}

impl Mapping {
    pub fn new(_: &File, _room: usize) -> Option<(Mapping, usize)> {
        None
    }

    pub fn bytes(&self) -> &[u8] {
        match *self {}
    }

    pub fn fill(&mut self, _: Range<usize>, _: u8) {
        match *self {}
    }
}
