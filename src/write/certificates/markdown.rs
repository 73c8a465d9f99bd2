//! A certificate's text as HTML. It is made once, before any value is put in, so that no value is ever read as Markdown.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, html};

use crate::rules::spec::Certificate;

pub enum TextPart {
    Html(String),
    /// The number of a pair of braces.
    Value(usize),
}

pub fn pieces(text: &str) -> Vec<TextPart> {
    // The file stands alone, so it has no links or pictures, and no HTML but ours. No mark can then be inside a tag.
    let events = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH).filter_map(|event| {
        Some(match event {
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) | Event::End(TagEnd::Link | TagEnd::Image) => {
                return None;
            }
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::Start(Tag::CodeBlock(_)) => Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)),
            // People lay out a certificate line by line.
            Event::SoftBreak => Event::HardBreak,
            event => event,
        })
    });
    let mut whole = String::new();
    html::push_html(&mut whole, events);
    let piece = |(at, part): (usize, &str)| match part.parse() {
        Ok(number) if at % 2 == 1 => TextPart::Value(number),
        _ => TextPart::Html(part.to_owned()),
    };
    whole.split(Certificate::MARK).enumerate().map(piece).collect()
}
