//! Ctrl-C and requests to terminate.
//!
//! They end the process at once, leaving no half-written file, unless the command has asked to
//! stop by itself.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// How long a command has for stopping, before another request ends it. One request may come
/// twice: `timeout` sends it to the process and then to its group.
const PATIENCE: Duration = Duration::from_secs(2);

static ON_REQUEST: Mutex<Answer> = Mutex::new(Answer::End);

/// What the next request does.
enum Answer {
    End,
    Call(Box<dyn FnOnce() + Send>),
    WaitSince(Instant),
}

/// Begins to listen, unless that is done already.
pub fn listen() -> io::Result<()> {
    static LISTENING: OnceLock<io::Result<()>> = OnceLock::new();
    match LISTENING.get_or_init(system::listen) {
        Ok(()) => Ok(()),
        Err(error) => Err(io::Error::other(format!("could not listen for Ctrl-C: {error}"))),
    }
}

/// Has the first request call `stop`, on another thread, instead of ending the process.
pub fn on_request(stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
    *ON_REQUEST.lock().unwrap_or_else(PoisonError::into_inner) = Answer::Call(Box::new(stop));
    listen()
}

/// Has the first request set the flag instead of ending the process.
pub fn catch() -> io::Result<&'static AtomicBool> {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    on_request(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    Ok(&INTERRUPTED)
}

fn answer_request(end: impl FnOnce()) {
    let mut answer = ON_REQUEST.lock().unwrap_or_else(PoisonError::into_inner);
    if matches!(*answer, Answer::WaitSince(first) if first.elapsed() < PATIENCE) {
        return;
    }
    match std::mem::replace(&mut *answer, Answer::WaitSince(Instant::now())) {
        Answer::Call(stop) => stop(),
        Answer::End | Answer::WaitSince(_) => eralk_folder::discard_drafts(end),
    }
}

#[cfg(unix)]
mod system {
    use std::io::{self, IsTerminal};
    use std::sync::mpsc::channel;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    pub fn listen() -> io::Result<()> {
        let wanted = [SIGINT, SIGTERM].into_iter().chain((!is_under_nohup()).then_some(SIGHUP));
        // The thread comes first: in a sandbox that allows none, signals must keep their effect.
        let (hand_over, handed) = channel::<Signals>();
        std::thread::Builder::new().spawn(move || {
            let Ok(mut signals) = handed.recv() else { return };
            for signal in signals.forever() {
                // Dying of the signal, rather than exiting, also stops a shell's loop around us.
                super::answer_request(|| drop(emulate_default_handler(signal)));
            }
        })?;
        hand_over.send(Signals::new(wanted)?).map_err(io::Error::other)
    }

    /// Catching a hang-up would undo `nohup`. Linux tells which signals a process ignores, and
    /// elsewhere the sign is that no output goes to a terminal.
    fn is_under_nohup() -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
            Some(mask) => mask & (1 << (SIGHUP - 1)) != 0,
            None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
        }
    }
}

#[cfg(windows)]
mod system {
    use std::io;

    /// The status of a process that Windows itself ends for Ctrl-C.
    const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

    pub fn listen() -> io::Result<()> {
        ctrlc::set_handler(|| super::answer_request(|| std::process::exit(STATUS_CONTROL_C_EXIT)))
            .map_err(io::Error::other)
    }
}
