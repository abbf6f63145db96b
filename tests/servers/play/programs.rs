//! Reading and saving a program.

use std::fs;

use eralk_engine::fingerprint;
use serde_json::json;

use super::{Desk, PROGRAM, Tab, native};
use crate::playpen::{CORRIDOR, SOLUTION};

#[test]
fn the_listing_follows_saves_and_other_programs() {
    let desk = Desk::with_program("");
    fs::remove_dir_all(desk.folder.path("Outputs")).unwrap();
    desk.folder.write("Inputs/bad.in", "nonsense");
    desk.folder.write("Inputs/deeper/b.in", CORRIDOR);
    let playground = desk.start();
    let puzzle = |index: usize| playground.get("api/puzzles").json()["puzzles"][index].clone();
    assert_eq!([&puzzle(0)["progress"], &puzzle(1)["progress"]], ["untried", "broken"]);
    let listing = playground.get("api/puzzles").json();
    assert_eq!(listing["has_solver"], cfg!(feature = "solver"));
    assert!(listing["skipped"][0]["path"].as_str().unwrap().starts_with("Inputs/deeper"));
    let real_path = desk.folder.path("").canonicalize().unwrap();
    assert_eq!(listing["folder_id"], fingerprint(real_path.as_os_str().as_encoded_bytes()));

    let mut tab = Tab::open(&playground, "tab");
    for text in ["NOP", "NOP NOP"] {
        let saved = tab.request(&playground, text, "edit").send().json();
        let stamp = puzzle(0)["program_stamp"].clone();
        let version = fingerprint(text.as_bytes());
        assert_eq!(saved, json!({ "kind": "saved", "version": version, "stamp": stamp }));
    }
    assert_eq!(puzzle(0)["progress"], "failing");
    desk.folder.write(PROGRAM, SOLUTION);
    assert_eq!([&puzzle(0)["progress"], &puzzle(0)["commands"]], [&json!("solved"), &json!(7)]);
}

#[test]
fn a_program_in_any_encoding_is_sent_as_utf8_and_kept_as_it_was() {
    let desk = Desk::with_program("");
    let utf16: Vec<u8> = "\u{feff}NOP ž\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.folder.write(PROGRAM, &utf16);
    let playground = desk.start();
    let reply = playground.get("api/puzzles/a/program");
    let id = fingerprint(&utf16);
    assert_eq!((&*reply.text(), reply.header("eralk-version")), ("NOP ž\r\n", &*id));
    Tab::open(&playground, "tab").save(&playground, "DROP");
    assert_eq!(playground.history(), ["outside: NOP ž\r\n", "edit: DROP"]);
    assert_eq!(fs::read(desk.folder.path(&format!(".eralk/history/a/{id}.out"))).unwrap(), utf16);
}

#[test]
fn a_program_is_saved_into_the_file_that_it_came_from() {
    let desk = Desk::with_program("NOP");
    fs::rename(desk.folder.path(PROGRAM), desk.folder.path("Outputs/a.out.txt")).unwrap();
    let playground = desk.start();
    Tab::open(&playground, "tab").save(&playground, "DROP");
    assert_eq!(desk.folder.read("Outputs/a.out.txt"), "DROP");
    assert_eq!(desk.folder.path("Outputs").read_dir().unwrap().count(), 1);
}

#[test]
fn when_both_sides_changed_the_file_stays_and_the_pages_text_is_set_aside() {
    let desk = Desk::with_program("NOP");
    let playground = desk.start();
    let mut tab = Tab::open(&playground, "tab");
    desk.folder.write(PROGRAM, "DROP");
    let reply = tab.request(&playground, "NOP COLLECT", "edit").send().json();
    assert_eq!(reply, json!({ "kind": "conflict" }));
    assert_eq!(desk.program(), "DROP");
    assert_eq!(playground.history(), ["outside: NOP", "outside: DROP", "set_aside: NOP COLLECT"]);

    let mut tab = Tab::open(&playground, "again");
    tab.request(&playground, "NOP COLLECT", "restored").send().json();
    assert_eq!(desk.program(), "NOP COLLECT");
    assert_eq!(playground.history(), ["outside: NOP", "outside: DROP", "restored: NOP COLLECT"]);
}

