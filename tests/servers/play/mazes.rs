//! Reading and saving an instance.

use serde_json::Value;

use super::{Desk, native};
use crate::playpen::CORRIDOR;

#[test]
fn a_maze_is_sent_as_it_is_whatever_its_name() {
    let desk = Desk::with_program("");
    let bytes = b"\xff\xfenot valid\r\n";
    desk.folder.write("Inputs/100% #ž&.in", bytes);
    let playground = desk.start();
    let reply = playground.get("api/puzzles/100%25%20%23%C5%BE%26/maze");
    assert_eq!(reply.body, bytes);
    let listed = &playground.get("api/puzzles").json()["puzzles"][0];
    assert_eq!(
        [&listed["name"], &listed["maze_version"]],
        ["100% #ž&", reply.header("eralk-version")]
    );
}

#[test]
fn a_maze_replaces_only_the_version_that_it_names() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let put = |query: &str, text: &str| {
        playground.request(&format!("PUT api/puzzles/b/maze{query}")).body(text).send()
    };
    let base = || format!("?base={}", playground.get("api/puzzles/b/maze").header("eralk-version"));
    let drawn = CORRIDOR.replace("II", "I");
    assert_eq!(put("", CORRIDOR).json(), Value::Null);
    assert_eq!(put("", CORRIDOR).json(), Value::Null);
    put("", &drawn).assert_refused(
        409,
        &native("Inputs/b.in is another maze; choose a new name to keep both"),
    );

    let stale = base();
    desk.folder.write("Inputs/b.in", CORRIDOR.replace("II", "III"));
    let changed =
        "Inputs/b.in was changed by another program meanwhile; choose a new name to keep both";
    put(&stale, &drawn).assert_refused(409, &native(changed));

    let fresh = base();
    put(&fresh, &drawn).json();
    put(&fresh, &drawn).json();
    assert_eq!(desk.folder.read("Inputs/b.in"), drawn);
}

#[test]
fn only_a_valid_maze_with_a_portable_name_is_saved() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let put = |name: &str, text: &str| {
        playground.request(&format!("PUT api/puzzles/{name}/maze")).body(text).send()
    };
    put("b", "nonsense").assert_refused(422, "`nonsense` is not a problem class");
    for name in ["con", "a%3Fb", "%20"] {
        assert_eq!(put(name, CORRIDOR).status, 422, "{name}");
    }
    assert_eq!(desk.folder.path("Inputs").read_dir().unwrap().count(), 1);
}

#[test]
fn an_empty_folder_is_left_empty_until_puzzles_are_asked_for() {
    let desk = Desk { folder: crate::playpen::Playpen::new(), ..Desk::with_program("") };
    let playground = desk.start();
    let count = || playground.get("api/puzzles").json()["puzzles"].as_array().unwrap().len();
    assert_eq!(count(), 0);
    assert_eq!(desk.folder.path("").read_dir().unwrap().count(), 0);
    playground.request("POST api/setup").send().json();
    assert!(count() > 0);
}
