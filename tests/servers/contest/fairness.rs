//! Shared and own inputs, drawn mazes, and scoring by length.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::camp::{Camp, WALK, at_once};

fn teams(count: usize) -> Vec<String> {
    (0..count).map(|team| format!("t{team}")).collect()
}

fn problem(settings: &str) -> String {
    format!("[[problem]]\nid = 'walk'\npoints = 100\n{settings}\n")
}

const SPIRAL: &str = "class = 'spiral'\nparameters = { n = 1 }";
const CORRIDOR: &str = "spiral\n3 5\n# # # # #\n# S . E #\n# # # # #\n";

#[cfg(feature = "solver")]
#[test]
fn the_contest_that_init_writes_is_fair_to_thirty_teams() {
    let mut camp = Camp::empty();
    let teams = teams(30);
    assert!(!camp.init(&teams.join(",")).stderr.contains("different maze"));
    camp.start();
    let problems = camp.list("t0", "problems");
    assert!(problems.iter().any(|it| it["scoring"] == "length"));
    for problem in problems {
        let id = problem["id"].as_str().unwrap();
        let mazes = at_once(teams.len(), |team| camp.input(&teams[team], id).text());
        let mazes: HashSet<String> = mazes.into_iter().collect();
        if problem["input_kind"] == "shared" {
            assert_eq!(mazes.len(), 1, "{id}");
            continue;
        }
        assert_eq!((mazes.len(), &problem["input_kind"]), (30, &json!("own")), "{id}");
        // Solving all thirty of the large one would take minutes, so a few must lie closer together.
        let (sample, most_percent) =
            if problem["valid_seconds"].is_null() { (30, 120) } else { (6, 112) };
        let par = |maze: &String| camp.playpen.feed("solve -", maze).stdout.lines().count();
        let pars: Vec<usize> = mazes.iter().take(sample).map(par).collect();
        assert!(
            pars.iter().max().unwrap() * 100 <= pars.iter().min().unwrap() * most_percent,
            "{id}: {pars:?}"
        );
    }
}

#[test]
fn an_own_input_is_never_dealt_twice_and_a_shortage_is_told_before_the_start() {
    let settings = problem("class = 'spiral'\nparameters = { n = [1, 5] }\ninput = 'own'");
    let mut camp = Camp::empty();
    camp.set(&settings);
    let teams = teams(7);
    let warning =
        "`walk` has about 5 different mazes for 7 teams, so the last teams to ask will get none";
    assert!(camp.init(&teams.join(",")).stderr.contains(warning));
    camp.start();
    camp.assert_logs(warning);
    assert!(camp.get("organiser", "contest")["warnings"][0].as_str().unwrap().starts_with(warning));
    assert_eq!(camp.get("t0", "contest")["warnings"], json!([]));

    let replies = at_once(teams.len(), |team| camp.input(&teams[team], "walk"));
    let (dealt, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
    assert_eq!(
        (dealt.len(), dealt.iter().map(|it| it.text()).collect::<HashSet<_>>().len()),
        (5, 5)
    );
    refused[0].assert_refused(
        409,
        "every maze of this problem has gone to another team; tell an organiser",
    );
}

#[test]
fn a_problem_that_does_not_say_deals_each_maze_once_before_any_twice() {
    let teams = teams(6);
    let camp =
        Camp::with(&teams.join(","), &problem("class = 'comb'\nparameters = { n = 1 }")).started();
    camp.assert_logs("about 4 different mazes for 6 teams, so some teams will get the same");
    let mazes: Vec<_> = teams.iter().map(|team| camp.input(team, "walk").text()).collect();
    assert_eq!(mazes[..4].iter().collect::<HashSet<_>>().len(), 4);
    assert!(mazes[4..].iter().all(|maze| maze.starts_with("comb")));
    assert_eq!(camp.list("t0", "problems")[0]["input_kind"], "one_of_few");
    assert_eq!(camp.get("", "scoreboard")["problems"][0]["is_shared"], false);
}

#[test]
fn a_drawn_maze_keeps_its_words_and_outlives_its_file() {
    let settings =
        problem("maze = 'mazes/chodba.in'\ntitle = 'Chodba ممر'\ntext = 'Dojeď na **E**'");
    let mut camp = Camp::empty();
    camp.playpen.write("camp/mazes/chodba.in", CORRIDOR.to_lowercase().replace('\n', "\r\n"));
    camp.set(&settings);
    camp.init("alpha,bravo");
    camp.start();
    let view = &camp.list("alpha", "problems")[0];
    assert_eq!(
        [&view["title"], &view["text"], &view["input_kind"]],
        ["Chodba ممر", "Dojeď na **E**", "shared"]
    );
    assert_eq!(camp.input("alpha", "walk").text(), CORRIDOR);

    camp.playpen.write("camp/mazes/chodba.in", CORRIDOR.replace("S . E", "E . S"));
    crate::harness::eventually("a warning", || {
        camp.get("organiser", "contest")["warnings"] != json!([])
    });
    std::fs::remove_dir_all(camp.playpen.path("camp/mazes")).unwrap();
    assert_eq!(camp.playpen.run("contest backup camp copy").code, 0);
    for folder in ["camp", "copy"] {
        camp.serve(folder);
        assert_eq!(camp.input("bravo", "walk").text(), CORRIDOR);
    }
}

#[test]
fn settings_that_contradict_themselves_are_refused_with_their_cause() {
    let cases = [
        ("maze = '../a.in'", "outside the contest's folder"),
        ("maze = 'none.in'", "there is no such file"),
        ("maze = 'a.in'\nclass = 'comb'", "a drawn maze takes no class"),
        ("", "needs a class, or a maze"),
        ("class = 'comb'\nscoring = 'length'\ninput = 'own'", "is the same for all teams"),
        ("class = 'comb'\ninput = 'shared'\nvalid_seconds = 5", "a shared input cannot expire"),
        ("class = 'comb'\nitems_to_move = 99", "hardly any of these mazes"),
    ];
    for (settings, cause) in cases {
        let camp = Camp::empty();
        camp.set(&problem(settings));
        let ran = camp.playpen.run("contest init camp");
        ran.assert_refused(cause);
        ran.assert_refused("contest.toml:");
    }
    let camp = Camp::with("alpha", &problem(SPIRAL)).started();
    camp.walk("alpha");
    camp.set(&problem(&format!("{SPIRAL}\nscoring = 'length'")));
    assert!(
        camp.get("organiser", "contest")["mistake"]
            .as_str()
            .unwrap()
            .contains("whether it is shared")
    );
}

#[test]
fn ranks_follow_as_the_record_falls() {
    let settings = problem(&format!("{SPIRAL}\nscoring = 'length'"));
    let camp = Camp::with("alpha,bravo,charlie", &settings).started();
    let submit = |team, commands: usize| -> Value {
        camp.input(team, "walk");
        camp.submit(team, "walk", "NOP ".repeat(commands - 8) + WALK).json()
    };
    submit("alpha", 12);
    submit("bravo", 24);
    assert_eq!(camp.standings(), ["1 alpha 100", "2 bravo 50", "3 charlie 0"]);
    submit("bravo", 8);
    submit("bravo", 30);
    assert_eq!(camp.standings(), ["1 bravo 100", "2 alpha 66.66", "3 charlie 0"]);
    // Alpha solved it first, and bravo was first to be this short.
    submit("alpha", 8);
    assert_eq!(camp.standings()[..2], ["1 bravo 100", "2 alpha 100"]);
    assert_eq!(camp.get("", "scoreboard")["problems"][0]["record"], 8);
}
