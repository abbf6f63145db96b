use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::playpen::{CORRIDOR, Playpen, Ran, SOLUTION};

/// Par is 7, so these are the stars for 7, 8 and 9 commands.
const STARS: [u8; 3] = if cfg!(feature = "solver") { [3, 2, 1] } else { [1; 3] };

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn solved() -> Vec<u8> {
    zip_of(&[("Outputs/a.out", SOLUTION)])
}

fn longer(extra: usize) -> String {
    "nop ".repeat(extra) + SOLUTION
}

/// With the puzzles of these names, each a corridor.
fn teacher(names: &[&str]) -> Playpen {
    let pen = Playpen::new();
    names.iter().for_each(|name| pen.write(&format!("Inputs/{name}.in"), CORRIDOR));
    pen
}

/// One field of each row.
fn column(ran: &Ran, field: &str) -> Value {
    let text =
        ran.json().as_array().unwrap().iter().map(|row| row[field].clone()).collect::<Value>();
    serde_json::from_str(&text.to_string().replace("\\\\", "/")).unwrap()
}

/// Each row's verdict, commands and stars for a task.
fn marks(ran: &Ran, task: &str) -> Value {
    let mark =
        |results: &Value| ["verdict", "commands", "stars"].map(|it| results[task][it].clone());
    json!(column(ran, "results").as_array().unwrap().iter().map(mark).collect::<Vec<_>>())
}

#[test]
fn zips_and_folders_are_marked_on_the_teachers_mazes_alone() {
    let pen = teacher(&["a", "kůň"]);
    let easy = CORRIDOR.replace("II", ".");
    pen.write("in/Ada.zip", solved());
    pen.write("in/Bob/robots/Outputs/A.out.txt", longer(1));
    pen.write("in/Bob/robots/Inputs/A.in", "not even a maze");
    let macos = [
        ("Čeněk/Outputs/a.out", &*longer(2)),
        ("Čeněk/Outputs/ku\u{30a}n\u{30c}.out", SOLUTION),
        ("__MACOSX/Čeněk/Outputs/._a.out", "attributes"),
    ];
    pen.write("in/C\u{30c}eněk.ZIP", zip_of(&macos));
    let windows = [("Dan\\Inputs\\a.in", &*easy), ("Dan\\Outputs\\a.out", "turnright movetoend")];
    pen.write("in/Dan.zip", zip_of(&windows));
    pen.write("in/Eva.zip", zip_of(&[("Outputs/a.out", "")]));
    pen.write("in/.DS_Store", "");

    let ran = pen.run("mark in --json");
    assert_eq!(ran.code, 0, "{ran:#?}");
    assert_eq!(column(&ran, "pupil"), json!(["Ada", "Bob", "Čeněk", "Dan", "Eva"]));
    let expected = json!([
        ["success", 7, STARS[0]],
        ["success", 8, STARS[1]],
        ["success", 9, STARS[2]],
        ["fail", 2, 0],
        ["no_program", 0, 0],
    ]);
    assert_eq!(marks(&ran, "a"), expected);
    assert_eq!(marks(&ran, "kůň")[2], expected[0]);
    assert_eq!(ran.stderr.contains("has no solver"), cfg!(not(feature = "solver")));
    assert_eq!(pen.list("in/Bob/robots"), ["Inputs", "Outputs"]);
    assert_eq!(pen.run("mark in/* --from . --json").stdout, ran.stdout);
}

#[test]
fn the_shortest_working_text_of_a_history_counts_whatever_its_index_says() {
    let pen = teacher(&["a"]);
    let files = [
        ("Outputs/a.out", "turnright"),
        (".eralk/history/a/index.json", "damaged"),
        (".eralk/history/a/1.out", &longer(2)),
        (".eralk/history/a/2.out", &longer(1)),
        (".eralk/history/a/3.out", "nop"),
    ];
    pen.write("Ada.zip", zip_of(&files));
    files.iter().for_each(|(path, text)| pen.write(&format!("Bob/{path}"), text));
    let ran = pen.run("mark Ada.zip Bob/ --json");
    assert_eq!(marks(&ran, "a"), json!([["success", 8, STARS[1]], ["success", 8, STARS[1]]]));
    assert_eq!(ran.json()[1]["results"]["a"]["cases"][0]["from_history"], true);
}

