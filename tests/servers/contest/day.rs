//! Running the day: who sees what and when, bonuses, withdrawing, slips and the grid.

use serde_json::{Value, json};

use super::camp::{Camp, PROBLEMS, WALK, cookie};
use crate::harness::eventually;

/// The contest's time in a moment, as `contest.toml` takes it.
fn soon(camp: &Camp, millis: i64) -> String {
    let time = camp.get("", "contest")["now"].as_i64().unwrap() + millis;
    let sql = "SELECT strftime('%Y-%m-%dT%H:%M:%fZ', ? / 1000.0, 'unixepoch')";
    rusqlite::Connection::open_in_memory()
        .unwrap()
        .query_row(sql, [time], |row| row.get(0))
        .unwrap()
}

fn give(camp: &Camp, id: &str, team: i64, points: i64, reason: &str) {
    let bonus = json!({ "team": team, "points": points, "reason": reason });
    camp.by("organiser", &format!("PUT bonuses/{id}")).json(&bonus).send().json();
}

#[test]
fn the_scoreboard_answers_only_its_audience() {
    let camp = Camp::new();
    for (audience, statuses) in
        [("everyone", [200, 200, 200]), ("teams", [401, 200, 200]), ("organisers", [401, 403, 200])]
    {
        camp.set(&format!("scoreboard = '{audience}'\n{PROBLEMS}"));
        let viewers = ["", "alpha", "organiser"];
        assert_eq!(viewers.map(|who| camp.call(who, "GET scoreboard").status), statuses);
        let told = viewers.map(|who| camp.get(who, "contest")["may_see_scoreboard"] == true);
        assert_eq!(told, statuses.map(|status| status == 200));
    }
}

#[test]
fn a_ruling_on_a_dance_waits_for_the_reveal() {
    let camp = Camp::new();
    camp.walk("alpha");
    let dance = camp.begin_dance("alpha");
    dance.finish(&camp, "alpha", "", &dance.hits(true));
    let rule =
        |counts: bool| camp.by("organiser", "PUT dances/1/counts").json(&json!(counts)).send();
    let undanced = camp.standings();
    rule(true);
    assert_ne!(camp.standings(), undanced);
    camp.set(&format!("freeze = {}\n{PROBLEMS}", soon(&camp, 300)));
    eventually("it freezes", || !camp.get("", "scoreboard")["frozen_at"].is_null());
    let frozen = camp.standings();
    std::thread::sleep(std::time::Duration::from_millis(5));
    for counts in [true, false, true, false] {
        rule(counts);
        assert_eq!(camp.standings(), frozen);
    }
    camp.call("organiser", "POST reveal").json();
    assert_eq!(camp.standings(), undanced);
}

#[test]
fn a_freeze_hides_all_that_comes_after_it_until_the_reveal() {
    let problems = PROBLEMS.replacen("points = 10", "points = 10\nscoring = 'length'", 1);
    let mut camp = Camp::with("alpha,bravo", &problems).started();
    camp.input("alpha", "walk");
    camp.submit("alpha", "walk", "NOP ".repeat(8) + WALK);
    let unconfirmed = camp.begin_dance("alpha");
    unconfirmed.finish(&camp, "alpha", "", &unconfirmed.hits(true));
    camp.call("organiser", "POST reveal").assert_refused(404, "there is no such freeze");
    camp.set(&format!("freeze = {}\n{problems}", soon(&camp, 300)));
    eventually("it freezes", || !camp.get("", "scoreboard")["frozen_at"].is_null());
    let frozen = camp.get("", "scoreboard");
    std::thread::sleep(std::time::Duration::from_millis(5));

    let view = camp.get("alpha", "problems");
    assert_eq!(camp.walk("bravo")["points"], 0);
    give(&camp, "a", 2, 7, "style");
    camp.by("organiser", "PUT dances/1/counts").json(&json!(true)).send();
    camp.start();
    for who in ["", "alpha", "organiser"] {
        assert_eq!(camp.get(who, "scoreboard"), frozen);
    }
    assert_eq!(camp.get("alpha", "problems"), view);
    assert_eq!(camp.get("organiser", "grid")["board"]["teams"][0]["points"], 17);

    assert_eq!(camp.call("alpha", "POST reveal").status, 403);
    camp.call("organiser", "POST reveal").json();
    assert_eq!(camp.standings(), ["1 bravo 17", "2 alpha 10"]);
}

#[test]
fn nothing_tells_of_a_problem_before_its_start() {
    let camp = Camp::new();
    let with_start = |start: &str| {
        format!(
            "{PROBLEMS}[[problem]]\nid = 'later'\ntitle = 'Surprise'\nclass = 'wave'\npoints = 1\nstart = {start}"
        )
    };
    camp.set(&with_start("2999-01-01 00:00:00"));
    for route in ["contest", "problems", "scoreboard", "drafts"] {
        let reply = camp.get("alpha", route).to_string();
        assert!(!["later", "Surprise", "wave"].iter().any(|word| reply.contains(word)), "{reply}");
    }
    for reply in [
        camp.input("alpha", "later"),
        camp.submit("alpha", "later", ""),
        camp.save("alpha", "later", ("w", 1, ""), ""),
    ] {
        reply.assert_refused(404, "there is no such problem");
    }
    assert_eq!(camp.list("organiser", "problems").len(), 4);

    camp.set(&with_start(&soon(&camp, 500)));
    eventually("it starts", || camp.get("", "scoreboard")["problems"][3]["title"] == "Surprise");
    assert_eq!(camp.input("alpha", "later").status, 200);
}

