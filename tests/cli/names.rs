//! Which files of a play folder are puzzles and programs.

use crate::playpen::{CORRIDOR, Playpen, SOLUTION};

#[test]
fn plain_spellings_are_taken() {
    let pairs = [
        ("Inputs/UP.IN", "Outputs/up.out", "UP"),
        ("Inputs/a.in.txt", "Outputs/a.out", "a"),
        ("Inputs/b.in", "Outputs/b.out.txt", "b"),
        ("Inputs/c.in", "Outputs/c.OUT", "c"),
        ("inputs/d.in", "OUTPUTS/d.Out.TXT", "d"),
        ("Inputs/kůň.in", "Outputs/ku\u{30a}n\u{30c}.out", "kůň"),
    ];
    for (maze, program, name) in pairs {
        let pen = Playpen::new();
        pen.write(maze, CORRIDOR);
        pen.write(program, SOLUTION);
        let ran = pen.run("test -q");
        assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (0, "1 of 1 solved\n", ""), "{maze}");
        for argument in [name, maze] {
            assert_eq!(pen.run(&format!("test -q {argument}")).stdout, "SUCCESS\n", "{argument}");
        }
        pen.run(&format!("generate sortp {name}")).assert_refused("holds a different instance");
    }
}

#[test]
fn litter_is_passed_over_in_silence() {
    let pen = Playpen::with_program(SOLUTION);
    let litter = [
        "Inputs/.DS_Store",
        "Inputs/._a.in",
        "Inputs/a.in~",
        "Inputs/a.in.bak",
        "Inputs/#a.in#",
        "Inputs/Thumbs.db",
        "Inputs/.git/b.in",
        "Outputs/.a.out.swp",
        "Outputs/a.copy-0123abcd.out",
    ];
    for path in litter {
        pen.write(path, CORRIDOR);
    }
    let ran = pen.run("test -q");
    assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (0, "1 of 1 solved\n", ""));
}

#[test]
fn a_skipped_puzzle_is_named_and_counted() {
    let mut cases = vec![
        ("Inputs/week1/b.in", "it is in a subfolder; move it up into Inputs"),
        ("Inputs/a.in.txt", "Inputs/a.in goes by the same name; rename or remove one of them"),
        ("Inputs/b.csv", "it holds a maze, but its name does not end in .in; rename it"),
        (
            "Inputs/.b.in",
            "its name will not do, as it starts with a dot, which hides a file; rename it",
        ),
    ];
    if cfg!(unix) {
        cases.push((
            "Inputs/week:1.in",
            "its name will not do, as it has `:`, which some computers refuse in a file's name; \
             rename it",
        ));
    }
    for (path, cause) in cases {
        let pen = Playpen::with_program(SOLUTION);
        pen.write(path, CORRIDOR);
        let message = format!("{path} is skipped: {cause}");
        let ran = pen.run("test -q");
        assert_eq!((ran.code, &*ran.stdout), (2, "1 of 2 solved\n"));
        assert_eq!(ran.stderr, format!("error: {message}\n"));
        let entry = &pen.run("test --json").json()[1];
        assert_eq!(
            [&entry["name"], &entry["verdict"], &entry["message"]],
            [path, "error", &message]
        );
    }
    let pen = Playpen::new();
    pen.write("Inputs/week1/b.in", CORRIDOR);
    pen.run("test b").assert_refused("Inputs/week1/b.in is skipped: it is in a subfolder");
}

#[test]
fn other_unused_files_get_a_warning() {
    let pen = Playpen::with_program(SOLUTION);
    for path in ["Inputs/b.out", "Inputs/notes.md", "Outputs/a.out.txt", "Outputs/z.out"] {
        pen.write(path, "NOP");
    }
    let ran = pen.run("test -q");
    assert_eq!((ran.code, &*ran.stdout), (0, "1 of 1 solved\n"));
    assert_eq!(
        ran.stderr,
        "warning: Inputs/b.out is skipped: it is in the wrong folder; move it to Outputs\n\
         warning: Inputs/notes.md is skipped: its name does not end in .in; \
         rename it if it is meant to be read\n\
         warning: Outputs/a.out.txt is skipped: Outputs/a.out goes by the same name; \
         rename or remove one of them\n\
         warning: Outputs/z.out is skipped: there is no puzzle of its name; \
         give it the name of the one that it solves\n"
    );
}

#[test]
fn an_empty_program_is_no_attempt_unless_it_solves_the_puzzle() {
    let pen = Playpen::with_program(" \r\n");
    pen.write("Inputs/b.in", "spiral\n3 3\n# # #\n# ES #\n# # #\n");
    pen.write("Outputs/b.out", "");
    let ran = pen.run("test --json");
    assert_eq!(ran.code, 0);
    assert_eq!([&ran.json()[0]["verdict"], &ran.json()[1]["verdict"]], ["no_program", "success"]);
    pen.write("Outputs/a.out", "oops");
    assert_eq!(pen.run("test").code, 1);
}

#[test]
fn a_new_name_must_suit_every_system() {
    let pen = Playpen::new();
    let long = "ž".repeat(81);
    let refusals = [
        (" ", "it is blank"),
        ("a ", "it starts or ends with a space"),
        ("a.", "it ends with a dot, which Windows drops"),
        ("con", "Windows keeps the name CON for a device"),
        ("Nul.x", "Windows keeps the name NUL for a device"),
        ("com² .a", "Windows keeps the name COM² for a device"),
        ("a?b", "it has `?`, which some computers refuse in a file's name"),
        (&long, "it is too long; the limit is 160 plain letters"),
    ];
    for (name, cause) in refusals {
        pen.run_args(&["generate", "comb", name], "")
            .assert_refused(&format!("error: `{name}` cannot name an instance: {cause}\n"));
    }
    for name in ["Week 2", "console", "com10", "v1.2", "лабиринт", "50% (hard)"] {
        assert_eq!(pen.run_args(&["generate", "comb", name], "").code, 0, "{name}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn what_only_linux_allows_keeps_working_or_is_named() {
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::symlink;

    let pen = Playpen::with_program(SOLUTION);
    for name in ["A", "con", "a?b"] {
        pen.write(&format!("Inputs/{name}.in"), CORRIDOR);
    }
    pen.write("Outputs/a?b.out", SOLUTION);
    assert_eq!(pen.run("generate sortp con --force").code, 0);
    symlink("..", pen.path("Inputs/up")).unwrap();
    let ran = pen.run("test -q");
    assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (0, "2 of 4 solved\n", ""));

    let latin = std::ffi::OsStr::from_bytes(b"caf\xe9.in");
    std::fs::write(pen.path("Inputs").join(latin), CORRIDOR).unwrap();
    pen.write("elsewhere/b.in", CORRIDOR);
    symlink("../elsewhere", pen.path("Inputs/linked")).unwrap();
    symlink("/dev/zero", pen.path("Outputs/con.out")).unwrap();
    assert_eq!(
        pen.run("test -q").stderr,
        "error: Outputs/con.out is not a plain file\n\
         error: Inputs/caf\u{fffd}.in is skipped: its name is not in UTF-8; rename it\n\
         error: Inputs/linked/b.in is skipped: it is in a subfolder; move it up into Inputs\n"
    );
}
