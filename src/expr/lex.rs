//! Cuts the text of an expression into tokens.

use crate::message::{Code, Fault, Span};
use crate::value::Value;
use crate::wording::quoted;
use std::ops::Range;

pub const KEYWORDS: [&str; 9] = ["and", "or", "not", "in", "is", "blank", "true", "false", "within"];
/// Longer ones first, so that `<=` is not taken for `<`.
const SYMBOLS: [&str; 16] = ["..", "&", "<=", ">=", "<>", "!=", "==", "=", "<", ">", "+", "-", "*", "/", "(", ")"];

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Number {
        value: Value,
        percent: bool,
    },
    Text(String),
    /// A bare name or a keyword.
    Word(&'a str),
    /// A name between backticks.
    Ticked(&'a str),
    Symbol(&'a str),
    End,
}

/// Where an expression stands in the rules file.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// Byte for byte, from this offset.
    From(usize),
    /// Somewhere in here: the TOML string has escapes.
    Within(Span),
}

impl Anchor {
    pub fn span(self, bytes: Range<usize>) -> Span {
        match self {
            Anchor::From(start) => Span::new(start + bytes.start..start + bytes.end),
            Anchor::Within(span) => span,
        }
    }
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || (!c.is_ascii() && !c.is_whitespace() && !"“”‘’（），＝＜＞≤≥≠×÷−–—…".contains(c))
}

/// A column's name as an expression must write it.
pub fn as_name(name: &str) -> String {
    let reserved = KEYWORDS.iter().chain(&["all"]).any(|word| word.eq_ignore_ascii_case(name));
    let bare = name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(is_word_character) && !reserved;
    if bare { name.to_owned() } else { format!("`{name}`") }
}

/// Lets `First name` or `Round 1, Round 2` mean those columns. Two bare words in a row are never an expression.
pub fn with_names_ticked(text: &str) -> String {
    let is_word =
        |word: &str| word.chars().all(is_word_character) && !KEYWORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
    if !text.split(',').all(|name| name.split_whitespace().all(is_word)) {
        return text.to_owned();
    }
    let ticked = |name: &str| if name.split_whitespace().count() > 1 { as_name(name.trim()) } else { name.to_owned() };
    Vec::from_iter(text.split(',').map(ticked)).join(",")
}

pub fn tokens(text: &str, anchor: Anchor) -> Result<Vec<(Token<'_>, Range<usize>)>, Fault> {
    let mut tokens = Vec::new();
    let mut start = 0;
    loop {
        start = text.len() - text[start..].trim_start().len();
        if start == text.len() {
            tokens.push((Token::End, start..start));
            return Ok(tokens);
        }
        let fault = |len, message: String, help: String| {
            Fault::rules(Code::Syntax, anchor.span(start..start + len), message).with_help(help)
        };
        let (token, len) = token(&text[start..]).map_err(|(len, message, help)| fault(len, message, help))?;
        tokens.push((token, start..start + len));
        start += len;
    }
}

/// The bytes that are wrong, what is wrong, and the help.
type Mistake = (usize, String, String);

fn token(rest: &str) -> Result<(Token<'_>, usize), Mistake> {
    let first = rest.chars().next().unwrap_or_default();
    if let Some(symbol) = SYMBOLS.iter().chain(&[","]).find(|symbol| rest.starts_with(**symbol))
        && !rest.starts_with("&&")
    {
        return Ok((Token::Symbol(symbol), symbol.len()));
    }
    match first {
        '0'..='9' | '.' => number(rest),
        '\'' => text(rest),
        '`' => match rest[1..].find('`') {
            Some(len) if !rest[1..=len].trim().is_empty() => Ok((Token::Ticked(&rest[1..=len]), len + 2)),
            _ => Err((
                1,
                "this backtick does not open a name".into(),
                "write a name between two backticks: `Final Exam`".into(),
            )),
        },
        _ if is_word_character(first) => {
            let len = rest.find(|c| !is_word_character(c)).unwrap_or(rest.len());
            Ok((Token::Word(&rest[..len]), len))
        }
        _ => {
            let help = match first {
                '"' | '“' | '”' | '‘' | '’' => {
                    "write text between plain single quotes, 'Gold', and a name between backticks"
                }
                '&' | '|' | '!' => "write `and`, `or` or `not`",
                ';' => "separate arguments with a comma",
                ':' => "write a range of columns as p1..p6",
                '%' => "`%` goes straight after a number, as in 5%",
                _ => "the operators are + - * / & = != < <= > >=; a name with other signs goes between backticks",
            };
            Err((first.len_utf8(), format!("{} means nothing here", quoted(&first.to_string())), help.into()))
        }
    }
}

fn number(rest: &str) -> Result<(Token<'_>, usize), Mistake> {
    let digits = |from: usize| from + rest[from..].bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(0);
    let end = if rest[whole..].starts_with('.') && digits(whole + 1) > whole + 1 { digits(whole + 1) } else { whole };
    let run = rest.find(|c| !is_word_character(c) && c != ':' && c != '.').unwrap_or(rest.len());
    if run > end {
        let written = crate::wording::brief(&rest[..run]);
        let help = match written.contains(':') {
            true => format!("write a time between single quotes: '{written}'"),
            false => {
                format!("write a number as 12 or 12.5; if this is a column, put it between backticks: `{written}`")
            }
        };
        return Err((run, format!("`{written}` is not a number"), help));
    }
    let percent = rest[end..].starts_with('%');
    let exponent = -((end - whole).saturating_sub(1) as i64) - 2 * i64::from(percent);
    let value = Value::from_digits(rest[..end].bytes().filter(u8::is_ascii_digit), exponent);
    let value = value.map_err(|_| (end, "this number passes the limit of 1,000 digits".into(), "shorten it".into()))?;
    Ok((Token::Number { value, percent }, end + usize::from(percent)))
}

fn text(rest: &str) -> Result<(Token<'_>, usize), Mistake> {
    let mut end = 1;
    loop {
        let Some(len) = rest[end..].find('\'') else {
            return Err((
                rest.len(),
                "this quote is never closed".into(),
                "close it; a quote inside text is written twice".into(),
            ));
        };
        end += len + 1;
        if !rest[end..].starts_with('\'') {
            return Ok((Token::Text(rest[1..end - 1].replace("''", "'")), end));
        }
        end += 1;
    }
}
