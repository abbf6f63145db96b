use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::playpen::{ERALK, Playpen};

/// Stands in for the binary, which is slow to compress, where a test does not run it.
const FAKE: &str = "--binary fake";
/// The words by which a binary is known to be an Eralk.
const MARK: &[u8] = b"is not written as Eralk writes it";

/// With `fake`: the header of a program for Linux on a SPARC, and the mark.
fn playpen() -> Playpen {
    let mut header = [0; 64];
    header[..7].copy_from_slice(b"\x7fELF\x02\x01\x01");
    header[18] = 43;
    let pen = Playpen::new();
    pen.write("fake", [&header, MARK].concat());
    pen
}

/// Takes the output validator from the zip, builds it and judges with it, in DOMjudge's steps. Only
/// root can be two users. Otherwise one plays both, and `build` must leave the binary's mode alone.
fn judge_as_domjudge(pen: &Playpen) {
    const DAEMON: u32 = 60_001;
    const RUNNER: u32 = 60_002;
    let is_root = rustix::process::geteuid().is_root();
    let set_mode = |path: &str, mode| {
        fs::set_permissions(pen.path(path), Permissions::from_mode(mode)).unwrap()
    };
    let hand_to_daemon = |path: &str| {
        if is_root {
            chown(pen.path(path), Some(DAEMON), Some(DAEMON)).unwrap();
        }
    };
    let mut zip = zip::ZipArchive::new(File::open(pen.path("comb.zip")).unwrap()).unwrap();
    fs::create_dir_all(pen.path("host/build")).unwrap();
    fs::create_dir_all(pen.path("host/feedback")).unwrap();
    for (name, mode) in [("build", 0o755), ("run", 0o755), ("eralk", 0o644)] {
        let path = format!("host/build/{name}");
        let mut packed = zip.by_name(&format!("output_validators/eralk/{name}")).unwrap();
        std::io::copy(&mut packed, &mut File::create(pen.path(&path)).unwrap()).unwrap();
        set_mode(&path, mode);
        hand_to_daemon(&path);
    }
    pen.write("host/testdata.in", pen.read("comb/data/secret/01.in"));
    pen.write("host/testdata.out", pen.read("comb/data/secret/01.ans"));
    set_mode("host/testdata.in", 0o644);
    for folder in ["", "host", "host/build", "host/feedback"] {
        set_mode(folder, 0o777);
    }
    let as_runner = |folder: &str, line: &str, input: &str| {
        let mut command = Command::new("sh");
        command.args(["-c", line]).stdin(File::open(pen.path(input)).unwrap());
        if is_root {
            command.uid(RUNNER).gid(RUNNER);
        }
        command.current_dir(pen.path(folder)).status().unwrap().code().unwrap()
    };
    assert_eq!(as_runner("host/build", "./build", "/dev/null"), 0);
    assert_eq!(pen.path("host/build/eralk").metadata().unwrap().mode() & 0o777, 0o644);
    for name in pen.list("host/build") {
        hand_to_daemon(&format!("host/build/{name}"));
    }
    set_mode("host/build", 0o755);
    let judge = "build/run testdata.in testdata.out feedback/ case_sensitive --flag 1";
    assert_eq!(as_runner("host", judge, "host/testdata.out"), 42);
    assert_eq!(as_runner("host", judge, "/dev/null"), 43);
    assert!(pen.read("host/feedback/judgemessage.txt").starts_with("the robot ends at (2,2)"));
}

