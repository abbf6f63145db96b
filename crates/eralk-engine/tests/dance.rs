//! What a finished dance tells its dancer.

use eralk_core::{Command, Instance, judge};
use eralk_dance::Record;
use eralk_engine::dance::DanceOutcome;
use eralk_engine::program_text;

#[test]
fn the_spoiler_is_the_replacement_without_which_the_robot_would_have_made_it() {
    let instance: Instance = "spiral\n3 5\n# # # # #\n# S . E #\n# # # # #\n".parse().unwrap();
    let mut written = vec![Command::Nop; 12];
    written.extend([Command::TurnRight, Command::MoveToEnd]);
    let mut spoiled = 0;
    for seed in 0..200 {
        let hits = (0..42).map(|note| (seed >> (note / 6)) & 1 == 1).collect();
        let outcome = DanceOutcome::of(&Record { seed, hits: vec![hits] }, &written, &instance);
        let works_with_those_up_to = |step: usize| {
            let mut program = written.clone();
            for replacement in outcome.replaced.iter().filter(|it| it.step <= step) {
                assert_eq!(replacement.written, written[replacement.step - 1]);
                program[replacement.step - 1] = replacement.ran;
            }
            assert!(step < written.len() || program_text(&program) == outcome.program);
            judge(&instance, program_text(&program).as_bytes()).unwrap().is_success()
        };
        assert_eq!(outcome.replaced.len(), outcome.randomised);
        assert_eq!(works_with_those_up_to(written.len()), outcome.spoiled_at.is_none());
        if let Some(step) = outcome.spoiled_at {
            assert!(works_with_those_up_to(step - 1) && !works_with_those_up_to(step));
            spoiled += 1;
        }
    }
    assert!((50..200).contains(&spoiled));
}
