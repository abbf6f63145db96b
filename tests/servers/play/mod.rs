//! The playground, as its page and other programs use it.

mod access;
mod best;
mod course;
mod history;
#[cfg(unix)]
mod links;
mod mazes;
mod mixed;
mod programs;
mod redirects;
mod results;
mod runs;

use std::process::Command;

use eralk_engine::fingerprint;
use serde_json::Value;

use crate::harness::{Reply, Request, Server};
use crate::playpen::Playpen;

/// The program of the puzzle `a`, which most tests use.
const PROGRAM: &str = "Outputs/a.out";

/// A play folder, and a home for its player.
struct Desk {
    folder: Playpen,
    home: Playpen,
}

impl Desk {
    fn with_program(program: &str) -> Self {
        Self { folder: Playpen::with_program(program), home: Playpen::new() }
    }

    /// `eralk play`, kept away from the real home.
    fn command(&self, args: &[&str]) -> Command {
        let mut command = self.folder.command(&[&["play"], args].concat());
        for variable in ["HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR", "TMP"] {
            command.env(variable, self.home.path(""));
        }
        command.env_remove("XDG_STATE_HOME");
        command
    }

    fn start(&self) -> Playground {
        Playground(Server::start(self.command(&["--no-open", "--port", "0"])))
    }

    /// A missing file is an empty one.
    fn program(&self) -> String {
        std::fs::read_to_string(self.folder.path(PROGRAM)).unwrap_or_default()
    }

    /// Whether the history's files hold this text. Asking the server would make it look.
    fn has_kept(&self, text: &str) -> bool {
        let index = std::fs::read_to_string(self.folder.path(".eralk/history/a/index.json"));
        index.is_ok_and(|index| index.contains(&fingerprint(text.as_bytes())))
    }
}

struct Playground(Server);

impl Playground {
    fn secret(&self) -> &str {
        self.0.address.split('/').nth(3).unwrap()
    }

    /// Begins a request such as `GET api/puzzles`, under the printed address.
    fn request(&self, line: &str) -> Request {
        self.0.request(&line.replacen(' ', &format!(" /{}/", self.secret()), 1))
    }

    fn get(&self, path: &str) -> Reply {
        self.request(&format!("GET {path}")).send()
    }

    fn versions(&self) -> Vec<Value> {
        self.get("api/puzzles/a/history").json().as_array().unwrap().clone()
    }

    /// Each version's origin and text, as in `edit: NOP`.
    fn history(&self) -> Vec<String> {
        let describe = |version: &Value| {
            let text =
                self.get(&format!("api/puzzles/a/history/{}", version["id"].as_str().unwrap()));
            assert_eq!(text.status, 200);
            format!("{}: {}", version["origin"].as_str().unwrap(), text.text())
        };
        self.versions().iter().map(describe).collect()
    }
}

/// What a page remembers about the program of `a`.
#[derive(Clone)]
struct Tab {
    writer: String,
    serial: u32,
    base: String,
}

impl Tab {
    fn open(playground: &Playground, writer: &str) -> Self {
        let base = playground.get("api/puzzles/a/program").header("eralk-version").to_owned();
        Self { writer: writer.into(), serial: 0, base }
    }

    fn request(&mut self, playground: &Playground, text: &str, origin: &str) -> Request {
        self.serial += 1;
        let Self { writer, serial, base } = self;
        let query = format!("base={base}&writer={writer}&serial={serial}&origin={origin}");
        playground.request(&format!("PUT api/puzzles/a/program?{query}")).body(text)
    }

    /// Sends an edit, and tells whether it was saved.
    #[track_caller]
    fn try_save(&mut self, playground: &Playground, text: &str) -> bool {
        let reply = self.request(playground, text, "edit").send().json();
        if let Some(version) = reply["version"].as_str() {
            self.base = version.to_owned();
        }
        reply["kind"] == "saved"
    }

    #[track_caller]
    fn save(&mut self, playground: &Playground, text: &str) {
        assert!(self.try_save(playground, text), "{text:?} met a conflict");
    }
}

/// A path as this system's messages spell it.
fn native(text: &str) -> String {
    text.replace('/', std::path::MAIN_SEPARATOR_STR)
}