#[test]
fn the_validators_answer_as_judges_expect() {
    // Root's own temporary folder may be closed to other users.
    let pen =
        if rustix::process::geteuid().is_root() { Playpen::inside("/tmp") } else { Playpen::new() };
    assert_eq!(pen.run("export comb comb").code, 0);
    let run = |folder: &str, input: &str| {
        pen.write("input", input);
        let mut command = Command::new(pen.path(&format!("comb/{folder}/eralk/run")));
        command
            .args(["comb/data/sample/02.in", "comb/data/sample/02.ans", "./"])
            .current_dir(pen.path(""));
        command.stdin(std::fs::File::open(pen.path("input")).unwrap()).stderr(Stdio::null());
        command.status().unwrap().code().unwrap()
    };
    let instance = pen.read("comb/data/sample/02.in");
    assert_eq!(run("input_validators", &instance), 42);
    for changed in [
        instance.replace(" S", "  S"),
        instance.replace("\n11", "\n011"),
        instance.replace("comb", "wave"),
        instance + "\n",
    ] {
        assert_eq!(run("input_validators", &changed), 43);
    }
    assert_eq!(run("output_validators", &pen.read("comb/data/sample/02.ans")), 42);
    assert_eq!([run("output_validators", ""), run("output_validators", "\0\u{1}")], [43, 43]);
    assert!(pen.read("teammessage.txt").starts_with("the robot ends at (2,2)"));
    judge_as_domjudge(&pen);
}

#[test]
fn the_accepted_submission_is_one_source_file_that_solves_every_class() {
    let pen = playpen();
    pen.run(&format!("export spiral package {FAKE}"));
    assert_eq!(pen.list("package/submissions/accepted"), ["nearest.c"]);
    let mut cc = Command::new("cc");
    cc.args(["-O2", "-o", "accepted", "package/submissions/accepted/nearest.c"]);
    assert!(cc.current_dir(pen.path("")).status().unwrap().success());
    for class in eralk_core::class::ALL {
        let ran = pen.run(&format!("grade {} --no-par --timeout 600 -- ./accepted", class.name));
        assert_eq!(ran.code, 0, "{ran:#?}");
    }
}

#[test]
fn a_binary_that_would_not_judge_is_refused() {
    let pen = playpen();
    pen.write("script", "#!/bin/sh\nexit 42\n");
    pen.write("half", &fs::read(ERALK).unwrap()[..1 << 20]);
    pen.write("other", fs::read("/bin/sh").unwrap());
    pen.write("impostor", [&fs::read("/bin/sh").unwrap(), MARK].concat());
    let refusals = [
        ("script", "is not a program for Linux, or is only the beginning of one\n"),
        ("half", "is not a program for Linux, or is only the beginning of one\n"),
        ("/dev/zero", "is not a program for Linux, or is only the beginning of one\n"),
        ("other", "is another program\n"),
        ("impostor", "failed a trial of judging: "),
    ];
    for (file, cause) in refusals {
        pen.run(&format!("export comb new --binary {file}")).assert_refused(&format!(
            "error: the package must hold an eralk for Linux, and {file} {cause}"
        ));
    }
    assert_eq!(pen.list(""), ["fake", "half", "impostor", "other", "script"]);
    let note = "note: fake is for another kind of computer, so it was not tried\n";
    assert!(pen.run(&format!("export spiral new {FAKE}")).stderr.starts_with(note));
}

#[test]
fn the_zip_has_the_package_at_its_root_and_the_secrets_differ() {
    let pen = playpen();
    pen.run(&format!("export comb one {FAKE}"));
    pen.run(&format!("export comb two {FAKE}"));
    let mut zip = zip::ZipArchive::new(std::fs::File::open(pen.path("one.zip")).unwrap()).unwrap();
    assert_eq!(
        std::io::read_to_string(zip.by_name("problem.yaml").unwrap()).unwrap(),
        pen.read("one/problem.yaml")
    );
    assert_eq!(
        zip.by_name("output_validators/eralk/run").unwrap().unix_mode().unwrap() & 0o777,
        0o755
    );
    let secrets = |name: &str| {
        (6..=9).map(|n| pen.read(&format!("{name}/data/secret/0{n}.in"))).collect::<String>()
    };
    assert_ne!(secrets("one"), secrets("two"));
}

#[test]
fn it_refuses_what_a_judge_would_and_replaces_nothing() {
    let pen = playpen();
    pen.write("taken/notes.txt", "mine");
    pen.run("export comb My_Comb").assert_refused("only a-z and 0-9");
    pen.run("export comb taken").assert_refused("taken is already there");
    assert_eq!(pen.list("taken"), ["notes.txt"]);
}
