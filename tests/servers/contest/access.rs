//! Who may call what.

use serde_json::{Value, json};

use super::camp::{Camp, cookie};

const NO_TOKEN: &str = "this needs a valid token; an organiser can give you a new one";
const OTHER_SITE: &str = "requests from other sites are refused";

/// Who gets an answer from each route: Nobody, Alpha (whose things these are), Bravo, Organiser.
const ROUTES: &[(&str, &str)] = &[
    ("GET contest", "NABO"),
    ("GET scoreboard", "NABO"),
    ("POST login", "NABO"),
    ("POST logout", "NABO"),
    ("GET problems", "ABO"),
    ("POST problems/walk/input", "AB"),
    ("POST problems/walk/submissions", "AB"),
    ("GET inputs/1", "AO"),
    ("GET drafts", "ABO"),
    ("GET drafts/walk", "ABO"),
    ("GET drafts/walk/history", "ABO"),
    ("PUT drafts/walk?base=&writer=w&serial=1&origin=edit", "AB"),
    ("GET submissions", "ABO"),
    ("GET submissions/1/program", "AO"),
    ("GET songs", "ABO"),
    ("GET songs/SONG/charts/0/arrows", "ABO"),
    ("GET songs/SONG/charts/0/audio", "ABO"),
    ("GET dances", "ABO"),
    ("POST dances", "AB"),
    ("POST dances/DANCE/finish", "A"),
    ("GET dances/1/replay", "AO"),
    ("PUT dances/1/counts", "O"),
    ("GET teams", "O"),
    ("POST teams", "O"),
    ("PUT teams/3", "O"),
    ("POST teams/3/token", "O"),
    ("PUT teams/3/withdrawn", "O"),
    ("POST slips", "O"),
    ("GET grid", "O"),
    ("PUT announcements/a", "O"),
    ("DELETE announcements/a", "O"),
    ("PUT bonuses/a", "O"),
    ("DELETE bonuses/a", "O"),
    ("GET stations", "O"),
    ("POST stations", "O"),
    ("DELETE stations/1", "O"),
    ("GET results.csv", "O"),
];

/// These need a lesson, a freeze or a draft to answer anyone, so only their refusals are tried here.
const ROUTES_TO_NOTHING: &[(&str, &str)] =
    &[("GET course", "ABO"), ("POST reveal", "O"), ("GET drafts/walk/history/1", "ABO")];

#[test]
fn routes_with_nothing_to_give_refuse_strangers_first() {
    let camp = Camp::new();
    for &(route, allowed) in ROUTES_TO_NOTHING {
        camp.call("", route).assert_refused(401, NO_TOKEN);
        let status = if allowed.contains('B') { 404 } else { 403 };
        assert_eq!(camp.call("bravo", route).status, status, "{route}");
    }
}

#[test]
fn every_route_answers_only_those_who_may_call_it() {
    let camp = Camp::new();
    camp.walk("alpha");
    camp.walk("bravo");
    let dance = camp.begin_dance("alpha");
    let song = camp.instant_song();
    for &(route, allowed) in ROUTES {
        let body = match route {
            "POST login" => Some(json!({ "token": camp.token("alpha") })),
            "POST dances" => Some(json!({ "program": "walk", "song": song, "charts": [0] })),
            "POST dances/DANCE/finish" => Some(dance.hits(true)),
            "PUT dances/1/counts" | "PUT teams/3/withdrawn" => Some(json!(true)),
            "PUT announcements/a" => Some(json!({ "text": "lunch" })),
            "PUT bonuses/a" => Some(json!({ "team": 1, "points": 1, "reason": "style" })),
            "POST teams" => Some(json!({ "name": "charlie" })),
            "PUT teams/3" => Some(json!({ "name": "delta" })),
            _ => None,
        };
        let by = |who| {
            let request = camp.by(who, &route.replace("DANCE", dance.id()).replace("SONG", &song));
            body.iter().fold(request, |request, body| request.json(body))
        };
        let owner = if allowed.contains('A') { "alpha" } else { "organiser" };
        by(owner).header("origin", "http://example.com").send().assert_refused(403, OTHER_SITE);
        for (letter, who) in
            [('N', ""), ('N', "wrong"), ('B', "bravo"), ('O', "organiser"), ('A', "alpha")]
        {
            let reply = by(who).send();
            let seen = format!("{route} as {who:?}: {} {}", reply.status, reply.text());
            if allowed.contains(letter) {
                assert_eq!(reply.status, 200, "{seen}");
                assert_eq!(reply.header("cache-control"), "no-store");
            } else if letter == 'N' {
                reply.assert_refused(401, NO_TOKEN);
            } else {
                assert!([403, 404].contains(&reply.status), "{seen}");
                assert!(
                    serde_json::from_slice::<Value>(&reply.body).unwrap()["message"].is_string()
                );
            }
        }
    }
    assert_eq!(camp.list("organiser", "submissions?team=1")[0]["team"], "alpha");
    assert_eq!(
        camp.list("bravo", "submissions?team=1"),
        camp.list("organiser", "submissions?team=2")
    );
    assert_eq!(camp.list("organiser", "dances?team=1").len(), 1);
    assert_eq!(camp.list("bravo", "dances?team=1").len(), 0);
}

