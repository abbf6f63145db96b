//! No team, and no terminal, can hold the others up or fill the disk.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use super::camp::{Camp, DATABASE, PROBLEMS, WALK, at_once, noise};
use crate::harness::PATIENCE;

const MIB: usize = 1 << 20;
const NO_SPACE: &str =
    "this was not stored: it earns no points, and your team has used up its space";

/// Sends a request's head as alpha, and leaves the rest to the caller.
fn open(camp: &Camp, line: &str, length: usize) -> TcpStream {
    let mut stream = TcpStream::connect(camp.server().host()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let token = camp.token("alpha");
    let head = format!(
        "{line} HTTP/1.1\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}\r\n\
         Content-Type: application/json\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(head.as_bytes()).unwrap();
    stream
}

fn status(stream: &mut TcpStream) -> String {
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into_owned()
}

#[test]
fn a_burst_passes_and_a_flood_does_not() {
    let camp =
        Camp::with("alpha,bravo", &format!("submissions_per_minute = 1{PROBLEMS}")).started();
    for team in ["alpha", "bravo"] {
        camp.input(team, "walk");
        assert_eq!(at_once(30, |_| camp.submit(team, "walk", "nop").status), [200; 30]);
        let mut flood = (0..10).map(|_| camp.submit(team, "walk", ""));
        let refused = flood.find(|reply| reply.status != 200).unwrap();
        refused.assert_refused(429, "too many submissions; wait a moment and try again");
    }
}

#[test]
fn every_part_of_a_request_has_a_largest_size() {
    let camp = Camp::new();
    camp.input("alpha", "walk");
    assert_eq!(camp.submit("alpha", "walk", vec![b' '; 16 * MIB]).status, 200);
    let too_large = "a program may have up to 16 MiB";
    camp.submit("alpha", "walk", vec![b' '; 16 * MIB + 1]).assert_refused(413, too_large);
    assert_eq!(status(&mut open(&camp, "POST /api/problems/walk/submissions", 900 * MIB)), "413");
    let hits = camp.by("alpha", "POST dances/1/finish").body(vec![b' '; 2 * MIB + 1]);
    hits.send().assert_refused(413, "a dance's hits may have up to 2 MiB");

    let mut login = open(&camp, "POST /api/login", 2 * MIB);
    login.write_all(&[b' '; (16 << 10) + 1]).unwrap();
    assert_eq!(status(&mut login), "413");
}

#[test]
fn a_reply_arrives_whole_though_the_requests_body_was_not_read() {
    let camp = Camp::new();
    camp.input("alpha", "walk");
    let program = vec![b' '; MIB];
    camp.submit("alpha", "walk", program.clone());
    let mut stream = open(&camp, "GET /api/submissions/1/program", 2);
    assert_eq!(status(&mut stream), "200");
    stream.write_all(b"{}").unwrap();
    let mut rest = Vec::new();
    stream.read_to_end(&mut rest).unwrap();
    assert!(rest.ends_with(&program));

    // This client looks for the answer only when it has sent everything.
    assert_eq!(camp.submit("nobody", "walk", vec![b' '; 16 * MIB]).status, 401);
}

#[test]
fn stalled_uploads_hold_up_nobody() {
    let camp = Camp::new();
    let stall = |_| {
        let mut stream = open(&camp, "POST /api/problems/walk/submissions", 16 * MIB);
        stream.write_all(&vec![b' '; MIB]).unwrap();
        stream
    };
    let stalled: Vec<_> = (0..25).map(stall).collect();
    assert_eq!(["bravo", "alpha"].map(|team| camp.walk(team)["points"].take()), [10, 10]);
    drop(stalled);
    assert_eq!(camp.list("alpha", "submissions").len(), 1);
}

#[test]
fn stalled_downloads_give_way_to_new_ones() {
    let camp = Camp::new();
    camp.input("alpha", "walk");
    let program = vec![b' '; 16 * MIB];
    camp.submit("alpha", "walk", program.clone());
    let stall = |_| {
        let mut stream = open(&camp, "GET /api/submissions/1/program", 0);
        assert_eq!(status(&mut stream), "200");
        stream
    };
    let stalled: Vec<_> = (0..6).map(stall).collect();
    assert!(camp.input("alpha", "sort").text().starts_with("sortp"));
    assert!(camp.call("alpha", "GET submissions/1/program").body == program);

    // The server held only four at a time.
    let is_whole = |mut stream: &TcpStream| {
        stream.read_to_end(&mut Vec::new()).is_ok_and(|bytes| bytes > program.len())
    };
    assert!(stalled.iter().filter(|stream| is_whole(stream)).count() <= 3);
}

#[test]
fn a_team_that_has_used_up_its_space_can_still_score() {
    let mut camp = Camp::new();
    camp.input("alpha", "walk");
    let junk = noise(15 * MIB);
    assert_eq!([(); 4].map(|()| camp.submit("alpha", "walk", junk.clone()).status), [200; 4]);
    camp.start();
    camp.submit("alpha", "walk", junk.clone()).assert_refused(413, NO_SPACE);
    assert_eq!(camp.submit("alpha", "walk", "nop").json()["verdict"], "fail");
    camp.input("bravo", "walk");
    assert_eq!(camp.submit("bravo", "walk", noise(MIB)).status, 200);

    // Filling the rest with small programs would take too long.
    camp.kill();
    let fill = "UPDATE submissions SET program = zeroblob(20 << 20) WHERE id = 5";
    camp.database().execute(fill, []).unwrap();
    camp.start();
    camp.submit("alpha", "walk", "nop").assert_refused(413, NO_SPACE);
    assert_eq!(camp.submit("alpha", "walk", WALK).json()["points"], 10);
    camp.submit("alpha", "walk", WALK).assert_refused(413, NO_SPACE);

    let station = camp.station();
    let dance = |cookie| {
        let dance = camp.begin_dance("alpha");
        dance.finish(&camp, "alpha", cookie, &dance.hits(true)).status
    };
    assert_eq!([dance(""), dance(""), dance(&station), dance(&station)], [200, 413, 200, 413]);
    assert_eq!(camp.standings(), ["1 alpha 15", "2 bravo 0"]);

    let new_input = || camp.call("alpha", "POST problems/sort/input?new=true");
    let ids = [(); 3].map(|()| new_input().header("eralk-input").to_owned());
    let statuses = ids.map(|id| camp.call("alpha", &format!("GET inputs/{id}")).status);
    assert_eq!(statuses, [404, 404, 200]);
    assert!(camp.playpen.path(DATABASE).metadata().unwrap().len() < 90 * MIB as u64);
}

#[test]
fn a_terminal_that_is_paused_holds_up_nobody() {
    let mut camp = Camp::with("alpha", PROBLEMS);
    let (_unread, terminal) = std::io::pipe().unwrap();
    let mut command = camp.serving("camp");
    command.stderr(terminal);
    camp.run(command);
    // Each is logged, and together they are more than a pipe holds.
    let name = "\u{10ffff}".repeat(55);
    for number in 0..300 {
        let team = json!({ "name": format!("{name}{number}") });
        assert_eq!(camp.by("organiser", "POST teams").json(&team).send().status, 200);
    }
    assert_eq!(camp.walk("alpha")["points"], 10);
    #[cfg(unix)]
    camp.stop("INT");
}