#[test]
fn a_solver_task_needs_every_case() {
    let pen = teacher(&["a", "b", "extra"]);
    let course = "[[chapter]]\n[[chapter.puzzle]]\nname = 'both'\ncases = ['a', 'b']\n\
        [[chapter.puzzle]]\nname = 'gone'\n";
    pen.write("course.toml", course);
    pen.write("Ada.zip", solved());
    pen.write("Bob.zip", zip_of(&[("Outputs/a.out", SOLUTION), ("Outputs/b.out", &longer(2))]));
    let ran = pen.run("mark . --json");
    assert_eq!(marks(&ran, "both"), json!([["fail", 7, 0], ["success", 16, STARS[1]]]));
    let tasks: Vec<String> =
        ran.json()[0]["results"].as_object().unwrap().keys().cloned().collect();
    assert_eq!(tasks, ["both", "extra"]);
    let missing = "error: course.toml:6:8: there is no puzzle Inputs/gone.in\n";
    assert!(ran.code == 1 && ran.stderr.starts_with(missing), "{ran:#?}");
}

#[test]
fn work_that_cannot_be_read_is_named_and_stops_nobody_else() {
    let pen = teacher(&["a"]);
    pen.write("in/Ada.zip", solved());
    pen.write("in/Bob.zip", &solved()[..60]);
    pen.write("in/Cyd.zip", "a letter");
    pen.write("in/Dan/essay.txt", "");
    pen.write("in/Eva.rar", "");
    // The size in the last file's header says 3 GiB.
    let mut bomb = zip_of(&[("Outputs/b.out", "nop"), ("Outputs/a.out", SOLUTION)]);
    let header = bomb.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[header + 27] = 0xc0;
    pen.write("in/Fay.zip", bomb);

    let ran = pen.run("mark in --json --csv marks.csv");
    let errors = json!([
        null,
        "this zip is damaged, or is only the beginning of one; download or copy it again",
        "this file is not a zip; choose a file whose name ends in .zip",
        "this folder holds no zip and no play folder",
        null,
    ]);
    assert_eq!((ran.code, column(&ran, "error")), (1, errors));
    let notes = json!([
        "Outputs/a.out is skipped: it is larger than 128 MiB, the limit for a file in a zip",
        "you have no puzzle for 1 program: Outputs/b.out",
    ]);
    assert_eq!(column(&ran, "notes")[4], notes);
    for said in ["Eva.rar is skipped", "Bob.zip: this zip is damaged", "Fay.zip: Outputs/a.out is"]
    {
        assert!(ran.stderr.contains(said), "{ran:#?}");
    }
    assert!(pen.read("marks.csv").contains("\r\nDan,,,,,this folder holds no zip"));
}

#[test]
fn only_a_true_copy_loses_its_row() {
    let pen = teacher(&["a"]);
    for same in ["Ada", "Ada (1)", "Ada - Copy", "Bob", "Cyd", "Team (1)", "Team (2)", "7B/Ada"] {
        pen.write(&format!("in/{same}.zip"), solved());
    }
    pen.write("in/Ada/Outputs/a.out", SOLUTION);
    pen.write("in/Bob (1).zip", zip_of(&[("Outputs/a.out", "nop")]));
    pen.write("in/Cyd/Outputs/a.out", "nop");
    let ran = pen.run("mark in --json");
    let pupils = ["in/7B/Ada.zip", "in/Ada", "Bob", "Bob (1)", "in/Cyd", "in/Cyd.zip"];
    assert_eq!(column(&ran, "pupil"), json!([&pupils[..], &["Team (1)", "Team (2)"]].concat()));
    let notes = column(&ran, "notes");
    assert_eq!(notes[1][2], "in/Ada (1).zip has the same programs, so it has no row");
    assert_eq!(notes[3], json!(["this may be the same pupil as in/Bob.zip; each has a row"]));
}

#[cfg(unix)]
#[test]
fn a_pupils_link_does_not_lead_to_the_teachers_program() {
    let pen = Playpen::with_program(SOLUTION);
    pen.write("Ada/Outputs/.keep", "");
    pen.write("Bob/Inputs/.keep", "");
    std::os::unix::fs::symlink("../../Outputs/a.out", pen.path("Ada/Outputs/a.out")).unwrap();
    std::os::unix::fs::symlink("../Outputs", pen.path("Bob/Outputs")).unwrap();
    let ran = pen.run("mark Ada Bob --json");
    assert_eq!(marks(&ran, "a"), json!([["no_program", 0, 0], ["no_program", 0, 0]]));
    let note = "Outputs is skipped: it is a link or a device, not a plain file";
    assert_eq!(column(&ran, "notes")[1], json!([note]));
}

