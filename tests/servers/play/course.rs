//! Reading and saving `course.toml`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Desk, Playground};
use crate::harness::Reply;

const FILE: &str = "# Mine.\r\ntitle = 'Old' # stays\r\n";
const CHANGED: &str =
    "course.toml was changed by another program or tab meanwhile, so nothing was saved";

fn titled(title: &str) -> Value {
    json!({ "title": title, "show_solutions": false, "chapters": [] })
}

fn version(playground: &Playground) -> String {
    playground.get("api/puzzles").json()["course_version"].as_str().unwrap().to_owned()
}

fn put(playground: &Playground, base: &str, course: &Value) -> Reply {
    playground.request(&format!("PUT api/course?base={base}")).json(course).send()
}

#[test]
fn a_course_is_made_once_and_replaces_only_the_version_that_it_names() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    assert_eq!(playground.get("api/course").json(), Value::Null);
    assert_eq!(version(&playground), "");

    let first = put(&playground, "", &titled("A")).json();
    assert_eq!(first, version(&playground));
    assert_eq!(put(&playground, "", &titled("A")).json(), first, "its reply was lost");
    put(&playground, "", &titled("B")).assert_refused(409, CHANGED);

    desk.folder.write("course.toml", FILE);
    put(&playground, first.as_str().unwrap(), &titled("B")).assert_refused(409, CHANGED);
    let reply = playground.get("api/course");
    assert_eq!(reply.json(), titled("Old"));
    put(&playground, reply.header("eralk-version"), &titled("B")).json();
    assert_eq!(desk.folder.read("course.toml"), FILE.replace("'Old'", "\"B\""));
}

#[test]
fn of_two_playgrounds_that_save_at_once_one_is_refused() {
    let desk = Desk::with_program("");
    desk.folder.write("course.toml", FILE);
    let playgrounds = [(desk.start(), "A"), (desk.start(), "B")];
    let base = &version(&playgrounds[0].0);
    let mut statuses = std::thread::scope(|scope| {
        let saves = playgrounds.each_ref().map(|(playground, title)| {
            scope.spawn(move || put(playground, base, &titled(title)).status)
        });
        saves.map(|save| save.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [200, 409]);
}

#[test]
fn a_file_with_a_mistake_is_shown_with_its_line_and_never_overwritten() {
    let desk = Desk::with_program("");
    desk.folder.write("course.toml", "\ntitel = 'a'\n");
    let playground = desk.start();
    let reply = playground.get("api/course");
    reply.assert_refused(422, "a course has no `titel`");
    assert!(reply.text().contains("error: course.toml:2:1: "), "{}", reply.text());
    put(&playground, &version(&playground), &titled("A"))
        .assert_refused(422, "a course has no `titel`");
    assert_eq!(desk.folder.read("course.toml"), "\ntitel = 'a'\n");
}

#[test]
fn a_course_from_notepad_names_puzzles_from_macos_as_the_listing_does() {
    let desk = Desk::with_program("");
    desk.folder.write("Inputs/e\u{301}.in", crate::playpen::CORRIDOR);
    let text = "\u{feff}[[chapter]]\n[[chapter.puzzle]]\nname = 'é'\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.folder.write("Course.toml.txt", utf16);
    let playground = desk.start();
    let mut course = playground.get("api/course").json();
    let listed = &playground.get("api/puzzles").json()["puzzles"][1]["name"];
    assert_eq!(course["chapters"][0]["puzzles"][0]["name"], *listed);

    course["chapters"][0]["puzzles"][0]["title"] = "T".into();
    put(&playground, &version(&playground), &course).json();
    assert_eq!(desk.folder.read("Course.toml.txt"), format!("{text}title = \"T\"\n"));
}

#[test]
fn no_listing_shows_a_folder_half_set_up() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let puzzles = || playground.get("api/puzzles").json()["puzzles"].as_array().unwrap().len();
    let mut seen = BTreeSet::from([puzzles()]);
    std::thread::scope(|scope| {
        let setting_up = scope.spawn(|| playground.request("POST api/setup").send().json());
        while !setting_up.is_finished() {
            seen.insert(puzzles());
        }
    });
    seen.insert(puzzles());
    assert_eq!(seen.len(), 2, "{seen:?}");
}
