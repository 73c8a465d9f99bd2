//! Standard error: notices, and on a terminal a line that shows what a long run is doing.

use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

/// A run shorter than this shows nothing.
const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

pub struct Console {
    quiet: bool,
    state: Arc<Mutex<State>>,
    ticker: Once,
}

#[derive(Default)]
struct State {
    /// What is being done, and when the run began.
    work: Option<(String, Instant)>,
    is_drawn: bool,
}

impl State {
    fn erase(&mut self) {
        if std::mem::take(&mut self.is_drawn) {
            let _ = stderr().write_all(b"\r\x1b[K");
        }
    }

    fn draw(&mut self) {
        if let Some((step, began)) = self.work.as_ref().filter(|(_, began)| began.elapsed() >= PATIENCE) {
            let _ = stderr().write_all(format!("\r\x1b[K{step}… {:.1} s", began.elapsed().as_secs_f32()).as_bytes());
            self.is_drawn = true;
        }
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Console {
    pub fn new(quiet: bool) -> Console {
        Console { quiet, state: Arc::default(), ticker: Once::new() }
    }

    /// Names the step that the run is at.
    pub fn work(&self, step: impl Display) {
        if self.quiet || !stderr().is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return;
        }
        let mut state = lock(&self.state);
        state.work = Some((step.to_string(), state.work.as_ref().map_or_else(Instant::now, |(_, began)| *began)));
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
    pub fn remark(&self, message: impl Display) {
        if !self.quiet {
            self.say(message);
        }
    }

    pub fn notices(&self, results: &placings::Results) {
        results.notices().iter().for_each(|notice| self.remark(notice.printed(crate::flags::for_fix)));
    }

    pub fn notice(&self, lead: &str, notice: &placings::Notice) {
        self.remark(format_args!("{lead}: {}", notice.worded(crate::flags::for_fix)));
    }
}
