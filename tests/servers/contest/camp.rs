//! A contest in the folder `camp`, its server, and its teams.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Reply, Request, Server, eventually};
use crate::playpen::{Playpen, Ran};

pub const PROBLEMS: &str = r#"
[[problem]]
id = "walk"
class = "spiral"
parameters = { n = 1 }
points = 10
dance_points = 5

[[problem]]
id = "sort"
class = "sortp"
parameters = { n = 8 }
points = 40
valid_seconds = 300

[[problem]]
id = "stroll"
class = "spiral"
parameters = { n = 1 }
points = 0
"#;

/// Solves `walk` and `stroll`.
pub const WALK: &str =
    "TURN_LEFT MOVE_TO_END TURN_LEFT MOVE_TO_END TURN_LEFT MOVE_TO_END TURN_LEFT MOVE_TO_END ";

pub const DATABASE: &str = "camp/contest.sqlite";
pub const LOG: &str = "camp/contest.sqlite-wal";

pub struct Camp {
    /// Before the playpen, so that it stops before its folder is removed.
    running: Option<Server>,
    pub playpen: Playpen,
    /// By the team's name, or "organiser".
    pub tokens: Value,
}

impl Camp {
    /// With the teams alpha and bravo, and running.
    pub fn new() -> Self {
        Self::with("alpha,bravo", PROBLEMS).started()
    }

    pub fn with(teams: &str, settings: &str) -> Self {
        let mut camp = Self::empty();
        camp.set(settings);
        camp.init(teams);
        camp
    }

    pub fn empty() -> Self {
        let playpen = Playpen::new();
        // A song that is over as soon as it starts, with a moment of silence.
        playpen.write("Songs/Pack/Instant/a.sm", "#NOTES:dance-single::Easy:1::1111;");
        playpen.write(
            "Songs/Pack/Instant/a.wav",
            b"RIFF(\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\x08\0data\x04\0\0\0\x80\x80\x80\x80",
        );
        Self { running: None, playpen, tokens: Value::Null }
    }

    pub fn init(&mut self, teams: &str) -> Ran {
        let ran = self.playpen.run(&format!("contest init camp --json --teams {teams}"));
        self.tokens = ran.json()["teams"].clone();
        self.tokens["organiser"] = ran.json()["organiser"].clone();
        ran
    }

    /// Replaces `contest.toml` in one step, since the server also looks at it unasked.
    pub fn set(&self, settings: &str) {
        self.playpen.write("camp/next.toml", settings);
        fs::rename(self.playpen.path("camp/next.toml"), self.playpen.path("camp/contest.toml"))
            .unwrap();
    }

    pub fn started(mut self) -> Self {
        self.start();
        self
    }

    /// Starts the server, after killing one that is running.
    pub fn start(&mut self) {
        self.serve("camp");
    }

    pub fn serve(&mut self, folder: &str) {
        self.run(self.serving(folder));
    }

    pub fn serving(&self, folder: &str) -> Command {
        self.playpen.command(&["contest", "serve", folder, "--port", "0", "--songs", "Songs"])
    }

    pub fn run(&mut self, command: Command) {
        self.kill();
        self.running = Some(Server::start(command));
    }

    pub fn kill(&mut self) {
        self.running = None;
    }

    #[cfg(unix)]
    pub fn stop(&mut self, signal: &str) {
        let mut server = self.running.take().unwrap();
        crate::playpen::send_signal(signal, server.process.id());
        eventually("the server ends", || server.process.try_wait().unwrap().is_some());
        assert_eq!(server.process.wait().unwrap().code(), Some(0));
    }

    /// What `serve` says as it refuses to start.
    pub fn refusal(&self) -> String {
        let mut process = self.serving("camp").spawn().unwrap();
        let mut address = String::new();
        let mut stdout = std::io::BufReader::new(process.stdout.as_mut().unwrap());
        if std::io::BufRead::read_line(&mut stdout, &mut address).unwrap() > 0 {
            process.kill().unwrap();
        }
        let output = process.wait_with_output().unwrap();
        assert_eq!((output.status.code(), address.as_str()), (Some(2), ""));
        String::from_utf8(output.stderr).unwrap().replace('\\', "/")
    }

    pub fn server(&self) -> &Server {
        self.running.as_ref().unwrap()
    }

    #[track_caller]
    pub fn assert_logs(&self, text: &str) {
        eventually(text, || self.server().log().replace("camp\\", "camp/").contains(text));
    }

    pub fn token<'a>(&'a self, who: &'a str) -> &'a str {
        self.tokens[who].as_str().unwrap_or(who)
    }

    /// Begins a request such as `GET problems`, as a team, "organiser", a token's holder, or "".
    pub fn by(&self, who: &str, route: &str) -> Request {
        let request = self.server().request(&route.replacen(' ', " /api/", 1));
        match who {
            "" => request,
            _ => request.header("authorization", &format!("Bearer {}", self.token(who))),
        }
    }

