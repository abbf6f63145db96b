use eralk_engine::dance::{DanceOutcome, Routine, built_in_songs};
use serde_json::{Value, json};

use super::camp::{Camp, PROBLEMS, WALK, at_once};

fn receipt(stored_as: i64, counts: bool) -> Value {
    json!({ "stored_as": stored_as, "counts": counts })
}

#[test]
fn only_a_solved_problem_and_a_known_chart_can_be_danced() {
    let camp = Camp::new();
    let song = camp.instant_song();
    let begin = |song: &str, charts: &[u8]| {
        let order = json!({ "program": "walk", "song": song, "charts": charts });
        camp.by("alpha", "POST dances").json(&order).send()
    };
    begin(&song, &[0]).assert_refused(409, "only a program that has succeeded can be danced");
    camp.walk("alpha");
    begin("other", &[0]).assert_refused(404, "there is no such song");
    begin(&song, &[1]).assert_refused(404, "there is no such chart");
    for charts in [&[][..], &[0, 0, 0, 9]] {
        begin(&song, charts).assert_refused(422, "a dance has one or two players");
    }
    assert_eq!(camp.get("alpha", "songs")["songs"].as_array().unwrap().len(), 1);
    let arrows = camp.get("alpha", &format!("songs/{song}/charts/0/arrows"));
    assert_eq!(begin(&song, &[0]).json()["arrows"], json!([arrows]));
}

#[test]
fn the_server_comes_to_what_the_page_works_out() {
    let camp = Camp::new();
    camp.walk("bravo");
    camp.submit("alpha", "walk", "");
    camp.walk("alpha");
    let dance = camp.begin_dance_to("alpha", &built_in_songs()[0].id, &[0, 1]);
    let text = |path: String| camp.call("alpha", &format!("GET {path}")).text();
    let instance = text(format!("inputs/{}", dance.0["input"])).parse().unwrap();
    let program = text(format!("submissions/{}/program", dance.0["submission"]));
    assert_eq!(program, WALK);
    let program = eralk_core::ProgramReader::commands(program.as_bytes()).unwrap();
    let arrows: Vec<_> = serde_json::from_value(dance.0["arrows"].clone()).unwrap();
    let routine = Routine::new(&arrows, dance.0["seed"].as_str().unwrap().parse().unwrap());
    let hits = dance.hits(false);
    let record =
        routine.unwrap().record(serde_json::from_value(hits["hits"].clone()).unwrap()).unwrap();
    let outcome = DanceOutcome::of(&record, &program, &instance);

    dance.finish(&camp, "alpha", "", &hits);
    assert_eq!(camp.get("organiser", "dances/1/replay"), json!(outcome));
    let stored = &camp.list("alpha", "dances")[0];
    assert_eq!(stored["cleared"], outcome.verdict.success);
    assert_eq!([&stored["randomised"], &stored["notes_hit"]], [8, 0]);
    assert_eq!(stored["song"], "Warm-up Lap");
}

#[test]
fn a_dance_scores_only_at_a_station_or_once_confirmed() {
    let camp = Camp::new();
    let dance = |team, cookie, is_hit| {
        let dance = camp.begin_dance(team);
        dance.finish(&camp, team, cookie, &dance.hits(is_hit)).json()
    };
    camp.walk("alpha");
    camp.walk("bravo");
    assert_eq!(dance("bravo", "eralk_station=guess", true), receipt(1, false));
    assert_eq!(camp.standings(), ["1 alpha 10", "2 bravo 10"]);
    camp.by("organiser", "PUT dances/1/counts").json(&json!(true)).send();
    assert_eq!(camp.standings(), ["1 bravo 15", "2 alpha 10"]);

    let station = camp.station();
    assert_eq!(dance("alpha", &station, true), receipt(2, true));
    dance("alpha", &station, false);
    assert_eq!(camp.standings(), ["1 bravo 15", "2 alpha 15"]);
    let best = &camp.get("", "scoreboard")["teams"][1]["results"][0]["dance"];
    assert_eq!(*best, json!({ "cleared": true, "notes": 4, "notes_hit": 4 }));
    camp.call("organiser", "DELETE stations/1");
    assert_eq!(dance("alpha", &station, true), receipt(4, false));
}

