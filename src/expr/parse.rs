//! Turns tokens into a tree. Each method reads one level of precedence, from the loosest down:
//!
//! ```text
//! key        = any [("asc" | "desc") ["if" any]]
//! any        = all {"or" all}
//! all        = not {"and" not}
//! not        = "not" not | comparison
//! comparison = joined [("=" | "==" | "!=" | "<>" | "<" | "<=" | ">" | ">=") joined
//!                   | "is" ["not"] "blank"
//!                   | ["not"] "in" "(" any {"," any} ")"]
//! joined     = sum {"&" sum}
//! sum        = product {("+" | "-") product}
//! product    = negation {("*" | "/") negation}
//! negation   = "-" negation | value
//! value      = number ["%"] | text | "true" | "false" | "blank" | call | name | "(" any ")"
//! call       = word "(" [argument {"," argument}] ["within" ("all" | name {"," name})] ")"
//! argument   = name ".." [name] | any
//! name       = word | "`" anything "`"
//! ```

use std::ops::Range;

use super::arity;
use super::ast::{Ast, Call, Comparison, Form, Name, ParsedExpr, ParsedKey};
use super::functions::{self, AND, IS_BLANK, JOIN, NEGATE, NOT, OR};
use super::lex::{Anchor, KEYWORDS, Token, as_name, tokens};
use super::settings::{Known, Setting};
use super::signature::{Signature, Takes};
use crate::limits;
use crate::message::{Code, Fault, Span};
use crate::order::Direction;
use crate::value::Operator;
use crate::wording::{brief, quoted};

type Parsed = Result<Ast, Fault>;

pub fn parse(text: &str, anchor: Anchor, known: Known) -> Result<ParsedExpr, Fault> {
    let mut parser = Parser::new(text, anchor, known)?;
    let expr = parser.whole(false)?;
    parser.finish().map(|()| expr)
}

/// An expression and then `asc` or `desc`, which may be left out only where there is a `usual` direction. `None` for a
/// key that a setting has switched off.
pub fn parse_key(
    text: &str,
    anchor: Anchor,
    known: Known,
    usual: Option<Direction>,
) -> Result<Option<ParsedKey>, Fault> {
    let mut parser = Parser::new(text, anchor, known)?;
    let expr = parser.whole(true)?;
    let given = parser.one_of(&[("asc", Direction::Ascending), ("desc", Direction::Descending)]);
    let expr = if given.is_some() && parser.take("if") { expr.either_way(parser.any()?)? } else { expr };
    parser.finish()?;
    let direction = given.or(usual).ok_or_else(|| {
        let help = format!(
            "write \"{0} desc\" if the highest is best, or \"{0} asc\" if the lowest is",
            crate::wording::brief(&expr.text)
        );
        Fault::rules(Code::Syntax, expr.ast.span, "this key does not say which way is better").with_help(help)
    })?;
    let is_constant = expr.ast.mentions().next().is_none() && !expr.ast.walk().any(Ast::is_row_number);
    if is_constant && parser.is_switched {
        return Ok(None);
    } else if is_constant {
        let help = "name a column, without quotes; a name with spaces goes between backticks";
        return Err(Fault::rules(Code::Syntax, expr.ast.span, "this key uses no column, so every row would tie")
            .with_help(help));
    }
    Ok(Some(ParsedKey { expr, direction }))
}

/// As it is written, with no setting put in and nothing refused that a later edit could mend. It may be a key, which has
/// a direction, and perhaps a condition after that.
pub fn parse_draft(text: &str) -> Result<(Ast, Option<Direction>, Option<Ast>), Fault> {
    let (settings, many, added) = Default::default();
    let known = Known { settings: &settings, many: &many, is_quota: false, is_draft: true, added: &added };
    let mut parser = Parser::new(text, Anchor::From(0), known)?;
    let ast = parser.any()?;
    let direction = parser.one_of(&[("asc", Direction::Ascending), ("desc", Direction::Descending)]);
    let condition = (direction.is_some() && parser.take("if")).then(|| parser.any()).transpose()?;
    parser.finish().map(|()| (ast, direction, condition))
}

