//! What `course.toml` changes for `eralk test` and `eralk site`.

use serde_json::Value;

use crate::playpen::{CORRIDOR, Playpen, SOLUTION};

/// The third line, and every second one after it, is the first of `puzzles`' own.
fn course(puzzles: &[&str]) -> String {
    let puzzles = puzzles.iter().map(|lines| format!("[[chapter.puzzle]]\n{lines}\n"));
    "[[chapter]] # a secret\n".to_owned() + &puzzles.collect::<String>()
}

fn names(entries: &Value) -> Vec<&str> {
    entries.as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap()).collect()
}

#[test]
fn a_folder_is_tested_in_the_courses_order_and_a_mistake_changes_no_verdict() {
    let pen = Playpen::with_program(SOLUTION);
    ["b", "c", "d"].iter().for_each(|name| pen.write(&format!("Inputs/{name}.in"), CORRIDOR));
    pen.write("course.toml", course(&["name = 'd'", "name = 'task'\ncases = ['c', 'gone']"]));
    assert_eq!(names(&pen.run("test --json").json()), ["d", "c", "a", "b"]);

    pen.write("course.toml", course(&["nam = 'd'"]));
    let ran = pen.run("test --json");
    assert_eq!((ran.code, names(&ran.json())), (0, vec!["a", "b", "c", "d"]));
    assert!(
        ran.stderr.starts_with("warning: course.toml:3:1: a puzzle has no `nam`\n"),
        "{ran:#?}"
    );
    pen.run("site public --from .").assert_refused("course.toml:3:1: a puzzle has no `nam`\n");
}

#[test]
fn a_site_has_the_course_and_its_ladders_but_not_its_comments() {
    let pen = Playpen::with_program("");
    pen.write("course.toml", course(&["name = 'task'\nclass = 'spiral'"]));
    assert_eq!(pen.run("site public --from .").code, 0);
    let text = pen.read("public/site.json");
    let manifest: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(manifest["course"]["chapters"][0]["puzzles"][0]["class"], "spiral");
    assert_eq!(
        names(&manifest["puzzles"]),
        ["spiral_n1", "spiral_n3", "spiral_n10", "spiral_n30", "spiral_n100", "a"]
    );
    assert!(!text.contains("secret") && !pen.path("public/course.toml").exists());
}

#[test]
fn a_site_is_refused_with_the_line_of_each_missing_or_impossible_puzzle() {
    let pen = Playpen::new();
    pen.write("Inputs/corner.in", CORRIDOR);
    pen.write("Inputs/shut.in", CORRIDOR.replace('.', "#"));
    let puzzles = ["name = 'conrer'", "name = 'shut'", "name = 't'\ncases = ['corner', 'x']"];
    pen.write("course.toml", course(&puzzles));
    let ran = pen.run("site public --from .");
    ran.assert_refused("course.toml:3:8: there is no puzzle Inputs/conrer.in\n");
    ran.assert_refused("help: did you mean `corner`?\n");
    ran.assert_refused("course.toml:8:20: there is no puzzle Inputs/x.in\n");
    if cfg!(feature = "solver") {
        ran.assert_refused("course.toml:5:8: `shut` is impossible: the goal needs the robot at");
        ran.assert_refused("error: 3 puzzles cannot be published, so no site was written\n");
    }
    assert!(!pen.path("public").exists());
}

#[cfg(feature = "solver")]
#[test]
fn buttons_that_cannot_reach_par_are_only_warned_of() {
    let warnings = |commands: &str| {
        let pen = Playpen::with_program("");
        let lesson =
            format!("name = 'a'\ncommands = [{commands}, 'movetoitem', 'collect', 'drop']");
        pen.write("course.toml", course(&[&lesson]));
        let ran = pen.run("site public --from .");
        assert_eq!(ran.code, 0);
        ran.stderr
            .lines()
            .filter_map(|line| line.split_once(":3:8: "))
            .map(|it| it.1.to_owned())
            .collect::<Vec<_>>()
    };
    assert!(warnings("'turnright'").is_empty());
    assert_eq!(
        warnings("'turnleft'"),
        ["par for `a` is 7 commands, and no such program was found within its `commands`"]
    );
}
