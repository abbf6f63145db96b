//! `contest.toml`, and changes to it.

use serde_json::json;

use super::camp::{Camp, PROBLEMS, WALK};

#[test]
fn a_mistake_is_named_with_its_line() {
    let camp = Camp::with("alpha", PROBLEMS);
    let period = |start| format!("start = {start}\nend = 2030-01-01T09:00:00Z\n");
    let mistakes = [
        ("points = 10", "pionts = 10", "6:1: unknown field `pionts`"),
        ("points = 10", "points = -1", "6:10: invalid value"),
        ("\"spiral\"", "\"sprial\"", "4:9: `sprial` is not a problem class"),
        ("\"spiral\"", "spiral", "4:9: "),
        ("\"spiral\"", "“spiral”", "4:9: “ is a curly quote, as a word processor writes it"),
        ("n = 1", "n = [0, 3]", "5:20: n must be a whole number from 1"),
        ("n = 1", "n = [3, 2]", "5:20: a range goes from its lowest value to its highest"),
        ("n = 1", "k = 1", "5:20: spiral has no parameter `k`"),
        ("\"sort\"", "\"walk\"", "10:6: an earlier problem has this id"),
        ("\n", &period("2030-01-03 09:00:00"), "2:7: the end must come after the start"),
        ("\n", &period("\"2030-01-03 09:00\""), "2:7: the end must come after the start"),
        ("\n", "end = 09:00:00\n", "1:7: give both the date and the time"),
        ("\n", "start = 1.7.2030 9:00\n", "1:9: give both the date and the time, as in 2030-07-01"),
    ];
    for (right, wrong, message) in mistakes {
        camp.set(&format!("\u{feff}{}", PROBLEMS.replacen(right, wrong, 1).replace('\n', "\r\n")));
        let refusal = camp.refusal();
        assert!(refusal.starts_with(&format!("error: camp/contest.toml:{message}")), "{refusal}");
    }
    camp.playpen.run("contest backup camp copy").assert_refused("give both the date and the time");
    assert!(camp.files("copy").is_empty());
}

#[test]
fn each_team_has_its_own_input_which_no_edit_changes() {
    let camp = Camp::with("alpha,bravo,charlie", &PROBLEMS.replace("n = 8", "n = 20")).started();
    let input = |team| camp.input(team, "sort").text();
    let first = input("alpha");
    assert!(input("bravo") != first);
    camp.set(PROBLEMS);
    assert!(input("charlie").len() < first.len() / 2);
    assert!(input("alpha") == first);
}

#[test]
fn new_points_apply_to_earlier_solves_and_a_dropped_problem_is_pointed_out() {
    let camp = Camp::new();
    camp.walk("alpha");
    assert_eq!(camp.standings()[0], "1 alpha 10");
    camp.set(&PROBLEMS.replace("points = 10", "points = 700"));
    assert_eq!(camp.standings()[0], "1 alpha 700");
    camp.set(&PROBLEMS.replace("walk", "march"));
    assert_eq!(camp.get("organiser", "contest")["dropped_problems"], json!(["walk"]));
    assert_eq!(camp.get("alpha", "contest")["dropped_problems"], json!([]));
}

#[test]
fn a_class_cannot_change_under_an_id_that_has_inputs() {
    const REFUSAL: &str =
        "contest.toml:4:9: teams have spiral inputs for `walk`, so its class cannot change";
    let changed = PROBLEMS.replacen("spiral", "wave", 1).replace("points = 10", "points = 100");
    let assert_refused = |camp: &Camp, class| {
        let mistake = camp.get("organiser", "contest")["mistake"].take();
        assert!(mistake.as_str().unwrap().contains(REFUSAL), "{mistake}");
        assert!(camp.get("alpha", "contest")["mistake"].is_null());
        assert_eq!(camp.get("alpha", "problems")[0]["class"], class);
        camp.assert_logs(REFUSAL);
    };
    let mut camp = Camp::new();
    camp.set(&changed);
    assert_eq!(camp.get("alpha", "problems")[0]["class"], "wave", "nobody has an input yet");
    camp.set(PROBLEMS);
    camp.input("alpha", "walk");
    camp.set(&changed);
    assert_refused(&camp, "spiral");
    camp.start();
    assert_refused(&camp, "spiral");
    assert_eq!(camp.submit("alpha", "walk", WALK).json()["points"], 10);

    camp.set(&PROBLEMS[PROBLEMS.find("\n\n").unwrap()..]);
    assert!(camp.get("organiser", "contest")["mistake"].is_null());
    camp.kill();
    camp.set(&changed);
    camp.start();
    assert_refused(&camp, "sortp");
    assert_eq!(camp.standings(), ["1 alpha 0", "1 bravo 0"]);
}

#[test]
fn the_last_good_settings_carry_a_restart_and_a_backup() {
    let mut camp = Camp::new();
    let good = PROBLEMS.replace("points = 10", "points = 111");
    camp.set(&good);
    camp.walk("alpha");
    camp.set("oops");
    let backup = camp.playpen.run("contest backup camp copy");
    assert!(backup.code == 0 && backup.stderr.contains("the copy has the earlier settings"));
    assert_eq!(camp.playpen.read("copy/contest.toml"), good);
    assert_eq!(camp.playpen.read("copy/contest.refused.toml"), "oops");

    camp.start();
    camp.assert_logs("the contest goes on with the earlier settings");
    assert_eq!(camp.standings()[0], "1 alpha 111");
    assert_eq!(camp.playpen.read("camp/contest.toml"), "oops");
    std::fs::remove_file(camp.playpen.path("camp/contest.toml")).unwrap();
    for folder in ["camp", "copy"] {
        camp.serve(folder);
        assert_eq!(camp.standings()[0], "1 alpha 111");
    }
}
