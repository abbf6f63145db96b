//! Taking connections, until asked to stop.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::Listener;
use axum::{Router, middleware};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::deadlines::{self, BoundDownloads, LONGEST_SILENCE};
use super::{error, guard};

/// Six from each of well over a thousand browsers. Further ones wait.
const MOST_CONNECTIONS: u32 = 8192;
/// Every program on localhost may add its cookies to a request's head.
const LONGEST_HEAD: usize = 64 << 10;
/// What a connection may hold in each direction. The system has buffers of its own.
const BUFFER_BYTES: usize = 2 * LONGEST_HEAD;
/// Each may hold a maze or a program in memory. Further work waits.
const BLOCKING_THREADS: usize = 32;
/// For requests under way when it is asked to stop, and again for the work that they began. Windows
/// ends a process 5 s after its console is closed.
const GRACE: Duration = Duration::from_millis(1500);

/// A server that is listening, and answers once it is run.
pub struct Server {
    listener: TcpListener,
    router: Router,
    stopping: CancellationToken,
}

impl Server {
    pub(crate) fn new(listener: TcpListener, router: Router) -> Self {
        Self { listener, router: guarded(router), stopping: CancellationToken::new() }
    }

    /// Where it listens.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// What to call, on any thread, to make [`Self::run`] return.
    pub fn stopper(&self) -> impl FnOnce() + Send + 'static {
        let stopping = self.stopping.clone();
        move || stopping.cancel()
    }

    /// Answers requests until it is stopped, and then gives those under way a moment to finish.
    pub fn run(self) -> io::Result<()> {
        // Each connection is an open file, and some systems allow only 256 by default.
        let _ = rlimit::increase_nofile_limit(4 * u64::from(MOST_CONNECTIONS));
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(BLOCKING_THREADS)
            .enable_all()
            .build()?;
        let served = runtime.block_on(self.accept());
        runtime.shutdown_timeout(GRACE);
        served
    }

    async fn accept(self) -> io::Result<()> {
        #[cfg(windows)]
        self.stop_with_the_console()?;
        let mut listener = tokio::net::TcpListener::from_std(self.listener)?;
        let places = Arc::new(Semaphore::new(MOST_CONNECTIONS as usize));
        let accepting = async {
            while let Ok(place) = places.clone().acquire_owned().await {
                // Unlike tokio's own, this waits out errors such as having too many open files.
                let (stream, _) = Listener::accept(&mut listener).await;
                let _ = stream.set_nodelay(true);
                let talk = converse(stream, self.router.clone(), self.stopping.clone());
                tokio::spawn(async move {
                    talk.await;
                    drop(place);
                });
            }
        };
        self.stopping.run_until_cancelled(accepting).await;
        drop(listener);
        let _ = tokio::time::timeout(GRACE, places.acquire_many(MOST_CONNECTIONS)).await;
        Ok(())
    }

    /// Windows ends the process as soon as a handler of this returns, and tokio's never does.
    #[cfg(windows)]
    fn stop_with_the_console(&self) -> io::Result<()> {
        let mut closed = tokio::signal::windows::ctrl_close()?;
        let stop = self.stopper();
        tokio::spawn(async move {
            closed.recv().await;
            stop();
        });
        Ok(())
    }
}

fn guarded(router: Router) -> Router {
    router
        .layer(middleware::from_fn(deadlines::bound_upload))
        .layer(middleware::from_fn(guard::same_origin_only))
        .layer(middleware::map_response(error::as_json))
        .layer(middleware::map_response(guard::add_headers))
}

/// Answers one connection's requests. If it fails, there is nobody to tell.
async fn converse(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    router: Router,
    stopping: CancellationToken,
) {
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        // This also runs while a connection is idle.
        .header_read_timeout(LONGEST_SILENCE)
        .max_header_size(LONGEST_HEAD)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(
            TokioIo::new(BoundDownloads::on(&mut stream)),
            TowerToHyperService::new(router),
        );
    match stopping.run_until_cancelled(&mut connection).await {
        Some(Ok(())) => {
            drop(connection);
            stopping.run_until_cancelled(deadlines::linger(stream)).await;
        }
        Some(Err(_)) => {}
        None => {
            Pin::new(&mut connection).graceful_shutdown();
            let _ = connection.await;
        }
    }
}

/// On tokio's paused clock, which skips ahead whenever all tasks wait.
#[cfg(test)]
mod tests {
    use axum::routing::get;
    use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
    use tokio::task::JoinHandle;
    use tokio::time::{Instant, sleep};

    use super::*;

    const PIECE: usize = 1000;
    const GET: &str = "GET / HTTP/1.1\r\n\r\n";
    const POST: &str = "POST / HTTP/1.1\r\nContent-Length: 99\r\n\r\n";

    /// Gives the client's end, and after how many seconds the server hangs up.
    async fn send(text: &str) -> (DuplexStream, JoinHandle<u64>) {
        let routes = get(async || vec![b'x'; 100 * PIECE]).post(async |text: String| text);
        let router = guarded(Router::new().route("/", routes));
        let (mut client, server) = tokio::io::duplex(PIECE);
        let began = Instant::now();
        let serving = tokio::spawn(async move {
            converse(server, router, CancellationToken::new()).await;
            began.elapsed().as_secs()
        });
        client.write_all(text.as_bytes()).await.unwrap();
        (client, serving)
    }

    #[tokio::test(start_paused = true)]
    async fn silence_ends_a_connection_at_every_stage() {
        let no_body = "POST / HTTP/1.1\r\n\r\n";
        // A stalled upload is answered, and the server lingers after that.
        for (sent, seconds) in [("", 30), ("GET / HT", 30), (POST, 35), (GET, 30), (no_body, 30)] {
            let (_client, serving) = send(sent).await;
            assert_eq!(serving.await.unwrap(), seconds, "{sent:?}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_trickling_upload_is_told_that_it_took_too_long() {
        let began = Instant::now();
        let (client, serving) = send(POST).await;
        let (mut replies, mut upload) = tokio::io::split(client);
        tokio::spawn(async move {
            while upload.write_all(b"x").await.is_ok() {
                sleep(Duration::from_millis(4100)).await;
            }
        });
        let mut reply = String::new();
        replies.read_to_string(&mut reply).await.unwrap();
        assert!(reply.starts_with("HTTP/1.1 408") && reply.contains("the upload took too long"));
        assert_eq!(began.elapsed().as_secs(), 120);
        // What still comes is discarded for as long again.
        assert_eq!(serving.await.unwrap(), 240);
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_download_is_finished_and_a_trickling_one_is_not() {
        for (seconds_a_piece, is_finished) in [(2, true), (7, false)] {
            let (mut client, _serving) = send(GET).await;
            let mut received = 0;
            while let bytes @ 1.. = client.read(&mut [0; PIECE]).await.unwrap() {
                received += bytes;
                sleep(Duration::from_secs(seconds_a_piece)).await;
            }
            assert_eq!(received > 100 * PIECE, is_finished);
        }
    }
}
