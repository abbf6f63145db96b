//! Starts a server, and talks HTTP to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::Value;
use ureq::http::{self, HeaderMap};

/// Only a hang reaches this, however loaded the machine.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// A running server. Dropping it is `kill -9`.
pub struct Server {
    pub process: Child,
    /// The first line that it printed.
    pub address: String,
    log: Arc<Mutex<String>>,
}

impl Server {
    /// Runs a command from `Playpen::command`, and waits for the address that it prints.
    pub fn start(mut command: Command) -> Self {
        let mut process = command.spawn().unwrap();
        let log = Arc::new(Mutex::new(String::new()));
        let copying = process.stderr.take().map(|stderr| {
            let log = log.clone();
            std::thread::spawn(move || {
                for line in BufReader::new(stderr).lines().map_while(Result::ok) {
                    *log.lock().unwrap() += &(line + "\n");
                }
            })
        });
        let mut address = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        let server = Self { process, address: address.trim().to_owned(), log };
        if server.address.is_empty() {
            copying.into_iter().for_each(|thread| thread.join().unwrap());
            panic!("the server did not start: {}", server.log());
        }
        server
    }

    /// Such as `127.0.0.1:8000`.
    pub fn host(&self) -> &str {
        self.address.split('/').nth(2).unwrap()
    }

    /// What it has written to stderr so far.
    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    /// Begins a request such as `GET /api/problems`.
    pub fn request(&self, line: &str) -> Request {
        let (method, path) = line.split_once(' ').unwrap();
        let head = http::Request::builder().method(method);
        Request { head: head.uri(format!("http://{}{path}", self.host())), body: Vec::new() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "the server's status: {:?}; its log:\n{}",
                self.process.try_wait(),
                self.log()
            );
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[must_use]
pub struct Request {
    head: http::request::Builder,
    body: Vec<u8>,
}

impl Request {
    pub fn header(self, name: &str, value: &str) -> Self {
        Self { head: self.head.header(name, value), ..self }
    }

    pub fn body(self, body: impl Into<Vec<u8>>) -> Self {
        Self { body: body.into(), ..self }
    }

    pub fn json(self, value: &Value) -> Self {
        self.header("content-type", "application/json").body(value.to_string())
    }

    #[track_caller]
    pub fn send(self) -> Reply {
        self.try_send().unwrap()
    }

    /// Fails only if no whole reply comes.
    pub fn try_send(self) -> Result<Reply, ureq::Error> {
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.max_redirects(0).timeout_global(Some(PATIENCE)).build().new_agent();
        let response = match self.body.is_empty() {
            true => agent.run(self.head.body(())?),
            false => agent.run(self.head.body(self.body)?),
        };
        let (head, mut body) = response?.into_parts();
        let body = body.with_config().read_to_vec()?;
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, body })
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    /// The first header of this name, or nothing.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// The JSON of a reply that must have succeeded.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, message: &str) {
        let error: Value = serde_json::from_slice(&self.body).unwrap_or_default();
        assert_eq!((self.status, error["message"].as_str()), (status, Some(message)));
    }
}

/// Asks until `holds` says yes.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
