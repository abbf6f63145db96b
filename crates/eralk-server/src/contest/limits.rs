//! What one team may use. Limits go by team, since a whole school can share one address.

use std::collections::HashMap;
use std::io::{Seek, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, HttpBody};
use axum::http::StatusCode;
use axum::response::Response;
use http_body_util::BodyExt;
use parking_lot::Mutex;
use tempfile::SpooledTempFile;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::http::{ApiError, Reply, blocking};

pub const MOST_BYTES: u64 = 16 << 20;
/// An upload past this goes to a temporary file, so that slow ones take no memory.
const SMALL_BYTES: usize = 64 << 10;
pub const BURST: f64 = 30.0;
const UPLOADS_AT_ONCE: usize = 32;
const UPLOAD_PATIENCE: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Allowances(Mutex<HashMap<i64, Arc<Allowance>>>);

impl Allowances {
    pub fn of(&self, account: i64) -> Arc<Allowance> {
        let fresh = || Allowance {
            requests: Bucket::default(),
            submissions: Bucket::default(),
            issues: Bucket::default(),
            turn: tokio::sync::Mutex::default(),
            uploads: Semaphore::new(UPLOADS_AT_ONCE),
            large_replies: Arc::new(Semaphore::new(3)),
        };
        self.0.lock().entry(account).or_insert_with(|| Arc::new(fresh())).clone()
    }
}

pub struct Allowance {
    pub requests: Bucket,
    pub submissions: Bucket,
    /// New inputs and new dances.
    issues: Bucket,
    /// A team's submissions and new inputs are handled one at a time.
    pub turn: tokio::sync::Mutex<()>,
    uploads: Semaphore,
    large_replies: Arc<Semaphore>,
}

impl Allowance {
    /// A new input or dance takes space for good, so after a burst there is one every two seconds.
    pub fn take_issue(&self, what: &str) -> Reply<()> {
        self.issues.take(what, BURST, 0.5)
    }

    /// Reads a request's body to its end.
    pub async fn receive(&self, mut body: Body) -> Reply<SpooledTempFile> {
        let _uploading = self.uploads.try_acquire().map_err(|_| too_many("uploads at once"))?;
        let too_large =
            || ApiError::too_large(format!("a program may have up to {} MiB", MOST_BYTES >> 20));
        let is_too_large = body.size_hint().lower() > MOST_BYTES;
        let (mut file, mut size) = (SpooledTempFile::new(SMALL_BYTES), 0);
        let reading = async {
            // Some clients see no answer until they have sent everything, so a little excess is read too.
            while size + body.size_hint().lower() <= 2 * MOST_BYTES
                && let Some(frame) = body.frame().await
            {
                let data = frame
                    .map_err(|_| ApiError::new(StatusCode::BAD_REQUEST, "the upload broke off"))?
                    .into_data()
                    .unwrap_or_default();
                size += data.len() as u64;
                if !is_too_large && size <= MOST_BYTES {
                    file.write_all(&data)?;
                }
            }
            if is_too_large || size > MOST_BYTES { Err(too_large()) } else { Ok(file.rewind()?) }
        };
        let late = |_| ApiError::new(StatusCode::REQUEST_TIMEOUT, "the upload took too long");
        tokio::time::timeout(UPLOAD_PATIENCE, reading).await.map_err(late)??;
        Ok(file)
    }

    /// Makes a reply that may be large. Until the client has taken it, it uses up one of a few places.
    pub async fn large_reply(
        &self,
        make: impl FnOnce() -> Reply<Response> + Send + 'static,
    ) -> Reply<Response> {
        struct Held(
            Bytes,
            #[expect(dead_code, reason = "it is freed with the bytes")] OwnedSemaphorePermit,
        );
        impl AsRef<[u8]> for Held {
            fn as_ref(&self) -> &[u8] {
                &self.0
            }
        }
        let place = self.large_replies.clone().acquire_owned().await.map_err(ApiError::internal)?;
        let (response, place) = blocking(move || Ok((make()?, place))).await?;
        let (head, body) = response.into_parts();
        let bytes = body.collect().await.map_err(ApiError::internal)?.to_bytes();
        Ok(Response::from_parts(head, Bytes::from_owner(Held(bytes, place)).into()))
    }
}

/// A rate limit that allows bursts: each use adds one to a level, which drains at the rate.
#[derive(Default)]
pub struct Bucket(Mutex<Option<(f64, Instant)>>);

impl Bucket {
    pub fn take(&self, what: &str, burst: f64, per_second: f64) -> Reply<()> {
        let (mut last, now) = (self.0.lock(), Instant::now());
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
