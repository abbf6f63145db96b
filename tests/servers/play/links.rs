//! No name, link or pipe leads a request out of the folder, or hangs it.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use super::{Desk, PROGRAM, Tab, results};
use crate::playpen::CORRIDOR;

fn make_pipe(desk: &Desk, name: &str) {
    let path = desk.folder.path(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

#[test]
fn no_name_or_link_reaches_a_file_outside_inputs_and_outputs() {
    let desk = Desk::with_program("NOP");
    let path = |name| desk.folder.path(name);
    desk.folder.write("secret.in", CORRIDOR);
    desk.folder.write("secret.out", "private");
    symlink(path("secret.in"), path("Inputs/link.in")).unwrap();
    symlink(path("secret.out"), path("Outputs/link.out")).unwrap();
    symlink(path("absent"), path("Outputs/dangling.out")).unwrap();
    symlink(path("absent"), path("Inputs/dangling.in")).unwrap();
    make_pipe(&desk, "Inputs/pipe.in");
    make_pipe(&desk, "Outputs/pipe.out");
    let playground = desk.start();
    playground.get("api/puzzles").json();

    let names = [
        ("dangling", 403),
        ("link", 403),
        ("pipe", 403),
        ("..%2Fsecret", 422),
        ("..%5Csecret", 422),
    ];
    for (name, status) in names {
        let save = "PUT program?base=x&writer=w&serial=1&origin=edit";
        for route in ["GET maze", "PUT maze", "GET program", save] {
            let line = route.replacen(' ', &format!(" api/puzzles/{name}/"), 1);
            assert_eq!(playground.request(&line).body(CORRIDOR).send().status, status, "{line}");
        }
    }
    assert_eq!(playground.get("api/puzzles/link/history").text(), "[]");
    assert_eq!(playground.get("api/puzzles/..%2F..%2FOutputs/history").status, 422);
    assert_eq!(desk.folder.read("secret.out"), "private");
    assert!(!path("absent").exists());
}

#[test]
fn nothing_in_the_playgrounds_own_folder_is_followed() {
    let own_entries = [
        ".eralk",
        ".eralk/lock",
        ".eralk/history",
        ".eralk/history/a",
        ".eralk/history/a/index.json",
        ".eralk/replaced-v1/a",
    ];
    for entry in own_entries {
        for is_pipe in [false, true] {
            let desk = Desk::with_program("NOP");
            let outside = desk.home.path("outside");
            fs::create_dir(&outside).unwrap();
            if is_pipe {
                make_pipe(&desk, entry);
            } else {
                fs::create_dir_all(desk.folder.path(entry).parent().unwrap()).unwrap();
                symlink(&outside, desk.folder.path(entry)).unwrap();
            }
            let playground = desk.start();
            let reply = Tab::open(&playground, "tab").request(&playground, "DROP", "edit").send();
            assert_eq!(reply.status, 403, "{entry}");
            assert!(reply.text().contains(&format!("{entry} is not a plain")), "{}", reply.text());
            assert_eq!(desk.program(), "NOP");
            assert_eq!(outside.read_dir().unwrap().count(), 0);
        }
    }
}

#[test]
fn a_link_among_the_versions_is_not_one() {
    let desk = Desk::with_program("NOP");
    let playground = desk.start();
    let id = Tab::open(&playground, "tab").base;
    Tab::open(&playground, "tab").save(&playground, "DROP");
    desk.home.write("private", "private");
    let text = desk.folder.path(&format!(".eralk/history/a/{id}.out"));
    fs::remove_file(&text).unwrap();
    symlink(desk.home.path("private"), text).unwrap();
    assert_eq!(playground.get(&format!("api/puzzles/a/history/{id}")).status, 404);
}

#[test]
fn a_link_within_outputs_stays_a_link() {
    let desk = Desk::with_program("NOP");
    fs::rename(desk.folder.path(PROGRAM), desk.folder.path("Outputs/best.out")).unwrap();
    symlink("best.out", desk.folder.path(PROGRAM)).unwrap();
    let playground = desk.start();
    Tab::open(&playground, "tab").save(&playground, "DROP");
    assert!(desk.folder.path(PROGRAM).is_symlink());
    assert_eq!(desk.folder.read("Outputs/best.out"), "DROP");
}

#[test]
fn results_do_not_go_through_a_link() {
    let desk = Desk::with_program("NOP");
    desk.home.write("private", "");
    symlink(desk.home.path("private"), desk.folder.path("results.csv")).unwrap();
    assert_eq!(results::send(&desk.start(), "1", "Ada").status, 403);
    assert_eq!(desk.home.read("private"), "");
}
