use crate::playpen::{Playpen, Ran, finish, is_running, press_ctrl_c, wait_until};

const WIND_IN: &str = "for i in 1 2 3 4 5 6 7 8 9 10 11 12; do echo turnleft movetoend; done";

fn grade(pen: &Playpen, line: &str, script: &str) -> Ran {
    let args: Vec<&str> =
        ["grade"].into_iter().chain(line.split(' ')).chain(["--", "sh", "-c", script]).collect();
    pen.run_args(&args, "")
}

#[test]
fn it_exits_0_only_when_all_pass() {
    let pen = Playpen::new();
    let ran = grade(&pen, "spiral n 2 --seeds 4 --json", WIND_IN);
    assert_eq!((ran.code, ran.json()["passed"].as_u64()), (0, Some(4)));
    let case = &ran.json()["cases"][0];
    assert_eq!(
        (case["commands"].as_u64(), case["par"].as_u64()),
        (Some(24), cfg!(feature = "solver").then_some(16))
    );
    assert!(!pen.path("Failed").exists());

    let ran = grade(&pen, "spiral --no-par", WIND_IN);
    assert!(
        ran.code == 1
            && ran.stdout.contains("2 of 5 passed\n\nThe smallest failing case: spiral n 10\n"),
        "{ran:#?}"
    );
}

#[test]
fn it_tells_the_ways_of_failing_apart() {
    let scripts = [
        ("echo nop", "fail"),
        (&format!("{WIND_IN}; exit 3"), "crash"),
        ("kill -SEGV $$", "crash"),
        ("sleep 1000", "timeout"),
        ("exec >&- 2>&-; sleep 1000", "timeout"),
        ("yes >&2", "timeout"),
        ("yes", "too_much_output"),
    ];
    for (script, verdict) in scripts {
        let timeout = if verdict == "timeout" { "0.2" } else { "60" };
        let ran = grade(
            &Playpen::new(),
            &format!("spiral n 300 --no-par --json --timeout {timeout}"),
            script,
        );
        assert_eq!(
            (ran.code, ran.json()["cases"][0]["verdict"].as_str()),
            (1, Some(verdict)),
            "{script}"
        );
        assert!(ran.stdout.len() < 10_000);
    }
}

#[test]
fn the_smallest_failure_is_saved_and_replays() {
    let pen = Playpen::new();
    let failure =
        |script| grade(&pen, "sortp --no-par --json", script).json()["smallest_failure"].clone();
    let first = failure("echo hello >&2; echo turnleft");
    assert_eq!(
        (first["case"].as_str(), first["stderr"].as_str()),
        (Some("sortp n 2 seed 1"), Some("hello\n"))
    );
    let replayed = pen.run(first["replay"].as_str().unwrap().strip_prefix("eralk ").unwrap());
    assert!(replayed.stdout.contains(first["reasons"][0].as_str().unwrap()));

    assert_ne!(failure("echo drop")["output"], first["output"]);
    assert_eq!(pen.read(first["output"].as_str().unwrap()), "turnleft\n");
}

#[test]
fn children_end_with_the_solver() {
    for rest in [WIND_IN, "wait"] {
        let pen = Playpen::new();
        grade(&pen, "spiral n 1 --timeout 2", &format!("sleep 1000 & echo $! > child; {rest}"));
        wait_until("the child has ended", || !is_running(&pen.read("child")));
    }
}

#[test]
fn ctrl_c_ends_the_whole_group() {
    let pen = Playpen::new();
    let script = "sleep 1000 & echo $! > pid; mv pid child; wait";
    let grader = pen
        .command(&["grade", "spiral", "n", "1", "--timeout", "1000", "--", "sh", "-c", script])
        .spawn()
        .unwrap();
    wait_until("the solver has started", || pen.path("child").exists());
    press_ctrl_c(grader.id());
    finish(grader).assert_refused("interrupted after 0 of 1 cases");
    wait_until("the child has ended", || !is_running(&pen.read("child")));
}

