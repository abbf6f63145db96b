//! The one thread that writes. Changes that arrive together share a transaction, and so share the
//! wait for the disk.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use parking_lot::Mutex;
use rusqlite::{Connection, TransactionBehavior};

use super::mark;
use crate::{Error, Result};

const MOST_TOGETHER: usize = 256;

type Change = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;
/// Told why, if the change was not committed.
type Report = Box<dyn FnOnce(Option<&str>) + Send>;

struct Job {
    change: Change,
    report: Report,
}

pub struct Writer {
    /// Absent once it is closed.
    running: Mutex<Option<Running>>,
}

struct Running {
    queue: Sender<Job>,
    thread: JoinHandle<Connection>,
}

impl Writer {
    pub fn start(db: Connection) -> Self {
        let (queue, waiting) = channel();
        let thread = std::thread::spawn(move || work(db, &waiting));
        Self { running: Mutex::new(Some(Running { queue, thread })) }
    }

    /// Returns at once. `then` is called on the writing thread, so it must be quick.
    pub fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
        then: impl FnOnce(Result<T>) + Send + 'static,
    ) {
        let (give_value, value) = channel();
        let report = move |failure: Option<&str>| match failure {
            None => then(Ok(value.try_recv().expect("a change that was committed has run"))),
            Some(cause) => then(Err(Error::NotStored(cause.to_owned()))),
        };
        let job = Job {
            change: Box::new(move |db| change(db).map(|it| drop(give_value.send(it)))),
            report: Box::new(report),
        };
        let refused = match &*self.running.lock() {
            Some(running) => running.queue.send(job).err().map(|unsent| unsent.0),
            None => Some(job),
        };
        if let Some(job) = refused {
            (job.report)(Some("the server is stopping"));
        }
    }

    /// Waits for the changes so far, refuses later ones, and hands the connection back.
    pub fn close(&self) -> Option<Connection> {
        let Running { queue, thread } = self.running.lock().take()?;
        drop(queue);
        thread.join().ok()
    }
}

fn work(mut db: Connection, waiting: &Receiver<Job>) -> Connection {
    for first in waiting {
        let jobs = [first].into_iter().chain(waiting.try_iter().take(MOST_TOGETHER));
        let (changes, reports): (Vec<_>, Vec<_>) = jobs.map(|it| (it.change, it.report)).unzip();
        let committed = transact(&mut db, |db| changes.into_iter().try_for_each(|it| it(db)));
        let failure = committed.err().map(|error| error.to_string());
        reports.into_iter().for_each(|report| report(failure.as_deref()));
    }
    db
}

/// All or none: after an error such as a full disk, SQLite may have undone the earlier changes.
pub fn transact(
    db: &mut Connection,
    changes: impl FnOnce(&Connection) -> rusqlite::Result<()>,
) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    mark::advance(&transaction)?;
    changes(&transaction)?;
    transaction.commit()
}