#[cfg(unix)]
#[test]
fn names_stay_text_and_a_wide_grid_is_cut_into_blocks() {
    let names: Vec<String> = (10..60).map(|number| format!("puzzle_{number}")).collect();
    let pen = teacher(&names.iter().map(String::as_str).collect::<Vec<_>>());
    for name in &names {
        pen.write(&format!("in/=1+1/Outputs/{name}.out"), SOLUTION);
    }
    pen.write("in/\u{1b}[2J.zip", "");
    let mut command = pen.command(&["mark", "in", "--csv", "marks.csv"]);
    let ran = crate::playpen::finish(command.env("CLICOLOR_FORCE", "1").spawn().unwrap());
    assert!(!(ran.stdout + &ran.stderr).contains("\u{1b}[2J"));
    assert!(pen.read("marks.csv").contains("\r\n'=1+1,50,"));

    let table = pen.run("mark in").stdout;
    assert!(table.lines().all(|line| line.chars().count() <= 100), "{table}");
    assert!(names.iter().all(|name| table.matches(name).count() == 1), "{table}");
}

#[test]
fn a_teachers_sheet_is_replaced_only_with_force() {
    let pen = teacher(&["a", "b"]);
    pen.write("Ada.zip", solved());
    pen.write("marks.csv", "her own");
    let refusal = "marks.csv already has other content, so it was left alone";
    pen.run("mark Ada.zip --csv marks.csv").assert_refused(refusal);
    assert_eq!(pen.read("marks.csv"), "her own");
    pen.run("mark Ada.zip --csv marks.csv --force");
    let stars = STARS[0];
    let sheet = format!(
        "\u{feff}pupil,solved,stars,a stars,a commands,b stars,b commands,notes\r\n\
         Ada,1,{stars},{stars},7,,,\r\n"
    );
    assert_eq!(pen.read("marks.csv"), sheet);
    assert_eq!(pen.run("mark Ada.zip --csv -").stdout, sheet);

    pen.run("mark *.7z").assert_refused("error: no file matches *.7z\n");
    pen.run("mark Inputs").assert_refused("error: Inputs holds no zip and no play folder\n");
    pen.run("mark Ada.zip --from Inputs")
        .assert_refused("error: there are no puzzles to mark by\n");
}

#[cfg(feature = "solver")]
#[test]
fn par_is_kept_for_its_maze_and_its_solver() {
    const KEPT: &str = ".eralk/pars-v1.json";
    let pen = teacher(&["a"]);
    pen.write("Ada.zip", solved());
    let stars = || marks(&pen.run("mark Ada.zip --json"), "a")[0][2].clone();
    assert_eq!(stars(), 3);
    let lowered = pen.read(KEPT).replace(":7}", ":6}");
    pen.write(KEPT, &lowered);
    assert_eq!(stars(), 2);
    pen.write(KEPT, lowered.replace("\"solver\":\"", "\"solver\":\"old "));
    assert_eq!(stars(), 3);
    pen.write("Inputs/a.in", CORRIDOR.replace("II", "I"));
    assert_eq!(stars(), 1);

    std::fs::remove_dir_all(pen.path(".eralk")).unwrap();
    pen.write(".eralk", "nothing can be kept here");
    pen.write("Inputs/a.in", CORRIDOR);
    assert_eq!(stars(), 3);
}

#[cfg(feature = "solver")]
#[test]
fn the_table_has_lengths_stars_and_totals() {
    let pen = teacher(&["a", "b", "untried"]);
    pen.write("in/Ada.zip", zip_of(&[("Outputs/a.out", &longer(1)), ("Outputs/b.out", SOLUTION)]));
    pen.write("in/Bob.zip", zip_of(&[("Outputs/a.out", "nop"), ("Outputs/b.txt", "")]));
    pen.write("in/Cyd.zip", "");
    let expected = "\
pupil         a      b
(par)     7      7
Ada       8 **   7 ***
Bob    FAIL      -

pupil  solved of 3  stars of 9
Ada              2           5
Bob              0           0  1 warning
Cyd                             not read

Not shown: 1 puzzle that nobody has tried.
";
    let table = pen.run("mark in").stdout;
    assert_eq!(table.lines().map(str::trim_end).collect::<Vec<_>>().join("\n") + "\n", expected);
}
