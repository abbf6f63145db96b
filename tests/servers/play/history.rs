//! Whatever replaces a text, the old one is in the history.

use std::fs;
use std::io::Write;

use super::{Desk, PROGRAM, Tab};
use crate::harness::eventually;

const INDEX: &str = ".eralk/history/a/index.json";

#[test]
fn a_hand_made_program_outlasts_a_solver_and_one_that_crashes() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    Tab::open(&playground, "tab").save(&playground, "TURN_LEFT NOP");
    desk.folder.write(PROGRAM, "");
    assert_eq!(playground.history(), ["edit: TURN_LEFT NOP"]);
    desk.folder.write(PROGRAM, "DROP");
    assert_eq!(playground.history(), ["edit: TURN_LEFT NOP", "outside: DROP"]);
    let first = &playground.versions()[0];
    assert_eq!([&first["bytes"], &first["commands"], &first["serial"]], [13, 2, 1]);
    playground
        .get("api/puzzles/a/history/..%2Findex")
        .assert_refused(404, "there is no such version");
}

#[test]
fn texts_are_kept_with_no_tab_open_and_from_while_it_was_stopped() {
    let desk = Desk::with_program("first");
    let playground = desk.start();
    eventually("the first is kept", || desk.has_kept("first"));
    desk.folder.write(PROGRAM, "the second");
    eventually("the second is kept", || desk.has_kept("the second"));
    drop(playground);
    desk.folder.write(PROGRAM, "third");
    let playground = desk.start();
    eventually("the third is kept", || desk.has_kept("third"));
    assert_eq!(playground.history(), ["outside: first", "outside: the second", "outside: third"]);
}

#[test]
#[cfg(feature = "solver")]
fn solving_by_force_keeps_the_old_program() {
    let desk = Desk::with_program("mine");
    let said = desk.folder.run("solve a --force").stderr;
    assert!(
        said.ends_with("the old program is in the puzzle's history, in `eralk play`\n"),
        "{said}"
    );
    let solution = desk.program();
    assert_eq!(desk.start().history(), ["outside: mine".into(), format!("outside: {solution}")]);
}

#[test]
fn a_solvers_growing_output_leaves_only_its_start_and_its_end() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let mut solver = fs::File::create(desk.folder.path(PROGRAM)).unwrap();
    for _ in 0..10 {
        solver.write_all(b"NOP\n").unwrap();
        playground.get("api/puzzles");
    }
    let whole = format!("outside: {}", "NOP\n".repeat(10));
    assert_eq!(playground.history(), ["outside: NOP\n", &whole]);
}

#[test]
fn the_disk_holds_a_bounded_number_of_files_and_still_the_hand_made_program() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let mut tab = Tab::open(&playground, "tab");
    for step in 0..140 {
        tab.save(&playground, &format!("step {step}"));
    }
    for run in 0..60 {
        desk.folder.write(PROGRAM, format!("run {run}."));
        playground.get("api/puzzles/a/program");
    }
    let history = playground.history();
    assert_eq!(history.len(), 100 + 1 + 50 + 2);
    assert_eq!(history[100], "edit: step 139");
    let count = |folder| desk.folder.path(folder).read_dir().unwrap().count();
    assert_eq!(count(".eralk/history/a"), history.len() + 1);
    assert!(count(".eralk/replaced-v1/a") <= 64);
}

#[test]
fn a_damaged_index_blocks_no_save_and_loses_no_text() {
    let escape = r#"{"format":1,"versions":[{"id":"../../../Outputs/a","at":0,"bytes":999999999,
        "commands":0,"origin":"edit","writer":"","serial":0}]}"#;
    for damage in
        ["", "{\"format\":1,\"versions\":[{\"id", "{\"format\":9,\"versions\":[]}", escape]
    {
        let desk = Desk::with_program("first");
        let playground = desk.start();
        let mut tab = Tab::open(&playground, "tab");
        tab.save(&playground, "second");
        desk.folder.write(INDEX, damage);
        tab.save(&playground, "third");
        let history = playground.history();
        let mut texts: Vec<_> = history.iter().filter_map(|it| it.split(' ').nth(1)).collect();
        texts.sort();
        assert_eq!(texts, ["first", "second", "third"]);
        assert_eq!(desk.program(), "third");
    }
}

#[test]
fn recovered_texts_that_do_not_fit_are_moved_and_not_deleted() {
    let desk = Desk::with_program("NOP");
    for text in (0..120).map(|step| format!("step {step:03}")) {
        let id = eralk_engine::fingerprint(text.as_bytes());
        desk.folder.write(&format!(".eralk/history/a/{id}.out"), text);
    }
    let listed = desk.start().versions().len();
    let moved = desk.folder.path(".eralk/history/a/recovered").read_dir().unwrap().count();
    assert_eq!(listed + moved, 120 + 1);
}
