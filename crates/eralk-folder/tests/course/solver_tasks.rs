//! The tasks for a solver, each with a model answer in `answers/`, which no pupil is given.

use std::collections::BTreeSet;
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

fn passes_every_case(list: &[u8], task: &Lesson) -> bool {
    task.cases().iter().all(|case| solves(list, case))
}

#[test]
fn the_list_that_solves_one_case_fails_another() {
    for task @ Lesson { name, .. } in tasks() {
        assert!(task.cases().len() >= 3, "{name}");
        for case in task.cases() {
            let list = run(&format!("import {name}"), &case);
            assert!(!passes_every_case(&list, task), "{case}");
        }
    }
}

/// A move to E stays on E, so in a maze without items a list may go round until it gets there.
#[test]
fn no_few_commands_written_over_and_over_pass_every_case() {
    let commands = ["TURN_LEFT ", "TURN_RIGHT ", "MOVE_TO_END ", "MOVE_TO_WALL ", ""];
    let mut motifs = BTreeSet::from([String::new()]);
    for _ in 0..5 {
        motifs =
            motifs.iter().flat_map(|motif| commands.map(|it| format!("{motif}{it}"))).collect();
    }
    let has_no_items = |task: &&Lesson| MAZES[&task.cases()[0]].maze().grid.total_items() == 0;
    let bare: Vec<_> = tasks().filter(has_no_items).collect();
    assert!(bare.iter().any(|task| task.name == "any_spiral"));
    for motif in motifs {
        let list = motif.repeat(500);
        for task in &bare {
            assert!(!passes_every_case(list.as_bytes(), task), "{}: {motif}", task.name);
        }
    }
}
