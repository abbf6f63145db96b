//! A solver whose shell opened the program's file before a page saved over it.

use std::fs::{self, File};
use std::io::Write;
use std::time::{Duration, SystemTime};

use super::{Desk, PROGRAM, Tab};
use crate::harness::eventually;

/// As `>` does.
fn redirect(desk: &Desk) -> File {
    File::create(desk.folder.path(PROGRAM)).unwrap()
}

#[test]
fn the_output_comes_back_and_the_pages_text_is_in_the_history() {
    let desk = Desk::with_program("old");
    let playground = desk.start();
    let mut tab = Tab::open(&playground, "tab");
    tab.save(&playground, "");
    let mut solver = redirect(&desk);
    tab.save(&playground, "NOP");
    assert_eq!(desk.program(), "NOP");

    solver.write_all(b"solved").unwrap();
    drop(solver);
    eventually("the output is back", || desk.program() == "solved");
    assert!(!tab.try_save(&playground, "NOP NOP"));
    let expected = ["outside: old", "edit: ", "edit: NOP", "outside: solved", "set_aside: NOP NOP"];
    assert_eq!(playground.history(), expected);
}

#[test]
#[cfg(all(unix, feature = "solver"))]
fn a_real_shell_and_solver_fare_the_same() {
    use std::process::{Command, Stdio};

    let desk = Desk::with_program("old");
    let playground = desk.start();
    let mut shell = Command::new("sh")
        .args(["-c", "(read go; \"$0\" solve a --stdout) > Outputs/a.out", crate::playpen::ERALK])
        .current_dir(desk.folder.path(""))
        .stdin(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    eventually("the shell has the file", || desk.program().is_empty());
    Tab::open(&playground, "tab").save(&playground, "NOP");
    assert!(shell.wait().unwrap().success());
    let solution = desk.folder.run("solve a --stdout").stdout;
    eventually("the output is back", || desk.program() == solution);
}

#[test]
fn an_appending_writer_outlasts_more_saves_than_files_are_kept() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let mut tab = Tab::open(&playground, "tab");
    tab.save(&playground, "start");
    let mut solver = File::options().append(true).open(desk.folder.path(PROGRAM)).unwrap();
    for step in 0..80 {
        tab.save(&playground, &format!("step {step}"));
    }
    solver.write_all(b" and the rest").unwrap();
    eventually("the output is back", || desk.program() == "start and the rest");
    assert!(playground.history().contains(&"edit: step 79".into()));
}

#[test]
fn a_slow_writer_loses_nothing_to_saves_between_its_lines() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let mut solver = redirect(&desk);
    for line in 1..=4 {
        Tab::open(&playground, &format!("tab{line}")).save(&playground, &format!("mine {line}"));
        solver.write_all(b"NOP\n").unwrap();
        assert_eq!(playground.get("api/puzzles/a/program").text(), "NOP\n".repeat(line));
    }
    assert_eq!(desk.program(), "NOP\n".repeat(4));
    assert!((1..=4).all(|line| desk.has_kept(&format!("mine {line}"))));
}

#[test]
fn output_printed_while_the_playground_was_stopped_comes_back() {
    for is_deleted in [false, true] {
        let desk = Desk::with_program("");
        let mut solver = redirect(&desk);
        let playground = desk.start();
        Tab::open(&playground, "tab").save(&playground, "NOP");
        drop(playground);
        solver.write_all(b"solved").unwrap();
        if is_deleted {
            fs::remove_file(desk.folder.path(PROGRAM)).unwrap();
        }
        let playground = desk.start();
        eventually("the output is back", || desk.program() == "solved");
        assert_eq!(playground.history(), ["edit: NOP", "outside: solved"]);
    }
}

#[test]
fn old_output_does_not_replace_what_an_editor_wrote_later() {
    let desk = Desk::with_program("");
    let mut solver = redirect(&desk);
    let playground = desk.start();
    Tab::open(&playground, "tab").save(&playground, "NOP");
    drop(playground);
    solver.write_all(b"solved").unwrap();
    solver.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    desk.folder.write(PROGRAM, "edited");
    assert_eq!(desk.start().history(), ["edit: NOP", "outside: solved", "outside: edited"]);
    assert_eq!(desk.program(), "edited");
}

#[test]
fn copying_the_folder_brings_no_old_text_back() {
    let desk = Desk::with_program("old");
    let playground = desk.start();
    Tab::open(&playground, "tab").save(&playground, "new");
    drop(playground);
    let shelved = desk.folder.path(".eralk/replaced-v1/a").read_dir().unwrap().next().unwrap();
    let shelved = File::options().write(true).open(shelved.unwrap().path()).unwrap();
    shelved.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    assert_eq!(desk.start().history(), ["outside: old", "edit: new"]);
    assert_eq!(desk.program(), "new");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_disk_that_cannot_exchange_or_link_files_fares_the_same() {
    crate::playpen::as_on_exfat(|| {
        a_slow_writer_loses_nothing_to_saves_between_its_lines();
        output_printed_while_the_playground_was_stopped_comes_back();
    });
}
