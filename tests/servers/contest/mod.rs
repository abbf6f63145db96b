use serde_json::json;

use crate::harness::{Server, eventually};
use crate::playpen::Playpen;

#[test]
fn a_team_logs_in_with_the_token_that_init_printed() {
    let playpen = Playpen::new();
    let tokens = playpen.run("contest init camp --json --teams alpha").json();
    let server = Server::start(playpen.command(&["contest", "serve", "camp", "--port", "0"]));
    eventually("it says how to stop it", || server.log().contains("Ctrl-C"));
    let log_in = |token| server.request("POST /api/login").json(&json!({ "token": token })).send();
    let reply = log_in(&tokens["teams"]["alpha"]);
    assert_eq!(reply.json()["name"], "alpha");
    assert!(reply.header("set-cookie").contains("HttpOnly"));
    log_in(&json!("guess"))
        .assert_refused(401, "this needs a valid token; an organiser can give you a new one");
}
