//! Folders as version 1 left them. `version-1/make.py` says what is in each.

use std::fs::{self, File};
use std::io::Cursor;
use std::time::{Duration, SystemTime};

use serde_json::Value;

use super::camp::{Camp, DATABASE, LOG, WALK};
use super::recovery::assert_starts_without_log;

/// With the facts about it.
fn unpacked() -> (Camp, Value) {
    let mut camp = Camp::empty();
    let archive = Cursor::new(include_bytes!("version-1/folders.zip"));
    zip::ZipArchive::new(archive).unwrap().extract(camp.playpen.path("")).unwrap();
    let facts: Value = serde_json::from_str(&camp.playpen.read("facts.json")).unwrap();
    camp.tokens = facts["tokens"]["camp"].clone();
    // The machine that made it may have been ahead of this one.
    set_modified(&camp, "camp/.serving", SystemTime::now() + Duration::from_secs(1 << 30));
    (camp, facts)
}

fn set_modified(camp: &Camp, name: &str, time: SystemTime) {
    File::options().write(true).open(camp.playpen.path(name)).unwrap().set_modified(time).unwrap();
}

/// A reply may have gained fields, but has lost and changed none.
fn assert_extends(now: &Value, then: &Value, place: &str) {
    match then {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, then)| assert_extends(&now[key], then, &format!("{place}.{key}"))),
        Value::Array(items) => {
            let all_now = now.as_array().unwrap();
            assert_eq!(all_now.len(), items.len(), "{place}");
            all_now.iter().zip(items).for_each(|(now, then)| assert_extends(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[track_caller]
fn assert_whole(camp: &Camp, facts: &Value) {
    for (path, reply) in facts["replies"].as_object().unwrap() {
        let now = camp.call("organiser", &format!("GET {path}")).text();
        let then = reply.as_str().unwrap();
        match serde_json::from_str::<Value>(then) {
            Ok(then) => assert_extends(&serde_json::from_str(&now).unwrap(), &then, path),
            Err(_) if path == "results.csv" => {
                assert_eq!(now.lines().count(), then.lines().count());
                let mut rows = now.lines().zip(then.lines());
                assert!(rows.all(|(now, then)| now.starts_with(then)), "{now}");
            }
            Err(_) => assert_eq!(now, then, "{path}"),
        }
    }
    assert_eq!(camp.get("organiser", "dances/2/replay")["program"], facts["replay"]);
}

#[test]
fn a_contest_opens_whole_with_its_log_and_goes_on() {
    let (mut camp, facts) = unpacked();
    // A copy of the folder may have given the files any times.
    set_modified(&camp, LOG, SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30));
    for _ in 0..2 {
        camp.start();
        assert_whole(&camp, &facts);
    }
    assert_eq!(camp.standings(), ["1 alpha 15", "2 bravo 10"]);
    assert_eq!(camp.submit("bravo", "walk", WALK).json()["points"], 0);
    let dance = camp.begin_dance("bravo");
    dance.finish(&camp, "bravo", &camp.station(), &dance.hits(true));
    assert_eq!(camp.standings(), ["1 alpha 15", "2 bravo 15"]);
}

#[test]
fn a_log_that_was_partly_moved_into_the_database_is_its_own() {
    const PAGE: usize = 4096;
    let (mut camp, facts) = unpacked();
    let old = camp.bytes(DATABASE);
    let log = camp.bytes(LOG);
    camp.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    let new = camp.bytes(DATABASE);
    for moved in (PAGE..=old.len()).step_by(PAGE) {
        camp.kill();
        camp.playpen.write(DATABASE, [&new[..moved], &old[moved..]].concat());
        camp.playpen.write(LOG, &log);
        camp.start();
        assert_whole(&camp, &facts);
    }
}

#[test]
fn a_contest_and_its_backups_share_an_id() {
    let (mut camp, facts) = unpacked();
    assert_eq!(camp.playpen.run("contest backup camp copy").code, 0);
    camp.serve("copy");
    assert_whole(&camp, &facts);
    let [original, old_backup, new_backup, other] =
        ["camp", "backup", "copy", "new"].map(|folder| {
            camp.serve(folder);
            camp.get("", "contest")["id"].take()
        });
    assert!(original == old_backup && original == new_backup && original != other);
}

#[test]
fn its_log_is_applied_to_no_other_database() {
    let replacements = [
        ("backup", ["1 bravo 10", "2 alpha 0"]),
        ("used", ["1 alpha 10", "2 bravo 0"]),
        ("upgraded", ["1 alpha 0", "1 bravo 0"]),
    ];
    for (folder, standings) in replacements {
        let (mut camp, _) = unpacked();
        camp.playpen.run("contest init upgraded --teams alpha,bravo");
        camp.serve("upgraded");
        camp.kill();
        camp.copy(&format!("{folder}/contest.sqlite"), DATABASE);
        assert_starts_without_log(&mut camp, standings);
    }
}

#[test]
fn a_database_made_after_the_log_beside_it_is_refused_until_someone_decides() {
    let (mut camp, _) = unpacked();
    camp.copy("new/contest.sqlite", DATABASE);
    for (name, days) in [("camp/.serving", 10_000), (LOG, 10_001), (DATABASE, 10_002)] {
        set_modified(&camp, name, SystemTime::UNIX_EPOCH + Duration::from_secs(days * 86_400));
    }
    let before = camp.files("camp");
    assert_eq!(
        camp.refusal(),
        "error: camp/contest.sqlite-wal is older than the database beside it, and may be another \
         contest's\nhelp: if contest.sqlite was made anew or replaced, move this file out of the \
         folder; if not, delete the file .serving there. Nothing was changed\n"
    );
    assert!(camp.files("camp") == before);
    fs::remove_file(camp.playpen.path(LOG)).unwrap();
    camp.start();
    assert_eq!(camp.standings(), ["1 alpha 0", "1 bravo 0"]);
}

#[test]
fn an_input_from_before_its_problems_class_changed_is_not_judged() {
    let (mut camp, _) = unpacked();
    // Version 1 allowed the change, after which it gave alpha an input of the new class.
    let settings = camp.playpen.read("camp/contest.toml").replace("spiral", "wave");
    camp.set(&settings);
    camp.database().execute("UPDATE inputs SET class = 'wave' WHERE id = 2", []).unwrap();
    camp.start();
    assert_eq!(camp.submit("bravo", "walk", WALK).status, 409);
    assert!(camp.input("bravo", "walk").text().starts_with("wave"));
}
