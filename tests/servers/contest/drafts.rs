//! A team's unsubmitted work on the server.

use super::camp::{Camp, WALK, noise};

fn texts(camp: &Camp, name: &str) -> Vec<String> {
    let versions = camp.list("alpha", &format!("drafts/{name}/history"));
    let text = |id: &str| camp.call("alpha", &format!("GET drafts/{name}/history/{id}")).text();
    versions.iter().map(|version| text(version["id"].as_str().unwrap())).collect()
}

#[test]
fn a_draft_outlives_a_restart_a_repeat_and_a_teammate() {
    let mut camp = Camp::new();
    let first = camp.save("alpha", "walk", ("one", 1, ""), "NOP").json();
    let base = first["version"].as_str().unwrap();
    // The reply to the second save is lost, and the first arrives once more.
    camp.save("alpha", "walk", ("one", 2, base), "NOP NOP").json();
    camp.save("alpha", "walk", ("one", 1, ""), "NOP").json();
    camp.save("alpha", "walk", ("one", 3, base), WALK).json();
    assert_eq!(camp.save("alpha", "walk", ("two", 1, base), "DROP").json()["kind"], "conflict");
    camp.start();
    assert_eq!(camp.call("alpha", "GET drafts/walk").text(), WALK);
    assert_eq!(texts(&camp, "walk"), ["NOP", "NOP NOP", WALK, "DROP"]);
    assert_eq!(camp.standings(), ["1 alpha 0", "1 bravo 0"]);
}

#[test]
fn saves_that_arrive_out_of_order_leave_the_latest() {
    let camp = Camp::new();
    for (serial, text) in [(3, "NOP"), (1, "NOP"), (2, "DROP")] {
        camp.save("alpha", "walk", ("one", serial, ""), text).json();
    }
    assert_eq!(camp.call("alpha", "GET drafts/walk").text(), "NOP");
}

#[test]
fn only_its_team_and_the_organisers_can_read_it() {
    let camp = Camp::new();
    camp.save("alpha", "solvers/mine.py", ("w", 1, ""), "secret").json();
    let read = |who, query| camp.call(who, &format!("GET drafts/solvers%2Fmine.py{query}"));
    assert_eq!([read("organiser", "?team=1").text(), read("bravo", "").text()], ["secret", ""]);
    let stale_tab = camp.by("bravo", "PUT drafts/walk?team=1&base=&writer=w&serial=1&origin=edit");
    for reply in
        [read("bravo", "?team=1"), camp.call("bravo", "GET problems?team=1"), stale_tab.send()]
    {
        reply.assert_refused(403, "another team is logged in at this browser now");
    }
    assert_eq!(camp.save("alpha", "../x", ("w", 1, ""), "").status, 404);
}

#[test]
fn old_versions_make_room_and_a_full_space_still_lets_the_team_score() {
    let camp = Camp::new();
    for serial in 1..=5 {
        camp.save("alpha", "sort", ("w", serial, ""), noise((5 << 20) + 2 * serial as usize))
            .json();
    }
    assert!(camp.list("alpha", "drafts/sort/history").len() <= 3);
    let refusal =
        "this draft stays in the browser only: your team has used up its space for drafts";
    camp.save("alpha", "stroll", ("w", 1, ""), noise(12 << 20)).assert_refused(413, refusal);
    assert_eq!(camp.walk("alpha")["points"], 10);
}
