//! The dance stage's server side, which the playground and the contest share.
//!
//! The page judges hits, on its audio clock. Everything that follows from them is worked out here.

mod audio;
mod dance;
mod library;
mod scan;

use std::sync::Arc;

use parking_lot::Mutex;

pub use self::dance::{Cue, Dance, Hits, Order, Outcome, Started};
pub use self::library::Library;
#[cfg(test)]
pub use self::library::Songs;
use crate::http::{ApiError, Reply};

/// How many dances one dancer may have begun and not finished, say on several laptops.
const OPEN_DANCES: usize = 3;

/// The dances under way. `T` is what the host needs to remember about each.
pub struct Stage<T> {
    open: Mutex<Vec<Open<T>>>,
}

struct Open<T> {
    dancer: i64,
    id: String,
    dance: Arc<Dance<T>>,
}

impl<T> Default for Stage<T> {
    fn default() -> Self {
        Self { open: Mutex::default() }
    }
}

impl<T> Stage<T> {
    pub fn begin(&self, dancer: i64, dance: Dance<T>) -> Reply<Started> {
        let (id, mut open) = (crate::secret::token()?, self.open.lock());
        let started = dance.started(id.clone());
        let theirs: Vec<usize> =
            (0..open.len()).filter(|&index| open[index].dancer == dancer).collect();
        if theirs.len() >= OPEN_DANCES {
            open.remove(theirs[0]);
        }
        open.push(Open { dancer, id, dance: Arc::new(dance) });
        Ok(started)
    }

    pub fn get(&self, dancer: i64, id: &str) -> Reply<Arc<Dance<T>>> {
        let open = self.open.lock();
        Ok(open[find(&open, dancer, id)?].dance.clone())
    }

    /// Has `store` keep the dance's outcome, once. If that fails, the dance may be finished again.
    pub fn finish<R>(
        &self,
        dancer: i64,
        id: &str,
        store: impl FnOnce(&Dance<T>) -> Reply<R>,
    ) -> Reply<R> {
        let finishing = {
            let mut open = self.open.lock();
            let index = find(&open, dancer, id)?;
            open.remove(index)
        };
        store(&finishing.dance).inspect_err(|_| self.open.lock().push(finishing))
    }
}

fn find<T>(open: &[Open<T>], dancer: i64, id: &str) -> Reply<usize> {
    let index = open.iter().position(|it| it.dancer == dancer && it.id == id);
    index.ok_or_else(|| ApiError::not_found("dance under way"))
}
