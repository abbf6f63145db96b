//! Starting on a folder whose database was deleted, replaced or damaged.

use super::camp::{Camp, DATABASE, LOG, PROBLEMS};

pub const SET_ASIDE: &str =
    "a log that another database left behind was not used, and is now in camp/set-aside-1";

/// Killed after both teams have scored, with a backup in `copy` from when only bravo had.
fn killed() -> Camp {
    let mut camp = Camp::new();
    camp.walk("bravo");
    camp.playpen.run("contest backup camp copy");
    camp.walk("alpha");
    camp.kill();
    camp
}

/// Starts the server, which must set the log aside.
#[track_caller]
pub fn assert_starts_without_log(camp: &mut Camp, standings: [&str; 2]) {
    let log = camp.bytes(LOG);
    camp.start();
    assert_eq!(camp.standings(), standings);
    camp.assert_logs(SET_ASIDE);
    assert!(camp.bytes("camp/set-aside-1/contest.sqlite-wal") == log);
}

#[test]
fn a_new_contest_has_none_of_a_rehearsals_points() {
    let mut camp = killed();
    std::fs::remove_file(camp.playpen.path(DATABASE)).unwrap();
    assert!(camp.init("red,white").stderr.replace('\\', "/").contains(SET_ASIDE));
    camp.start();
    assert_eq!(camp.standings(), ["1 red 0", "1 white 0"]);
}

#[test]
fn a_backup_that_was_copied_over_the_database_is_served_as_it_is() {
    let mut camp = killed();
    camp.copy("copy/contest.sqlite", DATABASE);
    assert_starts_without_log(&mut camp, ["1 bravo 10", "2 alpha 0"]);
    assert_eq!(camp.walk("alpha")["points"], 10);
}

#[test]
fn a_log_is_not_applied_to_another_contest_or_to_an_earlier_state() {
    let mut camp = killed();
    camp.copy(DATABASE, "earlier.sqlite");
    camp.start();
    camp.walk("alpha");
    camp.kill();
    camp.copy("earlier.sqlite", DATABASE);
    assert_starts_without_log(&mut camp, ["1 alpha 0", "1 bravo 0"]);

    let mut other = Camp::with("red,white", PROBLEMS).started();
    other.kill();
    let mut camp = killed();
    camp.playpen.write(DATABASE, other.bytes(DATABASE));
    assert_starts_without_log(&mut camp, ["1 red 0", "1 white 0"]);
}

#[test]
fn other_commands_do_not_apply_a_foreign_log_either() {
    for command in ["contest token camp", "contest backup camp second"] {
        let mut camp = killed();
        camp.copy("copy/contest.sqlite", DATABASE);
        assert!(camp.playpen.run(command).stderr.replace('\\', "/").starts_with(SET_ASIDE));
        camp.start();
        assert_eq!(camp.standings(), ["1 bravo 10", "2 alpha 0"]);
    }
}

#[test]
fn a_true_log_is_applied_wherever_its_folder_is_copied_to() {
    let mut camp = killed();
    for name in ["contest.sqlite-wal", "contest.sqlite"] {
        camp.copy(&format!("camp/{name}"), &format!("100% moved/{name}"));
    }
    camp.serve("100% moved");
    assert_eq!(camp.standings(), ["1 bravo 10", "2 alpha 10"]);
}

#[test]
fn a_damaged_database_is_refused_untouched() {
    const HELP: &str = "help: it was not changed. `eralk contest restore BACKUP DIR` puts a backup \
        in its place; with no backup, try `.recover` in the sqlite3 program, on a copy of the folder";
    const PAGE: usize = 4096;
    let mut camp = killed();
    let sound = camp.bytes(DATABASE);
    let mut wiped = sound.clone();
    wiped[PAGE..2 * PAGE].fill(0);
    let assert_refused = |camp: &Camp, database: &[u8], cause| {
        camp.playpen.write(DATABASE, database);
        let before = camp.files("camp");
        assert_eq!(camp.refusal(), format!("error: {DATABASE} is damaged: {cause}\n{HELP}\n"));
        camp.playpen.run("contest backup camp second").assert_refused(cause);
        camp.playpen.run("contest token camp").assert_refused(cause);
        assert!(camp.files("camp") == before);
    };
    for has_log in [true, false] {
        assert_eq!(camp.playpen.path(LOG).exists(), has_log);
        assert_refused(&camp, b"", "it is not a database");
        assert_refused(&camp, &sound[50..], "it is not a database");
        assert_refused(&camp, &sound[..3 * PAGE], "its pages do not fit together");
        assert_refused(&camp, &wiped, "its pages do not fit together");
        let _ = std::fs::remove_file(camp.playpen.path(LOG));
    }
    for (change, cause) in [
        ("UPDATE inputs SET text = substr(text, 1, 20)", "an input or a program cannot be read"),
        ("PRAGMA foreign_keys = OFF; DELETE FROM inputs", "records are missing"),
        ("PRAGMA user_version = 0", "it holds no contest"),
    ] {
        camp.copy("copy/contest.sqlite", DATABASE);
        camp.database().execute_batch(change).unwrap();
        assert_refused(&camp, &camp.bytes(DATABASE), cause);
    }
    assert_eq!(camp.playpen.run("contest restore copy camp").code, 0);
    camp.start();
    assert_eq!(camp.standings(), ["1 bravo 10", "2 alpha 0"]);
}

#[test]
fn a_log_may_be_cut_short_by_a_crash_but_not_be_flawed_in_the_middle() {
    let mut camp = Camp::new();
    camp.walk("bravo");
    let middle = camp.bytes(LOG).len();
    for _ in 0..3 {
        camp.walk("alpha");
    }
    camp.kill();
    let log = camp.bytes(LOG);
    let mut flawed = log.clone();
    flawed[middle - 1] ^= 1;
    camp.playpen.write(LOG, flawed);
    let refusal = "error: camp/contest.sqlite is damaged: its log cannot be read to the end\n";
    assert!(camp.refusal().starts_with(refusal));
    camp.playpen.write(LOG, &log[..log.len() - 100]);
    camp.start();
    assert_eq!(camp.standings(), ["1 bravo 10", "2 alpha 10"]);
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let camp = Camp::with("alpha", PROBLEMS);
    camp.database().pragma_update(None, "user_version", 4).unwrap();
    let before = camp.files("camp");
    assert_eq!(
        camp.refusal(),
        "error: camp/contest.sqlite is from a newer Eralk: its schema is version 4, and this one \
         knows 3\nhelp: update Eralk; the database was not changed\n"
    );
    assert!(camp.files("camp") == before);
}
