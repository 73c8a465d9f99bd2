//! The parts of a phrase that are one row's own. With those taken out, many rows' reasons are the same phrase.

use super::phrase::{Node, Origin, Phrase, Role};

impl Phrase {
    /// A value as the table has it, with nothing cut off or escaped.
    pub(crate) fn verbatim(text: String) -> Phrase {
        Phrase(Node::Text(Role::Value, text))
    }

    /// Puts what `change` makes of each part that has an origin in that part's place.
    pub(crate) fn replace_own(&mut self, change: &mut impl FnMut(Origin, Phrase) -> Phrase) {
        match &mut self.0 {
            Node::Message(_, arguments) => arguments.iter_mut().for_each(|(_, it)| it.replace_own(change)),
            Node::List(_, items) => items.iter_mut().for_each(|item| item.replace_own(change)),
            Node::Own(origin, own) => *self = change(*origin, std::mem::take(own)),
            Node::Count(_) | Node::Case(_) | Node::Text(..) => {}
        }
    }

    /// For what a whole group's reasons say alike, so that a page has it once.
    pub(crate) fn common(mut self) -> Phrase {
        self.replace_own(&mut |_, own| own);
        self
    }
}
