//! The one thread that writes. Changes that arrive together share a transaction, and so share the
//! wait for the disk.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Sender, channel};

use axum::http::StatusCode;
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use crate::http::{ApiError, Reply};

const MOST_TOGETHER: usize = 256;

type Change = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;
type Committed = oneshot::Sender<Result<(), String>>;

pub struct Writer {
    queue: Sender<(Change, Committed)>,
    generation: Arc<AtomicU64>,
}

impl Writer {
    pub fn start(mut db: Connection) -> Self {
        let ((queue, waiting), generation) =
            (channel::<(Change, Committed)>(), Arc::new(AtomicU64::new(0)));
        let writer = Self { queue, generation: generation.clone() };
        std::thread::spawn(move || {
            for first in &waiting {
                let (changes, callers): (Vec<_>, Vec<_>) =
                    [first].into_iter().chain(waiting.try_iter().take(MOST_TOGETHER)).unzip();
                let result = commit(&mut db, changes).map_err(|error| error.to_string());
                generation.fetch_add(1, Ordering::SeqCst);
                callers.into_iter().for_each(|caller| drop(caller.send(result.clone())));
            }
        });
        writer
    }

    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Reply<T> {
        let ((send_value, value), (committed, commitment)) =
            (oneshot::channel(), oneshot::channel());
        let change: Change = Box::new(|db| change(db).map(|value| drop(send_value.send(value))));
        self.queue.send((change, committed)).map_err(ApiError::internal)?;
        commitment.await.map_err(ApiError::internal)?.map_err(|cause| {
            ApiError::new(
                StatusCode::INSUFFICIENT_STORAGE,
                format!("this was not stored ({cause}); tell an organiser"),
            )
        })?;
        value.await.map_err(ApiError::internal)
    }

    pub fn generation(&self) -> u64 {
        self.generation.load(Ordering::SeqCst)
    }
}

/// All or none: after an error such as a full disk, SQLite may have undone the earlier changes.
fn commit(db: &mut Connection, changes: Vec<Change>) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    changes.into_iter().try_for_each(|change| change(&transaction))?;
    transaction.commit()
}