#[test]
fn a_lost_reply_is_no_conflict_even_after_a_restart() {
    let desk = Desk::with_program("NOP");
    let playground = desk.start();
    let mut tab = Tab::open(&playground, "tab");
    tab.request(&playground, "one", "edit").send();
    drop(playground);
    tab.save(&desk.start(), "two");
    assert_eq!(desk.program(), "two");
}

#[test]
fn a_delayed_save_undoes_nothing() {
    let desk = Desk::with_program("NOP");
    let playground = desk.start();
    let mut tab = Tab::open(&playground, "tab");
    tab.save(&playground, "one");
    let delayed = tab.request(&playground, "two", "edit");
    tab.save(&playground, "one");
    assert_eq!(delayed.send().json()["version"], tab.base);
    assert_eq!(desk.program(), "one");
}

#[test]
fn two_playgrounds_never_both_save_over_one_text() {
    let desk = Desk::with_program("NOP");
    let playgrounds = [desk.start(), desk.start()];
    for round in 0..10 {
        let tabs: Vec<Tab> =
            (0..4).map(|tab| Tab::open(&playgrounds[0], &format!("{round}-{tab}"))).collect();
        let saved: Vec<String> = std::thread::scope(|scope| {
            let save = |(mut tab, playground): (Tab, _)| {
                let text = tab.writer.clone();
                scope.spawn(move || tab.try_save(playground, &text).then_some(text))
            };
            let saves: Vec<_> =
                tabs.into_iter().zip(playgrounds.iter().cycle()).map(save).collect();
            saves.into_iter().filter_map(|save| save.join().unwrap()).collect()
        });
        assert_eq!(saved, [desk.program()]);
    }
    assert_eq!(playgrounds[1].versions().len(), 1 + 10 * 4);
}

#[test]
fn a_read_only_program_is_left_alone_and_the_edit_is_kept() {
    let desk = Desk::with_program("NOP");
    let mut permissions = desk.folder.path(PROGRAM).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.folder.path(PROGRAM), permissions).unwrap();
    let playground = desk.start();
    let reply = Tab::open(&playground, "tab").request(&playground, "DROP", "edit").send();
    reply.assert_refused(422, &native("Outputs/a.out is read-only, so it was left alone"));
    assert_eq!(desk.program(), "NOP");
    assert_eq!(playground.history(), ["outside: NOP", "set_aside: DROP"]);
}

/// A file in the way stops root too, as no mode would.
#[test]
fn a_folder_that_can_keep_no_history_is_played_but_never_saved_to() {
    let desk = Desk::with_program(SOLUTION);
    desk.folder.write(".eralk", "");
    let playground = desk.start();
    assert_eq!(playground.get("api/puzzles").json()["puzzles"][0]["progress"], "solved");
    assert_eq!(playground.get("api/puzzles/a/program").text(), SOLUTION);
    let reply = Tab::open(&playground, "tab").request(&playground, "DROP", "edit").send();
    reply.assert_refused(403, ".eralk is not a plain folder");
    assert_eq!(desk.program(), SOLUTION);
}

#[test]
fn a_program_too_long_for_the_editor_is_neither_sent_nor_replaced() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let mut tab = Tab::open(&playground, "tab");
    let length = (64 << 20) + 1;
    fs::File::create(desk.folder.path(PROGRAM)).unwrap().set_len(length).unwrap();
    let message = native(
        "Outputs/a.out is over 64 MiB, too long for the editor; `eralk test` takes any size",
    );
    playground.get("api/puzzles/a/program").assert_refused(413, &message);
    tab.request(&playground, "NOP", "edit").send().assert_refused(413, &message);
    assert_eq!(desk.folder.path(PROGRAM).metadata().unwrap().len(), length);
}

#[test]
fn a_save_cannot_pass_for_another_programs_write() {
    let desk = Desk::with_program("NOP");
    let playground = desk.start();
    let reply = Tab::open(&playground, "tab").request(&playground, "DROP", "outside").send();
    reply.assert_refused(422, "a save's origin is edit or restored");
}