#[test]
fn the_command_is_not_given_to_a_shell() {
    let pen = Playpen::new();
    pen.run_args(&["grade", "spiral", "--", "echo nop > file"], "").assert_refused("with no shell");
    assert!(!pen.path("file").exists());
}

#[test]
fn an_unknown_word_is_reported_even_when_all_pass() {
    let ran = grade(&Playpen::new(), "spiral n 1", &format!("echo colect; {WIND_IN}"));
    assert!(ran.code == 0 && ran.stderr.contains("did you mean COLLECT?"), "{ran:#?}");
}

#[test]
fn one_seed_reruns_the_failure_in_any_shell() {
    let pen = Playpen::new();
    let ran = pen.run("grade sortp n 4 --seed 7 --no-par --json -- echo nop");
    assert_eq!(ran.json()["total"], 1);
    assert_eq!(
        ran.json()["smallest_failure"]["rerun"],
        "eralk grade sortp n 4 --seed 7 -- echo nop"
    );
}

#[test]
fn it_can_stop_at_the_first_failure() {
    let ran = grade(&Playpen::new(), "spiral --no-par --fail-fast", WIND_IN);
    assert!(ran.code == 1 && ran.stdout.contains("2 of 5 passed; 2 not tried\n"), "{ran:#?}");
}

#[test]
fn each_run_is_compared_with_the_best_so_far() {
    let pen = Playpen::new();
    let summary = |nops: usize| {
        let script = format!("echo {}; {WIND_IN}", "nop ".repeat(nops));
        grade(&pen, "spiral n 1 --no-par", &script).stdout.lines().last().unwrap().to_owned()
    };
    assert_eq!(summary(3), "1 of 1 passed");
    assert_eq!(summary(5), "1 of 1 passed, 2 more than your best");
    grade(&pen, "spiral n 1", "echo nop");
    assert_eq!(summary(2), "1 of 1 passed, 1 fewer than your best before");
    assert_eq!(summary(2), "1 of 1 passed, as short as your best");
}

#[test]
fn a_saved_failure_goes_once_it_passes() {
    let pen = Playpen::new();
    for (line, script) in
        [("spiral n 1", "echo nop"), ("spiral n 1", "echo drop"), ("spiral n 2", "true")]
    {
        grade(&pen, line, script);
    }
    grade(&pen, "spiral n 1", WIND_IN);
    assert_eq!(pen.list("Failed/Inputs"), ["spiral_n2.in"]);
    assert_eq!(pen.list("Failed/Outputs"), ["spiral_n2.out"]);
    grade(&pen, "spiral n 2", WIND_IN);
    assert!(!pen.path("Failed").exists());
}

#[test]
fn what_a_hung_python_printed_is_kept() {
    let pen = Playpen::new();
    pen.write("hangs.py", "print('TURN_LEFT')\nwhile True: pass");
    let mut grader = pen.command(&["grade", "spiral", "n", "1", "--timeout", "3", "--"]);
    grader.args(["python3", "hangs.py"]).env_remove("PYTHONUNBUFFERED");
    let ran = finish(grader.spawn().unwrap());
    assert!(ran.stdout.contains("TIME-OUT") && ran.stdout.contains("line 2"), "{ran:#?}");
    assert_eq!(pen.read("Failed/Outputs/spiral_n1.out"), "TURN_LEFT\n");
}

#[cfg(unix)]
#[test]
fn a_script_that_cannot_start_is_told_why() {
    use std::os::unix::fs::PermissionsExt;

    let pen = Playpen::new();
    for (script, cause) in
        [("#!/bin/sh\r\n", "Windows line ends"), ("#!/no/such\n", "missing program: #!/no/such")]
    {
        pen.write("go", script);
        std::fs::set_permissions(pen.path("go"), PermissionsExt::from_mode(0o755)).unwrap();
        pen.run("grade spiral -- ./go").assert_refused(cause);
    }
}
