use eralk_engine::fingerprint;
use serde_json::{Value, json};

use crate::playpen::{CORRIDOR, Playpen, SOLUTION};

fn manifest(pen: &Playpen) -> Value {
    serde_json::from_str(&pen.read("public/site.json")).unwrap()
}

fn file_of(maze: &str) -> String {
    format!("{}.in", fingerprint(maze.as_bytes()))
}

#[test]
fn the_built_in_site_has_the_puzzles_of_a_new_folder() {
    let pen = Playpen::new();
    let ran = pen.run("site public");
    assert!(
        ran.stderr.contains("wrote a site with 105 built-in puzzles to public\n\nNext: "),
        "{ran:#?}"
    );
    assert!(!ran.stderr.contains("warning"), "{ran:#?}");
    assert_eq!(manifest(&pen)["course"]["chapters"][0]["puzzles"][0]["name"], "straight");
    assert_eq!(pen.list("public"), [".nojekyll", "assets", "index.html", "puzzles", "site.json"]);
    let page = pen.read("public/index.html");
    assert!(
        pen.list("public/assets").iter().any(|asset| page.contains(&format!("assets/{asset}")))
    );

    pen.run("init robots");
    let puzzles = manifest(&pen)["puzzles"].as_array().unwrap().clone();
    assert_eq!(puzzles.len(), pen.list("robots/Inputs").len());
    for puzzle in puzzles {
        let maze = pen.read(&format!("robots/Inputs/{}.in", puzzle["name"].as_str().unwrap()));
        assert_eq!(pen.read(&format!("public/puzzles/{}", file_of(&maze))), maze);
    }
}

#[test]
fn only_the_mazes_are_published() {
    let pen = Playpen::new();
    let saved = CORRIDOR.replace(' ', ";").replace('\n', "\r\n");
    pen.write("Inputs/ku\u{30a}n\u{30c}.IN", saved);
    for path in ["Outputs/kůň.out", "Inputs/answer.txt", ".eralk/history/kůň/1.out", "results.csv"]
    {
        pen.write(path, SOLUTION);
    }
    let ran = pen.run("site public --from .");
    assert!(ran.code == 0 && ran.stderr.contains("answer.txt is skipped"), "{ran:#?}");
    let par =
        cfg!(feature = "solver").then(|| json!({"commands": 7, "summary": "7 commands, optimal"}));
    let puzzle = json!({"name": "kůň", "class": "comb", "maze_version": fingerprint(CORRIDOR.as_bytes()), "par": par});
    let has_solver = cfg!(feature = "solver");
    assert_eq!(
        manifest(&pen),
        json!({"format": 1, "has_solver": has_solver, "course": null, "puzzles": [puzzle]})
    );
    assert_eq!(pen.list("public"), [".nojekyll", "assets", "index.html", "puzzles", "site.json"]);
    assert_eq!(pen.list("public/puzzles"), [file_of(CORRIDOR)]);
    assert_eq!(pen.read(&format!("public/puzzles/{}", file_of(CORRIDOR))), CORRIDOR);
}

#[test]
fn a_bad_puzzle_or_none_refuses_the_whole_site() {
    let pen = Playpen::new();
    pen.run("site public --from .").assert_refused("error: . has no puzzles\n");
    pen.write("Inputs/a.in", CORRIDOR);
    pen.write("Inputs/b.in", "maze");
    pen.write("Inputs/week1/c.in", CORRIDOR);
    let ran = pen.run("site public --from .");
    ran.assert_refused("Inputs/b.in:1:1: `maze` is not a problem class");
    ran.assert_refused("Inputs/week1/c.in is skipped: it is in a subfolder");
    ran.assert_refused("error: 2 puzzles cannot be published, so no site was written\n");
    assert_eq!(pen.list(""), ["Inputs"]);
}

#[test]
fn a_site_never_shares_a_folder_with_programs() {
    let pen = Playpen::new();
    pen.write("www/robots/Inputs/a.in", CORRIDOR);
    pen.write("other/week1/outputs/a.out", SOLUTION);
    let published = "is part of a play folder, whose programs would be published with the site\n";
    let refusals = [
        ("www/robots", format!("www/robots/Inputs {published}")),
        ("www", format!("www/robots/Inputs {published}")),
        ("new/../www", format!("new/../www/robots/Inputs {published}")),
        ("other", format!("other/week1/outputs/a.out {published}")),
        (
            "www/robots/Inputs/site",
            "www/robots/Inputs/site lies among the puzzles or the programs\n".into(),
        ),
        ("www/robots/Inputs/a.in", "www/robots/Inputs/a.in is a file, not a folder\n".into()),
    ];
    for (out, message) in refusals {
        pen.run(&format!("site {out} --from www/robots --force"))
            .assert_refused(&format!("error: {message}"));
    }
    assert_eq!(pen.list("www/robots"), ["Inputs"]);
}

#[test]
fn publishing_again_takes_force_and_spares_what_is_not_ours() {
    let pen = Playpen::with_program(SOLUTION);
    pen.run("site public --from .");
    assert_eq!(pen.run("site public --from .").code, 0, "the very same site needs no --force");
    let spared = ["CNAME", ".git/refs/heads/Inputs/x", "puzzles/mine.in", "assets/old-1a2b3c4d.js"];
    for path in spared {
        pen.write(&format!("public/{path}"), "kept");
    }
    let changed = CORRIDOR.replace("II", "I");
    pen.write("Inputs/a.in", &changed);
    pen.run("site public --from .").assert_refused(
        "error: public/site.json already has other content, so nothing was written\n\
         help: choose another folder, or replace the site there with --force\n",
    );
    assert_eq!(pen.list("public/puzzles"), [&file_of(CORRIDOR), "mine.in"]);

    assert_eq!(pen.run("site public --from . --force").code, 0);
    assert_eq!(pen.list("public/puzzles"), [&file_of(&changed), "mine.in"]);
    assert_eq!(manifest(&pen)["puzzles"][0]["maze_version"], fingerprint(changed.as_bytes()));
    assert_eq!(spared.map(|path| pen.read(&format!("public/{path}"))), ["kept"; 4]);
}

#[test]
fn a_failure_half_way_leaves_the_earlier_site_working() {
    let pen = Playpen::with_program(SOLUTION);
    pen.run("site public --from .");
    let earlier = manifest(&pen);
    let changed = CORRIDOR.replace("II", "I");
    pen.write("Inputs/a.in", &changed);
    std::fs::create_dir(pen.path(&format!("public/puzzles/{}", file_of(&changed)))).unwrap();
    pen.run("site public --from . --force").assert_refused("is not a plain file");
    assert_eq!(manifest(&pen), earlier);
    assert_eq!(pen.read(&format!("public/puzzles/{}", file_of(CORRIDOR))), CORRIDOR);
}
