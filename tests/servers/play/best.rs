//! The shortest working program stays at hand while its author tries for a shorter one.

use eralk_engine::fingerprint;
use serde_json::{Value, json};

use super::{Desk, PROGRAM, Playground, Tab};
use crate::playpen::{CORRIDOR, SOLUTION};

fn best(playground: &Playground) -> Value {
    playground.get("api/puzzles").json()["puzzles"][0]["best"].clone()
}

fn entry(text: &str, commands: u64) -> Value {
    json!({ "id": fingerprint(text.as_bytes()), "commands": commands })
}

#[test]
fn the_best_may_be_saved_set_aside_or_written_from_outside() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let mut tab = Tab::open(&playground, "tab");
    let mut stale = Tab::open(&playground, "stale");
    assert_eq!(best(&playground), Value::Null);

    let [longest, longer] = ["nop nop ", "nop "].map(|idle| format!("{idle}{SOLUTION}"));
    tab.save(&playground, &longest);
    tab.save(&playground, "turnright");
    assert_eq!(best(&playground), entry(&longest, 9));
    assert!(!stale.try_save(&playground, &longer));
    assert_eq!(best(&playground), entry(&longer, 8));
    desk.folder.write(PROGRAM, SOLUTION);
    assert_eq!(best(&playground), entry(SOLUTION, 7));

    desk.folder.write(PROGRAM, "nop");
    drop(playground);
    assert_eq!(best(&desk.start()), entry(SOLUTION, 7));
}

#[test]
fn the_best_is_for_the_maze_as_it_is_now() {
    let desk = Desk::with_program(SOLUTION);
    let playground = desk.start();
    desk.folder.write("Inputs/a.in", CORRIDOR.replace("II", "III"));
    assert_eq!(best(&playground), Value::Null);
    desk.folder.write("Inputs/a.in", CORRIDOR.replace("II", "I"));
    assert_eq!(best(&playground), entry(SOLUTION, 7));
    Tab::open(&playground, "tab").save(&playground, "nop");
    desk.folder.write("Inputs/a.in", CORRIDOR.replace("II", "I").replace('\n', "\r\n"));
    assert_eq!(best(&playground), entry(SOLUTION, 7));
}

#[test]
fn hundreds_of_later_tries_do_not_push_the_best_out() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let mut tab = Tab::open(&playground, "tab");
    tab.save(&playground, SOLUTION);
    for number in 0..110 {
        Tab::open(&playground, &format!("tab{number}")).save(&playground, &format!("nop {number}"));
    }
    let history = playground.history();
    assert_eq!(history[0], format!("edit: {SOLUTION}"));
    assert_ne!(history[1], "edit: nop 0");
}
