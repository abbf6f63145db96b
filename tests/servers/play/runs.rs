//! Running a solver for the page. `web/tests/python.test.js` has what the tracer reports.

use serde_json::{Value, json};

use super::{Desk, Playground};
#[cfg(unix)]
use crate::harness::{Server, eventually};

fn job(file: Option<&str>, source: &str, seconds: f64) -> Value {
    json!({
        "file": file, "source": source, "maze": "", "traces": true, "breakpoints": [],
        "watch": null, "seed": 1, "seconds": seconds, "most_bytes": 1000,
    })
}

/// The first report that has this field.
fn first(playground: &Playground, job: &Value, field: &str) -> Value {
    let reply = playground.request("POST api/run").json(job).send().text();
    let mut reports = reply.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    reports.find(|report| !report[field].is_null()).unwrap_or_else(|| panic!("{reply}"))
}

#[test]
fn only_the_holder_of_the_secret_can_run_anything() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let job = job(Some("a.py"), "open('ran', 'w')", 10.0);
    assert_eq!(playground.0.request("POST /api/run").json(&job).send().status, 403);
    let foreign = playground.request("POST api/run").header("origin", "http://example.com");
    assert_eq!(foreign.json(&job).send().status, 403);
    assert!(!desk.folder.path("ran").exists());
    assert_eq!(first(&playground, &job, "ending")["ending"]["kind"], "finished");
    assert!(desk.folder.path("ran").exists());
}

#[test]
fn a_silent_loop_ends_by_itself_and_says_where_it_was() {
    let desk = Desk::with_program("");
    let playground = desk.start();
    let stuck = job(Some("a.py"), "print('NOP')\nn = 7\nwhile True: pass", 0.3);
    let report = first(&playground, &stuck, "ending");
    assert_eq!(report["ending"]["kind"], "timed_out");
    assert_eq!(report["now"]["variables"], json!([[["n", "7"]]]));
    let asleep = job(Some("a.py"), "import time\ntime.sleep(99)", 0.1);
    assert_eq!(first(&playground, &asleep, "ending")["ending"]["kind"], "timed_out");
}

#[cfg(unix)]
#[test]
fn stopping_the_playground_ends_a_command_that_is_running() {
    let desk = Desk::with_program("");
    let script = "echo $$ > next; mv next pid; exec sleep 999";
    let command = desk.command(&["--no-open", "--port", "0", "--", "sh", "-c", script]);
    let playground = Playground(Server::start(command));
    let running = playground.request("POST api/run").json(&job(None, "", 60.0));
    std::thread::spawn(move || running.try_send().is_ok());
    eventually("it starts", || desk.folder.path("pid").exists());
    crate::playpen::press_ctrl_c(playground.0.process.id());
    eventually("it ends", || !crate::playpen::is_running(&desk.folder.read("pid")));
}

#[test]
fn a_copy_of_pyodide_must_be_the_pinned_one() {
    let desk = Desk::with_program("");
    desk.folder.write("py/pyodide-lock.json", "{}");
    for line in ["play --no-open", "site public", "contest serve camp"] {
        desk.folder.run(&format!("{line} --python py")).assert_refused("is not that of Pyodide");
    }
}
