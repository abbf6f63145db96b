//! The start, the end, and deadlines.

use super::camp::{Camp, PROBLEMS, WALK};
use crate::harness::eventually;

const EXPIRED: &str = "the input has expired; ask for a new one";

fn now(camp: &Camp) -> i64 {
    camp.get("", "contest")["now"].as_i64().unwrap()
}

/// Gives a team an input that is valid for a second, and waits until that is over.
fn let_an_input_expire(camp: &Camp, team: &str) {
    camp.input(team, "sort");
    let deadline = camp.get(team, "problems")[1]["input"]["expires_at"].as_i64().unwrap();
    eventually("the deadline passes", || now(camp) > deadline);
    camp.submit(team, "sort", "nop").assert_refused(409, EXPIRED);
}

#[test]
fn the_start_and_the_end_bound_inputs_and_submissions() {
    let camp = Camp::with("alpha", &format!("start = 2999-01-01 00:00:00{PROBLEMS}")).started();
    camp.input("alpha", "walk").assert_refused(403, "the contest starts at 2999-01-01 00:00:00");
    camp.set(PROBLEMS);
    assert_eq!(camp.input("alpha", "walk").status, 200);
    camp.set(&format!("end = 2001-01-01 00:00:00{PROBLEMS}"));
    camp.submit("alpha", "walk", WALK)
        .assert_refused(403, "the contest ended at 2001-01-01 00:00:00");
    camp.set(&format!("end = 2999-01-01 00:00:00Z{PROBLEMS}"));
    assert_eq!(camp.submit("alpha", "walk", WALK).status, 200);
    assert_eq!(camp.get("", "contest")["end"], 32_472_144_000_000_i64);
}

#[test]
fn order_and_expiry_hold_when_the_clock_is_set_back() {
    let mut camp = Camp::with("alpha,bravo", &PROBLEMS.replace("300", "1")).started();
    camp.walk("bravo");
    let_an_input_expire(&camp, "bravo");
    let before = now(&camp);
    camp.kill();
    // To the next server, this is the same as a clock that was set back by an hour.
    let an_hour_later = "
        UPDATE inputs SET issued_at = issued_at + 3600000, expires_at = expires_at + 3600000;
        UPDATE submissions SET at = at + 3600000;
        UPDATE solves SET at = at + 3600000;
        UPDATE state SET contest_time = contest_time + 3600000, machine_time = machine_time + 3600000";
    camp.database().execute_batch(an_hour_later).unwrap();

    camp.start();
    assert!(now(&camp) >= before + 3_600_000);
    camp.assert_logs("this machine's clock was set back");
    camp.submit("bravo", "sort", "nop").assert_refused(409, EXPIRED);
    camp.walk("alpha");
    assert_eq!(camp.standings(), ["1 bravo 10", "2 alpha 10"]);
    let_an_input_expire(&camp, "alpha");
    assert_eq!(camp.input("alpha", "sort").header("eralk-input"), "5");
}
