//! Inputs, submissions, teams and ranks.

use serde_json::json;

use super::camp::{Camp, PROBLEMS, WALK, at_once};

#[cfg(feature = "solver")]
#[test]
fn the_contest_that_init_writes_runs_as_it_is() {
    let mut camp = Camp::empty();
    camp.init("alpha");
    camp.start();
    let mut classes = std::collections::BTreeSet::new();
    for problem in camp.list("alpha", "problems") {
        let id = problem["id"].as_str().unwrap();
        let program = camp.playpen.feed("solve -", &camp.input("alpha", id).text()).stdout;
        assert_eq!(camp.submit("alpha", id, program).json()["verdict"], "success");
        classes.insert(problem["class"].to_string());
    }
    assert_eq!(classes.len(), 6);
    assert_eq!(camp.standings(), ["1 alpha 340"]);
}

#[cfg(feature = "solver")]
#[test]
fn the_script_in_the_docs_fetches_an_input_solves_it_and_submits() {
    let python = || std::process::Command::new("python3");
    if !python().arg("--version").output().is_ok_and(|ran| ran.status.success()) {
        return eprintln!("skipped: there is no python3");
    }
    let camp = Camp::new();
    let (_, rest) =
        include_str!("../../../docs/contest-server.md").split_once("```python\n").unwrap();
    camp.playpen.write("submit.py", rest.split_once("```").unwrap().0);
    let ran = python()
        .arg(camp.playpen.path("submit.py"))
        .args([&camp.server().address, camp.token("alpha"), "sort"])
        .args([crate::playpen::ERALK, "solve", "-"])
        .env("no_proxy", "*")
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&ran.stdout).trim(), "success", "{ran:?}");
}

#[test]
fn a_folder_holds_one_contest_and_one_server() {
    let camp = Camp::new();
    camp.playpen.run("contest init camp").assert_refused("camp holds a contest already");
    assert_eq!(
        camp.refusal(),
        "error: another server is running the contest in camp\nhelp: stop that one first\n"
    );
    let twins = camp.playpen.run("contest init twins --teams a,A");
    twins.assert_refused("there is a team named \"A\" already");
    camp.playpen.run("contest token twins").assert_refused("there is no contest in twins");
}

#[test]
fn a_timed_input_can_be_replaced_and_an_untimed_one_cannot() {
    let camp = Camp::new();
    let no_input = "your team has no input for this problem yet; ask for one first";
    camp.submit("alpha", "sort", "nop").assert_refused(409, no_input);
    camp.input("alpha", "other").assert_refused(404, "there is no such problem");
    let routes =
        ["sort/input", "sort/input", "sort/input?new=true", "walk/input", "walk/input?new=true"];
    let id = |route| {
        camp.call("alpha", &format!("POST problems/{route}")).header("eralk-input").to_owned()
    };
    assert_eq!(routes.map(id), ["1", "1", "2", "3", "3"]);
    let submit = |id| camp.call("alpha", &format!("POST problems/sort/submissions?input={id}"));
    submit(1).assert_refused(409, "a newer input has replaced that one");
    assert_eq!(submit(2).json()["verdict"], "fail");
    assert_eq!(
        at_once(5, |_| camp.input("bravo", "sort").header("eralk-input").to_owned()),
        ["4"; 5]
    );
}

#[test]
fn submissions_at_once_score_once_and_ties_go_to_the_earlier_points() {
    let camp = Camp::with("alpha,bravo,charlie,delta", PROBLEMS).started();
    camp.input("bravo", "walk");
    let submit = |extra| camp.submit("bravo", "walk", WALK.to_owned() + &"nop ".repeat(extra));
    let points = at_once(20, |extra| submit(extra).json()["points"].as_u64().unwrap());
    assert_eq!(points.iter().sum::<u64>(), 10);
    camp.walk("alpha");
    // Neither a solve that is worth nothing nor a second one worsens the tie-break.
    camp.input("bravo", "stroll");
    assert_eq!(camp.submit("bravo", "stroll", WALK).json()["verdict"], "success");
    submit(3);
    assert_eq!(camp.standings(), ["1 bravo 10", "2 alpha 10", "3 charlie 0", "3 delta 0"]);
    assert_eq!(camp.get("", "scoreboard")["teams"][0]["results"][0]["shortest"], 8);
}

#[test]
fn names_stay_text_in_the_log_and_the_results() {
    let camp = Camp::with("=1+1", PROBLEMS).started();
    let add = |name: &str| camp.by("organiser", "POST teams").json(&json!({ "name": name })).send();
    for name in ["Žluťoučký kůň", "a,\"b\";@c"] {
        camp.walk(add(name).json()["token"].as_str().unwrap());
    }
    add("žluťoučký KU\u{30a}Ň")
        .assert_refused(409, "there is a team named \"žluťoučký KŮŇ\" already");
    add("\x1b[2J").assert_refused(
        422,
        r#"a team's name is one line of 1 to 60 characters, and "\u{1b}[2J" is not"#,
    );
    assert_eq!(add("a\nb").status, 422);

    let results = camp.call("organiser", "GET results.csv").text();
    let starts =
        ["\u{feff}rank,team,", "1,Žluťoučký kůň,10,", r#"2,"a,""b"";'@c",10,"#, "3,'=1+1,0,"];
    let rows: Vec<_> = results.lines().collect();
    assert!(
        rows.len() == 4 && rows.iter().zip(starts).all(|(row, it)| row.starts_with(it)),
        "{rows:?}"
    );
    camp.assert_logs("\"Žluťoučký kůň\" solved walk\n");
    camp.assert_logs(r#""a,\"b\";@c" solved walk"#);
}

#[test]
fn a_renamed_team_keeps_its_points() {
    let camp = Camp::new();
    camp.walk("alpha");
    let rename = |id, name: &str| {
        camp.by("organiser", &format!("PUT teams/{id}")).json(&json!({ "name": name })).send()
    };
    rename(1, "BRAVO").assert_refused(409, "there is a team named \"BRAVO\" already");
    rename(0, "chiefs").assert_refused(404, "there is no such team");
    assert_eq!([rename(1, "\u{200b}").status, rename(1, "alfa").status], [422, 200]);
    assert_eq!(camp.standings()[0], "1 alfa 10");
}
