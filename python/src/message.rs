//! Faults and notices for Python, with cures that name its arguments.

use placings::{Error, Fix, Language, Notice, Phrase, say};
use pyo3::PyErr;
use pyo3::exceptions::PyException;
use serde::Serialize;
use serde_json::{Value, json};

use crate::command::failure::{self, Cause, printed};

pyo3::create_exception!(
    _native,
    Failure,
    PyException,
    "Its argument is JSON, from which the package makes its own error."
);

/// `None` for a change to the rules, which the library words.
fn terms(fix: &Fix, language: Language) -> Option<String> {
    let typed = match fix {
        Fix::SetOption { option, value, .. } => match value.as_deref() {
            None => format!("{option}=…"),
            Some("true") => format!("{option}=True"),
            Some(value) => format!("{option}={value:?}"),
        },
        Fix::MapColumn { name, header, .. } => {
            format!("columns={{{name:?}: {:?}}}", header.as_deref().unwrap_or("…"))
        }
        Fix::GiveTable { name, .. } => format!("tables={{{name:?}: …}}"),
        Fix::ClearOption { option, .. } => {
            return Some(language.word(&say!("how-leave-out", typed = format!("{option}="))));
        }
        _ => return None,
    };
    Some(language.word(&say!("how-use", typed = typed)))
}

fn with_text(message: impl Serialize, text: String) -> Value {
    let mut json = json!(message);
    json["text"] = text.into();
    json
}

pub fn notices(notices: &[Notice]) -> String {
    let told = |notice: &Notice| with_text(notice, notice.worded(|fix| terms(fix, notice.language())));
    Value::from_iter(notices.iter().map(told)).to_string()
}

/// What stops a call. It is worded last, as the call learns its language from the rules.
pub enum Stop {
    Library(Error),
    Own(Box<OwnFault>),
}

/// A fault that the library has not seen.
pub struct OwnFault {
    kind: &'static str,
    code: &'static str,
    column: Option<String>,
    message: Phrase,
    help: Phrase,
    language: Language,
}

pub type Outcome<T> = Result<T, Stop>;

impl Stop {
    pub fn new(kind: &'static str, code: &'static str, column: Option<&str>, message: Phrase, help: Phrase) -> Stop {
        let (column, language) = (column.map(str::to_owned), Language::default());
        Stop::Own(Box::new(OwnFault { kind, code, column, message, help, language }))
    }

    pub fn in_language(self, language: Language) -> Stop {
        match self {
            Stop::Library(error) => Stop::Library(error.in_language(language)),
            Stop::Own(fault) => Stop::Own(Box::new(OwnFault { language, ..*fault })),
        }
    }

    fn into_json(self) -> Value {
        match self {
            Stop::Library(error) => {
                let how = |fix: &Fix| terms(fix, error.language());
                let faults = Value::from_iter(error.faults().iter().map(|fault| with_text(fault, fault.worded(how))));
                json!({ "faults": faults, "text": error.worded(how) })
            }
            Stop::Own(fault) => fault.into_json(),
        }
    }
}

impl OwnFault {
    fn into_json(self) -> Value {
        let OwnFault { kind, code, column, message, help, language } = self;
        let (message, help, text) = (language.word(&message), language.word(&help), printed(language, message, help));
        let places = Vec::from_iter(column.map(|column| json!({ "column": column })));
        let fault = json!({
            "kind": kind,
            "code": code,
            "message": message,
            "help": help,
            "message_parts": [{ "role": "words", "text": message }],
            "help_parts": [{ "role": "words", "text": help }],
            "places": places,
            "fixes": [],
            "text": text,
        });
        json!({ "faults": [fault], "text": text })
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Library(error)
    }
}

impl From<arrow_schema::ArrowError> for Stop {
    fn from(error: arrow_schema::ArrowError) -> Stop {
        let message = say!("python-unreadable", cause = error.to_string());
        Stop::new("table", "unreadable_file", None, message, say!("python-unreadable-help"))
    }
}

impl From<failure::Failure> for Stop {
    fn from(failure: failure::Failure) -> Stop {
        match failure.cause {
            Cause::Own { message, help } => Stop::new("io", "io", None, message, help),
            Cause::Library(error) => Stop::Library(error),
        }
    }
}

impl From<Stop> for PyErr {
    fn from(stop: Stop) -> PyErr {
        Failure::new_err(stop.into_json().to_string())
    }
}

pub fn no_format(name: &str, known: impl Iterator<Item = &'static str>) -> Stop {
    let help = say!("python-no-format-help", names = Vec::from_iter(known).join(", "));
    Stop::new("table", "bad_option", None, say!("python-no-format", name = name), help)
}
