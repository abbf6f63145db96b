//! The one connection that writes. Changes that arrive while it is busy share the next transaction,
//! and so share the wait for the disk. Whichever caller finds it free commits for all.

use std::sync::mpsc::{Sender, channel};

use parking_lot::{Condvar, Mutex, MutexGuard};
use rusqlite::{Connection, TransactionBehavior};

use super::mark;
use crate::{Error, Result};

type Change = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;
type Committed = Sender<std::result::Result<(), String>>;

pub struct Writer {
    queue: Mutex<Queue>,
    committed: Condvar,
}

struct Queue {
    waiting: Vec<(Change, Committed)>,
    /// Absent while a caller is committing, and once the writer is closed.
    db: Option<Connection>,
    is_closed: bool,
}

impl Writer {
    pub fn new(db: Connection) -> Self {
        let queue = Queue { waiting: Vec::new(), db: Some(db), is_closed: false };
        Self { queue: Mutex::new(queue), committed: Condvar::new() }
    }

    pub fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (give_value, value) = channel();
        let (committed, commitment) = channel();
        let change: Change = Box::new(move |db| change(db).map(|it| drop(give_value.send(it))));
        let mut queue = self.queue.lock();
        queue.waiting.push((change, committed));
        loop {
            if let Ok(result) = commitment.try_recv() {
                result.map_err(Error::NotStored)?;
                return Ok(value.try_recv().expect("a change that was committed has run"));
            }
            match queue.db.take() {
                Some(db) => self.commit_waiting(&mut queue, db),
                None if queue.is_closed => {
                    return Err(Error::NotStored("the server is stopping".into()));
                }
                None => self.committed.wait(&mut queue),
            }
        }
    }

    fn commit_waiting(&self, queue: &mut MutexGuard<Queue>, mut db: Connection) {
        let (changes, callers): (Vec<_>, Vec<_>) = queue.waiting.drain(..).unzip();
        let result = MutexGuard::unlocked(queue, || commit(&mut db, changes));
        let result = result.map_err(|error| error.to_string());
        callers.into_iter().for_each(|caller| drop(caller.send(result.clone())));
        queue.db = Some(db);
        self.committed.notify_all();
    }

    /// Waits for a commit that is under way, refuses later ones, and hands the connection back.
    pub fn close(&self) -> Option<Connection> {
        let mut queue = self.queue.lock();
        self.committed.wait_while(&mut queue, |queue| queue.db.is_none() && !queue.is_closed);
        queue.is_closed = true;
        self.committed.notify_all();
        queue.db.take()
    }
}

/// All or none: after an error such as a full disk, SQLite may have undone the earlier changes.
fn commit(db: &mut Connection, changes: Vec<Change>) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    mark::advance(&transaction)?;
    changes.into_iter().try_for_each(|change| change(&transaction))?;
    transaction.commit()
}
