//! A course, made live for a class.

use serde_json::json;

use super::camp::Camp;
use crate::harness::eventually;

const RIGHT: &str = "spiral\n3 5\n# # # # #\n# S . E #\n# # # # #\n";
const COURSE: &str = "title = 'Roboti'
[[chapter]]
[[chapter.puzzle]]
name = 'roh'
hints = ['Otoč se']
[[chapter.puzzle]]
name = 'both'
cases = ['left', 'right']
";

fn teachers_folder() -> Camp {
    let camp = Camp::empty();
    camp.playpen.write("mine/course.toml", COURSE);
    for name in ["roh", "right", "extra"] {
        camp.playpen.write(&format!("mine/Inputs/{name}.in"), RIGHT);
    }
    camp.playpen.write("mine/Inputs/left.in", RIGHT.replace("S . E", "E . S"));
    camp.playpen.write("mine/Outputs/roh.out", "TURN_RIGHT MOVE_TO_END");
    camp
}

fn lesson() -> Camp {
    let mut camp = teachers_folder();
    camp.init("ada --from mine");
    std::fs::remove_dir_all(camp.playpen.path("mine")).unwrap();
    camp.started()
}

#[test]
fn pupils_get_the_course_and_no_scoreboard_or_program() {
    let camp = lesson();
    let course = camp.get("ada", "course");
    assert_eq!(course["course"]["chapters"][0]["puzzles"][0]["hints"], json!(["Otoč se"]));
    assert_eq!(course["course"]["chapters"][1]["puzzles"][0]["name"], "extra");
    assert_eq!(camp.get("ada", "contest")["title"], "Roboti");
    assert_eq!(["", "ada"].map(|who| camp.call(who, "GET scoreboard").status), [401, 403]);
    assert_eq!(camp.call("", "GET course").status, 401);
    assert_eq!(camp.playpen.list("camp/course"), ["Inputs", "course.toml"]);
    if cfg!(feature = "solver") {
        eventually("par is known", || {
            camp.get("ada", "course")["puzzles"][0]["par"]["commands"] == 2
        });
    }
    camp.set("course = 'course'\nstart = 2999-01-01 00:00:00");
    assert_eq!(camp.call("ada", "GET course").status, 403);
}

#[test]
fn saving_a_working_program_scores_and_a_task_needs_all_its_cases() {
    let camp = lesson();
    let save = |name, serial, text: &str| {
        camp.input("ada", name);
        camp.save("ada", name, ("w", serial, ""), text).json();
        camp.get("organiser", "grid")["board"]["teams"][0]["points"].clone()
    };
    assert_eq!(save("roh", 1, "TURN_RIGHT"), 0);
    assert_eq!(save("roh", 2, "TURN_RIGHT MOVE_TO_END"), 1);
    assert_eq!(save("roh", 3, "NOP"), 1);
    let draft = &camp.list("ada", "drafts")[0];
    assert_eq!((&draft["progress"], &draft["best"][1]), (&json!("failing"), &json!(2)));
    assert_eq!(save("right", 1, "TURN_RIGHT MOVE_TO_END"), 1);
    assert_eq!(save("left", 1, "TURN_LEFT MOVE_TO_END"), 2);
}

#[test]
fn it_follows_its_course_and_is_restored_whole() {
    let mut camp = lesson();
    assert_eq!(camp.playpen.run("contest backup camp copy").code, 0);
    camp.playpen.write("camp/course/course.toml", COURSE.replace("Roboti", "Druhá"));
    eventually("the title changes", || camp.get("", "contest")["title"] == "Druhá");
    camp.kill();
    assert_eq!(camp.playpen.run("contest restore copy camp").code, 0);
    for (folder, title) in [("camp", "Roboti"), ("camp/set-aside-1", "Druhá")] {
        camp.serve(folder);
        assert_eq!(camp.get("", "contest")["title"], title);
        assert!(camp.get("organiser", "contest")["mistake"].is_null());
    }
}

#[test]
fn teams_are_listed_as_people_type_them() {
    for list in ["Red Foxes,owls", "Red  Foxes; owls;", "Red\u{a0}Foxes\r\nowls\r\n"] {
        let playpen = Camp::empty().playpen;
        let made = playpen.run_args(&["contest", "init", "camp", "--json", "--teams", list], "");
        let made = made.json();
        let names: Vec<_> = made["teams"].as_object().unwrap().keys().collect();
        assert_eq!(names, ["Red Foxes", "owls"]);
    }
    let twins = ["contest", "init", "camp", "--teams", "Red Foxes,Red  Foxes"];
    Camp::empty().playpen.run_args(&twins, "").assert_refused("already");
}

#[test]
fn a_class_list_is_read_as_people_save_it() {
    let plain = "Žofie Malá\nJo Ng\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let lists: [&[u8]; 9] = [
        "Class 7b\nAutumn term\nForename,Surname\nŽofie,Malá\nJo,Ng\n".as_bytes(),
        "Name,Note\nŽofie Malá,late; again\nJo Ng,\n".as_bytes(),
        "Žofie, Malá\nJo, Ng\n".as_bytes(),
        plain.as_bytes(),
        &utf16,
        "\u{feff}\r\n Žofie  Malá \r\n\r\nJo Ng".as_bytes(),
        "1;Žofie;Malá;z@example.org\n2;Jo;Ng;\n".as_bytes(),
        "sep=,\nClass,First name,\"Surname\"\n7b,Žofie,Malá\n7b,Jo,Ng\n,,\n".as_bytes(),
        "Name\tNote\nŽofie Malá\tlate, again\nJo Ng\n".as_bytes(),
    ];
    for list in lists {
        let camp = Camp::empty();
        camp.playpen.write("class.csv", list);
        let made = camp.playpen.run("contest init camp --class class.csv --json").json();
        assert_eq!(
            made["teams"].as_object().unwrap().keys().collect::<Vec<_>>(),
            ["Jo Ng", "Žofie Malá"]
        );
    }
    let refused: [(&[u8], &str); 4] = [
        (b"Pupil 1\nPupil 1", "named \"Pupil 1\" already"),
        (b"Jo\n\x8eofie", "class.csv:2"),
        (b"Jo\nJO", "named \"JO\" already"),
        (b"\n", "has no names"),
    ];
    for (list, cause) in refused {
        let camp = Camp::empty();
        camp.playpen.write("class.csv", list);
        camp.playpen.run("contest init camp --class class.csv").assert_refused(cause);
    }
}
