use std::process::{Command, Stdio};

use crate::playpen::Playpen;

/// Stands in for the binary, which is slow to compress, where a test does not run it.
const FAKE: &str = "--binary fake";

fn playpen() -> Playpen {
    let pen = Playpen::new();
    pen.write("fake", "\x7fELF");
    pen
}

#[test]
fn the_validators_answer_as_judges_expect() {
    let pen = playpen();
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
    pen.run("export comb new --binary taken/notes.txt").assert_refused("an eralk for Linux");
    assert!(!pen.path("new").exists());
}
