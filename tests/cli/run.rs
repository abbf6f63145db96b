use crate::playpen::{Playpen, Ran};

const SOLUTION: &str = "TURN_RIGHT MOVE_TO_END";
const CORRIDOR: &str = "spiral\n3 5\n# # # # #\n# S . E #\n# # # # #\n";

fn folder() -> Playpen {
    let pen = Playpen::new();
    pen.write("Inputs/a.in", CORRIDOR);
    pen.write("Inputs/b.in", CORRIDOR);
    pen
}

fn run(pen: &Playpen, names: &[&str], script: &str) -> Ran {
    pen.run_args(&[&["run"], names, &["--", "sh", "-c", script]].concat(), "")
}

#[test]
fn a_working_program_gives_way_only_to_a_shorter_one_that_works() {
    let padded = format!("NOP {SOLUTION}");
    let (prints_best, prints_padded) =
        (format!("printf '{SOLUTION}'"), format!("printf '{padded}'"));
    let crashes = format!("{prints_best}; exit 1");
    let cases = [
        (padded.as_str(), prints_best.as_str(), SOLUTION, 0),
        ("turn_right move_to_end", &prints_best, "turn_right move_to_end", 0),
        (SOLUTION, &prints_padded, SOLUTION, 0),
        (&padded, "printf NOP", &padded, 1),
        (&padded, &crashes, &padded, 1),
        ("DROP", &prints_padded, &padded, 0),
        ("DROP", "printf NOP", "NOP", 1),
        ("DROP", "true", "DROP", 1),
    ];
    for (before, script, after, code) in cases {
        let pen = folder();
        pen.write("Outputs/a.out", before);
        let ran = run(&pen, &["a"], script);
        assert_eq!((pen.read("Outputs/a.out").as_str(), ran.code), (after, code), "{script}");
        assert_eq!(pen.list("Outputs"), ["a.out"]);
        let kept = format!(".eralk/history/a/{}.out", eralk_engine::fingerprint(before.as_bytes()));
        assert!(before == after || pen.read(&kept) == before);
    }
}

#[test]
fn it_takes_every_puzzle_or_the_cases_of_a_task() {
    let pen = folder();
    pen.write("Inputs/c.in", CORRIDOR);
    pen.write("course.toml", "[[chapter]]\n[[chapter.puzzle]]\nname = 'task'\ncases = ['c', 'b']");
    run(&pen, &["task"], &format!("echo {SOLUTION}"));
    assert_eq!(pen.list("Outputs"), ["b.out", "c.out"]);
    let ran = run(&pen, &[], &format!("echo NOP {SOLUTION}"));
    assert_eq!(
        ran.stdout,
        "puzzle  verdict  commands  program\n\
         a       SUCCESS         3  saved\n\
         b       SUCCESS         3  kept yours, of 2\n\
         c       SUCCESS         3  kept yours, of 2\n\n3 of 3 solved\n"
    );
}

#[test]
fn a_puzzle_that_cannot_be_read_is_named_and_stops_no_other() {
    let pen = folder();
    pen.write("Inputs/a.in", "spiral");
    let ran = run(&pen, &[], &format!("echo {SOLUTION}"));
    assert!(ran.code == 2 && ran.stderr.contains("a.in"), "{ran:#?}");
    assert_eq!(pen.list("Outputs"), ["b.out"]);
    run(&Playpen::new(), &[], "true").assert_refused("there are no puzzles");
    pen.run("run b").assert_refused("the solver's command is missing");
}
