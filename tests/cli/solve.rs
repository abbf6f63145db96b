use crate::playpen::{CORRIDOR, Playpen};

#[test]
fn it_writes_a_program_that_passes() {
    let pen = Playpen::new();
    pen.run("generate matrix a");
    assert!(pen.run("solve a").stderr.starts_with("18 commands, optimal\n"));
    assert_eq!((pen.run("test a").code, pen.read("Outputs/a.out").lines().count()), (0, 18));
    assert_eq!(pen.run("solve a").code, 0, "the same program again is no conflict");
}

#[test]
fn a_players_file_is_replaced_only_with_force() {
    let pen = Playpen::with_program("mine");
    pen.run("solve a").assert_refused("--force");
    pen.run("solve a --time 1000").assert_refused("--force");
    assert_eq!(pen.run("solve a --stdout").stdout, pen.feed("solve -", CORRIDOR).stdout);
    assert_eq!(pen.read("Outputs/a.out"), "mine");
    pen.run("solve a --force");
    assert_eq!(
        pen.read("Outputs/a.out"),
        "TURN_RIGHT\nMOVE_TO_ITEM\nCOLLECT\nCOLLECT\nMOVE_TO_WALL\nDROP\nDROP\n"
    );
}

#[test]
fn an_impossible_instance_exits_1_and_writes_nothing() {
    let pen = Playpen::new();
    pen.write("Inputs/a.in", CORRIDOR.replace(" . ", " # "));
    let ran = pen.run("solve a");
    assert!(
        ran.code == 1 && ran.stderr.starts_with("impossible: the goal needs the robot at (2,5)")
    );
    assert!(!pen.path("Outputs").exists());
}

#[test]
fn a_proof_ends_a_timed_search_early() {
    let ran = Playpen::new().feed("solve - --time 100000", CORRIDOR);
    assert_eq!(ran.stderr, "7 commands, optimal\n");
}

#[test]
fn a_timed_search_replaces_only_a_program_that_it_beats() {
    let shortest = "turnright movetoitem collect collect movetoend drop drop";
    let longer = format!("{shortest} nop");
    for (program, is_kept) in [(shortest, true), (&longer, false), ("nop", false)] {
        let pen = Playpen::with_program(program);
        assert_eq!(pen.run("solve a --time 1 --force").code, 0);
        assert_eq!(pen.read("Outputs/a.out") == program, is_kept, "{program}");
    }
}