#[test]
fn no_route_is_missing_from_that_test() {
    let source = concat!(
        include_str!("../../../crates/eralk-server/src/contest/routes/mod.rs"),
        include_str!("../../../crates/eralk-server/src/songs/mod.rs"),
    );
    let patterns: Vec<_> = source.split('"').filter_map(|it| it.strip_prefix("/api/")).collect();
    assert!(patterns.len() > 20);
    for pattern in patterns {
        let fits = |path: &str| {
            let mut parts = pattern.split('/').zip(path.split('/'));
            pattern.split('/').count() == path.split('/').count()
                && parts.all(|(wanted, given)| wanted.starts_with('{') || wanted == given)
        };
        let mut tried = ROUTES.iter().chain(ROUTES_TO_NOTHING);
        assert!(tried.any(|it| fits(it.0.split([' ', '?']).nth(1).unwrap())), "{pattern}");
    }
}

#[test]
fn tokens_are_stored_hashed_and_a_replaced_one_stops_working() {
    let mut camp = Camp::new();
    let typed = format!(" {}\n", camp.token("alpha").to_uppercase());
    let cookie = cookie(&camp.by("", "POST login").json(&json!({ "token": typed })).send());
    let by_cookie = || camp.by("", "GET problems").header("cookie", &cookie).send().status;
    assert_eq!(by_cookie(), 200);

    let team = camp.call("organiser", "POST teams/1/token").json()["token"].take();
    let team = team.as_str().unwrap();
    let organiser = camp.playpen.run("contest token camp").stdout.trim().to_owned();
    assert_eq!(by_cookie(), 401);
    let statuses = |camp: &Camp| {
        ["alpha", "organiser", team, &organiser].map(|who| camp.call(who, "GET problems").status)
    };
    assert_eq!(statuses(&camp), [401, 401, 200, 200]);

    let log = camp.server().log();
    camp.kill();
    let files = camp.files("camp").into_values().flatten().collect::<Vec<u8>>();
    let stored = String::from_utf8_lossy(&files) + log.as_str();
    for secret in [team, &organiser, camp.token("alpha"), camp.token("bravo")] {
        let bare = secret.replace('-', "");
        assert!(bare.len() >= 12 && !stored.contains(secret) && !stored.contains(&bare));
    }
    camp.start();
    assert_eq!(statuses(&camp), [401, 401, 200, 200]);
}

#[test]
fn cookies_hold_under_any_subpath_and_for_one_contest() {
    let camp = Camp::new();
    let log_in = || camp.by("", "POST login").json(&json!({ "token": camp.token("alpha") }));
    let cookies = |request: crate::harness::Request| -> Vec<String> {
        let reply = request.send();
        let lines = reply.headers.get_all("set-cookie").into_iter();
        lines.map(|line| line.to_str().unwrap().to_owned()).collect()
    };
    let set = cookies(log_in());
    let (name, rest) = set[0].split_once('=').unwrap();
    let token = camp.token("alpha").replace('-', "");
    assert_eq!(rest, format!("{token}; HttpOnly; SameSite=Strict; Max-Age=2592000"));
    let removed = format!("{name}=; HttpOnly; SameSite=Strict; Max-Age=0");
    assert_eq!(cookies(camp.by("", "POST logout")), [removed.as_str()]);

    let other = Camp::new();
    let log_in_there = other.by("", "POST login").json(&json!({ "token": other.token("alpha") }));
    assert!(!cookies(log_in_there)[0].starts_with(name));

    // Version 1 set one cookie for the whole site.
    let released = format!("eralk_token={}", camp.token("alpha"));
    let removed_at_root = "eralk_token=; HttpOnly; SameSite=Strict; Path=/; Max-Age=0";
    let log_out = camp.by("", "POST logout").header("cookie", &released);
    assert_eq!(cookies(log_out), [removed_at_root, removed.as_str()]);
    let over_tls = log_in().header("origin", &format!("https://{}", camp.server().host()));
    assert!(cookies(over_tls)[0].contains("; Secure"));

    let both = format!("eralk_token={}; eralk_token={}", camp.token("bravo"), camp.token("alpha"));
    let behind_a_password =
        camp.by("", "GET contest").header("cookie", &both).header("authorization", "Basic YTpi");
    assert_eq!(behind_a_password.send().json()["account"]["name"], "bravo");
}

#[test]
fn our_own_pages_are_told_from_other_sites_behind_a_proxy() {
    let camp = Camp::new();
    let ours = ("origin", "http://school.example");
    let cases: &[(&[(&str, &str)], u16)] = &[
        (&[ours, ("host", "school.example")], 200),
        (&[ours, ("x-forwarded-host", "school.example")], 200),
        (&[ours, ("sec-fetch-site", "same-origin")], 200),
        (&[ours, ("eralk-page", "1")], 200),
        (&[ours], 403),
        (&[ours, ("x-forwarded-host", "other.example")], 403),
        (&[("origin", "null")], 403),
        (&[("sec-fetch-site", "same-site")], 403),
        (&[("sec-fetch-site", "cross-site"), ("sec-fetch-dest", "document")], 403),
    ];
    for (headers, status) in cases {
        let request = camp.by("alpha", "POST problems/walk/input");
        let request = headers.iter().fold(request, |it, (name, value)| it.header(name, value));
        assert_eq!(request.send().status, *status, "{headers:?}");
    }
    let asking_leave = camp.by("", "OPTIONS logout").header(ours.0, ours.1);
    let asking_leave = asking_leave.header("access-control-request-headers", "eralk-page");
    asking_leave.send().assert_refused(403, OTHER_SITE);
}
