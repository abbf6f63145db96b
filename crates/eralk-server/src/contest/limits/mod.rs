//! What one team may use. Limits go by team, since a whole school can share one address.

mod downloads;
mod uploads;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use axum::http::StatusCode;
use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

pub use self::downloads::Downloads;
pub use self::uploads::{Upload, Uploads};
use crate::http::{ApiError, Reply};

const BURST: f64 = 30.0;
/// Enough for several laptops that type, poll and dance.
const REQUESTS_PER_SECOND: f64 = 100.0;
const BURST_SECONDS: f64 = 3.0;
/// A new input or dance takes work and space, and nobody needs them faster.
const ISSUES_PER_SECOND: f64 = 0.5;

#[derive(Default)]
pub struct Allowances(Mutex<HashMap<i64, Arc<Allowance>>>);

impl Allowances {
    pub fn of(&self, account: i64) -> Arc<Allowance> {
        self.0.lock().entry(account).or_default().clone()
    }
}

#[derive(Default)]
pub struct Allowance {
    requests: Bucket,
    submissions: Bucket,
    issues: Bucket,
    turn: Arc<tokio::sync::Mutex<()>>,
    pub uploads: Uploads,
    /// Apart from the rest, so that nothing else that a team asks for can delay a timed input.
    pub input_downloads: Downloads,
    pub downloads: Downloads,
}

impl Allowance {
    /// Any request. The rate is on top of that for submitting.
    pub fn take_request(&self, submissions_per_minute: u32) -> Reply<()> {
        let per_second = REQUESTS_PER_SECOND + f64::from(submissions_per_minute) / 60.0;
        self.requests.take("requests", BURST_SECONDS * per_second, per_second)
    }

    pub fn take_submission(&self, per_minute: u32) -> Reply<()> {
        self.submissions.take("submissions", BURST, f64::from(per_minute) / 60.0)
    }

    /// A new input or dance.
    pub fn take_issue(&self, what: &str) -> Reply<()> {
        self.issues.take(what, BURST, ISSUES_PER_SECOND)
    }

    /// A team's changes are made one at a time. Waiting here takes none of the threads that all share.
    pub async fn turn(&self) -> OwnedMutexGuard<()> {
        self.turn.clone().lock_owned().await
    }
}

/// A rate limit that allows bursts: each use adds one to a level, which drains at the rate.
#[derive(Default)]
struct Bucket(Mutex<Option<(f64, Instant)>>);

impl Bucket {
    fn take(&self, what: &str, burst: f64, per_second: f64) -> Reply<()> {
        let mut last = self.0.lock();
        let now = Instant::now();
        let level = last.map_or(0.0, |(level, then)| {
            (level - (now - then).as_secs_f64() * per_second).max(0.0)
        });
        if level + 1.0 > burst {
            return Err(too_many(what));
        }
        *last = Some((level + 1.0, now));
        Ok(())
    }
}

fn too_many(what: &str) -> ApiError {
    ApiError::new(
        StatusCode::TOO_MANY_REQUESTS,
        format!("too many {what}; wait a moment and try again"),
    )
}
