//! Each dance gets one row of `results.csv`.

use eralk_engine::fingerprint;
use serde_json::json;

use super::{Desk, Playground};
use crate::harness::Reply;

const HEADINGS: &str = "\u{feff}timestamp,team_name,level_cleared,total_num_of_steps,\
    played_num_of_steps,num_of_instructions,num_of_randomized_instructions,instance,song,difficulty\r\n";

pub(super) fn send(playground: &Playground, id: &str, team: &str) -> Reply {
    let result = json!({
        "timestamp": "2030-07-01 09:00:00", "team": team, "cleared": true, "notes": 9,
        "notes_hit": 8, "commands": 7, "randomised": 1, "puzzle": "a", "song": "Jig",
        "difficulty": "Easy",
    });
    playground.request(&format!("PUT api/results/{id}")).json(&result).send()
}

fn row(team: &str) -> String {
    format!("2030-07-01 09:00:00,{team},true,9,8,7,1,a,Jig,Easy\r\n")
}

#[test]
fn a_dance_is_added_once_through_restarts_and_edits_to_the_sheet() {
    let desk = Desk::with_program("");
    assert_eq!(send(&desk.start(), "one", "=1+1").json(), "Added to results.csv.");
    let playground = desk.start();
    assert_eq!(send(&playground, "one", "=1+1").json(), "Added to results.csv.");
    send(&playground, "two", "=1+1").json();
    let sheet = desk.folder.read("results.csv");
    assert_eq!(sheet, HEADINGS.to_owned() + &row("'=1+1").repeat(2));

    desk.folder.write("results.csv", sheet.replace(',', ";"));
    send(&playground, "two", "=1+1").json();
    send(&playground, "three", "Žofie").json();
    assert_eq!(desk.folder.read("results.csv"), (sheet + &row("Žofie")).replace(',', ";"));
}

#[test]
fn two_playgrounds_drop_no_row_and_repeat_none() {
    let desk = Desk::with_program("");
    let playgrounds = [desk.start(), desk.start()];
    let teams: Vec<String> = (10..30).map(|team| team.to_string()).collect();
    std::thread::scope(|scope| {
        for playground in &playgrounds {
            for teams in teams.chunks(10) {
                scope.spawn(move || {
                    teams.iter().for_each(|it| drop(send(playground, it, it).json()))
                });
            }
        }
    });
    let sheet = desk.folder.read("results.csv");
    let mut rows: Vec<&str> = sheet.split_inclusive('\n').skip(1).collect();
    rows.sort();
    assert_eq!(rows, teams.iter().map(|team| row(team)).collect::<Vec<_>>());
}

#[test]
fn a_crash_on_either_side_of_the_write_leaves_one_row() {
    let with_row = HEADINGS.to_owned() + &row("Ada");
    for sheet in [HEADINGS, &with_row] {
        let desk = Desk::with_program("");
        let note = format!("{} {}", fingerprint(b"one"), fingerprint(with_row.as_bytes()));
        desk.folder.write(".eralk/results-v1/adding", note);
        desk.folder.write("results.csv", sheet);
        let playground = desk.start();
        send(&playground, "two", "Bob").json();
        send(&playground, "one", "Ada").json();
        let sheet = desk.folder.read("results.csv");
        assert_eq!([sheet.matches("Ada").count(), sheet.matches("Bob").count()], [1, 1]);
    }
}

#[test]
fn a_refused_dance_is_added_once_the_sheet_is_mended() {
    let desk = Desk::with_program("");
    let renamed = HEADINGS.replace("team_name", "Who");
    desk.folder.write("results.csv", &renamed);
    let playground = desk.start();
    let cause = "it has no column headed team_name; put that heading back, or rename the file";
    send(&playground, "one", "Ada")
        .assert_refused(422, &format!("could not add to results.csv: {cause}"));
    assert_eq!(desk.folder.read("results.csv"), renamed);
    desk.folder.write("results.csv", HEADINGS);
    send(&playground, "one", "Ada").json();
    assert_eq!(desk.folder.read("results.csv"), HEADINGS.to_owned() + &row("Ada"));
}
