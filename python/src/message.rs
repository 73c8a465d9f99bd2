//! Faults and notices for Python, with cures that name its arguments.

use placings::{Error, Fix, Notice};
use pyo3::PyErr;
use pyo3::exceptions::PyException;
use serde::Serialize;
use serde_json::{Value, json};

pyo3::create_exception!(
    _native,
    Failure,
    PyException,
    "Its argument is JSON, from which the package makes its own error."
);

fn terms(fix: &Fix) -> Option<String> {
    Some(match fix {
        Fix::SetOption { option, value, .. } => match value.as_deref() {
            None => format!("`{option}=…`"),
            Some("true") => format!("`{option}=True`"),
            Some(value) => format!("`{option}={value:?}`"),
        },
        Fix::ClearOption { option, .. } => format!("leave out `{option}=`"),
        Fix::MapColumn { name, header, .. } => {
            format!("`columns={{{name:?}: {:?}}}`", header.as_deref().unwrap_or("…"))
        }
        Fix::GiveTable { name, .. } => format!("`tables={{{name:?}: …}}`"),
        _ => return None,
    })
}

fn with_text(message: impl Serialize, text: String) -> Value {
    let mut json = json!(message);
    json["text"] = text.into();
    json
}

pub fn notices(notices: &[Notice]) -> String {
    Value::from_iter(notices.iter().map(|notice| with_text(notice, notice.worded(terms)))).to_string()
}

/// What stops a call, as JSON.
pub struct Stop(Value);

pub type Outcome<T> = Result<T, Stop>;

impl Stop {
    /// A fault that the library has not seen.
    pub fn new(kind: &str, code: &str, column: Option<&str>, message: String, help: &str) -> Stop {
        let text = format!("error: {message}\n  help: {help}");
        let places = Vec::from_iter(column.map(|column| json!({ "column": column })));
        let fault = json!({ "kind": kind, "code": code, "message": message, "help": help, "places": places, "fixes": [], "text": text });
        Stop(json!({ "faults": [fault], "text": text }))
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        let faults = Value::from_iter(error.faults().iter().map(|fault| with_text(fault, fault.worded(terms))));
        Stop(json!({ "faults": faults, "text": error.worded(terms) }))
    }
}

impl From<arrow_schema::ArrowError> for Stop {
    fn from(error: arrow_schema::ArrowError) -> Stop {
        let help = "give its columns plain types, such as integers, floats, decimals, strings and dates";
        Stop::new("table", "unreadable_file", None, format!("the frame cannot be read: {error}"), help)
    }
}

impl From<crate::failure::Failure> for Stop {
    fn from(failure: crate::failure::Failure) -> Stop {
        let (message, help) = failure.message.split_once("\n  help: ").unwrap_or((&failure.message, ""));
        Stop::new("io", "io", None, message.trim_start_matches("error: ").to_owned(), help)
    }
}

impl From<Stop> for PyErr {
    fn from(Stop(json): Stop) -> PyErr {
        Failure::new_err(json.to_string())
    }
}
