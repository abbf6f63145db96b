//! A server's log. Writing to a terminal blocks while it is paused, by Ctrl-S or by selecting text,
//! so a thread of its own does that.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Sender, SyncSender, channel, sync_channel};
use std::time::Duration;

use eralk_core::wording::counted;

use super::say;

/// More than a terminal can scroll back. Past it, lines are counted and dropped.
const MOST_WAITING: usize = 10_000;
/// A process that ends waits this long for a terminal, which may be paused.
const PATIENCE: Duration = Duration::from_millis(500);

static DROPPED: AtomicU64 = AtomicU64::new(0);

enum Entry {
    Line(String),
    /// Answered once all before it is printed.
    Flush(Sender<()>),
}

/// Prints a line on stderr, without waiting for that.
pub fn line(text: &str) {
    if queue().try_send(Entry::Line(text.to_owned())).is_err() {
        DROPPED.fetch_add(1, Ordering::Relaxed);
    }
}

/// Waits a moment for the lines so far to be printed.
pub fn flush() {
    let (printed, answer) = channel();
    if queue().try_send(Entry::Flush(printed)).is_ok() {
        let _ = answer.recv_timeout(PATIENCE);
    }
}

fn queue() -> &'static SyncSender<Entry> {
    static QUEUE: OnceLock<SyncSender<Entry>> = OnceLock::new();
    QUEUE.get_or_init(|| {
        let (queue, waiting) = sync_channel(MOST_WAITING);
        std::thread::spawn(move || waiting.into_iter().for_each(print));
        queue
    })
}

fn print(entry: Entry) {
    match entry {
        Entry::Line(text) => say(text),
        Entry::Flush(printed) => drop(printed.send(())),
    }
    if let dropped @ 1.. = DROPPED.swap(0, Ordering::Relaxed) {
        say(format!("the terminal was paused, so the log lacks {}", counted(dropped, "line")));
    }
}