#[test]
fn a_bonus_counts_once_and_a_withdrawn_team_keeps_its_records() {
    let camp = Camp::new();
    camp.walk("alpha");
    for _ in 0..2 {
        give(&camp, "a", 2, 15, "=helped");
    }
    give(&camp, "b", 2, -20, "noise");
    assert_eq!(camp.standings(), ["1 alpha 10", "2 bravo -5"]);
    let set_withdrawn =
        |is: bool| camp.by("organiser", "PUT teams/1/withdrawn").json(&json!(is)).send().json();
    set_withdrawn(true);
    assert_eq!(camp.standings(), ["1 bravo -5"]);
    camp.input("alpha", "walk")
        .assert_refused(401, "your team has been withdrawn; ask an organiser");
    let csv = camp.call("organiser", "GET results.csv").text();
    let rows: Vec<_> = csv.lines().collect();
    assert!(
        rows[0].ends_with("walk attempts,sort attempts,stroll attempts,bonus points,bonus reasons")
    );
    assert!(
        rows[1].starts_with("1,bravo,-5,") && rows[1].ends_with(",0,0,0,-5,'=helped / noise"),
        "{csv}"
    );
    assert!(rows[2].starts_with("withdrawn,alpha,10,") && rows[2].ends_with(",1,0,0,0,"), "{csv}");
    set_withdrawn(false);
    camp.call("organiser", "DELETE bonuses/b").json();
    assert_eq!(camp.standings(), ["1 bravo 15", "2 alpha 10"]);
}

#[test]
fn an_announcement_reaches_teams_and_no_outsider_to_a_private_contest() {
    let camp = Camp::with("alpha", &format!("scoreboard = 'teams'\n{PROBLEMS}")).started();
    for _ in 0..2 {
        camp.by("organiser", "PUT announcements/a")
            .json(&json!({ "text": " Oběd! " }))
            .send()
            .json();
    }
    let told = |who| camp.get(who, "contest")["announcements"].as_array().unwrap().clone();
    assert_eq!(
        (told("alpha").len(), &told("alpha")[0]["text"], told("").len()),
        (1, &json!("Oběd!"), 0)
    );
    camp.call("organiser", "DELETE announcements/a").json();
    assert!(told("alpha").is_empty());
}

#[test]
fn a_slip_logs_in_however_it_is_typed_until_the_token_is_replaced() {
    let camp = Camp::new();
    let slips = camp.call("organiser", "POST slips").json();
    let code = slips["tokens"][0]["token"].as_str().unwrap();
    assert_eq!(code.split('-').map(str::len).collect::<Vec<_>>(), [4, 4, 4]);
    let who = |token: &str| camp.by("", "POST login").json(&json!({ "token": token })).send();
    for typed in
        [code, &code.to_uppercase().replace('-', " "), &code.replace('-', ""), camp.token("alpha")]
    {
        let logged_in = cookie(&who(typed));
        assert_eq!(
            camp.by("", "GET contest").header("cookie", &logged_in).send().json()["account"]["name"],
            "alpha"
        );
    }
    camp.call("organiser", "POST teams/1/token").json();
    assert_eq!(who(code).status, 401);
}

#[test]
fn two_contests_on_one_machine_keep_their_logins_apart() {
    let camps = [Camp::new(), Camp::new()];
    let log_in = |camp: &Camp| {
        cookie(&camp.by("", "POST login").json(&json!({ "token": camp.token("alpha") })).send())
    };
    let both = camps.each_ref().map(log_in).join("; ");
    for camp in &camps {
        assert_eq!(camp.by("", "GET problems").header("cookie", &both).send().status, 200);
    }
}

#[test]
fn the_grid_tells_failing_from_looking_from_never_having_looked() {
    let camp = Camp::new();
    camp.input("alpha", "walk");
    for _ in 0..6 {
        camp.submit("alpha", "walk", "NOP");
    }
    camp.input("alpha", "sort");
    camp.save("bravo", "stroll", ("w", 1, ""), "DROP").json();
    let describe = |effort: &Value| match effort {
        Value::Null => "-".to_owned(),
        _ => format!("{} {}", effort["attempts"], effort["active_at"].is_i64()),
    };
    let grid = camp.get("organiser", "grid");
    let row = |team: usize| {
        grid["efforts"][team].as_array().unwrap().iter().map(describe).collect::<Vec<_>>()
    };
    assert_eq!([row(0), row(1)], [["6 true", "0 false", "-"], ["-", "-", "0 true"]]);
}