#[test]
fn dances_wait_through_a_restart_and_are_stored_once() {
    let mut camp = Camp::new();
    camp.walk("alpha");
    let station = camp.station();
    let waiting = [(); 6].map(|()| camp.begin_dance("alpha"));
    std::fs::remove_dir_all(camp.playpen.path("Songs/Pack")).unwrap();
    camp.start();
    let hits = waiting[0].hits(true);
    waiting[0].finish(&camp, "bravo", "", &hits).assert_refused(404, "there is no such dance");
    for wrong in [json!([[true]]), json!("all")] {
        let reply = waiting[0].finish(&camp, "alpha", "", &json!({ "hits": wrong }));
        reply.assert_refused(422, "the hits do not match the charts");
    }
    for (dance, id) in waiting.iter().zip(1..) {
        let receipts = at_once(4, |_| dance.finish(&camp, "alpha", &station, &hits).json());
        assert_eq!(receipts, vec![receipt(id, true); 4]);
    }
    camp.start();
    let again = waiting[0].finish(&camp, "alpha", "", &waiting[0].hits(false));
    assert_eq!(again.json(), receipt(1, true));
    assert_eq!(camp.list("alpha", "dances").len(), 6);
}

#[test]
fn at_a_station_a_dance_may_arrive_late_but_not_early() {
    let mut camp = Camp::new();
    camp.playpen
        .write("Songs/Pack/Instant/a.sm", "#OFFSET:-3000;#NOTES:dance-single::Easy:1::1111;");
    camp.walk("alpha");
    let station = camp.station();
    let [early, late, after_the_end] = [(); 3].map(|()| camp.begin_dance("alpha"));
    let hits = early.hits(true);
    assert_eq!(early.finish(&camp, "alpha", &station, &hits).json(), receipt(1, false));

    camp.kill();
    camp.database().execute("UPDATE begun_dances SET at = 0 WHERE id = 2", []).unwrap();
    camp.database().execute("UPDATE begun_dances SET length = 0 WHERE id = 3", []).unwrap();
    camp.set(&format!("end = 2001-01-01 00:00:00{PROBLEMS}"));
    camp.start();
    assert_eq!(late.finish(&camp, "alpha", &station, &hits).json(), receipt(2, true));
    assert_eq!(after_the_end.finish(&camp, "alpha", &station, &hits).json(), receipt(3, false));
}

#[test]
fn a_team_has_only_so_many_unfinished_dances() {
    let mut camp = Camp::new();
    camp.walk("alpha");
    let [oldest, next] = [(); 2].map(|()| camp.begin_dance("alpha"));
    camp.kill();
    let begin_998_more = "
        WITH RECURSIVE more(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM more WHERE n < 998)
        INSERT INTO begun_dances
            (ticket, team, problem, submission, at, seed, song, difficulty, length, first_notes)
        SELECT n, 1, 'walk', 1, 0, 0, '', '', 0, 4 FROM more";
    camp.database().execute(begin_998_more, []).unwrap();
    camp.start();
    camp.begin_dance("alpha");
    let statuses = [oldest, next].map(|it| it.finish(&camp, "alpha", "", &it.hits(true)).status);
    assert_eq!(statuses, [404, 200]);
}

#[test]
fn organisers_see_what_a_dance_was_danced_on() {
    let camp = Camp::new();
    camp.walk("alpha");
    for device in [json!("pad"), json!("keyboard"), json!(null)] {
        let dance = camp.begin_dance("alpha");
        let steps = json!({ "hits": dance.hits(true)["hits"], "device": device });
        dance.finish(&camp, "alpha", "", &steps).json();
        assert_eq!(camp.list("organiser", "dances")[0]["device"], device);
    }
}

#[test]
fn a_song_plays_its_own_audio_and_no_clip_beside_it() {
    let camp = Camp::new();
    let song = camp.instant_song();
    let track = camp.bytes("Songs/Pack/Instant/a.wav");
    std::fs::remove_file(camp.playpen.path("Songs/Pack/Instant/a.wav")).unwrap();
    let write = |name: &str, content: &[u8]| {
        camp.playpen.write(&format!("Songs/Pack/Instant/{name}"), content);
    };
    write("track.wav", &track);
    for (music, clip) in [("", "intro.wav"), ("", "a-preview.wav"), ("TRACK.mp3", "other.wav")] {
        write("a.sm", format!("#MUSIC:{music};#NOTES:dance-single::Easy:1::1111;").as_bytes());
        write(clip, &[track.as_slice(), b"more"].concat());
        assert_eq!(camp.call("alpha", &format!("GET songs/{song}/charts/0/audio")).body, track);
    }
}