    #[track_caller]
    pub fn call(&self, who: &str, route: &str) -> Reply {
        self.by(who, route).send()
    }

    #[track_caller]
    pub fn get(&self, who: &str, path: &str) -> Value {
        self.call(who, &format!("GET {path}")).json()
    }

    #[track_caller]
    pub fn list(&self, who: &str, path: &str) -> Vec<Value> {
        self.get(who, path).as_array().unwrap().clone()
    }

    pub fn input(&self, team: &str, problem: &str) -> Reply {
        self.call(team, &format!("POST problems/{problem}/input"))
    }

    pub fn submit(&self, team: &str, problem: &str, program: impl Into<Vec<u8>>) -> Reply {
        self.by(team, &format!("POST problems/{problem}/submissions")).body(program).send()
    }

    /// Solves `walk`, and gives the receipt.
    #[track_caller]
    pub fn walk(&self, team: &str) -> Value {
        self.input(team, "walk");
        self.submit(team, "walk", WALK).json()
    }

    /// Saves a draft that grew from `base`, as a tab of this name.
    pub fn save(
        &self,
        team: &str,
        name: &str,
        (writer, serial, base): (&str, u32, &str),
        text: impl Into<Vec<u8>>,
    ) -> Reply {
        let name = name.replace('/', "%2F");
        let query = format!("base={base}&writer={writer}&serial={serial}&origin=edit");
        self.by(team, &format!("PUT drafts/{name}?{query}")).body(text).send()
    }

    /// Each team's rank, name and points.
    pub fn standings(&self) -> Vec<String> {
        let row = |team: &Value| {
            format!("{} {} {}", team["rank"], team["name"].as_str().unwrap(), team["points"])
        };
        self.get("", "scoreboard")["teams"].as_array().unwrap().iter().map(row).collect()
    }

    /// The id of the one song in the songs folder.
    pub fn instant_song(&self) -> String {
        eventually("songs are found", || self.get("organiser", "songs")["is_scanning"] == false);
        self.get("organiser", "songs")["songs"][0]["id"].as_str().unwrap().to_owned()
    }

    pub fn begin_dance(&self, team: &str) -> Dance {
        self.begin_dance_to(team, &self.instant_song(), &[0])
    }

    pub fn begin_dance_to(&self, team: &str, song: &str, charts: &[usize]) -> Dance {
        let order = json!({ "program": "walk", "song": song, "charts": charts });
        Dance(self.by(team, "POST dances").json(&order).send().json())
    }

    /// Makes a dance station, and gives its cookie.
    pub fn station(&self) -> String {
        cookie(&self.call("organiser", "POST stations"))
    }

    /// The database, to be looked into or tampered with.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.playpen.path(DATABASE)).unwrap()
    }

    /// The files directly in a folder, but for the empty ones that serve as locks.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.playpen.path(folder)).unwrap().map(Result::unwrap);
        let named = entries.map(|entry| (entry.file_name().into_string().unwrap(), entry.path()));
        let wanted = named.filter(|(name, path)| path.is_file() && !name.starts_with('.'));
        wanted.map(|(name, path)| (name, fs::read(path).unwrap())).collect()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.playpen.path(name)).unwrap()
    }

    pub fn copy(&self, from: &str, to: &str) {
        self.playpen.write(to, self.bytes(from));
    }
}

/// What beginning a dance answered.
pub struct Dance(pub Value);

impl Dance {
    pub fn id(&self) -> &str {
        self.0["id"].as_str().unwrap()
    }

    /// What a page sends when every note was hit, or none.
    pub fn hits(&self, is_hit: bool) -> Value {
        let notes = |arrow: &Value| if arrow["tail"].is_null() { 1 } else { 2 };
        let player = |own: &Value| vec![is_hit; own.as_array().unwrap().iter().map(notes).sum()];
        let hits: Value = self.0["arrows"].as_array().unwrap().iter().map(player).collect();
        json!({ "hits": hits, "device": null })
    }

    pub fn finish(&self, camp: &Camp, team: &str, cookie: &str, hits: &Value) -> Reply {
        let route = format!("POST dances/{}/finish", self.id());
        camp.by(team, &route).header("cookie", cookie).json(hits).send()
    }
}

/// The cookie that a reply sets, as a browser sends it back.
pub fn cookie(reply: &Reply) -> String {
    reply.header("set-cookie").split(';').next().unwrap().to_owned()
}

/// Makes `count` calls at the same time.
pub fn at_once<T: Send>(count: usize, call: impl Fn(usize) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let call = &call;
        let threads: Vec<_> = (0..count).map(|index| scope.spawn(move || call(index))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Bytes that do not compress.
pub fn noise(bytes: usize) -> Vec<u8> {
    let mut random = eralk_core::Random::new(bytes as u64);
    (0..bytes / 2).flat_map(|_| (random.below(1 << 16) as u16).to_le_bytes()).collect()
}