/// Whether a condition holds, if it is a flag or asks whether a setting is blank.
fn settled(condition: &Ast) -> Option<bool> {
    let Form::Call(Call { function, arguments, .. }) = &condition.form else {
        return if let Form::Flag(holds) = condition.form { Some(holds) } else { None };
    };
    match &arguments[..] {
        [tested] if std::ptr::eq(*function, &IS_BLANK) => Some(tested.entry.as_ref()?.typed.is_empty()),
        [inner] if std::ptr::eq(*function, &NOT) => settled(inner).map(|holds| !holds),
        _ => None,
    }
}

struct Parser<'a> {
    text: &'a str,
    anchor: Anchor,
    tokens: Vec<(Token<'a>, Range<usize>)>,
    known: Known<'a>,
    /// Each token that has named a setting.
    settings: Vec<(usize, &'a Setting)>,
    /// The text of each argument of the call that the expression starts with.
    arguments: Vec<String>,
    /// Whether a setting has chosen a branch of the whole.
    is_switched: bool,
    at: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, anchor: Anchor, known: Known<'a>) -> Result<Parser<'a>, Fault> {
        Ok(Parser {
            text,
            anchor,
            tokens: tokens(text, anchor)?,
            known,
            settings: Vec::new(),
            arguments: Vec::new(),
            is_switched: false,
            at: 0,
            depth: 0,
        })
    }

    fn peek(&self, ahead: usize) -> &Token<'a> {
        self.tokens.get(self.at + ahead).map_or(&Token::End, |(token, _)| token)
    }

    fn is(&self, ahead: usize, spelling: &str) -> bool {
        matches!(self.peek(ahead), Token::Word(word) | Token::Symbol(word) if word.eq_ignore_ascii_case(spelling))
    }

    fn take(&mut self, spelling: &str) -> bool {
        let found = self.is(0, spelling);
        self.at += usize::from(found);
        found
    }

    fn one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(spelling, _)| self.take(spelling)).map(|(_, meaning)| *meaning)
    }

    /// The bytes from token `first` to the last one taken.
    fn since(&self, first: usize) -> Range<usize> {
        self.tokens[first].1.start..self.tokens[self.at - 1].1.end
    }

    /// With each setting's value in place of its name.
    fn text_since(&self, first: usize) -> String {
        let (Range { start: mut from, end }, mut text) = (self.since(first), String::new());
        for (token, setting) in &self.settings[self.settings.partition_point(|(token, _)| *token < first)..] {
            if let Some(written) = setting.written(self.at - first == 1) {
                let bytes = &self.tokens[*token].1;
                text.extend([&self.text[from..bytes.start], &written]);
                from = bytes.end;
            }
        }
        (text + &self.text[from..end]).lines().map(str::trim).collect::<Vec<_>>().join(" ")
    }

    fn node(&self, first: usize, form: Form) -> Ast {
        Ast::new(form, self.anchor.span(self.since(first)))
    }

    fn here(&self) -> Span {
        self.anchor.span(self.tokens[self.at].1.clone())
    }

    fn expected(&self, what: &str) -> Fault {
        let (token, bytes) = &self.tokens[self.at];
        let found = if *token == Token::End { "the end".to_owned() } else { quoted(&self.text[bytes.clone()]) };
        let after_word = self.at > 0 && matches!(self.tokens[self.at - 1].0, Token::Word(_));
        let help = match token {
            Token::Word(word)
                if crate::wording::nearest(word, &["asc", "desc", "ascending", "descending"]).is_some() =>
            {
                "`asc` or `desc` ends a key of `by` or `order`, and stands nowhere else; several keys make a list"
                    .to_owned()
            }
            Token::Word(_) | Token::Number { .. } if after_word => {
                "a name with spaces goes between backticks: `Final Exam`".to_owned()
            }
            Token::Symbol("..") => "a range of columns goes in a list, as in sum(p1..p6)".to_owned(),
            Token::Symbol(",") if self.depth == 0 => {
                "several keys or conditions make a list: [\"a desc\", \"b asc\"]".to_owned()
            }
            Token::Symbol("<" | "<=" | ">" | ">=" | "=") if self.at > 0 => {
                "join two comparisons with `and`: 1 < x and x < 5".to_owned()
            }
            _ => format!("write {what} here"),
        };
        Fault::rules(Code::Syntax, self.here(), format!("expected {what}, found {found}")).with_help(help)
    }

    fn require(&mut self, spelling: &str) -> Result<(), Fault> {
        if self.take(spelling) { Ok(()) } else { Err(self.expected(&quoted(spelling))) }
    }

    fn finish(&self) -> Result<(), Fault> {
        if *self.peek(0) == Token::End { Ok(()) } else { Err(self.expected("an operator or the end")) }
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        if self.depth == limits::NESTING {
            let message = format!("this expression passes the limit of {} levels of nesting", limits::NESTING);
            return Err(Fault::rules(Code::Limit, self.here(), message)
                .with_help("move a part of it to a formula of its own under [columns]"));
        }
        self.depth += 1;
        read(self).inspect(|_| self.depth -= 1)
    }

    fn whole(&mut self, is_key: bool) -> Result<ParsedExpr, Fault> {
        let ast = self.any()?;

        if let Some(misplaced) = ast.walk().skip(usize::from(is_key)).find(|ast| ast.as_countback().is_some()) {
            let help = "give it a key of its own: by = [\"points desc\", \"countback(r1..r6) asc\"]";
            return Err(
                Fault::rules(Code::BadCall, misplaced.span, "`countback` is only ever a whole key").with_help(help)
            );
        }
        let switched = self.switched(&ast);
        self.is_switched = switched.is_some();
        Ok(switched.unwrap_or_else(|| ParsedExpr { text: self.text_since(0), ast }))
    }

    /// For `if(setting, a, b)` as a whole expression, just the branch that is taken, so that no reason speaks of the other.
    fn switched(&self, whole: &Ast) -> Option<ParsedExpr> {
        let Form::Call(Call { function, arguments, .. }) = &whole.form else { return None };
        let starts_with_setting = self.settings.first().is_some_and(|(token, _)| *token == 2);
        let (Takes::Branches, 2 | 3, true) = (function.takes, arguments.len(), starts_with_setting) else {
            return None;
        };
        let taken = if settled(&arguments[0])? { 1 } else { 2 };
        let blank = ParsedExpr { ast: Ast::new(Form::Blank, whole.span), text: "blank".to_owned() };
        Some(
            arguments
                .get(taken)
                .zip(self.arguments.get(taken))
                .map_or(blank, |(ast, text)| ParsedExpr { ast: ast.clone(), text: text.clone() }),
        )
    }

    fn any(&mut self) -> Parsed {
        self.joined("or", Self::all, &OR)
    }

    fn all(&mut self) -> Parsed {
        self.joined("and", Self::not, &AND)
    }

    fn joined(&mut self, word: &str, part: fn(&mut Self) -> Parsed, function: &'static Signature) -> Parsed {
        let first = self.at;
        let mut parts = self.separated(word, part)?;
        Ok(if parts.len() == 1 { parts.remove(0) } else { self.node(first, Form::operation(function, parts)) })
    }

    fn separated<T>(&mut self, by: &str, part: fn(&mut Self) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        let mut parts = vec![part(self)?];
        while self.take(by) {
            parts.push(part(self)?);
        }
        Ok(parts)
    }

    fn not(&mut self) -> Parsed {
        let first = self.at;
        if !self.take("not") {
            return self.comparison();
        }
        let inner = self.nested(Self::not)?;
        Ok(self.node(first, Form::operation(&NOT, vec![inner])))
    }

    fn comparison(&mut self) -> Parsed {
        let first = self.at;
        let left = Box::new(self.text()?);
        self.compared(left, first)
    }

    /// A function of its own, so that its many values are not on the stack once for each level of nesting.
    fn compared(&mut self, left: Box<Ast>, first: usize) -> Parsed {
        use Comparison::*;
        let (form, negated) = if let Some(negated) =
            self.one_of(&[("=", false), ("==", false), ("!=", true), ("<>", true)])
        {
            (Form::Equals(left, vec![self.text()?]), negated)
        } else if let Some(comparison) = self.one_of(&[("<", Less), ("<=", AtMost), (">", Greater), (">=", AtLeast)]) {
            (Form::Compare(comparison, left, self.text()?.into()), false)
        } else if self.take("is") {
            let negated = self.take("not");
            self.require("blank")?;
            (Form::operation(&IS_BLANK, vec![*left]), negated)
        } else if self.is(0, "in") || self.is(0, "not") {
            let negated = self.take("not");
            self.require("in")?;
            self.require("(")?;
            let values = self
                .nested(|parser| {
                    parser.separated(",", |parser| parser.list()?.map_or_else(|| Ok(vec![parser.any()?]), Ok))
                })?
                .concat();
            self.require(")")?;
            (Form::Equals(left, values), negated)
        } else {
            return Ok(*left);
        };
        let plain = self.node(first, form);
        Ok(if negated { self.node(first, Form::operation(&NOT, vec![plain])) } else { plain })
    }

    fn text(&mut self) -> Parsed {
        self.joined("&", Self::sum, &JOIN)
    }

    fn sum(&mut self) -> Parsed {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain(&[("*", Operator::Multiply), ("/", Operator::Divide)], Self::negation)
    }

    fn chain(&mut self, operators: &[(&str, Operator)], term: fn(&mut Self) -> Parsed) -> Parsed {
        let first = self.at;
        let (head, mut rest) = (term(self)?, Vec::new());
        while let Some(operator) = self.one_of(operators) {
            rest.push((operator, term(self)?));
        }
        Ok(if rest.is_empty() { head } else { self.node(first, Form::Chain(head.into(), rest)) })
    }

    fn negation(&mut self) -> Parsed {
        let first = self.at;
        if !self.take("-") {
            return self.value();
        }
        let inner = self.nested(Self::negation)?;
        Ok(self.node(first, Form::operation(&NEGATE, vec![inner])))
    }

    fn value(&mut self) -> Parsed {
        let first = self.at;
        if self.take("(") {
            let inner = self.nested(Self::any)?;
            self.require(")")?;
            return Ok(Ast { span: self.anchor.span(self.since(first)), ..inner });
        }
        let form = match self.peek(0).clone() {
            Token::Number { value, percent } => Form::Number { value, percent },
            Token::Text(text) => Form::Text(text),
            _ if self.is(0, "true") || self.is(0, "false") => Form::Flag(self.is(0, "true")),
            _ if self.is(0, "blank") => Form::Blank,
            Token::Word(name) if self.is(1, "(") => return self.nested(|parser| parser.call(name)),
            _ => return self.column_or_setting(),
        };
        self.at += 1;
        Ok(self.node(first, form))
    }

    fn column_or_setting(&mut self) -> Parsed {
        let (first, name) = (self.at, self.name("a value or a column")?);
        if self.known.is_quota && name.key == "n" {
            return Ok(self.node(first, Form::Field));
        }
        let Some(setting) = self.known.setting(&name)? else { return Ok(self.node(first, Form::Name(name))) };
        self.settings.push((first, setting));
        setting.asts(name.span).next().filter(|_| !setting.is_list).ok_or_else(|| {
            Fault::rules(
                Code::BadCall,
                name.span,
                format!("{} is a list, and one value is needed here", quoted(&name.text)),
            )
            .with_help(format!("pick from it, as in choose(rank, {})", brief(&as_name(&name.text))))
        })
    }

    /// The values of a list that stands by itself between commas.
    fn list(&mut self) -> Result<Option<Vec<Ast>>, Fault> {
        let (Token::Word(name) | Token::Ticked(name)) = self.peek(0) else { return Ok(None) };
        let name = Name::new(name, self.here());
        let is_list = self.known.settings.get(&name.key).is_some_and(|setting| setting.is_list);
        if !is_list || !(self.is(1, ",") || self.is(1, ")")) {
            return Ok(None);
        }
        let Some(setting) = self.known.setting(&name)? else { return Ok(None) };
        self.settings.push((self.at, setting));
        self.at += 1;
        Ok(Some(setting.asts(name.span).collect()))
    }

    fn name(&mut self, what: &str) -> Result<Name, Fault> {
        let name = match self.peek(0) {
            Token::Word(word) if KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)) => {
                return Err(self
                    .expected(what)
                    .with_help(format!("if a column has this name, put it between backticks: `{word}`")));
            }
            Token::Word(name) | Token::Ticked(name) => Name::new(name, self.here()),
            _ => return Err(self.expected(what)),
        };
        self.at += 1;
        Ok(name)
    }

    fn call(&mut self, name: &str) -> Parsed {
        let first = self.at;
        let unknown = || {
            Fault::rules(Code::BadCall, self.here(), format!("there is no function {}", quoted(name)))
                .with_spelling(name, &functions::names())
        };
        let function = functions::named(name).ok_or_else(unknown)?;
        self.at += 2;
        let arguments = self.arguments(function, first == 0)?;
        self.end_call(function, arguments, first)
    }

    fn arguments(&mut self, function: &Signature, is_outermost: bool) -> Result<Vec<Ast>, Fault> {
        let mut arguments = Vec::new();
        while if arguments.is_empty() { !self.is(0, ")") } else { self.take(",") } {
            let start = self.at;
            match if function.takes_list_at(arguments.len()) { self.list()? } else { None } {
                Some(values) => arguments.extend(values),
                None => arguments.push(self.argument()?),
            }
            if is_outermost {
                self.arguments.push(self.text_since(start));
            }
        }
        Ok(arguments)
    }

    fn end_call(&mut self, function: &'static Signature, arguments: Vec<Ast>, first: usize) -> Parsed {
        let within = match self.take("within") {
            false => None,
            true if self.take("all") => Some(Vec::new()),
            true => Some(self.separated(",", |parser| parser.name("a column"))?),
        };
        self.require(")")?;
        let call = Call { function, arguments, within, text: self.text_since(first) };
        if !self.known.is_draft {
            arity::check(&call, self.anchor.span(self.since(first)))?;
        }
        Ok(self.node(first, Form::Call(call)))
    }

    fn argument(&mut self) -> Parsed {
        if self.is(1, "..") { self.range() } else { self.many().map_or_else(|| self.any(), Ok) }
    }

    /// A role of several columns that is a whole argument.
    fn many(&mut self) -> Option<Ast> {
        let (Token::Word(name) | Token::Ticked(name)) = self.peek(0) else { return None };
        let name = Name::new(name, self.here());
        if !self.known.many.contains(&name.key) || !(self.is(1, ",") || self.is(1, ")")) {
            return None;
        }
        self.at += 1;
        let end = Name::open_end(&name);
        Some(self.node(self.at - 1, Form::Range(name, end)))
    }

    fn range(&mut self) -> Parsed {
        let (first, from) = (self.at, self.name("a column")?);
        self.at += 1;
        let to = if self.is(0, ",") || self.is(0, ")") { Name::open_end(&from) } else { self.name("a column")? };
        Ok(self.node(first, Form::Range(from, to)))
    }
}
