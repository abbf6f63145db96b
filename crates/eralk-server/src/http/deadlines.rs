//! Giving up on a client that stalls, or trickles, so that it cannot hold memory for good.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll};
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use hyper::body::{Frame, SizeHint};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf};
use tokio::time::{Instant, Sleep, timeout};

use super::{ApiError, Reply};

/// For a request's head, between requests, and between two pieces of a body. Wi-Fi that drops out
/// for a moment is back well within it.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const LONGEST_UPLOAD: Duration = Duration::from_secs(120);
/// A song of 10 MB takes this long at a poor 270 kbit/s.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(300);
/// How long a client may be silent after its last reply, before its connection is closed.
const LINGER: Duration = Duration::from_secs(5);
/// Twice the largest program, so that one which is too large is still told so.
const LINGER_BYTES: u64 = 32 << 20;

/// Watches one transfer. It costs nothing until that has to wait.
struct Patience {
    longest: Duration,
    first_wait: Option<Instant>,
    waiting: Option<Pin<Box<Sleep>>>,
}

impl Patience {
    fn new(longest: Duration) -> Self {
        Self { longest, first_wait: None, waiting: None }
    }

    /// Passes on what an attempt gave, unless the time for waiting has run out.
    fn watch<T>(&mut self, attempt: Poll<T>, context: &mut Context) -> Poll<io::Result<T>> {
        if let Poll::Ready(outcome) = attempt {
            self.waiting = None;
            return Poll::Ready(Ok(outcome));
        }
        let waiting = self.waiting.get_or_insert_with(|| {
            let now = Instant::now();
            let end = *self.first_wait.get_or_insert(now) + self.longest;
            Box::pin(tokio::time::sleep_until(end.min(now + LONGEST_SILENCE)))
        });
        waiting.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }
}

/// Answers 408 if the request's body is too slow, whichever way its route reads it.
pub async fn bound_upload(request: Request, next: Next) -> Reply<Response> {
    let is_late = Arc::new(AtomicBool::new(false));
    let patience = Patience::new(LONGEST_UPLOAD);
    let request =
        request.map(|body| Body::new(Upload { body, patience, is_late: is_late.clone() }));
    let response = next.run(request).await;
    if is_late.load(Ordering::Relaxed) {
        return Err(ApiError::new(StatusCode::REQUEST_TIMEOUT, "the upload took too long"));
    }
    Ok(response)
}

struct Upload {
    body: Body,
    patience: Patience,
    is_late: Arc<AtomicBool>,
}

impl HttpBody for Upload {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        let attempt = Pin::new(&mut self.body).poll_frame(context);
        self.patience.watch(attempt, context).map(|watched| {
            watched.unwrap_or_else(|late| {
                self.is_late.store(true, Ordering::Relaxed);
                Some(Err(axum::Error::new(late)))
            })
        })
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

/// Discards what the client still sends after its last reply, such as a body that was not wanted.
/// Closing on unread bytes resets the connection, and that cuts the reply short.
pub async fn linger(stream: impl AsyncRead + Unpin) {
    let mut rest = stream.take(LINGER_BYTES);
    let mut discarded = vec![0; 16 << 10];
    let discarding =
        async { while let Ok(Ok(1..)) = timeout(LINGER, rest.read(&mut discarded)).await {} };
    let _ = timeout(LONGEST_UPLOAD, discarding).await;
}

/// A connection that fails if its client is too slow to take a reply.
pub struct BoundDownloads<S> {
    stream: S,
    patience: Patience,
}

impl<S> BoundDownloads<S> {
    pub fn on(stream: S) -> Self {
        Self { stream, patience: Patience::new(LONGEST_DOWNLOAD) }
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for BoundDownloads<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let attempt = Pin::new(&mut self.stream).poll_read(context, buffer);
        // The next request has come, and its reply has the whole time again.
        if attempt.is_ready() {
            self.patience.first_wait = None;
        }
        attempt
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for BoundDownloads<S> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        pieces: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let attempt = Pin::new(&mut self.stream).poll_write_vectored(context, pieces);
        self.patience.watch(attempt, context).map(Result::flatten)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
