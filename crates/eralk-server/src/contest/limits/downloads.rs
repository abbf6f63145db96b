//! Handing out a team's large replies, within a bound on memory.
//!
//! Replies that their clients do not take must not keep the team from the next one. So when there
//! is no room, the new reply waits only a moment, and then the one that has been idle longest is cut off.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, HttpBody};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use hyper::body::{Frame, SizeHint};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::http::{ApiError, Reply, blocking};

/// Four of the largest programs. A single reply may be larger.
const HELD_BYTES: usize = 64 << 20;
const MADE_AT_ONCE: usize = 2;
/// A reply up to this size goes straight to the connection, and a larger one in such pieces.
const PIECE_BYTES: usize = 64 << 10;
/// How long a new reply waits for room, while the others are still being taken.
const PATIENCE: Duration = Duration::from_secs(5);
/// A reply of which nothing was taken for this long is not waited for.
const STALLED: Duration = Duration::from_secs(1);
const LOOK_AGAIN: Duration = Duration::from_millis(20);

pub struct Downloads {
    making: Arc<Semaphore>,
    held: Mutex<Vec<Weak<Mutex<Held>>>>,
}

impl Default for Downloads {
    fn default() -> Self {
        Self { making: Arc::new(Semaphore::new(MADE_AT_ONCE)), held: Mutex::default() }
    }
}

struct Held {
    /// Absent once it is cut off.
    unsent: Option<Bytes>,
    size: usize,
    last_taken: Instant,
}

impl Downloads {
    /// Makes a reply that may be large, on a thread that may block.
    pub async fn reply<R: IntoResponse>(
        &self,
        make: impl FnOnce() -> Reply<R> + Send + 'static,
    ) -> Reply<Response> {
        let place = self.making.clone().acquire_owned().await.map_err(ApiError::internal)?;
        let (response, _place) = blocking(move || Ok((make()?.into_response(), place))).await?;
        if response.body().size_hint().lower() <= PIECE_BYTES as u64 {
            return Ok(response);
        }
        let (head, body) = response.into_parts();
        let bytes = body.collect().await.map_err(ApiError::internal)?.to_bytes();
        let began = Instant::now();
        loop {
            if let Some(download) = self.hold(&bytes, began.elapsed() >= PATIENCE) {
                return Ok(Response::from_parts(head, Body::new(download)));
            }
            tokio::time::sleep(LOOK_AGAIN).await;
        }
    }

    fn hold(&self, bytes: &Bytes, is_overdue: bool) -> Option<Download> {
        let mut list = self.held.lock();
        let mut others: Vec<_> = list.iter().filter_map(Weak::upgrade).collect();
        others.retain(|held| held.lock().unsent.is_some());
        others.sort_by_cached_key(|held| held.lock().last_taken);
        let mut total = bytes.len() + others.iter().map(|held| held.lock().size).sum::<usize>();
        for other in &others {
            let mut other = other.lock();
            if total <= HELD_BYTES {
                break;
            }
            if !is_overdue && other.last_taken.elapsed() < STALLED {
                return None;
            }
            other.unsent = None;
            total -= other.size;
        }
        let held =
            Held { unsent: Some(bytes.clone()), size: bytes.len(), last_taken: Instant::now() };
        let held = Arc::new(Mutex::new(held));
        *list = others.iter().chain([&held]).map(Arc::downgrade).collect();
        Some(Download(held))
    }
}

struct Download(Arc<Mutex<Held>>);

impl HttpBody for Download {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(self: Pin<&mut Self>, _: &mut Context) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        let mut held = self.0.lock();
        held.last_taken = Instant::now();
        let Some(unsent) = &mut held.unsent else {
            return Poll::Ready(Some(Err(io::ErrorKind::ConnectionAborted.into())));
        };
        // A copy, since a slice in the connection's buffer would keep the whole reply in memory.
        let piece = Bytes::copy_from_slice(&unsent.split_to(PIECE_BYTES.min(unsent.len())));
        Poll::Ready((!piece.is_empty()).then(|| Ok(Frame::data(piece))))
    }

    fn size_hint(&self) -> SizeHint {
        let unsent = self.0.lock().unsent.as_ref().map(Bytes::len);
        unsent.map_or_else(SizeHint::new, |bytes| SizeHint::with_exact(bytes as u64))
    }
}
