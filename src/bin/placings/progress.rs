//! Standard error: notices, and on a terminal a line that shows what a long run is doing.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use placings::{Fix, Language, Notice, Phrase, Rules, say};

use crate::flags;
use crate::terminal::takes_escapes;

/// A run shorter than this shows nothing.
const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

pub struct Console {
    quiet: bool,
    /// That of `--language`.
    pub asked_language: Option<Language>,
    language_of_rules: Cell<Option<Language>>,
    /// The preset in use, until the user has been told how to change it.
    preset: Cell<Option<String>>,
    state: Arc<Mutex<State>>,
    ticker: Once,
}

#[derive(Default)]
struct State {
    /// What is being done, in which language to say so, and when the run began.
    work: Option<(Phrase, Language, Instant)>,
    is_drawn: bool,
}

impl State {
    fn erase(&mut self) {
        if std::mem::take(&mut self.is_drawn) {
            let _ = stderr().write_all(b"\r\x1b[K");
        }
    }

    fn draw(&mut self) {
        if let Some((step, language, began)) = self.work.as_ref().filter(|(.., began)| began.elapsed() >= PATIENCE) {
            let seconds = format!("{:.1}", began.elapsed().as_secs_f32());
            let line = language.word(&say!("command-progress", step = step.clone(), seconds = seconds));
            let _ = stderr().write_all(format!("\r\x1b[K{line}").as_bytes());
            self.is_drawn = true;
        }
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Console {
    pub fn new(quiet: bool, asked_language: Option<Language>) -> Console {
        Console {
            quiet,
            asked_language,
            language_of_rules: Cell::new(None),
            preset: Cell::new(None),
            state: Arc::default(),
            ticker: Once::new(),
        }
    }

    /// Takes up the language of the rules that were read last.
    pub fn follow(&self, rules: &Rules) {
        self.language_of_rules.set(Some(rules.language()));
    }

    pub fn use_preset(&self, name: &str) {
        self.preset.set(Some(name.to_owned()));
    }

    /// A cure that says to edit the rules needs a file to edit, which a preset is not. This says once how to get one.
    pub fn offer_own_rules<'a>(&self, mut fixes: impl Iterator<Item = &'a Fix>) {
        if fixes.any(flags::edits_rules)
            && let Some(name) = self.preset.take()
        {
            self.remark(say!("command-own-rules", name = name));
        }
    }

    pub fn chosen_language(&self) -> Option<Language> {
        self.asked_language.or(self.language_of_rules.get())
    }

    pub fn language(&self) -> Language {
        self.chosen_language().unwrap_or_default()
    }

    pub fn word(&self, phrase: Phrase) -> String {
        self.language().word(&phrase)
    }

    /// Names the step that the run is at.
    pub fn work(&self, step: Phrase) {
        let is_dumb = || std::env::var_os("TERM").is_some_and(|term| term == "dumb") || !takes_escapes();
        if self.quiet || !stderr().is_terminal() || is_dumb() {
            return;
        }
        let mut state = lock(&self.state);
        let began = state.work.as_ref().map_or_else(Instant::now, |(.., began)| *began);
        state.work = Some((step, self.language(), began));
        let shared = self.state.clone();
        self.ticker.call_once(|| {
            // With no thread to spare there is no progress, and the run goes on.
            let _ = std::thread::Builder::new().spawn(move || {
                loop {
                    std::thread::sleep(TICK);
                    lock(&shared).draw();
                }
            });
        });
    }

    pub fn finish_work(&self) {
        let mut state = lock(&self.state);
        state.erase();
        state.work = None;
    }

    /// A closed standard error is no reason to fail.
    pub fn say(&self, message: impl Display) {
        let mut state = lock(&self.state);
        state.erase();
        let _ = stderr().write_all(format!("{message}\n").as_bytes());
    }

    /// Says something that `--quiet` drops.
    pub fn remark(&self, remark: Phrase) {
        if !self.quiet {
            self.say(self.word(remark));
        }
    }

    pub fn notices(&self, notices: &[Notice]) {
        for notice in notices.iter().filter(|_| !self.quiet) {
            self.say(notice.printed(|fix| flags::for_fix(fix, notice.language())));
        }
        self.offer_own_rules(notices.iter().flat_map(Notice::fixes));
    }
}
