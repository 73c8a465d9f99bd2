//! The files of `locales/` against the code: every message that is said is in every complete language, with the same
//! arguments, and no other is.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const COMPLETE: [&str; 2] = ["en", "zh"];

/// The names of the arguments of each id.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    // The app has a test of its own for its words.
    let paths = paths.filter(|path| !path.ends_with("app"));
    let within = |path: PathBuf| if path.is_dir() { files(&path, ending) } else { vec![path] };
    paths.flat_map(within).filter(|path| path.extension().is_some_and(|own| own == ending)).collect()
}

/// What a message takes, and the messages that it quotes.
#[derive(Default)]
struct Uses {
    arguments: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.expression(expression),
                PatternElement::TextElement { value } => assert!(!value.contains('\n'), "a line break in {value:?}"),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.to_owned()]),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::FunctionReference { id, arguments } => {
                assert!(["NUMBER", "CAPITAL"].contains(&id.name), "no function {}", id.name);
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            _ => {}
        }
    }
}

/// Those with a value. One with only attributes translates a preset, and is tested with the presets.
fn in_files(language: &str) -> BTreeMap<String, Uses> {
    let mut all = BTreeMap::new();
    for path in files(&Path::new("locales").join(language), "ftl") {
        let text = std::fs::read_to_string(&path).unwrap();
        let resource =
            fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let Some(value) = message.value else { continue };
            let mut uses = Uses::default();
            uses.pattern(&value);
            assert!(all.insert(message.id.name.to_owned(), uses).is_none(), "{} is there twice", message.id.name);
        }
    }
    all
}

/// The id and the arguments of the call whose text, after its bracket, starts `code`.
fn call(code: &str) -> Option<(String, BTreeSet<String>)> {
    let (id, rest) = code.trim_start().strip_prefix('"')?.split_once('"')?;
    let (mut arguments, mut depth, mut is_quoted, mut chars) = (BTreeSet::new(), 0, false, rest.char_indices());
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\'' if !is_quoted && rest[at..].chars().nth(2) == Some('\'') => drop(chars.nth(1)),
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[at + 1..].split_once('=').map(|(name, _)| name.trim());
                arguments.extend(name.filter(|it| it.chars().all(|c| c.is_alphanumeric() || c == '_')).map(Into::into));
            }
            _ => {}
        }
    }
    Some((id.to_owned(), arguments))
}

fn in_code() -> Messages {
    let mut all = Messages::new();
    let sources = [("src", "rs"), ("src", "html"), ("python/src", "rs"), ("app/engine/src", "rs")];
    for path in sources.into_iter().flat_map(|(folder, ending)| files(Path::new(folder), ending)) {
        let text = std::fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests").next().unwrap();
        for (id, arguments) in code.split("say!(").skip(1).filter_map(call) {
            assert_eq!(all.entry(id.clone()).or_insert(arguments.clone()), &arguments, "{id} in {path:?}");
        }
    }
    all
}

/// A language may do without a count that only chooses a plural, so it is held to the arguments that English writes.
fn written(text: &str, id: &str, argument: &str) -> bool {
    let message = text.split_once(&format!("\n{id} =")).map_or("", |(_, rest)| rest);
    let lines = message.lines().enumerate().take_while(|(at, line)| *at == 0 || line.starts_with([' ', '}']));
    let forms = [format!("{{ ${argument} }}"), format!("CAPITAL(${argument})")];
    lines.into_iter().any(|(_, line)| forms.iter().any(|form| line.contains(form)))
}

#[test]
fn each_language_has_just_the_messages_that_are_said() {
    let said = in_code();
    let english = files(Path::new("locales/en"), "ftl").into_iter().map(|it| std::fs::read_to_string(it).unwrap());
    let (english, mut wrong) = (Vec::from_iter(english).join("\n"), Vec::new());
    for language in placings::Language::names() {
        let (own, is_complete) = (in_files(language), COMPLETE.contains(&language));
        let quoted = BTreeSet::from_iter(own.values().flat_map(|uses| &uses.messages));
        let lacking = said.keys().filter(|_| is_complete).chain(quoted.iter().copied());
        wrong.extend(lacking.filter(|id| !own.contains_key(*id)).map(|id| format!("{language} lacks {id}")));
        for (id, uses) in &own {
            let Some(given) = said.get(id) else {
                let is_used = quoted.contains(id) || id.starts_with("language-");
                wrong.extend((!is_used).then(|| format!("{language} has {id}, which nothing says")));
                continue;
            };
            let inner = uses.messages.iter().filter_map(|id| own.get(id)).flat_map(|uses| uses.arguments.clone());
            let taken = BTreeSet::from_iter(inner.chain(uses.arguments.clone()));
            wrong.extend(taken.difference(given).map(|name| format!("{language}: {id} is not given ${name}")));
            let unused = given.difference(&taken).filter(|name| language == "en" || written(&english, id, name));
            wrong.extend(unused.map(|name| format!("{language}: {id} leaves out ${name}")));
        }
    }
    assert!(wrong.is_empty() && said.len() > 20, "{}", wrong.join("\n"));
}

/// `reasons.rs` holds Arabic to all that entrants read.
#[test]
fn spanish_has_all_that_arabic_has() {
    let [in_english, spanish, arabic] = ["en", "es", "ar"].map(in_files);
    let is_said = |id: &&String| in_english.contains_key(*id) && !id.starts_with("language-");
    assert_eq!(Vec::from_iter(arabic.keys().filter(is_said).filter(|id| !spanish.contains_key(*id))), [""; 0]);
}

#[test]
fn a_call_is_read_with_its_arguments() {
    let code = r#" "a-b", first = f(x, y = 1), second = g(')', "\", z = ("), ), later = 2"#;
    assert_eq!(call(code), Some(("a-b".into(), ["first", "second"].map(String::from).into())));
}
