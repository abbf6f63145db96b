//! The tasks for a solver, each with a model answer in `answers/`, which no pupil is given.

use std::io::Write;
use std::process::{Command, Stdio};

use eralk_core::{judge, write_program};
use eralk_engine::course::Lesson;
use eralk_solve::solve;

use crate::{MAZES, puzzles};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Ends a solver that would run for ever.
const WATCHDOG: &str = "import faulthandler; faulthandler.dump_traceback_later(30, exit=True)";

fn tasks() -> impl Iterator<Item = &'static Lesson> {
    puzzles().filter(|puzzle| puzzle.is_solver_task())
}

/// What Python prints for a case, with `eralk` and the answers' shared steps at hand.
fn run(source: &str, case: &str) -> Vec<u8> {
    let mut python = Command::new(if cfg!(windows) { "py" } else { "python3" })
        .args(["-B", "-c", &format!("{WATCHDOG}\n{source}")])
        .env("PYTHONPATH", format!("{ROOT}/starter"))
        .current_dir(format!("{ROOT}/tests/course/answers"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    python.stdin.take().unwrap().write_all(MAZES[case].to_text().as_bytes()).unwrap();
    let output = python.wait_with_output().unwrap();
    assert!(output.status.success(), "{case}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn solves(program: &[u8], case: &str) -> bool {
    judge(&MAZES[case], program).unwrap().is_success()
}

fn par_program(case: &str) -> Vec<u8> {
    let mut text = Vec::new();
    write_program(&mut text, solve(&MAZES[case]).program().unwrap()).unwrap();
    text
}

#[test]
fn each_model_answer_passes_every_case_and_the_simple_ones_earn_three_stars() {
    assert!(tasks().count() >= 12);
    for task @ Lesson { name, .. } in tasks() {
        let is_meant_to_meet_par = task.class.is_none() && name != "hand_on_wall";
        for case in task.cases() {
            let program = run(&format!("import {name}"), &case);
            assert!(solves(&program, &case), "{case}");
            if is_meant_to_meet_par {
                let lines = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count();
                assert_eq!(lines(&program), lines(&par_program(&case)), "{case}");
            }
        }
    }
}

#[test]
fn each_starting_code_runs_and_leaves_work_to_do() {
    for task @ Lesson { name, code, .. } in tasks() {
        assert!(code.starts_with("from eralk import *"), "{name}");
        let passed = task.cases().into_iter().take(3).filter(|case| solves(&run(code, case), case));
        assert!(passed.count() < 3, "{name}");
    }
}

#[test]
fn the_list_that_solves_one_drawn_case_fails_another() {
    for task @ Lesson { name, cases, .. } in tasks() {
        assert!(task.cases().len() >= 3, "{name}");
        for case in cases {
            let list = par_program(case);
            assert!(!cases.iter().all(|other| solves(&list, other)), "{case}");
        }
    }
}
