//! What was acknowledged is kept, and can be backed up and restored.

use std::sync::Mutex;

use serde_json::Value;

use super::camp::{Camp, LOG, PROBLEMS, at_once};
use crate::harness::eventually;

const TEAMS: [&str; 4] = ["a", "b", "c", "d"];

fn unlimited() -> Camp {
    Camp::with(&TEAMS.join(","), &format!("submissions_per_minute = 1000000{PROBLEMS}"))
}

#[track_caller]
fn assert_stored(camp: &Camp, acknowledged: &[Value]) {
    let stored = camp.list("organiser", "submissions");
    assert!(!acknowledged.is_empty());
    for receipt in acknowledged {
        let is_it =
            |it: &Value| ["id", "team", "commands"].iter().all(|key| it[key] == receipt[key]);
        assert!(stored.iter().any(is_it), "{receipt}");
    }
}

/// Has every team submit without a pause, and ends the server after `count` replies.
fn end_under_load(camp: &mut Camp, count: usize, end: impl Fn(&mut Camp)) -> Vec<Value> {
    let acknowledged = Mutex::new(Vec::new());
    let submit = |team, commands| {
        camp.by(team, "POST problems/walk/submissions").body("nop ".repeat(commands))
    };
    let floods = TEAMS.map(|team| (1..300).map(|it| submit(team, it)).collect::<Vec<_>>());
    std::thread::scope(|scope| {
        for flood in floods {
            scope.spawn(|| {
                for reply in flood.into_iter().map_while(|request| request.try_send().ok()) {
                    acknowledged.lock().unwrap().push(reply.json());
                }
            });
        }
        eventually("replies come", || acknowledged.lock().unwrap().len() >= count);
        end(camp);
    });
    acknowledged.into_inner().unwrap()
}

#[test]
fn whatever_was_acknowledged_survives_being_killed() {
    let mut camp = unlimited().started();
    at_once(4, |team| camp.input(TEAMS[team], "walk"));
    let timed = |camp: &Camp| (camp.input("a", "sort").text(), camp.get("a", "problems")[1].take());
    let before = timed(&camp);
    let mut acknowledged = Vec::new();
    // The last is enough for the log to have been moved into the database, and begun again.
    for count in [1, 5, 20, 60, 150, 700] {
        acknowledged.extend(end_under_load(&mut camp, count, Camp::kill));
        camp.start();
    }
    assert_stored(&camp, &acknowledged);
    assert!(timed(&camp) == before);
    assert!(!camp.playpen.path("camp/set-aside-1").exists());
}

#[cfg(unix)]
#[test]
fn after_a_clean_stop_the_database_is_one_whole_file() {
    for signal in ["INT", "TERM"] {
        let mut camp = unlimited().started();
        at_once(4, |team| camp.input(TEAMS[team], "walk"));
        let _idle = std::net::TcpStream::connect(camp.server().host()).unwrap();
        let acknowledged = end_under_load(&mut camp, 20, |camp| camp.stop(signal));
        assert!(camp.files("camp").keys().eq(["contest.sqlite", "contest.toml"]));
        camp.copy(super::camp::DATABASE, "alone/contest.sqlite");
        camp.serve("alone");
        assert_stored(&camp, &acknowledged);
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_gives_an_error_and_never_a_false_acknowledgement() {
    use std::process::{Command, Stdio};
    let mut camp = unlimited();
    // A limit on the size of files makes writes fail as a full disk does, and needs no privileges.
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 1000; exec "$0" contest serve camp --port 0"#]);
    limited.arg(crate::playpen::ERALK).current_dir(camp.playpen.path(""));
    limited.stdout(Stdio::piped()).stderr(Stdio::piped());
    camp.run(limited);
    at_once(4, |team| camp.input(TEAMS[team], "walk"));
    let submit = |team| camp.submit(TEAMS[team], "walk", super::camp::noise(30_000));
    let replies = (0..15).flat_map(|_| at_once(4, submit));
    let (acknowledged, refused): (Vec<_>, Vec<_>) = replies.partition(|reply| reply.status == 200);
    assert!(!refused.is_empty());
    for reply in refused {
        reply.assert_refused(507, "this was not stored (disk I/O error); tell an organiser");
    }
    assert_eq!(camp.standings().len(), 4);
    camp.start();
    assert_stored(&camp, &acknowledged.iter().map(|it| it.json()).collect::<Vec<_>>());
}

#[test]
fn a_backup_can_be_served_and_is_the_same_contest() {
    let mut camp = Camp::new();
    camp.walk("bravo");
    let id = |camp: &Camp| camp.get("", "contest")["id"].as_str().unwrap().to_owned();
    let original = id(&camp);
    assert_ne!(id(&Camp::new()), original);
    assert_eq!(camp.playpen.run("contest backup camp running").code, 0);
    camp.kill();
    assert_eq!(camp.playpen.run("contest backup camp killed").code, 0);
    let again = camp.playpen.run("contest backup camp killed");
    again.assert_refused("killed holds a contest already");
    for copy in ["running", "killed"] {
        assert!(camp.files(copy).keys().eq(["contest.sqlite", "contest.toml"]));
        camp.serve(copy);
        assert_eq!(camp.standings(), ["1 bravo 10", "2 alpha 0"]);
        assert_eq!(camp.walk("bravo")["points"], 0);
        assert_eq!(id(&camp), original);
    }
}

#[test]
fn restoring_a_backup_keeps_what_it_replaces() {
    let mut camp = Camp::new();
    camp.walk("bravo");
    camp.playpen.run("contest backup camp copy");
    let backup = camp.files("copy");
    camp.set(&PROBLEMS.replace("points = 10", "points = 200"));
    camp.walk("alpha");
    let restore = |camp: &Camp, line| camp.playpen.run(&format!("contest restore {line}"));
    restore(&camp, "copy camp").assert_refused("another server is running the contest in camp");
    camp.kill();
    let stopped = camp.files("camp");
    restore(&camp, "Songs camp").assert_refused("there is no contest in Songs");
    camp.playpen.write("cut/contest.sqlite", &backup["contest.sqlite"][..9000]);
    restore(&camp, "cut camp").assert_refused("cut/contest.sqlite is damaged");
    assert!(camp.files("camp") == stopped && camp.playpen.path(LOG).exists());

    assert_eq!(
        restore(&camp, "copy camp").stderr.replace('\\', "/"),
        "restored camp from copy\nwhat was there is now in camp/set-aside-1\n"
    );
    assert_eq!(restore(&camp, "copy new/place").code, 0);
    assert!(camp.files("copy") == backup);
    for folder in ["camp", "new/place"] {
        camp.serve(folder);
        assert_eq!(camp.standings(), ["1 bravo 10", "2 alpha 0"]);
    }
    camp.serve("camp/set-aside-1");
    assert_eq!(camp.standings(), ["1 bravo 200", "2 alpha 200"]);
}
